"""Compiled functions on Dask arrays, on Dask's scheduler of threads."""

import collections

import dask
import dask.array as da
import numpy as np
import pytest
import xarray
from dask import compute
from oracle import assert_same, floats, outcome
from processes import python, script

import thalweg as tw
from thalweg.runtime.pending import LOCK


def lopsided(u, steps):
    u = u.copy()
    for _ in range(steps):
        u[2:-1, 1:] = 0.5 * u[2:-1, 1:] + 0.25 * u[:-3, 1:] + 0.125 * (u[3:, 1:] + u[2:-1, :-1])
        u[0], u[-1] = u[2], 1
    return u


def smooth_anew(u):
    for _ in range(5):
        wide = np.pad(u, 1, "edge")
        u = (wide[:-2, 1:-1] + wide[2:, 1:-1] + wide[1:-1, :-2] + wide[1:-1, 2:]) / 4
    return u


def k_means(x, centres):
    labels = ((x[:, None] - centres) ** 2).sum(-1).argmin(1)
    members = labels[:, None] == np.arange(len(centres))
    return members.T @ x / members.sum(0)[:, None], labels


def k_means_by_bins(x, centres):
    for _ in range(2):
        labels = np.argmin((centres**2).sum(1) - 2 * x @ centres.T, axis=1)
        sums = np.zeros_like(centres)
        np.add.at(sums, labels, x)
        centres = sums / np.bincount(labels, minlength=len(centres))[:, None]
    return centres


def softmax(x):
    e = np.exp(x - x.max(1, keepdims=True))
    return e / e.sum(1, keepdims=True)


def by_rows(x):
    out = np.zeros(len(x))
    for i in range(1, len(x)):
        for j in range(x.shape[1]):
            out[i] += x[i, j] * x[i - 1, j]
    return out


PROGRAMS = {
    "formula": lambda x, c: np.sqrt(x * x + 1) - c[0] * np.arange(len(x))[:, None],
    "standardise": lambda x, c: (x - x.mean(0)) / x.std(),
    "totals": lambda x, c: {"all": (x * x).sum(), "rest": (x.max(), x.min(1), (x > 1).any(), (x > 0).sum(0))},
    "masked total": lambda x, c: x[x > 0].sum(),
    "differences": lambda x, c: (x[3:] - x[:-3], np.diff(x, axis=1).T, x[5:9] * 2),
    "lopsided stencil": lambda x, c: lopsided(x, 7),
    "padded stencil": lambda x, c: smooth_anew(x),
    "k-means": k_means,
    "k-means by bins": k_means_by_bins,
    "histogram": lambda x, c: np.histogram(x, 5, (-2, 2))[0],
    "products": lambda x, c: (x.T @ x, x @ c.T),
    "softmax": lambda x, c: softmax(x),
    "loops": lambda x, c: by_rows(x),
    "whole axis": lambda x, c: x.cumsum(1),
    "solve": lambda x, c: np.linalg.solve(x.T @ x, x.sum(0)),
}
CHUNKS = {"uneven": ((40, 1, 2, 17, 1), 9), "two axes": (25, (4, 5))}


@pytest.mark.parametrize("chunks", CHUNKS)
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_answer_is_numpys(name, chunks):
    x, function = floats(61, 9), PROGRAMS[name]
    # The interpreter tells of an access outside a window.
    for target in ("interpreter", "cpu"):
        (got,) = compute(tw.jit(function, target=target)(da.from_array(x, CHUNKS[chunks]), x[:4].copy()))
        assert_same(got, function(x, x[:4]), exact=False)


def test_arguments_with_different_chunks_and_a_product_of_two():
    a, b = floats(30, 20), floats(20, 30)
    got = tw.jit(lambda a, b, scale: (a @ b * scale, a + b.T))(
        da.from_array(a, (11, 7)), da.from_array(b, (9, 16)), 0.5
    )
    assert all(isinstance(part, da.Array) for part in got)
    assert_same(compute(*got), (a @ b * 0.5, a + b.T), exact=False)


def halos(result):
    """The rows that are cut from neighbours."""
    cuts = (task.args[1].value[0] for key, task in dict(result.dask).items() if key[0].startswith("halo"))
    return [cut.stop - cut.start for cut in cuts]


