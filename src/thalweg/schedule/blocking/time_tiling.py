"""Choose the statements that run in one sweep over their rows, how many time steps a sweep takes, and its bands."""

import functools
import itertools
from collections.abc import Iterable, Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import estimate, footprint, guess_indices, size_of, trips, work
from thalweg.analysis.effects import accesses, effects, effects_of, has_loops
from thalweg.analysis.failures import is_seen
from thalweg.analysis.lifetimes import MOST_PROLONGED, large, most_live
from thalweg.ir.conditions import descend, facts_inside, rewritten, with_facts
from thalweg.ir.expressions import Array, Value, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, body_of, changed, definitions, renewed
from thalweg.schedule.interrupts import as_one_statement, trips_per_wait
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, Poly, maximum, minimum, poly, product
from thalweg.transforms.blocking.time_tiling import Steps, Sweep, across_columns, as_sweep, time_tile
from thalweg.transforms.loops.scalars_ahead import in_blocks_if_any, with_clock_ahead
from thalweg.transforms.nests import distribute_map, is_scalar
from thalweg.transforms.products.recognition import products_in
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.storage.double_buffer import with_second_buffer
from thalweg.transforms.storage.rotation import as_rotation

_TILED = "tiled across time"


@needs(Stage.LOOPS)
def tile_across_time(program: Program, plan: Plan) -> Program:
    return rewritten(program, _Sweeper(program, plan).body)


def _is_statement(node: Node) -> bool:
    has_products = any(products_in(node)) or any(element.shape for element, _ in accesses(node))
    return isinstance(node, Map | Tasklet) and not definitions(node) and not has_products


def _row_by_row(node: Node, aliases: Aliases) -> list[Node]:
    """A map that sets several rows, such as both borders of a grid, becomes a map for each."""
    if not isinstance(node, Map) or has_loops(node.body):
        return [node]
    written = (element for element, is_write in accesses(node) if is_write and len(element.indices) > 1)
    rows = {row for element in written if node.index not in (row := element.indices[element.array.order[0]]).symbols}
    parts = distribute_map(node, len(node.body) - 1, aliases) if len(rows) > 1 else None
    return [*_row_by_row(parts[0], aliases), parts[1]] if parts and len(parts) == 2 else [node]


def _can_move_ahead(node: Node, written: Iterable[Array], aliases: Aliases) -> bool:
    return isinstance(node, Allocate) or (is_scalar(node) and not aliases.any_share(effects(node).reads, written))


