"""The table of scalar operators. The frontend, the validator, the interpreter and the backends all read it.

Every operator is total: it gives a value for any operands and never traps, so it may be evaluated early or
under a mask. An operator with no spelling for a kind of dtype is decomposed by the library before lowering.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from thalweg.ir.dtypes import (
    BOOL,
    COMPLEX64,
    COMPLEX128,
    FLOAT32,
    INT32,
    INT64_MAX,
    INT64_MIN,
    DType,
    is_half,
    kind_of,
    limits,
    real_dtype,
)
from thalweg.ir.exact import fused_multiply_add

TypeRule = Literal["same", "predicate", "magnitude", "pair", "choice", "conversion"]


class Operator(NamedTuple):
    """One row.

    The type rules: `same` takes and gives one dtype; `predicate` takes one dtype and gives bool; `magnitude`
    gives the dtype of a complex number's parts, and `pair` the complex dtype with such parts; `choice` takes
    a bool and two of one dtype; `conversion` gives the dtype that the node names. `kinds` are the kinds of dtype
    accepted. An LLVM spelling is an instruction, an `@intrinsic`, or a `libm` function. `ulp` bounds the error,
    and `cost` is in cheap instructions.
    """

    name: str
    arity: int
    rule: TypeRule
    kinds: str
    reference: Callable[..., Any]
    llvm: Mapping[str, str]
    cost: int = 1
    ulp: int = 0

    def result(self, operands: Sequence[DType], target: DType | None = None) -> DType:
        """The dtype of the result. Raises TypeError if the operands break the rule."""
        if len(operands) != self.arity:
            raise TypeError(f"{self.name} takes {self.arity} operands, not {len(operands)}")
        if self.rule == "choice":
            if operands[0] is not BOOL:
                raise TypeError(f"the condition of {self.name} must be bool, not {operands[0]}")
            operands = operands[1:]
        first = operands[0]
        if any(other is not first for other in operands):
            raise TypeError(f"the operands of {self.name} must have one dtype, not {', '.join(map(str, operands))}")
        if kind_of(first) not in self.kinds:
            raise TypeError(f"{self.name} does not take {first}")
        if self.rule == "pair":
            if first.itemsize < 4:
                raise TypeError(f"no complex dtype has parts of {first}")
            return COMPLEX64 if first is FLOAT32 else COMPLEX128
        if self.rule != "conversion":
            return BOOL if self.rule == "predicate" else real_dtype(first) if self.rule == "magnitude" else first
        if target is None or (self.name == "reinterpret" and (target.itemsize != first.itemsize or target is BOOL)):
            raise TypeError(f"{self.name} cannot turn {first} into {target}")
        return target

    def spelling(self, dtype: DType) -> str | None:
        return next((text for kinds, text in self.llvm.items() if kind_of(dtype) in kinds), None)

    def evaluate(self, operands: Sequence[Any], result: DType) -> Any:
        with np.errstate(all="ignore"):
            return self.reference(*operands, result) if self.rule == "conversion" else self.reference(*operands)


def _cast(value: Any, target: DType) -> Any:
    """NumPy's cast, with the results that it leaves undefined pinned: NaN is 0, and 32 or 64 bits saturate."""
    if value.dtype.kind == "c" and target.kind not in "bc":
        return _cast(value.real, target)
    if kind_of(value.dtype) != "f" or kind_of(target) not in "iu":
        return value.astype(target)
    if target.itemsize < 4:
        return _cast(value, INT32).astype(target)
    low, high = limits(target)
    wide = value.astype(np.float64)
    inside = np.where((wide > float(low)) & (wide < float(high + 1)), wide, 0).astype(target)
    below = np.where(wide <= float(low), target.type(low), inside)
    return np.where(wide >= float(high + 1), target.type(high), below)[()]


def _overflows(operation: Callable[[int, int], int]) -> Callable[..., Any]:
    exact = np.frompyfunc(lambda a, b: not INT64_MIN <= operation(int(a), int(b)) <= INT64_MAX, 2, 1)
    return lambda a, b: np.asarray(exact(a, b), bool)[()]


