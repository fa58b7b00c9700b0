"""`vectorize` and `guvectorize`, against the NumPy ufuncs that do the same."""

import math
import pickle

import numpy as np
import oracle
import pytest
from oracle import assert_same, floats, integers

import thalweg as tw
from thalweg.ir.nodes import Allocate, Map
from thalweg.ir.traversal import walk


@tw.vectorize(strict=True)
def minus(a, b):
    return a - b


@tw.vectorize(["int16(int16, int16)", "ff->f", (np.float64,) * 3], identity=0, strict=True)
def plus(a, b):
    return a + b


@tw.vectorize(strict=True)
def ramp(x):
    if x < 0:
        return 0
    return x * x


@tw.guvectorize(["void(float32[:], float32[:], float32[:])", "ddd"], "(n),(n)->()", strict=True)
def inner(a, b, out):
    out[0] = 0
    for k in range(len(a)):
        out[0] += a[k] * b[k]


@tw.guvectorize("(n),()->(n),()", strict=True)
def running(x, start, sums, last):
    for k in range(len(x)):
        start += x[k]
        sums[k] = start
    last[0] = start


@pytest.fixture(params=["compiled", "plain"])
def form(request):
    """A ufunc, or the rule that runs in Python in its place."""
    return lambda ufunc: ufunc if request.param == "compiled" else ufunc.rule


def whole(*shape, dtype=np.float64):
    return integers(*shape, dtype=dtype)


def test_operands_broadcast_and_keep_their_order(form):
    for a, b in [(whole(3, 1), whole(4, dtype=np.int8)), (whole(4, 5).T, 2.5), (np.int8(3), np.int8(4)), ([1, 2], 1)]:
        assert_same(got := form(minus)(a, b), want := np.subtract(a, b))
        assert got.strides == want.strides
    with pytest.raises(ValueError, match="broadcast"):
        form(minus)(whole(3), whole(4))


def test_the_result_holds_every_path():
    x = floats(9, dtype=np.float32)
    assert_same(ramp(x), np.where(x < 0, 0, x * x))
    assert_same(ramp(-np.abs(x)), np.zeros_like(x))
    assert_same(ramp(x[:0]), x[:0])


def test_the_first_signature_that_holds_the_inputs_is_taken(form):
    small = whole(4, dtype=np.int8)
    for b, dtype in [(3, np.int16), (small.astype(np.float16), np.float32), (2.5, float), (whole(4, dtype=int), float)]:
        assert_same(form(plus)(small, b), small.astype(dtype) + np.asarray(b, dtype))
    assert form(plus)(whole(2), 1.0, dtype=np.float32).dtype == np.float32
    with pytest.raises(TypeError, match=r"no signature of `plus` takes \(complex128"):
        form(plus)(1j, small)


def test_out_and_where(form):
    x, want = whole(9), whole(9)
    out = x[1:]
    assert form(minus)(x[:-1], x[1:] * 2, out=out) is out
    np.subtract(want[:-1], want[1:] * 2, out=want[1:])
    form(minus)(x, 1, x, where=x > 0)
    assert_same(x, np.subtract(want, 1, want, where=want > 0))
    with pytest.raises(TypeError):
        form(minus)(x, x, out=np.zeros(9, int))


def test_methods(form):
    x, ours = whole(3, 4, 2), form(minus)
    assert_same(ours.reduce(x, axis=1, keepdims=True), np.subtract.reduce(x, axis=1, keepdims=True))
    assert_same(ours.reduce(x[0, 0], initial=5), np.subtract.reduce(x[0, 0], initial=5))
    assert_same(form(plus).reduce(x, (0, 2)), x.sum((0, 2)))
    assert_same(form(plus).reduce(x[:0], None), np.float64(0))
    assert_same(ours.accumulate(x, -2), np.subtract.accumulate(x, -2))
    assert_same(ours.outer(x[0], x[0, 0]), np.subtract.outer(x[0], x[0, 0]))
    places, want = (np.array([0, 2, 0]), 1), x.copy()
    ours.at(x, places, whole(2))
    np.subtract.at(want, places, whole(2))
    assert_same(x, want)
    with pytest.raises(ValueError, match="no identity"):
        ours.reduce(x[:0])


