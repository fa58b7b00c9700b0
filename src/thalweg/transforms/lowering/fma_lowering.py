"""Rewrite multiply-adds for a processor that cannot fuse them, where LLVM would call the C library for each lane.

Assumes that operators are decomposed. `fma` keeps every bit of its result; `multiply_add` rounds twice.
"""

from thalweg.ir.expressions import Apply, Expr, apply, with_operands
from thalweg.ir.nodes import Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution
from thalweg.library.software.fma import software_fma
from thalweg.target import Processor
from thalweg.transforms.lowering.decompose import instantiate


@needs(Stage.LOWERED)
def lower_multiply_adds(program: Program, processor: Processor) -> Program:
    return program if processor.has_fma else _FmaLowering().program(program)


class _FmaLowering(Substitution):
    def expr(self, expr: Expr) -> Expr:
        if not isinstance(expr, Apply):
            return super().expr(expr)
        if expr not in self.expressions:
            match made := with_operands(expr, self.expr):
                case Apply("fma", operands):
                    made = instantiate(software_fma, operands)
                case Apply("multiply_add", (left, right, addend)):
                    made = apply("add", apply("multiply", left, right), addend)
            self.expressions[expr] = made
        return self.expressions[expr]