def _power(base: Any, exponent: Any) -> Any:
    if kind_of(base.dtype) in "fc":
        # A scalar exponent would take NumPy's fast paths, which treat -0.0 and -inf differently.
        return np.power(*(np.array(side, ndmin=1) for side in np.broadcast_arrays(base, exponent))).reshape(
            np.broadcast(base, exponent).shape
        )[()]
    return np.power(base, np.maximum(exponent, 0))


def _fma(*operands: Any) -> Any:
    """Like any operation on 16-bit floats, it is done in float32."""
    dtype = operands[0].dtype
    return fused_multiply_add(*(operand.astype(accumulator(dtype)) for operand in operands)).astype(dtype)


def _pair(real: Any, imag: Any) -> Any:
    made = np.empty(np.broadcast(real, imag).shape, np.result_type(real, COMPLEX64))
    made.real, made.imag = real, imag
    return made[()]


def _choose(condition: Any, chosen: Any, otherwise: Any) -> Any:
    return np.where(condition, chosen, otherwise)[()]


def _ufunc(name: str, kinds: str, cost: int = 1, ulp: int = 0, **llvm: str) -> Operator:
    ufunc = getattr(np, name)
    rule: TypeRule = "predicate" if all(types.endswith(("?", "O")) for types in ufunc.types) else "same"
    return Operator(name, ufunc.nin, rule, kinds, ufunc, llvm, cost, ulp)


def _comparison(name: str, real: str, signed: str, unsigned: str) -> Operator:
    return _ufunc(name, "biufc", f=f"fcmp {real}", i=f"icmp {signed}", bu=f"icmp {unsigned}")


def _special(name: str, function: str, at_pole: Callable[[float], float] = abs) -> Operator:
    """A function that the C library and `math` have, and NumPy lacks."""
    python = getattr(math, function.removeprefix("t"))

    def total(x: float) -> float:
        try:
            return float(python(x))
        except (OverflowError, ValueError):
            return at_pole(x)

    each = np.frompyfunc(total, 1, 1)
    return Operator(
        name,
        1,
        "same",
        "f",
        lambda x: np.asarray(each(x), float).astype(x.dtype)[()],
        {"f": f"libm {function}"},
        100,
        9,
    )


def _system(name: str, function: str) -> Operator:
    return _ufunc(name, "f", 100, 2, f=f"libm {function}")


