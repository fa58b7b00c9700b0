"""What records and times share with any array: a shape, views, indices, copies and constructors."""

import functools
import operator
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import Series, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import ITEMS
from thalweg.frontend.state.values import Encoded, Scalar, View, integer, is_static, python_type, type_name
from thalweg.ir.dtypes import INT64, DType, kind_of
from thalweg.library.emit.arrays import as_array, copy_into, is_sequence
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.contiguity import is_contiguous
from thalweg.library.numpy.encoded import fields
from thalweg.library.numpy.encoded.storage import at_places, blank, in_class, places, stored
from thalweg.library.numpy.encoded.table import as_they_are, dtype_named, override, refuse
from thalweg.library.numpy.encoded.times import common_ticks, is_time
from thalweg.library.numpy.encoded.units import constant, scalar_in, ticks_in, truncated, unit_of
from thalweg.library.numpy.indexing.flat_indexing import as_line, read_line, write_line
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ZERO

_ARRAY_CLASSES = (np.ndarray, np.recarray)


def _is_records(value: Any) -> bool:
    return isinstance(value, Encoded) and value.is_structured


def _only_first(function: Any, a: Any, *others: Any) -> None:
    if not isinstance(a, Encoded) or any(isinstance(other, Encoded) for other in others):
        refuse(function)


@override(attribute="shape ndim size strides")
def measure(function: Any, context: Context, a: Any, *others: Any) -> Any:
    _only_first(function, a, *others)
    return context.call(function, places(context, a), *others)


override(attribute="dtype")(lambda _, context, a: a.dtype)
override(attribute="itemsize")(lambda _, context, a: a.dtype.itemsize)
as_they_are(read_line, write_line, np.ndenumerate, attribute="flat")


@override(attribute="nbytes")
def count_bytes(function: Any, context: Context, a: Encoded) -> Any:
    return context.call(function, stored(context, a))


@override(len)
def length(function: Any, context: Context, a: Encoded) -> Any:
    return len(a.dtype) if a.is_structured and not a.is_array else context.call(len, places(context, a))


@define(method=ITEMS, of=ARRAYS)
def items(context: Context, a: Encoded) -> Series:
    """Those of a record are its fields, so a loop over one is unrolled."""
    if not a.ndim and (a.is_array or not a.is_structured):
        context.fail(TypeError, f"'{type_name(a)}' object is not iterable")
    count = context.as_index(context.call(len, a))
    return Series(ZERO, count, lambda index: context.call(operator.getitem, a, integer(index)))


@override(operator.getitem)
def read(function: Any, context: Context, a: Any, index: Any) -> Any:
    _only_first(function, a, index)
    if a.is_structured:
        return fields.read(context, a, index)
    return _rearranged(function, context, a, index)


@override(operator.setitem)
def write(function: Any, context: Context, a: Any, index: Any, value: Any) -> None:
    if isinstance(index, Encoded) or not (_is_records(a) or python_type(a) is np.ndarray):
        refuse(function)
    if _is_records(a):
        return fields.write(context, a, index, value)
    if isinstance(a, View) and not (is_time(value) and value.ndim):
        refuse(function)
    if isinstance(a, View) or is_sequence(value):
        value = context.call(np.asarray, value, a.dtype)
    elif is_time(value) and not value.is_array:
        value = scalar_in(context, value, a.dtype)
    if isinstance(a, Encoded):
        a, value = stored(context, a), ticks_in(context, value, a.dtype)
    context.call(operator.setitem, a, index, value)


@override(method="fill")
def fill(function: Any, context: Context, a: Any, value: Any) -> None:
    if python_type(value) in (*_ARRAY_CLASSES, list) or (is_time(a) and is_sequence(value)):
        refuse(function)
    write(function, context, a, ..., value)


