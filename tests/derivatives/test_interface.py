"""The conventions of the functions that take derivatives, their corners, and what they refuse."""

import dataclasses
import typing

import numpy as np
import pytest
import scipy.optimize
import scipy.special
from oracle import floats

import thalweg as tw


@dataclasses.dataclass
class Layer:
    weights: np.ndarray
    gain: float


class Pair(typing.NamedTuple):
    left: float
    right: np.ndarray


def test_the_gradient_has_the_structure_of_the_arguments():
    def loss(tree, scale, *, shift):
        layer, pair = tree["layer"], tree["rest"][0]
        return scale * (layer.weights**2).sum() * layer.gain + pair.left * pair.right.sum() + shift

    tree = {"layer": Layer(floats(2, 3), 3.0), "rest": [Pair(2.0, np.ones(2, np.float32))]}
    found, by_scale = tw.grad(loss, (0, -1))(tree, 0.5, shift=1)
    assert np.allclose(found["layer"].weights, 3 * tree["layer"].weights) and isinstance(found["rest"][0], Pair)
    assert found["rest"][0].left == 2 and found["rest"][0].right.dtype == np.float32
    assert by_scale == pytest.approx(6 * found["layer"].gain)
    tw.testing.check_gradient(lambda tree: loss(tree, 1.0, shift=0), tree, step=1e-2, rtol=1e-4)


def test_auxiliary_results_are_handed_on():
    def both(x):
        return (x**2).sum(), {"twice": 2 * x}

    x = floats(3)
    gradient, aux = tw.grad(both, has_aux=True)(x)
    (value, _), _ = tw.value_and_grad(both, has_aux=True)(x)
    assert np.array_equal(gradient, aux["twice"]) and value == pytest.approx(x @ x)
    assert len(tw.jvp(both, (x,), (x,), has_aux=True)) == len(tw.vjp(both, x, has_aux=True)) == 3


def test_no_array_of_the_caller_changes():
    scratch, other, x = np.ones(4), np.ones(4), floats(4)

    def loss(x, other):
        other *= x
        scratch[:] += other
        x[:] = 0
        return scratch @ other

    assert np.allclose(tw.grad(loss)(x, other), 1 + 2 * x)
    assert np.array_equal(x, floats(4)) and (other == 1).all() and (scratch == 1).all()


def test_one_array_given_twice_is_two_arguments():
    x = floats(3)
    assert np.array_equal(tw.grad(lambda a, b: a @ b)(x, x), x)


def test_they_work_inside_compiled_code():
    @tw.jit(strict=True)
    def descend(x, target):
        for _ in range(50):
            x = x - 0.25 * tw.grad(lambda y: ((y - target) ** 2).sum())(x)
        return x, tw.jvp(np.sin, (0.0,), (2.0,))[1], tw.vjp(lambda a: 3 * a, x)[1](target)[0]

    x, slope, pulled = descend(np.zeros(3), floats(3))
    assert np.allclose(x, floats(3)) and slope == 2 and np.allclose(pulled, 3 * x)


def test_nested_derivatives_keep_their_variables_apart():
    assert tw.grad(lambda x: x * tw.grad(lambda y: x + y)(1.0))(1.0) == 1
    assert tw.grad(tw.grad(tw.grad(lambda x: x**4)))(2.0) == 48


def test_a_pullback_keeps_the_primals_as_they_were():
    x = floats(3)
    value, pullback = tw.vjp(lambda a, b: (a * b, a.sum()), x, 2.0)
    x[:] = 0
    by_array, by_number = pullback((np.ones(3), 1.0))
    assert (
        np.array_equal(value[0], 2 * floats(3))
        and (by_array == 3).all()
        and by_number == pytest.approx(floats(3).sum())
    )
    with pytest.raises(ValueError, match="size"):
        pullback((np.ones(4), 1.0))


@pytest.mark.parametrize("rows", [2, 20])
def test_a_jacobian_has_the_axes_of_the_result_first(rows):
    matrix, x = floats(rows, 6), floats(2, 3)
    by_array, by_number = tw.jacobian(lambda x, s: s * np.sin(matrix @ x.ravel()), (0, 1))(x, 2.0)
    assert np.allclose(by_array, (2 * np.cos(matrix @ x.ravel())[:, None] * matrix).reshape(rows, 2, 3))
    assert np.allclose(by_number, np.sin(matrix @ x.ravel()))


def rosenbrock(x):
    return np.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2)


def test_scipy_takes_them_as_they_are():
    assert np.allclose(tw.hessian(rosenbrock)(np.ones(4)), scipy.optimize.rosen_hess(np.ones(4)))
    assert np.allclose(scipy.optimize.minimize(tw.value_and_grad(rosenbrock), np.zeros(4), jac=True).x, 1, atol=1e-4)
    times = np.linspace(0, 1, 30)

    def misfit(p):
        return p[0] * np.exp(p[1] * times) - 2 * np.exp(-times)

    assert np.allclose(scipy.optimize.least_squares(misfit, [1.0, 0.0], tw.jacobian(misfit)).x, [2, -1])


def test_complex_numbers_follow_jax():
    assert tw.grad(lambda z: abs(z) ** 2)(3 + 4j) == pytest.approx(6 - 8j)
    assert tw.vjp(lambda z: z * z, 1 + 2j)[1](1j)[0] == 1j * (2 + 4j) == tw.jvp(lambda z: z * z, (1 + 2j,), (1j,))[1]


