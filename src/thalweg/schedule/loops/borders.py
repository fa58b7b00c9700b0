"""Choose how to cut each innermost map whose index is wrapped, clamped or compared, so that its vectors are contiguous.

A split point near an end of the range goes into a scalar border. One elsewhere cuts the map in two, or if it is a
wrap, into segments whose bounds are found at run time.
"""

from collections.abc import Iterator

from thalweg.analysis.cost import size_of
from thalweg.analysis.failures import fails_in_order
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, walk
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly
from thalweg.transforms.loops.index_set_splitting import (
    Side,
    SplitPoint,
    may_have_split_points,
    split_points_in,
    straightened,
)
from thalweg.transforms.loops.peel import Part, in_segments, narrowed, one_after_another, threshold, with_borders
from thalweg.transforms.summation import sensitive_orders, stage_terms
from thalweg.transforms.vectors.spmd_lanes import why_not_widen


@needs(Stage.LOOPS)
def peel_borders(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Map) and is_innermost(node):
                yield from _peeled(node, known, plan)
            else:
                yield descend(node, known, rewrite)

    return rewritten(program, rewrite)


def is_innermost(node: Map) -> bool:
    """Whether it is this map's iterations that will fill the lanes."""
    maps = [inner for inner in walk([node]) if isinstance(inner, Map)]
    wanting = [inner for inner in maps if all(reduction.order == "lanes" for reduction in inner.reductions)]
    return wanting == [node] and node.schedule == "open" and not why_not_widen(node)


def _peeled(node: Map, facts: Facts, plan: Plan) -> list[Node]:
    if not may_have_split_points(node.body, node.index) or facts.less(node.extent, TUNING.least_peeled):
        return [node]
    inside = facts.within(node.index, node.start, node.stop)
    part = Part(changed(node, body=straightened(node.body, node.index, inside)), inside)
    if sensitive_orders(node):
        # The order of a float sum is fixed, so it is the map that stores its terms which is cut.
        if fails_in_order(node) or not any(point.in_address for point in split_points_in(part.node.body, node.index)):
            return [part.node]
        staged = stage_terms(part.node)
        at, storing = next((at, made) for at, made in enumerate(staged) if isinstance(made, Map))
        cut = _peeled(storing, facts, plan)
        return [part.node] if len(cut) == 1 and isinstance(cut[0], Map) else [*staged[:at], *cut, *staged[at + 1 :]]
    pieces = _pieces(part, facts, TUNING.most_cuts)
    if len(pieces) == 1 and isinstance(pieces[0], Map):
        return pieces
    plan.note(node.location, "cut where its index wraps, clamps or is compared, so that vectors are contiguous")
    return one_after_another(node, ([piece] for piece in pieces))


def _split_points(part: Part, facts: Facts) -> list[SplitPoint]:
    """Those whose position can be computed. A wrap that falls anywhere needs none."""
    index = part.node.index

    def is_placed(side: Side) -> bool:
        return all(facts.fits(threshold(gap, index)[0]) for gap in side)

    found = split_points_in(part.node.body, index)
    placed = (point._replace(sides=tuple(filter(is_placed, point.sides))) for point in found)
    return [point for point in placed if point.kind == "wrap" or len(point.sides) == 2]


def _usual_side(point: SplitPoint, part: Part, is_wide: bool) -> Side | None:
    """The side that all iterations are on, but for a few at the ends."""
    if point.atom and part.inside.less(point.atom.right, TUNING.least_peeled):
        return None
    for margin in (*TUNING.margins, TUNING.wide_margin) if is_wide else TUNING.margins:
        for side in point.sides:
            if all(part.inside.nonnegative(gap + margin * _steepness(gap, part)) for gap in side):
                return side
    return None


def _steepness(gap: Poly, part: Part) -> int:
    return abs(gap.split(part.node.index)[0].constant or 0)


def _pieces(part: Part, facts: Facts, cuts: int) -> list[Node]:
    """Nodes that share out the iterations. Each defines the map's results, and its own copy is still to be made."""
    points = _split_points(part, facts)
    is_wide = len({point.sides for point in points}) > 2 * TUNING.most_cuts
    distant = [point for point in points if point.kind in ("clamp", "order") and not _usual_side(point, part, is_wide)]
    if cuts and (gap := _cut(part, distant, facts)):
        falling = -gap - 1 if threshold(gap, part.node.index)[1] else gap
        left, right = (narrowed(part, [side], facts) for side in (falling, -falling - 1))
        first = _pieces(left, facts, cuts - 1)
        used = sum(isinstance(piece, Map) for piece in first)
        return first + _pieces(right, facts, max(cuts - max(used, 1), 0))
    interior, tried = part, set[Poly]()
    while gaps := [
        gap for point in points for gap in _interior_side(point, points, interior, is_wide) if gap not in tried
    ]:
        tried.update(gaps)
        interior = narrowed(interior, gaps, facts)
        points = _split_points(interior, facts)
    wraps = [
        atom
        for atom in dict.fromkeys(point.atom for point in points if point.atom and point.in_address)
        if interior.inside.less(0, atom.right) and not interior.inside.less(atom.right, TUNING.least_segment)
    ]
    main = in_segments(interior, wraps, facts) if wraps else interior.node
    return with_borders(part, interior.node, main) if tried else [main]


def _cut(part: Part, distant: list[SplitPoint], facts: Facts) -> Poly | None:
    """A ramp at whose zero the map is worth cutting in two."""
    positions = {threshold(point.sides[0][0], part.node.index)[0] for point in distant}
    if not distant or size_of(part.node.body) > TUNING.largest_cut or len(positions) > 4 * TUNING.most_cuts:
        return None
    point = max(distant, key=lambda point: point.in_address)
    is_masking = not point.in_address
    return None if is_masking and facts.less(part.node.extent, TUNING.least_cut_for_a_mask) else point.sides[0][0]


def _interior_side(point: SplitPoint, points: list[SplitPoint], part: Part, is_wide: bool) -> Side:
    if side := _usual_side(point, part, is_wide):
        return side
    if point.kind != "clamp" or not point.in_address or size_of(part.node.body) > TUNING.largest_scalar_border:
        return ()
    # A wide border runs a cheap body no slower than gathers would, but there must be an interior to gain by.
    (gap,), others = point.sides[0], (other.sides[0][0] for other in points if other.kind == "clamp")
    return () if any(part.inside.less(gap + other, 0) for other in others) else (gap,)
