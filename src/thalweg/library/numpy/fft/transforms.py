"""The transforms of `numpy.fft`, and what they share with SciPy's. The library is left to refuse a bad argument."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View, as_scalar, is_number, python_type
from thalweg.ir.dtypes import FLOAT32, FLOAT64, DType, complex_dtype, is_ml_float
from thalweg.ir.expressions import Const, Expr, apply, compare, convert, from_poly
from thalweg.library.emit.arrays import as_array, copy_into, is_sequence
from thalweg.library.emit.axes import one_or_many
from thalweg.library.numpy.fft.batches import Transform, transform_lines
from thalweg.library.numpy.shapes.reshaping import kept_order
from thalweg.library.registry import define
from thalweg.runtime.fourier import Kind
from thalweg.symbolic.polynomial import ONE, Poly

KINDS = {"fft": Kind(0), "ifft": Kind.INVERSE, "rfft": Kind.HALF, "irfft": Kind.HALF | Kind.INVERSE}
KINDS |= {"hfft": KINDS["irfft"], "ihfft": KINDS["rfft"]}
# The power of 1 / sqrt(n) that scales a forward transform.
_POWERS = {None: 0, "backward": 0, "ortho": 1, "forward": 2}
# The sizes of a longer transform's tables could overflow.
_LONGEST = 2**44

Lengths = Sequence[tuple[int, Poly]]
"""Each axis with the length of its transform. The last is the one that may be halved."""


def require(condition: Any, what: str) -> None:
    if not condition:
        raise NoLoweringError(f"a Fourier transform with {what}")


def holds(context: Context, relation: str, left: Poly, right: Poly | int) -> bool:
    """The handler runs for both answers if the sizes of the call do not tell."""
    truth = context.specialise(condition := compare(relation, left, right))
    return context.fork(condition) if truth is None else truth


def whole_number(context: Context, value: Any) -> Poly:
    value = context.chosen(value)
    is_integer = is_number(value) and python_type(value) is not bool and as_scalar(value).dtype.kind in "iu"
    require(is_integer, "a length or an axis that is no integer")
    return context.as_index(value)


def axis_of(context: Context, value: Any, a: View) -> int:
    axis = context.fixed(whole_number(context, value))
    require(axis in range(-a.ndim, a.ndim), "this axis")
    return (axis or 0) % a.ndim


def default_length(name: str, size: Poly) -> Poly:
    return size * 2 - 2 if KINDS[name] is KINDS["irfft"] else size


def given_length(context: Context, value: Any, size: Poly) -> Poly:
    """Among the lengths for several axes, -1 stands for the size."""
    length = whole_number(context, value)
    return size if holds(context, "equal", length, -1) else length


def precision_of(a: View) -> DType:
    require(a.dtype.kind in "biufc" and not is_ml_float(a.dtype), "this dtype")
    return FLOAT32 if a.dtype.name in ("float16", "float32", "complex64") else FLOAT64


def scale_for(norm: Any, is_forward: bool, length: Poly) -> Expr:
    require(isinstance(norm, str | None) and norm in _POWERS, "this `norm`")
    power, size = _POWERS[norm] if is_forward else 2 - _POWERS[norm], convert(from_poly(length), FLOAT64)
    return (
        apply("divide", Const(1, FLOAT64), apply("sqrt", size) if power == 1 else size) if power else Const(1, FLOAT64)
    )


def check_lengths(context: Context, lengths: Lengths) -> None:
    for _, length in lengths:
        context.check_order(1, length, ValueError, "Invalid number of FFT data points (", length, ") specified.")
        context.check_order(length, _LONGEST, MemoryError, "a transform of length ", length, " fits in no memory")


def transformed(
    context: Context, name: str, a: View, lengths: Lengths, norm: Any, order: Sequence[int], in_place: bool = False
) -> View:
    """The first transform makes an array, in which the others work as far as they keep its shape."""
    kind, precision, is_hermitian = KINDS[name], precision_of(a), "h" in name
    require(kind is not Kind.HALF or a.dtype.kind != "c", "complex data")
    steps = [Transform(axis, n, kind & ~Kind.HALF, scale_for(norm, name[0] != "i", n)) for axis, n in lengths]
    steps[-1] = steps[-1]._replace(kind=kind)
    check_lengths(context, lengths)
    is_to_real = kind is KINDS["irfft"]
    if is_hermitian and is_to_real and a.dtype.kind == "c":
        a = context.call(np.conjugate, a)
    for step in steps if is_to_real else reversed(steps):
        dtype = precision if step.kind is KINDS["irfft"] else complex_dtype(precision)
        stays = (
            in_place
            and Kind.HALF not in step.kind
            and context.specialise(compare("equal", step.length, a.shape[step.axis]))
        )
        a, in_place = transform_lines(context, step, a, a if stays else dtype, order), True
    return context.call(np.conjugate, a) if is_hermitian and not is_to_real else a


def _in_numpy(context: Context, name: str, a: View, lengths: Lengths, norm: Any) -> View:
    require(a.dtype.name != "float16", "float16, in which NumPy rounds its scale,")
    order = kept_order(a)
    moving = [axis for axis in order if a.shape[axis] is not ONE]
    # An axis of one element may grow, and then has its place in Fortran's order if the others have.
    is_fortran = len(moving) > 1 and moving == sorted(moving, reverse=True)
    return transformed(context, name, a, lengths, norm, tuple(range(a.ndim))[::-1] if is_fortran else order)


def _along_one(
    name: str, context: Context, a: Any, n: Any = None, axis: Any = -1, norm: Any = None, out: Any = None
) -> View:
    a, n, out = as_array(context, a), context.chosen(n), context.chosen(out)
    axis = axis_of(context, axis, a)
    length = default_length(name, a.shape[axis]) if n is None else whole_number(context, n)
    result = _in_numpy(context, name, a, [(axis, length)], norm)
    if out is None:
        return result
    require("h" not in name and isinstance(out, View) and out.writeable, "this `out`")
    require((out.dtype, out.ndim) == (result.dtype, result.ndim), "this `out`")
    require(
        all(context.specialise(compare("equal", *pair)) for pair in zip(out.shape, result.shape, strict=True)),
        "this `out`",
    )
    copy_into(context, out, result)
    return out  # type: ignore[no-any-return]


def listed(context: Context, value: Any) -> tuple[Any, ...]:
    require(is_sequence(value) or (isinstance(value, View) and value.ndim == 1), "one number for several")
    return one_or_many(context, value)


def _along_many(
    name: str, usual: Any, context: Context, a: Any, s: Any = None, axes: Any = ..., norm: Any = None, out: Any = None
) -> View:
    a, axes = as_array(context, a), usual if axes is ... else axes
    require(out is None and (s is None or axes is not None), "`out`, or with `s` and no `axes`")
    along = range(a.ndim) if axes is None else [axis_of(context, axis, a) for axis in listed(context, axes)]
    require(along, "no axes")
    sizes = [a.shape[axis] for axis in along]
    if s is None:
        sizes[-1] = default_length(name, sizes[-1])
    else:
        require(len(given := listed(context, s)) == len(sizes), "more or fewer lengths than axes")
        sizes = [given_length(context, *pair) for pair in zip(given, sizes, strict=True)]
    return _in_numpy(context, name, a, list(zip(along, sizes, strict=True)), norm)


for _name in KINDS:
    define(getattr(np.fft, _name))(functools.partial(_along_one, _name))
    for _suffix, _axes in () if "h" in _name else (("2", (-2, -1)), ("n", None)):
        define(getattr(np.fft, _name + _suffix))(functools.partial(_along_many, _name, _axes))
