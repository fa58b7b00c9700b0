"""Choose how to find independent work in loops whose trips depend on each other: by blocks, pushes or diagonals."""

import functools
import itertools
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import footprint, guess_indices, size_of, trips
from thalweg.analysis.effects import accesses, effects, effects_of, has_loops, is_contiguous
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Branch, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import body_of, changed, walk
from thalweg.schedule.interrupts import as_one_statement
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.transforms.blocking.blocked_elimination import in_step_blocks
from thalweg.transforms.blocking.blocked_factorisation import in_row_blocks, in_tasks, right_looking
from thalweg.transforms.blocking.diagonals import gathers_left, in_lanes
from thalweg.transforms.blocking.right_looking_update import push_terms
from thalweg.transforms.cleanup.simplify import simplify
from thalweg.transforms.loops.demotion import Demoted, with_totals_in_memory
from thalweg.transforms.primitives.distribution import before_failing
from thalweg.transforms.primitives.wavefront import by_diagonals, by_tiles, jammed, least_skew
from thalweg.transforms.reductions.row_sums import RUN
from thalweg.transforms.summation import in_sequence, sensitive_orders


@needs(Stage.LOOPS)
def restructure_recurrences(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts, in_map: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Loop) and (made := _pushed(node, known, aliases, plan)):
                yield from made
                continue
            if isinstance(node, Loop) and not in_map:
                if blocked := _in_row_blocks(node, known, aliases, plan):
                    guess_indices([blocked])
                    yield descend(blocked, known, functools.partial(rewrite, in_map=True))
                    continue
                if blocked := _in_step_blocks(node, known, aliases, plan):
                    yield blocked
                    continue
            yield descend(node, known, functools.partial(rewrite, in_map=in_map or isinstance(node, Map)))

    return rewritten(program, rewrite)


@needs(Stage.LOOPS)
def skew_loops(program: Program, plan: Plan) -> Program:
    tables = (node for node in walk(program.body) if _are_short_chains(node))
    if any(isinstance(node, Branch) for node in walk(tables)):
        program = simplify(program, name_reads=True)  # This makes a choice of a branch that reads neighbours.
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            skewed = _skewed(node, known, aliases, plan) if isinstance(node, Loop) else None
            yield from skewed or (node if isinstance(node, Map) else descend(node, known, rewrite),)

    return rewritten(program, rewrite)


