"""Choose the reductions down columns, and the tallies, that go through their rows in runs, and what goes with them."""

import functools
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import estimate, footprint, trips, work
from thalweg.analysis.effects import accesses, effects, effects_of, has_loops, runs_along_rows
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import schedule_of
from thalweg.schedule.fusion.fuse import shares_an_axis
from thalweg.schedule.loops.interchange import strip_width
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, maximum, minimum, poly
from thalweg.transforms.blocking.row_panels import in_groups
from thalweg.transforms.fusion.fuse import fuse, make_adjacent
from thalweg.transforms.primitives.ranges import strip_mine
from thalweg.transforms.products.recognition import as_product, products_in
from thalweg.transforms.reductions.accumulations import (
    Accumulation,
    ColumnReduction,
    as_column_reduction,
    as_tally,
    by_rows,
)
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import PANEL


@needs(Stage.LOOPS)
def share_row_passes(program: Program, plan: Plan) -> Program:
    """Before fusion, for tallies and for the reductions whose matrix another map goes through too."""
    return rewritten(program, _Runs(program, plan, True).body)


@needs(Stage.LOOPS)
def reduce_by_rows(program: Program, plan: Plan) -> Program:
    """For the reductions that are left once products are tiled."""
    return rewritten(program, _Runs(program, plan, False).body)


def _matrices(nest: ColumnReduction) -> set[Array]:
    """What the reduction reads that is close together along the columns and not along the rows."""
    moving = (element for element, _ in accesses(nest.rows) if nest.rows.index in element.symbols)
    return {e.array for e in moving if runs_along_rows(e, nest.columns.index, nest.rows.index)}


