"""An exception in the middle of pending work leaves each statement done once, or if it had not ended, not at all."""

import itertools
import signal
import sys

import numpy as np
import pytest

import thalweg as tw
from thalweg.api.tensors import patterns
from thalweg.driver.function import CompiledFunction


@pytest.fixture
def failures(monkeypatch):
    """No formula has been compiled, and each exception that is put in this list ends one compile."""
    errors, new_variant = [], CompiledFunction._new_variant

    def failing(*arguments):
        if errors:
            raise errors.pop(0)
        return new_variant(*arguments)

    monkeypatch.setattr(CompiledFunction, "_new_variant", failing)
    patterns.PATTERNS.clear(), patterns._compiled.cache_clear()
    return errors


@pytest.mark.parametrize("error", [KeyboardInterrupt, TimeoutError, MemoryError])
def test_a_write_outlives_a_compile_that_raises(device, failures, error):
    x = tw.tensor([1.0, 2.0], device)
    x += x * 2
    failures.append(error)
    with pytest.raises(error):
        x.tolist()
    assert x.tolist() == [3, 6]


@pytest.mark.parametrize("error", [KeyboardInterrupt, TimeoutError])
def test_so_does_a_formula_that_is_in_its_way(failures, error):
    x = tw.tensor([1.0, 2.0])
    before = x - 1
    x += x * 2
    failures.append(error)
    with pytest.raises(error):
        x.tolist()
    assert x.tolist() == [3, 6] and before.tolist() == [0, 1]


def test_work_that_never_compiles_holds_up_no_other(failures):
    x = tw.tensor([1.0, 2.0])
    before = x - 1
    x += x * 2
    failures += [RuntimeError] * 4
    for _ in range(3):
        with pytest.raises(RuntimeError):
            tw.synchronize()
    assert x.tolist() == [3, 6] and not failures
    with pytest.raises(RuntimeError):
        before.tolist()


def test_a_statement_that_raises_is_not_done_later(failures):
    x = tw.tensor([1.0, 2.0])
    failures.append(KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        x += x
    assert x.tolist() == [1, 2]


def test_a_write_is_made_once_wherever_ctrl_c_comes():
    def trace(frame, event, _):
        # These are the places where CPython runs a signal handler.
        if event in ("call", "return", "c_return") and "thalweg" in frame.f_globals["__name__"]:
            if frame.f_code.co_name != "<genexpr>" and next(events) == moment:
                raise KeyboardInterrupt

    for moment in itertools.count(-1):
        x, events = tw.tensor([1.0, 2.0]), itertools.count()
        before = x - 1
        x += x * 2
        if moment >= 0:
            sys.setprofile(trace)
        try:
            tw.synchronize()
        except KeyboardInterrupt:
            pass
        finally:
            sys.setprofile(None)
        assert x.tolist() == [3, 6] and before.tolist() == [0, 1]
        if next(events) <= moment:
            break
    assert moment > 20


def test_a_long_write_is_not_cut_short():
    def stop(*_):
        raise KeyboardInterrupt

    def update(x, row):
        x += np.sin(x[:, None] + row).max(1).round()

    row = tw.linspace(0, 7, 40_000)
    for rows in 2, 3:
        update(tw.zeros(rows), row)
    update(x := tw.zeros(10_000), row)
    previous = signal.signal(signal.SIGVTALRM, stop)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            tw.synchronize()
            while True:
                pass
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert set(x.tolist()) == {1}
