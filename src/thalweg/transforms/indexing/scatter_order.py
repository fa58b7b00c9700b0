"""Loop interchange for a scatter: go through its table as that lies in memory.

    for i: for j: a[k[j], r[i]] = v[i, j]    ->    for j: for i: a[k[j], r[i]] = v[i, j]        if r[i] is i

Where an index just counts along an axis, as `np.arange` does, no element is named at two of its positions. Such an
axis may go anywhere, and the others keep their order, so the writes to each element keep theirs.
"""

from collections.abc import Iterable

from thalweg.ir.conditions import rewritten
from thalweg.ir.dataflow import Step
from thalweg.ir.expressions import AXES, Memlet, to_poly
from thalweg.ir.nodes import Node, Program, Scatter, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, Poly, poly
from thalweg.transforms.indexing.history import History, as_block


@needs(Stage.TENSORS, Stage.LOOPS)
def order_scatters(program: Program) -> Program:
    return rewritten(program, _Orderer(program).body)


class _Orderer(History):
    def rewrite(self, part: Step | Node, facts: Facts) -> tuple[Step, Iterable[Node]] | None:
        if not (isinstance(part, Step) and isinstance(node := part.node, Scatter) and len(node.index_axes) > 1):
            return None
        axes, indices = node.index_axes, list(part.inputs.values())[1:]
        # A table of indices in C order would be read down its columns.
        if node.order[: len(axes)] != axes or any(isinstance(one, Memlet) and _is_in_c_order(one) for one in indices):
            return None
        counters: dict[Poly | None, int] = {poly(symbol): axis for symbol, axis in zip(AXES, axes, strict=False)}
        depths: dict[int | None, int] = {}
        for depth, along in enumerate(node.table[axis] for axis in part.output.order):
            if along >= node.rank and node.shape[along] is not ONE:
                depths.setdefault(counters.get(to_poly(self.formula(indices[along - node.rank]))), depth)
        order = *sorted(axes, key=lambda axis: depths.get(axis, depths.get(None, 0))), *node.order[len(axes) :]
        return part, [as_block(part._replace(node=changed(node, order=order)))]


def _is_in_c_order(view: Memlet) -> bool:
    moving = [axis for axis in view.order if view.shape[axis] is not ONE]
    return moving == sorted(moving) and len(view.symbols.intersection(AXES)) > 1
