"""Between an array of records or times and the view that stores it."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Encoded, Scalar, View, integer
from thalweg.ir.dtypes import UINT8, DType
from thalweg.ir.expressions import AXES
from thalweg.symbolic.polynomial import ZERO, poly


def stored(context: Context, value: Encoded) -> Any:
    """Its view or scalar, as another object than the caller's own."""
    storage = context.chosen(value.storage)
    if type(storage) is tuple:
        array, *indices = storage
        return array.view([*map(context.as_index, indices), AXES[0]], array.shape[-1:])
    return storage if isinstance(storage, Scalar) else View(storage.memlet, storage.writeable)


def places(context: Context, value: Encoded) -> Any:
    """A plain array or scalar of the same shape and strides: the ticks of times, or the first byte of each record."""
    storage = stored(context, value)
    return storage.view([*AXES[: value.ndim], ZERO], storage.shape[:-1]) if value.is_structured else storage


def at_places(dtype: DType, view: Any, kind: type = np.ndarray) -> Encoded:
    """The inverse of `places`, also for another view of the same array."""
    if dtype.names is None:
        return Encoded(dtype.type if isinstance(view, Scalar) else kind, (dtype, view))
    if issubclass(kind, np.void):
        return Encoded(
            kind, (dtype, (View(view.memlet.array.whole, view.writeable), *map(integer, view.memlet.indices[:-1])))
        )
    indices, shape = (*view.memlet.indices[:-1], poly(AXES[view.ndim])), (*view.shape, poly(dtype.itemsize))
    return Encoded(kind, (dtype, View(view.memlet._replace(indices=indices, shape=shape), view.writeable)))


def in_class(kind: type, dtype: DType) -> DType:
    """The dtype that a `recarray` or a `record` has in place of this one."""
    if kind not in (np.recarray, np.record):
        return dtype
    if dtype.names is None:
        raise NoLoweringError("a recarray that has no fields")
    return np.dtype((np.record, dtype))


def blank(context: Context, dtype: DType, like: View, kind: type = np.ndarray) -> Encoded:
    """A new array with the shape and the order of `like`, which is new too and is not used."""
    context.importer.require_encodable(dtype)
    dtype, order = in_class(kind, dtype), like.memlet.array.order
    if dtype.names is None:
        return at_places(dtype, like)
    return Encoded(kind, (dtype, context.allocate(UINT8, (*like.shape, poly(dtype.itemsize)), (*order, like.ndim))))
