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
# For each constant, the values of which a tuning picks one.
_THRESHOLDS = {
    "schedule.storage.buffers": {"_SMALL_BYTES": (1024, 10**6)},
    "schedule.blocking.row_panels": {
        "_LEAST_COLUMNS": (2,),
        "_LEAST_ROWS": (2,),
        "_WIDEST_STRIP": (8, 2048),
        "_ALIGNMENT": (4,),
        "_LONG_ROWS_PER_GROUP": (2, 3),
        "_BYTES_PER_GROUP": (64,),
        "_STEPS_PER_TALLY": (3,),
        "_LEAST_TALLIED": (4, 400),
    },
    "schedule.blocking.unroll_and_jam": {"_SHORTEST_DOT": (2,), "_MOST_PASSES": (2, 4)},
    "schedule.parallel.lanes": {"_LEAST_VISITS": (1, 12)},
    "schedule.loops.interchange": {"_FEW_ELEMENTS": (2, 64), "_WIDEST_STRIP": (4,), "_NARROWEST_STRIP": (2,)},
    "schedule.blocking.products": {
        "_MOST_BLOCK_ROWS": (12, 24),
        "_TASK_ROWS": (24, 48),
        "_TASK_COLUMNS": (32, 64),
        "_MOST_COLUMNS_UNPACKED": (4, 128),
        "_LEAST_SYMMETRIC_SIZE": (2,),
    },
    "schedule.blocking.recurrences": {
        "_ROWS_PER_TASK": (1, 2),
        "_LEAST_ROWS": (2,),
        "_LEAST_PUSHED": (1,),
        "_STEPS_PER_BLOCK": (2, 3),
        "_SUMS_PER_BLOCK": (2, 3),
        "_SHORTEST_CHAIN": (2, 24),
        "_TILE_HEIGHT": (2,),
        "_TILE_WIDTH": (2, 3),
    },
    "schedule.blocking.time_tiling": {
        "_LEAST_BAND_WORK": (1,),
        "_WORK_PER_SPARE_BAND": (1,),
        "_BYTES_PER_GROUP": (8, 40, 200),
        "_FEW_STEPS": (1, 2),
        "CLOCK_TICKS": (4, 8, 3072),
        "_ROWS_PER_WEDGE_ROW": (1, 2),
    },
    "schedule.loops.transposes": {"_HEIGHT": (3,), "_WIDTH": (2, 4), "_LEAST_CACHES": (0,), "_LEAST_ROWS": (1,)},
    "schedule.parallel.threads_and_lanes": {
        "_LEAST_THREADED_WORK": (1, 1, 20_000),
        "_CACHED_TERMS": (16, 512),
        "_LEAST_MOVED": (0,),
        "_STAGING": (0,),
    },
    "schedule.storage.registers": {"_LEAST_SEARCH": (1,)},
    "schedule.loops.splits": {"CLOCK_TICKS": (4, 8, 3072)},
    "transforms.reductions.accumulations": {"_LEAST_RUN": (4,), "_STEPS_PER_BIN": (0,)},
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
    # A sum that is unrolled must fit in one panel.
    settings += [("schedule.loops.nests", "_MOST_UNROLLED_TERMS", panel)]
    settings += [(f"transforms.{name}", "PANEL", panel) for name in _USERS_OF_PANEL]
    settings += [(f"schedule.blocking.{name}", "PANEL", panel) for name in ("products", "row_panels")]
    settings += [
        (module, "RUN", panel) for module in ("transforms.reductions.row_sums", "schedule.blocking.recurrences")
    ]
    settings += [
        (module, name, rng.choice(values)) for module, own in _THRESHOLDS.items() for name, values in own.items()
    ]
    with contextlib.ExitStack() as stack:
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
