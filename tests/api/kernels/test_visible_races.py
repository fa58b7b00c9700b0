"""Compiled code refuses two indices that store to what is plainly one element, and nothing else."""

import numpy as np
import pytest
from kernel_oracle import check_kernel, for_any_size
from oracle import programs

import thalweg as tw


def total(out, x):
    out[0, 0] += x[tw.index()]  # races


def last(out, x):
    if tw.index() < len(x):
        out[int(x[1]), -1] = x[tw.index()]  # races


def counted(out, x):
    if x[tw.index()] > 40:
        out[0, 0] += 1  # races


def largest(out, x):
    if x[tw.index()] > out[0, 0]:
        out[0, 0] = x[tw.index()]  # races


def whole_row(out, x):
    out[0] += x[tw.index()]  # races


def halved(out, x):
    out[0, tw.index() // 2] = x[tw.index()]  # races


def masked(out, x):
    out[0, tw.index() & 15] += 1  # races


def neighbours(out, x):
    for step in range(2):
        out[0, tw.index() + step] += x[tw.index()]  # races


def two_lines(out, x):
    out[0, tw.index()] = 1  # races
    out[0, tw.index() + 1] = 2  # races


def rows(out, x):
    i, j = tw.index()
    out[i, 0] += x[j]  # races


def columns(out, x):
    i, j, k = tw.index()
    out[j, k] = x[i]  # races


def diagonals(out, x):
    i, j = tw.index()
    out[0, i + j] += x[i]  # races


def each_group(out, x):
    part = tw.group_sum(x[tw.index()])
    if tw.local_index() == 0:
        out[0, 0] += part  # races


def within_group(out, x):
    own = tw.shared(1)
    own[0] = x[tw.index()]  # races
    tw.barrier()
    out[0, tw.index()] = own[0]


GRIDS = {rows: (5, 9), columns: (3, 4, 5), diagonals: (5, 9), "rows_by_one": (5, 9), "same_along_a_row": (5, 9)}
RACES = [total, last, counted, largest, whole_row, halved, masked, neighbours, two_lines, rows, columns, diagonals]


def launch_of(body):
    grid = GRIDS.get(body, GRIDS.get(body.__name__, 60))
    return tw.kernel(body, group=8 if "group" in body.__name__ else None), grid, np.zeros((9, 64)), np.arange(1.0, 61)


@pytest.mark.parametrize("body", [*RACES, each_group, within_group])
def test_the_error_names_the_line_and_the_remedy(body):
    kernel, grid, out, x = launch_of(body)
    for compiled in kernel, for_any_size(kernel):
        with pytest.raises(tw.RaceError, match=r"(?s)a data race.*atomic.*test_visible_races.py.*# races"):
            compiled[grid](out.copy(), x)


@pytest.mark.parametrize("body", [total, counted, rows, within_group])
def test_on_a_gpu_and_in_a_stored_graph(gpu, body):
    kernel, grid, out, x = launch_of(body)
    with pytest.raises(tw.RaceError, match="# races"):
        tw.compile(tw.Graph.from_json(kernel[grid].graph(out, x).to_json()), target=gpu)(grid, out, x)


def test_a_grid_of_one_has_no_race_and_a_larger_one_writes_nothing():
    kernel, _, out, x = launch_of(total)
    compiled = for_any_size(kernel)
    compiled[0](out, x), compiled[1](out, x), kernel[1](out, x)
    with pytest.raises(tw.RaceError):
        compiled[2](out, x)
    assert out.sum() == 2


def by_one(out, x):
    i = tw.index()
    if i == 0:
        out[0, 0] += x.sum()
    if i == tw.grid_size() - 1:
        out[1, 0] += x[i]
    if i % 2 == 1:
        out[2, i // 2] += x[i]
    if i > 0:
        return
    out[3] += 1


def rows_by_one(out, x):
    i, j = tw.index()
    out[8, i * 9 + j] = x[j]
    if i == j:
        out[i, 0] += x[j]
    if j == 0 and x[i] > 2 and x[i + 1] < 6:
        out[i, 1] += 1
    if x[i] > 2 and j == 3:
        out[i, 2] += 1


def same_along_a_row(out, x):
    i, _ = tw.index()
    out[i, 0] = np.sqrt(x[i]) * 2
    out[i, 1:3] = x[2 * i : 2 * i + 2]


def flags(out, x):
    i = tw.index()
    if x[i] > 3:
        out[0, 0] = 1
    out[1, i // 4] = x[i // 4]


def own_places(out, x):
    i = tw.index()
    out[0, int(x[i])] = i
    out[1, i ^ 1] = i
    out[2, (i + 7) % len(x)] = i
    out[3, tw.atomic_add(out, (8, 0), 1.0).astype(int)] = 1
    for at in range(i, 64, tw.grid_size()):
        out[4, at] += i


def group_in_turn(out, x):
    own = tw.shared(1)
    own[0] = 0
    for turn in range(8):
        tw.barrier()
        if tw.local_index() == turn:
            own[0] += x[tw.index()]
    tw.barrier()
    out[0, tw.group_index()] = own[0]
    out[1, tw.group_index()] = tw.group_max(x[tw.index()])


def one_match(out, x):
    i = tw.index()
    if x[i] == 17:
        for step in range(20):
            out[0, 0] += i + step
            out[1, 0] = step
    out[2, 0] = x[i] > 0


@pytest.mark.parametrize("body", [by_one, rows_by_one, same_along_a_row, flags, own_places, group_in_turn, one_match])
def test_right_kernels_run_and_pay_only_where_the_data_decides(body, targets):
    kernel, grid, out, x = launch_of(body)
    check_kernel(kernel, grid, out, x, interpret=False, targets=targets if body is one_match else ["cpu"])
    for symbolic in (False, True):
        stages = programs(kernel._compiled.python_function, (grid, out, x), symbolic)
        assert (stages["refuse races"] is stages["simplify"]) == (body is not one_match)
