"""Keep a loop over a static list of like things a loop, where a copy of its body for each would cost too much.

    for layer in layers:              loop k in 0..len(layers):
        x = x @ layer["w"]      ->        x = x @ pick(k, layers[0]["w"], layers[1]["w"], ...)

An array that each trip makes and appends to a list goes into a row of one array, and the list gets copies of the rows.
"""

import contextlib
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.like_things.picks import FEWEST_PICKED, NotAlike, picked
from thalweg.frontend.state.context import Context, UnsettledLoopError
from thalweg.frontend.state.emitter import PathEnds
from thalweg.frontend.state.merges import leaves, same
from thalweg.frontend.state.values import Appended, Container, View, integer, is_number
from thalweg.ir.expressions import Value
from thalweg.symbolic.polynomial import ZERO, Poly, next_serial, poly

# Static numbers may be axes or offsets, which are better known. A list stays static for up to so many trips.
ALWAYS_UNROLLED, UNROLLED_FOR_LISTS, MOST_NODES_UNROLLED = 4, 12, 600
# The weight, as the emitter counts it, of the lightest trip over other things that is rolled up, and of its copies.
_LIGHTEST_TRIP, _HEAVIEST_COPIES, _HEAVIEST_FEW = 3, 48, 96

OpenLoop = Callable[[Poly, Poly, Callable[[Poly], Any]], None]
"""As `Context.loop`, given the start, the stop and the trip."""


def trips_taken(
    context: Context, sources: Sequence[Container], items: tuple[Any, ...], trip: Callable[[Any], Any], loop: OpenLoop
) -> int | None:
    """How many trips have been evaluated, or None if the whole loop has.

    A few static numbers are unrolled unless the first trip proves long, so that trip is not a mere trial.
    """
    is_numeric = all(map(is_number, leaves(items)))
    if len(items) < FEWEST_PICKED or (is_numeric and context.unroll_limit):
        return 0
    if not is_numeric or len(items) > ALWAYS_UNROLLED:
        return None if _rolled_up(context, sources, items, trip, loop) else 0
    site, weight, before = context.site("long trips"), context.weight, list(map(context.state.get, sources))
    with context.tentative() as take_back:
        if site not in context.restarts.hints:
            trip(items[0])
            if (context.weight - weight) * len(items) <= _HEAVIEST_FEW:
                return 1
            context.restarts.hints[site] = set()
            take_back()
        with contextlib.suppress(UnsupportedError, PathEnds, NotAlike):
            _as_loop(context, items, trip, loop, {})
            if all(map(same, map(context.state.get, sources), before)):
                return None
        take_back()
    return 0


def _rolled_up(
    context: Context, sources: Sequence[Container], items: tuple[Any, ...], trip: Callable[[Any], Any], loop: OpenLoop
) -> bool:
    """Whether the loop has been evaluated. It must leave the `sources` of its items as they are."""
    is_numeric = all(map(is_number, leaves(items)))
    before, weight, mark = dict(context.state), context.weight, next_serial()
    with context.tentative() as take_back:
        try:
            # This spares the trial trip where the items are plainly not alike.
            picked(context, poly(Value("k")), items)
            take_back()
            emitted = context.emitted
            trip(items[0])
            emitted, weight = context.emitted - emitted, context.weight - weight
            rows = _appended_arrays(context, before, mark)
            take_back()
            is_heavy = weight >= _LIGHTEST_TRIP and weight * (len(items) - 1) >= _HEAVIEST_COPIES and not is_numeric
            if is_heavy or emitted * len(items) > MOST_NODES_UNROLLED:
                _as_loop(context, items, trip, loop, rows)
                if all(same(context.state.get(source), before.get(source)) for source in sources):
                    return True
        except UnsettledLoopError as refusal:
            if refusal.sites and len(items) > UNROLLED_FOR_LISTS and is_numeric:
                take_back()
                context.settle_lists(refusal)
                return _rolled_up(context, sources, items, trip, loop)
        except (UnsupportedError, PathEnds, NotAlike):
            pass
        take_back()
    return False


def _appended_arrays(context: Context, before: dict[Any, Any], mark: int) -> dict[Container, View]:
    """The lists to which the trip has added one array, of a shape that is the same on every trip."""
    found = {}
    for key, old in before.items():
        if isinstance(key, Container) and key.kind is list and key.origin is None and type(old) is tuple:
            new = context.state.get(key)
            if type(new) is tuple and len(new) == len(old) + 1 and isinstance(row := new[-1], View):
                if all(symbol.serial < mark for size in row.shape for symbol in size.symbols):
                    found[key] = row
    return found


def _as_loop(
    context: Context, items: tuple[Any, ...], trip: Callable[[Any], Any], loop: OpenLoop, rows: dict[Container, View]
) -> None:
    count, earlier = poly(len(items)), {key: context.contents(key) for key in rows}
    stacks = {
        key: context.allocate(row.dtype, (count, *row.shape), (0, *(1 + axis for axis in row.memlet.order)))
        for key, row in rows.items()
    }
    context.state.update(dict.fromkeys(rows, Appended(list, ())))

    def rolled_trip(index: Poly) -> None:
        mark, arrivals = next_serial(), [len(target.arrivals) for target in context.exits]
        context.rolled.append(index)
        try:
            trip(picked(context, index, items))
        finally:
            context.rolled.pop()
        if rows and arrivals != [len(target.arrivals) for target in context.exits]:
            raise NotAlike
        for key, stack in stacks.items():
            context.call(operator.setitem, stack, (integer(index), ...), _taken_row(context, key, rows[key], mark))

    loop(ZERO, count, rolled_trip)
    for key, stack in stacks.items():
        copies = (context.call(np.copy, context.call(operator.getitem, stack, (at, ...))) for at in range(len(items)))
        context.state[key] = (*earlier[key], *copies)


def _taken_row(context: Context, key: Container, like: View, mark: int) -> View:
    """What this trip has appended. It must be a new array, which nothing else can reach."""
    held, context.state[key] = context.state[key], Appended(list, ())
    if not (isinstance(held, Appended) and len(held.parts) == 1 and isinstance(row := held.parts[0], View)):
        raise NotAlike
    array, layouts = row.memlet.array, [(view.dtype, view.shape, view.memlet.order) for view in (row, like)]
    if array not in context.fresh or array.serial < mark or row != View(array.whole) or layouts[0] != layouts[1]:
        raise NotAlike
    others = (view.memlet.array for view in leaves(tuple(context.state.values())) if isinstance(view, View))
    if any(other is array or (other.serial > array.serial and other not in context.fresh) for other in others):
        raise NotAlike
    return row
