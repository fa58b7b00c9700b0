"""Find enough work to run side by side on a GPU: in long reductions, scans, scatters, diagonals and narrow nests."""

import math
from collections.abc import Iterator, Sequence

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import estimate, guess_indices, trips, work
from thalweg.analysis.effects import effects, has_loops
from thalweg.ir.conditions import decide, descend, rewritten, with_facts
from thalweg.ir.expressions import Expr, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, walk
from thalweg.schedule.blocking.products import product_apart
from thalweg.schedule.gpu.grids import ENOUGH_ITEMS, tiled_product
from thalweg.schedule.gpu.groups import flat_count
from thalweg.schedule.gpu.vendor import as_vendor_call
from thalweg.schedule.gpu.widths import (
    GROUP_WORK,
    count_of,
    has_users_groups,
    is_along_memory,
    is_better_shared_inside,
    levels_of,
)
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ceil_divide, maximum, product
from thalweg.target import LARGEST_GROUP
from thalweg.transforms.gpu.slot_totals import RUN, as_one_run, run_length
from thalweg.transforms.primitives.fission import fission, with_runs_apart
from thalweg.transforms.primitives.wavefront import by_diagonals, least_skew
from thalweg.transforms.reductions.scans import CHUNK, as_scan, in_chunks
from thalweg.transforms.reductions.scatters import in_parallel, is_scattering, scatter_levels
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import PANEL, in_runs, sensitive_orders, stage_terms

_ENOUGH_GROUPS, _LEAST_RUNS, _LEAST_WORK_TO_CUT = 256, 4, 2**12
_MOST_STAGED = 2**22
_SCAN_DEPTH, _LONGEST_SERIAL_SCAN = 3, 256
_LEAST_SCATTERED, _PLACES_PER_STORE = 64, 1024
_SHORTEST_DIAGONAL = 16


@needs(Stage.LOOPS, gives=Stage.LOWERED)
def spread_work(program: Program, plan: Plan) -> Program:
    return rewritten(program, _Spreader(aliases_of(program), plan).body)


def _is_wider(inner: Node, count: int, nest: Node) -> bool:
    """Whether it suggests that each of so many trips of the nest had better be spread on its own."""
    hidden = effects(nest).defines
    if isinstance(inner, Loop) and inner.stop is not None and is_scattering(inner):
        return trips(inner) > count and hidden.isdisjoint((inner.stop - inner.start).symbols)
    return isinstance(inner, Allocate) and not hidden.isdisjoint(product(inner.array.shape).symbols)