class _Sweeper:
    def __init__(self, program: Program, plan: Plan) -> None:
        self.aliases, self.plan, self.processor = aliases_of(program), plan, plan.processor
        self.passed = effects_of(program.body).passes
        self.is_heavy = functools.cache(lambda node: footprint(node) >= 4 * plan.processor.l1_bytes)

    def body(self, body: Body, facts: Facts) -> Iterator[Node]:
        known, at = [known for _, known in with_facts(body, facts)], 0
        while at < len(body):
            node = body[at]
            if isinstance(node, Loop) and (tiled := self.time_loop(node, known[at])):
                yield from tiled
            elif _is_statement(node) and (found := self.longest_sweep(body, at)):
                yield from self.in_one_sweep(body, at, *found, known[at])
                at = found[0] - 1
            else:
                yield node if isinstance(node, Map) else descend(node, known[at], self.body)
            at += 1

    def row_bytes(self, sweep: Sweep) -> tuple[Poly, Poly]:
        """How many bytes a row has in all the arrays, and in the widest that is written."""
        found = effects_of(each.node for each in sweep.statements)
        rows = {
            a: product(s for at, s in enumerate(a.shape) if at != axis) * a.dtype.itemsize
            for a, axis in sweep.axes.items()
        }
        widest, rank = max(rows.values(), key=estimate), max(len(array.shape) for array in rows)
        read = sum(
            array not in rows and array not in found.defines and len(array.shape) == rank for array in found.reads
        )
        return maximum(sum(rows.values(), widest * read), 1), maximum(widest, 1)

    def bands(self, sweep: Sweep, amount: Poly, facts: Facts, rows_per_band: int) -> Poly:
        (first, last), cores = sweep.rows(facts), self.processor.cores
        return maximum(minimum(minimum(amount // TUNING.threaded_work, cores), (last - first) // rows_per_band), 1)

    def time_loop(self, loop: Loop, facts: Facts) -> Body | None:
        if loop.stop is None or not has_loops(loop.body):
            return None
        if not any(isinstance(carried, Value) for carried in loop.carried):
            return self.in_turns(loop, facts) or self.across_time(loop, facts)
        if not any(map(_is_statement, filter(self.is_heavy, loop.body))):
            return None
        if not (made := self.plan.taken(with_clock_ahead(loop, TUNING.clock_ticks, facts, self.aliases), _TILED)):
            return None
        blocks, (tables, clock, steps) = made
        if blocks:
            guess_indices([changed(blocks, body=(steps,))])
        if not (tiled := self.time_loop(steps, facts_inside(blocks, facts)[0] if blocks else facts)):
            return None
        return in_blocks_if_any(blocks, (*tables, clock, *tiled))

    def across_time(self, loop: Loop, facts: Facts) -> Body | None:
        found = effects(loop)
        statements = [part for node in filter(_is_statement, loop.body) for part in _row_by_row(node, self.aliases)]
        others = [node for node in loop.body if not _is_statement(node)]
        if loop.stop is None or loop.carried or not has_loops(statements) or trips(loop) < 2:
            return None
        if not all(_can_move_ahead(node, found.writes, self.aliases) for node in others):
            if any(map(self.is_heavy, statements)):
                self.plan.note(loop.location, f"not {_TILED}: a trip does more than update arrays")
            return None
        allocations = [node for node in others if isinstance(node, Allocate)]
        if not effects_of(allocations).uses.isdisjoint(found.defines) or not self.passed.isdisjoint(found.defines):
            return None
        temporaries = large(node.array for node in allocations)
        if len(temporaries) > most_live(statements, temporaries) + MOST_PROLONGED:
            self.plan.note(loop.location, f"not {_TILED}: its temporaries would all be held at once")
            return None
        if not (sweep := self.plan.taken(as_sweep(statements, found.defines, self.aliases), _TILED)):
            return None
        (first, last), slope = sweep.rows(facts), sweep.above + sweep.below
        if not slope or estimate(last - first) < 2 * sweep.margin:
            return None
        (row, widest), each = self.row_bytes(sweep), work(statements)
        each = each.substitute({symbol: poly(estimate(poly(symbol))) for symbol in each.symbols & found.defines})
        in_step = TUNING.stencil_rows if max(len(array.shape) for array in sweep.axes) == 2 else 1
        group = maximum(poly(TUNING.sweep_group_bytes) // (widest * in_step), 1) * in_step
        near, far = (
            (poly(size) // row - group - sweep.margin // 2) // max(sweep.below, 1) for size in self.cache_sizes()
        )
        columns = across_columns(sweep, found.defines) if estimate(near) < TUNING.least_near_steps else None
        most = minimum(
            maximum(near, TUNING.steps_in_strips if columns else minimum(far, 2 * TUNING.few_steps)), TUNING.most_steps
        )
        shared = ((last - first) // self.processor.cores - sweep.margin) // (slope * TUNING.rows_per_wedge_row) + 1
        is_shown = is_seen(loop, self.aliases)
        count = maximum(minimum(shared, minimum(most, trips_per_wait(each)) if is_shown else most), 1)
        bands = self.bands(sweep, each * minimum(count, loop.stop - loop.start), facts, sweep.margin)
        if bands is ONE and estimate(row * (last - first)) <= self.processor.l2_bytes // 2:
            return None
        self.plan.note(loop.location, f"tiled across time, {count.constant or 'several'} steps to a sweep")
        steps = Steps(loop, tuple(node for node in others if node not in allocations), count)
        if columns:
            (left, right), held = columns.rows(facts), row * (group + sweep.margin // 2 + count * sweep.below)
            width = maximum((right - left) * self.cache_sizes()[0] // maximum(held, 1), TUNING.least_strip_columns)
            steps = steps._replace(columns=(columns, width))
            self.plan.note(loop.location, f"each sweep takes a strip of {width.constant or 'some'} columns")
        *setup, tiles = time_tile(sweep, bands, group, facts, steps)
        if is_shown:
            tiles = changed(tiles, body=as_one_statement(bodies(tiles)[0], loop.location))
        tiled: Body = (*allocations, *setup, tiles)
        if sweep.period and not facts.at_most(sweep.margin, sweep.period):
            tiled = (Branch(compare("less_equal", sweep.margin, sweep.period), tiled, (renewed(loop),), (), True),)
        return (Branch(compare("less", loop.start, loop.stop), tiled, (), location=loop.location),)

    def in_turns(self, loop: Loop, facts: Facts) -> Body | None:
        if trips(loop) < 2 * TUNING.few_steps:
            return None
        # A second buffer saves a copy, which counts only beside a short formula.
        swapping = as_rotation(loop)
        rotation = swapping or (
            with_second_buffer(loop, self.aliases) if size_of(loop.body) <= TUNING.cheap_step else None
        )
        tiled = rotation and self.across_time(rotation.loop, facts)
        if rotation and not (tiled or swapping) and not effects(loop).raises:
            tiled = (changed(rotation.loop, body=as_one_statement(rotation.loop.body, loop.location)),)
        return rotation.around(tiled) if rotation and tiled else None

    def cache_sizes(self) -> tuple[int, int]:
        return self.processor.l2_bytes * 3 // 4, self.processor.l3_bytes // (2 * max(self.processor.cores, 4))

    def longest_sweep(self, body: Body, start: int) -> tuple[int, Sweep] | None:
        best, statements = None, list[Node]()
        if sum(map(self.is_heavy, body[start : start + TUNING.longest_sweep])) < 2:
            return None
        for at, node in enumerate(body[start : start + TUNING.longest_sweep], start):
            if _can_move_ahead(node, effects_of(statements).writes, self.aliases):
                continue
            if not _is_statement(node) or not (statements or has_loops(body_of(node))):
                break
            statements.append(node)
            if len(statements) > 1:
                sweep = as_sweep(statements, effects_of(body[start:at]).defines, self.aliases)
                if isinstance(sweep, Refusal) or sweep.period:
                    break
                best = (at + 1, sweep) if self.pays(sweep) else best
        return best

    def pays(self, sweep: Sweep) -> bool:
        """Whether the statements hand each other more than the nearest cache holds."""
        heavy = [each for each in sweep.statements if self.is_heavy(each.node)]
        if any(estimate(work([each.node])) > TUNING.most_work_per_byte * footprint(each.node) for each in heavy):
            return False  # Arithmetic sets its pace, and threads share that more evenly row by row.
        is_chained = any(one.offsets.keys() & two.offsets.keys() for one, two in itertools.combinations(heavy, 2))
        return is_chained and all(
            estimate(each.stop - each.start) >= 2 * sweep.margin * self.processor.cores for each in heavy
        )

    def in_one_sweep(self, body: Body, start: int, stop: int, sweep: Sweep, facts: Facts) -> Iterator[Node]:
        nodes = [each.node for each in sweep.statements]
        rest, cores = effects_of(node for node in body if node not in nodes), self.processor.cores
        own = [
            n.array
            for n in body
            if isinstance(n, Allocate) and not rest.touches(n.array) and n.array not in self.passed
        ]
        (first, last), amount = sweep.rows(facts), work(nodes)
        spare = minimum(
            minimum(amount // (TUNING.work_per_spare_band * cores), (last - first) // (16 * sweep.margin * cores)), 4
        )
        bands = self.bands(sweep, amount, facts, sweep.margin) * maximum(spare, 1)
        self.plan.note(nodes[-1].location, "runs in one sweep with what it depends on")
        yield from (node for node in body[start:stop] if node not in nodes)
        yield from time_tile(
            sweep, bands, poly(max(TUNING.sweep_group_bytes // estimate(self.row_bytes(sweep)[1]), 1)), facts, own=own
        )
