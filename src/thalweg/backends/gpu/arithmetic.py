"""Spell the rows of the operator table in C, with none of its undefined behaviour. A narrow float is its bits.

A row's spelling for LLVM says which instruction it is, so the table here is by those, and a new row needs no entry.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.ir.dtypes import BOOL, FLOAT16, FLOAT32, FLOAT64, INT32, DType, limits

_SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_INFIX = {"fadd": "+", "fsub": "-", "fmul": "*", "fdiv": "/", "and": "&", "or": "|", "xor": "^"}
_FUNCTIONS = {"roundeven": "rint"} | {name: name for name in "sqrt floor ceil trunc fabs".split()}

# `W` is an unsigned type that arithmetic wraps in, and `N` the unsigned type that is as wide as the operands.
SPELLINGS = {
    **{test + name: f"{{a}} {sign} {{b}}" for name, sign in _SIGNS.items() for test in ("icmp s", "icmp u", "fcmp o")},
    **{f"@llvm.{name}": f"{function}({{a}})" for name, function in _FUNCTIONS.items()},
    **{name: f"({{W}}){{a}} {sign} ({{W}}){{b}}" for name, sign in (("add", "+"), ("sub", "-"), ("mul", "*"))},
    **{name: f"{{a}} {sign} {{b}}" for name, sign in _INFIX.items()},
    **{f"@llvm.{sign}max": "{a} > {b} ? {a} : {b}" for sign in "su"},
    **{f"@llvm.{sign}min": "{a} < {b} ? {a} : {b}" for sign in "su"},
    **{f"estimate reciprocal {bits}": "1 / {a}" for bits in (8, 11)},
    **{f"estimate rsqrt {bits}": "1 / sqrt({a})" for bits in (8, 11)},
    "icmp eq": "{a} == {b}",
    "icmp ne": "{a} != {b}",
    "fcmp une": "{a} != {b}",
    "select": "{a} ? {b} : {c}",
    "fneg": "-{a}",
    "not": "{complement}{a}",
    "@llvm.fma": "fma({a}, {b}, {c})",
    "@llvm.copysign": "copysign({a}, {b})",
    "libm fmod": "fmod({a}, {b})",
    "divide udiv": "{b} ? {a} / {b} : 0",
    "divide urem": "{b} ? {a} % {b} : 0",
    "divide sdiv": "{b} == 0 ? 0 : {b} == -1 ? ({T})(0 - ({W}){a}) : {a} / {b}",
    "divide srem": "{b} == 0 || {b} == -1 ? 0 : {a} % {b}",
    "shift shl": "({N}){b} > {top} ? 0 : ({W}){a} << {b}",
    "shift lshr": "({N}){b} > {top} ? 0 : ({N}){a} >> {b}",
    "shift ashr": "{a} >> (({N}){b} > {top} ? {top} : {b})",
    "overflow sadd": "{b} < 0 ? {a} < {low} - {b} : {a} > {high} - {b}",
    "overflow ssub": "{b} < 0 ? {a} > {high} + {b} : {a} < {low} + {b}",
    "overflow smul": "high_product({a}, {b}) != (i64)((u64){a} * (u64){b}) >> 63"
    " || (i64)((u64){a} * (u64){b}) != ({T})((u64){a} * (u64){b})",
    "@llvm.sadd.sat": "{b} < 0 ? ({a} < {low} - {b} ? {low} : {a} + {b}) : ({a} > {high} - {b} ? {high} : {a} + {b})",
    "@llvm.ssub.sat": "{b} < 0 ? ({a} > {high} + {b} ? {high} : {a} - {b}) : ({a} < {low} + {b} ? {low} : {a} - {b})",
    "@llvm.uadd.sat": "{a} > {high} - {b} ? {high} : {a} + {b}",
    "@llvm.usub.sat": "{a} < {b} ? 0 : {a} - {b}",
}  # fmt: skip


def stored_type(dtype: DType) -> str:
    """The type of an element in memory."""
    letter = "f" if dtype is FLOAT32 or dtype is FLOAT64 else "i" if dtype.kind == "i" else "u"
    return f"{letter}{8 * dtype.itemsize}"


def register_type(dtype: DType) -> str:
    return "bool" if dtype is BOOL else stored_type(dtype)


def literal(value: Any, dtype: DType) -> str:
    type, bits = register_type(dtype), int(np.array(value, dtype).view(f"u{dtype.itemsize}"))
    if type == "bool":
        return "true" if value else "false"
    if type[0] != "f":
        return f"(({type}){int(value) if type[0] == 'i' and abs(int(value)) < 2**31 else f'{bits}U'})"
    if not np.isfinite(value):
        return f"{type}_of_bits({bits:#x}U)"
    return f"({float(value).hex()}{'f' * (dtype is FLOAT32)})"


def from_bits(word: str, dtype: DType) -> str:
    """The value whose bits are the lowest of an unsigned integer's."""
    type = register_type(dtype)
    return f"{type}_of_bits((u{type[1:]}){word})" if type[0] == "f" else f"(({type})(u{8 * dtype.itemsize}){word})"


def to_bits(value: str, dtype: DType) -> str:
    type = stored_type(dtype)
    return f"bits_of_{type}({value})" if type[0] == "f" else f"((u{type[1:]}){value})"


def cast(value: str, source: DType, target: DType) -> str:
    if FLOAT16 in (source, target):
        return f"{'widen_half' if source is FLOAT16 else 'round_to_half'}({value})"
    if target is BOOL:
        return f"{value} != 0"
    if source.kind != "f" or target.kind == "f":
        return f"({register_type(target)}){value}"
    if target.itemsize < 4:
        return f"({register_type(target)})({cast(value, source, INT32)})"
    low, high = limits(target)
    below, above = (
        f"{value} {test} {literal(bound, source)}" for test, bound in (("<=", low), (">=", float(high + 1)))
    )
    ends = f"{below} ? {literal(low, target)} : {above} ? {literal(high, target)}"
    return f"{value} != {value} ? {literal(0, target)} : {ends} : ({register_type(target)}){value}"


def instruction(spelling: str, operands: Sequence[str], dtype: DType) -> str:
    """`dtype` is that of the last operand."""
    bits = 8 * dtype.itemsize
    fields = {"T": register_type(dtype), "N": f"u{bits}", "W": f"u{max(bits, 32)}", "top": str(bits - 1)}
    if dtype.kind in "iu":
        fields |= {name: literal(bound, dtype) for name, bound in zip(("low", "high"), limits(dtype), strict=True)}
    fields["complement"] = "!" if dtype is BOOL else "~"
    return SPELLINGS[spelling].format(**dict(zip("abc", operands, strict=False)), **fields)
