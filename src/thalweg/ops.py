"""Element-wise operators: NumPy's ufuncs, and those that kernels need beside them.

Each is made from the operator table, and works on plain arrays, lists and scalars as well as inside compiled code.
Operands broadcast and promote as a ufunc's do, and `out=` receives the result.
"""

from collections.abc import Callable
from typing import Any

from thalweg.api.tensors.plain_operators import make_function
from thalweg.ir.public_operators import PUBLIC_OPERATORS

__all__ = list(PUBLIC_OPERATORS)

globals().update({name: make_function(operator) for name, operator in PUBLIC_OPERATORS.items()})


def __getattr__(name: str) -> Callable[..., Any]:
    """Type checkers cannot see the functions, and take their type from here."""
    raise AttributeError(f"thalweg.ops has no operator {name!r}: dir(thalweg.ops) lists them")


def __dir__() -> list[str]:
    return __all__
