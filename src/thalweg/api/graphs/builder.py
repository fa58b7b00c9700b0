"""Make a graph by hand, with no frontend. The builder checks little; `Graph.validate` checks everything."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from thalweg.api.graphs import building
from thalweg.api.graphs.block_builder import BlockBuilder
from thalweg.api.graphs.building import (
    Size,
    Tensor,
    as_dtype,
    as_operand,
    as_operands,
    as_view,
    caller,
    node_options,
    row_of,
)
from thalweg.api.graphs.graph import Graph
from thalweg.errors import InvalidGraphError
from thalweg.ir import nodes
from thalweg.ir.dataflow import block_of, output_of
from thalweg.ir.dtypes import INT64, DType
from thalweg.ir.expressions import AXES, Array, Expr, Memlet, Read, Value, apply
from thalweg.ir.interface import Formal, Guard, Interface, Parameter, Result
from thalweg.ir.operators import Operator
from thalweg.ir.traversal import changed, falls_through
from thalweg.runtime.objects import describe
from thalweg.symbolic.polynomial import Poly, ceil_divide, poly


def _natural_dtype(row: Operator, operands: Sequence[nodes.Operand], compute: DType | None) -> DType:
    """What the operator gives. Operands that break its rule are left to `validate`."""
    dtypes = [
        data.dtype if compute is None or (row.rule == "choice" and not at) else compute
        for at, data in enumerate(operands)
    ]
    try:
        return row.result(dtypes, dtypes[-1])
    except TypeError:
        return dtypes[-1]


class GraphBuilder:
    """Each operation makes the array that it writes and returns it, unless it is given `out`.

    A size or an index is an integer, the name of a symbolic size, or a polynomial such as `b.size("n") - 1` or `2 * i`.
    Each node keeps the line that made it, for error messages.
    """

    __module__ = "thalweg"

    def __init__(self, name: str) -> None:
        self._name, self._location, self._sizes = name, caller(), building.Sizes()
        self._formals: list[Formal] = []
        self._guards: list[Guard] = []
        self._parameters: list[Parameter] = []
        self._body: list[nodes.Node] = []

    def size(self, name: str) -> Poly:
        """A symbolic size. The first argument that has it in its shape gives its value."""
        return self._sizes.one(name)

    def _argument(self, definition: Value | Array, kind: type, *tests: tuple[Any, Any], default: Any = None) -> None:
        path: Any = (("argument", len(self._formals)),)
        self._formals.append(Formal(definition.name, default=() if default is None else (default,)))
        self._guards += [Guard(path, "type", describe(kind)), *(Guard(path, *test) for test in tests)]
        self._parameters.append(Parameter(path, definition))

    def argument(self, name: str, dtype: Any, shape: Iterable[Size]) -> Array:
        """The next argument, an array."""
        array = Array(name, as_dtype(dtype), self._sizes.many(shape), early=True)
        self._argument(array, np.ndarray, ("array", (array.dtype.name, len(array.shape), True)))
        return array

    def number(self, name: str, kind: type = float, default: Any = None) -> Any:
        """The next argument: a `bool`, an `int`, which comes as a polynomial, a `float` or a real NumPy scalar."""
        value = Value(name, as_dtype(kind), early=True)
        kind = kind if kind in (bool, int, float) else value.dtype.type
        self._argument(value, kind, default=None if default is None else kind(default))
        return poly(value) if value.dtype is INT64 else value

    def array(self, name: str, dtype: Any, shape: Iterable[Size]) -> Array:
        """A new array, whose elements are not set."""
        array = Array(name, as_dtype(dtype), self._sizes.many(shape))
        self._body.append(nodes.Allocate(array, location=caller()))
        return array

    def constant(self, name: str, values: Any) -> Array:
        """An array whose elements are part of the graph."""
        values = np.asarray(values)
        array = Array(name, as_dtype(values.dtype), self._sizes.many(values.shape))
        self._body.append(nodes.Constant(array, values.tobytes(), location=caller()))
        return array

    def view(self, tensor: Tensor, shape: Iterable[Size], index: Callable[..., Any]) -> Memlet:
        """Any view: `index` maps each position in the shape to one in the tensor."""
        sizes = self._sizes.many(shape)
        return self._at(tensor, self._sizes.many(index(*map(poly, AXES[: len(sizes)]))), sizes)

    def _at(self, tensor: Tensor, index: Sequence[Poly], shape: Iterable[Poly] = ()) -> Memlet:
        view = as_view(tensor)
        if len(index) != len(view.shape):
            raise InvalidGraphError(
                f"`{view.array}` is seen with rank {len(view.shape)}, but indexed with {len(index)}"
            )
        return view.view(index, shape)

    def slice(self, tensor: Tensor, key: Any) -> Memlet:
        """The view for a key such as `np.s_[1:-1, i]`. Steps are positive, and bounds are checked, not clipped."""
        view, index, shape = as_view(tensor), list[Poly](), list[Poly]()
        key = key if isinstance(key, tuple) else (key,)
        if len(key) > len(view.shape):
            raise InvalidGraphError(f"`{view.array}` is seen with rank {len(view.shape)}, but indexed with {len(key)}")
        for item, size in zip((*key, *[slice(None)] * len(view.shape)), view.shape, strict=False):
            if not isinstance(item, slice):
                index.append(self._position(item, size))
                continue
            start = self._position(item.start or 0, size)
            stop, step = (
                self._position(size if item.stop is None else item.stop, size),
                1 if item.step is None else item.step,
            )
            step = int(step) if isinstance(step, np.integer) else step
            if not isinstance(step, int) or step < 1:
                raise InvalidGraphError(f"the step of a slice must be a positive integer, not {step}: use `view`")
            index.append(start + poly(AXES[len(shape)]) * step)
            shape.append(ceil_divide(stop - start, step))
        return view.view(index, shape)

    def _position(self, position: Size, size: Poly) -> Poly:
        """A negative integer counts from the end."""
        found = self._sizes.one(position)
        return found + size if (found.constant or 0) < 0 else found

    def transpose(self, tensor: Tensor) -> Memlet:
        return self.view(tensor, tensor.shape[::-1], lambda *position: position[::-1])

    def _run(self, node: nodes.CodeNode, inputs: Iterable[nodes.Operand], out: Tensor | None) -> Any:
        out = out or self.array("t", *output_of(node)[1:])
        self._body.append(changed(block_of(node, inputs, as_view(out)), location=node.location))
        return out

    def elementwise(
        self,
        operator: str,
        *inputs: Any,
        out: Tensor | None = None,
        dtype: Any = None,
        compute: Any = None,
        implementation: nodes.Implementation = "auto",
    ) -> Any:
        """Apply a scalar operator to tensors and scalars, broadcast as in NumPy. Nothing is promoted."""
        row, options = row_of(operator), node_options(compute, implementation)
        if len(inputs) != row.arity:
            raise InvalidGraphError(f"{operator} takes {row.arity} operands, not {len(inputs)}")
        is_cast = row.rule == "conversion"
        operands = as_operands(row, inputs, options["compute"])
        shape = out.shape if out else building.common_shape([x.shape for x in operands if isinstance(x, Memlet)])
        if dtype is None:
            dtype = (
                out.dtype
                if out and (is_cast or compute is not None)
                else _natural_dtype(row, operands, options["compute"])
            )
        node = nodes.Elementwise(shape, as_dtype(dtype), operator, **options)
        return self._run(node, (building.broadcast(x, shape) if isinstance(x, Memlet) else x for x in operands), out)

    def cast(self, tensor: Any, dtype: Any, out: Tensor | None = None) -> Any:
        return self.elementwise("cast", tensor, dtype=dtype, out=out)

    def copy(self, tensor: Any, out: Tensor | None = None) -> Any:
        """With a scalar and `out`, this fills."""
        source = as_operand(tensor, out.dtype if out else None)
        return self.cast(source, source.dtype, out)

    def relu(self, tensor: Tensor, out: Tensor | None = None) -> Any:
        return self.elementwise("relu", tensor, out=out)

    def reduce(
        self,
        operator: str,
        tensor: Tensor,
        axes: Any = None,
        *,
        out: Tensor | None = None,
        dtype: Any = None,
        compute: Any = None,
        implementation: nodes.Implementation = "auto",
    ) -> Any:
        """Fold one axis, several, or all, with `add`, `multiply`, `maximum`, `minimum` or a bitwise operator."""
        view, dtype = as_view(tensor), as_dtype((out or tensor).dtype if dtype is None else dtype)
        node = building.reduction(operator, view.shape, dtype, axes, **node_options(compute, implementation))
        return self._run(node, [view], out)

    def contract(
        self,
        subscripts: str,
        *tensors: Tensor,
        out: Tensor | None = None,
        dtype: Any = None,
        compute: Any = None,
        implementation: nodes.Implementation = "auto",
    ) -> Any:
        """A sum of products, with subscripts as for `einsum`: "ik,kj->ij"."""
        views, options = list(map(as_view, tensors)), node_options(compute, implementation)
        dtype = as_dtype((out or views[0]).dtype if dtype is None else dtype)
        return self._run(building.contraction(subscripts, [view.shape for view in views], dtype, **options), views, out)

    @contextlib.contextmanager
    def block(self) -> Iterator[BlockBuilder]:
        location = caller()
        yield (block := BlockBuilder(self._sizes))
        self._body.append(changed(block.draft.finish(), location=location))

    def read(self, tensor: Tensor, index: Iterable[Size] | Size = ()) -> Any:
        """The element as it is here. An int64 comes as a polynomial, so that it can be an index."""
        element, value = self._at(tensor, self._sizes.many(index)), Value("element", tensor.dtype)
        self._body.append(nodes.Tasklet(value, Read(element), location=caller()))
        return poly(value) if value.dtype is INT64 else value

    def apply(self, operator: str, *operands: Any, dtype: Any = None) -> Expr:
        """A scalar expression. A cast needs the dtype."""
        scalars = as_operands(row_of(operator), operands)
        if any(isinstance(scalar, Memlet) for scalar in scalars):
            raise TypeError("apply takes scalars: `read` an element, or use `elementwise`")
        try:
            return apply(operator, *scalars, dtype=None if dtype is None else as_dtype(dtype))
        except TypeError as error:
            raise InvalidGraphError(str(error)) from None

    def write(self, tensor: Tensor, index: Iterable[Size] | Size, value: Any) -> None:
        element, scalar = self._at(tensor, self._sizes.many(index)), as_operand(value, tensor.dtype)
        if isinstance(scalar, Memlet):
            raise TypeError("write takes a scalar: `read` an element, or use `copy`")
        self._body.append(nodes.Tasklet(element, scalar, location=caller()))

    @contextlib.contextmanager
    def _nested(self, node: Any, field: str) -> Iterator[None]:
        outer, self._body, location = self._body, [], node.location or caller()
        try:
            yield
            outer.append(changed(node, **{field: tuple(self._body)}, location=location))
        finally:
            self._body = outer

    @contextlib.contextmanager
    def map(self, start: Size, stop: Size) -> Iterator[Poly]:
        """Iterations that you promise are independent."""
        with self._nested(nodes.Map(index := Value("i"), self._sizes.one(start), self._sizes.one(stop), ()), "body"):
            yield poly(index)

    @contextlib.contextmanager
    def loop(self, start: Size, stop: Size) -> Iterator[Poly]:
        with self._nested(nodes.Loop(index := Value("i"), self._sizes.one(start), self._sizes.one(stop), ()), "body"):
            yield poly(index)

    def when(self, condition: Expr) -> contextlib.AbstractContextManager[None]:
        return self._nested(nodes.Branch(as_operand(condition), (), ()), "then")

    def otherwise(self) -> contextlib.AbstractContextManager[None]:
        last = self._body[-1] if self._body else None
        if not isinstance(last, nodes.Branch) or last.otherwise:
            raise InvalidGraphError("`otherwise` must come straight after `when`")
        return self._nested(self._body.pop(), "otherwise")

    def returns(self, *values: Any) -> None:
        """Several values are returned as a tuple. A scalar is returned as NumPy's."""
        operands = tuple(map(as_operand, values))
        items = tuple(Result("reference" if isinstance(x, Memlet) else "numpy", at) for at, x in enumerate(operands))
        result = Result("tuple", None, items) if len(items) > 1 else items[0] if items else Result("literal")
        self._body.append(nodes.Return(operands, result, location=caller()))

    def finish(self) -> Graph:
        ending = [nodes.Return((), Result("literal"))] if falls_through(self._body) else []
        interface = Interface(tuple(self._formals), tuple(self._guards), tuple(self._parameters))
        return Graph(nodes.Program(self._name, interface, (*self._body, *ending), location=self._location))
