"""What a `for` loop or an unpacking finds in a value."""

import functools
import itertools
import operator
import types
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.evaluation.like_things.rolling import (
    ALWAYS_UNROLLED,
    MOST_NODES_UNROLLED,
    UNROLLED_FOR_LISTS,
    trips_taken,
)
from thalweg.frontend.state import rows
from thalweg.frontend.state.context import Context, Live, UnsettledLoopError
from thalweg.frontend.state.merges import reachable, same
from thalweg.frontend.state.restarts import TooMuchWork
from thalweg.frontend.state.table import ITEMS, NoLoweringError, RunTimeString, RunTimeTable
from thalweg.frontend.state.values import (
    ONE_PASS,
    Box,
    Characters,
    Container,
    Outside,
    Record,
    Site,
    Structure,
    Union,
    View,
    exceeds_int64,
    integer,
    is_number,
    python_type,
    type_name,
)
from thalweg.frontend.syntax.comprehensions import is_one_to_one
from thalweg.ir.conditions import decide
from thalweg.ir.expressions import AXES, apply, compare, from_poly
from thalweg.ir.trip_counts import is_moderate, trip_count
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, poly

MOST_UNROLLED = 256
# A loop is unrolled if it cannot be compiled as one, up to so many trips.
UNROLLED_IF_REFUSED = 32
_MOST_NODES_FOR_LISTS, _MOST_NODES_FOR_DATA = 200, 3000
# Each use of a union is compiled for every alternative, so one that grows in each unrolled trip must stop soon.
_MOST_NEW_ALTERNATIVES = 8
# A list of the caller's that is no longer than this may well be a shape or a set of axes.
_LONGEST_SHAPE = 8
_WHAT_ITERATES = "Pass an array, a tuple or a list."
DICT_VIEWS: dict[str, type] = {name: type(getattr({}, name)()) for name in ("keys", "values", "items")}


class Series(NamedTuple):
    """Items found by an index from `start` up to `stop`, which need not be static."""

    start: Poly
    stop: Poly
    item: Callable[[Poly], Any]


class _Bounded(NamedTuple):
    """At most so many items, each found by a static position."""

    most: int
    size: Poly
    item: Callable[[int], Any]


class ResizedError(UnsupportedError):
    def __init__(self, source: Any) -> None:
        super().__init__(f"this {type_name(source)} may have changed size during iteration", "Iterate over a copy.")
        self.source = source


def iterator(context: Context, kind: Any, *parts: Any) -> Structure:
    """An iterator's last part is a container that is empty until it has been used."""
    return Structure(kind, (*parts, context.container(object, ())))


def use_up(context: Context, value: Any) -> None:
    """Note that an iterator has been read from. How far is not kept, so it cannot be read again."""
    if isinstance(value, Structure) and value.kind in ONE_PASS:
        if context.state.get(value.parts[-1]) != ():
            raise UnsupportedError(f"this {type_name(value)} may be used a second time", "Make a list of it first.")
        context.state[value.parts[-1]] = (True,)
        for part in value.parts[:-1] if value.kind in _ITERATORS else ():
            use_up(context, part)


def iterate(context: Context, value: Any) -> tuple[Any, ...] | Series:
    if table := _entries(context, value):
        return _collect(context, context.call(RunTimeTable, *table))
    if context.is_run_time(value):
        first, held = context.as_index(rows.field_of(context, value, "_first")), rows.field_of(context, value, "_rows")
        size = context.as_index(context.call(len, value))
        return Series(ZERO, size, lambda index: rows.load(context, held, first + index, "item"))
    if issubclass(kind := python_type(value), tuple) and records.has_written_method(kind, "__iter__"):
        raise UnsupportedError(f"{kind.__name__} defines __iter__, which compiled code does not call for a tuple")
    if type(value) is str and len(value) > _LONGEST_SHAPE:
        context.importer.conversions.want_characters(value)
    match value:
        case tuple() | str() | bytes():
            return tuple(value)
        case Container(kind) if kind is set:
            context.promote(value)
        case Container(kind) if kind in (list, dict):
            return tuple(key for key, _ in context.contents(value)) if kind is dict else context.contents(value)
        case Structure(kind, (mapping,)) if kind in DICT_VIEWS.values():
            pairs = context.contents(mapping)
            return pairs if kind is DICT_VIEWS["items"] else tuple(pair[kind is DICT_VIEWS["values"]] for pair in pairs)
        case Record(kind) if issubclass(kind, tuple):
            return value.values
        case Outside(tuple() as items, path):
            return tuple(context.importer.follow(items, path, ("item", at)) for at in range(len(items)))
        case View() if value.ndim:
            return Series(ZERO, value.shape[0], lambda index: _row(context, value, index))
        case Structure(types.GeneratorType):
            return _collect(context, value)
        case Structure(kind, parts) if kind in _ITERATORS:
            return _ITERATORS[kind](context, *(parts if kind is range else parts[:-1]))
        case Structure(kind) if entry := context.library.member(
            context.library.methods, RunTimeString if isinstance(value, Characters) else kind, ITEMS
        ):
            return entry.function(context, value)  # type: ignore[no-any-return]
    if records.is_instance(context, value) and hasattr(python_type(value), "__iter__"):
        return iterate(context, context.call(records.member(context, value, "__iter__")))
    if value is None or is_number(value) or isinstance(value, View):
        context.fail(TypeError, f"'{type_name(value)}' object is not iterable")
    what = "a value whose type varies" if isinstance(value, Union) else f"a {type_name(value)}"
    raise UnsupportedError(f"compiled code cannot iterate over {what}", _WHAT_ITERATES)


