"""Make every rewrite of the scheduler pay at small sizes, and compare what it then makes with NumPy."""

import contextlib
import importlib
import pkgutil
import random
from unittest import mock

from generated.guard_pages import guarded
from oracle import assert_same, interpreted, outcome

import thalweg as tw
from thalweg.driver import compiler
from thalweg.driver.dispatch import compiling
from thalweg.frontend.translation import translate
from thalweg.ir.nodes import Loop, Map
from thalweg.ir.traversal import walk
from thalweg.ir.validation.validator import validate
from thalweg.library.catalogue import LIBRARY
from thalweg.runtime.objects import Call
from thalweg.schedule.pipeline import stages
from thalweg.schedule.tuning import TUNING
from thalweg.target import host

_USERS_OF_PANEL = ("summation", "reductions.accumulations", "blocking.right_looking_update", "products.register_tiling")
# Rewrites that leave no note: the function that decides on each, and a class of one of its arguments.
_WATCHED = {
    "rotation offered": ("thalweg.schedule.blocking.time_tiling.as_rotation", Loop),
    "second buffer offered": ("thalweg.schedule.blocking.time_tiling.with_second_buffer", Loop),
    "snapshot offered": ("thalweg.schedule.fusion.fuse.with_thin_reads_copied", Map),
    "array hoisted": ("thalweg.transforms.cleanup.hoist._Hoister.is_steady", Map),
    "sum of products": ("thalweg.transforms.lowering.expand._as_contraction", object),
}
# For each field, the values of which a tuning picks one.
_THRESHOLDS = {
    "small_buffer": (1024, 1000000),
    "least_panel_columns": (2,),
    "least_panel_rows": (2,),
    "widest_panel": (8, 2048),
    "panel_alignment": (4,),
    "long_rows_per_group": (2, 3),
    "panel_group_bytes": (64,),
    "steps_per_tally": (3,),
    "least_tallied": (4, 400),
    "shortest_dot": (2,),
    "most_passes": (2, 4),
    "least_visits": (1, 12),
    "few_elements": (2, 64),
    "widest_strip": (4,),
    "narrowest_strip": (2,),
    "most_block_rows": (12, 24),
    "task_rows": (24, 48),
    "task_columns": (32, 64),
    "most_columns_unpacked": (4, 128),
    "least_symmetric_size": (2,),
    "rows_per_task": (1, 2),
    "least_blocked_rows": (2,),
    "least_pushed": (1,),
    "steps_per_block": (2, 3),
    "sums_per_block": (2, 3),
    "shortest_chain": (2, 24),
    "tile_height": (2,),
    "tile_width": (2, 3),
    "threaded_work": (1, 1, 20000),
    "work_per_spare_band": (1,),
    "sweep_group_bytes": (8, 40, 200),
    "few_steps": (1, 2),
    "clock_ticks": (4, 8, 3072),
    "rows_per_wedge_row": (1, 2),
    "transpose_height": (3,),
    "transpose_width": (2, 4),
    "least_transposed_caches": (0,),
    "least_transposed_rows": (1,),
    "cached_terms": (16, 512),
    "least_moved": (0,),
    "staging_cost": (0,),
    "least_search": (1,),
    "least_for_diagonals": (2, 2, 24),
    "table_lanes": (8, 16),
    "least_near_steps": (-1000, 3),
    "steps_in_strips": (2, 4),
    "least_strip_columns": (2, 3, 9),
    "least_shared_rows": (1, 2),
    "least_shared_gathers": (1, 3),
    "least_blocked_bytes": (0,),
}


