"""Each call is made in our namespace and in `array-api-strict`, which is the oracle."""

import contextlib
import inspect

import array_api_strict as strict
import numpy as np
import pytest
from oracle import floats, integers
from processes import python

import thalweg as tw
from thalweg import array_api

CALLS = """
xp.arange(2, 9, 3); xp.arange(0.0, 1, step=0.25, dtype=xp.float32); xp.linspace(0, 1, num=5, endpoint=False)
xp.eye(3, 4, k=1); xp.full((2, 1), True); xp.full(2, 7); xp.full_like(k, 3); xp.ones((2,), dtype=xp.int8); xp.ones(2)
xp.ones_like(x); xp.zeros((0, 2)); xp.zeros_like(k, dtype=xp.bool); xp.empty((2, 0)); xp.empty_like(x).shape
xp.asarray([[1, 2.5]]); xp.asarray(3); xp.asarray(k, dtype=xp.int64, copy=True); xp.asarray(x)
xp.meshgrid(v, v[:2], indexing="ij"); xp.tril(x, k=-1); xp.triu(x); xp.astype(x, xp.int32); xp.astype(k, xp.bool)
xp.astype(x, x.dtype, copy=False) is x; xp.can_cast(k, xp.int64); xp.result_type(k, xp.int8) == xp.int16
xp.finfo(x).eps; xp.iinfo(k).max; xp.finfo(xp.float32).bits; xp.isdtype(k.dtype, ("integral", xp.bool))
xp.broadcast_arrays(x, v); xp.broadcast_to(v, (2, 4)); xp.broadcast_shapes((2, 1), (3,)); xp.concat([x, x], axis=None)
xp.expand_dims(x, axis=1); xp.flip(x, axis=0); xp.moveaxis(x, 0, 1); xp.permute_dims(x, (1, 0)); xp.repeat(x, 2, axis=1)
xp.repeat(v, at); xp.reshape(x.T, (2, -1)); xp.reshape(x, (12,), copy=True); xp.roll(x, (1, 2), axis=(0, 1))
xp.squeeze(x[:1, ...], axis=0); xp.stack((v, v), axis=1); xp.tile(v, (2, 1)); xp.unstack(x, axis=1)
xp.argmax(x); xp.argmin(x, axis=1, keepdims=True); xp.count_nonzero(k); xp.count_nonzero(k, axis=0); xp.nonzero(k > 0)
xp.searchsorted(xp.sort(v), v, side="right"); xp.where(x > 0, x, 0.0); xp.isin(k, at); xp.take(x, at, axis=1)
xp.take_along_axis(x, xp.argsort(x), axis=-1); xp.unique_all(k % 3); xp.unique_counts(k % 3); xp.unique_inverse(k % 3)
xp.sort(xp.unique_values(k % 3)); xp.sort(x, descending=True); xp.argsort(k % 3, axis=0, descending=True)
xp.cumulative_sum(k, axis=1, include_initial=True); xp.cumulative_prod(v); xp.max(x, axis=(0, 1)); xp.min(k, axis=0)
xp.mean(x); xp.prod(k, axis=0); xp.sum(k, dtype=xp.int32); xp.std(x, correction=1); xp.var(x, axis=0, correction=0.5)
xp.all(k, axis=1); xp.any(x > 9, keepdims=True); xp.diff(x, n=2, prepend=x); xp.clip(x, min=-0.5); xp.clip(k, 0, 5)
xp.round(x); xp.round(k); xp.real(z); xp.imag(z); x @ v; xp.matmul(x, x.mT); xp.tensordot(x, x, axes=2); xp.vecdot(x, v)
xp.matrix_transpose(x); x[1, ...]; x[-1, ::-2]; x[None, ..., 0]; x[k > 0]; x[at % 3, at]; v[at[0]]; +x; -k; ~k; abs(z)
float(x[0, 0]); int(k[0, 0]); complex(z[0, 0]); bool(k[0, 0]); [1, 2, 3, 4][at[1]]; x.size; x.ndim; len(list(v))
x.to_device(x.device); x.__array_namespace__() is xp; xp.from_dlpack(x.to_device(cpu)); xp.e + xp.pi; xp.newaxis
la.cholesky(s, upper=True); la.cross(x[:, :3], x[:, 1:]); la.det(s); la.diagonal(x, offset=1); la.eigh(s).eigenvalues
la.eigvalsh(s); la.inv(s); la.matrix_norm(x, ord=1); la.matrix_power(s, -2); la.matrix_rank(x); la.outer(v, v)
la.pinv(x); la.qr(s); la.slogdet(s); la.solve(s, x); la.svd(s, full_matrices=False).S; la.svdvals(x); la.trace(s)
la.vector_norm(x, axis=1, ord=3); la.vecdot(x, x, axis=-2); la.eigvals(z[:, :3]); xp.fft.fft(z); xp.fft.irfft(z, n=5)
xp.fft.rfftn(x); xp.fft.hfft(z); xp.fft.fftshift(x, axes=0); xp.fft.fftfreq(5, d=0.5); xp.fft.rfftfreq(4)
"""
UFUNCS = [
    name
    for name in strict.__all__
    if isinstance(getattr(np, name, None), np.ufunc) and name not in ("matmul", "vecdot")
]


def plain(value):
    if isinstance(value, tuple | list):
        return [*map(plain, value), *getattr(value, "_fields", ())]
    if isinstance(value, tw.Tensor):
        return value.download()
    return (
        np.from_dlpack(value) if hasattr(value, "__array_namespace__") and not isinstance(value, np.generic) else value
    )


