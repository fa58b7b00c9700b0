"""Choose, for each nest of maps, the level that threads share and the level that runs across vector lanes.

Afterwards no map is open, and none has reductions.
"""

from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import (
    estimate,
    footprint,
    generous,
    guess_indices,
    is_slow,
    is_steady,
    shared_work,
    size_of,
    trips,
    work,
)
from thalweg.analysis.effects import effects, expressions_in, has_loops
from thalweg.ir.conditions import descend, facts_inside, initial_facts, with_facts
from thalweg.ir.expressions import Expr, all_of, compare, operands_of, operator_of
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Program, Reduction, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, as_operands, changed, inside_out, renewed, schedule_of, walk, yielding
from thalweg.schedule.loops.nests import freedoms_of
from thalweg.schedule.parallel.lanes import (
    is_better_unmasked,
    lanes_for,
    least_lanes,
    should_take_lanes,
    with_columns_staged,
)
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, Symbol, product
from thalweg.transforms.loops.parallelise import as_map
from thalweg.transforms.loops.scalars_ahead import in_blocks_if_any, with_clock_ahead
from thalweg.transforms.loops.terms_ahead import with_terms_ahead
from thalweg.transforms.nests import collapse, perfect_nest
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import (
    BLOCK,
    in_blocks,
    in_blocks_in_turn,
    in_runs,
    in_sequence,
    sensitive_orders,
    stage_terms,
)
from thalweg.transforms.vectors.spmd_lanes import why_not_widen
from thalweg.transforms.vectors.vectorise import vectorise, vectorise_nest


@needs(Stage.LOWERED)
def assign_threads_and_lanes(program: Program, plan: Plan) -> Program:
    scheduler = _Scheduler(aliases_of(program), plan)
    return changed(program, body=tuple(scheduler.body(program.body, initial_facts(program.interface), False)))


def _scratch(node: Map) -> list[Poly]:
    """The bytes of each array that a trip of the user's loop makes."""
    made = (inner.array for inner in walk(node.body) if isinstance(inner, Allocate) and node.was_loop)
    return [product(array.shape) * array.dtype.itemsize for array in made]


def _scratch_bytes(node: Map) -> int:
    return max(map(generous, _scratch(node)), default=0)


def _has_little_scratch(node: Map) -> Expr | None:
    """The test, if only the sizes of a call can tell."""
    sizes = [size for size in _scratch(node) if generous(size) > TUNING.most_scratch]
    if sizes and all(size.symbols and size.symbols.isdisjoint(effects(node).defines) for size in sizes):
        return all_of(*(compare("less_equal", size, TUNING.most_scratch) for size in dict.fromkeys(sizes)))
    return None


def _is_dear(expr: Expr) -> bool:
    """So is an index that is made from a float, with its checks."""
    return is_slow(expr) or (operator_of(expr) == "cast" and expr.dtype.kind + operands_of(expr)[0].dtype.kind == "if")


def _as_asked(node: Node) -> list[Node]:
    """The map over the vectors of a `prange` stands for it."""
    return [changed(node, origin="prange") if schedule_of(node) == "threads" else node]