_ROWS = [
    Operator("cast", 1, "conversion", "biufc", _cast, {"biuf": "cast"}),
    # A cast of a value that the target holds exactly, so that casting back undoes it.
    Operator("narrow", 1, "conversion", "biufc", _cast, {"biuf": "cast"}),
    Operator("reinterpret", 1, "conversion", "iuf", lambda x, to: x.view(to), {"iuf": "bitcast"}, 0),
    Operator("where", 3, "choice", "biufc", _choose, {"biuf": "select"}),
    # As `where`, but the second operand is computed only if some lane chooses it.
    Operator("rarely", 3, "choice", "biufc", _choose, {"biuf": "branch"}),
    _ufunc("add", "biufc", b="or", iu="add", f="fadd"),
    _ufunc("subtract", "iufc", iu="sub", f="fsub"),
    _ufunc("multiply", "biufc", b="and", iu="mul", f="fmul"),
    # A term of a sum, which may be added with no rounding between.
    Operator("product", 2, "same", "f", np.multiply, {"f": "fmul"}),
    _ufunc("divide", "fc", 8, f="fdiv"),
    _ufunc("floor_divide", "iuf", 30),
    _ufunc("remainder", "iuf", 30),
    _ufunc("fmod", "iuf", 60, i="divide srem", u="divide urem", f="libm fmod"),
    _ufunc("negative", "iufc", f="fneg"),
    _ufunc("positive", "iufc"),
    Operator("absolute", 1, "magnitude", "biufc", np.absolute, {"f": "@llvm.fabs"}),
    _ufunc("sign", "iufc", 3),
    _ufunc("square", "iufc"),
    _ufunc("reciprocal", "fc", 8),
    _ufunc("sqrt", "fc", 12, f="@llvm.sqrt"),
    _ufunc("floor", "biuf", f="@llvm.floor"),
    _ufunc("ceil", "biuf", f="@llvm.ceil"),
    _ufunc("trunc", "biuf", f="@llvm.trunc"),
    _ufunc("rint", "fc", f="@llvm.roundeven"),
    _ufunc("copysign", "f", 2, f="@llvm.copysign"),
    _ufunc("maximum", "biufc", 2, b="or", i="@llvm.smax", u="@llvm.umax"),
    _ufunc("minimum", "biufc", 2, b="and", i="@llvm.smin", u="@llvm.umin"),
    Operator("relu", 1, "same", "iuf", lambda x: np.maximum(x, x.dtype.type(0)), {}),
    Operator("fma", 3, "same", "f", _fma, {"f": "@llvm.fma"}),
    Operator("truncating_divide", 2, "same", "iu", lambda a, b: (a - np.fmod(a, b)) // b,
             {"i": "divide sdiv", "u": "divide udiv"}, 25),
    _ufunc("bitwise_and", "biu", biu="and"),
    _ufunc("bitwise_or", "biu", biu="or"),
    _ufunc("bitwise_xor", "biu", biu="xor"),
    _ufunc("invert", "biu", biu="not"),
    _ufunc("left_shift", "iu", iu="shift shl"),
    _ufunc("right_shift", "iu", i="shift ashr", u="shift lshr"),
    _comparison("equal", "oeq", "eq", "eq"),
    _comparison("not_equal", "une", "ne", "ne"),
    _comparison("less", "olt", "slt", "ult"),
    _comparison("less_equal", "ole", "sle", "ule"),
    _comparison("greater", "ogt", "sgt", "ugt"),
    _comparison("greater_equal", "oge", "sge", "uge"),
    _ufunc("isnan", "biufc"),
    _ufunc("isinf", "biufc", 2),
    _ufunc("isfinite", "biufc", 2),
    Operator("add_overflows", 2, "predicate", "i", _overflows(int.__add__), {"i": "overflow sadd"}),
    Operator("subtract_overflows", 2, "predicate", "i", _overflows(int.__sub__), {"i": "overflow ssub"}),
    Operator("multiply_overflows", 2, "predicate", "i", _overflows(int.__mul__), {"i": "overflow smul"}, 3),
    *(_ufunc(name, "fc", 20, 2) for name in ("exp", "exp2", "expm1")),
    *(_ufunc(name, "fc", 30, 2) for name in ("log", "log2", "log10", "log1p", "tanh", "sin", "cos")),
    _ufunc("hypot", "f", 20, 2),
    _ufunc("conjugate", "iufc"),
    Operator("real", 1, "magnitude", "c", np.real, {}, 0),
    Operator("imag", 1, "magnitude", "c", np.imag, {}, 0),
    Operator("complex", 2, "pair", "f", _pair, {}, 0),
    Operator("power", 2, "same", "iufc", _power, {}, 70, 2),
    # What the vector routines fall back on for arguments that are not ordinary.
    Operator("system_sin", 1, "same", "f", np.sin, {"f": "libm sin"}, 100, 1),
    Operator("system_cos", 1, "same", "f", np.cos, {"f": "libm cos"}, 100, 1),
    Operator("system_power", 2, "same", "f", _power, {"f": "libm pow"}, 100, 1),
    _system("cbrt", "cbrt"),
    _special("erf", "erf"),
    _special("erfc", "erfc"),
    _special("log_gamma", "lgamma", lambda x: math.inf),
    _special("gamma_function", "tgamma", lambda x: math.nan if x <= -1 else math.copysign(math.inf, x)),
    *(_ufunc(name, "fc", 100, 2, f=f"libm {name}") for name in ("tan", "sinh", "cosh")),
    *(_system("arc" + name, "a" + name) for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")),
]  # fmt: skip

OPERATORS: dict[str, Operator] = {row.name: row for row in _ROWS}

REDUCIBLE = ("add", "multiply", "maximum", "minimum", "bitwise_and", "bitwise_or", "bitwise_xor")


def identity(operator: str, dtype: DType) -> Any:
    """What a reduction by this operator starts from."""
    low, high = limits(dtype)
    every_bit = -1 if kind_of(dtype) == "i" else high
    return {"multiply": 1, "maximum": low, "minimum": high, "bitwise_and": every_bit}.get(operator, 0)


def accumulator(dtype: DType) -> DType:
    """The dtype in which sums of this dtype are kept."""
    return FLOAT32 if is_half(dtype) else dtype
