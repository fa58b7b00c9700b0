import ml_dtypes
import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import check, check_regions, floats, integers, jit_symbolic

import thalweg as tw

MATRICES = {
    "dense": floats(3, 4),
    "fortran": np.asfortranarray(integers(3, 4, dtype=np.int16)),
    "empty": floats(0, 4, dtype=np.complex64),
}


@pytest.mark.parametrize("name", MATRICES)
def test_joining(name):
    def join(a, b):
        plain = np.concatenate([a, b]), np.concatenate((a, a), -1), np.concatenate([a, b], None), np.append(a, 1)
        stacks = np.stack([a, a], 1), np.hstack([b[0], 2]), np.vstack([a, b[0]]), np.dstack([a, a])
        return plain, stacks, np.column_stack([b[:, 0], b]), np.block([[a, a], [b, b]])

    check_native(join, MATRICES[name], floats(2, 4, dtype=np.float32), every_pass=name == "dense")


def test_joining_by_subscript():
    def join(a, n):
        return np.r_[0, a, 1.5], np.r_[1:n, 0:1:3j], np.c_[a, a * 2], np.c_[np.ones((5, 2)), a], np.r_[[1, 2], n]

    check_native(join, floats(5, dtype=np.float32), 4)


@pytest.mark.parametrize("rows", [0, 7])
def test_splitting(rows):
    def split(a, cut):
        even = np.split(a, 3, axis=-1), np.hsplit(a, 2), np.vsplit(a, [1])
        return even, np.array_split(a, 3), np.split(a, [2, cut, 4, -1], 1), np.array_split(a.T, 8)

    check_native(split, floats(rows, 6), 5)


@pytest.mark.parametrize("name", MATRICES)
def test_roll(name):
    def roll(a, k):
        return np.roll(a, 1), np.roll(a, -1, 0), np.roll(a, (k, -k), (0, 1)), np.roll(a, 9, (1, 1)), np.fft.fftshift(a)

    check_native(roll, MATRICES[name], 6, every_pass=name == "dense")


def test_roll_by_amounts_read_at_run_time():
    def stream(f, moves):
        for i, (dx, dy) in enumerate(moves):
            f[i] = np.roll(f[i], (dx, dy), axis=(0, 1))
        return np.fft.ifftshift(f, axes=-1)

    check_native(stream, floats(4, 3, 19), np.array([[0, 0], [1, -1], [-7, 40], [3, 19]]), every_pass=True)


@pytest.mark.parametrize("name", MATRICES)
def test_tile_and_repeat(name):
    def repeat(a, k, counts):
        tiles = np.tile(a, k), np.tile(a, (2, 1, k)), np.tile(a, 1), np.tile(3, k), np.tile(a, (0, 2))
        return tiles, a.repeat(k), np.repeat(a, 2, 0), np.repeat(a, counts, axis=1), np.repeat(counts, counts)

    check_native(repeat, MATRICES[name], 3, np.array([2, 0, 1, 3]), every_pass=name == "dense")


@pytest.mark.parametrize("mode", ["constant", "edge", "wrap", "reflect", "symmetric"])
def test_pad(mode):
    def pad(a, k):
        return np.pad(a, 1, mode), np.pad(a.T, ((k, 0), (2, 11)), mode=mode), np.pad(a[0, :1], (2, k), mode)

    check_native(pad, floats(3, 4), 9, every_pass=mode == "reflect")


def test_pad_with_constants():
    def pad(a, x):
        corners = np.pad(a, (1, 2), constant_values=((1, 2), (3, 4)))
        return (
            corners,
            np.pad(a, [[1], [0]], constant_values=x),
            np.pad(a[:0], 1),
            np.pad(a > 0, 1, constant_values=True),
        )

    check_native(pad, integers(2, 3, dtype=np.uint8), 2.5)


@pytest.mark.parametrize("a", [*MATRICES.values(), floats(2, 3, 3, dtype=ml_dtypes.bfloat16)], ids=[*MATRICES, "batch"])
def test_triangles(a):
    def triangles(a, k):
        made = np.tri(3, 4, k), np.tri(k, dtype=bool), np.eye(3, k=-k), np.eye(k, 4, dtype=a.dtype), np.identity(k)
        return made, np.tril(a), np.triu(a, k), np.diag(a.ravel()[:3], -k), np.diagflat(a[:1])

    check_native(triangles, a, 2)


