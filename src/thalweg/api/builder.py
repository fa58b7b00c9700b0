"""Make a graph by hand, with no frontend. The builder checks little; `Graph.validate` checks everything."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal

import numpy as np

from thalweg.api.graph import Graph
from thalweg.errors import InvalidGraphError
from thalweg.ir import nodes
from thalweg.ir.dataflow import BlockDraft
from thalweg.ir.dtypes import BOOL, INT64, DType, canonical
from thalweg.ir.expressions import AXES, Array, Connector, Const, Expr, Memlet, Read, Value, apply, from_poly
from thalweg.ir.interface import Formal, Guard, Interface, Parameter, Result
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import changed, falls_through
from thalweg.runtime.objects import describe
from thalweg.symbolic.polynomial import Poly, PolyLike, poly

Tensor = Array | Memlet
Implementation = Literal["auto", "loops"]


def _dtype(dtype: Any) -> DType:
    known = canonical(np.dtype(dtype))
    if known is None:
        raise InvalidGraphError(f"a graph cannot hold dtype {np.dtype(dtype)}")
    return known


def _view(tensor: Tensor) -> Memlet:
    return tensor.whole if isinstance(tensor, Array) else tensor


def _operands(values: Iterable[Any]) -> list[nodes.Operand]:
    """A Python number takes the dtype of the last operand that has one."""
    values = [from_poly(v) if isinstance(v, Poly) else v.whole if isinstance(v, Array) else v for v in values]
    dtype = next((value.dtype for value in reversed(values) if hasattr(value, "dtype")), None)
    numbers = int | float | np.generic
    return [Const(v, _dtype(getattr(v, "dtype", dtype or type(v)))) if isinstance(v, numbers) else v for v in values]


class BlockBuilder:
    """Wires one block, node by node and edge by edge."""

    def __init__(self) -> None:
        self.draft = BlockDraft()

    def add(self, node: Any) -> Any:
        self.draft.nodes.append(node)
        return node

    def access(self, array: Array) -> nodes.Access:
        return self.add(nodes.Access(array))  # type: ignore[no-any-return]

    def elementwise(self, operator: str, shape: Iterable[PolyLike], dtype: Any, compute: Any = None) -> Any:
        return self.add(
            nodes.Elementwise(tuple(map(poly, shape)), _dtype(dtype), operator, compute=compute and _dtype(compute))
        )

    def tasklet(self, formula: Callable[..., Expr], **inputs: Any) -> Any:
        """The formula is called with a connector for each keyword, whose value is its dtype. It writes `out`."""
        value = formula(**{name: Connector(name, _dtype(dtype)) for name, dtype in inputs.items()})
        return self.add(nodes.Tasklet(Connector("out", value.dtype), value))

    def connect(self, source: Any, target: Any, connector: str, memlet: Memlet | None = None) -> None:
        """Join an access node to an input connector, or an output connector to an access node."""
        access = source if isinstance(source, nodes.Access) else target
        self.draft.edges.append(nodes.Edge(source, target, connector, memlet or access.array.whole))


class GraphBuilder:
    """Sizes and indices are polynomials, so `n - 1` and `2 * i` work. Each operation returns the array it writes."""

    __module__ = "thalweg"

    def __init__(self, name: str) -> None:
        self._name = name
        self._formals: list[Formal] = []
        self._guards: list[Guard] = []
        self._parameters: list[Parameter] = []
        self._body: list[nodes.Node] = []

    def size(self, name: str) -> Poly:
        """A symbolic size. The first argument that has it in its shape gives its value."""
        return poly(Value(name, early=True))

    def _argument(self, definition: Value | Array, kind: type, *tests: tuple[Any, Any]) -> None:
        path: Any = (("argument", len(self._formals)),)
        self._formals.append(Formal(definition.name))
        self._guards += [Guard(path, "type", describe(kind)), *(Guard(path, *test) for test in tests)]
        self._parameters.append(Parameter(path, definition))

    def argument(self, name: str, dtype: Any, shape: Iterable[PolyLike]) -> Array:
        """The next argument: a C-contiguous array."""
        array = Array(name, _dtype(dtype), list(map(poly, shape)), early=True)
        self._argument(array, np.ndarray, ("array", (array.dtype.name, len(array.shape), True)))
        return array

    def number(self, name: str, kind: type = float) -> Any:
        """The next argument: a Python `int`, given as a polynomial, a `float`, or a NumPy scalar of this class."""
        value = Value(name, _dtype(kind), early=True)
        self._argument(value, np.bool if value.dtype is BOOL else kind)
        return poly(value) if value.dtype is INT64 else value

    def array(self, name: str, dtype: Any, shape: Iterable[PolyLike]) -> Array:
        """A new array, whose elements are not set."""
        self._body.append(nodes.Allocate(array := Array(name, _dtype(dtype), list(map(poly, shape)))))
        return array

    def view(self, tensor: Tensor, shape: Sequence[PolyLike], index: Callable[..., Any]) -> Memlet:
        """A slice, transpose or broadcast: `index` maps each position in the shape to one in the tensor."""
        found = index(*map(poly, AXES[: len(shape)]))
        return _view(tensor).view(found if isinstance(found, tuple) else (found,), map(poly, shape))

    def _node(self, node: nodes.CodeNode, inputs: Iterable[nodes.Operand], shape: Any, out: Tensor | None) -> Any:
        out = out or self.array("t", getattr(node, "dtype"), shape)  # noqa: B009
        block = BlockDraft()
        block.add(node, {f"in{at}": data for at, data in enumerate(inputs)}, _view(out))
        self._body.append(block.finish())
        return out

    def elementwise(
        self, operator: str, *inputs: Any, out: Tensor | None = None, dtype: Any = None, compute: Any = None
    ) -> Any:
        """Apply a row of the operator table to tensors of one shape, and scalars."""
        if operator not in OPERATORS:
            raise InvalidGraphError(f"there is no operator {operator!r}")
        operands = _operands(inputs)
        shape = next((data.shape for data in [*operands, out and _view(out)] if isinstance(data, Memlet)), ())
        natural = BOOL if OPERATORS[operator].rule == "predicate" else (out or operands[-1]).dtype
        node = nodes.Elementwise(shape, _dtype(dtype or natural), operator, compute=compute and _dtype(compute))
        return self._node(node, operands, shape, out)

    def cast(self, tensor: Tensor, dtype: Any, out: Tensor | None = None) -> Any:
        return self.elementwise("cast", tensor, dtype=dtype, out=out)

    def relu(self, tensor: Tensor, out: Tensor | None = None) -> Any:
        return self.elementwise("relu", tensor, out=out)

    def reduce(
        self, operator: str, tensor: Tensor, axes: Iterable[int], out: Tensor | None = None, compute: Any = None
    ) -> Any:
        node = nodes.Reduce(
            tensor.shape, (out or tensor).dtype, operator, tuple(axes), compute=compute and _dtype(compute)
        )
        return self._node(
            node, [_view(tensor)], [n for axis, n in enumerate(tensor.shape) if axis not in node.axes], out
        )

    def contract(
        self,
        subscripts: str,
        *tensors: Tensor,
        out: Tensor | None = None,
        compute: Any = None,
        implementation: Implementation = "auto",
    ) -> Any:
        """A sum of products, with subscripts as for `einsum`: "ik,kj->ij"."""
        given, arrow, kept = subscripts.replace(" ", "").partition("->")
        terms = given.split(",")
        if not arrow or list(map(len, terms)) != [len(tensor.shape) for tensor in tensors] or set(kept) - set(given):
            raise InvalidGraphError(f"the subscripts {subscripts!r} do not fit these tensors")
        sizes: dict[str, Poly] = {}
        for term, tensor in zip(terms, tensors, strict=True):
            sizes = dict(zip(term, tensor.shape, strict=True)) | sizes
        *inputs, output = (tuple(sorted(sizes).index(letter) for letter in term) for term in (*terms, kept))
        shape, dtype = tuple(sizes[letter] for letter in sorted(sizes)), (out or tensors[0]).dtype
        node = nodes.Contract(
            shape, dtype, tuple(inputs), output, compute=compute and _dtype(compute), implementation=implementation
        )
        return self._node(node, map(_view, tensors), [sizes[letter] for letter in kept], out)

    @contextmanager
    def block(self) -> Iterator[BlockBuilder]:
        yield (block := BlockBuilder())
        self._body.append(block.draft.finish())

    def read(self, tensor: Tensor, *index: PolyLike) -> Any:
        """The element as it is here. An int64 comes as a polynomial, so that it can be an index."""
        self._body.append(nodes.Tasklet(value := Value("element", tensor.dtype), Read(_view(tensor).view(index))))
        return poly(value) if value.dtype is INT64 else value

    def apply(self, operator: str, *operands: Any, dtype: Any = None) -> Expr:
        """A scalar expression. A cast needs the dtype."""
        return apply(operator, *_operands(operands), dtype=dtype and _dtype(dtype))  # type: ignore[arg-type]

    def write(self, tensor: Tensor, index: Sequence[PolyLike], value: Any) -> None:
        element = _view(tensor).view(index)
        self._body.append(nodes.Tasklet(element, _operands([value, element])[0]))  # type: ignore[arg-type]

    @contextmanager
    def _nested(self, node: Any, field: str) -> Iterator[None]:
        outer, self._body = self._body, []
        yield
        inner, self._body = tuple(self._body), outer
        outer.append(changed(node, **{field: inner}))

    @contextmanager
    def map(self, start: PolyLike, stop: PolyLike) -> Iterator[Poly]:
        """Iterations that you promise are independent."""
        with self._nested(nodes.Map(index := Value("i"), poly(start), poly(stop), ()), "body"):
            yield poly(index)

    @contextmanager
    def loop(self, start: PolyLike, stop: PolyLike) -> Iterator[Poly]:
        with self._nested(nodes.Loop(index := Value("i"), poly(start), poly(stop), ()), "body"):
            yield poly(index)

    @contextmanager
    def when(self, condition: Expr) -> Iterator[None]:
        with self._nested(nodes.Branch(condition, (), ()), "then"):
            yield

    def returns(self, *values: Any) -> None:
        """Several values are returned as a tuple."""
        operands = tuple(_operands([value])[0] for value in values)
        items = tuple(
            Result("reference" if isinstance(data, Memlet) else "numpy", at) for at, data in enumerate(operands)
        )
        result = Result("tuple", None, items) if len(items) > 1 else items[0] if items else Result("literal")
        self._body.append(nodes.Return(operands, result))

    def finish(self) -> Graph:
        if falls_through(self._body):
            self.returns()
        interface = Interface(tuple(self._formals), tuple(self._guards), tuple(self._parameters))
        return Graph(nodes.Program(self._name, interface, tuple(self._body)))
