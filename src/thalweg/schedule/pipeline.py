"""The passes from a stored graph to one that a backend can spell, in order."""

import functools
from collections.abc import Callable, Iterator

from thalweg.analysis.cost import guess_indices
from thalweg.ir.nodes import Block, Nonzero, Program, Scatter
from thalweg.ir.traversal import walk, with_each_part
from thalweg.schedule.blocking.products import spell_out_panels, tile_products
from thalweg.schedule.blocking.recurrences import restructure_recurrences, skew_loops
from thalweg.schedule.blocking.row_panels import reduce_by_rows, share_row_passes
from thalweg.schedule.blocking.time_tiling import tile_across_time
from thalweg.schedule.blocking.unroll_and_jam import jam_dots, jam_stencils
from thalweg.schedule.calls import choose_calls
from thalweg.schedule.fusion.concatenations import inline_joins
from thalweg.schedule.fusion.epilogues import undo_reshapes
from thalweg.schedule.fusion.fuse import fuse_maps, inline_temporaries
from thalweg.schedule.interrupts import find_users_loops
from thalweg.schedule.loops.borders import peel_borders
from thalweg.schedule.loops.index_tests import lift_tests
from thalweg.schedule.loops.interchange import sink_loops, split_into_strips
from thalweg.schedule.loops.nests import find_maps, flatten_nests, unroll_short_reductions
from thalweg.schedule.loops.reshapes import split_reshapes
from thalweg.schedule.loops.splits import split_loops
from thalweg.schedule.loops.transposes import tile_transposes
from thalweg.schedule.parallel.atomics import relieve_atomics
from thalweg.schedule.parallel.threads_and_lanes import assign_threads_and_lanes
from thalweg.schedule.plan import Plan
from thalweg.schedule.polls import insert_polls
from thalweg.schedule.remarks import remark_on_costs
from thalweg.schedule.storage.buffers import reuse_buffers
from thalweg.schedule.storage.registers import carry_neighbours, privatise_scratch, promote_scalars
from thalweg.schedule.storage.stack_and_heap import plan_memory, release_early
from thalweg.schedule.tuning import TUNING
from thalweg.target import GPU, host
from thalweg.transforms.cleanup.common_maps import share_repeated_maps
from thalweg.transforms.cleanup.dead_code import remove_dead_code
from thalweg.transforms.cleanup.hoist import hoist_invariants, hoist_scalars
from thalweg.transforms.cleanup.index_tests import shorten_index_checks
from thalweg.transforms.cleanup.simplify import simplify
from thalweg.transforms.cleanup.structure import structure_breaks
from thalweg.transforms.kernels.barrier_fission import unmarked
from thalweg.transforms.kernels.races import refuse_races
from thalweg.transforms.loops.normalise import count_loops, normalise_loops
from thalweg.transforms.lowering.complex_numbers import split_complex
from thalweg.transforms.lowering.decompose import decompose_operators
from thalweg.transforms.lowering.expand import expand_blocks
from thalweg.transforms.lowering.fma_contraction import contract_arithmetic
from thalweg.transforms.lowering.fma_lowering import lower_multiply_adds
from thalweg.transforms.lowering.strong_zeros import guard_strong_products
from thalweg.transforms.lowering.whole_elements import access_whole_elements
from thalweg.transforms.products.dot_products import lower_dot_products
from thalweg.transforms.reductions.by_key import reduce_by_key
from thalweg.transforms.reductions.row_sums import order_row_sums
from thalweg.transforms.storage.array_contraction import shrink_arrays
from thalweg.transforms.vectors.dense_gathers import with_dense_gathers
from thalweg.transforms.vectors.interleave import gather_records
from thalweg.transforms.vectors.lane_order import keep_lanes_in_halves
from thalweg.transforms.vectors.neighbours import share_neighbours

Pass = Callable[[Program, Plan], Program]


def tidy(program: Program, plan: Plan) -> Program:
    return remove_dead_code(simplify(program))


def _hoist(program: Program, plan: Plan) -> Program:
    return tidy(hoist_scalars(program), plan)


def _shrink(program: Program, plan: Plan) -> Program:
    return tidy(shrink_arrays(program), plan)


def _name_reads(program: Program, plan: Plan) -> Program:
    return hoist_invariants(remove_dead_code(simplify(program, name_reads=True)))


def _reduce_by_key(program: Program, plan: Plan) -> Program:
    return program if plan.processor is GPU else reduce_by_key(program, TUNING.most_unrolled_terms)


def _then(first: Pass, clean_up: Pass) -> Pass:
    """The second pass runs only if the first changed something."""
    return lambda program, plan: program if (made := first(program, plan)) is program else clean_up(made, plan)


def with_masks_fused(program: Program) -> Program:
    """The passes on tensors. Few programs have any use for them, so they are imported on first need."""
    kinds = {type(inner) for node in walk(program.body) if isinstance(node, Block) for inner in node.nodes}
    if kinds.isdisjoint((Nonzero, Scatter)):
        return program
    from thalweg.transforms.indexing.masks import fuse_masks
    from thalweg.transforms.indexing.scatter_order import order_scatters

    program = fuse_masks(program) if Nonzero in kinds else program
    return order_scatters(program) if Scatter in kinds else program


_fuse = _then(fuse_maps, _shrink)


Passes = tuple[tuple[str, Pass], ...]

