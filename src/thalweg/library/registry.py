"""The one table that this package's modules fill. `catalogue` has it complete."""

import numpy as np

from thalweg.frontend.state.table import Library

_MODULES = """
    numpy scipy ml_dtypes builtins math cmath operator itertools functools collections dataclasses copy heapq bisect
    random statistics time warnings
"""
DIFFERENTIABLE = Library(modules=frozenset(_MODULES.split()))
LIBRARY = Library(modules=DIFFERENTIABLE.modules, differentiable=DIFFERENTIABLE)
define = LIBRARY.define

ARRAYS = (np.ndarray, np.generic)
