import sys

import numpy as np
import pytest
from oracle import check, check_regions

import thalweg as tw


def factorials(out):
    product = 1
    for i in range(len(out)):
        product *= i + 1
        out[i] = product % 1000


def random_counts(counts, draws, state):
    for _ in range(draws):
        state = (state * 6364136223846793 + 1) % 1000000007007
        counts[state % len(counts)] += 1
    return state


def fibonacci_digits(counts, n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
        counts[a % 10] += 1
    return a


def hailstones(visits, n):
    while n != 1:
        n = 3 * n + 1 if n % 2 else n // 2
        visits[n % 4] += 1


def rolling_hash(counts, text):
    code = 0
    for letter in text:
        code = code * 131 + int(letter)
        counts[code % 7] += 1
    return code


def sift_down(heap, root):
    while (child := 2 * root + 1) < len(heap):
        heap[root], heap[child] = heap[child], heap[root]
        root = child


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (factorials, (np.zeros(40),)),
        (random_counts, (np.zeros(8), 500, 3)),
        (fibonacci_digits, (np.zeros(10), 300)),
        (hailstones, (np.zeros(4), 2**61 - 1)),
        (rolling_hash, (np.zeros(7), np.arange(40))),
    ],
)
def test_an_int_that_outgrows_64_bits_goes_on_in_python(function, arguments):
    check_regions(function, *arguments)


def test_such_a_loop_is_compiled_for_as_long_as_its_ints_fit():
    compiled, lines = tw.jit(hailstones), []
    compiled(np.zeros(4), 27)
    sys.settrace(lambda *_: lambda frame, *_: lines.append(frame.f_lineno))
    try:
        compiled(np.zeros(4), 27)
    finally:
        sys.settrace(None)
    assert hailstones.__code__.co_firstlineno + 3 not in lines


def test_a_loop_whose_ints_have_a_bound_compiles_whole():
    (compiled := tw.jit(sift_down))(np.arange(100.0), 0)
    assert "around its regions" not in str(compiled.explain(np.arange(100.0), 0))


CALLS, LATEST = 0, None


def _calls_so_far():
    return CALLS


def counts_calls(x, picks):
    global CALLS, LATEST
    total = 0.0
    for pick in picks:
        CALLS += 1
        total += x[pick] * _calls_so_far()
    LATEST = x * total
    return total


@pytest.mark.parametrize("picks", [[0, 1, 2, 1], [0, 1, 9, 1]])
@pytest.mark.parametrize("target", ["cpu", "interpreter"])
def test_globals_are_rebound_as_in_python(monkeypatch, picks, target):
    def after(function):
        monkeypatch.setitem(globals(), "CALLS", 5)
        monkeypatch.setitem(globals(), "LATEST", None)
        try:
            return function(np.arange(3.0), np.array(picks)), CALLS, LATEST.tolist()
        except IndexError:
            return CALLS, LATEST

    assert after(tw.jit(counts_calls, strict=True, target=target)) == after(counts_calls)


def resized(x):
    y = np.exp(x) * 2 + x
    y.resize(len(x) + 3)
    return y


def test_a_result_owns_its_data():
    check_regions(resized, np.ones(50), exact=False)
    result = tw.jit(lambda x: x + 1)(np.arange(5000.0))
    assert result.flags.owndata and result.base is None
    result.resize(3, 4000, refcheck=False)
    assert result.ravel().tolist() == [*range(1, 5001), *[0] * 7000]
    check(lambda x: ((y := x + 1), y[1:], y.reshape(2, 2)), np.arange(4.0))
