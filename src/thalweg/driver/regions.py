"""A region as a compiled function of the cells of the function that it lies in."""

import ast
import contextlib
import dataclasses
import types
from collections.abc import Callable
from typing import Any

from thalweg.backends.llvm.runtime.tables import Bypass
from thalweg.driver.binding import MismatchError, bind
from thalweg.driver.dispatch import without_collections
from thalweg.driver.sources import SNAPSHOTS
from thalweg.driver.specialiser import FAILURES, Specialiser, as_refusal, is_stale
from thalweg.driver.twins.plans import TOO_LITTLE, TooLittleError, decline
from thalweg.driver.twins.rewriting import outline_for
from thalweg.driver.twins.summaries import Estimate, Gain, Need, Summary, cells_read
from thalweg.driver.twins.traits import kinds_of
from thalweg.driver.variants import Earlier, Native, Variant
from thalweg.errors import Location, UnsupportedError
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Interface, Path, is_journal
from thalweg.runtime import error_state
from thalweg.runtime.objects import Call, describe, resolve
from thalweg.runtime.system.disk_cache import Shelf
from thalweg.runtime.tensors import Viewed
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

    most_variants, _heeds_errstate, falls_back = 16, True, True

    def __init__(
        self, function: types.FunctionType, first: int, summary: Summary, is_guarded: bool, options: dict[str, Any]
    ) -> None:
        super().__init__(options)
        self._function, self._first, self._summary, self._is_guarded = function, first, summary, is_guarded
        self._misses = 0
        self._need: Need | None = None
        self._verdicts: dict[Any, UnsupportedError] = {}

    @without_collections()
    def why_not(self, cells: types.FunctionType, found: Estimate, need: Need | None) -> UnsupportedError | None:
        """Why Python is to run these statements, if it is."""
        key, call = (found.kinds, found.time.bit_length()), self._as_call((cells,), {})
        try:
            self._need = need
            if (verdict := self._verdicts.get(key)) and self._stands(verdict) and not is_stale(verdict, call):
                return verdict
            variant = self._variant_for(call)
            is_general = any(None in shape for shape in variant.sizes.values())
            if need and variant.gain and not need.is_met_by(variant.gain) and not is_general:
                return UnsupportedError(TOO_LITTLE)
            if isinstance(variant.code, Native) and variant not in self._tables:
                self._link(variant, variant.code, call)
            return None
        except (*FAILURES, MismatchError) as failure:
            self._verdicts[key] = as_refusal(failure)
            return self._verdicts[key]
        finally:
            self._need = None

    def _stands(self, refusal: UnsupportedError) -> bool:
        return not isinstance(refusal, TooLittleError) or bool(self._need and not self._need.is_met_by(refusal.gain))

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(self._function, arguments)

    def _again(self, variant: Variant) -> Callable[..., Any]:
        return decline

    @without_collections()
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

    def _compile(self, call: Call, earlier: Earlier, cause: str) -> Variant:
        from thalweg.analysis.python_time import python_time, saving
        from thalweg.driver import compiler
        from thalweg.frontend.evaluation.regions import Span, cell_path
        from thalweg.frontend.syntax.liveness import assigned

        span = Span(*outline_for(self._function, SNAPSHOTS), self._first)
        outline, names = span.outline, call.arguments[0].__code__.co_freevars
        first = outline.statements[self._first]
        moving = assigned(*(loop.target for loop in outline.loops_around[first] if isinstance(loop, ast.For)))
        private = {cell_path(at) for at, name in enumerate(names) if name in outline.private}

        def varies(path: Path) -> bool:
            name = names[path[1][1]] if path[1:] and path[1][0] == "cell" else ""
            is_counter = name in moving and type(resolve(path, call)) is int
            is_start = name == outline.rest_of(first) and path[-1] == ("field", "start")
            return len(earlier) >= _GENERAL_VARIANT or is_counter or is_start

        def built() -> Variant:
            program, sizes = compiler.specialise(call, earlier, False, varies, span, self._target)
            _require_one_kind_of_array(program.interface, call)
            gain = Gain(*saving(program, values := bind(program.interface, frozenset(), call)))
            if self._need and not self._need.is_met_by(gain):
                small = TooLittleError(TOO_LITTLE)
                small.gain, small.premises = gain, program.interface
                small.at_most = Gain(python_time(program, values, host_call=0))
                small.covered = frozenset(outline.numbers[node] for node in span.compiled if node not in span.stops)
                raise small
            fastmath = self._options["fastmath"]
            made = compiler.build(
                program, self._target, sizes, cause, fastmath, hides_later_trips=self._is_guarded, private=private
            )
            return dataclasses.replace(made, gain=gain)

        if (variant := built()).outgrowing:
            span.outgrowing = frozenset(place[:2] for place in variant.outgrowing)
            variant = built()
        notes = [Note(location, COMPILED) for node, location in span.compiled.items() if node not in span.stops]
        for node, refusal in span.stops.items():
            notes.append(Note(span.source.locate(node, call.function.__code__.co_name), IN_PYTHON + refusal.cause))
        return dataclasses.replace(variant, notes=(*notes, *variant.notes), is_brief=span.is_repeatable)

    def notes(self) -> list[Note]:
        return [note for known in self._variants.values() for variant in known for note in variant.notes]

    def lines(self) -> tuple[Location, ...]:
        return tuple({at[:2]: at for at, text in self.notes() if at and text == COMPILED}.values())


def _require_one_kind_of_array(interface: Interface, call: Call) -> None:
    """A program that is given a tensor gives our own tensors, where Python might have another class of array."""
    paths = [p.path for p in interface.parameters if isinstance(p.definition, Array) and not is_journal(p.path)]
    kinds = {type(resolve(path[:-1], call)) if path[-1][0] == "view" else None for path in paths}
    if not (kinds <= {None} or kinds == {Viewed.public}):
        raise UnsupportedError("a region takes NumPy's arrays, or else thalweg's tensors alone")
