"""The functions that make new arrays, and the conversions between dtypes."""

import functools
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import (
    Scalar,
    View,
    alternatives_of,
    is_number,
    is_python_number,
    is_static,
    python_scalar,
)
from thalweg.ir.dtypes import COMPLEX128, DTYPE_NAMES, DTYPES, FLOAT64, INT64, ML_DTYPE_NAMES, DType, canonical, kind_of
from thalweg.ir.expressions import apply, convert, from_poly
from thalweg.library.emit.arrays import (
    array_of_list,
    as_array,
    as_operand,
    copy_into,
    dtype_of,
    require_writeable,
    stacked_items,
)
from thalweg.library.emit.axes import shape_argument
from thalweg.library.emit.broadcasting import Shape
from thalweg.library.emit.contiguity import if_contiguous
from thalweg.library.emit.scalars import cast, coerce, dtype_argument
from thalweg.library.numbers.arithmetic import statically, to_int
from thalweg.library.numpy.elementwise.ufuncs import result_dtype
from thalweg.library.numpy.shapes.reshaping import is_fortran, kept_order, order_letter, transpose
from thalweg.library.numpy.shapes.views import with_rank
from thalweg.library.registry import ARRAYS, define
from thalweg.runtime.failures import EMPTY_LIST
from thalweg.symbolic.polynomial import product

_LARGEST_ARRAY = 2**62


def _order(context: Context, order: Any, shape: Shape, like: View | None = None) -> Sequence[int]:
    order = order_letter(order)
    if like is not None and order in ("K", None):
        return kept_order(like) if like.ndim == len(shape) else range(len(shape))
    if like is None and order not in ("C", "F", None):
        context.fail(ValueError, "only 'C' or 'F' order is permitted")
    is_reversed = order == "F" if like is None else is_fortran(context, order, like)
    return range(len(shape))[:: -1 if is_reversed else 1]


def _filled(context: Context, shape: Shape, dtype: DType, order: Sequence[int], value: Any) -> View:
    if (product(shape).constant or 0) * dtype.itemsize > _LARGEST_ARRAY:
        context.fail(ValueError, "array is too big")
    result = context.allocate(dtype, shape, order)
    if value is not None:
        is_cast = is_number(value) and not (is_python_number(value) and dtype_of(value) is INT64)
        copy_into(context, result, Scalar(cast(value, dtype)) if is_cast else value)
    return result


def _new(value: Any, context: Context, shape: Any, dtype: Any = None, order: Any = "C") -> View:
    sizes = shape_argument(context, shape)
    return _filled(context, sizes, dtype_argument(dtype), _order(context, order, sizes), value)


def _like(value: Any, context: Context, a: Any, dtype: Any = None, order: Any = "K", *, shape: Any = None) -> View:
    like = as_array(context, a)
    sizes = like.shape if shape is None else shape_argument(context, shape)
    return _filled(context, sizes, dtype_argument(dtype, like.dtype), _order(context, order, sizes, like), value)


for _name, _value in (("empty", None), ("zeros", 0), ("ones", 1)):
    define(getattr(np, _name))(functools.partial(_new, _value))
    define(getattr(np, f"{_name}_like"))(functools.partial(_like, _value))
define(np.ndarray)(functools.partial(_new, None))


@define(np.full)
def full(context: Context, shape: Any, fill_value: Any, dtype: Any = None, order: Any = "C") -> View:
    value = as_operand(context, fill_value)
    return _new(value, context, shape, dtype_of(value) if dtype is None else dtype, order)


@define(np.full_like)
def full_like(
    context: Context, a: Any, fill_value: Any, dtype: Any = None, order: Any = "K", *, shape: Any = None
) -> View:
    return _like(as_operand(context, fill_value), context, a, dtype, order, shape=shape)


@define(method="fill", of=(np.ndarray,))
def fill(context: Context, a: View, value: Any) -> None:
    require_writeable(context, a)
    copy_into(context, a, value)


@define(np.copyto)
def copyto(context: Context, dst: Any, src: Any) -> None:
    if not isinstance(dst, View):
        context.fail(TypeError, "copyto() argument 1 must be a numpy.ndarray")
    source = as_operand(context, src)
    if not np.can_cast(result_dtype(dst, source) if is_python_number(source) else source.dtype, dst.dtype, "same_kind"):
        context.fail(TypeError, f"Cannot cast to {dst.dtype} according to the rule 'same_kind'")
    fill(context, dst, Scalar(cast(source, dst.dtype)) if isinstance(source, Scalar) and not source.python else source)


