"""Keep short the work that Ctrl-C must wait for.

The caller's arrays are as Python could have left them only between statements, and between the trips of the user's own
loops. Rewrites give each loop that they make the location of its source, so that tells the two kinds apart.
"""

from collections.abc import Callable

from thalweg.analysis.cost import estimate, work
from thalweg.analysis.effects import effects
from thalweg.errors import Location
from thalweg.ir.expressions import Value, from_poly
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, inside_out, walk
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.polynomial import Poly, maximum, poly
from thalweg.transforms.primitives.ranges import strip_mine
from thalweg.transforms.refusals import Refusal

_NO_SPAN = -1


@needs(Stage.LOOPS)
def find_users_loops(program: Program, plan: Plan) -> Program:
    """All that the library makes for an array operation has that operation's location. Assumes no blocks."""
    for node in walk(program.body):
        if isinstance(node, Loop | Map):
            place = node.location
            is_own = place is None or (node.stop is None and _may_be_a_while(place))
            if is_own or any(inner.location not in (place, None) for inner in walk(node.body)):
                plan.users_loops.add(place)
    return program


def _may_be_a_while(location: Location) -> bool:
    """The library's own searches end, and have the location of their call."""
    return not location.text or location.text[location.start :].startswith("while")


def as_one_statement(body: Body, location: Location | None) -> Body:
    """Make Ctrl-C wait for all of it: its loops keep their lines, and lose the spans that mark them as the user's."""

    return _relocated(body, lambda own: (line := own or location) and line._replace(start=_NO_SPAN, end=_NO_SPAN))


def like_its_source(body: Body, source: Node, plan: Plan) -> Body:
    """Code that stands for a loop of the user's may be as long as that, so Ctrl-C must not wait for it."""
    own = [node.location for node in walk([source]) if node.location in plan.users_loops]
    return _relocated(body, lambda _: own[0]) if own else body


def _relocated(body: Body, move: Callable[[Location | None], Location | None]) -> Body:
    return inside_out(body, lambda node: [changed(node, location=move(node.location)) if effects(node).loops else node])


def is_one_statement(node: Node) -> bool:
    return node.location is not None and node.location.start == _NO_SPAN


def trips_per_wait(trip: Poly) -> Poly:
    """How many trips with so much work each may be run out of order."""
    return maximum(poly(TUNING.longest_wait) // maximum(trip, 1), TUNING.fewest_unbroken_trips)


def in_short_spells(loop: Loop, reordered: Body, reorder: Callable[[Loop], Body | Refusal]) -> Body:
    """`reordered` stands for the whole loop. If that may take long, `reorder` is applied to each block of trips."""
    if (amount := work([loop]).constant) is not None and amount <= TUNING.longest_wait:
        return as_one_statement(reordered, loop.location)
    length, most = Value("length"), trips_per_wait(work([changed(loop, stop=loop.start + 1)]))
    length.typical = estimate(most)
    blocks = strip_mine(loop, most if most.constant else poly(length))
    inner, *rest = blocks.body
    assert isinstance(inner, Loop)
    if isinstance(made := reorder(inner), Refusal):
        return (loop,)
    blocks = changed(blocks, body=(*as_one_statement(made, loop.location), *rest))
    return (blocks,) if most.constant else (Tasklet(length, from_poly(most), location=loop.location), blocks)
