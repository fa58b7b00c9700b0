"""Fix the order of two kinds of sum over a row, before any pass could treat two variants differently.

x[i] = f(A[i, :i] @ x[:i])                   in runs, so that those before a block of rows are independent
y[i] = values[a:b] @ x[columns[a:b]]         in sequence if the row is short, as it then fills no vectors
"""

from collections.abc import Iterator

from thalweg.analysis.effects import accesses, effects, effects_of, has_loops
from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Reduction, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, with_bodies
from thalweg.symbolic.polynomial import ONE, poly
from thalweg.transforms.summation import in_runs, sensitive_orders

RUN = 512
_SHORT_ROW = 48


@needs(Stage.LOOPS)
def order_row_sums(program: Program) -> Program:
    def rewrite(body: Body, around: tuple[Loop | Map, ...]) -> Iterator[Node]:
        for at, node in enumerate(body):
            if around and isinstance(node, Map) and node.reductions == (Reduction("add"),) and sensitive_orders(node):
                if len(around) == 1 and isinstance(around[0], Loop) and _is_growing_row(node, around[0].index):
                    node = changed(in_runs(node, RUN), reductions=(Reduction("add", "sequence"),))
                elif _is_sparse_row(node, body[:at], around[-1]):
                    node = changed(node, reductions=(Reduction("add", in_sequence_to=_SHORT_ROW),))
            elif effects(node).loops:
                inside = (*around, node) if isinstance(node, Loop | Map) else around
                node = with_bodies(node, (rewrite(inner, inside) for inner in bodies(node)))
            yield node

    return changed(program, body=tuple(rewrite(program.body, ())))


def _is_growing_row(node: Map, row: Value) -> bool:
    indices = [set(element.indices) for element, _ in accesses(node)]
    is_plain = node.extent.slope(row) is ONE and not has_loops(node.body)
    return is_plain and {poly(row), poly(node.index)} in indices and {poly(node.index)} in indices


def _is_sparse_row(node: Map, before: Body, rows: Loop | Map) -> bool:
    """Whether the data decide its length, and its terms come from a gather."""
    loaded, needed = set[object](), set(effects(node).reads)
    for earlier in (each for each in rows.body if not effects(each).loops):
        if effects(earlier).reads or not loaded.isdisjoint(effects(earlier).uses):
            loaded |= effects(earlier).defines
    for earlier in reversed(before) if not loaded.isdisjoint(node.extent.symbols) else ():
        if isinstance(earlier, Map) and not needed.isdisjoint(effects(earlier).writes):
            needed.update(effects(earlier).reads)
            picked = effects_of(each for each in earlier.body if not bodies(each)).defines
            if any(not picked.isdisjoint(element.symbols) for element, _ in accesses(earlier)):
                return True
    return False
