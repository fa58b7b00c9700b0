"""Awkward floating-point arguments, and distances in units of the last place."""

import ml_dtypes
import numpy as np

from thalweg.testing import mismatches


def edge_values(dtype):
    """The values of a real dtype at which operators change their behaviour."""
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        info = np.iinfo(dtype)
        values = [0, 1, 2, 3, 7, info.bits - 1, info.bits, 100, info.max // 2 + 1, info.max - 1, info.max]
        return np.array(values + ([-1, -2, -7, info.min + 1, info.min] if info.min else []), dtype)
    info = ml_dtypes.finfo(dtype)
    extremes = [float(value) for value in (info.smallest_subnormal, info.tiny, info.max)]
    values = np.array([0, 0.1, 0.5, 1, 1.5, 2.5, 3, 77.7, 300, 2.0**31, 2.0**63, 2.0**64, np.inf, *extremes])
    with np.errstate(all="ignore"):
        return np.concatenate([values, -values, [np.nan]]).astype(dtype)


def beyond_ulps(result, reference, ulps):
    """Where the result is farther than this from a reference of a wider type, or differs in a special value."""
    wrong = mismatches(result, reference, ulp=ulps, wider_reference=True)
    # Whatever the distance, a zero must be exact and a sign right.
    wrong |= (reference == 0) & (result != 0)
    return wrong | (np.signbit(result) != np.signbit(reference)) & ~np.isnan(reference)


def wider(values):
    return values.astype(np.longdouble if values.dtype == np.float64 else np.float64)


def bound_against_wider(dtype, ulps):
    """Where long double is no wider than double, the reference has an error of its own."""
    return ulps + (dtype == np.float64 and np.finfo(np.longdouble).nmant == 52)
