"""Choose, for each nest of maps, the level that threads share and the level that runs across vector lanes.

Afterwards no map is open, and none has reductions.
"""

from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import estimate, size_of, work
from thalweg.analysis.effects import accesses, expressions_in, has_loops
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Apply
from thalweg.ir.nodes import Body, Map, Node, Program
from thalweg.ir.traversal import changed, walk
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.transforms.nests import collapse, perfect_nest
from thalweg.transforms.summation import BLOCK, in_blocks, in_runs, in_sequence, sensitive_orders, stage_terms
from thalweg.transforms.vectorise import vectorise
from thalweg.transforms.widen import why_not_widen

# Below this much scalar work, a second thread costs more than it saves.
_LEAST_THREADED_WORK = 20_000
_FEW_ITERATIONS = 32
_MOST_LANES = 64
# A user's loop may have more trips than memory has room for terms.
_MOST_STAGED = 2**20
# A body up to this size is run on four vectors at once, to hide latency; one up to the second on two.
_SMALL_BODY, _MEDIUM_BODY = 14, 400


def assign_threads_and_lanes(program: Program, plan: Plan) -> Program:
    scheduler = _Scheduler(Aliases(program), plan)
    return changed(program, body=tuple(scheduler.body(program.body, initial_facts(program.interface), False)))


def _wants_lanes(node: Node) -> bool:
    return isinstance(node, Map) and all(reduction.order == "lanes" for reduction in node.reductions)


def _widest_itemsize(node: Map) -> int:
    computed = (part for part in expressions_in(node.body) if isinstance(part, Apply))
    sizes = [part.dtype.itemsize for part in computed if part.dtype is not BOOL]
    return max([*sizes, *(element.dtype.itemsize for element, _ in accesses(node))], default=8)


class _Scheduler:
    def __init__(self, aliases: Aliases, plan: Plan) -> None:
        self.aliases, self.plan = aliases, plan

    def body(self, body: Body, facts: Facts, is_shared: bool) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Map) and node.schedule == "open":
                yield from (
                    self.reduction(node, known, is_shared) if node.reductions else self.map(node, known, is_shared)
                )
            else:
                yield self.inside(node, known, is_shared)

    def inside(self, node: Node, facts: Facts, is_shared: bool) -> Node:
        return descend(node, facts, lambda body, known: self.body(body, known, is_shared))

    def is_worth_threads(self, node: Map) -> bool:
        amount = work([node])
        return amount.constant is None or amount.constant >= _LEAST_THREADED_WORK

    def map(self, node: Map, facts: Facts, is_shared: bool) -> Iterator[Node]:
        if not is_shared and self.is_worth_threads(node):
            nest = perfect_nest(node)
            if (
                estimate(node.extent) < _FEW_ITERATIONS
                and len(nest) > 2
                and all(facts.nonnegative(n.extent) for n in nest[:2])
            ):
                yield from self.map(collapse(*nest[:2]), facts, is_shared)
                return
            node, is_shared = changed(node, schedule="threads"), True
            self.plan.note(node.location, "shared between threads")
        if not any(_wants_lanes(inner) or getattr(inner, "schedule", "open") != "open" for inner in walk(node.body)):
            if not (refusal := why_not_widen(node)):
                yield from self.across_lanes(node, facts)
                return
            self.plan.note(node.location, f"not vectorised: {refusal.reason}")
        yield self.inside(node if node.schedule == "threads" else changed(node, schedule="serial"), facts, is_shared)

    def reduction(self, node: Map, facts: Facts, is_shared: bool) -> Iterator[Node]:
        orders = sensitive_orders(node)
        is_simple = not has_loops(node.body) and not why_not_widen(node)
        wants_threads = not is_shared and self.is_worth_threads(node)
        if orders - {"lanes"} or not (is_simple or orders or wants_threads):
            yield self.inside(in_sequence(node), facts, is_shared)
        elif not (is_simple or orders or facts.at_most(node.extent, _MOST_STAGED)):
            yield self.inside(in_sequence(in_runs(node, _MOST_STAGED)), facts, is_shared)
        elif not is_simple:
            yield from self.body(tuple(stage_terms(node)), facts, is_shared)
        elif (orders or wants_threads) and not facts.at_most(node.extent, BLOCK):
            for part in in_blocks(node):
                if isinstance(part, Map):
                    yield from self.across_lanes(part, facts) if part.reductions else self.map(part, facts, is_shared)
                else:
                    yield part
        else:
            yield from self.across_lanes(node, facts)

    def across_lanes(self, node: Map, facts: Facts) -> list[Node]:
        processor, size = self.plan.processor, size_of(node.body)
        least = max(
            processor.lanes(item) for item in (_widest_itemsize(node), *(r.dtype.itemsize for r in node.results))
        )
        lanes = min(least * (4 if size <= _SMALL_BODY else 2 if size <= _MEDIUM_BODY else 1), _MOST_LANES)
        while lanes > least and lanes > estimate(node.extent):
            lanes //= 2
        self.plan.note(node.location, f"vectorised, {lanes} lanes")
        return vectorise(node, lanes, least, facts, self.aliases, processor)
