"""`thalweg.quant.matmul`, as one step of a sum in the compiler's input language.

The weights lie in blocks of 16 outputs, and each output's share of a step is a few 32-bit words. The step says how
those are decoded and multiplied, for every processor. `transforms.products.register_tiling` makes the register tiles.
"""

import ast
import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Outside, Scalar, integer, python_type, type_name
from thalweg.ir.expressions import Expr, Value, apply
from thalweg.ir.nodes import Map, Reduction, Yield
from thalweg.ir.operators.dot_products import dot2_bfloat16, dot4
from thalweg.library.emit.element_loops import in_parallel, is_surely, static_range, store
from thalweg.library.emit.scalars import dtype_argument
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, poly

_NIBBLES, _ONES = 0x0F0F0F0F, 0x01010101
# A row of int8 products has an int32 sum up to this length. A zero point may double each weight, and so halves it.
_LONGEST_EXACT_ROW = 2**17


def sums(step: Callable[..., Any], rows: int, columns: int, steps: int, dtype: Any) -> Any:
    """For each row and column, the sum of what `step(row, column, at)` gives: a number, or pairs to be multiplied."""
    raise NotImplementedError("it exists only in compiled code")


@define(sums)
def _sums(context: Context, step: Any, rows: Any, columns: Any, steps: Any, dtype: Any) -> Any:
    result = context.allocate(dtype_argument(dtype), [context.as_index(rows), context.as_index(columns)])
    count, at, total = context.as_index(steps), Value("step"), Value("total", result.dtype)
    with in_parallel(context, result.shape, (0, 1)) as positions:
        fold = Map(at, ZERO, count, (), (Reduction("add", "panels"),), (total,), location=context.location)
        with context.inside(fold):
            made = context.call(step, *map(integer, (*positions, poly(at))))
            context.region.append(Yield((made.expr if isinstance(made, Scalar) else _sum_of_products(context, made),)))
        store(context, result, positions, total)
    return result


def _sum_of_products(context: Context, pairs: Any) -> Expr:
    first, *rest = ([factor.expr for factor in pair] for pair in unroll(context, pairs))
    return functools.reduce(lambda total, pair: apply("multiply_add", *pair, total), rest, apply("product", *first))


def held(q: Any, name: str) -> Any:
    return getattr(q, f"_{name}")


@define(held)
def _held(context: Context, q: Outside, name: str) -> Any:
    """The weights work it out on first need, in Python."""
    if name in ("words", "halves", "bytes", "zero_points") and "'width': 0" not in q.value._form:
        context.importer.records.add(q.path and (*q.path, ("field", f"_{name}")))
    return context.importer.follow(q.value, q.path, ("field", f"_{name}"), name=name)