def test_a_stencil_gets_the_halo_that_it_reads_for_several_steps_at_once():
    def advect(u, steps):
        for _ in range(steps):
            u = u.copy()
            u[2:-1] = u[:-3] + u[3:]
        return u

    u = da.ones((2000, 3), chunks=(1000, 3))
    assert sorted(halos(tw.jit(advect)(u, 10))) == [10, 20]
    many = tw.jit(advect)(u, 100)
    assert 2 < len(halos(many)) < 50
    assert_same(many.compute(), advect(np.ones(u.shape), 100))


def change(x):
    x += 1


def until_small(x):
    while x.max() > 1:
        x = x / 2
    return x


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (change, "writes to `x`"),
        (lambda x: np.cumsum(x), "cannot be split"),
        (lambda x: np.sort(x), "needs the whole array"),
        (lambda x: x[::-1] + x, "cannot be split"),
        (lambda x: x[x > 0], "cannot be split"),
        (lambda x: x[:, None] - x, "cannot be split"),
        (lambda x: x + np.random.rand(len(x)), "once for each block"),
        (until_small, "depends on the data"),
        (lambda x: x.astype("m8[s]"), "cannot return times"),
    ],
)
def test_what_cannot_be_split_is_refused(function, cause):
    with pytest.raises(tw.UnsupportedError, match=cause):
        tw.jit(function)(da.from_array(floats(20_000), 5000))


def test_containers_of_arrays_are_read_and_come_back_as_they_were():
    x = da.arange(6, chunks=2)
    pair = collections.namedtuple("Pair", "array number")(x, 2)
    returned, scaled = tw.jit(lambda pair: (pair, pair.array * pair.number))(pair)
    assert returned is pair
    assert scaled.compute().tolist() == [0, 2, 4, 6, 8, 10]
    assert tw.jit(lambda deep: deep[0]["a"][0][0].sum())([{"a": ([x],)}]).compute() == 15


def test_a_dask_array_of_times_is_refused():
    with pytest.raises(tw.UnsupportedError, match="datetime64"):
        tw.jit(lambda t: t[1:] > t[:-1])(da.from_array(np.arange(12).astype("M8[s]"), 4))


def test_numpys_errors_are_raised():
    def checked(x):
        y = x * 2
        assert y.min() > 0
        return y

    with pytest.raises(AssertionError):
        tw.jit(checked)(da.arange(6, chunks=2)).compute()
    with pytest.raises(ValueError, match="broadcast"):
        tw.jit(lambda a, b: a + b)(da.ones(6, chunks=2), da.ones(7, chunks=2))
    with pytest.raises(IndexError):
        tw.jit(lambda table, at: table[at])(np.ones(3), da.arange(6, chunks=2)).compute()


@pytest.mark.parametrize("mode", ["allowed", "parallelized"])
def test_in_xarray(mode):
    x = xarray.DataArray(floats(12, 5), dims=("time", "band"))
    settings = {"input_core_dims": [["band"]], "output_core_dims": [["band"]], "output_dtypes": [float]}
    got = xarray.apply_ufunc(tw.jit(softmax), x.chunk(time=5), dask=mode, **settings)
    assert_same(got.values, softmax(x.values), exact=False)


def test_an_integer_total_is_not_converted_a_block_at_a_time():
    def narrowed_maxima(x):
        out = np.empty(x.shape[1], np.int8)
        for j in range(x.shape[1]):
            out[j] = x[:, j].max().astype(np.int8)
        return out

    def widened_sums(x):
        out = np.empty(x.shape[1], np.int64)
        for j in range(x.shape[1]):
            out[j] = x[:, j].sum(dtype=np.int8)
        return out

    for function in (narrowed_maxima, widened_sums):
        with pytest.raises(tw.UnsupportedError, match="cannot be split"):
            tw.jit(function)(da.from_array(np.arange(480).reshape(40, 12), (10, 12)))


def test_complex_totals_pass_between_phases_and_nothing_is_computed_early():
    def moments(z):
        return z.sum(), z - z.mean(), complex(z.real.max(), 1), int(z.real.astype(np.uint64).max())

    z = (np.arange(20) * (1 + 2j)).astype(np.complex64)
    with dask.config.set(scheduler=lambda *_, **__: pytest.fail("computed")):
        got = tw.jit(moments)(da.from_array(z, 6))
    np.testing.assert_equal(compute(*got), moments(z))
    assert [part.dtype for part in got[:3]] == [np.complex64, np.complex64, np.complex128]


