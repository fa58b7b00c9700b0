"""Evaluate a loop over `prange`. Its reductions are privatised, so that the graph's parallel loop carries nothing.

    for i in prange(n):         for run in prange(runs):
        s += f(i)         ->        own = 0
                                    for i in trips_of(run): own += f(i)
                                    partial[run] = own
                                for run in range(runs): s += partial[run]

The runs follow from the trip count and the sizes alone, so the bits do not depend on the threads. Every step is
Python's own operator on Python's values, which gives the types and the overflow checks of the plain loop.
"""

from __future__ import annotations

import ast
import contextlib
import functools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import numba_rules, variables
from thalweg.frontend.evaluation.expressions import binary, evaluate
from thalweg.frontend.evaluation.iteration import Series, for_each, iterate, length
from thalweg.frontend.evaluation.prange.updates import Update, accumulated_in
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.pending_nodes import PendingNode, Region
from thalweg.frontend.state.values import (
    UNBOUND,
    Scalar,
    Structure,
    Union,
    View,
    alternatives_of,
    as_scalar,
    exceeds_int64,
    is_number,
    python_scalar,
    python_type,
)
from thalweg.frontend.syntax.liveness import assigned, read
from thalweg.ir.dtypes import INT64, DType, kind_of
from thalweg.ir.expressions import AXES, Array, Const
from thalweg.ir.nodes import Allocate, Loop, ParallelLoop, Tasklet
from thalweg.ir.traversal import as_kind
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum, minimum, next_serial, poly, product

# There are enough runs for every thread, and more as they grow long, since lanes may take them too.
_FEWEST_RUNS, _MOST_RUNS, _LONG_RUN = 256, 1024, 64
# Each run has a copy of every array that is reduced. There are fewer runs once all those have so many elements.
_MOST_ARRAY_RUNS, _FEWEST_ARRAY_RUNS, _MOST_COPIED = 64, 4, 2**23
_NEUTRAL = {"add": -0.0, "mul": 1, "xor": 0}
_CHOICES: dict[str, Any] = {"max": max, "min": min}
_EXTREMES = (max, min, np.maximum, np.minimum, np.fmax, np.fmin)


class ParallelRange(Structure):
    """What `prange` gives. It is a range in all but that a `for` statement may share out its items."""


class _Unsuitable(UnsupportedError):
    def __init__(self) -> None:
        super().__init__("this loop has no form with private totals")


def run_loop(context: Context, node: ast.For, items: Any, trip: Callable[[Any], Any], watched: frozenset[str]) -> None:
    """`watched` are the variables that Python must find up to date if a trip fails."""
    scope, name = context.scopes[-1], variables.target_name(node.target)
    live, changing = scope.flow.at_head[node], assigned(node)
    is_nested = any(isinstance(held, ParallelRange) for sources in context.iterated for held in sources)
    if not isinstance(items, ParallelRange) or is_nested or context.launch:
        return for_each(context, items, trip, name, live, sorted(changing))
    seen = watched | scope.flow.captured | (changing - scope.names)
    # What is first bound in the loop, and is not needed after it, is a trip's own.
    unset = {one for one in changing - seen if context.state.get((scope, one), UNBOUND) is UNBOUND}
    live -= frozenset() if scope.outside else unset - scope.flow.after[node] - read(*node.orelse)
    updates = {one: own for one, own in accumulated_in(node.body).items() if one in live - seen}
    location = context.location
    context.iterated.append((items,))
    try:
        if updates and updates.keys() >= changing & live:
            with context.tentative() as take_back:
                with contextlib.suppress(UnsupportedError):
                    totals = [_total(context, own, changing) for own in updates.values()]
                    return _in_runs(context, items, trip, totals, name, live, changing)
                take_back()
                context.location = location
        start = len(context.region), len(context.effects)
        for_each(context, items, trip, name, live, sorted(changing))
        if not updates:
            _promise(context, start, name)
    finally:
        context.iterated.pop()


