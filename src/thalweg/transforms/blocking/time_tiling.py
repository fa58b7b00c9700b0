"""Time tiling (trapezoidal): run several steps of a stencil in one sweep, while its rows are in the cache.

    for t in range(T):              for t0 in range(0, T, 4):
        map i in range(N):    ->        for i in range(N + 3):
            step(t, i)                      for t in range(4): step(t0 + t, i - t)

The rows are split into bands that threads can share. Within a band each statement keeps away from both ends by as
much as it depends on, which leaves a wedge of rows at each boundary for a second sweep. Without a time loop, an array
that only the statements use shrinks to a ring of rows for each band, and the rows around the boundaries. If the rows
wrap round, the last band borders on the first, and one more wedge lies across that boundary.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Set
from collections.abc import Sequence as Several
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import estimate
from thalweg.analysis.dependences import conflicting_arrays
from thalweg.analysis.effects import accesses, effects, effects_of, has_loops
from thalweg.ir.conditions import wrapped_index
from thalweg.ir.expressions import Array, Expr, Memlet, Value, apply, compare, from_poly
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, body_of, changed, definitions, inside_out, schedule_of, walk
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Compound, Poly, PolyLike, ceil_divide, maximum, minimum, poly
from thalweg.transforms.nests import perfect_nest
from thalweg.transforms.refusals import Refusal

_FAR = 2**61
_LONGEST_REACH = 16


class Statement(NamedTuple):
    """A node that works on the rows from `start` to `stop`, and touches arrays at fixed offsets from each row.

    `above` and `below` are how many rows it leaves undone at the start and at the end of a band. `level` is the map
    of the node that goes through the rows, if it has more than one.
    """

    node: Map | Tasklet
    level: Map | None
    start: Poly
    stop: Poly
    offsets: dict[Array, set[tuple[int, bool]]]
    wraps: bool
    above: int = 0
    below: int = 0


class Sweep(NamedTuple):
    """`axes` has the row axis of each array that is written. A step adds `above` and `below` to the lags."""

    statements: tuple[Statement, ...]
    axes: dict[Array, int]
    above: int
    below: int

    @property
    def margin(self) -> int:
        """The fewest rows that a band may have, for one step."""
        offsets = [abs(offset) for each in self.statements for used in each.offsets.values() for offset, _ in used]
        lags = [max(abs(each.above), abs(each.below)) for each in self.statements]
        return 2 * (max(lags) + max(offsets)) + 1

    @property
    def period(self) -> Poly | None:
        """How many rows every array has, if they wrap round."""
        array, axis = next(iter(self.axes.items()))
        return array.shape[axis] if any(each.wraps for each in self.statements) else None

    def rows(self, facts: Facts) -> tuple[Poly, Poly]:
        if self.period:
            return ZERO, self.period
        starts, stops = zip(*((each.start, each.stop) for each in self.statements), strict=True)
        return functools.reduce(facts.minimum, starts), functools.reduce(facts.maximum, stops)


def as_sweep(nodes: Several[Node], varying: Set[object], aliases: Aliases) -> Sweep | Refusal:
    """Which rows a node works on must not depend on the `varying` values."""
    found, axes = effects_of(nodes), dict[Array, int]()
    shared = [array for array in found.writes if array not in found.defines]
    for array, other in conflicting_arrays(found, found, aliases):
        if array is not other or aliases.may_repeat(array):
            return Refusal(nodes[0].location, f"`{array.name}` and `{other.name}` may share memory")
    for node in sorted(nodes, key=lambda node: not has_loops(body_of(node))):
        for element in (element for array in shared if array not in axes for element in effects(node).accesses(array)):
            moving = [axis for axis, i in enumerate(element.indices) if getattr(node, "index", None) in i.symbols]
            axes |= {element.array: moving[0]} if moving else {}
    if len(axes) < len(shared):
        return Refusal(nodes[0].location, "it does not keep to nearby rows")
    return _lagged(nodes, axes, varying, 1)


def across_columns(sweep: Sweep, varying: Set[object]) -> Sweep | None:
    """The same statements, with the next axis of each array for its rows."""
    if any(len(array.shape) < 2 or array.order[0] != axis for array, axis in sweep.axes.items()):
        return None
    made = _lagged([each.node for each in sweep.statements], {a: a.order[1] for a in sweep.axes}, varying, 2)
    if isinstance(made, Refusal) or made.period:
        return None
    pairs = zip(sweep.statements, made.statements, strict=True)
    has_diagonal = any(down.level and down.level is across.level for down, across in pairs)
    return None if has_diagonal else made


def _lagged(nodes: Several[Node], axes: dict[Array, int], varying: Set[object], depth: int) -> Sweep | Refusal:
    """The map over the rows is among the outer `depth` of each node."""
    statements: list[Statement] = []
    for node in nodes:
        statement = _as_statement(node, axes, varying, depth)
        if statement is None:
            return Refusal(node.location, "it does not keep to nearby rows")
        needs = [(other, gap) for other in statements for gap in _distances(other, statement)]
        above = max((other.above - gap for other, gap in needs), default=0)
        statements.append(statement._replace(above=above, below=max((o.below + gap for o, gap in needs), default=0)))
    if any(each.wraps for each in statements) and len({array.shape[axis] for array, axis in axes.items()}) > 1:
        return Refusal(nodes[0].location, "its rows wrap round, and its arrays differ in length")
    pairs = [(one, two, gap) for one in statements for two in statements for gap in _distances(one, two)]
    above = max([0, *(one.above - gap - two.above for one, two, gap in pairs)])
    return Sweep(tuple(statements), axes, above, max([0, *(one.below + gap - two.below for one, two, gap in pairs)]))


def _as_statement(node: Node, axes: dict[Array, int], varying: Set[object], depth: int) -> Statement | None:
    found = effects(node)
    if not isinstance(node, Map | Tasklet) or definitions(node) or found.raises or schedule_of(node) != "open":
        return None
    used = [(e.array, e.indices[axes[e.array]], is_write) for e, is_write in accesses(node) if e.array in axes]
    row = next((index for _, index, is_write in used if is_write), None)
    if row is None:
        return None
    offsets: dict[Array, set[tuple[int, bool]]] = {}
    from_the_end = {poly(cast(Value, definitions(n)[0])): pair for n in walk([node]) if (pair := wrapped_index(n))}
    for array, index, is_write in used:
        size = array.shape[axes[array]]
        gaps = [index - row]
        if (pair := from_the_end.get(index) or _as_remainder(index)) and pair[1] is size:
            gaps = [pair[0] - row + size * turns for turns in (0, -1, 1)]
        near = [gap.constant for gap in gaps if gap.constant is not None and abs(gap.constant) <= _LONGEST_REACH]
        if not near:
            return None
        offsets.setdefault(array, set()).add((min(near, key=abs), is_write))
    wraps = any((index - row).constant is None for _, index, _ in used)
    if level := next((level for level in perfect_nest(node)[:depth] if row.slope(level.index) is ONE), None):
        shift = row - level.index
        statement = Statement(node, level, shift + level.start, shift + level.stop, offsets, wraps)
    else:
        statement = Statement(node, None, row, row + 1, offsets, wraps)
    symbols = statement.start.symbols | statement.stop.symbols
    return statement if symbols.isdisjoint(found.defines) and symbols.isdisjoint(varying) else None


def _as_remainder(index: Poly) -> tuple[Poly, Poly] | None:
    """The dividend and the divisor."""
    quotients = (atom for atom in index.atoms if isinstance(atom, Compound) and atom.operation == "floordiv")
    return next(((one.left, one.right) for one in quotients if index is one.left - one.right * one), None)


def _distances(earlier: Statement, later: Statement) -> set[int]:
    """How far beyond a row of the later statement lie the rows of the earlier one that must come first."""
    return {
        two - one
        for array, mine in earlier.offsets.items()
        for (one, writes), (two, writes_too) in itertools.product(mine, later.offsets.get(array, ()))
        if writes or writes_too
    }


class Steps(NamedTuple):
    """A time loop, of which one sweep takes `length` trips. Each trip starts by computing the `scalars`.

    With `columns`, a band is swept once for each strip of so many of them, which lag as the rows do.
    """

    loop: Loop
    scalars: Body
    length: Poly
    columns: tuple[Sweep, Poly] | None = None


def time_tile(
    sweep: Sweep, bands: Poly, group: Poly, facts: Facts, steps: Steps | None = None, own: Iterable[Array] = ()
) -> Body:
    """Each statement takes `group` rows at a time. `own` are arrays that nothing else uses, given a fixed `group`.

    Bands that border on one need `sweep.margin` rows, and `above + below` more for each further step.
    """
    location, named = sweep.statements[0].node.location, list[Node]()

    def name(text: str, value: Poly | Expr) -> Poly:
        named.append(
            Tasklet(made := Value(text), from_poly(value) if isinstance(value, Poly) else value, location=location)
        )
        return poly(made)

    def taken() -> list[Node]:
        made, named[:] = named[:], []
        return made

    def choose(text: str, condition: Expr, chosen: PolyLike, otherwise: PolyLike) -> Poly:
        return name(text, apply("where", condition, from_poly(chosen), from_poly(otherwise)))

    first, last = sweep.rows(facts)
    usual = estimate(group)
    bands, count, group = (
        size if size.constant else name("count", size) for size in (bands, steps.length if steps else ONE, group)
    )
    height = (last - first) // bands
    height = height if height.constant else name("height", height)
    setup, (tile, phase, band, move, step) = taken(), map(Value, ("tile", "phase", "band", "move", "step"))
    lags = [each.below for each in sweep.statements]
    is_wedge, is_first, is_last = (
        compare("equal", phase, 1),
        compare("equal", band, 0),
        compare("equal", band, bands - 1),
    )
    top = choose("top", is_first, first if sweep.period else -_FAR, first + height * band)
    bottom = choose("bottom", is_last, last if sweep.period else _FAR, first + height * band + height)
    floor, ceiling = choose("floor", is_wedge, -_FAR, top), choose("ceiling", is_wedge, top, _FAR)
    # The front of the sweep is where a statement that lags by nothing has got to.
    widest = max(each.above + each.below for each in sweep.statements) + (count - 1) * (sweep.above + sweep.below)
    begin = top if sweep.period else name("begin", maximum(top, first + min(lags)))
    passed = bottom if sweep.period else minimum(bottom, last + max(lags) + (count - 1) * sweep.below)
    end = choose("end", is_wedge, top + widest, passed)
    task, rings = taken(), _Rings(sweep, own, bands, usual, poly(band), top, bottom)
    front = begin + poly(move) * group
    each_step: list[Node] = []
    (columns, width), strip = (steps and steps.columns) or (None, ONE), Value("strip")
    for at, each in enumerate(sweep.statements):
        node = rings.within(each.node)
        if columns:
            across = columns.statements[at]
            left = columns.rows(facts)[0] + width * strip - poly(step) * columns.below - across.below
            # The first strip also has the columns of a statement that runs ahead.
            start = choose("left", compare("equal", strip, 0), across.start, maximum(across.start, left))
            stop = name("right", minimum(across.stop, left + width))
            each_step += taken()
            node = _on_rows(across, node, start, stop, estimate(width))
        above, below = poly(step) * sweep.above + each.above, poly(step) * sweep.below + each.below
        starts, stops = [front - below, floor + above], [minimum(front + group, end) - below, ceiling + above]
        if sweep.period:
            low, high, turn = name("low", maximum(*starts)), name("high", minimum(*stops)), Value("turn")
            turns = choose("turn", compare("less", low, 0), -1, 0), choose("turn", compare("less", last, high), 2, 1)
            each_step += taken()
            starts, stops = [low - last * turn], [high - last * turn]
        start = name("start", apply("maximum", from_poly(maximum(each.start, starts[0])), from_poly(starts[-1])))
        stop = name("stop", apply("minimum", from_poly(minimum(stops[0], each.stop)), from_poly(stops[-1])))
        on_rows = *taken(), _on_rows(each, node, start, stop, usual)
        each_step += [Loop(turn, *turns, on_rows, location=location)] if sweep.period else on_rows
    if steps:
        loop, done = steps.loop, count * tile
        trip = Substitution({loop.index: loop.start + done + step}).body((*steps.scalars, *each_step))
        moved: Body = (Loop(step, ZERO, minimum(count, loop.extent - done), trip, location=location),)
    else:
        moved = Substitution({step: 0}).body(each_step)
    moves = Loop(move, ZERO, ceil_divide(end - begin, group), moved, location=location)
    if columns:
        (left, right), lag = columns.rows(facts), max(each.below for each in columns.statements)
        strips = ceil_divide(right - left + max(lag, 0) + (count - 1) * columns.below, width)
        moves = Loop(strip, ZERO, strips, (moves,), location=location)
    # One map serves both sweeps, so that a band's wedge stays with the thread that has its rows in cache.
    phases = poly(2) if sweep.period else minimum(bands, 2)
    made: Node = Loop(
        phase, ZERO, phases, (Map(band, ZERO, bands, (*task, moves), location=location),), location=location
    )
    if steps:
        tiles = ceil_divide(steps.loop.extent, count)
        made = Loop(tile, ZERO, tiles, (made,), location=steps.loop.location)
    return *setup, *(Allocate(array, location=location) for array in rings.smaller.values()), made


def _on_rows(statement: Statement, node: Node, start: Poly, stop: Poly, usual: int) -> Node:
    """The statement's node, which may have been narrowed along another axis, on the `usual` number of rows."""
    if not (level := statement.level):
        return Branch(compare("less", start, stop), (node,), (), location=node.location)
    shift = statement.start - level.start
    for bound, guess in ((start, statement.start), (stop, statement.start + usual)):
        cast(Value, bound.symbol).typical = estimate(guess)

    def narrowed(inner: Node) -> list[Node]:
        is_level = isinstance(inner, Map) and inner.index is level.index
        return [changed(inner, start=start - shift, stop=stop - shift) if is_level else inner]

    return inside_out((node,), narrowed)[0]


