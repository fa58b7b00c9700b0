"""Make every choice of the GPU schedule pay at small sizes, and compare what it then makes with NumPy."""

import contextlib
import copy
import ctypes
import importlib
import random
from unittest import mock

from oracle import assert_same, interpreted, jit_symbolic, outcome, programs

import thalweg as tw
from thalweg.backends.interpreter import Interpreter, build_result
from thalweg.driver.binding import bind
from thalweg.runtime.devices import open_device
from thalweg.runtime.native_types import keep_forever
from thalweg.runtime.objects import Call
from thalweg.target import GPU

# For each constant, the modules that hold it and the values of which a tuning picks one.
_THRESHOLDS = {
    "GROUP_WORK": ("schedule.gpu.offload schedule.gpu.spreading", (0, 0, 64, 1024)),
    "ENOUGH_ITEMS": ("schedule.gpu.grids schedule.gpu.spreading", (2, 64, 2**15)),
    "CHUNK": ("transforms.reductions.scans schedule.gpu.spreading", (2, 4)),
    "_NARROWEST": ("schedule.gpu.widths", (2, 8)),
    "_WORTH_A_GROUP": ("schedule.gpu.widths", (2, 32)),
    "_LARGEST_ON_STACK": ("schedule.gpu.groups", (0, 1024)),
    "_SHARED_BUDGET": ("schedule.gpu.groups", (0, 2**14)),
    "_MOST_UNROLLED_TERMS": ("schedule.gpu.groups", (0, 16)),
    "_MOST_GROUPS": ("schedule.gpu.grids", (3, 2**22)),
    "_MOST_GROUPS_WITH_SCRATCH": ("schedule.gpu.grids", (2, 2**12)),
    "_NARROWEST_TILED": ("schedule.gpu.grids", (2,)),
    "_SHALLOWEST_TILED": ("schedule.gpu.grids", (2,)),
    "_OUTPUTS_FOR_BLOCKS": ("schedule.gpu.grids", ({(2, 2): 0}, {(4, 4): 0}, {(8, 4): 0})),
    "_LEAST_RUNS": ("schedule.gpu.spreading", (0, 4)),
    "_LEAST_WORK_TO_CUT": ("schedule.gpu.spreading", (0, 0, 2**12)),
    "_MOST_STAGED": ("schedule.gpu.spreading", (3, 2**22)),
    "_LONGEST_SERIAL_SCAN": ("schedule.gpu.spreading", (1, 256)),
    "_LEAST_SCATTERED": ("schedule.gpu.spreading", (0,)),
    "_SHORTEST_DIAGONAL": ("schedule.gpu.spreading", (2,)),
    "_MOST_PARAMETERS": ("schedule.gpu.offload", (8, 96)),
}
# A sum that is unrolled before the schedule must fit in one run.
_SHORT_RUN = 9


@contextlib.contextmanager
def tuned(tuning):
    """Low thresholds, picked by the number `tuning`. One in four leaves them as they are."""
    rng = random.Random(tuning)
    settings = {name: (modules, rng.choice(values)) for name, (modules, values) in _THRESHOLDS.items()}
    settings |= {
        "RUN": ("schedule.gpu.spreading", _SHORT_RUN),
        "PANEL": ("schedule.gpu.spreading transforms.gpu.shared_tiles", _SHORT_RUN),
        "_RUN_LENGTHS": ("transforms.gpu.slot_totals", dict.fromkeys(("lanes", "panels"), _SHORT_RUN)),
    }
    with contextlib.ExitStack() as stack:
        for name, (modules, value) in settings.items() if tuning % 4 else ():
            for module in modules.split():
                stack.enter_context(mock.patch.object(importlib.import_module(f"thalweg.{module}"), name, value))
        # Code that was made under other thresholds must not come from the disk.
        stack.enter_context(mock.patch("thalweg.driver.specialiser.variants_on", lambda *_: ()))
        stack.enter_context(mock.patch("thalweg.driver.specialiser.put_on"))
        yield


def on_device(function, arguments, target, symbolic):
    return jit_symbolic(function, arguments, target) if symbolic else tw.jit(function, target=target)


def scheduled(function, arguments, symbolic=False):
    """The program for a GPU, validated after each pass."""
    *_, last = programs(function, arguments, symbolic, GPU).values()
    return last


@contextlib.contextmanager
def recorded_grids(target):
    """Lists the groups and the items of each launch that reaches the driver, from code that is loaded meanwhile."""
    device, grids = open_device(target), []
    launch, address = device._functions["launch"], device._address

    def record(*given):
        grids.append(given[2:4])
        return launch(*given)

    keep_forever(spy := type(launch)(record))
    spying = {"launch": ctypes.cast(spy, ctypes.c_void_p).value}
    with mock.patch.object(device, "_address", lambda name: spying.get(name) or address(name)):
        yield grids


class TripCounter(Interpreter):
    """`most` is the most trips of loops that one item of a kernel has run."""

    most, trips = 0, None

    def iteration(self, node, index):
        before = self.trips = 0 if node.schedule == "groups" else self.trips
        terms = super().iteration(node, index)
        self.most, self.trips = max(self.most, self.trips), None if node.schedule == "groups" else before
        return terms

    def loop(self, loop):
        if self.trips is not None and loop.stop is not None:
            self.trips += len(range(self.integer(loop.start), self.integer(loop.stop), loop.step))
        return super().loop(loop)


def most_trips(function, arguments, symbolic=False, exact=True):
    """Interpret the program for a GPU, and compare with NumPy. Gives the trips that its busiest item ran."""
    program, call = scheduled(function, arguments, symbolic), Call(function, given := copy.deepcopy(arguments))
    counter = TripCounter(bind(program.interface, frozenset(), call), call)
    values, result, _ = counter.run(program)
    assert_same((build_result(result, values, call), given), outcome(function, copy.deepcopy(arguments)), exact)
    return counter.most


def compare_on_device(function, make, target, tuning=0, exact=True, interpret=False):
    """Raise unless code for fixed and for symbolic sizes gives NumPy's answer, and the same bits. Gives the notes."""
    want, first, notes = outcome(function, make()), None, set()
    with tuned(tuning):
        for symbolic in (False, True):
            if interpret:
                got = outcome(interpreted(scheduled(function, make(), symbolic), function), make())
                assert_same(got, want, exact, f"interpreted, symbolic: {symbolic}")
            compiled, path = on_device(function, make(), target, symbolic), f"{target}, symbolic: {symbolic}"
            assert_same(got := outcome(compiled, make()), want, exact, path)
            notes.update(text for texts in compiled.explain(*make()).notes.values() for text in texts)
            if not any("atomic" in text for text in notes):
                assert_same(got, first := first or got, path=f"{path}, against the first")
    return notes
