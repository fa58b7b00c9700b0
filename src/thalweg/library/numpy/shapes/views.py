"""The functions that give another view of an array by moving, adding, reversing or pairing its axes."""

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View, integer
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import as_array, finished
from thalweg.library.emit.axes import axes_argument, axis_argument, one_or_many, shape_argument
from thalweg.library.emit.broadcasting import are_equal, common_shape, require_equal, stretch
from thalweg.library.emit.compile_time import fixed_integer
from thalweg.library.numpy.shapes.reshaping import like_owner, permuted, swapaxes, with_new_axes, without_axes
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly

Span = tuple[Poly, Poly]
"""A first position and a length."""


def box(view: View, spans: Mapping[int, Span]) -> View:
    """The part of the view that these spans, which are known to lie inside it, cut from some of its axes."""
    every = [spans.get(axis, (ZERO, size)) for axis, size in enumerate(view.shape)]
    return view.view([first + AXES[axis] for axis, (first, _) in enumerate(every)], [size for _, size in every])


def require_rank(context: Context, view: View, least: int) -> None:
    if view.ndim < least:
        context.fail(ValueError, f"the array must have at least {least} dimensions, but it has {view.ndim}")


@define(np.moveaxis)
def moveaxis(context: Context, a: Any, source: Any, destination: Any) -> View:
    view = as_array(context, a)
    sources, places = (axes_argument(context, axes, view.ndim) for axes in (source, destination))
    if len(sources) != len(places):
        context.fail(ValueError, "`source` and `destination` arguments must have the same number of elements")
    moved, others = dict(zip(places, sources, strict=True)), (axis for axis in range(view.ndim) if axis not in sources)
    return permuted(view, [moved[place] if place in moved else next(others) for place in range(view.ndim)])


@define(np.rollaxis)
def rollaxis(context: Context, a: Any, axis: Any, start: Any = 0) -> View:
    view = as_array(context, a)
    source, before = axis_argument(context, axis, view.ndim), context.static_integer(start, "an axis")
    before = before if before == view.ndim else axis_argument(context, before, view.ndim)
    return moveaxis(context, view, source, before - (source < before))


@define(np.matrix_transpose, np.linalg.matrix_transpose, attribute="mT", of=(np.ndarray,))
def matrix_transpose(context: Context, x: Any, /) -> View:
    require_rank(context, view := as_array(context, x), 2)
    return swapaxes(context, view, -1, -2)


@define(np.squeeze, method="squeeze", of=ARRAYS)
def squeeze(context: Context, a: Any, axis: Any = None) -> Any:
    view = as_array(context, a)
    if axis is None:
        answers = [are_equal(context, size, ONE) for size in view.shape]
        if None in answers:
            raise NoLoweringError("squeezing an array whose shape is known only at run time")
        axes = tuple(at for at, is_one in enumerate(answers) if is_one)
    else:
        axes = () if not view.ndim and axis in (0, -1) else axes_argument(context, axis, view.ndim)
    for at in axes:
        require_equal(context, view.shape[at], ONE, "cannot squeeze out an axis whose size is not one")
    return like_owner(a, without_axes(view, axes) if axes else view)


def with_rank(view: View, rank: int) -> View:
    """The view with as many leading axes of length one as it needs to have this rank."""
    return view if view.ndim >= rank else with_new_axes(view, range(rank - view.ndim))


def at_least(view: View, rank: int) -> View:
    """As `atleast_1d` and its kin. The third axis is added last, and the others first."""
    view = with_rank(view, min(rank, 2))
    return with_new_axes(view, [2]) if view.ndim < rank else view


def _each_at_least(rank: int, context: Context, *arrays: Any) -> Any:
    views = tuple(at_least(as_array(context, array), rank) for array in arrays)
    return views[0] if len(views) == 1 else views


for _rank, _function in enumerate((np.atleast_1d, np.atleast_2d, np.atleast_3d), 1):
    define(_function)(functools.partial(_each_at_least, _rank))


