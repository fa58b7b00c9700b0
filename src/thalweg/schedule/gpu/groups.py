"""Decide what the items of a group do with a body: share a map, all run a step alike, or leave it to one of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.bounds import upper_bound
from thalweg.analysis.effects import effects, has_loops
from thalweg.ir.conditions import descend, facts_inside, with_facts
from thalweg.ir.dtypes import INT64, UINT64, DType
from thalweg.ir.expressions import Array, Const, Read, Value, apply, compare, convert, from_poly
from thalweg.ir.nodes import Allocate, Atomic, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, bodies, changed, definitions, falls_through, walk
from thalweg.schedule.gpu.widths import can_be_shared, is_better_shared_inside, levels_of, shareable_nests
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, poly, product
from thalweg.target import GPU
from thalweg.transforms.gpu.slot_totals import FINISHERS, across_items, for_each_item, in_slots, with_runs_spelled
from thalweg.transforms.loops.peel import as_loop
from thalweg.transforms.loops.unroll import unroll
from thalweg.transforms.summation import sensitive_orders

_LARGEST_ON_STACK, _SHARED_BUDGET = 1024, 16 * 1024
_MOST_UNROLLED_TERMS = 16


def flat_count(nest: Iterable[Map], facts: Facts) -> Poly:
    return product(facts.maximum(level.extent, 0) for level in nest)


def positioned(nest: Sequence[Map], flat: Poly) -> list[Node]:
    """Define the indices of the nest's iteration number `flat`. Dividing unsigned numbers takes the fewest steps."""
    made: list[Node] = []
    for level in reversed(nest[1:]):
        operands = (convert(from_poly(part), UINT64) for part in (flat, level.extent))
        made.append(Tasklet(outer := Value("outer"), convert(apply("truncating_divide", *operands), INT64)))
        made.append(Tasklet(level.index, from_poly(level.start + flat - level.extent * outer)))
        flat = poly(outer)
    return made + [Tasklet(level.index, from_poly(level.start + flat)) for level in nest[:1]]


def inside_nest(nest: Iterable[Map], facts: Facts) -> Facts:
    for level in nest:
        (facts,) = facts_inside(level, facts)
    return facts


def has_bounded_arrays(body: Iterable[Node], facts: Facts, hidden: Set[object]) -> bool:
    """Whether the host can tell how much memory the arrays that the body makes will need."""
    for node, known in with_facts(body, facts):
        if isinstance(node, Allocate) and not all(upper_bound(size, known, hidden) for size in node.array.shape):
            return False
        if any(isinstance(made, Array) for made in effects(node).defines) and bodies(node):
            if not all(map(has_bounded_arrays, bodies(node), facts_inside(node, known), [hidden] * 2)):
                return False
    return True


def in_order(node: Map, facts: Facts) -> list[Node]:
    """The map as loops for one item. Those inside it stay."""
    if "slots" not in sensitive_orders(node := with_runs_spelled(node, facts)):
        return [as_loop(node)]
    if 0 < (node.extent.constant or 0) <= _MOST_UNROLLED_TERMS and not has_loops(node.body):
        return unroll(node, GPU)
    return in_slots(node, facts)


