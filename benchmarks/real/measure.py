"""Check and time one function. This runs in a process of its own."""

import contextlib
import io
import os
import tempfile
import time
import warnings
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Literal

import numpy as np

from benchmarks.program import Function
from benchmarks.real.contents import contents, why_different
from benchmarks.real.functions import RealFunction
from benchmarks.trial import Untimed, failure

ROUNDS = 7


@dataclass(frozen=True)
class Right:
    """Seconds for the wrapped function's first call, and the best warm call of each side unless only checked."""

    first_call: float
    plain: float | None = None
    wrapped: float | None = None
    status: Literal["right"] = "right"

    @property
    def speed(self) -> float | None:
        return self.plain / self.wrapped if self.wrapped else None


def identity(function: Function) -> Function:
    return function


def measure(real: RealFunction, wrapper: str, rounds: int) -> Right | Untimed:
    """`wrapper` is as "module:name". The first call and a warm one are both checked, from an empty cache."""
    with (
        tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"],
        contextlib.redirect_stdout(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            return _measure(real, resolve_name(wrapper), rounds)
        except Exception as error:
            return failure(error)


def _measure(real: RealFunction, wrap: Function, rounds: int) -> Right | Untimed:
    plain = real.load()
    # What a package sets up in its first call is neither timed nor compared.
    _call(real, plain)
    expected = contents(_call(real, plain)[1])
    wrapped = wrap(plain)
    first_call, left = _call(real, wrapped)
    if reason := why_different(contents(left), expected, real.tolerance):
        return Untimed("wrong", reason)
    times = [(_call(real, plain)[0], _call(real, wrapped)[0]) for _ in range(rounds)]
    if reason := why_different(contents(_call(real, wrapped)[1]), expected, real.tolerance):
        return Untimed("wrong", f"in a later call, {reason}")
    return Right(first_call, *map(min, zip(*times, strict=True)))


def _call(real: RealFunction, function: Function) -> tuple[float, dict[str, object]]:
    """The seconds that a call on new arguments takes, and all that it leaves."""
    arguments, keywords = real.arguments()
    began = time.perf_counter()
    result = function(*arguments, **keywords)
    seconds = time.perf_counter() - began
    return seconds, {"result": result, "arguments": arguments, "keywords": keywords, "np.random": np.random.get_state()}
