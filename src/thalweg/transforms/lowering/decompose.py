"""Rewrite each operator that the processor has no instruction for, using the library's definition of it."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any, cast

from thalweg.analysis.effects import effects_of
from thalweg.frontend.translation import trace_scalar
from thalweg.ir.dtypes import (
    BOOL,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT64,
    DType,
    is_ml_float,
    is_narrow_float,
    kind_of,
)
from thalweg.ir.expressions import Apply, Const, Expr, Value, apply, convert, operator_of, replace, with_operands
from thalweg.ir.nodes import Map, Node, Program, Stage, Tasklet
from thalweg.ir.operators import OPERATORS, Operator
from thalweg.ir.operators.elementary import powers
from thalweg.ir.operators.elementary.exponentials import exp_soon
from thalweg.ir.stages import needs
from thalweg.ir.tracing import trace_directly
from thalweg.ir.traversal import Substitution, changed, inside_out, walk
from thalweg.library.catalogue import LIBRARY
from thalweg.library.software import half_precision, norm_comparisons, quarter_precision, wide_conversions
from thalweg.library.software.fma import software_fma
from thalweg.target import GPU, Processor

_ELEMENTARY = {row.definition for row in OPERATORS.values() if row.ulp} | {exp_soon}
_MOST_MULTIPLIED = 16
_WIDENINGS = {
    "float16": half_precision.half_to_single,
    "bfloat16": half_precision.brain_to_single,
    "float8_e4m3fn": quarter_precision.quarter_to_single,
    "float8_e5m2": quarter_precision.quarter_to_single,
}


@needs(Stage.LOWERED)
def decompose_operators(program: Program, processor: Processor) -> Program:
    """The kernels of a program for a GPU are rewritten for that, and the rest for this processor."""
    made = _Decomposer(processor).program(program)
    lengths = {cast(Tasklet, node).target for node in walk(program.body) if _is_length(node)}
    # A length that was only compared need not be computed.
    unused = lengths and lengths - effects_of(made.body).uses

    def visit(node: Node) -> list[Node]:
        return [] if isinstance(node, Tasklet) and node.target in unused else [node]

    return changed(made, body=inside_out(made.body, visit)) if unused else made


def _is_length(node: Node) -> bool:
    is_named = isinstance(node, Tasklet) and isinstance(node.target, Value) and not node.value.reads
    return is_named and operator_of(cast(Tasklet, node).value) == "hypot"


@functools.cache
def _template(
    function: Callable[..., Any], dtypes: tuple[DType, ...], statics: tuple[Any, ...]
) -> tuple[list[Value], Expr]:
    parameters = [Value("x", dtype) for dtype in dtypes]
    if function in _ELEMENTARY and dtypes[0] in (FLOAT32, FLOAT64):
        with contextlib.suppress(TypeError):
            return parameters, trace_directly(function, parameters)
    return parameters, trace_scalar(function, LIBRARY, [*parameters, *statics])


def instantiate(function: Callable[..., Any], operands: tuple[Expr, ...], *statics: Any) -> Expr:
    """What a scalar function of the library computes from these operands."""
    parameters, value = _template(function, tuple(operand.dtype for operand in operands), statics)
    return replace(value, dict(zip(parameters, operands, strict=True)))


def defined(row: Operator, operands: tuple[Expr, ...], result: DType) -> Expr:
    """What the row's definition computes from these operands."""
    assert row.definition, f"{row.name} has neither a spelling nor a definition for {operands[-1].dtype}"
    value = instantiate(row.definition, operands, *([result] if row.rule == "conversion" else []))
    assert value.dtype is result, f"the definition of {row.name} gives {value.dtype}, not {result}"
    return value


