"""Turn stages into traces for the compiler. Stages that are alike give equal traces, and so one function."""

import inspect
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.fx import Node

from thalweg.driver.function import CompiledFunction, jit_trace
from thalweg.integrations.torch.nodes import DTYPES, arguments_of, native_form, tensors_in, typical, value_of
from thalweg.integrations.torch.stages import Stage
from thalweg.library.aten.table import Lowering, cast, laid_out
from thalweg.runtime.traces import Hole, Step, Template, Trace, apart

_traces: dict[str, Trace] = {}
_compiled: dict[Trace, CompiledFunction] = {}


def compiled(trace: Trace) -> CompiledFunction:
    # Without `fastmath`: a product that did not round could exceed its own maximum, and a softmax overflow.
    return _compiled.get(trace) or _compiled.setdefault(trace, jit_trace(trace))


def trace_of(stage: Stage, tensors: set[Node]) -> Trace:
    tracer = _Tracer(stage.inputs)
    for node in stage.nodes:
        tracer.add(tracer.value(node), node)
    results = (
        Template(laid_out, tracer.argument(node), _order(value_of(node))) if node in tensors else tracer.argument(node)
        for node in stage.outputs
    )
    # Stages for other sizes get code of their own.
    sizes = [[size if isinstance(size, int) else "any" for size in t.shape] for t in tensors_in(stage.inputs)]
    return tracer.finished("stage", tuple(results), str(sizes))


def trace_of_all(whole: Stage, stages: Sequence[Stage], traces: Sequence[Trace]) -> Trace:
    """It calls the stages in order. `whole` has the inputs and the outputs of them all."""
    tracer = _Tracer(whole.inputs)
    for stage, trace in zip(stages, traces, strict=True):
        tracer.add(Template(apart, trace, *tracer.argument(stage.inputs)), stage)
        for at, node in enumerate(stage.outputs):
            tracer.add(Template(operator.getitem, tracer.hole(stage), at), node)
    return tracer.finished("graph", tracer.argument(whole.outputs))


def _order(tensor: torch.Tensor) -> tuple[int, ...]:
    return tuple(sorted(range(tensor.ndim), key=lambda axis: -typical(tensor.stride(axis))))


def _working_dtype(node: Node, lowering: Lowering, operands: list[Any]) -> torch.dtype:
    if lowering.compares:
        values = value_of(operands)
        return torch.result_type(*values) if len(values) > 1 else values[0].dtype
    dtype = tensors_in(node)[0].dtype
    return torch.promote_types(dtype, torch.float32) if dtype.is_floating_point else dtype


class _Tracer:
    """`operands` are those of the step that is being made."""

    def __init__(self, inputs: Sequence[Node]) -> None:
        self.numbers: dict[Node | Stage, int] = {node: at for at, node in enumerate(inputs)}
        self.steps: list[Step] = []
        self.operands: list[int] = []

    def hole(self, source: Node | Stage) -> Hole:
        self.operands.append(self.numbers[source])
        return Hole(len(self.operands) - 1)

    def add(self, template: Template, source: Node | Stage) -> None:
        self.steps.append((template, tuple(self.operands)))
        self.numbers[source], self.operands = len(self.numbers), []

    def finished(self, name: str, results: tuple[Any, ...], remark: str = "") -> Trace:
        made = Trace(name, [*self.steps, (Template(tuple, results), tuple(self.operands))], remark)
        return _traces.setdefault(made.__qualname__, made)

    def value(self, node: Node) -> Template:
        lowering, result = native_form(node), value_of(node)
        assert lowering
        if node.target is operator.getitem:
            made = Template(operator.getitem, *self.argument(node.args))
        else:
            made = self.call(node, lowering)
        is_converted = isinstance(result, torch.Tensor) and lowering.role != "view"
        return Template(cast, made, DTYPES[result.dtype]) if is_converted else made

    def call(self, node: Node, lowering: Lowering) -> Template:
        function, arguments, keywords = lowering.function, arguments_of(node), {}
        if not isinstance(function, np.ufunc):
            formals = inspect.getfullargspec(function)
            arguments = arguments if formals.varargs else arguments[: len(formals.args)]
            keywords = {"dtype": DTYPES[value_of(node).dtype]} if formals.kwonlyargs else {}
        dtype = _working_dtype(node, lowering, arguments) if lowering.casts else None
        marks = lowering.casts.ljust(len(arguments))
        parts = [
            self.argument(one, dtype if mark == "x" else None) for one, mark in zip(arguments, marks, strict=False)
        ]
        return Template(function, *parts, **keywords)

    def argument(self, given: Any, dtype: torch.dtype | None = None) -> Any:
        if isinstance(given, list | tuple):
            return tuple(self.argument(item, dtype) for item in given)
        part = self.hole(given) if isinstance(given, Node) else given
        if dtype is None or given is None or getattr(value_of(given), "dtype", None) == dtype:
            return part
        return Template(cast, part, DTYPES[dtype])
