"""The complete table, which is handed to the frontend."""

from thalweg.library import (  # noqa: F401
    algebra,
    complex_numbers,
    composed_ufuncs,
    constructors,
    differences,
    einsum,
    extremes,
    grids,
    indexing,
    joining,
    masks,
    padding,
    pointwise,
    products,
    python_builtins,
    python_operators,
    ranges,
    reductions,
    repetition,
    scans,
    shapes,
    special_functions,
    splitting,
    triangles,
    ufuncs,
    views,
)
from thalweg.library.registry import LIBRARY

__all__ = ["LIBRARY"]
