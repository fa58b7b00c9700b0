"""One pass over the options, with no temporaries."""

import numpy as np
from numba import prange

NEEDED_BY = ("numba", "numba-parallel")
REASON = "Numba refuses a call to an undecorated helper"


def build(jit):
    @jit
    def black_scholes(spot, strike, years, rate, volatility):
        def normal_cdf(d):
            k = 1.0 / (1.0 + 0.2316419 * abs(d))
            series = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))))
            tail = 0.3989422804014327 * np.exp(-0.5 * d * d) * series
            return 1.0 - tail if d > 0 else tail

        call = np.empty_like(spot)
        put = np.empty_like(spot)
        for i in prange(len(spot)):
            spread = volatility * np.sqrt(years[i])
            d1 = (np.log(spot[i] / strike[i]) + (rate + 0.5 * volatility**2) * years[i]) / spread
            discounted = strike[i] * np.exp(-rate * years[i])
            call[i] = spot[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            put[i] = call[i] - spot[i] + discounted
        return call, put

    return black_scholes
