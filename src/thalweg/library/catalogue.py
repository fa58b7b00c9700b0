"""The complete table, which is handed to the frontend."""

from thalweg.library import (  # noqa: F401
    complex_numbers,
    constructors,
    differences,
    extremes,
    grids,
    indexing,
    joining,
    masks,
    padding,
    products,
    python_builtins,
    python_operators,
    ranges,
    reductions,
    repetition,
    scans,
    shapes,
    splitting,
    triangles,
    ufuncs,
    views,
)
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]