def test_what_needs_a_plain_number_is_computed_outside_the_compile_lock():
    def steps(x):
        return range(count := int(x.max())), [0.5 * k for k in range(count)]

    def unlocked(*arguments, **options):
        assert not LOCK._is_owned()
        return dask.get(*arguments, **options)

    with dask.config.set(scheduler=unlocked):
        assert tw.jit(steps)(da.arange(4, chunks=2)) == steps(np.arange(4))


MISDECLARED = {
    "has dtype float64": lambda block: block / 4,
    "has dtype int8": lambda block: block.astype(np.int8),
    "is a MaskedArray": lambda block: np.ma.masked_less(block, 2),
    "has shape": lambda block: np.concatenate([block, block]),
}


@pytest.mark.parametrize("fault", MISDECLARED)
@pytest.mark.parametrize("function", [lambda x: x[1:] - x[:-1], lambda x: x.cumsum(1)], ids=["halos", "joined"])
def test_a_block_must_be_what_its_array_declares(function, fault):
    def last_is_off(block):
        return MISDECLARED[fault](block) if block[-1, -1] == 23 else block

    x = da.from_array(np.arange(24).reshape(6, 4), (3, 2)).map_blocks(last_is_off, meta=np.empty((0, 0), int))
    with pytest.raises(ValueError, match=fault):
        tw.jit(function)(x).compute()


def test_byte_order_and_the_dtype_of_an_empty_block_do_not_count():
    x = da.from_array(np.arange(4), ((2, 0, 2),))
    x = x.map_blocks(lambda block: block.astype(">i8" if block.size else float), meta=np.empty(0, int))
    assert tw.jit(lambda x: x * 2)(x).compute().tolist() == [0, 2, 4, 6]


def test_with_query_planning(tmp_path):
    code = """
    import dask.array as da
    x = da.from_array(np.arange(12.0).reshape(4, 3), 2) + 1
    rows, total = tw.jit(lambda x: (x.cumsum(1), x.sum() * 1j))(x)
    print(type(rows) is type(x), (rows + 1)[-1].compute(), total.compute(), end=' ')
    print(tw.jit(lambda x, most: (x * most).max())(x, x.max()).compute())
    """
    assert python(script(tmp_path, code), DASK_ARRAY__QUERY_PLANNING=True).strip() == "True [11. 22. 34.] 78j 144.0"


def test_a_tensor_and_a_dask_array_give_a_dask_array():
    tensor, blocks = tw.tensor(x := floats(6)), da.arange(6, chunks=2)
    answers = tensor - blocks, blocks - tensor, tensor @ blocks
    assert all(isinstance(answer, da.Array) for answer in answers)
    assert_same(compute(*answers), compute(x - blocks, blocks - x, x @ blocks))


@pytest.mark.parametrize("regions", ["", "all"])
def test_a_dask_array_that_the_function_finds_is_not_computed_under_the_compile_lock(regions, monkeypatch):
    def load(block):
        """Dask runs this on its own threads."""
        if is_free := LOCK.acquire(timeout=5):
            LOCK.release()
        free.append(is_free)
        return block

    def function(x):
        doubled = x * 2
        first = float(table[0]) if table[1] > 0 else 0.0
        return np.asarray(table) + doubled + first, np.asarray(table * doubled), [float(item) for item in table[:2]]

    monkeypatch.setenv("THALWEG_REGIONS", regions)
    free, table = [], da.arange(6.0, chunks=3).map_blocks(load, meta=np.empty(0))
    assert_same(outcome(tw.jit(function), [floats(6)]), outcome(function, [floats(6)]))
    assert free and all(free)


def test_a_call_on_dask_arrays_is_refused_although_others_run_in_python():
    def function(x):
        return np.frombuffer((x * 2).tobytes())

    compiled = tw.jit(function)
    for _ in range(5):
        assert_same(outcome(compiled, [floats(6)]), outcome(function, [floats(6)]))
    with pytest.raises(tw.UnsupportedError, match="tobytes"):
        compiled(da.arange(6.0, chunks=3))
