"""Numba has no atomics on the CPU, so its histogram and its count are reductions, as its users write them."""

import math

import numba
import numpy as np
from numba import prange

parallel = numba.njit(parallel=True, error_model="numpy")
inline = numba.njit(inline="always", error_model="numpy")


@parallel
def escape_time(out, c, limit):
    for i in prange(len(out)):
        z, n = 0j, 0
        while n < limit and z.real * z.real + z.imag * z.imag <= 4:
            z, n = z * z + c[i], n + 1
        out[i] = n


@parallel
def collatz(out, starts):
    for i in prange(len(out)):
        value, steps = starts[i], 0
        while value != 1:
            if value & 1:
                value = 3 * value + 1
            else:
                value >>= 1
            steps += 1
        out[i] = steps


@inline
def distance(x, y, z):
    x = x - np.float32(3) * np.floor(x / np.float32(3) + np.float32(0.5))
    z = z - np.float32(5)
    return min(np.sqrt(x * x + y * y + z * z) - np.float32(1), y + np.float32(1))


@parallel
def ray_marcher(out, steps):
    for i in prange(out.shape[0]):
        for j in range(out.shape[1]):
            u = np.float32(2 * j - out.shape[1]) / np.float32(out.shape[0])
            v = np.float32(out.shape[0] - 2 * np.int64(i)) / np.float32(out.shape[0])
            scale, t = np.float32(1) / np.sqrt(u * u + v * v + np.float32(1)), np.float32(0)
            for _ in range(steps):
                gap = distance(u * scale * t, v * scale * t, scale * t)
                if gap < np.float32(0.001) or t > np.float32(40):
                    break
                t += gap
            out[i, j] = t


@parallel
def histogram(counts, x, low, scale):
    parts = numba.get_num_threads()
    own = np.zeros((parts, len(counts)), counts.dtype)
    for part in prange(parts):
        for value in x[len(x) * np.int64(part) // parts : len(x) * (np.int64(part) + 1) // parts]:
            place = (np.float64(value) - low) * scale
            if 0 <= place < len(counts):
                own[part, np.uint32(np.int32(place))] += 1
    for part in range(parts):
        for k in range(len(counts)):
            counts[k] += own[part, k]


@inline
def fraction(word):
    return np.float32(np.int32(word >> np.uint32(8))) * np.float32(2.0**-24)


@parallel
def monte_carlo(hits, count, seed):
    total, half = 0, np.uint64(32)
    for i in prange(count):
        a, b, c, d = np.uint32(i), np.uint32(0), np.uint32(0), np.uint32(0)
        first, second = np.uint32(seed), np.uint32(0)
        for _ in range(10):
            left, right = np.uint64(a) * np.uint64(0xD2511F53), np.uint64(c) * np.uint64(0xCD9E8D57)
            a, c = np.uint32(np.uint32(right >> half) ^ b ^ first), np.uint32(np.uint32(left >> half) ^ d ^ second)
            b, d = np.uint32(right), np.uint32(left)
            first, second = np.uint32(first + np.uint32(0x9E3779B9)), np.uint32(second + np.uint32(0xBB67AE85))
        w, x, y, z = fraction(a), fraction(b), fraction(c), fraction(d)
        total += w * w + x * x + y * y + z * z < 1
    hits[0] += total


@parallel
def sparse_product(out, starts, columns, values, x):
    for i in prange(len(out)):
        total = 0.0
        for k in range(starts[i], starts[i + 1]):
            total += values[k] * x[columns[k]]
        out[i] = total


@parallel
def tiled_transpose(out, x):
    for band in prange(-(-x.shape[0] // 32)):
        top = np.int64(band) * 32
        for left in range(0, x.shape[1], 32):
            for j in range(left, min(left + 32, x.shape[1])):
                for i in range(top, min(top + 32, x.shape[0])):
                    out[j, i] = x[i, j]


@parallel
def gravity(out, bodies):
    for i in prange(len(out)):
        ax = ay = az = np.float32(0)
        for k in range(len(bodies)):
            dx, dy, dz = bodies[k, 0] - bodies[i, 0], bodies[k, 1] - bodies[i, 1], bodies[k, 2] - bodies[i, 2]
            square = dx * dx + dy * dy + dz * dz + np.float32(0.01)
            pull = bodies[k, 3] / (square * np.sqrt(square))
            ax, ay, az = ax + dx * pull, ay + dy * pull, az + dz * pull
        out[i, 0], out[i, 1], out[i, 2] = ax, ay, az


@parallel
def binary_search(out, table, keys):
    for i in prange(len(out)):
        low, high = 0, len(table)
        while low < high:
            middle = (low + high) >> 1
            if table[middle] < keys[i]:
                low = middle + 1
            else:
                high = middle
        out[i] = low


@parallel
def kepler(out, mean, eccentricity):
    for i in prange(len(out)):
        angle, e = math.pi, eccentricity[i]
        for _ in range(50):
            step = (angle - e * np.sin(angle) - mean[i]) / (1 - e * np.cos(angle))
            angle -= step
            if abs(step) < 1e-10:
                break
        out[i] = angle


@parallel
def median_filter(out, image):
    for i in prange(out.shape[0]):
        window = np.empty(9, np.float32)
        for j in range(out.shape[1]):
            for count in range(9):
                value, k = image[i + count // 3, j + count % 3], count
                while k > 0 and window[k - 1] > value:
                    window[k] = window[k - 1]
                    k -= 1
                window[k] = value
            out[i, j] = window[4]
