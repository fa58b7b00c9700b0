"""Reassociation of integer arithmetic, so that what a loop carries enters last and a trip waits less for it.

    for j in range(n):                           for j in range(n):
        d = min(min(d + 1, a[j]), b[j])    ->        d = min(min(a[j], b[j]), d + 1)

Only exact, associative operators are regrouped, so no result changes.
"""

import functools
from collections.abc import Iterator

from thalweg.ir.expressions import Apply, Expr, Value, apply, with_operands
from thalweg.ir.nodes import Loop, Node, Tasklet, Yield
from thalweg.ir.operators import REDUCIBLE
from thalweg.ir.traversal import changed

_TALLEST = 6


def shorten_chains(loop: Loop) -> Loop:
    """For a loop with no loops inside."""
    late = {value for value in loop.carried if isinstance(value, Value)}

    def terms(expr: Expr, operator: str) -> Iterator[Expr]:
        if isinstance(expr, Apply) and expr.operator == operator and not late.isdisjoint(expr.symbols):
            yield from (term for operand in expr.operands for term in terms(operand, operator))
        else:
            yield regrouped(expr)

    @functools.cache
    def regrouped(expr: Expr) -> Expr:
        if not isinstance(expr, Apply) or late.isdisjoint(expr.symbols):
            return expr
        # A term that is used twice would be listed twice, so a tall graph could list very many.
        if expr.operator not in REDUCIBLE or expr.dtype.kind not in "iu" or expr.height > _TALLEST:
            return with_operands(expr, regrouped)
        ordered = sorted(terms(expr, expr.operator), key=lambda term: not late.isdisjoint(term.symbols))
        return functools.reduce(functools.partial(apply, expr.operator), ordered)

    def rewritten(node: Node) -> Node:
        if isinstance(node, Tasklet):
            if isinstance(node.target, Value) and not late.isdisjoint(node.value.symbols):
                late.add(node.target)
            return changed(node, value=regrouped(node.value))
        if isinstance(node, Yield):
            return changed(node, values=tuple(regrouped(v) if isinstance(v, Apply) else v for v in node.values))
        return node

    return changed(loop, body=tuple(map(rewritten, loop.body))) if late else loop
