"""Find the LAPACK routines that SciPy exports for Cython."""

import importlib
from typing import Any

from thalweg.runtime.interop.foreign import address_in


def _capsule(name: str) -> Any:
    return importlib.import_module("scipy.linalg.cython_lapack").__pyx_capi__[name]


def address_of(name: str) -> int:
    return address_in(_capsule(name))


def takes_int32(name: str) -> bool:
    """A capsule is named by its function's prototype. SciPy can be built with wider integers."""
    return ", int *)" in repr(_capsule(name))
