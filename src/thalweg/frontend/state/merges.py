"""Merge the states in which several paths arrive at one point.

`generalise` makes a pattern that covers the values of all paths, with fresh definitions where they differ, and
`match` finds what one path passes to those definitions. A loop repeats the two until its pattern holds.
"""

from __future__ import annotations

import operator
import types
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.emitter import State
from thalweg.frontend.state.layouts import by_layout, common_order, is_laid_out_as, repeating_axes
from thalweg.frontend.state.pending_nodes import Region
from thalweg.frontend.state.values import (
    ONE_PASS,
    UNBOUND,
    Container,
    Encoded,
    Function,
    Placed,
    Scalar,
    Structure,
    Union,
    View,
    alternatives_of,
    as_scalar,
    is_number,
    python_scalar,
    python_type,
)
from thalweg.ir.conditions import decide
from thalweg.ir.dtypes import INT64_MIN, DType, holds
from thalweg.ir.expressions import (
    AXES,
    Apply,
    Array,
    Const,
    Expr,
    Memlet,
    Value,
    apply,
    compare,
    convert,
    dense_strides,
    from_poly,
    to_poly,
)
from thalweg.ir.nodes import Allocate, Definition, Operand
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, Symbol, poly

Passed = dict[Definition, Operand]


def parts_of(value: Any) -> tuple[Any, ...] | None:
    if isinstance(value, slice):
        return value.start, value.stop, value.step
    return value.parts if isinstance(value, Structure) else value if type(value) is tuple else None


def rebuilt(like: Any, parts: Iterable[Any]) -> Any:
    if isinstance(like, slice):
        return slice(*parts)
    return type(like)(like.kind, tuple(parts)) if isinstance(like, Structure) else tuple(parts)


def kind_of_value(value: Any) -> Any:
    """Values of one kind can share definitions."""
    if is_number(value) and (type(value) is not int or INT64_MIN <= value < 2**64):
        return python_type(value), "number", as_scalar(value).dtype
    if isinstance(value, View):
        return value.dtype, value.ndim
    if isinstance(value, Encoded):
        # Dtypes that are equal may still differ in their unit, or in the class of their elements.
        return value.kind, str(value.dtype), value.ndim
    parts = parts_of(value)
    if isinstance(value, Structure) and value.kind in ONE_PASS:
        # Each has its own record of whether it has been used.
        return value.kind, "of", value.parts[-1]
    if isinstance(value, Placed) or (isinstance(value, Structure) and value.kind is types.MethodType):
        # One function must not meet the receiver of another, nor one site's columns the words of another.
        return value.kind, "of", value.parts[0]
    return (type(value), "itself", value) if parts is None else (python_type(value), len(parts), type(value))


def are_numbers_alike(left: Any, right: Any) -> bool:
    """Whether one definition can hold either."""
    return is_number(left) and kind_of_value(left)[1] == "number" and kind_of_value(left) == kind_of_value(right)


def same(left: Any, right: Any) -> bool:
    if left is right:
        return True
    if type(left) is not type(right):
        return False
    if (parts := parts_of(left)) is not None:
        return kind_of_value(left) == kind_of_value(right) and all(map(same, parts, parts_of(right) or ()))
    if isinstance(left, Union):
        return left.tag is right.tag and same(left.alternatives, right.alternatives)
    return repr(left) == repr(right) if isinstance(left, float | complex) else bool(left == right)


def _is_exact(expr: Expr, dtype: DType) -> bool:
    """Whether `dtype` holds every value that the expression can have."""
    match expr:
        case Const():
            return convert(convert(expr, dtype), expr.dtype) is expr
        case Apply("narrow", (source,)) if _is_exact(source, dtype):
            return True
    return holds(dtype, expr.dtype)


def possible(facts: Facts, union: Union) -> dict[int, Any]:
    """The alternatives that the facts leave open, by position."""
    found = {}
    for position, alternative in enumerate(union.alternatives):
        is_last = position == len(union.alternatives) - 1 or decide(facts, compare("less_equal", union.tag, position))
        if is_last or (is_last is None and decide(facts, compare("equal", union.tag, position)) is None):
            found[position] = alternative
        if is_last:
            break
    return found


def reachable(value: Any, state: State) -> Iterator[Any]:
    """The keys of the state that the value refers to."""
    if isinstance(value, Container):
        yield value
    elif isinstance(value, Function):
        scope = value.scope
        while scope:
            yield from ((scope, name) for name in sorted(scope.names) if (scope, name) in state)
            scope = scope.parent
        yield from reachable(tuple((value.defaults or {}).values()), state)
    else:
        for part in value.alternatives if isinstance(value, Union) else parts_of(value) or ():
            yield from reachable(part, state)


