import operator

import numpy as np
import pytest
import scipy.special
from oracle import assert_same, floats, integers

import thalweg as tw
from thalweg.api.tensors import formulas, numpy_calls, patterns
from thalweg.ir.dtypes import DTYPES

FORMULAS = {
    "operators": lambda a, b, k: (-a * a + b / 2.5 - 3) // 0.7 % (abs(b) + 1),
    "reflected": lambda a, b, k: 1 - 2.0 / a + 7 % k + 2**b + (3 << (k & 3)),
    "powers": lambda a, b, k: a**2 + abs(b) ** 0.5 + abs(a) ** b + k**3 + a**-1,
    "comparisons": lambda a, b, k: ((a < b) | ~(k >= 0)) ^ (k != 3) & (a == a),
    "ufuncs": lambda a, b, k: np.hypot(np.exp(-a * a), b) + np.maximum(k, 2) + scipy.special.erf(a),
    "scalars": lambda a, b, k: b * np.float32(2) + True + 1j * b + np.array(2, np.int8),
    "broadcasting": lambda a, b, k: a[:, None] * b[::-1, None] + k[0],
    "choices": lambda a, b, k: np.where(a > 0, np.clip(b, -0.5, None), k.astype(np.int8)) + np.round(a, 2),
    "reductions": lambda a, b, k: (a - a.mean(axis=1, keepdims=True)) / np.std(a * b, 0, ddof=1) + k.argmax(),
    "one number": lambda a, b, k: np.add.reduce(a * b).max() + np.count_nonzero(k) - np.any(k > 40),
    "masks": lambda a, b, k: a[a > 0].sum() + (a * 2)[k[:, 0] > 0],
    "gathers": lambda a, b, k: a[k[0] % 4, 1:] + a[[1, -1], [0, 2]].sum(),
    "products": lambda a, b, k: np.tanh((a + 1) @ a.T) + b @ b,
    "at once": lambda a, b, k: np.concatenate([np.sort(a + 1), np.cumsum(k, 1)]) * divmod(k, 7)[1].max(),
    "host calls": lambda a, b, k: np.spacing(a) + scipy.special.j0(b) + scipy.special.erf(a, out=a * 1),
    "methods": lambda a, b, k: a.clip(0).transpose(1, 0).copy().flatten() + a.T.reshape(4, 9, order="F").dot(b)[0],
    "own operators": lambda a, b, k: tw.ops.gelu(b, approximate="tanh") + tw.ops.cast(tw.ops.relu(a), "float16"),
    "narrow floats": lambda a, b, k: (b.astype(DTYPES["bfloat16"]) * b.astype(DTYPES["bfloat16"])).astype(float),
}


def operands():
    return floats(4, 9), floats(9, dtype=np.float32, seed=1), integers(4, 9, dtype=np.int16) | 1


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula_gives_numpys_answer(device, name):
    want = np.asarray(FORMULAS[name](*operands()))
    for _ in range(2):
        got = FORMULAS[name](*(tw.tensor(array, device) for array in operands()))
        assert (got.shape, got.dtype, got.device) == (want.shape, want.dtype, device)
        np.testing.assert_allclose(got.download(), want, rtol=2e-6, atol=1e-6)


def updates(y, x):
    y += 0.5 * y + x
    y[1:] -= y[:-1] * 2
    y[::-1, 0] = y[:, 1] + y[:, 2]
    mask = x > 0
    y[mask] = 3 * x[mask] + y[mask]
    y[y > 2] = -1
    y[~mask] *= 2
    y[y > 99] *= 2
    y[y[:, 0] > 99] += 1
    y[0, 0], y[1, 1] = y[1, 1], y[0, 0]
    y[::2].reshape(2, 3, 3)[1, 1].fill(4)
    y[[0, 0, 2], 1:3] = x[:3, :2] + 1
    y[..., :2] = x[0, :2] + 1
    np.multiply(y[:, ::-1], x, out=y)
    y **= 2
    return y


def test_writes_overlap_as_in_numpy(device):
    y, x = floats(4, 9), floats(4, 9, seed=1)
    got = updates(target := tw.tensor(y, device), tw.tensor(x, device))
    assert got is target
    assert_same(got.download(), updates(y, x))


def test_a_formula_is_one_loop_with_no_temporaries():
    a, b = tw.tensor(floats(10**6)), tw.tensor(floats(10**6, seed=1))
    y = tw.exp(-a * a) + b
    notes = [note for notes in y.explain().notes.values() for note in notes]
    assert notes.count("fused into what uses it") == 3 and sum("vectorised" in note for note in notes) == 1


def test_an_update_computes_nothing_apart(monkeypatch):
    a, y, ran = tw.tensor(floats(50)), tw.tensor(floats(50)), []
    run = formulas._run
    monkeypatch.setattr(formulas, "_run", lambda *given: ran.append(given[0]) or run(*given))
    y += tw.sin(a) * y
    tw.synchronize()
    assert len(ran) == 1


