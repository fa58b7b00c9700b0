"""Make the interpreter's foreign calls, through ctypes."""

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.ir.nodes import ForeignCall
from thalweg.runtime.interop.foreign import entry_named

_UFUNC_LOOP = ctypes.PYFUNCTYPE(None, *[ctypes.c_void_p] * 4)


def call_foreign(node: ForeignCall, operands: Sequence[Any]) -> list[Any]:
    """Its results. An operand is an ndarray or a NumPy scalar."""
    if node.convention == "ufunc":
        function, data = entry_named(node.function)
        results = [np.empty((), result.dtype) for result in node.results]
        arrays = [*map(np.asarray, operands), *results]
        pointers = np.array([array.ctypes.data for array in arrays], np.uintp)
        steps = np.array([array.strides[0] if array.ndim else 0 for array in arrays], np.intp)
        count = np.array(arrays[-1].size, np.intp)
        _UFUNC_LOOP(function)(pointers.ctypes.data, count.ctypes.data, steps.ctypes.data, data)
        return [result[()] for result in results]
    address, *arguments = operands if node.convention == "c" else (entry_named(node.function)[0], *operands)
    given = [
        ctypes.c_void_p(x.ctypes.data) if isinstance(x, np.ndarray) else np.ctypeslib.as_ctypes_type(x.dtype)(x.item())
        for x in arguments
    ]
    kind = np.ctypeslib.as_ctypes_type(node.results[0].dtype) if node.results else None
    answer = ctypes.CFUNCTYPE(kind, *map(type, given))(int(address))(*given)
    return [result.dtype.type(answer) for result in node.results]
