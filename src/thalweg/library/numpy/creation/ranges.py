"""Evenly spaced numbers, rounded as NumPy rounds them."""

import math
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import is_number
from thalweg.ir.dtypes import INT64, accumulator, is_ml_float, kind_of
from thalweg.ir.operators.primitives import rarely
from thalweg.library.emit.arrays import as_operand, dtype_of
from thalweg.library.emit.compile_time import counting, decline, known
from thalweg.library.emit.scalars import dtype_argument
from thalweg.library.registry import define


@define(np.arange)
def arange(context: Context, start: Any, stop: Any = None, step: Any = None, dtype: Any = None) -> Any:
    given = (*((0, start) if stop is None else (start, stop)), 1 if step is None else step)
    bounds = [as_operand(context, value) for value in given]
    if any(is_ml_float(dtype_of(bound)) for bound in bounds):
        raise NoLoweringError("a range between bfloat16 or float8 numbers")
    natural = dtype_argument(np.result_type(INT64, *map(dtype_of, bounds)))
    target = dtype_argument(dtype, natural)
    if not all(map(is_number, bounds)) or natural.kind == "c" or kind_of(target) not in "iuf":
        raise NoLoweringError(f"this range of {target}")
    if all(dtype_of(bound).kind in "biu" for bound in bounds):
        bounds = [context.call(int, bound) for bound in bounds]
    if natural is INT64 and target.kind in "iu":
        return context.inline(_whole_range, *bounds, target)
    return context.inline(_real_range, *bounds, target, accumulator(target))


def _first_two(start: Any, step: Any, count: int, dtype: Any) -> tuple[Any, Any]:
    """NumPy stores these as numbers, so an integer dtype must hold them, and steps by their difference."""
    second = dtype.type(start + step) if dtype.kind not in "iu" or count > 1 else dtype.type(0)
    return dtype.type(start) if dtype.kind not in "iu" or count > 0 else dtype.type(0), second


def _whole_range(start: int, stop: int, step: int, dtype: Any) -> Any:
    count = max(-((start - stop) // step), 0)
    if dtype != np.int64:
        _first_two(start, step, count, dtype)
    return (start + counting(count) * step).astype(dtype, copy=False)


def _real_range(start: Any, stop: Any, step: Any, dtype: Any, working: Any) -> Any:
    if isinstance(start, int) and isinstance(stop, int) and isinstance(step, int):
        count = -((start - stop) // step)
    else:
        quotient = float((stop - start) / step)
        if not abs(quotient) < 2.0**62:
            raise ValueError("arange: cannot compute length")
        # A quotient that underflows still leaves room for the first element.
        count = max(math.ceil(quotient), int(stop != start and (stop > start) == (step > 0)))
    first, second = (working.type(element) for element in _first_two(start, step, count, dtype))
    positions = counting(max(count, 0))
    later = first + positions.astype(working) * (second - first)
    return np.where(positions > 1, later, np.where(positions == 0, first, second)).astype(dtype, copy=False)


def _operand(value: Any) -> Any:
    """A Python number stays weak."""
    if is_ml_float(np.asarray(value).dtype):
        decline("spacing points between bfloat16 or float8 numbers")
    return value if np.isscalar(value) else np.asarray(value)


def _positions(num: int, rank: int) -> Any:
    return counting(int(num)).reshape((num,) + (1,) * rank)


@define(np.linspace, composite=True)
def linspace(
    start: Any, stop: Any, num: int = 50, endpoint: bool = True, retstep: bool = False, dtype: Any = None, axis: int = 0
) -> Any:
    if isinstance(num, (float, np.floating)):
        raise TypeError("the number of samples must be an integer")
    if num < 0:
        raise ValueError(f"Number of samples, {num}, must be non-negative.")
    start, stop = _operand(start), _operand(stop)
    inexact = np.result_type(start, stop, 1.0)
    first, last = inexact.type(start), inexact.type(stop)
    span, intervals = last - first, int(num) - 1 if endpoint else int(num)
    positions = _positions(num, span.ndim)
    counts, step = positions.astype(inexact), span / max(intervals, 1)
    # A step may underflow to zero though the span does not.
    vanishes = (step == 0).any() if span.ndim else step == 0
    points = rarely(vanishes, counts / max(intervals, 1) * span, counts * step) + first
    if endpoint:
        points = np.where(positions == max(intervals, 1), last, points)
    points = np.moveaxis(points, 0, axis)
    if dtype is not None:
        points = (np.floor(points) if np.issubdtype(dtype, np.integer) else points).astype(dtype, copy=False)
    if retstep:
        return points, step if known(intervals > 0) else np.nan
    return points


@define(np.logspace, composite=True)
def logspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, base: Any = 10.0, dtype: Any = None) -> Any:
    if np.ndim(base):
        decline("numpy.logspace with several bases")
    powers = np.power(base, np.linspace(start, stop, num, endpoint))
    return powers if dtype is None else powers.astype(dtype, copy=False)


@define(np.geomspace, composite=True)
def geomspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, dtype: Any = None) -> Any:
    start, stop = _operand(start), _operand(stop)
    if np.ndim(start) or np.ndim(stop) or np.result_type(start, stop, np.dtype(dtype)).kind == "c":
        decline("numpy.geomspace of arrays or complex numbers")
    if start == 0 or stop == 0:
        raise ValueError("Geometric sequence cannot include zero")
    inexact = np.result_type(np.asarray(start), np.asarray(stop), 1.0, np.dtype(dtype))
    sign = np.sign(inexact.type(start))
    first, last = inexact.type(start) / sign, inexact.type(stop) / sign
    points = np.logspace(np.log10(first), np.log10(last), num, endpoint)
    positions = _positions(num, 0)
    if endpoint:
        points = np.where(positions == num - 1, last, points)
    return (np.where(positions == 0, first, points) * sign).astype(inexact if dtype is None else dtype, copy=False)


def _frequency_step(n: Any, d: Any) -> Any:
    if not isinstance(n, (int, np.integer)) or n < 0:
        raise ValueError("n should be an integer that is not negative")
    return 1.0 / (n * d)


@define(np.fft.fftfreq, composite=True)
def fftfreq(n: int, d: Any = 1.0) -> Any:
    step, cycles = _frequency_step(n, d), counting(int(n))
    return np.where(2 * cycles < n, cycles, cycles - n) * step


@define(np.fft.rfftfreq, composite=True)
def rfftfreq(n: int, d: Any = 1.0) -> Any:
    step = _frequency_step(n, d)
    return counting(int(n) // 2 + 1) * step
