"""Compile a graph that was exported, built by hand or loaded."""

from __future__ import annotations

import inspect
from typing import Any

from thalweg.api.graphs.graph import Graph
from thalweg.driver.binding import MismatchError
from thalweg.driver.dispatch import CacheInfo, Dispatcher, compiling
from thalweg.driver.variants import Observer, Variant
from thalweg.errors import InvalidGraphError
from thalweg.ir.interface import Formal
from thalweg.ir.nodes import Program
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

    def __init__(self, graph: Graph, target: str | None, observe: Observer | None) -> None:
        super().__init__(target)
        self._observe = observe
        with compiling():
            from thalweg.api.graphs.adaptation import for_any_caller

            graph.validate()
            self._program = for_any_caller(graph.program)
            self._variants[len(self._program.interface.formals), ()] = [self._build(self._program)]

    def _build(self, program: Program) -> Variant:
        from thalweg.driver import compiler
        from thalweg.transforms.untrusted.guard_accesses import guard_accesses

        self._compiles += 1
        return compiler.build(guard_accesses(program), self._target, observe=self._observe)

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(None, arguments)

    def _new_variant(self, call: Call, mismatch: MismatchError | None) -> Variant:
        from thalweg.api.graphs.adaptation import for_call

        try:
            program = for_call(self._program, call)
        except MismatchError as error:
            raise error.kind(f"the graph {self._program.name} does not take these arguments: {error}") from None
        return self._build(program)


class CompiledGraph:
    """A callable with the signature of the function that the graph came from."""

    def __init__(self, graph: Graph, target: str | None, observe: Observer | None = None) -> None:
        self.graph, self.target = graph, target
        self.__name__, self.__signature__ = graph.name, _signature(graph.program.interface.formals)
        self._run, formals = _CompiledGraph(graph, target, observe), graph.program.interface.formals
        self._plain_count = len(formals) if all(formal.kind.startswith("POSITIONAL") for formal in formals) else -1

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if keywords or len(arguments) != self._plain_count:
            try:
                bound = self.__signature__.bind(*arguments, **keywords)
            except TypeError as error:
                raise TypeError(f"{self.__name__}{self.__signature__}: {error}") from None
            bound.apply_defaults()
            arguments = tuple(bound.arguments.values())
        return self._run(*arguments)

    @property
    def written(self) -> list[str]:
        """The arguments that hold an array which a call may change."""
        formals, (variants,) = self.graph.program.interface.formals, self._run._variants.values()
        return [formal.name for at, formal in enumerate(formals) if any(p[0][1] == at for p in variants[0].written)]

    def cache_info(self) -> CacheInfo:
        return self._run.cache_info()

    def __repr__(self) -> str:
        return f"<thalweg.compile of {self.__name__}{self.__signature__} on {self.target or 'any device'}>"

    def __reduce__(self) -> tuple[object, ...]:
        return CompiledGraph, (self.graph, self.target)


def compile(graph: Graph, target: str | None = None) -> CompiledGraph:
    """Validate the graph and compile it, with a check before each access that is not proved to be in bounds."""
    if not isinstance(graph, Graph):
        raise TypeError(f"compile takes a thalweg.Graph, not {type(graph).__name__}; use jit for a function")
    return CompiledGraph(graph, target)