def _entries(context: Context, value: Any) -> tuple[Any, str] | None:
    """The hash table, and the part of its entries, if the value is one or a view of one."""
    part = next((name for name, kind in DICT_VIEWS.items() if isinstance(value, Structure) and value.kind is kind), "")
    table = value.parts[0] if part else value
    return (table, part or "keys") if context.is_run_time(table) and table.kind not in (list, deque) else None


def lazily(context: Context, iterable: Any) -> Any:
    """A generator in place of a hash table or its view."""
    return context.call(RunTimeTable, *table) if (table := _entries(context, iterable)) else iterable


def _collect(context: Context, generator: Structure) -> tuple[Any, ...] | Series:
    gathered = context.new_list((), role="gathered")
    limit, context.unroll_limit = context.unroll_limit, MOST_UNROLLED
    try:
        for_each(context, generator, lambda item: context.call(list.append, gathered, item))
    finally:
        context.unroll_limit = limit
    return iterate(context, gathered)


def count_of(context: Context, iterable: Any) -> Poly | None:
    """How many items a loop will find, if that is known before it starts and they are not static."""
    source = iterable if (mapped := _mapped_source(iterable)) is None else mapped
    series = _items_now(context, source) if _is_countable(source) else None
    return length(context, series) if isinstance(series, Series) else None


def for_each_counted(context: Context, iterable: Any, count: Poly, trip: Callable[[Poly, Any], Any]) -> None:
    """Run the trip on each position and item of what `count_of` has counted."""
    source = iterable if (mapped := _mapped_source(iterable)) is None else mapped

    def on_pair(pair: tuple[Any, Any]) -> None:
        each = functools.partial(trip, context.as_index(pair[0]))
        each(pair[1]) if mapped is None else context.drive(context.call(iterable.parts[0], pair[1:]), each)

    if mapped is not None:
        use_up(context, iterable)
    for_each(context, iterator(context, zip, Structure(range, (0, integer(count), 1)), source), on_pair)


def _mapped_source(iterable: Any) -> Any:
    is_generator = isinstance(iterable, Structure) and iterable.kind is types.GeneratorType
    return iterable.parts[1][0] if is_generator and is_one_to_one(iterable.parts[0].definition) else None


def _is_countable(value: Any) -> bool:
    if isinstance(value, Structure) and value.kind in (enumerate, reversed, zip):
        return all(map(_is_countable, value.parts[: -1 if value.kind is zip else 1]))
    return not isinstance(value, Outside) and python_type(value) in (np.ndarray, range, itertools.repeat, list, deque)


def length(context: Context, series: tuple[Any, ...] | Series, to_fix: bool = False) -> Poly:
    """With `to_fix` the code may be compiled for one length alone, so the bounds need only be moderate in this call."""
    if not isinstance(series, Series):
        return poly(len(series))
    extent, bounds = series.stop - series.start, [series.start, series.stop]
    if to_fix:
        bounds = [poly(int(context.assumptions.sample(from_poly(bound)) or 0)) for bound in bounds]
    if series.start is not ZERO and extent.constant is None and not _are_moderate(context, *bounds):
        return _exact_count(context, series.start, series.stop)
    return extent if context.surely(0, extent, for_shape=True) else context.facts.maximum(extent, 0)


