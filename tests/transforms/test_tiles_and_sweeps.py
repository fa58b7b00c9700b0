"""Matrix products and time-tiled stencils, at sizes that reach each edge of a tile, a panel and a band."""

import itertools

import numpy as np
import pytest
from oracle import assert_same, check, floats, integers, interpreted, jit_symbolic, programs
from structures import PROCESSORS

import thalweg as tw


def whole_numbers(*shape, dtype=np.float64, seed=0):
    """Their products and sums are exact in any order."""
    return integers(*shape, dtype=dtype, low=-4, high=5, seed=seed)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.int32])
def test_one_compiled_product_at_every_edge(dtype):
    def layer(a, b, bias):
        return np.maximum((a + 1) @ b + bias, 0)

    def arguments(m, k, n):
        return whole_numbers(m, k, dtype=dtype), whole_numbers(k, n, dtype=dtype, seed=1), whole_numbers(n, dtype=dtype)

    compiled = jit_symbolic(layer, arguments(5, 6, 7))
    for sizes in itertools.product((2, 6, 7, 13, 96, 97, 193), (2, 255, 256, 257, 513), (2, 8, 17, 32, 128, 129)):
        np.testing.assert_array_equal(compiled(*arguments(*sizes)), layer(*arguments(*sizes)))


@pytest.mark.parametrize(
    "sizes", [(0, 9, 9), (9, 0, 9), (9, 9, 0), (2, 8, 2), (6, 256, 16), (97, 257, 9), (7, 512, 131), (6200, 8, 33)]
)
def test_a_product_of_fixed_sizes_has_the_bits_of_symbolic_ones(sizes):
    def products(a, b, out):
        out -= a @ b
        return b.T @ a.T

    m, k, n = sizes
    check(products, floats(m, k), floats(k, n, seed=1), np.ones((m, n)), exact=False, interpret=False, stored=False)


def test_products_that_overlap_their_output_or_come_in_batches():
    def products(a, batch):
        a[...] = a @ a.T
        a[1:] += a[:-1] @ a
        return batch @ a, (batch[0] @ a) @ batch[1].T, (batch @ batch[:, :, ::-1].transpose(0, 2, 1)).sum(axis=1)

    check(products, whole_numbers(19, 19), whole_numbers(3, 21, 19), interpret=False, stored=False)


def in_place(u):
    u[1:-1, 1:-1] += (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2]) / 4


def far_reaching(u):
    u[3:-3] = u[:-6] * u[6:] - u[2:-4, ::-1]


def one_sided(u):
    u[:-2] = u[2:, ::-1] / 3 + u[1:-1]


def through_a_temporary(u):
    flux = np.sqrt(u * u + 1) / 3
    return flux[4:] - flux[:-4] + flux[1:-3, ::-1]


def longer_second(u):
    v = np.zeros_like(u)
    v[1:-1, 1:] = u[2:, 1:] / 3 + u[:-2, :-1]
    u[...] = v[:, ::-1] * u
    return v


SWEEPS = [in_place, far_reaching, one_sided, through_a_temporary, longer_second]


@pytest.mark.parametrize("function", SWEEPS)
def test_a_sweep_with_any_number_of_rows(function):
    compiled = jit_symbolic(function, [floats(40, 50)])
    assert "runs in one sweep" in str(compiled.explain(floats(40, 50)))
    for rows, columns in [*itertools.product(range(6, 70), [37]), (300, 301), (1001, 700)]:
        got, want = floats(rows, columns), floats(rows, columns)
        assert_same((compiled(got), got), (function(want), want))


@pytest.mark.parametrize("function", SWEEPS)
def test_a_sweep_of_fixed_size(function):
    got, want = floats(203, 150), floats(203, 150)
    assert_same((tw.jit(function)(got), got), (function(want), want))


@pytest.mark.parametrize("function", SWEEPS)
def test_the_bands_of_a_sweep_are_independent_and_in_bounds(function):
    """The interpreter runs a map backwards and checks each access."""
    program = programs(function, [floats(40, 50)], True, PROCESSORS["avx512"])["tile across time"]
    for rows in (6, 7, 17, 75):
        got, want = floats(rows, 3), floats(rows, 3)
        assert_same((interpreted(program, function)(got), got), (function(want), want))


@pytest.mark.parametrize("shape", [(8, 256, 16), (7, 515, 300), (96, 300, 129)])
def test_a_factor_that_is_used_once_is_packed_as_it_is_needed(shape):
    rows, depth, columns = shape
    left, right = floats(rows, depth, dtype=np.float32), floats(depth, columns, dtype=np.float32)
    check(lambda a, b, c: (a @ b + 1, a @ c.T), left, right, right.T.copy(), exact=False, interpret=False)