def _in_step_blocks(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Loop | None:
    update = loop.body[-1] if loop.body else None
    if (
        not isinstance(update, Map)
        or not has_loops(update.body)
        or min(trips(loop), 2 * trips(update)) < TUNING.least_blocked_rows
        or footprint(update) < TUNING.least_blocked_bytes
    ):
        return None
    is_pivoted = any(loop.index in e.symbols and e.array in effects(update).writes for e, _ in accesses(loop))
    if not is_pivoted or not (
        made := plan.taken(in_step_blocks(loop, TUNING.steps_per_block, facts, aliases), "blocked")
    ):
        return None
    plan.note(loop.location, f"each row takes {TUNING.steps_per_block} steps at a time, once their pivots are ready")
    return made


def _in_row_blocks(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Loop | None:
    at, steps = next(((at, node) for at, node in enumerate(loop.body) if effects(node).loops), (0, None))
    is_runs = isinstance(steps, Map) and sensitive_orders(steps) == {"sequence"}
    steps = in_sequence(steps) if isinstance(steps, Map) and is_runs else steps
    if not isinstance(steps, Loop) or not steps.stop or loop.index not in steps.stop.symbols - steps.start.symbols:
        return None
    is_sum = is_runs or not has_loops(steps.body)
    height = (
        RUN
        if is_runs
        else TUNING.sums_per_block
        if is_sum
        else TUNING.rows_per_task * min(plan.processor.cores, TUNING.most_tasks)
    )
    if trips(loop) < (RUN + 1 if is_runs else 2 * height if is_sum else TUNING.least_blocked_rows // 2):
        return None
    loop = changed(loop, body=(*loop.body[:at], steps, *loop.body[at + 1 :]))
    if not (made := plan.taken(in_row_blocks(loop, at, height, facts, aliases), "blocked")):
        return None
    blocks, setup, ahead, within, amends, inside = made
    if is_sum:
        plan.note(loop.location, "the part of each sum that is known before its block is taken in parallel")
    else:
        plan.note(loop.location, "a block of rows at a time is independent of all but the rows before it")
        ahead = in_tasks(ahead, TUNING.rows_per_task, in_step := _collected_down_a_column(steps) is None)
        within = (in_step and plan.taken(right_looking(within, inside, aliases), "right-looking")) or within
    within = changed(within, body=before_failing(within.body, amends))
    return changed(blocks, body=(*setup, ahead, within, *blocks.body[1:]))


def _collected_down_a_column(loop: Loop) -> int | None:
    """The position of a reduction in the loop's body that reads memory which lies along the loop and not along it."""
    for at, fold in enumerate(loop.body):
        if isinstance(fold, Map) and fold.reductions and not has_loops(fold.body):
            moving = (element for element, _ in accesses(fold) if fold.index in element.symbols)
            if any(is_contiguous(e, loop.index) and not is_contiguous(e, fold.index) for e in moving):
                return at
    return None


def _pushed(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Body | None:
    if (at := _collected_down_a_column(loop)) is None or trips(cast(Map, loop.body[at])) < TUNING.least_pushed:
        return None
    lanes = plan.processor.lanes(cast(Map, loop.body[at]).results[0].dtype.itemsize)
    if not (made := plan.taken(push_terms(loop, at, lanes, facts, aliases), "right-looking")):
        return None
    plan.note(loop.body[at].location, "each trip adds its term to the totals of all later trips")
    return made


def _is_scalar_recurrence(node: Node) -> bool:
    if not isinstance(node, Loop) or has_loops(node.body):
        return False
    return any(array.dtype.kind in "fc" for array in effects(node).writes)


def _are_short_chains(loop: Node) -> bool:
    """Whether it is a nest of two loops whose trips mostly wait for each other."""
    match loop:
        case Loop(body=(Loop() as inner,)) if not has_loops(inner.body):
            is_long = trips(loop) >= TUNING.chains and trips(inner) >= TUNING.shortest_chain
            return is_long and (size_of(inner.body) <= TUNING.largest_chained or _suits_lanes(loop))
    return False


def _suits_lanes(rows: Loop) -> bool:
    gathers = gathers_left(rows) if trips(rows) >= TUNING.least_for_diagonals else None
    return gathers is not None and gathers <= TUNING.most_diagonal_gathers


def _skewed(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Body | None:
    if loop.carried and isinstance(made := with_totals_in_memory(loop), Demoted) and _are_short_chains(made.nest):
        skew = plan.taken(least_skew(made.without_totals, facts, aliases), "run by diagonals")
        return None if skew is None else (*made.before, *_interleaved(made.nest, skew, facts, plan), *made.after)
    if len(loop.body) != 1 or not isinstance(inner := loop.body[0], Loop) or _are_short_chains(inner):
        return None
    has_rows = any(map(_is_scalar_recurrence, inner.body)) and trips(loop) >= TUNING.fewest_on_a_diagonal
    has_tiles = (
        not has_loops(inner.body) and trips(loop) >= 4 * TUNING.tile_height and trips(inner) >= 3 * TUNING.tile_width
    )
    if not (has_rows or _are_short_chains(loop) or (has_tiles := has_tiles and plan.processor.cores > 1)):
        return None
    if (skew := plan.taken(least_skew(loop, facts, aliases), "run by diagonals")) is None:
        return None
    if has_rows:
        plan.note(loop.location, f"{TUNING.diagonal_lanes} trips run side by side, each {skew + 1} behind the last")
        groups = by_diagonals(loop, skew, TUNING.diagonal_lanes, _parts(inner.body))
        return (changed(groups, body=as_one_statement(groups.body, loop.location)),)

    def in_step(rows: Body, known: Facts) -> Body:
        return _interleaved(cast(Loop, rows[0]), skew, known, plan) if _are_short_chains(loop) else rows

    if skew or not has_tiles or plan.processor.cores == 1:
        return in_step((loop,), facts)
    plan.note(loop.location, "runs by diagonals of tiles")
    fronts = by_tiles(loop, TUNING.tile_height, TUNING.tile_width)
    return (descend(fronts, facts, lambda tiles, known: [descend(tiles[0], known, in_step)]),)


def _interleaved(rows: Loop, skew: int, facts: Facts, plan: Plan) -> Body:
    if not skew and _suits_lanes(rows):
        widest = max(array.dtype.itemsize for array in effects(rows).writes)
        lanes = min(TUNING.table_lanes, 2 * plan.processor.lanes(widest))
        plan.note(rows.location, f"{lanes} rows run in the lanes, by diagonals")
        groups, rest = in_lanes(rows, lanes, facts)
    else:
        plan.note(rows.location, f"{TUNING.chains} rows are interleaved, each {skew + 1} behind the last")
        groups, rest = jammed(rows, skew, TUNING.chains, facts)
    return changed(groups, body=as_one_statement(body_of(groups), rows.location)), rest


def _parts(body: Body) -> list[Body]:
    """A recurrence goes in a map of its own if it can, so that the maps beside it keep their lanes."""
    cuts = [0]
    for at in range(1, len(body)):
        before, after = effects_of(body[:at]), effects_of(body[at:])
        is_edge = _is_scalar_recurrence(body[at - 1]) != _is_scalar_recurrence(body[at])
        cuts += [at] * (is_edge and before.defines.isdisjoint({*after.uses, *after.arrays}))
    return [body[start:stop] for start, stop in itertools.pairwise([*cuts, len(body)])]
