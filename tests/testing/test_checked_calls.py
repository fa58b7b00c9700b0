import logging
import random
from dataclasses import dataclass
from unittest import mock

import numpy as np
import pytest
from oracle import floats

import thalweg as tw
from thalweg.api.inspection.copies import Copies
from thalweg.schedule import pipeline
from thalweg.testing import calls, check

TOTALS = np.zeros(3)


@dataclass(slots=True)
class Body:
    position: np.ndarray
    steps: int = 0

    def move(self, by):
        self.position += by
        self.steps += 1


def softmax(x, axis=-1):
    e = np.exp(x - x.max(axis=axis, keepdims=True))
    return e / e.sum(axis=axis, keepdims=True)


def shift(target, source):
    for i in range(len(target)):
        target[i] = source[i] + 1
    return target[1:], {"count": len(target)}


def accumulate(x):
    TOTALS[...] += x
    return TOTALS


def pick(x, i):
    return x[i]


def test_right_programs_pass_and_leave_everything_as_it_was():
    x, body, targets = floats(20), Body(np.zeros(3)), ("cpu", "interpreter")
    assert list(check(softmax, floats(5, 90, dtype=np.float32), kwargs={"axis": 0}, targets=targets).differences) == [
        *targets
    ]
    assert check(tw.jit(shift), x[1:], x[:-1], ulp=0).ok
    check(body.move, 2.0, targets="interpreter")
    check(accumulate, x[:3], targets=targets)
    assert isinstance(check(pick, x, 20).exception, IndexError)
    assert (x == floats(20)).all() and not TOTALS.any() and not body.position.any() and body.steps == 0


def test_copies_keep_strides_overlap_alignment_flags_and_identity():
    base = floats(6, 8)
    unaligned = np.frombuffer(bytearray(81), offset=1)
    arrays = [
        base,
        base.T,
        base[::-2, 3:],
        base.view(np.int32)[2],
        np.broadcast_to(base[0], (3, 8)),
        base[:0],
        unaligned,
    ]
    arrays += [floats(9)[::4], base[1, 1, ...]]
    twins, record, again = Copies((arrays, Body(base[4]), base)).values
    assert again is twins[0] and np.shares_memory(record.position, again)
    for array, twin in zip(arrays, twins, strict=True):
        assert (twin.strides, twin.dtype, twin.tobytes()) == (array.strides, array.dtype, array.tobytes())
        assert (twin.flags.writeable, twin.ctypes.data % 64) == (array.flags.writeable, array.ctypes.data % 64)
        assert not np.shares_memory(twin, array)
        assert [np.shares_memory(twin, other) for other in twins] == [
            np.shares_memory(array, other) for other in arrays
        ]


def double(x, out):
    out[...] = 2 * x
    return x.sum(), [out, 3], x + 1


def overrun(result, x, out):
    np.lib.stride_tricks.as_strided(out, (len(out) + 1,))[-1] = 0


def fail(result, x, out):
    raise IndexError("planted")


@pytest.fixture
def plant(monkeypatch):
    """Stands a faulty function in for the compiled one."""
    return lambda faulty: monkeypatch.setattr(calls, "jit", lambda function, **options: faulty)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda r, x, out: (r[0] + 1e-6, *r[1:]), r"result\[0\]: 1 of 1 elements mismatch"),
        (lambda r, x, out: (float(r[0]), *r[1:]), "the type is float, not numpy.float64"),
        (lambda r, x, out: (*r[:2], r[2].astype(np.float32)), "the dtype is float32"),
        (lambda r, x, out: (r[0], [out, 4], r[2]), r"result\[1\]\[1\]: 4 is not 3"),
        (lambda r, x, out: r[:2], "the length is 2, not 3"),
        (lambda r, x, out: (r[0], [out.copy(), 3], r[2]), "shares memory with no argument"),
        (lambda r, x, out: x.fill(0), "argument x: 4 of 4"),
        (overrun, "past the end"),
        (fail, r"raises IndexError\('planted'\), where the plain function returns"),
    ],
)
def test_a_planted_fault_is_named(fault, message, plant):
    plant(lambda x, out: fault(result := double(x, out), x, out) or result)
    with pytest.raises(AssertionError, match=f"on cpu, .*{message}"):
        check(tw.jit(double), floats(4), np.zeros(4))


