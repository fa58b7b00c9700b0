"""`numpy.linalg` and `scipy.linalg`, against themselves."""

import numpy as np
import pytest
import scipy.linalg
from oracle import assert_same, check, floats, function_from, outcome
from structures import nests, nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Allocate, ForeignCall, HostCall, Loop


def call(text):
    return function_from(f"def call(a, b=None):\n    return {text}\n", np=np, la=np.linalg, sl=scipy.linalg)


def definite(*shape, dtype=np.float64):
    """Its triangles differ, so that reading the wrong one shows."""
    roots = floats(*shape) + (1j * floats(*shape, seed=1) if np.dtype(dtype).kind == "c" else 0)
    return (roots @ roots.conj().mT + 3 * np.eye(shape[-1]) + 0.1 * roots).astype(dtype)


def orders(value):
    if isinstance(value, tuple):
        return [orders(item) for item in value]
    return [axis for axis in np.argsort(np.asarray(value).strides) if np.shape(value)[axis] > 1 and np.size(value)]


def agree(text, *cases, strict=True, exact=False):
    plain = call(text)
    compiled = tw.jit(plain, strict=strict)
    for arguments in cases:
        got, want = outcome(compiled, arguments), outcome(plain, arguments)
        assert_same(got, want, exact)
        assert isinstance(want, Exception) or orders(got[0]) == orders(want[0])


def unaligned(a):
    records = np.zeros(a.shape, [("flag", "u1"), ("value", a.dtype)])
    records["value"] = a
    return records["value"]


def test_unrolled_code_in_every_pass():
    check(call("la.solve(a, b), la.slogdet(a).logabsdet"), floats(2, 2), floats(2), exact=False, stored=False)


def test_lapack_in_every_pass():
    check(call("la.eigh(a), la.inv(a)"), definite(2, 3, 3, dtype=np.complex128), stored=False, strict=True)


@pytest.mark.parametrize(
    "a",
    [floats(9, 3, 3), floats(5, 5, dtype=np.float32).T, np.arange(16).reshape(4, 4) ** 3 % 11, np.zeros((2, 0, 0))],
    ids=["stack", "single", "integers", "empty"],
)
def test_systems_and_determinants(a):
    agree("la.inv(a), la.det(a), la.solve(a, b)", (a, floats(a.shape[-1], 2)))


def test_stacks_broadcast_and_keep_their_order():
    agree("la.solve(a, b)", (floats(3, 4, 2, 2).swapaxes(0, 1), floats(3, 2, 1)))


@pytest.mark.parametrize("shape", [(3, 3), (7, 6, 6)])
def test_cholesky_reads_one_triangle(shape):
    agree("la.cholesky(a), la.cholesky(a, upper=True)", (definite(*shape),), (-definite(*shape),))


def test_large_matrices_have_numpys_bits():
    text = "la.solve(a, a[0]), la.cholesky(a), la.slogdet(a), la.eigvalsh(a, 'U'), la.svd(a[:5], False)"
    agree(text, (unaligned(definite(20, 20)),), exact=True)


@pytest.mark.parametrize("a", [floats(5, 3), floats(70, 3, 4, dtype=np.float32)], ids=["tall", "wide"])
def test_vectors_have_lapacks_signs(a):
    agree("la.qr(a), la.qr(a, 'complete'), la.qr(a, 'r'), la.svd(a), la.svdvals(a)", (a,), exact=True)


@pytest.mark.parametrize("n", [3, 6])
@pytest.mark.parametrize("text", ["la.inv(a)", "la.det(a), la.slogdet(a).sign"])
def test_singular_and_infinite_matrices_go_as_in_lapack(text, n):
    rng, spoilt = np.random.default_rng(n), np.tile(np.triu(definite(n, n), -1), (n * n, 2, 1, 1))
    spoilt.reshape(n * n, 2, n * n)[np.arange(n * n), :, np.arange(n * n)] = np.nan, np.inf
    deficient = rng.integers(-5, 6, (40, 2, n, n - 1)) @ rng.integers(-5, 6, (40, 2, n - 1, n)) * 1.0
    agree(text, *((a,) for a in (*deficient, *spoilt)))


@pytest.mark.parametrize("n", [4, 8])
def test_backward_error_is_that_of_partial_pivoting(n):
    rng = np.random.default_rng(n)
    turns = np.linalg.qr(rng.normal(size=(2, 200, n, n))).Q
    a, b = turns[0] * np.logspace(0, -9, n) @ turns[1], rng.normal(size=(200, n, 1))
    x = tw.jit(call("la.solve(a, b)"), strict=True)(a, b)
    assert (np.linalg.norm(a @ x - b, axis=(1, 2)) <= n * np.finfo(float).eps * np.linalg.norm(x, axis=(1, 2))).all()


def test_a_determinant_overflows_only_if_it_must():
    agree("la.det(a)", (np.diag([1e160, 1e160, 1e150]),), (np.diag([1e103, 1e103, 1e100]),), (np.eye(3) * 1e-100,))