def test_core_dimensions(form):
    a, b, ours = whole(2, 3, 4), whole(3, 4, dtype=np.float32), form(inner)
    assert_same(ours(a, b), np.vecdot(a, b))
    assert_same(ours(b[0], b[1]), np.vecdot(b[0], b[1]))
    assert_same(ours(a, b, axis=-2, keepdims=True), np.vecdot(a, b, axis=-2, keepdims=True))
    out = np.zeros((2, 4))
    assert ours(a, b.T, out, axes=[1, 1]) is out
    assert_same(out, np.vecdot(a, b.T, axes=[1, 1]))
    assert_same(form(running)(a, 1.0, axis=1), (a.cumsum(1) + 1, a.sum(1) + 1))
    with pytest.raises(ValueError, match="has 3 for `n`, not 4"):
        ours(a, b.T)
    with pytest.raises(ValueError, match="needs 1 dimensions"):
        ours(a, 1.0)


def test_a_dimension_of_the_output_alone_comes_from_out():
    @tw.guvectorize("(f8[:], f8[:])", "()->(k)", strict=True)
    def powers(x, out):
        out[1:] = x[0] ** np.arange(1, len(out))

    assert powers([2, 3], np.ones((2, 3))).tolist() == [[1, 2, 4], [1, 3, 9]]
    with pytest.raises(ValueError, match="needs `out`"):
        powers([2, 3])


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: tw.vectorize(["real(real)"])(lambda x: x), TypeError, "'real'.* is not a dtype"),
        (lambda: tw.vectorize("dd->d")(lambda x: x), TypeError, "has 3 dtypes"),
        (lambda: tw.vectorize(math.sin), TypeError, "written in Python"),
        (lambda: tw.guvectorize("n->n"), ValueError, "not a layout"),
        (lambda: tw.guvectorize("(n)->(n)")(lambda x: x), TypeError, "a parameter for each"),
        (lambda: tw.vectorize(lambda x: None)(floats(2)), TypeError, "must return a number"),
        (lambda: minus(1), TypeError, "takes 2 inputs"),
        (lambda: inner.reduce(floats(2)), TypeError, "has no `reduce`"),
    ],
)
def test_bad_input_is_named(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


def formula(x, y):
    return ramp(minus(x * 2, y)) + 1


def test_compiled_code_fuses_them_and_shares_them_out():
    oracle.check(formula, floats(5, 3), floats(3), strict=True)
    oracle.check(lambda x: (inner(x, x[0]), plus.reduce(x, 1), minus(x[0, 0], 1)), floats(3, 4), strict=True)
    *_, program = oracle.programs(formula, (floats(10**5), floats(10**5))).values()
    assert sum(isinstance(node, Allocate) for node in walk(program.body)) == 1
    assert sum(isinstance(node, Map) and node.schedule == "threads" for node in walk(program.body)) == 1


def test_the_earliest_failure_is_raised_and_out_is_left_alone():
    @tw.vectorize(strict=True)
    def root(x):
        if x < 0:
            raise ValueError(f"{x} is negative")
        return math.sqrt(x)

    x, out = np.ones(10**5), np.zeros(10**5)
    x[[60_000, 40_000]] = -1, -2
    with pytest.raises(ValueError, match=r"-2\.0 is negative"):
        root(x, out=out)
    assert not out.any()


def test_what_does_not_compile_runs_in_python():
    digits = tw.vectorize(lambda n: len(f"{n:x}".encode().hex()))
    with pytest.warns(tw.FallbackWarning):
        assert_same(digits(np.array([1, 255, 256])), np.array([2, 4, 6]))


def test_a_subclass_wraps_the_result():
    got = minus(np.ma.array([1, 2], mask=[0, 1]), 1)
    assert got.tolist() == [0, None]


def test_they_pickle():
    assert pickle.loads(pickle.dumps(plus)) is plus
    cloudpickle = pytest.importorskip("cloudpickle")
    local = pickle.loads(cloudpickle.dumps(tw.vectorize("f->f")(lambda x: x + 1)))
    assert_same(local(np.int8(1)), np.float32(2))


def test_dask_and_xarray():
    da, xr = pytest.importorskip("dask.array"), pytest.importorskip("xarray")
    x = whole(4, 6)
    chunked, labelled = da.from_array(x, (2, 6)), xr.DataArray(x, dims=("row", "time"))
    assert_same(minus(chunked, 1.0).compute(), x - 1)
    assert_same(inner(chunked, x[0]).compute(), x @ x[0])
    assert minus(labelled, labelled[0]).equals(labelled - labelled[0])
    for data, mode in (labelled, "forbidden"), (labelled.chunk(row=2), "parallelized"):
        got = xr.apply_ufunc(inner, data, data, input_core_dims=[["time"]] * 2, dask=mode)
        assert got.compute().equals((labelled * labelled).sum("time"))
