"""Copies of an array in which its elements are rotated or repeated."""

import functools
import operator
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, integer, is_number
from thalweg.ir.expressions import AXES, apply, from_poly
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.axes import axis_argument, one_or_many, shape_argument
from thalweg.library.emit.broadcasting import Shape
from thalweg.library.emit.compile_time import decline
from thalweg.library.numpy.shapes.reshaping import copied, kept_order, ravel, reshape
from thalweg.library.numpy.shapes.views import with_rank
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly

_LONGEST_PLAIN_SHIFT = 2**31


def _offset(context: Context, shift: Poly, size: Poly) -> Poly:
    """What to add to a position to find its source, give or take the size. It is small, so the sum cannot overflow."""
    if size is ZERO or size is ONE:
        return ZERO
    if shift.constant is not None and size.constant is not None:
        return -shift % size
    if shift.constant is not None and abs(shift.constant) <= _LONGEST_PLAIN_SHIFT:
        return -shift
    reduced = apply("remainder", from_poly(shift), from_poly(context.facts.maximum(size, 1)))
    return -context.polynomial(context.bind(reduced, "shift"))


@define(np.roll)
def roll(context: Context, a: Any, shift: Any, axis: Any = None) -> Any:
    view = as_array(context, a)
    if axis is None:
        flat = view if view.ndim == 1 else ravel(context, view)
        return reshape(context, roll(context, flat, shift, 0), tuple(map(integer, view.shape)))
    whole = (context.call(int, step) for step in one_or_many(context, shift))
    steps = [poly(step) if type(step) is int else context.as_index(step) for step in whole]
    axes = [axis_argument(context, one, view.ndim) for one in one_or_many(context, axis)]
    if len(steps) != len(axes) and 1 not in (len(steps), len(axes)):
        context.fail(ValueError, "shape mismatch: `shift` and `axis` cannot be broadcast together")
    totals: dict[int, Poly] = {}
    for at in range(len(axes) if len(steps) == 1 else len(steps)):
        along = axes[at % len(axes)]
        totals[along] = totals.get(along, ZERO) + steps[at % len(steps)]
    positions = [poly(axis) for axis in AXES[: view.ndim]]
    for along, total in totals.items():
        if (offset := _offset(context, total, view.shape[along])) is not ZERO:
            positions[along] = (positions[along] + offset) % view.shape[along]
    return copied(context, view.view(positions, view.shape), kept_order(view))


def _repeated(context: Context, view: View, counts: Shape, whole: bool) -> Any:
    """Repeat each axis as a whole or element by element: broadcast along a new axis beside it, and merge the two."""
    positions, shape = [], list[Poly]()
    for size, count in zip(view.shape, counts, strict=True):
        shape += [count] if whole and count is not ONE else []
        positions.append(ZERO if size is ONE else poly(AXES[len(shape)]))
        shape += [] if size is ONE else [size]
        shape += [count] if not whole and count is not ONE else []
    merged = tuple(integer(size * count) for size, count in zip(view.shape, counts, strict=True))
    return reshape(context, copied(context, view.view(positions, shape)), merged)


@define(np.tile)
def tile(context: Context, A: Any, reps: Any) -> Any:
    counts = shape_argument(context, tuple(context.call(operator.index, count) for count in one_or_many(context, reps)))
    view = with_rank(as_array(context, A), len(counts))
    if all(count is ONE for count in counts):
        return copied(context, view, kept_order(view))
    return _repeated(context, view, (ONE,) * (view.ndim - len(counts)) + counts, whole=True)


@define(np.repeat, method="repeat", of=ARRAYS)
def repeat(context: Context, a: Any, repeats: Any, axis: Any = None) -> Any:
    view = as_array(context, a)
    view = ravel(context, view) if axis is None or not view.ndim else view
    along = axis_argument(context, 0 if axis is None else axis, view.ndim)
    if not is_number(repeats):
        return context.inline(_repeat_each, view, as_array(context, repeats), along)
    (count,) = shape_argument(context, context.call(int, repeats))
    return _repeated(context, view, tuple(count if at == along else ONE for at in range(view.ndim)), whole=False)


def _repeat_each(a: Any, counts: Any, axis: int) -> Any:
    if not np.can_cast(counts.dtype, np.int64):
        decline("repeating by numbers that int64 does not hold")
    counts = np.broadcast_to(counts, (a.shape[axis],))
    if (counts < 0).any():
        raise ValueError("repeats may not contain negative values.")
    result = np.empty((*a.shape[:axis], int(counts.sum()), *a.shape[axis + 1 :]), a.dtype)
    source, target, filled = np.moveaxis(a, axis, 0), np.moveaxis(result, axis, 0), 0
    for at in range(len(counts)):
        for _ in range(int(counts[at])):
            target[filled] = source[at]
            filled += 1
    return result


def _half_turn(sign: int, context: Context, x: Any, axes: Any = None) -> Any:
    view = as_array(context, x)
    named = range(view.ndim) if axes is None else one_or_many(context, axes)
    numbers = tuple(axis_argument(context, axis, view.ndim) for axis in named)
    return roll(context, view, tuple(integer(sign * (view.shape[axis] // 2)) for axis in numbers), numbers)


define(np.fft.fftshift)(functools.partial(_half_turn, 1))
define(np.fft.ifftshift)(functools.partial(_half_turn, -1))


@define(np.resize, composite=True)
def resize(a: Any, new_shape: Any) -> Any:
    flat, result = np.ravel(a), np.zeros(new_shape, np.asarray(a).dtype)
    if flat.size:
        whole, target = result.size // flat.size, result.reshape(-1)
        target[: whole * flat.size].reshape(whole, flat.size)[...] = flat
        target[whole * flat.size :] = flat[: result.size - whole * flat.size]
    return result
