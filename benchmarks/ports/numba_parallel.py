"""Further rewrites for `parallel=True`: a `prange` on the natural loop, and whatever it refuses or gets wrong."""

import numpy as np
from numba import prange

# Each step of these waits for the last, and is too short to share between threads.
NOTHING_PARALLEL = ("gauss_seidel", "cholesky", "lu", "triangular_solve", "rna_folding", "crc32")


def heat_step(old, new, alpha):
    for i in prange(old.shape[0] - 2):
        above, row, below, out = old[i], old[i + 1], old[i + 2], new[i + 1]
        for j in range(len(row) - 2):
            centre = row[j + 1]
            out[j + 1] = centre + alpha * (below[j + 1] + above[j + 1] + row[j + 2] + row[j] - 4.0 * centre)


def heat_2d(u, alpha, steps):
    """The overlapping update in place compiles to a wrong answer, so two buffers swap roles."""
    old, new = u, u.copy()
    for _ in range(steps):
        heat_step(old, new, alpha)
        old, new = new, old
    if steps % 2:
        u[:] = old


def triangular_multiply(alpha, lower, b):
    rows, columns = b.shape
    for j in prange(columns):
        for i in range(rows):
            b[i, j] += np.dot(lower[i + 1 :, i], b[i + 1 :, j])
    b *= alpha


def symmetric_multiply(alpha, lower, b, beta, c):
    rows, columns = c.shape
    c *= beta
    for j in prange(columns):
        for i in range(rows):
            c[:i, j] += alpha * b[i, j] * lower[i, :i]
            c[i, j] += alpha * (lower[i, : i + 1] @ b[: i + 1, j])


def rank_k_update(alpha, a, beta, c):
    n, depth = a.shape
    for row in prange(n):
        end = np.int64(row) + 1
        c[row, :end] *= beta
        for k in range(depth):
            c[row, :end] += alpha * a[row, k] * a[:end, k]


def rank_2k_update(alpha, a, b, beta, c):
    n, depth = a.shape
    for row in prange(n):
        c[row, row:] *= beta
        for k in range(depth):
            c[row, row:] += alpha * a[row, k] * b[row:, k] + alpha * b[row, k] * a[row:, k]


def gram_schmidt(a):
    n = a.shape[1]
    q = a.copy()
    r = np.zeros((n, n))
    for k in range(n):
        r[k, k] = np.sqrt(np.dot(q[:, k], q[:, k]))
        q[:, k] /= r[k, k]
        for j in prange(k + 1, n):
            r[k, j] = np.dot(q[:, k], q[:, j])
            q[:, j] -= r[k, j] * q[:, k]
    return q, r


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


def nbody(position, velocity, mass, dt, softening):
    """It refuses to broadcast an axis of length one, so each body sums its acceleration in a loop."""
    n = len(mass)
    for i in prange(n):
        x, y, z = position[i, 0], position[i, 1], position[i, 2]
        ax = ay = az = 0.0
        for j in range(n):
            dx, dy, dz = position[j, 0] - x, position[j, 1] - y, position[j, 2] - z
            distance_squared = dx * dx + dy * dy + dz * dz + softening**2
            pull = mass[j] / (distance_squared * np.sqrt(distance_squared))
            ax += dx * pull
            ay += dy * pull
            az += dz * pull
        velocity[i, 0] += dt * ax
        velocity[i, 1] += dt * ay
        velocity[i, 2] += dt * az
    for i in range(n):
        for axis in range(3):
            position[i, axis] += dt * velocity[i, axis]


def escape_shrinking(re, im, limit):
    """It crashes on arrays that shrink in a loop, so each row packs its remaining points in place."""
    counts = np.zeros((im.size, re.size), dtype=np.int64)
    for row in prange(im.size):
        c = re + 1j * im[row]
        z = c.copy()
        index = np.arange(re.size)
        remaining = re.size
        for step in range(limit):
            kept = 0
            for at in range(remaining):
                value = z[at] * z[at] + c[at]
                if abs(value) > 2.0:
                    counts[row, index[at]] = step + 1
                else:
                    z[kept], c[kept], index[kept] = value, c[at], index[at]
                    kept += 1
            remaining = kept
    return counts


def ring_means(intensity, radius, rings):
    width = radius.max() / rings
    means = np.zeros(rings)
    for ring in prange(rings):
        inside = (radius >= ring * width) & (radius < (ring + 1) * width)
        means[ring] = intensity[inside].mean()
    return means


def weighted_histogram(energy, weight, bins):
    """Each part of the events has bins of its own."""
    parts = 8
    low, high = energy.min(), energy.max()
    totals, counts = np.zeros((parts, bins)), np.zeros((parts, bins), dtype=np.int64)
    scale = bins / (high - low)
    for part in prange(parts):
        for i in range(part * energy.size // parts, (part + 1) * energy.size // parts):
            at = min(int((energy[i] - low) * scale), bins - 1)
            totals[part, at] += weight[i]
            counts[part, at] += 1
    return totals.sum(axis=0) / counts.sum(axis=0), np.linspace(low, high, bins + 1)


def sparse_rows(starts, columns, values, x):
    y = np.empty(starts.size - 1)
    for row in prange(y.size):
        begin, end = starts[row], starts[row + 1]
        y[row] = values[begin:end] @ x[columns[begin:end]]
    return y


def shortest_paths(distance):
    """Row and column `via` do not change in their own round, so rows can be updated apart."""
    n = distance.shape[0]
    for via in range(n):
        onward = distance[via].copy()
        for i in prange(n):
            distance[i] = np.minimum(distance[i], distance[i, via] + onward)


def self_energy(green, coupling, phonon, neighbours, sigma):
    energies, atoms = green.shape[:2]
    for atom in prange(atoms):
        for energy in range(energies):
            for mode in range(min(phonon.shape[0], energy + 1)):
                for bond in range(neighbours.shape[1]):
                    incoming = green[energy - mode, neighbours[atom, bond]] @ coupling[atom, bond]
                    sigma[energy, atom] += incoming @ (coupling[atom, bond] * phonon[mode, atom, bond])


def fft_stages(signal, radix, stages):
    """It refuses to broadcast an axis of length one."""
    digits = np.arange(radix)
    butterfly = np.exp(-2j * np.pi * np.outer(digits, digits) / radix)
    y = signal
    turned = np.empty((radix, signal.size // radix), dtype=np.complex128)
    for stage in range(stages):
        done = radix**stage
        rest = signal.size // (done * radix)
        for block in prange(done):
            for digit in range(radix):
                twiddle = np.exp(-2j * np.pi * digit * block / (done * radix))
                for at in range(rest):
                    turned[digit, block * rest + at] = y[(block * radix + digit) * rest + at] * twiddle
        y = (butterfly @ turned).reshape(signal.size)
    return y
