"""Masked means and histograms for each bin, and sparse rows."""

import numpy as np

from benchmarks.program import inputs_of


def ring_means(intensity, radius, rings):
    """The mean intensity in each ring of a diffraction image."""
    width = radius.max() / rings
    means = np.zeros(rings)
    for ring in range(rings):
        inside = (radius >= ring * width) & (radius < (ring + 1) * width)
        means[ring] = intensity[inside].mean()
    return means


@inputs_of(
    ring_means,
    lambda n, rings: 4 * n * rings,
    tiny=(101, 4),
    small=(4000, 20),
    cache=(100_000, 100),
    memory=(3_000_000, 50),
)
def _ring_means(rng, n, rings):
    return rng.random(n), rng.random(n), rings


def weighted_histogram(energy, weight, bins):
    """The mean weight of the events in each bin."""
    totals, _ = np.histogram(energy, bins, weights=weight)
    counts, edges = np.histogram(energy, bins)
    return totals / counts, edges


@inputs_of(
    weighted_histogram,
    lambda n, bins: 8 * n,
    tiny=(101, 4),
    small=(10_000, 50),
    cache=(400_000, 500),
    memory=(10_000_000, 1000),
)
def _weighted_histogram(rng, n, bins):
    return rng.random(n), rng.random(n), bins


def sparse_rows(starts, columns, values, x):
    """The product of a matrix in compressed rows and a vector."""
    y = np.empty(starts.size - 1)
    for row in range(y.size):
        begin, end = starts[row], starts[row + 1]
        y[row] = values[begin:end] @ x[columns[begin:end]]
    return y


@inputs_of(
    sparse_rows,
    lambda n, per_row: 2 * n * per_row,
    tiny=(13, 4),
    small=(250, 8),
    cache=(6000, 20),
    memory=(130_000, 40),
)
def _sparse_rows(rng, n, per_row):
    starts = np.append(0, np.cumsum(rng.poisson(per_row, n))).astype(np.int32)
    return starts, rng.integers(0, n, starts[-1], dtype=np.int32), rng.random(starts[-1]), rng.random(n)
