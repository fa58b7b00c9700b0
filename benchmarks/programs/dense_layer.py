"""A float32 dense layer with bias and ReLU, whose result is stored as float16."""

import numpy as np

from benchmarks.program import Program, Work


def dense_layer(x, weights, bias):
    return np.maximum(x @ weights + bias, 0).astype(np.float16)


def inputs(rng, batch, fan_in, fan_out):
    x = rng.standard_normal((batch, fan_in), dtype=np.float32)
    weights = rng.standard_normal((fan_in, fan_out), dtype=np.float32) / fan_in**0.5
    return x, weights, rng.standard_normal(fan_out, dtype=np.float32)


def work(batch, fan_in, fan_out):
    operands = 4 * (batch * fan_in + fan_in * fan_out + fan_out) + 2 * batch * fan_out
    return Work("float32", flops=batch * fan_out * (2 * fan_in + 1), bytes_moved=operands, working_set=operands)


PROGRAM = Program(
    dense_layer,
    inputs,
    work,
    sizes={
        "tiny": {"batch": 7, "fan_in": 13, "fan_out": 19},
        "cache": {"batch": 128, "fan_in": 256, "fan_out": 256},
        "memory": {"batch": 65_536, "fan_in": 512, "fan_out": 512},
    },
)
