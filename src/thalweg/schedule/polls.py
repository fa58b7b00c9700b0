"""Account for work in every loop that may run long, so that the call gives up the GIL and answers Ctrl-C.

A short loop, and an innermost one that streams vectors, is accounted for as a whole by the loop around it. The thread
pool polls between the chunks of a map that it shares out.
"""

from collections.abc import Iterator
from typing import cast

from thalweg.analysis.cost import size_of, work
from thalweg.analysis.effects import accesses, has_loops
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Loop, Map, Node, Poll, Program
from thalweg.ir.traversal import bodies, changed, walk
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, poly

_SHORT_WORK = 2**19
_SHORT_TRIPS, _FEW_TRIPS = 2**12, 2**8


def insert_polls(program: Program, plan: Plan) -> Program:
    return rewritten(program, _rewrite)


def _is_brief(node: Loop | Map, facts: Facts) -> bool:
    if node.stop is None:
        return False
    if has_loops(node.body):
        fixed = all(
            n.stop and (n.stop - n.start).constant is not None for n in walk([node]) if isinstance(n, Loop | Map)
        )
        return fixed and (work([node]).constant or 0) <= _SHORT_WORK
    # Memory bounds the trips of a loop that streams through it, and nothing bounds those of one that stays in place.
    streams = any(
        e.shape and (isinstance(node, Map) or e.address.slope(node.index) not in (None, ZERO))
        for e, _ in accesses(node)
    )
    return streams or facts.at_most(node.stop - node.start, _SHORT_TRIPS)


def _rewrite(body: Body, facts: Facts) -> Iterator[Node]:
    for node, known in with_facts(body, facts):
        if not isinstance(node, Loop | Map):
            yield descend(node, known, _rewrite)
        elif _is_brief(node, known) or (
            isinstance(node, Map) and node.schedule == "threads" and not has_loops(node.body)
        ):
            amount = work([node])
            is_little = amount.constant is None and known.at_most(cast(Poly, node.stop) - node.start, _FEW_TRIPS)
            if not is_little and (amount.constant is None or amount.constant > _SHORT_WORK // 64):
                yield Poll(maximum(amount, 0))
            yield node
        else:
            (inner,) = bodies(descend(node, known, _rewrite))
            unseen = [each for each in inner if not any(isinstance(part, Poll) for part in walk([each]))]
            yield changed(node, body=(Poll(poly(1 + (work(unseen).constant or size_of(inner)))), *inner))
