"""The complete table, which is handed to the frontend. Each module of this package adds to it as it is imported."""

import functools
import importlib
import pkgutil

import numpy as np

from thalweg import library
from thalweg.frontend.state.table import Entry
from thalweg.library.numpy.elementwise.ufuncs import with_ufunc_options
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]

for _module in pkgutil.walk_packages(library.__path__, f"{library.__name__}."):
    if ".aten." not in _module.name:
        importlib.import_module(_module.name)

for _function, _entry in LIBRARY.functions.items():
    if isinstance(_function, np.ufunc) and _entry.is_composite:
        LIBRARY.functions[_function] = Entry(functools.partial(with_ufunc_options, _function, _entry.function))
