"""What is made of loops over containers: threads, lanes, and little counting of references."""

import numpy as np
import pytest
from generated.guard_pages import live_blocks
from oracle import assert_same, check, floats, integers, outcome
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Fetch, FunctionCall, Loop, Map
from thalweg.ir.traversal import walk


def distinct(keys):
    out = np.zeros(len(keys), np.int64)
    for i in range(len(keys)):
        out[i] = len({keys[j] * i % 37 for j in range(i)})
    return out


def largest_group(keys):
    out = np.zeros(len(keys), np.int64)
    for i in range(len(keys)):
        groups = {}
        for j in range(i + 1):
            groups.setdefault(keys[j] % 7, []).append(j)
        out[i] = max(map(len, groups.values()))
    return out


def fails_in_two_ways(keys):
    out = np.zeros(len(keys), np.int64)
    for i in range(len(keys)):
        seen = {keys[j]: j for j in range(i + 1)}
        out[i] = seen[keys[i] if i < 250 else 99] + [*seen][0 if i != 240 else i]
    return out


def shares_its_lists(keys):
    groups = [[] for _ in keys]
    for i in range(len(keys)):
        for j in range(i):
            groups[keys[j]].append(i)
    return groups


def threaded_calls(function, *arguments):
    maps = nodes_of(scheduled(function, *arguments), Map, schedule="threads")
    return [node for one in maps for node in walk(one.body) if isinstance(node, FunctionCall)]


@pytest.mark.parametrize("function", [distinct, largest_group, fails_in_two_ways])
def test_a_container_that_is_private_to_a_trip_does_not_stop_threads(function):
    keys, blocks = integers(500, low=0, high=20), live_blocks()
    assert threaded_calls(function, keys)
    assert_same(outcome(tw.jit(function, strict=True), (keys,)), outcome(function, (keys,)))
    assert live_blocks() == blocks


def test_one_that_trips_share_does():
    keys = integers(300, low=0, high=20)
    assert not threaded_calls(shares_its_lists, keys)
    assert tw.jit(shares_its_lists, strict=True)(keys) == shares_its_lists(keys)


def test_a_comprehension_of_known_length_is_a_map():
    program = scheduled(lambda x: [item * item for item in x], floats(1_000_000))
    assert nodes_of(program, Map, schedule="threads")


def test_the_rows_of_a_table_are_fetched_outside_its_inner_loop():
    def sweep(n):
        table = [[1.0] * n for _ in range(n)]
        for i in range(1, n):
            for j in range(1, n):
                table[i][j] = table[i - 1][j] + table[i][j - 1]
        return table[-1][-1]

    last = nodes_of(scheduled(sweep, 300), Loop)[-1]
    assert (last.stop - last.start).constant == 298 and last.carried
    assert not any(isinstance(node, Fetch) for node in last.body)


def writes_overlapping_windows(x):
    def bump(window, depth):
        window[1] += window[0]
        if depth:
            bump(window, depth - 1)

    for i in range(len(x) - 1):
        bump(x[i : i + 2], int(x[0] > 5))
    return x


def test_calls_that_write_overlapping_windows_stay_in_order():
    check(writes_overlapping_windows, floats(50_000), interpret=False, stored=False)


@pytest.mark.parametrize("join", [np.concatenate, np.stack, np.vstack, np.hstack, np.column_stack])
@pytest.mark.parametrize(
    "part", [lambda x, i: x[i, :3] * 2, lambda x, i: x[i, : i % 4], lambda x, i: x[i : i + 2].T + 1]
)
def test_joining_a_list_whose_length_varies(join, part):
    def joined(x, least):
        return join([part(x, i) for i in range(len(x) - 1) if x[i, 0] > least])

    compiled, x = tw.jit(joined, strict=True), floats(300, 5)
    for least in (0.0, 2.0, 99.0):
        assert_same(outcome(compiled, (x, least)), outcome(joined, (x, least)))
