"""What a benchmark program is, and where to find them all."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks import programs

Function = Callable[..., Any]
Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Work:
    """What one call must do. A division, a comparison, `sqrt`, `exp` or `log` counts as one FLOP."""

    precision: str
    flops: int
    bytes_moved: int
    working_set: int


@dataclass(frozen=True)
class Program:
    """A NumPy function and its inputs.

    `sizes` maps "tiny" (for the tests), "cache" and "memory" to the keywords of `inputs` and `work`.
    The function is called again and again on the same arguments, so whatever it writes must stay in range.
    """

    function: Function
    inputs: Callable[..., Arguments]
    work: Callable[..., Work]
    sizes: Mapping[str, Mapping[str, int]]

    def arguments(self, size: str) -> Arguments:
        return self.inputs(np.random.default_rng(0), **self.sizes[size])

    def work_at(self, size: str) -> Work:
        return self.work(**self.sizes[size])


def program_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(programs.__path__))


def load_program(name: str) -> Program:
    return importlib.import_module(f"{programs.__name__}.{name}").PROGRAM
