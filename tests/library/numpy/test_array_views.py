import numpy as np
import pytest
from layouts import check_native, check_raises
from numpy.lib.stride_tricks import sliding_window_view
from oracle import floats, integers

LAYOUTS = {
    "dense": lambda: (floats(4, 6, 2),),
    "fortran": lambda: (np.asfortranarray(floats(4, 6, 2)),),
    "strided": lambda: (floats(4, 12, 2)[::-1, ::2],),
    "permuted": lambda: (integers(6, 4, 2, dtype=np.int8).transpose(1, 0, 2),),
    "broadcast": lambda: (np.broadcast_to(floats(6, 1), (4, 6, 2)),),
    "empty": lambda: (floats(4, 6, 0),),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_reshape_is_a_view_when_numpys_is(layout):
    def reshapes(a):
        n, m, k = a.shape
        merged = a.reshape(-1), a.reshape(n * m, k), a.reshape(n, -1), a.reshape((m, n * k), order="F")
        return merged, a.reshape(2, 2, 3, 2, 1, k), a[:, :1].reshape(n, k), a.reshape(-1, order="A"), a[1].ravel()

    check_native(reshapes, make=LAYOUTS[layout])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_flattening_and_copying_keep_numpys_order(layout):
    def copies(a):
        flat = a.ravel(), a.ravel("F"), a.ravel("K"), a.flatten("A")
        return flat, a.copy(), np.copy(a), np.zeros_like(a), np.array(a, order="A", ndmin=4), np.asfortranarray(a)

    check_native(copies, make=LAYOUTS[layout])


@pytest.mark.parametrize("layout", ["dense", "strided", "empty"])
def test_moving_axes(layout):
    def moves(a, axis):
        swapped = a.T, a.mT, a.transpose(1, 0, 2), a.swapaxes(0, axis), np.moveaxis(a, (0, 1), (-1, 0))
        added = (
            np.expand_dims(a, (0, axis)),
            a[:, :1].squeeze(),
            np.squeeze(a[None], 0),
            np.atleast_3d(a[0], a[0, 0], 1),
        )
        flipped = np.flip(a), np.flip(a, axis), np.flipud(a), np.fliplr(a), [np.rot90(a, k) for k in (0, 1, 2, -1)]
        return swapped, np.rollaxis(a, 2), np.rollaxis(a, 0, 3), added, np.atleast_2d(a[0, 0]), flipped, a.nbytes

    check_native(moves, make=lambda: (*LAYOUTS[layout](), -1))


def test_broadcasts_diagonals_and_windows():
    def views(a, k):
        spread = (
            np.broadcast_to(a[0], (2, 3, 5)),
            np.broadcast_arrays(a, a[0], 2),
            np.broadcast_shapes(a.shape, (2, 1, 1)),
        )
        diagonals = a.diagonal(), np.diagonal(a, k), np.diag(a, -k), a.diagonal(9), a[None].diagonal(1, 2, 1)
        windows = sliding_window_view(a, (2, k)), sliding_window_view(a, k, axis=1)
        return spread, diagonals, windows, windows[1].sum(-1), a.strides, a.T[::-2].strides

    check_native(views, integers(4, 5), 3, every_pass=True)


def test_writes_go_through_views():
    def update(a):
        a.reshape(-1)[::5] = 0
        np.rot90(a)[0] += 1
        a.T.reshape(-1)[:] = 7
        np.moveaxis(a, 0, 1).squeeze()[1] *= 2
        a.view(np.int64)[0] ^= 1

    check_native(update, floats(3, 4), every_pass=True)


@pytest.mark.parametrize(
    "function",
    [
        lambda a: a.reshape(5, -1),
        lambda a: a.reshape(-1, -1),
        lambda a: a.squeeze(0),
        lambda a: np.moveaxis(a, 2, 0),
        lambda a: np.broadcast_to(a, (3, 5)),
        lambda a: sliding_window_view(a, 4, 0),
        lambda a: a.diagonal().fill(0),
        lambda a: a[0].mT,
    ],
)
def test_bad_shapes(function):
    check_raises(ValueError, function, floats(3, 4))


def test_view_or_copy_is_decided_at_run_time():
    def update(a, sizes):
        for rows, columns in sizes:
            a[:rows, :columns].reshape(-1)[:] += 1
            a[:rows, :columns].ravel()[:] *= 2
            np.ascontiguousarray(a[:rows, :columns])[:] -= 0.5

    check_native(update, floats(3, 4), np.array([[2, 2], [2, 4], [1, 3], [3, 1], [0, 2], [1, 1]]), every_pass=True)


@pytest.mark.parametrize("columns", [1, 3, 4])
def test_a_slice_that_happens_to_be_whole_reshapes_to_a_view(columns):
    check_native(lambda a, k: (a[:, :k].ravel(), a[::-1, :k][:, ::-1].reshape(-1)), floats(3, 4), columns)


def test_a_numpy_scalar_stays_one():
    check_native(
        lambda x: (x.T, x.reshape(()), x.squeeze(), x.reshape(1), np.flip(x), np.transpose(2.0)), np.float32(2)
    )


def test_an_index_beyond_64_bits_does_not_wrap_into_the_array():
    for read in (lambda a: a[2**64], lambda a: a[1 - 2**64], lambda a: a[2**70 + 1]):
        check_raises(IndexError, read, floats(6))


def test_a_slice_beyond_64_bits():
    def sliced(a):
        return a[:: 2**70], a[:: -(2**64)], a[4 : 1 : 2**62], a[:: 2**62][:: 2**62], a[a > 0][-(2**64) : 2**64]

    check_native(sliced, floats(6))


def test_the_size_of_several_axes():
    check_native(lambda a: (np.size(a, (0, -1)), np.size(a, ()), np.size(a, 1)), floats(2, 3, 4))


def test_an_order_in_lower_case():
    def ordered(a, flat):
        return a.ravel("f"), a.T.flatten("k"), a.reshape(4, 3, order="f"), np.unravel_index(flat, (2, 3), "f")

    check_native(ordered, floats(3, 4), np.arange(6))