CORNERS = {
    "untaken arm": (lambda x: np.where(x > 0, np.sqrt(x), 0).sum(), [0, 0, 0.25]),
    "masked": (lambda x: np.log(x)[x > 0].sum(), [0, 0, 0.25]),
    "unread": (lambda x: (1 / np.sqrt(x))[2], [0, 0, -1 / 16]),
    "absolute": (lambda x: abs(x).sum(), [-1, 0, 1]),
    "maximum": (lambda x: np.maximum(x, 0).sum(), [0, 0.5, 1]),
    "clip": (lambda x: np.clip(x, -1, 4).sum(), [0.5, 1, 0.5]),
    "tied extreme": (lambda x: (x * np.array([-4, 0, 1])).max(), [-2, 0, 0.5]),
    "norm at zero": (lambda x: np.linalg.norm(x[1] * np.ones(3)) + np.hypot(x[1], x[1]), [0, 0, 0]),
    "product with a zero": (lambda x: x.prod(), [0, -4, 0]),
    "power at zero": (lambda x: (x[1] ** np.arange(3)).sum(), [0, 1, 0]),
    "exponent of two": (lambda x: (np.full(2, np.e) ** (x[2] / 2)).sum() / np.e**2, [0, 0, 1]),
    "missing rows": (lambda x: np.where([True, False], np.array([[1, 2, 3], [np.nan] * 3]) @ x, 0).sum(), [1, 2, 3]),
    "stopped": (lambda x: x @ tw.stop_gradient(x), [-1, 0, 4]),
}


@pytest.mark.parametrize("name", CORNERS)
def test_corners(name):
    function, expected = CORNERS[name]
    x = np.array([-1.0, 0.0, 4.0])
    np.testing.assert_allclose(tw.grad(function)(x), expected, rtol=1e-14)
    assert tw.jvp(function, (x,), (np.array([1.0, 2, 3]),))[1] == pytest.approx(np.dot(expected, [1, 2, 3]))


def test_numbers_are_drawn_once():
    def loss(x, rng):
        y = x.copy()
        for _ in range(20):
            y = y * rng.uniform(0.9, 1.1, 3)
        return y.sum()

    ours, theirs = np.random.default_rng(1), np.random.default_rng(1)
    assert tw.grad(loss)(np.ones(3), ours).sum() == pytest.approx(loss(np.ones(3), theirs), rel=1e-13)
    assert ours.random() == theirs.random()
    with pytest.raises(tw.UnsupportedError, match="other random numbers"):
        tw.jacobian(loss)(np.ones(3), ours)


def bessel(x):
    return scipy.special.j0(x).sum()


@tw.custom_vjp
def own_bessel(x):
    return scipy.special.j0(x)


own_bessel.defvjp(lambda x: (own_bessel(x), x), lambda x, cotangent: (-cotangent * scipy.special.j1(x),))


def test_a_function_with_no_rule_is_never_a_silent_zero():
    x = floats(3)
    with pytest.raises(tw.UnsupportedError, match=r"(?s)return scipy.special.j0\(x\).sum.*custom_vjp"):
        tw.grad(bessel)(x)
    with pytest.raises(tw.UnsupportedError, match="bits of a float"):
        tw.grad(lambda x: (x.view(np.int64) & -2).view(np.float64).sum())(x)
    assert np.allclose(tw.grad(lambda x: bessel(tw.stop_gradient(x)) * x[0])(x), [bessel(x), 0, 0])


def test_a_custom_rule_takes_the_place_of_the_code():
    def loss(x):
        for _ in range(3):
            x[:] = own_bessel(x) * x[0]
        return x.sum()

    tw.testing.check_gradient(loss, floats(3))
    assert np.allclose(tw.jacobian(own_bessel)(floats(3)), np.diag(-scipy.special.j1(floats(3))))
    with pytest.raises(tw.UnsupportedError, match="forward mode"):
        tw.jvp(own_bessel, (floats(3),), (floats(3),))


def test_a_wrong_rule_fails_the_check():
    doubled = tw.custom_vjp(lambda x: np.sin(x))
    doubled.defvjp(lambda x: (np.sin(x), x), lambda x, cotangent: (2 * cotangent * np.cos(x),))
    with pytest.raises(AssertionError, match="finite differences"):
        tw.testing.check_gradient(lambda x: doubled(x).sum(), floats(3))


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: tw.grad(np.sin)(floats(3)), TypeError, "real scalar"),
        (lambda: tw.grad(np.sum)(np.arange(3)), TypeError, "not by an array of int64"),
        (lambda: tw.grad(np.sum, 1)(floats(3)), TypeError, "argnums"),
        (lambda: tw.grad(np.sum, has_aux=True)(floats(3)), TypeError, "pair"),
        (lambda: tw.grad(3), TypeError, "can be called"),
        (lambda: tw.jvp(np.sum, (floats(3),), (floats(3), 1.0)), ValueError, "items"),
        (lambda: tw.grad(lambda x: x[int(x[0]) + 9])(floats(3)), IndexError, "out of bounds"),
    ],
)
def test_bad_calls(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_gradient_has_variants_remarks_and_a_graph():
    def loss(x):
        y = x.copy()
        for _ in range(30):
            y[:] = np.sin(y * x)
        return y.sum()

    gradient = tw.grad(loss)
    for size in (3, 5, 9):
        assert gradient(np.ones(size))[0] == pytest.approx(gradient(np.ones(3))[0])
    assert gradient.cache_info().variants == 2 and "keeps `y` of each trip" in str(gradient.explain(np.ones(3)))
    stored = tw.compile(tw.Graph.from_json(gradient.graph(np.ones(3)).to_json()))
    assert np.allclose(stored(floats(7)), gradient(floats(7))) and gradient.profile(np.ones(3)).seconds > 0
