"""All-pairs interactions, and iterations that each point leaves at its own time."""

import numpy as np

from benchmarks.program import inputs_of


def nbody(position, velocity, mass, dt, softening):
    """One step of softened gravity. The bodies always fit in cache, but NumPy's n x n temporaries do not."""
    offset = position[np.newaxis, :, :] - position[:, np.newaxis, :]
    distance_squared = (offset**2).sum(axis=-1) + softening**2
    pull = mass / (distance_squared * np.sqrt(distance_squared))
    acceleration = (offset * pull[:, :, np.newaxis]).sum(axis=1)
    velocity += dt * acceleration
    position += dt * velocity


@inputs_of(nbody, lambda n: 18 * n**2, tiny=(11,), small=(100,), cache=(400,), memory=(2200,))
def _nbody(rng, n):
    return rng.standard_normal((n, 3)), 0.1 * rng.standard_normal((n, 3)), rng.uniform(0.5, 1.5, n) / n, 0.01, 0.1


def escape_masked(re, im, limit):
    """How long each point of the Mandelbrot iteration stays within radius two."""
    c = re + 1j * im[:, np.newaxis]
    z = np.zeros_like(c)
    counts = np.zeros(c.shape, dtype=np.int64)
    for step in range(limit):
        inside = np.abs(z) < 2.0
        counts[inside] = step + 1
        z[inside] = z[inside] ** 2 + c[inside]
    return counts


def escape_shrinking(re, im, limit):
    """The step at which each point leaves radius two, or zero. Points that have left are dropped from the arrays."""
    c = (re + 1j * im[:, np.newaxis]).ravel()
    counts = np.zeros(c.size, dtype=np.int64)
    index = np.arange(c.size)
    z = c.copy()
    for step in range(limit):
        if z.size == 0:
            break
        z = z * z + c
        escaped = np.abs(z) > 2.0
        counts[index[escaped]] = step + 1
        remaining = ~escaped
        z, c, index = z[remaining], c[remaining], index[remaining]
    return counts.reshape(im.size, re.size)


def _plane(rng, n, limit):
    return np.linspace(-2.1, 0.7, n), np.linspace(-1.2, 1.25, n + 2), limit


def _escape_operations(n, limit):
    # About a quarter of this window never escapes.
    return 10 * n**2 * limit / 4


_escape_masked = inputs_of(
    escape_masked, _escape_operations, tiny=(11, 9), small=(40, 20), cache=(180, 60), memory=(750, 80)
)(_plane)
_escape_shrinking = inputs_of(
    escape_shrinking, _escape_operations, tiny=(11, 9), small=(40, 20), cache=(220, 60), memory=(1000, 80)
)(_plane)
