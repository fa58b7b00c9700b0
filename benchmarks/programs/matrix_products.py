"""Large matrix products and their chains."""

import numpy as np

from benchmarks.program import inputs_of


def scaled_chain(alpha, a, b, c, beta, d):
    d[:] = alpha * a @ b @ c + beta * d


@inputs_of(
    scaled_chain,
    lambda m, n: 2 * m * n * (m + n),
    tiny=(11, 13),
    small=(90, 110),
    cache=(450, 550),
    memory=(1500, 1700),
)
def _scaled_chain(rng, m, n):
    return 1.5, rng.random((m, n)), rng.random((n, n)), rng.random((n, m)), 0.7, rng.random((m, m))


def batched_product(amplitudes, basis):
    """Change the basis of a tensor's last axis, in place."""
    amplitudes[:] = np.matmul(amplitudes, basis)


@inputs_of(
    batched_product,
    lambda batch, m, n: 2 * batch * m * n**2,
    tiny=(3, 5, 11),
    small=(20, 24, 32),
    cache=(80, 90, 128),
    memory=(200, 220, 320),
)
def _batched_product(rng, batch, m, n):
    return rng.random((batch, m, n)), rng.random((n, n))
