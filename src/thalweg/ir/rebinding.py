"""Put the operands of a call in place of a function's parameters."""

from collections.abc import Iterable

from thalweg.ir.dataflow import BlockDraft, steps
from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.nodes import Block, Definition, Node, Operand, Tasklet
from thalweg.ir.traversal import Substitution, changed


class Rebinding(Substitution):
    """A substitution that can also replace an array by a view of another."""

    def __init__(self, renew: bool = False) -> None:
        super().__init__(renew=renew)
        self.views: dict[Array, Memlet] = {}

    def receive(self, receivers: Iterable[Definition], values: Iterable[Operand]) -> None:
        """No value may read memory, and an int64 one must be a polynomial."""
        for receiver, value in zip(receivers, values, strict=True):
            if isinstance(receiver, Array) and isinstance(value, Memlet):
                self.views[receiver] = value
            elif isinstance(receiver, Value) and not isinstance(value, Memlet):
                self.bind(receiver, value)

    def memlet(self, memlet: Memlet) -> Memlet:
        made = super().memlet(memlet)
        if (view := self.views.get(memlet.array)) is None:
            return made
        part = made.part and (made.part[0], made.part[1] + (view.part[1] if view.part else 0))
        return view.view(made.indices, made.shape)._replace(part=part or view.part)

    def node(self, node: Node) -> Node:
        if not isinstance(node, Block):
            return super().node(node)
        # Two arrays may have become one, whose versions are then told apart anew.
        block = BlockDraft()
        for code, inputs, output in steps(node):
            if isinstance(code, Tasklet):
                code = changed(code, value=self.expr(code.value))
            else:
                code = changed(code, shape=self.polys(code.shape))
            block.add(code, {name: self.operand(data) for name, data in inputs.items()}, self.memlet(output))
        return changed(block.finish(), location=node.location)