class _Spreader:
    """`settled` are the nodes that a rewrite made and that are to stay as they are."""

    def __init__(self, aliases: Aliases, plan: Plan) -> None:
        self.aliases, self.plan = aliases, plan
        self.settled: set[Node] = set()

    def body(self, body: Sequence[Node], facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            made: Sequence[Node] | None = None
            if isinstance(node, Loop | Map) and node not in self.settled:
                made = self.loop(node, known) if isinstance(node, Loop) else self.map(node, known)
            if made:
                guess_indices(made)
                yield from self.body(made, known)
            else:
                yield node if isinstance(node, Map) or node in self.settled else descend(node, known, self.body)

    def noted(self, node: Node, text: str, made: Sequence[Node] | None, is_final: bool = True) -> Sequence[Node] | None:
        if made:
            self.plan.note(node.location, text)
            self.settled.update(made if is_final else ())
        return made

    def scatter(self, node: Loop | Map, facts: Facts) -> Sequence[Node] | None:
        if not (levels := scatter_levels(node)) or not any(map(is_scattering, levels)):
            return None
        count = math.prod(map(trips, levels))
        # Only a count that is known tells, since a symbolic one may be far larger in the next call.
        if count <= _LEAST_SCATTERED and work([node]).constant is not None:
            return None
        if any(_is_wider(inner, count, node) for inner in walk(levels[-1].body)):
            return None
        if isinstance(made := in_parallel(levels, facts, self.aliases), Refusal):
            self.plan.note(made.location, f"scatters in order: {made.reason}")
            return None
        winners = [inner.array for inner in made if isinstance(inner, Allocate)]
        if sum(estimate(product(array.shape)) for array in winners) > _PLACES_PER_STORE * estimate(work([node])):
            self.plan.note(node.location, "scatters in order: it makes few stores to a large array")
            return None
        loops = {level.location for level in levels}
        self.plan.notes[:] = [n for n in self.plan.notes if n.location not in loops or "in order" not in n.text]
        if effects(made[-1]).has_atomics:
            self.noted(node, "its updates are atomic, in any order", made)
        return self.noted(node, "scatters in parallel" + (", and the last store wins" if winners else ""), made)

    def loop(self, loop: Loop, facts: Facts) -> Sequence[Node] | None:
        if scattered := self.scatter(loop, facts):
            return scattered
        if scan := as_scan(loop, facts, self.aliases):
            depth = _SCAN_DEPTH
            # Only the order of floats must not depend on a guess.
            while depth > 1 and trips(loop) <= _LONGEST_SERIAL_SCAN * CHUNK ** (depth - 1):
                if any(total.dtype.kind == "f" for total in loop.carried):
                    break
                depth -= 1
            if (chunks := in_chunks(loop, *scan, facts, depth)) != (loop,):
                return self.noted(loop, "a parallel scan", chunks)
        if (
            len(loop.body) == 1
            and isinstance(inner := loop.body[0], Loop)
            and min(trips(loop), trips(inner)) >= _SHORTEST_DIAGONAL
        ):
            if not isinstance(skew := least_skew(loop, facts, self.aliases), Refusal):
                return self.noted(loop, "runs by diagonals", [by_diagonals(loop, skew, LARGEST_GROUP, [inner.body])])
        return None

    def map(self, node: Map, facts: Facts) -> Sequence[Node] | None:
        nest = levels_of(node, self.aliases)
        if not node.reductions and has_users_groups(nest):
            return None
        if not node.reductions and (count := count_of(nest)) < ENOUGH_ITEMS:
            if scattered := self.scatter(node, facts):
                return scattered
            if any(is_scattering(inner) and _is_wider(inner, count, node) for inner in nest[-1].body):
                if apart := fission(nest):
                    return apart
        if (amount := work([node]).constant) is not None and amount <= GROUP_WORK:
            return None
        if node.reductions:
            return self.reduction(node, facts)
        if not (tiled := tiled_product(nest)) and (parts := product_apart(node, self.aliases)):
            return parts
        if tiled and not tiled[0] and self.plan.has_vendor_products and (vendor := as_vendor_call(tiled[1])):
            if made := self.either(vendor[0], (vendor[1],), node, facts):
                return self.noted(tiled[1].depth, "a matrix product by cuBLAS, if it is large", made)
        enough = _ENOUGH_GROUPS if is_better_shared_inside(nest, ENOUGH_ITEMS) else ENOUGH_ITEMS
        if count_of(nest) >= enough or not has_loops(body := nest[-1].body):
            return None
        # The iterations are then sure to be few, and their work may be any amount.
        is_unbounded = amount is None and flat_count(nest, facts).constant is not None
        if not is_unbounded and estimate(work(body)) < _LEAST_WORK_TO_CUT:
            return None
        if parts_in_turn := fission(nest):
            return self.noted(node, "has too few iterations, so each of its steps is shared out", parts_in_turn, False)
        fold = next(inner for inner in body if effects(inner).loops)
        if not (isinstance(fold, Map) and fold.reductions):
            return None
        made = self.in_runs(
            nest, body, fold, facts, 0 if is_unbounded and fold.extent.constant is None else _LEAST_RUNS
        )
        # A product's totals for every run would take far more memory than its factors, if it had many outputs.
        is_few = compare("less", flat_count(nest, facts), enough)
        return self.either(is_few, tuple(made), node, facts) if made and tiled else made

    def either(self, condition: Expr, better: Body, node: Map, facts: Facts) -> Sequence[Node] | None:
        if (answer := decide(facts, condition)) is not None:
            return better if answer else None
        made = [Branch(condition, better, (Substitution(renew=True).node(node),), location=node.location)]
        self.settled.update(made)
        return made

    def reduction(self, node: Map, facts: Facts) -> Sequence[Node] | None:
        if not has_loops(node.body):
            return self.in_runs([], (node,), node, facts, 0)
        if not sensitive_orders(node) and not facts.at_most(node.extent, _MOST_STAGED):
            # A user's loop may have more trips than memory has room for terms.
            node = in_runs(node, maximum(ceil_divide(node.extent, _MOST_STAGED), 1))
        return stage_terms(node)

    def in_runs(self, nest: Sequence[Map], body: Body, fold: Map, facts: Facts, least: int) -> Sequence[Node] | None:
        is_along = is_along_memory(fold, nest)
        length = run_length(fold) if sensitive_orders(fold) else RUN if is_along else PANEL
        if length is None or trips(fold) < least * length or facts.at_most(fold.extent, length):
            return None
        made = with_runs_apart(nest, body, as_one_run(fold), length, is_along, self.aliases)
        return self.noted(fold, f"each run of {length} terms is reduced on its own", made)
