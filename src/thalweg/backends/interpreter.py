"""Run any program, before or after any pass, with NumPy. It is slow, and it is the oracle for everything else."""

from __future__ import annotations

import functools
import string
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from thalweg.backends.foreign_calls import call_foreign
from thalweg.backends.host_calls import HostFunction, Site, surprise
from thalweg.errors import Location
from thalweg.ir import nodes
from thalweg.ir.dataflow import Step, input_shapes, steps
from thalweg.ir.dtypes import DType, accumulator
from thalweg.ir.expressions import (
    AXES,
    LANE,
    Apply,
    Array,
    Connector,
    Const,
    Expr,
    Index,
    Lanes,
    Memlet,
    Read,
    Value,
    subexpressions,
)
from thalweg.ir.interface import Result
from thalweg.ir.operators import OPERATORS, identity
from thalweg.runtime.containers.rows import Heap, array_at
from thalweg.runtime.failures import exception_for
from thalweg.runtime.objects import Call, resolve
from thalweg.runtime.results import BUILDERS
from thalweg.symbolic.polynomial import Poly

_ACROSS: dict[str, Any] = {
    "any": np.any,
    "count": np.sum,
    "pinned": np.asarray,
    "matrix": lambda lanes: (
        lanes[8:] + ((rows := lanes[:8].view(np.int8).reshape(4, 8).astype(np.int32))[:2] @ rows[2:].T).ravel()
    ),
    "bits": lambda lanes: np.uint64(sum(1 << int(at) for at in np.flatnonzero(lanes))),
}


class OutOfBoundsAccess(AssertionError):
    """An access that no check guarded, which compiled code would have made. It is a fault of the compiler."""


class Outcome(NamedTuple):
    """`kept` keeps alive all that references lead to."""

    values: tuple[Any, ...]
    result: Result
    kept: object = None


class _Jump(NamedTuple):
    """Control on its way to the end of a sequence, or of the nearest body if `label` is None."""

    label: Value | None
    values: tuple[Any, ...]


def _cast(value: Any, dtype: DType) -> Any:
    return OPERATORS["cast"].evaluate([value], dtype)


