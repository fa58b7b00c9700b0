"""The complete table, which is handed to the frontend. Each module of this package adds to it as it is imported."""

import importlib
import pkgutil

from thalweg import library
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]

for _module in pkgutil.iter_modules(library.__path__):
    importlib.import_module(f"{library.__name__}.{_module.name}")
