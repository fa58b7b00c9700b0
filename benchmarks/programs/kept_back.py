"""One program of each kind that nobody tunes for. They run only under `--kept-back`, as a check on the rest."""

import numpy as np

from benchmarks.program import inputs_of


def shallow_water(height, u, v, gravity, depth, dt, steps):
    """Linear waves on a staggered grid, with a little drag and reflecting walls."""
    for _ in range(steps):
        u[:, 1:-1] = 0.999 * u[:, 1:-1] - gravity * dt * (height[:, 1:] - height[:, :-1])
        v[1:-1, :] = 0.999 * v[1:-1, :] - gravity * dt * (height[1:, :] - height[:-1, :])
        u[:, 0] = 0.0
        u[:, -1] = 0.0
        v[0, :] = 0.0
        v[-1, :] = 0.0
        height -= depth * dt * (u[:, 1:] - u[:, :-1] + v[1:, :] - v[:-1, :])


@inputs_of(
    shallow_water,
    lambda n, steps: 13 * n**2 * steps,
    kind="stencils",
    tiny=(11, 3),
    small=(45, 12),
    cache=(200, 60),
    memory=(1600, 10),
)
def _shallow_water(rng, n, steps):
    return rng.random((n, n)), rng.random((n, n + 1)), rng.random((n + 1, n)), 9.81, 1.0, 0.1, steps


def spline_curvatures(knots, values):
    """The second derivatives of a natural cubic spline through each row."""
    n = knots.shape[1]
    curvature = np.zeros_like(values)
    carry = np.zeros_like(values)
    for i in range(1, n - 1):
        left = knots[:, i] - knots[:, i - 1]
        right = knots[:, i + 1] - knots[:, i]
        bend = (values[:, i + 1] - values[:, i]) / right - (values[:, i] - values[:, i - 1]) / left
        pivot = 2.0 * (left + right) + left * curvature[:, i - 1]
        curvature[:, i] = -right / pivot
        carry[:, i] = (6.0 * bend - left * carry[:, i - 1]) / pivot
    for i in range(n - 2, 0, -1):
        curvature[:, i] = curvature[:, i] * curvature[:, i + 1] + carry[:, i]
    return curvature


@inputs_of(
    spline_curvatures,
    lambda m, n: 18 * m * n,
    kind="sweeps",
    tiny=(9, 11),
    small=(60, 40),
    cache=(600, 300),
    memory=(5000, 900),
)
def _spline_curvatures(rng, m, n):
    return np.cumsum(rng.uniform(0.5, 1.5, (m, n)), axis=1), rng.random((m, n))


def back_substitution(upper, b):
    """Solve for many right-hand sides, in place."""
    n, sides = b.shape
    for side in range(sides):
        for i in range(n - 1, -1, -1):
            b[i, side] -= np.dot(upper[i, i + 1 :], b[i + 1 :, side])
            b[i, side] /= upper[i, i]


@inputs_of(
    back_substitution,
    lambda n, sides: n**2 * sides,
    kind="slice_loops",
    tiny=(11, 9),
    small=(24, 20),
    cache=(120, 90),
    memory=(480, 380),
)
def _back_substitution(rng, n, sides):
    return np.triu(rng.random((n, n))) + n * np.eye(n), rng.random((n, sides))


def primal_dual_step(a, x, y, cost, bound, step):
    return np.maximum(x - step * (cost + a.T @ y), 0.0), y + step * (a @ x - bound)


@inputs_of(
    primal_dual_step,
    lambda m, n: 4 * m * n,
    kind="matrix_vector",
    tiny=(13, 19),
    small=(150, 200),
    cache=(1000, 1200),
    memory=(5000, 6000),
)
def _primal_dual_step(rng, m, n):
    return rng.random((m, n)), rng.random(n), rng.random(m), rng.random(n), rng.random(m), 1 / m


def propagate_covariance(transition, state, noise, fading):
    return fading * transition @ state @ transition.T + noise


@inputs_of(
    propagate_covariance,
    lambda n: 4 * n**3,
    kind="matrix_products",
    tiny=(13,),
    small=(100,),
    cache=(500,),
    memory=(1600,),
)
def _propagate_covariance(rng, n):
    return rng.random((n, n)), rng.random((n, n)), rng.random((n, n)), 1.02


def keyword_spotter(frames, taps, bias, output):
    """A convolution over time, a mean over time, and the probability of each word."""
    batch, length, _ = frames.shape
    span = taps.shape[0]
    hidden = np.empty((batch, length - span + 1, taps.shape[2]), dtype=frames.dtype)
    for t in range(length - span + 1):
        hidden[:, t, :] = (frames[:, t : t + span, :, np.newaxis] * taps).sum(axis=(1, 2))
    scores = np.maximum(hidden + bias, 0).mean(axis=1) @ output
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


