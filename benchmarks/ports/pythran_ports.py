"""Pythran's ports: an OpenMP directive where a loop is parallel, and rewrites of what it refuses."""

import numpy as np

# The rest spend their time in BLAS, or in whole-array statements that other peers thread.
ENTERED = (
    "jacobi_1d",
    "jacobi_2d",
    "fdtd_2d",
    "cavity_flow",
    "channel_flow",
    "horizontal_diffusion",
    "vertical_advection",
    "adi",
    "edge_filter",
    "gauss_seidel",
    "cholesky",
    "lu",
    "triangular_solve",
    "triangular_multiply",
    "symmetric_multiply",
    "rank_k_update",
    "rank_2k_update",
    "gram_schmidt",
    "levinson_durbin",
    "black_scholes",
    "calibrate_counts",
    "ring_means",
    "sparse_rows",
    "shortest_paths",
    "rna_folding",
    "crc32",
)


def triangular_multiply(alpha, lower, b):
    rows, columns = b.shape
    for i in range(rows):
        # omp parallel for
        for j in range(columns):
            b[i, j] += np.dot(lower[i + 1 :, i], b[i + 1 :, j])
    b *= alpha


def symmetric_multiply(alpha, lower, b, beta, c):
    rows, columns = c.shape
    c *= beta
    # omp parallel for
    for j in range(columns):
        for i in range(rows):
            c[:i, j] += alpha * b[i, j] * lower[i, :i]
            c[i, j] += alpha * np.dot(lower[i, : i + 1], b[: i + 1, j])


def rank_k_update(alpha, a, beta, c):
    n, depth = a.shape
    # omp parallel for schedule(dynamic)
    for row in range(n):
        end = row + 1
        c[row, :end] *= beta
        for k in range(depth):
            c[row, :end] += alpha * a[row, k] * a[:end, k]


def rank_2k_update(alpha, a, b, beta, c):
    n, depth = a.shape
    # omp parallel for schedule(dynamic)
    for row in range(n):
        c[row, row:] *= beta
        for k in range(depth):
            c[row, row:] += alpha * a[row, k] * b[row:, k] + alpha * b[row, k] * a[row:, k]


def levinson_durbin(autocorrelation):
    """Without the copy, the update would read coefficients that it has already changed."""
    order = autocorrelation.shape[0] - 1
    coefficients = np.zeros(order)
    variance = autocorrelation[0]
    for k in range(order):
        reflection = (autocorrelation[k + 1] - np.dot(coefficients[:k], autocorrelation[k:0:-1])) / variance
        flipped = coefficients[:k][::-1].copy()
        coefficients[:k] -= reflection * flipped
        coefficients[k] = reflection
        variance *= 1.0 - reflection * reflection
    return coefficients, variance


def ring_means(intensity, radius, rings):
    width = radius.max() / rings
    means = np.zeros(rings)
    # omp parallel for
    for ring in range(rings):
        inside = (radius >= ring * width) & (radius < (ring + 1) * width)
        means[ring] = intensity[inside].mean()
    return means


def sparse_rows(starts, columns, values, x):
    y = np.empty(starts.size - 1)
    # omp parallel for
    for row in range(y.size):
        begin, end = starts[row], starts[row + 1]
        y[row] = np.sum(values[begin:end] * x[columns[begin:end]])
    return y


def shortest_paths(distance):
    """Row and column `via` do not change in their own round, so rows can be updated apart."""
    n = distance.shape[0]
    for via in range(n):
        onward = distance[via].copy()
        # omp parallel for
        for i in range(n):
            distance[i] = np.minimum(distance[i], distance[i, via] + onward)
