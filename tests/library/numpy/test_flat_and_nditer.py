"""`.flat` and `np.nditer` visit the elements in NumPy's order, whatever the layout."""

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, floats, outcome

import thalweg as tw

LAYOUTS = {
    "C": lambda: floats(3, 4),
    "F": lambda: floats(4, 3).T,
    "backwards": lambda: floats(3, 8)[::-1, ::-2],
    "permuted": lambda: floats(2, 3, 4).transpose(1, 2, 0)[:, ::-1],
    "broadcast": lambda: np.broadcast_to(floats(3, 1)[::-1], (3, 4)),
    "0-d": lambda: np.array(2.5),
    "empty": lambda: floats(0, 3),
}


def natively(function, make):
    assert_same(outcome(tw.jit(function, strict=True), make()), outcome(function, make()))


def read_flat(a):
    mixed = 0.0
    for at, (x, y) in enumerate(zip(a.flat, a.T.flat, strict=True)):
        mixed = mixed * 0.5 + x * at - y
    return mixed, len(a.flat), bool(a.flat), a.flat.copy(), max(a.flat, default=0.0), list(a.flat)


def walk_orders(a):
    orders = np.zeros((4, a.size))
    for row, order in enumerate(("K", "C", "F", "A")):
        for at, x in enumerate(np.nditer(a, ["zerosize_ok"], order=order)):
            orders[row, at] = x
    return orders


def walk_with_indices(a):
    seen, it = np.zeros((a.size, a.ndim + 1), np.int64), np.nditer(a, flags=["multi_index", "f_index"])
    for _ in it:
        seen[it.iterindex] = (*it.multi_index, it.index)
    return seen


@pytest.mark.parametrize("function", [read_flat, walk_orders, walk_with_indices])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout(function, layout):
    natively(function, lambda: (LAYOUTS[layout](),))


def test_flat_sees_the_writes_of_earlier_trips():
    def running(a):
        for at, x in enumerate(a.flat):
            if at + 1 < len(a.flat):
                a.flat[at + 1] += x
        a[0].flat = (1, 2)

    check(running, make=lambda: (floats(4, 3).T,), strict=True)


def test_several_operands_broadcast_and_one_is_written():
    def combine(a, b, out):
        with np.nditer([a, b, out], op_flags=[["readonly"], ["readonly"], ["readwrite"]]) as it:
            for x, y, z in it:
                z[...] = x * y
                z += it.iterindex

    check(combine, make=lambda: (floats(4, 3).T[::-1], floats(4), np.zeros((4, 3)).T[::-1]), strict=True)
    natively(combine, lambda: (floats(3, 4), floats(4), np.zeros(4)))
    natively(combine, lambda: (floats(3, 4), floats(3), np.zeros((3, 4))))
    natively(combine, lambda: (floats(4), floats(4), np.broadcast_to(0.0, 4)))


def test_stepping_by_hand():
    def gradient(x):
        slopes, it = np.zeros_like(x), np.nditer(x, flags=["multi_index"], op_flags=["readwrite"])
        while not it.finished:
            old = x[it.multi_index]
            it[0] = old + 0.5
            slopes[it.multi_index] = (x * x).max() - it.value
            x[it.multi_index] = old
            it.iternext()
        it.reset()
        return slopes, it.iternext(), it.multi_index, it.itersize, len(it)

    check(gradient, make=lambda: (floats(2, 3).T,), strict=True)


def test_errors():
    def write(a):
        for x in np.nditer(a):
            x[...] = 1

    def past_the_end(a):
        it = np.nditer(a)
        while it.iternext():
            pass
        return it[0]

    natively(write, lambda: (floats(3),))
    natively(past_the_end, lambda: (floats(3),))


def test_an_iterator_keeps_its_place():
    def resume(it):
        for x in it:
            if x > 0:
                break
        return sum(x * 1 for x in it)

    check_refused("second time", lambda a: resume(a.flat), floats(3, 4))
    check_refused("second time", lambda a: resume(np.nditer(a)), floats(3, 4))
    check_refused("these flags", lambda a: [x.sum() for x in np.nditer(a, ["external_loop"])], floats(3, 4))


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
def test_a_break_out_of_a_with_closes_the_iterator():
    def read_after(a):
        iterator = np.nditer(a)
        for _ in range(2):
            with iterator:
                break
        return iterator.value + 0

    with pytest.raises(ValueError):
        tw.jit(read_after)(floats(3))
