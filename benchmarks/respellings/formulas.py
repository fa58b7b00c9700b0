"""Five programs of formulas and reductions, each spelled in three ways."""

import math

import numpy as np

_CDF_COEFFICIENTS = (0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429)


def _scalar_cdf(d):
    k = 1.0 / (1.0 + 0.2316419 * abs(d))
    poly = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))))
    tail = math.exp(-0.5 * d * d) / math.sqrt(2.0 * math.pi) * poly
    if d > 0:
        return 1.0 - tail
    return tail


def black_scholes__math_loop(spot, strike, years, rate, volatility):
    """Price one option at a time with the math module."""
    n = len(spot)
    call = np.empty(n)
    put = np.empty(n)
    for i in range(n):
        spread = volatility * math.sqrt(years[i])
        d1 = (math.log(spot[i] / strike[i]) + (rate + 0.5 * volatility**2) * years[i]) / spread
        d2 = d1 - spread
        discounted = strike[i] * math.exp(-rate * years[i])
        call[i] = spot[i] * _scalar_cdf(d1) - discounted * _scalar_cdf(d2)
        put[i] = call[i] - spot[i] + discounted
    return call, put


def _array_cdf(d):
    k = 1 / (1 + 0.2316419 * np.abs(d))
    poly = _CDF_COEFFICIENTS[-1] * k
    for coefficient in reversed(_CDF_COEFFICIENTS[:-1]):
        poly = (poly + coefficient) * k
    tail = np.exp(-(d**2) / 2) / np.sqrt(2 * np.pi) * poly
    return np.where(d > 0, 1 - tail, tail)


def black_scholes__checked_arrays(spot, strike, years, rate, volatility):
    """Check the inputs, then price whole vectors, looping over the CDF's coefficients."""
    if volatility <= 0 or (years <= 0).any():
        raise ValueError("the volatility and the times to expiry must be positive")
    spread = volatility * np.sqrt(years)
    d1 = (np.log(spot / strike) + (rate + volatility**2 / 2) * years) / spread
    d2 = d1 - spread
    discounted = strike * np.exp(-rate * years)
    call = spot * _array_cdf(d1) - discounted * _array_cdf(d2)
    return call, call - spot + discounted


def _price_option(s, k, t, r, sigma):
    spread = sigma * np.sqrt(t)
    d1 = (np.log(s / k) + (r + 0.5 * sigma * sigma) * t) / spread
    discounted = k * np.exp(-r * t)
    call = s * _scalar_cdf(d1) - discounted * _scalar_cdf(d1 - spread)
    return call, call - s + discounted


def black_scholes__zipped_options(spot, strike, years, rate, volatility):
    """Zip the vectors and pass each option to a helper that returns both prices."""
    call = np.zeros_like(spot)
    put = np.zeros_like(spot)
    for i, (s, k, t) in enumerate(zip(spot, strike, years, strict=True)):
        call[i], put[i] = _price_option(s, k, t, rate, volatility)
    return call, put


def nbody__loops(position, velocity, mass, dt, softening):
    """Sum each body's acceleration in three scalars."""
    n = len(mass)
    for i in range(n):
        ax = ay = az = 0.0
        for j in range(n):
            dx = position[j, 0] - position[i, 0]
            dy = position[j, 1] - position[i, 1]
            dz = position[j, 2] - position[i, 2]
            r2 = dx * dx + dy * dy + dz * dz + softening * softening
            pull = mass[j] / (r2 * math.sqrt(r2))
            ax += pull * dx
            ay += pull * dy
            az += pull * dz
        velocity[i, 0] += dt * ax
        velocity[i, 1] += dt * ay
        velocity[i, 2] += dt * az
    for i in range(n):
        for axis in range(3):
            position[i, axis] += dt * velocity[i, axis]


def nbody__checked_rows(position, velocity, mass, dt, softening):
    """Check the softening, then take np.sum over all the bodies for each body."""
    if softening <= 0:
        raise ValueError("the softening must be positive")
    acceleration = np.zeros_like(position)
    for i, here in enumerate(position):
        offset = position - here
        r2 = np.sum(offset**2, axis=1) + softening**2
        pull = mass / (r2 * np.sqrt(r2))
        acceleration[i] = np.sum(pull[:, np.newaxis] * offset, axis=0)
    velocity += dt * acceleration
    position += dt * velocity


def _acceleration(here, position, mass, eps2):
    total = np.zeros(3)
    for there, m in zip(position, mass, strict=True):
        d = there - here
        r2 = d[0] ** 2 + d[1] ** 2 + d[2] ** 2 + eps2
        total += m / (r2 * np.sqrt(r2)) * d
    return total


