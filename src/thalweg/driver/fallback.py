"""What a decorated function does with a call that it cannot compile whole: it keeps a plan for each kind of call."""

from __future__ import annotations

import contextlib
import functools
import sys
import types
import warnings
from collections.abc import Callable
from typing import Any

from thalweg.backends.llvm.runtime.tables import Bypass
from thalweg.driver import residency
from thalweg.driver.dispatch import Dispatcher, is_gpu, without_collections
from thalweg.driver.explanation import Explanation
from thalweg.driver.internal_errors import reported
from thalweg.driver.regions import COMPILED, IN_PYTHON, Region
from thalweg.driver.sources import SNAPSHOTS
from thalweg.driver.specialiser import FAILURES, as_refusal, is_stale
from thalweg.driver.twins import rewriting as twins
from thalweg.driver.twins import wrappers
from thalweg.driver.twins.plans import Plan
from thalweg.driver.twins.summaries import MANY, Summary
from thalweg.driver.twins.traits import Traits, traits_of
from thalweg.errors import FallbackWarning, Location, UnsupportedError
from thalweg.ir.interface import Guard, StepKind
from thalweg.runtime import error_state
from thalweg.runtime.objects import FUNCTION_FIELDS, Call, home_of
from thalweg.schedule.plan import Note

# A settled plan serves so many calls, and then one is observed again, since the traits do not tell all that matters.
_FIRST_TERM, _GROWTH, _LONGEST_TERM = 3, 4, 3072
# Observing costs in proportion to the looks that come to nothing, so a term has a call for each so many of them.
_LOOKS_PER_CALL = 4
# Past so many plans, one serves all sizes, and past twice as many all types too.
_MOST_PLANS = 12
_TAKEN_BY_TWINS: tuple[StepKind, ...] = "code", "defaults", "keyword_defaults"


def _key(call: Call, traits: Traits) -> Any:
    return len(call.arguments), call.keywords, *(guard for guard, _ in traits)


