"""Calls with almost nothing to do, which show the fixed cost of a call. They are no part of the suite's means."""

from benchmarks.program import inputs_of


def add_into(a, b, out):
    for i in range(a.shape[0]):
        out[i] = a[i] + b[i]


def multiply_add(a, b, c):
    return a * b + c


def _three_arrays(rng, n):
    a, b = rng.random(n), rng.random(n)
    # An output that holds its answer already needs no restoring, so calls can be timed in batches.
    return a, b, a + b


_add_into = inputs_of(add_into, lambda n: n, tiny=(8,))(_three_arrays)
_multiply_add = inputs_of(multiply_add, lambda n: 2 * n, tiny=(8,))(_three_arrays)
