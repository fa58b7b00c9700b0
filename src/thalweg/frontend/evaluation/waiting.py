"""Find out whether a `while` loop waits on a flag that only another thread can change.

Compiled code reads the caller's objects once, on entry, so it would wait for ever.
"""

import ast
from collections.abc import Callable
from typing import Any

from thalweg.errors import Location
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.pending_nodes import flatten
from thalweg.frontend.state.values import Scalar
from thalweg.frontend.syntax.liveness import assigned, own_nodes, read
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import FALSE, Array, Expr, Read
from thalweg.ir.nodes import Tasklet
from thalweg.symbolic.polynomial import next_serial


class Waiting:
    """`exits` are the statements whose tests decide when the loop ends, and those that set what they read."""

    def __init__(self, context: Context, loop: ast.While) -> None:
        self.context, self._mark = context, next_serial()
        branches = (node for node in own_nodes(loop.body) if isinstance(node, ast.If))
        leaving = (n for n in branches if any(isinstance(s, ast.Break | ast.Return) for s in (*n.body, *n.orelse)))
        tests: list[ast.If | ast.While] = [loop, *leaving]
        tested = read(*(node.test for node in tests))
        stores = (node for node in own_nodes(loop.body) if isinstance(node, ast.Assign) and assigned(node) & tested)
        self.exits = {*tests, *stores}
        self.start_trip()

    def start_trip(self) -> None:
        """Only the last evaluation of the trip knows all that the loop itself changes."""
        self._steady: list[tuple[Location | None, set[Array]]] = []
        self._effects = len(self.context.effects)

    def note(self, node: ast.expr, evaluate: Callable[[], Any]) -> Any:
        """`evaluate` gives a condition, or the value of an assignment."""
        context = self.context
        settings, region, length = context.importer.settings_read, context.region, len(context.region)
        found = evaluate()
        truth = FALSE if found is None or type(found) is bool else found.expr if isinstance(found, Scalar) else found
        if not isinstance(truth, Expr) or truth.dtype is not BOOL:
            return found
        loads = {
            entry.target: entry.value.memlet
            for entry in flatten(region[length:])
            if isinstance(entry, Tasklet) and isinstance(entry.value, Read)
        }
        # An element of the caller's, at a place that no trip moves, counts as a flag as well.
        elements = {value: at.array for value, at in loads.items() if at.array.serial < 0 and not at.symbols}
        is_steady = all(symbol.serial < self._mark or symbol in elements for symbol in truth.symbols)
        if is_steady and (elements or settings != context.importer.settings_read):
            self._steady.append((context.location, set(elements.values())))
        return found

    def flag(self) -> Location | None:
        """Where one is read."""
        written = set(self.context.effects[self._effects :])
        return next((place for place, arrays in self._steady if not arrays & written), None)