class Fallback:
    fetch = staticmethod(residency.fetch)
    machine: Any = None

    def __init__(self, decorated: Dispatcher, function: types.FunctionType, options: dict[str, Any]) -> None:
        self._decorated, self._function, self._options = decorated, function, options
        self.regions: dict[Any, Region] = {}
        self.wrap: Callable[[Any], Any] = lambda region: region
        """What a site gets in place of a region."""
        self._refusals: dict[Any, UnsupportedError] = {}
        self._terms: dict[Any, int] = {}
        self._reasons: dict[Location, str] = {}
        self._direct: tuple[types.CodeType, types.FunctionType] | None = None
        self._has_warned = False

    def has_refused(self, call: Call) -> bool:
        """Whether a call of these types could not be compiled whole."""
        if (refusal := self._refusals.get(key := _key(call, traits_of(call)[0]))) and is_stale(refusal, call):
            del self._refusals[key]
        return key in self._refusals

    def runner(self, call: Call, refusal: UnsupportedError | None) -> Callable[..., Any]:
        """What takes this call. The native entry is told what takes the next ones like it."""
        function, original, (kinds, sizes) = self._function, self.original(), traits_of(call)
        if error_state.raises(error_state.VARIABLE.get()):
            self._decorated.bypass(("errors", *_key(call, [])), Bypass([], call, original, errors_raised=True))
            return original
        refusal = self._refusals.setdefault(_key(call, kinds), refusal or UnsupportedError(""))
        name, behind = wrappers.wrapped_by(function) or ("", function)
        if not isinstance(twin := self.twin_for(behind), twins.Twin):
            self._decorated.bypass((None, *_key(call, [])), Bypass([], call, original))
            self._warn(twin)
            return original
        if _key(call, kinds + sizes) not in self._terms:
            sizes = sizes if len(self._terms) < _MOST_PLANS else []
            kinds = kinds if len(self._terms) < 2 * _MOST_PLANS else []
        key = _key(call, kinds + sizes)
        term = self._terms[key] = min(_GROWTH * self._terms.get(key, 0), _LONGEST_TERM) or _FIRST_TERM
        plan = Plan(self, behind, twin, MANY if _is_called_back() else 1)
        observing = (
            wrappers.around(function, name, plan.root.bound(behind)) if name else self._entry(plan.root.bound(function))
        )
        fields = [(kind, getattr(function, FUNCTION_FIELDS[kind])) for kind in _TAKEN_BY_TWINS]
        own = [(Guard((("callee", None), (kind, None)), "is", None), value) for kind, value in fields]
        ways = {
            "observing": Bypass([*kinds, *sizes, *own], call, observing, _LONGEST_TERM),
            "fruitful": Bypass([*kinds, *sizes, *own], call, observing, term),
            "small": Bypass([*kinds, *sizes, *own], call, self._plain(), term),
            "barren": Bypass([*kinds, *own], call, self._plain(), term),
        }
        plan.changed = functools.partial(self._settled, plan, key, ways, refusal)
        self._decorated.bypass(key, ways["observing"])
        return observing

    def original(self) -> Callable[..., Any]:
        """What runs a call in Python alone."""
        return self._function

    def _entry(self, body: types.FunctionType) -> Callable[..., Any]:
        return body

    def _settled(self, plan: Plan, key: Any, ways: dict[str, Bypass], refusal: UnsupportedError) -> None:
        way = "fruitful" if plan.root.fruitful or plan.takes_all else "small" if plan.could_grow else "barren"
        self._terms[key] = min(max(self._terms[key], plan.looks // _LOOKS_PER_CALL), _LONGEST_TERM)
        ways[way].allow(self._terms[key])
        self._decorated.bypass(key, ways[way])
        if not (plan.root.fruitful or plan.could_grow or self._decorated.cache_info().variants):
            self._warn(refusal)

    def _plain(self) -> Callable[..., Any]:
        function = self._function
        if not self._direct or self._direct[0] is not function.__code__:
            self._direct = function.__code__, function
            with contextlib.suppress(UnsupportedError):
                self._direct = function.__code__, twins.calling_itself(function, self._decorated, SNAPSHOTS)
        made = self._direct[1]
        made.__defaults__, made.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
        return made

    def _warn(self, refusal: UnsupportedError) -> None:
        if not self._has_warned:
            code, self._has_warned = self._function.__code__, True
            place = next(filter(None, (*refusal.callers, refusal.location)), None)
            file, line = place[:2] if place else (code.co_filename, code.co_firstlineno)
            message = f"nothing in `{self._function.__qualname__}` was compiled: {refusal.cause}"
            warnings.warn_explicit(message, FallbackWarning, file, line, home_of(self._function))

    def twin_for(self, function: types.FunctionType) -> twins.Twin | UnsupportedError:
        try:
            with reported(function.__qualname__, "twin"), without_collections():
                return twins.twin_for(function, SNAPSHOTS, is_gpu(self._options["target"]))
        except FAILURES as failure:
            return as_refusal(failure)

    def region(self, function: types.FunctionType, number: int, summary: Summary, is_guarded: bool) -> Any:
        key = function.__code__.co_filename, function.__code__, number, is_guarded
        if key not in self.regions:
            self.regions.setdefault(key, Region(function, number, summary, is_guarded, self._options))
        region = self.regions[key]
        return self.wrap(residency.OnDevice(region) if is_gpu(self._options["target"]) else region)

    def helper_behind(self, callee: Any) -> Any:
        is_in_python = isinstance(callee, type(self._decorated)) and callee._fallback and not callee._tables  # type: ignore[attr-defined]
        return callee.python_function if is_in_python and callee._options == self._options else None

    def note(self, location: Location, reason: str) -> None:
        self._reasons[location] = reason

    def explanation(self, refusal: UnsupportedError) -> Explanation:
        """From the calls so far."""
        function = self._function
        notes = [note for region in self.regions.values() for note in region.notes()]
        compiled = {note.location[:2] for note in notes if note.location and note.text == COMPILED}
        stopped = {note.location[:2] for note in notes if note.location and note.text.startswith(IN_PYTHON)}
        files = {function.__code__.co_filename, *(file for file, _ in compiled)}
        seen = {place[:2]: (place, reason) for place, reason in self._reasons.items() if place.file in files}
        own = self.twin_for(function)
        if isinstance(own, twins.Twin):
            sites = {summary.location[:2] for summary in own.regions.values()}
            for place in own.statements:
                is_open = place[:2] in sites or not self._terms
                seen.setdefault(place[:2], (place, "" if is_open else "no arithmetic on arrays"))
        for line, (place, reason) in seen.items():
            if line not in compiled | stopped:
                notes.append(Note(place, IN_PYTHON + reason if reason else "not reached yet"))
        where = f" ({refusal.location.function}, line {refusal.location.line})" if refusal.location else ""
        heading = [f"{function.__qualname__} in Python, around its regions", f"not whole: {refusal.cause}{where}"]
        own_first = sorted(notes, key=lambda note: note.location is None or note.location.function != function.__name__)
        return Explanation(heading, own_first, function.__code__)


def _is_called_back() -> bool:
    """Whether the caller is one of SciPy's solvers, whose loop this call is the body of."""
    frame: Any = sys._getframe(1)
    while frame and str(frame.f_globals.get("__name__")).startswith("thalweg."):
        frame = frame.f_back
    return bool(frame) and str(frame.f_globals.get("__name__")).startswith(("scipy.integrate", "scipy.optimize"))
