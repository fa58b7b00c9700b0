"""Expand the code nodes of a block into maps and tasklets."""

from collections.abc import Sequence
from typing import Literal

from thalweg.ir.dataflow import Step, kept_axes
from thalweg.ir.dtypes import FLOAT32, FLOAT64, DType, kind_of
from thalweg.ir.expressions import (
    Apply,
    Array,
    Connector,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    apply,
    convert,
    replace,
)
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Contract,
    Elementwise,
    Gather,
    LibraryNode,
    Loop,
    Map,
    Nonzero,
    Operand,
    Reduce,
    Reduction,
    Scan,
    Scatter,
    Tasklet,
    Yield,
)
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import Substitution
from thalweg.library.emit.ordered_nests import element_of, expand_gather, expand_scan, expand_scatter
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly, product

_INDEX_NAMES = "ijklmn"


def expand(
    step: Step, overlaps: bool, repeats: bool, around: frozenset[Value] = frozenset(), is_seen: bool = True
) -> Body:
    """If the output `overlaps` an input, a new array comes between; if its elements may repeat, it is written in order.

    `around` are the indices of the loops that the step is in. `is_seen` says that the output outlasts a failure.
    """
    node, connected, output = step
    inputs, location = list(connected.values()), node.location

    def staged_like(view: Memlet) -> Memlet:
        return Array("staged", view.dtype, view.shape, order=view.order).whole

    def copy(source: Memlet, target: Memlet, in_order: bool = False) -> Body:
        cast = Elementwise(source.shape, source.dtype, "cast", location=location)
        return _Nest(cast, [source], target, around).build(in_order)

    if isinstance(node, Tasklet):
        values = {Connector(name, data.dtype): element_of(data, ()) for name, data in connected.items()}
        return (Tasklet(output, replace(node.value, values), location=location),)
    if isinstance(node, Scatter):
        body: Body = ()
        for at, data in enumerate(inputs):
            if overlaps and isinstance(data, Memlet):
                inputs[at] = staged = staged_like(data)
                body += Allocate(staged.array, location=location), *copy(data, staged)
        return *body, *expand_scatter(node, inputs, output, is_seen)
    if overlaps or (repeats and isinstance(node, Scan | Gather | Nonzero)):
        computed = expand(step._replace(output=(staged := staged_like(output))), False, False, around)
        return Allocate(staged.array, location=location), *computed, *copy(staged, output, repeats)
    if isinstance(node, Scan):
        return expand_scan(node, inputs[0], output)
    if isinstance(node, Gather):
        return expand_gather(node, inputs, output)
    if isinstance(node, Nonzero):
        from thalweg.library.emit.nonzero import expand_nonzero

        return expand_nonzero(node, inputs[0], output)
    return _Nest(node, inputs, output, around).build(repeats)


def elementwise(node: Elementwise, elements: list[Expr]) -> Expr:
    skipped = OPERATORS[node.operator].rule == "choice"
    operands = elements[:skipped] + [convert(element, node.compute or element.dtype) for element in elements[skipped:]]
    return convert(apply(node.operator, *operands, dtype=node.dtype), node.dtype)


