"""Decide whether a call did what plain NumPy does."""

from dataclasses import dataclass

import numpy as np

from benchmarks.program import Arguments, Function

# Room for reordered sums, fused multiply-adds and another math library, but not for a narrower type.
TOLERANCES = {"float16": 2e-3, "float32": 2e-5, "float64": 1e-11}
# Arrays are compared in pieces that stay in cache.
BLOCK = 1 << 15


@dataclass(frozen=True)
class Answer:
    """All that a caller can see after a call."""

    returned: object
    arguments: Arguments


def answer_of(function: Function, arguments: Arguments) -> Answer:
    return Answer(function(*arguments), arguments)


def why_wrong(actual: Answer, expected: Answer) -> str | None:
    return _difference("result", actual.returned, expected.returned) or _difference(
        "arguments", actual.arguments, expected.arguments
    )


def _difference(label: str, actual: object, expected: object) -> str | None:
    match actual, expected:
        case tuple(), tuple() if len(actual) == len(expected):
            pairs = enumerate(zip(actual, expected, strict=True))
            return next(filter(None, (_difference(f"{label}[{index}]", *pair) for index, pair in pairs)), None)
        case _, tuple():
            return f"{label} is not a tuple of {len(expected)}"
        case _, None:
            return None if actual is None else f"{label} is not None"
    if isinstance(actual, np.ndarray) != isinstance(expected, np.ndarray):
        return f"{label} has type {type(actual).__name__}, not {type(expected).__name__}"
    return array_difference(label, np.asarray(actual), np.asarray(expected))


def array_difference(
    label: str, actual: np.ndarray, expected: np.ndarray, least_tolerance: float = 0.0, whole: bool = False
) -> str | None:
    """With `whole`, what counts as a typical element is taken from the whole array, and not from each piece."""
    if actual.dtype != expected.dtype:
        return f"{label} has dtype {actual.dtype}, not {expected.dtype}"
    if actual.shape != expected.shape:
        return f"{label} has shape {actual.shape}, not {expected.shape}"
    shape, actual, expected = expected.shape, actual.ravel(), expected.ravel()
    tolerance = TOLERANCES.get(expected.real.dtype.name)
    tolerance = tolerance and max(tolerance, least_tolerance)
    differs, step = np.empty(expected.size, bool), max(expected.size, 1) if whole else BLOCK
    for start in range(0, expected.size, step):
        block = slice(start, start + step)
        differs[block] = _differences(actual[block], expected[block], tolerance)
    if not differs.any():
        return None
    first = differs.argmax()
    where = tuple(int(index) for index in np.unravel_index(first, shape))
    return f"{label} differs in {differs.sum()} of {differs.size}: {actual[first]} at {where}, not {expected[first]}"


def _differences(actual: np.ndarray, expected: np.ndarray, tolerance: float | None) -> np.ndarray:
    differs = actual != expected
    if tolerance is None or not differs.any():
        return differs
    wide = np.promote_types(expected.dtype, np.float32)
    actual, expected = actual.astype(wide, copy=False), expected.astype(wide, copy=False)
    # An element that cancels to nearly zero keeps the rounding error of a typical one.
    typical = float(np.abs(expected[np.isfinite(expected)]).sum()) / expected.size
    return ~np.isclose(actual, expected, rtol=tolerance, atol=tolerance * typical, equal_nan=True)