def unroll(context: Context, value: Any, expected: int | None = None) -> tuple[Any, ...]:
    """Every item. If their number is known only at run time, it is checked to be the one expected."""
    if isinstance(value, Container) and value.origin:
        context.importer.conversions.keep_static(value.origin, _LONGEST_SHAPE)
    series = iterate(context, value)
    if python_type(value) is not types.GeneratorType:
        use_up(context, value)
    if not isinstance(series, Series):
        return series
    size = length(context, series, to_fix=True)
    count = context.fixed(size) if (context.assumptions.sample(from_poly(size)) or 0) <= MOST_UNROLLED else None
    if count is None and expected is not None:
        size = length(context, series)
        context.check(compare("equal", size, expected), ValueError, f"expected {expected} values to unpack, got ", size)
        count = expected
    if count is None:
        raise NoLoweringError(f"a sequence whose length is not fixed, or is over {MOST_UNROLLED},")
    return tuple(series.item(series.start + position) for position in range(count))


def for_each(
    context: Context,
    iterable: Any,
    trip: Callable[[Any], Any],
    name: str = "i",
    live: Live = None,
    changing: Iterable[str] = (),
) -> None:
    """Run the trip on each item. The other arguments are as for `Context.loop`."""
    if _has_own_iterator(context, iterable):
        iterable = context.call(records.member(context, iterable, "__iter__"))
    if records.is_opaque(context, iterable):
        raise UnsupportedError(f"compiled code cannot iterate over a {type_name(iterable)}", _WHAT_ITERATES)
    use_up(context, iterable)
    context.iterated.append(tuple(reachable(iterable, context.state)))
    try:
        _for_each(context, iterable, trip, name, live, changing)
    finally:
        context.iterated.pop()


def _for_each(
    context: Context, iterable: Any, trip: Callable[[Any], Any], name: str, live: Live, changing: Iterable[str]
) -> None:
    if python_type(iterable) is enumerate and _has_own_iterator(context, iterable.parts[0]):
        iterable = context.inline(counted, *iterable.parts[:2])
    with context.tentative() as take_back:
        try:
            return _each_item(context, lazily(context, iterable), trip, name, live, changing)
        except ResizedError as resized:
            inner = iterable.parts[0] if python_type(iterable) is enumerate else iterable
            if resized.source is not inner or python_type(inner) is not list:
                raise
            take_back()
    items = context.inline(_items_while_it_grows, inner)
    context.drive(items if inner is iterable else context.inline(counted, items, iterable.parts[1]), trip)


def _each_item(
    context: Context, iterable: Any, trip: Callable[[Any], Any], name: str, live: Live, changing: Iterable[str]
) -> None:
    if python_type(iterable) is types.GeneratorType:
        context.drive(iterable, trip)
        return
    series, trip = _items_now(context, iterable), _watching(context, iterable, trip)

    loop = functools.partial(context.loop, name, live=live, changing=changing)

    if isinstance(series, Series):
        _loop_or_unroll(
            context, series, trip, lambda: loop(series.start, series.stop, lambda at: trip(series.item(at)))
        )
    elif isinstance(series, _Bounded):
        _each_in_turn(context, iterable, series, trip, 0)
    elif (taken := trips_taken(context, _containers(context, iterable), series, trip, loop)) is not None:
        is_stale = taken and _containers(context, iterable)
        _each_in_turn(context, iterable, _items_now(context, iterable) if is_stale else series, trip, taken)


def _has_own_iterator(context: Context, value: Any) -> bool:
    kind = records.is_instance(context, value) and python_type(value)
    return isinstance(kind, type) and hasattr(kind, "__iter__") and not issubclass(kind, tuple)


def _items_now(context: Context, iterable: Any) -> tuple[Any, ...] | Series | _Bounded:
    is_zip = python_type(iterable) is zip and isinstance(iterable, Structure)
    return _zip_lazily(context, *iterable.parts[:-1]) if is_zip else iterate(context, iterable)