@define(np.broadcast_arrays)
def broadcast_arrays(context: Context, *arrays: Any) -> tuple[View, ...]:
    views = [as_array(context, array) for array in arrays]
    shape = common_shape(context, (view.shape for view in views))

    def spread(view: View) -> View:
        if view.ndim == len(shape) and all(map(functools.partial(are_equal, context), view.shape, shape)):
            return view
        # NumPy allows a write to elements that repeat, with a warning. Compiled code refuses it.
        return View(stretch(context, view, shape, checked=True).memlet, view.writeable and None)

    return tuple(map(spread, views))


@define(np.broadcast_shapes)
def broadcast_shapes(context: Context, *shapes: Any) -> tuple[Any, ...]:
    return tuple(map(integer, common_shape(context, [shape_argument(context, shape) for shape in shapes])))


@define(np.flip)
def flip(context: Context, m: Any, axis: Any = None) -> Any:
    view = as_array(context, m)
    axes = range(view.ndim) if axis is None else axes_argument(context, axis, view.ndim)
    positions = [size - 1 - AXES[at] if at in axes else AXES[at] for at, size in enumerate(view.shape)]
    return finished(context, view.view(positions, view.shape))


def _flip_along(axis: int, context: Context, m: Any) -> Any:
    require_rank(context, view := as_array(context, m), axis + 1)
    return flip(context, view, axis)


define(np.flipud)(functools.partial(_flip_along, 0))
define(np.fliplr)(functools.partial(_flip_along, 1))


@define(np.rot90)
def rot90(context: Context, m: Any, k: Any = 1, axes: Any = (0, 1)) -> Any:
    view = as_array(context, m)
    plane = [context.static_integer(axis, "an axis") for axis in one_or_many(context, axes)]
    if len(plane) != 2 or not all(-view.ndim <= axis < view.ndim for axis in plane):
        context.fail(ValueError, f"axes={plane} are not two axes of an array of {view.ndim} dimensions")
    first, second = axes_argument(context, tuple(plane), view.ndim)
    turns = fixed_integer(context, k % 4 if type(k) is int else integer(context.as_index(k) % 4), "a number of turns")
    flipped = flip(context, view, ((), (second,), (first, second), (first,))[turns])
    return swapaxes(context, flipped, first, second) if turns % 2 else flipped


def _diagonal_of(context: Context, view: View, offset: Poly, rows: int, columns: int) -> View:
    """A diagonal as the last axis of a view."""
    facts, others = context.facts, [axis for axis in range(view.ndim) if axis not in (rows, columns)]
    firsts = {rows: facts.maximum(-offset, 0), columns: facts.maximum(offset, 0)}
    length = facts.minimum(*(view.shape[axis] - first for axis, first in firsts.items()))
    length = length if context.surely(0, length, for_shape=True) else facts.maximum(length, 0)
    positions = [
        firsts[axis] + AXES[len(others)] if axis in firsts else AXES[others.index(axis)] for axis in range(view.ndim)
    ]
    return view.view(positions, [*(view.shape[axis] for axis in others), length])


@define(np.diagonal, method="diagonal", of=(np.ndarray,))
def diagonal(context: Context, a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1) -> View:
    require_rank(context, view := as_array(context, a), 2)
    axes = axes_argument(context, (axis1, axis2), view.ndim)
    return View(_diagonal_of(context, view, context.as_index(offset), *axes).memlet, writeable=False)


@define(np.lib.stride_tricks.sliding_window_view)
def sliding_window_view(context: Context, x: Any, window_shape: Any, axis: Any = None) -> View:
    view, window = as_array(context, x), shape_argument(context, window_shape)
    named = range(view.ndim) if axis is None else one_or_many(context, axis)
    axes = [axis_argument(context, one, view.ndim) for one in named]
    if len(axes) != len(window):
        context.fail(ValueError, f"window_shape has {len(window)} elements, but there are {len(axes)} axes")
    positions, shape = [poly(symbol) for symbol in AXES[: view.ndim]], list(view.shape)
    for inner, (outer, size) in enumerate(zip(axes, window, strict=True), view.ndim):
        context.check_order(size, shape[outer], ValueError, "window shape cannot be larger than input array shape")
        positions[outer] += AXES[inner]
        shape[outer] -= size - 1
    return View(view.memlet.view(positions, [*shape, *window]), writeable=False)
