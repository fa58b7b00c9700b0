"""What stencils and selections load, and how stencils are tiled, by structure."""

import numpy as np
import pytest
from generated.eager import compare_eagerly
from oracle import assert_same, check, floats, interpreted, outcome
from structures import nodes_of, scheduled

from thalweg.analysis.effects import accesses, has_loops
from thalweg.ir.expressions import Lanes
from thalweg.ir.nodes import Branch, Loop, Map


def smooth(a, b):
    b[1:-1, 2:-2] = a[2:, 2:-2] + a[:-2, 2:-2] + a[1:-1, 2:-2] + a[1:-1, 3:-1] - a[1:-1, 1:-3] + a[1:-1, 4:] * 2


def test_rows_in_step_load_each_stretch_once():
    arguments = floats(42, 68), floats(42, 68, seed=1)
    program = scheduled(smooth, *arguments, processor="avx512")
    (inner,) = (node for node in nodes_of(program, Map) if not has_loops(node.body))
    wide = {
        (element, is_write) for element, is_write in accesses(inner) if element.shape and element.shape[0].constant > 2
    }
    stores = sum(is_write for _, is_write in wide)
    assert stores > 1 and len(wide) - stores == stores + 2
    assert_same(outcome(interpreted(program, smooth), tuple(map(np.copy, arguments))), outcome(smooth, arguments))


def relax(p, steps):
    for _ in range(steps):
        p[1:-1, 1:-1] = (p[2:, 1:-1] + p[:-2, 1:-1] + p[1:-1, 2:] + p[1:-1, :-2]) / 4
        p[0, :] = p[1, :]
        p[-1, :] = 0.0


def test_steps_that_set_both_borders_are_tiled():
    assert any(loop.index.name == "move" for loop in nodes_of(scheduled(relax, floats(900, 900), 40), Loop))
    check(relax, floats(300, 200), 19, interpret=False)


def wave(a, b):
    for _ in range(8):
        b[1:-1, 1:-1] = a[2:, 1:-1] + a[1:-1, :-2]
        a[1:-1, 1:-1] = b[:-2, 1:-1] - b[1:-1, 2:]


def test_planes_that_overflow_the_cache_are_swept_in_strips():
    def strips(*shape):
        loops = nodes_of(scheduled(wave, np.zeros(shape), np.zeros(shape)), Loop)
        return [loop.extent.constant for loop in loops if loop.index.name == "strip"]

    assert strips(200, 200, 200)[0] > 1 and not strips(2000, 20, 20)


def survivors(x, y, z):
    alive = x > 0
    return x[alive], y[alive], z[alive]


def test_selections_load_whole_vectors_where_the_mask_keeps_a_run():
    x = np.where(np.arange(500) % 90 < 60, 1.0, floats(500))
    branches = nodes_of(scheduled(survivors, x, x + 1, x + 2), Branch)
    dense = [node.otherwise for node in branches if isinstance(node.condition, Lanes)]
    assert any(arm and all(s.lanes == 1 for n in arm for e, _ in accesses(n) for s in e.symbols) for arm in dense)
    check(survivors, x, x + 1, x + 2)


def with_a_diagonal(a, b):
    for _ in range(8):
        b[1:-1, 1:-1] = (a[2:, 1:-1] + a[1:-1, :-2]) * 0.5
        for i in range(30):
            b[i, i] += 1
        a[1:-1, 1:-1] = (b[:-2, 1:-1] - b[1:-1, 2:]) * 0.5


@pytest.mark.parametrize("tuning", range(4))
def test_a_diagonal_is_updated_once_in_each_tiled_step(tuning):
    compare_eagerly(with_a_diagonal, lambda: [floats(40, 40), floats(40, 40, seed=1)], tuning, interpret=False)


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.float16, np.float32, np.complex128])
def test_a_table_of_any_dtype_runs_by_diagonals(dtype):
    def fill(table, x):
        for i in range(1, len(table)):
            for j in range(1, table.shape[1]):
                table[i, j] = table[i - 1, j] * x[j] + table[i, j - 1] * x[i]

    x = (np.arange(40) % 3 > 0).astype(dtype)
    check(fill, np.eye(27, 40, 1, dtype), x if np.dtype(dtype).kind in "bu" else x / 2, interpret=False)