def _sources(context: Context, iterable: Any, is_reversed: bool = False) -> list[tuple[Any, bool]]:
    """The collections that the iterable reads as it goes, and whether each may change its length meanwhile."""
    if context.is_run_time(iterable):
        return [(rows.holder(context, iterable), False)]
    if isinstance(iterable, Container):
        return [(iterable, iterable.kind is list and not is_reversed)] if iterable.kind in (list, dict) else []
    if not isinstance(iterable, Structure) or iterable.kind not in (*_ITERATORS, *DICT_VIEWS.values()):
        return []
    is_reversed |= iterable.kind is reversed
    return [source for part in iterable.parts for source in _sources(context, part, is_reversed)]


def _containers(context: Context, iterable: Any) -> list[Container]:
    return [source for source, _ in _sources(context, iterable) if isinstance(source, Container)]


def _watching(context: Context, iterable: Any, trip: Callable[[Any], Any]) -> Callable[[Any], None]:
    """The trip, followed by a check of the lengths that the loop has taken for granted."""
    steady = [source for source, may_change in _sources(context, iterable) if not may_change]
    lengths = [None if context.is_run_time(one) else context.as_index(context.call(len, one)) for one in steady]

    def watched(item: Any) -> None:
        count, held = (
            len(context.resized),
            [context.state.get(one) if isinstance(one, Container) else None for one in steady],
        )
        trip(item)
        for source, before, old in zip(steady, lengths, held, strict=True):
            if isinstance(source, Box):
                if not {None, rows.origin_of(source)}.isdisjoint(context.resized[count:]):
                    raise ResizedError(source)
            elif old and before is None and not same(old, context.state.get(source)):
                raise ResizedError(source)
            if before is not None:
                is_same = compare("equal", context.as_index(context.call(len, source)), before)
                if python_type(source) is list and not decide(context.facts, is_same):
                    raise ResizedError(source)
                context.check(is_same, RuntimeError, f"this {type_name(source)} changed size during iteration")

    return watched


def _each_in_turn(context: Context, iterable: Any, series: Any, trip: Callable[[Any], Any], first: int) -> None:
    """Unroll a loop over static items. They are found again whenever a trip changes a list or a dict of theirs."""
    sources = _containers(context, iterable)
    for at in itertools.count(first):
        before = [context.state.get(source) for source in sources]
        if at >= (series.most if isinstance(series, _Bounded) else len(series)):
            return
        if at > 64 * MOST_UNROLLED and sources:
            context.restarts.promote(*(source.site for source in sources))
        if isinstance(series, _Bounded):
            take = functools.partial(series.item, at)
            context.branch(compare("less", at, series.size), lambda: trip(take()), lambda: None)  # noqa: B023
        else:
            left, emitted = len(series) - at if at >= ALWAYS_UNROLLED else 1, context.emitted
            with context.restarts.repeated(left):
                trip(series[at])
            if left > UNROLLED_IF_REFUSED and (context.emitted - emitted) * left > _MOST_NODES_FOR_DATA:
                _stop_unrolling(context, [source for source in sources if source.origin])
        if any(context.state.get(source) is not held for source, held in zip(sources, before, strict=True)):
            series = _items_now(context, iterable)


def _stop_unrolling(context: Context, given: list[Container]) -> None:
    """These containers of the caller's are data, and too long for a copy of the trip for each item."""
    if not given or context.importer.standalone:
        return
    for container in given:
        if not any(map(context.restarts.is_promoted, (Site(container.origin), (container.origin, "length")))):
            context.promote(container)
    if not context.strict:
        raise TooMuchWork


def _loop_or_unroll(context: Context, series: Series, trip: Callable[[Any], Any], as_loop: Callable[[], None]) -> None:
    """With a static index a list can grow and an axis can be named, so a short loop that needs one is unrolled."""
    emitted, size = context.emitted, length(context, series, to_fix=True)
    with context.tentative() as take_back:
        try:
            return as_loop()
        except UnsupportedError as refusal:
            refusal.location = refusal.location or context.location
            if isinstance(refusal, ResizedError):
                raise
            take_back()
            sites = refusal.sites if isinstance(refusal, UnsettledLoopError) else ()
            may_grow = sites and not context.unroll_limit and not any(map(context.restarts.is_barred, sites))
            count = size.constant if may_grow else context.assumptions.sample(from_poly(size))
            most_nodes = _MOST_NODES_FOR_LISTS if may_grow else MOST_NODES_UNROLLED
            is_heavy = sites and not context.unroll_limit and (count or 0) * (context.emitted - emitted) > most_nodes
            if (
                count is None
                or is_heavy
                or count > max(context.unroll_limit, UNROLLED_FOR_LISTS if sites else UNROLLED_IF_REFUSED)
            ):
                context.settle_lists(refusal)
                return _loop_or_unroll(context, series, trip, as_loop)
        limit = _widest_union(context) + _MOST_NEW_ALTERNATIVES
        for position in range(context.static_integer(integer(size), "the length of this loop")):
            trip(series.item(series.start + position))
            if _widest_union(context) > limit:
                raise UnsupportedError("too many different objects meet in this loop", "Change one in place.")


