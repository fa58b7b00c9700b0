"""Test a kernel that is not ours, which drops the tail of each row, and then a function that thalweg compiles."""

import numpy as np

import thalweg as tw


def foreign_relu(x, out, lanes=8):
    whole = x.shape[1] // lanes * lanes
    out[:, :whole] = np.maximum(x[:, :whole], 0)


def normalise(x):
    x -= x.mean(axis=1, keepdims=True)
    return x / np.sqrt((x * x).sum(axis=1, keepdims=True))


x = np.random.default_rng(0).standard_normal((4, 21), np.float32)
expected = np.maximum(x, 0)

out = tw.testing.poisoned_like(expected)
foreign_relu(x, out.array)
print(tw.testing.compare(out, expected, ulp=1))

print(tw.testing.check(normalise, x[:, ::2], targets=["cpu", "interpreter"]))
