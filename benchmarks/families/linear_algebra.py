"""Programs whose time is in `numpy.linalg` and `scipy.linalg`."""

import math

import numpy as np
import scipy.linalg


def kalman_filter(readings, motion, sensor, drift, noise):
    """Track a state of four numbers, all of which are seen through a noisy sensor."""
    state, covariance = np.zeros(4), np.eye(4)
    track = np.empty((len(readings), 4))
    for t in range(len(readings)):
        state = motion @ state
        covariance = motion @ covariance @ motion.T + drift
        gain = covariance @ sensor.T @ np.linalg.inv(sensor @ covariance @ sensor.T + noise)
        state = state + gain @ (readings[t] - sensor @ state)
        covariance = (np.eye(4) - gain @ sensor) @ covariance
        track[t] = state
    return track


def make_kalman_filter(rng, large):
    motion, sensor = np.eye(4) + 0.1 * np.eye(4, k=2), np.eye(4) + 0.1 * rng.normal(size=(4, 4))
    return rng.normal(size=(4000 if large else 20, 4)), motion, sensor, 0.01 * np.eye(4), 0.5 * np.eye(4)


def element_gradients(corners, values):
    """The gradient of a linear field in each tetrahedron of a mesh, and the mean of those by volume."""
    edges = corners[:, 1:] - corners[:, :1]
    rises = values[:, 1:] - values[:, :1]
    gradients = np.linalg.solve(edges, rises[..., None])[..., 0]
    volumes = np.abs(np.linalg.det(edges)) / 6
    return gradients, volumes @ gradients / volumes.sum()


def make_element_gradients(rng, large):
    count = 100_000 if large else 200
    return np.eye(4, 3, k=-1) + 0.1 * rng.normal(size=(count, 4, 3)), rng.normal(size=(count, 4))


def mixture_log_densities(points, means, covariances):
    """The logarithm of each Gaussian's density at each point."""
    densities = np.empty((len(means), len(points)))
    for k in range(len(means)):
        factor = scipy.linalg.cholesky(covariances[k], lower=True)
        whitened = scipy.linalg.solve_triangular(factor, (points - means[k]).T, lower=True)
        constant = np.log(np.diag(factor)).sum() + 0.5 * points.shape[1] * math.log(2 * math.pi)
        densities[k] = -0.5 * (whitened**2).sum(axis=0) - constant
    return densities


def make_mixture_log_densities(rng, large):
    roots = rng.normal(size=(8, 6, 6))
    return rng.normal(size=(60_000 if large else 100, 6)), rng.normal(size=(8, 6)), roots @ roots.mT + np.eye(6)


def fit_decays(times, curves):
    """Fit an amplitude, a rate and an offset to each curve, by damped Gauss-Newton steps."""
    fits = np.empty((len(curves), 3))
    for i in range(len(curves)):
        guess = np.array([1.0, 1.0, 0.0])
        for _ in range(8):
            decay = np.exp(-guess[1] * times)
            jacobian = np.stack((decay, -guess[0] * times * decay, np.ones_like(times)), axis=1)
            misfit = curves[i] - guess[0] * decay - guess[2]
            guess = guess + np.linalg.solve(jacobian.T @ jacobian + 1e-3 * np.eye(3), jacobian.T @ misfit)
        fits[i] = guess
    return fits


def make_fit_decays(rng, large):
    count, times = 500 if large else 3, np.linspace(0, 4, 32)
    amplitudes, rates = rng.uniform(0.8, 1.5, (2, count, 1))
    return times, amplitudes * np.exp(-rates * times) + 0.01 * rng.normal(size=(count, 32))


PROGRAMS = {
    kalman_filter: make_kalman_filter,
    element_gradients: make_element_gradients,
    mixture_log_densities: make_mixture_log_densities,
    fit_decays: make_fit_decays,
}

_OF_STACKS = "inv det slogdet cholesky qr eigh eigvalsh svd svdvals pinv".split()
_OF_SCIPY = "inv det cholesky cho_factor lu_factor qr eigh eigvalsh svd svdvals pinv".split()
ALONE = [
    *(f"np.linalg.{name}({given})" for name in _OF_STACKS for given in ("matrix", "threes", "eights")),
    "np.linalg.solve(matrix, vector)",
    "np.linalg.solve(matrix, matrix + 1)",
    "np.linalg.solve(threes, threes[..., :1] + 1)",
    "np.linalg.solve(eights, eights + 1)",
    "np.linalg.lstsq(tall, tall[:, 0])",
    "np.linalg.norm(matrix, 2)",
    "np.linalg.matrix_norm(threes)",
    *(f"scipy.linalg.{name}(matrix)" for name in _OF_SCIPY),
    "scipy.linalg.solve(matrix, vector)",
    "scipy.linalg.solve_triangular(matrix, vector)",
    "scipy.linalg.solve_triangular(threes[0], tall.T, lower=True)",
    "scipy.linalg.cho_solve((matrix, True), vector)",
    "scipy.linalg.lu_solve((matrix, pivots), vector)",
    "scipy.linalg.solve_banded((1, 1), bands[1:4], bands[0])",
    "scipy.linalg.solve_banded((2, 2), bands, bands[0])",
    "scipy.linalg.lstsq(tall, tall[:, 0])",
    "scipy.linalg.expm(matrix)",
    "scipy.linalg.expm(threes)",
]


def operands(rng, count):
    def definite(n, *stack):
        roots = rng.normal(size=(*stack, n, n))
        return roots @ roots.mT / n + np.eye(n)

    n = math.isqrt(count)
    return {
        "matrix": definite(n),
        "vector": rng.normal(size=n),
        "pivots": np.arange(n, dtype=np.int32),
        "threes": definite(3, max(count // 9, 1)),
        "eights": definite(8, max(count // 64, 1)),
        "tall": rng.normal(size=(max(count // 3, 4), 3)),
        "bands": rng.uniform(-1, 1, (5, max(count // 5, 3))) + 5 * np.eye(5, 1, k=-2),
    }
