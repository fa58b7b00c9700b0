"""The parts of complex numbers, `complex`, and `cmath`."""

import cmath
import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View, as_scalar, is_python_number, is_static, python_scalar
from thalweg.ir.dtypes import BOOL, COMPLEX128, real_dtype
from thalweg.ir.expressions import Const, apply
from thalweg.ir.operators.primitives import make_complex
from thalweg.library.emit.arrays import as_array, as_operand
from thalweg.library.emit.scalars import cast
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.registry import ARRAYS, define

_NUMBERS = (*ARRAYS, int, float, complex)


def _part(name: str, context: Context, value: Any) -> Any:
    if is_python_number(value) and is_static(value):
        return getattr(value, name)
    if isinstance(value, Scalar):
        if value.dtype.kind == "c":
            return Scalar(apply(name, value.expr), value.python)
        return value if name == "real" else Scalar(Const(0, value.dtype), value.python)
    view = as_array(context, value)
    if view.dtype.kind != "c":
        return view if name == "real" else View(context.call(np.zeros_like, view).memlet, writeable=False)
    dtype = real_dtype(view.dtype)
    return View(view.memlet._replace(part=(dtype, dtype.itemsize * (name == "imag"))), view.writeable)


for _name in ("real", "imag"):
    define(getattr(np, _name), attribute=_name, of=_NUMBERS)(functools.partial(_part, _name))


@define(method="conj conjugate", of=_NUMBERS)
def conjugate(context: Context, value: Any) -> Any:
    if (value if isinstance(value, View) else as_scalar(value)).dtype.kind != "c":
        return value
    return (
        python_scalar(apply("conjugate", cast(value, COMPLEX128)))
        if is_python_number(value)
        else context.call(np.conjugate, value)
    )


@define(complex)
def to_complex(context: Context, real: Any = 0, imag: Any = None) -> Any:
    if is_static((real, imag)):
        return statically(context, complex, *([real] if imag is None else [real, imag]))
    a, b = (as_scalar(as_operand(context, value)) for value in (real, 0.0 if imag is None else imag))
    parts = [apply(name, cast(a, COMPLEX128)) for name in ("real", "imag")]
    if imag is not None:
        across = [apply(name, cast(b, COMPLEX128)) for name in ("real", "imag")]
        parts[0] = apply("subtract", parts[0], across[1]) if b.dtype.kind == "c" else parts[0]
        parts[1] = apply("add", parts[1], across[0]) if a.dtype.kind == "c" else across[0]
    return Scalar(apply("complex", *parts), python=True)


@define(np.iscomplexobj)
def is_complex(context: Context, x: Any) -> bool:
    value = as_operand(context, x)
    return bool((value if isinstance(value, View) else as_scalar(value)).dtype.kind == "c")


@define(np.isrealobj, composite=True)
def is_real(x: Any) -> bool:
    return not np.iscomplexobj(x)


@define(np.angle, composite=True)
def angle(z: Any, deg: bool = False) -> Any:
    radians = np.arctan2(np.imag(z), np.real(z))
    return radians * (180 / np.pi) if deg else radians


def _cmath(name: str, context: Context, value: Any) -> Any:
    if is_static(value):
        return statically(context, getattr(cmath, name), value)
    z = cast(as_operand(context, value), COMPLEX128)
    if name.startswith("log"):
        context.check(apply("not_equal", z, Const(0, COMPLEX128)), ValueError, "math domain error")
    result = apply(name, z)
    if result.dtype is not BOOL:
        is_defined = apply("bitwise_or", apply("isnan", z), apply("invert", apply("isnan", result)))
        context.check(is_defined, ValueError, "math domain error")
        overflows = apply("bitwise_and", apply("isinf", result), apply("isfinite", z))
        context.check(apply("invert", overflows), OverflowError, "math range error")
    return python_scalar(result)


for _name in "exp log log10 sqrt sin cos tan sinh cosh tanh isnan isinf isfinite".split():
    define(getattr(cmath, _name))(functools.partial(_cmath, _name))


@define(cmath.phase, composite=True)
def phase(z: complex) -> float:
    return float(np.angle(complex(z)))


@define(cmath.polar, composite=True)
def polar(z: complex) -> tuple[float, float]:
    return abs(complex(z)), cmath.phase(z)


@define(cmath.rect, composite=True)
def rect(r: float, phi: float) -> complex:
    size, angle = np.float64(r), np.float64(phi)
    if not np.isfinite(angle):
        if np.isinf(angle) and abs(size) > 0:
            raise ValueError("math domain error")
        return 0j if size == 0 else complex(np.inf if np.isinf(size) else np.nan, np.nan)
    if angle == 0:
        return complex(size, 0.0 if np.isnan(size) else np.copysign(1, size) * angle)
    return complex(make_complex(size * np.cos(angle), size * np.sin(angle)))
