"""What a signature must give on its samples, by ways that owe nothing to the compiler.

NumPy answers for every input, in a wider type if the row is inexact. Then mpmath, or Python's integers and fractions,
overrule it on a share of the inputs, which is what puts the interpreter to a real test.
"""

import contextlib
import dataclasses
import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import mpmath
import numpy as np

from thalweg.ir.dtypes import BOOL, DTYPES, FLOAT64, DType, kind_of
from thalweg.ir.operators import Operator
from thalweg.testing.comparison import compare
from thalweg.testing.conformance.cases import Signature
from thalweg.testing.conformance.inputs import Samples, Values, bits_of, float_info
from thalweg.testing.conformance.models import MODELS, stored
from thalweg.testing.elements.report import Report

_MPMATH_BITS = 128
_LONG_DOUBLE_IS_WIDER = np.finfo(np.longdouble).nmant > np.finfo(np.float64).nmant
# In epsilons, with room for rounding by way of float32.
_ROUNDING_ERROR = 0.501
# The bound on a complex result, and how far its operands may be taken to be off, in units of the type's epsilon.
_COMPLEX_ERROR, _COMPLEX_BACKWARD_ERROR = 8, 2


class Reference(NamedTuple):
    """`limits` are options of `compare`, and with None the bits must be the same, a NaN's too.

    There is a verdict only where `known` is set, if that is given. `allows` tells, from results and the positions of
    their samples, which are right however far they are from the value.
    """

    values: Values
    sources: tuple[str, ...]
    limits: dict[str, Any] | None
    known: Values | None = None
    allows: Callable[[Values, Values], Values] | None = None

    def judge(self, actual: Values, positions: Values) -> Report:
        expected = self.values[positions]
        with np.errstate(all="ignore"):
            if self.allows:
                expected = np.where(self.allows(actual, positions), actual.astype(expected.dtype), expected)
        if self.limits is None:
            return compare(*(bits_of(side[:, None]) for side in (actual, expected)))
        return compare(actual, expected, **self.limits)


def reference_for(signature: Signature, samples: Samples, most_precise: int) -> Reference:
    row, dtype, result = signature.row, DTYPES[signature.dtype], DTYPES[signature.result]
    share = np.linspace(0, samples.varied - 1, min(samples.varied, most_precise)).astype(np.intp)
    with np.errstate(all="ignore"):
        if row.is_exact_on(dtype):
            return _exact(row, samples, result, share)
        return _in_norm(row, samples, result) if dtype.kind == "c" else _approximate(row, samples, result, share)


def _numpy(row: Operator, operands: Sequence[Values], result: DType) -> Values:
    return np.array(row.evaluate(operands, result))


def _finite(samples: Samples, positions: Values) -> tuple[Values, list[list[Any]]]:
    """Those of the positions at which every operand is finite, and the operands there as Python's numbers."""
    columns = [operand[positions] for operand in samples.operands]
    columns = [column.astype(np.float64) if kind_of(column.dtype) == "f" else column for column in columns]
    is_finite = np.all([np.isfinite(column) for column in columns], axis=0)
    return positions[is_finite], [column[is_finite].tolist() for column in columns]


def _equal_to_alternative(row: Operator, samples: Samples) -> Callable[[Values, Values], Values] | None:
    if row.alternative is None:
        return None
    other = _numpy(dataclasses.replace(row, reference=row.alternative), samples.operands, samples.operands[-1].dtype)
    return lambda actual, at: (bits_of(actual) == bits_of(other[at])) | (np.isnan(actual) & np.isnan(other[at]))


def _exact(row: Operator, samples: Samples, result: DType, share: Values) -> Reference:
    values, dtype, model = _numpy(row, samples.operands, result), samples.operands[-1].dtype, MODELS.get(row.name)
    # A bool that is neither 0 nor 1 would pass for true.
    limits = None if row.keeps_bits or result is BOOL else {"signed_zeros": not row.either_zero}
    made = Reference(values, ("numpy",), limits, allows=_equal_to_alternative(row, samples))
    if model is None or "c" in (dtype.kind, result.kind):
        return made
    positions, columns = _finite(samples, share)
    answers = {}
    for position, *numbers in zip(positions.tolist(), *columns, strict=True):
        with contextlib.suppress(ZeroDivisionError):
            exact = (Fraction(number) if isinstance(number, float) else int(number) for number in numbers)
            answers[position] = stored(model(dtype, result, *exact), result)
    positions = np.array(list(answers), np.intp)
    modelled = np.array(list(answers.values()), np.float64 if kind_of(result) == "f" else result).astype(result)
    # A fraction has one zero, so NumPy keeps its say on the sign.
    differs = modelled != values[positions]
    values[positions[differs]] = modelled[differs]
    return made._replace(sources=("numpy", "fractions" if "f" in map(kind_of, (dtype, result)) else "integers"))


