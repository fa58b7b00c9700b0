import math

import numpy as np

import thalweg as tw


def over(grid, group=None):
    """Launch the body on the grid that its arguments call for."""

    def decorate(body):
        kernel = tw.kernel(body, group=group)

        def launch(*arguments):
            kernel[grid(*arguments)](*arguments)

        launch.explain = lambda *arguments: kernel[grid(*arguments)].explain(*arguments)
        launch.kernel, launch.grid = kernel, grid
        return launch

    return decorate


def output(out, *_):
    return out.shape


def rows(out, *_):
    return len(out)


@over(rows)
def escape_time(out, c, limit):
    i = tw.index()
    z, n = 0j, 0
    while n < limit and abs(z) <= 2:
        z, n = z * z + c[i], n + 1
    out[i] = n


@over(rows)
def collatz(out, starts):
    i = tw.index()
    value, steps = starts[i], 0
    while value != 1:
        if value & 1:
            value = 3 * value + 1
        else:
            value >>= 1
        steps += 1
    out[i] = steps


def distance(x, y, z):
    """To a row of spheres on a floor."""
    x = x - np.float32(3) * np.floor(x / np.float32(3) + np.float32(0.5))
    z = z - np.float32(5)
    return min(np.sqrt(x * x + y * y + z * z) - np.float32(1), y + np.float32(1))


@over(output)
def ray_marcher(out, steps):
    i, j = tw.index()
    u = np.float32(2 * j - out.shape[1]) / np.float32(out.shape[0])
    v = np.float32(out.shape[0] - 2 * i) / np.float32(out.shape[0])
    scale, t = np.float32(1) / np.sqrt(u * u + v * v + np.float32(1)), np.float32(0)
    for _ in range(steps):
        gap = distance(u * scale * t, v * scale * t, scale * t)
        if gap < np.float32(0.001) or t > np.float32(40):
            break
        t += gap
    out[i, j] = t


@over(lambda counts, x, *_: len(x))
def histogram(counts, x, low, scale):
    place = (np.float64(x[tw.index()]) - low) * scale
    if 0 <= place < len(counts):
        tw.atomic_add(counts, np.int32(place), 1)


@over(lambda hits, count, seed: count)
def monte_carlo(hits, count, seed):
    a, b, c, d = tw.random.uniform(seed, tw.index(), 0, np.float32, 4)
    if a * a + b * b + c * c + d * d < 1:
        tw.atomic_add(hits, 0, 1)


@over(rows)
def sparse_product(out, starts, columns, values, x):
    i, total = tw.index(), 0.0
    for k in range(starts[i], starts[i + 1]):
        total += values[k] * x[columns[k]]
    out[i] = total


@over(lambda out, x: tuple(-(-size // 32) * 32 for size in x.shape), group=(32, 32))
def tiled_transpose(out, x):
    (i, j), (r, c) = tw.index(), tw.local_index()
    tile = tw.shared((32, 33), x.dtype)
    if i < x.shape[0] and j < x.shape[1]:
        tile[r, c] = x[i, j]
    tw.barrier()
    i, j = j - c + r, i - r + c
    if i < out.shape[0] and j < out.shape[1]:
        out[i, j] = tile[c, r]


@over(rows)
def gravity(out, bodies):
    i = tw.index()
    ax = ay = az = np.float32(0)
    for k in range(len(bodies)):
        dx, dy, dz = bodies[k, 0] - bodies[i, 0], bodies[k, 1] - bodies[i, 1], bodies[k, 2] - bodies[i, 2]
        square = dx * dx + dy * dy + dz * dz + np.float32(0.01)
        pull = bodies[k, 3] / (square * np.sqrt(square))
        ax, ay, az = ax + dx * pull, ay + dy * pull, az + dz * pull
    out[i, 0], out[i, 1], out[i, 2] = ax, ay, az


@over(rows)
def binary_search(out, table, keys):
    i = tw.index()
    low, high = 0, len(table)
    while low < high:
        middle = (low + high) >> 1
        if table[middle] < keys[i]:
            low = middle + 1
        else:
            high = middle
    out[i] = low


@over(rows)
def kepler(out, mean, eccentricity):
    i = tw.index()
    angle, e = math.pi, eccentricity[i]
    for _ in range(50):
        step = (angle - e * np.sin(angle) - mean[i]) / (1 - e * np.cos(angle))
        angle -= step
        if abs(step) < 1e-10:
            break
    out[i] = angle


@over(output)
def median_filter(out, image):
    i, j = tw.index()
    window = np.empty(9, np.float32)
    for count in range(9):
        value, k = image[i + count // 3, j + count % 3], count
        while k > 0 and window[k - 1] > value:
            window[k] = window[k - 1]
            k -= 1
        window[k] = value
    out[i, j] = window[4]
