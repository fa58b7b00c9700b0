"""Compare programs over containers with CPython, and see that they leak nothing.

    PYTHONPATH=tests python -m generated.containers.comparison COUNT [SEED]

The programs have the seeds from SEED on, so `1 SEED` runs one of them again.
"""

import contextlib
import gc
import itertools
import sys
import warnings
from unittest import mock

import numpy as np
from generated.containers.writer import program
from generated.guard_pages import live_blocks
from generated.regions import soak, written
from generated.scenery import picture

import thalweg as tw
from thalweg.runtime.system.settings import every_region

WHOLE = "whole"
_CALLS, _REPEATS, _MOST_LINES = 3, 20, 20_000


def _arguments(given, seed, call):
    rng = np.random.default_rng([seed, call])
    size = rng.integers(1, (12, 5, 40)[call])
    numbers = rng.integers(0, 9, size), rng.integers(-8, 9, size) / 4, int(rng.integers(0, 6))
    return *numbers, *given(*numbers)


def _result(function, arguments):
    try:
        return function(*arguments)
    except (tw.UnsupportedError, tw.InternalError, tw.InternalWarning, NameError, TimeoutError):
        raise
    except Exception as error:
        return type(error)


def _pictures(function, given, seed):
    """What the caller sees after each call."""
    for call in range(_CALLS):
        arguments = _arguments(given, seed, call)
        roots = {"result": _result(function, arguments), "arguments": arguments}
        yield from (f"call {call}: {line}" for line in picture(roots, arguments[:2]))


def _allocated():
    # That cache keeps the names which NumPy makes anew for each look at an attribute.
    sys._clear_type_cache()
    gc.collect()
    return sys.getallocatedblocks()


def _kept(function, given, seed):
    """The blocks of Python's that stay allocated after some calls, which include the caller's objects."""
    before = _allocated()
    for call in list(range(_CALLS)) * _REPEATS:
        _result(function, _arguments(given, seed, call))
    return _allocated() - before


def _assert_no_leak(function, given, seed):
    # Only a full collection empties the free lists, and this keeps it short.
    gc.freeze()
    try:
        blocks = live_blocks()
        # Caches fill up in the end, and a leak goes on.
        assert any(_kept(function, given, seed) < _REPEATS for _ in range(5)), f"seed {seed} leaks objects"
        assert live_blocks() <= blocks, f"seed {seed} leaks {live_blocks() - blocks} blocks"
    finally:
        gc.unfreeze()


@contextlib.contextmanager
def _limited(file):
    """A program may append to the list that it goes through, and so never end."""
    lines = itertools.count()

    def count(frame, event, _):
        if event == "line" and next(lines) > _MOST_LINES * _CALLS:
            raise TimeoutError
        return count

    older = sys.gettrace()
    sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == file else None)
    try:
        yield
    finally:
        sys.settrace(older)


def compare(source, seed, folder):
    """Raise unless the program does as in CPython. Gives `WHOLE` or the cause of refusal, if it is valid and ends."""
    module, file = {"__name__": "containers"}, str(written(source, folder))
    exec(compile(source, file, "exec"), module)
    plain, given = module["make"]()
    try:
        with _limited(file):
            want = list(_pictures(plain, given, seed))
    except (NameError, TimeoutError):
        return []
    # A fault of the compiler is reported only once in a process.
    with (
        warnings.catch_warnings(action="ignore"),
        mock.patch("thalweg.driver.specialiser._reported", set()),
        every_region(),
    ):
        warnings.simplefilter("error", tw.InternalWarning)
        try:
            got, verdict = list(_pictures(compiled := tw.jit(plain, strict=True), given, seed)), WHOLE
        except tw.UnsupportedError as refusal:
            got, verdict = list(_pictures(compiled := tw.jit(plain), given, seed)), refusal.cause
        from_disk = list(_pictures(tw.jit(plain, strict=verdict == WHOLE), given, seed))
        for ours, python in itertools.zip_longest(got + from_disk, want * 2):
            assert ours == python, f"seed {seed}, {verdict}\n  thalweg {ours}\n  CPython {python}"
        _assert_no_leak(compiled, given, seed)
    return [verdict]


def _summary(counts):
    refusals = [f"\n{count:5}  {cause}" for cause, count in counts.most_common() if cause != WHOLE]
    return f"{counts[WHOLE]} of {counts.total()} were compiled whole under strict=True" + "".join(refusals[:20])


if __name__ == "__main__":
    sys.exit(soak(__doc__, program, compare, _summary))
