"""The softmax of each row of a float32 matrix."""

import numpy as np

from benchmarks.program import Program, Work


def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def inputs(rng, rows, columns):
    return (rng.standard_normal((rows, columns), dtype=np.float32),)


def work(rows, columns):
    elements = rows * columns
    return Work("float32", flops=5 * elements, bytes_moved=8 * elements, working_set=8 * elements)


PROGRAM = Program(
    softmax,
    inputs,
    work,
    sizes={
        "tiny": {"rows": 5, "columns": 19},
        "cache": {"rows": 128, "columns": 512},
        "memory": {"rows": 16_384, "columns": 2048},
    },
)
