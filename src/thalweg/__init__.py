"""A dataflow compiler for array programs: put `@thalweg.jit` on a NumPy function."""

import importlib
from typing import Any

from thalweg.api.callbacks import low_level_callable
from thalweg.api.devices import default_device, devices, set_default_device, synchronize
from thalweg.api.gradients import custom_vjp, grad, hessian, jacobian, jvp, value_and_grad, vjp
from thalweg.api.graphs.builder import GraphBuilder
from thalweg.api.graphs.compiled_graph import compile
from thalweg.api.graphs.graph import Graph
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
from thalweg.api.tensors.tensor import Tensor, empty, from_dlpack, tensor, zeros
from thalweg.api.threads import empty_cache, get_num_threads, prange, set_num_threads
from thalweg.api.ufuncs import guvectorize, vectorize
from thalweg.errors import (
    DeviceError,
    FallbackWarning,
    InternalError,
    InternalWarning,
    InvalidGraphError,
    RaceError,
    UnsupportedError,
)
from thalweg.ir import nodes
from thalweg.runtime.derivatives import stop_gradient
from thalweg.runtime.interop.dynamo import hide_from_dynamo as _hide_from_dynamo
from thalweg.version import VERSION as __version__

__all__ = [
    "DeviceError",
    "FallbackWarning",
    "Graph",
    "GraphBuilder",
    "InternalError",
    "InternalWarning",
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
    "custom_vjp",
    "default_device",
    "devices",
    "empty",
    "empty_cache",
    "from_dlpack",
    "get_num_threads",
    "grad",
    "grid_size",
    "group_all",
    "group_any",
    "group_index",
    "group_max",
    "group_min",
    "group_size",
    "group_sum",
    "guvectorize",
    "hessian",
    "index",
    "jacobian",
    "jit",
    "jvp",
    "kernel",
    "local_index",
    "low_level_callable",
    "nodes",
    "prange",
    "set_default_device",
    "set_num_threads",
    "shared",
    "stop_gradient",
    "synchronize",
    "tensor",
    "value_and_grad",
    "vectorize",
    "vjp",
    "zeros",
]

_LOADED_ON_FIRST_USE = ("array_api", "ops", "quant", "random", "testing")


def __getattr__(name: str) -> Any:
    """Also gives NumPy's ufuncs and the functions of the array API standard."""
    if name in _LOADED_ON_FIRST_USE:
        return importlib.import_module(f"{__name__}.{name}")
    if name.startswith("_") or name not in (standard := importlib.import_module(f"{__name__}.array_api")).__all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals().setdefault(name, getattr(standard, name))


def __dir__() -> list[str]:
    return sorted({*__all__, *_LOADED_ON_FIRST_USE, *importlib.import_module(f"{__name__}.array_api").__all__})


_hide_from_dynamo()
