"""What the library sees of the evaluator: the emitter, and control flow over Python values."""

from __future__ import annotations

import abc
import functools
import operator
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, NamedTuple, NoReturn, cast

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.assumptions import Assumptions
from thalweg.frontend.state.emitter import WEIGHTS, Emitter, PathEnds, Position, State
from thalweg.frontend.state.given import FIELDS
from thalweg.frontend.state.importer import Importer, Varies
from thalweg.frontend.state.merges import Join, are_numbers_alike, reachable, same, substitute
from thalweg.frontend.state.ownership import Owners
from thalweg.frontend.state.pending_nodes import PendingNode, Region, is_empty
from thalweg.frontend.state.restarts import BOXED, ONE_OBJECT, Restarts
from thalweg.frontend.state.table import Library, NoLoweringError, RunTime
from thalweg.frontend.state.values import (
    UNBOUND,
    Appended,
    Box,
    Buffer,
    Container,
    Inline,
    Rows,
    Scalar,
    Scope,
    Site,
    Structure,
    Union,
    View,
    alternatives_of,
    as_scalar,
    integer,
    is_number,
    is_static,
    python_scalar,
    python_type,
    type_name,
)
from thalweg.ir.conditions import LARGEST_SIZE, assume, decide, sizes_are_counts
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Array, Const, Expr, Value, apply, compare
from thalweg.ir.nodes import Branch, Break, Definition, Loop, Map, Operand, Origin, Sequence, Yield
from thalweg.ir.traversal import Substitution
from thalweg.runtime.failures import TOO_LARGE
from thalweg.symbolic.polynomial import ZERO, Poly, next_serial, poly

_RESULT = (None, "value")
_MOST_LOOP_ROUNDS = 8
# Going through so many variables, or items of a list, takes about as long as a call.
_KEYS_PER_STEP, _ITEMS_PER_STEP = 32, 64

Live = frozenset[str] | None
"""The variables of the current scope that are still needed; None stands for all."""


class Exit(NamedTuple):
    """A point that `Context.leave` jumps to, and the positions that have done so."""

    label: Value
    arrivals: list[Position]


class UnsettledLoopError(UnsupportedError):
    """The types that a loop carries keep changing. `sites` made the lists that are to blame, if any are."""

    sites: tuple[Any, ...] = ()


class _Undecided(Exception):
    """A handler must know the truth of the condition, which is the argument."""


class Settings(NamedTuple):
    """A `standalone` program depends on its arguments alone. A `strict` one may not fall back on host calls."""

    library: Library
    varies: Varies
    snapshots: dict[str, list[str]]
    standalone: bool = False
    strict: bool = False


