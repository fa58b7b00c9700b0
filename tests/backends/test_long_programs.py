"""A long body is emitted as several functions, between which values, arrays and references pass."""

import gc
import signal

import numpy as np
import pytest
from generated.guard_pages import live_blocks
from oracle import check, floats, function_from

import thalweg as tw
from benchmarks.growth import stencils
from thalweg.backends.llvm.codegen import outlining as parts


@pytest.fixture
def short_parts(monkeypatch):
    monkeypatch.setenv("THALWEG_CACHE_BYTES", "0")
    monkeypatch.setattr(parts, "_LOOPS_IN_A_PART", 1)
    monkeypatch.setattr(parts, "_MOST_LOOPS_UNCUT", 1)


def relax(a, steps, at):
    small, kept = np.cumsum(a[0, :5]), a[a > 0]
    x = np.cumsum(a, 1)
    for step in range(steps):
        y = np.cumsum(x, 0) / x.max()
        if step == 7:
            return y, kept
        x = y - np.cumsum(y, 1).min() + np.array([3.0, 1.0, 4.0])[step % 3]
    kept[at] += np.unwrap(x[0]).max()
    return x * np.cumsum(small)[2], np.cumsum(kept)


@pytest.mark.parametrize(("steps", "at"), [(0, 0), (3, 1), (9, 0), (2, 10**6)])
def test_parts_give_the_same_answers_and_free_every_block(short_parts, steps, at):
    gc.collect()
    before = live_blocks()
    check(relax, floats(70, 90), steps, at, interpret=False, stored=False, exact=False)
    assert "part" in tw.jit(relax).assembly(floats(70, 90), steps, at)
    gc.collect()
    assert live_blocks() == before


def test_only_a_long_program_is_cut():
    for count, is_cut in ((10, False), (150, True)):
        function = tw.jit(function_from(stencils(count), np=np))
        assert ("part1" in function.assembly(floats(64, 64), floats(64, 64))) == is_cut


def test_a_loop_whose_body_is_in_parts_answers_a_signal(short_parts):
    @tw.jit
    def endless(a):
        while a[0, 0] < 2:
            a[1] = np.cumsum(a[2])
            a[3] = np.cumsum(a[1])

    a = np.zeros((4, 50))
    assert "part" in endless.assembly(a)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        with pytest.raises(KeyboardInterrupt):
            endless(a)
    finally:
        signal.signal(signal.SIGALRM, before)


def test_many_host_calls_are_cut_too():
    function = tw.jit(function_from("def turns(x):\n" + "    x = np.unwrap(x)[::-1]\n" * 50 + "    return x", np=np))
    assert function(np.arange(5.0)).tolist() == [0, 1, 2, 3, 4]
    assert "part1" in function.assembly(np.arange(5.0))


def _block(x, w):
    for _ in (0, 1, 2):
        x = np.tanh(x @ w)
        x = x - x.mean(1, keepdims=True)
    return x


def test_a_long_run_of_calls_is_cut_and_each_part_reads_its_own_arguments():
    source = "def f(x, ws):\n" + "".join(f"    x = block(x, ws[{at}])\n" for at in range(60)) + "    return x\n"
    function, x = function_from(source, block=_block), floats(4, 8)
    weights = tuple(np.roll(np.eye(8), at, 0) * (1 + at / 100) for at in range(60))
    compiled = tw.jit(function, strict=True)
    np.testing.assert_allclose(compiled(x, weights), function(x, weights), rtol=1e-9)
    assert compiled.assembly(x, weights).count("\npart") >= 5
