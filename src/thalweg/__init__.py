"""A dataflow compiler for array programs: put `@thalweg.jit` on a NumPy function."""

import importlib
from types import ModuleType

from thalweg.api.builder import GraphBuilder
from thalweg.api.compiled_graph import compile
from thalweg.api.devices import default_device, devices, set_default_device, synchronize
from thalweg.api.graph import Graph
from thalweg.api.jit import jit
from thalweg.api.kernel import kernel
from thalweg.api.spmd import (
    atomic_add,
    atomic_and,
    atomic_compare_exchange,
    atomic_exchange,
    atomic_max,
    atomic_min,
    atomic_or,
    atomic_xor,
    barrier,
    grid_size,
    group_all,
    group_any,
    group_index,
    group_max,
    group_min,
    group_size,
    group_sum,
    index,
    local_index,
    shared,
)
from thalweg.api.tensor import Tensor, empty, from_dlpack, tensor, zeros
from thalweg.api.threads import get_num_threads, set_num_threads
from thalweg.errors import DeviceError, InvalidGraphError, RaceError, UnsupportedError
from thalweg.ir import nodes
from thalweg.version import VERSION as __version__

__all__ = [
    "DeviceError",
    "Graph",
    "GraphBuilder",
    "InvalidGraphError",
    "RaceError",
    "Tensor",
    "UnsupportedError",
    "__version__",
    "atomic_add",
    "atomic_and",
    "atomic_compare_exchange",
    "atomic_exchange",
    "atomic_max",
    "atomic_min",
    "atomic_or",
    "atomic_xor",
    "barrier",
    "compile",
    "default_device",
    "devices",
    "empty",
    "from_dlpack",
    "get_num_threads",
    "grid_size",
    "group_all",
    "group_any",
    "group_index",
    "group_max",
    "group_min",
    "group_size",
    "group_sum",
    "index",
    "jit",
    "kernel",
    "local_index",
    "nodes",
    "set_default_device",
    "set_num_threads",
    "shared",
    "synchronize",
    "tensor",
    "zeros",
]

_LOADED_ON_FIRST_USE = ("ops", "quant", "random", "testing")


def __getattr__(name: str) -> ModuleType:
    if name not in _LOADED_ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
