"""`np.pad`, as one formula over a clamped, mirrored or wrapped index, which can be computed where it is read."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Scalar, View, as_scalar, is_number, python_type
from thalweg.ir.conditions import LARGEST_SIZE
from thalweg.ir.expressions import AXES, Const, Expr, all_of, apply, compare
from thalweg.ir.nodes import Elementwise
from thalweg.library.emit.arrays import as_array, as_operand, copy_into
from thalweg.library.emit.axes import one_or_many
from thalweg.library.emit.scalars import coerce
from thalweg.library.numpy.shapes.reshaping import is_fortran
from thalweg.library.numpy.shapes.views import box
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, minimum

_MODES = ("constant", "edge", "wrap", "reflect", "symmetric")

Widths = list[tuple[Poly, ...]]


def _pairs(context: Context, value: Any, rank: int) -> list[tuple[Any, ...]]:
    """A value for before and one for after each axis, broadcast from what was given."""
    items = one_or_many(context, value)
    is_flat = all(is_number(item) or (isinstance(item, View) and not item.ndim) for item in items)
    rows = [items] if is_flat else [one_or_many(context, item) for item in items]
    if len(rows) not in (1, rank) or {len(row) for row in rows} not in ({1}, {2}):
        context.fail(ValueError, f"np.pad needs one value, one pair, or a pair for each of {rank} axes")
    return [(row[0], row[-1]) for row in rows] * (rank if len(rows) == 1 else 1)


def source_position(context: Context, mode: str, position: Poly, size: Poly, before: Poly, after: Poly) -> Poly:
    """Where in the array the element is found that belongs at a position, which may lie outside it."""
    if before + after is ZERO:
        return position
    if mode == "wrap":
        return position % size
    if mode in ("edge", "constant"):
        position = position if after is ZERO else minimum(position, size - 1)
        return position if before is ZERO else maximum(position, 0)
    repeated = int(mode == "symmetric")
    period = 2 * (size - 1 + repeated)
    if all(context.surely(width + 1 - repeated, size) for width in (before, after)):
        phase = maximum(position, -repeated - position)
    else:
        period = maximum(period, 1)
        phase = position % period
    return minimum(phase, period - repeated - phase)


def _constants(context: Context, view: View, widths: Widths, values: list[tuple[Any, ...]]) -> tuple[Expr, Expr]:
    """Whether a position of the result lies in the array, and its value if not. A later axis has the corners."""
    tests: list[Expr] = []
    border: Expr | None = None
    for axis, size, (before, after), pair in zip(AXES, view.shape, widths, values, strict=False):
        sides = compare("greater_equal", axis, before), compare("less", axis, before + size)
        for test, width, value in zip(sides, (before, after), pair, strict=True):
            if width is not ZERO:
                number = coerce(context, Scalar(as_scalar(as_operand(context, value)).expr), view.dtype)
                border = apply("where", test, border or number, number)
                tests.append(test)
    return all_of(*tests), border or Const(0, view.dtype)


@define(np.pad)
def pad(context: Context, array: Any, pad_width: Any, mode: Any = "constant", **options: Any) -> View:
    allowed = {"constant_values"} if mode == "constant" else set()
    if mode not in _MODES or not options.keys() <= allowed or python_type(pad_width) is dict:
        raise NoLoweringError("this form of numpy.pad")
    view = as_array(context, array)
    widths = [tuple(map(context.as_index, pair)) for pair in _pairs(context, pad_width, view.ndim)]
    values = _pairs(context, options.get("constant_values", 0), view.ndim)
    for axis, (size, (before, after)) in enumerate(zip(view.shape, widths, strict=True)):
        for width in (before, after):
            context.check_order(0, width, ValueError, "index can't contain negative values")
            context.check_order(width, LARGEST_SIZE, ValueError, "array is too big")
        if mode != "constant" and before + after is not ZERO and not context.surely(1, size):
            can_extend = apply("bitwise_or", compare("greater", size, 0), compare("equal", before + after, 0))
            context.check(can_extend, ValueError, f"can't extend empty axis {axis} using mode {mode!r}")
    shape = [before + size + after for size, (before, after) in zip(view.shape, widths, strict=True)]
    result = context.allocate(view.dtype, shape, range(view.ndim)[:: -1 if is_fortran(context, "A", view) else 1])
    positions = [
        source_position(context, mode, -before + axis, size, before, after)
        for axis, size, (before, after) in zip(AXES, view.shape, widths, strict=False)
    ]
    source = view.view(positions, shape)
    if mode != "constant":
        copy_into(context, result, source)
        return result
    is_inside, border = _constants(context, view, widths, values)
    if all(context.surely(1, size) for size, pair in zip(view.shape, widths, strict=True) if pair != (ZERO, ZERO)):
        context.step(Elementwise(result.shape, view.dtype, "where"), [is_inside, source.memlet, border], result.memlet)
    else:
        # An array that may be empty has no element to clamp the index to.
        context.step(Elementwise(result.shape, view.dtype, "cast"), [border], result.memlet)
        middle = {axis: (widths[axis][0], size) for axis, size in enumerate(view.shape)}
        copy_into(context, box(result, middle), view)
    return result
