"""Scalar promotion: carry in a value what a loop would pass from one trip to the next through memory.

    for k in range(n):          s = y[i]
        y[i] += x[k]      ->    for k in range(n): s += x[k]
                                y[i] = s

That is an element that every trip updates, or one that a trip touches and the next reads again.
"""

import itertools
from collections.abc import Iterable, Iterator
from collections.abc import Sequence as Several

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import Reach, distinct, is_in_bounds, may_meet, reaches
from thalweg.analysis.effects import effects, has_loops
from thalweg.ir.dtypes import FLOAT64, INT64, UINT64, DType
from thalweg.ir.expressions import (
    Apply,
    Array,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    all_of,
    apply,
    compare,
    convert,
    replace,
)
from thalweg.ir.nodes import Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, bodies, changed, falls_through, split_yield, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import poly

_MOST_CARRIED = 12
_FARTHEST = 2


def promote_elements(loop: Loop, around: Several[Map], facts: Facts, aliases: Aliases) -> list[Node]:
    """`around` are the maps that the loop is in."""
    found = effects(loop)
    if found.leaves or found.calls or loop.stop is None:
        return [loop]
    # Memory must be up to date where the loop fails, and agree with the rest of it where Ctrl-C stops a long one.
    seen = sum(len(elements) for array, elements in found.writes.items() if aliases.is_exposed(array))
    may_stop = found.raises or (not around and has_loops(loop.body) and seen > 1)
    before: list[Node] = []
    after: list[Node] = []
    for array in _unshared(loop, found.writes, found.arrays, aliases):
        for element in found.writes[array]:
            if len(loop.carried) < _MOST_CARRIED and _can_promote(element, loop, around, facts):
                first, carried, last = (Value(array.name + "_i", array.dtype) for _ in range(3))
                before.append(Tasklet(first, Read(element), location=loop.location))
                after.append(Tasklet(element, last, location=loop.location))
                loop = _carrying(loop, element, first, carried, last, may_stop and aliases.is_exposed(array))
    return [*before, loop, *after]


def _unshared(loop: Loop, arrays: Iterable[Array], rivals: Iterable[Array], aliases: Aliases) -> Iterator[Array]:
    """Those from outside the loop that are none of the `rivals` under another name."""
    found = effects(loop)
    for array in arrays:
        others = (other for other in rivals if other is not array)
        if array not in found.defines and array not in found.passes and not aliases.may_repeat(array):
            if not aliases.any_share([array], others):
                yield array


def _can_promote(element: Memlet, loop: Loop, around: Several[Map], facts: Facts) -> bool:
    assert loop.stop is not None
    found, array = effects(loop), element.array
    if element.shape or not element.symbols.isdisjoint(found.defines) or not _is_threadable(loop.body, element):
        return False
    inside = facts.within(loop.index, loop.start, loop.stop)
    own = Reach(element, True, inside)
    others = (reach for reach in distinct(reaches(loop.body, inside, array)) if reach.memlet != element)
    if any(may_meet(reach, own, set(), lambda _: ()) for reach in others):
        return False
    if facts.less(loop.start, loop.stop) and not found.raises:
        if any(isinstance(node, Tasklet) and node.target == element for node in loop.body):
            return True
    # The element is stored even if no trip would have, so no other thread may have a claim to it.
    return is_in_bounds(element, facts) and all(_is_owned(element, level) for level in around)


def _is_owned(element: Memlet, level: Map) -> bool:
    found = effects(level)
    return element.array in found.defines or any(
        index.symbols & found.defines == {level.index}
        and (slope := index.slope(level.index)) is not None
        and slope.constant
        and all(other.indices[axis] is index for other in found.writes.get(element.array, ()))
        for axis, index in enumerate(element.indices)
    )


def _writes(node: Node, element: Memlet) -> bool:
    return element in effects(node).writes.get(element.array, ())


def _is_threadable(body: Body, element: Memlet) -> bool:
    for node in body:
        if not isinstance(node, Tasklet) and _writes(node, element):
            if not isinstance(node, Branch | Loop):
                return False
            if not all(falls_through(inner) and _is_threadable(inner, element) for inner in bodies(node)):
                return False
    return True


def _reading(node: Node, values: dict[Expr, Expr]) -> Node:
    substitution = Substitution()
    substitution.expressions |= values
    return substitution.node(node)


def _carrying(loop: Loop, element: Memlet, first: Expr, carried: Value, last: Value, stores: bool) -> Loop:
    initial = (value if isinstance(value, Memlet) else replace(value, {Read(element): first}) for value in loop.initial)
    fields = {"carried": (*loop.carried, carried), "initial": (*initial, first), "results": (*loop.results, last)}
    return changed(loop, body=_threaded(loop.body, element, carried, stores), **fields)


