"""The one table that this package's modules fill. `catalogue` has it complete."""

import numpy as np

from thalweg.frontend.state.table import Library

_MODULES = """
    numpy scipy ml_dtypes builtins math cmath operator itertools functools collections dataclasses copy heapq bisect
    random statistics time warnings
"""
LIBRARY = Library(modules=frozenset(_MODULES.split()))
define = LIBRARY.define

ARRAYS = (np.ndarray, np.generic)
