"""The cosine and sine transforms of `scipy.fft`. The native ones are the cosine transforms of types 2 and 3."""

import functools
import math
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import FLOAT64, DType
from thalweg.ir.expressions import Const, Expr, apply, compare, convert
from thalweg.library.emit.arrays import as_array, copy_into
from thalweg.library.emit.compile_time import counting
from thalweg.library.numpy.fft.batches import Transform, fill_padded, part_of, transform_lines, with_size
from thalweg.library.numpy.fft.transforms import (
    Lengths,
    check_lengths,
    holds,
    precision_of,
    require,
    scale_for,
    whole_number,
)
from thalweg.library.numpy.shapes.reshaping import kept_order, permuted
from thalweg.library.registry import define
from thalweg.library.scipy.fft import check_options, many_lengths, one_length, overwritten
from thalweg.runtime.fourier import Kind
from thalweg.symbolic.polynomial import Poly, minimum

_ROOT_OF_TWO = math.sqrt(2)


def _alternating(x: Any, axis: int) -> Any:
    """Every other element has its sign changed."""
    is_odd = counting(x.shape[axis]).reshape((x.shape[axis],) + (1,) * (x.ndim - 1 - axis)) & 1 == 1
    return np.where(is_odd, -x, x)


def _even_extension(x: Any, scale: Any, is_orthogonal: bool) -> Any:
    """The cosine transform of type 1, along the last axis."""
    n = x.shape[-1]
    is_end = (counting(n) == 0) | (counting(n) == n - 1)
    whole = np.empty_like(x, shape=(*x.shape[:-1], 2 * n - 2))
    whole[..., :n] = np.where(is_end, x * _ROOT_OF_TWO, x) if is_orthogonal else x
    whole[..., n:] = x[..., 1 : n - 1][..., ::-1]
    y = np.fft.rfft(whole).real * scale
    return np.where(is_end, y / _ROOT_OF_TWO, y) if is_orthogonal else y


def _odd_extension(x: Any, scale: Any, is_orthogonal: bool) -> Any:
    """The sine transform of type 1, along the last axis. It is orthogonal as it is."""
    n = x.shape[-1]
    whole = np.empty_like(x, shape=(*x.shape[:-1], 2 * n + 2))
    whole[..., 0] = whole[..., n + 1] = 0
    whole[..., 1 : n + 1] = -x
    whole[..., n + 2 :] = x[..., ::-1]
    return np.fft.rfft(whole).imag[..., 1 : n + 1] * scale


class _Family:
    """The transforms of one call. `type` is that of the sum which is taken, so the inverse of 2 has 3."""

    def __init__(
        self, context: Context, name: str, type: Any, norm: Any, orthogonalize: Any, dtype: DType, order: Any
    ) -> None:
        self.context, self.norm, self.dtype, self.order = context, norm, dtype, order
        self.is_forward, self.is_sine = name[0] != "i", "dst" in name
        number = context.fixed(whole_number(context, type))
        require(number in (1, 2, 3, 4) and isinstance(orthogonalize, bool | None), "this `type` or `orthogonalize`")
        self.type = number if self.is_forward or number in (1, 4) else 5 - (number or 0)
        self.is_orthogonal = norm == "ortho" if orthogonalize is None else orthogonalize

    def along(self, x: View, axis: int, n: Poly, is_own: bool) -> View:
        """An array that `is_own` may be overwritten."""
        context, is_sine = self.context, self.is_sine
        period = (n + (1 if is_sine else -1) if self.type == 1 else n) * 2
        require(self.type != 1 or is_sine or context.surely(2, n), "type 1 and one element")
        scale = scale_for(self.norm, self.is_forward, period)
        if self.type in (2, 3) and not is_sine:
            return self._cosine(x, axis, n, scale, is_own)
        x = self._resized(x, axis, n)
        if self.type == 1:
            swap = [{axis: x.ndim - 1, x.ndim - 1: axis}.get(at, at) for at in range(x.ndim)]
            extension, factor = _odd_extension if is_sine else _even_extension, Scalar(convert(scale, self.dtype))
            y = permuted(context.inline(extension, permuted(x, swap), factor, self.is_orthogonal), swap)
        elif not is_sine:
            y = self._cosine(x, axis, n, scale)
        elif self.type == 2:
            y = context.call(np.flip, self._cosine(context.inline(_alternating, x, axis), axis, n, scale), axis)
        else:
            backwards = context.call(np.copy, context.call(np.flip, x, axis), "C")
            y = context.inline(_alternating, self._cosine(backwards, axis, n, scale), axis)
        copy_into(context, result := context.allocate(self.dtype, y.shape, self.order), y)
        return result

    def _resized(self, x: View, axis: int, n: Poly) -> View:
        if self.context.specialise(compare("less_equal", n, x.shape[axis])) and x.dtype is self.dtype:
            return part_of(x, axis, 0, n)
        copy = self.context.allocate(self.dtype, with_size(x.shape, axis, n))
        fill_padded(self.context, copy, part_of(x, axis, 0, minimum(n, x.shape[axis])), axis)
        return copy

    def _cosine(self, x: View, axis: int, n: Poly, scale: Expr, is_own: bool = False) -> View:
        """Type 4 is every other result of type 2, with as many zeros again after the data."""
        kind = Kind.HALF | Kind.COSINE | (Kind.ORTHOGONAL if self.is_orthogonal else Kind(0))
        if self.type == 3:
            step = Transform(axis, n, kind | Kind.INVERSE, scale)
        else:
            step = Transform(axis, n * 2 if self.type == 4 else n, kind, apply("multiply", scale, Const(2, FLOAT64)))
        stays = is_own and n is x.shape[axis]
        y = transform_lines(self.context, step, x, x if stays else self.dtype, self.order)
        if self.type == 4:
            return self.context.inline(_odd_ones, y, axis)  # type: ignore[no-any-return]
        return y


