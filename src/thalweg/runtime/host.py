"""Find the Python function that a host call names.

A name is that of a function of NumPy or SciPy, of `print`, or of one of our own. In a stored graph it may also be a dot
and the name of a method of the first argument.
"""

import pkgutil
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

# Where the functions are that a schedule for a device calls.
OWN_FUNCTIONS = ("thalweg.runtime.staging", "thalweg.backends.gpu")
_PURE_MODULES = ("numpy.linalg", "numpy.fft", "scipy.special", "scipy.fft", "scipy.linalg", "scipy.spatial.distance")
_PURE_NUMPY = """
    sort argsort partition argpartition lexsort unique median nanmedian percentile nanpercentile quantile nanquantile
    polyfit polyder polyint poly roots isin intersect1d union1d setdiff1d digitize unwrap histogram2d histogramdd
    hanning hamming blackman bartlett kaiser vander i0 delete insert packbits unpackbits
    setxor1d unique_all unique_counts unique_inverse unique_values
"""
_PURE_FUNCTIONS = frozenset(f"numpy.{name}" for name in _PURE_NUMPY.split()) | {".argsort", ".argpartition"}


def is_listed_pure(name: str) -> bool:
    """Whether the function only computes from its arguments. A stored graph may name no other."""
    module, _, function = name.rpartition(".")
    is_setting = function.startswith(("_", "set", "test", "register", "errstate", "skip"))
    is_ufunc = module == "numpy" and isinstance(vars(np).get(function), np.ufunc)
    return is_ufunc or name in _PURE_FUNCTIONS or (module in _PURE_MODULES and not is_setting)


def find(name: str) -> Callable[..., Any]:
    if name.startswith("."):
        method = sys.intern(name[1:])
        return lambda owner, /, *arguments, **keywords: getattr(owner, method)(*arguments, **keywords)
    return pkgutil.resolve_name(name)  # type: ignore[no-any-return]


def throw(error: Any, *arguments: Any) -> None:
    """Raise an exception, or what a class or a function makes of the arguments."""
    raise error if isinstance(error, BaseException) else error(*arguments)


def report(owner: Any, name: str, /, *arguments: Any, **keywords: Any) -> None:
    getattr(owner, name)(*arguments, **keywords)
