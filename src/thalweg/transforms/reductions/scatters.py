"""Run in parallel a nest of loops that writes to places which its data chooses.

Updates that commute become atomic. For plain stores, the trips first agree on the last one to reach each place:

    for i in range(n):          map i: last[k[i]] = -1
        a[k[i]] = v[i]    ->    map i: atomic_max(last[k[i]], i)
                                map i: if last[k[i]] == i: a[k[i]] = v[i]
"""

import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Set
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import distinct, may_meet_earlier, reaches
from thalweg.analysis.effects import effects
from thalweg.analysis.failures import exception_names
from thalweg.ir.conditions import facts_inside
from thalweg.ir.dtypes import INT32, INT64, kind_of, limits, real_dtype
from thalweg.ir.expressions import Apply, Array, Const, Expr, Memlet, Read, Value, apply, convert, from_poly, replace
from thalweg.ir.nodes import Allocate, Atomic, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, bodies, changed, falls_through, inside_out, walk, with_bodies
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO
from thalweg.transforms.reductions.atomics import atomic_update
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import with_reads_made

Level = Loop | Map
_MODULAR = ("add", "subtract", "multiply", "bitwise_and", "bitwise_or", "bitwise_xor")
_EXTREMES = ("maximum", "minimum", "fmax", "fmin")


def _outputs(node: Node) -> list[Array]:
    return [array for array in effects(node).writes if array not in effects(node).defines]


def is_scattering(node: Node) -> bool:
    """Whether it is a loop that writes to a place that is no polynomial in the indices."""
    if not isinstance(node, Loop):
        return False
    found, indices = effects(node), {inner.index for inner in walk([node]) if isinstance(inner, Level)}
    places = (index for array in _outputs(node) for element in found.writes[array] for index in element.indices)
    atoms = (atom for place in places for atom in place.atoms)
    return any(atom not in indices and not atom.symbols.isdisjoint(found.defines) for atom in atoms)


def _is_plain(node: Level) -> bool:
    found = effects(node)
    has_trips = node.stop is not None and not node.results and falls_through(node.body)
    is_tied = found.leaves or found.calls or found.passes or found.has_atomics
    return has_trips and not is_tied and len(exception_names(node)) < 2


def scatter_levels(node: Level) -> list[Level]:
    """The loops and maps, each the only writer in the one before, whose trips may run side by side."""
    levels, defined = list[Level](), effects(node).defines
    while _is_plain(node) and defined.isdisjoint([*node.start.symbols, *node.end.symbols, *_outputs(node)]):
        levels.append(node)
        writers = [inner for inner in node.body if effects(inner).writes]
        if len(writers) != 1 or not isinstance(writers[0], Level):
            break
        node = writers[0]
    while levels and isinstance(levels[-1], Map):
        levels.pop()
    return levels


def _never_meet(array: Array, levels: Sequence[Level], facts: Facts) -> bool:
    for level in levels:
        (facts,) = facts_inside(level, facts)
        pairs = itertools.product(distinct(reaches(level.body, facts, array)), repeat=2)
        private = effects(level).defines
        meetings = (may_meet_earlier(a, b, level.index, private) for a, b in pairs if a.writes or b.writes)
        if isinstance(level, Loop) and any(meetings):
            return False
    return True


def _uncast(expr: Expr) -> Expr:
    """The operand of a conversion between floats, or between integers."""
    match expr:
        case Apply("cast", (inner,)) if {kind_of(inner.dtype), kind_of(expr.dtype)} in ({"f"}, {"i"}, {"u"}, {*"iu"}):
            return inner
    return expr


def _commuting(before: Value, value: Expr) -> tuple[str, Expr] | None:
    """The operator and the value, in its plainest form, of an update that commutes with all others by that operator."""
    step, dtype = _uncast(value), before.dtype
    if not isinstance(step, Apply) or len(step.operands) != 2 or step.dtype.itemsize < dtype.itemsize:
        return None
    operator, (total, term) = step.operator, step.operands
    if before in term.symbols and operator != "subtract":
        total, term = term, total
    if _uncast(total) is not before or before in term.symbols:
        return None
    if operator in _MODULAR and dtype.kind in "biu":
        term = convert(term, dtype)
        operator, term = ("add", apply("negative", term)) if operator == "subtract" else (operator, term)
        return operator, Apply(operator, (before, term), dtype)
    # Rounding keeps the order of floats, but wrapping does not keep that of integers.
    is_free = operator == "tally" or (operator in _EXTREMES and (step is value or kind_of(dtype) == "f"))
    return (operator, value) if is_free else None