def promised_loop(context: Context, count: Poly, trip: Callable[[Poly], Any]) -> None:
    """For the library: a loop over `prange(count)` with no reductions."""
    start = len(context.region), len(context.effects)
    context.iterated.append((ParallelRange(range, ()),))
    try:
        context.loop("i", ZERO, count, trip)
    finally:
        context.iterated.pop()
    _promise(context, start, "i")


def promised_nest(
    context: Context, shape: Sequence[Poly], order: Sequence[int], trip: Callable[[list[Poly]], Any]
) -> None:
    """One such loop for each of these axes, outermost first. The trip is given a position in the shape."""
    axes = [axis for axis in order if shape[axis] is not ONE]

    def nest(indices: tuple[Poly, ...]) -> None:
        if len(indices) < len(axes):
            promised_loop(context, shape[axes[len(indices)]], lambda index: nest((*indices, index)))
        else:
            trip([indices[axes.index(axis)] if axis in axes else ZERO for axis in range(len(shape))])

    nest(())


def _promise(context: Context, start: tuple[int, int], name: str) -> None:
    """Mark the loop that has been emitted since, unless it was unrolled or has no trips, or they share a generator.

    `start` has the counts of nodes and of effects before it.
    """
    match context.region[start[0] :]:
        case [*_, PendingNode(Loop() as loop, regions)] if (loop.index.name, loop.location) == (name, context.location):
            ordered = context.in_order.intersection(context.effects[start[1] :])
            if all(array.serial > loop.index.serial for array in ordered):
                context.region[-1] = PendingNode(as_kind(loop, ParallelLoop), regions)


@dataclass
class _Total:
    """A variable that is reduced. `tables` has a row for each run, and a table for each type that a run may leave."""

    name: str
    before: Any
    join: Callable[[Any, Any], Any]
    neutral: float | None
    """None if joining a value twice does no harm, so that each run starts from the one before the loop."""
    tables: dict[tuple[DType, bool | None, tuple[Poly, ...]], Array] = field(default_factory=dict)
    tags: Array | None = None

    def start(self, context: Context, value: Any) -> Any:
        if self.neutral is None:
            return context.call(np.copy, value) if isinstance(value, View) else value
        if isinstance(value, View):
            return context.call(np.full_like, value, self.neutral)
        number = as_scalar(value)
        neutral = Const(self.neutral if kind_of(number.dtype) in "fc" else int(self.neutral), number.dtype)
        return python_scalar(neutral) if number.python else Scalar(neutral)

    def save(self, context: Context, run: Poly, rows: Poly, mark: int, value: Any) -> None:
        if isinstance(value, View) and all(symbol.serial < mark for size in value.shape for symbol in size.symbols):
            key: Any = value.dtype, None, value.shape
        elif is_number(value):
            key = (value := as_scalar(value)).dtype, value.python, ()
        else:
            raise _Unsuitable
        table = self.tables.setdefault(key, Array(self.name, value.dtype, [rows, *key[2]]))
        self.tags = self.tags or Array("kinds", INT64, [rows])
        context.fresh.update((table, self.tags))
        context.emit(Tasklet(self.tags.at(run), Const(list(self.tables).index(key), INT64)))
        if isinstance(value, View):
            context.call(np.copyto, _row(table, run), value)
        else:
            context.emit(Tasklet(table.at(run), value.expr))

    def load(self, context: Context, run: Poly) -> Any:
        options = tuple(
            _row(table, run) if python is None else Scalar(context.load(table.at(run)).expr, python)
            for (_, python, _), table in self.tables.items()
        )
        assert self.tags
        return Union(context.polynomial(context.load(self.tags.at(run)).expr), options) if options[1:] else options[0]


def _row(table: Array, run: Poly) -> View:
    return View(table.whole.view([run, *AXES[: len(table.shape) - 1]], table.shape[1:]))


