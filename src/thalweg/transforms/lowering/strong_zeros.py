"""Multiply plainly, and look for a zero that should have won only where the result is NaN."""

from thalweg.analysis.effects import expressions_in
from thalweg.ir.expressions import Apply, Expr, apply, operator_of, subexpressions, with_operands
from thalweg.ir.nodes import Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution


@needs(Stage.LOOPS, Stage.LOWERED)
def guard_strong_products(program: Program) -> Program:
    parts = expressions_in(program.body)
    return _Guards().program(program) if any(operator_of(part) == "strong_multiply" for part in parts) else program


class _Guards(Substitution):
    def __init__(self) -> None:
        super().__init__()
        self.plain: dict[Expr, Expr] = {}

    def expr(self, expr: Expr) -> Expr:
        if not isinstance(expr, Apply) or expr.dtype.kind != "f" or expr.operator in ("product", "tally"):
            return super().expr(expr)
        for part in subexpressions(expr):
            if part not in self.plain:
                made = with_operands(part, self.plain.__getitem__)
                is_strong = isinstance(made, Apply) and made.operator == "strong_multiply"
                self.plain[part] = apply("multiply", *made.operands) if isinstance(made, Apply) and is_strong else made
        quick = self.plain[expr]
        return expr if quick is expr else apply("rarely", apply("not_equal", quick, quick), expr, quick)
