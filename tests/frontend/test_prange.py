"""Loops over `prange`: the answers of plain Python, threads where they are promised, and races reported."""

import numpy as np
import oracle
import pytest
from oracle import floats, integers

import thalweg as tw
from thalweg.ir.nodes import FunctionCall, Map
from thalweg.ir.traversal import walk


def shared_maps(function, *arguments):
    *_, scheduled = oracle.programs(function, arguments, symbolic=True).values()
    maps = (node for node in walk(scheduled.body) if isinstance(node, Map))
    return [node for node in maps if (node.schedule, node.origin) == ("threads", "prange")]


@pytest.fixture
def thread_counts():
    def each():
        for count in (1, 2, 5):
            tw.set_num_threads(count)
            yield count

    before = tw.get_num_threads()
    yield each()
    tw.set_num_threads(before)


def test_it_is_range_in_plain_python():
    assert tw.prange(2, 9, 3) == range(2, 9, 3)
    oracle.check(lambda n: (len(tw.prange(n)), [-i for i in tw.prange(3)], sum(tw.prange(1, n, 2))), 9)


def scatter(x, places):
    out = np.zeros_like(x)
    for i in tw.prange(len(x)):
        out[places[i]] += 2 * x[i]
    return out


def neighbours(x, starts):
    out = np.zeros(len(x))
    for i in tw.prange(len(starts) - 1):
        scratch = np.empty(starts[i + 1] - starts[i])
        for j in range(starts[i], starts[i + 1]):
            last = x[j]
            if last < -1:
                scratch[j - starts[i]] = 0
                continue
            scratch[j - starts[i]] = last * last
        if starts[i + 1] == starts[i]:
            continue
        for j in range(len(scratch)):
            out[starts[i] + j] = scratch[j] + last
            if scratch[j] > 3:
                break
    return out


def sums(x):
    total, negative, count, product, quotient = 0, 0.0, 0, 1.0, np.float32(7)
    for i in tw.prange(1, len(x)):
        total = total + x[i] + 1
        if x[i] < 0:
            count += int(x[i] * 100)
            for j in tw.prange(3):
                negative -= x[i] * j
        product *= 1 + x[i] / 999
        quotient /= 1 + x[i] / 999
    return total, negative, count, product, quotient


def extremes(x):
    high, low, never, best, found = -np.inf, x[0], 9.0, 0, False
    for i in tw.prange(len(x) - 1, -1, -2):
        high = max(high, x[i])
        low = np.minimum(x[i], low)
        never = max(never, x[i])
        if int(x[i] * 9) > best:
            best = int(x[i] * 9)
        found |= x[i] > 1.9
    return high, low, never, best, found


def whole_arrays(x, scale):
    total, peak = np.zeros(x.shape[1], np.float32), x[0]
    for i in tw.prange(len(x)):
        total += x[i]
        scale *= 1 + x[i, 0] / 99
        peak = np.maximum(peak, x[i])
    return total, peak


CASES = {
    "index array": (scatter, floats(40), np.random.default_rng(0).permutation(40)),
    "scratch": (neighbours, floats(30), np.array([0, 4, 4, 11, 30])),
    "sums": (sums, floats(270, dtype=np.float32)),
    "extremes": (extremes, np.append(floats(40), [np.nan, 0, 0])),
    "arrays": (whole_arrays, floats(70, 3, dtype=np.float32), np.ones((2, 2))),
}


@pytest.mark.parametrize("case", CASES)
def test_it_gets_threads_and_gives_pythons_answer(case):
    function, *arguments = CASES[case]
    is_exact = case not in ("sums", "arrays")
    oracle.check(function, *arguments, exact=is_exact, strict=True, interpret=is_exact, stored=case != "arrays")
    assert shared_maps(function, *arguments)
    oracle.assert_same(
        oracle.outcome(tw.jit(function, target="interpreter"), [x.copy() for x in arguments]),
        oracle.outcome(tw.jit(function), [x.copy() for x in arguments]),
    )


def test_a_loop_with_no_trips_leaves_its_totals_and_their_types():
    oracle.assert_same(tw.jit(sums, strict=True)(floats(1)), sums(floats(1)))


def test_numbas_is_the_same_promise():
    numba = pytest.importorskip("numba")

    def spread(x, places, out):
        for i in numba.prange(len(x)):
            out[places[i]] = x[i]

    assert shared_maps(spread, floats(9), np.arange(9), np.zeros(9))


def test_the_bits_do_not_depend_on_the_thread_count(thread_counts):
    x, rows = floats(300_001), floats(20_000, 5, dtype=np.float32)
    scalars, arrays = tw.jit(sums, strict=True), tw.jit(whole_arrays, strict=True)
    first, *others = ((scalars(x), arrays(rows, np.ones(2))) for _ in thread_counts)
    for other in others:
        oracle.assert_same(other, first)


def test_a_sum_of_python_ints_does_not_wrap():
    def total(x):
        s = 0
        for i in tw.prange(len(x)):
            s += int(x[i])
        return s

    with pytest.raises(OverflowError):
        tw.jit(total, strict=True)(np.full(4, 2**62))


