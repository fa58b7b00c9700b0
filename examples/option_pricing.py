"""Price two million European options with NumPy, and again with the same function compiled."""

import time

import numpy as np

import thalweg as tw


def normal_cdf(x):
    t = 1 / (1 + 0.2316419 * np.abs(x))
    series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))))
    tail = np.exp(-0.5 * x**2) / np.sqrt(2 * np.pi) * series
    return np.where(x >= 0, 1 - tail, tail)


def call_price(spot, strike, years, rate=0.03, volatility=0.25):
    spread = volatility * np.sqrt(years)
    d1 = (np.log(spot / strike) + (rate + volatility**2 / 2) * years) / spread
    return spot * normal_cdf(d1) - strike * np.exp(-rate * years) * normal_cdf(d1 - spread)


def timed(function, *arguments):
    start = time.perf_counter()
    return function(*arguments), 1000 * (time.perf_counter() - start)


rng = np.random.default_rng(0)
book = rng.uniform(50, 150, 2_000_000), rng.uniform(50, 150, 2_000_000), rng.uniform(0.1, 3, 2_000_000)
compiled = tw.jit(call_price)

_, first_call = timed(compiled, *book)
expected, plain = min((timed(call_price, *book) for _ in range(3)), key=lambda run: run[1])
prices, fast = min((timed(compiled, *book) for _ in range(3)), key=lambda run: run[1])

np.testing.assert_allclose(prices, expected, rtol=1e-10, atol=1e-10)
print(f"NumPy    {plain:7.1f} ms")
print(f"thalweg  {fast:7.1f} ms   ({plain / fast:.1f}x; the first call took {first_call:.0f} ms)")
print("The answers agree.")
