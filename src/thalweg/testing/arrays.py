"""Compare two NumPy arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from thalweg.testing.elements.distances import Distances
from thalweg.testing.elements.limits import Budget, Limits
from thalweg.testing.elements.mismatch_map import MismatchMap
from thalweg.testing.elements.number_types import Array, can_refer_to, native, number_type
from thalweg.testing.elements.regions import Box, box_of, boxes_around, corner_of
from thalweg.testing.elements.report import Report
from thalweg.testing.elements.tally import Tally
from thalweg.testing.elements.tiles import tiles


@dataclass(frozen=True)
class Rules:
    """The options of `compare`, checked."""

    limits: Limits
    budget: Budget | None = None
    region: Any = None
    fill: Any = 0
    signed_zeros: bool = False
    wider_reference: bool = False


def why_incomparable(actual: Array, expected: Array, wider_reference: bool = False) -> tuple[str, ...]:
    got, want = native(actual.dtype), native(expected.dtype)
    dtypes_fit = got == want or (wider_reference and can_refer_to(want, got))
    problems = [] if dtypes_fit else [f"the dtype is {got}, not {want}"]
    if actual.shape != expected.shape:
        problems.append(f"the shape is {actual.shape}, not {expected.shape}")
    return tuple(problems)


def _check_limits_apply(limits: Limits, dtype: np.dtype[Any]) -> None:
    number = number_type(dtype)
    if number.kind == "other" and limits.given():
        raise TypeError(f"elements of dtype {dtype} can only be compared exactly, not with {limits}")
    limits.most_steps(number.precision)


def fill_for(fill: Any, dtype: np.dtype[Any], shape: tuple[int, ...]) -> Array:
    """What an array holds where nothing wrote to it. `fill` is one value, or an array of them."""
    given = np.asarray(fill)
    try:
        with np.errstate(all="ignore"):
            values = given.astype(dtype, copy=False)
        is_kept = values is given or number_type(dtype).kind != "integer" or np.all(values.astype(object) == given)
        if is_kept and fill is not None:
            return np.broadcast_to(values, shape)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"an array of dtype {dtype} and shape {shape} cannot hold fill={fill!r}")


def _strays(actual: Array, box: Box, fill: Any, where: MismatchMap) -> Report:
    untouched = fill_for(fill, native(actual.dtype), actual.shape)
    tally = Tally(where, Limits(), None, signed_zeros=True)
    for side in boxes_around(box, actual.shape):
        tally.scan(actual[side], untouched[side], corner_of(side))
    problem = f"{tally.count:,} of the values outside the region do not hold the fill"
    worst = tuple(mismatch._replace(part="outside") for mismatch in tally.worst(actual.ndim))
    return Report((problem,) if tally.count else (), tally.count, worst=worst)


def mismatch_mask(actual: Array, expected: Array, rules: Rules) -> Array:
    if reasons := why_incomparable(actual, expected, rules.wider_reference):
        raise ValueError(f"the arrays cannot be compared element by element: {' and '.join(reasons)}")
    _check_limits_apply(rules.limits, native(actual.dtype))
    mask = np.empty(actual.shape or 1, bool)
    with np.errstate(all="ignore"):
        for tile in tiles(np.atleast_1d(actual), np.atleast_1d(expected), (0,) * mask.ndim):
            wrong = Distances(tile.actual, tile.expected, rules.signed_zeros).beyond(rules.limits)
            mask[*map(slice, tile.corner, np.add(tile.corner, tile.shape))] = tile.boxed(wrong)
    return mask.reshape(actual.shape)


def compare_arrays(actual: Array, expected: Array, rules: Rules) -> Report:
    limits, budget, rank, dtype = rules.limits, rules.budget, actual.ndim, native(actual.dtype)
    if reasons := why_incomparable(actual, expected, rules.wider_reference):
        return Report(reasons, limits=limits)
    for bounds in (limits, budget.cap) if budget else (limits,):
        _check_limits_apply(bounds, dtype)
    box = box_of(rules.region, actual.shape)
    if not rank:
        actual, expected, box = actual[None], expected[None], (slice(0, 1),)
    size = actual[box].size
    if rules.region is not None and not size:
        return Report(("the region is empty, so nothing was compared",), limits=limits)

    where = MismatchMap(actual.shape)
    inside = Tally(where, limits, budget.cap if budget else None, rules.signed_zeros)
    inside.scan(actual[box], expected[box], corner_of(box))

    problems, allowed = [], budget.allowed_among(size) if budget else 0
    if inside.count > allowed:
        excess = f", and the budget allows {allowed:,}" if budget else ""
        problems.append(f"{inside.count:,} of {size:,} elements mismatch ({limits}){excess}")
    if budget and inside.beyond_cap:
        problems.append(f"{inside.beyond_cap:,} of the mismatches exceed the budget's cap ({budget.cap})")
    max_ulp = inside.max_ulp if limits.counts_steps else None
    worst = tuple(inside.worst(rank))
    report = Report(tuple(problems), inside.count, size, allowed, worst, where, inside.max_error, max_ulp, limits)
    return report if rules.region is None else report.joined(_strays(actual, box, rules.fill, where))
