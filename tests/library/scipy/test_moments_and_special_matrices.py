"""The moments of `scipy.stats`, the matrices that `scipy.linalg` assembles, and `np.resize`."""

import numpy as np
import pytest
from oracle import check, check_refused, floats, function_from, integers
from scipy import linalg, stats


def calling(text):
    return function_from(f"def f(x):\n    return {text}\n", np=np, stats=stats, linalg=linalg)


@pytest.mark.parametrize(
    "text",
    [
        "stats.skew(x), stats.skew(x, None, bias=False), stats.sem(x, -1)",
        "stats.kurtosis(x, axis=1), stats.kurtosis(x, fisher=False, bias=False)",
        "stats.zscore(x), stats.zscore(x, None, 1), stats.skew(x[0])",
    ],
)
@pytest.mark.parametrize("x", [floats(9, 7) ** 3, floats(7, 6, dtype="f4").T, integers(5, 8)], ids=["f8", "f4", "i8"])
def test_moments(text, x):
    check(calling(text), x, exact=False, interpret=False, stored=False, strict=True)


def test_a_sample_that_is_flat_or_not_finite_has_no_shape():
    x = floats(4, 8)
    x[0], x[1, 2], x[2, 0] = 0.5, np.nan, np.inf
    function = calling("stats.skew(x, 1), stats.kurtosis(x, 1), stats.zscore(x, 1)")
    check(function, x, exact=False, interpret=False, stored=False, strict=True)


@pytest.mark.parametrize("text", ["stats.skew(x, nan_policy='omit')", "stats.kurtosis(x[:3], bias=False)"])
def test_other_forms_are_left_to_scipy(text):
    check_refused("sample", calling(text), floats(8), exact=False)


@pytest.mark.parametrize(
    "text",
    [
        "linalg.block_diag(x, 2.5, x[0], x[:0], x.T > 0)",
        "linalg.toeplitz(x[0] + 1j * x[1]), linalg.toeplitz(x[0], x[:, 1])",
        "np.resize(x, 5), np.resize(x.T, (7, 4)), np.resize(x[:0], 3), np.resize(x, (0, 2)), np.resize(x[0, 0], 2)",
        "np.resize(x, -1)",
    ],
)
def test_assembled_arrays(text):
    check(calling(text), integers(3, 4), stored=False, strict=True)
