"""Bring a graph's layers into the forms that run best, with whatever depends on frozen weights alone set apart."""

import itertools
import operator
from collections.abc import Iterable
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true

from thalweg.integrations.torch import weights
from thalweg.integrations.torch.nodes import arguments_of, native_form, tensors_in, typical, value_of
from thalweg.integrations.torch.options import Options
from thalweg.library.aten.convolution import choose_method, convolution, convolution_back, convolve, correlate, spread
from thalweg.library.aten.products import columns, linear
from thalweg.library.aten.table import each_of

aten = torch.ops.aten
_MOST_ROWS_JOINED = 64


def _may_be_view(node: Node) -> bool:
    """The schema of `_unsafe_view` does not say that it is one."""
    return node.target in (operator.getitem, aten._unsafe_view.default) or getattr(node.target, "is_view", False)


def constants_of(graph: Graph, frozen: Iterable[Node]) -> set[Node]:
    """The nodes that need be computed only once. Whatever may become a result is made anew on each call."""
    found, fresh = set(frozen), set(graph.output_node().all_input_nodes)
    for node in reversed(graph.nodes):
        if node in fresh and _may_be_view(node):
            fresh.update(node.all_input_nodes[:1])
    for node in graph.nodes:
        is_ours = getattr(node.target, "__module__", "") == weights.__name__
        is_known = node.op == "get_attr" or is_ours or (native_form(node) and node not in fresh)
        if is_known and found.issuperset(node.all_input_nodes) and (frozen or node.op == "get_attr"):
            found.add(node)
    return found


def rewrite_layers(graph: Graph, constants: set[Node], options: Options) -> None:
    rewriter = _Rewriter(graph, constants, options)
    rules = {
        aten.mm.default: rewriter.linear,
        aten.addmm.default: rewriter.linear,
        aten.bmm.default: rewriter.linear,
        aten.convolution.default: rewriter.convolution,
        aten.convolution_backward.default: rewriter.convolution_backward,
    }
    for node in list(graph.nodes):
        tensors = tensors_in(node.args) if node.target in rules else []
        if tensors and all(t.device.type == "cpu" and t.is_floating_point() and typical(t.numel()) for t in tensors):
            with graph.inserting_before(node):
                rules[node.target](node, *arguments_of(node))
    graph.eliminate_dead_code()


def _shape(node: Node) -> tuple[int, ...]:
    return tuple(map(typical, value_of(node).shape))


def _may_hold_floats(node: Node) -> bool:
    return value_of(node) is None or any(map(torch.is_floating_point, tensors_in(node)))


def _only_matrix(w: Node) -> Node | None:
    """`einsum`, and `linear` on strided rows, give a batched product with one matrix for the whole batch."""
    while not all(statically_known_true(size == 1) for size in value_of(w).shape[:-2]):
        if w.target not in (aten.view.default, aten.expand.default) or _shape(w.args[0])[-2:] != _shape(w)[-2:]:
            return None
        w = w.args[0]
    return w


def _is_vector_for(bias: Node | None, w: Node) -> bool:
    return bias is None or _shape(bias) == _shape(w)[1:]