@contextlib.contextmanager
def eager(tuning):
    """Tiny caches, a few cores and low thresholds, all picked by the number `tuning`."""
    rng = random.Random(tuning)
    caches = {
        "l1_bytes": rng.choice([8, 8, 4096]),
        "l2_bytes": rng.choice([128, 2048]),
        "l3_bytes": rng.choice([64, 2**16]),
    }
    processor, panel = host()._replace(cores=rng.choice([2, 3]), **caches), rng.choice([4, 8])
    settings = [("driver.compiler", "host", lambda: processor)]
    settings += [(f"transforms.{name}", "PANEL", panel) for name in _USERS_OF_PANEL]
    settings += [(f"schedule.blocking.{name}", "PANEL", panel) for name in ("products", "row_panels")]
    settings += [
        (module, "RUN", panel) for module in ("transforms.reductions.row_sums", "schedule.blocking.recurrences")
    ]
    settings += [("transforms.reductions.accumulations", *pair) for pair in (("_LEAST_RUN", 4), ("_STEPS_PER_BIN", 0))]
    # A sum that is unrolled must fit in one panel.
    fields = {name: rng.choice(values) for name, values in _THRESHOLDS.items()} | {"most_unrolled_terms": panel}
    with contextlib.ExitStack() as stack:
        stack.enter_context(mock.patch.dict(vars(TUNING), fields))
        for module, name, value in settings:
            stack.enter_context(mock.patch.object(importlib.import_module(f"thalweg.{module}"), name, value))
        yield


def _watching(rewrite, kind, name, used):
    def watched(*arguments):
        made = rewrite(*arguments)
        used.extend([name] * (bool(made) and any(isinstance(argument, kind) for argument in arguments)))
        return made

    return watched


def _built(function, arguments, symbolic):
    """The compiled function, the program after each pass that changed it, and the plan's notes."""
    changes, used = {}, []

    def watched_stages(program, plan, starts=None):
        for name, made in stages(program, plan, starts):
            if made is not program:
                changes[name] = program = made
            yield name, made
        validate(program)

    with contextlib.ExitStack() as stack:
        stack.enter_context(compiling())
        stack.enter_context(mock.patch.object(compiler, "stages", watched_stages))
        for name, (target, kind) in _WATCHED.items():
            stack.enter_context(mock.patch(target, _watching(pkgutil.resolve_name(target), kind, name, used)))
        program = translate(Call(function, arguments), LIBRARY, lambda _, sample: (symbolic,) * len(sample), {})
        variant = compiler.build(program, "cpu")
    compiled = tw.jit(function)
    compiled._variants[len(arguments), ()] = [variant]
    return compiled, changes, [*used, *(note.text for note in variant.notes)]


def _on_threads(count, function, arguments):
    before = tw.get_num_threads()
    tw.set_num_threads(count)
    try:
        return outcome(function, guarded(arguments))
    finally:
        tw.set_num_threads(before)


def _unnoted(changes):
    """What the plan keeps no note of: the passes that changed something, and the rings of a sweep."""
    yield from (f"pass: {name}" for name in changes)
    for node in walk(changes["tile across time"].body) if "tile across time" in changes else ():
        if getattr(getattr(node, "target", None), "name", None) == "slot":
            yield "ring of rows"


def compare_eagerly(function, make, tuning, exact=True, interpret=True, each_pass=False, make_later=None):
    """Raise unless all ways to run give NumPy's answer, and all native code the same bits. Gives what was rewritten.

    `make_later` gives the arguments of a second call, which runs the same code if that admits them.
    """
    want, first, fired = outcome(function, make()), None, set()
    for symbolic in (False, True):
        with eager(tuning):
            compiled, changes, notes = _built(function, make(), symbolic)
        fired |= {*notes, *_unnoted(changes)}
        if interpret and (each_pass or symbolic == tuning % 2):
            for name, program in list(changes.items())[0 if each_pass else -1 :]:
                got = outcome(interpreted(program, function), make())
                assert_same(got, want, exact, f"after {name}, symbolic: {symbolic}")
        for threads in (1, 3):
            got, path = _on_threads(threads, compiled, make()), f"cpu, symbolic: {symbolic}, threads: {threads}"
            assert_same(got, want, exact, path)
            assert_same(got, first := first or got, path=f"{path}, against the first")
        if make_later:
            with eager(tuning):
                got = _on_threads(3, compiled, make_later())
            assert_same(got, outcome(function, make_later()), exact, f"a later call, symbolic: {symbolic}")
    return fired