@define(np.array)
def array(
    context: Context, object: Any, dtype: Any = None, *, copy: Any = True, order: Any = "K", ndmin: Any = 0
) -> Any:
    if context.is_run_time_list(object) and copy is not False:
        with context.tentative() as take_back:
            options = context.inline(array_of_list, object, dtype)
            # The library's composites take an array of one rank.
            if len({one.ndim for one in alternatives_of(options)}) > 1 and not context.scopes[-1].function.path:
                take_back()
                context.require(context.truth(object), UnsupportedError, EMPTY_LIST)
                options = context.inline(stacked_items, object, dtype)
        return context.split(options, lambda one: array(context, one, copy=None, order=order, ndmin=ndmin))
    copy = {"ALWAYS": True, "NEVER": False}.get(copy.name) if isinstance(copy, np._CopyMode) else copy
    view = as_array(context, object, None if dtype is None else dtype_argument(dtype))
    target, is_new = dtype_argument(dtype, view.dtype), view is not object

    def made() -> View:
        if copy is False:
            context.fail(ValueError, "Unable to avoid copy while creating an array as requested.")
        return _filled(context, view.shape, target, _order(context, order, view.shape, view), view)

    if target is not view.dtype or (copy is False if is_new else copy):
        result: Any = made()
    elif order_letter(order) in ("K", "A", None):
        result = view
    else:
        wanted = transpose(context, view) if is_fortran(context, order, view) else view
        result = if_contiguous(context, wanted, lambda _: view, made)
    return context.split(result, lambda one: with_rank(one, context.static_integer(ndmin, "`ndmin`")))


@define(np.asarray, np.asanyarray)
def asarray(context: Context, a: Any, dtype: Any = None, order: Any = None, *, copy: Any = None) -> Any:
    return array(context, a, dtype, copy=copy, order=order)


def _laid_out(order: str, context: Context, a: Any, dtype: Any = None) -> Any:
    return array(context, a, dtype, copy=None, order=order, ndmin=1)


define(np.ascontiguousarray)(functools.partial(_laid_out, "C"))
define(np.asfortranarray)(functools.partial(_laid_out, "F"))


@define(np.copy)
def copy(context: Context, a: Any, order: Any = "K") -> Any:
    return array(context, a, order=order)


@define(method="copy", of=ARRAYS)
def copy_method(context: Context, a: Any, order: Any = "C") -> Any:
    return a if isinstance(a, Scalar) else array(context, a, order=order)


@define(np.astype, method="astype", of=ARRAYS)
def astype(context: Context, a: Any, dtype: Any, order: Any = "K", *, copy: Any = True) -> Any:
    if isinstance(a, Scalar):
        return Scalar(convert(a.expr, dtype_argument(dtype)))
    return array(context, a, dtype_argument(dtype), copy=copy or None, order=order)


def _scalar_type(name: str, context: Context, value: Any = 0) -> Any:
    dtype = DTYPES[name]
    value = statically(context, float, value) if isinstance(value, str) else as_operand(context, value)
    if isinstance(value, View):
        return asarray(context, value, dtype)
    return Scalar(coerce(context, value, dtype) if is_python_number(value) else cast(value, dtype))


for _name in DTYPE_NAMES:
    define(f"ml_dtypes.{_name}" if _name in ML_DTYPE_NAMES else DTYPES[_name].type)(
        functools.partial(_scalar_type, _name)
    )


@define(method="item", of=ARRAYS)
def item(context: Context, a: View | Scalar) -> Any:
    if isinstance(a, View):
        context.check(
            apply("equal", from_poly(product(a.shape)), from_poly(1)), ValueError, "can only convert an array of size 1"
        )
        a = context.load(a.memlet.view([0] * a.ndim))
    return (
        to_int(context, a)
        if a.dtype.kind in "iu"
        else python_scalar(convert(a.expr, {"f": FLOAT64, "c": COMPLEX128}.get(kind_of(a.dtype), a.dtype)))
    )


def _about_dtypes(function: Any, context: Context, *arguments: Any) -> Any:
    def stand_in(value: Any) -> Any:
        if isinstance(value, Scalar) and value.python:
            return value.dtype.type(0).item()
        return value.dtype if isinstance(value, View | Scalar) else value

    known = tuple(map(stand_in, arguments))
    if not is_static(known):
        raise UnsupportedError(f"numpy.{function.__name__} takes dtypes and arrays in compiled code")
    answer = statically(context, function, *known)
    return canonical(answer) or answer if isinstance(answer, np.dtype) else answer


for _function in (np.dtype, np.finfo, np.iinfo, np.result_type, np.promote_types, np.issubdtype, np.can_cast):
    define(_function)(functools.partial(_about_dtypes, _function))


@define("ml_dtypes.finfo")
def _narrow_finfo(context: Context, dtype: Any) -> Any:
    return _about_dtypes(sys.modules["ml_dtypes"].finfo, context, dtype)
