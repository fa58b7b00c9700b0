"""Decide what each site of a twin does, for one kind of call of the decorated function.

A plan starts by *observing*: each site that is reached looks at the values at hand. It becomes a compiled region, or
leads into a helper's twin, or after some looks is switched off. When the call ends the plan *settles*: only the way to
the regions stays, and a function that has none runs as the original. No clock is read, so that results repeat.
"""

from __future__ import annotations

import functools
import inspect
import sys
import types
from collections.abc import Callable
from typing import Any, Protocol

from thalweg.driver.twins import rewriting as twins
from thalweg.driver.twins import wrappers
from thalweg.driver.twins.rewriting import Twin
from thalweg.driver.twins.summaries import MANY, Estimate, Gain, Need, Summary, count_trips, estimate
from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.syntax.outline import HIDDEN
from thalweg.frontend.syntax.source import RULES, rules_of
from thalweg.runtime.objects import home_of, is_opaque, is_standard
from thalweg.runtime.system.settings import compiles_every_region

# In nanoseconds of Python's time. A region must save more than it costs to enter it and each twin on the way to it.
_REGION_TIME, _TWIN_TIME = 1000, 400
# A site is switched off after so many looks that came to nothing.
_PATIENCE = 16
# Side exits cost more than they save once there have been so many, unless they are this many trips apart.
_EXITS_ALLOWED, _TRIPS_PER_EXIT = 32, 16
_DEEPEST = 48
# A call that raises may have stopped short of its work, and does not settle a plan unless so many have.
_FAILURES_OBSERVED = 3
TOO_LITTLE = "too little work to pay for a compile"


class TooLittleError(UnsupportedError):
    """No region that starts at one of the `covered` statements could gain more than `at_most`."""

    gain: Gain
    at_most: Gain
    covered: frozenset[int]


class Owner(Protocol):
    """What a plan needs of the decorated function."""

    machine: Any
    """What applies the rules of a function of Numba's."""

    def twin_for(self, function: types.FunctionType) -> Twin | UnsupportedError: ...

    def region(self, function: types.FunctionType, number: int, summary: Summary, is_guarded: bool) -> Any:
        """A callable that takes the cells, and has `why_not`."""

    def fetch(self, cells: types.FunctionType, names: tuple[str, ...]) -> bool:
        """Bring back the variables that a region has left on a device."""

    def helper_behind(self, callee: Any) -> Any:
        """The plain function, if the callee is a decorated one that is better run as a helper."""

    def note(self, location: Location, reason: str) -> None:
        """Say why a statement runs in Python."""


def _as_it_is(callee: Any, cells: Any) -> Any:
    return callee


def decline(cells: Any) -> int:
    """What a region gives when it has run nothing."""
    return 0


def _visible(variables: dict[str, Any] | list[str]) -> Any:
    names = [name for name in variables if not name.startswith(HIDDEN)]
    return {name: variables[name] for name in names} if isinstance(variables, dict) else names


def _drop_own_frame(is_stand_in: bool) -> None:
    """A region's failure comes with an entry for its own line, in place of the one at which the region starts."""
    if (error := sys.exception()) and (own := error.__traceback__):
        inner, code = own.tb_next, own.tb_frame.f_code
        is_repeated = inner and inner.tb_lasti < 0 and inner.tb_frame.f_code.co_name == code.co_name
        if is_stand_in or is_repeated:
            error.__traceback__ = inner


def _may_hold_regions(function: types.FunctionType) -> bool:
    home = home_of(function)
    if isinstance(wrapped := function.__dict__.get("__wrapped__"), types.FunctionType) and _may_hold_regions(wrapped):
        return True
    return not (is_opaque(function) or is_standard(home) or home.partition(".")[0] in ("numpy", "thalweg"))


