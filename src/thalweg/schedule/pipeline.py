"""The passes from a stored graph to one that a backend can spell, in order."""

from collections.abc import Callable, Iterator

from thalweg.ir.nodes import Program
from thalweg.schedule.borders import peel_borders
from thalweg.schedule.columns import reduce_by_rows
from thalweg.schedule.fusion import fuse_maps, inline_temporaries
from thalweg.schedule.joins import inline_joins
from thalweg.schedule.loops import find_maps, flatten_nests, unroll_short_reductions
from thalweg.schedule.memory import plan_memory
from thalweg.schedule.plan import Plan
from thalweg.schedule.polls import insert_polls
from thalweg.schedule.products import tile_products
from thalweg.schedule.reshapes import split_reshapes
from thalweg.schedule.sweeps import stagger_maps
from thalweg.schedule.vectors import assign_threads_and_lanes
from thalweg.transforms.complex_numbers import split_complex
from thalweg.transforms.contract_arithmetic import contract_arithmetic
from thalweg.transforms.dead_code import remove_dead_code
from thalweg.transforms.decompose import decompose_operators
from thalweg.transforms.expand import expand_blocks
from thalweg.transforms.hoist import hoist_invariants
from thalweg.transforms.interleave import gather_records
from thalweg.transforms.parts import access_whole_elements
from thalweg.transforms.shrink import shrink_arrays
from thalweg.transforms.simplify import simplify
from thalweg.transforms.structure import structure_breaks
from thalweg.transforms.unfuse import unfuse_multiply_adds

Pass = Callable[[Program, Plan], Program]


def _tidy(program: Program, plan: Plan) -> Program:
    return remove_dead_code(simplify(program))


def _fuse(program: Program, plan: Plan) -> Program:
    fused = fuse_maps(program, plan)
    return program if fused is program else _tidy(shrink_arrays(fused), plan)


PASSES: tuple[tuple[str, Pass], ...] = (
    # From tensors to loops, with the user's own loops as maps where they can be.
    ("expand", lambda program, plan: access_whole_elements(expand_blocks(structure_breaks(program)))),
    ("unroll short reductions", unroll_short_reductions),
    ("simplify", _tidy),
    ("find maps", find_maps),
    # No temporaries: compute each where it is read, or share a loop and shrink it to a row or an element.
    ("inline", inline_temporaries),
    ("inline joins", inline_joins),
    ("reduce by rows", reduce_by_rows),
    ("fuse", _fuse),
    # A product is tiled once it has its prologue and epilogue, and before its nest is reshaped.
    ("tile products", tile_products),
    ("stagger", stagger_maps),
    ("split reshapes", split_reshapes),
    ("flatten nests", flatten_nests),
    ("fuse again", _fuse),
    ("peel borders", peel_borders),
    # Each read is made once, and as far out as it can be.
    ("name reads", lambda program, plan: hoist_invariants(remove_dead_code(simplify(program, name_reads=True)))),
    ("split complex numbers", lambda program, plan: split_complex(program)),
    ("contract", lambda program, plan: contract_arithmetic(program) if plan.fastmath else program),
    ("threads and lanes", assign_threads_and_lanes),
    ("decompose", lambda program, plan: decompose_operators(program, plan.processor)),
    ("unfuse", lambda program, plan: unfuse_multiply_adds(program, plan.processor)),
    ("gather records", lambda program, plan: gather_records(program)),
    ("plan memory", plan_memory),
    ("insert polls", insert_polls),
)


def stages(program: Program, plan: Plan) -> Iterator[tuple[str, Program]]:
    """The program after each pass."""
    for name, apply in PASSES:
        program = apply(program, plan)
        yield name, program


def schedule(program: Program, plan: Plan) -> Program:
    *_, (_, scheduled) = stages(program, plan)
    return scheduled