class Context(Emitter, abc.ABC):
    def __init__(self, settings: Settings, restarts: Restarts) -> None:
        super().__init__(Assumptions(speculate=not settings.standalone))
        self.library, self.strict, self.restarts = settings.library, settings.strict, restarts
        # Random ints that are so large that arithmetic on them may well outgrow 64 bits.
        self.wide_draws: set[Any] = set()
        self.importer = Importer(self, *settings, restarts)
        self.open_loops = 0
        """How many loops and maps of the graph are around the point of evaluation."""
        self.trip_start = 0
        """What has a higher serial is defined in the trip at hand."""
        self.stored: set[tuple[Any, Expr]] = set()
        """Each float that has gone into a site's rows inside an item."""
        self.minds_nans = True
        """Whether two NaNs that are compared inside tuples may be one object."""
        self.open_searches = 0
        """How many of those have no count of trips."""
        self.open_nests = 0
        """How many of those the library has opened. No function may be called there."""
        self.inlined: list[object] = []
        """The signature of each heavy call that has been inlined."""
        self.rolled: list[Poly] = []
        """The index of each open loop over like things, which is unrolled rather than branch for each of them."""
        self.unroll_limit = 0
        """While a static sequence is being gathered, how many trips a loop may be unrolled for."""
        self.scopes: list[Scope] = []
        self.launch: Any = None
        """What the library knows of the kernel whose body is being evaluated."""
        self.iterated: list[tuple[Any, ...]] = []
        """For each open `for` loop, the containers that it reads from."""
        self.resized: list[Site | None] = []
        """The site of the run-time container in each statement that may change a length, or None for any site."""
        self.is_in_function = False
        """Whether what is being evaluated is the body of a function of the graph."""
        self.copies = 1
        """How many times the statement at hand is evaluated, for the layouts of its variables."""
        self.derivative_order = 0
        """How many derivatives are being taken of the code at hand."""
        self.custom_rules = 0
        """How many calls of a `custom_vjp` they have met."""
        self.exits: list[Exit] = []
        self._forked: dict[Expr, bool] = {}

    @abc.abstractmethod
    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """Evaluate a call of any callable value."""

    @abc.abstractmethod
    def inline(self, composite: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        """Evaluate a call of a function that the library has written in the input language."""

    @abc.abstractmethod
    def drive(self, generator: Structure, trip: Callable[[Any], Any]) -> None:
        """Evaluate a generator's body, with the trip in place of each `yield`."""

    @abc.abstractmethod
    def commit(self, owner: Any, name: Any, find: Callable[[], Any]) -> None:
        """Note a store to an object of the caller's, which must not be lost if the program then fails.

        `name` is as for `runtime.results.write`, and `find` gives what is there at any later point.
        """

    def truth(self, value: Any) -> Expr:
        return as_scalar(self.call(bool, value)).expr

    def as_index(self, value: Any) -> Poly:
        if isinstance(value, Union):
            value = self.split(value, lambda one: integer(self.as_index(one)))
        elif not isinstance(value, int | Scalar | View) and hasattr(python_type(value), "__index__"):
            value = self.call(operator.index, value)
        return super().as_index(value)

    def site(self, role: str = "") -> Site:
        """Where evaluation stands."""
        return Site((self.location, self.scopes[-1].function.definition if self.scopes else None, role))

    def container(self, kind: type, contents: Iterable[Any], of: Any = None, site: Site | None = None) -> Container:
        if kind is list:
            return self.new_list(contents)  # type: ignore[no-any-return]
        made = Container(kind, site=site, of=of)
        self.state[made] = tuple(contents)
        return made

    def new_list(self, items: Iterable[Any], role: str = "") -> Any:
        """A list in the representation that its site has proved to need."""
        site = self.site(role)
        if self.restarts.is_promoted(site):
            return self.call(RunTime, list, site, tuple(items))
        made = Container(list, site=site)
        self.state[made] = tuple(items)
        return made

    def is_run_time(self, value: Any) -> bool:
        """Whether it is a container whose items lie in memory."""
        if not isinstance(value, Container):
            return isinstance(value, Box | Inline) and value.of is None
        return value in self.importer.conversions or isinstance(self.state.get(value), Buffer)

    def is_run_time_list(self, value: Any) -> bool:
        return self.is_run_time(value) and value.kind is list

    def buffer(self, items: Container | Inline) -> Buffer:
        if isinstance(items, Inline):
            return Buffer(FIELDS, items.parts[1:])
        conversions = self.importer.conversions
        return conversions.buffer(items) if items in conversions else cast(Buffer, self.state[items])

    def contents(self, container: Any) -> tuple[Any, ...]:
        if self.is_run_time(container):
            raise NoLoweringError(f"this operation on a {type_name(container)} whose length varies")
        if not isinstance(container, Container):
            raise NoLoweringError(f"this operation on a {type_name(container)}")
        items = self.state[container] if container in self.state else self.importer.contents_of(container)
        if any(isinstance(option, Appended) for option in alternatives_of(items)):
            raise UnsupportedError("this list is read in the loop that fills it")
        if isinstance(items, Union) or (container.kind is not list and not _has_static_keys(items)):
            if container.of is None and (container.kind is list or container.site or container.origin):
                self.promote(container)
            raise UnsupportedError(
                f"what this {container.kind.__name__} has depends on a condition that is known only at run time",
                "Give it the same keys, in the same order, on every path.",
            )
        self.restarts.count_step(len(items) // _ITEMS_PER_STEP)
        return items  # type: ignore[no-any-return]

    def promote(self, container: Container) -> NoReturn:
        """A static container is used in a way that only a run-time one can be."""
        self.restarts.promote(Site(container.origin) if container.origin else container.site)

    def require_64_bits(self, fits: Expr) -> None:
        """Before a result that is a Python `int`."""
        self.require(fits, OverflowError, TOO_LARGE)

    def require(self, condition: Expr, exception: type[BaseException], message: str) -> None:
        """A check that Python would not make, so that Python takes over where it can."""
        self.check(condition, exception, message)

    def set_contents(self, container: Container, contents: Iterable[Any]) -> None:
        new, old = tuple(contents), self.contents(container)
        self.state[container] = new
        self.restarts.note(container.site, ONE_OBJECT)
        if container.origin is not None and not same(new, old):
            if container.kind is list and len(new) != len(old):
                if not (self.importer.standalone or self.restarts.is_promoted(Site(container.origin))):
                    self.promote(container)
                raise UnsupportedError("compiled code cannot resize this list of the caller's", "Return a new one.")
            self.importer.will_change(container, container.origin, old)
            for name in changed_items(container, old, new):
                self.commit(container, name, functools.partial(self._item, container, name))

    def append(self, items: Container, value: Any) -> None:
        if isinstance(held := self.state.get(items), Appended):
            self.state[items] = Appended(list, (*held.parts, value))
        else:
            if items.origin and not (self.importer.standalone or self.restarts.is_promoted(Site(items.origin))):
                self.promote(items)
            self.set_contents(items, (*self.contents(items), value))

    def _item(self, container: Container, name: tuple[Any] | None) -> Any:
        return container if name is None else by_key(container, self.contents(container)).get(name[0], UNBOUND)

    def settle_lists(self, refusal: UnsupportedError) -> None:
        """Make run-time lists of those that unsettled a loop, which the caller then tries again; or else give up."""
        blamed = tuple(filter(None, refusal.sites)) if isinstance(refusal, UnsettledLoopError) else ()
        if not (sites := tuple(site for site in blamed if not self.restarts.is_promoted(site))):
            if self.importer.standalone or all(self.restarts.is_promoted((site, BOXED)) for site in blamed):
                raise refusal
            self.restarts.box(*blamed)
        self.give_memory(*sites)

    def give_memory(self, *sites: Any) -> None:
        """A list that cannot change its form here, or that later meets its old form, makes evaluation start again."""
        held = self.state.items()
        static = [
            key
            for key, items in held
            if isinstance(key, Container) and key.kind is list and key.site in sites and type(items) is tuple
        ]
        if self.open_loops or {key.site for key in static} != set(sites) or any(map(self.restarts.is_barred, sites)):
            self.restarts.promote(*sites)
        for key in static:
            made = self.call(RunTime, list, key.site, self.state[key])
            self.state[key] = self.state.pop(made)

    def _explore(
        self, start: Position, action: Callable[[], Any], trip_start: int = 0
    ) -> tuple[Region, Position | None]:
        """Run the action in a new region. Gives the region, and where it ends unless no path gets there."""
        region: Region = []
        scopes, location = list(self.scopes), self.location
        self.position = start._replace(region=region, state=dict(start.state))
        outer = self.open_loops, self.trip_start
        self.open_loops, self.trip_start = (self.open_loops + 1, trip_start) if trip_start else outer
        try:
            result = action()
        except PathEnds:
            return region, None
        finally:
            self.open_loops, self.trip_start = outer
            self.scopes[:] = scopes
        self.state[_RESULT], self.location = result, location
        return region, self.position

    def _keys(self, states: Iterable[State], live: Live) -> list[Any]:
        """The variables worth merging. What they refer to is found from them."""
        initial = self.importer.initial
        every = dict.fromkeys(key for state in states for key in state if isinstance(key, tuple) or key in initial)
        current, active = self.scopes[-1] if self.scopes else None, {None, *self.scopes}
        return [
            key
            for key in every
            if key in initial or (key[0] in active and (live is None or key[0] is not current or key[1] in live))
        ]

    def _owners(self, live: Live) -> Owners:
        return Owners(self.scopes[-1] if self.scopes else None, live, set().union(*self.iterated))

    def _meet(
        self, start: Position, mark: int, ends: list[Position], live: Live
    ) -> tuple[tuple[Definition, ...], list[tuple[Operand, ...]]]:
        """Go on from where these paths meet. Gives the definitions made there, and what each path passes."""
        self.position = start
        self.restarts.count_step(len(start.state) // _KEYS_PER_STEP)
        join = Join(mark, self.facts, self.importer.initial, start.state)
        states = self._owners(live).merge([end.state for end in ends])
        # A caller may hold a list or a closure that no variable names yet.
        held = [key for key in start.state if not isinstance(key, tuple) or key[0] not in self.scopes]
        self.state = join.merge(states, self._keys(states, live) + held)
        passed = [join.match_state(self.state, state) for state in states]
        assert None not in passed
        self.facts = sizes_are_counts(self.facts, join.definitions)
        operands = [join.operands(p or {}, end.region) for p, end in zip(passed, ends, strict=True)]
        for values in operands:
            self.layout_uses.note_passed(join.definitions, values)
        return tuple(join.definitions), operands

    def branch(self, condition: Expr, then: Callable[[], Any], otherwise: Callable[[], Any], live: Live = None) -> Any:
        """The value of whichever action the condition picks."""
        if (truth := decide(self.facts, condition)) is not None:
            return then() if truth else otherwise()
        start, mark, facts = self.position, next_serial(), self.facts
        explored = [
            self._explore(start._replace(facts=assume(facts, condition, truth)), action)
            for truth, action in ((True, then), (False, otherwise))
        ]
        regions, ends = [region for region, _ in explored], [end for _, end in explored if end]
        node = Branch(condition, (), (), location=self.location)
        if len(ends) < 2:
            start.region.append(PendingNode(node, tuple([] if end else region for region, end in explored)))
            if not ends:
                raise PathEnds
            start.region.append(next(region for region, end in explored if end))
            self.position = ends[0]._replace(region=start.region)
            return self.state.pop(_RESULT)
        chosen, other = (end.state[_RESULT] for end in ends)
        is_pure = all(map(is_empty, regions))
        if is_pure and are_numbers_alike(chosen, other) and not same(chosen, other):
            picked = apply("where", condition, as_scalar(chosen).expr, as_scalar(other).expr)
            for end in ends:
                end.state[_RESULT] = python_scalar(picked) if as_scalar(chosen).python else Scalar(picked)
        results, passed = self._meet(start, mark, ends, live)
        if results:
            for region, values in zip(regions, passed, strict=True):
                region.append(Yield(values))
        if results or not is_pure:
            self.region.append(PendingNode(Branch(condition, (), (), results, location=node.location), tuple(regions)))
        return self.state.pop(_RESULT)

    def split(self, value: Any, action: Callable[[Any], Any], live: Live = None) -> Any:
        """Apply the action to the value, once for each thing that it may be."""
        if not isinstance(value, Union):
            return action(value)

        def from_position(position: int) -> Any:
            if position == len(value.alternatives) - 1:
                return action(value.alternatives[position])
            is_this = compare("less_equal", value.tag, position)
            return self.branch(
                is_this, lambda: action(value.alternatives[position]), lambda: from_position(position + 1), live
            )

        return from_position(0)

    def forking(self, handler: Callable[[], Any]) -> Any:
        """Run the handler, and again in each arm of a branch whenever it asks `fork` what is not known."""
        mark, scope = next_serial(), self.scopes[-1] if self.scopes else None
        with self.tentative() as take_back:
            try:
                return self.layout_uses.watch(handler, scope)
            except _Undecided as undecided:
                (condition,) = undecided.args
                take_back()
        if any(symbol.serial > mark for symbol in condition.symbols):
            raise NoLoweringError("this function of a value whose type or layout varies")

        def arm(truth: bool) -> Any:
            self._forked[condition] = truth
            try:
                return self.forking(handler)
            finally:
                del self._forked[condition]

        return self.branch(condition, lambda: arm(True), lambda: arm(False))

    def fork(self, condition: Expr) -> bool:
        """The truth of a condition on a handler's arguments."""
        truth = self._forked.get(condition, decide(self.facts, condition))
        if truth is None:
            raise _Undecided(condition)
        return truth

    def chosen(self, value: Any) -> Any:
        """What a handler's argument is, with no union in it or in its tuples."""
        if isinstance(value, Union):
            earlier = range(len(value.alternatives) - 1)
            position = next((at for at in earlier if self.fork(compare("less_equal", value.tag, at))), -1)
            value = value.alternatives[position]
        return tuple(map(self.chosen, value)) if type(value) is tuple else value

    def sequence(self, name: str, action: Callable[[Exit], Any], live: Live = None) -> Any:
        """The value that the action returns, or passes to `leave`."""
        start, mark, target = self.position, next_serial(), Exit(Value(name), [])
        self.exits.append(target)
        try:
            region, end = self._explore(start, lambda: action(target))
        finally:
            self.exits.pop()
        ends = target.arrivals + ([end] if end else [])
        if not ends or (len(ends) == 1 and (end or _ends_with(region, ends[0].region))):
            start.region.append(region)
            if not ends:
                raise PathEnds
            self.position = ends[0]._replace(region=start.region)
            return self.state.pop(_RESULT)
        results, passed = self._meet(start, mark, ends, live)
        for arrival, values in zip(target.arrivals, passed, strict=False):
            arrival.region.append(Break(target.label, values))
        if end and results:
            region.append(Yield(passed[-1]))
        self.region.append(PendingNode(Sequence(target.label, (), results, location=self.location), (region,)))
        return self.state.pop(_RESULT)

    def leave(self, target: Exit, value: Any = None) -> NoReturn:
        hole: Region = []
        self.region.append(hole)
        target.arrivals.append(self.position._replace(region=hole, state=self.state | {_RESULT: value}))
        raise PathEnds

    @contextmanager
    def tentative(self) -> Iterator[Callable[[], None]]:
        """Gives a function that takes back everything evaluated since."""
        start, length, scopes = self.position._replace(state=dict(self.state)), len(self.region), list(self.scopes)
        counts, weight, inlined = [(t, len(t.arrivals)) for t in self.exits], self.weight, len(self.inlined)

        def take_back() -> None:
            self.position, self.scopes[:] = start._replace(state=dict(start.state)), scopes
            self.weight = weight
            del self.region[length:], self.inlined[inlined:]
            for target, count in counts:
                del target.arrivals[count:]

        yield take_back

    def loop(
        self,
        name: str,
        start: Poly,
        stop: Poly | None,
        trip: Callable[[Poly], Any],
        live: Live = None,
        changing: Iterable[str] = (),
    ) -> None:
        """Run `trip` for each index. `changing` names the variables that it assigns, as a first guess."""
        if stop is not None and self.facts.at_most(stop, start):
            return
        entry, mark, location = self.position, next_serial(), self.location
        states, loose = [entry.state], [(self.scopes[-1], variable) for variable in changing]
        held = [key for key in entry.state if not isinstance(key, tuple) or key[0] not in self.scopes]
        owners, grown = self._owners(live), self.restarts.hints.setdefault(self.site(name), set())
        states += [_with_unknown_fields(entry.state, grown)] if grown else []
        with self.tentative() as take_back:
            for _ in range(_MOST_LOOP_ROUNDS):
                take_back()
                join, index, keys = (
                    Join(mark, self.facts, self.importer.initial, entry.state),
                    Value(name),
                    self._keys(states, live),
                )
                head = join.merge(owners.merge(states), [key for key in keys if key is not _RESULT] + held, loose)
                facts = sizes_are_counts(self.facts, join.definitions).within(index, start, stop or LARGEST_SIZE)
                top = self.position._replace(state=head, facts=facts)
                self.open_searches += stop is None
                try:
                    region, end = self._explore(top, lambda: trip(poly(index)), trip_start=mark)  # noqa: B023
                finally:
                    self.open_searches -= stop is None
                if end is None:
                    break
                del end.state[_RESULT]
                is_covered = set(self._keys([end.state], live)) <= head.keys()
                again = join.match_state(head, owners.renamed(end.state)) if is_covered else None
                if again is not None:
                    break
                states = [entry.state, head, end.state]
                grown.update(_changed_fields(entry.state, end.state))
                if sites := _unsteady_lists(head, end.state):
                    raise self._unsettled(head, end.state, location, sites)
            else:
                raise self._unsettled(head, states[-1], location, ())
        initial = join.operands(join.match_state(head, owners.renamed(entry.state)) or {}, entry.region)
        carried, following = tuple(join.definitions), join.operands(again or {}, region) if end else ()
        if following:
            region.append(Yield(following))
        self.position, self.location, self.weight = entry, location, self.weight + WEIGHTS[Loop]
        after = Substitution(renew=True)
        results = after.defines(carried)
        for values in initial, following:
            self.layout_uses.note_passed(carried, values)
            self.layout_uses.note_passed(results, values)
        self.region.append(
            PendingNode(Loop(index, start, stop, (), carried, initial, results, location=location), (region,))
        )
        if stop is None:
            raise PathEnds
        self.facts = sizes_are_counts(self.facts, results)
        self.state = {key: substitute(value, after) for key, value in head.items()}
        if join.tags and following and self.surely(start + 1, stop):
            for definition, result, value in zip(carried, results, following, strict=True):
                if definition in join.tags and isinstance(value, Const) and isinstance(result, Value):
                    self.facts = assume(self.facts, apply("equal", result, value))

    def _unsettled(self, head: State, end: State, location: Any, sites: tuple[Any, ...]) -> UnsupportedError:
        made = [key for key in end if isinstance(key, Container) and key not in head and key.kind is not object]
        grown = made[0].kind if made else None
        cause, remedy = "a variable has another type on each trip of this loop", "Give it one dtype and rank first."
        if sites or grown:
            cause = f"a {'list' if sites or not grown else grown.__name__} cannot be replaced on each trip of this loop"
            remedy = "Change it in place, or use a tuple or an array."
        for key in (key for key in end if isinstance(key, Container) and key.site and key.site in sites):
            items = (item for option in alternatives_of(end[key]) if type(option) is tuple for item in option)
            for number in (item for item in items if is_number(item) and key.kind is list):
                self.restarts.forms.learn(self.facts, key.site, "item", number)
        refusal = UnsettledLoopError(cause, remedy, location)
        refusal.sites = sites or tuple(dict.fromkeys(key.site for key in made if key.site and key.kind is not list))
        return refusal

    @contextmanager
    def inside(self, node: Map | Loop) -> Iterator[Poly]:
        """Emit a map or a counted loop, and then its body. The path goes on even if no trip can end."""
        outer, scopes, region = self.position, list(self.scopes), Region()
        outer.region.append(PendingNode(node, (region,)))
        facts = outer.facts.within(node.index, node.start, node.end)
        self.position = outer._replace(region=region, facts=facts)
        self.weight += WEIGHTS[type(node)]
        around = self.open_loops, self.open_nests, self.trip_start
        self.open_loops, self.open_nests, self.trip_start = around[0] + 1, around[1] + 1, node.index.serial
        try:
            with suppress(PathEnds):
                yield poly(node.index)
        finally:
            self.open_loops, self.open_nests, self.trip_start = around
        self.position, self.scopes[:] = outer, scopes

    def parallel(self, extent: Poly, origin: Origin = "arrays") -> AbstractContextManager[Poly]:
        """What is emitted inside runs for each index below `extent`, in any order."""
        return self.inside(Map(Value("i"), ZERO, extent, (), origin=origin, location=self.location))


def by_key(container: Container, contents: tuple[Any, ...]) -> dict[Any, Any]:
    return dict(enumerate(contents) if container.kind is list else contents)


def changed_items(container: Container, old: tuple[Any, ...], new: tuple[Any, ...]) -> list[tuple[Any] | None]:
    """The key of each, in a tuple. A lone None says that some have gone or moved, so that all must be written."""
    before, after = by_key(container, old), by_key(container, new)
    if list(after)[: len(before)] != list(before):
        return [None]
    return [(key,) for key, item in after.items() if not same(item, before.get(key, UNBOUND))]


def _has_static_keys(pairs: tuple[Any, ...]) -> bool:
    return all(is_static(key) for key, _ in pairs)


def _changed_fields(before: State, after: State) -> Iterator[tuple[Any, str]]:
    for key, old in before.items():
        if isinstance(old, Buffer) and isinstance(new := after.get(key), Buffer):
            fields = zip(old.kind, old.parts, new.parts, strict=True)
            yield from ((key.site, name) for name, one, other in fields if not same(one, other))


def _with_unknown_fields(state: State, fields: set[tuple[Any, str]]) -> State:
    """Otherwise each loop of a nest would take a second round to find that a container grows in the innermost."""

    def unknown(part: Any) -> Any:
        if not isinstance(part, Rows):
            return integer(Value("count"))
        return Rows(Rows, (part.site, View(Array("rows", INT64, [poly(Value("count")), part.words.shape[1]]).whole)))

    def loosened(key: Container, held: Buffer) -> Buffer:
        parts = zip(held.kind, held.parts, strict=True)
        return Buffer(held.kind, tuple(unknown(part) if (key.site, name) in fields else part for name, part in parts))

    return state | {key: loosened(key, held) for key, held in state.items() if isinstance(held, Buffer)}


def _unsteady_lists(head: State, end: State) -> tuple[Any, ...]:
    """The sites of static lists whose length a trip changes, and of containers that it makes and hands to the next."""
    lists = [key for key in end if isinstance(key, Container) and key.kind is list]
    resized = [
        key
        for key in lists
        if type(head.get(key)) is tuple and (type(end[key]) is not tuple or len(end[key]) != len(head[key]))
    ]
    carried = {found for key in head for found in reachable(end.get(key), end)}
    growing = lists + [key for key, held in end.items() if isinstance(held, Buffer)]
    made = [key for key in growing if key in carried and key not in head and key.origin is None]
    return tuple(dict.fromkeys(key.site for key in resized + made))


def _ends_with(region: Region, hole: Region) -> bool:
    return region is hole or (bool(region) and isinstance(region[-1], list) and _ends_with(region[-1], hole))