def test_eigenvalues_by_rotations():
    odd = np.stack([np.eye(3), np.zeros((3, 3)), np.ones((3, 3)), np.diag([3.0, -1, 2])])
    cases = (definite(4, 3, 3), odd, floats(4, 3, 3) * 1e200, floats(4, 3, 3) * 1e-200, odd + np.nan)
    agree("la.eigvalsh(a), la.eigvalsh(a[0, :2, :2], 'U')", *((a,) for a in cases))


def test_pseudo_inverses_drop_the_same_singular_values():
    cases = floats(2, 2), np.ones((2, 2)), np.diag([1, 1e-4]), np.full((2, 2), np.nan)
    agree("la.pinv(a, 1e-3)", *((a,) for a in cases))
    agree("sl.pinv(a, atol=0.1)", *((a,) for a in cases))
    agree("la.pinv(a), la.norm(a, 2), la.matrix_norm(a, ord='nuc', keepdims=True)", (floats(3, 2) * 1j,))


def test_least_squares_has_residuals_only_at_full_rank():
    cases = (floats(6, 2), floats(6)), (np.ones((6, 2)), floats(6))
    agree("la.lstsq(a[b > -1], b[b > -1])", *cases, (floats(6, 2), np.full(6, -2.0)))
    agree("sl.lstsq(a, b)", *cases)


@pytest.mark.parametrize(
    "text", ["la.inv(a)", "la.det(b)", "la.solve(a.T @ a, b)", "la.lstsq(a.T, b)", "sl.cholesky(a)", "sl.expm(a)"]
)
def test_wrong_shapes(text):
    agree(text, (floats(3, 2), floats(3)))


@pytest.mark.parametrize(("n", "dtype"), [(3, np.float64), (5, np.complex64)])
@pytest.mark.parametrize(
    "text",
    [
        "sl.solve_triangular(a, b), sl.solve_triangular(a, b[:, 0], 'C', True, True)",
        "sl.cho_solve(sl.cho_factor(a), b), sl.cho_factor(a, True), sl.cholesky(a)",
        "sl.lu_solve(sl.lu_factor(a[::-1]), b), sl.lu_solve(sl.lu_factor(a), b, 1)",
        "sl.solve_banded((1, 1), a[:3], b), sl.solve_banded((0, 1), a[:2], b[:, 0])",
    ],
    ids=["triangular", "cholesky", "lu", "banded"],
)
def test_scipys_factors(text, n, dtype):
    a, b = definite(n, n, dtype=dtype), floats(n, 2, dtype=dtype)
    agree(text, (a, b), (a * 0, b), (a + np.inf, b), (a, b + np.nan))


def test_scipys_namesakes():
    agree("sl.det(a), sl.eigh(a), sl.eigvalsh(a, lower=False), sl.svd(a), sl.qr(a)", (definite(5, 5),))
    agree("sl.eigh(a, lower=False)", (definite(70, 70),), (definite(70, 70, dtype=np.float32),), exact=True)
    a, b = definite(2, 2), floats(2)
    agree("sl.solve(a, b, assume_a='pos'), sl.inv(a)", (a, b), (-a, b), (a * 0, b), strict=False)


@pytest.mark.parametrize(
    ("text", "a"), [("sl.inv(a)", [[1, 1], [1, 1 + 3e-16]]), ("sl.lu_factor(a)", [[1.0, 1], [1, 1]])]
)
def test_scipy_warns_of_a_matrix_that_is_nearly_singular(text, a):
    with pytest.warns(scipy.linalg.LinAlgWarning):
        tw.jit(call(text))(np.array(a))


def test_exponentials():
    cases = floats(2, 2), np.zeros((2, 2)), np.diag([700.0, -3]), np.array([[-1e6, 1], [0, -1]]), floats(2, 2) * 9
    agree("sl.expm(a)", *((a,) for a in cases))
    # Scaling by the norm leaves a diagonal that differs from one only in its last digits.
    far = np.array([[1, 1e12], [1e-12, -1]])
    exact = np.cosh(2**0.5) * np.eye(2) + np.sinh(2**0.5) / 2**0.5 * far
    np.testing.assert_allclose(tw.jit(call("sl.expm(a)"))(far), exact, rtol=1e-14)


@pytest.mark.parametrize("n", [3, 6])
def test_a_stack_runs_across_lanes_and_threads(n):
    program = scheduled(call("la.inv(a)"), floats(8000, n, n))
    assert any(nest.startswith("threads") and nest.endswith("lanes") for nest in nests(program.body))
    assert not nodes_of(program, HostCall)


def test_a_filter_allocates_nothing_on_its_steps():
    def filtered(readings, noise):
        state, covariance = np.zeros(2), np.eye(2)
        for reading in readings:
            gain = covariance @ np.linalg.inv(covariance + noise)
            state, covariance = state + gain @ (reading - state), covariance - gain @ covariance + noise
        return state

    (loop,) = nodes_of(scheduled(filtered, floats(50, 2), np.eye(2)), Loop)
    assert {node.space for node in nodes_of(loop, Allocate)} == {"stack"}
    assert not any(isinstance(node, ForeignCall) for node in loop.body)
