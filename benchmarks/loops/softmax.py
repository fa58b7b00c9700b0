"""Three passes over each row while it is in cache."""

import numpy as np
from numba import prange

NEEDED_BY = ("numba", "numba-parallel")
REASON = "Numba refuses keepdims"


def build(jit):
    @jit
    def softmax(x):
        rows, columns = x.shape
        out = np.empty_like(x)
        for i in prange(rows):
            largest = x[i, 0]
            for j in range(1, columns):
                largest = max(largest, x[i, j])
            total = np.float32(0)
            for j in range(columns):
                e = np.exp(x[i, j] - largest)
                out[i, j] = e
                total += e
            scale = np.float32(1) / total
            for j in range(columns):
                out[i, j] *= scale
        return out

    return softmax