def _odd_ones(y: Any, axis: int) -> Any:
    return np.moveaxis(np.moveaxis(y, axis, 0)[1::2], 0, axis)


def _transformed(context: Context, name: str, x: View, lengths: Lengths, overwrite_x: Any, *options: Any) -> View:
    type, norm, orthogonalize = options
    dtype = precision_of(x)
    check_lengths(context, lengths)

    is_complex, order = x.dtype.kind == "c", tuple(range(x.ndim))
    # SciPy works in its copy of the data, which keeps their order unless it is padded.
    if x.dtype is not dtype and all(holds(context, "less_equal", n, x.shape[axis]) for axis, n in lengths):
        order = kept_order(x)
    # It passes over `orthogonalize` for complex data.
    family = _Family(context, name, type, norm, None if is_complex else orthogonalize, dtype, order)

    def of_real(part: View) -> View:
        for at, (axis, n) in enumerate(lengths):
            part = family.along(part, axis, n, is_own=at > 0)
        return part

    if is_complex:
        parts = {part: of_real(context.call(part, x)) for part in (np.real, np.imag)}
        result = context.allocate(x.dtype, parts[np.real].shape, order)
        for part, value in parts.items():
            copy_into(context, context.call(part, result), value)
    else:
        result = of_real(x)
    if not overwrite_x or x.dtype is not result.dtype:
        return result
    copy_into(context, x := overwritten(context, x, lengths), result)
    return x


def _along_one(
    name: str,
    context: Context,
    x: Any,
    type: Any = 2,
    n: Any = None,
    axis: Any = -1,
    norm: Any = None,
    overwrite_x: Any = False,
    workers: Any = None,
    orthogonalize: Any = None,
) -> View:
    check_options(context, overwrite_x, workers)
    x = as_array(context, x)
    return _transformed(context, name, x, one_length(context, x, n, axis), overwrite_x, type, norm, orthogonalize)


def _along_many(
    name: str,
    context: Context,
    x: Any,
    type: Any = 2,
    s: Any = None,
    axes: Any = None,
    norm: Any = None,
    overwrite_x: Any = False,
    workers: Any = None,
    *,
    orthogonalize: Any = None,
) -> View:
    check_options(context, overwrite_x, workers)
    x = as_array(context, x)
    return _transformed(context, name, x, many_lengths(context, x, s, axes), overwrite_x, type, norm, orthogonalize)


for _name in ("dct", "idct", "dst", "idst"):
    define(f"scipy.fft.{_name}")(functools.partial(_along_one, _name))
    define(f"scipy.fft.{_name}n")(functools.partial(_along_many, _name))
