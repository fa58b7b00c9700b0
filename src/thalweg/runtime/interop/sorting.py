"""Find the routines with which NumPy sorts and partitions one line of an array."""

import ctypes
import functools

import numpy as np
from numpy._core import _multiarray_umath as core  # type: ignore[attr-defined]

from thalweg.runtime.interop.foreign import address_in

# The place of `_PyDataType_GetArrFuncs` in NumPy's C API, and of each routine in the structure that it gives.
_FUNCTIONS_OF_DTYPE = 365
_SLOTS = {"sort": 33, "stable_sort": 35, "argsort": 36, "stable_argsort": 38}
_SELECTIONS = {"select": ("QSelect", "ll"), "argselect": ("ArgQSelect", "Plll")}
_MANGLED_TYPES = {"float64": "d", "float32": "f", "int64": "l", "uint64": "m", "int32": "i", "uint32": "j"}


def address_of(name: str) -> int:
    """The name is an action and a dtype. A sort takes what a selection does, and stands in for one that is missing."""
    action, dtype = name.split()
    if action in _SELECTIONS:
        return selection(action, dtype) or address_of(name.replace("select", "sort"))
    words = ctypes.POINTER(ctypes.c_size_t)
    api = ctypes.cast(address_in(core._ARRAY_API), words)
    return int(ctypes.PYFUNCTYPE(words, ctypes.py_object)(api[_FUNCTIONS_OF_DTYPE])(np.dtype(dtype))[_SLOTS[action]])


@functools.cache
def selection(action: str, dtype: str) -> int:
    """The address of what partitions about one position, or 0.

    It is no part of NumPy's API, and only some builds export it. So it is taken only if it arranges a sample as
    NumPy does.
    """
    (stem, parameters), library = _SELECTIONS[action], ctypes.CDLL(core.__file__)
    for level in ("X86_V4", "X86_V3") if dtype in _MANGLED_TYPES else ():
        name = f"{stem}_{level}"
        symbol = f"_ZN2np10qsort_simd{len(name)}{name}I{_MANGLED_TYPES[dtype]}EEvPT_{parameters}"
        if core.__cpu_features__.get(level) and (routine := getattr(library, symbol, None)):
            values, places, kth = (np.arange(2000) ** 3 % 1009).astype(dtype), np.arange(2000), 700
            arrays = [values] if action == "select" else [values, places]
            wanted = (np.partition if action == "select" else np.argpartition)(values, kth)
            routine(*(ctypes.c_void_p(x.ctypes.data) for x in arrays), *map(ctypes.c_ssize_t, (len(values), kth)))
            if np.array_equal(arrays[-1], wanted):
                return ctypes.cast(routine, ctypes.c_void_p).value or 0
    return 0
