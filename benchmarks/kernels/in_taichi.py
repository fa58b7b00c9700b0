"""Taichi takes NumPy's arrays on the CPU without a copy. It has no shared arrays there, so its tiles are loops."""

import math

import numpy as np
import taichi as ti

ti.init(ti.cpu, fast_math=False, default_fp=ti.f64, offline_cache=False, log_level=ti.ERROR)
Array = ti.types.ndarray()


@ti.kernel
def _escape_time(out: Array, c: Array, limit: ti.i32):
    for i in range(out.shape[0]):
        x, y, n = 0.0, 0.0, 0
        while n < limit and x * x + y * y <= 4:
            x, y, n = x * x - y * y + c[2 * i], x * y + y * x + c[2 * i + 1], n + 1
        out[i] = n


def escape_time(out, c, limit):
    _escape_time(out, c.view(np.float64), limit)


@ti.kernel
def collatz(out: Array, starts: Array):
    for i in range(out.shape[0]):
        value, steps = starts[i], 0
        while value != 1:
            if value & 1:
                value = 3 * value + 1
            else:
                value >>= 1
            steps += 1
        out[i] = steps


@ti.func
def distance(x, y, z):
    near = x - ti.f32(3.0) * ti.floor(x / ti.f32(3.0) + ti.f32(0.5))
    deep = z - ti.f32(5.0)
    return ti.min(ti.sqrt(near * near + y * y + deep * deep) - ti.f32(1.0), y + ti.f32(1.0))


@ti.kernel
def ray_marcher(out: Array, steps: ti.i32):
    for i, j in ti.ndrange(out.shape[0], out.shape[1]):
        u = ti.f32(2 * j - out.shape[1]) / ti.f32(out.shape[0])
        v = ti.f32(out.shape[0] - 2 * i) / ti.f32(out.shape[0])
        scale, t = ti.f32(1.0) / ti.sqrt(u * u + v * v + ti.f32(1.0)), ti.f32(0.0)
        for _ in range(steps):
            gap = distance(u * scale * t, v * scale * t, scale * t)
            if gap < ti.f32(0.001) or t > ti.f32(40.0):
                break
            t += gap
        out[i, j] = t


@ti.kernel
def histogram(counts: Array, x: Array, low: ti.f64, scale: ti.f64):
    for i in range(x.shape[0]):
        place = (ti.f64(x[i]) - low) * scale
        if 0 <= place < counts.shape[0]:
            counts[ti.i32(place)] += 1


@ti.func
def fraction(word):
    return ti.f32(ti.i32(word >> 8)) * ti.f32(2.0**-24)


@ti.kernel
def _monte_carlo(count: ti.i32, seed: ti.u32) -> ti.i64:
    total = ti.i64(0)
    for i in range(count):
        a, b, c, d = ti.u32(i), ti.u32(0), ti.u32(0), ti.u32(0)
        first, second = seed, ti.u32(0)
        for _ in ti.static(range(10)):
            left, right = ti.u64(a) * ti.u64(0xD2511F53), ti.u64(c) * ti.u64(0xCD9E8D57)
            a, b, c, d = ti.u32(right >> 32) ^ b ^ first, ti.u32(right), ti.u32(left >> 32) ^ d ^ second, ti.u32(left)
            first, second = first + ti.u32(0x9E3779B9), second + ti.u32(0xBB67AE85)
        w, x, y, z = fraction(a), fraction(b), fraction(c), fraction(d)
        if w * w + x * x + y * y + z * z < 1:
            total += 1
    return total


def monte_carlo(hits, count, seed):
    hits += _monte_carlo(count, seed)


@ti.kernel
def sparse_product(out: Array, starts: Array, columns: Array, values: Array, x: Array):
    for i in range(out.shape[0]):
        total = 0.0
        for k in range(starts[i], starts[i + 1]):
            total += values[k] * x[columns[k]]
        out[i] = total


@ti.kernel
def tiled_transpose(out: Array, x: Array):
    for down, across in ti.ndrange((x.shape[0] + 31) // 32, (x.shape[1] + 31) // 32):
        for j in range(across * 32, ti.min(across * 32 + 32, x.shape[1])):
            for i in range(down * 32, ti.min(down * 32 + 32, x.shape[0])):
                out[j, i] = x[i, j]


@ti.kernel
def gravity(out: Array, bodies: Array):
    for i in range(out.shape[0]):
        ax, ay, az = ti.f32(0.0), ti.f32(0.0), ti.f32(0.0)
        for k in range(bodies.shape[0]):
            dx, dy, dz = bodies[k, 0] - bodies[i, 0], bodies[k, 1] - bodies[i, 1], bodies[k, 2] - bodies[i, 2]
            square = dx * dx + dy * dy + dz * dz + ti.f32(0.01)
            pull = bodies[k, 3] / (square * ti.sqrt(square))
            ax, ay, az = ax + dx * pull, ay + dy * pull, az + dz * pull
        out[i, 0], out[i, 1], out[i, 2] = ax, ay, az


@ti.kernel
def binary_search(out: Array, table: Array, keys: Array):
    for i in range(out.shape[0]):
        low, high = 0, table.shape[0]
        while low < high:
            middle = (low + high) >> 1
            if table[middle] < keys[i]:
                low = middle + 1
            else:
                high = middle
        out[i] = low


@ti.kernel
def kepler(out: Array, mean: Array, eccentricity: Array):
    for i in range(out.shape[0]):
        angle, e = math.pi, eccentricity[i]
        for _ in range(50):
            step = (angle - e * ti.sin(angle) - mean[i]) / (1 - e * ti.cos(angle))
            angle -= step
            if abs(step) < 1e-10:
                break
        out[i] = angle


@ti.kernel
def median_filter(out: Array, image: Array):
    for i, j in ti.ndrange(out.shape[0], out.shape[1]):
        window = ti.Vector.zero(ti.f32, 9)
        for count in range(9):
            value, k = image[i + count // 3, j + count % 3], count
            while k > 0 and window[k - 1] > value:
                window[k] = window[k - 1]
                k -= 1
            window[k] = value
        out[i, j] = window[4]
