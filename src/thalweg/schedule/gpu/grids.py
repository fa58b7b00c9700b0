"""Choose how a nest of maps is spread over the groups and items of a kernel, and make the host's code to launch it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import size_of, trips
from thalweg.analysis.effects import accesses, effects, effects_of
from thalweg.errors import Location
from thalweg.ir.expressions import Value, compare, from_poly
from thalweg.ir.nodes import Allocate, Barrier, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed
from thalweg.schedule.gpu.groups import Group, flat_count, inside_nest, positioned
from thalweg.schedule.gpu.widths import count_of, group_size, is_better_shared_inside, levels_of
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, Symbol, ceil_divide, maximum, minimum, poly, product
from thalweg.target import LARGEST_GROUP, SMALLEST_GROUP
from thalweg.transforms.gpu.barriers import with_barriers
from thalweg.transforms.gpu.shared_tiles import ITEMS, SIDE, SharedTiling, Tiles
from thalweg.transforms.gpu.slot_totals import for_each_item
from thalweg.transforms.primitives.fission import Sliced
from thalweg.transforms.products.recognition import Product, as_product
from thalweg.transforms.vectors.spmd_lanes import widen

# So many items keep a large GPU busy.
ENOUGH_ITEMS = 2**15
_MOST_GROUPS, _MOST_GROUPS_WITH_SCRATCH, _SCRATCH_BYTES = 2**22, 2**12, 2**28
_VECTOR_BYTES, _LARGEST_VECTOR_BODY = 16, 160
_NARROWEST_TILED, _SHALLOWEST_TILED = 16, 8
_OUTPUTS_FOR_BLOCKS = {(8, 4): 2**21, (4, 4): 2**18, (2, 2): 0}
_SLAB_BYTES = 20 * 1024


class Kernel(NamedTuple):
    """The body is for the group whose number among all `groups` is `first` more than its number in a launch."""

    code: Group
    groups: Poly
    first: Value
    body: Body
    location: Location | None

    @property
    def sizes(self) -> set[Symbol]:
        """What the host must know to launch it."""
        sizes = (size.symbols for array, _ in self.code.scratch.values() for size in array.shape)
        return set(self.groups.symbols).union(*sizes) - {self.code.workers}


def _kernel(code: Group, groups: Poly, build: Callable[[Poly], Iterable[Node]], location: Location | None) -> Kernel:
    first = Value("first")
    return Kernel(code, groups, first, tuple(build(poly(first) + code.group)), location)


def kernel_for_sequence(nodes: Sequence[Node], facts: Facts, aliases: Aliases) -> Kernel:
    """One group runs all of it."""
    code = Group(group_size(nodes, 1), effects_of(nodes).defines, aliases)
    return _kernel(code, ONE, lambda _: code.together(nodes, facts), nodes[0].location)


def tiled_product(nest: Sequence[Map]) -> tuple[Sequence[Map], Product] | None:
    """The maps over a batch, and the product in them."""
    for at in reversed(range(len(nest))):
        if (found := as_product(nest[at])) and not found.is_blocked and trips(found.depth) >= _SHALLOWEST_TILED:
            return (nest[:at], found) if min(trips(found.rows), trips(found.columns)) >= _NARROWEST_TILED else None
    return None


def kernel_for_map(node: Map, facts: Facts, aliases: Aliases, plan: Plan) -> Kernel:
    nest, hidden, location = levels_of(node, aliases), effects(node).defines, node.location
    if tiled := tiled_product(nest):
        return _for_product(*tiled, facts, Group(ITEMS, hidden, aliases), plan)
    count, inside, body = flat_count(nest, facts), inside_nest(nest, facts), nest[-1].body
    if is_better_shared_inside(nest, ENOUGH_ITEMS):
        code = Group(group_size(body, count_of(nest)), hidden, aliases)
        plan.note(location, f"a kernel, with a group of {code.items} items for each iteration")
        return _kernel(code, count, lambda unit: [*positioned(nest, unit), *code.together(body, inside)], location)
    code = Group(SMALLEST_GROUP if _is_small(count) else LARGEST_GROUP, hidden, aliases)
    item, lanes = Value("item"), _lanes_for(nest)
    plan.note(location, f"a kernel, with an item for each {f'{lanes} elements' if lanes > 1 else 'iteration'}")

    def build(unit: Poly) -> list[Node]:
        flat = (unit * code.items + item) * lanes
        if lanes == 1:
            work: Node = Branch(
                compare("less", flat, count), (*positioned(nest, flat), *code.alone(body, inside, poly(item))), ()
            )
        else:
            level, first = nest[0], nest[0].start + flat
            tail = [Loop(level.index, first, level.stop, body)] * (count % lanes is not ZERO)
            work = Branch(compare("less_equal", flat + lanes, count), tuple(widen(level, first, lanes)[0]), tuple(tail))
        return [for_each_item(item, code.items, [work])]

    return _kernel(code, ceil_divide(count, code.items * lanes), build, location)


def _is_small(count: Poly) -> bool:
    """A count that is symbolic may be far larger in the next call."""
    return count.constant is not None and count.constant < ENOUGH_ITEMS


def _lanes_for(nest: Sequence[Map]) -> int:
    """An item takes several elements if it can move them as one vector, which is aligned if their array is."""
    level = nest[0]
    is_straight = all(isinstance(node, Tasklet) for node in level.body)
    if len(nest) > 1 or not is_straight or size_of(level.body) > _LARGEST_VECTOR_BODY or _is_small(level.extent):
        return 1
    varying = effects(level).defines
    moving = [(e, is_write) for e, is_write in accesses(level) if is_write or not e.symbols.isdisjoint(varying)]
    lanes = _VECTOR_BYTES // max((element.dtype.itemsize for element, _ in moving), default=_VECTOR_BYTES)
    for element, _ in moving:
        size, first = element.dtype.itemsize, element.address.substitute({level.index: level.start})
        if element.address.slope(level.index) is not poly(size) or not first.symbols.isdisjoint(varying):
            return 1
        if first % (size * lanes) is not ZERO:
            return 1
    return lanes


def _for_product(batch: Sequence[Map], found: Product, facts: Facts, code: Group, plan: Plan) -> Kernel:
    outputs, size = count_of([*batch, found.rows, found.columns]), sum(t.dtype.itemsize for t in found.totals)
    # Registers hold each total twice over, so larger totals get smaller blocks.
    most = min(trips(found.rows), trips(found.columns)) // _NARROWEST_TILED * 2, 128 // size
    rows, columns = next(
        (rows, columns)
        for (rows, columns), least in _OUTPUTS_FOR_BLOCKS.items()
        if not least or (outputs >= least and rows <= most[0] and rows * columns <= most[1])
    )
    widths = (rows, found.lefts), (columns, found.rights)
    step_bytes = sum(SIDE * count * name.dtype.itemsize for count, names in widths for name in names)
    tiling, inside = SharedTiling(rows, columns, 16 if 16 * step_bytes <= _SLAB_BYTES else 8), inside_nest(batch, facts)
    tiles = Tiles(found, tiling, inside, lambda body, item: tuple(code.alone(body, inside, poly(item))))
    plan.note(found.depth.location, f"a kernel for a matrix product, in shared tiles of {tiles.height} x {tiles.width}")
    grid = [Map(Value("tile"), ZERO, count, ()) for count in (tiles.down, tiles.across)]

    def build(unit: Poly) -> list[Node]:
        return [*positioned([*batch, *grid], unit), *tiles.tile(*(poly(level.index) for level in grid))]

    return _kernel(code, flat_count([*batch, *grid], facts), build, found.depth.location)


def launch(kernel: Kernel, prologue: Sequence[Node], facts: Facts) -> list[Node]:
    """Every item starts with the prologue. More groups than a launch or the scratch memory allows go in rounds."""
    code, groups, first, _, location = kernel
    boards = [Allocate(board, "shared") for board in code.boards.values()]
    body = (*boards, *prologue, *(Sliced(code.scratch).body(kernel.body) if code.scratch else kernel.body))
    scratch, most = [array for array, _ in code.scratch.values()], poly(_MOST_GROUPS)
    if scratch:
        each = sum((product(array.shape) * array.dtype.itemsize for array in scratch), ONE).substitute(
            {code.workers: ONE}
        )
        most = maximum(minimum(poly(_SCRATCH_BYTES) // each, _MOST_GROUPS_WITH_SCRATCH), 1)
    body = with_barriers(body, code.aliases) if code.items > 1 else body
    grid = Map(code.group, ZERO, groups, body, schedule="groups", location=location)
    made: list[Node] = [Allocate(array, location=location) for array in scratch]
    if groups is ONE or facts.at_most(groups, most):
        return list(Substitution({first: 0, code.workers: groups}, renew=True).body([*made, grid]))
    turn = Value("round")
    start, rest = Tasklet(first, from_poly(most * turn)), changed(grid, stop=minimum(groups - first, most))
    # A failure ends the rounds, of which a loop that was to stop by raising may have billions.
    waits = [Branch(compare("less", 0, turn), (Barrier(),), ())] if effects(grid).raises else []
    made.append(Loop(turn, ZERO, ceil_divide(groups, most), (*waits, start, rest), location=location))
    return list(Substitution({code.workers: minimum(groups, most)}, renew=True).body(made))