def descend(table, depth):
    if depth < 0:
        raise ValueError(f"depth {depth}")
    if depth == 0:
        return (table * 2).sum()
    return descend(table, depth - 1) + table[depth]


def recursing(table, depths, out):
    for i in tw.prange(len(depths)):
        out[i] = descend(table, depths[i])


def test_trips_call_functions_of_the_graph(thread_counts):
    table, depths = integers(50_000), integers(200, low=0, high=9)
    oracle.check(recursing, table[:9], depths[:6], np.zeros(6), strict=True)
    (shared,) = shared_maps(recursing, table, depths, np.zeros(200))
    assert any(isinstance(node, FunctionCall) for node in walk(shared.body))
    compiled, want = tw.jit(recursing, strict=True), np.zeros(200)
    recursing(table, depths, want)
    depths[[90, 100, 170]] = -7, -2, -1
    for _ in thread_counts:
        with pytest.raises(ValueError, match="depth -7"):
            compiled(table, depths, out := np.zeros(200))
        np.testing.assert_array_equal(out[:90], want[:90])


def endless(n):
    return 0 if n == 0 else endless(n + 1) % 7 + 1


def test_each_thread_watches_its_own_stack(thread_counts):
    @tw.jit(strict=True)
    def run(starts, out):
        for i in tw.prange(len(starts)):
            out[i] = endless(int(starts[i]))

    for _ in thread_counts:
        run(np.full(64, -50), out := np.zeros(64))
        assert (out == endless(-50)).all()
        with pytest.raises(RecursionError):
            run(np.repeat([-50, 1], 32), out)


def test_the_earliest_failure_wins_whatever_its_class(thread_counts):
    def pick(x, places, out):
        for i in tw.prange(len(x)):
            if x[i] > 5:
                raise ValueError("large")
            out[i] = x[places[i]]

    compiled, x, places = tw.jit(pick, strict=True), floats(200_000), np.arange(200_000)
    x[99_001], places[99_000], x[100_001] = 9, 10**9, 9
    oracle.check(pick, np.array([0, 1, 9.0]), np.array([0, 5, 1]), np.zeros(3))
    for _ in thread_counts:
        with pytest.raises(IndexError):
            compiled(x, places, out := np.zeros_like(x))
        np.testing.assert_array_equal(out[:99_000], x[:99_000])


def test_the_callers_total_has_the_trips_before_a_failure():
    def gather(x, places, total):
        for i in tw.prange(len(places)):
            total += x[places[i]]

    with pytest.raises(IndexError):
        tw.jit(gather, strict=True)(np.ones((4, 2)), np.array([0, 1, 7, 2]), total := np.zeros(2))
    assert total.tolist() == [2, 2]


def test_a_handler_sees_the_total_as_python_leaves_it():
    def guarded(x, places):
        total = 0.0
        try:
            for i in tw.prange(len(places)):
                total += x[places[i]]
        except IndexError:
            return total

    oracle.check_regions(guarded, floats(5), np.array([0, 1, 2, 9, 3]))


def stops(x):
    total = 0.0
    for i in tw.prange(len(x)):
        if x[i] > 1.5:
            break
        total += x[i]
    return total


def running(x):
    total = 0.0
    for i in tw.prange(len(x)):
        total += x[i]
        x[i] = total


def shifted(x):
    for i in tw.prange(1, len(x)):
        x[i] += x[i - 1]


def one_cell(x):
    cell = np.zeros(1)
    for i in tw.prange(len(x)):
        cell[0] += x[i]
    return cell


def shared_scratch(x):
    scratch, out = np.empty(len(x)), np.empty(len(x))
    for i in tw.prange(len(x)):
        scratch[:] = x * x[i]
        out[i] = scratch[::-1][i]
    return out, scratch


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (stops, "it may stop early"),
        (running, "`total` is carried"),
        (shifted, "an element of `x` that another writes"),
        (one_cell, "an element of `cell` that another writes"),
        (shared_scratch, "an element of `scratch` that another writes"),
    ],
)
def test_what_cannot_be_parallel_is_a_plain_loop(function, reason):
    oracle.check(function, floats(12), strict=True)
    assert not shared_maps(function, floats(12))
    assert reason in str(tw.jit(function).explain(floats(12)))


def test_arguments_that_overlap_keep_the_order():
    def copy(source, target):
        for i in tw.prange(len(source)):
            target[i] = source[i]

    oracle.check(copy, make=lambda: ((x := floats(40))[:-1], x[1:]), stored=False)


def test_the_interpreter_reports_a_race_by_line():
    with pytest.raises(tw.RaceError) as caught:
        tw.jit(scatter, target="interpreter")(floats(4), np.array([0, 1, 2, 1]))
    line = scatter.__code__.co_firstlineno + 3
    assert all(part in str(caught.value) for part in ("out[1]", f"line {line}", "a later trip"))