def _widest_union(context: Context) -> int:
    return max((len(value.alternatives) for value in context.state.values() if isinstance(value, Union)), default=0)


def _items_while_it_grows(items: list[Any]) -> Any:
    position = 0
    while position < len(items):
        yield items[position]
        position += 1


def counted(iterable: Any, count: int) -> Any:
    for item in iterable:
        yield count, item
        count += 1


def _row(context: Context, array: View, index: Poly) -> Any:
    row = array.view([index, *AXES[: array.ndim - 1]], array.shape[1:])
    return row if row.ndim else context.load(row.memlet)


def _are_moderate(context: Context, *bounds: Poly) -> bool:
    return all(is_moderate(bound, context.facts, context.assumptions.sizes) for bound in bounds)


def _exact_count(context: Context, start: Poly, stop: Poly, step: Poly = ONE) -> Poly:
    count = context.polynomial(trip_count(start, stop, step))
    context.facts = context.facts.assume(count)
    return count


def _range(context: Context, *bounds: Any) -> Series:
    if any(map(exceeds_int64, bounds)):
        raise UnsupportedError("the bounds of this range do not fit a signed integer of 64 bits", "Use a `while` loop.")
    start, stop, step = map(context.as_index, bounds)
    if step is ONE:
        return Series(start, stop, integer)

    def item(index: Poly) -> Any:
        # The count is only a name, and does not tell where the items end.
        if sign := context.facts.less(0, step) - context.facts.less(step, 0):
            context.facts = context.facts.assume((stop - start - index * step) * sign - 1)
        return integer(start + index * step)

    if not _are_moderate(context, start, stop, step):
        return Series(ZERO, _exact_count(context, start, stop, step), item)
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
    series = _zip_lazily(context, *inner)
    if isinstance(series, _Bounded):
        raise NoLoweringError("a zip of a tuple with something whose length varies")
    return series


def _zip_lazily(context: Context, *inner: Any) -> tuple[Any, ...] | Series | _Bounded:
    columns = [iterate(context, value) for value in inner]
    series = [column for column in columns if isinstance(column, Series)]
    if not series or len(series) < len(columns):
        shortest = min((len(column) for column in columns if not isinstance(column, Series)), default=0)
        size = functools.reduce(context.facts.minimum, [length(context, column) for column in series], poly(shortest))

        def row(at: int) -> tuple[Any, ...]:
            return tuple(c.item(c.start + at) if isinstance(c, Series) else c[at] for c in columns)

        count = context.fixed(size)
        return _Bounded(shortest, size, row) if count is None else tuple(map(row, range(count)))
    size = length(context, series[0])
    for other in (length(context, column) for column in series[1:]):
        size = size if context.surely(size, other) else context.facts.minimum(size, other)
    return Series(ZERO, size, lambda index: tuple(column.item(column.start + index) for column in series))


def _reversed(context: Context, inner: Any, size: Any) -> tuple[Any, ...] | Series:
    """`size` is the length that a list had when it was reversed, or for a box how many had been `resized`."""
    series = iterate(context, inner)
    if isinstance(rows.holder(context, inner), Box):
        size = None if {None, rows.origin_of(inner)}.isdisjoint(context.resized[size:]) else -1
    if size is not None and not context.facts.equal(length(context, series), context.as_index(size)):
        raise UnsupportedError("this list may have changed size after it was reversed", "Reverse a copy.")
    if not isinstance(series, Series):
        return series[::-1]
    return series._replace(item=lambda index: series.item(series.start + series.stop - 1 - index))


def _repeat(context: Context, item: Any, count: Any) -> Series:
    return Series(ZERO, context.as_index(count), lambda _: item)


_ITERATORS: dict[Any, Callable[..., tuple[Any, ...] | Series]] = {
    range: _range,
    enumerate: _enumerate,
    zip: _zip,
    itertools.repeat: _repeat,
    reversed: _reversed,
}
