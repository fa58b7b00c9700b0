"""Fuse each float multiplication into the addition that uses it. This changes rounding, so it is for `fastmath`."""

from thalweg.ir.dtypes import FLOAT32, FLOAT64
from thalweg.ir.expressions import Apply, Expr, apply
from thalweg.ir.nodes import Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution


@needs(Stage.LOWERED)
def contract_arithmetic(program: Program) -> Program:
    return _Contractor().program(program)


class _Contractor(Substitution):
    def expr(self, expr: Expr) -> Expr:
        made = super().expr(expr)
        match made if made.dtype is FLOAT32 or made.dtype is FLOAT64 else None:
            case Apply("add", (Apply("multiply", factors), other) | (other, Apply("multiply", factors))):
                return apply("multiply_add", *factors, other)
            case Apply("subtract", (Apply("multiply", factors), other)):
                return apply("multiply_add", *factors, apply("negative", other))
            case Apply("subtract", (other, Apply("multiply", (left, right)))):
                return apply("multiply_add", apply("negative", left), right, other)
        return made
