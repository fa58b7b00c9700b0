"""Arithmetic and rounding."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.ir.dtypes import INT64_MAX, INT64_MIN
from thalweg.ir.operators.primitives import truncating_divide
from thalweg.ir.operators.rows import add_row, operator

add_row("add", "biufc", llvm={"b": "or", "iu": "add", "f": "fadd"})
add_row("subtract", "iufc", llvm={"iu": "sub", "f": "fsub"})
add_row("multiply", "biufc", llvm={"b": "and", "iu": "mul", "f": "fmul"}, rounds_in_parts=True)
# A term of a sum, which may be added with no rounding between.
add_row("product", "f", reference=np.multiply, llvm={"f": "fmul"}, public=False)
# Adds a term to a total in memory, whose terms may come in any order.
add_row("tally", "f", reference=np.add, llvm={"f": "fadd"}, public=False)
add_row("divide", "fc", llvm={"f": "fdiv"}, cost=8, rounds_in_parts=True)
add_row("sqrt", "fc", llvm={"f": "@llvm.sqrt"}, cost=12, rounds_in_parts=True)
add_row("rint", "fc", llvm={"f": "@llvm.roundeven"})
add_row("copysign", "f", llvm={"f": "@llvm.copysign"}, cost=2)


@operator("iuf", cost=30)
def floor_divide(a: Any, b: Any) -> Any:
    if a.dtype.kind == "u":
        return truncating_divide(a, b)
    if a.dtype.kind == "i":
        quotient = truncating_divide(a, b)
        rest = a - quotient * b
        return np.where((rest != 0) & ((rest < 0) != (b < 0)) & (b != 0), quotient - 1, quotient)
    rest = np.fmod(a, b)
    exact = (a - rest) / b
    exact = np.where((rest != 0) & ((rest < 0) != (b < 0)), exact - 1, exact)
    whole = np.floor(exact)
    whole = np.where(exact - whole > 0.5, whole + 1, whole)
    return np.where(b == 0, a / b, np.where(exact == 0, np.copysign(exact, a / b), whole))


@operator("iuf", cost=30)
def remainder(a: Any, b: Any) -> Any:
    rest = np.fmod(a, b)
    if a.dtype.kind == "u":
        return rest
    shifted = np.where((rest != 0) & ((rest < 0) != (b < 0)), rest + b, rest)
    return shifted if a.dtype.kind == "i" else np.where(rest == 0, np.copysign(rest, b), shifted)


@operator("iufc", llvm={"f": "fneg"})
def negative(x: Any) -> Any:
    return 0 - x


@operator("iufc")
def positive(x: Any) -> Any:
    return x


add_row("conjugate", "iufc", definition=positive)
for _name in ("floor", "ceil", "trunc"):
    add_row(_name, "biuf", llvm={"f": f"@llvm.{_name}"}, definition=positive)


@operator("biufc", rule="magnitude", llvm={"f": "@llvm.fabs"}, rounds_in_parts=True)
def absolute(x: Any) -> Any:
    return np.where(x < 0, 0 - x, x) if x.dtype.kind == "i" else x


@operator("iufc", cost=3, rounds_in_parts=True)
def sign(x: Any) -> Any:
    if x.dtype.kind == "f":
        return np.where(x > 0, 1, np.where(x < 0, -1, np.abs(x)))
    return (x > 0).astype(x.dtype) - (x < 0).astype(x.dtype)


@operator("iufc", rounds_in_parts=True)
def square(x: Any) -> Any:
    return x * x


@operator("fc", cost=8, rounds_in_parts=True)
def reciprocal(x: Any) -> Any:
    return 1 / x


@operator("f")
def deg2rad(x: Any) -> Any:
    return x * (x.dtype.type(np.pi) / 180)


@operator("f")
def rad2deg(x: Any) -> Any:
    return x * (180 / x.dtype.type(np.pi))


def _add_overflow_test(name: str, operation: Callable[[int, int], int], instruction: str, cost: int) -> None:
    exact = np.frompyfunc(lambda a, b: not INT64_MIN <= operation(int(a), int(b)) <= INT64_MAX, 2, 1)
    add_row(
        f"{name}_overflows",
        "i",
        only=("int64",),
        rule="predicate",
        reference=lambda a, b: np.asarray(exact(a, b), bool)[()],
        llvm={"i": f"overflow {instruction}"},
        cost=cost,
        public=False,
    )


_add_overflow_test("add", int.__add__, "sadd", 1)
_add_overflow_test("subtract", int.__sub__, "ssub", 1)
_add_overflow_test("multiply", int.__mul__, "smul", 3)
