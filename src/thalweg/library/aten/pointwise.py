"""Element-wise operators."""

import math
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.library.aten.table import ATEN, Lowering, cast, lowers
from thalweg.library.numpy.elementwise.ufuncs import elementwise
from thalweg.library.registry import define

_UNARY = """
    abs=absolute acos=arccos acosh=arccosh asin=arcsin asinh=arcsinh atan=arctan atanh=arctanh cos cosh exp exp2 expm1
    log log10 log1p log2 neg=negative reciprocal sin sinh sqrt tan tanh bitwise_not=invert
"""
_BINARY = """
    atan2=arctan2 bitwise_and bitwise_or bitwise_xor copysign fmax fmin hypot maximum minimum mul=multiply
    div.Tensor=divide div.Scalar=divide
"""
_TESTS = """
    eq=equal ne=not_equal lt=less le=less_equal gt=greater ge=greater_equal isnan isinf logical_and logical_or
    logical_xor logical_not
"""
for _names, _casts in ((_UNARY, "x"), (_BINARY, "xx"), (_TESTS, "xx")):
    for _name, *_own in (pair.split("=") for pair in _names.split()):
        _ufunc = getattr(np, "".join(_own) or _name)
        ATEN[_name] = Lowering(_ufunc, "light", _casts[: _ufunc.nin], _names is _TESTS, None)


def row(name: str, *operands: Any) -> Any:
    """Apply a row of the operator table that NumPy lacks."""
    raise NotImplementedError("it exists only in compiled code")


@define(row)
def _row(context: Context, name: str, *operands: Any) -> Any:
    return elementwise(context, name, [x if isinstance(x, View) else x.expr for x in operands])


def multiply_add(*operands: Any) -> Any:
    """`a * b + c` in one instruction, where there is one. Its arrays have one dtype."""
    kind = np.result_type(*operands).type
    return row("multiply_add", *[x if isinstance(x, np.ndarray) else kind(x) for x in operands])


def _scaled(x: Any, alpha: Any) -> Any:
    return x if alpha == 1 else x * cast(alpha, x.dtype.name)


@lowers("add", "xx")
def add(a: Any, b: Any, alpha: Any) -> Any:
    return a + _scaled(b, alpha)


@lowers("sub", "xx")
def sub(a: Any, b: Any, alpha: Any) -> Any:
    return a - _scaled(b, alpha)


def _divisor(b: Any) -> Any:
    if b.dtype.kind in "iu" and (b == 0).any():
        raise RuntimeError("ZeroDivisionError")
    return b


@lowers("div.Tensor_mode div.Scalar_mode", "xx")
def div(a: Any, b: Any, mode: Any, *, dtype: str) -> Any:
    if mode is None:
        return a / b
    if mode == "floor":
        return a // _divisor(b)
    return (
        np.trunc((a / b).astype(dtype).astype(a.dtype)) if a.dtype.kind == "f" else (a - np.fmod(a, _divisor(b))) // b
    )


@lowers("fmod", "xx")
def fmod(a: Any, b: Any) -> Any:
    return np.fmod(a, _divisor(b))


@lowers("remainder", "xx")
def remainder(a: Any, b: Any) -> Any:
    return a % _divisor(b)


@lowers("pow.Tensor_Scalar", "x")
def power_by_number(x: Any, exponent: Any) -> Any:
    if exponent == 3 or exponent == -2:
        return x * x * x if exponent == 3 else 1 / (x * x)
    return np.sqrt(x) if exponent == 0.5 else 1 / np.sqrt(x) if exponent == -0.5 else x**exponent


@lowers("pow.Tensor_Tensor pow.Scalar", "xx")
def power(x: Any, exponent: Any) -> Any:
    if x.dtype.kind != "i":
        return x**exponent
    # Only 1 and -1 have whole reciprocals.
    return np.where((exponent >= 0) | (np.abs(x) == 1), x ** np.where(exponent < 0, exponent & 1, exponent), 0)


@lowers("rsqrt", "x")
def rsqrt(x: Any) -> Any:
    return 1 / np.sqrt(x)


@lowers("floor", "x")
def floor(x: Any) -> Any:
    return np.floor(x) if x.dtype.kind == "f" else x


@lowers("ceil", "x")
def ceil(x: Any) -> Any:
    return np.ceil(x) if x.dtype.kind == "f" else x


@lowers("trunc", "x")
def trunc(x: Any) -> Any:
    return np.trunc(x) if x.dtype.kind == "f" else x


@lowers("round.default", "x")
def rint(x: Any) -> Any:
    return np.rint(x) if x.dtype.kind == "f" else x


@lowers("sign", "x")
def sign(x: Any) -> Any:
    return (x > 0).astype(np.int8) - (x < 0)


@lowers("where.self", "-xx")
def where(condition: Any, a: Any, b: Any) -> Any:
    return np.where(condition, a, b)


def _has_bounds_that_fit(x: Any, *bounds: Any) -> bool:
    """PyTorch raises for an integer that is too large for the dtype, where a cast would wrap it."""
    if x.dtype.is_floating_point or any(isinstance(bound, float) for bound in bounds):
        return True
    end = 2 ** (8 * x.dtype.itemsize - x.dtype.is_signed)
    return all(-end <= bound < end for bound in bounds if isinstance(bound, int))


@lowers("clamp hardtanh", "xxx", accepts=_has_bounds_that_fit)
def clamp(x: Any, low: Any, high: Any) -> Any:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


@lowers("relu", "x")
def relu(x: Any) -> Any:
    return np.where(x < 0, 0, x)


@lowers("leaky_relu", "xx")
def leaky_relu(x: Any, slope: Any) -> Any:
    return np.where(x > 0, x, x * slope)


@lowers("elu", "xxxx")
def elu(x: Any, alpha: Any, scale: Any, input_scale: Any) -> Any:
    return np.where(x > 0, x, alpha * np.expm1(x * input_scale)) * scale


@lowers("sigmoid", "x")
def sigmoid(x: Any) -> Any:
    return 1 / (1 + np.exp(-x))


@lowers("erf", "x")
def erf(x: Any) -> Any:
    return row("erf", x)


@lowers("erfc", "x")
def erfc(x: Any) -> Any:
    return row("erfc", x)


@lowers("lgamma", "x")
def lgamma(x: Any) -> Any:
    return row("lgamma", x)


@lowers("gelu", "x")
def gelu(x: Any, approximate: str) -> Any:
    if approximate == "tanh":
        return x / (1 + np.exp(x * (x * x * (-0.044715 * math.sqrt(8 / math.pi)) - math.sqrt(8 / math.pi))))
    half = x * 0.5
    return half + half * erf(x * math.sqrt(0.5))


@lowers("_to_copy prims.convert_element_type")
@lowers("clone lift_fresh_copy", role="part")
def same(x: Any) -> Any:
    return x


@lowers("copy")
def copy(old: Any, new: Any) -> Any:
    return np.broadcast_to(new, old.shape)
