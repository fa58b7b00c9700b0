"""With a pool that keeps all it is given, the blocks that exist after a call are those that it needed at once."""

import mmap
import sys
import time

import numpy as np
import pytest
from oracle import assert_same, floats
from processes import LIMIT, python, script

import thalweg as tw
from thalweg.backends.llvm.runtime.memory_pool import IS_AGEING, LIVE_BLOCKS, POOLED_BYTES
from thalweg.backends.llvm.runtime.services import services

X = floats(2**19)
STEPS = tuple(1 / k for k in range(1000, 1008))


def steps(x):
    for step in STEPS:
        x = np.cumsum(x[::-1]) * step
    return x


def in_a_loop(x, trips):
    for _ in range(trips):
        x = steps(x)
    return x


def in_branches(x, trips):
    for step in STEPS:
        x = np.cumsum(x[::-1]) if x[0] * trips > step else np.cumsum(x) * step
    return steps(x) if x[1] > 0 else steps(-x)


def leaving_early(x, trips):
    for step in STEPS:
        for trip in range(trips):
            x = np.cumsum(x[::-1]) * step
            if x[trip] > 0:
                break
    return x


def summed_up(x, trips):
    total = x * trips
    for step in STEPS:
        total = total + np.cumsum(x * step)
    return total


def invariants(x, trips):
    y = x.copy()
    for _ in range(trips):
        for step in STEPS:
            y[1:] += np.cumsum(x * step)[:-1] * y[0]
    return y


def stencils(x, trips):
    u = x.reshape(512, -1).copy()
    for _ in range(trips):
        v = u
        for step in STEPS:
            v = np.sqrt(np.abs(v[1:] + v[:-1])) * step
        u[4:-4] = v
    return u


@pytest.mark.parametrize("function", [in_a_loop, in_branches, leaving_early, summed_up, invariants, stencils])
def test_temporaries_do_not_pile_up(function):
    compiled = tw.jit(function, strict=True)
    assert_same(compiled(X, 3), function(X, 3))
    tw.empty_cache()
    compiled(X, 3)
    assert services().memory[POOLED_BYTES] <= 4.5 * X.nbytes


def test_threads_do_not_each_hold_a_trips_large_temporaries():
    @tw.jit
    def peaks(x):
        out = np.zeros(16)
        for k in range(16):
            out[k] = np.cumsum(x * k)[::-1].argmax()
        return out

    peaks(x := np.tile(X, 4))
    tw.empty_cache()
    assert_same(peaks(x), peaks.python_function(x))
    assert services().memory[POOLED_BYTES] <= 2.5 * x.nbytes


def test_loops_keep_their_blocks_however_small_the_pool(tmp_path):
    program = """
        from resource import RUSAGE_SELF, getrusage
        from thalweg.backends.llvm.runtime.services import services

        @tw.jit
        def twice(x, trips):
            total = 0.0
            for _ in range(int(trips)):
                total += np.cumsum(np.cumsum(x + total)[::-1])[0]
            return total

        def faults(trips):
            before = getrusage(RUSAGE_SELF).ru_minflt
            twice(x, trips)
            return getrusage(RUSAGE_SELF).ru_minflt - before

        x = np.zeros(2**22)
        faults(1.0), services().limit_pool(0)
        print(faults(8.0) <= 2 * faults(1.0))
    """
    assert python(script(tmp_path, program)) == "True\n"


def test_small_temporaries_never_go_to_the_pool_in_a_loop():
    def twice(x, total):
        for _ in range(100):
            total += np.cumsum(np.cumsum(x + total)[::-1])[0]
        return total

    assembly = tw.jit(twice).assembly(X[:10_000], np.float64(0))
    assert "thalweg_acquire" in assembly and "thalweg_set_aside" not in assembly


def test_idle_blocks_are_given_back():
    compiled, memory = tw.jit(lambda x: x + 1), services().memory
    results = [compiled(X), compiled(np.zeros(2**23))]
    del results[1:]
    assert memory[POOLED_BYTES] >= 2**26
    deadline = time.monotonic() + LIMIT
    while memory[IS_AGEING] and time.monotonic() < deadline:
        time.sleep(0.05)
    assert memory[POOLED_BYTES] < 2**26
    assert_same(results[0], X + 1)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_emptying_the_cache_shrinks_the_process():
    def resident():
        with open("/proc/self/statm") as file:
            return int(file.read().split()[1]) * mmap.PAGESIZE

    compiled, memory = tw.jit(lambda x: x + 1), services().memory
    results = [compiled(X) for _ in range(9)]
    before, blocks = resident(), memory[LIVE_BLOCKS]
    del results[1:]
    tw.empty_cache()
    assert memory[POOLED_BYTES] == 0 and memory[LIVE_BLOCKS] <= blocks - 8
    assert before - resident() > 7 * X.nbytes
    assert_same(results[0], X + 1)
