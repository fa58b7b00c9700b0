"""The native entry takes a call exactly when the variant's guards hold."""

import concurrent.futures
import copy
import gc
import pickle
import sys
import types
import weakref

import ml_dtypes
import numpy as np
import pytest
from oracle import assert_same, floats, outcome
from processes import python

import thalweg as tw
from thalweg.backends.llvm.runtime import objects
from thalweg.driver.dispatch import Dispatcher

SCALE = 2.0
TABLE = np.arange(4.0)


def helper(x, offset=1.0, *, factor=3):
    return (x + offset) * factor


def uses_globals(x):
    return helper(x) * SCALE + TABLE + len(x)


@tw.jit
def decorated(x):
    return x + 1


class Spring:
    def __init__(self, stiffness):
        self.stiffness = stiffness

    @tw.jit
    def force(self, x):
        return -self.stiffness * x


@pytest.fixture
def agree(monkeypatch):
    """Compares with NumPy twice, and requires that the second call does not come back to Python."""
    slow_calls, original = [], Dispatcher._variant_for
    monkeypatch.setattr(Dispatcher, "_variant_for", lambda *given: slow_calls.append(1) or original(*given))

    def run(compiled, *arguments, **keywords):
        expected = compiled.python_function(*arguments, **keywords)
        assert_same(compiled(*arguments, **keywords), expected)
        slow_calls.clear()
        assert_same(compiled(*arguments, **keywords), expected)
        assert not slow_calls

    return run


def test_keywords_and_defaults(agree):
    compiled, x = tw.jit(helper, strict=True), floats(5)
    for _ in range(2):
        agree(compiled, x)
        agree(compiled, x, 2.0)
        agree(compiled, x, factor=4, offset=0.5)
        agree(compiled, x, offset=4, factor=0.5)
        agree(compiled, **{"".join(["off", "set"]): 7.0, "x": x})
        for arguments, keywords in (((), {}), ((x, 1, 2), {}), ((x,), {"x": x}), ((x,), {"other": 1})):
            with pytest.raises(TypeError):
                compiled(*arguments, **keywords)


@pytest.mark.parametrize("fresh", [False, True], ids=["in memory", "from disk"])
def test_rebinding(agree, monkeypatch, tmp_path, fresh):
    monkeypatch.setenv("THALWEG_CACHE_DIR", str(tmp_path))
    compiled, x, names = tw.jit(uses_globals), floats(4), globals()
    changes = [
        lambda: None,
        lambda: monkeypatch.setitem(names, "SCALE", 5.0),
        lambda: monkeypatch.setitem(names, "SCALE", 3),
        lambda: monkeypatch.setitem(names, "TABLE", np.ones(4, np.int8)),
        lambda: TABLE.fill(9),
        lambda: monkeypatch.setattr(helper, "__defaults__", (np.float32(4),)),
        lambda: monkeypatch.setitem(helper.__kwdefaults__, "factor", 8),
        lambda: monkeypatch.setattr(helper, "__code__", (lambda x, offset, *, factor: x - offset).__code__),
        lambda: monkeypatch.setitem(names, "helper", np.abs),
        lambda: monkeypatch.setitem(names, "helper", np.floor),
        lambda: monkeypatch.setitem(names, "helper", decorated),
        lambda: monkeypatch.setitem(names, "len", lambda x: -1),
    ]
    for change in changes:
        change()
        agree(tw.jit(uses_globals) if fresh else compiled, x)


def test_a_name_that_is_bound_later(agree, monkeypatch):
    compiled = tw.jit(lambda x: x + LATER)  # noqa: F821
    with pytest.raises(NameError, match="LATER"):
        compiled(floats(3))
    monkeypatch.setitem(globals(), "LATER", 1.0)
    assert_same(compiled(floats(3)), floats(3) + 1)


def test_defaults_that_come_and_go(agree):
    def shifted(x, a, b):
        return x + a * b

    compiled = tw.jit(lambda x: shifted(x, 2.0))
    with pytest.raises(TypeError):
        compiled(1.0)
    for shifted.__defaults__ in ((3.0,), (5.0, 7.0)):
        agree(compiled, 1.0)


def test_closures(agree):
    def make(weight):
        return lambda x: x * weight

    for weight in (2.0, 3.0, 2, floats(4), np.float32(2), True):
        agree(tw.jit(make(weight)), floats(4))
    compiled = tw.jit(function := make(1.5))
    for function.__closure__[0].cell_contents in (2.5, 4, floats(4)):
        agree(compiled, floats(4))


def test_numbers_of_every_class(agree):
    compiled = tw.jit(lambda k: k, strict=True)
    numbers = (1, 2, -(2**63), 2**63, 2**70, True, False, 0.0, -0.0, float("nan"), 1j, None, "text")
    for k in (*numbers, *(kind(3) for kind in (np.bool, np.int8, np.uint64, np.longlong, np.float16, np.complex64))):
        if type(k) is not np.longlong:
            agree(compiled, k)
        assert compiled(k) == k or k != k


def test_containers_and_objects(agree):
    compiled = tw.jit(lambda c: c[0] - c[1] + len(c), strict=True)
    for c in ((1.0, 2.0), [1.0, 2.0], [1.0, 2.0, 3.0], {0: 1.0, 1: 5.0}, {1: 1.0, 0: 5.0}, floats(2)):
        agree(compiled, c)
    field = tw.jit(lambda o: o.value * 2)
    for value in (1.0, floats(3), 4):
        agree(field, types.SimpleNamespace(value=value))


