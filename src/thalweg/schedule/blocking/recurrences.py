"""Choose how to find independent work in loops whose trips depend on each other: by blocks, pushes or diagonals."""

import functools
import itertools
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import guess_indices, trips
from thalweg.analysis.effects import accesses, effects, effects_of, has_loops, is_contiguous
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import body_of, changed
from thalweg.schedule.interrupts import as_one_statement
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.transforms.blocking.blocked_elimination import as_elimination, in_step_blocks
from thalweg.transforms.blocking.blocked_factorisation import in_row_blocks, why_not_in_blocks
from thalweg.transforms.blocking.right_looking_update import push_terms
from thalweg.transforms.blocking.triangular_solve import RUN, with_runs_ahead
from thalweg.transforms.loops.wavefront import by_diagonals, by_tiles, least_skew
from thalweg.transforms.refusals import Refusal

_ROWS_PER_TASK, _LEAST_ROWS = 9, 48
_LEAST_PUSHED, _STEPS_PER_BLOCK = 4, 8
_DIAGONAL_LANES, _FEWEST_ON_A_DIAGONAL = 8, 3
_TILE_HEIGHT, _TILE_WIDTH = 64, 256


@needs(Stage.LOOPS)
def restructure_recurrences(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts, in_map: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Loop) and (made := _pushed(node, known, aliases, plan)):
                yield from made
                continue
            if isinstance(node, Loop) and not in_map:
                if trips(node) > RUN and (ahead := with_runs_ahead(node, known, aliases)):
                    plan.note(node.location, "the part of each sum that is known before its block is taken in parallel")
                    yield ahead
                    continue
                if blocked := _in_step_blocks(node, known, aliases, plan):
                    yield blocked
                    continue
                if _is_factorisation(node) and not why_not_in_blocks(node, known, aliases):
                    plan.note(node.location, "a block of rows at a time is independent of all but the rows before it")
                    in_step = _collected_down_a_column(cast(Loop, node.body[0])) is None
                    node = in_row_blocks(node, plan.processor.cores, _ROWS_PER_TASK, in_step)
                    guess_indices([node])
                    yield descend(node, known, functools.partial(rewrite, in_map=True))
                    continue
            yield descend(node, known, functools.partial(rewrite, in_map=in_map or isinstance(node, Map)))

    return rewritten(program, rewrite)


@needs(Stage.LOOPS)
def skew_loops(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            skewed = _skewed(node, known, aliases, plan) if isinstance(node, Loop) else None
            yield skewed or (node if isinstance(node, Map) else descend(node, known, rewrite))

    return rewritten(program, rewrite)


def _in_step_blocks(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Loop | None:
    update = loop.body[-1] if loop.body else None
    if not isinstance(update, Map) or not has_loops(update.body) or min(trips(loop), 2 * trips(update)) < _LEAST_ROWS:
        return None
    is_pivoted = any(loop.index in e.symbols and e.array in effects(update).writes for e, _ in accesses(loop))
    if not is_pivoted or isinstance(elimination := as_elimination(loop, facts, aliases), Refusal):
        return None
    plan.note(loop.location, f"each row takes {_STEPS_PER_BLOCK} steps at a time, once their pivots are ready")
    return in_step_blocks(elimination, _STEPS_PER_BLOCK)


def _is_factorisation(loop: Loop) -> bool:
    return trips(loop) >= _LEAST_ROWS // 2 and bool(loop.body) and has_loops(body_of(loop.body[0]))


def _collected_down_a_column(loop: Loop) -> int | None:
    """The position of a reduction in the loop's body that reads memory which lies along the loop and not along it."""
    for at, fold in enumerate(loop.body):
        if isinstance(fold, Map) and fold.reductions and not has_loops(fold.body):
            moving = (element for element, _ in accesses(fold) if fold.index in element.symbols)
            if any(is_contiguous(e, loop.index) and not is_contiguous(e, fold.index) for e in moving):
                return at
    return None


def _pushed(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Body | None:
    if (at := _collected_down_a_column(loop)) is None or trips(cast(Map, loop.body[at])) < _LEAST_PUSHED:
        return None
    lanes = plan.processor.lanes(cast(Map, loop.body[at]).results[0].dtype.itemsize)
    if isinstance(made := push_terms(loop, at, lanes, facts, aliases), Refusal):
        return None
    plan.note(loop.body[at].location, "each trip adds its term to the totals of all later trips")
    return made


def _is_scalar_recurrence(node: Node) -> bool:
    if not isinstance(node, Loop) or has_loops(node.body):
        return False
    return any(array.dtype.kind in "fc" for array in effects(node).writes)


def _skewed(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Loop | None:
    if len(loop.body) != 1 or not isinstance(inner := loop.body[0], Loop):
        return None
    has_rows = any(map(_is_scalar_recurrence, inner.body)) and trips(loop) >= _FEWEST_ON_A_DIAGONAL
    has_tiles = not has_loops(inner.body) and trips(loop) >= 4 * _TILE_HEIGHT and trips(inner) >= 3 * _TILE_WIDTH
    if not has_rows and not (has_tiles and plan.processor.cores > 1):
        return None
    if isinstance(skew := least_skew(loop, facts, aliases), Refusal):
        plan.note(loop.location, f"not run by diagonals: {skew.reason}")
        return None
    if has_rows:
        plan.note(loop.location, f"{_DIAGONAL_LANES} trips run side by side, each {skew + 1} behind the last")
        groups = by_diagonals(loop, skew, _DIAGONAL_LANES, _parts(inner.body))
        return changed(groups, body=as_one_statement(groups.body, loop.location))
    if skew:
        return None
    plan.note(loop.location, "runs by diagonals of tiles")
    return by_tiles(loop, _TILE_HEIGHT, _TILE_WIDTH)


def _parts(body: Body) -> list[Body]:
    """A recurrence goes in a map of its own if it can, so that the maps beside it keep their lanes."""
    cuts = [0]
    for at in range(1, len(body)):
        before, after = effects_of(body[:at]), effects_of(body[at:])
        is_edge = _is_scalar_recurrence(body[at - 1]) != _is_scalar_recurrence(body[at])
        cuts += [at] * (is_edge and before.defines.isdisjoint({*after.uses, *after.arrays}))
    return [body[start:stop] for start, stop in itertools.pairwise([*cuts, len(body)])]