class Plan:
    """`changed` is called when the plan has settled, and if it finds its first region only after that."""

    def __init__(self, owner: Owner, function: types.FunctionType, twin: Twin, repeats: int) -> None:
        self.owner, self.takes_all = owner, compiles_every_region()
        self.changed: Callable[[], None] = lambda: None
        self.is_settled = self.could_grow = False
        self.looks = self._failures = 0
        self.activations: list[Activation] = []
        self.root = Activation(self, function, twin, None, repeats, False)
        self.root.sites[twins.ON_END] = self._settle

    def _settle(self) -> None:
        self._failures += sys.exception() is not None
        if (sys.exception() is None or self._failures > _FAILURES_OBSERVED) and not self.is_settled:
            self.is_settled, self.root.sites[twins.ON_END] = True, None
            for activation in self.activations:
                activation.settle()
            self.activations.clear()
            self.changed()


class Activation:
    """A twin's sites, for the calls that come through one site of another. `repeats` is how often that is expected."""

    def __init__(
        self,
        plan: Plan,
        function: types.FunctionType,
        twin: Twin,
        caller: tuple[Activation, int] | None,
        repeats: int,
        is_guarded: bool,
    ) -> None:
        self.plan, self.twin, self.code, self.caller = plan, twin, function.__code__, caller
        self.repeats, self.is_guarded = repeats, is_guarded
        # The user's own function may keep much alive by its closure.
        self._like = types.FunctionType(self.code, function.__globals__, None, None, _empty_cells(self.code))
        setattr(self._like, RULES, rules_of(function))
        self.depth: int = caller[0].depth + 1 if caller else 0
        self._levels: int = 0
        """How many twins are entered for each run of this one."""
        if caller:
            self._levels = 1 + (0 if caller[0].twin.calls[caller[1]].around else caller[0]._levels)
        self.fruitful: set[int] = set()
        self.recursions: list[tuple[Activation, int]] = []
        """The sites further in that lead back here."""
        self._looks: dict[int, int] = {}
        self._slight: dict[int, frozenset[int]] = {}
        """For a site that had too little work when it last looked, the sites that would only find a part of that."""
        self._exits: dict[int, list[int]] = {}
        self._callees: dict[tuple[int, int, bool], Activation] = {}
        self._latest: tuple[Any, ...] = (None,)
        self.sites: list[Any] = [None] * twin.size
        self._bind = twins.binder(twin.code, self.code, types.CellType(self.sites))
        for numbers, action in ((twin.regions, self._look), (twin.calls, self._enter), (twin.resumes, self._resume)):
            for number in numbers:
                self.sites[number] = functools.partial(action, number)
        for switch, inside in twin.loops.items():
            self.sites[switch] = bool(inside)
        self.sites[twins.VISIBLE], self.sites[twins.FETCH] = _visible, plan.owner.fetch
        self.sites[twins.MACHINE] = plan.owner.machine
        self.sites[twins.ON_EXCEPTION] = functools.partial(_drop_own_frame, home_of(function).startswith("thalweg."))
        plan.activations.append(self)

    def bound(self, function: types.FunctionType) -> types.FunctionType:
        latest = self._latest
        if latest[0] is function and latest[1] is function.__defaults__ and latest[2] is function.__kwdefaults__:
            return latest[3]  # type: ignore[no-any-return]
        made = self._bind(function)
        if "<locals>" not in self.code.co_qualname:
            self._latest = function, function.__defaults__, function.__kwdefaults__, made
        return made

    def _switch_off(self, number: int) -> None:
        self.sites[number] = _as_it_is if number in self.twin.calls else None
        self._looks[number] = _PATIENCE
        for switch, inside in self.twin.loops.items():
            if number in inside and self.fruitful.isdisjoint(inside):
                self.sites[switch] = any(0 < self._looks.get(other, 0) < _PATIENCE for other in inside)

    def _came_to_nothing(self, number: int) -> None:
        self.plan.looks += 1
        self._looks[number] = looks = self._looks.get(number, 0) + 1
        if looks >= _PATIENCE and number not in self.fruitful and not self.plan.takes_all:
            self._switch_off(number)

    def settle(self) -> None:
        """A site that has not been reached yet stays as it is."""
        for number in self._looks.keys() - self.fruitful if not self.plan.takes_all else ():
            self._switch_off(number)
        self._callees = {key: callee for key, callee in self._callees.items() if key[0] in self.fruitful}

    def _bears_fruit(self, number: int) -> None:
        is_first = not self.fruitful
        self.fruitful.add(number)
        if number in self.twin.calls:
            self.sites[number] = self._shortcut(number)
        for switch, inside in self.twin.loops.items():
            self.sites[switch] |= number in inside
        for activation, site in filter(None, [self.caller, *self.recursions]) if is_first else ():
            activation._bears_fruit(site)
        if is_first and not self.caller and self.plan.is_settled:
            self.plan.changed()

    def _shortcut(self, number: int) -> Callable[[Any, Any], Any]:
        """What `_enter` does, with less work for the helper in which this site has found a region."""
        enter = functools.partial(self._enter, number)
        own = (inner for (site, _, constructs), inner in self._callees.items() if site == number and not constructs)
        if not (inner := next((inner for inner in own if inner.fruitful), None)):
            return enter
        code, bound, function_type, method_type = inner.code, inner.bound, types.FunctionType, types.MethodType

        def shortcut(callee: Any, cells: Any) -> Any:
            kind = type(callee)
            if kind is function_type and callee.__code__ is code:
                return bound(callee)
            if kind is method_type and type(function := callee.__func__) is function_type and function.__code__ is code:
                return method_type(bound(function), callee.__self__)
            return enter(callee, cells)

        return shortcut

    def _look(self, number: int, cells: types.FunctionType) -> int:
        summary, owner = self.twin.regions[number], self.plan.owner
        try:
            need = None if self.plan.takes_all else self._need(summary, cells)
            found: Estimate = estimate(summary, cells)
            reason = TOO_LITTLE if found.grows else "no arithmetic on arrays"
            self._slight.pop(number, None)
            is_slight = any(number in covered for covered in self._slight.values())
            if not need or (need.is_met_by(Gain(found.time)) and not is_slight):
                region = owner.region(self._like, number, summary, self.is_guarded or summary.is_guarded)
                if not (refusal := region.why_not(cells, found, need)):
                    self.sites[number] = region
                    self._bears_fruit(number)
                    return ~number
                reason = refusal.cause
                if need and isinstance(refusal, TooLittleError) and not need.is_met_by(refusal.at_most):
                    self._slight[number] = refusal.covered
        except RecursionError:
            return 0
        self.plan.could_grow |= reason == TOO_LITTLE and found.grows
        owner.note(summary.location, reason)
        self._came_to_nothing(number)
        return 0

    def _need(self, summary: Summary, cells: types.FunctionType) -> Need:
        runs = max(self.repeats * count_trips(summary.around, cells), 1)
        return Need(_REGION_TIME + _TWIN_TIME * (0 if summary.around else self._levels), runs)

    def _resume(self, number: int, cells: Any) -> int:
        """Python has finished the trip that a side exit gave it."""
        following, name = self.twin.resumes[number]
        exits = self._exits.setdefault(number, [0, 0, 0])
        if name:
            cell = cells.__closure__[cells.__code__.co_freevars.index(name)]
            cell.cell_contents = rest = cell.cell_contents[1:]
            if not rest:
                return 0
            exits[1:] = exits[1] + max(exits[2] - len(rest), 0), len(rest)
        exits[0] += 1
        if exits[0] > _EXITS_ALLOWED + exits[1] // _TRIPS_PER_EXIT and not self.plan.takes_all:
            self.plan.owner.note(self.twin.regions[following].location, "its trips need Python too often")
            self.sites[following - 1] = self.sites[following] = decline
        return ~following if self.sites[following] else 0

    def _enter(self, number: int, callee: Any, cells: types.FunctionType) -> Any:
        try:
            return self._entered(number, callee, cells)
        except RecursionError:
            return callee
        finally:
            if number not in self.fruitful:
                self._came_to_nothing(number)

    def _entered(self, number: int, callee: Any, cells: types.FunctionType, is_callback: bool = False) -> Any:
        """What to call in place of the callee: the same, but for twins in place of Python functions."""
        kind = type(callee)
        if kind is types.FunctionType:
            name, behind = wrappers.wrapped_by(callee) or ("", callee)
            if not (inner := self._activation(number, behind, cells, False, is_callback)):
                return callee
            return wrappers.around(callee, name, inner.bound(behind)) if name else inner.bound(callee)
        if kind is types.MethodType:
            return types.MethodType(self._entered(number, callee.__func__, cells, is_callback), callee.__self__)
        if kind is functools.partial:
            return kind(self._entered(number, callee.func, cells, is_callback), *callee.args, **callee.keywords)
        if (helper := self.plan.owner.helper_behind(callee)) is not None:
            return self._entered(number, helper, cells, is_callback)
        if kind is types.BuiltinFunctionType:
            takes_callbacks = str(callee.__module__).startswith(("scipy.integrate", "scipy.optimize"))
            return functools.partial(self._with_callbacks, number, callee, cells) if takes_callbacks else callee
        if isinstance(call := _defined(kind, "__call__"), types.FunctionType):
            return types.MethodType(self._entered(number, call, cells, is_callback), callee)
        if call is type.__call__ or call is vars(type)["__call__"]:
            return callee if is_callback else self._constructor(number, callee, cells)
        return callee

    def _constructor(self, number: int, kind: Any, cells: types.FunctionType) -> Any:
        is_plain = kind.__new__ is object.__new__ and not inspect.isabstract(kind) and not hasattr(kind, "__del__")
        if is_plain and isinstance(init := _defined(kind, "__init__"), types.FunctionType):
            inner = self._activation(number, init, cells, True, False)
            if inner and inner.sites[twins.CONSTRUCTS]:
                return types.MethodType(inner.bound(init), object.__new__(kind))
        return kind

    def _with_callbacks(self, number: int, routine: Any, cells: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """SciPy's compiled solvers take the function that they call back first."""
        try:
            if arguments and type(arguments[0]) in (types.FunctionType, types.MethodType, functools.partial):
                arguments = (self._entered(number, arguments[0], cells, is_callback=True), *arguments[1:])
            return routine(*arguments, **keywords)
        except BaseException:
            _drop_own_frame(True)
            raise

    def _activation(
        self, number: int, function: types.FunctionType, cells: Any, constructs: bool, is_callback: bool
    ) -> Activation | None:
        key = number, id(function.__code__), constructs
        if (known := self._callees.get(key)) or not _may_hold_regions(function) or self.depth >= _DEEPEST:
            return known
        summary, outer = self.twin.calls[number], self
        is_guarded = self.is_guarded or summary.is_guarded
        while outer.caller and not outer._serves(function, is_guarded, constructs):
            outer = outer.caller[0]
        if outer._serves(function, is_guarded, constructs):
            # Recursion is a loop of unknown length, and leads to whatever regions its function has.
            outer.repeats, outer.recursions = MANY, [*outer.recursions, (self, number)]
            self._callees[key] = outer
            if outer.fruitful:
                self._bears_fruit(number)
            return outer
        if not isinstance(twin := self.plan.owner.twin_for(function), Twin) or not (twin.regions or twin.calls):
            return None
        repeats = MANY if is_callback else min(self.repeats * count_trips(summary.around, cells), MANY)
        made = self._callees[key] = Activation(self.plan, function, twin, (self, number), repeats, is_guarded)
        made.sites[twins.CONSTRUCTS] = constructs and f"{HIDDEN}self" in twin.code.co_varnames
        return made

    def _serves(self, function: types.FunctionType, is_guarded: bool, constructs: bool) -> bool:
        is_alike = self.is_guarded == is_guarded and bool(self.sites[twins.CONSTRUCTS]) == constructs
        return self.code is function.__code__ and is_alike


def _defined(kind: type, name: str) -> Any:
    for base in kind.__mro__:
        if name in base.__dict__:
            return base.__dict__[name]


def _empty_cells(code: types.CodeType) -> tuple[types.CellType, ...]:
    return tuple(types.CellType() for _ in code.co_freevars)