ERRORS = [
    (lambda a, k: a + a[:, :3], ValueError),
    (lambda a, k: a & a, TypeError),
    (lambda a, k: -(a > 0), TypeError),
    (lambda a, k: k + 2**15, OverflowError),
    (lambda a, k: k**-2, ValueError),
    (lambda a, k: k**k, ValueError),
    (lambda a, k: a.sum(axis=2), np.exceptions.AxisError),
    (lambda a, k: a[:0].max(axis=0), ValueError),
    (lambda a, k: a[k], IndexError),
    (lambda a, k: a[k[:2] > 0], IndexError),
    (lambda a, k: a @ a, ValueError),
    (lambda a, k: operator.imatmul(a[:, :4], a[0, :4]), ValueError),
    (lambda a, k: operator.imatmul(k[:, :4], a[:, :4]), TypeError),
    (lambda a, k: a.astype(np.int8, casting="safe"), TypeError),
    (lambda a, k: a + "one", TypeError),
    (lambda a, k: operator.iadd(k, a * 2), TypeError),
    (lambda a, k: operator.iadd(a[0], a * 2), ValueError),
    (lambda a, k: operator.setitem(a, 0, a * 2), ValueError),
    (lambda a, k: operator.setitem(a, k > 0, a[0] * 2), ValueError),
    (lambda a, k: operator.setitem(k, 0, 2**15), OverflowError),
    (lambda a, k: operator.setitem(k, (0, 0), np.nan), ValueError),
    (lambda a, k: bool(a > 0), ValueError),
]


@pytest.mark.parametrize("mistake, error", ERRORS)
def test_an_error_comes_at_its_line(device, mistake, error):
    a, _, k = operands()
    with pytest.raises(error):
        mistake(a, k)
    tensors = tw.tensor(a, device), tw.tensor(k, device)
    assert (tensors[1] + 5).shape == k.shape
    with pytest.raises(error):
        mistake(*tensors)
    assert_same([tensor.download() for tensor in tensors], [a, k])


def test_tensors_print_their_values(device):
    x = tw.arange(3, device=device) + 1
    assert repr(x) == f"tensor([1, 2, 3], device='{device}', dtype=int64)"
    assert f"{x.sum()} {x.mean():.2f} {round(x.mean())}" == "6 2.00 2"


def test_devices_do_not_mix(gpu):
    near, far = tw.zeros(3), tw.zeros(3, device=gpu)
    for other in near, np.zeros(3):
        with pytest.raises(ValueError, match=f"one operand is on {gpu} and another on cpu"):
            far + other


def test_numpy_arrays_join_in_on_the_cpu():
    x, array = tw.tensor([1.0, 2.0]), np.array([10.0, 20.0])
    assert (array * x + [1, 2]).tolist() == [11, 42]
    array += x * 2
    assert array.tolist() == [12, 24]
    with pytest.raises(ValueError, match="read-only"):
        np.add(x, 1, out=np.broadcast_to(array, 2))


def test_a_chain_in_a_loop_stays_short_and_stops_compiling():
    def leapfrog(x, v, steps, watch):
        for step in range(steps):
            v = v - 0.01 * (x + 0.1 * x * x * x)
            x = x + v * (0.01 + step * 1e-6)
            if watch:
                float(x.sum())
            assert getattr(x, "_term", [patterns.FLOAT])[0].size <= 400
        return x

    x = floats(20)
    for watch in False, True:
        before = patterns._compiled.cache_info().misses
        assert_same(leapfrog(tw.tensor(x), tw.zeros(20), 1000, watch).download(), leapfrog(x, x * 0, 1000, watch))
        assert patterns._compiled.cache_info().misses - before <= 12


def test_a_chain_does_not_hoard_large_operands():
    total = tw.zeros(2**23)
    for _ in range(12):
        total = total + tw.zeros(2**23)
        assert total._term[0].held <= 6 * total.nbytes


def test_a_formula_does_not_depend_on_earlier_ones():
    patterns.PATTERNS.clear()
    k = tw.tensor([0, 2, 3])
    assert (k + np.int64(-1)).tolist() == [-1, 1, 2]
    assert (k ** np.int64(2)).tolist() == [0, 4, 9]
    with pytest.raises(ValueError, match="negative"):
        k ** np.int64(-1)
    assert np.clip(k, None, a_max=1).tolist() == [0, 1, 1]
    assert np.clip(k, 1, a_max=1).tolist() == [1, 1, 1]


METHODS = """
a.astype(dtype=np.float32); k.astype(int, casting="safe"); a.astype(float, copy=False) is a; a.astype(float) is a
(k > 0).conj(); (a * 1j).conj(); k[1, 1] in k; 1000 in k; a.item(11); a.item(1, -2); a.item((1, 2))
a.flatten("F"); a.copy("F").strides; a.reshape(-1, order="f"); a.clip(0, 1, a) is a; a.sort(0, kind="stable")
np.maximum.reduce(k, dtype=np.float32); imatmul(a[:, :4], a[:, 5:]); imatmul(k[:, :4] > 0, k[:, 5:] > 0)
xp.linspace(a.min(), a.max(), 5); xp.linspace(0, 1, 3, retstep=True); xp.zeros(k.max()); xp.full((2, 2), [1, 2])
"""


@pytest.mark.parametrize("line", METHODS.strip().splitlines(), ids=range(5))
def test_methods_and_makers_take_what_numpys_do(device, line):
    def outcome(call, xp, make):
        a, _, k = map(make, operands())
        return numpy_calls.mapped(
            [eval(call, {"a": a, "k": k, "np": np, "xp": xp, "imatmul": operator.imatmul}), a],
            lambda part: part if part is None else np.asarray(part),
        )

    for call in line.split("; "):
        assert_same(outcome(call, tw, lambda array: tw.tensor(array, device)), outcome(call, np, np.array), False)
