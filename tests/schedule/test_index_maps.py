"""Rolls, pads, joins and reshapes are read in place, by vectors that are contiguous."""

import numpy as np
import pytest
from oracle import assert_same, check, floats, integers, jit_symbolic, outcome
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.analysis.effects import effects_of
from thalweg.ir.expressions import LANE
from thalweg.ir.nodes import Allocate, Branch, Loop, Map
from thalweg.transforms.vectors.interleave import lane_stride

MODES = ["constant", "edge", "wrap", "reflect", "symmetric"]


def life(board):
    near = sum(np.roll(board, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y)
    board = ((near == 3) | ((board == 1) & (near == 2))).astype(np.uint8)
    return board, np.count_nonzero(board)


def laplacian(mode):
    def padded_laplacian(a):
        p = np.pad(a, 1, mode)
        return p[1:-1, 2:] + p[1:-1, :-2] + p[2:, 1:-1] + p[:-2, 1:-1] - 4 * a

    return padded_laplacian


def by_hand(a):
    rows, n = a.shape
    out = np.empty_like(a)
    for i in range(rows):
        for j in range(n):
            out[i, j] = a[i, (j + 1) % n] + a[i, j - 1] - a[i, min(j + 2, n - 1)] + (a[i, j - 2] if j > 1 else 0.5)
            if j == n - 1:
                out[i, j] = 3
    return out


def by_index_arrays(a):
    at = np.arange(a.shape[1])
    return a[0][(at + 1) % len(at)] - a[0][np.maximum(at - 1, 0)]


def far_rolls(a):
    return np.roll(a, 40, 1) - np.roll(a, -17, 1) * np.roll(a, 1, 1)


def ghost_cells(a):
    u = np.concatenate((a[0, -1:], a[0], a[0, :1]))
    return u[2:] - u[:-2]


def two_rows(a):
    return np.concatenate((a[0], a[1])) * 2


def stacked_rows(a):
    return np.vstack((a, a[::-1])) + 1


def stacked_fields(a):
    fields = np.stack((a * 2, a + 1, a * a, -a))
    return fields[0] * fields[3] + fields[2]


def tiled(a):
    return np.tile(a, 11) + 1


def repeated_rows(a):
    return np.repeat(a[:, 0], a.shape[1]) * a.ravel()


def wide_edges(a):
    return np.pad(a, ((0, 0), (50, 60)), "edge")


def centred(a):
    return np.fft.fftshift(a) * 2


CONTIGUOUS = [
    *map(laplacian, MODES),
    *(by_hand, by_index_arrays, far_rolls, ghost_cells, two_rows, stacked_rows, stacked_fields),
    *(tiled, repeated_rows, wide_edges, centred),
]


def vector_accesses(program):
    found = effects_of(program.body)
    return [memlet for array in found.arrays for memlet in found.accesses(array) if LANE in memlet.symbols]


@pytest.mark.parametrize("symbolic", [False, True])
@pytest.mark.parametrize("function", CONTIGUOUS)
def test_only_the_result_is_stored_and_no_vector_is_gathered(function, symbolic):
    program = scheduled(function, floats(40, 100), symbolic=symbolic)
    assert len(nodes_of(program, Allocate)) == 1
    assert {lane_stride(memlet) for memlet in vector_accesses(program)} == {8}


@pytest.mark.parametrize("function", CONTIGUOUS)
def test_index_maps_agree_with_numpy_at_every_size(function):
    check(function, floats(2, 43), stored=function in CONTIGUOUS[::3])
    compiled = jit_symbolic(function, (floats(3, 45),))
    for shape in [(2, n) for n in (*range(12), 17, 40, 41, 70)] + [(0, 9), (1, 9)]:
        assert_same(outcome(compiled, (floats(*shape),)), outcome(function, (floats(*shape),)))


@pytest.mark.parametrize("symbolic", [False, True])
def test_a_generation_of_life_is_one_pass_with_one_border(symbolic):
    board = integers(30, 70, dtype=np.uint8, low=0, high=2)
    program = scheduled(life, board, symbolic=symbolic, after="peel borders")
    assert [len(nodes_of(program, kind)) for kind in (Allocate, Map, Loop)] == [1, 2, 1]
    check(life, board[:5, :37].copy())


def shifted(a, first, second):
    b = np.roll(a, first) - np.roll(a[::-1], second)
    return b, np.roll(a, second).max(initial=0), np.roll(np.roll(a, first), 1)


def test_shifts_at_run_time_share_one_copy_of_the_body():
    program = scheduled(
        lambda a, s, t: np.roll(a, s) * np.roll(a, t), floats(99), 5, 7, symbolic=True, after="peel borders"
    )
    assert len(nodes_of(program, Map)) == 1
    check(shifted, integers(45), 20, -3)
    compiled = jit_symbolic(shifted, (integers(45), 20, -3))
    for size in (0, 1, 2, 7, 45):
        for shifts in ((0, 0), (1, -1), (size, 3), (-size - 1, 5 * size + 2), (2**62, -(2**62))):
            assert_same(compiled(integers(size), *shifts), shifted(integers(size), *shifts))


def circular(a, shift, period):
    out = np.zeros_like(a)
    for i in range(len(a)):
        out[i] = a[(shift - i) % period] + a[(i + shift) % len(a)] + (i < shift)
    return out


def test_a_wrap_that_the_user_wrote_may_have_any_shift_and_period():
    check(circular, floats(50), 13, 9)
    compiled = jit_symbolic(circular, (floats(50), 13, 9))
    for arguments in ((0, 50), (-77, 1), (1000, 23), (3, 0), (3, -9), (3, 60), (49, 51)):
        assert_same(outcome(compiled, (floats(50), *arguments)), outcome(circular, (floats(50), *arguments)))


@pytest.mark.parametrize("mode", MODES)
def test_pads_may_be_wider_than_the_array(mode):
    def padded(a, before, after):
        return np.pad(a, (before, after), mode) * 2

    compiled = jit_symbolic(padded, (floats(20), 3, 4))
    for size in (0, 1, 2, 20):
        for widths in ((0, 0), (0, 1), (19, 20), (47, 2)):
            assert_same(outcome(compiled, (floats(size), *widths)), outcome(padded, (floats(size), *widths)))
    check(padded, floats(3), 11, 25)


def test_a_float_sum_over_a_roll_keeps_its_order():
    def energy(a):
        return np.sum((np.roll(a, 1) - a) ** 2), a @ np.roll(a, 30)

    check(energy, floats(2500), exact=False, interpret=False)
    assert {lane_stride(memlet) for memlet in vector_accesses(scheduled(energy, floats(2500)))} == {8}
    assert len(nodes_of(scheduled(lambda a: a @ np.roll(a, 1), floats(500)), Allocate)) == 1


@pytest.mark.parametrize("symbolic", [False, True])
def test_a_triangle_is_a_fill_and_a_copy(symbolic):
    def upper(a):
        return np.triu(a, 1)

    program = scheduled(upper, floats(70, 80), symbolic=symbolic, after="name reads")
    rows = [node for node in nodes_of(program, Map) if not nodes_of(node, Map)]
    assert sorted(len(effects_of(row.body).reads) for row in rows) == [0, 1]
    check(lambda a, k: (np.triu(a, k), np.tril(a, -k)), floats(5, 66), 3)


def doubled(a):
    return np.repeat(a, 2, axis=1) + 1


def pixel_shuffle(a):
    return a.reshape(2, 2, 2, -1).transpose(2, 0, 3, 1).reshape(4, -1) * 2


def upsampled(a):
    out = np.empty(a.shape[1] * 3 - 1)
    for i in range(len(out)):
        out[i] = a[0, i // 3] + a[1, i % 3]
    return out


def butterfly(a):
    halves = a.reshape(4, 2, -1).transpose(1, 0, 2).reshape(2, -1)
    return np.concatenate((halves[0] + halves[1], halves[0] - halves[1]))


@pytest.mark.parametrize("symbolic", [False, True])
@pytest.mark.parametrize("function", [doubled, pixel_shuffle, upsampled, butterfly, lambda a: a.T.ravel() * 2])
def test_no_vector_divides_its_index(function, symbolic):
    accesses = vector_accesses(scheduled(function, floats(8, 48), symbolic=symbolic))
    assert accesses and all(memlet.address.slope(LANE) is not None for memlet in accesses)
    if symbolic:
        check(function, floats(8, 11))


def test_a_join_whose_source_changes_is_stored():
    def changing(a):
        joined = np.concatenate((a[:3], a))
        a[1] = 7
        return joined + 1

    check(changing, floats(20))


@pytest.mark.parametrize("function", [lambda a: np.vdot(a, a), lambda a: np.roll(a, 1), np.flatnonzero])
def test_a_matrix_in_fortran_order_is_flattened_by_a_copy_and_not_by_divisions(function):
    def flattened(a):
        return function(a)

    a = np.asfortranarray(floats(37, 50))
    check(flattened, a, exact=False, interpret=False, stored=False)
    notes = jit_symbolic(flattened, (a,)).explain(a).notes.values()
    assert not any("`a` by computed indices" in note for line in notes for note in line)


@pytest.mark.parametrize("bad", [0, 1, 50, 98, 99])
def test_a_loop_that_is_cut_at_its_borders_fails_in_order(bad):
    def ring(a, order, out):
        for j in range(len(a)):
            out[j] = a[j - 1] + a[(j + 1) % len(a)] + a[order[j]] + (1.0 if j > 70 else a[j])

    a, order = floats(100), np.arange(100)
    order[[bad, 99]] = 100 + bad, 300
    got, want = np.zeros((2, 100))
    with pytest.raises(IndexError, match=f"index {order[bad]} "):
        tw.jit(ring, strict=True)(a, order, got)
    with pytest.raises(IndexError):
        ring(a, order, want)
    assert np.array_equal(got[: bad + 1], want[: bad + 1])
    assert 8 in {
        lane_stride(memlet) for memlet in vector_accesses(scheduled(ring, a, order, got)) if memlet.array.name == "a"
    }


def test_a_count_of_short_strided_reductions_takes_the_lanes_itself():
    def supports(x, sets):
        return np.all(x[:, sets], axis=2).sum(axis=0)

    x, sets = np.asfortranarray(floats(300, 20) > 0), np.arange(200).reshape(40, 5) % 20
    check(supports, x, sets, interpret=False)
    accesses = vector_accesses(scheduled(supports, x, sets, symbolic=True))
    assert all(lane_stride(memlet) == memlet.dtype.itemsize for memlet in accesses)


@pytest.mark.parametrize("divisors", [(0.0, 1.0, 1.0), (1.0, 0.0, 0.0), (1.0, 1.0, 0.0), (1.0, 2.0, 4.0)])
def test_checks_that_leave_a_loop_share_one_copy_of_its_first_trip(divisors):
    def steps(u, a, b, c):
        for _ in range(50):
            u[1:] = np.sin(u[:-1])
            u *= 1 / a
            u += 1 / b
            u -= 1 / c

    check(steps, floats(40), *divisors, exact=False)
    first_trips = [node for node in scheduled(steps, floats(40), 1.0, 1.0, 1.0).body if isinstance(node, Branch)]
    assert len(first_trips) == 1


def test_a_loop_whose_matrices_have_symbolic_sizes_has_threads_while_they_are_small():
    def chained(a, out):
        for at in range(len(a)):
            square = a[at] @ a[at]
            out[at] = square @ (square * 2)

    a = floats(40, 9, 9) + 1j
    check(chained, a, np.zeros_like(a), exact=False, interpret=False)
    outer = [node for node in nodes_of(scheduled(chained, a, a.copy(), symbolic=True), Map) if node.was_loop]
    assert {"threads", "serial"} == {node.schedule for node in outer}
