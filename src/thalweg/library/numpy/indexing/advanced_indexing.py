"""Gather and scatter through arrays of integers, masks and scalar bools."""

import contextlib
import functools
import operator
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.emitter import PathEnds
from thalweg.frontend.state.values import Structure, View, alternatives_of, as_scalar, is_number
from thalweg.ir.dtypes import BOOL, INT64, DType
from thalweg.ir.expressions import AXES, Const, Expr, Memlet, apply, compare
from thalweg.ir.nodes import Gather, Operand, Scatter
from thalweg.library.emit.arrays import as_array, as_operand, compute, is_sequence, operand_in
from thalweg.library.emit.basic_indexing import is_basic, is_integer, select, skipped_axes
from thalweg.library.emit.broadcasting import Shape, are_equal, common_shape, result_order, spell_shape, stretch
from thalweg.library.emit.element_loops import snapshot
from thalweg.library.numpy.indexing.masks import nonzero
from thalweg.symbolic.polynomial import ONE, Poly, product


class IndexArray(NamedTuple):
    """An array of integers or a mask, and the first axis that it indexes: of the view, and of the user's array."""

    array: View
    axis: int
    original_axis: int


class Selection(NamedTuple):
    """What is left to pick once the basic parts of an index are applied.

    The picks broadcast together, and their common axes go in at `place` among the axes that none of them indexes.
    """

    view: View
    picks: tuple[IndexArray, ...]
    place: int
    is_one_part: bool = False

    @property
    def free_axes(self) -> list[int]:
        taken = {pick.axis + offset for pick in self.picks for offset in range(_axes_used(pick.array))}
        return [axis for axis in range(self.view.ndim) if axis not in taken]

    @property
    def is_by_mask(self) -> bool:
        return len(self.picks) == 1 and self.picks[0].array.dtype is BOOL

    def spliced(self, picked: Sequence[Poly], free: Sequence[Poly]) -> Shape:
        return (*free[: self.place], *picked, *free[self.place :])


def index_array(context: Context, value: Any) -> View:
    """The value as an array. A sequence with nothing in it counts as one of integers."""
    if isinstance(value, Structure) and value.kind is range:
        value = context.call(np.arange, *value.parts)
    is_positions = context.is_run_time_list(value) and _holds_int64(context, value)
    array = context.call(np.asarray, value, INT64) if is_positions else as_array(context, value)
    assert isinstance(array, View)
    return context.allocate(INT64, array.shape) if is_sequence(value) and product(array.shape).constant == 0 else array


def _checked_part(context: Context, part: Any) -> Any:
    if is_basic(part):
        return part
    if not isinstance(part, str) and (array := index_array(context, part)).dtype.kind in "biu":
        return array
    context.fail(IndexError, "only integers, slices, ellipsis, newaxis and integer or boolean arrays are valid indices")


def _axes_used(part: Any) -> int:
    if isinstance(part, View) and part.dtype is BOOL:
        return part.ndim
    return int(part is not None and part is not Ellipsis)


def selection(context: Context, array: View, index: Sequence[Any]) -> Selection:
    parts = [_checked_part(context, part) for part in index]
    skipped = skipped_axes(context, parts, sum(map(_axes_used, parts)), array.ndim)
    basic: list[Any] = []
    picks: list[IndexArray] = []
    # Beside an array an integer is an advanced index too, as far as the order of the result's axes goes.
    advanced = [at for at, part in enumerate(parts) if is_integer(part) or not is_basic(part)]
    place = 0
    for at, part in enumerate(parts):
        axis, original = sum(not is_integer(done) for done in basic), sum(done is not None for done in basic)
        if at == advanced[0] and advanced[-1] - at < len(advanced):
            place = axis
        if is_basic(part):
            basic += [slice(None)] * skipped if part is Ellipsis else [part]
        elif not part.ndim:
            count = context.polynomial(context.load(part.memlet).expr)
            context.facts = context.facts.assume(count, 1 - count)
            picks.append(IndexArray(compute(context, "cast", [Const(0, INT64)], (count,), INT64), axis, original))
            basic.append(None)
        else:
            picks.append(
                IndexArray(_fitted(context, part, array, original) if part.dtype is BOOL else part, axis, original)
            )
            basic += [slice(None)] * _axes_used(part)
    return Selection(select(context, array, basic)[0], tuple(picks), place, len(parts) == 1)


def _fitted(context: Context, mask: View, array: View, first: int) -> View:
    for axis, size in enumerate(mask.shape, first):
        if not are_equal(context, size, array.shape[axis]):
            fits = apply("bitwise_or", compare("equal", size, array.shape[axis]), compare("equal", size, 0))
            message = f"boolean index did not match indexed array along axis {axis}; size of axis is "
            context.check(
                fits, IndexError, message, array.shape[axis], " but size of corresponding boolean axis is ", size
            )
    return mask