@override(np.transpose, np.swapaxes, np.moveaxis, np.squeeze, np.expand_dims, np.flip, np.flipud, np.fliplr, as_line)
@override(np.broadcast_to, np.atleast_1d, np.take, np.repeat, np.roll, np.tile, method="take repeat")
def _rearranged(function: Any, context: Context, a: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Any function that only moves times, or that gives another view of records."""
    _only_first(function, a, *arguments, *keywords.values())
    a = context.call(np.asarray, a) if function is np.broadcast_to else a
    if not a.is_array or "out" in keywords or (function is np.atleast_1d and arguments):
        refuse(function)
    before = places(context, a)
    made = context.call(function, before, *arguments, **keywords)
    if made is before:
        return a
    if not a.is_structured:
        return context.split(made, functools.partial(at_places, a.dtype))
    if not isinstance(made, View) or made.memlet.array is not before.memlet.array:
        refuse(function)
    return at_places(a.dtype, made, np.ndarray if function is np.broadcast_to else a.kind)


@override(np.reshape, np.ravel, method="reshape flatten")
def reshape(function: Any, context: Context, a: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Whether records are contiguous cannot be told from their places."""
    if not _is_records(a):
        return _rearranged(function, context, a, *arguments, **keywords)
    entry = context.library.find(function) or function
    is_flatten, is_ravel = (entry == context.library.methods[np.ndarray, name] for name in ("flatten", "ravel"))
    if keywords or any(isinstance(argument, str) for argument in arguments) or not a.is_array:
        refuse(function)
    if is_flatten or (is_ravel and not is_contiguous(context, stored(context, a))):
        a = fields.converted(context, a, a.dtype, "C", a.kind)
    return _rearranged(
        *((np.reshape, context, a, -1) if is_flatten or is_ravel else (function, context, a, *arguments))
    )


@override(np.concatenate, np.stack, np.hstack, np.vstack, makes=True)
def join(function: Any, context: Context, arrays: Any, /, *arguments: Any, **keywords: Any) -> Any:
    if len(arguments) > 1 or keywords.keys() - {"axis"} or not is_sequence(arrays):
        refuse(function)
    parts = context.chosen(unroll(context, arrays))
    if not _is_records(first := parts[0]):
        dtype, ticks = common_ticks(function, context, parts)
        return at_places(dtype, context.call(function, tuple(ticks), *arguments, **keywords))
    axis, dtype = (*arguments, *keywords.values(), 0)[0], first.dtype
    are_alike = all(_is_records(one) and (one.dtype, one.ndim) == (dtype, first.ndim) for one in parts)
    is_plain = are_alike and all(one.dtype.type is np.void for one in parts) and np.result_type(dtype, dtype) == dtype
    if function is not np.concatenate or axis is None or not first.ndim or not is_plain:
        refuse(function)
    rows = context.call(
        function, tuple(stored(context, one) for one in parts), axis_argument(context, axis, first.ndim)
    )
    return fields.gathered(context, dtype, rows, np.ndarray)


@override(np.append)
def append(function: Any, context: Context, arr: Any, values: Any) -> Any:
    return context.call(
        np.concatenate, tuple(context.call(np.ravel, context.call(np.asarray, one)) for one in (arr, values))
    )


@override(np.dtype, makes=True)
def make_dtype(function: Any, context: Context, dtype: Any, align: Any = False) -> Any:
    made = dtype_named(context, dtype, align) if is_static(align) else None
    return refuse(function) if made is None else made


def _target(function: Any, context: Context, dtype: Any, default: Any = None) -> Any:
    """The dtype that is asked for. One of times that names no unit takes that of the default."""
    if dtype is None and default is not None:
        return default
    found = dtype_named(context, dtype)
    if found is None:
        return context.call(np.dtype, dtype) if is_static(dtype) else refuse(function)
    is_open = default is not None and found.kind == default.kind != "V" and unit_of(found) == "generic"
    return default if is_open else found


def _filled(context: Context, dtype: DType, like: View, kind: type, value: Any) -> Encoded:
    made = blank(context, dtype, like, kind)
    if dtype.names and not (value is None or isinstance(value, Encoded) or (type(value) is int and value in (0, 1))):
        refuse(np.full)  # It casts a number where an assignment would raise.
    if type(value) is int and not value:
        copy_into(context, made.storage, 0)
    elif value is not None:
        context.call(operator.setitem, made, ..., context.call(np.asarray, value) if is_time(value) else value)
    return made


def _new(value: Any, function: Any, context: Context, shape: Any, dtype: Any = None, order: Any = "C") -> Encoded:
    if (target := dtype_named(context, dtype)) is None or target == np.dtype("M8") or isinstance(shape, Encoded):
        refuse(function)
    kind = np.recarray if function is np.recarray else np.ndarray
    return _filled(context, target, context.call(np.empty, shape, INT64, order), kind, value)


def _like(
    value: Any, function: Any, context: Context, a: Any, dtype: Any = None, order: Any = "K", *, shape: Any = None
) -> Any:
    like = as_array(context, places(context, a) if isinstance(a, Encoded) else a)
    target = _target(function, context, dtype) if dtype is not None else (a if isinstance(a, Encoded) else like).dtype
    kind = np.recarray if python_type(a) is np.recarray else np.ndarray
    if (_is_records(a) and order in ("A", "a")) or isinstance(shape, Encoded):
        refuse(function)
    if dtype_named(context, in_class(kind, target)) is not None:
        return _filled(context, target, context.call(np.empty_like, like, INT64, order, shape=shape), kind, value)
    if isinstance(value, Encoded):
        refuse(function)
    return context.call(function, like, *([value] if function is np.full_like else []), target, order, shape=shape)


for _name, _value in (("empty", None), ("zeros", 0), ("ones", 1)):
    override(getattr(np, _name), makes=True)(functools.partial(_new, _value))
    override(getattr(np, f"{_name}_like"), makes=True)(functools.partial(_like, _value))


@define(np.recarray)
def new_recarray(context: Context, shape: Any, dtype: Any) -> Encoded:
    return _new(None, np.recarray, context, shape, dtype)


@override(np.full, makes=True)
def full(function: Any, context: Context, shape: Any, fill_value: Any, dtype: Any = None, order: Any = "C") -> Encoded:
    """NumPy makes an array of the value before it looks at the dtype, so a tuple is no record here."""
    if fill_value is None or is_sequence(fill_value) or (dtype is None and not isinstance(fill_value, Encoded)):
        refuse(function)
    return _new(fill_value, function, context, shape, fill_value.dtype if dtype is None else dtype, order)


@override(np.full_like, makes=True)
def full_like(function: Any, context: Context, a: Any, fill_value: Any, dtype: Any = None) -> Any:
    return (
        refuse(function)
        if fill_value is None or is_sequence(fill_value)
        else _like(fill_value, function, context, a, dtype)
    )


def _of_items(function: Any, context: Context, value: Any, dtype: Any) -> Any:
    """An array of what is no array, in the dtype or else in the one that its items have together."""
    is_list = python_type(value) is list and not context.is_run_time_list(value)
    parts = context.chosen(unroll(context, value)) if is_list or type(value) is tuple else ()
    if dtype is None and parts and all(_is_records(one) and str(one.dtype) == str(parts[0].dtype) for one in parts):
        dtype = parts[0].dtype if np.result_type(parts[0].dtype, parts[0].dtype) == parts[0].dtype else refuse(function)
        value = context.container(list, parts)
    if dtype is not None and dtype.names is not None:
        return fields.converted(context, value, dtype)
    if parts and (dtype is None or dtype.kind in "mM"):
        if dtype is not None and unit_of(dtype) != "generic":
            parts = [scalar_in(context, one, dtype) if is_time(one) and not one.is_array else one for one in parts]
        return context.call(np.stack, tuple(context.call(np.asarray, part, dtype) for part in parts))
    if dtype is None or dtype.kind not in "mM":
        refuse(function)
    time = constant(dtype.type, value) if isinstance(value, str) else None
    dtype = _target(function, context, dtype, time and time.dtype)
    return at_places(dtype, as_array(context, ticks_in(context, time or value, dtype)))


def _converted(context: Context, a: View | Scalar | Encoded, dtype: DType, order: Any, kind: type) -> Any:
    """A new array, even of a scalar."""
    if dtype.names is not None:
        return fields.converted(context, a, dtype, order, kind)
    if _is_records(a):
        refuse(np.astype)
    if dtype.kind not in "mM":
        return context.call(np.array, stored(context, a), dtype, order=order)  # type: ignore[arg-type]
    context.importer.require_encodable(dtype)
    if kind_of(a.dtype) == "f" and a.dtype.itemsize > 2:
        a = context.inline(truncated, a)
    return at_places(dtype, context.call(np.array, ticks_in(context, a, dtype), order=order))


@override(np.array, makes=True)
def array(function: Any, context: Context, a: Any, dtype: Any = None, *, copy: Any = True, order: Any = "K") -> Any:
    if type(copy) not in (bool, type(None)) or copy is False:
        refuse(function)
    if not isinstance(a, View | Encoded):
        made = _of_items(function, context, a, None if dtype is None else _target(function, context, dtype))
        return made if order == "K" else refuse(function)
    target = _target(function, context, dtype, a.dtype)
    if copy or not isinstance(a, Encoded) or target != a.dtype or isinstance(a.storage, Scalar):
        return _converted(context, a, target, order, np.ndarray)
    if order != "K" or target.str != a.dtype.str:
        refuse(function)
    return (
        a
        if a.kind is np.ndarray or (a.is_array and function is np.asanyarray)
        else Encoded(np.ndarray, (a.dtype, stored(context, a)))
    )


@override(np.asarray, makes=True)
def asarray(function: Any, context: Context, a: Any, dtype: Any = None) -> Any:
    if function is np.asanyarray and python_type(a) is np.recarray and dtype is not None:
        refuse(function)
    return array(function, context, a, dtype, copy=None)


@override(np.ascontiguousarray)
def as_contiguous(function: Any, context: Context, a: Any) -> Any:
    if not a.ndim:
        refuse(function)
    is_so = is_contiguous(context, stored(context, a))
    return asarray(function, context, a) if is_so else array(function, context, a, order="C")


@override(np.copy)
def copy(function: Any, context: Context, a: Any, order: Any = "K") -> Any:
    return array(function, context, a, order=order)


@override(method="copy")
def copy_method(function: Any, context: Context, a: Any, order: Any = "C") -> Any:
    return a if is_time(a) and not a.is_array else astype(function, context, a, a.dtype, order)


@override(np.astype, makes=True)
def astype(function: Any, context: Context, a: Any, dtype: Any, order: Any = "K", *, copy: Any = True) -> Any:
    if not isinstance(a, View | Scalar | Encoded) or type(copy) is not bool or dtype is None:
        refuse(function)
    target, kind = _target(function, context, dtype, a.dtype), python_type(a)
    if not copy and target == a.dtype:
        return a if order == "K" and target.str == a.dtype.str and kind in _ARRAY_CLASSES else refuse(function)
    made = _converted(context, a, target, order, kind if kind in _ARRAY_CLASSES else np.ndarray)
    return made if kind in _ARRAY_CLASSES else context.call(operator.getitem, made, ())


@override(np.int64, np.float64)
def as_number(function: Any, context: Context, a: Any, /) -> Any:
    return astype(function, context, a, function) if is_time(a) and (a.ndim or not a.is_array) else refuse(function)


@override(method="view", makes=True)
def view_as(function: Any, context: Context, a: Any, dtype: Any = None, type: Any = None) -> Any:
    dtype, type = (None, dtype) if any(dtype is kind for kind in _ARRAY_CLASSES) else (dtype, type)
    target, kind = _target(function, context, dtype) if dtype is not None else a.dtype, type or python_type(a)
    if _is_records(a) and a.is_array and dtype is None and kind in _ARRAY_CLASSES:
        return Encoded(kind, (in_class(kind, target), stored(context, a)))
    is_plain = target.kind not in "mM"
    if _is_records(a) or type is not None or target.names is not None or target == np.dtype("M8"):
        refuse(function)
    ticks = context.call(function, stored(context, a) if isinstance(a, Encoded) else a, target if is_plain else INT64)
    if not is_plain:
        context.importer.require_encodable(target)
    return ticks if is_plain else at_places(target, ticks)
