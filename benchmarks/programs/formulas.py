"""Long element-wise formulas."""

import numpy as np

from benchmarks.program import inputs_of


def normal_cdf(d):
    k = 1.0 / (1.0 + 0.2316419 * np.abs(d))
    polynomial = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))))
    tail = 0.3989422804014327 * np.exp(-0.5 * d * d) * polynomial
    return np.where(d > 0, 1.0 - tail, tail)


def black_scholes(spot, strike, years, rate, volatility):
    """Prices of European calls and puts."""
    spread = volatility * np.sqrt(years)
    d1 = (np.log(spot / strike) + (rate + 0.5 * volatility**2) * years) / spread
    d2 = d1 - spread
    discounted = strike * np.exp(-rate * years)
    call = spot * normal_cdf(d1) - discounted * normal_cdf(d2)
    put = call - spot + discounted
    return call, put


@inputs_of(black_scholes, lambda n: 56 * n, tiny=(37,), small=(4000,), cache=(120_000,), memory=(3_000_000,))
def _black_scholes(rng, n):
    return rng.uniform(10.0, 50.0, n), rng.uniform(10.0, 50.0, n), rng.uniform(0.25, 5.0, n), 0.02, 0.3


def calibrate_counts(raw, dark, gain, offset, full_scale):
    """A detector's counts, corrected in fixed point."""
    signal = np.clip(raw - dark, 0, full_scale)
    return (signal * gain + 128) // 256 + (signal * signal >> 14) + offset


@inputs_of(calibrate_counts, lambda n: 10 * n**2, tiny=(13,), small=(150,), cache=(800,), memory=(3500,))
def _calibrate_counts(rng, n):
    return rng.integers(0, 5000, (n, n)), rng.integers(0, 300, (n, n)), 310, 7, 4095
