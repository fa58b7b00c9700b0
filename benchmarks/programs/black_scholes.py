"""Prices of European calls and puts, with a polynomial for the normal distribution."""

import numpy as np

from benchmarks.program import Program, Work


def normal_cdf(d):
    k = 1.0 / (1.0 + 0.2316419 * np.abs(d))
    polynomial = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))))
    tail = 0.3989422804014327 * np.exp(-0.5 * d * d) * polynomial
    return np.where(d > 0, 1.0 - tail, tail)


def black_scholes(spot, strike, years, rate, volatility):
    spread = volatility * np.sqrt(years)
    d1 = (np.log(spot / strike) + (rate + 0.5 * volatility**2) * years) / spread
    d2 = d1 - spread
    discounted = strike * np.exp(-rate * years)
    call = spot * normal_cdf(d1) - discounted * normal_cdf(d2)
    put = call - spot + discounted
    return call, put


def inputs(rng, n):
    return rng.uniform(10.0, 50.0, n), rng.uniform(10.0, 50.0, n), rng.uniform(0.25, 5.0, n), 0.02, 0.3


def work(n):
    return Work("float64", flops=(16 + 2 * 20) * n, bytes_moved=40 * n, working_set=40 * n)


PROGRAM = Program(
    black_scholes,
    inputs,
    work,
    sizes={"tiny": {"n": 37}, "cache": {"n": 12_000}, "memory": {"n": 5_000_000}},
)