def _threaded(body: Body, element: Memlet, current: Value, stores: bool) -> Body:
    """The body with a value in place of the element, whose last version it yields. `stores` keeps the writes."""
    made: list[Node] = []
    for node in body:
        known: dict[Expr, Expr] = {Read(element): current}
        if not _writes(node, element):
            made.append(_reading(node, known) if element.array in effects(node).reads else node)
            continue
        previous, current = current, current.renewed()
        if isinstance(node, Tasklet):
            made.append(changed(node, target=current, value=replace(node.value, known)))
            made += [changed(node, value=current)] if stores else []
        elif isinstance(node, Branch):
            then, otherwise = (_threaded(arm, element, previous, stores) for arm in bodies(node))
            made.append(
                Branch(
                    replace(node.condition, known), then, otherwise, (*node.results, current), location=node.location
                )
            )
        else:
            assert isinstance(node, Loop)
            made.append(_carrying(node, element, previous, current.renewed(), current, stores))
    nodes, values = split_yield(tuple(made))
    return yielding(nodes, (*values, current))


def carry_recurrences(loop: Loop, facts: Facts, aliases: Aliases) -> list[Node]:
    """For a loop with no loops inside, which comes last. Assumes that reads are named."""
    found, before = effects(loop), list[Node]()
    if loop.stop is None or loop.step != 1 or found.calls or not falls_through(loop.body):
        return [loop]
    for array in _unshared(loop, found.reads, found.writes, aliases):
        stores = list(found.writes.get(array, ()))
        are_apart = all(_are_other_rows(*pair, loop.index) for pair in itertools.combinations(stores, 2))
        for source in stores or found.reads[array]:
            if are_apart and source.symbols & found.defines == {loop.index} and not source.shape:
                loop = _carry_from(source, loop, facts, before)
    return [*before, loop]


def _are_other_rows(one: Memlet, other: Memlet, index: Value) -> bool:
    return any(index not in a.symbols and (a - b).constant for a, b in zip(one.indices, other.indices, strict=True))


def _read_if_there(element: Memlet, facts: Facts, before: list[Node]) -> Expr:
    """If it is not there, the loop's own check fails before the value is used."""
    if is_in_bounds(element, facts):
        return Read(element)
    axes = zip(element.indices, element.array.shape, strict=True)
    is_there = all_of(
        *(test for at, size in axes for test in (compare("less_equal", 0, at), compare("less", at, size)))
    )
    then, otherwise = (yielding((), [value]) for value in (Read(element), Const(0, element.dtype)))
    before.append(Branch(is_there, then, otherwise, (first := Value("first", element.dtype),)))
    return first


def _before_reinterpreting(value: Expr) -> Expr:
    """A float that a container keeps as a word is carried as a float, in a register of that kind."""
    match value:
        case Apply(_, (Apply("reinterpret", (number,)),)) if number.dtype is FLOAT64 and value.dtype is INT64:
            return number if value is _reinterpreted(number, INT64) else value
    return value


def _reinterpreted(value: Expr, dtype: DType) -> Expr:
    if value.dtype is dtype:
        return value
    if dtype is INT64:
        return convert(apply("reinterpret", value, dtype=UINT64), INT64)
    return apply("reinterpret", convert(value, UINT64), dtype=dtype)


def _carry_from(source: Memlet, loop: Loop, facts: Facts, before: list[Node]) -> Loop:
    """Replace the reads of what `source` was one or two trips ago by the value that it had at the end of that trip."""
    slopes = [index.slope(loop.index) for index in source.indices]
    if not any(slope and slope.constant for slope in slopes) or None in slopes:
        return loop
    earlier = [Substitution({loop.index: poly(loop.index) - back}).memlet(source) for back in range(1, _FARTHEST + 1)]
    read = effects(loop).reads.get(source.array, {})
    while earlier and earlier[-1] not in read:
        earlier.pop()
    firsts = [Substitution({loop.index: loop.start}).memlet(element) for element in earlier]
    is_checked = effects(loop).raises and source.array in effects(loop).writes
    if not earlier or len(loop.carried) >= _MOST_CARRIED:
        return loop
    if not (is_checked or all(is_in_bounds(first, facts) for first in firsts)):
        return loop
    nodes, following = split_yield(loop.body)
    stores = [at for at, node in enumerate(nodes) if _writes(node, source)]
    loads = [node.target for node in nodes if isinstance(node, Tasklet) and node.value is Read(source)]
    if stores and isinstance(store := nodes[stores[-1]], Tasklet):
        latest = Value("stored", (value := _before_reinterpreting(store.value)).dtype)
        nodes = (
            *nodes[: stores[-1]],
            changed(store, target=latest, value=value),
            changed(store, value=_reinterpreted(latest, source.dtype)),
            *nodes[stores[-1] + 1 :],
        )
    elif not stores and loads and isinstance(loads[0], Value):
        latest = loads[0]
    else:
        return loop
    carried = tuple(Value(source.array.name + "_i", latest.dtype) for _ in earlier)
    known: dict[Expr, Expr] = {
        Read(at): _reinterpreted(v, source.dtype) for at, v in zip(earlier, carried, strict=True)
    }
    initial = (_reinterpreted(_read_if_there(first, facts, before), latest.dtype) for first in firsts)
    return changed(
        loop,
        body=tuple(_reading(node, known) for node in yielding(nodes, (*following, latest, *carried[:-1]))),
        carried=loop.carried + carried,
        initial=(*loop.initial, *initial),
        results=(*loop.results, *(value.renewed() for value in carried)),
    )
