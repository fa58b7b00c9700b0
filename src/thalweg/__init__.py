"""A dataflow compiler for array programs: put `@thalweg.jit` on a NumPy function."""

import importlib
from types import ModuleType

from thalweg.api.builder import GraphBuilder
from thalweg.api.compiled_graph import compile
from thalweg.api.devices import default_device, devices, set_default_device, synchronize
from thalweg.api.graph import Graph
from thalweg.api.jit import jit
from thalweg.api.tensor import Tensor, empty, from_dlpack, tensor, zeros
from thalweg.api.threads import get_num_threads, set_num_threads
from thalweg.errors import DeviceError, InvalidGraphError, UnsupportedError
from thalweg.ir import nodes
from thalweg.version import VERSION as __version__

__all__ = [
    "DeviceError",
    "Graph",
    "GraphBuilder",
    "InvalidGraphError",
    "Tensor",
    "UnsupportedError",
    "__version__",
    "compile",
    "default_device",
    "devices",
    "empty",
    "from_dlpack",
    "get_num_threads",
    "jit",
    "nodes",
    "set_default_device",
    "set_num_threads",
    "synchronize",
    "tensor",
    "zeros",
]

_LOADED_ON_FIRST_USE = ("ops", "quant", "testing")


def __getattr__(name: str) -> ModuleType:
    if name not in _LOADED_ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