class _Nest:
    def __init__(
        self, node: Elementwise | Reduce | Contract, inputs: list[Operand], output: Memlet, around: frozenset[Value]
    ) -> None:
        self.node, self.inputs, self.output, self.around = node, inputs, output, around
        self.kept = kept_axes(node)
        self.loops = [self.kept[axis] for axis in output.order if output.shape[axis] is not ONE]
        self.reduced = [axis for axis, size in enumerate(node.shape) if axis not in self.kept and size is not ONE]
        self.indices = {axis: Value(_INDEX_NAMES[at % 6]) for at, axis in enumerate(self.loops + self.reduced)}

    def positions(self, axes: Sequence[int]) -> list[Poly]:
        return [poly(self.indices.get(axis, 0)) for axis in axes]

    def build(self, in_order: bool = False) -> Body:
        node = self.node
        every = range(len(node.shape))
        axes = node.inputs if isinstance(node, Contract) else [every] * len(self.inputs)
        elements = [element_of(data, self.positions(own)) for data, own in zip(self.inputs, axes, strict=True)]
        if isinstance(node, Elementwise):
            body: Body = ()
            value = elementwise(node, elements)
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
        axes = sorted(self.reduced, key=paces.__getitem__)[::-1]
        levels = [(self.indices[axis], node.shape[axis]) for axis in axes]
        order = self.order(views, operator, term.dtype, min(paces, key=paces.__getitem__, default=None) in self.reduced)
        if operator == "multiply" and order == "lanes" and term.dtype is FLOAT32:
            # Many short products of numbers near 1 would all round the same way.
            term = convert(term, FLOAT64)
        if order == "chain":
            return _chain(levels, Const(0, term.dtype), term, node)
        if order == "panels" and len(levels) > 1:
            flat, sizes = Value("k"), [size for _, size in levels]
            positions = (poly(flat) // product(sizes[at + 1 :]) for at in range(len(sizes)))
            split = {
                index: at % size if depth else at
                for depth, ((index, size), at) in enumerate(zip(levels, positions, strict=True))
            }
            term, levels = Substitution(split).expr(term), [(flat, product(sizes))]
        if order == "panels" and isinstance(node, Contract) and isinstance(term, Apply) and term.operator == "multiply":
            if term.dtype.kind == "c":
                return _complex_product(*levels[0], *term.operands, node=node)
        body: Body = ()
        for index, size in reversed(levels):
            total = Value("total", term.dtype)
            inner = (*body, Yield((term,)))
            body = (Map(index, ZERO, size, inner, (Reduction(operator, order),), (total,), location=node.location),)
            term = total
        return body, term

    def order(
        self, views: list[Memlet], operator: str, dtype: DType, is_along_memory: bool
    ) -> Literal["lanes", "sequence", "panels", "chain"]:
        """The order of a float sum may depend on nothing but the layout of its terms and the loops that move them.

        It runs across lanes where a reduced axis is the fastest in memory, as NumPy sums pairwise there. Where the
        lanes are better given to neighbouring sums, it has an order that lets them.
        """
        if operator != "add":
            # Only a sum of complex numbers can be split into parts that run across lanes.
            return "lanes" if is_along_memory and dtype.kind != "c" else "sequence"
        kept, reduced = ({self.indices[axis] for axis in axes} for axes in (self.loops, self.reduced))
        if isinstance(self.node, Contract) and len(views) == 2 and self.node.implementation == "auto":
            left, right = (view.symbols & kept for view in views)
            summed = [view for view in views if view.symbols & reduced]
            fastest = [view.indices[view.array.order[-1]].symbols for view in summed if view.indices]
            is_window = any(i.symbols & reduced and i.symbols & (kept | self.around) for v in summed for i in v.indices)
            if len(reduced) > 1 and is_window and kind_of(dtype) == "f" and any(axis & kept for axis in fastest):
                return "chain"
            if left - right and right - left:
                return "panels"
            if len(reduced) == 1 and any(axis & self.around and not axis & reduced for axis in fastest):
                return "panels"
        return "lanes" if is_along_memory else "panels"


def _complex_product(index: Value, size: Poly, *factors: Expr, node: LibraryNode) -> tuple[Body, Expr]:
    """Four real sums, each of which a tile takes with one multiply-add for a term."""
    left, right = ([apply(part, factor) for part in ("real", "imag")] for factor in factors)
    terms = tuple(apply("product", one, two) for one in left for two in right)
    totals = tuple(Value("total", term.dtype) for term in terms)
    sums = Map(index, ZERO, size, (Yield(terms),), (Reduction("add", "panels"),) * 4, totals, location=node.location)
    return (sums,), apply("complex", apply("subtract", totals[0], totals[3]), apply("add", totals[1], totals[2]))


def _chain(levels: Sequence[tuple[Value, Poly]], start: Expr, term: Expr, node: LibraryNode) -> tuple[Body, Expr]:
    """One running total through a nest of loops, as NumPy keeps for a sum over axes that are not the fastest."""
    if not levels:
        assert isinstance(term, Apply)
        return (), apply("multiply_add", *term.operands, start)
    (index, size), running, total = levels[0], Value("total", start.dtype), Value("total", start.dtype)
    body, following = _chain(levels[1:], running, term, node)
    loop = Loop(index, ZERO, size, (*body, Yield((following,))), (running,), (start,), (total,), location=node.location)
    return (loop,), total