def substitute(value: Any, substitution: Substitution, known: Mapping[int, Any] | None = None) -> Any:
    """An array or a record that is not affected stays the very object, which other names may hold too.

    `known` has what some arrays become, by their `id`.
    """
    match value:
        case Scalar(expr, python):
            return value if (new := substitution.expr(expr)) is expr else python_scalar(new) if python else Scalar(new)
        case View() if known and known.get(id(value)):
            return known[id(value)]
        case View(memlet, writeable, origin, merged):
            moved = substitution.memlet(memlet)
            return value if moved == memlet else View(moved, writeable, origin, merged)
        case Union(tag, alternatives):
            return Union(substitution.poly(tag), substitute(alternatives, substitution, known))
    parts = parts_of(value) or ()
    renewed = [substitute(part, substitution, known) for part in parts]
    return value if all(map(operator.is_, parts, renewed)) else rebuilt(value, renewed)


def replaced(value: Any, old: Any, new: Any) -> Any:
    """The value with `new` wherever it holds the very array or container `old`."""
    return mapped(value, lambda part: new if part is old else part)


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with each part changed that has no parts itself."""
    if isinstance(value, Union):
        options = mapped(value.alternatives, change)
        return value if options is value.alternatives else Union(value.tag, options)
    if (parts := parts_of(value)) is None:
        return change(value)
    renewed = [mapped(part, change) for part in parts]
    return value if all(map(operator.is_, parts, renewed)) else rebuilt(value, renewed)


def leaves(value: Any) -> Iterator[Any]:
    parts = value.alternatives if isinstance(value, Union) else parts_of(value)
    yield from [value] if parts is None else (leaf for part in parts for leaf in leaves(part))


class Join:
    """`mark` is a serial number: what was defined after it is out of scope where the paths meet.

    `initial` has what the caller's objects hold on a path that has not changed them, and `before` is the
    state where the paths parted.
    """

    def __init__(self, mark: int, facts: Facts, initial: State, before: State) -> None:
        self.mark, self.facts, self.initial, self.before = mark, facts, initial, before
        self.definitions: list[Definition] = []
        self.tags: list[Value] = []
        self._sizes: dict[tuple[Poly, ...], Poly] = {}

    def _survives(self, symbols: Iterable[Symbol]) -> bool:
        return all(not isinstance(symbol, Value) or symbol.serial < self.mark for symbol in symbols)

    def is_in_scope(self, value: Any) -> bool:
        match value:
            case Scalar(expr):
                return self._survives(expr.symbols)
            case View(memlet):
                return memlet.array.serial < self.mark and self._survives(memlet.symbols)
            case Union(tag, alternatives):
                return self._survives(tag.symbols) and self.is_in_scope(alternatives)
            case Function(defaults=defaults) if not self.is_in_scope(tuple((defaults or {}).values())):
                raise UnsupportedError(
                    f"`{value.name}` has a default that is computed in a branch or a loop, and is used after it",
                    "Define the function where it is used.",
                )
        return all(map(self.is_in_scope, parts_of(value) or ()))

    def _value(self, name: str, dtype: DType | None = None) -> Value:
        value = Value(name) if dtype is None else Value(name, dtype)
        self.definitions.append(value)
        return value

    def generalise(self, name: str, values: Sequence[Any], loosen: bool = False) -> Any:
        """With `loosen`, numbers get a definition even if they are equal so far."""
        first = values[0]
        if not (loosen and is_number(first)) and all(same(first, v) for v in values) and self.is_in_scope(first):
            return first
        groups: dict[Any, list[Any]] = {}
        for value in values:
            for alternative in alternatives_of(value):
                groups.setdefault(kind_of_value(alternative), []).append(alternative)
        layouts = {kind: by_layout(group) if isinstance(group[0], View) else [group] for kind, group in groups.items()}
        if sum(map(len, layouts.values())) == 1:
            return self._of_one_kind(name, *groups.values())
        numbers = {kind: list(map(as_scalar, group)) for kind, group in groups.items() if kind[1] == "number"}
        shared = self._shared_number(name, numbers) if len(numbers) > 1 else {}
        made = (
            shared.get(kind) or (self._apart if len(layouts[kind]) > 1 else self.generalise)(name, group)
            for kind in groups
            for group in layouts[kind]
        )
        self.tags.append(tag := self._value(f"{name}_kind"))
        return Union(poly(tag), tuple(made))

    def _apart(self, name: str, views: Sequence[View]) -> Any:
        """These come from some of the paths only, so they share no size with another array."""
        outer, self._sizes = self._sizes, {}
        made, self._sizes = self.generalise(name, views), outer
        return made

    def _shared_number(self, name: str, groups: dict[Any, list[Scalar]]) -> dict[Any, Scalar]:
        """Keep numbers of several types in one value that holds them all, so that `s = 0; s += x` needs no test."""
        for candidate in sorted((group[0] for group in groups.values()), key=lambda scalar: scalar.python):
            if all(_is_exact(scalar.expr, candidate.dtype) for group in groups.values() for scalar in group):
                value = self._value(name, candidate.dtype)
                return {k: Scalar(apply("narrow", value, dtype=g[0].dtype), g[0].python) for k, g in groups.items()}
        return {}

    def _of_one_kind(self, name: str, values: list[Any]) -> Any:
        first = values[0]
        if kind_of_value(first)[1] == "number":
            scalar = as_scalar(first)
            return Scalar(self._value(name, scalar.dtype), scalar.python)
        if isinstance(first, View):
            return self._array(name, values)
        if parts_of(first) is None:
            return first
        columns = zip(*(parts_of(value) or () for value in values), strict=True)
        return rebuilt(first, [self.generalise(name, column) for column in columns])

    def _size(self, name: str, sizes: tuple[Poly, ...]) -> Poly:
        if self._survives(sizes[0].symbols) and all(self.facts.equal(sizes[0], size) for size in sizes):
            return sizes[0]
        if sizes not in self._sizes:
            self._sizes[sizes] = poly(self._value(name))
        return self._sizes[sizes]

    def _array(self, name: str, views: list[View]) -> View:
        memlets, dtype = [view.memlet for view in views], views[0].dtype
        if not all(memlet.is_strided for memlet in memlets):
            raise UnsupportedError(
                f"`{name}` is a reshaped view of a strided array, and cannot be carried out of a branch or a loop",
                "Take a copy of it.",
            )
        shape = [self._size(f"{name}_size", sizes) for sizes in zip(*(m.shape for m in memlets), strict=True)]
        order, repeating = common_order(memlets), set().union(*map(repeating_axes, memlets))
        assert order is not None
        dense = not repeating and all(self._has_strides(m, dense_strides(m.shape, order, dtype)) for m in memlets)
        steps = zip(*(memlet.strides() for memlet in memlets), strict=True)
        strides = (ZERO if axis in repeating else self._stride(name, own) for axis, own in enumerate(steps))
        array = Array(name, dtype, shape, None if dense else list(strides), order)
        self.definitions.append(array)
        flags = {view.writeable for view in views}
        merged = frozenset[str]().union(*(view.may_be for view in views))
        return View(array.whole, flags.pop() if len(flags) == 1 else None, None, merged)

    def _stride(self, name: str, strides: tuple[Poly, ...]) -> Poly:
        return poly(self._value(f"{name}_stride"))

    def _has_strides(self, view: Memlet, strides: Iterable[Poly]) -> bool:
        axes = zip(view.shape, view.strides(), strides, strict=True)
        return all(size is ONE or self.facts.equal(stride, wanted) for size, stride, wanted in axes)

    def match(self, pattern: Any, value: Any, passed: Passed) -> bool:
        """Add to `passed` what makes the pattern stand for the value, or say that nothing does."""
        if isinstance(pattern, Union) and pattern.tag.symbol in self.tags:
            return self._match_union(pattern, value, passed)
        if isinstance(value, Union) and not isinstance(pattern, Union):
            return False
        if isinstance(pattern, Scalar) and not self._survives(pattern.expr.symbols):
            (definition,) = pattern.expr.symbols
            assert isinstance(definition, Value)
            fits = kind_of_value(value) == kind_of_value(pattern) and _is_exact(as_scalar(value).expr, definition.dtype)
            return fits and self._pass(definition, convert(as_scalar(value).expr, definition.dtype), passed)
        if isinstance(pattern, View) and pattern.memlet.array.serial > self.mark:
            layout = pattern.memlet.array.order, repeating_axes(pattern.memlet)
            fits = kind_of_value(value) == kind_of_value(pattern) and is_laid_out_as(value.memlet, *layout)
            return fits and self._match_array(pattern, value, passed)
        if (parts := parts_of(pattern)) is not None and kind_of_value(value) == kind_of_value(pattern):
            return all(self.match(a, b, passed) for a, b in zip(parts, parts_of(value) or (), strict=True))
        return same(pattern, value)

    def _pass(self, definition: Definition, operand: Operand, passed: Passed) -> bool:
        return passed.setdefault(definition, operand) == operand

    def _match_array(self, pattern: View, value: View, passed: Passed) -> bool:
        array, view = pattern.memlet.array, value.memlet
        if pattern.writeable not in (None, value.writeable) or not view.is_strided or value.may_be - pattern.merged:
            return False
        wanted, given = array.shape, view.shape
        if not array.is_dense:
            strides = (ZERO if mine is ZERO else its for mine, its in zip(array.strides, view.strides(), strict=True))
            wanted, given = wanted + array.strides, (*given, *strides)
        elif not self._has_strides(view, dense_strides(view.shape, array.order, array.dtype)):
            return False
        for declared, actual in zip(wanted, given, strict=True):
            if isinstance(symbol := declared.symbol, Value) and symbol.serial > self.mark:
                if not self._pass(symbol, from_poly(actual), passed):
                    return False
            elif not self.facts.equal(declared, actual):
                return False
        return self._pass(array, view, passed)

    def _match_union(self, pattern: Union, value: Any, passed: Passed) -> bool:
        merged: Passed = {}
        tags = []
        for position, alternative in reversed(list(enumerate(alternatives_of(value)))):
            for tag, option in enumerate(pattern.alternatives):
                mine: Passed = {pattern.tag.symbol: from_poly(tag)}  # type: ignore[dict-item]
                if kind_of_value(option) == kind_of_value(alternative) and self.match(option, alternative, mine):
                    tags.append(tag)
                    break
            else:
                return False
            for definition, operand in mine.items():
                later = merged.get(definition)
                if later is not None and not isinstance(later, Memlet) and not isinstance(operand, Memlet):
                    operand = apply("where", compare("less_equal", value.tag, position), operand, later)
                elif later is not None and later != operand:
                    raise UnsupportedError(
                        "arrays from tuples of different types meet here", "Convert them to one type."
                    )
                merged[definition] = operand
        if isinstance(value, Union) and tags == list(reversed(range(len(pattern.alternatives)))):
            merged[pattern.tag.symbol] = from_poly(value.tag)  # type: ignore[index]
        return all(self._pass(definition, operand, passed) for definition, operand in merged.items())

    def operands(self, passed: Passed, region: Region) -> tuple[Operand, ...]:
        """What a path passes, with stand-ins for the alternatives that it does not have."""
        for array in self.definitions:
            if isinstance(array, Array) and array not in passed:
                sizes = [size.symbol for size in array.shape if size.symbol in self.definitions]
                known = {size: self._passed_size(passed.get(size)) for size in sizes}
                shape, repeating = [size.substitute(known) for size in array.shape], repeating_axes(array.whole)
                extents = [ONE if axis in repeating else size for axis, size in enumerate(shape)]
                region.append(Allocate(stand_in := Array("unset", array.dtype, extents, order=array.order)))
                positions = [ZERO if axis in repeating else AXES[axis] for axis in range(len(shape))]
                self._match_array(View(array.whole), View(stand_in.whole.view(positions, shape)), passed)
        return tuple(passed[d] if d in passed else Const(0, d.dtype) for d in self.definitions)

    @staticmethod
    def _passed_size(operand: Any) -> Poly:
        return ZERO if operand is None else to_poly(operand) or ZERO

    def merge(self, states: Sequence[State], keys: Iterable[Any], loosen: Iterable[Any] = ()) -> State:
        """The pattern for these keys, and for all that they lead to."""
        pattern: State = {}
        pending, loose = list(keys), set(loosen)
        for key in pending:
            if key in pattern:
                continue
            is_variable = isinstance(key, tuple)
            if (
                key in self.before
                and key not in loose
                and all(state.get(key, UNBOUND) is self.before[key] for state in states)
            ):
                # What it refers to is older than the join too, and is among the keys.
                pattern[key] = self.before[key]
                continue
            values = [self._held(state, key) for state in states if self._has(state, key)]
            if not values:
                continue
            pattern[key] = self.generalise(key[1] if is_variable else "item", values, key in loose)
            pending += [found for state in states for found in reachable(state.get(key), state)]
        return pattern

    def _has(self, state: State, key: Any) -> bool:
        return isinstance(key, tuple) or key in state or key in self.initial

    def _held(self, state: State, key: Any) -> Any:
        return state[key] if key in state else self.initial.get(key, UNBOUND)

    def match_state(self, pattern: State, state: State) -> Passed | None:
        passed: Passed = {}
        differing = (
            key
            for key in pattern
            if pattern[key] is not self.before.get(key, UNBOUND) or pattern[key] is not state.get(key)
        )
        present = (key for key in differing if self._has(state, key))
        return passed if all(self.match(pattern[key], self._held(state, key), passed) for key in present) else None
