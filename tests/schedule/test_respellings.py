"""A program gets the same schedule, and NumPy's answer, however it is spelled."""

import numpy as np
import pytest
from generated.eager import compare_eagerly
from oracle import check, floats
from structures import nests, nodes_of, scheduled

import thalweg as tw
from benchmarks.answers import why_wrong
from benchmarks.cases import make_case
from benchmarks.program import load_program
from benchmarks.respellings import spellings
from benchmarks.runs import Run
from thalweg.ir.nodes import Loop

SPELLINGS = {function.__name__: function for each in spellings().values() for function, _ in each}


def program_for(spelling):
    return load_program(spelling.partition("__")[0])


def compiled(spelling):
    return scheduled(SPELLINGS[spelling], *program_for(spelling).arguments("cache"))


@pytest.mark.parametrize("spelling", [name for name in SPELLINGS if "__" in name])
def test_a_respelling_compiles_whole_and_is_right(spelling):
    case = make_case(program_for(spelling), "tiny")
    run = Run(tw.jit(SPELLINGS[spelling], strict=True), case)
    assert why_wrong(run.answer(run.function(*run.arguments)), case.expected) is None


@pytest.mark.parametrize(
    "spelling",
    [
        "jacobi_1d__swapped_buffers",
        "jacobi_1d__checked_while",
        "heat_2d__copy_and_loops",
        "fdtd_2d__checked_diff",
        "cholesky__math_sqrt",
        "lu__checked_pivots",
        "triangular_solve__checked_copy",
        "gram_schmidt__loops",
        "gram_schmidt__checked_rank",
        "rank_k_update__scale_then_add",
        "shortest_paths__broadcast",
        "black_scholes__math_loop",
    ],
)
def test_a_respelling_has_each_threaded_nest_of_the_original(spelling):
    wanted = {nest for nest in nests(compiled(program_for(spelling).name).body) if "threads" in nest}
    assert wanted and wanted <= nests(compiled(spelling).body)


@pytest.mark.parametrize("spelling", ["heat_2d__roll", "heat_2d__roll_with_clock"])
def test_periodic_borders_and_a_clock_leave_the_steps_inside_the_threads(spelling):
    assert any("threads loop loop loop" in nest for nest in nests(compiled(spelling).body))


@pytest.mark.parametrize("spelling", ["cholesky__loops", "lu__one_column_loop", "triangular_solve__zipped_rows"])
def test_ordered_sums_of_a_factorisation_take_threads_and_lanes(spelling):
    assert any("threads" in nest and "lanes" in nest for nest in nests(compiled(spelling).body))


@pytest.mark.parametrize("spelling", ["crc32__branches", "crc32__masked_helper", "crc32__checked_while"])
def test_no_loop_over_the_bits_of_a_checksum_is_left(spelling):
    assert not [loop for loop in nodes_of(compiled(spelling), Loop) if (loop.stop - loop.start).constant == 8]


@pytest.mark.parametrize("row", [0, 1, 7, 38, 39, 59])
def test_a_blocked_factorisation_that_raises_leaves_what_python_would(row):
    a = floats(60, 60) / 60 + 4 * np.eye(60)
    a[row, row] = -1.0
    left = []
    for function in (SPELLINGS["cholesky__math_sqrt"], tw.jit(SPELLINGS["cholesky__math_sqrt"])):
        left.append(a.copy())
        with pytest.raises(ValueError, match="not positive definite"):
            function(left[-1])
    np.testing.assert_allclose(*left, rtol=1e-12, atol=1e-15)


def with_a_cursor(x, out):
    at = 0
    while at < len(x):
        out[at] = x[at] * x[at] + 1
        at += 1
    return at


def test_a_while_loop_that_counts_is_shared_between_threads():
    assert "threads lanes" in nests(scheduled(with_a_cursor, np.ones(200_000), np.ones(200_000)).body)
    for count in (0, 1, 33):
        check(with_a_cursor, floats(count), floats(count))


def until_the_end(u, dt, end):
    t, steps = 0.0, 0
    while t < end:
        u[:] = u + dt * (np.roll(u, 1, 0) + np.roll(u, -1, 0) - 2 * u) + t
        t += dt
        steps += 1
    return t, steps


@pytest.mark.parametrize("end", [0.0, 0.1, 1.35])
def test_a_clock_ends_where_pythons_does(end):
    compare_eagerly(until_the_end, lambda: (floats(64, 5), 0.1, end), 1)


def shrinking_sums(a, b):
    for i in range(3, len(a) - 2):
        for j in range(len(a)):
            b[i, j] += 0.1 * np.dot(a[i + 1 :, i], b[i + 1 :, j - 1])


def test_steps_whose_work_varies_are_tiled():
    compare_eagerly(shrinking_sums, lambda: (floats(10, 10), floats(10, 10, seed=1)), 212, exact=False)


def fails_on_its_first_step(a, b, c):
    for _ in range(7, 0, -1):
        b[1:-1, 1:-1, 1:-1] = (b[:-2, 2:, 2:] + c[2:, 1:-1, 1:-1] + b[2:, 1:-1, 2:]) * 0.3
        b[:, :, 2] = c[:, :, 3]
        a, b = b, a
    return a


def test_a_time_loop_that_never_finishes_a_step():
    def make():
        pool = floats(466)
        return pool[1:].reshape(31, 5, 3)[::-1], pool[:-1].reshape(31, 5, 3)[::-1], pool[:-1].reshape(31, 5, 3)

    compare_eagerly(fails_on_its_first_step, make, 608)
