"""How far each element of a short flat array is from its reference, and whether that is too far.

Assumes native byte order, and that floating-point warnings are off. Integers never pass through a float.
"""

import math
from functools import cached_property
from typing import Any

import numpy as np

from thalweg.testing.elements.limits import Limits
from thalweg.testing.elements.number_types import Array, bits_of, number_type

_MARGIN = 1 - 2**-20


def may_differ(actual: Array, expected: Array) -> Array:
    """A quick test that misses no difference, not even one in the sign of a zero."""
    if number_type(actual.dtype).kind == "other":
        return _unequal(actual, expected)
    if actual.dtype == expected.dtype and actual.itemsize <= 8:
        return np.asarray(bits_of(actual) != bits_of(expected))
    if actual.dtype == expected.dtype == np.complex128:
        halves = actual.view(np.uint64) != expected.view(np.uint64)
        return np.asarray(halves.view(np.uint16) != 0)
    return np.ones(actual.shape, bool)


def screen(actual: Array, expected: Array, limits: Limits) -> tuple[Array, Array] | None:
    """The errors in the floats' own precision, and where they may be too large. None where that cannot tell.

    It takes a third of the work of `Distances`. The margin covers rounding, and the strict test covers underflow.
    """
    if limits.counts_steps or not (limits.atol or limits.rtol):
        return None
    if actual.dtype != expected.dtype or actual.dtype.char not in "fd":
        return None
    errors, info = actual - expected, np.finfo(actual.dtype)
    np.abs(errors, out=errors)
    floor = max(min((limits.atol or 0) * _MARGIN, float(info.max)), float(info.smallest_subnormal))
    is_within = errors < floor
    if limits.rtol and not is_within.all():
        bound = np.abs(expected)
        bound *= min(limits.rtol * _MARGIN, 1)
        is_within |= errors < bound
    return errors, ~is_within


def _are_unequal_objects(first: Any, second: Any) -> bool:
    if not (isinstance(first, np.ndarray) or isinstance(second, np.ndarray)):
        return bool(first != second and (first == first or second == second))
    if type(first) is not type(second) or (first.shape, first.dtype) != (second.shape, second.dtype):
        return True
    return bool(_unequal(first, second).any())


def _unequal(actual: Array, expected: Array) -> Array:
    """For strings, dates, records and objects. What is unequal to itself, as NaT is, matches its like."""
    if actual.dtype.kind == "O":
        return np.asarray(np.frompyfunc(_are_unequal_objects, 2, 1)(actual, expected), bool)
    if actual.dtype.names is None:
        return np.asarray((actual != expected) & ((actual == actual) | (expected == expected)))
    unequal = np.zeros(actual.shape, bool)
    for name in actual.dtype.names:
        unequal |= _unequal(actual[name], expected[name]).any(axis=tuple(range(actual.ndim, actual[name].ndim)))
    return unequal


def _gap(first: Array, second: Array) -> Array:
    """The distance between integers, which always fits the unsigned type of their width."""
    gap = np.maximum(first, second)
    gap -= np.minimum(first, second)
    return bits_of(gap)


def _steps_between(first: Array, second: Array, sign_bit: int) -> Array:
    """How many values of their type lie between two finite floats. The two zeros are one value."""
    first, second = bits_of(first), bits_of(second)
    opposite = (first ^ second) >= sign_bit
    if not opposite.any():
        return _gap(first, second)
    first, second = first & (sign_bit - 1), second & (sign_bit - 1)
    return np.asarray(_gap(first, second) + 2 * np.minimum(first, second) * opposite)


def _above(values: Array, limit: float) -> Array:
    return values > (math.floor(limit) if values.dtype.kind == "u" else limit)


