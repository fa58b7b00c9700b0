"""Compile a graph that was exported, built by hand or loaded."""

from __future__ import annotations

import inspect
from typing import Any

from thalweg.api.binding import MismatchError, OverlapError
from thalweg.api.dispatch import Dispatcher, compiling
from thalweg.api.graph import Graph
from thalweg.api.variants import Variant
from thalweg.errors import InvalidGraphError
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Formal
from thalweg.ir.traversal import changed
from thalweg.runtime.objects import Call
from thalweg.runtime.vectorcall import with_vectorcall


def _signature(formals: tuple[Formal, ...]) -> inspect.Signature:
    # A default is of no use before a formal that has none.
    last = max((at for at, f in enumerate(formals) if not f.default and f.kind.startswith("POSITIONAL")), default=-1)
    try:
        return inspect.Signature(
            [
                inspect.Parameter(
                    name,
                    getattr(inspect.Parameter, kind),
                    default=default[0] if default and at > last else inspect.Parameter.empty,
                )
                for at, (name, kind, default) in enumerate(formals)
            ]
        )
    except (ValueError, IndexError) as error:
        raise InvalidGraphError(f"the graph's arguments do not make a signature: {error}") from None


@with_vectorcall
class _CompiledGraph(Dispatcher):
    """Takes one positional argument for each of the graph's formals."""

    def __init__(self, graph: Graph, target: str) -> None:
        from thalweg.transforms.guard_accesses import guard_accesses

        super().__init__(target)
        graph.validate()
        with compiling():
            self._program = guard_accesses(graph.program)
            self._variants[len(self._program.interface.formals), ()] = [self._build()]

    def _build(self) -> Variant:
        from thalweg.api import compiler

        self._compiles += 1
        return compiler.build(self._program, self._target)

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(None, arguments)

    def _new_variant(self, call: Call, mismatch: MismatchError | None) -> Variant:
        assert mismatch
        if not isinstance(mismatch, OverlapError):
            raise mismatch.kind(f"the graph {self._program.name} does not take these arguments: {mismatch}") from None
        interface = self._program.interface
        sharing = tuple(p._replace(overlap=0) if isinstance(p.definition, Array) else p for p in interface.parameters)
        self._program = changed(self._program, interface=interface._replace(parameters=sharing))
        return self._build()


class CompiledGraph:
    """A callable with the signature of the function that the graph came from."""

    def __init__(self, graph: Graph, target: str) -> None:
        self.graph, self.target = graph, target
        self._run = _CompiledGraph(graph, target)
        self.__name__, self.__signature__ = graph.name, _signature(graph.program.interface.formals)
        formals = graph.program.interface.formals
        self._plain_count = len(formals) if all(formal.kind.startswith("POSITIONAL") for formal in formals) else -1

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if keywords or len(arguments) != self._plain_count:
            bound = self.__signature__.bind(*arguments, **keywords)
            bound.apply_defaults()
            arguments = tuple(bound.arguments.values())
        return self._run(*arguments)

    def __reduce__(self) -> tuple[object, ...]:
        return CompiledGraph, (self.graph, self.target)


def compile(graph: Graph, target: str = "cpu") -> CompiledGraph:
    """Validate the graph and compile it, with a check before each access that is not proved to be in bounds."""
    if not isinstance(graph, Graph):
        raise TypeError(f"compile takes a thalweg.Graph, not {type(graph).__name__}; use jit for a function")
    return CompiledGraph(graph, target)
