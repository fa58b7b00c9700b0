"""What the library sees of the evaluator: the emitter, and control flow over Python values."""

from __future__ import annotations

import abc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn

from thalweg.errors import UnsupportedError
from thalweg.frontend.assumptions import Assumptions
from thalweg.frontend.drafts import Draft, Region, is_empty
from thalweg.frontend.emitter import Emitter, PathEnds, Position, State
from thalweg.frontend.joins import Join, same, substitute
from thalweg.frontend.outside import Importer, Varies
from thalweg.frontend.table import Library
from thalweg.frontend.values import (
    Container,
    Scalar,
    Scope,
    Union,
    as_scalar,
    is_number,
    python_scalar,
    python_type,
)
from thalweg.ir.conditions import LARGEST_SIZE, assume, decide, sizes_are_counts
from thalweg.ir.expressions import Const, Expr, Value, apply, compare
from thalweg.ir.nodes import Branch, Break, Definition, Loop, Map, Operand, Sequence, Yield
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.polynomial import ZERO, Poly, next_serial, poly

_RESULT = (None, "value")
_MOST_LOOP_ROUNDS = 8

Live = frozenset[str] | None
"""The variables of the current scope that are still needed; None stands for all."""


class Exit(NamedTuple):
    """A point that `Context.leave` jumps to, and the positions that have done so."""

    label: Value
    arrivals: list[Position]


class UnsettledLoopError(UnsupportedError):
    """The types that a loop carries keep changing."""


