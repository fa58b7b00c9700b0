"""What `array_api_compat` says of NumPy's arrays. It keeps its answers in caches, which only Python can read."""

import importlib
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, is_number, python_type
from thalweg.library.emit.compile_time import decline
from thalweg.library.registry import define

_HELPERS = "array_api_compat.common._helpers"
_OTHER_LIBRARIES = "cupy torch ndonnx dask jax pydata_sparse".split()


def _is_numpys(context: Context, value: Any) -> bool:
    if context.importer.has_tensors or not (isinstance(value, View) or is_number(value) or value is None):
        decline("this object, in array_api_compat,")
    return issubclass(python_type(value), np.ndarray | np.generic)


@define(f"{_HELPERS}.array_namespace")
def _namespace(context: Context, *xs: Any) -> Any:
    if not sum(_is_numpys(context, x) for x in xs):
        context.fail(TypeError, "array_namespace requires at least one non-scalar array input")
    return context.importer.bring(importlib.import_module("array_api_compat.numpy"), None, "xp")


@define(f"{_HELPERS}.device")
def _device(context: Context, x: Any, /) -> str:
    if not _is_numpys(context, x):
        decline("the device of a number")
    return "cpu"


@define(f"{_HELPERS}._check_device")
def _check_device(context: Context, bare_xp: Any, device: Any) -> None:
    if bare_xp is not np or device not in ("cpu", None):
        decline("this device")


define(f"{_HELPERS}.is_numpy_array")(_is_numpys)
define(*(f"{_HELPERS}.is_{name}_array" for name in _OTHER_LIBRARIES))(
    lambda context, x: _is_numpys(context, x) and False
)
define("array_api_compat.numpy.linalg.solve", composite=True)(lambda x1, x2, /: np.linalg.solve(x1, x2))