class Group:
    """The code of one kernel, in which the `hidden` values are defined.

    `group` numbers the groups of a launch, of which there are `workers`. An array that fits neither an item's stack nor
    the group's memory becomes a slice of one in `scratch`.
    """

    def __init__(self, items: int, hidden: Set[object], aliases: Aliases) -> None:
        self.items, self.hidden, self.aliases = items, hidden, aliases
        self.group, self.workers = Value("group"), Value("workers")
        self.scratch: dict[Array, tuple[Array, Sequence[Poly]]] = {}
        self.boards: dict[tuple[DType, int, int], Array] = {}
        self._on_stack: set[Array] = set()
        self._shared_bytes = 0

    def allocate(self, node: Allocate, facts: Facts, item: Poly | None) -> Iterator[Node]:
        """For one item, or with none for the group."""
        array, size = node.array, (product(node.array.shape) * node.array.dtype.itemsize).constant
        if node.space != "heap" or (item and size is not None and 0 <= size <= _LARGEST_ON_STACK):
            self._on_stack.add(array)
            yield changed(node, space="stack")
        elif not item and size is not None and 0 <= size <= _SHARED_BUDGET - self._shared_bytes:
            self._shared_bytes += size
            yield changed(node, space="shared")
        else:
            shape = [maximum(cast(Poly, upper_bound(size, facts, self.hidden)), 0) for size in array.shape]
            own = [axis + 1 for axis in array.order]
            count, place = (self.items, item) if item else (1, ZERO)
            # Neighbouring items then touch neighbouring memory.
            order = [*own, 0] if item else [0, *own]
            larger = Array(array.name, array.dtype, [poly(self.workers) * count, *shape], order=order)
            self.scratch[array] = larger, [poly(self.group) * count + place]

    def alone(self, body: Iterable[Node], facts: Facts, item: Poly) -> Iterator[Node]:
        """For one item to run."""
        for node, known in with_facts(body, facts):
            if isinstance(node, Map):
                yield from self.alone(in_order(node, known), known, item)
            elif isinstance(node, Allocate):
                yield from self.allocate(node, known, item)
            else:
                yield descend(node, known, lambda inner, inside: self.alone(inner, inside, item))

    def together(self, body: Iterable[Node], facts: Facts) -> Iterator[Node]:
        """For the whole group to run."""
        if self.items == 1:
            yield from self.alone(body, facts, ZERO)
            return
        for node, known in with_facts(body, facts):
            found = effects(node)
            is_private = found.writes.keys() <= self._on_stack and not any(
                isinstance(n, Allocate) for n in walk([node])
            )
            if isinstance(node, Allocate):
                yield from self.allocate(node, known, None)
            elif any(shareable_nests([node])):
                yield from self.map(node, known) if isinstance(node, Map) else [descend(node, known, self.together)]
            elif is_private:
                yield from self.alone([node], known, ZERO)
            elif found.leaves or not falls_through([node]) or not self._on_stack.isdisjoint(found.writes):
                yield descend(node, known, self.together)
            else:
                yield from self.by_first_item(node, known)

    def board(self, dtype: DType, number: int, size: int) -> Array:
        """Shared memory in which items post values, which each use leaves free for the next."""
        return self.boards.setdefault((dtype, number, size), Array("board", dtype, [poly(size)]))

    def _numbered(self, values: Iterable[Value]) -> Iterator[tuple[DType, int]]:
        counts = Counter[DType]()
        for value in values:
            counts[value.dtype] += 1
            yield value.dtype, counts[value.dtype]

    def by_first_item(self, node: Node, facts: Facts) -> list[Node]:
        item, results = Value("item"), cast(tuple[Value, ...], definitions(node))
        places = [self.board(*key, 1).at(0) for key in self._numbered(results)]
        own = Substitution(renew=True)
        # Scratch arrays are found by their own names, so only the results get new ones.
        if isinstance(node, Atomic):
            renamed: Node = own.node(node)
        else:
            renamed = changed(node, results=own.defines(results)) if results else node
        body = (*self.alone([renamed], facts, poly(item)), *map(Tasklet, places, map(own.expr, results)))
        first = Branch(apply("equal", item, Const(0, INT64)), body, ())
        return [for_each_item(item, self.items, [first]), *map(Tasklet, results, map(Read, places))]

    def map(self, node: Map, facts: Facts) -> Iterator[Node]:
        node, item = with_runs_spelled(node, facts), Value("item")
        nest = levels_of(node, self.aliases)
        inside = inside_nest(nest, facts)
        if not can_be_shared(node) or is_better_shared_inside(nest, self.items // 4):
            yield from self.together(in_order(node, facts), facts)
        elif node.reductions:
            keys = self._numbered(node.results)
            boards = [(self.board(*key, self.items), self.board(*key, FINISHERS)) for key in keys]
            yield from across_items(node, item, self.items, lambda b: tuple(self.alone(b, inside, poly(item))), boards)
        else:
            count, flat = flat_count(nest, facts), Value("flat")
            is_one_each = facts.at_most(count, self.items)
            body = (
                *positioned(nest, poly(item if is_one_each else flat)),
                *self.alone(nest[-1].body, inside, poly(item)),
            )
            turns = Loop(flat, poly(item), count, body, step=self.items, location=node.location)
            yield for_each_item(
                item, self.items, [Branch(compare("less", item, count), body, ()) if is_one_each else turns]
            )
