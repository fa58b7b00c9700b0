"""Parallelisation: turn a loop whose trips are independent into a map.

    for i in range(n):                  k += map i in range(n) reducing add:
        y[i] = f(x[i]); k += 1    ->        y[i] = f(x[i]); yield 1

What it carries must be a reduction (`totals`). The trips of a `prange` are taken to be independent unless they are seen
not to be.
"""

from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import is_steady
from thalweg.analysis.dependences import why_not_independent
from thalweg.analysis.effects import effects
from thalweg.analysis.failures import exception_names, is_seen
from thalweg.analysis.privacy import private_arrays
from thalweg.analysis.promises import why_promise_fails
from thalweg.ir.expressions import (
    Expr,
    Memlet,
    Value,
    replace,
)
from thalweg.ir.nodes import Body, ForeignCall, FunctionCall, Loop, Map, Node, ParallelLoop, Reduction, Tasklet
from thalweg.ir.traversal import changed, falls_through, split_yield, walk, yielding
from thalweg.symbolic.facts import Facts
from thalweg.transforms.loops.totals import Total, as_latch, as_total, extremes_among
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import with_reads_made


def _why_in_order(node: Node) -> str | None:
    if isinstance(node, ForeignCall) and not node.is_pure:
        return "it calls a C function"
    if isinstance(node, FunctionCall) and node.summary and node.summary.recurs:
        return "it calls a recursive function, and other threads have smaller stacks"
    return None


class Freedoms(NamedTuple):
    """What the caller and the target allow.

    With `hides_later_trips` no write of a trip after one that fails may be seen. With `orders_failures` the target
    raises the failure of the earliest trip, whichever comes first in time. `reorders` frees the order of float sums.
    With `takes_extremes`, the greatest or the least of some floats is a reduction.
    """

    hides_later_trips: bool = False
    orders_failures: bool = True
    reorders: bool = False
    takes_extremes: bool = False


_AS_USUAL = Freedoms()


def as_map(loop: Loop, facts: Facts, aliases: Aliases, allowed: Freedoms = _AS_USUAL) -> Body | Refusal:
    found = effects(loop)
    if loop.stop is None or found.leaves:
        return Refusal(loop.location, "it may stop early")
    if not falls_through(loop.body):
        return Refusal(loop.location, "it never finishes a trip")
    is_promised = isinstance(loop, ParallelLoop)
    if found.calls_host:
        return Refusal(loop.location, "it calls back into Python")
    if not is_promised and found.calls and (reason := next(filter(None, map(_why_in_order, walk(loop.body))), None)):
        return Refusal(loop.location, reason)
    if not is_promised and found.calls and private_arrays(loop) is None:
        return Refusal(loop.location, "it changes a container that its trips share, or puts a shared array in one")
    if not (is_promised or found.calls or allowed.orders_failures) and len(exception_names(loop)) > 1:
        return Refusal(loop.location, "its trips may raise different exceptions, and the first must win")
    if allowed.hides_later_trips and found.raises and is_seen(loop, aliases):
        return Refusal(loop.location, "a trip may fail, and a `try` or a `with` must not see what later trips write")
    # A loop whose length the data decide is mostly too short to gain from a free order. A run of a prange has no line.
    is_long = loop.location is None or is_steady(loop)
    sums = (("tally", "add") if allowed.reorders else ("tally",)) if is_long else ()
    if isinstance(split := as_totals(loop, sums, True, allowed.takes_extremes), Refusal):
        return split
    if reason := (why_promise_fails if is_promised else why_not_independent)(loop, facts, aliases):
        return Refusal(loop.location, reason)
    nodes, totals = split
    loads, starts = with_reads_made([start for start in loop.initial if not isinstance(start, Memlet)], loop.location)
    shares = [share for total in totals for share in total.shares]
    body, results = yielding(nodes, (share.term for share in shares)), tuple(share.result for share in shares)
    reductions = tuple(Reduction(share.operator) for share in shares)
    whole = Map(loop.index, loop.start, loop.stop, body, reductions, results, was_loop=True, location=loop.location)
    at_first = dict(zip(loop.carried, starts, strict=True))
    finals = (
        Tasklet(cast(Value, result), replace(total.final, at_first), location=loop.location)
        for result, total in zip(loop.results, totals, strict=True)
    )
    return *loads, changed(whole, origin="prange") if is_promised else whole, *finals


def as_reductions(loop: Loop, sums: tuple[str, ...]) -> tuple[Body, tuple[Reduction, ...]] | Refusal:
    """The body yielding terms in place of running totals. `sums` are the float additions whose order is free."""
    if isinstance(split := as_totals(loop, sums, False, False), Refusal):
        return split
    shares = [total.shares[0] for total in split[1]]
    return yielding(split[0], (share.term for share in shares)), tuple(Reduction(share.operator) for share in shares)


def as_totals(loop: Loop, sums: tuple[str, ...], latches: bool, extremes: bool) -> tuple[Body, list[Total]] | Refusal:
    """The nodes that need no carried value, and how each of those is found from them."""
    nodes, following = split_yield(loop.body)
    tainted: dict[Expr, Expr] = {}
    carried, kept = set(loop.carried), []
    for node in nodes:
        if effects(node).uses.isdisjoint(carried | tainted.keys()):
            kept.append(node)
        elif isinstance(node, Tasklet) and isinstance(node.target, Value) and not node.value.reads:
            tainted[node.target] = replace(node.value, tainted)
        else:
            name = min(effects(node).uses & (carried | tainted.keys()), key=lambda used: used.serial).name
            return Refusal(node.location, f"`{name}` is carried from one trip to the next")
    updates = {
        own: replace(value, tainted)
        for own, value in zip(loop.carried, following, strict=True)
        if isinstance(own, Value) and not isinstance(value, Memlet)
    }
    totals, varying = extremes_among(updates, loop) if extremes else {}, effects(loop).defines
    for own in (own for own in loop.carried if own not in totals):
        total = None
        if isinstance(own, Value) and own in updates:
            total = as_total(own, updates[own], sums) or (as_latch(own, updates[own], varying) if latches else None)
        if total is None:
            return Refusal(loop.location, f"`{own.name}` is carried from one trip to the next")
        totals[own] = total
    for own, total in totals.items():
        if not all(share.term.symbols.isdisjoint(carried | tainted.keys()) for share in total.shares):
            return Refusal(loop.location, f"`{own.name}` is carried from one trip to the next")
    return tuple(kept), [totals[own] for own in loop.carried]
