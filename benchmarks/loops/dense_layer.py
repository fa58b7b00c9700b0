"""BLAS does the product, one loop the bias and ReLU, and NumPy the cast."""

import numpy as np
from numba import prange

NEEDED_BY = ("numba", "numba-parallel")
REASON = "Numba has no float16 on the CPU"


def build(jit):
    @jit
    def activations(x, weights, bias):
        y = x @ weights
        for i in prange(y.shape[0]):
            for j in range(y.shape[1]):
                y[i, j] = max(y[i, j] + bias[j], np.float32(0))
        return y

    def dense_layer(x, weights, bias):
        return activations(x, weights, bias).astype(np.float16)

    return dense_layer