class _Runs:
    def __init__(self, program: Program, plan: Plan, is_sharing: bool) -> None:
        self.is_sharing = is_sharing
        self.aliases, self.plan, self.processor = aliases_of(program), plan, plan.processor
        self.passed = effects_of(program.body).passes
        self.found: dict[Node, tuple[Accumulation, Poly, int]] = {}
        """For the steps of each accumulation, the height of its groups and the most that this can be."""

    def body(self, body: Body, facts: Facts, is_nested: bool = False, may_strip: bool = True) -> Body:
        local = {node.array for node in body if isinstance(node, Allocate)} - self.passed
        fresh = {node.array for node in body if isinstance(node, Allocate)}
        nodes: list[Node] = []
        for node, known in with_facts(body, facts):
            nodes += self.split(node, body, fresh, known, is_nested, may_strip)
        while steps := next((node for node in nodes if node in self.found), None):
            nodes = self.gather(nodes, cast(Map, steps), local, facts)
        return tuple(nodes)

    def split(
        self, node: Node, body: Body, fresh: set[Array], facts: Facts, is_nested: bool, may_strip: bool
    ) -> Iterator[Node]:
        nest = as_column_reduction(node)
        is_due = nest and (not self.is_sharing or self.has_partner(nest, body, is_nested))
        if nest and is_due and self.pays(nest, is_nested, not may_strip):
            if may_strip and not self.is_sharing and self.wants_strips(nest, is_nested):
                width = strip_width(
                    nest.columns.extent,
                    TUNING.panel_alignment,
                    TUNING.widest_panel,
                    1 if is_nested else self.processor.cores,
                )
                yield descend(
                    strip_mine(nest.columns, width), facts, lambda inner, known: self.body(inner, known, True, False)
                )
                return
            row = maximum(nest.columns.extent * sum(array.dtype.itemsize for array in _matrices(nest)), 1)
            height = maximum(minimum(poly(TUNING.panel_group_bytes) // row, PANEL), TUNING.long_rows_per_group)
            made, tallest = by_rows(nest), height.constant or PANEL
            self.plan.note(nest.rows.location, "walks its matrix by rows")
        elif self.is_sharing and isinstance(node, Loop) and (tally := self.tally(node, fresh, is_nested)):
            made, tallest = tally, 1 if has_loops(node.body) else TUNING.steps_per_tally
            height = poly(tallest)
            self.plan.note(node.location, "each run of elements has bins of its own")
        else:
            rewrite = functools.partial(self.body, is_nested=is_nested or isinstance(node, Map))
            yield (node if as_product(node) or schedule_of(node) != "open" else descend(node, facts, rewrite))
            return
        self.found[made.steps] = made, height, tallest
        yield from (
            *(Allocate(array, location=node.location) for array in made.partials),
            made.steps,
            *made.finish[:-1],
        )
        is_more = nest and has_loops(nest.after)
        yield from (
            self.split(made.finish[-1], body, fresh, facts, is_nested, may_strip) if is_more else made.finish[-1:]
        )

    def tally(self, loop: Loop, fresh: set[Array], is_nested: bool) -> Accumulation | None:
        """A float sum's order must not depend on whether the loop around it proved to be a map."""
        has_floats = any(array.dtype.kind == "f" for array in effects(loop).writes)
        pays = has_floats or not (is_nested or (work([loop]).constant or TUNING.least_tallied) < TUNING.least_tallied)
        return as_tally(loop, fresh, self.aliases) if pays else None

    def pays(self, nest: ColumnReduction, is_nested: bool, is_strip: bool) -> bool:
        rows, columns = trips(nest.rows), trips(nest.columns)
        if not (matrices := _matrices(nest)) or rows < TUNING.least_panel_rows:
            return False
        comes_back = not matrices.isdisjoint(effects_of(nest.after).arrays)
        if comes_back and rows * 8 * self.processor.vector_bytes <= self.processor.l2_bytes // 2:
            return False
        is_tall = isinstance(nest.rows, Map) and rows > PANEL and not is_nested
        return (
            is_strip
            or is_tall
            or (columns >= TUNING.least_panel_columns and footprint(nest.columns) > self.processor.l2_bytes // 2)
        )

    def has_partner(self, nest: ColumnReduction, body: Body, is_nested: bool) -> bool:
        rows, matrices, cores = trips(nest.rows), _matrices(nest), self.processor.cores
        has_runs = isinstance(nest.rows, Map) and (is_nested or rows >= PANEL * cores * 3 // 4)
        fits = footprint(nest.columns) // rows * TUNING.long_rows_per_group <= self.processor.l3_bytes // (4 * cores)
        others = (
            n for n in body if isinstance(n, Map) and trips(n) == rows and not (n.reductions or as_column_reduction(n))
        )
        return has_runs and fits and any(not matrices.isdisjoint(effects(node).arrays) for node in others)

    def wants_strips(self, nest: ColumnReduction, is_nested: bool) -> bool:
        columns, cores = trips(nest.columns), self.processor.cores
        has_runs = is_nested or (isinstance(nest.rows, Map) and trips(nest.rows) >= 4 * PANEL * cores)
        return columns > TUNING.widest_panel or (not has_runs and columns >= TUNING.least_panel_columns * cores)

    def gather(self, nodes: list[Node], steps: Map, local: set[Array], facts: Facts) -> list[Node]:
        """Put the accumulation in place, with the maps before and after it that can go through the rows with it."""
        (first, height, tallest), members, whole = self.found[steps], [steps], steps
        tried: set[Node] = set()
        while other := next(
            (n for n in self.nearest(nodes, whole) if n not in tried and self.fits(n, whole, first, facts)), None
        ):
            tried.add(other)
            left, right = sorted((nodes.index(other), nodes.index(whole)))
            pair = cast(Map, nodes[left]), cast(Map, nodes[right])
            placed = make_adjacent(pair[0], nodes[left + 1 : right], pair[1], self.aliases)
            if not isinstance(placed, Refusal) and not isinstance(fused := fuse(*pair, facts, self.aliases), Refusal):
                members.insert(0 if other is pair[0] else len(members), other)
                nodes, whole = [*nodes[:left], *placed[0], fused, *placed[1], *nodes[right + 1 :]], fused
                self.plan.note(other.location, "shares a pass over the rows with a sum down the columns")
        at, parts = nodes.index(whole), [self.found.pop(m)[0] if m in self.found else m for m in members]
        outside = effects_of(nodes[:at] + nodes[at + 1 :])
        own = [array for array in effects(whole).arrays if array in local and not outside.touches(array)]
        return [*nodes[:at], *in_groups(parts, own, height, tallest), *nodes[at + 1 :]]

    @staticmethod
    def nearest(nodes: list[Node], whole: Map) -> list[Map]:
        at = nodes.index(whole)
        return [
            node for _, node in sorted(enumerate(nodes), key=lambda pair: abs(pair[0] - at)) if isinstance(node, Map)
        ][1:9]

    def fits(self, node: Map, whole: Map, first: Accumulation, facts: Facts) -> bool:
        if node.reductions or node.schedule != "open" or not facts.equal(node.extent, whole.extent):
            return False
        if node in self.found:
            return self.found[node][0].run_length is first.run_length and bool(
                {*effects(node).reads} & {*effects(whole).arrays}
            )
        is_serial = estimate(first.run_length) >= trips(whole) and estimate(work([node])) > TUNING.least_tallied * 8
        return (
            not is_serial
            and not any(products_in(node))
            and not as_column_reduction(node)
            and shares_an_axis(node, whole)
        )
