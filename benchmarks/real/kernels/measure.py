"""Run one kernel under Numba or under thalweg. Each run has a process of its own."""

import contextlib
import io
import itertools
import os
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Mapping, MutableSequence
from dataclasses import dataclass
from typing import Literal

from benchmarks.program import Function
from benchmarks.real.contents import contents, why_different
from benchmarks.real.kernels.catalogue import RealKernel
from benchmarks.trial import Untimed, failure

ROUNDS = 7
# A line outside the package, as of the code that binds arguments, may run this often without being in a kernel's loop.
MOST_REPEATS = 50
# Tracing is slow, and stops here.
MOST_EVENTS = 100_000

Lines = Counter[tuple[str, int]]


@dataclass(frozen=True)
class Observed:
    """What the first call and a warm one left, the lines of Python that the warm one ran, and times in seconds."""

    answers: tuple[dict[str, object], dict[str, object]]
    lines: Lines
    first_call: float
    warm_call: float


@dataclass(frozen=True)
class Right:
    """`python_loop` names a line that Python repeats, and `fallbacks` are thalweg's warnings."""

    importing: float
    first_call: float
    warm_call: float
    numba_warm_call: float
    python_loop: str | None
    fallbacks: list[str]
    status: Literal["right"] = "right"

    @property
    def speed(self) -> float:
        return self.numba_warm_call / self.warm_call

    @property
    def loops(self) -> Literal["Python", "Numba", "native"]:
        """What runs them. Numba does where a function needs its extension interface."""
        if self.python_loop:
            return "Python"
        return "Numba" if any("is run by Numba" in warning for warning in self.fallbacks) else "native"


def under_numba(kernel: RealKernel, rounds: int) -> Observed | Untimed:
    try:
        with warnings.catch_warnings(action="ignore"):
            observed = observe(kernel, kernel.load(), rounds)
    except Exception as error:
        return failure(error)
    reason = why_different(*observed.answers)
    return Untimed("failed", f"its answer changes from call to call: {reason}") if reason else observed


def under_thalweg(kernel: RealKernel, rounds: int, numba: Observed) -> Right | Untimed:
    from thalweg import FallbackWarning
    from thalweg.numba import swap_in

    with (
        tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"],
        warnings.catch_warnings(record=True, action="always") as given,
    ):
        try:
            swap_in()
            began = time.perf_counter()
            function = kernel.load()
            importing = time.perf_counter() - began
            kernel.arguments()
            # A warning is given once, and a package may call the kernel, among others, as it is imported.
            given[:] = [each for each in given if f"`{function.__name__}`" in str(each.message)]
            ours = observe(kernel, function, rounds)
        except Exception as error:
            return failure(error)
    for when, answer in zip(("", "in a later call, "), ours.answers, strict=True):
        if reason := why_different(answer, numba.answers[0], kernel.tolerance):
            return Untimed("wrong", when + reason)
    fallbacks = [str(each.message) for each in given if issubclass(each.category, FallbackWarning)]
    loop = python_loop(ours.lines, numba.lines, kernel.package)
    return Right(importing, ours.first_call, ours.warm_call, numba.warm_call, loop, fallbacks)


def observe(kernel: RealKernel, function: Function, rounds: int) -> Observed:
    with contextlib.redirect_stdout(io.StringIO()):
        first_call, first = _call(kernel, function)
        first = contents(_plain(first))
        warm_call = min((_call(kernel, function)[0] for _ in range(rounds)), default=first_call)
        lines: Lines = Counter()
        later = contents(_plain(_call(kernel, counting(function, lines))[1]))
    return Observed((first, later), lines, first_call, warm_call)


def counting(function: Function, lines: Lines) -> Function:
    events = itertools.count()

    def count(frame, event, _):
        if next(events) > MOST_EVENTS:
            return sys.settrace(None)
        if event == "line":
            lines[frame.f_code.co_filename, frame.f_lineno] += 1
        return count

    def traced(*arguments, **keywords):
        sys.settrace(count)
        try:
            return function(*arguments, **keywords)
        finally:
            sys.settrace(None)

    return traced


def python_loop(ours: Lines, numbas: Lines, package: str) -> str | None:
    """The busiest line that is repeated more than under Numba, one of the package's if there is any.

    A host call counts, since it passes through lines of thalweg's.
    """
    repeated = [(file, line, count) for (file, line), count in ours.most_common() if count > max(numbas[file, line], 1)]
    found = [each for each in repeated if f"/{package}/" in each[0]] or [
        each for each in repeated if each[2] > MOST_REPEATS
    ]
    return "{}:{} runs {} times or more".format(*found[0]) if found else None


def _call(kernel: RealKernel, function: Function) -> tuple[float, dict[str, object]]:
    arguments, keywords = kernel.arguments()
    began = time.perf_counter()
    result = function(*arguments, **keywords)
    return time.perf_counter() - began, {"result": result, "arguments": arguments, "keywords": keywords}


def _plain(value: object) -> object:
    """Each side has typed containers of its own classes, so they count as lists and dicts."""
    match value:
        case Mapping():
            return {key: _plain(item) for key, item in value.items()} | {"order of keys": list(value)}
        case MutableSequence():
            return [_plain(item) for item in value]
        case tuple():
            return getattr(value, "_make", tuple)(map(_plain, value))
    return value
