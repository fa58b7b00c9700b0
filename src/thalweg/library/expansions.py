"""Expand the code nodes of a block into maps and tasklets."""

from collections.abc import Sequence
from typing import Literal

from thalweg.ir.dataflow import Step, kept_axes
from thalweg.ir.dtypes import kind_of
from thalweg.ir.expressions import AXES, Array, Connector, Const, Expr, Memlet, Read, Value, apply, convert, replace
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Contract,
    Elementwise,
    LibraryNode,
    Loop,
    Map,
    Operand,
    Reduce,
    Reduction,
    Tasklet,
    Yield,
)
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly

_INDEX_NAMES = "ijklmn"


def expand(step: Step, overlaps: bool, repeats: bool) -> Body:
    """If the output `overlaps` an input it is staged in a new array; if its elements may repeat, written in order."""
    node, inputs, output = step
    if isinstance(node, Tasklet):
        values = {Connector(name, data.dtype): _element(data, ()) for name, data in inputs.items()}
        return (Tasklet(output, replace(node.value, values), location=node.location),)
    if not overlaps:
        return _Nest(node, list(inputs.values()), output).build(repeats)
    staged = Array("staged", output.dtype, output.shape, order=output.order)
    copy = Elementwise(output.shape, output.dtype, "cast", location=node.location)
    computed = _Nest(node, list(inputs.values()), staged.whole).build()
    return Allocate(staged, location=node.location), *computed, *_Nest(copy, [staged.whole], output).build(repeats)


def _element(data: Operand, positions: Sequence[Poly]) -> Expr:
    if isinstance(data, Memlet):
        return Read(data.view(positions))
    return Substitution(dict(zip(AXES, positions, strict=False))).expr(data)


class _Nest:
    def __init__(self, node: Elementwise | Reduce | Contract, inputs: list[Operand], output: Memlet) -> None:
        self.node, self.inputs, self.output = node, inputs, output
        self.kept = tuple(range(len(node.shape))) if isinstance(node, Elementwise) else kept_axes(node)
        self.loops = [self.kept[axis] for axis in output.order if output.shape[axis] is not ONE]
        self.reduced = [axis for axis, size in enumerate(node.shape) if axis not in self.kept and size is not ONE]
        self.indices = {axis: Value(_INDEX_NAMES[at % 6]) for at, axis in enumerate(self.loops + self.reduced)}

    def positions(self, axes: Sequence[int]) -> list[Poly]:
        return [poly(self.indices.get(axis, 0)) for axis in axes]

    def build(self, in_order: bool = False) -> Body:
        node = self.node
        every = range(len(node.shape))
        axes = node.inputs if isinstance(node, Contract) else [every] * len(self.inputs)
        elements = [_element(data, self.positions(own)) for data, own in zip(self.inputs, axes, strict=True)]
        if isinstance(node, Elementwise):
            skipped = OPERATORS[node.operator].rule == "choice"
            operands = elements[:skipped] + [
                convert(element, node.compute or element.dtype) for element in elements[skipped:]
            ]
            body: Body = ()
            value = apply(node.operator, *operands, dtype=node.dtype)
        else:
            body, value = self.fold(node, elements)
        body += (
            Tasklet(self.output.view(self.positions(self.kept)), convert(value, node.dtype), location=node.location),
        )
        for axis in reversed(self.loops):
            body = (
                (Loop if in_order else Map)(self.indices[axis], ZERO, node.shape[axis], body, location=node.location),
            )
        return body

    def fold(self, node: Reduce | Contract, elements: list[Expr]) -> tuple[Body, Expr]:
        term, *factors = (convert(element, node.compute or element.dtype) for element in elements)
        for at, factor in enumerate(factors, 1):
            is_fused = at == len(factors) and kind_of(term.dtype) == "f" and self.reduced
            term = apply("product" if is_fused else "multiply", term, factor)
        views = [element.memlet for element in elements if isinstance(element, Read)]
        widest = max(views, key=lambda view: len(view.symbols & set(self.indices.values())), default=self.output)
        paces = {axis: widest.pace(index) or (1, 0) for axis, index in self.indices.items()}
        operator = node.operator if isinstance(node, Reduce) else "add"
        if not self.reduced and operator == "add" and kind_of(term.dtype) in "fc":
            # A sum starts from +0.0, which changes a lone -0.0.
            return (), apply("add", term, Const(0, term.dtype))
        # Only a sum of complex numbers can be split into parts that run across lanes.
        order = "sequence" if term.dtype.kind == "c" and operator != "add" else self.order(node, views, paces)
        body: Body = ()
        for axis in sorted(self.reduced, key=paces.__getitem__):
            total = Value("total", term.dtype)
            reduction = Reduction(operator, order)
            inner = (*body, Yield((term,)))
            body = (
                Map(self.indices[axis], ZERO, node.shape[axis], inner, (reduction,), (total,), location=node.location),
            )
            term = total
        return body, term

    def order(
        self, node: LibraryNode, views: list[Memlet], paces: dict[int, tuple[int, int]]
    ) -> Literal["lanes", "sequence", "panels"]:
        """Sum across lanes where a reduced axis is the fastest in memory, as NumPy sums pairwise there."""
        if isinstance(node, Contract) and len(views) == 2 and len(self.reduced) == 1 and node.implementation == "auto":
            left, right = (view.symbols & {self.indices[axis] for axis in self.loops} for view in views)
            if left - right and right - left:
                return "panels"
        if min(paces, key=paces.__getitem__, default=None) in self.reduced:
            return "lanes"
        return "sequence"
