"""Products of CSR and CSC matrices with dense arrays. Sums keep SciPy's order, and trust the indices as it does."""

import operator
from typing import Any, NamedTuple

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Outside, Sealed, View, is_number, python_type
from thalweg.ir.interface import Path
from thalweg.library.emit.element_loops import for_each, peek, poke
from thalweg.library.registry import LIBRARY, define
from thalweg.library.scipy.kernels import fields_of, require, tabulated


class Compressed(NamedTuple):
    """The class of a structure with these parts. `interface` is `array`, or `matrix` if `*` is the product."""

    format: str
    interface: str
    shape: tuple[Any, Any]
    data: View
    indices: View
    indptr: View

    __array_priority__ = 10.1  # type: ignore[misc]


_OF = (Compressed,)


@LIBRARY.imports(*(f"scipy.sparse._{form}.{form}_{kind}" for form in ("csr", "csc") for kind in ("array", "matrix")))
def _bring(context: Context, value: Any, path: Path | None, name: str) -> Any:
    shape, *arrays = fields_of(context, value, path, name, "_shape data indices indptr")
    is_complete = isinstance(shape, tuple) and all(isinstance(array, View) and array.ndim == 1 for array in arrays)
    if not is_complete or len(shape) != 2:
        return Outside(value, path)
    return Sealed(Compressed, (*type(value).__name__.split("_"), shape, *arrays))


def _parts(context: Context, matrix: Sealed) -> Compressed:
    """Where paths have met, each part may be one of several."""
    return Compressed(*context.chosen(matrix.parts))


def _define_field(name: str, read: Any) -> None:
    define(attribute=name, of=_OF, passes_on=True)(lambda context, matrix: read(_parts(context, matrix)))


for _name in ("format", "shape", "data", "indices", "indptr"):
    _define_field(_name, operator.attrgetter(_name))
_define_field("dtype", lambda matrix: matrix.data.dtype)
_define_field("ndim", lambda matrix: 2)


@define(attribute="T", method="transpose", of=_OF, passes_on=True)
def _transposed(context: Context, matrix: Sealed) -> Sealed:
    a = _parts(context, matrix)
    data, indices = (context.call(operator.getitem, array, slice(None)) for array in (a.data, a.indices))
    return Sealed(
        Compressed, ("csc" if a.format == "csr" else "csr", a.interface, a.shape[::-1], data, indices, a.indptr)
    )


@define("scipy.sparse.issparse", passes_on=True)
def _is_sparse(context: Context, x: Any) -> bool:
    if not (python_type(x) is Compressed or isinstance(x, View) or is_number(x)):
        raise NoLoweringError("scipy.sparse.issparse of this object")
    return python_type(x) is Compressed


def _product(form: str, shape: Any, data: Any, indices: Any, indptr: Any, given: Any) -> Any:
    dtype = np.result_type(data.dtype, given.dtype)
    require(dtype.char in "bBhHiIlLqQfdFD" and given.ndim in (1, 2), "this product with a sparse matrix")
    if len(given) != shape[1]:
        raise ValueError("matmul: dimension mismatch")
    x = np.ascontiguousarray(given, dtype)

    def places(line: int) -> Any:
        return range(peek(indptr, line), peek(indptr, line + 1))

    def gather(row: int, *column: int) -> Any:
        total = dtype.type(0)
        for at in places(row):
            total += dtype.type(peek(data, at)) * peek(x, peek(indices, at), *column)
        return total

    if form == "csr":
        return tabulated(gather, (shape[0], *x.shape[1:]), dtype)
    result = np.zeros((shape[0], *x.shape[1:]), dtype)

    def scatter(line: int, row: int, weight: Any) -> None:
        def add(*column: int) -> None:
            poke(result, (row, *column), peek(result, row, *column) + weight * peek(x, line, *column))

        for_each(add, *x.shape[1:])

    for line in range(shape[1]):
        for at in places(line):
            scatter(line, peek(indices, at), dtype.type(peek(data, at)))
    return result


@define(method="__matmul__ dot", of=_OF, passes_on=True)
def _times(context: Context, matrix: Sealed, other: Any, /) -> Any:
    if not isinstance(other, View):
        raise NoLoweringError("the product of a sparse matrix with anything but an array")
    form, _, *rest = _parts(context, matrix)
    return context.inline(_product, form, *rest, other)


@define(method="__rmatmul__", of=_OF, passes_on=True)
def _times_from_the_left(context: Context, matrix: Sealed, other: Any, /) -> Any:
    turned = context.call(np.transpose, other) if isinstance(other, View) else other
    return context.call(np.transpose, _times(context, _transposed(context, matrix), turned))


@define(method="__mul__", of=_OF, passes_on=True)
def _star(context: Context, matrix: Sealed, other: Any, /) -> Any:
    if _parts(context, matrix).interface != "matrix":
        raise NoLoweringError("the element-wise product of a sparse array")
    return _times(context, matrix, other)
