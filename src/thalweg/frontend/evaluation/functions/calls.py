"""Evaluate a Python function once, into a function of the graph, and emit calls of it.

Its parameters and its results are patterns, as where paths meet. A recursion is evaluated again until they hold.
"""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.functions.signatures import Bundle, Parameters, StandIns
from thalweg.frontend.evaluation.statements import Executor
from thalweg.frontend.state.emitter import PathEnds, Position
from thalweg.frontend.state.merges import Join, leaves, mapped, same, substitute
from thalweg.frontend.state.pending_nodes import freeze
from thalweg.frontend.state.values import Container, Function, Site, View
from thalweg.ir import nodes
from thalweg.ir.conditions import sizes_are_counts
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Array, Memlet, to_poly
from thalweg.ir.interface import Interface, Parameter, Result
from thalweg.ir.rebinding import Rebinding
from thalweg.ir.traversal import as_operands, walk
from thalweg.symbolic.polynomial import next_serial

_MOST_ROUNDS = 12

Bound = tuple[tuple[str, Any], ...]
"""Each parameter's name and value, in the order of the definition."""


@dataclass
class _Pattern:
    """It stands for a value and for what the `keys` of the state hold, in terms of the join's definitions."""

    join: Join
    keys: tuple[Any, ...]
    value: tuple[Any, ...]


@dataclass(eq=False)
class _Callee:
    """It has no `results` while no path is known to return. `fresh` are those with memory of their own."""

    name: str
    function: Function
    parameters: _Pattern
    results: _Pattern | None = None
    is_called: bool = False
    fresh: set[Array] = field(default_factory=set)
    effects: list[Array | None] = field(default_factory=list)
    made: nodes.Function | None = None
    resized: Sequence[Site | None] = (None,)
    may_fail: bool = True


class _Mismatch(Exception):
    """A recursive call passes what the pattern of the parameters does not cover."""

    def __init__(self, callee: _Callee, keys: tuple[Any, ...], given: tuple[Any, ...]) -> None:
        self.callee, self.keys, self.given = callee, keys, given