class _Decomposer(Substitution):
    def __init__(self, processor: Processor) -> None:
        super().__init__()
        self.processor = processor
        self.lengths: dict[Any, Expr] = {}

    def node(self, node: Node) -> Node:
        if isinstance(node, Tasklet) and _is_length(node):
            self.lengths[node.target] = node.value
        is_kernel = isinstance(node, Map) and node.schedule == "groups" and self.processor is not GPU
        return _Decomposer(GPU).node(node) if is_kernel else super().node(node)

    def expr(self, expr: Expr) -> Expr:
        if not isinstance(expr, Apply):
            return super().expr(expr)
        if expr not in self.expressions and (test := self.length_test(expr)):
            self.expressions[expr] = test
        if expr not in self.expressions:
            made = with_operands(expr, self.expr)
            if isinstance(made, Apply) and (simpler := self.decompose(made)) is not None:
                made = self.expr(simpler)
            self.expressions[expr] = self.expressions[made] = made
        return self.expressions[expr]

    def length_test(self, expr: Apply) -> Expr | None:
        match expr.operator, [self.lengths.get(operand, operand) for operand in expr.operands]:
            case "less" | "less_equal" | "greater" | "greater_equal", (Apply("hypot", sides) as length, limit):
                if limit.dtype in (FLOAT32, FLOAT64) and limit.lanes == 1:
                    square = instantiate(norm_comparisons.squared_length, sides)
                    is_close = self.expr(instantiate(norm_comparisons.is_too_close_to_tell, (square, limit)))
                    quick = self.expr(apply(expr.operator, square, apply("multiply", limit, limit)))
                    return apply("rarely", is_close, apply(expr.operator, self.expr(length), self.expr(limit)), quick)
        return None

    def decompose(self, expr: Apply) -> Expr | None:
        operator, operands, last = expr.operator, expr.operands, expr.operands[-1]
        row = OPERATORS[operator]
        if expr.lanes >= min(self.processor.dot_lanes(operator), default=2**31):
            return None
        if operator == "cast" and (cheaper := self.wide_conversion(last, expr.dtype)):
            return cheaper
        if operator in ("floor_divide", "remainder") and isinstance(last, Const) and last.dtype.kind in "iu":
            if last.value > 0 and int(last.value).bit_count() == 1:
                shift, mask = Const(int(last.value).bit_length() - 1, last.dtype), Const(last.value - 1, last.dtype)
                return (
                    apply("bitwise_and", operands[0], mask)
                    if operator == "remainder"
                    else apply("right_shift", operands[0], shift)
                )
        if operator in ("cast", "narrow"):
            return self.conversion(last, expr.dtype)
        if operator == "sign" and is_ml_float(last.dtype):
            # Unlike NumPy's own floats, it keeps the sign of a zero.
            wide = convert(last, FLOAT32)
            return convert(apply("copysign", apply("sign", wide), wide), last.dtype)
        if row.widens_first(last.dtype):
            # float32 has more than twice the digits, so rounding its result rounds correctly.
            return convert(apply(operator, *(convert(operand, FLOAT32) for operand in operands)), expr.dtype)
        if operator == "fma" and is_narrow_float(last.dtype):
            return instantiate(software_fma, operands)
        if operator == "multiply_high" and (expr.lanes > 1 or self.processor is GPU):
            return defined(row, operands, expr.dtype)
        if row.spelling(last.dtype) and (row.widens or not is_narrow_float(last.dtype)):
            return None
        if operator == "exp" and expr.lanes == 1 and last.dtype.kind == "f":
            return instantiate(exp_soon, operands)
        if operator == "power" and isinstance(last, Const):
            if kind_of(last.dtype) != "f":
                return instantiate(powers.whole_power, operands[:1], max(int(last.value), 0))
            if (twice := 2 * float(last.value)).is_integer() and 0 < abs(twice) <= 2 * _MOST_MULTIPLIED:
                return instantiate(powers.power_by_halves, operands[:1], int(twice))
        if operator == "power" and last.dtype.kind == "i":
            operands = operands[0], apply("maximum", last, Const(0, last.dtype))
        return defined(row, operands, expr.dtype)

    def wide_conversion(self, value: Expr, target: DType) -> Expr | None:
        if value.lanes == 1 or not self.processor.is_x86 or self.processor.vector_bytes != 32:
            return None
        if value.dtype is INT64 and target is FLOAT64:
            return instantiate(wide_conversions.long_to_double, (value,))
        if value.dtype not in (FLOAT32, FLOAT64) or target is not INT64:
            return None
        wide = (convert(value, FLOAT64),)
        is_large, usual = (
            instantiate(part, wide) for part in (wide_conversions.is_not_small, wide_conversions.small_double_to_long)
        )
        # Only `cast` is rewritten, and the backend spells `narrow` in the same way.
        return apply("rarely", is_large, Apply("narrow", (value,), target), usual)

    def conversion(self, value: Expr, target: DType) -> Expr | None:
        """Only float32 converts to and from the narrow floats directly."""
        source = value.dtype
        if source is BOOL and is_narrow_float(target):
            return apply("where", value, Const(1, target), Const(0, target))
        if source is FLOAT16 and self.processor.converts_halves:
            return None if target is FLOAT32 else Apply("cast", (convert(value, FLOAT32),), target)
        if is_narrow_float(source):
            return convert(instantiate(_WIDENINGS[source.name], (value,)), target)
        if not is_narrow_float(target):
            return None
        if source is FLOAT64:
            return convert(instantiate(half_precision.double_to_odd_single, (value,)), target)
        if target.name == "bfloat16" and source.itemsize == 8:
            return convert(instantiate(half_precision.long_to_odd_double, (value,)), target)
        if source is not FLOAT32:
            # Of the narrow floats, only bfloat16 reaches the integers that float32 would round.
            return convert(
                convert(value, FLOAT64 if target.name == "bfloat16" and source.itemsize == 4 else FLOAT32), target
            )
        if target is FLOAT16:
            return None if self.processor.converts_halves else instantiate(half_precision.single_to_half, (value,))
        if target.itemsize == 1:
            return instantiate(quarter_precision.single_to_quarter, (value,), target)
        return apply("reinterpret", instantiate(half_precision.single_to_brain_bits, (value,)), dtype=target)
