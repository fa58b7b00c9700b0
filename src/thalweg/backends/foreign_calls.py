"""Make the interpreter's foreign calls, through ctypes."""

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.ir.nodes import ForeignCall
from thalweg.runtime.interop.foreign import INVALID_FLAG, entry_named

_UFUNC_LOOP = ctypes.PYFUNCTYPE(None, *[ctypes.c_void_p] * 4)


def call_foreign(node: ForeignCall, operands: Sequence[Any]) -> list[Any]:
    """Its results. An operand is an ndarray or a NumPy scalar."""
    if node.convention == "gil":
        return []
    if node.convention == "gufunc":
        return [_call_gufunc(node.function, operands)]
    if node.convention == "ufunc":
        function, data, _ = entry_named(node.function)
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


def _call_gufunc(name: str, operands: Sequence[Any]) -> np.bool_:
    function, data, reader = entry_named(name)
    stacks = [x for x in operands if isinstance(x, np.ndarray)]
    pointers = [stack.ctypes.data for stack in stacks]
    sizes = [len(stacks[0]), *map(int, operands[len(stacks) :])]
    steps = [stack.strides[0] for stack in stacks] + [step for stack in stacks for step in stack.strides[1:]]
    words = [(ctypes.c_ssize_t * len(part))(*part) for part in (pointers, sizes, steps)]
    flags = ctypes.PYFUNCTYPE(ctypes.c_int)(reader)
    flags()
    _UFUNC_LOOP(function)(*words, data)
    return np.bool_(flags() & INVALID_FLAG)
