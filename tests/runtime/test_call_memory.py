import contextlib
import gc
import sys
import tracemalloc
import weakref

import numpy as np
import pytest
from oracle import assert_same, floats
from processes import python, script

import thalweg as tw
from thalweg.backends.llvm.runtime.memory_pool import LIVE_BLOCKS, POOL_LIMIT, POOLED_BYTES
from thalweg.backends.llvm.runtime.services import services
from thalweg.driver import compiler
from thalweg.driver.dispatch import without_collections
from thalweg.target import host

SHARED = floats(5000)


def live_blocks():
    while gc.collect():
        pass
    services().trim()
    assert services().memory[POOLED_BYTES] == 0
    return services().memory[LIVE_BLOCKS]


def compound(x, k):
    y = x * 2
    return {"twice": (y, y, y[1:]), "given": [x, x[::2], SHARED], "numbers": (y.sum(), k + 1000, 1.5, 2j * y[0], None)}


def swapping(x, k):
    u, v = x + 1, x
    for step in range(5):
        u, v = (v + u)[::-1].copy(), u
        if u[step * k] > 1e9:
            return v
    return u


def failing_in_a_region(x, k):
    out, picks = np.empty(400_000), np.arange(400_000) % 7 * k
    for i in range(400_000):
        out[i] = (x * i)[picks[i]] if i % 1000 == 6 else 0.0
    return out


def raising(x, k):
    y = x + 1
    y[k % 7] = 0
    if k > 1:
        raise ValueError("too large")
    return y


def allocating(x, k):
    y = x + 1
    return y, np.ones((k**3, k**2))


def calling_the_host(x, k):
    y, found = x + 1, []
    for _ in range(3):
        values, counts = np.unique_counts(y[:50])
        y = np.sort(np.unwrap(y))[::-1] + values[0]
        found.append(counts)
    factor = np.linalg.matrix_power(np.eye(3) * (3 - k % 5), -1)
    return y[k], np.unwrap(x)[1:], factor, found, np.hanning(k + 3)


def raising_its_own(x, k):
    y = np.sort(x)
    if y[0] < k:
        raise Refusal(y, f"{y[0]:.2f} is below {k}")


class Refusal(Exception):
    pass


def assert_no_leak(function, k, error):
    compiled, x = tw.jit(function), floats(5000)

    def run(count):
        for _ in range(count):
            with pytest.raises(error) if error else contextlib.nullcontext():
                compiled(x, k=k)

    def held():
        # CPython keeps the last few thousand names that were looked up.
        (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
        return live_blocks(), *(sys.getrefcount(item) for item in (x, SHARED, x.dtype, compiled, function))

    run(2)
    before = held()
    tracemalloc.start()
    try:
        run(20)
        held()
        start = tracemalloc.get_traced_memory()[0]
        run(200)
        assert held() == before
        assert tracemalloc.get_traced_memory()[0] - start < 200 * 16
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("function", "k", "error"),
    [
        (compound, 1, None),
        (swapping, 1, None),
        (swapping, 2000, IndexError),
        (failing_in_a_region, 1, None),
        (failing_in_a_region, 2000, IndexError),
        (raising, 2000, ValueError),
        (allocating, 2000, MemoryError),
        (calling_the_host, 1, None),
        (calling_the_host, 3, np.linalg.LinAlgError),
        (calling_the_host, 5000, IndexError),
        (raising_its_own, 1, Refusal),
    ],
)
def test_no_call_leaks(function, k, error):
    assert_no_leak(function, k, error)


def test_an_array_that_a_graph_passes_out_and_drops():
    text = tw.jit(lambda x: (x + 1, x + 2)).graph(SHARED).to_json()
    compiled = tw.compile(tw.Graph.from_json(text.replace('"detail": 1', '"detail": 0')))
    before = live_blocks()
    assert_same(compiled(SHARED), (SHARED + 1, SHARED + 1))
    assert live_blocks() == before


def test_results_keep_their_memory():
    compiled, before = tw.jit(lambda x, k: (x + k)[1:]), live_blocks()
    views = [memoryview(compiled(SHARED, float(k))[::2]) for k in range(40)]
    del compiled
    assert live_blocks() == before + 40
    for k in range(40):
        assert_same(np.asarray(views[k]), (SHARED + k)[1::2])
    del views
    assert live_blocks() == before


