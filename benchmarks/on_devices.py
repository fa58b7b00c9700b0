"""Runs on a GPU. The arrays are there already, and a call is timed until its work is done.

`--device` names the GPU in the environment, where the processes that do the timing find it.
"""

import math
import os
import sys
import timeit
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from benchmarks.answers import Answer
from benchmarks.cases import Case
from benchmarks.limit_kernels import ELEMENTS
from benchmarks.limits import Limits
from benchmarks.program import SMALL_CALLS, Function, Program
from benchmarks.runs import Run, Start

VARIABLE = "THALWEG_BENCHMARK_DEVICE"
COPIED_BYTES = 1 << 29


def device() -> str:
    return os.environ.get(VARIABLE, "cpu")


class Library(NamedTuple):
    """How a library's arrays go to the device and back, and how to wait for it."""

    kind: type
    upload: Callable[[np.ndarray], Any]
    download: Callable[[Any], np.ndarray]
    wait: Callable[[], object]


class DeviceRun(Run):
    """The calls that show a fixed cost do not wait, since a user's next call would not."""

    def __init__(self, function: Function, library: Library, program: Program, case: Case) -> None:
        self.case, self.library = case, library
        self.arguments = [library.upload(np.array(v)) if isinstance(v, np.ndarray) else v for v in case.arguments]

        def call_and_wait(*arguments: Any) -> Any:
            returned = function(*arguments)
            library.wait()
            return returned

        self.function = function if program.kind == SMALL_CALLS else call_and_wait

    def restore(self) -> None:
        for at in self.case.written:
            self.arguments[at] = self.library.upload(np.array(self.case.arguments[at]))
        self.library.wait()

    def answer(self, returned: object) -> Answer:
        return Answer(self._on_host(returned), self._on_host(tuple(self.arguments)))

    def _on_host(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._on_host, value))
        return self.library.download(value)[()] if isinstance(value, self.library.kind) else value


def thalweg(program: Program) -> Start:
    import thalweg as tw

    library = Library(tw.Tensor, lambda array: tw.tensor(array, device()), tw.Tensor.download, tw.synchronize)
    return lambda case: DeviceRun(tw.jit(program.function), library, program, case)


def cupy(program: Program) -> Start:
    """The same source, with CuPy for `np`."""
    import cupy as cp

    cp.cuda.Device(int(device().partition(":")[2] or 0)).use()
    sys.modules[program.function.__module__].np = cp
    library = Library(cp.ndarray, cp.asarray, cp.asnumpy, cp.cuda.runtime.deviceSynchronize)
    return lambda case: DeviceRun(program.function, library, program, case)


def torch(program: Program, compiled: bool) -> Start:
    """`torch.compile` traces the same NumPy source, on tensors that stay on the device."""
    import torch

    torch.set_default_device(device())
    function = torch.compile(torch.compiler.wrap_numpy(program.function)) if compiled else program.function
    wait = torch.get_device_module(device()).synchronize
    library = Library(torch.Tensor, lambda a: torch.from_numpy(a).to(device()), lambda t: t.cpu().numpy(), wait)
    return lambda case: DeviceRun(function, library, program, case)


def measure_limits() -> Limits:
    """Only the bandwidth of the driver's own copy, read plus written."""
    import thalweg as tw

    source, target = (tw.tensor(np.random.default_rng(0).random(COPIED_BYTES // 8), device()) for _ in range(2))

    def copy() -> None:
        target[...] = source
        tw.synchronize()

    rate = 2 * COPIED_BYTES / min(timeit.repeat(copy, number=1, repeat=10))
    return Limits(0, 0, dict.fromkeys(ELEMENTS, math.inf), {0: rate})
