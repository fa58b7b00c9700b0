"""Parallelisation: turn a loop whose trips are independent into a map.

    for i in range(n):                  k += map i in range(n) reducing add:
        y[i] = f(x[i]); k += 1    ->        y[i] = f(x[i]); yield 1

An integer that is only ever added to, or the like, becomes a reduction, and so does a *latch*, which trips either
leave alone or set to one value. A float sum does not, since the order of the user's own operations is kept. The trips
of a `prange` are taken to be independent unless they are seen not to be.
"""

from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import is_steady
from thalweg.analysis.dependences import why_not_independent
from thalweg.analysis.effects import effects
from thalweg.analysis.failures import exception_names, is_seen
from thalweg.analysis.privacy import private_arrays
from thalweg.analysis.promises import why_promise_fails
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import (
    Apply,
    Const,
    Expr,
    Index,
    Memlet,
    Value,
    apply,
    from_poly,
    operands_of,
    operator_of,
    replace,
)
from thalweg.ir.nodes import Body, ForeignCall, FunctionCall, Loop, Map, Node, ParallelLoop, Reduction, Tasklet
from thalweg.ir.operators import REDUCIBLE, identity
from thalweg.ir.traversal import changed, falls_through, split_yield, walk, yielding
from thalweg.symbolic.facts import Facts
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import with_reads_made

# A choice is walked as a tree, which may be exponentially larger than its graph.
_DEEPEST_LATCH = 12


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
    """

    hides_later_trips: bool = False
    orders_failures: bool = True
    reorders: bool = False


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
    latches: dict[Value, Expr] = {}
    sums = (("tally", "add") if allowed.reorders else ("tally",)) if loop.location is None or is_steady(loop) else ()
    if isinstance(split := as_reductions(loop, sums, latches), Refusal):
        return split
    if reason := (why_promise_fails if is_promised else why_not_independent)(loop, facts, aliases):
        return Refusal(loop.location, reason)
    body, reductions = split
    totals = tuple(
        Value(made.name, BOOL if own in latches else own.dtype)
        for made, own in zip(loop.results, loop.carried, strict=True)
    )
    loads, starts = with_reads_made([start for start in loop.initial if not isinstance(start, Memlet)], loop.location)
    whole = Map(loop.index, loop.start, loop.stop, body, reductions, totals, was_loop=True, location=loop.location)
    made = [*loads, changed(whole, origin="prange") if is_promised else whole]
    for result, own, start, total, reduction in zip(
        loop.results, loop.carried, starts, totals, reductions, strict=True
    ):
        assert isinstance(result, Value) and isinstance(own, Value)
        value = (
            apply("where", total, latches[own], start) if own in latches else apply(reduction.operator, start, total)
        )
        made.append(Tasklet(result, value, location=loop.location))
    return tuple(made)


def as_reductions(
    loop: Loop, sums: tuple[str, ...], latches: dict[Value, Expr] | None = None
) -> tuple[Body, tuple[Reduction, ...]] | Refusal:
    """The body yielding terms in place of running totals. `sums` are the float additions whose order is free.

    `latches` is given the value that each is set to. Its term is whether the trip sets it.
    """
    nodes, following = split_yield(loop.body)
    tainted: dict[Expr, Expr] = {}
    carried, kept = set(loop.carried), []
    for node in nodes:
        if effects(node).uses.isdisjoint(carried | tainted.keys()):
            kept.append(node)
        elif isinstance(node, Tasklet) and isinstance(node.target, Value) and not node.value.reads:
            tainted[node.target] = replace(node.value, tainted)
        else:
            name = next(
                iter(sorted(effects(node).uses & (carried | tainted.keys()), key=lambda used: used.serial))
            ).name
            return Refusal(node.location, f"`{name}` is carried from one trip to the next")
    terms, reductions = [], []
    for total, value in zip(loop.carried, following, strict=True):
        split = None
        if isinstance(total, Value) and not isinstance(value, Memlet):
            value = replace(value, tainted)
            free = REDUCIBLE if total.dtype.kind in "biu" else sums if total.dtype.char in "fd" else ()
            split = next(((op, term) for op in free if (term := _term(value, total, op)) is not None), None)
            if split is None and latches is not None and len(settings := _choices(value) - {total}) == 1:
                (setting,) = settings
                if not setting.reads and setting.symbols.isdisjoint(effects(loop).defines):
                    latches[total], split = setting, ("bitwise_or", _is_set(value, total))
        if split is None or not split[1].symbols.isdisjoint(carried | tainted.keys()):
            return Refusal(loop.location, f"`{total.name}` is carried from one trip to the next")
        is_fused = (
            split[0] in sums and "add" in sums and split[1].dtype.kind == "f" and operator_of(split[1]) == "multiply"
        )
        terms.append(apply("product", *operands_of(split[1])) if is_fused else split[1])
        reductions.append(Reduction("add" if split[0] == "tally" else split[0]))
    return yielding(kept, terms), tuple(reductions)


def _term(value: Expr, total: Value, operator: str) -> Expr | None:
    """The `term` of `value = total <operator> term`."""
    match value:
        case Value() if value is total:
            return Const(identity(operator, total.dtype), total.dtype)
        case Index(polynomial) if operator == "add" and total not in (polynomial - total).symbols:
            return from_poly(polynomial - total)
        case Apply("where", (condition, chosen, otherwise)):
            terms = [_term(arm, total, operator) for arm in (chosen, otherwise)]
            return apply("where", condition, terms[0], terms[1]) if terms[0] and terms[1] else None
        case Apply(name, (left, right)) if name == operator:
            running, other = (left, right) if total in left.symbols else (right, left)
            return (term := _term(running, total, operator)) and _combined(operator, term, other)
        case Apply("subtract", (left, right)) if operator == "add" and total in left.symbols:
            return (term := _term(left, total, operator)) and _combined(operator, term, apply("negative", right))
    return None


def _combined(operator: str, term: Expr, other: Expr) -> Expr:
    """A sum whose order is free need not start each term from zero."""
    return other if term.dtype.kind == "f" and term is Const(0, term.dtype) else apply(operator, term, other)


def _choices(value: Expr) -> set[Expr]:
    is_choice = isinstance(value, Apply) and value.operator == "where" and value.height <= _DEEPEST_LATCH
    return set().union(*map(_choices, operands_of(value)[1:])) if is_choice else {value}


def _is_set(value: Expr, latch: Value) -> Expr:
    if latch not in value.symbols or value is latch:
        return Const(value is not latch, BOOL)
    test, *arms = operands_of(value)
    return apply("where", test, *(_is_set(arm, latch) for arm in arms))
