"""Write a stage as a function for `jit`. It has only our own names, so equal stages have equal text."""

import inspect
import math
import operator
from typing import Any

import numpy as np
import torch
from torch.fx import Node

from thalweg.driver.function import CompiledFunction, jit_from_text
from thalweg.integrations.torch.nodes import DTYPES, arguments_of, native_form, tensors_in, typical, value_of
from thalweg.integrations.torch.stages import Stage
from thalweg.library.aten.table import Lowering, cast, laid_out

_compiled: dict[str, CompiledFunction] = {}


def compiled(stage: Stage, tensors: set[Node]) -> CompiledFunction:
    speller = _Speller(stage)
    text = speller.text(tensors)
    if text not in _compiled:
        # Without `fastmath`: a product that did not round could exceed its own maximum, and a softmax overflow.
        _compiled[text] = jit_from_text(text, speller.namespace)
    return _compiled[text]


def _order(tensor: torch.Tensor) -> tuple[int, ...]:
    return tuple(sorted(range(tensor.ndim), key=lambda axis: -typical(tensor.stride(axis))))


def _working_dtype(node: Node, lowering: Lowering, operands: list[Any]) -> torch.dtype:
    if lowering.compares:
        values = value_of(operands)
        return torch.result_type(*values) if len(values) > 1 else values[0].dtype
    dtype = tensors_in(node)[0].dtype
    return torch.promote_types(dtype, torch.float32) if dtype.is_floating_point else dtype


class _Speller:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.names = {node: f"x{at}" for at, node in enumerate(stage.inputs)}
        self.names |= {node: f"v{at}" for at, node in enumerate(stage.nodes)}
        self.namespace: dict[str, Any] = {"cast": cast, "laid_out": laid_out, "inf": math.inf, "nan": math.nan}

    def text(self, tensors: set[Node]) -> str:
        stage, results = self.stage, ""
        for node in stage.outputs:
            name = self.names[node]
            results += f"laid_out({name}, {_order(value_of(node))}), " if node in tensors else f"{name}, "
        # Stages for other sizes get code of their own.
        sizes = [[size if isinstance(size, int) else "any" for size in t.shape] for t in tensors_in(stage.inputs)]
        lines = [f"def stage({', '.join(self.names[node] for node in stage.inputs)}):", f"# {sizes}"]
        lines += [f"{self.names[node]} = {self.value(node)}" for node in stage.nodes]
        return "\n    ".join([*lines, f"return ({results})\n"])

    def value(self, node: Node) -> str:
        lowering, result = native_form(node), value_of(node)
        assert lowering
        if node.target is operator.getitem:
            text = f"{self.argument(node.args[0])}[{self.argument(node.args[1])}]"
        else:
            text = self.call(node, lowering)
        is_converted = isinstance(result, torch.Tensor) and lowering.role != "view"
        return f"cast({text}, {DTYPES[result.dtype]!r})" if is_converted else text

    def call(self, node: Node, lowering: Lowering) -> str:
        function, arguments, keywords = lowering.function, arguments_of(node), []
        self.namespace[name := f"{function.__name__}_"] = function
        if not isinstance(function, np.ufunc):
            formals = inspect.getfullargspec(function)
            arguments = arguments if formals.varargs else arguments[: len(formals.args)]
            keywords = [f"dtype={DTYPES[value_of(node).dtype]!r}" for _ in formals.kwonlyargs]
        dtype = _working_dtype(node, lowering, arguments) if lowering.casts else None
        marks = lowering.casts.ljust(len(arguments))
        parts = [
            self.argument(one, dtype if mark == "x" else None) for one, mark in zip(arguments, marks, strict=False)
        ]
        return f"{name}({', '.join(parts + keywords)})"

    def argument(self, given: Any, dtype: torch.dtype | None = None) -> str:
        if isinstance(given, list | tuple):
            return f"({''.join(f'{self.argument(item, dtype)}, ' for item in given)})"
        text = self.names[given] if isinstance(given, Node) else repr(given)
        if dtype is None or given is None or getattr(value_of(given), "dtype", None) == dtype:
            return text
        return f"cast({text}, {DTYPES[dtype]!r})"
