"""Count the true elements of a mask, and list where they are. Each is done once for masks that are sure to be equal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import BOOL, INT32, INT64, UINT64, limits
from thalweg.ir.expressions import AXES, Const, Expr, Memlet, apply, compare, convert, from_poly
from thalweg.ir.nodes import Reduce
from thalweg.library.emit.arrays import as_array, compute, converted
from thalweg.library.emit.element_loops import Carried, element, repeat, snapshot, store, unravelled
from thalweg.library.emit.history import History, marked
from thalweg.library.numpy.shapes.reshaping import copied
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum, poly, product

_WORD = 64


class _Counted(NamedTuple):
    mask: Memlet
    total: Poly


class _Indices(NamedTuple):
    """Arrays that were handed to the user, with the coordinates of a mask's true elements along each of its axes."""

    mask: View
    columns: tuple[Memlet, ...]


class Places(NamedTuple):
    """The position in C order of each true element of a mask of this shape."""

    flat: View
    shape: tuple[Poly, ...]

    @property
    def total(self) -> Poly:
        return self.flat.shape[0]

    def coordinates(self, context: Context, rank: Poly) -> list[Poly]:
        """If another thread changed the mask, the list may hold anything. So it is clamped, and needs no check."""
        listed = convert(element(context, self.flat, [rank]).expr, INT64)
        inside = apply("minimum", apply("maximum", listed, Const(0, INT64)), from_poly(product(self.shape) - 1))
        return unravelled(context.polynomial(inside), self.shape)


def count_true(context: Context, mask: View) -> Poly:
    """Selections under one mask get one symbol for their size, which therefore stands for the mask."""
    history = History(context)
    earlier = (
        note.total
        for age, note in history.notes(_Counted)
        if note.mask.shape == mask.shape and history.meaning(note.mask, age) == history.meaning(mask.memlet)
    )
    if (count := next(earlier, None)) is None:
        with marked(context) as mark:
            total, axes = context.allocate(INT64, ()).memlet, tuple(range(mask.ndim))
            context.step(Reduce(mask.shape, INT64, "add", axes, compute=INT64), [mask.memlet], total)
            count = context.polynomial(context.load(total).expr)
            mark.note = _Counted(mask.memlet, count)
    context.facts = context.facts.assume(count, product(mask.shape) - count)
    return count


def places_of(context: Context, mask: View) -> Places:
    count = count_true(context, mask)
    if earlier := next((note for _, note in History(context).notes(Places) if note.total is count), None):
        return earlier
    # A copy lies in C order, and the schedule drops it where that costs no division.
    line = _as_line(copied(context, mask) if mask.ndim > 1 else mask)
    dtype = INT32 if context.surely(line.shape[0], limits(INT32)[1]) else INT64
    with marked(context) as mark:
        mark.note = places = Places(context.allocate(dtype, (count,)), mask.shape)
        _list_bits(context, _as_bits(context, line), places.flat)
    return places


def _as_line(mask: View) -> View:
    return mask.view(unravelled(poly(AXES[0]), mask.shape), [product(mask.shape)])


def _as_bits(context: Context, line: View) -> View:
    """A word for each run of elements, with the first in its lowest bit."""
    words = context.allocate(UINT64, (ceil_divide(line.shape[0], _WORD),))
    with context.parallel(words.shape[0]) as word:
        run = line.view([word * _WORD + AXES[0]], [minimum(line.shape[0] - word * _WORD, _WORD)])
        bit = apply("left_shift", Const(1, UINT64), convert(from_poly(AXES[0]), UINT64))
        bits = compute(context, "where", [run.memlet, bit, Const(0, UINT64)], run.shape, UINT64)
        context.step(Reduce(run.shape, UINT64, "bitwise_or", (0,)), [bits.memlet], words.memlet.view([word]))
    return words


def _ones(context: Context, bits: Expr) -> Expr:
    return convert(context.call(np.bitwise_count, Scalar(bits)).expr, INT64)


def _lowest_bit(bits: Any) -> tuple[Any, Any]:
    """Which bit is the lowest that is set, read from the exponent of a float, and the word without it."""
    rest = bits & (bits - 1)
    power = (bits ^ rest).view(np.int64).astype(np.float64)
    return ((power.view(np.int64) >> 52) & 0x7FF) - 1023, rest


def _list_bits(context: Context, words: View, listed: View) -> None:
    """Once it is known where each word's positions start, threads share the words. Only a set bit takes any time."""
    starts = context.allocate(INT64, words.shape)

    def add_up(word: Poly, carried: Carried) -> Carried:
        store(context, starts, [word], carried[0])
        return (apply("add", carried[0], _ones(context, element(context, words, [word]).expr)),)

    repeat(context, ZERO, words.shape[0], add_up, (Const(0, INT64),))
    with context.parallel(words.shape[0]) as word:
        bits, start = element(context, words, [word]).expr, context.polynomial(element(context, starts, [word]).expr)
        # Another thread may have changed the mask since it was counted.
        count = minimum(context.polynomial(_ones(context, bits)), listed.shape[0] - start)

        def put(rank: Poly, bit: Expr) -> None:
            store(context, listed, [start + rank], convert(apply("add", from_poly(word * _WORD), bit), listed.dtype))

        def every_bit() -> None:
            with context.parallel(poly(_WORD)) as rank:
                put(rank, from_poly(rank))

        def lowest_bit(rank: Poly, carried: Carried) -> Carried:
            bit, rest = context.inline(_lowest_bit, Scalar(carried[0]))
            put(rank, bit.expr)
            return (rest.expr,)

        def set_bits() -> None:
            repeat(context, ZERO, count, lowest_bit, (bits,))

        context.branch(compare("equal", count, _WORD), every_bit, set_bits)


def _as_mask(context: Context, a: Any) -> View:
    return converted(context, as_array(context, a), BOOL)


def _coordinates(context: Context, mask: View) -> View:
    """A row for each true element."""
    places = places_of(context, mask)
    table = context.allocate(INT64, (places.total, poly(mask.ndim)))
    with context.parallel(places.total) as rank:
        for axis, position in enumerate(places.coordinates(context, rank)):
            store(context, table, (rank, poly(axis)), from_poly(position))
    return table


def _handed_out(context: Context, mask: View, columns: Sequence[View]) -> tuple[View, ...]:
    with marked(context) as mark:
        mark.note = _Indices(mask, tuple(column.memlet for column in columns))
    return tuple(columns)


def mask_behind(context: Context, indices: Sequence[View]) -> tuple[View, list[int]] | None:
    """The mask whose true elements the indices list, if `nonzero` made them, and which is for each of its axes."""
    given = [index.memlet for index in indices]
    if any(index.array not in context.fresh or len(index.shape) != 1 for index in given):
        return None
    history = History(context)
    for age, (mask, columns) in history.notes(_Indices):
        if len(columns) == len(given) and set(columns) == set(given):
            is_current = all(history.is_unchanged(view.array, age) for view in (mask.memlet, *columns))
            return (mask, [given.index(column) for column in columns]) if is_current else None
    return None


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
    return _handed_out(context, mask, [table.view((AXES[0], axis), table.shape[:1]) for axis in range(mask.ndim)])


@define(np.flatnonzero)
def flatnonzero(context: Context, a: Any) -> View:
    mask = _as_mask(context, a)
    positions = snapshot(context, places_of(context, mask).flat, INT64)
    return _handed_out(context, mask, [positions])[0] if mask.ndim == 1 else positions
