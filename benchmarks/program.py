"""What a benchmark program is, and where to find them all."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

Function = Callable[..., Any]
Arguments = tuple[Any, ...]

SIZES = ("small", "cache", "memory")
# Each kind is a module of `benchmarks.programs`.
KINDS = (
    "stencils",
    "sweeps",
    "slice_loops",
    "matrix_vector",
    "matrix_products",
    "networks",
    "formulas",
    "pairs_and_escapes",
    "bins_and_gathers",
    "dynamic_programs",
    "complex_kernels",
)
KEPT_BACK = "kept_back"
SMALL_CALLS = "small_calls"


@dataclass(frozen=True)
class Program:
    """A NumPy function and its inputs. It may overwrite its arguments, so restore them before calling it again.

    `sizes` maps "tiny", which the tests use, and each of `SIZES` to the parameters of `inputs` and `operations`.
    `operations` counts a division, a comparison, `sqrt`, `exp` or `log` as one. `touched` is the share of the
    arguments' bytes that a call needs.
    """

    function: Function
    inputs: Callable[..., Arguments]
    operations: Callable[..., float]
    sizes: Mapping[str, tuple[int, ...]]
    touched: float = 1.0
    kind: str = ""
    kept_back: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__

    def arguments(self, size: str) -> Arguments:
        return self.inputs(np.random.default_rng(0), *self.sizes[size])

    def __reduce__(self) -> tuple[Function, tuple[str]]:
        return load_program, (self.name,)


def inputs_of(
    function: Function, operations: Callable[..., float], touched: float = 1.0, kind: str = "", **sizes: tuple[int, ...]
) -> Callable[[Callable[..., Arguments]], Program]:
    """Decorate the maker of a function's arguments, and so add the function to the suite."""
    return lambda inputs: Program(function, inputs, operations, sizes, touched, kind)


def program_names(kept_back: bool = False) -> list[str]:
    return [name for module in ([KEPT_BACK] if kept_back else KINDS) for name in _programs_in(module)]


def load_program(name: str) -> Program:
    for module in (*KINDS, KEPT_BACK, SMALL_CALLS):
        if name in _programs_in(module):
            return _programs_in(module)[name]
    raise LookupError(f"no benchmark program is named {name}")


@cache
def _programs_in(module: str) -> dict[str, Program]:
    members = vars(importlib.import_module(f"benchmarks.programs.{module}")).values()
    return {
        member.name: replace(member, kind=member.kind or module, kept_back=module == KEPT_BACK)
        for member in members
        if isinstance(member, Program)
    }