class Functions:
    def __init__(self, context: Executor, activate: Callable[[Function, Bound], Any]) -> None:
        self.context, self._activate, self._stand_ins = context, activate, StandIns()
        self._callees: list[_Callee] = []
        self.is_in_recursion = False

    def made(self) -> list[nodes.Function]:
        """They still refer to the program's own parameters and constants."""
        return [callee.made for callee in self._callees if callee.made]

    def call(self, function: Function, bound: Bound, recurs: bool) -> Any:
        context = self.context
        if context.open_nests:
            raise UnsupportedError(f"`{function.name}` cannot call itself inside a kernel", "Write it as a loop.")
        function = next((one.function for one in self._callees if _are_one(one.function, function)), function)
        bundle = Bundle(context, self._stand_ins, opens_outside=not recurs)
        given = bundle.pack((function, bound))
        keys = tuple(bundle.names.values())
        for callee in self._callees:
            if callee.function.definition is function.definition:
                if (passed := self._passed(callee.parameters, keys, given)) is not None:
                    return self._emit(callee, passed, bundle, given)
                if not callee.made:
                    raise _Mismatch(callee, keys, given)
        callee = self._define(function, keys, given, recurs)
        passed = self._passed(callee.parameters, keys, given)
        assert passed is not None
        return self._emit(callee, passed, bundle, given)

    def _passed(self, pattern: _Pattern, keys: tuple[Any, ...], given: Any) -> tuple[nodes.Operand, ...] | None:
        join, passed = pattern.join, dict[nodes.Definition, nodes.Operand]()
        if keys != pattern.keys or not join.match(pattern.value, given, passed):
            return None
        return join.operands(passed, self.context.region)

    def _widened(self, join: Join, old: _Pattern, keys: tuple[Any, ...], given: tuple[Any, ...]) -> _Pattern:
        for key, before, now in zip(old.keys, old.value[1:], given[1:], strict=False):
            is_list = isinstance(key, Container) and key.of is None and (key.kind is list or key.site)
            if is_list and type(before) is type(now) is tuple and len(before) != len(now):
                self.context.restarts.promote(key.site)
        if keys != old.keys:
            raise UnsupportedError("each level of this recursion has other lists, dicts or objects", "Use arrays.")
        return _Pattern(join, keys, _generalised(join, [old.value, given]))

    def _define(self, function: Function, keys: tuple[Any, ...], given: tuple[Any, ...], recurs: bool) -> _Callee:
        context, count = self.context, len(self._callees)
        namesakes = sum(callee.function.name == function.name for callee in self._callees)
        join = Parameters(context, takes_data=not recurs)
        first = _Pattern(join, keys, mapped(_generalised(join, [given]), _may_be_an_argument(join)))
        callee = _Callee(f"{function.name}.{namesakes}" if namesakes else function.name, function, first)
        for _ in range(_MOST_ROUNDS):
            self._callees[count:] = [callee]
            try:
                with self._apart(callee, recurs):
                    if self._evaluate(callee):
                        return callee
            except _Mismatch as mismatch:
                if mismatch.callee is not callee:
                    raise
                join, callee.results = Parameters(context, takes_data=False), None
                callee.parameters = self._widened(join, callee.parameters, mismatch.keys, mismatch.given)
        raise UnsupportedError(f"each level of `{function.name}` has other types", "Give them one dtype and rank.")

    @contextlib.contextmanager
    def _apart(self, callee: _Callee, recurs: bool) -> Iterator[None]:
        """What is evaluated inside sees nothing of the caller but the parameters, and leaves no trace in it."""
        context, pattern = self.context, callee.parameters
        position, scopes, location, count = (
            context.position,
            list(context.scopes),
            context.location,
            len(context.effects),
        )
        own = {"exits": [], "iterated": [], "open_loops": 0, "unroll_limit": 0, "within": None, "waiting": None}
        own |= {"is_in_function": True, "seen_effects": context.seen_effects, "weight": context.weight}
        outer, was_in_recursion = {name: getattr(context, name) for name in own}, self.is_in_recursion
        facts = sizes_are_counts(context.assumptions.known(), pattern.join.definitions)
        state = dict(zip(pattern.keys, pattern.value[1:], strict=True))
        vars(context).update(own)
        context.position = Position([], state, facts, len(context.assumptions.facts))
        self.is_in_recursion |= recurs
        resized, failures = len(context.resized), context.failures
        try:
            yield
        finally:
            callee.effects = [array for array in context.effects[count:] if array not in context.fresh]
            if not self.is_in_recursion:
                callee.resized, callee.may_fail = context.resized[resized:], context.failures > failures
            vars(context).update(outer)
            context.position, context.scopes[:], context.location = position, scopes, location
            self.is_in_recursion = was_in_recursion
            del context.effects[count:]

    def _evaluate(self, callee: _Callee) -> bool:
        """Whether the pattern of the results, which the function's calls of itself have relied on, holds."""
        context, (function, bound) = self.context, callee.parameters.value[0]
        location, facts, bundle = context.location, context.facts, Bundle(context, self._stand_ins, False)
        bundle.names, callee.is_called = {key: key for key in callee.parameters.keys}, False
        join = Join(callee.results.join.mark if callee.results else next_serial(), facts, {}, {})
        try:
            returned = bundle.pack(self._activate(function, bound))
        except PathEnds:
            raise UnsupportedError(f"`{function.name}` never returns", location=location) from None
        keys, assumed = tuple(bundle.names.values()), callee.results
        callee.results = assumed or _Pattern(join, keys, _generalised(join, [returned]))
        values = self._passed(callee.results, keys, returned)
        if values is None:
            callee.results = self._widened(join, callee.results, keys, returned)
        if values is None or (callee.is_called and not assumed):
            return False
        results = tuple(callee.results.join.definitions)
        context.layout_uses.note_passed(results, values)
        arrays = [value.array if isinstance(value, Memlet) else None for value in values]
        own = (
            made
            for made, array in zip(results, arrays, strict=True)
            if array in context.fresh and arrays.count(array) == 1
        )
        callee.fresh = {made for made in own if isinstance(made, Array)}
        context.region.append(nodes.Return(values, Result("tuple"), location=location))
        body = freeze(context.region)
        for call in (node for node in walk(body) if isinstance(node, nodes.HostCall)):
            raise UnsupportedError(f"`{function.name}` calls itself, and Python too", location=call.location)
        interface = Interface((), (), tuple(Parameter((), made) for made in callee.parameters.join.definitions))
        place = (
            function.source.locate(function.definition, function.name)._replace(end=0) if function.path else location
        )
        callee.made = nodes.Function(callee.name, interface, body, results=results, location=place)
        return True

    def _emit(self, callee: _Callee, passed: tuple[nodes.Operand, ...], bundle: Bundle, given: Any) -> Any:
        context, callee.is_called = self.context, True
        if callee.results is None:
            raise PathEnds
        parameters, rebinding = callee.parameters.join.definitions, Rebinding(renew=True)
        passed = tuple(
            v if isinstance(v, Memlet) or (v.dtype is INT64 and to_poly(v)) else context.bind(v) for v in passed
        )
        rebinding.receive(parameters, passed)
        results = rebinding.defines(callee.results.join.definitions)
        context.emit(nodes.FunctionCall(callee.name, passed, results))
        context.facts, context.failures = sizes_are_counts(context.facts, results), context.failures + callee.may_fail
        context.resized += callee.resized
        context.fresh.update(rebinding.arrays[made] for made in callee.fresh)
        for array in callee.effects:
            context.note_effect(rebinding.views[array].array if array in rebinding.views else array)
        context.layout_uses.note_passed(parameters, passed)
        context.layout_uses.note_passed(results, as_operands(callee.results.join.definitions))

        # What the function was given and gives back is the very object that the caller has.
        views = {view.memlet: view for view in leaves(given) if isinstance(view, View)}
        own_views = (view for view in leaves(callee.parameters.value) if isinstance(view, View))
        originals = {id(view): views.get(rebinding.memlet(view.memlet)) for view in own_views}
        names = {inner: key for key, inner in bundle.names.items()}
        names |= {
            key: dataclasses.replace(key)
            for key in callee.results.keys
            if key not in names and isinstance(key, Container)
        }

        returned = substitute(callee.results.value, rebinding, originals)
        value, *held = mapped(returned, lambda part: names.get(part, part) if isinstance(part, Container) else part)
        before = dict(zip(callee.parameters.keys, callee.parameters.value[1:], strict=True))
        for key, declared, now in zip(callee.results.keys, callee.results.value[1:], held, strict=True):
            if key not in before or not same(before[key], declared):
                context.state[names.get(key, key)] = now
        return value


def _are_one(left: Function, right: Function) -> bool:
    """Each look at a function under Numba's decorator makes another value."""
    return left.definition is right.definition and left.live is right.live and left.scope is right.scope is None


def _generalised(join: Join, values: list[tuple[Any, ...]]) -> tuple[Any, ...]:
    return tuple(join.generalise("x", column) for column in zip(*values, strict=True))


def _may_be_an_argument(join: Join) -> Callable[[Any], Any]:
    """A later call may pass one of the program's own arguments."""

    def widened(part: Any) -> Any:
        is_parameter = isinstance(part, View) and part.memlet.array in join.definitions
        return dataclasses.replace(part, merged=part.merged | {"itself"}) if is_parameter else part

    return widened
