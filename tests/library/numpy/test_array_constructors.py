import ml_dtypes
import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import check, floats


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.float16, ml_dtypes.bfloat16, np.complex64])
def test_filled_arrays(dtype):
    def make(a, n, x):
        like = np.ones_like(a), np.full_like(a, x), np.zeros_like(a, float, shape=(n, 2)), np.empty_like(a).shape
        return like, np.zeros((n, 2), a.dtype, "F"), np.full((2, n), x), np.full((2, 3), a[0]), np.ones(n - 3, a.dtype)

    check_native(make, np.abs(floats(3, 2)).astype(dtype).T, 3, 2.5)


def test_arrays_of_lists():
    def make(a, x):
        nested = np.array([[1, x], [a[0], 2]]), np.array([a, -a], np.float32), np.array([[1, 2], [3, 4]], order="F")
        return nested, np.array([True, 2], ndmin=3), np.array([]), np.array(x), np.asarray(a), np.array(range(3))

    check_native(make, floats(3), 0.5)


@pytest.mark.parametrize(
    "bounds",
    [
        (2, 11, 3),
        (5, -4, -2),
        (3, 3, 1),
        (0.1, 2.3, 0.1),
        (-0.0, -1, -0.3),
        (0, 1, np.inf),
        (np.int64(1), 3, np.float32(0.3)),
    ],
    ids=str,
)
def test_arange(bounds):
    def count(start, stop, step):
        typed = [np.arange(start, stop, step, dtype) for dtype in (np.float32, np.float16, np.int32)]
        return np.arange(stop), np.arange(start, stop), np.arange(np.float32(start), stop, np.float32(step)), typed

    check_native(count, *bounds)


@pytest.mark.parametrize(
    "given", [(0.1, 7.3, 23), (2, -5, 1), (0, 1, 0), (0.0, 1e-323, 9), (np.float32(0.1), 3, 7)], ids=str
)
def test_linspace_has_numpys_bits(given):
    def space(start, stop, n):
        opened = np.linspace(start, stop, n, endpoint=False, retstep=True)
        rows = np.linspace([start, 1], stop, n, axis=-1)
        return np.linspace(start, stop, n, retstep=True), opened, rows, np.linspace(start, stop, n, dtype=int)

    check_native(space, *given)


def test_logarithmic_spaces():
    def space(n):
        whole = np.logspace(0, n - 1, n, dtype=int), np.logspace(0, n, n, False, 2).astype(int)
        return whole, np.logspace(-1, 2.5, n), np.geomspace(-3, -700, n), np.geomspace(1, 8, n, endpoint=False)

    check_native(space, 9, exact=False)


@pytest.mark.parametrize("n", [1, 6, 7])
def test_frequencies(n):
    check_native(lambda n, d: (np.fft.fftfreq(n, d), np.fft.rfftfreq(n, d=d), np.fft.fftfreq(n)), n, 0.3)


@pytest.mark.parametrize("n", [0, 3])
def test_grids(n):
    def grids(x, n):
        meshes = np.meshgrid(x, np.arange(n)), np.meshgrid(x, x, [1, 2], indexing="ij", sparse=True)
        return (
            meshes,
            np.indices((n, 2)),
            np.indices((2, n), float, True),
            np.fromfunction(lambda i, j: i - 2 * j, (n, 4)),
        )

    check_native(grids, floats(4), n)


@pytest.mark.parametrize("n", [0, 3])
def test_grids_by_subscript(n):
    def grids(n, x):
        return np.mgrid[:n, 1:8:3], np.mgrid[-x:x:5j, 0:1:0.3], np.ogrid[:n, -1:x:4j], np.mgrid[2:n], np.ogrid[0:x:1j]

    check_native(grids, n, 0.7)


@pytest.mark.parametrize(
    ("error", "function"),
    [
        (ValueError, lambda n: np.zeros(-n)),
        (ValueError, lambda n: np.linspace(0, 1, -n)),
        (TypeError, lambda n: np.linspace(0, 1, n / 2)),
        (ZeroDivisionError, lambda n: np.arange(0, 1, n - 3)),
        (ValueError, lambda n: np.arange(n * np.inf)),
        (ValueError, lambda n: np.array([[1, n], [2]])),
        (OverflowError, lambda n: np.arange(-n, 2, dtype=np.uint8)),
        (OverflowError, lambda n: np.full(2, 100 * n, np.uint8)),
    ],
)
def test_bad_arguments(error, function):
    check_raises(error, function, 3)


def test_a_sparse_mesh_that_is_not_copied():
    check_native(lambda x, y: np.meshgrid(x, y, sparse=True, copy=False), floats(3), floats(4))


def test_a_size_beyond_64_bits():
    check_raises(ValueError, lambda: np.zeros((0, 2**64)))


def test_an_order_may_be_in_lower_case():
    check(lambda x: (np.zeros(x.shape, order="f"), np.asarray(x, order="f"), np.ones_like(x, order="k")), np.eye(3))
