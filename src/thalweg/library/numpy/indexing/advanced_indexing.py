"""Gather and scatter through arrays of integers, masks and scalar bools."""

import functools
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Structure, View, is_number
from thalweg.ir.dtypes import BOOL, INT64, DType
from thalweg.ir.expressions import AXES, Const, Expr, Memlet, apply, compare
from thalweg.ir.nodes import Gather, Scatter
from thalweg.library.emit.arrays import as_array, as_operand, compute, is_sequence, operand_in
from thalweg.library.emit.basic_indexing import is_basic, is_integer, select, skipped_axes
from thalweg.library.emit.broadcasting import Shape, are_equal, common_shape, result_order, spell_shape, stretch
from thalweg.library.emit.element_loops import snapshot
from thalweg.library.emit.history import History
from thalweg.library.emit.predication import Masked
from thalweg.library.numpy.indexing.masked_indexing import assign_selected, fill_selected, read_selected
from thalweg.library.numpy.indexing.masks import mask_behind, nonzero
from thalweg.library.numpy.shapes.reshaping import kept_order
from thalweg.symbolic.polynomial import ONE, Poly, poly, product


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
    is_positions = context.is_run_time_list(value) and all(one.dtype is INT64 for one in context.buffer(value).kind)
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


def _as_masked(context: Context, chosen: Selection) -> Masked | None:
    """The same selection under one mask, if it has one or has the indices that `nonzero` made of one."""
    view, (mask, first, _) = chosen.view, chosen.picks[0]
    if chosen.is_by_mask:
        axes = list(range(first, first + mask.ndim))
    elif found := mask_behind(context, [pick.array for pick in chosen.picks]):
        mask, axes = found[0], [chosen.picks[at].axis for at in found[1]]
        fits = (compare("less_equal", size, view.shape[axis]) for size, axis in zip(mask.shape, axes, strict=True))
        if not all(map(context.specialise, fits)):
            return None
    else:
        return None
    # The mask may be shorter than the axes that it selects from.
    shape = (*mask.shape, *(view.shape[axis] for axis in chosen.free_axes))
    axes += chosen.free_axes
    return Masked(view.view((AXES[axes.index(axis)] for axis in range(view.ndim)), shape), mask, chosen.place)


class Walk(NamedTuple):
    """A selection whose picks are all integers of one shape. Positions are in `shape`, which is the result's."""

    chosen: Selection
    shape: Shape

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

    @property
    def indices(self) -> list[Memlet]:
        return [pick.array.memlet for pick in self.chosen.picks]

    def picked_order(self, context: Context) -> list[int]:
        """The picked axes from slow to fast in the array, as far as each element is still visited in C order.

        Where a pick just counts along an axis, as `np.arange` does, no element is named at two of its positions.
        Such an axis may go anywhere, and the others keep their order.
        """
        view, axes = self.chosen.view, self.picked_axes
        if sum(self.shape[axis] is not ONE for axis in axes) < 2:
            return list(axes)
        tables = [pick.array for pick in self.chosen.picks if len(pick.array.memlet.symbols.intersection(AXES)) > 1]
        if any(kept_order(table) == tuple(range(table.ndim)) for table in tables):
            return list(axes)  # The indices would be read down their columns.
        history, order = History(context), view.memlet.order
        counters = {poly(symbol): axis for symbol, axis in zip(AXES, axes, strict=False)}
        depths: dict[int | None, int] = {}
        for pick in sorted(self.chosen.picks, key=lambda pick: order.index(pick.axis)):
            if view.shape[pick.axis] is not ONE:
                held = history.polynomial(pick.array.memlet)
                depths.setdefault(None if held is None else counters.get(held), order.index(pick.axis))
        return sorted(axes, key=lambda axis: depths.get(axis, depths.get(None, 0)))

    def scatter(
        self, context: Context, source: Expr | View, operator: str | None = None, compute: DType | None = None
    ) -> None:
        """An element that is picked several times is visited in C order of the indices."""
        view, order, (shape, table, numbers) = self.chosen.view, self.picked_order(context), self.table(context)
        values = stretch(context, source, self.shape).memlet if isinstance(source, View) else source
        node = Scatter(shape, view.dtype, table, numbers, (*order, *self.free_order), operator, compute=compute)
        context.step(node, [values, *self.indices], view.memlet)


def _require_fit(context: Context, one: Shape, other: Shape) -> None:
    """Indices that do not broadcast raise an IndexError, where operands raise a ValueError."""
    message = "shape mismatch: indexing arrays could not be broadcast together with shapes "
    for left, right in zip(one[::-1], other[::-1], strict=False):
        if left is not ONE and right is not ONE and not are_equal(context, left, right):
            tests = (compare("equal", *pair) for pair in ((left, right), (left, 1), (right, 1)))
            fits = functools.reduce(functools.partial(apply, "bitwise_or"), tests)
            context.check(fits, IndexError, message, *spell_shape(one), " ", *spell_shape(other))


def walk(context: Context, chosen: Selection, to_write: bool = False) -> Walk:
    picks: list[IndexArray] = []
    for index, axis, original in chosen.picks:
        columns = nonzero(context, index) if index.dtype is BOOL else [snapshot(context, index) if to_write else index]
        picks += [IndexArray(column, axis + at, original + at) for at, column in enumerate(columns)]
    for one, other in combinations((pick.array.shape for pick in picks), 2):
        _require_fit(context, one, other)
    shape = common_shape(context, (pick.array.shape for pick in picks))
    stretched = tuple(pick._replace(array=stretch(context, pick.array, shape, checked=True)) for pick in picks)
    free = [chosen.view.shape[axis] for axis in chosen.free_axes]
    return Walk(chosen._replace(picks=stretched), chosen.spliced(shape, free))


def gather(context: Context, chosen: Selection, order: Sequence[int] | None = None) -> View:
    """By default the picked axes are the slowest in memory, wherever they stand, as they are in NumPy."""
    if (order is None or not chosen.free_axes) and (masked := _as_masked(context, chosen)):
        return read_selected(context, masked)
    path = walk(context, chosen)
    if order is None:
        indices = [pick.array for pick in path.chosen.picks]
        # The layout of the indices counts only if each picks a single element.
        is_single = all(path.shape[axis] is ONE for axis in path.free_order)
        picked = result_order((index.memlet for index in indices if is_single), indices[0].shape)
        order = [path.picked_axes[axis] for axis in picked] + path.free_order
    (shape, table, numbers), result = path.table(context), context.allocate(chosen.view.dtype, path.shape, order)
    context.step(Gather(shape, result.dtype, table, numbers), [chosen.view.memlet, *path.indices], result.memlet)
    return result


def scatter(context: Context, chosen: Selection, value: Any) -> None:
    dtype = chosen.view.dtype
    value = value if is_number(value) else as_operand(context, as_array(context, value, dtype))
    source = snapshot(context, value, dtype) if isinstance(value, View) else operand_in(context, value, dtype)
    if masked := _as_masked(context, chosen):
        if not isinstance(source, View) or source.ndim <= len(chosen.free_axes) - chosen.place:
            fill_selected(context, masked, source)
        elif chosen.is_by_mask and chosen.is_one_part and not chosen.free_axes and source.ndim > 1:
            context.fail(TypeError, "NumPy boolean array indexing assignment requires a 0 or 1-dimensional input")
        else:
            assign_selected(context, masked, source)
        return
    walk(context, chosen, to_write=True).scatter(context, source)
