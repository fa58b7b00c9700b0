"""The one table that this package's modules fill. `catalogue` has it complete."""

import numpy as np

from thalweg.frontend.table import Library

LIBRARY = Library(
    modules=frozenset({"builtins", "numpy", "scipy", "math", "cmath", "operator", "_operator", "itertools"})
)
define = LIBRARY.define

ARRAYS = (np.ndarray, np.generic)