class Interpreter:
    """`values` holds each definition. An int64 scalar is kept as a Python int, which polynomials evaluate fastest."""

    def __init__(self, values: dict[Any, Any], call: Call | None = None) -> None:
        self.values, self.call = values, call or Call(None, ())
        self.functions: dict[str, nodes.Function] = {}
        self.kept: dict[int, Any] = {}

    def run(self, program: nodes.Program) -> Outcome:
        self.functions |= {function.name: function for function in program.functions}
        outcome = self.body(program.body)
        assert isinstance(outcome, Outcome)
        return outcome

    def integer(self, polynomial: Poly) -> Any:
        value = polynomial.evaluate(self.values)
        return (value + 2**63) % 2**64 - 2**63 if isinstance(value, int) else value

    def define(self, definitions: Iterable[nodes.Definition], values: Iterable[Any]) -> None:
        for definition, value in zip(definitions, values, strict=True):
            if isinstance(definition, Value):
                if definition.lanes > 1:
                    value = np.broadcast_to(value, definition.lanes)
                elif definition.dtype.name == "int64":
                    value = int(value)
            self.values[definition] = value

    def positions(self, shape: Sequence[Poly]) -> tuple[int, ...]:
        """Let the axis symbols range over the shape."""
        sizes = tuple(max(self.integer(size), 0) for size in shape)
        self.values.update(zip(AXES, np.indices(sizes, sparse=True), strict=False))
        return sizes

    def elements(self, memlet: Memlet) -> Any:
        array = self.values[memlet.array]
        if memlet.part is None:
            return array
        return array.view(memlet.dtype) if array.dtype.kind != "c" else array.imag if memlet.part[1] else array.real

    def locate(self, memlet: Memlet, mask: Any = True) -> tuple[Any, tuple[Any, ...], Any]:
        """The array, the indices of the elements that the mask leaves on, and that mask in the memlet's shape."""
        array = self.elements(memlet)
        if not memlet.shape:
            indices, on = [self.integer(index) for index in memlet.indices], mask
            inside = not mask or all(0 <= index < size for index, size in zip(indices, array.shape, strict=True))
        else:
            sizes = self.positions(memlet.shape)
            on = np.broadcast_to(mask, sizes)
            indices = [np.broadcast_to(self.integer(index), sizes)[on] for index in memlet.indices]
            inside = all(
                ((0 <= index) & (index < size)).all() for index, size in zip(indices, array.shape, strict=True)
            )
        if not inside:
            raise OutOfBoundsAccess(f"{memlet.array.name}{array.shape} is accessed at {indices}")
        return array, tuple(indices), on

    def load(self, memlet: Memlet, mask: Any = True) -> Any:
        array, indices, on = self.locate(memlet, mask)
        if not memlet.shape:
            return array[indices] if on else memlet.dtype.type(0)
        loaded = np.zeros(on.shape, memlet.dtype)
        loaded[on] = array[indices]
        return loaded

    def store(self, memlet: Memlet, value: Any, mask: Any = True) -> None:
        array, indices, on = self.locate(memlet, mask)
        if np.any(on):
            chosen = np.broadcast_to(value, on.shape)[on] if memlet.shape else value
            array[indices] = chosen if indices or not memlet.shape else chosen[-1]

    def evaluate(self, root: Expr, connectors: dict[str, Any] | None = None) -> Any:
        done: dict[Expr, Any] = {}
        for expr in _ordered(root):
            match expr:
                case Const(value):
                    done[expr] = value if expr.lanes == 1 else np.full(expr.lanes, value)
                case Value():
                    done[expr] = np.asarray(self.values[expr], expr.dtype)[()]
                case Index(polynomial):
                    if expr.lanes > 1:
                        self.values[LANE] = np.arange(expr.lanes)
                    done[expr] = np.asarray(self.integer(polynomial), np.int64)[()]
                case Connector(name):
                    done[expr] = (connectors or {})[name]
                case Read(memlet, mask):
                    done[expr] = self.load(memlet, True if mask is None else done[mask])
                case Apply(operator, operands):
                    done[expr] = OPERATORS[operator].evaluate([done[operand] for operand in operands], expr.dtype)
                case Lanes("ahead", (read, *_)):
                    done[expr] = done[read]
                case Lanes(operation, operands, picks):
                    lanes = np.concatenate([np.broadcast_to(done[operand], operand.lanes) for operand in operands])
                    done[expr] = (
                        lanes[list(picks) if len(picks) > 1 else picks[0]] if picks else _ACROSS[operation](lanes)
                    )
        return done[root]

    def operands(self, values: Iterable[nodes.Operand]) -> tuple[Any, ...]:
        return tuple(self.view(value) if isinstance(value, Memlet) else self.evaluate(value) for value in values)

    def view(self, memlet: Memlet) -> Any:
        array = self.elements(memlet)
        if memlet == memlet.array.whole:
            return array
        self.locate(memlet)
        shape, strides = ([self.integer(part) for part in parts] for parts in (memlet.shape, memlet.strides()))
        if 0 in shape:
            return as_strided(array, shape, strides)
        first = [self.integer(index) for index in memlet.view([0] * len(shape)).indices]
        return as_strided(array[(*first, ...)], shape, strides)

    def fail(self, failure: nodes.Failure, location: Location | None) -> None:
        parts = [part if isinstance(part, str) else self.evaluate(part) for part in failure.message]
        raise exception_for(failure.exception, parts, location)

    def body(self, body: nodes.Body) -> _Jump | Outcome:
        for node in body:
            if (ending := self.node(node)) is not None:
                return ending
        return _Jump(None, ())

    def node(self, node: nodes.Node) -> _Jump | Outcome | None:
        match node:
            case nodes.Tasklet(Memlet() as target, value, mask):
                self.store(target, self.evaluate(value), True if mask is None else self.evaluate(mask))
            case nodes.Tasklet(Value() as target, value):
                self.define([target], [self.evaluate(value)])
            case nodes.Atomic(target, before, value):
                self.define([before], [self.load(target)])
                self.store(target, self.evaluate(value))
            case nodes.Block():
                for step in steps(node):
                    if isinstance(step.node, nodes.Scan | nodes.Indexed | nodes.Nonzero):
                        self.in_order(step)
                    else:
                        self.store(step.output, self.step(step))
            case nodes.Allocate(array, space):
                self.values[array] = self.allocate(array)
                if space == "zeroed":
                    self.values[array][...] = 0
            case nodes.Constant(array, data):
                self.values[array] = self.allocate(array)
                self.values[array].transpose(array.order).flat = np.frombuffer(data, array.dtype)
            case nodes.Check(condition, failure) if not self.evaluate(condition):
                self.fail(failure, node.location)
            case nodes.Raise(failure):
                self.fail(failure, node.location)
            case nodes.Pick(array, _, (records,), int(offset)):
                field = self.values[records][..., offset : node.field_bytes.stop].view(array.dtype)
                self.values[array] = field.reshape(field.shape[:-1] + node.field_shape)
            case nodes.Pick(array, index, choices):
                self.values[array] = self.values[choices[min(self.integer(index) % 2**64, len(choices) - 1)]]
            case nodes.Keep(place, view):
                self.keep(place, view and self.view(view))
            case nodes.Fetch(array, place):
                self.fetch(array, place)
            case nodes.FunctionCall(name, values, results):
                self.define(results, self.function_call(self.functions[name], self.operands(values)))
            case nodes.ForeignCall(values=values, results=results):
                self.define(results, call_foreign(node, self.operands(values)))
            case nodes.HostCall():
                self.host_call(node)
            case nodes.Release(array):
                self.values.pop(array, None)
            case nodes.Yield(values):
                return _Jump(None, self.operands(values))
            case nodes.Break(label, values):
                return _Jump(label, self.operands(values))
            case nodes.Return(values, result):
                return Outcome(self.operands(values), result, self.kept)
            case nodes.Branch(condition, then, otherwise, results):
                return self.arrive(self.body(then if self.evaluate(condition) else otherwise), results)
            case nodes.Sequence(label, body, results):
                return self.arrive(self.body(body), results, label)
            case nodes.Loop():
                return self.loop(node)
            case nodes.Map():
                self.map(node)
        return None

    def arrive(
        self, ending: _Jump | Outcome, results: Iterable[nodes.Definition], label: Value | None = None
    ) -> _Jump | Outcome | None:
        if isinstance(ending, Outcome) or ending.label not in (None, label):
            return ending
        self.define(results, ending.values)
        return None

    def keep(self, place: Memlet, array: Any) -> None:
        """Its owner is the ndarray itself, as in native code that of an argument is."""
        rows, (row, word), _ = self.locate(place)
        self.kept[id(array)] = array
        rows[row, word : word + 2] = (0, 0) if array is None else (id(array) | 1, array.ctypes.data)

    def fetch(self, array: Array, place: Memlet) -> None:
        rows, (row, word), _ = self.locate(place)
        owner, data = rows[row, word : word + 2].tolist()
        shape, strides = (tuple(map(self.integer, parts)) for parts in (array.shape, array.strides))
        self.values[array] = array_at(owner, data, array.dtype, shape, strides) if owner else self.allocate(array)

    def function_call(self, function: nodes.Function, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        outer, self.values = self.values, {}
        self.define(function.parameters, arguments)
        outcome, self.values = self.run(function), outer
        return outcome.values

    def host_call(self, node: nodes.HostCall) -> None:
        answers = HostFunction(Site.of(node))(build_result(node.arguments, self.operands(node.values), self.call))
        self.define(node.results, answers)
        arrays = [(made, self.values[made]) for made in node.results if isinstance(made, Array) and made.shape]
        for made, array in arrays:
            for declared, actual in zip(made.strides + made.shape, array.strides + array.shape, strict=True):
                if declared.symbol in node.results:
                    self.values[declared.symbol] = actual
        if any(tuple(map(self.integer, made.shape)) != array.shape for made, array in arrays):
            raise surprise(node.function, node.location)

    def allocate(self, array: Array) -> Any:
        shape = [self.integer(array.shape[axis]) for axis in array.order]
        if min(shape, default=0) < 0:
            raise MemoryError(f"cannot allocate an array of shape {shape}")
        # A read of an element that was never written should not pass for a zero.
        return np.full(shape, 85, array.dtype).transpose(np.argsort(array.order).tolist())

    def loop(self, loop: nodes.Loop) -> _Jump | Outcome | None:
        self.define(loop.carried, self.operands(loop.initial))
        stop = 2**63 - 1 if loop.stop is None else self.integer(loop.stop)
        for index in range(self.integer(loop.start), stop, loop.step):
            if (ending := self.trip(loop, index)) is not None:
                return ending
        self.define(loop.results, [self.values[carried] for carried in loop.carried])
        return None

    def trip(self, loop: nodes.Loop, index: int) -> _Jump | Outcome | None:
        self.values[loop.index] = index
        return self.arrive(self.body(loop.body), loop.carried)

    def map(self, node: nodes.Map) -> None:
        terms: list[tuple[Any, ...]] = []
        failure: Exception | None = None
        # Backwards, so that a map whose iterations are not independent shows it.
        for index in reversed(range(self.integer(node.start), self.integer(node.stop))):
            values = self.values
            try:
                terms.append(self.iteration(node, index))
            except Exception as error:
                if not (node.was_loop or node.origin == "prange") or isinstance(error, OutOfBoundsAccess):
                    raise
                failure, self.values = error, values
        if failure:
            raise failure
        totals = [
            _reduce(reduction.operator, np.array([row[at] for row in reversed(terms)], result.dtype), (0,))
            for at, (reduction, result) in enumerate(zip(node.reductions, node.results, strict=True))
        ]
        self.define(node.results, totals)

    def iteration(self, node: nodes.Map, index: int) -> tuple[Any, ...]:
        self.values[node.index] = index
        return self.body(node.body).values

    def in_order(self, step: Step) -> None:
        """What these nodes mean is their loops."""
        from thalweg.library.emit.expansions import expand

        self.body(expand(step, overlaps=True, repeats=True))

    def step(self, step: Step) -> Any:
        node, inputs = step.node, {}
        for name, data in step.inputs.items():
            inputs[name] = self.load(data) if isinstance(data, Memlet) else self.spread(data, step, name)
        if isinstance(node, nodes.Tasklet):
            return self.evaluate(node.value, inputs)
        row = OPERATORS[node.operator] if isinstance(node, nodes.Elementwise) else None
        is_condition = {"in0"} if row and row.rule == "choice" else ()
        tensors = [x if name in is_condition else _cast(x, node.compute or x.dtype) for name, x in inputs.items()]
        if row:
            return _cast(row.evaluate(tensors, node.dtype), node.dtype)
        if isinstance(node, nodes.Reduce):
            return _cast(_reduce(node.operator, tensors[0], node.axes), node.dtype)
        assert isinstance(node, nodes.Contract)
        *terms, output = ("".join(string.ascii_letters[axis] for axis in axes) for axes in (*node.inputs, node.output))
        every = string.ascii_letters[: len(node.shape)]
        tensors = [_cast(tensor, accumulator(tensor.dtype)) for tensor in tensors]
        space = np.broadcast_to(tensors[0].dtype.type(1), self.positions(node.shape))
        return _cast(np.einsum(f"{','.join(terms)},{every}->{output}", *tensors, space), node.dtype)

    def spread(self, scalar: Expr, step: Step, connector: str) -> Any:
        sizes = self.positions(input_shapes(step.node)[connector])
        return np.broadcast_to(self.evaluate(scalar), sizes)


def _reduce(operator: str, tensor: Any, axes: tuple[int, ...]) -> Any:
    with np.errstate(all="ignore"):
        return getattr(np, operator).reduce(tensor, axes, tensor.dtype, initial=identity(operator, tensor.dtype))


@functools.lru_cache(maxsize=4096)
def _ordered(root: Expr) -> tuple[Expr, ...]:
    return tuple(subexpressions(root))


def build_result(result: Result, values: tuple[Any, ...], call: Call, shared: dict[Result, Any] | None = None) -> Any:
    """The Python object for values that the interpreter holds."""
    shared = {} if shared is None else shared
    match result.kind:
        case "literal":
            return result.detail
        case "object":
            return shared[result] if result in shared else resolve(result.detail, call)
        case "python":
            return values[result.detail].item()
        case "numpy" | "array" | "reference" | "handle":
            return values[result.detail]
        case "heap":
            return Heap(array_at)
        case "frozen":
            view = values[result.detail].view()
            view.flags.writeable = False
            return view
        case "choice":
            tag, *options = result.items
            return build_result(options[min(max(values[tag.detail], 0), len(options) - 1)], values, call, shared)
        case "shared":
            if (number := result.items[0]) not in shared:
                shared[number] = build_result(result.items[1], values, call, shared)
            return shared[number]
    return BUILDERS[result.kind](tuple(build_result(item, values, call, shared) for item in result.items))
