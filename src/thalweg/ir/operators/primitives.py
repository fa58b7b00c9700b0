"""The few operations that definitions need and NumPy lacks.

The compiler knows each function by its identity and emits instructions in its place. The bodies say what those
instructions compute, and let definitions run under plain NumPy.
"""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import COMPLEX64, accumulator
from thalweg.ir.exact import fused_multiply_add
from thalweg.ir.operators.rows import add_row, primitive


def _wrapping_fma(a: Any, b: Any, c: Any) -> Any:
    return a * b + c


@primitive("iuf", llvm={"f": "@llvm.fma"}, definition=_wrapping_fma, widens=False, public=True)
def fma(a: Any, b: Any, c: Any) -> Any:
    """Return `a * b + c`, rounded once. Integers wrap."""
    if np.result_type(a, b, c).kind in "iu":
        return np.add(np.multiply(a, b), c)
    return fused_multiply_add(a, b, c)


def _multiply_then_add(a: Any, b: Any, c: Any) -> Any:
    wide = accumulator(a.dtype)
    return (a.astype(wide) * b.astype(wide) + c.astype(wide)).astype(a.dtype)


@primitive("f", llvm={"f": "@llvm.fma"}, alternative=_multiply_then_add)
def multiply_add(a: Any, b: Any, c: Any) -> Any:
    """Return `a * b + c` the fastest way: rounded once if the processor has the instruction, and otherwise twice."""
    return fma(a, b, c)


@primitive("biufc", rule="choice", llvm={"biuf": "branch"}, keeps_bits=True)
def rarely(condition: Any, slow: Any, usual: Any) -> Any:
    """Select as `np.where` does. Compiled code branches, and evaluates `slow` only when some lane needs it."""
    return np.where(condition, slow, usual)[()]


add_row(
    "where",
    "biufc",
    rule="choice",
    reference=rarely,
    llvm={"biuf": "select"},
    keeps_bits=True,
    public=False,
    operands=("condition", "x", "y"),
)


@primitive("iu", llvm={"i": "divide sdiv", "u": "divide udiv"}, cost=25)
def truncating_divide(a: Any, b: Any) -> Any:
    """Divide integers towards zero, as the processor does. Dividing by zero gives zero."""
    return (a - np.fmod(a, b)) // b


def _high_by_halves(a: Any, b: Any) -> Any:
    """`multiply_high` from products of 32 bits, which vectors have."""
    half = 0xFFFFFFFF
    middle = (a >> 32) * (b & half) + ((a & half) * (b & half) >> 32)
    return (a >> 32) * (b >> 32) + (middle >> 32) + ((a & half) * (b >> 32) + (middle & half) >> 32)


@primitive("u", only=("uint64",), llvm={"u": "high"}, definition=_high_by_halves, cost=3)
def multiply_high(a: Any, b: Any) -> Any:
    """The upper 64 bits of the product."""
    return np.asarray(np.multiply(a, b, dtype=object) >> 64, np.uint64)[()]


@primitive("f", name="complex", rule="pair", cost=0)
def make_complex(real: Any, imag: Any) -> Any:
    """The number with these parts. `real + 1j * imag` would turn an infinite part into NaN."""
    made = np.empty(np.broadcast(real, imag).shape, np.result_type(np.result_type(real, imag), COMPLEX64))
    made.real, made.imag = real, imag
    return made[()]


add_row("real", "c", rule="magnitude", reference=np.real, operands=("z",), cost=0, public=False)
add_row("imag", "c", rule="magnitude", reference=np.imag, operands=("z",), cost=0, public=False)