def nbody__three_vectors(position, velocity, mass, dt, softening):
    """Add up the pulls on each body as vectors of three elements, in a helper."""
    for i in range(position.shape[0]):
        velocity[i] += dt * _acceleration(position[i], position, mass, softening**2)
    position += dt * velocity


def softmax__loops(x):
    """Make three scalar passes over each row, with a float32 total."""
    rows, cols = x.shape
    out = np.empty((rows, cols), dtype=np.float32)
    for i in range(rows):
        largest = x[i, 0]
        for j in range(1, cols):
            if x[i, j] > largest:
                largest = x[i, j]
        total = np.float32(0.0)
        for j in range(cols):
            out[i, j] = np.exp(x[i, j] - largest)
            total += out[i, j]
        for j in range(cols):
            out[i, j] /= total
    return out


def softmax__checked_in_place(x):
    """Check the rank, then exponentiate and normalise one shifted copy in place."""
    if x.ndim != 2:
        raise ValueError("x must be a matrix")
    z = x - np.max(x, axis=1)[:, np.newaxis]
    np.exp(z, out=z)
    z /= np.sum(z, axis=1)[:, np.newaxis]
    return z


def softmax__row_by_row(x):
    """Exponentiate a row at a time and total its values in a loop."""
    out = np.zeros_like(x)
    for i, row in enumerate(x):
        e = np.exp(row - row.max())
        total = np.float32(0.0)
        for value in e:
            total += value
        out[i] = e / total
    return out


def weighted_histogram__loops(energy, weight, bins):
    """Find each sample's bin by scaling, correct it against the edges and tally it."""
    low, high = energy.min(), energy.max()
    edges = np.linspace(low, high, bins + 1)
    scale = bins / (high - low)
    totals = np.zeros(bins)
    counts = np.zeros(bins, dtype=np.int64)
    for i in range(len(energy)):
        b = min(int((energy[i] - low) * scale), bins - 1)
        if energy[i] < edges[b]:
            b -= 1
        elif b < bins - 1 and energy[i] >= edges[b + 1]:
            b += 1
        totals[b] += weight[i]
        counts[b] += 1
    return totals / counts, edges


def weighted_histogram__counted(energy, weight, bins):
    """Call np.histogram for the counts and the weights, and check that every sample was counted."""
    counts, edges = np.histogram(energy, bins=bins)
    totals, _ = np.histogram(energy, bins=bins, weights=weight)
    if counts.sum() != energy.size:
        raise RuntimeError("some samples fell outside the bins")
    return totals / counts, edges


def weighted_histogram__bincount(energy, weight, bins):
    """Find and correct all the bin numbers at once, then tally them with np.bincount."""
    low, high = np.min(energy), np.max(energy)
    edges = np.linspace(low, high, bins + 1)
    index = ((energy - low) * (bins / (high - low))).astype(int)
    index = np.minimum(index, bins - 1)
    index[energy < edges[index]] -= 1
    index[(energy >= edges[index + 1]) & (index < bins - 1)] += 1
    totals = np.bincount(index, weights=weight, minlength=bins)
    counts = np.bincount(index, minlength=bins)
    return totals / counts, edges


def sparse_rows__loops(starts, columns, values, x):
    """Add each stored entry's product straight into y."""
    n = len(starts) - 1
    y = np.zeros(n)
    for i in range(n):
        for k in range(starts[i], starts[i + 1]):
            y[i] += values[k] * x[columns[k]]
    return y


def sparse_rows__checked_slices(starts, columns, values, x):
    """Check each row's bounds, then sum the products of its slice."""
    y = np.empty(starts.size - 1, dtype=values.dtype)
    for row in range(y.size):
        begin, end = starts[row], starts[row + 1]
        if end < begin:
            raise ValueError("the row starts must not decrease")
        y[row] = np.sum(values[begin:end] * x[columns[begin:end]])
    return y


def sparse_rows__cursor(starts, columns, values, x):
    """Move one cursor through the entries, and check that it reaches the end."""
    y = np.zeros(len(starts) - 1)
    k = starts[0]
    for row, end in enumerate(starts[1:]):
        total = 0.0
        while k < end:
            total += values[k] * x[columns[k]]
            k += 1
        y[row] = total
    if k != len(values):
        raise ValueError("the rows do not cover all the entries")
    return y


ARITHMETIC = {
    "nbody__loops": "ordered sums",
    "nbody__three_vectors": "ordered sums",
    "softmax__loops": "ordered sums",
    "softmax__row_by_row": "ordered sums",
    "weighted_histogram__loops": "ordered sums, one binning",
    "weighted_histogram__bincount": "ordered sums, one binning",
    "sparse_rows__loops": "ordered sums",
    "sparse_rows__cursor": "ordered sums",
}