class Context(Emitter, abc.ABC):
    def __init__(self, library: Library, varies: Varies, snapshots: dict[str, list[str]], standalone: bool) -> None:
        super().__init__(Assumptions(speculate=not standalone))
        self.library = library
        self.importer = Importer(self, library, varies, snapshots, standalone)
        self.scopes: list[Scope] = []
        self._exits: list[Exit] = []

    @abc.abstractmethod
    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """Evaluate a call of any callable value."""

    @abc.abstractmethod
    def inline(self, composite: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        """Evaluate a call of a function that the library has written in the input language."""

    def truth(self, value: Any) -> Expr:
        return as_scalar(self.call(bool, value)).expr

    def container(self, kind: type, contents: Iterable[Any]) -> Container:
        made = Container(kind)
        self.state[made] = tuple(contents)
        return made

    def contents(self, container: Container) -> tuple[Any, ...]:
        items = self.state[container] if container.origin is None else self.importer.contents[container]
        if isinstance(items, Union):
            raise UnsupportedError(
                f"the length of this {container.kind.__name__} depends on a condition that is known only at run time",
                "Allocate an array of the largest size, and fill it.",
            )
        return items

    def set_contents(self, container: Container, contents: Iterable[Any]) -> None:
        if container.origin is not None:
            raise UnsupportedError(
                f"a {container.kind.__name__} from outside cannot be changed inside compiled code",
                "Change a copy of it, and return that.",
            )
        self.state[container] = tuple(contents)

    def _explore(self, start: Position, action: Callable[[], Any]) -> tuple[Region, Position | None]:
        """Run the action in a new region. Gives the region, and where it ends unless no path gets there."""
        region: Region = []
        scopes, location = list(self.scopes), self.location
        self.position = start._replace(region=region, state=dict(start.state))
        try:
            result = action()
        except PathEnds:
            return region, None
        finally:
            self.scopes[:] = scopes
        self.state[_RESULT], self.location = result, location
        return region, self.position

    def _keys(self, states: Iterable[State], live: Live) -> list[Any]:
        """The variables worth merging. What they refer to is found from them."""
        every = dict.fromkeys(key for state in states for key in state if isinstance(key, tuple))
        current, active = self.scopes[-1] if self.scopes else None, {None, *self.scopes}
        return [key for key in every if key[0] in active and (live is None or key[0] is not current or key[1] in live)]

    def _meet(
        self, start: Position, mark: int, ends: list[Position], live: Live
    ) -> tuple[tuple[Definition, ...], list[tuple[Operand, ...]]]:
        """Go on from where these paths meet. Gives the definitions made there, and what each path passes."""
        self.position = start
        join, states = Join(mark, self.facts), [end.state for end in ends]
        # A caller may hold a list or a closure that no variable names yet.
        held = [key for key in start.state if not isinstance(key, tuple) or key[0] not in self.scopes]
        self.state = join.merge(states, self._keys(states, live) + held)
        passed = [join.match_state(self.state, state) for state in states]
        assert None not in passed
        self.facts = sizes_are_counts(self.facts, join.definitions)
        return tuple(join.definitions), [
            join.operands(p or {}, end.region) for p, end in zip(passed, ends, strict=True)
        ]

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
            start.region.append(Draft(node, tuple([] if end else region for region, end in explored)))
            if not ends:
                raise PathEnds
            start.region.append(next(region for region, end in explored if end))
            self.position = ends[0]._replace(region=start.region)
            return self.state.pop(_RESULT)
        chosen, other = (end.state[_RESULT] for end in ends)
        is_pure = all(map(is_empty, regions))
        if is_pure and is_number(chosen) and python_type(chosen) is python_type(other) and not same(chosen, other):
            picked = apply("where", condition, as_scalar(chosen).expr, as_scalar(other).expr)
            for end in ends:
                end.state[_RESULT] = python_scalar(picked) if as_scalar(chosen).python else Scalar(picked)
        results, passed = self._meet(start, mark, ends, live)
        if results:
            for region, values in zip(regions, passed, strict=True):
                region.append(Yield(values))
        if results or not is_pure:
            self.region.append(Draft(Branch(condition, (), (), results, location=node.location), tuple(regions)))
        return self.state.pop(_RESULT)

    def split(self, value: Any, action: Callable[[Any], Any]) -> Any:
        """Apply the action to the value, once for each thing that it may be."""
        if not isinstance(value, Union):
            return action(value)

        def from_position(position: int) -> Any:
            if position == len(value.alternatives) - 1:
                return action(value.alternatives[position])
            is_this = compare("less_equal", value.tag, position)
            return self.branch(
                is_this, lambda: action(value.alternatives[position]), lambda: from_position(position + 1)
            )

        return from_position(0)

    def sequence(self, name: str, action: Callable[[Exit], Any], live: Live = None) -> Any:
        """The value that the action returns, or passes to `leave`."""
        start, mark, target = self.position, next_serial(), Exit(Value(name), [])
        self._exits.append(target)
        try:
            region, end = self._explore(start, lambda: action(target))
        finally:
            self._exits.pop()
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
        self.region.append(Draft(Sequence(target.label, (), results, location=self.location), (region,)))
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
        counts = [(target, len(target.arrivals)) for target in self._exits]

        def take_back() -> None:
            self.position, self.scopes[:] = start._replace(state=dict(start.state)), scopes
            del self.region[length:]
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
        with self.tentative() as take_back:
            for _ in range(_MOST_LOOP_ROUNDS):
                take_back()
                join, index, keys = Join(mark, self.facts), Value(name), self._keys(states, live)
                head = join.merge(states, [key for key in keys if key is not _RESULT] + held, loose)
                facts = sizes_are_counts(self.facts, join.definitions).within(index, start, stop or LARGEST_SIZE)
                region, end = self._explore(self.position._replace(state=head, facts=facts), lambda: trip(poly(index)))  # noqa: B023
                if end is None:
                    break
                del end.state[_RESULT]
                again = join.match_state(head, end.state) if set(self._keys([end.state], live)) <= head.keys() else None
                if again is not None:
                    break
                states = [entry.state, head, end.state]
            else:
                raise self._unsettled(head, states[-1], location)
        initial = join.operands(join.match_state(head, entry.state) or {}, entry.region)
        carried, following = tuple(join.definitions), join.operands(again or {}, region) if end else ()
        if following:
            region.append(Yield(following))
        self.position, self.location = entry, location
        after = Substitution(renew=True)
        results = after.defines(carried)
        self.region.append(Draft(Loop(index, start, stop, (), carried, initial, results, location=location), (region,)))
        if stop is None:
            raise PathEnds
        self.facts = sizes_are_counts(self.facts, results)
        self.state = {key: substitute(value, after) for key, value in head.items()}
        if join.tags and following and self.surely(start + 1, stop):
            for definition, result, value in zip(carried, results, following, strict=True):
                if definition in join.tags and isinstance(value, Const) and isinstance(result, Value):
                    self.facts = assume(self.facts, apply("equal", result, value))

    def _unsettled(self, head: State, end: State, location: Any) -> UnsupportedError:
        grown = next(
            (key.kind for key in head if isinstance(key, Container) and not same(head[key], end.get(key))), None
        )
        if grown:
            cause = f"a {grown.__name__} cannot grow, or be replaced, inside a compiled loop"
            return UnsettledLoopError(cause, "Allocate an array before the loop, and fill it.", location)
        cause = "a variable has another type on each trip of this loop"
        return UnsettledLoopError(cause, "Give it one dtype and rank before the loop.", location)

    @contextmanager
    def parallel(self, extent: Poly) -> Iterator[Poly]:
        """What is emitted inside runs for each index below `extent`, in any order."""
        outer, index = self.position, Value("i")
        region: Region = []
        outer.region.append(Draft(Map(index, ZERO, extent, (), location=self.location), (region,)))
        self.position = outer._replace(region=region, facts=outer.facts.within(index, 0, extent))
        try:
            yield poly(index)
        except PathEnds:
            pass
        self.position = outer


def _ends_with(region: Region, hole: Region) -> bool:
    return region is hole or (bool(region) and isinstance(region[-1], list) and _ends_with(region[-1], hole))
