"""The rule of each public operator, against central differences of its values."""

import numpy as np
import pytest

import thalweg as tw
from thalweg.ir.operators import OPERATORS
from thalweg.ir.public_operators import PUBLIC_OPERATORS

POINTS = np.array([-7.3, -2.6, -1.35, -0.83, -0.21, 0.13, 0.62, 0.91, 1.27, 2.44, 5.9])
# An approximation has the derivative of what it approximates, and an exponent is an integer.
NAMES = [
    name
    for name, row in OPERATORS.items()
    if row.derivative and name in PUBLIC_OPERATORS and not any(part in name for part in ("approx", "exp_"))
]


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_gives_the_slope(name):
    function, count = getattr(tw.ops, name), OPERATORS[name].derivative.__code__.co_argcount - 1
    operands = [np.roll(POINTS, 3 * at) * (1 + 0.07 * at) for at in range(count)]
    gradients = tw.grad(lambda *given: function(*given).sum(), tuple(range(count)))(*operands)
    for at, gradient in enumerate(gradients):
        with np.errstate(all="ignore"):
            low, high = (function(*(x + step * (k == at) for k, x in enumerate(operands))) for step in (-1e-6, 1e-6))
        is_defined = np.isfinite(low) & np.isfinite(high)
        assert np.allclose(gradient[is_defined], (high - low)[is_defined] / 2e-6, rtol=1e-6, atol=1e-7)
