"""What the caller's arrays hold after an exception or Ctrl-C."""

import copy
import signal

import numpy as np
import pytest
from oracle import assert_same, floats, integers, jit_symbolic, programs

import thalweg as tw
from thalweg.analysis.cost import estimate
from thalweg.driver import compiler
from thalweg.ir.nodes import Poll
from thalweg.ir.traversal import walk
from thalweg.schedule.tuning import TUNING

N = 50_000


@pytest.fixture(autouse=True)
def four_threads():
    before = tw.get_num_threads()
    tw.set_num_threads(4)
    yield
    tw.set_num_threads(before)


def failed(function, *arguments):
    """The exception, and the arguments after it."""
    arguments = copy.deepcopy(arguments)
    with pytest.raises((IndexError, ValueError, ArithmeticError)) as caught:
        function(*arguments)
    return caught.value, arguments


def gathered(a, k, table):
    a[:] = table[k] + 1


def gathered_by_much_work(a, k, table):
    a += table[k + (np.tanh(np.sin(a) * np.exp(-a * a)) > 5)]


def between_statements(a, k, table):
    a += 1
    picked = table[k]
    a *= 2
    return picked


def write_in_between(a, k, table):
    doubled = k * 2
    a[::2] = 5
    return table[doubled // 2], doubled


def scattered(a, k, table):
    table[k] = a


def scattered_in_rows(a, k, table):
    table.reshape(-1, 2)[k // 2, k % 2] -= a


def taken(a, k, table):
    np.take(table, k, out=a)


def under_a_mask(a, k, table):
    a[k != 1] = table[k[k != 1]]


def in_steps(a, k, table):
    for step in range(40):
        a += table[k % 8 + step]


def totals(a, k, table):
    for i in range(len(k)):
        a[0] += table[k[i]]


def overwritten(a, k, table):
    a[0] = 1
    picked = table[k.max()]
    a[0] = picked


def overwritten_after_a_loop(a, k, table):
    a[0] = 1
    picked = table[k]
    a[0] = 2
    return picked


def steady_index(a, k, table):
    largest = k.max()
    for _ in range(5):
        a += 1
        table[largest] = 0


def added_at(a, k, table):
    np.add.at(table, k, a)


def put(a, k, table):
    np.put(table, k, a)


def raised_at(a, k, table):
    np.power.at(k, k % 4, 20 - k)


def raised(a, k, table):
    k **= 20 - k


def _arguments():
    k = integers(N, low=0, high=16)
    k[[N // 3 + 5, N // 2 + 1]] = 99, 77
    return floats(N), k, floats(16)


@pytest.mark.parametrize(
    "function",
    [
        *(gathered, gathered_by_much_work, between_statements, write_in_between, scattered, scattered_in_rows, taken),
        *(under_a_mask, in_steps, totals, added_at, put, raised_at, raised),
        *(overwritten, overwritten_after_a_loop, steady_index),
    ],
)
def test_earlier_statements_are_done_and_the_failed_one_is_not_begun(function):
    arguments = _arguments()
    error, want = failed(function, *arguments)
    # NumPy's own routines may stop halfway.
    want = arguments if function in (added_at, put, raised_at, raised) else want
    for compiled in (tw.jit(function, strict=True), jit_symbolic(function, arguments)):
        got_error, got = failed(compiled, *arguments)
        assert type(got_error) is type(error)
        assert_same(got, want)


def test_a_gather_into_an_argument_needs_no_temporary():
    assert "thalweg_acquire" not in tw.jit(gathered).assembly(*_arguments())


def one_check(out, k, table):
    for i in range(len(k)):
        out[i, 0] = table[k[i]]


def later_check_fails_earlier(out, k, table):
    for i in range(len(k)):
        out[i, 0] = table[k[i - 1] * (i > 0)] + table[k[i]]


def updated_first(out, k, table):
    for i in range(len(k)):
        out[i, 0] += 1
        out[i, 1] = table[k[i]]


def checked_by_what_it_wrote(out, k, table):
    for i in range(len(k)):
        out[i, 0] = np.floor(out[i, 0] / 8) * 0 + k[i]
        out[i, 0] += 1
        out[i, 1] = table[int(out[i, 0]) - 1]


def inner_loop(out, k, table):
    for i in range(len(k)):
        for j in range(12):
            out[i, 0] += table[k[i] * (j == 11 - i % 12)]


def down_the_columns(out, k, table):
    flat = out.reshape(2, -1)
    for i in range(len(k)):
        for j in range(2):
            flat[j, i] = table[k[i]]


def own_message(out, k, table):
    for i in range(len(k)):
        for j in range(12):
            if k[i] * (j == 11 - i % 12) > 15:
                raise ValueError(f"index {k[i]} is")
        out[i] = i


def wrapped(out, k, table):
    for i in range(len(k)):
        out[i, 0] = table[k[i]] + k[(i - 1) % len(k)]


LOOPS = one_check, later_check_fails_earlier, updated_first, checked_by_what_it_wrote, inner_loop, own_message, wrapped


def _trips(first):
    k = integers(N, low=0, high=16)
    k[first:] = 100 + np.arange(N - first)
    return floats(N, 2), k, floats(16)


@pytest.mark.parametrize("function", [*LOOPS, down_the_columns])
def test_the_earliest_trip_raises_and_those_before_it_are_complete(function):
    compiled = tw.jit(function, strict=True)
    for first in (3, N // 4 - 3, N // 2 - 11, N - 2):
        error, (want, *_) = failed(function, *(arguments := _trips(first)))
        assert "index 100 is" in str(error)
        for _ in range(5):
            error, (got, *_) = failed(compiled, *arguments)
            assert "index 100 is" in str(error)
            rows = (each.reshape(2, -1).T if function is down_the_columns else each for each in (got, want))
            assert_same(*(each[:first] for each in rows))


@pytest.mark.parametrize("function", [one_check, updated_first, inner_loop])
def test_later_trips_can_be_kept_from_running(function, monkeypatch):
    def build(*arguments, plain=compiler.build, **options):
        return plain(*arguments, **options | {"hides_later_trips": True})

    out, k, table = _trips(N)
    k[N // 5 + 2] = 100
    monkeypatch.setattr(compiler, "build", build)
    assert_same(failed(jit_symbolic(function, (out, k, table)), out, k, table)[1], failed(function, out, k, table)[1])


def test_a_trip_that_never_ends_does_not_hide_an_earlier_failure():
    @tw.jit
    def search(rows):
        for i in range(len(rows)):
            x = np.cumsum(rows[i]).sum()
            if x < 0:
                raise ValueError(f"row {i}")
            while x > 0:
                x = np.sqrt(x)

    rows = np.zeros((4000, 100))
    rows[900], rows[901:] = -1, 1
    with pytest.raises(ValueError, match="row 900"):
        search(rows)


def stencil(u, clock, steps):
    for _ in range(steps):
        u[1:-1, 1:-1] = 0 * (u[2:, 1:-1] + u[:-2, 1:-1]) + u[1:-1, 1:-1] + 1


def two_statements(u, clock, steps):
    v = u.copy()
    for _ in range(steps):
        v[1:-1] = 0 * (u[2:] + u[:-2]) + u[1:-1] + 1
        u[1:-1] = 0 * (v[2:] + v[:-2]) + v[1:-1]


def element_wise(u, clock, steps):
    for _ in range(steps):
        u += 1


def with_a_total(u, clock, steps):
    time = 0.0
    for _ in range(steps):
        time += 1
        u[:] = np.maximum(np.sin(u) * np.cos(u) * np.exp(-u), time)
    return time


def with_a_clock(u, clock, steps):
    for _ in range(steps):
        u += 1 + 0 * u.max()
        clock[0] += 1


def product(u, clock, steps):
    eye = np.eye(len(u))
    for _ in range(steps):
        u[:] = (u + 1) @ eye


def sweeps(u, clock, steps):
    for _ in range(steps):
        for i in range(1, len(u) - 1):
            for j in range(1, len(u) - 1):
                u[i, j] += 1 + 0 * (u[i - 1, j] + u[i, j - 1] + u[i + 1, j])


@pytest.mark.parametrize(
    "function", [stencil, two_statements, element_wise, with_a_total, with_a_clock, product, sweeps]
)
def test_ctrl_c_leaves_one_time_step(function):
    def interrupt(*_):
        raise KeyboardInterrupt

    compiled, u, clock = tw.jit(function), np.zeros((701, 701)), np.zeros(1)
    compiled(u, clock, 8), compiled(u, clock, 9)
    handler = signal.signal(signal.SIGVTALRM, interrupt)
    try:
        for _ in range(3):
            u[:] = clock[:] = 0
            with pytest.raises(KeyboardInterrupt):
                # Python drops an exception that is raised inside a `__del__`, so the signal repeats.
                signal.setitimer(signal.ITIMER_VIRTUAL, 0.03, 5)
                compiled(u, clock, 10**12)
            inside = u[1:-1, 1:-1].ravel()
            # Only a loop over elements can be stopped within a step.
            assert np.ptp(inside) <= (function is sweeps) and (np.diff(inside) <= 0).all()
            assert function is not with_a_clock or inside[0] - clock[0] in (0, 1)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)


def large_product(a, c):
    c[:] = a @ a


def row_by_row(a, c):
    for i in range(len(a)):
        c[i] = a[i] @ a


def all_pairs(a, c):
    np.sum(np.exp(a[:, None] - a), 2, out=c)


def relaxation(a, c):
    for _ in range(1000):
        c[1:-1] = (c[2:] + c[:-2]) / 2


def decay(a, c):
    for _ in range(1000):
        c *= a


@pytest.mark.parametrize("function", [large_product, row_by_row, all_pairs, relaxation, decay])
def test_ctrl_c_never_waits_for_much_work(function):
    *_, program = programs(function, (np.empty((4000, 4000)), np.empty((4000, 4000)))).values()
    assert max(estimate(node.work) for node in walk(program.body) if isinstance(node, Poll)) <= 4 * TUNING.longest_wait