class Distances:
    """The errors of some elements. `expected` has the dtype of `actual`, or is a more precise float."""

    def __init__(self, actual: Array, expected: Array, signed_zeros: bool = False) -> None:
        self._actual, self._expected, self._type = actual, expected, number_type(actual.dtype)
        self._is_wider = actual.dtype != expected.dtype
        working = number_type(expected.dtype).working
        self._reference = expected.astype(working, copy=False)
        # Where an element is right, or wrong, whatever the limits.
        self._right: Array | None = None
        self._wrong: Array | None = None
        # Where a NaN or an infinity is not matched. Finite values may be an infinite error apart too, by overflow.
        self._unmatched: Array | None = None
        match self._type.kind:
            case "integer":
                self.absolute = _gap(actual.astype(working, copy=False), self._reference)
            case "other":
                self.absolute = _unequal(actual, expected).astype(np.uint8)
            case _:
                self._value = actual.astype(working, copy=False)
                difference = self._value - self._reference
                self.absolute = np.abs(difference, out=difference if self._type.kind == "real" else None)
        self.largest = self.absolute.max().item()
        if not self.largest < math.inf:
            self._judge_special_values()
        if signed_zeros and self._type.kind in ("real", "complex"):
            self._judge_signs()

    @cached_property
    def _rounded(self) -> Array:
        """The reference as the result's type has it, which may be infinite where the reference is not."""
        if not self._is_wider:
            return self._reference
        return self._expected.astype(self._actual.dtype).astype(self._reference.dtype)

    def _judge_special_values(self) -> None:
        special = ~(np.isfinite(self._value) & np.isfinite(self._reference))
        same = (self._value == self._rounded) | (np.isnan(self._value) & np.isnan(self._rounded))
        if self._is_wider:
            # A type with no NaN rounds one to a number.
            same &= np.isnan(self._value) | ~np.isnan(self._reference)
        self._right, self._unmatched = special & same, special & ~same
        self._wrong = self._unmatched
        self.absolute = self._with_special_values(self.absolute)
        self.largest = self.absolute.max().item()

    def _with_special_values(self, errors: Array) -> Array:
        if self._right is None or self._unmatched is None:
            return errors
        np.putmask(errors, self._right, 0)
        np.putmask(errors, self._unmatched, np.inf if errors.dtype.kind == "f" else np.iinfo(errors.dtype).max)
        return errors

    def _judge_signs(self) -> None:
        for value, rounded in zip(self._parts(self._value), self._parts(self._rounded), strict=True):
            flipped = (np.signbit(value) != np.signbit(rounded)) & ((value == 0) | (rounded == 0))
            flipped &= ~(np.isnan(self._value) | np.isnan(self._rounded))
            self._wrong = flipped if self._wrong is None else self._wrong | flipped

    def _parts(self, values: Array) -> list[Array]:
        if self._type.kind != "complex":
            return [values]
        if values.dtype.kind == "c":
            return [values.real, values.imag]
        pairs = values.view(f"u{values.itemsize // 2}")
        return [pairs[::2], pairs[1::2]]

    @cached_property
    def steps(self) -> Array:
        """The distance in ULP. That of a complex number is the larger of its parts'."""
        if self._type.kind in ("integer", "other"):
            return self.absolute
        if self._is_wider or self._type.precision > 53:
            parts = list(map(self._fractional_steps, self._parts(self._value), self._parts(self._reference)))
        else:
            pairs = zip(self._parts(self._actual), self._parts(self._expected), strict=True)
            parts = [_steps_between(*pair, self._type.sign_bit) for pair in pairs]
        return self._with_special_values(np.maximum(*parts) if len(parts) == 2 else parts[0])

    def _fractional_steps(self, value: Array, reference: Array) -> Array:
        least = self._type.least_exponent
        exponent = np.where(reference == 0, least, np.maximum(np.frexp(reference)[1] - 1, least))
        shift, difference = self._type.precision - 1 - exponent, value - reference
        if (overflows := np.isinf(difference)).any():
            difference, shift = np.where(overflows, value / 2 - reference / 2, difference), shift + overflows
        return np.asarray(np.abs(np.ldexp(difference, shift)))

    @property
    def most_steps(self) -> float:
        return math.inf if self._unmatched is not None and self._unmatched.any() else self.steps.max().item()

    @cached_property
    def _relative(self) -> Array:
        """Infinite against a reference of zero, unless there is no error: then it is NaN, which is above no limit."""
        # As a float, since the least integer has no magnitude in its own type.
        magnitude = np.abs(self._reference * 1.0 if self._type.kind == "integer" else self._reference)
        if self._type.kind not in ("real", "complex") or (self.largest < math.inf and magnitude.max() < math.inf):
            return np.asarray(np.divide(self.absolute, magnitude, out=magnitude))
        # Of a quarter of each value, neither the difference nor the magnitude overflows.
        scaled = np.abs(self._value / 4 - self._reference / 4) / np.abs(self._reference / 4)
        overflows = np.isinf(self.absolute) | np.isinf(magnitude)
        return self._with_special_values(np.where(overflows, scaled, self.absolute / magnitude))

    def beyond(self, limits: Limits) -> Array:
        """Which elements are mismatches."""
        beyond = None
        if limits.bounds_size:
            beyond = _above(self.absolute, limits.atol or 0)
            if limits.rtol and beyond.any():
                beyond &= self._relative > limits.rtol
        if limits.counts_steps:
            too_far = _above(self.steps, limits.most_steps(self._type.precision))
            beyond = too_far if beyond is None else beyond | too_far
        assert beyond is not None
        if limits.bits is not None and self._type.kind != "integer":
            # Tiny values of opposite signs are few steps apart, but no bit of theirs agrees.
            for value, reference in zip(self._parts(self._value), self._parts(self._reference), strict=True):
                beyond |= np.sign(value) * np.sign(reference) < 0
        if self._is_wider and beyond.any():
            # No value of the type is closer than the rounded reference.
            beyond &= self._value != self._rounded
        return beyond if self._wrong is None else beyond | self._wrong

    def severity(self, limits: Limits) -> Array:
        """A new array of floats that ranks the mismatches: each error as a multiple of its limit."""
        severity: Any = None
        if limits.rtol:
            severity = self._relative * (1 / limits.rtol)
            if limits.atol:
                np.minimum(severity, self.absolute * (1 / limits.atol), out=severity)
        elif limits.bounds_size:
            severity = self.absolute * (1 / (limits.atol or 1))
        if limits.counts_steps:
            by_steps = self.steps * (1 / (limits.most_steps(self._type.precision) or 1))
            severity = by_steps if severity is None else np.fmax(severity, by_steps)
        if self._wrong is not None:
            np.putmask(severity, self._wrong, np.inf)
        return np.asarray(severity, np.float64)

    def steps_at(self, at: int) -> float:
        return math.inf if self._unmatched is not None and self._unmatched[at] else self.steps[at].item()

    def relative_at(self, at: int) -> float:
        if not self.absolute[at]:
            return 0.0
        return math.inf if self._type.kind == "other" else float(self._relative[at])
