"""Early exit at a fixed point: leave a loop once a trip changes nothing, if no later trip can change anything either.

    for _ in range(n):                       for _ in range(n):
        z = f(z) if alive(z) else z    ->        if not alive(z): break
                                                 z = f(z)

An iteration under a mask is such a loop, once it is inside the map over elements and carries its state.
"""

import itertools
from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Apply, Array, Const, Expr, Value
from thalweg.ir.nodes import Body, Branch, Break, Loop, Operand, Sequence, Tasklet
from thalweg.ir.traversal import Substitution, bodies, changed, definitions, operands, split_yield, yielding
from thalweg.symbolic.polynomial import Symbol


def stop_at_fixed_point(loop: Loop, aliases: Aliases) -> Sequence | None:
    nodes, following = split_yield(loop.body)
    found = effects(loop)
    if not loop.carried or found.leaves or found.calls:
        return None
    tainted: set[Symbol | Value | Array] = {loop.index}
    for node in nodes:
        if effects(node).uses & tainted or aliases.any_share(effects(node).reads, found.writes):
            tainted.update(definitions(node))
    for test, truth in itertools.product(dict.fromkeys(_tests(loop.body)), (False, True)):
        is_steady = test.symbols.isdisjoint(tainted) and not aliases.any_share(
            (read.memlet.array for read in test.reads), found.writes
        )
        if is_steady and _changes_nothing(loop, test, truth):
            ready = max((at + 1 for at, node in enumerate(nodes) if test.symbols & set(definitions(node))), default=0)
            label, results = Value("settled"), tuple(value.renewed() for value in loop.results)  # type: ignore[union-attr]
            leave: Body = (Break(label, loop.carried),)  # type: ignore[arg-type]
            stop = Branch(test, *((leave, ()) if truth else ((), leave)), location=loop.location)
            rest = _Knowing(test, not truth).body(yielding(nodes[ready:], following))
            inner = changed(loop, body=(*nodes[:ready], stop, *rest), results=results)
            return Sequence(label, yielding([inner], results), loop.results, location=loop.location)
    return None


def _tests(body: Body) -> Iterator[Expr]:
    for node in body:
        if isinstance(node, Branch):
            yield node.condition
        elif not bodies(node):
            values = (value for value in operands(node) if isinstance(value, Apply))
            yield from (value.operands[0] for value in values if value.operator == "where")


class _Knowing(Substitution):
    def __init__(self, test: Expr, truth: bool) -> None:
        super().__init__()
        self.expressions[test] = Const(truth, BOOL)


def _changes_nothing(loop: Loop, test: Expr, truth: bool) -> bool:
    known = _Knowing(test, truth)

    def run(body: Body) -> tuple[Operand, ...] | None:
        nodes, values = split_yield(body)
        for node in nodes:
            if isinstance(node, Branch) and isinstance(condition := known.expr(node.condition), Const):
                if (given := run(node.then if condition.value else node.otherwise)) is None:
                    return None
                known.expressions |= dict(zip(node.results, given, strict=True))  # type: ignore[arg-type]
            elif isinstance(node, Tasklet) and isinstance(node.target, Value):
                # What the test is made of keeps its name, so that the test is still recognised.
                if node.target not in test.symbols:
                    known.expressions[node.target] = known.expr(node.value)
            else:
                return None
        return known.operands(values)

    return run(loop.body) == loop.carried
