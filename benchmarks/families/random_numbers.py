"""Programs whose time is in drawing random numbers."""

import random

import numpy as np


def asian_option(seed, paths, steps):
    """Price by Monte Carlo, with all paths advanced at once."""
    rng = np.random.default_rng(seed)
    dt, rate, volatility = 1.0 / steps, 0.03, 0.25
    price, total = np.full(paths, 100.0), np.zeros(paths)
    for _ in range(steps):
        price *= np.exp((rate - 0.5 * volatility**2) * dt + volatility * np.sqrt(dt) * rng.standard_normal(paths))
        total += price
    return np.exp(-rate) * np.maximum(total / steps - 100.0, 0.0).mean()


def ising_sweeps(seed, side, sweeps):
    """Metropolis updates of single spins, from the global state."""
    np.random.seed(seed)
    spins = 2 * np.random.randint(0, 2, (side, side)) - 1
    for _ in range(sweeps * side * side):
        i, j = np.random.randint(side), np.random.randint(side)
        field = spins[i - 1, j] + spins[(i + 1) % side, j] + spins[i, j - 1] + spins[i, (j + 1) % side]
        change = 2 * spins[i, j] * field
        if change <= 0 or np.random.rand() < np.exp(-0.4 * change):
            spins[i, j] = -spins[i, j]
    return spins


def bootstrap_and_permutation(seed, treated, control, rounds):
    """The standard error of a difference of means, and its p-value."""
    rng = np.random.default_rng(seed)
    pooled, observed = np.concatenate((treated, control)), treated.mean() - control.mean()
    differences, extreme = np.empty(rounds), 0
    for k in range(rounds):
        differences[k] = rng.choice(treated, len(treated)).mean() - rng.choice(control, len(control)).mean()
        mixed = rng.permutation(pooled)
        extreme += abs(mixed[: len(treated)].mean() - mixed[len(treated) :].mean()) >= abs(observed)
    return differences.std(), extreme / rounds


def epidemic(seed, people, runs):
    """The final sizes of outbreaks and their lengths, by Gillespie's method and Python's own generator."""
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


def _samples(rng, large):
    count = 2000 if large else 30
    return 3, rng.normal(0.1, 1, count), rng.normal(0, 1, count), 1000 if large else 10


PROGRAMS = {
    asian_option: lambda rng, large: (1, 50_000, 100) if large else (1, 500, 12),
    ising_sweeps: lambda rng, large: (2, 64, 4) if large else (2, 8, 2),
    bootstrap_and_permutation: _samples,
    epidemic: lambda rng, large: (4, 2000, 50) if large else (4, 100, 4),
}

_OF_BOTH = """
    random(n) uniform(1,2,n) standard_normal(n) normal(1,2,n) normal(x,2) lognormal(0,1,n) standard_exponential(n)
    exponential(2,n) standard_gamma(0.5,n) gamma(2,3,n) beta(2,3,n) chisquare(3,n) f(3,4,n) standard_t(3,n)
    standard_cauchy(n) pareto(3,n) weibull(2,n) power(2,n) rayleigh(1,n) laplace(0,1,n) gumbel(0,1,n) logistic(0,1,n)
    triangular(0,1,3,n) poisson(3,n) poisson(50,n) binomial(10,0.3,n) binomial(1000,0.3,n) geometric(0.1,n)
    multinomial(n,p) dirichlet(x) choice(x,n) choice(n,n,p=p) choice(n,n//2,replace=False) permutation(n) permutation(x)
"""
_OF_GENERATOR = """
    integers(0,100,n) integers(0,2**40,n) integers(0,100,n,np.uint8) random(n,np.float32) standard_normal(n,np.float32)
    wald(1,2,n) vonmises(0,2,n) zipf(2,n)
"""
ALONE = [
    *(f"rng.{call}" for call in (_OF_BOTH + _OF_GENERATOR).split()),
    *(f"legacy.{call}" for call in (_OF_BOTH + "rand(n) randn(n) randint(0,100,n)").split()),
    *(f"python.{call}" for call in ("sample(range(n),n//2)", "choices(range(n),k=n)", "choices(range(n),p,k=n)")),
    "philox.random(n)",
    "np.random.default_rng(1).random(n)",
]


def operands(rng, count):
    """A call moves its generator on, so one that is to be compared needs operands of its own."""
    weights = rng.uniform(0.5, 2, count)
    generators = {"rng": np.random.default_rng(1), "legacy": np.random.RandomState(1), "python": random.Random(1)}
    return generators | {
        "philox": np.random.Generator(np.random.Philox(1)),
        "n": count,
        "x": weights,
        "p": weights / weights.sum(),
    }
