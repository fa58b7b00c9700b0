"""Sweeps that carry a dependence along one axis."""

import numpy as np

from benchmarks.program import inputs_of


def vertical_advection(tendency, wind, updraft, rate):
    """Implicit advection in each column of an atmosphere, by the Thomas algorithm along the last axis."""
    levels = wind.shape[2]
    upper = np.empty_like(wind)
    right = np.empty_like(wind)

    above = 0.125 * (updraft[1:, :, 1] + updraft[:-1, :, 1])
    scale = 1.0 / (rate - above)
    upper[:, :, 0] = above * scale
    right[:, :, 0] = (rate * wind[:, :, 0] + tendency[:, :, 0] - above * (wind[:, :, 1] - wind[:, :, 0])) * scale

    for k in range(1, levels - 1):
        below = -0.125 * (updraft[1:, :, k] + updraft[:-1, :, k])
        above = 0.125 * (updraft[1:, :, k + 1] + updraft[:-1, :, k + 1])
        explicit = below * (wind[:, :, k - 1] - wind[:, :, k]) + above * (wind[:, :, k + 1] - wind[:, :, k])
        forcing = rate * wind[:, :, k] + tendency[:, :, k] - explicit
        scale = 1.0 / (rate - below - above - below * upper[:, :, k - 1])
        upper[:, :, k] = above * scale
        right[:, :, k] = (forcing - below * right[:, :, k - 1]) * scale

    top = levels - 1
    below = -0.125 * (updraft[1:, :, top] + updraft[:-1, :, top])
    forcing = rate * wind[:, :, top] + tendency[:, :, top] - below * (wind[:, :, top - 1] - wind[:, :, top])
    solution = (forcing - below * right[:, :, top - 1]) / (rate - below - below * upper[:, :, top - 1])
    tendency[:, :, top] = rate * (solution - wind[:, :, top])

    for k in range(levels - 2, -1, -1):
        solution = right[:, :, k] - upper[:, :, k] * solution
        tendency[:, :, k] = rate * (solution - wind[:, :, k])


@inputs_of(
    vertical_advection,
    lambda n, levels: 25 * n**2 * levels,
    tiny=(5, 7),
    small=(16, 16),
    cache=(60, 40),
    memory=(200, 80),
)
def _vertical_advection(rng, n, levels):
    return rng.random((n, n, levels)), rng.random((n, n, levels)), rng.random((n + 1, n, levels)), 1.5


def adi(u, ratio, steps):
    """The heat equation by Peaceman and Rachford's alternating directions, with walls held at one."""
    n = u.shape[0]
    half = np.ones_like(u)
    gain = np.zeros_like(u)
    offset = np.ones_like(u)
    for _ in range(steps):
        for j in range(1, n - 1):
            pivot = 1.0 + 2.0 * ratio - ratio * gain[1:-1, j - 1]
            explicit = ratio * u[j, :-2] + (1.0 - 2.0 * ratio) * u[j, 1:-1] + ratio * u[j, 2:]
            gain[1:-1, j] = ratio / pivot
            offset[1:-1, j] = (explicit + ratio * offset[1:-1, j - 1]) / pivot
        for j in range(n - 2, 0, -1):
            half[j, 1:-1] = gain[1:-1, j] * half[j + 1, 1:-1] + offset[1:-1, j]
        for j in range(1, n - 1):
            pivot = 1.0 + 2.0 * ratio - ratio * gain[1:-1, j - 1]
            explicit = ratio * half[:-2, j] + (1.0 - 2.0 * ratio) * half[1:-1, j] + ratio * half[2:, j]
            gain[1:-1, j] = ratio / pivot
            offset[1:-1, j] = (explicit + ratio * offset[1:-1, j - 1]) / pivot
        for j in range(n - 2, 0, -1):
            u[1:-1, j] = gain[1:-1, j] * u[1:-1, j + 1] + offset[1:-1, j]


@inputs_of(adi, lambda n, steps: 26 * n**2 * steps, tiny=(11, 2), small=(24, 1), cache=(150, 5), memory=(1400, 3))
def _adi(rng, n, steps):
    return np.pad(rng.random((n - 2, n - 2)), 1, constant_values=1.0), 0.8, steps


def edge_filter(image, sharpness):
    """Deriche's recursive filter: a derivative along the rows, then smoothing down the columns."""
    rows, columns = image.shape
    decay = np.exp(-sharpness)
    b1 = 2.0 * decay
    b2 = -decay * decay
    norm = (1.0 - decay) ** 2 / (1.0 + 2.0 * sharpness * decay - decay * decay)
    a1 = norm * decay * (sharpness - 1.0)
    a2 = norm * decay * (sharpness + 1.0)
    a3 = norm * b2

    forward = np.zeros_like(image)
    backward = np.zeros_like(image)
    forward[:, 1] = image[:, 0]
    for j in range(2, columns):
        forward[:, j] = image[:, j - 1] + b1 * forward[:, j - 1] + b2 * forward[:, j - 2]
    backward[:, -2] = image[:, -1]
    for j in range(columns - 3, -1, -1):
        backward[:, j] = image[:, j + 1] + b1 * backward[:, j + 1] + b2 * backward[:, j + 2]
    slope = (1.0 - decay) ** 2 * (backward - forward)

    forward[0, :] = norm * slope[0, :]
    forward[1, :] = norm * slope[1, :] + a1 * slope[0, :] + b1 * forward[0, :]
    for i in range(2, rows):
        forward[i, :] = norm * slope[i, :] + a1 * slope[i - 1, :] + b1 * forward[i - 1, :] + b2 * forward[i - 2, :]
    backward[-1, :] = 0.0
    backward[-2, :] = a2 * slope[-1, :]
    for i in range(rows - 3, -1, -1):
        backward[i, :] = a2 * slope[i + 1, :] + a3 * slope[i + 2, :] + b1 * backward[i + 1, :] + b2 * backward[i + 2, :]
    return forward + backward


@inputs_of(
    edge_filter,
    lambda rows, columns: 25 * rows * columns,
    tiny=(9, 13),
    small=(40, 50),
    cache=(400, 500),
    memory=(2200, 2600),
)
def _edge_filter(rng, rows, columns):
    return rng.random((rows, columns)), 0.5


def gauss_seidel(u, source, sweeps):
    """Poisson's equation. What a row takes from old values is gathered first, and the rest runs along the row."""
    rows, columns = u.shape
    for _ in range(sweeps):
        for i in range(1, rows - 1):
            u[i, 1:-1] = u[i - 1, 1:-1] + u[i + 1, 1:-1] + u[i, 2:] - source[i, 1:-1]
            for j in range(1, columns - 1):
                u[i, j] = 0.25 * (u[i, j] + u[i, j - 1])


@inputs_of(
    gauss_seidel, lambda n, sweeps: 5 * n**2 * sweeps, tiny=(11, 2), small=(30, 2), cache=(100, 5), memory=(400, 6)
)
def _gauss_seidel(rng, n, sweeps):
    return rng.random((n, n)), 0.01 * rng.random((n, n)), sweeps
