"""Both modes agree with each other and with finite differences of the plain function."""

import numpy as np
import pytest
from derivatives import programs

import thalweg as tw

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
X, DIRECTION = np.random.default_rng(3).uniform(0.4, 1.6, (2, 12))


def slope(function, x, step=1e-5):
    return np.dot([1, -8, 8, -1], [function(x + k * step * DIRECTION) for k in (-2, -1, 1, 2)]) / (12 * step)


@pytest.mark.parametrize("function", programs.PROGRAMS, ids=lambda function: function.__name__)
def test_first_derivatives(function):
    x = X.copy()
    value, gradient = tw.value_and_grad(function)(x)
    again, tangent = tw.jvp(function, (x,), (DIRECTION,))
    assert np.array_equal(x, X)
    assert value == pytest.approx(function(X.copy()), rel=1e-12) and again == pytest.approx(value, rel=1e-12)
    assert gradient @ DIRECTION == pytest.approx(tangent, rel=1e-11)
    assert tangent == pytest.approx(slope(function, X), rel=1e-6)


@pytest.mark.parametrize(
    "name",
    [
        "overlapping_writes",
        "all_pairs",
        "swapped_buffers",
        "newton",
        "recursion",
        "solves",
        "factorisations",
        "transforms",
    ],
)
def test_second_derivatives(name):
    gradient = tw.grad(getattr(programs, name))
    _, product = tw.jvp(gradient, (X,), (DIRECTION,))
    np.testing.assert_allclose(product, slope(gradient, X), rtol=1e-6, atol=1e-6 * abs(product).max())


@pytest.mark.parametrize("name", ["recurrence", "stencil_in_time", "masks"])
def test_a_gradient_of_a_gradient(name):
    gradient = tw.grad(getattr(programs, name))
    product = tw.grad(lambda x: gradient(x) @ DIRECTION)(X)
    np.testing.assert_allclose(product, slope(gradient, X), rtol=1e-6, atol=1e-6 * abs(product).max())
