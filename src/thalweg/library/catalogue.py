"""The complete table, which is handed to the frontend."""

from thalweg.library import (  # noqa: F401
    complex_numbers,
    constructors,
    extremes,
    indexing,
    masks,
    products,
    python_builtins,
    python_operators,
    reductions,
    scans,
    shapes,
    ufuncs,
)
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]
