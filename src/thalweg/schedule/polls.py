"""Account for work in every loop that may run long, so that the call gives up the GIL and answers Ctrl-C.

A short loop, and an innermost one that streams vectors, is accounted for as a whole by the loop around it. The thread
pool polls between the chunks of a map that it shares out. Ctrl-C waits for a statement that writes the caller's memory.
"""

from collections.abc import Iterable, Iterator

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import is_steady, size_of, trips, work
from thalweg.analysis.effects import accesses, effects, has_loops
from thalweg.analysis.failures import is_seen
from thalweg.errors import Location
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Body, Function, Loop, Map, Node, Poll, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, inside_out, usual_bodies, walk
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, maximum, poly
from thalweg.transforms.primitives.ranges import strip_mine


@needs(Stage.SCHEDULED)
def insert_polls(program: Program, plan: Plan) -> Program:
    program = rewritten(program, _Poller(program, plan).body)
    if isinstance(program, Function) and program.is_recursive:
        return changed(program, body=(Poll(poly(size_of(program.body))), *program.body))
    return program


def _usual_loops(body: Iterable[Node]) -> Iterator[Loop | Map]:
    for node in body:
        if effects(node).loops:
            yield from [node] if isinstance(node, Loop | Map) else ()
            yield from _usual_loops(inner for part in usual_bodies(node) for inner in part)


def _is_brief(node: Loop | Map, facts: Facts, is_users: bool) -> bool:
    if node.stop is None:
        return not is_users and not any(_usual_loops(node.body))
    if any(_usual_loops(node.body)):
        fixed = all(n.stop and (n.stop - n.start).constant is not None for n in _usual_loops([node]))
        return fixed and (work([node]).constant or 0) <= TUNING.short_work
    # Memory bounds the trips of a loop that streams through it, and nothing bounds those of one that stays in place.
    streams = any(
        e.shape and (isinstance(node, Map) or e.address.slope(node.index) not in (None, ZERO))
        for e, _ in accesses(node)
    )
    return streams or facts.at_most(node.stop - node.start, TUNING.short_trips)


def _is_long_and_light(loop: Loop) -> bool:
    """A poll on each trip would be a fair part of it."""
    is_plain = loop.stop is not None and loop.step == 1 and not (effects(loop).calls or has_loops(loop.body))
    is_plain &= all(isinstance(carried, Value) and carried.lanes == 1 for carried in loop.carried)
    return is_plain and is_steady(loop) and trips(loop) > TUNING.few_trips and size_of(loop.body) <= TUNING.few_trips


def _uninterrupted(node: Node) -> list[Node]:
    return [changed(node, is_interruptible=False) if isinstance(node, Map) else node]


class _Poller:
    """`unfinished` is the location of a statement that may have written only a part of the caller's memory."""

    def __init__(self, program: Program, plan: Plan) -> None:
        self.aliases, self.users_loops = aliases_of(program), plan.users_loops
        self.unfinished: Location | None = None

    def body(self, body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Loop | Map):
                yield from self.loop(node, known)
            else:
                yield descend(node, known, self.body)

    def goes_on(self, node: Node) -> bool:
        return self.unfinished is not None and node.location == self.unfinished

    def is_indivisible(self, node: Loop | Map) -> bool:
        if any(inner.location in self.users_loops for inner in _usual_loops([node])):
            return False
        return self.goes_on(node) or is_seen(node, self.aliases)

    def loop(self, node: Loop | Map, facts: Facts) -> Iterator[Node]:
        is_indivisible = self.is_indivisible(node)
        may_stop = not (is_indivisible and self.goes_on(node))
        self.unfinished = None
        is_flat = isinstance(node, Map) and node.schedule == "threads" and not any(_usual_loops(node.body))
        if is_indivisible or is_flat or _is_brief(node, facts, node.location in self.users_loops):
            amount = work([node])
            is_little = amount.constant is None and node.stop is not None
            is_little = is_little and facts.at_most(node.extent, TUNING.few_trips) and not any(_usual_loops(node.body))
            if not is_little and (amount.constant is None or amount.constant > TUNING.short_work // 64):
                yield Poll(maximum(amount, 0), may_stop)
            yield from inside_out((node,), _uninterrupted) if is_indivisible else (node,)
        elif isinstance(node, Loop) and _is_long_and_light(node):
            blocks = strip_mine(node, TUNING.short_trips)
            yield changed(blocks, body=(Poll(maximum(work(blocks.body), 0)), *blocks.body))
        else:
            (inner,) = bodies(descend(node, facts, self.body))
            unseen = [each for each in inner if not any(isinstance(part, Poll) for part in walk([each]))]
            yield changed(node, body=(Poll(poly(1 + (work(unseen).constant or size_of(inner)))), *inner))
        self.unfinished = node.location if is_indivisible else None
