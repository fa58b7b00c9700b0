"""The Fourier transforms of `scipy.fft`, and its small helpers. Threads are ours to choose, whatever `workers` says."""

import functools
import os
import pkgutil
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, integer
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.axes import one_or_many
from thalweg.library.numpy.fft.batches import part_of, routine
from thalweg.library.numpy.fft.transforms import (
    KINDS,
    Lengths,
    axis_of,
    default_length,
    given_length,
    holds,
    require,
    transformed,
    whole_number,
)
from thalweg.library.registry import define
from thalweg.runtime.fourier import Kind
from thalweg.symbolic.polynomial import Poly, maximum, poly

# SciPy refuses a target from about here on.
_LONGEST = 2**56


def check_options(context: Context, overwrite_x: Any, workers: Any, plan: Any = None) -> None:
    require(plan is None and type(overwrite_x) in (bool, int), "a `plan`, or this `overwrite_x`")
    if workers is not None:
        count = whole_number(context, workers)
        require(context.surely(1, count) or context.fixed(count) in range(-(os.cpu_count() or 1), 0), "these `workers`")


def one_length(context: Context, x: View, n: Any, axis: Any, name: str = "fft") -> Lengths:
    axis, n = axis_of(context, axis, x), context.chosen(n)
    return [(axis, default_length(name, x.shape[axis]) if n is None else whole_number(context, n))]


def many_lengths(context: Context, x: View, s: Any, axes: Any) -> Lengths:
    given = None if s is None else one_or_many(context, s)
    named = range(-(x.ndim if given is None else len(given)), 0) if axes is None else one_or_many(context, axes)
    along = [axis_of(context, axis, x) for axis in named]
    require(along and len(set(along)) == len(along) == len(along if given is None else given), "these axes")
    if given is None:
        return [(axis, x.shape[axis]) for axis in along]
    return [(axis, given_length(context, n, x.shape[axis])) for axis, n in zip(along, given, strict=True)]


def overwritten(context: Context, x: View, lengths: Lengths) -> View:
    """The part of the argument in which SciPy leaves its result, if it may."""
    require(x.writeable and x.memlet.is_strided, "`overwrite_x` for this array")
    for axis, length in lengths:
        require(context.surely(1, length) and context.surely(length, x.shape[axis]), "`overwrite_x` and padding")
        x = part_of(x, axis, 0, length)
    return x


def _transformed(context: Context, name: str, x: View, lengths: Lengths, norm: Any, overwrite_x: Any) -> View:
    in_place = bool(overwrite_x) and x.dtype.kind == "c" and Kind.HALF not in KINDS[name]
    x = overwritten(context, x, lengths) if in_place else x
    return transformed(context, name, x, lengths, norm, range(x.ndim), in_place)


def _along_one(
    name: str,
    context: Context,
    x: Any,
    n: Any = None,
    axis: Any = -1,
    norm: Any = None,
    overwrite_x: Any = False,
    workers: Any = None,
    *,
    plan: Any = None,
) -> View:
    check_options(context, overwrite_x, workers, plan)
    x = as_array(context, x)
    return _transformed(context, name, x, one_length(context, x, n, axis, name), norm, overwrite_x)


def _along_many(
    name: str,
    usual: Any,
    context: Context,
    x: Any,
    s: Any = None,
    axes: Any = ...,
    norm: Any = None,
    overwrite_x: Any = False,
    workers: Any = None,
    *,
    plan: Any = None,
) -> View:
    check_options(context, overwrite_x, workers, plan)
    x = as_array(context, x)
    *lengths, (axis, size) = many_lengths(context, x, s, usual if axes is ... else axes)
    if s is None and holds(context, "greater", size, 0):
        # Here, unlike along one axis, a spectrum of one element stands for one number.
        size = maximum(default_length(name, size), 1)
    return _transformed(context, name, x, [*lengths, (axis, size)], norm, overwrite_x)


for _name in KINDS:
    define(f"scipy.fft.{_name}")(functools.partial(_along_one, _name))
    define(f"scipy.fft.{_name}2")(functools.partial(_along_many, _name, (-2, -1)))
    define(f"scipy.fft.{_name}n")(functools.partial(_along_many, _name, None))


def _as_in_numpy(function: Any, context: Context, *arguments: Any, **keywords: Any) -> Any:
    return context.call(function, *arguments, **keywords)


for _name in ("fftfreq", "rfftfreq", "fftshift", "ifftshift"):
    define(f"scipy.fft.{_name}")(functools.partial(_as_in_numpy, getattr(np.fft, _name)))


def fast_length(context: Context, least: Poly, is_real: bool) -> Poly:
    if least.constant is not None:
        return poly(pkgutil.resolve_name("scipy.fft.next_fast_len")(least.constant, is_real))
    return maximum(routine(context, "fast_length float64 fourier", least, 5 if is_real else 11), 0)


@define("scipy.fft.next_fast_len")
def next_fast_len(context: Context, target: Any, real: Any = False) -> Any:
    least = whole_number(context, target)
    require(type(real) is bool, "this `real`")
    context.check_order(0, least, ValueError, "Target length must be positive")
    require(context.surely(least, _LONGEST), "so long a target")
    return integer(fast_length(context, least, real))