def _total(context: Context, updates: list[Update], changing: frozenset[str]) -> _Total:
    name, join, is_in_place, _ = updates[0]
    options = alternatives_of(before := variables.value_in(context, context.scopes[-1], name))
    if isinstance(before, View):
        if len({update.is_in_place for update in updates}) > 1 or (is_in_place and not before.writeable):
            raise _Unsuitable
    elif not all(is_number(option) and not exceeds_int64(option) for option in options):
        raise _Unsuitable
    if isinstance(join, str) and join not in _CHOICES:
        if join in ("add", "mul") and bool in map(python_type, options):
            raise _Unsuitable  # Joining two would make an int of it.
        return _Total(name, before, functools.partial(binary, context, "i" * is_in_place + join), _NEUTRAL.get(join))
    if not isinstance(join, str) and not changing.isdisjoint(read(join)):
        raise _Unsuitable
    choose = _CHOICES[join] if isinstance(join, str) else evaluate(context, join)
    if not any(choose is known for known in _EXTREMES):
        raise _Unsuitable
    return _Total(name, before, functools.partial(numba_rules.call, context, choose), None)


def _in_runs(
    context: Context,
    items: Any,
    trip: Callable[[Any], Any],
    totals: list[_Total],
    name: str,
    live: frozenset[str],
    changing: frozenset[str],
) -> None:
    series, scope, location = iterate(context, items), context.scopes[-1], context.location
    assert isinstance(series, Series)
    arrays = [total.before for total in totals if isinstance(total.before, View)]
    count = length(context, series)
    most = maximum(minimum(count // _LONG_RUN, _MOST_RUNS), _FEWEST_RUNS)
    if arrays:
        copied = maximum(sum((product(array.shape) for array in arrays), ZERO), 1)
        most = maximum(minimum(poly(_MOST_COPIED) // copied, _MOST_ARRAY_RUNS), _FEWEST_ARRAY_RUNS)
    span = maximum(ceil_divide(count, most), 1)
    runs = ceil_divide(count, span)
    rows, names, mark = (
        maximum(runs, 0) if arrays else poly(_MOST_RUNS),
        [total.name for total in totals],
        next_serial(),
    )
    failures, writes = context.failures, len(context.effects)
    arrivals = [len(target.arrivals) for target in context.exits]

    def in_order(name: str, start: Poly, stop: Poly, body: Callable[[Poly], Any], changed: Iterable[str]) -> None:
        """A loop that has no line, since what is said of the user's loop is said of the runs."""

        def located(index: Poly) -> None:
            context.location = location
            body(index)

        context.location = None
        context.loop(name, start, stop, located, live, sorted(changed))
        context.location = location

    def one_run(run: Poly) -> None:
        for total in totals:
            total.tables.clear()
            variables.store(context, total.name, context.split(total.before, functools.partial(total.start, context)))
        first = series.start + run * span
        bounds = maximum(first, series.start), minimum(first + span, series.stop)
        in_order(name, *bounds, lambda at: trip(series.item(at)), changing)
        for total in totals:
            context.split(context.state[scope, total.name], functools.partial(total.save, context, run, rows, mark))
        for variable in changing:
            context.state.pop((scope, variable), None)

    def join_run(run: Poly) -> None:
        for total in totals:
            joined = total.join(context.state[scope, total.name], total.load(context, run))
            variables.store(context, total.name, joined)

    context.region.append(allocations := Region())
    start = len(context.region), len(context.effects)
    context.loop("run", ZERO, runs, one_run, live - changing)
    _promise(context, start, "run")
    if arrivals != [len(target.arrivals) for target in context.exits] or not all(total.tables for total in totals):
        raise _Unsuitable
    for array in (array.memlet.array for array in arrays):
        # The caller's array must have the earlier trips in it if one fails.
        if array in context.effects[writes:] or (context.failures != failures and array not in context.fresh):
            raise _Unsuitable
    for total in totals:
        tables = filter(None, (total.tags, *total.tables.values()))
        allocations += (Allocate(table, location=location) for table in tables)
        context.state[scope, total.name] = total.before
    in_order("run", ZERO, runs, join_run, names)
