"""Find where a Python `int` may well outgrow 64 bits: in a loop that multiplies what it carries, with no bound in view.

for i in range(n):                    while child < end:
    state = state * a % m                 child = 2 * child + 1        # bounded
    counts[state % 8] += 1                k += 1                       # only counts
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from thalweg.errors import Location
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Apply, Expr, Memlet, Value, subexpressions, to_poly
from thalweg.ir.nodes import (
    Body,
    Branch,
    Check,
    Function,
    FunctionCall,
    Loop,
    Map,
    Node,
    Program,
    Return,
    Sequence,
    Tasklet,
)
from thalweg.ir.traversal import arrivals, bodies, inside_out, walk, walk_program
from thalweg.runtime.failures import LEFT_TO_PYTHON, TOO_LARGE
from thalweg.symbolic.polynomial import ZERO

_ORDERINGS = ("less", "less_equal", "greater", "greater_equal")


def outgrowing_in(program: Program) -> Iterator[Location]:
    """The places of such checks in a scheduled program. What threads or a GPU's items share is left out."""
    checks = (node for node in walk_program(program) if isinstance(node, Check))
    yield from (check.location for check in checks if check.location and check.failure.message in LEFT_TO_PYTHON)
    yield from outgrowing(program.body)
    for function in program.functions:
        yield from outgrowing((_as_loop(function),) if function.is_recursive else function.body)


def _as_loop(function: Function) -> Loop:
    """A recursion carries its parameters down and its results up. This is no more than a picture of that flow."""

    def visit(node: Node) -> Iterator[Node]:
        if isinstance(node, FunctionCall) and node.function == function.name:
            pairs = zip((*function.parameters, *node.results), (*node.values, *function.results), strict=True)
        elif isinstance(node, Return):
            pairs = zip(function.results, node.values, strict=True)
        else:
            yield node
            return
        yield from (Tasklet(to, value) for to, value in pairs if isinstance(to, Value) and isinstance(value, Expr))

    carried = tuple(made for made in function.parameters + function.results if isinstance(made, Value))
    return Loop(Value("call"), ZERO, None, inside_out(function.body, visit), carried, (), carried)


def outgrowing(body: Body) -> Iterator[Location]:
    for node in body:
        if isinstance(node, Map) and node.schedule in ("threads", "groups"):
            continue
        if isinstance(node, Loop) and node.carried and (checks := _overflow_checks(node)):
            inputs = _inputs_of_values(node)
            growing = {value for value in node.carried if _grows(value, inputs)} - _compared(node)
            for check in checks:
                if not growing.isdisjoint(_sources([(symbol, False) for symbol in check.condition.symbols], inputs)):
                    yield from filter(None, [check.location])
        for inner in bodies(node):
            yield from outgrowing(inner)


def _overflow_checks(loop: Loop) -> list[Check]:
    """A loop with the check's own location is the library's, as for a power."""
    checks = (node for node in walk(loop.body) if isinstance(node, Check) and node.failure.message == (TOO_LARGE,))
    return [check for check in checks if check.location != loop.location]


Inputs = dict[Any, list[tuple[Any, bool]]]
"""What each integer is computed from, and whether that is more than added."""


def _inputs_of_values(loop: Loop) -> Inputs:
    inputs: Inputs = defaultdict(list)
    for node in walk([loop]):
        for value, expr in _assignments(node):
            if isinstance(value, Value) and value.dtype is INT64 and not isinstance(expr, Memlet):
                terms, indices = to_poly(expr), {symbol for read in expr.reads for symbol in read.symbols}
                for symbol in expr.symbols - indices:
                    slope = terms.slope(symbol) if terms is not None else None
                    inputs[value].append((symbol, slope is None or slope.constant not in (1, -1)))
    return inputs


def _assignments(node: Node) -> Iterator[tuple[Any, Any]]:
    if isinstance(node, Tasklet):
        yield node.target, node.value
    elif isinstance(node, Loop | Branch | Sequence):
        for passed in arrivals(node):
            yield from zip(node.carried if isinstance(node, Loop) else node.results, passed, strict=False)
        yield from zip(node.results, node.carried, strict=True) if isinstance(node, Loop) else ()


def _sources(first: list[tuple[Any, bool]], inputs: Inputs) -> dict[Any, bool]:
    """All that these come from over any number of trips, and whether by more than additions."""
    found: dict[Any, bool] = {}
    pending = list(first)
    for symbol, is_scaled in pending:
        if found.get(symbol, -1) < is_scaled:
            found[symbol] = is_scaled
            pending += [(source, is_scaled or scales) for source, scales in inputs[symbol]]
    return found


def _grows(value: Any, inputs: Inputs) -> bool:
    """Whether it is multiplied on its way round, or comes back twice in one sum, as Fibonacci's numbers do."""
    returning = [source for source, _ in inputs[value] if value in _sources([(source, False)], inputs)]
    return _sources(inputs[value], inputs).get(value, False) or len(set(returning)) > 1


def _compared(loop: Loop) -> set[Any]:
    conditions = (node.condition for node in walk(loop.body) if isinstance(node, Branch))
    tests = (part for part in subexpressions(*conditions) if isinstance(part, Apply) and part.operator in _ORDERINGS)
    sides = (side for test in tests for side in map(to_poly, test.operands) if side is not None)
    return {symbol for side in sides for symbol in side.symbols if side.slope(symbol) is not None}
