"""The programs of `filters` for Numba, which has none of these functions of SciPy's, as loops."""

import math

import numba
import numpy as np


@numba.njit
def _reflected(at, size):
    return -at - 1 if at < 0 else 2 * size - 1 - at if at >= size else at


@numba.njit
def _bordered(row, reach):
    size = len(row) - 2 * reach
    for at in range(reach):
        row[reach - 1 - at], row[reach + size + at] = row[reach + at], row[reach + size - 1 - at]


@numba.njit(parallel=True)
def _separable(image, down, across):
    (height, width), reach = image.shape, len(down) // 2
    out = np.zeros_like(image)
    for i in numba.prange(height):
        row = np.zeros(width + 2 * reach)
        inside, target = row[reach : reach + width], out[i]
        for k in range(len(down)):
            source, weight = image[_reflected(i + k - reach, height)], down[k]
            for j in range(width):
                inside[j] += weight * source[j]
        _bordered(row, reach)
        for k in range(len(across)):
            source, weight = row[k:], across[k]
            for j in range(width):
                target[j] += weight * source[j]
    return out


@numba.njit(parallel=True)
def corner_peaks(image):
    slope, smooth = np.array([-1.0, 0.0, 1.0]), np.array([1.0, 2.0, 1.0])
    bell = np.array([math.exp(-0.5 * (at / 1.5) ** 2) for at in range(-6, 7)])
    bell /= bell.sum()
    down, across = _separable(image, slope, smooth), _separable(image, smooth, slope)
    a = _separable(down * down, bell, bell)
    b = _separable(down * across, bell, bell)
    c = _separable(across * across, bell, bell)
    response = a * c - b * b - 0.05 * (a + c) ** 2
    (height, width), out = image.shape, np.empty_like(image)
    for i in numba.prange(height):
        row = np.full(width + 4, -np.inf)
        for k in range(max(i - 2, 0), min(i + 3, height)):
            for j in range(width):
                row[j + 2] = max(row[j + 2], response[k, j])
        for j in range(width):
            peak = max(row[j], row[j + 1], row[j + 2], row[j + 3], row[j + 4])
            out[i, j] = peak if response[i, j] == peak else 0.0
    return out


@numba.njit(parallel=True)
def _conjugate_gradients(data, indices, indptr, b, steps):
    x, residual, direction, pushed = np.zeros_like(b), b.copy(), b.copy(), np.empty_like(b)
    size = (residual * residual).sum()
    for _ in range(steps):
        curvature, following = 0.0, 0.0
        for i in numba.prange(len(b)):
            total = 0.0
            for at in range(indptr[i], indptr[i + 1]):
                total += data[at] * direction[indices[at]]
            pushed[i] = total
            curvature += total * direction[i]
        length = size / curvature
        for i in numba.prange(len(b)):
            x[i] += length * direction[i]
            residual[i] -= length * pushed[i]
            following += residual[i] * residual[i]
        ratio, size = following / size, following
        for i in numba.prange(len(b)):
            direction[i] = residual[i] + ratio * direction[i]
    return x


def conjugate_gradients(matrix, b, steps):
    return _conjugate_gradients(matrix.data, matrix.indices, matrix.indptr, b, steps)


@numba.njit(parallel=True)
def band_envelopes(sections, channels):
    out = np.empty_like(channels)
    for i in numba.prange(len(channels)):
        delays, power = np.zeros((len(sections), 2)), 0.0
        for j in range(channels.shape[1]):
            x = channels[i, j]
            for k in range(len(sections)):
                y = sections[k, 0] * x + delays[k, 0]
                delays[k, 0] = sections[k, 1] * x - sections[k, 4] * y + delays[k, 1]
                delays[k, 1] = sections[k, 2] * x - sections[k, 5] * y
                x = y
            power = 0.02 * x * x + 0.98 * power
            out[i, j] = math.sqrt(power)
    return out


@numba.njit(parallel=True)
def posterior_curves(readings, grid):
    prior = (grid / 1.5) ** 1.5 * np.exp(-grid / 1.5) / (1.5 * math.gamma(2.5))
    out = np.empty((len(readings), len(grid)))
    for i in numba.prange(len(readings)):
        total, before = 0.0, 0.0
        for j in range(len(grid)):
            tail = math.exp(-abs(readings[i] - grid[j]) / 0.4)
            weight = prior[j] * tail / (0.4 * (1 + tail) ** 2)
            if j:
                total += (grid[j] - grid[j - 1]) * (weight + before) / 2
            out[i, j], before = total, weight
        for j in range(len(grid)):
            out[i, j] /= total
    return out
