"""Work for each point, pair, bin or site."""

import numpy as np
from numba import prange


def normal_cdf(d):
    k = 1.0 / (1.0 + 0.2316419 * abs(d))
    polynomial = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))))
    tail = 0.3989422804014327 * np.exp(-0.5 * d * d) * polynomial
    return 1.0 - tail if d > 0 else tail


def black_scholes(spot, strike, years, rate, volatility):
    call, put = np.empty_like(spot), np.empty_like(spot)
    for i in prange(spot.size):
        spread = volatility * np.sqrt(years[i])
        d1 = (np.log(spot[i] / strike[i]) + (rate + 0.5 * volatility**2) * years[i]) / spread
        discounted = strike[i] * np.exp(-rate * years[i])
        call[i] = spot[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
        put[i] = call[i] - spot[i] + discounted
    return call, put


def calibrate_counts(raw, dark, gain, offset, full_scale):
    out = np.empty_like(raw)
    for i in prange(raw.shape[0]):
        for j in range(raw.shape[1]):
            signal = min(max(raw[i, j] - dark[i, j], 0), full_scale)
            out[i, j] = ((signal * gain + 128) >> 8) + (signal * signal >> 14) + offset
    return out


def nbody(position, velocity, mass, dt, softening):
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


def escape_masked(re, im, limit):
    counts = np.empty((im.size, re.size), dtype=np.int64)
    for i in prange(im.size):
        for j in range(re.size):
            x, y, step = 0.0, 0.0, 0
            while step < limit and x * x + y * y < 4.0:
                x, y, step = x * x - y * y + re[j], 2.0 * x * y + im[i], step + 1
            counts[i, j] = step
    return counts


def escape_shrinking(re, im, limit):
    counts = np.zeros((im.size, re.size), dtype=np.int64)
    for i in prange(im.size):
        for j in range(re.size):
            x, y = re[j], im[i]
            for step in range(limit):
                x, y = x * x - y * y + re[j], 2.0 * x * y + im[i]
                if x * x + y * y > 4.0:
                    counts[i, j] = step + 1
                    break
    return counts


def extent(values):
    low = high = values[0]
    for value in values:
        low, high = min(low, value), max(high, value)
    return low, high


def ring_means(intensity, radius, rings):
    width = radius.max() / rings
    means = np.empty(rings)
    for ring in prange(rings):
        inner, outer, total, count = ring * width, (ring + 1) * width, 0.0, 0
        for i in range(radius.size):
            inside = (radius[i] >= inner) & (radius[i] < outer)
            total += intensity[i] * inside
            count += inside
        means[ring] = total / count
    return means


def weighted_histogram(energy, weight, bins):
    """Each part of the events has bins of its own."""
    parts = 8
    low, high = extent(energy)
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
        total = 0.0
        for at in range(starts[row], starts[row + 1]):
            total += values[at] * x[columns[at]]
        y[row] = total
    return y


def shortest_paths(distance):
    """Row and column `via` do not change in their own round, so rows can be updated apart."""
    n = distance.shape[0]
    for via in range(n):
        onward = distance[via].copy()
        for i in prange(n):
            row, first_leg = distance[i], distance[i, via]
            for j in range(n):
                row[j] = min(row[j], np.int32(first_leg + onward[j]))


def multiply_into(out, a, b):
    n = len(out)
    for i in range(n):
        for j in range(n):
            total = 0j
            for k in range(n):
                total += a[i, k] * b[k, j]
            out[i, j] = total


def self_energy(green, coupling, phonon, neighbours, sigma):
    energies, atoms, orbitals, _ = green.shape
    for atom in prange(atoms):
        incoming = np.empty((orbitals, orbitals), dtype=np.complex128)
        outgoing = np.empty((orbitals, orbitals), dtype=np.complex128)
        for energy in range(energies):
            for mode in range(min(phonon.shape[0], energy + 1)):
                for bond in range(neighbours.shape[1]):
                    multiply_into(incoming, green[energy - mode, neighbours[atom, bond]], coupling[atom, bond])
                    multiply_into(outgoing, incoming, coupling[atom, bond])
                    strength = phonon[mode, atom, bond]
                    for i in range(orbitals):
                        for j in range(orbitals):
                            sigma[energy, atom, i, j] += outgoing[i, j] * strength


def fft_stages(signal, radix, stages):
    n = signal.size
    butterfly = np.empty((radix, radix), dtype=np.complex128)
    for i in range(radix):
        for j in range(radix):
            butterfly[i, j] = np.exp(-2j * np.pi * i * j / radix)
    old, new = signal.copy(), np.empty_like(signal)
    for stage in range(stages):
        butterflies(old, new, butterfly, radix**stage, n // radix ** (stage + 1))
        old, new = new, old
    return old


def butterflies(old, new, butterfly, done, rest):
    radix = len(butterfly)
    for block in prange(done):
        angle = -2.0 * np.pi * block / (done * radix)
        turn = complex(np.cos(angle), np.sin(angle))
        for digit in range(radix):
            out, source = new[(digit * done + block) * rest :], old[block * radix * rest :]
            for at in range(rest):
                out[at] = source[at]
            twiddle = 1.0 + 0j
            for other in range(1, radix):
                twiddle *= turn
                factor, part = butterfly[digit, other] * twiddle, source[other * rest :]
                for at in range(rest):
                    out[at] += factor * part[at]