def _approximate(row: Operator, samples: Samples, result: DType, share: Values) -> Reference:
    wide, known = np.dtype(np.longdouble) if result is FLOAT64 else FLOAT64, None
    # Whether `power(NaN, 0)` tells a signalling NaN from a quiet one depends on the C library, and on any conversion.
    signals = np.any([_is_signalling(operand) for operand in samples.operands], axis=0)
    operands = [np.where(np.isnan(operand), operand.dtype.type(np.nan), operand) for operand in samples.operands]
    if wide is FLOAT64 or (_LONG_DOUBLE_IS_WIDER and "g" * row.arity + "->g" in getattr(row.reference, "types", ())):
        values = _numpy(row, [operand.astype(wide) for operand in operands], wide)
    else:
        values, share = _numpy(row, operands, result).astype(wide), np.arange(samples.varied)
        known = np.arange(len(values)) < samples.varied
    positions, columns = _finite(samples, share)
    with mpmath.workprec(_MPMATH_BITS):
        for position, *numbers in zip(positions, *columns, strict=True):
            if (truth := _true_value(row, numbers, wide)) is not None:
                values[position] = truth
    limits: dict[str, Any] = {"signed_zeros": not row.either_zero, "wider_reference": True}
    info = float_info(result)
    if row.ulp:
        limits["ulp"] = row.ulp + 0.5 * (result is FLOAT64 and not _LONG_DOUBLE_IS_WIDER)
    else:
        # A narrow or a subnormal result cannot be nearer than rounding leaves it.
        limits |= {"rtol": max(row.relative, _ROUNDING_ERROR * float(info.eps)), "atol": float(info.smallest_subnormal)}

    def allows(actual: Values, at: Values) -> Values:
        allowed: Values = signals[at] & np.isnan(actual)
        if row.ulp_floor:
            slack = row.ulp * 2.0 ** (math.frexp(row.ulp_floor)[1] - 1 - int(info.nmant))
            allowed |= (abs(values[at]) < row.ulp_floor) & (abs(actual.astype(wide) - values[at]) <= slack)
        return allowed

    return Reference(values, ("numpy", "mpmath"), limits, known, allows if row.ulp_floor or row.arity > 1 else None)


def _is_signalling(values: Values) -> Values:
    return np.asarray(np.isnan(values) & (bits_of(values) & (1 << int(float_info(values.dtype).nmant) - 1) == 0))


def _true_value(row: Operator, numbers: list[float], wide: DType) -> Any:
    """None where mpmath cannot tell: it has no signed zero, and its idea of a pole or a domain is not IEEE 754's."""
    if 0 in numbers:
        return None
    try:
        truth = row.true_value(*map(mpmath.mpf, numbers))
    except (ArithmeticError, ValueError):
        return None
    if not isinstance(truth, mpmath.mpf) or not mpmath.isfinite(truth) or not truth:
        return None
    fraction, exponent = mpmath.frexp(truth)
    lead = float(fraction)
    return np.ldexp(wide.type(lead) + wide.type(float(fraction - lead)), max(-20_000, min(exponent, 20_000)))


def _in_norm(row: Operator, samples: Samples, result: DType) -> Reference:
    """Complex arithmetic rounds each part along the way, so the length of the error is bounded, and not each part.

    The bound grows where the function magnifies a change in the last place of an operand, as a large power does.
    A result near NumPy's own passes too. Where that is not finite, any result that is not finite does.
    """
    wide = np.dtype(np.complex128 if samples.operands[-1].dtype == np.complex64 else np.clongdouble)
    operands, info = [operand.astype(wide) for operand in samples.operands], np.finfo(result)
    values = _numpy(row, operands, wide)
    own = _numpy(row, samples.operands, result).astype(values.dtype)
    rtol, atol = (_COMPLEX_ERROR * float(unit) for unit in (info.eps, info.smallest_subnormal))
    slack = rtol * abs(values)
    for at, operand in enumerate(operands):
        # One step may turn the result by whole circles, so shorter ones are scaled up too.
        changes = []
        for parts in (1, 32, 128):
            nudged = operand - operand * (_COMPLEX_BACKWARD_ERROR * float(info.eps) / parts)
            changes.append(parts * abs(_numpy(row, [*operands[:at], nudged, *operands[at + 1 :]], wide) - values))
        slack += np.max(changes, axis=0)
    slack[~np.isfinite(slack)] = 0

    def allows(actual: Values, positions: Values) -> Values:
        theirs = own[positions]
        is_like_numpy = np.where(np.isfinite(theirs), abs(actual - theirs) <= rtol * abs(theirs), ~np.isfinite(actual))
        return np.asarray(is_like_numpy | (abs(actual - values[positions]) <= slack[positions]))

    return Reference(values, ("numpy",), {"rtol": rtol, "atol": atol, "wider_reference": True}, None, allows)