def _in_steps(x: Any, size: int) -> Any:
    steps = -(-x.shape[1] // size)
    whole = x if is_surely(x.shape[1] % size == 0) else np.pad(x, ((0, 0), (0, steps * size - x.shape[1])))
    return whole.reshape(len(x), steps, size)


def _in_words(codes: Any, scales: Any, factor: int) -> Any:
    """For each row and step: eight words of codes, the bits of their scale, and a multiple of their sum."""
    words = np.empty((*codes.shape[:2], 10), np.int32)
    quads = codes.reshape(*codes.shape[:2], 8, 4) & 255
    words[..., :8] = quads[..., 0] | quads[..., 1] << 8 | quads[..., 2] << 16 | quads[..., 3] << 24
    if scales is not None:
        words[..., 8] = scales.view(np.int32)
    if factor:
        words[..., 9] = codes.sum(axis=-1, dtype=np.int32) * factor
    return words


def _codes(x: Any, scales: Any, low: Any, high: Any) -> Any:
    return np.clip(np.rint(x / np.where(scales > 0, scales, 1)), low, high).astype(np.int32)


def _float(q: Any, at: int, record: int, n: int, dtype: str) -> Any:
    """An output's float among those that start at this byte of a record."""
    if dtype == "float32":
        return held(q, "words")[n // 16, record, at // 4 + n % 16].view(np.float32)
    return np.float32(held(q, "halves")[n // 16, record, at // 2 + n % 16].view(dtype))


def _byte(q: Any, at: int, record: int, n: int) -> Any:
    return np.int32(held(q, "bytes")[n // 16, record, at + n % 16])


def _place(position: int, form: dict[str, Any]) -> tuple[int, int]:
    """The record of the input at this position, and its position in that."""
    return (position // form["width"], position % form["width"]) if form["width"] else (0, position)


def _terms(q: Any, n: int, position: int, form: dict[str, Any]) -> tuple[Any, Any, Any]:
    """The scale, the stored code that stands for 0, and the minimum of a weight, or None for each that it lacks."""
    record, within = _place(position, form)
    scale: Any
    scale, zero, minimum = None, 8 if form["element"] == "uint4" else None, None
    if form["width"]:
        scale = _float(q, form["scales"], record, n, form["scale_type"])
    if "zero_points" in form:
        zero = (
            _byte(q, form["zero_points"], record, n) if form["width"] else held(q, "zero_points")[n // 16, n % 16]
        ) + 8 * (zero is not None)
    if "sub_scales" in form:
        scale = scale * np.float32(_byte(q, form["sub_scales"] + within // form["group"] * 16, record, n))
    if "minimums" in form:
        part = _byte(q, form["sub_minimums"] + within // form["group"] * 16, record, n)
        zero, minimum = None, _float(q, form["minimums"], record, n, form["minimum_type"]) * np.float32(part)
    return scale, zero, minimum


def _words(q: Any, n: int, position: int, count: int, form: dict[str, Any]) -> list[Any]:
    """The stored codes of `4 * count` weights, four to a word."""
    record, within = _place(position, form)
    if form["element"] == "int8":
        return [held(q, "words")[n // 16, record, within * 4 + at * 16 + n % 16] for at in static_range(count)]
    stored = [held(q, "words")[n // 16, record, within * 2 + at * 16 + n % 16] for at in static_range(count // 2)]
    return [(word >> shift) & _NIBBLES for word in stored for shift in (0, 4)]


def _sum_of_bytes(words: Any, count: int) -> Any:
    total = np.int32(0)
    for k in static_range(count):
        total = dot4(np.int32(_ONES), words[k], total)
    return total


def _with_int8(x: Any, q: Any, outputs: int, by_row: bool, form: dict[str, Any]) -> Any:
    if by_row:
        low, high = x.min(axis=1, initial=0), x.max(axis=1, initial=0)
        scales = (high - low) / 255
        zeros = _codes(-low, scales, 0, 255) - 128
        edges = (-128 - zeros)[:, None, None].astype(np.float32), (127 - zeros)[:, None, None].astype(np.float32)
        codes = _codes(_in_steps(x, 32), scales[:, None, None], *edges) + zeros[:, None, None]
    else:
        groups = _in_steps(x, 32)
        scales = np.abs(groups).max(axis=-1) / 127
        codes = _codes(groups, scales[..., None], -127, 127)
    is_symmetric = "zero_points" not in form and "minimums" not in form
    factor = -1 if not is_symmetric else -8 if form["element"] == "uint4" else 0
    left = _in_words(codes, None if by_row else scales, factor)
    is_whole = by_row and not form["width"]
    count = 4 if form.get("group") == 16 else 8

    def step(m: int, n: int, at: int) -> Any:
        pairs = []
        for first in static_range(8)[::count]:
            scale, zero, minimum = _terms(q, n, at * 32 + first * 4, form)
            weights = _words(q, n, at * 32 + first * 4, count, form)
            total = np.int32(0) if zero is None else left[m, at, 9] * (1 if is_symmetric else zero)
            for k in static_range(count):
                total = dot4(weights[k], left[m, at, first + k], total)
            if is_whole:
                return total
            if by_row:
                own = np.int32(0) if zero is None else np.int32(-4 * count) * zero
                for k in static_range(count):
                    own = dot4(weights[k], np.int32(_ONES), own)
                pairs.append((np.float32(total - zeros[m] * own), scale))
            else:
                own = left[m, at, 8].view(np.float32)
                pairs.append((np.float32(total), own if scale is None else own * scale))
            if minimum is not None:
                negated = left[m, at, 9] if count == 8 else -_sum_of_bytes(left[m, at, first : first + count], count)
                negated = np.float32(negated + 4 * count * zeros[m]) if by_row else np.float32(negated) * own
                pairs.append((negated, minimum))
        return pairs

    if is_whole and x.shape[1] > _LONGEST_EXACT_ROW // (1 if is_symmetric else 2):
        raise ValueError("a row this long could overflow its int32 sum: use activations='group'")
    totals = sums(step, len(x), outputs, left.shape[1], np.int32 if is_whole else np.float32)
    if is_whole:
        totals = (totals - zeros[:, None].astype(np.float64) * held(q, "sums")[:outputs]).astype(np.float32)
    return totals * scales[:, None] if by_row else totals


def _with_floats(x: Any, q: Any, outputs: int, form: dict[str, Any]) -> Any:
    left = _in_steps(x, 8)

    def step(m: int, n: int, at: int) -> Any:
        if form["element"] == "float16":
            return [
                (left[m, at, k], np.float32(held(q, "halves")[n // 16, at, k * 16 + n % 16].view(np.float16)))
                for k in static_range(8)
            ]
        if form["element"] == "bfloat16":
            pairs = [held(q, "words")[n // 16, at, k * 16 + n % 16] for k in static_range(4)]
            halves = [half.view(np.float32) for pair in pairs for half in (pair << 16, pair & -65536)]
            return [(left[m, at, k], halves[k]) for k in static_range(8)]
        scale, zero, minimum = _terms(q, n, at * 8, form)
        codes = [(word << shift) >> 24 for word in _words(q, n, at * 8, 2, form) for shift in (24, 16, 8, 0)]
        weights = [np.float32(code if zero is None else code - zero) for code in codes]
        weights = weights if scale is None else [weight * scale for weight in weights]
        return [(left[m, at, k], weights[k] if minimum is None else weights[k] - minimum) for k in static_range(8)]

    return sums(step, len(x), outputs, left.shape[1], np.float32)


def _with_bfloat16(x: Any, q: Any, outputs: int) -> Any:
    halves = _in_steps(x, 8).astype("bfloat16").view(np.uint16).astype(np.int32)
    left = (halves[..., ::2] | halves[..., 1::2] << 16).view(np.float32)

    def step(m: int, n: int, at: int) -> Any:
        total = np.float32(0)
        for k in static_range(4):
            total = dot2_bfloat16(
                held(q, "words")[n // 16, at, k * 16 + n % 16].view(np.float32), left[m, at, k], total
            )
        return total

    return sums(step, len(x), outputs, left.shape[1], np.float32)


def _product(x: Any, q: Any, bias: Any, clamp: Any, activations: Any, out: Any, **form: Any) -> Any:
    x, (outputs, inputs) = np.asarray(x), q.shape
    if x.dtype.kind == "c":
        raise TypeError("the activations must be real")
    if x.ndim == 0 or x.shape[-1] != inputs:
        raise ValueError(f"activations of shape {x.shape} do not fit weights with {inputs} inputs")
    choices = _ACTIVATIONS.get(form["element"], ("group", "row", "float"))
    activations = choices[0] if activations is None else activations
    if activations not in choices:
        raise ValueError(f"with {form['element']} weights, `activations` is one of {choices}, not {activations!r}")
    rows = np.asarray(x, np.float32).reshape(math.prod(x.shape[:-1]), inputs)
    if activations == "float":
        y = _with_floats(rows, q, outputs, form)
    elif activations == "bfloat16":
        y = _with_bfloat16(rows, q, outputs)
    else:
        y = _with_int8(rows, q, outputs, activations == "row", form)
    if "scales" in form and not form["width"]:
        y = y * held(q, "scales")[:outputs]
    if bias is not None:
        if np.shape(bias) != (outputs,):
            raise ValueError(f"the bias must have shape ({outputs},), not {np.shape(bias)}")
        y = y + np.asarray(bias, np.float32)
    if clamp is not None:
        low, high = clamp
        y = y if low is None else np.maximum(y, np.float32(low))
        y = y if high is None else np.minimum(y, np.float32(high))
    y = y.reshape(*x.shape[:-1], outputs)
    if out is None:
        return y
    if out.shape != y.shape:
        raise ValueError(f"the result has shape {y.shape}, and `out` has {out.shape}")
    return np.positive(y, out=out)


_ACTIVATIONS = {"float16": ("float",), "bfloat16": ("bfloat16", "float")}


@define("thalweg.quant.product.matmul")
def matmul(
    context: Context, x: Any, q: Any, bias: Any = None, clamp: Any = None, activations: Any = None, out: Any = None
) -> Any:
    if not isinstance(q, Outside) or not hasattr(python_type(q), "_form"):
        context.fail(TypeError, f"the weights must come from thalweg.quant, and cannot be a {type_name(q)}")
    form = ast.literal_eval(_held(context, q, "form"))
    if "refusal" in form:
        context.fail(ValueError, f"these weights cannot be multiplied: {form['refusal']}")
    return context.inline(_product, x, q, bias, clamp, activations, out, **form)
