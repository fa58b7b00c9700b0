"""Work in tiles where a nest goes along the rows of one large array and down the columns of another."""

from collections.abc import Iterator

from thalweg.analysis.cost import footprint, trips
from thalweg.analysis.effects import accesses, has_loops, runs_along_rows
from thalweg.analysis.failures import fails_in_order
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import compare
from thalweg.ir.nodes import Body, Branch, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO
from thalweg.transforms.nests import perfect_nest, rebuild
from thalweg.transforms.primitives.ranges import strip_mine


@needs(Stage.LOOPS)
def tile_transposes(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            nest = perfect_nest(node)
            if len(nest) > 1 and not has_loops(nest[-1].body) and (down := _crossing(nest, plan)):
                plan.note(node.location, "works in tiles, as its arrays lie in different orders")
                yield from _tiled(nest, down)
            else:
                yield descend(node, known, rewrite)

    return rewritten(program, rewrite)


def _crossing(nest: list[Map], plan: Plan) -> Map | None:
    """The level that runs along the rows of an array which the innermost one goes down."""
    if any(map(fails_in_order, nest)):
        return None
    *outer, inner = nest
    moving = [element for element, _ in accesses(inner) if inner.index in element.symbols]
    for level in outer:
        if any(runs_along_rows(element, level.index, inner.index) for element in moving):
            is_large = footprint(nest[0]) > TUNING.least_transposed_caches * plan.processor.l2_bytes
            return (
                level
                if is_large
                and trips(inner) > 2 * TUNING.transpose_width
                and trips(level) > TUNING.least_transposed_rows
                else None
            )
    return None


def _tiled(nest: list[Map], down: Map) -> Body:
    rows, columns = strip_mine(down, TUNING.transpose_height), strip_mine(nest[-1], TUNING.transpose_width)
    others, (band,), (strip,) = [level for level in nest[:-1] if level is not down], rows.body, columns.body
    assert isinstance(band, Map) and isinstance(strip, Map)
    tiles = rebuild([band, strip], strip.body)
    if nest[-1].extent % TUNING.transpose_width is not ZERO:
        # A whole tile then has a fixed width, and needs no last vector.
        whole = Substitution(renew=True).body(
            rebuild([band, changed(strip, stop=strip.start + TUNING.transpose_width)], strip.body)
        )
        tiles = (Branch(compare("less_equal", strip.start + TUNING.transpose_width, nest[-1].stop), whole, tiles),)
    return rebuild([*others, rows, columns], tiles)
