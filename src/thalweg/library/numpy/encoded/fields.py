"""Read and write records. A field is an array of its own over the same memory, so that passes see plain arrays."""

import operator
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Encoded, Scalar, View, is_python_number, python_type
from thalweg.ir.dtypes import INT64, UINT8, DType, canonical, is_encoded
from thalweg.ir.expressions import AXES, Array, dense_strides
from thalweg.ir.nodes import Pick
from thalweg.library.emit.arrays import copy_into, require_writeable
from thalweg.library.emit.basic_indexing import index_parts, is_basic, select
from thalweg.library.emit.broadcasting import stretch
from thalweg.library.emit.element_loops import snapshot
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.encoded.storage import at_places, blank, in_class, places, stored
from thalweg.library.numpy.indexing.advanced_indexing import Selection, gather, scatter, selection
from thalweg.library.numpy.shapes.reshaping import copied, kept_order
from thalweg.symbolic.polynomial import ZERO, poly


def _raw_field(context: Context, records: Encoded, name: str) -> tuple[DType, View]:
    """The dtype of the field's elements, and what stores them. One that no graph can compute with is bytes."""
    (dtype, offset), inner = records.dtype.fields[name][:2], list[int]()
    while dtype.subdtype:
        dtype, inner = dtype.base, [*inner, *dtype.shape]
    plain = INT64 if dtype.kind in "mM" and dtype.isnative else canonical(dtype)
    sizes = [poly(size) for size in (inner if plain is not None else (*inner, dtype.itemsize))]
    if ZERO in sizes:
        raise NoLoweringError("a field of no bytes")
    view, kind = stored(context, records), UINT8 if plain is None else plain
    whole, rank = view.memlet.array, len(view.memlet.indices) - 1
    strides = (*whole.strides[:rank], *dense_strides(sizes, range(len(sizes)), kind))
    order = (*(axis for axis in whole.order if axis < rank), *range(rank, len(strides)))
    array = Array(name if name.isidentifier() else "field", kind, (*whole.shape[:rank], *sizes), strides, order)
    context.emit(Pick(array, ZERO, (whole,), offset))
    indices = (*view.memlet.indices[:rank], *AXES[records.ndim : records.ndim + len(sizes)])
    return dtype, View(array.whole.view(indices, (*view.shape[:-1], *sizes)), view.writeable)


def field(context: Context, records: Encoded, name: str) -> View | Encoded:
    """As an array, even of one record."""
    if name not in records.dtype.fields:
        context.fail(ValueError, f"no field of name {name}")
    dtype, view = _raw_field(context, records, name)
    if not is_encoded(dtype):
        supported_dtype(dtype)
        return view
    context.importer.require_encodable(dtype)
    is_nested = dtype.names is not None
    kind = np.recarray if is_nested and records.kind is np.recarray else np.ndarray
    is_element = not records.is_array and not records.dtype[name].shape
    return Encoded(
        kind, (in_class(records.kind, dtype) if is_nested and (is_element or records.is_array) else dtype, view)
    )


def _leaves(context: Context, records: Encoded) -> Iterator[View]:
    """Each field that has none of its own. The bytes between them may be fields of another view, and stay alone."""
    for name in records.dtype.names:
        dtype, view = _raw_field(context, records, name)
        yield from _leaves(context, Encoded(np.ndarray, (dtype, view))) if dtype.names and is_encoded(dtype) else [view]


def _names(context: Context, records: Encoded, index: Any) -> str | list[str] | None:
    """The field or the fields that an index names, if it does."""
    if python_type(index) is list and not context.is_run_time_list(index):
        names = list(unroll(context, index))
        return names if names and all(type(name) is str for name in names) else None
    if records.is_array or type(index) is str:
        return index if type(index) is str else None
    if python_type(index) is not int and not (isinstance(index, Scalar) and index.dtype.kind in "iu"):
        raise NoLoweringError("this index of a record")
    return statically(context, records.dtype.names.__getitem__, context.static_integer(index, "the number of a field"))  # type: ignore[no-any-return]


def _named(context: Context, records: Encoded, names: str | list[str]) -> View | Encoded:
    if isinstance(names, str):
        return field(context, records, names)
    dtype = in_class(records.kind, statically(context, records.dtype.__getitem__, names))
    if not records.is_array and dtype.type is not records.kind:
        raise NoLoweringError("several fields of this record")
    return Encoded(records.kind if records.is_array else np.ndarray, (dtype, stored(context, records)))


def _picked(context: Context, records: Encoded, parts: tuple[Any, ...]) -> Encoded | Selection:
    """What an index into the array's axes finds. A selection is of the `places`."""
    if not all(map(is_basic, parts)):
        return selection(context, places(context, records), parts)
    view, is_element = select(context, places(context, records), parts)
    if not is_element and any(isinstance(part, View) for part in parts):
        raise NoLoweringError("an array of no dimensions as an index into records")
    return at_places(records.dtype, view, records.dtype.type if is_element else records.kind)


