import ml_dtypes
import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import integers


def whole(*shape, dtype=np.float64, seed=0):
    """Small whole numbers, whose products sum exactly in any order."""
    real, imag = (integers(*shape, low=0, high=4, seed=seed + at) for at in (0, 50))
    return (real + 1j * imag if np.dtype(dtype).kind == "c" else real).astype(dtype)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.float16, ml_dtypes.bfloat16, np.complex64])
def test_products_of_each_dtype(dtype):
    def products(a, b):
        return a @ b, a[0].dot(b), np.vdot(b, b), np.vecdot(a, b[:, 0]), np.convolve(b[0], b[1])

    check_native(products, whole(2, 3, 4, dtype=dtype), whole(4, 5, dtype=dtype))


@pytest.mark.parametrize("inner", [0, 1, 4])
def test_batches_and_vectors(inner):
    def products(a, b, v):
        batched = a @ b, a.transpose(1, 0, 2, 3) @ b[0], v @ b, a @ v, v @ v
        return batched, np.dot(a, b), np.dot(2, v), np.inner(a, v), np.outer(v, b), np.vecdot(b, b[0], axis=-2)

    # An empty operand has no memory order to hand on.
    check_native(products, whole(2, 3, 3, inner), whole(3, inner, 2, dtype=np.float32), whole(inner), layout=inner > 0)


def test_products_into_arrays():
    def update(a, b, out):
        a @= b
        np.matmul(b, b, out=b)
        return np.dot(a, b, out=out) is out

    check_native(update, whole(3, 4), whole(4, 4), whole(3, 4))


def test_tensordot_kron_cross_and_powers():
    def products(a, b):
        paired = (
            np.tensordot(a, b, 1),
            np.tensordot(a, b, ([2, 1], [0, 1])),
            np.tensordot(b, b),
            np.tensordot(b, b[0], 0),
        )
        crossed = np.cross(a, b[0]), np.cross(b, b.T, axis=0), np.cross(b[0], [1, 0, 2])
        return paired, crossed, np.kron(a, b), np.kron(b[0], 2), [np.linalg.matrix_power(b, n) for n in (0, 1, 5)]

    check_native(products, whole(2, 3, 3), whole(3, 3, dtype=np.int32))


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
def test_einsum_of_one_operand(dtype):
    def sums(a):
        views = np.einsum("bii->bi", a), np.einsum("kji", a), np.einsum("i...->...i", a)
        np.einsum("ii->i", a[0])[:] += 1
        return views, np.einsum("ii", a[1]), np.einsum("...ij->...", a), np.einsum("bij->jb", a)

    check_native(sums, whole(2, 3, 3, dtype=dtype), every_pass=True)


@pytest.mark.parametrize("inner", [0, 4])
def test_einsum_of_several_operands(inner):
    def sums(a, b, v):
        pairs = np.einsum("bij,jk", a, b), np.einsum("...j, ...j -> ...", a, v), np.einsum("j,jk->kj", v, b)
        chains = np.einsum("j,jk,lk,l->", v, b, b, v), np.einsum("bij,jk,bil->bkl", a, b, a)
        return pairs, chains, np.einsum(",j", 2, v), np.einsum("ij,ij->j", a[0], a[1, :1], optimize=True)

    check_native(sums, whole(2, 3, inner), whole(inner, 5), whole(inner, dtype=np.int16))


@pytest.mark.parametrize("sizes", [(19, 4), (3, 6), (5, 1)], ids=str)
def test_convolution(sizes):
    def slide(a, v):
        return [function(a, v, mode) for function in (np.convolve, np.correlate) for mode in ("full", "same", "valid")]

    check_native(slide, whole(sizes[0]), whole(sizes[1], dtype=np.complex64))


def test_convolution_does_not_multiply_an_infinity_by_padding():
    check_native(lambda a, v: np.convolve(a, v), np.arange(1.0, 6), np.array([1, np.inf, 2]), every_pass=True)


def test_polyval():
    check_native(
        lambda p, x: (np.polyval(p, x), np.polyval([1, 2], x[1]), np.polyval(p[:0], x)),
        whole(5) / 7,
        whole(9, dtype=int),
    )


@pytest.mark.parametrize(
    "function",
    [
        lambda a: a @ a,
        lambda a: np.cross(a, a),
        lambda a: np.tensordot(a, a, 1),
        lambda a: np.einsum("ii", a),
        lambda a: np.einsum("ij,jk", a, a),
        lambda a: np.einsum("i", a),
        lambda a: np.einsum("ij->k", a),
        lambda a: np.convolve(a[0], a[0, :0]),
        lambda a: np.linalg.matrix_power(a, 2),
    ],
)
def test_operands_that_do_not_fit(function):
    check_raises(ValueError, function, whole(3, 4))
