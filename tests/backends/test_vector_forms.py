"""What has a form of its own on vectors gives what scalars do, and uses the instructions that it is meant to."""

import numpy as np
import pytest
from oracle import check, floats, integers
from structures import PROCESSORS, scheduled

import thalweg as tw
from thalweg.backends.llvm.codegen.kernel import emit_kernel
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.driver.dispatch import compiling


def on_avx2(function, *arguments):
    program = scheduled(function, *arguments)
    with compiling():
        return machine_assembly(emit_kernel(program, set(), PROCESSORS["avx2"])[0], PROCESSORS["avx2"])


def quotients(a, b):
    return a // b, a % b, np.fmod(a, b), np.gcd(a, b), np.lcm(a, b)


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int16", "uint16", "int32", "uint32"])
def test_narrow_integers_are_divided_as_floats(dtype):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    edges = np.array([low, low + 1, -3, -1, 0, 1, 2, 3, 7, high // 3, high // 2, high // 2 + 1, high - 1, high])
    values = np.concatenate([edges, integers(50, low=low, high=high)]).astype(dtype)
    a, b = (grid.ravel() for grid in np.meshgrid(values, values))
    check(quotients, a, b, interpret=False)
    assert "vdivp" in (code := on_avx2(lambda a, b: a // b, a, b)) and "idiv" not in code


@pytest.mark.parametrize("source", [np.float32, np.float64])
def test_floats_become_wide_integers_without_leaving_the_vector(source):
    powers = np.ldexp(1.0, np.arange(63)).astype(source)
    x = np.concatenate([powers, np.nextafter(powers, 0), powers * 1.5, powers + 0.5, powers * source(1.2345678912345)])
    check(lambda x: (x.astype(np.int64), (-x).astype(np.int64), (x * 2).astype(np.uint64)), x)
    assert "vcvtts" not in on_avx2(lambda x: x.astype(np.int64), x)


@pytest.mark.parametrize("size", [1, 5, 16, 67, 5000])
def test_any_and_all_see_each_position(size):
    for at in {0, size // 2, size - 1}:
        (x := np.zeros(size))[at] = 1
        check(lambda x: ((x > 0).any(), (x == 0).all(), (x > 1).any(), (x < 2).all()), x, interpret=size < 100)


def test_any_keeps_no_vector_of_totals():
    assert "vpmovsx" not in on_avx2(lambda a, b: (a == b).all(), floats(1024), floats(1024))


@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
def test_complex_lanes_stay_in_their_halves(dtype):
    a, b = (integers(133, seed=seed) + 1j * integers(133, seed=seed + 2) for seed in (0, 1))
    check(lambda a, b: (a * b + 1, a @ b, (a - b).sum()), a := a.astype(dtype), b := b.astype(dtype))
    assert "vperm" not in on_avx2(lambda a, b: a * b, *[np.ones(128, complex)] * 2)


@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_long_integers_divide_exactly_on_both_sides_of_what_doubles_hold(dtype):
    sizes = [0, 1, 3, 7, 2**31, 2**50 + 1, 2**51 - 1, 2**51, 2**52 + 1, 2**53 + 1, 2**63 - 1]
    edges = np.array([*sizes, *(-size for size in sizes), -(2**63)]).astype(dtype)
    # Each pair fills whole vectors, so that a large neighbour does not choose its path.
    a, b = (np.repeat(side, 32) for side in np.meshgrid(edges, edges))
    random = np.random.default_rng(0).integers(-(2**51), 2**51, (2, 4096))
    more = [side.astype(dtype) for side in (random if dtype is np.int64 else abs(random))]
    for left, right in ((a, b), more, (more[0], more[1] >> 30)):
        check(lambda a, b: (a // b, a % b, np.fmod(a, b)), left, right, interpret=False, stored=False)


def numbered(a, first, stop):
    for i in range(first, stop):
        a[i - first] = i


@pytest.mark.parametrize("count", [3, 21])
def test_a_short_last_vector_does_not_step_past_the_largest_integer(count):
    check(numbered, np.zeros(30, np.int64), 2**63 - 1 - count, 2**63 - 1, interpret=False)


def test_a_range_at_the_end_of_the_integers_is_reduced_whole():
    def parity(first, stop):
        total = 0
        for i in range(first, stop):
            total ^= i
        return total

    compiled = tw.jit(parity)
    for bounds in ((1, 9), (2**40, 2**40 + 7), (2**63 - 6, 2**63 - 1), (2**62 + 5, -(2**62) - 9), (3, 5001)):
        assert compiled(*bounds) == parity(*bounds)
