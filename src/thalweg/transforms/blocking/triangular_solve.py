"""Blocked triangular solve: for a loop whose trip sums a row against all the unknowns that earlier trips found.

    for i in range(n):                      for i0 in range(0, n, B):
        x[i] = f(A[i, :i] @ x[:i])    ->        map i in block: t[i] = A[i, :i0] @ x[:i0]
                                                for i in block: x[i] = f(t[i] + A[i, i0:i] @ x[i0:i])

Such a sum is taken in runs. For a block of trips, the runs that lie before the block are then independent.
"""

from collections.abc import Callable, Iterator
from typing import Any, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflict_between
from thalweg.analysis.effects import accesses, effects, has_loops
from thalweg.ir.expressions import Array, Read, Value
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Node, Program, Reduction, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, bodies, changed, reductions_of, with_bodies
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.summation import in_runs, in_sequence, sensitive_orders

RUN = 512


@needs(Stage.LOOPS)
def sum_growing_rows_in_runs(program: Program) -> Program:
    """This fixes an order of summation, so it comes before any pass that could treat two variants differently."""

    def rewrite(body: Body, around: tuple[Loop | Map, ...]) -> Iterator[Node]:
        for node in body:
            if (
                isinstance(node, Map)
                and len(around) == 1
                and isinstance(around[0], Loop)
                and _is_growing_row(node, around[0].index)
            ):
                yield changed(in_runs(node, RUN), reductions=(Reduction("add", "sequence"),))
            else:
                inside = (*around, node) if isinstance(node, Loop | Map) else around
                yield node if len(inside) > 1 else with_bodies(node, (rewrite(inner, inside) for inner in bodies(node)))

    return changed(program, body=tuple(rewrite(program.body, ())))


def _is_growing_row(node: Map, row: Value) -> bool:
    if node.reductions != (Reduction("add"),) or not sensitive_orders(node) or node.extent.slope(row) is not ONE:
        return False
    indices = [set(element.indices) for element, _ in accesses(node)]
    return not has_loops(node.body) and {poly(row), poly(node.index)} in indices and {poly(node.index)} in indices


def with_runs_ahead(loop: Loop, facts: Facts, aliases: Aliases) -> Loop | None:
    found = effects(loop)
    at = next(
        (at for at, node in enumerate(loop.body) if reductions_of(node) == (Reduction("add", "sequence"),)),
        None,
    )
    if at is None or loop.stop is None or loop.carried or found.raises or found.leaves:
        return None
    runs = cast(Map, loop.body[at])
    run, own = runs.body[0], effects(runs)
    if (
        not isinstance(run, Map)
        or len(runs.body) != 2
        or run.start is not poly(runs.index) * RUN
        or runs.start is not ZERO
    ):
        return None
    # The sum of trip `i` has `i + lead` terms.
    lead = next((lead for lead in (0, 1, -1) if runs.stop is ceil_divide(poly(loop.index) + lead, RUN)), None)
    if lead is None or own.writes or not (own.uses - own.defines - {loop.index}).isdisjoint(found.defines):
        return None
    if not found.defines.isdisjoint(own.reads) or run.stop is not minimum(run.start + RUN, poly(loop.index) + lead):
        return None

    def is_in_block(theirs: Callable[[Value], Poly]) -> list[Poly]:
        return [theirs(loop.index) + lead - run.start - RUN, poly(loop.index) - theirs(loop.index)]

    if conflict_between(loop.body, (runs,), loop, facts, aliases, is_in_block):
        return None
    block, (total,) = Value("block"), runs.results
    first, done = poly(block) * RUN - lead, maximum(block, 0)
    trips: dict[str, Any] = {"start": maximum(first, loop.start), "stop": minimum(first + RUN, loop.stop)}
    partial = Array(total.name, total.dtype, [poly(RUN)]).at(poly(loop.index) - first)
    whole = changed(runs, stop=done, body=(changed(run, stop=run.start + RUN), runs.body[1]))
    ahead = Substitution(renew=True).node(
        Map(loop.index, **trips, body=(whole, Tasklet(partial, total)), location=runs.location)
    )
    rest = changed(in_sequence(runs), start=done, initial=(Read(partial),))
    body = Allocate(partial.array), ahead, changed(loop, **trips, body=(*loop.body[:at], rest, *loop.body[at + 1 :]))
    return Loop(block, (loop.start + lead) // RUN, ceil_divide(loop.stop + lead, RUN), body, location=loop.location)