class _Updates:
    """Makes atomic the stores to the arrays, if their elements are read only to be updated, and in a way that commutes.

    `pending` has each value that follows from such a read, in terms of the read.
    """

    def __init__(self, arrays: Set[Array], varying: Set[object]) -> None:
        self.arrays, self.varying = arrays, set(varying)
        self.pending: dict[Expr, Expr] = {}
        self.ways: dict[Array, Hashable] = {}
        self.refusal: Refusal | None = None

    def refuse(self, node: Node) -> None:
        self.refusal = self.refusal or Refusal(node.location, "the order of its updates may matter")

    def is_tied(self, node: Node) -> bool:
        return not (effects(node).uses.isdisjoint(self.pending) and self.arrays.isdisjoint(effects(node).arrays))

    def body(self, body: Body) -> Iterator[Node]:
        current: dict[Expr, Expr] = {}
        for node in body:
            if isinstance(node, Tasklet) and self.is_tied(node):
                others = [read for read in node.value.reads if read.memlet.array not in self.arrays]
                loads, names = with_reads_made(others, node.location)
                self.varying.update(names)
                value = replace(node.value, current | dict(zip(others, names, strict=True)))
                made = list(loads)
                if isinstance(node.target, Value):
                    current[node.target] = self.pending[node.target] = value
                else:
                    made += self.atomics(node, cast(Memlet, node.target), value)
                if any(map(self.is_tied, loads)) or any(effects(new).uses & self.pending.keys() for new in made):
                    self.refuse(node)
                yield from made
            else:
                if self.is_tied(with_bodies(node, [()] * len(bodies(node)))):
                    self.refuse(node)
                yield with_bodies(node, [tuple(self.body(inner)) for inner in bodies(node)])
            written = effects(node).writes
            current = {n: v for n, v in current.items() if not any(r.memlet.array in written for r in v.reads)}

    def atomics(self, store: Tasklet, element: Memlet, value: Expr) -> Iterator[Atomic]:
        parts: list[tuple[Memlet, Expr, Expr]] = [(element, Read(element), value)]
        if element.dtype.kind == "c":
            half = real_dtype(element.dtype)
            parts = [
                (element._replace(part=(half, at * half.itemsize)), apply(name, Read(element)), apply(name, value))
                for at, name in enumerate(("real", "imag"))
            ]
        for place, old, new in parts:
            before = Value("before", place.dtype)
            way: Hashable
            way, after = _commuting(before, after := replace(new, {old: before})) or (None, after)
            if way is None and after.symbols.isdisjoint(self.varying):
                way = store  # Any function commutes with itself.
            is_update = element.array in self.arrays and not after.reads
            if not (way and is_update and self.ways.setdefault(element.array, way) == way):
                self.refuse(store)
            yield Atomic(place, before, after, location=store.location)


def _as_maps(levels: Sequence[Level], body: Iterable[Node]) -> Node:
    """With this as the innermost body."""
    level, inner = levels[0], levels[1:]
    nodes = (_as_maps(inner, body) if node is inner[0] else node for node in level.body) if inner else body
    return Map(level.index, level.start, level.end, tuple(nodes), location=level.location)


def _with_last_trip_winning(levels: Sequence[Level], body: Body, arrays: Sequence[Array], facts: Facts) -> Body:
    """The winner makes all its stores to a place, in their order."""
    rank, count, outputs = ZERO, ONE, _outputs(levels[0])
    for level in levels:
        extent = level.extent
        rank, count = rank * extent + level.index - level.start, count * extent
    dtype = INT32 if facts.at_most(count, int(limits(INT32)[1])) else INT64
    winners = {array: Array("winners", dtype, array.shape, order=array.order) for array in arrays}
    own = convert(from_poly(rank), dtype)

    def nest(step: Callable[[Tasklet, Memlet], Node], is_last: bool = False) -> Node:
        def visit(node: Node) -> list[Node]:
            if not isinstance(node, Tasklet | Atomic) or not isinstance(place := node.target, Memlet):
                return [node]
            if place.array in winners:
                return [step(cast(Tasklet, node), winners[place.array].at(*place.indices))]
            return [node] if is_last or place.array not in outputs else []

        return Substitution(renew=True).node(_as_maps(levels, inside_out(body, visit)))

    return (
        *(Allocate(array, location=levels[0].location) for array in winners.values()),
        nest(lambda store, last: changed(store, target=last, value=Const(-1, dtype))),
        nest(lambda store, last: atomic_update(last, "maximum", own, store.location)),
        nest(lambda store, last: Branch(apply("equal", Read(last), own), (store,), ()), is_last=True),
    )


def _is_one_value(array: Array, nest: Level) -> bool:
    """Whether every store to the array is of the same value."""
    found = effects(nest)
    value, *others = {
        node.value for node in walk([nest]) if isinstance(node, Tasklet) and array in effects(node).writes
    }
    is_steady = value.symbols.isdisjoint(found.defines) and not any(r.memlet.array in found.writes for r in value.reads)
    return is_steady and not others


def in_parallel(levels: Sequence[Level], facts: Facts, aliases: Aliases) -> Body | Refusal:
    """For what `scatter_levels` gives."""
    top, found = levels[0], effects(levels[0])
    outputs = _outputs(top)
    for array in outputs:
        if aliases.may_repeat(array) or aliases.any_share([array], set(found.arrays) - {array}):
            return Refusal(top.location, f"`{array.name}` shares memory")
    contended = [array for array in outputs if not _never_meet(array, levels, facts)]
    updates = _Updates({array for array in contended if array in found.reads}, found.defines)
    body = tuple(updates.body(levels[-1].body))
    for level, inner in itertools.pairwise(levels):
        if any(updates.is_tied(node) for node in level.body if node is not inner):
            updates.refuse(level)
    if updates.refusal:
        return updates.refusal
    stored = [array for array in contended if array not in found.reads and not _is_one_value(array, top)]
    if not stored:
        return (_as_maps(levels, body),)
    if any(array in found.reads and array not in contended for array in outputs):
        return Refusal(top.location, "it reads an array that it writes")
    return _with_last_trip_winning(levels, body, stored, facts)
