"""The functions of NumPy that work element by element, and are not ufuncs."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import is_ml_float
from thalweg.ir.operators.primitives import make_complex
from thalweg.library.emit.compile_time import decline, fixed
from thalweg.library.registry import ARRAYS, define


def _power_of_ten(exponent: int) -> float:
    """Beyond those that are exact, NumPy's have the error of one rounding for each factor."""
    power = 10.0 ** min(exponent, 22)
    for _ in tuple(range(22, exponent)):
        power *= 10.0
    return power


def _scalar_or_array(a: Any) -> Any:
    return a if a.ndim else a[()]


def _round_real(a: Any, decimals: int) -> Any:
    scale = _power_of_ten(abs(decimals))
    return np.rint(a * scale) / scale if decimals > 0 else np.rint(a / scale) * scale


@define(np.round, np.around, method="round", of=ARRAYS, composite=True)
def around(a: Any, decimals: int = 0) -> Any:
    a, decimals = np.asarray(a), fixed(decimals, "a number of decimals")
    if a.dtype.kind in "iu" and decimals >= 0:
        return _scalar_or_array(a.copy("K"))
    if not decimals:
        return np.rint(a)
    if a.dtype.kind == "b" or is_ml_float(a.dtype) or abs(decimals) > 200:
        decline("this rounding")
    if a.dtype.kind == "c":
        return make_complex(_round_real(a.real, decimals), _round_real(a.imag, decimals))
    # Unlike a ufunc's, this result is in Fortran order or else in C order.
    result = np.empty_like(a, order="A")
    result[...] = _round_real(a, decimals).astype(a.dtype, copy=False)
    return _scalar_or_array(result)


@define(np.fix, composite=True)
def fix(x: Any) -> Any:
    return np.trunc(x)


@define(np.sinc, composite=True)
def sinc(x: Any) -> Any:
    angle = np.pi * np.asarray(x)
    angle = np.where(angle == 0, np.finfo(angle.dtype).eps if angle.dtype.kind == "f" else 1e-20, angle)
    return np.sin(angle) / angle


def _is_infinity(x: Any, infinity: float) -> Any:
    if np.iscomplexobj(x):
        raise TypeError("the sign of a complex infinity would be ambiguous")
    return np.isinf(x) & ((np.asarray(x) > 0) == (infinity > 0))


@define(np.isposinf, composite=True)
def isposinf(x: Any) -> Any:
    return _is_infinity(x, np.inf)


@define(np.isneginf, composite=True)
def isneginf(x: Any) -> Any:
    return _is_infinity(x, -np.inf)


@define(np.nan_to_num, composite=True)
def nan_to_num(x: Any, copy: bool = True, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    x = np.array(x, copy=copy)
    for part in (x.real, x.imag) if x.dtype.kind == "c" else (x,) if np.issubdtype(x.dtype, np.floating) else ():
        number, largest = part.dtype.type, np.finfo(part.dtype).max
        high, low = largest if posinf is None else number(posinf), -largest if neginf is None else number(neginf)
        part[...] = np.where(part != part, number(nan), np.where(np.isinf(part), np.where(part > 0, high, low), part))
    return _scalar_or_array(x)


def _weak_or_array(value: Any) -> Any:
    return value if isinstance(value, (int, float, complex)) else np.asarray(value)


@define(np.isclose, composite=True)
def isclose(a: Any, b: Any, rtol: Any = 1e-05, atol: Any = 1e-08, equal_nan: bool = False) -> Any:
    a, b = _weak_or_array(a), _weak_or_array(b)
    b = float(b) if isinstance(b, int) else np.asarray(b, np.result_type(b, 1.0)) if isinstance(b, np.ndarray) else b
    allowance = _weak_or_array(atol) + _weak_or_array(rtol) * abs(b)
    close = np.less_equal(abs(a - b), allowance) & np.isfinite(b) | np.equal(a, b)
    return close | (np.isnan(a) & np.isnan(b)) if equal_nan else close


@define(np.allclose, composite=True)
def allclose(a: Any, b: Any, rtol: Any = 1e-05, atol: Any = 1e-08, equal_nan: bool = False) -> bool:
    return bool(np.all(np.isclose(a, b, rtol, atol, equal_nan)))


@define(np.select, composite=True)
def select(condlist: Any, choicelist: Any, default: Any = 0) -> Any:
    conditions, choices = [np.asarray(condition) for condition in condlist], [*choicelist, default]
    if not conditions or len(conditions) != len(choices) - 1:
        raise ValueError("select needs as many choices as conditions, and at least one")
    if any([condition.dtype.kind != "b" for condition in conditions]):  # noqa: C419
        raise TypeError("invalid entry in condlist: should be boolean ndarray")
    dtype = np.result_type(*[_weak_or_array(choice) for choice in choices])
    chosen = np.asarray(default).astype(dtype, copy=False)
    for condition, choice in reversed(tuple(zip(conditions, choices, strict=False))):
        if not np.can_cast(np.asarray(choice).dtype, dtype, "same_kind"):
            raise TypeError("a choice cannot be cast to the dtype of the result according to the rule 'same_kind'")
        chosen = np.where(condition, np.asarray(choice).astype(dtype, copy=False), chosen)
    return np.asarray(chosen, order="C")