_FOR_EVERY_TARGET: Passes = (
    ("fuse masks", lambda program, plan: with_masks_fused(program)),
    # From tensors to loops, with the user's own loops as maps where they can be.
    ("expand", lambda program, plan: access_whole_elements(expand_blocks(structure_breaks(unmarked(program))))),
    ("find the user's loops", find_users_loops),
    ("order row sums", lambda program, plan: order_row_sums(program)),
    ("unroll short reductions", unroll_short_reductions),
    (
        "simplify",
        lambda program, plan: remove_dead_code(simplify(hoist_scalars(simplify(program)), bound_carried=True)),
    ),
    ("refuse races", lambda program, plan: refuse_races(program)),
    ("count loops", _then(lambda program, plan: count_loops(program), tidy)),
    ("normalise loops", _then(lambda program, plan: normalise_loops(program), _hoist)),
    ("reduce by key", _then(_reduce_by_key, tidy)),
    ("find maps", find_maps),
    ("split loops", _then(split_loops, tidy)),
    ("relieve atomics", _then(relieve_atomics, tidy)),
    # No temporaries: compute each where it is read, or share a loop and shrink it to a row or an element.
    ("inline", inline_temporaries),
    ("inline joins", inline_joins),
    ("share repeated maps", lambda program, plan: share_repeated_maps(program)),
    ("share row passes", lambda program, plan: program if plan.processor is GPU else share_row_passes(program, plan)),
    ("reuse buffers", reuse_buffers),
    ("undo reshapes", undo_reshapes),
    ("fuse", _fuse),
    # The user's loops go inside the maps, where their state fits in registers and their scratch arrays in a row.
    ("sink loops", _then(sink_loops, _fuse)),
    ("privatise", _then(privatise_scratch, _shrink)),
    ("promote", _then(promote_scalars, tidy)),
)

_FOR_CPUS: Passes = (
    ("lower dot products", lambda program, plan: lower_dot_products(program, plan.processor)),
    # A product is tiled once it has its prologue and epilogue, and before its nest is reshaped.
    ("tile products", tile_products),
    ("recurrences", _then(restructure_recurrences, tidy)),
    ("reduce by rows", reduce_by_rows),
    ("spell out panels", spell_out_panels),
    ("tile across time", tile_across_time),
    ("split reshapes", split_reshapes),
    ("split into strips", split_into_strips),
    ("flatten nests", flatten_nests),
    ("fuse again", _fuse),
    ("tile transposes", tile_transposes),
    ("skew", skew_loops),
    ("jam dots", jam_dots),
    ("jam stencils", _then(jam_stencils, tidy)),
    ("peel borders", peel_borders),
    ("lift tests", _then(lift_tests, tidy)),
    # Each read is made once, and as far out as it can be.
    ("name reads", _name_reads),
    ("carry neighbours", _then(carry_neighbours, _name_reads)),
    ("shorten index checks", lambda program, plan: shorten_index_checks(program)),
    ("split complex numbers", lambda program, plan: split_complex(program)),
    ("contract", lambda program, plan: contract_arithmetic(program) if plan.fastmath else program),
    ("threads and lanes", assign_threads_and_lanes),
    ("guard strong products", lambda program, plan: guard_strong_products(program)),
    ("decompose", lambda program, plan: decompose_operators(program, plan.processor)),
    ("lower multiply-adds", lambda program, plan: lower_multiply_adds(program, plan.processor)),
    ("dense gathers", lambda program, plan: with_dense_gathers(program, TUNING.least_shared_gathers)),
    ("gather records", lambda program, plan: gather_records(program)),
    ("share neighbours", lambda program, plan: share_neighbours(program, plan.processor)),
    ("order lanes", lambda program, plan: keep_lanes_in_halves(program, plan.processor)),
    ("remark on costs", remark_on_costs),
    ("plan memory", plan_memory),
    ("insert polls", insert_polls),
)


def _for_gpus() -> Passes:
    from thalweg.schedule.gpu.offload import offload
    from thalweg.schedule.gpu.spreading import spread_work

    return (
        ("flatten nests", flatten_nests),
        ("fuse again", _fuse),
        ("spread work", spread_work),
        ("split complex numbers", lambda program, plan: split_complex(program)),
        ("contract", lambda program, plan: contract_arithmetic(program) if plan.fastmath else program),
        ("offload", offload),
        ("decompose", lambda program, plan: decompose_operators(program, host())),
        ("release", release_early),
    )


def stages(
    program: Program, plan: Plan, starts: Callable[[str, Program], object] | None = None
) -> Iterator[tuple[str, Program]]:
    """The program after each pass."""
    yield "choose calls", (program := choose_calls(program, plan))
    for name, apply in _FOR_EVERY_TARGET + (_for_gpus() if plan.processor is GPU else _FOR_CPUS):
        if starts:
            starts(name, program)
        yield name, (program := with_each_part(program, functools.partial(_run, apply, plan)))


def _run(apply: Pass, plan: Plan, program: Program) -> Program:
    if (made := apply(program, plan)) is not program:
        guess_indices(made.body)
    return made


def as_plain_maps(program: Program, plan: Plan, *more: str) -> Program:
    """A nest for each array operation, with the user's own loops as maps where they can be. `more` come between."""
    for name in ("fuse masks", "expand", *more, "simplify", "find maps"):
        program = dict(_FOR_EVERY_TARGET)[name](program, plan)
    return program
