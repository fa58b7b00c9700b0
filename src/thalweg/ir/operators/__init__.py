"""The table of scalar operators. The frontend, the validator, the interpreter, the backends and `thalweg.ops` read it.

Each module of this package holds the rows of one family, and adds them as it is imported. `rows` says what a row is.
"""

import importlib
import pkgutil

from thalweg.ir.operators.derivatives import attach_derivatives
from thalweg.ir.operators.reducing import REDUCIBLE, identity
from thalweg.ir.operators.rows import OPERATORS, Operator

__all__ = ["OPERATORS", "REDUCIBLE", "Operator", "identity"]

for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_module.name)
attach_derivatives()
