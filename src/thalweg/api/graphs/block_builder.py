"""Wire one dataflow block by hand, node by node and edge by edge."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from thalweg.api.graphs.building import (
    Size,
    Sizes,
    as_dtype,
    as_operand,
    caller,
    contraction,
    node_options,
    reduction,
    row_of,
)
from thalweg.ir import nodes
from thalweg.ir.dataflow import BlockDraft
from thalweg.ir.expressions import Array, Connector, Memlet

_Member = TypeVar("_Member", bound=nodes.Access | nodes.CodeNode)


class BlockBuilder:
    """A library node has the connectors `in0`, `in1`, ... and `out`. `dtype` is that of its output."""

    def __init__(self, sizes: Sizes) -> None:
        self.draft, self._sizes = BlockDraft(), sizes

    def _add(self, node: _Member) -> _Member:
        self.draft.nodes.append(node)
        return node

    def access(self, array: Array) -> nodes.Access:
        """A new version of the array, later than those made before."""
        return self._add(nodes.Access(array, location=caller()))

    def elementwise(
        self,
        operator: str,
        shape: Iterable[Size],
        dtype: Any,
        *,
        compute: Any = None,
        implementation: nodes.Implementation = "auto",
    ) -> nodes.Elementwise:
        options = node_options(compute, implementation)
        return self._add(nodes.Elementwise(self._sizes.many(shape), as_dtype(dtype), row_of(operator).name, **options))

    def reduce(
        self,
        operator: str,
        shape: Iterable[Size],
        dtype: Any,
        axes: Any = None,
        *,
        compute: Any = None,
        implementation: nodes.Implementation = "auto",
    ) -> nodes.Reduce:
        """`shape` is that of the input."""
        options = node_options(compute, implementation)
        return self._add(reduction(operator, self._sizes.many(shape), as_dtype(dtype), axes, **options))

    def contract(
        self,
        subscripts: str,
        shapes: Iterable[Iterable[Size]],
        dtype: Any,
        *,
        compute: Any = None,
        implementation: nodes.Implementation = "auto",
    ) -> nodes.Contract:
        """`shapes` are those of the inputs."""
        options = node_options(compute, implementation)
        return self._add(contraction(subscripts, list(map(self._sizes.many, shapes)), as_dtype(dtype), **options))

    def tasklet(self, formula: Callable[..., Any], **inputs: Any) -> nodes.Tasklet:
        """The formula is called with a connector for each keyword, whose value is its dtype. It writes `out`."""
        value = as_operand(formula(**{name: Connector(name, as_dtype(dtype)) for name, dtype in inputs.items()}))
        return self._add(nodes.Tasklet(Connector("out", value.dtype), value, location=caller()))

    def connect(self, source: Any, target: Any, connector: str, view: Memlet | None = None) -> None:
        """Join an access node or a scalar to an input connector, or an output connector to an access node.

        All of the array moves, or else the view of it.
        """
        access = source if isinstance(source, nodes.Access) else target
        if isinstance(access, nodes.Access):
            self.draft.edges.append(nodes.Edge(source, target, connector, view or access.array.whole))
        elif isinstance(source, nodes.CodeNode):
            raise TypeError("two code nodes are joined through an access node, not directly")
        else:
            dtype = target.value.dtype if isinstance(target, nodes.Tasklet) else target.compute or target.dtype
            self.draft.edges.append(nodes.Edge(None, target, connector, as_operand(source, dtype)))
