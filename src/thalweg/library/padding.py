"""`np.pad`, as one copy for the middle and one for each border. No element is written twice."""

from typing import Any

import numpy as np

from thalweg.frontend.context import Context
from thalweg.frontend.table import NoLoweringError
from thalweg.frontend.values import Scalar, View, as_scalar, is_number, python_type
from thalweg.ir.expressions import AXES, apply, compare
from thalweg.library.arrays import as_array, as_operand, copy_into
from thalweg.library.registry import define
from thalweg.library.shapes import is_fortran, one_or_many
from thalweg.library.views import box
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, minimum

_MODES = ("constant", "edge", "wrap", "reflect", "symmetric")


def _pairs(context: Context, value: Any, rank: int) -> list[tuple[Any, ...]]:
    """A value for before and one for after each axis, broadcast from what was given."""
    items = one_or_many(context, value)
    is_flat = all(is_number(item) or (isinstance(item, View) and not item.ndim) for item in items)
    rows = [items] if is_flat else [one_or_many(context, item) for item in items]
    if len(rows) not in (1, rank) or {len(row) for row in rows} not in ({1}, {2}):
        context.fail(ValueError, f"np.pad needs one value, one pair, or a pair for each of {rank} axes")
    return [(row[0], row[-1]) for row in rows] * (rank if len(rows) == 1 else 1)


def _source(mode: str, position: Poly, size: Poly) -> Poly:
    """Where in the array the element is found that belongs at a position, which may lie outside it."""
    if mode == "edge":
        return maximum(minimum(position, size - 1), 0)
    if mode == "wrap":
        return position % size
    period = maximum(2 * size - 2, 1) if mode == "reflect" else 2 * size
    phase = position % period
    return minimum(phase, period - (mode == "symmetric") - phase)


def _border_source(context: Context, mode: str, position: Poly, size: Poly, width: Poly, is_after: bool) -> Poly:
    """As `_source`, for one border. If that is no wider than the array, it is a plain slice."""
    if mode == "edge":
        return size - 1 if is_after else ZERO
    skipped = int(mode == "reflect")
    if not context.surely(width + skipped, size):
        return _source(mode, position, size)
    if mode == "wrap":
        return position - size if is_after else position + size
    return 2 * size - 1 - skipped - position if is_after else skipped - 1 - position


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
        if mode != "constant" and before + after is not ZERO and not context.surely(1, size):
            can_extend = apply("bitwise_or", compare("greater", size, 0), compare("equal", before + after, 0))
            context.check(can_extend, ValueError, f"can't extend empty axis {axis} using mode {mode!r}")
    shape = [before + size + after for size, (before, after) in zip(view.shape, widths, strict=True)]
    result = context.allocate(view.dtype, shape, range(view.ndim)[:: -1 if is_fortran(context, "A", view) else 1])
    middle = {axis: (before, size) for axis, (size, (before, _)) in enumerate(zip(view.shape, widths, strict=True))}
    copy_into(context, box(result, middle), view)
    # A border spans the whole of each earlier axis and the middle of each later one, so the last axis has the corners.
    positions: list[Any] = list(AXES[: view.ndim])
    for axis, (size, (before, after)) in enumerate(zip(view.shape, widths, strict=True)):
        del middle[axis]
        for is_after, first, width in ((False, -before, before), (True, size, after)):
            if width is ZERO:
                continue
            border = box(result, middle | {axis: (before + first, width)})
            if mode == "constant":
                copy_into(context, border, Scalar(as_scalar(as_operand(context, values[axis][is_after])).expr))
            else:
                positions[axis] = _border_source(context, mode, first + AXES[axis], size, width, is_after)
                copy_into(context, border, view.view(positions, border.shape))
        positions[axis] = AXES[axis] if before + after is ZERO else _source(mode, -before + AXES[axis], size)
    return result