@pytest.mark.parametrize("name", MATRICES)
def test_diff(name):
    def differences(a):
        return np.diff(a), np.diff(a, 2, 0), np.diff(a != 0), np.diff(a, prepend=0, append=a[:, :1]), np.diff(a, 5)

    check_native(differences, MATRICES[name])


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
@pytest.mark.parametrize("order", [1, 2])
def test_gradient(dtype, order):
    def slopes(a, h, x):
        even = np.gradient(a, edge_order=order), np.gradient(a[0], h, edge_order=order)
        return even, np.gradient(a, x, axis=1, edge_order=order)

    a = integers(3, 5, dtype=dtype)
    check_native(slopes, a, 0.3, np.sort(floats(5)) if dtype is np.float32 else np.arange(5) * 3)


@pytest.mark.parametrize(
    "function",
    [
        lambda a: np.concatenate([a, a.T]),
        lambda a: np.stack([a, a[0]]),
        lambda a: np.split(a, 2),
        lambda a: np.pad(a, -1),
        lambda a: np.pad(a[:0], 1, "edge"),
        lambda a: np.repeat(a, -1),
        lambda a: np.repeat(a, [1, 2], 0),
        lambda a: np.gradient(a[:1]),
    ],
)
def test_bad_arguments(function):
    check_raises(ValueError, function, floats(3, 4))


def test_sizes_that_are_known_only_at_run_time():
    def rearrange(b, sizes):
        a, k = b[: sizes[0], : sizes[1]], sizes[2]
        moved = np.roll(a, k), np.pad(a, (k, 1), "wrap"), np.tile(a, k), np.diag(a, -k), np.array_split(a, 2)
        return moved, np.hstack([a, a]), np.diff(a), np.linspace(0, 1, k), np.convolve(a[0], b[0, :k])

    for sizes in ([3, 5, 2], [1, 2, 4]):
        check_native(rearrange, floats(4, 5).round(), np.array(sizes), exact=False)


def test_forms_that_are_left_to_numpy():
    def rearrange(a, n):
        rows = []
        for at in range(n[0]):
            rows.append(a[0] * at)
        return np.stack(rows), np.concatenate(a[None]), np.pad(a, 1, "mean"), np.cross(a[:, :2], a[:, 1:])

    check_regions(rearrange, floats(2, 3), np.array([3]))


def test_repeating_by_bools():
    check_native(lambda a: np.repeat(a, a > 0), floats(9))


@pytest.mark.parametrize(
    "function",
    [
        lambda x: np.pad(x, 2**64),
        lambda x: np.pad(x, 2**63 - 1),
        lambda x: np.diag(x, 2**64).size,
        lambda x: x.reshape(2**64 + 4),
        lambda x: np.flip(x, 2**64),
        lambda x: sum(x[i] for i in range(2**64, 2**64 + 2)),
    ],
)
def test_a_huge_argument_does_not_wrap(function):
    with pytest.raises((OverflowError, ValueError, tw.UnsupportedError)):
        tw.jit(function, strict=True)(np.arange(4))


def test_a_huge_width_at_run_time_does_not_wrap():
    padded = jit_symbolic(lambda x, width: np.pad(x, width), (np.arange(4), 1))
    with pytest.raises(ValueError, match="too big"):
        padded(np.arange(4), 2**63 - 1)


def test_a_huge_shift_rolls():
    check(lambda x: (np.roll(x, 2**64 + 1), np.rot90(x, 2**64 + 1)), np.arange(4).reshape(2, 2), stored=False)


@pytest.mark.parametrize("function", [lambda x, k: x.reshape(-1, k), lambda x, k: np.zeros((2, k)), np.tile, np.repeat])
def test_a_bool_is_a_count_but_no_extent(function):
    check(lambda x, k: function(x, k), floats(4), True, stored=False)