def compare(got, want, call):
    if isinstance(want, list):
        assert len(got) == len(want), call
        for pair in zip(got, want, strict=True):
            compare(*pair, call)
    elif isinstance(want, np.ndarray):
        assert isinstance(got, np.ndarray) and (got.dtype, got.shape) == (want.dtype, want.shape), call
        np.testing.assert_allclose(
            got, want, rtol=1e-6 if want.dtype == np.float32 else 1e-12, atol=1e-14, err_msg=call
        )
    else:
        assert got == want, call


def names(xp, **placed):
    x, k = floats(3, 4), integers(3, 4, dtype=np.int16, low=-5, high=9)
    arrays = {"x": x, "k": k, "v": x[1], "z": x + 1j * k, "s": x @ x.T + np.eye(3), "at": np.array([2, 0, 3, 1])}
    cpu = "cpu" if placed else xp.__array_namespace_info__().default_device()
    return {name: xp.asarray(a, copy=True, **placed) for name, a in arrays.items()} | {
        "xp": xp,
        "la": xp.linalg,
        "cpu": cpu,
    }


@pytest.mark.parametrize("line", CALLS.strip().splitlines(), ids=lambda line: line.partition("(")[0])
def test_calls_agree(device, line):
    for call in line.split("; "):
        got = eval(call, names(array_api, device=device))
        assert not isinstance(got, np.ndarray), call
        compare(plain(got), plain(eval(call, names(strict))), call)


def test_elementwise_functions_agree():
    ours, theirs = names(array_api, device="cpu"), names(strict)
    for turn, name in enumerate(UFUNCS):
        wanted = {}
        for operand in ("x", "k", "z", "(k > 0)"):
            pair = operand, f"xp.abs({operand})" if operand in "xk" else operand
            call = f"xp.{name}({', '.join(pair[: getattr(np, name).nin])})"
            with np.errstate(all="ignore"), contextlib.suppress(TypeError, ValueError):
                wanted[call] = plain(eval(call, theirs))
        # Every call must have the right dtype. One of each function's is computed, since each costs a compile.
        assert wanted and all(eval(call, ours).dtype == want.dtype for call, want in wanted.items()), name
        call = list(wanted)[turn % len(wanted)]
        compare(plain(eval(call, ours)), wanted[call], call)


def test_no_name_or_keyword_of_the_standard_is_missing():
    for ours, theirs in (array_api, strict), (array_api.linalg, strict.linalg), (array_api.fft, strict.fft):
        standard = [n for n in theirs.__all__ if "strict" not in n.lower() and n not in ("Device", "__version__")]
        assert [name for name in standard if not hasattr(ours, name)] == []
        for name in (name for name in standard if inspect.isfunction(getattr(theirs, name)) and name not in UFUNCS):
            own = inspect.signature(getattr(ours, name)).parameters.values()
            keywords = [
                p.name for p in inspect.signature(getattr(theirs, name)).parameters.values() if p.kind in (1, 3)
            ]
            assert {*keywords} <= {p.name for p in own} or any(p.kind is p.VAR_KEYWORD for p in own), name
    methods = [name for name in vars(type(strict.asarray(1))) if not name.startswith("_") or name.endswith("__")]
    assert [name for name in methods if not hasattr(tw.Tensor, name)] in (
        [],
        ["__buffer__"],
        ["__annotations__", "__buffer__"],
    )


def test_inspection_and_copies():
    info, array = array_api.__array_namespace_info__(), np.ones(3)
    assert info.devices()[0] == info.default_device() == "cpu" and list(info.dtypes(kind="bool")) == ["bool"]
    assert info.capabilities().keys() == strict.__array_namespace_info__().capabilities().keys()
    assert np.shares_memory(np.asarray(tw.asarray(array, copy=False)), array)
    assert not np.shares_memory(np.asarray(tw.asarray(array, copy=True)), array)
    with pytest.raises(ValueError, match="without a copy"):
        tw.asarray(array, dtype=np.float32, copy=False)
    with pytest.raises(ValueError, match="2099"):
        tw.zeros(1).__array_namespace__(api_version="2099.12")


def test_scipy_takes_tensors(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import os; os.environ['SCIPY_ARRAY_API'] = '1'\n"
        "import numpy as np, scipy.special, scipy.stats, thalweg as tw\n"
        "x = np.random.default_rng(0).random((5, 7))\n"
        "for f in scipy.special.logsumexp, scipy.special.softmax, scipy.stats.zscore, scipy.stats.skew:\n"
        "    got = f(tw.tensor(x), axis=1)\n"
        "    assert isinstance(got, tw.Tensor) and np.allclose(got.download(), f(x, axis=1)), f\n"
        "print('agree')\n"
    )
    assert python(script).strip() == "agree"


def test_unique_values_are_sorted(device):
    keys = np.arange(300) * 7919 % 101
    x, want = tw.tensor(keys, device), sorted(set(keys.tolist()))
    assert tw.unique_values(x).tolist() == tw.jit(lambda x: tw.unique_values(x))(x).tolist() == want
    for function in tw.unique_all, tw.unique_counts, tw.unique_inverse:
        assert function(x).values.tolist() == want
    assert tw.jit(lambda x: tw.unique_counts(x).counts)(keys).sum() == 300
    assert tw.unique_values(tw.tensor([np.nan, 1, np.nan], device)).shape == (3,)
