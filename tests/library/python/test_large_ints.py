"""Python ints near 64 bits. A dividend must fit them however its polynomial is rearranged."""

import math
import operator

import numpy as np
import pytest
from oracle import assert_same, check, check_regions, outcome

import thalweg as tw

LARGEST = 2**63 - 1


def horner_modulo_a_prime(x):
    t = int(x[0]) // 4
    for digit in (1, 2, 3, 4, 5, 6, 7, 8):
        t = (t * 3 + digit) % 1009
    return t


def sum_of_remainders(x):
    return (int(x[0]) % 1009 + int(x[1]) % 1009) % 1009


def terms_that_cancel(x):
    return (int(x[0]) - 8 * int(x[2]) + 4 * int(x[2])) // 8, (int(x[0]) - 8 * int(x[2]) + int(x[1]) // 4) // 8


def modular_addition(x):
    return (int(x[1]) - (2**63 - 5) + int(x[1])) % (2**63 - 5), (int(x[0]) - 1 + int(x[3])) // 2


def congruential_steps_of_an_index(x):
    total = 0
    for t in range(100 * len(x)):
        for _ in range(3):
            t = (t * 1103515245 + 12345) % 2147483647
        total += t
    return total


def congruential_recurrence(x):
    t = int(x[3])
    for _ in range(25 * len(x)):
        t = (t * 1103515245 + 12345) % 2147483647
    return t


@pytest.mark.parametrize(
    "function",
    [
        horner_modulo_a_prime,
        sum_of_remainders,
        terms_that_cancel,
        modular_addition,
        congruential_steps_of_an_index,
        congruential_recurrence,
    ],
)
def test_division_is_exact_where_parts_of_the_dividend_would_not_fit(function):
    check(function, np.array([LARGEST, LARGEST - 7, 2**59, 1]), strict=True)


def centred_state(n, state):
    out = np.empty(n)
    for at in range(n):
        state = (state * 6364136223846793005 + 1) % 2**64
        out[at] = (state - 2**63) / 2**63
    return out


def offset_seed(n, seed):
    return sum((seed + 2**63 + at) % 1000 for at in range(n))


def on_one_line(n, factor):
    counts, power = np.zeros(n), 1
    for at in range(n): counts[at] += 1; power *= factor; counts[at] += power % 7  # noqa: E701, E702  # fmt: skip
    return counts


@pytest.mark.parametrize("function", [centred_state, offset_seed, on_one_line])
def test_python_takes_over_where_an_int_needs_a_sign_and_64_bits(function):
    check_regions(function, 300, 3)


@pytest.mark.parametrize("constant", [2**63, 2**64 - 1, 2**64, 2**70 + 5, 10**20, -(2**63) - 1, -(2**70)])
@pytest.mark.parametrize("name", "xor or_ and_ mod floordiv rshift add mul lt eq".split())
def test_a_constant_of_any_size_meets_an_int_of_the_call(name, constant):
    combine = getattr(operator, name)

    def constant_first(x):
        return combine(constant, int(x[0]))

    def constant_last(x):
        return combine(int(x[0]), constant)

    for function in (constant_first, constant_last):
        compiled = tw.jit(function)
        for x in (np.array([37]), np.array([-3]), np.array([2**63 + 1], np.uint64)):
            assert_same(outcome(compiled, (x,)), outcome(function, (x,)))


def count_in_range(x):
    count = 0
    for value in x:
        if 0 <= int(value) < 100 or math.floor(value) == 7:
            count += 1
    return count, round(x[1])


@pytest.mark.parametrize("large", [1e30, -1e19, 2.0**63, math.inf, math.nan])
def test_python_takes_over_a_float_that_no_int64_holds(large):
    check_regions(count_in_range, np.array([0.5, large, 0.25]))
