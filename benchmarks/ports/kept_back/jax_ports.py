"""JAX's ports."""

import jax
import jax.numpy as jnp
from jax import lax


def shallow_water(height, u, v, gravity, depth, dt, steps):
    def step(_, fields):
        height, u, v = fields
        u = jnp.pad(0.999 * u[:, 1:-1] - gravity * dt * (height[:, 1:] - height[:, :-1]), ((0, 0), (1, 1)))
        v = jnp.pad(0.999 * v[1:-1, :] - gravity * dt * (height[1:, :] - height[:-1, :]), ((1, 1), (0, 0)))
        return height - depth * dt * (u[:, 1:] - u[:, :-1] + v[1:, :] - v[:-1, :]), u, v

    return lax.fori_loop(0, steps, step, (height, u, v))


def spline_curvatures(knots, values):
    widths = jnp.diff(knots).T
    bends = jnp.diff(jnp.diff(values).T / widths, axis=0)

    def eliminate(previous, knot):
        (gain, carry), (left, right, bend) = previous, knot
        pivot = 2.0 * (left + right) + left * gain
        row = -right / pivot, (6.0 * bend - left * carry) / pivot
        return row, row

    def substitute(following, row):
        value = row[0] * following + row[1]
        return value, value

    zero = jnp.zeros(knots.shape[0])
    rows = lax.scan(eliminate, (zero, zero), (widths[:-1], widths[1:], bends))[1]
    return jnp.pad(lax.scan(substitute, zero, rows, reverse=True)[1].T, ((0, 0), (1, 1)))


def back_substitution(upper, b):
    n = b.shape[0]

    def row(count, b):
        i = n - 1 - count
        return b.at[i].set((b[i] - jnp.where(jnp.arange(n) > i, upper[i], 0.0) @ b) / upper[i, i])

    return lax.fori_loop(0, n, row, b)


def primal_dual_step(a, x, y, cost, bound, step):
    return jnp.maximum(x - step * (cost + a.T @ y), 0.0), y + step * (a @ x - bound)


def keyword_spotter(frames, taps, bias, output):
    span = taps.shape[0]
    times = jnp.arange(frames.shape[1] - span + 1)
    hidden = lax.map(lambda t: jnp.tensordot(lax.dynamic_slice_in_dim(frames, t, span, axis=1), taps, 2), times)
    return jax.nn.softmax(jnp.maximum(hidden + bias, 0).mean(axis=0) @ output)


def great_circle(latitude_a, longitude_a, latitude_b, longitude_b):
    north = jnp.sin(0.5 * (latitude_b - latitude_a))
    east = jnp.sin(0.5 * (longitude_b - longitude_a))
    chord = north**2 + jnp.cos(latitude_a) * jnp.cos(latitude_b) * east**2
    return 12_742.0 * jnp.arctan2(jnp.sqrt(chord), jnp.sqrt(1.0 - chord))


def lennard_jones(x, y, z, box, cutoff):
    offsets = (axis[:, jnp.newaxis] - axis for axis in (x, y, z))
    squared = sum((offset - box * jnp.rint(offset / box)) ** 2 for offset in offsets)
    sixth = (1.0 / jnp.where((squared > 0.0) & (squared < cutoff**2), squared, jnp.inf)) ** 3
    return 2.0 * jnp.sum(sixth * (sixth - 1.0), axis=1)


def zone_statistics(values, zones, count):
    return lax.map(lambda zone: (values.mean(where=zones == zone), values.std(where=zones == zone)), jnp.arange(count))


def edit_distance(source, target):
    def entry(left, cell):
        above, diagonal = cell
        cost = jnp.minimum(jnp.minimum(above, left) + 1, diagonal)
        return cost, cost

    def row(above, letter):
        costs = lax.scan(entry, above[0] + 1, (above[1:], above[:-1] + (target != letter)))[1]
        return jnp.append(above[0] + 1, costs), None

    return lax.scan(row, jnp.arange(target.size + 1), source)[0][-1]


def plaquettes(links, forward):
    """Sites are a batch."""
    traces = 0
    for mu in range(forward.shape[1]):
        for nu in range(mu):
            out = links[:, mu] @ links[forward[:, mu], nu]
            back = links[:, nu] @ links[forward[:, nu], mu]
            traces += jnp.trace(out @ back.conj().mT, axis1=1, axis2=2)
    return traces
