"""A region as a compiled function of the cells of the function that it lies in."""

import ast
import contextlib
import dataclasses
import types
from collections.abc import Callable
from typing import Any

from thalweg.api.binding import MismatchError, bind
from thalweg.api.sources import SNAPSHOTS
from thalweg.api.specialiser import FAILURES, Specialiser, as_refusal
from thalweg.api.tensor import Tensor
from thalweg.api.variants import Native, Variant
from thalweg.backends.llvm.tables import Bypass
from thalweg.driver.plans import TOO_LITTLE, decline
from thalweg.driver.summaries import Estimate, Summary, cells_read
from thalweg.driver.traits import kinds_of
from thalweg.driver.twins import outline_for
from thalweg.errors import Location, UnsupportedError
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Interface, Path
from thalweg.runtime import error_state
from thalweg.runtime.objects import Call, describe, resolve
from thalweg.runtime.store import Shelf
from thalweg.runtime.vectorcall import with_vectorcall
from thalweg.schedule.plan import Note

IN_PYTHON = "Python: "
COMPILED = "compiled"
# From this variant on, all sizes and integers are symbolic.
_GENERAL_VARIANT = 3
# Past so many calls that no native table took, the rest are left to Python.
_MOST_MISSES = 64


@with_vectorcall
class Region(Specialiser):
    """Gives the number of the statement at which Python goes on, or 0 if it has run none."""

    most_variants, _heeds_errstate = 16, True

    def __init__(
        self, function: types.FunctionType, first: int, summary: Summary, is_guarded: bool, options: dict[str, Any]
    ) -> None:
        super().__init__(options)
        self._function, self._first, self._summary, self._is_guarded = function, first, summary, is_guarded
        self._least_time = self._misses = 0
        self._verdicts: dict[Any, tuple[str, float]] = {}

    def why_not(self, cells: types.FunctionType, found: Estimate, least_time: int) -> str:
        """Why Python is to run these statements, if it is. To pay, the region must save at least so much time."""
        key, call = (found.kinds, found.time.bit_length()), self._as_call((cells,), {})
        reason, saves = self._verdicts.get(key, ("", 0))
        if reason and (reason != TOO_LITTLE or saves < least_time):
            return reason
        try:
            self._least_time = least_time
            variant = self._variant_for(call)
            if variant.python_time < least_time and None not in (n for shape in variant.sizes.values() for n in shape):
                return TOO_LITTLE
            if isinstance(variant.code, Native) and variant not in self._tables:
                self._link(variant, variant.code, call)
            return ""
        except _TooLittleError as small:
            self._verdicts[key] = TOO_LITTLE, small.saves
        except (*FAILURES, MismatchError) as failure:
            self._verdicts[key] = as_refusal(failure).cause, 0
        finally:
            self._least_time = 0
        return self._verdicts[key][0]

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(self._function, arguments)

    def _again(self, variant: Variant) -> Callable[..., Any]:
        return decline

    def _runner(self, call: Call, attempts: int, reason: str) -> Callable[..., Any]:
        self._misses += self._target != "interpreter"
        if error_state.raises(error_state.VARIABLE.get()):
            self.bypass("errors", Bypass([], call, decline, errors_raised=True))
            return decline
        traits = []
        if self._misses <= _MOST_MISSES:
            try:
                return super()._runner(call, attempts, reason)
            except FAILURES as failure:
                as_refusal(failure)
            for at in cells_read(self._summary, call.arguments[0]):
                path: Path = ("argument", 0), ("cell", at)
                with contextlib.suppress(ValueError):
                    traits += kinds_of(resolve(path, call), path)
        self.bypass(tuple(guard for guard, _ in traits), Bypass(traits, call, decline))
        return decline

    def _shelf(self, call: Call) -> Shelf:
        shelf = Shelf(describe(call.function.__code__), self._options, self._first, self._is_guarded)
        shelf.name = f"{call.function.__qualname__}.{self._summary.location.line}"
        return shelf

    def _compile(self, call: Call, earlier: list[Variant], cause: str) -> Variant:
        from thalweg.analysis.python_time import python_time
        from thalweg.api import compiler
        from thalweg.frontend.liveness import assigned
        from thalweg.frontend.regions import Span

        span = Span(*outline_for(self._function, SNAPSHOTS), self._first)
        outline, names = span.outline, call.arguments[0].__code__.co_freevars
        first = outline.statements[self._first]
        moving = assigned(*(loop.target for loop in outline.loops_around[first] if isinstance(loop, ast.For)))

        def varies(path: Path) -> bool:
            name = names[path[1][1]] if path[1:] and path[1][0] == "cell" else ""
            is_counter = name in moving and type(resolve(path, call)) is int
            is_start = name == outline.rest_of(first) and path[-1] == ("field", "start")
            return len(earlier) >= _GENERAL_VARIANT or is_counter or is_start

        program, sizes = compiler.specialise(call, earlier, False, varies, span)
        _require_one_kind_of_array(program.interface, call)
        saves = python_time(program.body, bind(program.interface, frozenset(), call))
        if saves < self._least_time:
            raise _TooLittleError(saves)
        fastmath = self._options["fastmath"]
        variant = compiler.build(program, self._target, sizes, cause, fastmath, hides_later_trips=self._is_guarded)
        notes = [Note(location, COMPILED) for node, location in span.compiled.items() if node not in span.stops]
        for node, refusal in span.stops.items():
            notes.append(Note(span.source.locate(node, call.function.__code__.co_name), IN_PYTHON + refusal.cause))
        is_brief = span.is_repeatable
        return dataclasses.replace(variant, notes=(*notes, *variant.notes), is_brief=is_brief, python_time=saves)

    def notes(self) -> list[Note]:
        return [note for known in self._variants.values() for variant in known for note in variant.notes]

    def lines(self) -> tuple[Location, ...]:
        return tuple({at[:2]: at for at, text in self.notes() if at and text == COMPILED}.values())


class _TooLittleError(Exception):
    def __init__(self, saves: float) -> None:
        self.saves = saves


def _require_one_kind_of_array(interface: Interface, call: Call) -> None:
    """A program that is given a tensor gives our own tensors, where Python might have another class of array."""
    paths = [p.path for p in interface.parameters if isinstance(p.definition, Array) and p.path[0][0] != "journal"]
    kinds = {type(resolve(path[:-1], call)) if path[-1][0] == "view" else None for path in paths}
    if not (kinds <= {None} or kinds == {Tensor}):
        raise UnsupportedError("a region takes NumPy's arrays, or else thalweg's tensors alone")