class _Rings(Substitution):
    """Each band has a slot for each row that is near its top, and a ring for those that are near no boundary."""

    def __init__(
        self, sweep: Sweep, own: Iterable[Array], bands: Poly, group: int, band: Poly, top: Poly, bottom: Poly
    ) -> None:
        super().__init__()
        self.axes, self.band, self.top, self.bottom, self.near = sweep.axes, band, top, bottom, sweep.margin // 2
        self.ring = 1 << (group + 2 * self.near - 1).bit_length()
        self.slots: dict[Poly, Tasklet] = {}
        self.smaller: dict[Array, Array] = {}
        for array in own:
            users = [each for each in sweep.statements if array in each.offsets]
            if (
                users
                and len(array.shape) > 1
                and array.order[0] == self.axes[array]
                and all(user.level for user in users)
            ):
                rows = bands * (2 * self.near + self.ring)
                if estimate(rows) < estimate(array.shape[self.axes[array]]):
                    shape = [rows if axis == self.axes[array] else size for axis, size in enumerate(array.shape)]
                    self.smaller[array] = Array(array.name, array.dtype, shape, order=array.order)

    def slot(self, row: Poly) -> Poly:
        if row not in self.slots:
            base, each = self.band * (2 * self.near + self.ring), 2 * self.near + self.ring
            place = from_poly(base + 2 * self.near + row % self.ring)
            at_bottom = from_poly(base + each + row - self.bottom + self.near)
            place = apply("where", compare("less", row, self.bottom - self.near), place, at_bottom)
            place = apply(
                "where", compare("less", row, self.top + self.near), from_poly(base + row - self.top + self.near), place
            )
            self.slots[row] = Tasklet(Value("slot"), place)
        return poly(cast(Value, self.slots[row].target))

    def memlet(self, memlet: Memlet) -> Memlet:
        if memlet.array not in self.smaller:
            return memlet
        axis = self.axes[memlet.array]
        return self.smaller[memlet.array].at(
            *(self.slot(i) if at == axis else i for at, i in enumerate(memlet.indices))
        )

    def within(self, node: Node) -> Node:
        if not (self.smaller and isinstance(node, Map)):
            return node
        self.slots, self.expressions = {}, {}
        made = self.body(node.body)
        return changed(node, body=(*self.slots.values(), *made))
