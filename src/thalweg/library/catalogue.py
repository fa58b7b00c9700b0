"""The complete table, which is handed to the frontend. Each module of this package adds to it as it is imported."""

import functools
import importlib
import os

import numpy as np

from thalweg import library
from thalweg.frontend.state.table import Entry
from thalweg.library.numpy.elementwise.ufuncs import with_ufunc_options
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]

for _folder, _inner, _files in os.walk(_root := library.__path__[0]):
    _inner[:] = sorted(set(_inner) - {"aten", "__pycache__"})
    for _name in sorted(name.removesuffix(".py") for name in _files if name.endswith(".py") and name[0] != "_"):
        importlib.import_module(f"{library.__name__}{_folder.removeprefix(_root).replace(os.sep, '.')}.{_name}")

for _function, _entry in LIBRARY.functions.items():
    if isinstance(_function, np.ufunc) and _entry.is_composite:
        LIBRARY.functions[_function] = Entry(functools.partial(with_ufunc_options, _function, _entry.function))