@inputs_of(
    keyword_spotter,
    lambda batch, length, channels: 10 * batch * length * channels**2,
    kind="networks",
    tiny=(2, 9, 3),
    small=(4, 24, 12),
    cache=(16, 100, 32),
    memory=(64, 200, 64),
)
def _keyword_spotter(rng, batch, length, channels):
    frames = rng.standard_normal((batch, length, channels), dtype=np.float32)
    shapes = (5, channels, channels), channels, (channels, 12)
    return frames, *(rng.standard_normal(shape, dtype=np.float32) / (5 * channels) ** 0.5 for shape in shapes)


def great_circle(latitude_a, longitude_a, latitude_b, longitude_b):
    north = np.sin(0.5 * (latitude_b - latitude_a))
    east = np.sin(0.5 * (longitude_b - longitude_a))
    chord = north**2 + np.cos(latitude_a) * np.cos(latitude_b) * east**2
    return 12_742.0 * np.arctan2(np.sqrt(chord), np.sqrt(1.0 - chord))


@inputs_of(
    great_circle, lambda n: 18 * n, kind="formulas", tiny=(37,), small=(4000,), cache=(120_000,), memory=(3_000_000,)
)
def _great_circle(rng, n):
    return tuple(rng.uniform(-1.2, 1.2, n) for _ in range(4))


def lennard_jones(x, y, z, box, cutoff):
    """The energy of each atom in a periodic box."""
    dx = x[:, np.newaxis] - x
    dy = y[:, np.newaxis] - y
    dz = z[:, np.newaxis] - z
    dx -= box * np.rint(dx / box)
    dy -= box * np.rint(dy / box)
    dz -= box * np.rint(dz / box)
    squared = dx**2 + dy**2 + dz**2
    near = (squared > 0.0) & (squared < cutoff**2)
    inverse = 1.0 / np.where(near, squared, np.inf)
    sixth = inverse * inverse * inverse
    return 2.0 * np.sum(sixth * (sixth - 1.0), axis=1)


@inputs_of(
    lennard_jones, lambda n: 28 * n**6, kind="pairs_and_escapes", tiny=(3,), small=(5,), cache=(8,), memory=(14,)
)
def _lennard_jones(rng, n):
    sites = 1.2 * np.indices((n, n, n)).reshape(3, -1)
    return *(axis + rng.uniform(-0.1, 0.1, n**3) for axis in sites), 1.2 * n, 2.5


def zone_statistics(values, zones, count):
    """The mean and standard deviation of the values in each zone."""
    means = np.empty(count)
    deviations = np.empty(count)
    for zone in range(count):
        members = values[zones == zone]
        means[zone] = members.mean()
        deviations[zone] = members.std()
    return means, deviations


@inputs_of(
    zone_statistics,
    lambda n, count: 4 * n * count,
    kind="bins_and_gathers",
    tiny=(101, 4),
    small=(4000, 12),
    cache=(120_000, 80),
    memory=(3_000_000, 50),
)
def _zone_statistics(rng, n, count):
    return rng.random(n), rng.integers(0, count, n), count


def edit_distance(source, target):
    rows, columns = len(source), len(target)
    cost = np.zeros((rows + 1, columns + 1), dtype=np.int64)
    cost[:, 0] = np.arange(rows + 1)
    cost[0, :] = np.arange(columns + 1)
    for i in range(1, rows + 1):
        for j in range(1, columns + 1):
            change = 0 if source[i - 1] == target[j - 1] else 1
            cost[i, j] = min(cost[i - 1, j] + 1, cost[i, j - 1] + 1, cost[i - 1, j - 1] + change)
    return cost[rows, columns]


@inputs_of(
    edit_distance, lambda n: 6 * n**2, kind="dynamic_programs", tiny=(13,), small=(30,), cache=(140,), memory=(600,)
)
def _edit_distance(rng, n):
    return rng.integers(0, 4, n, dtype=np.uint8), rng.integers(0, 4, n + 3, dtype=np.uint8)


def plaquettes(links, forward):
    """The trace of the product of four 3 x 3 matrices around each square of a lattice."""
    sites, directions = forward.shape
    traces = np.zeros(sites, dtype=np.complex128)
    for site in range(sites):
        for mu in range(directions):
            for nu in range(mu):
                out = links[site, mu] @ links[forward[site, mu], nu]
                back = links[site, nu] @ links[forward[site, nu], mu]
                traces[site] += np.trace(out @ back.conj().T)
    return traces


@inputs_of(plaquettes, lambda n: 3000 * n, kind="complex_kernels", tiny=(5,), small=(16,), cache=(300,), memory=(6000,))
def _plaquettes(rng, n):
    links = rng.standard_normal((n, 4, 3, 3)) + 1j * rng.standard_normal((n, 4, 3, 3))
    return links, rng.integers(0, n, (n, 4))
