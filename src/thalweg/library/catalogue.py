"""The complete table, which is handed to the frontend."""

from thalweg.library import (  # noqa: F401
    complex_numbers,
    constructors,
    indexing,
    products,
    python_builtins,
    python_operators,
    reductions,
    shapes,
    ufuncs,
)
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]