class Walk(NamedTuple):
    """A selection whose picks are all integers of one shape. Positions are in `shape`, which is the result's."""

    chosen: Selection
    shape: Shape
    may_fail: bool

    @property
    def picked_axes(self) -> range:
        return range(self.chosen.place, self.chosen.place + self.chosen.picks[0].array.ndim)

    @property
    def free_order(self) -> list[int]:
        """The other axes of the result, from slow to fast in the array."""
        view, others = self.chosen.view, (axis for axis in range(len(self.shape)) if axis not in self.picked_axes)
        axes = dict(zip(self.chosen.free_axes, others, strict=True))
        return [axes[axis] for axis in result_order([view.memlet], view.shape) if axis in axes]

    def table(self, context: Context) -> tuple[Shape, tuple[int, ...], tuple[int, ...]]:
        """The `shape`, the `table` and the `numbers` of a node that goes through the selection."""
        view, picks = self.chosen.view, self.chosen.picks
        free = (axis for axis in range(len(self.shape)) if axis not in self.picked_axes)
        axes = dict(zip(self.chosen.free_axes, free, strict=True))
        for axis in axes.values():
            # Only then does going through the elements check every index.
            context.surely(1, self.shape[axis])
        axes |= {pick.axis: at for at, pick in enumerate(picks, len(self.shape))}
        shape = (*self.shape, *(view.shape[pick.axis] for pick in picks))
        return shape, tuple(axes[axis] for axis in range(view.ndim)), tuple(pick.original_axis for pick in picks)

    def emit(self, context: Context, node: Gather | Scatter, source: Operand, output: Memlet) -> None:
        context.step(node, [source, *(pick.array.memlet for pick in self.chosen.picks)], output)
        context.failures += self.may_fail

    def scatter(
        self, context: Context, source: Expr | View, operator: str | None = None, compute: DType | None = None
    ) -> None:
        """An element that is picked several times is visited in C order of the indices."""
        view, (shape, table, numbers) = self.chosen.view, self.table(context)
        values = stretch(context, source, self.shape).memlet if isinstance(source, View) else source
        node = Scatter(
            shape, view.dtype, table, numbers, (*self.picked_axes, *self.free_order), operator, compute=compute
        )
        self.emit(context, node, values, view.memlet)


def _require_fit(context: Context, one: Shape, other: Shape) -> None:
    """Indices that do not broadcast raise an IndexError, where operands raise a ValueError."""
    message = "shape mismatch: indexing arrays could not be broadcast together with shapes "
    for left, right in zip(one[::-1], other[::-1], strict=False):
        if left is not ONE and right is not ONE and not are_equal(context, left, right):
            tests = (compare("equal", *pair) for pair in ((left, right), (left, 1), (right, 1)))
            fits = functools.reduce(functools.partial(apply, "bitwise_or"), tests)
            context.check(fits, IndexError, message, *spell_shape(one), " ", *spell_shape(other))


def _assume_fit(context: Context, index: Memlet, size: Poly) -> None:
    """Indices that `nonzero` made can stand for their mask only if that is known to be no larger than the array."""
    if len(index.indices) == 2 and (mask := context.counted.get(index.array.shape[0])):
        if index.array.shape[1].constant == len(mask.shape) and (axis := index.indices[1].constant) is not None:
            context.specialise(compare("less_equal", mask.shape[axis], size))


def walk(context: Context, chosen: Selection, to_write: bool = False) -> Walk:
    picks, sizes = list[IndexArray](), list(chosen.view.shape)
    for index, axis, original in chosen.picks:
        if index.dtype is BOOL:
            # An empty mask may be shorter than the axes that it selects from.
            columns, sizes[axis : axis + index.ndim] = nonzero(context, index), index.shape
        else:
            _assume_fit(context, index.memlet, sizes[axis])
            columns = (snapshot(context, index) if to_write else index,)
        picks += [IndexArray(column, axis + at, original + at) for at, column in enumerate(columns)]
    for one, other in combinations((pick.array.shape for pick in picks), 2):
        _require_fit(context, one, other)
    shape = common_shape(context, (pick.array.shape for pick in picks))
    stretched = tuple(pick._replace(array=stretch(context, pick.array, shape, checked=True)) for pick in picks)
    free = [chosen.view.shape[axis] for axis in chosen.free_axes]
    return Walk(
        chosen._replace(view=chosen.view.view(AXES, sizes), picks=stretched),
        chosen.spliced(shape, free),
        not chosen.is_by_mask,
    )


def gather(context: Context, chosen: Selection, order: Sequence[int] | None = None) -> View:
    """By default the picked axes are the slowest in memory, wherever they stand, as they are in NumPy."""
    path = walk(context, chosen)
    if order is None:
        indices = [pick.array for pick in path.chosen.picks]
        # The layout of the indices counts only if each picks a single element.
        is_single = all(path.shape[axis] is ONE for axis in path.free_order)
        picked = result_order((index.memlet for index in indices if is_single), indices[0].shape)
        order = [path.picked_axes[axis] for axis in picked] + path.free_order
    (shape, table, numbers), result = path.table(context), context.allocate(chosen.view.dtype, path.shape, order)
    path.emit(context, Gather(shape, result.dtype, table, numbers), path.chosen.view.memlet, result.memlet)
    return result


def scatter(context: Context, chosen: Selection, value: Any) -> None:
    dtype = chosen.view.dtype
    value = value if is_number(value) else as_operand(context, as_array(context, value, dtype))
    source = snapshot(context, value, dtype) if isinstance(value, View) else operand_in(context, value, dtype)
    if (
        chosen.is_by_mask
        and chosen.is_one_part
        and not chosen.free_axes
        and isinstance(source, View)
        and source.ndim > 1
    ):
        context.fail(TypeError, "NumPy boolean array indexing assignment requires a 0 or 1-dimensional input")
    walk(context, chosen, to_write=True).scatter(context, source)


def _holds_int64(context: Context, items: Any) -> bool:
    with context.tentative() as take_back, contextlib.suppress(PathEnds):
        options = alternatives_of(context.call(operator.getitem, items, 0))
        take_back()
        return all(is_number(one) and as_scalar(one).dtype is INT64 for one in options)
    take_back()
    return True
