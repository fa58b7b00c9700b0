"""What a `for` loop or an unpacking finds in a value."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.values import Container, Outside, Structure, Union, View, integer, is_number, type_name
from thalweg.ir.expressions import AXES, apply, compare, from_poly
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, poly

MOST_UNROLLED = 256


class Series(NamedTuple):
    """Items found by an index from `start` up to `stop`, which need not be static."""

    start: Poly
    stop: Poly
    item: Callable[[Poly], Any]


def iterate(context: Context, value: Any) -> tuple[Any, ...] | Series:
    match value:
        case tuple() | str():
            return tuple(value)
        case Container(kind):
            return tuple(key for key, _ in context.contents(value)) if kind is dict else context.contents(value)
        case Outside(tuple() as items, path):
            return tuple(context.importer.follow(items, path, ("item", at)) for at in range(len(items)))
        case View() if value.ndim:
            return Series(ZERO, value.shape[0], lambda index: _row(context, value, index))
        case Structure(kind, parts) if kind in _ITERATORS:
            return _ITERATORS[kind](context, *parts)
    if value is None or is_number(value) or isinstance(value, View):
        context.fail(TypeError, f"'{type_name(value)}' object is not iterable")
    what = "a value whose type varies" if isinstance(value, Union) else f"a {type_name(value)}"
    raise UnsupportedError(f"compiled code cannot iterate over {what}", "Pass an array, a tuple or a list.")


def length(context: Context, series: tuple[Any, ...] | Series) -> Poly:
    if not isinstance(series, Series):
        return poly(len(series))
    extent = series.stop - series.start
    return extent if context.surely(0, extent, for_shape=True) else context.facts.maximum(extent, 0)


def unroll(context: Context, value: Any, expected: int | None = None) -> tuple[Any, ...]:
    """Every item. If their number is known only at run time, it is checked to be the one expected."""
    series = iterate(context, value)
    if not isinstance(series, Series):
        return series
    size = length(context, series)
    count = context.fixed(size)
    if count is None and expected is not None:
        context.check(compare("equal", size, expected), ValueError, f"expected {expected} values to unpack, got ", size)
        count = expected
    if count is None or count > MOST_UNROLLED:
        raise UnsupportedError(
            f"compiled code needs this to have a fixed length of at most {MOST_UNROLLED}",
            "Write a `for` loop that fills an array.",
        )
    return tuple(series.item(series.start + position) for position in range(count))


def _row(context: Context, array: View, index: Poly) -> Any:
    row = array.view([index, *AXES[: array.ndim - 1]], array.shape[1:])
    return row if row.ndim else context.load(row.memlet)


def _range(context: Context, *bounds: Any) -> Series:
    start, stop, step = map(context.as_index, bounds)
    if step.constant == 1:
        return Series(start, stop, integer)
    forward, backward = ceil_divide(stop - start, step), ceil_divide(start - stop, -step)
    if context.surely(1, step):
        trips = forward
    elif context.surely(step, -1):
        trips = backward
    else:
        trips = context.polynomial(apply("where", compare("less", 0, step), from_poly(forward), from_poly(backward)))
    return Series(ZERO, trips, lambda index: integer(start + index * step))


def _enumerate(context: Context, inner: Any, first: Any) -> tuple[Any, ...] | Series:
    series = iterate(context, inner)
    if not isinstance(series, Series):
        return tuple((context.call(operator.add, first, position), item) for position, item in enumerate(series))
    offset = context.as_index(first) - series.start
    return series._replace(item=lambda index: (integer(index + offset), series.item(index)))


def _zip(context: Context, *inner: Any) -> tuple[Any, ...] | Series:
    columns = [iterate(context, value) for value in inner]
    series = [column for column in columns if isinstance(column, Series)]
    if not series or len(series) < len(columns):
        shortest = min((len(column) for column in columns if not isinstance(column, Series)), default=0)
        size = poly(shortest)
        for column in series:
            size = context.facts.minimum(size, length(context, column))
        count = context.static_integer(integer(size), "the length of what is zipped with a tuple or a list")
        picks = [[c.item(c.start + at) for at in range(count)] if isinstance(c, Series) else c[:count] for c in columns]
        return tuple(zip(*picks, strict=True))
    size = length(context, series[0])
    for other in (length(context, column) for column in series[1:]):
        size = size if context.surely(size, other) else context.facts.minimum(size, other)
    return Series(ZERO, size, lambda index: tuple(column.item(column.start + index) for column in series))


def _reversed(context: Context, inner: Any) -> tuple[Any, ...] | Series:
    series = iterate(context, inner)
    if not isinstance(series, Series):
        return series[::-1]
    return series._replace(item=lambda index: series.item(series.start + series.stop - 1 - index))


_ITERATORS: dict[Any, Callable[..., tuple[Any, ...] | Series]] = {
    range: _range,
    enumerate: _enumerate,
    zip: _zip,
    reversed: _reversed,
}
