"""Parallelisation: turn a loop whose trips are independent into a map.

    for i in range(n):                  k += map i in range(n) reducing add:
        y[i] = f(x[i]); k += 1    ->        y[i] = f(x[i]); yield 1

An integer that is only ever added to, or the like, becomes a reduction. A float does not, since the order of the
user's own operations is kept. The trips of a `prange` are taken to be independent unless they are seen not to be.
"""

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import why_not_independent
from thalweg.analysis.effects import effects
from thalweg.analysis.failures import exception_names, is_seen
from thalweg.analysis.privacy import private_arrays
from thalweg.analysis.promises import why_promise_fails
from thalweg.ir.expressions import Apply, Const, Expr, Index, Memlet, Value, apply, from_poly, replace
from thalweg.ir.nodes import Body, ForeignCall, FunctionCall, Loop, Map, Node, ParallelLoop, Reduction, Tasklet
from thalweg.ir.operators import REDUCIBLE, identity
from thalweg.ir.traversal import changed, falls_through, split_yield, walk, yielding
from thalweg.symbolic.facts import Facts
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import with_reads_made


def _why_in_order(node: Node) -> str | None:
    if isinstance(node, ForeignCall) and not node.is_pure:
        return "it calls a C function"
    if isinstance(node, FunctionCall) and node.summary and node.summary.recurs:
        return "it calls a recursive function, and other threads have smaller stacks"
    return None


def as_map(loop: Loop, facts: Facts, aliases: Aliases, hides_later_trips: bool = False) -> Body | Refusal:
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
    # No rewrite reorders the inside of a map that has calls, and of its threads the earliest failure wins.
    if not (is_promised or found.calls) and len(exception_names(loop)) > 1:
        return Refusal(loop.location, "its trips may raise different exceptions, and the first must win")
    if hides_later_trips and found.raises and is_seen(loop, aliases):
        return Refusal(loop.location, "a trip may fail, and a `try` or a `with` must not see what later trips write")
    # A loop whose length the data decide is mostly too short to gain from a free order. A run of a prange has no line.
    is_steady = loop.location is None or all(symbol.serial < 0 for symbol in loop.extent.symbols)
    if isinstance(split := as_reductions(loop, takes_tallies=is_steady), Refusal):
        return split
    if reason := (why_promise_fails if is_promised else why_not_independent)(loop, facts, aliases):
        return Refusal(loop.location, reason)
    body, reductions = split
    totals = tuple(Value(result.name, result.dtype) for result in loop.results)
    loads, starts = with_reads_made([start for start in loop.initial if not isinstance(start, Memlet)], loop.location)
    whole = Map(loop.index, loop.start, loop.stop, body, reductions, totals, was_loop=True, location=loop.location)
    made = [*loads, changed(whole, origin="prange") if is_promised else whole]
    for result, start, total, reduction in zip(loop.results, starts, totals, reductions, strict=True):
        assert isinstance(result, Value)
        made.append(Tasklet(result, apply(reduction.operator, start, total), location=loop.location))
    return tuple(made)


def as_reductions(loop: Loop, takes_tallies: bool = False) -> tuple[Body, tuple[Reduction, ...]] | Refusal:
    """The body yielding terms in place of running totals. A tally is a float sum whose order is free."""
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
            free = REDUCIBLE if total.dtype.kind in "biu" else ("tally",) * (takes_tallies and total.dtype.char in "fd")
            split = next(((op, term) for op in free if (term := _term(value, total, op)) is not None), None)
        if split is None or not split[1].symbols.isdisjoint(carried | tainted.keys()):
            return Refusal(loop.location, f"`{total.name}` is carried from one trip to the next")
        terms.append(split[1])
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
            return (term := _term(running, total, operator)) and apply(operator, term, other)
    return None
