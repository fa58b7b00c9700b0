"""The arguments of each kernel, for a scale of 1 or more. The first is the output, and starts as zeros."""

from typing import Any

import numpy as np

Arguments = tuple[Any, ...]


def _rng() -> np.random.Generator:
    return np.random.default_rng(0)


def escape_time(scale: int) -> Arguments:
    x, y = np.meshgrid(np.linspace(-2, 0.6, 200 * scale), np.linspace(-1.2, 1.2, 200 * scale))
    return np.zeros(x.size, np.int32), (x + 1j * y).ravel(), 200


def collatz(scale: int) -> Arguments:
    return np.zeros(count := 20_000 * scale**2, np.int32), np.arange(1, count + 1)


def ray_marcher(scale: int) -> Arguments:
    return np.zeros((100 * scale, 150 * scale), np.float32), 64


def histogram(scale: int) -> Arguments:
    return np.zeros(256, np.int64), _rng().standard_normal(600_000 * scale**2, np.float32), -4.0, 32.0


def monte_carlo(scale: int) -> Arguments:
    return np.zeros(1, np.int64), 300_000 * scale**2, 12345


def sparse_product(scale: int) -> Arguments:
    rng, rows = _rng(), 30_000 * scale**2
    starts = np.concatenate([[0], np.cumsum(rng.integers(4, 29, rows))]).astype(np.int32)
    near = np.repeat(np.arange(rows), np.diff(starts)) + rng.integers(-2000, 2000, starts[-1])
    return np.zeros(rows), starts, (near % rows).astype(np.int32), rng.random(starts[-1]), rng.random(rows)


def tiled_transpose(scale: int) -> Arguments:
    x = _rng().random((750 * scale, 1000 * scale), np.float32)
    return np.zeros(x.T.shape, np.float32), x


def gravity(scale: int) -> Arguments:
    bodies = _rng().random((1000 * scale, 4), np.float32)
    return np.zeros((len(bodies), 3), np.float32), bodies


def binary_search(scale: int) -> Arguments:
    rng, count = _rng(), 50_000 * scale**2
    return np.zeros(count, np.int32), np.sort(rng.random(count)), rng.random(count)


def kepler(scale: int) -> Arguments:
    rng, count = _rng(), 30_000 * scale**2
    return np.zeros(count), rng.uniform(0, 2 * np.pi, count), rng.uniform(0, 0.95, count)


def median_filter(scale: int) -> Arguments:
    image = _rng().random((200 * scale, 250 * scale), np.float32)
    return np.zeros_like(image[2:, 2:]), image


KERNELS = {
    make.__name__: make
    for make in (
        *(escape_time, collatz, ray_marcher, histogram, monte_carlo, sparse_product),
        *(tiled_transpose, gravity, binary_search, kepler, median_filter),
    )
}
