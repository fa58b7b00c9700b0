"""Rewrite each operator that the processor has no instruction for, using the library's definition of it."""

import functools
from collections.abc import Callable
from typing import Any

from thalweg.frontend.translation import trace_scalar
from thalweg.ir.dtypes import FLOAT16, FLOAT32, FLOAT64, DType, is_bfloat16, is_half, kind_of
from thalweg.ir.expressions import Apply, Const, Expr, Value, apply, convert, replace, with_operands
from thalweg.ir.nodes import Program
from thalweg.ir.operators import OPERATORS, powers
from thalweg.ir.traversal import Substitution
from thalweg.library import half_precision
from thalweg.library.catalogue import LIBRARY
from thalweg.target import Processor


def decompose_operators(program: Program, processor: Processor) -> Program:
    return _Decomposer(processor).program(program)


@functools.cache
def _template(
    function: Callable[..., Any], dtypes: tuple[DType, ...], statics: tuple[int, ...]
) -> tuple[list[Value], Expr]:
    parameters = [Value("x", dtype) for dtype in dtypes]
    return parameters, trace_scalar(function, LIBRARY, [*parameters, *statics])


def instantiate(function: Callable[..., Any], operands: tuple[Expr, ...], *statics: int) -> Expr:
    """What a scalar function of the library computes from these operands."""
    parameters, value = _template(function, tuple(operand.dtype for operand in operands), statics)
    return replace(value, dict(zip(parameters, operands, strict=True)))


class _Decomposer(Substitution):
    def __init__(self, processor: Processor) -> None:
        super().__init__()
        self.processor = processor

    def expr(self, expr: Expr) -> Expr:
        if not isinstance(expr, Apply):
            return super().expr(expr)
        if expr not in self.expressions:
            made = with_operands(expr, self.expr)
            if isinstance(made, Apply) and (simpler := self.decompose(made)) is not None:
                made = self.expr(simpler)
            self.expressions[expr] = self.expressions[made] = made
        return self.expressions[expr]

    def decompose(self, expr: Apply) -> Expr | None:
        operator, operands, last = expr.operator, expr.operands, expr.operands[-1]
        if operator in ("cast", "narrow"):
            return self.conversion(last, expr.dtype)
        if operator == "sign" and is_bfloat16(last.dtype):
            # Unlike NumPy's own floats, it keeps the sign of a zero.
            wide = convert(last, FLOAT32)
            return convert(apply("copysign", apply("sign", wide), wide), last.dtype)
        if is_half(last.dtype) and OPERATORS[operator].rule in ("same", "predicate", "magnitude"):
            # float32 has more than twice the digits, so rounding its result rounds correctly.
            return convert(apply(operator, *(convert(operand, FLOAT32) for operand in operands)), expr.dtype)
        if OPERATORS[operator].spelling(last.dtype):
            return None
        if operator == "power" and isinstance(last, Const):
            if kind_of(last.dtype) != "f":
                return instantiate(powers.whole_power, operands[:1], max(int(last.value), 0))
            if (twice := 2 * float(last.value)).is_integer() and 0 < abs(twice) <= 8:
                return instantiate(powers.power_by_halves, operands[:1], int(twice))
        if operator == "power" and last.dtype.kind == "i":
            operands = operands[0], apply("maximum", last, Const(0, last.dtype))
        definition = OPERATORS[operator].definition
        assert definition, f"{operator} has neither a spelling nor a definition for {last.dtype}"
        return instantiate(definition, operands)

    def conversion(self, value: Expr, target: DType) -> Expr | None:
        """Only float32 converts to and from the 16-bit floats directly."""
        if is_bfloat16(value.dtype):
            return convert(instantiate(half_precision.brain_to_single, (value,)), target)
        if is_bfloat16(target) and value.dtype is FLOAT32:
            return apply("reinterpret", instantiate(half_precision.single_to_brain_bits, (value,)), dtype=target)
        if is_bfloat16(target) and value.dtype.kind in "iu" and value.dtype.itemsize > 2:
            return convert(convert(value, FLOAT64), target)
        if value.dtype is FLOAT16:
            if not self.processor.converts_halves:
                return convert(instantiate(half_precision.half_to_single, (value,)), target)
            return None if target is FLOAT32 else Apply("cast", (convert(value, FLOAT32),), target)
        if not is_half(target):
            return None
        if value.dtype is FLOAT64:
            return convert(instantiate(half_precision.double_to_odd_single, (value,)), target)
        if value.dtype is not FLOAT32:
            return convert(convert(value, FLOAT32), target)
        return None if self.processor.converts_halves else instantiate(half_precision.single_to_half, (value,))
