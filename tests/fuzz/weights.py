"""What the fuzzers of weights share."""

import numpy as np
from generated.guard_pages import guarded
from oracle import floats

from thalweg import quant

MATRIX = floats(19, 64, dtype=np.float32)
_MOST_ELEMENTS = 10**6


def use(loaded):
    """Whatever a reader accepts must dequantise, and multiply to the same within its buffers."""
    for weights in loaded:
        if isinstance(weights, list):
            use(weights)
        elif isinstance(weights, quant.Weights) and max(weights.shape) < _MOST_ELEMENTS:
            weights = quant.Weights(guarded(weights.data), weights.format, weights.shape)
            x, plain = floats(2, weights.shape[1], dtype=np.float32), weights.dequantize()
            assert plain.shape == weights.shape
            try:
                got = quant.matmul(x, weights, activations="float")
            except ValueError as error:
                assert "cannot be multiplied" in str(error)
                continue
            if abs(plain).max(initial=0) < 1e30:
                slack = 1e-2 * (abs(x) @ abs(plain).T).max(initial=0) + 1e-30
                assert (abs(got - x @ plain.T) <= slack).all(), weights.format


def verdict(load, file):
    try:
        loaded = load(file)
    except ValueError as error:
        assert str(file) in str(error)
        return "refused"
    with np.errstate(all="ignore"):
        use(loaded.values())
    return "read"
