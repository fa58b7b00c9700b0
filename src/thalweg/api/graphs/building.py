"""Turn what users hand to a builder into the parts of a graph."""

import contextlib
import linecache
import sys
from collections.abc import Iterable, Sequence
from operator import index
from pathlib import Path
from typing import Any

import numpy as np

from thalweg.errors import InvalidGraphError, Location
from thalweg.ir import nodes
from thalweg.ir.dtypes import BOOL, DType, canonical, kind_of
from thalweg.ir.expressions import AXES, Array, Const, Expr, Memlet, Value, from_poly
from thalweg.ir.operators import OPERATORS, Operator
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly

Tensor = Array | Memlet
Size = Poly | int | str


class Sizes:
    """A name stands for the same symbolic size wherever it is written."""

    def __init__(self) -> None:
        self._named: dict[str, Poly] = {}

    def one(self, size: Size | np.integer[Any]) -> Poly:
        if isinstance(size, str):
            return self._named.setdefault(size, poly(Value(size, early=True)))
        return size if isinstance(size, Poly) else poly(index(size))

    def many(self, sizes: Iterable[Size] | Size) -> tuple[Poly, ...]:
        return (self.one(sizes),) if isinstance(sizes, Size | np.integer) else tuple(map(self.one, sizes))


def caller() -> Location:
    """The user's line that is calling the builder."""
    frame = sys._getframe(1)
    while frame.f_back and (
        Path(frame.f_code.co_filename).parent == Path(__file__).parent or frame.f_globals is vars(contextlib)
    ):
        frame = frame.f_back
    file, line = frame.f_code.co_filename, frame.f_lineno
    return Location(file, line, frame.f_code.co_name, linecache.getline(file, line).rstrip())


def as_dtype(dtype: Any) -> DType:
    known = canonical(np.dtype(dtype))
    if known is None:
        raise InvalidGraphError(f"a graph cannot hold dtype {np.dtype(dtype)}")
    return known


def as_view(tensor: Tensor) -> Memlet:
    if not isinstance(tensor, Tensor):
        raise TypeError(f"expected an array or a view of the builder's, not {type(tensor).__name__}")
    return tensor.whole if isinstance(tensor, Array) else tensor


def row_of(name: str) -> Operator:
    if name not in OPERATORS:
        raise InvalidGraphError(f"there is no operator {name!r}; the operators are {', '.join(sorted(OPERATORS))}")
    return OPERATORS[name]


def as_operand(value: Any, dtype: DType | None = None) -> Any:
    """A Python number takes the dtype, if there is one, and must not lose its kind to it."""
    if isinstance(value, np.generic):
        return Const(value, as_dtype(value.dtype))
    if isinstance(value, int | float | complex):
        own = as_dtype(type(value))
        if dtype is not None and "bifc".index(own.kind) > "bifc".index(kind_of(dtype).replace("u", "i")):
            raise InvalidGraphError(f"{value!r} cannot be used as {dtype}: cast the other operand, or name `compute`")
        return Const(value, own if dtype is None else dtype)
    if isinstance(value, Poly):
        return from_poly(value)
    return value if isinstance(value, Expr) else as_view(value)


def as_operands(row: Operator, values: Sequence[Any], compute: DType | None = None) -> list[Any]:
    """Python numbers take the dtype of the other operands."""
    conditions = [as_operand(value, BOOL) for value in values[: row.rule == "choice"]]
    rest = values[len(conditions) :]
    typed = (as_operand(value).dtype for value in rest if type(value) not in (bool, int, float, complex))
    dtype = next(typed, None) if compute is None else compute
    return conditions + [as_operand(value, dtype) for value in rest]


def broadcast(view: Memlet, shape: Sequence[Poly]) -> Memlet:
    """The view with axes added in front, and those of size 1 stretched. One that does not fit is left to `validate`."""
    added = len(shape) - len(view.shape)
    if added < 0:
        return view
    positions = [ZERO if size is ONE else AXES[added + axis] for axis, size in enumerate(view.shape)]
    sizes = [wanted if size is ONE else size for size, wanted in zip(view.shape, shape[added:], strict=True)]
    return view if tuple(shape) == view.shape else view.view(positions, (*shape[:added], *sizes))


def common_shape(shapes: Sequence[Sequence[Poly]]) -> tuple[Poly, ...]:
    rank = max(map(len, shapes), default=0)
    padded = [(ONE,) * (rank - len(shape)) + tuple(shape) for shape in shapes]
    return tuple(next((size for size in sizes if size is not ONE), ONE) for sizes in zip(*padded, strict=True))


def node_options(compute: Any, implementation: nodes.Implementation) -> dict[str, Any]:
    compute = None if compute is None else as_dtype(compute)
    return {"compute": compute, "implementation": implementation, "location": caller()}


def reduction(operator: str, shape: tuple[Poly, ...], dtype: DType, axes: Any, **options: Any) -> nodes.Reduce:
    """`axes` is one, several, or None for all. Negative ones count from the last."""
    listed = range(len(shape)) if axes is None else [axes] if isinstance(axes, int | np.integer) else axes
    counted = tuple(axis + len(shape) if -len(shape) <= axis < 0 else axis for axis in map(index, listed))
    return nodes.Reduce(shape, dtype, row_of(operator).name, counted, **options)


def contraction(subscripts: str, shapes: Sequence[Sequence[Poly]], dtype: DType, **options: Any) -> nodes.Contract:
    given, arrow, kept = subscripts.replace(" ", "").partition("->")
    terms = given.split(",")
    if not arrow or list(map(len, terms)) != list(map(len, shapes)) or set(kept) - set("".join(terms)):
        ranks = ", ".join(str(len(shape)) for shape in shapes)
        raise InvalidGraphError(f'{subscripts!r} are not subscripts, like "ik,kj->ij", for tensors of rank {ranks}')
    sizes: dict[str, Poly] = {}
    for term, shape in zip(terms, shapes, strict=True):
        sizes = dict(zip(term, shape, strict=True)) | sizes
    letters = sorted(sizes)
    *inputs, output = (tuple(map(letters.index, term)) for term in (*terms, kept))
    return nodes.Contract(tuple(sizes[letter] for letter in letters), dtype, tuple(inputs), output, **options)
