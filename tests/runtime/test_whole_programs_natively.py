"""One short program for each thing that differs between processors: vectors, threads, atomics and the C calling rules.

`make test-emulated` runs this file under emulation, where a compile takes seconds, so each is compiled only once.
"""

import concurrent.futures
import os
import signal
import threading

import numpy as np
import pytest
from oracle import assert_same, floats, integers

import thalweg as tw
from thalweg.backends.llvm.runtime.memory_pool import LIVE_BLOCKS
from thalweg.backends.llvm.runtime.services import services


@pytest.fixture(autouse=True)
def three_threads():
    before = tw.get_num_threads()
    tw.set_num_threads(3)
    yield
    tw.set_num_threads(before)


def test_the_call_entry_passes_each_kind_of_value():
    def mixed(array, count, scale, flag, small, *, half):
        return array[::-1] * scale, count - 2**40, scale / 4, not flag, small + small, half * half, array

    compiled = tw.jit(mixed)
    for count in (-3, 2**50, 7):
        arguments, half = (floats(5), count, 1.5, True, np.int8(-100)), np.float16(1.1)
        with np.errstate(over="ignore"):
            assert_same(result := compiled(*arguments, half=half), mixed(*arguments, half=half))
        assert result[-1] is arguments[0]
    assert compiled.cache_info().variants == 2


def test_a_layer_gives_the_same_bits_on_any_number_of_threads():
    def layer(x, weights):
        scores = x @ weights
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        return e / e.sum(axis=1, keepdims=True)

    compiled, arguments = tw.jit(layer), (floats(203, 37) / 4, floats(37, 131))
    assert "thalweg_fork" in compiled.source(*arguments)
    assert_same(shared := compiled(*arguments), layer(*arguments), exact=False)
    tw.set_num_threads(1)
    assert_same(compiled(*arguments), shared)


def test_each_time_step_sees_the_last_while_callers_compete_for_the_pool():
    def diffuse(u):
        for _ in range(20):
            u = (u + np.roll(u, 1, axis=0)[::-1]) / 2
        return u

    compiled, fields = tw.jit(diffuse), [floats(150, 301, dtype=np.float32, seed=seed) for seed in range(6)]
    assert "thalweg_fork" in compiled.source(fields[0])
    with concurrent.futures.ThreadPoolExecutor(3) as callers:
        assert_same(list(callers.map(compiled, fields)), list(map(diffuse, fields)))


def test_an_exception_in_a_worker_reaches_the_caller_and_frees_the_blocks():
    compiled, table = tw.jit(lambda table, places: np.sqrt(table[places] + 2)), floats(50)
    places = integers(100_000)
    assert_same(compiled(table, places), np.sqrt(table[places] + 2))
    services().trim()
    blocks, places[-7] = services().memory[LIVE_BLOCKS], 77
    with pytest.raises(IndexError, match="index 77 is out of bounds"):
        compiled(table, places)
    services().trim()
    assert services().memory[LIVE_BLOCKS] <= blocks


def test_a_host_call_and_narrow_types():
    def ranked(x, small):
        return np.sort(x.astype(np.float16) * small), (small > 9).sum()

    arguments = floats(71), integers(71, dtype=np.int8)
    assert_same(tw.jit(ranked)(*arguments), ranked(*arguments))


def test_a_signal_ends_an_endless_call():
    @tw.jit
    def endless(bound):
        value = 0.5
        while value < bound:
            value = 3.7 * value * (1 - value)
        return value

    def interrupt(*_):
        raise TimeoutError

    assert endless(0.9) == 3.7 * 0.5 * 0.5
    previous = signal.signal(signal.SIGUSR1, interrupt)
    try:
        with pytest.raises(TimeoutError):
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGUSR1)).start()
            endless(2.0)
    finally:
        signal.signal(signal.SIGUSR1, previous)