def test_equal_dtypes_that_are_other_objects(agree):
    compiled = tw.jit(lambda x, dtype: x.astype(dtype) + 1)
    x, dtype = floats(4), np.dtype("float32")
    for arguments in ((x, dtype), pickle.loads(pickle.dumps((x, dtype))), (x, dtype)):
        agree(compiled, *arguments)
    agree(compiled, np.arange(4), dtype)
    agree(compiled, np.arange(4).astype(np.longlong), dtype)
    assert compiled.cache_info().variants == 2
    agree(compiled, x, np.dtype("int32"))


def test_threads_in_the_interpreter():
    compiled, interval = tw.jit(lambda x: (x[1:] * 2 + x[:-1]).max(), target="interpreter"), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            found = list(pool.map(compiled, (np.arange(n % 40 + 2.0) for n in range(400))))
    finally:
        sys.setswitchinterval(interval)
    assert found == [3 * (n % 40) + 2 for n in range(400)]


def test_layouts(agree, tmp_path):
    compiled, x = tw.jit(lambda x: np.asarray(x * 2 + x[::-1])), floats(6, 20)
    x.tofile(tmp_path / "x")
    unaligned = np.frombuffer(b"." + x.tobytes(), offset=1).reshape(x.shape)
    field = np.zeros(x.shape, "i1,f8")["f1"]
    field[...] = x
    mapped = [np.memmap(tmp_path / "x", x.dtype, mode, shape=x.shape) for mode in ("r", "r+")]
    others = (
        x.T,
        x[::2, ::-3],
        x[:0],
        x[:1],
        x[:, :1],
        np.broadcast_to(x[0], x.shape),
        np.lib.stride_tricks.sliding_window_view(x[0], 4),
    )
    for _ in range(2):
        for array in (x, unaligned, field, *mapped, *others):
            agree(compiled, array)


@pytest.mark.parametrize(
    ("taken", "refused", "message"),
    [
        (floats(2, 2), floats(2, 2).astype(">f8"), "foreign byte order"),
        (floats(2, 2), np.ma.array(floats(2, 2)), "MaskedArray"),
        (floats(2, 2), floats(2, 2).view(np.matrix), "numpy.matrix"),
        (np.arange(2), np.arange(2).view("m8[s]"), "records or times"),
        (np.ones(2, ml_dtypes.bfloat16), np.zeros(2, "u1,u1"), "records or times"),
    ],
)
def test_look_alikes_are_refused_by_name(taken, refused, message):
    def square(x):
        return x * x

    (compiled := tw.jit(square, strict=True))(taken)
    with pytest.raises(tw.UnsupportedError, match=message):
        compiled(refused)
    (compiled := tw.jit(square))(taken)
    got, want = outcome(compiled, [refused]), outcome(square, [refused])
    assert (type(got), repr(got)) == (type(want), repr(want))


def test_a_read_only_array_is_not_written():
    (compiled := tw.jit(lambda x: np.add(x, 1, out=x)))(x := np.zeros(3))
    x.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        compiled(x)
    assert x.tolist() == [1, 1, 1]


def test_an_array_over_4_gib(tmp_path):
    def ends(x, k):
        x[-1] = x[k] + 2
        return x[k:].sum(), x[:: 2**31], x.size

    try:
        x = np.zeros(2**32 + 100, np.uint8)
    except MemoryError:
        pytest.skip("the system does not lend memory that is never touched")
    x[2**32] = 5
    for k in (2**32 - 1, 2**32):
        total, sampled, size = tw.jit(ends)(x, k)
        assert (total, sampled.tolist(), size) == (5 + x[k] + 2, [0, 0, 5], 2**32 + 100)


def test_methods_and_pickling():
    for stiffness in (2.0, 3.0):
        assert Spring(stiffness).force(1.5) == Spring.force(Spring(stiffness), 1.5) == -1.5 * stiffness
    assert pickle.loads(pickle.dumps(Spring(4.0).force))(1.0) == -4
    assert pickle.loads(pickle.dumps(decorated)) is copy.deepcopy(decorated) is decorated
    assert pickle.loads(pickle.dumps(tw.jit(helper, target="interpreter")))(1.0) == 6
    assert (decorated.__name__, decorated.__module__) == ("decorated", __name__)


def test_many_variants(agree):
    compiled = tw.jit(lambda x, parts: x * len(parts), strict=True)
    for _ in range(2):
        for length in range(40):
            agree(compiled, 1.5, (None,) * length)
    assert compiled.cache_info().variants == 40


def test_a_function_is_freed_and_keeps_no_argument():
    compiled, x = tw.jit(lambda x: x + 1), floats(3)
    result, watched = compiled(x), [weakref.ref(compiled), weakref.ref(x)]
    del x
    gc.collect()
    assert watched[1]() is None
    del compiled
    gc.collect()
    assert watched[0]() is None
    assert_same(result, floats(3) + 1)


def test_a_disagreement_is_an_internal_error(monkeypatch):
    monkeypatch.setattr(objects, "expected_traits", lambda *_: (0, -1))
    with pytest.raises(RuntimeError, match="internal error in thalweg: the native entry refuses"):
        tw.jit(lambda x: x + 2, strict=True)(floats(3))
    with pytest.warns(tw.InternalWarning, match="the native entry refuses"):
        assert_same(tw.jit(lambda x: x + 2)(floats(3)), floats(3) + 2)


def test_a_call_imports_nothing_that_it_does_not_need():
    program = "import sys, thalweg; thalweg.jit(lambda x: x + 1.0)(2.0); print(*sys.modules)"
    assert {"ml_dtypes", "scipy"}.isdisjoint(python("-c", program).split())


def test_the_import_leaves_out_the_compilers_analyses():
    modules = python("-c", "import sys, thalweg; print(*sys.modules)").split()
    assert "thalweg" in modules and {"thalweg.analysis", "thalweg.library", "islpy"}.isdisjoint(modules)
