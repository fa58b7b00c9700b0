"""Numba cannot make a `Generator`, so those programs make it in Python."""

import random

import numba
import numpy as np


@numba.njit
def _asian_option(rng, paths, steps):
    dt, rate, volatility = 1.0 / steps, 0.03, 0.25
    drift, spread = (rate - 0.5 * volatility**2) * dt, volatility * np.sqrt(dt)
    price, total = np.full(paths, 100.0), np.zeros(paths)
    for _ in range(steps):
        for path in range(paths):
            price[path] *= np.exp(drift + spread * rng.standard_normal())
            total[path] += price[path]
    return np.exp(-rate) * np.maximum(total / steps - 100.0, 0.0).mean()


def asian_option(seed, paths, steps):
    return _asian_option(np.random.default_rng(seed), paths, steps)


@numba.njit
def ising_sweeps(seed, side, sweeps):
    np.random.seed(seed)
    spins = 2 * np.random.randint(0, 2, (side, side)) - 1
    for _ in range(sweeps * side * side):
        i, j = np.random.randint(side), np.random.randint(side)
        field = spins[i - 1, j] + spins[(i + 1) % side, j] + spins[i, j - 1] + spins[i, (j + 1) % side]
        change = 2 * spins[i, j] * field
        if change <= 0 or np.random.rand() < np.exp(-0.4 * change):
            spins[i, j] = -spins[i, j]
    return spins


@numba.njit
def _bootstrap_and_permutation(rng, treated, control, rounds):
    pooled, observed = np.concatenate((treated, control)), treated.mean() - control.mean()
    differences, extreme, n, m = np.empty(rounds), 0, len(treated), len(control)
    for k in range(rounds):
        differences[k] = treated[rng.integers(0, n, n)].mean() - control[rng.integers(0, m, m)].mean()
        mixed = rng.permutation(pooled)
        extreme += abs(mixed[:n].mean() - mixed[n:].mean()) >= abs(observed)
    return differences.std(), extreme / rounds


def bootstrap_and_permutation(seed, treated, control, rounds):
    return _bootstrap_and_permutation(np.random.default_rng(seed), treated, control, rounds)


@numba.njit
def epidemic(seed, people, runs):
    """Numba seeds `random` in another way than Python, so this agrees only in distribution."""
    random.seed(seed)
    sizes, lengths = np.empty(runs, np.int64), np.empty(runs)
    for run in range(runs):
        healthy, ill, time = people - 5, 5, 0.0
        while ill:
            infection, recovery = 1.8 * healthy * ill / people, 1.0 * ill
            time += random.expovariate(infection + recovery)
            if random.random() * (infection + recovery) < infection:
                healthy, ill = healthy - 1, ill + 1
            else:
                ill -= 1
        sizes[run], lengths[run] = people - healthy, time
    return sizes, lengths
