"""Lists of numbers whose length is not static: those that grow, and the caller's long ones."""

from unittest import mock

import numpy as np
import pytest
from oracle import assert_same, check, floats, function_from, integers, outcome

import thalweg as tw
from thalweg.frontend.evaluation.evaluator import Evaluator


def agrees(function, *calls):
    compiled = tw.jit(function, strict=True)
    for arguments in calls:
        assert_same(outcome(compiled, arguments), outcome(function, arguments))
    return compiled


def test_a_list_is_searched_and_rearranged():
    def shuffle(x, at):
        items = [v if v > 0 else 0 for v in x]
        items.insert(at, 7.5)
        items.insert(-at, 1)
        taken = items.pop(at), items.pop(0), items.pop()
        items.reverse()
        items.remove(0)
        del items[1]
        found = items.index(0), items.count(0), 7.5 in items, x[0] in items
        kept = items.copy()
        items.clear()
        return taken, found, kept, items

    x = floats(20)
    agrees(shuffle, (x, 3), (x, -4), (x, 99), (x, 0), (np.abs(x), 2))


@pytest.mark.parametrize("dtype", [None, np.int8, np.complex64, bool])
def test_an_array_is_made_of_a_list(dtype):
    def gather(x, limit):
        whole, mixed = [int(v) for v in x if v > limit], [int(v) if v < 1 else v for v in x if v < limit]
        return np.array(whole, dtype), np.asarray(mixed, dtype)

    x = floats(30, dtype=np.float32) * 50
    agrees(gather, (x, 0.0), (x, 500.0), (x, -500.0), (x * 4, 0.0))


def test_a_list_of_positions_indexes_even_when_empty():
    def positive(x):
        return x[[at for at in range(len(x)) if x[at] > 0]], x.tolist()

    agrees(positive, (floats(20),), (-np.ones(20),))


def test_a_long_list_of_the_callers_is_read_as_an_array():
    def weigh(values, weights):
        total = 0
        for at, value in enumerate(values):
            total += value * weights[at % len(weights)]
        return total, values[-1], np.array(weights), values

    values, weights = floats(300).tolist(), integers(400).tolist()
    check(weigh, values, weights, strict=True)
    compiled = agrees(weigh, (values, weights), (values * 2, weights[::-1] * 3))
    assert compiled.cache_info().variants == 1
    values[7] = 3.0
    assert compiled(values, weights)[0] == weigh(values, weights)[0]
    assert compiled(values, weights)[3] is values


def total(values):
    return sum(values)


def doubles(values):
    for at in range(len(values)):
        values[at] *= 2


def test_a_long_list_with_an_int_beyond_64_bits_is_left_to_python():
    compiled, values = tw.jit(total, strict=True), [1] * 300 + [2**63]
    assert compiled(values[:-1]) == total(values[:-1])
    with pytest.raises(tw.UnsupportedError, match="must fit 64 bits"):
        compiled(values)


def test_a_long_list_may_be_written():
    tw.jit(doubles, strict=True)(values := [0.5] * 300)
    assert values == [1.0] * 300


def test_a_short_list_that_changes_length_may_still_be_written():
    compiled = tw.jit(doubles, strict=True)
    for length in (2, 3, 4):
        compiled(values := [1.5] * length)
        assert values == [3.0] * length


def test_static_lists_and_sets():
    def choose(x, axis):
        names = ["bb", "a", "ccc"]
        names.sort(key=len, reverse=True)
        values = [x[0], x[1]]
        values.insert(1, x[2])
        values.reverse()
        return (
            names,
            values,
            values.index(x[2]),
            axis in {0, -2},
            int(x[0]) in {0, 1},
            len({axis, 0}),
            sorted((3, 1, 2)),
        )

    agrees(choose, (floats(3), 0), (floats(3), 1))


@pytest.mark.parametrize("loop", ["for v in x:", "while (v := x[len(a0)]) < 1.5:"])
def test_many_lists_that_grow_cost_one_evaluation(loop):
    lines = (f"    a{k} = [1.0]\n    {loop}\n        a{k}.append(v + {k})\n".replace("a0", f"a{k}") for k in range(6))
    function = function_from(f"def grow(x):\n{''.join(lines)}    return a0, a3, a5\n")
    with mock.patch("thalweg.frontend.translation.Evaluator", wraps=Evaluator) as evaluations:
        assert tw.jit(function, strict=True)(x := np.linspace(0, 2, 50)) == function(x)
    assert evaluations.call_count == 1


def test_a_list_that_grows_on_one_path_only():
    def collect(x):
        found = [0.5]
        if x[0] > 0:
            for v in x:
                found.append(v)
        found.append(2)
        return found

    for sign in (1, -1):
        check(collect, np.linspace(sign, 2, 20))