class _Rewriter:
    def __init__(self, graph: Graph, constants: set[Node], options: Options) -> None:
        self.graph, self.constants, self.options = graph, constants, options
        self.hidden: set[Node] = set()
        """The floats that go on into a linear layer. A token that is chosen and fed back does not count."""
        for node in reversed(graph.nodes):
            if node in self.hidden or self.linear_parts(node):
                self.hidden.update(filter(_may_hold_floats, node.all_input_nodes))

    def precision_of(self, layer: Node) -> str:
        """Four bits in an output layer cost more accuracy than in all the others together."""
        return "int8" if self.options.precision == "int4" and layer not in self.hidden else self.options.precision

    def method(self, out: Any, w: Any, stride: Any, dilation: Any, groups: int, is_frozen: bool) -> tuple[int, ...]:
        return tuple(choose_method(out, w, stride, dilation, groups, is_frozen, self.options.winograd))

    def is_constant(self, *arguments: Any) -> bool:
        return all(argument in self.constants for argument in arguments if isinstance(argument, Node))

    def call(self, target: Any, *arguments: Any) -> Node:
        return self.graph.call_function(target, arguments)

    def replace(self, old: Node, target: Any, *arguments: Any) -> None:
        (new := self.call(target, *arguments)).meta.update(old.meta)
        old.replace_all_uses_with(new)

    def sizes(self, node: Node, first: int) -> list[Any]:
        """From this axis on, as numbers or as nodes."""
        found = list(value_of(node).shape)
        for axis, size in enumerate(found):
            if isinstance(size, torch.SymInt) and axis >= first:
                found[axis] = self.call(aten.sym_size.int, node, axis)
                found[axis].meta["val"] = size
        return found[first:]

    def linear_parts(self, node: Node) -> tuple[Node, Node, Any] | None:
        """The input, the frozen weights and the bias."""
        if node.target not in (aten.mm.default, aten.addmm.default, aten.bmm.default):
            return None
        bias, x, w, *factors = arguments_of(node) if node.target is aten.addmm.default else (None, *node.args)
        if (w := _only_matrix(w)) is None:
            return None
        return (x, w, bias) if self.is_constant(w) and not self.is_constant(x) and set(factors) <= {1} else None

    def linear(self, node: Node, *_: Any) -> None:
        """Few rows take all the layers that read them in one product, which keeps the weights streaming."""
        if not node.users or not (own := self.linear_parts(node)):
            return
        (x, _, bias), group, precision = own, {node: own}, self.precision_of(node)
        if len(_shape(x)) == 2 and _shape(x)[0] <= _MOST_ROWS_JOINED and self.is_constant(bias):
            views = [x] if x.target is not aten.view.default else [v for v in x.args[0].users if v.args == x.args]
            for other in (user for view in views if view.target is x.target for user in view.users if user.users):
                if (parts := self.linear_parts(other)) and parts[0] in views and self.is_constant(parts[2]):
                    is_alike = (parts[2] is None) == (bias is None) and self.precision_of(other) == precision
                    if is_alike and all(_is_vector_for(b, w) for _, w, b in (own, parts)):
                        group[other] = parts
        _, matrices, biases = zip(*group.values(), strict=True)
        w, ends = matrices[0], list(itertools.accumulate(_shape(matrix)[-1] for matrix in matrices))
        if len(group) == 1:
            self.replace(node, linear, x, self.call(weights.pack_matrix, w, precision), bias, ends[0])
            return
        for late in (part for parts in group.values() for part in parts[1:] if part):
            self.bring_forward(late, node)
        packed = self.call(weights.pack_matrix, self.call(weights.joined, *matrices), precision)
        whole = self.call(linear, x, packed, bias and self.call(weights.joined, *biases), ends[-1])
        with value_of(x).fake_mode:
            whole.meta["val"] = value_of(node).new_empty(value_of(x).shape[0], ends[-1])
        for other, start, stop in zip(group, [0, *ends], ends, strict=False):
            self.replace(other, columns, whole, start, stop)

    def bring_forward(self, node: Node, before: Node) -> None:
        if node > before:
            for source in node.all_input_nodes:
                self.bring_forward(source, before)
            before.prepend(node)

    def convolution(self, node: Node, x: Node, w: Node, bias: Any, *settings: Any) -> None:
        stride, padding, dilation, is_transposed, _, groups = settings
        settings = stride, padding, dilation, groups
        if is_transposed:
            if all(isinstance(size, int) for size in value_of(node).shape[2:]):
                self.replace(node, spread, x, w, bias, *settings, _shape(node)[2:])
            return
        method = self.method(_shape(node), _shape(w), stride, dilation, groups, self.is_constant(w))
        if not self.is_constant(w):
            self.replace(node, convolution, x, w, bias, *settings, method)
            return
        shape, (norm, *others) = _shape(w), node.users or [node]
        if not others and norm.target is aten._native_batch_norm_legit_no_training.default:
            if self.is_constant(bias, *norm.args[1:]) and [user.args[1] for user in norm.users] == [0]:
                folded, (node,) = self.call(weights.fold_batch_norm, w, bias, *norm.args[1:]), norm.users
                w, bias = (self.call(weights.part, folded, at) for at in (0, 1))
        packed = self.call(weights.pack_filters, w, groups, method[0])
        rectifies = [user.target for user in node.users] == [aten.relu.default]
        self.replace(
            next(iter(node.users)) if rectifies else node,
            convolve,
            x,
            packed,
            bias,
            rectifies,
            shape,
            *settings,
            method,
        )

    def convolution_backward(self, node: Node, gradient: Node, x: Node, w: Node, _: Any, *settings: Any) -> None:
        stride, padding, dilation, is_transposed, _, groups, _ = settings
        settings, kernel = (stride, padding, dilation, groups), _shape(w)[2:]
        if is_transposed:
            return
        for user in list(node.users):
            if user.args[1] == 2:
                self.replace(user, aten.sum.dim_IntList, gradient, [0, *range(2, len(kernel) + 2)])
            elif user.args[1] == 1:
                self.replace(user, correlate, x, gradient, kernel, *settings)
            elif (edges := self.edges_back(kernel, *settings)) is None:
                self.replace(user, spread, gradient, w, None, *settings, self.sizes(x, 2))
            else:
                shape = _shape(w)[1], _shape(w)[0], *kernel
                method = self.method(_shape(x), shape, stride, dilation, 1, False)
                self.replace(user, convolution_back, gradient, w, edges, dilation, method)

    @staticmethod
    def edges_back(kernel: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> list[int] | None:
        """The padding with which the gradient of the input is a plain convolution too, if it is."""
        axes = zip(kernel, *(each_of(part, len(kernel)) for part in (padding, dilation)), strict=True)
        edges = [gap * (length - 1) - edge for length, edge, gap in axes]
        return edges if groups == 1 and set(stride) == {1} and min(edges) >= 0 else None
