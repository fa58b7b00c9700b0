"""Vectors with a small stride move as whole runs of memory, and touch nothing that they should not."""

import ctypes
import mmap

import numpy as np
import pytest
from oracle import assert_same, check, floats, integers, jit_symbolic
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Map
from thalweg.target import host
from thalweg.transforms.vectors.interleave import record_at

DTYPES = [np.float64, np.float32, np.int16, np.uint8]


def product(a, b):
    return a * b


def rotated(a):
    out = np.empty_like(a)
    for i in range(len(a)):
        out[i, 2], out[i, 0], out[i, 1] = a[i, 0] + a[i, 1], a[i, 2], a[i, 1] * 2
    return out


@pytest.mark.skipif("avx2" not in host().features, reason="counts x86 instructions")
@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (product, [np.ones(1024, np.complex64)] * 2),
        (product, [np.ones(1024, np.complex128)] * 2),
        (rotated, [np.ones((1024, 3), np.float32)]),
        (rotated, [np.ones((1024, 3), np.uint8)]),
        (lambda a: a[::2] + a[1::2], [np.ones(1024, np.float32)]),
    ],
)
def test_no_lane_moves_alone(function, arguments):
    assembly = tw.jit(function).assembly(*arguments)
    assert not [name for name in ("vinsertps", "vextractps", "vmovhpd", "vpinsrb", "vpextrb") if name in assembly]


@pytest.mark.skipif("avx2" not in host().features, reason="needs masked loads and stores")
def test_a_complex_remainder_is_masked_as_a_whole():
    assert "copy_lanes" not in tw.jit(product).assembly(np.ones(7, complex), np.ones(7, complex))


def test_stores_that_leave_a_gap_are_not_merged():
    def two_of_three(a):
        a[:, 0], a[:, 2] = 1, 2

    def records(function):
        bodies = [node.body for node in nodes_of(scheduled(function, floats(64, 3)), Map)]
        return [len(fields) for body in bodies for at in range(len(body)) if (fields := record_at(body, at))]

    assert (records(rotated), records(two_of_three)) == ([3], [])
    check(two_of_three, floats(70, 3))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("count", [2, 3, 4])
def test_records_of_each_size(dtype, count):
    def mixed(a, out):
        out[::-1] = a[:, ::-1] + a[:, :1]
        a *= 3
        return np.stack([a[:, at] + at for at in range(count)], -1), a.ravel()[::-count] + a.ravel()[::count]

    check(mixed, *(integers(71, count, dtype=dtype, seed=seed) for seed in (0, 1)), interpret=False, stored=False)


def test_a_store_does_not_pass_a_read_of_its_bytes():
    def chained(a, b):
        for i in range(len(a)):
            a[i, 0] += 1
            a[i, 1] = b[i, 0] * 2
            a[i, 0] *= a[i, 1]

    check(chained, make=lambda: [floats(37, 2)] * 2)
    check(chained, floats(37, 2), floats(37, 2, seed=1))


def test_complex_records_and_flags():
    check(lambda z: (z[:, ::-1] + z[:, :1], z[::-1, 0].conj()), floats(37, 2) + 1j * floats(37, 2, seed=1))
    check(lambda a: np.stack((a > 0, a > 1), -1), floats(70))


@pytest.mark.parametrize("dtype", DTYPES)
def test_gaps_are_read_only_between_lanes(dtype):
    def sparse(a):
        return a[::2] + 1, a[::3] + 1, a[::-4] + 1

    memory = np.frombuffer(mmap.mmap(-1, 3 * mmap.PAGESIZE), np.uint8).reshape(3, -1)
    for page in memory[::2]:
        assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(page.ctypes.data), ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    usable = memory[1].view(dtype)
    usable[:] = np.arange(len(usable)) % 100
    compiled = jit_symbolic(sparse, (usable[:300],))
    for size in (127, 190, 253, 255, 382, 509):
        for view in (usable[:size], usable[-size:]):
            assert_same(compiled(view), sparse(view))
