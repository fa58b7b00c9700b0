"""The programs of `linear_algebra` for Numba, which has no stacks of matrices and no `solve_triangular`."""

import math

import numpy as np
from numba import njit, prange


@njit
def kalman_filter(readings, motion, sensor, drift, noise):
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


@njit
def _element(corners, values):
    edges = corners[1:] - corners[:1]
    return np.linalg.solve(edges, values[1:] - values[0]), abs(np.linalg.det(edges)) / 6


@njit(parallel=True)
def element_gradients(corners, values):
    gradients, volumes = np.empty((len(corners), 3)), np.empty(len(corners))
    for i in prange(len(corners)):
        gradients[i], volumes[i] = _element(corners[i], values[i])
    return gradients, gradients.T @ volumes / volumes.sum()


@njit(parallel=True)
def mixture_log_densities(points, means, covariances):
    count, n = points.shape
    densities = np.empty((len(means), count))
    for k in prange(len(means)):
        factor, whitened = np.linalg.cholesky(covariances[k]), np.empty(n)
        constant = np.log(np.diag(factor)).sum() + 0.5 * n * math.log(2 * math.pi)
        for at in range(count):
            total = 0.0
            for i in range(n):
                rest = points[at, i] - means[k, i]
                for j in range(i):
                    rest -= factor[i, j] * whitened[j]
                whitened[i] = rest / factor[i, i]
                total += whitened[i] ** 2
            densities[k, at] = -0.5 * total - constant
    return densities


@njit
def _fit_decay(times, curve):
    guess = np.array([1.0, 1.0, 0.0])
    for _ in range(8):
        decay = np.exp(-guess[1] * times)
        jacobian = np.stack((decay, -guess[0] * times * decay, np.ones_like(times)), axis=1)
        misfit = curve - guess[0] * decay - guess[2]
        guess = guess + np.linalg.solve(jacobian.T @ jacobian + 1e-3 * np.eye(3), jacobian.T @ misfit)
    return guess


@njit(parallel=True)
def fit_decays(times, curves):
    fits = np.empty((len(curves), 3))
    for i in prange(len(curves)):
        fits[i] = _fit_decay(times, curves[i])
    return fits
