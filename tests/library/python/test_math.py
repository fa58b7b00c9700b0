"""The functions of `math` that are not one operator."""

import itertools
import math

import numpy as np
import pytest
from oracle import assert_same, outcome

import thalweg as tw

FLOATS = [0.0, -0.0, 5e-324, 1.0, 1.0 + 1e-10, -2.75, 1.7e308, -1.7e308, math.inf, -math.inf, math.nan]


@pytest.mark.parametrize(
    ("function", "others"),
    [
        (lambda x, y: (math.isclose(x, y), math.isclose(x, y, rel_tol=0.0, abs_tol=1e-3)), FLOATS),
        (lambda x, y: math.isclose(x, 1.0, rel_tol=y), [-1.0, 0.0, 0.5, math.inf, math.nan]),
        (lambda x, y: math.nextafter(x, y), FLOATS),
        (lambda x, _: (math.modf(x), math.frexp(x)), [0]),
        (lambda x, n: math.ldexp(x, n), [0, 3, -1074, 1024, 2**40, -(2**40), True, np.int64(2), 2.0]),
    ],
)
def test_it_gives_or_raises_what_python_does(function, others):
    compiled = tw.jit(function, strict=True)
    for arguments in itertools.product([*FLOATS, 3, np.float32(0.1)], others):
        assert_same(outcome(compiled, arguments), outcome(function, arguments), path=str(arguments))
