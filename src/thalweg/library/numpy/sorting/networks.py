"""Sorting networks: a short line of fixed length is put in order with no branch, so that lanes can take many lines."""

import functools
import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import INT64, canonical
from thalweg.ir.expressions import FALSE, Const, Expr, apply, compare
from thalweg.library.emit.element_loops import Carried, element, repeat, store
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, Poly, poly, product


@functools.cache
def comparators(count: int) -> tuple[tuple[int, int], ...]:
    """Batcher's odd-even merge sort, without the pairs that reach past the end."""
    pairs, run = [], 1
    while run < count:
        for gap in (run >> halvings for halvings in range(run.bit_length())):
            for start in range(gap % run, count - gap, 2 * gap):
                lows = range(start, min(start + gap, count - gap))
                pairs += [(low, low + gap) for low in lows if low // (2 * run) == (low + gap) // (2 * run)]
        run *= 2
    return tuple(pairs)


def _leading_to(rank: int, count: int) -> list[tuple[int, int]]:
    """The comparators that the element of this rank depends on."""
    needed, kept = {rank}, []
    for pair in reversed(comparators(count)):
        if not needed.isdisjoint(pair):
            needed.update(pair)
            kept.append(pair)
    return kept[::-1]


def is_short(shape: tuple[int, ...], most: int) -> bool:
    """Whether the shape is fixed, with at least one element and at most so many."""
    return 0 < int(np.prod(shape)) <= most


@define(is_short)
def _is_short(context: Context, shape: tuple[Any, ...], most: int) -> bool:
    return 0 < (product(context.facts.simplify(context.as_index(size)) for size in shape).constant or 0) <= most


def items_of(window: Any) -> tuple[Any, ...]:
    """The elements of a short array, in C order."""
    return tuple(window.flat)


@define(items_of)
def _items_of(context: Context, window: View) -> tuple[Scalar, ...]:
    ranges = (range(context.facts.simplify(size).constant or 0) for size in window.shape)
    return tuple(element(context, window, list(map(poly, position))) for position in itertools.product(*ranges))


def _any(tests: Iterable[Expr]) -> Expr:
    return functools.reduce(functools.partial(apply, "bitwise_or"), [FALSE, *tests])


def _through(context: Context, keys: list[Expr], places: list[Expr], is_stable: bool = False) -> None:
    """Sort the keys, and move the places with them if there are any. With a NaN the order means nothing."""
    for low, high in comparators(len(keys)):
        if not places and keys[low].dtype.kind != "f":
            keys[low], keys[high] = (context.bind(apply(way, keys[low], keys[high])) for way in ("minimum", "maximum"))
            continue
        swaps = apply("less", keys[high], keys[low])
        if is_stable:
            is_tied = apply("equal", keys[high], keys[low])
            swaps = _any([swaps, apply("bitwise_and", is_tied, apply("less", places[high], places[low]))])
        for held in filter(None, (keys, places)):
            pairs = (held[high], held[low]), (held[low], held[high])
            held[low], held[high] = (context.bind(apply("where", swaps, *pair)) for pair in pairs)


def in_order(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """Of numbers that are not NaN."""
    return tuple(sorted(items))


@define(in_order)
def _in_order(context: Context, items: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    _through(context, keys := [item.expr for item in items], [])
    return tuple(map(Scalar, keys))


def item_at(items: tuple[Any, ...], rank: int) -> Any:
    return items[rank]


@define(item_at)
def _item_at(context: Context, items: tuple[Scalar, ...], rank: Any) -> Scalar:
    """A rank that is fixed leaves one item, and so only a part of its network."""
    found, wanted = items[0].expr, context.as_index(rank)
    for at, item in enumerate(items[1:], 1):
        found = context.bind(apply("where", compare("equal", wanted, at), item.expr, found))
    return Scalar(found)


def select_in_columns(block: Any, rank: int) -> None:
    """Bring the element of this rank in each column to that row. There is no NaN.

    The network is a table, so it compiles quickly at any length, and each comparator takes two whole rows.
    """
    block.sort(axis=0)


@define(select_in_columns)
def _select_in_columns(context: Context, block: View, rank: Any) -> None:
    count, wanted = block.shape[0].constant or 0, context.as_index(rank).constant
    table = context.constant(INT64, np.array(comparators(count) if wanted is None else _leading_to(wanted, count)))

    def exchange(step: Poly, _: Carried) -> None:
        rows = [context.polynomial(element(context, table, [step, poly(side)]).expr) for side in (0, 1)]
        with context.parallel(block.shape[1]) as column:
            _through(context, keys := [element(context, block, [row, column]).expr for row in rows], [])
            for row, key in zip(rows, keys, strict=True):
                store(context, block, [row, column], key)

    repeat(context, ZERO, table.shape[0], exchange)


def sort_short(line: Any, target: Any, is_left: Any) -> None:
    """Sort the line into the target. One whose order is NumPy's own choice is only copied, and `is_left` says so."""
    raise NotImplementedError


@define(sort_short)
def _sort_short(context: Context, line: View, target: View, is_left: View) -> None:
    given, doubt = [item.expr for item in _items_of(context, line)], _any([])
    if line.dtype.kind == "f":
        bits = canonical(np.dtype(f"i{line.dtype.itemsize}"))
        minus_zero = apply("reinterpret", Const(-0.0, line.dtype), dtype=bits)
        zeros = (apply("equal", apply("reinterpret", item, dtype=bits), minus_zero) for item in given)
        doubt = context.bind(_any([*zeros, *(apply("not_equal", item, item) for item in given)]))
    _through(context, keys := list(given), [])
    for at, (item, key) in enumerate(zip(given, keys, strict=True)):
        store(context, target, [poly(at)], apply("where", doubt, item, key))
    store(context, is_left, [], doubt)


def argsort_short(line: Any, target: Any, is_left: Any, is_stable: bool) -> None:
    """`is_left` says that the order is NumPy's own choice, or that there is a NaN."""
    raise NotImplementedError


@define(argsort_short)
def _argsort_short(context: Context, line: View, target: View, is_left: View, is_stable: bool) -> None:
    keys = [item.expr for item in _items_of(context, line)]
    places: list[Expr] = [Const(at, INT64) for at in range(len(keys))]
    _through(context, keys, places, is_stable)
    for at, place in enumerate(places):
        store(context, target, [poly(at)], place)
    rises = (apply("less_equal" if is_stable else "less", *pair) for pair in itertools.pairwise(keys))
    store(context, is_left, [], _any(apply("invert", test) for test in rises))
