"""Chains of matrix-vector products and rank-one updates."""

import numpy as np

from benchmarks.program import inputs_of


def normal_product(a, x):
    """a.T @ a @ x, as least-squares solvers apply it."""
    return (a @ x) @ a


@inputs_of(
    normal_product, lambda m, n: 4 * m * n, tiny=(13, 19), small=(150, 200), cache=(1000, 1200), memory=(5000, 6000)
)
def _normal_product(rng, m, n):
    return rng.random((m, n)), rng.random(n)


def blended_product(alpha, a, beta, b, x):
    return alpha * a @ x + beta * b @ x


@inputs_of(blended_product, lambda n: 4 * n**2, tiny=(19,), small=(150,), cache=(900,), memory=(4000,))
def _blended_product(rng, n):
    return 1.5, rng.random((n, n)), 0.7, rng.random((n, n)), rng.random(n)


def updated_products(a, u, v, s, t, y, shift, alpha, beta):
    """Two rank-one updates, as in a quasi-Newton method, then a product from each side."""
    a += np.outer(u, v) + np.outer(s, t)
    x = beta * (y @ a) + shift
    return x, alpha * (a @ x)


@inputs_of(updated_products, lambda n: 8 * n**2, tiny=(19,), small=(150,), cache=(1000,), memory=(4500,))
def _updated_products(rng, n):
    return rng.random((n, n)), *(rng.random(n) for _ in range(6)), 1.5, 0.7
