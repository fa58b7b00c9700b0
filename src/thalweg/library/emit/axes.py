"""Read the arguments that name axes or give a shape."""

from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, python_type
from thalweg.ir.dtypes import INT64_MAX
from thalweg.library.emit.arrays import is_sequence
from thalweg.library.emit.broadcasting import Shape


def axis_argument(context: Context, axis: Any, rank: int) -> int:
    number = context.static_integer(axis, "an axis")
    if not -rank <= number < rank:
        context.fail(np.exceptions.AxisError, f"axis {number} is out of bounds for array of dimension {rank}")
    return number % rank


def one_or_many(context: Context, value: Any) -> tuple[Any, ...]:
    return unroll(context, value) if is_sequence(value) or (isinstance(value, View) and value.ndim) else (value,)


def axes_argument(context: Context, axes: Any, rank: int) -> tuple[int, ...]:
    numbers = tuple(axis_argument(context, axis, rank) for axis in one_or_many(context, axes))
    if len(set(numbers)) < len(numbers):
        context.fail(ValueError, "repeated axis")
    return numbers


def extents_of(context: Context, value: Any) -> Shape:
    given = one_or_many(context, value)
    if any(type(extent) is int and abs(extent) > INT64_MAX for extent in given):
        context.fail(ValueError, "Maximum allowed dimension exceeded")
    if bool in map(python_type, given):
        context.fail(TypeError, "an integer is required")
    return tuple(map(context.as_index, given))


def shape_argument(context: Context, value: Any) -> Shape:
    sizes = extents_of(context, value)
    for extent in sizes:
        context.check_order(0, extent, ValueError, "negative dimensions are not allowed")
    return sizes