def gathered(context: Context, dtype: DType, view: View, kind: type) -> Encoded:
    """The records whose bytes a function has put along the last axis of a new array."""
    array = view.memlet.array
    if view.memlet != array.whole or array.order[-1] != view.ndim - 1 or array.shape[-1] is not poly(dtype.itemsize):
        order = (*(axis for axis in kept_order(view) if axis < view.ndim - 1), view.ndim - 1)
        view = copied(context, view.view(AXES[: view.ndim], (*view.shape[:-1], poly(dtype.itemsize))), order)
    return Encoded(kind, (dtype, view))


def read(context: Context, records: Encoded, index: Any) -> Any:
    if names := _names(context, records, index):
        found = _named(context, records, names)
        return found if records.is_array or found.ndim else context.call(operator.getitem, found, ())
    chosen = _picked(context, records, index_parts(context, index))
    if isinstance(chosen, Encoded):
        return chosen
    tables = (pick.array for pick in chosen.picks if pick.array.dtype.kind != "b")
    if any(kept_order(table) != tuple(range(table.ndim)) for table in tables):
        raise NoLoweringError("indices into records that are not in C order")
    rows = gather(context, chosen._replace(view=at_places(records.dtype, chosen.view).storage))
    return gathered(context, records.dtype, rows, records.kind)


def write(context: Context, records: Encoded, index: Any, value: Any) -> None:
    if names := _names(context, records, index):
        found = _named(context, records, names)
        context.call(operator.setitem, found, ... if records.is_array or found.ndim else (), value)
        return
    require_writeable(context, stored(context, records))
    chosen = _picked(context, records, index_parts(context, index))
    if isinstance(chosen, Encoded):
        return assign(context, chosen, value)
    source = _as_records(context, value, records.dtype)
    if source.ndim > 1 and chosen.is_by_mask:
        raise NoLoweringError("an assignment of these records under a mask")
    # The indices may be a field of the records.
    picks = tuple(pick._replace(array=snapshot(context, pick.array)) for pick in chosen.picks)
    for leaf, held in _pairs(context, at_places(records.dtype, chosen.view), source):
        scatter(context, chosen._replace(view=leaf, picks=picks), held)


def _pairs(context: Context, target: Encoded, source: Encoded) -> Iterator[tuple[View, Any]]:
    """Each leaf with what it is to hold, which has all been read by then."""
    held = [snapshot(context, leaf) if leaf.ndim else context.load(leaf.memlet) for leaf in _leaves(context, source)]
    return zip(_leaves(context, target), held, strict=True)


def assign(context: Context, target: Encoded, value: Any) -> None:
    """Set all the records."""
    if not target.is_array and not isinstance(value, Encoded):
        return _set_fields(context, target, value)
    source = _as_records(context, value, target.dtype)
    if source.ndim and not target.is_array:
        raise NoLoweringError("an assignment of an array to one record")
    spread = stretch(context, places(context, source), places(context, target).shape)
    for leaf, held in _pairs(context, target, at_places(source.dtype, spread) if source.ndim else source):
        copy_into(context, leaf, held)


def _set_fields(context: Context, record: Encoded, value: Any) -> None:
    """One after the other, from the items of a tuple or all from one number."""
    names = record.dtype.names
    if not issubclass(python_type(value), tuple) and not is_python_number(value):
        raise NoLoweringError("an assignment of this to a record")
    items = (value,) * len(names) if is_python_number(value) else unroll(context, value)
    if len(items) != len(names):
        context.fail(
            ValueError, f"could not assign tuple of length {len(items)} to structure with {len(names)} fields."
        )
    for name, item in zip(names, items, strict=True):
        context.call(operator.setitem, record, name, item)


def _as_records(context: Context, value: Any, dtype: DType) -> Encoded:
    if isinstance(value, Encoded) and value.dtype == dtype:
        return value
    return converted(context, value, dtype)


def converted(context: Context, value: Any, dtype: DType, order: Any = "K", kind: type = np.ndarray) -> Encoded:
    """A new array of records, from other records field by field in order, or from tuples."""
    if not isinstance(value, Encoded):
        if context.is_run_time_list(value):
            raise NoLoweringError("records made of a list whose length varies")
        items = unroll(context, value) if python_type(value) is list else None
        made = blank(context, dtype, context.call(np.empty, () if items is None else len(items), UINT8), kind)
        for index, item in [((), value)] if items is None else enumerate(items):
            context.call(operator.setitem, made, index, item)
        return made
    if not value.is_structured or len(value.dtype) != len(dtype) or order in ("A", "a"):  # type: ignore[arg-type]
        raise NoLoweringError(f"this conversion of {value.dtype} to {dtype}")
    made = blank(context, dtype, context.call(np.empty_like, places(context, value), order=order), kind)
    if value.dtype == dtype:
        copy_into(context, made.storage, stored(context, value))
        return made
    for mine, theirs in zip(dtype.names or (), value.dtype.names, strict=True):
        if dtype[mine].shape != value.dtype[theirs].shape:
            raise NoLoweringError("a conversion between fields of different shapes")
        target = field(context, made, mine)
        context.call(
            operator.setitem, target, ..., context.call(np.asarray, field(context, value, theirs), target.dtype)
        )
    return made
