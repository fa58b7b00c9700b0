"""A dataflow compiler for array programs: put `@thalweg.jit` on a NumPy function."""

import importlib
from types import ModuleType

from thalweg.api.builder import GraphBuilder
from thalweg.api.compiled_graph import compile
from thalweg.api.graph import Graph
from thalweg.api.jit import jit
from thalweg.api.threads import get_num_threads, set_num_threads
from thalweg.errors import InvalidGraphError, UnsupportedError
from thalweg.ir import nodes
from thalweg.version import VERSION as __version__

__all__ = [
    "Graph",
    "GraphBuilder",
    "InvalidGraphError",
    "UnsupportedError",
    "__version__",
    "compile",
    "get_num_threads",
    "jit",
    "nodes",
    "set_num_threads",
]

_LOADED_ON_FIRST_USE = ("ops", "quant", "testing")


def __getattr__(name: str) -> ModuleType:
    if name not in _LOADED_ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