@pytest.mark.parametrize("size", [0, 3, 1000, 1001, 10**6])
def test_a_fresh_result_can_be_resized(size):
    compiled, x = tw.jit(lambda x: x + 1), floats(1000)
    compiled(x)
    before, got, want = live_blocks(), compiled(x), x + 1
    assert got.flags.owndata and got.base is None
    got.resize(size, refcheck=False)
    want.resize(size, refcheck=False)
    assert_same(got, want)
    assert live_blocks() == before + 1
    got.sort()
    got.__setstate__(x.__reduce__()[2])
    assert_same(got, x)
    assert live_blocks() == before


def test_results_that_share_memory_do_not_own_it():
    """NumPy computes in place in a temporary that owns its data."""

    def both(x):
        doubled = x * 2
        return [doubled[::-1], doubled[:], doubled]

    results = tw.jit(both)(x := floats(10**5))
    assert not any(result.flags.owndata for result in results)
    assert_same(results.pop() + 1, x * 2 + 1)
    assert_same(results[0], x[::-1] * 2)


@pytest.mark.parametrize("compiles_whole", [True, False])
def test_the_first_call_keeps_no_argument(compiles_whole):
    def function(x):
        doubled = x * 2
        return doubled if compiles_whole else doubled.tobytes()

    # The first call of all may import Dask, which keeps a traceback.
    tw.jit(abs)(1)
    with without_collections():
        for _ in ("compiled", "from the disk cache"):
            compiled, watched = tw.jit(function), weakref.ref(x := floats(9))
            compiled(x)
            del x
            assert watched() is None


def test_a_view_keeps_its_argument():
    x = floats(9)
    view, watched = tw.jit(lambda x: x[2:])(x), weakref.ref(x)
    del x
    assert watched() is view.base is not None
    del view
    gc.collect()
    assert watched() is None


def test_a_result_can_be_locked_and_unlocked():
    result = tw.jit(lambda x: x + 1)(SHARED)
    result.flags.writeable = False
    result.flags.writeable = True
    result[0] = 7
    assert result[0] == 7 and result.flags.aligned


def test_the_pool_is_bounded():
    compiled, memory, before = tw.jit(lambda n: np.ones(n)), services().memory, live_blocks()
    limit, memory[POOL_LIMIT] = memory[POOL_LIMIT], 2**20
    try:
        for size in range(1000, 300_000, 7000):
            assert compiled(size).sum() == size
            assert memory[POOLED_BYTES] <= 2**20
    finally:
        memory[POOL_LIMIT] = limit
    assert live_blocks() == before


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_process_at_its_limit(tmp_path):
    program = """
        import resource

        def pages(field):
            return int(open("/proc/self/statm").read().split()[field]) * resource.getpagesize()

        @tw.jit
        def filled(n):
            return np.ones(n, np.uint8)

        for n in (2**20, 2**21):
            filled(n)
        resident = pages(1)
        for _ in range(2000):
            filled(2**20)
        assert pages(1) - resident < 2**25
        resource.setrlimit(resource.RLIMIT_AS, (pages(0) + 500 * 2**20, resource.RLIM_INFINITY))
        try:
            filled(2**30)
        except MemoryError:
            # The second fits only once the pool has given up the first.
            print(filled(256 * 2**20)[-1], filled(320 * 2**20)[-1])
    """
    assert python(script(tmp_path, program)) == "1 1\n"


def test_a_result_larger_than_the_cache_is_written_past_it(monkeypatch):
    def scale(x):
        return x * 2 + 1

    monkeypatch.setattr(compiler, "host", lambda: host()._replace(l3_bytes=2**16))
    compiled, x = tw.jit(scale), np.arange(100_003.0)
    np.testing.assert_array_equal(compiled(x), scale(x))
    assert ("movnt" in compiled.assembly(x)) == host().is_x86
    assert "movnt" not in tw.jit(scale).assembly(x[:1000])
    assert "movnt" not in tw.jit(lambda x: (x + 1, x - 1)).assembly(x) + tw.jit(lambda x: np.sin(x)).assembly(x)
