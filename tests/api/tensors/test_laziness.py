import concurrent.futures
import operator
import random

import numpy as np
import pytest
from numpy.lib import recfunctions
from oracle import assert_same, integers

import thalweg as tw
from thalweg.runtime.pending import PENDING


@tw.jit
def clear(x):
    x[:] = 0


@tw.kernel
def clear_each(x):
    x[tw.index()] = 0


WRITES = {
    "an item": lambda x: operator.setitem(x, 1, 0),
    "a view": lambda x: x[::-1][1:].zero_(),
    "upload": lambda x: x.upload(np.zeros(3)),
    "in place": lambda x: operator.imul(x, x - x),
    "a mask": lambda x: operator.setitem(x, x > 0, 0),
    "positions": lambda x: operator.setitem(x, [1], 0),
    "out": lambda x: np.subtract(x, x, out=x),
    "copyto": lambda x: np.copyto(x, x * 0),
    "at": lambda x: np.multiply.at(x, tw.tensor([1], x.device), 0),
    "jit": clear,
    "a kernel": lambda x: clear_each[3](x),
    "a view from jit": lambda x: tw.jit(lambda x: x[1:])(x).zero_(),
    "a view from NumPy": lambda x: np.flip(x).zero_(),
}


@pytest.mark.parametrize("name", WRITES)
def test_a_later_write_does_not_change_a_result(device, name):
    for _ in range(2):
        x = tw.tensor([1.0, 2.0, 3.0], device)
        before = x * 2 + 1
        WRITES[name](x)
        after = x * 2 + 1
        assert after.tolist()[1] == 1 and before.tolist() == [3, 5, 7]


def kept_in_a_list(x):
    tw.jit(lambda x, frames: [frames.append(x[k:]) for k in range(len(x)) if x[k] > 0] and None)(x, frames := [])
    return frames[0]


def kept_before_an_error(x):
    def keep(x, frames):
        for k in range(len(x)):
            frames.append(x[k:])
        raise EOFError

    with pytest.raises(EOFError):
        tw.jit(keep)(x, frames := [])
    return frames[0]


def kept_by_a_callback(x):
    kept = []
    np.apply_along_axis(lambda row: kept.append(row) or 0, 0, x)
    return kept[0]


def kept_by_a_class(x):
    class Keeper:
        def __init__(self, row):
            Keeper.row = row

    np.apply_along_axis(Keeper, 0, x)
    return Keeper.row


LOANS = {
    "asarray": np.asarray,
    "a view of asarray": lambda x: np.asarray(x)[::1].T,
    "a view's asarray": lambda x: np.asarray(x[:]),
    "DLPack": np.from_dlpack,
    "jit's view": lambda x: np.asarray(tw.jit(lambda x, y: (x if x[0] > 0 else y)[:])(x, tw.zeros(3))),
    "a list in compiled code": kept_in_a_list,
    "the same before an error": kept_before_an_error,
    "a callback": kept_by_a_callback,
    "a class as a callback": kept_by_a_class,
    "a view that is no tensor": lambda x: recfunctions.unstructured_to_structured(x[:, None])["f0"],
}


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize("name", LOANS)
def test_nor_does_one_through_memory_that_was_lent(name):
    x = tw.tensor([1.0, 2.0, 3.0])
    before = x * 2
    lent = LOANS[name](x)
    during = x * 2
    lent[1] = 0
    assert before.tolist() == during.tolist() == [2, 4, 6] and x.tolist() == [1, 0, 3]
    x += during * 1
    assert lent.tolist() == [3, 4, 9]


def test_nor_one_to_memory_that_was_borrowed():
    array, x = np.ones(3), tw.zeros(3)
    views = tw.from_dlpack(array), tw.asarray(array)[:], tw.jit(lambda x, array: array[:])(x, array)
    results = [view + x for view in (*views, array, np.broadcast_arrays(x, array)[1])]
    array[:] = 5
    assert all(result.tolist() == [1, 1, 1] for result in results)


def test_nor_one_to_a_buffer_that_numpy_gave_a_view_of():
    buffer = memoryview(np.ones(3))
    doubled = np.broadcast_arrays(tw.zeros(3), buffer)[1] * 2
    buffer[0] = 5.0
    assert doubled.tolist() == [2, 2, 2]


def test_two_results_of_one_call_know_of_each_others_loans():
    whole, part = tw.jit(lambda x: ((y := x + 1), y[1:]))(tw.zeros(3))
    lent = np.asarray(part)
    doubled = whole * 2
    lent[:] = 0
    assert doubled.tolist() == [2, 2, 2]


def test_fusion_comes_back_when_a_loan_ends():
    x = tw.zeros(3)
    assert np.asarray(x).sum() == np.apply_along_axis(lambda row: row[0], 0, x) == 0
    assert "fused" in str((x * 2 + 1).explain())


def test_a_formula_that_is_kept_does_not_see_its_own_write(device):
    y = tw.tensor([1.0, 2.0], device)
    step = y * 10
    y += step
    y += step
    assert step.tolist() == [10, 20] and y.tolist() == [21, 42]


def test_dead_formulas_do_not_pile_up():
    x = tw.zeros(3)
    kept = [(x + k, x * 2)[0] for k in map(float, range(500))]
    assert len(PENDING) < 100 and [each.tolist()[0] for each in kept] == list(range(500))


def random_steps(seed, make, lend):
    """The same steps for tensors and for arrays, which few enough patterns make up that little is compiled."""
    rng = random.Random(seed)
    values, lent, seen = [make(integers(4, seed=k)) for k in range(4)], [], []
    for _ in range(150):
        at, (a, b) = rng.randrange(4), rng.choices(values, k=2)
        match rng.randrange(9):
            case 0 | 1:
                values[at] = a + b
            case 2:
                values[at] = a[::-1]
            case 3:
                values[at] += a + b
            case 4:
                a[1:] = b[:-1] + a[1:]
            case 5:
                a[rng.randrange(4)] = rng.randrange(9)
            case 6:
                lent = [lend(a)] * rng.randrange(2)
            case 7 if lent:
                lent[0] += 1
            case _:
                seen.append(a.tolist())
    return seen, [value.tolist() for value in values]


def test_random_steps_in_threads_agree_with_numpy():
    with concurrent.futures.ThreadPoolExecutor(3) as threads:
        runs = [threads.submit(random_steps, seed, tw.tensor, np.asarray) for seed in range(6)]
    assert_same([run.result() for run in runs], [random_steps(seed, np.array, np.asarray) for seed in range(6)])


def test_a_formula_that_fails_harms_no_other(device):
    x = tw.zeros(2**21, device=device)
    huge = x[:, None] + x
    x[0] = 1
    tw.synchronize()
    assert (x[:2] + 1).tolist() == [2, 1]
    for use in tw.Tensor.download, operator.neg, np.sort, clear:
        with pytest.raises(MemoryError):
            use(huge)
