"""Count the true elements of a mask, and pack what stands at their places."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from thalweg.frontend.context import Context
from thalweg.frontend.drafts import Draft, flatten
from thalweg.frontend.values import View
from thalweg.ir.dataflow import Step
from thalweg.ir.dtypes import BOOL, INT64, DType
from thalweg.ir.expressions import AXES, Array, Const, Expr, Memlet, Value, apply, convert, from_poly
from thalweg.ir.nodes import Allocate, HostCall, Reduce, Tasklet
from thalweg.library.arrays import as_array, converted
from thalweg.library.element_loops import Carried, element, flat_position, in_order, store
from thalweg.library.registry import ARRAYS, define
from thalweg.library.shapes import copied
from thalweg.symbolic.polynomial import ZERO, Poly, minimum, poly, product


def _writes(entry: Any) -> Iterator[Array | None]:
    """The arrays that an entry of a region writes. None stands for any."""
    match entry:
        case Step(output=Memlet(array)) | Tasklet(Memlet(array)):
            yield array
        case HostCall():
            yield None
        case Draft(_, regions):
            yield from (array for inner in flatten(list(regions)) for array in _writes(inner))


def _earlier_count(context: Context, mask: View) -> Poly | None:
    """The count of this mask, if it was taken in this region and only newer arrays have been written since."""
    written: set[Array | None] = set()
    for later, entry in pairwise(reversed(list(flatten(context.region)))):
        match entry, later:
            case Step(Reduce(operator="add", compute=compute), inputs, output), Tasklet(Value() as count, value) if (
                compute is INT64 and inputs["in0"] == mask.memlet and [read.memlet for read in value.reads] == [output]
            ):
                return None if written else poly(count)
            case _, Allocate(array):
                written.discard(array)
        written.update(_writes(later))
    return None


def count_true(context: Context, mask: View) -> Poly:
    """Selections under one mask get one symbol for their size, so that they combine with no broadcasting."""
    count = _earlier_count(context, mask)
    if count is None:
        total = context.allocate(INT64, ())
        context.step(
            Reduce(mask.shape, INT64, "add", tuple(range(mask.ndim)), compute=INT64), [mask.memlet], total.memlet
        )
        count = context.polynomial(context.load(total.memlet).expr)
    context.facts = context.facts.assume(count, product(mask.shape) - count)
    return count


def each_with_rank(context: Context, mask: View, visit: Callable[[list[Poly], Expr, Poly], Any]) -> None:
    """Visit each position in C order, with the mask's value there and the number of true ones before it."""

    def trip(positions: list[Poly], carried: Carried) -> Carried:
        is_true = element(context, mask, positions).expr
        visit(positions, is_true, context.polynomial(carried[0]))
        return (apply("add", carried[0], convert(is_true, INT64)),)

    in_order(context, mask.shape, trip, (Const(0, INT64),))


def pack(context: Context, mask: View, dtype: DType, width: int, row: Callable[[list[Poly]], Sequence[Expr]]) -> View:
    """A row of values for each true element.

    Every element stores its row, and the next overwrites it unless it was true. A spare row at the end takes the
    last of those, and the loop has no branch to mispredict.
    """
    count = count_true(context, mask)
    packed = context.allocate(dtype, (count + 1, poly(width)))

    def visit(positions: list[Poly], is_true: Expr, rank: Poly) -> None:
        for column, value in enumerate(row(positions)):
            # Another thread may have changed the mask since it was counted.
            store(context, packed, (minimum(rank, count), poly(column)), value)

    each_with_rank(context, mask, visit)
    return packed.view(AXES[:2], (count, poly(width)))


def _column(table: View, column: int) -> View:
    return table.view((AXES[0], column), table.shape[:1])


def compressed(context: Context, view: View, mask: View) -> View:
    """The elements under a mask of the view's own shape."""
    return _column(pack(context, mask, view.dtype, 1, lambda at: [element(context, view, at).expr]), 0)


def _as_mask(context: Context, a: Any) -> View:
    return converted(context, as_array(context, a), BOOL)


def _coordinates(context: Context, mask: View) -> View:
    return pack(context, mask, INT64, mask.ndim, lambda positions: list(map(from_poly, positions)))


@define(np.argwhere)
def argwhere(context: Context, a: Any) -> View:
    mask = _as_mask(context, a)
    if not mask.ndim:
        return context.allocate(INT64, (context.polynomial(context.load(mask.memlet).expr), ZERO))
    return copied(context, _coordinates(context, mask), order=(1, 0))


@define(np.nonzero, method="nonzero", of=ARRAYS)
def nonzero(context: Context, a: Any) -> tuple[View, ...]:
    mask = _as_mask(context, a)
    if not mask.ndim:
        context.fail(ValueError, "Calling nonzero on 0d arrays is not allowed.")
    table = _coordinates(context, mask)
    return tuple(_column(table, axis) for axis in range(mask.ndim))


@define(np.flatnonzero)
def flatnonzero(context: Context, a: Any) -> View:
    mask = _as_mask(context, a)
    return _column(pack(context, mask, INT64, 1, lambda at: [from_poly(flat_position(at, mask.shape))]), 0)
