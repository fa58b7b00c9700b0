"""Turn an access to part of an element, such as `z.imag`, into an access to the whole element and an operator.

Passes then see each array in one dtype. Assumes that blocks are expanded.
"""

from thalweg.ir.expressions import Expr, Memlet, Read, apply
from thalweg.ir.nodes import Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed


@needs(Stage.LOOPS)
def access_whole_elements(program: Program) -> Program:
    return _Whole().program(program)


class _Whole(Substitution):
    def read(self, read: Read) -> Expr:
        if read.memlet.part is None:
            return read
        whole, (dtype, offset) = Read(read.memlet._replace(part=None)), read.memlet.part
        if whole.dtype.kind == "c":
            return apply("imag" if offset else "real", whole)
        return apply("reinterpret", whole, dtype=dtype)

    def node(self, node: Node) -> Node:
        node = super().node(node)
        if not (isinstance(node, Tasklet) and isinstance(node.target, Memlet) and node.target.part):
            return node
        whole = node.target._replace(part=None)
        if whole.dtype.kind != "c":
            return changed(node, target=whole, value=apply("reinterpret", node.value, dtype=whole.dtype))
        real, imag = apply("real", Read(whole)), apply("imag", Read(whole))
        parts = (real, node.value) if node.target.part[1] else (node.value, imag)
        return changed(node, target=whole, value=apply("complex", *parts))
