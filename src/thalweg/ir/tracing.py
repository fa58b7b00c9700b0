"""Turn the definition of an elementary function into an expression, by running it on stand-ins for NumPy scalars.

The frontend gives the same expression, but takes a millisecond for each operation, and a sine has over a hundred. A
stand-in knows only the rows of the table and raises TypeError at anything else, which is then left to the frontend.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg.ir.dtypes import BOOL, DType
from thalweg.ir.expressions import Apply, Const, Expr, apply, convert
from thalweg.ir.operators import OPERATORS


class _StandIn(np.lib.mixins.NDArrayOperatorsMixin):
    def __init__(self, expr: Expr) -> None:
        self.expr, self.dtype = expr, expr.dtype

    def __bool__(self) -> bool:
        raise TypeError("a definition must not branch on a value")

    def __getattr__(self, name: str) -> Any:
        raise TypeError(f"a stand-in has no {name}")

    def astype(self, dtype: Any) -> "_StandIn":
        return _StandIn(convert(self.expr, np.dtype(dtype)))

    def view(self, dtype: Any) -> "_StandIn":
        return _StandIn(apply("reinterpret", self.expr, dtype=np.dtype(dtype)))

    def apply_row(self, name: str, operands: Sequence[Any]) -> "_StandIn":
        """Apply a row whose operands promote to one dtype."""
        conditions = [_expr(operands[0], BOOL)] if OPERATORS[name].rule == "choice" else []
        values = operands[len(conditions) :]
        dtype = np.result_type(*(x.dtype if isinstance(x, _StandIn) else x for x in values))
        return _StandIn(apply(name, *conditions, *(_expr(x, dtype) for x in values)))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, out: Any = None, **keywords: Any) -> Any:
        # `out` comes from `x += y`, which on a scalar only rebinds the name. NumPy treats some exponents specially.
        if method != "__call__" or keywords or ufunc.__name__ not in OPERATORS or ufunc is np.power:
            return NotImplemented
        return self.apply_row(ufunc.__name__, operands)

    def __array_function__(self, function: Any, types: Any, operands: Any, keywords: Any) -> Any:
        return self.apply_row("where", operands) if function is np.where else NotImplemented


def _expr(value: Any, dtype: DType) -> Expr:
    return convert(value.expr, dtype) if isinstance(value, _StandIn) else Const(value, dtype)


def trace_directly(function: Callable[..., Any], operands: Sequence[Expr]) -> Expr:
    """What the function computes from these operands. Raises TypeError if it takes the frontend to tell."""
    result: _StandIn = function(*map(_StandIn, operands))
    return result.expr


def partials(expr: Apply) -> list[Expr]:
    """The derivative of the result by each operand, from the row's rule."""
    rule = OPERATORS[expr.operator].derivative
    assert rule, f"{expr.operator} has no derivative"
    found = rule(*map(_StandIn, (expr, *expr.operands)))
    return [_expr(part, expr.dtype) for part in (found if isinstance(found, tuple) else [found])]
