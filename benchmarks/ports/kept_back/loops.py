"""The programs as explicit loops."""

import numpy as np
from numba import prange

from benchmarks.ports.loops.algebra import add_scaled, rescale, softmax


def shallow_water(height, u, v, gravity, depth, dt, steps):
    rows, columns = height.shape
    for _ in range(steps):
        for i in prange(rows):
            for j in range(columns - 1):
                u[i, j + 1] = 0.999 * u[i, j + 1] - gravity * dt * (height[i, j + 1] - height[i, j])
            u[i, 0] = u[i, columns] = 0.0
            if i < rows - 1:
                for j in range(columns):
                    v[i + 1, j] = 0.999 * v[i + 1, j] - gravity * dt * (height[i + 1, j] - height[i, j])
        for j in range(columns):
            v[0, j] = v[rows, j] = 0.0
        for i in prange(rows):
            for j in range(columns):
                height[i, j] -= depth * dt * (u[i, j + 1] - u[i, j] + v[i + 1, j] - v[i, j])


def spline_curvatures(knots, values):
    """Eight rows at a time, so that their divisions overlap."""
    rows, n = knots.shape
    curvature = np.zeros_like(values)
    for strip in prange((rows + 7) // 8):
        first = 8 * strip
        count, carry = min(8, rows - first), np.zeros((n, 8))
        for i in range(n - 2):
            for lane in range(count):
                x, y, out = knots[first + lane], values[first + lane], curvature[first + lane]
                left, right = x[i + 1] - x[i], x[i + 2] - x[i + 1]
                bend = (y[i + 2] - y[i + 1]) / right - (y[i + 1] - y[i]) / left
                scale = 1.0 / (2.0 * (left + right) + left * out[i])
                out[i + 1], carry[i + 1, lane] = -right * scale, (6.0 * bend - left * carry[i, lane]) * scale
        for i in range(n - 2, 0, -1):
            for lane in range(count):
                curvature[first + lane, i] = (
                    curvature[first + lane, i] * curvature[first + lane, i + 1] + carry[i, lane]
                )
    return curvature


def back_substitution(upper, b):
    n, sides = b.shape
    width = 64
    for strip in prange((sides + width - 1) // width):
        first = strip * width
        for i in range(n - 1, -1, -1):
            out = b[i, first : first + width]
            for k in range(i + 1, n):
                add_scaled(out, -upper[i, k], b[k, first:])
            rescale(out, 1.0 / upper[i, i])


def propagate_covariance(transition, state, noise, fading):
    out = transition @ state @ transition.T
    for i in prange(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] = fading * out[i, j] + noise[i, j]
    return out


def keyword_spotter(frames, taps, bias, output):
    batch, length, _ = frames.shape
    span, features = taps.shape[0], taps.shape[2]
    steps = length - span + 1
    pooled = np.zeros((batch, features), dtype=np.float32)
    for clip in prange(batch):
        hidden = frames[clip, :steps] @ taps[0]
        for lag in range(1, span):
            hidden += frames[clip, lag : lag + steps] @ taps[lag]
        for t in range(steps):
            for feature in range(features):
                pooled[clip, feature] += max(hidden[t, feature] + bias[feature], np.float32(0))
        rescale(pooled[clip], np.float32(1 / steps))
    return softmax(pooled @ output)


def great_circle(latitude_a, longitude_a, latitude_b, longitude_b):
    out = np.empty_like(latitude_a)
    for i in prange(out.size):
        north = np.sin(0.5 * (latitude_b[i] - latitude_a[i]))
        east = np.sin(0.5 * (longitude_b[i] - longitude_a[i]))
        chord = north**2 + np.cos(latitude_a[i]) * np.cos(latitude_b[i]) * east**2
        out[i] = 12_742.0 * np.arctan2(np.sqrt(chord), np.sqrt(1.0 - chord))
    return out


def lennard_jones(x, y, z, box, cutoff):
    energy, over_box = np.empty_like(x), 1.0 / box
    for i in prange(x.size):
        total = 0.0
        for j in range(x.size):
            dx, dy, dz = x[i] - x[j], y[i] - y[j], z[i] - z[j]
            dx -= box * np.rint(dx * over_box)
            dy -= box * np.rint(dy * over_box)
            dz -= box * np.rint(dz * over_box)
            squared = dx**2 + dy**2 + dz**2
            if 0.0 < squared < cutoff**2:
                sixth = (1.0 / squared) ** 3
                total += sixth * (sixth - 1.0)
        energy[i] = 2.0 * total
    return energy


def zone_statistics(values, zones, count):
    means, deviations = np.empty(count), np.empty(count)
    for zone in prange(count):
        members, found = np.empty(values.size + 1), 0
        for i in range(values.size):
            members[found] = values[i]
            found += zones[i] == zone
        means[zone], deviations[zone] = members[:found].mean(), members[:found].std()
    return means, deviations


def plaquettes(links, forward):
    sites, directions = forward.shape
    traces = np.empty(sites, dtype=np.complex128)
    for site in prange(sites):
        total = 0j
        for mu in range(directions):
            for nu in range(mu):
                a, b = links[site, mu], links[forward[site, mu], nu]
                c, d = links[site, nu], links[forward[site, nu], mu]
                for i in range(3):
                    for j in range(3):
                        out = a[i, 0] * b[0, j] + a[i, 1] * b[1, j] + a[i, 2] * b[2, j]
                        back = c[i, 0] * d[0, j] + c[i, 1] * d[1, j] + c[i, 2] * d[2, j]
                        total += out * np.conj(back)
        traces[site] = total
    return traces