def test_a_missing_exception_a_different_one_and_a_lost_write_to_a_global(plant):
    for faulty, message in (lambda x, i: x[0], "it returns"), (lambda x, i: 1 / 0, "raises ZeroDivisionError"):
        plant(faulty)
        with pytest.raises(AssertionError, match=message):
            check(tw.jit(pick), floats(4), 4)
    plant(lambda x: TOTALS + x)
    with pytest.raises(AssertionError, match="TOTALS: 3 of 3"):
        check(tw.jit(accumulate), floats(3))


def test_the_limits_apply_to_floats_only(plant):
    plant(lambda x, i: x[i] + (1 if x.dtype.kind == "i" else np.spacing(x[i])))
    check(tw.jit(pick), floats(4), 0, ulp=1)
    for x, limits in (floats(4), {"ulp": 0}), (np.arange(4), {"atol": 5}):
        with pytest.raises(AssertionError, match="mismatch"):
            check(tw.jit(pick), x, 0, **limits)


def test_a_check_compiles_regions_however_small():
    def logged(x):
        total = np.exp(x).sum()
        logging.getLogger(__name__).debug("%s", total)
        return total

    check(logged, floats(3))
    with mock.patch.object(pipeline, "split_complex", side_effect=KeyError), pytest.raises(tw.InternalWarning):
        check(logged, floats(4, 2))


def test_a_check_that_would_show_nothing_is_refused():
    def guarded(x):
        try:
            return x[9]
        except IndexError:
            return 0

    with pytest.raises(tw.UnsupportedError):
        check(guarded, floats(3))
    with pytest.raises(TypeError, match="missing a required argument"):
        check(pick, floats(3))
    for targets, message in ([], "empty"), (["abacus"], "unknown target"):
        with pytest.raises(ValueError, match=message):
            check(pick, floats(3), 0, targets=targets)


@pytest.mark.parametrize("library", ["thalweg", "torch"])
def test_tensors_are_compared_by_value(plant, library):
    def double(x):
        x *= 2
        return x + 1

    x = pytest.importorskip(library).from_dlpack(floats(4))
    compiled = tw.jit(double)
    check(compiled, x)
    plant(lambda x: x + 1)
    with pytest.raises(AssertionError, match=r"(?s)result: 4 of 4 elements.*argument x: 4 of 4 elements"):
        check(compiled, x)


def test_each_run_draws_the_same_from_outside_generators():
    legacy, modern, pythons = np.random.RandomState(0), np.random.default_rng(0), random.Random(0)

    def noisy(x):
        return x + legacy.rand(3) + modern.random(3) + np.random.rand(3) + pythons.random() + random.random()

    check(noisy, floats(3))
    assert legacy.rand() == np.random.RandomState(0).rand()


def test_tensors_are_compared_by_their_values(device):
    def doubled(x):
        x[0] += 1
        return x * 2

    x = tw.ones((2, 3), device=device)
    check(doubled, x.T, targets=device)
    assert x.tolist() == [[1] * 3] * 2


def test_a_tensor_outside_the_arguments_is_put_back(device):
    total = tw.ones(3, device=device)

    def add(x):
        total[...] += x
        return x * total

    check(add, total.clone(), targets=device)
    assert total.tolist() == [1] * 3


def test_so_is_one_of_another_library():
    total = pytest.importorskip("torch").ones(3)

    def add(x):
        total[...] += x

    check(add, total.clone())
    assert total.tolist() == [1] * 3
