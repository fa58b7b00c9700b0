"""Means to write the references of functions that NumPy lacks, with more digits than their operands have."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

import numpy as np


class _LongDouble(ctypes.c_longdouble):
    """ctypes rounds its own type to a Python float, but leaves a subclass as it is."""


def widened(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compute a function of floats in long double, and round its result to their dtype."""

    def reference(*operands: Any) -> Any:
        wide = (np.asarray(x).astype(np.promote_types(x.dtype, np.float32)).astype(np.longdouble) for x in operands)
        return np.asarray(function(*wide)).astype(operands[0].dtype)[()]

    return reference


def _call_c(name: str, x: Any) -> Any:
    function = ctypes.CFUNCTYPE(_LongDouble, _LongDouble)((f"{name}l", ctypes.CDLL(None)))
    arguments = (_LongDouble * x.size).from_buffer_copy(x.tobytes())
    return np.frombuffer(b"".join(bytes(function(each)) for each in arguments), np.longdouble).reshape(x.shape)


def from_c(name: str) -> Callable[[Any], Any]:
    """The C library's function of this name, on long doubles."""
    return functools.partial(_call_c, name)
