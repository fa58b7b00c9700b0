"""Parallel scan (reduce, then scan) of a loop that keeps running totals.

    for i in range(n):               map c in chunks: t[c] = sum(x[c])
        s += x[i]; y[i] = s    ->    for c in chunks: first[c] = s; s += t[c]
                                     map c in chunks: the loop over c, from first[c]

It takes integers, and the floats of `cumsum`. Their order depends on the count alone.
"""

from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import why_not_independent
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Const, Expr, Read, Value, apply
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Reduction, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed, split_yield
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, ceil_divide, maximum, minimum, poly
from thalweg.transforms.loops.parallelise import as_reductions
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import start_value

CHUNK = 64


def as_scan(loop: Loop, facts: Facts, aliases: Aliases) -> tuple[Body, tuple[Reduction, ...]] | None:
    """A body that yields each trip's terms, and how they are combined."""
    found, (nodes, following) = effects(loop), split_yield(loop.body)
    if loop.stop is None or not loop.carried or not found.writes or not all(isinstance(n, Tasklet) for n in nodes):
        return None
    if aliases.any_share(found.reads, found.writes):
        return None
    split = as_reductions(changed(loop, body=(*filter(is_scalar, nodes), Yield(following))), ("tally",))
    return None if isinstance(split, Refusal) or why_not_independent(loop, facts, aliases) else split


def in_chunks(loop: Loop, terms: Body, reductions: tuple[Reduction, ...], facts: Facts, depth: int) -> Body:
    count, location = loop.extent, loop.location
    if not depth or facts.at_most(count, CHUNK):
        return (loop,)
    carried, chunks, chunk = (
        cast(tuple[Value, ...], loop.carried),
        maximum(ceil_divide(count, CHUNK), 0),
        Value("chunk"),
    )
    sums, starts = ([Array(name, total.dtype, [chunks]) for total in carried] for name in ("sums", "starts"))
    first = loop.start + poly(chunk) * CHUNK
    span = {"start": first, "stop": minimum(first + CHUNK, loop.end)}

    def combined(totals: tuple[Value, ...], more: tuple[Expr, ...]) -> Yield:
        return Yield(tuple(apply(r.operator, *pair) for r, *pair in zip(reductions, totals, more, strict=True)))

    def for_each_chunk(*body: Loop | Tasklet) -> Map:
        return cast(Map, Substitution(renew=True).node(Map(chunk, ZERO, chunks, body, location=location)))

    # Only -0.0 leaves every float as it is.
    zeros = tuple(
        Const(-0.0, total.dtype) if total.dtype.kind == "f" else start_value(reduction, total.dtype)
        for reduction, total in zip(reductions, carried, strict=True)
    )
    nodes, yielded = split_yield(terms)
    totalling = changed(loop, **span, body=(*nodes, combined(carried, cast(tuple[Expr, ...], yielded))), initial=zeros)
    posts = (Tasklet(table.at(chunk), cast(Value, total)) for table, total in zip(sums, loop.results, strict=True))
    step, running = Value("chunk"), tuple(total.renewed() for total in carried)
    passed = tuple(Read(table.at(step)) for table in sums)
    notes = (Tasklet(table.at(step), total) for table, total in zip(starts, running, strict=True))
    over = changed(loop, index=step, start=ZERO, stop=chunks, body=(*notes, combined(running, passed)), carried=running)
    return (
        *(Allocate(table, location=location) for table in (*sums, *starts)),
        for_each_chunk(totalling, *posts),
        *in_chunks(over, (Yield(passed),), reductions, facts, depth - 1),
        for_each_chunk(changed(loop, **span, initial=tuple(Read(table.at(chunk)) for table in starts))),
    )
