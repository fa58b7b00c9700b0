"""`check` demands the same bits of fixed sizes, symbolic sizes and a stored graph, whose schedules differ."""

import numpy as np
import pytest
from oracle import check, floats, integers

import thalweg as tw


@pytest.mark.parametrize("size", [2, 7, 8, 33, 2048, 2049, 70_001])
def test_a_sum_has_one_order_whether_it_is_unrolled_masked_or_in_blocks(size):
    def sums(a, b):
        return a.sum(), a @ a, b.sum(), (1 + b / 4096).prod()

    check(sums, floats(size) + 1, floats(size, dtype=np.float32) + 1, exact=False, interpret=size < 50)


@pytest.mark.parametrize("shape", [(3, 5), (700, 3), (3, 2100)])
def test_sums_along_each_axis(shape):
    def sums(a):
        return a.sum(), a.sum(0), a.sum(1), a.T[::2].sum(), a @ a[0], a[:, 0] @ a

    check(sums, floats(*shape) + 1, exact=False, interpret=False, stored=False)


@pytest.mark.parametrize("seed", range(3))
def test_a_dot_product_keeps_its_bits_when_it_shares_a_loop(seed):
    def alone(a, b):
        return a @ b

    def shared(a, b):
        return a @ b, a * b

    def shared_with_a_loop(a, b):
        total, counts = a @ b, np.zeros(len(a))
        for i in range(len(a)):
            for j in range(int(b[i])):
                counts[i] += a[i] * j
        return total, counts

    a, b = floats(300, seed=seed), floats(300, seed=seed + 9)
    assert tw.jit(alone)(a, b) == tw.jit(shared)(a, b)[0] == tw.jit(shared_with_a_loop)(a, b)[0]


def test_a_complex_product_has_one_order():
    def product(z):
        return z.prod(axis=1)

    check(product, floats(20, 6) + 1j * floats(20, 6, seed=1), exact=False)


def test_a_float_sum_keeps_its_bits_beside_a_complex_product():
    def alone(z):
        return z.real.sum()

    def shared(z):
        return z.real.sum(), z.prod()

    z = np.exp(1j * floats(500))
    assert tw.jit(alone)(z) == tw.jit(shared)(z)[0]


def test_a_matrix_product_has_the_same_bits_in_tiles_and_out_of_them():
    def untiled(a, b):
        return np.dot(a, b[:, :, :])

    def tiled(a, b):
        return a @ b[1]

    a, b = floats(9, 1100), floats(2, 1100, 15)
    assert "register tiles" in str(tw.jit(tiled).explain(a, b))
    np.testing.assert_array_equal(tw.jit(untiled)(a, b)[:, 1], tw.jit(tiled)(a, b))


def test_the_number_of_threads_changes_no_bit():
    @tw.jit
    def sums(a, b):
        return a.sum(), a.sum(0), a.sum(1), a.ravel() @ a.ravel(), a @ b

    a, b, before = floats(300, 700, dtype=np.float32), floats(700, 150, dtype=np.float32), tw.get_num_threads()
    try:
        answers = []
        for count in (1, 2, 5):
            tw.set_num_threads(count)
            answers.append([np.asarray(part).tobytes() for part in sums(a, b)])
    finally:
        tw.set_num_threads(before)
    assert answers[0] == answers[1] == answers[2]


def test_the_error_of_a_long_sum_is_that_of_a_pairwise_one():
    def total(a):
        return a.sum()

    a = np.full(3_000_000, 0.1, np.float32)
    assert tw.jit(total)(a) == pytest.approx(a.sum(dtype=np.float64), rel=2e-6)


def test_a_sum_of_negative_zeros_is_positive():
    def sums(a):
        return a.sum(), a[:1].sum(1), a[:, :1].sum(1), a[0, :1].sum(), a.sum(0), a[:, :1] @ np.ones(1)

    check(sums, -np.zeros((3, 20)))


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int64, np.bool_])
def test_integer_reductions_are_exact_in_blocks(dtype):
    def folds(a):
        return a.sum(), a.sum(dtype=a.dtype), (a | a[0]).prod(), a.max(), a.min()

    check(folds, integers(50_003, dtype=dtype), interpret=False)
