"""Compare a result with a reference."""

from dataclasses import replace
from typing import Any

from thalweg.quant import Format
from thalweg.testing.arrays import Rules, compare_arrays, mismatch_mask
from thalweg.testing.buffers import PoisonedBuffer
from thalweg.testing.elements.limits import Limits, budget_for
from thalweg.testing.elements.number_types import Array
from thalweg.testing.elements.report import ComparisonError, Report
from thalweg.testing.packed import compare_packed
from thalweg.testing.tensors import as_array


def compare(
    actual: Any,
    expected: Any,
    *,
    atol: float | None = None,
    rtol: float | None = None,
    ulp: float | None = None,
    bits: int | None = None,
    budget: float | None = None,
    cap: float | Limits | None = None,
    region: Any = None,
    fill: Any = 0,
    format: Format | None = None,
    shape: tuple[int, int] | None = None,
    signed_zeros: bool = False,
    wider_reference: bool = False,
) -> Report:
    """Report how `actual` differs from `expected`. Their shapes and dtypes must be the same.

    An element is a mismatch when its error is above both `atol` and `rtol`, or above `ulp`, or when fewer than `bits`
    bits of its significand agree. With no limit the comparison is exact. NaN matches only NaN, and an infinity itself.

    `budget` lets a count (an int) or a rate (a float) of mismatches pass, if each is within `cap`: an absolute error or
    `Limits`, by default ten times the limits. `region` has a slice for each axis; outside it `actual` must hold `fill`.
    `signed_zeros` tells -0.0 from 0.0. `wider_reference` lets `expected` be a more precise float, and measures
    fractions of an ULP.

    Each side is an array, a DLPack tensor, or the bytes of a matrix of this `format` and `shape`. If `actual` is a
    poisoned buffer, its guards are checked too, and its poison is the fill.
    """
    limits = Limits(atol, rtol, ulp, bits)
    rules = Rules(limits, budget_for(budget, cap, limits), region, fill, signed_zeros, wider_reference)
    findings: list[str] = []
    if isinstance(actual, PoisonedBuffer):
        # The elements of a packed matrix are not those of its buffer, and its poison fails as wrong values.
        findings = actual.stray_writes() if format else actual.problems(region)
        actual, rules = actual.array, replace(rules, fill=actual.poison)
    if format is not None:
        report = compare_packed(actual, expected, format, shape, rules)
    elif shape is not None:
        raise TypeError("shape is that of a packed matrix, but no format was given")
    else:
        report = compare_arrays(as_array(actual), as_array(expected), rules)
    return replace(report, problems=(*findings, *report.problems)) if findings else report


def mismatches(
    actual: Any, expected: Any, *, signed_zeros: bool = False, wider_reference: bool = False, **limits: Any
) -> Array:
    """A mask of every element that `compare` counts as a mismatch under these limits."""
    rules = Rules(Limits(**limits), signed_zeros=signed_zeros, wider_reference=wider_reference)
    return mismatch_mask(as_array(actual), as_array(expected), rules)


def assert_close(actual: Any, expected: Any, **options: Any) -> Report:
    """Raise an AssertionError with the report of `compare`, unless the result passes."""
    __tracebackhide__ = True
    if not (report := compare(actual, expected, **options)):
        raise ComparisonError(report)
    return report