class _Scheduler:
    def __init__(self, aliases: Aliases, plan: Plan) -> None:
        self.aliases, self.plan = aliases, plan
        self.counters: set[Symbol] = set()
        self.rare: set[Node] = set()

    def body(self, body: Body, facts: Facts, is_shared: bool) -> Iterator[Node]:
        for at, (node, known) in enumerate(with_facts(body, facts)):
            if isinstance(node, Map) and node.schedule == "open":
                is_alone = is_shared or self.feeds_one_thread(node, body[at + 1 : at + 1 + TUNING.few_iterations])
                yield from (self.reduction if node.reductions else self.map)(node, known, is_alone)
            elif isinstance(node, Loop) and (parts := self.distributed(node, known, is_shared)):
                yield from parts
            else:
                self.counters.update(
                    [node.index] if isinstance(node, Loop) and trips(node) > TUNING.few_iterations else ()
                )
                yield self.inside(node, known, is_shared)

    def feeds_one_thread(self, node: Map, later: Body) -> bool:
        """Whether it cheaply fills what fits a core's cache, for a loop that would have to fetch it from another's."""
        amount, written = work([node]).constant, effects(node).writes
        if amount is None or node.origin == "prange" or not written:
            return False
        if amount > (size := footprint(node)) or size > self.plan.processor.l2_bytes:
            return False
        users = (other for other in later if isinstance(other, Loop) and any(map(effects(other).touches, written)))
        return any(not any(isinstance(inner, Map) for inner in walk(user.body)) for user in users)

    def inside(self, node: Node, facts: Facts, is_shared: bool) -> Node:
        if isinstance(node, Branch) and node.is_likely:
            self.rare.update(node.otherwise)
        return descend(node, facts, lambda body, known: self.body(body, known, is_shared))

    def distributed(self, loop: Loop, facts: Facts, is_shared: bool) -> Body | None:
        """If most of a trip is work that need not wait for the trip before."""
        if loop.stop is None or not is_steady(loop) or trips(loop) < TUNING.few_iterations or loop in self.rare:
            return None
        if not (has_loops(loop.body) or any(map(_is_dear, expressions_in(loop.body)))):
            return None

        block = TUNING.shared_terms if not is_shared and trips(loop) >= 4 * TUNING.shared_terms else TUNING.cached_terms
        if loop.carried and (clocked := self.after_its_clock(loop, block, facts)):
            return tuple(
                self.body(clocked, facts, is_shared or (block == TUNING.cached_terms and not has_loops(loop.body)))
            )
        if isinstance(made := with_terms_ahead(loop, block, facts, self.aliases), Refusal):
            return None
        ahead = made.ahead
        if estimate(work(ahead.body)) < TUNING.least_moved + TUNING.staging_cost * len(made.tables):
            return None
        takes_lanes = not why_not_widen(ahead) and should_take_lanes(ahead, self.plan.processor)
        if not (takes_lanes or (has_loops(ahead.body) and not is_shared and self.is_worth_threads(ahead, facts))):
            return None
        self.plan.note(loop.location, "what needs no earlier trip is computed ahead, a block at a time")
        return tuple(
            self.body(made.whole, facts, is_shared or (block == TUNING.cached_terms and not has_loops(loop.body)))
        )

    def after_its_clock(self, loop: Loop, block: int, facts: Facts) -> Body | None:
        """If trips are independent but for a cheap recurrence."""
        if isinstance(made := with_clock_ahead(loop, block, facts, self.aliases), Refusal):
            return None
        blocks, (tables, clock, rest) = made
        if estimate(work(rest.body)) < TUNING.least_moved + TUNING.staging_cost * len(tables) + size_of(clock.body):
            return None
        inside = facts_inside(blocks, facts)[0] if blocks else facts
        if isinstance(mapped := as_map(rest, inside, self.aliases, freedoms_of(self.plan)), Refusal):
            return None
        self.plan.note(loop.location, "its recurrence runs ahead, a block at a time, and the rest is independent")
        guess_indices(whole := in_blocks_if_any(blocks, (*tables, clock, *mapped)))
        return whole

    def is_worth_threads(self, node: Map, facts: Facts) -> bool:
        if (amount := shared_work(node).constant) is not None or has_loops(node.body):
            return amount is None or amount >= TUNING.threaded_work
        # If a map grows with the loop around it, each thread would keep finding its elements in another's cache.
        size = max(size_of(node.body), 1)
        is_growing = size <= TUNING.cheap_body and not node.extent.symbols.isdisjoint(self.counters)
        return not is_growing and not facts.at_most(node.extent, TUNING.threaded_work // size)

    def map(self, node: Map, facts: Facts, is_shared: bool) -> Iterator[Node]:
        scratch, is_asked = _scratch_bytes(node), node.origin == "prange"
        if not (is_shared or is_asked) and (is_little := _has_little_scratch(node)):
            self.plan.note(node.location, "shared between threads, unless its temporaries are large")
            shared = self.inside(changed(node, schedule="threads"), facts, True)
            alone = self.inside(changed(node, schedule="serial"), facts, False)
            yield Branch(is_little, (shared,), Substitution(renew=True).body([alone]), location=node.location)
            return
        if not is_shared and self.is_worth_threads(node, facts) and (is_asked or scratch <= TUNING.most_scratch):
            nest = perfect_nest(node)
            if (
                estimate(node.extent) < TUNING.few_iterations
                and len(nest) > 2
                and all(facts.nonnegative(n.extent) for n in nest[:2])
            ):
                yield from self.map(changed(collapse(*nest[:2]), origin=node.origin), facts, is_shared)
                return
            node, is_shared = changed(node, schedule="threads"), True
            self.plan.note(node.location, "shared between threads")
        refusal = why_not_widen(node)
        if not refusal and scratch <= TUNING.most_scratch // 8 and should_take_lanes(node, self.plan.processor):
            made = self.across_lanes(node, facts)
            yield from inside_out(tuple(made), _as_asked) if is_asked else made
            return
        if refusal and not any(isinstance(inner, Map) for inner in walk(node.body)):
            self.plan.note(node.location, f"not vectorised: {refusal.reason}")
        yield self.inside(node if node.schedule == "threads" else changed(node, schedule="serial"), facts, is_shared)

    def wants_lanes(self, node: Map) -> bool:
        """For a reduction with loops inside, whose terms must then be stored."""
        is_light = trips(node) >= TUNING.few_iterations and _scratch_bytes(node) <= TUNING.most_scratch // 8
        return is_light and not why_not_widen(node) and should_take_lanes(node, self.plan.processor)

    def reduction(self, node: Map, facts: Facts, is_shared: bool) -> Iterator[Node]:
        if short := node.reductions[0].in_sequence_to:
            node = changed(node, reductions=tuple(Reduction(*each[:2]) for each in node.reductions))
            ways = renewed(in_sequence(node)), renewed(node)
            few, many = (yielding([way], as_operands(way.results)) for way in ways)
            yield self.inside(Branch(compare("less_equal", node.extent, short), few, many, node.results), facts, True)
            return
        orders = sensitive_orders(node)
        is_simple = not has_loops(node.body) and not why_not_widen(node)
        wants_threads = not is_shared and self.is_worth_threads(node, facts)
        if orders - {"lanes"} or not (is_simple or orders or wants_threads or self.wants_lanes(node)):
            yield self.inside(in_sequence(node), facts, is_shared)
        elif not (is_simple or orders or facts.at_most(node.extent, TUNING.most_staged)):
            yield self.inside(in_sequence(in_runs(node, TUNING.most_staged)), facts, is_shared)
        elif not is_simple:
            yield from self.body(tuple(stage_terms(node)), facts, is_shared)
        elif orders and not wants_threads and not facts.at_most(node.extent, BLOCK):
            for part in in_blocks_in_turn(node, self.plan.processor):
                yield descend(part, facts, self.reductions_across_lanes)
        elif wants_threads and not facts.at_most(node.extent, BLOCK):
            for part in in_blocks(node):
                if isinstance(part, Map):
                    yield from self.across_lanes(part, facts) if part.reductions else self.map(part, facts, is_shared)
                else:
                    yield part
        else:
            yield from self.across_lanes(node, facts)

    def reductions_across_lanes(self, body: Body, facts: Facts) -> Iterator[Node]:
        for node in body:
            yield from self.across_lanes(node, facts) if isinstance(node, Map) else (node,)

    def across_lanes(self, node: Map, facts: Facts) -> list[Node]:
        processor = self.plan.processor
        lanes = lanes_for(node, least := least_lanes(node, processor), processor)
        self.plan.note(node.location, f"vectorised, {lanes} lanes")
        if has_loops(node.body):
            if (staged := with_columns_staged(node, facts, self.aliases)) is not node:
                self.plan.note((node := staged).location, "works on a copy of its columns")
            return vectorise_nest(node, lanes, is_better_unmasked(node), facts, self.aliases)
        return vectorise(node, lanes, least, facts, self.aliases, processor)
