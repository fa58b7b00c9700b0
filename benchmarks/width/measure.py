"""Turn the calls into cases, and time them for one contender."""

import ast
import itertools
import linecache
import os
import re
import time
import timeit
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

import thalweg as tw
from benchmarks.timing import best_sample
from benchmarks.width.calls import NAMESPACE
from benchmarks.width.operands import NAMES, SECOND_OPERANDS, VECTORS, operand

BUDGET_SECONDS = {10: 0.002, 10**4: 0.004, 10**7: 0.03}
# The first call of a function that takes longer than this is a fair sample.
LONG_SECONDS = 0.08
SAMPLED_ELEMENTS = 50


class Case(NamedTuple):
    size: int
    dtype: str
    layout: str
    call: str


class Timing(NamedTuple):
    seconds: float
    samples: list[Any]
    is_host_call: bool = False


def _parameters(call: str) -> list[str]:
    return sorted(NAMES & {node.id for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Name)})


def _along_each_axis(call: str) -> Iterator[str]:
    for blank, axes in (("anywhere", (0, 1, None)), ("axis", (0, 1))):
        tree = ast.parse(call)
        if blanks := [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == blank]:
            for axis in axes:
                for node in blanks:
                    node.id = str(axis)
                yield ast.unparse(tree)
            return
    yield call


def _defined(source: str) -> Any:
    filename = f"<{source}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    exec(compile(source, filename, "exec"), namespace := NAMESPACE | {"tw": tw, "__name__": "__main__"})
    return namespace["swept"]


def _function(call: str) -> Any:
    return _defined(f"def swept({', '.join(_parameters(call))}):\n    return {call}\n")


def _numpy_takes(call: str, dtype: str) -> bool:
    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("error")
            _function(call)(*(operand(name, 10, dtype, "C") for name in _parameters(call)))
    except (TypeError, Warning):
        return False
    return True


def _differs_from_c_order(call: str, layout: str) -> bool:
    matrices = set(_parameters(call)) - VECTORS
    if layout == "mixed":
        return bool(matrices & SECOND_OPERANDS and matrices - SECOND_OPERANDS)
    return layout != "F" or bool(matrices)


def cases(calls: list[str], sizes: list[int], dtypes: list[str], layouts: list[str]) -> list[Case]:
    spelled = [spelling for call in calls for spelling in _along_each_axis(call)]
    taken = {dtype: [call for call in spelled if _numpy_takes(call, dtype)] for dtype in dtypes}
    return [
        Case(size, dtype, layout, call)
        for size, dtype, layout in itertools.product(sizes, dtypes, layouts)
        for call in taken[dtype]
        if _differs_from_c_order(call, layout)
    ]


def _samples(result: Any) -> list[Any]:
    if isinstance(result, tuple | list):
        return [sample for part in result for sample in _samples(part)]
    if result is None:
        return []
    array = np.asarray(result)
    return [array.shape, array.flat[:: array.size // SAMPLED_ELEMENTS + 1]]


def _forced(function: Any) -> Any:
    def force(result: Any) -> Any:
        return [force(part) for part in result] if isinstance(result, tuple | list) else np.asarray(result)

    return lambda *tensors: None if (result := function(*tensors)) is None else force(result)


def _as_kernel(call: str, names: list[str], arguments: list[Any]) -> Any:
    """For an element-wise call on matrices: one index for each element."""
    scalars = re.sub(r"\b(a|b)\b", r"\1[at]", call)
    body = f"def swept(result, {', '.join(names)}):\n    at = tw.index()\n    result[at] = {scalars}\n"
    result = _function(call)(*arguments)
    launch = tw.kernel(_defined(body))[result.shape]
    return lambda *arrays: launch(result, *arrays) or result


def _prepared(contender: str, call: str, names: list[str], arguments: list[Any]) -> Any:
    function = _function(call)
    match contender:
        case "jit":
            return tw.jit(function)
        case "symbolic":
            (compiled := tw.jit(function)).sizes_vary = True
            return compiled
        case "formulas":
            arguments[:] = map(tw.from_dlpack, arguments)
            return _forced(function)
        case "kernels":
            return _as_kernel(call, names, arguments)
        case "graphs":
            return tw.compile(tw.jit(function).graph(*arguments))
        case "thalweg" | "eager":
            import torch

            return torch.compile(function, backend=contender, fullgraph=True)
    return function


def _time(contender: str, case: Case) -> Timing:
    names = _parameters(case.call)
    arguments = [operand(name, *case[:3]) for name in names]
    arguments = [array.copy("K") if name == "out" else array for name, array in zip(names, arguments, strict=True)]
    function = _prepared(contender, case.call, names, arguments)
    began = time.perf_counter()
    result = function(*arguments)
    first = time.perf_counter() - began
    samples = [] if "empty" in case.call else _samples(result)
    del result
    if contender == "numpy" and first > LONG_SECONDS:
        return Timing(first, samples)
    timer = timeit.Timer(f"f({', '.join(names)})", globals=dict(zip(names, arguments, strict=True), f=function))
    is_host_call = contender in ("jit", "symbolic") and any(
        note.startswith("host call") for notes in function.explain(*arguments).notes.values() for note in notes
    )
    return Timing(best_sample(timer, BUDGET_SECONDS[case.size], True), samples, is_host_call)


def measure(contender: str, batch: list[Case]) -> list[Timing | str]:
    """A timing for each case, or the error that it raised."""
    # A variant for any size, left on disk by another run, would be taken for these sizes too.
    os.environ["THALWEG_CACHE_BYTES"] = "0"
    found: list[Timing | str] = []
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        for case in batch:
            try:
                found.append(_time(contender, case))
            except Exception as error:
                found.append(f"{type(error).__name__}: {error}")
    return found
