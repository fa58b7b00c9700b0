"""Ranges whose bounds or steps lie near an end of the integers."""

import numpy as np
import pytest
from oracle import assert_same, outcome, programs

import thalweg as tw

TOP, BOTTOM = 2**63 - 1, -(2**63)
SHORT = [(3, 70), (TOP - 70, TOP), (TOP - 3, TOP), (TOP - 40_000, TOP - 1), (BOTTOM, BOTTOM + 70), (BOTTOM, BOTTOM + 3)]
EMPTY = [(TOP, TOP), (TOP, BOTTOM), (TOP - 5, BOTTOM + 70), (1, BOTTOM), (0, BOTTOM), (BOTTOM, BOTTOM), (TOP, -9)]
ENDLESS = [(0, TOP), (1, TOP), (-5, TOP), (BOTTOM, TOP), (BOTTOM, 9)]
STEPPED = [
    *((start, stop, step) for start, stop in SHORT[:3] + EMPTY[:4] for step in (1, 7, TOP)),
    *((stop, start, step) for start, stop in SHORT[1::3] + EMPTY[:4] for step in (-1, -7, BOTTOM)),
    *((BOTTOM, TOP, step) for step in (2**57 + 1, 2**62, TOP)),
    *((TOP, BOTTOM, step) for step in (-(2**57), BOTTOM)),
    (0, TOP, 2**62),
]


def reduced(start, stop):
    total, most, count = np.int64(0), np.int64(BOTTOM), np.int64(0)
    for i in range(start, stop):
        total ^= i
        most = max(most, np.int64(i))
        count += (i < -50) + (i > TOP - 9)
    return total, most, count


def nested(start, stop):
    total = np.int64(0)
    for i in range(start, stop):
        if i % 1024 > 1000:
            for j in range(i, stop):
                total += j & 5
    return total


def paired(start, stop):
    out = np.zeros(80, np.int64)
    for at, i in zip(range(80), range(start, stop), strict=False):
        out[at] = i
    for at, i in enumerate(reversed(range(start, stop))):
        if at == 5:
            break
        out[at] ^= i
    return out


def filled(start, stop):
    out = np.zeros(80)
    for i in range(start, stop):
        out[i] = 1
    return out


def stepped(start, stop, step):
    total = np.int64(0)
    for i in range(start, stop, step):
        total += np.int64(i) >> 3
    return total, len(range(start, stop, step))


def by_threes(start, stop):
    return stepped(start, stop, 3), stepped(stop, start, -3)


CASES = {
    reduced: SHORT + EMPTY,
    nested: SHORT + EMPTY,
    paired: SHORT + EMPTY + ENDLESS,
    filled: SHORT + EMPTY + ENDLESS,
    stepped: STEPPED,
    by_threes: SHORT + EMPTY,
}


@pytest.mark.parametrize("function", CASES)
def test_bounds_that_are_read_from_an_array(device, function, monkeypatch):
    monkeypatch.setattr("thalweg.schedule.gpu.grids._MOST_GROUPS", 64)
    count = len(CASES[function][0])
    loaded = (lambda b: function(b[0], b[1])) if count == 2 else lambda b: function(b[0], b[1], b[2])
    compiled = tw.jit(loaded, target=device, strict=True)
    for bounds in CASES[function]:
        assert_same(outcome(compiled, [np.array(bounds)]), outcome(loaded, [np.array(bounds)]), path=str(bounds))


@pytest.mark.parametrize("function", [function for function in CASES if function is not filled])
def test_bounds_that_are_arguments_of_a_stored_graph(function):
    compiled = tw.compile(tw.Graph.from_json(tw.jit(function).graph(*CASES[function][0]).to_json()))
    for bounds in CASES[function]:
        assert_same(outcome(compiled, bounds), outcome(function, bounds), path=str(bounds))


@pytest.mark.parametrize("function", CASES)
def test_bounds_that_are_arguments(function):
    compiled = tw.jit(function, strict=True)
    for bounds in CASES[function]:
        assert_same(outcome(compiled, bounds), outcome(function, bounds), path=str(bounds))


@pytest.mark.parametrize("bounds", [SHORT[1], SHORT[3], SHORT[4], EMPTY[2]])
def test_bounds_that_are_constants(bounds):
    def constant():
        return reduced(*bounds), paired(*bounds), by_threes(*bounds)

    assert_same(outcome(tw.jit(constant, strict=True), ()), outcome(constant, ()))


def test_a_map_that_was_built_by_hand():
    builder = tw.GraphBuilder("ends")
    out, start, stop = (
        builder.argument("out", np.int64, [80]),
        builder.number("start", int),
        builder.number("stop", int),
    )
    with builder.map(start, stop) as i:
        builder.write(out, i - start, i)
    compiled = tw.compile(builder.finish())
    for bounds in SHORT[1:3] + SHORT[4:] + EMPTY:
        compiled(got := np.zeros(80, np.int64), *bounds)
        assert got.tolist() == [*range(*bounds), *[0] * 80][:80]


def test_ranges_over_sizes_and_narrow_integers_are_left_alone():
    def rows(x, starts, skip):
        flat = x.reshape(-1)
        for row in range(skip, len(starts) - 1):
            for at in range(starts[row], starts[row + 1]):
                flat[at] += row
        for at in range(2, x.size, 3):
            flat[at] = flat[at - 2]

    stages = programs(rows, (np.zeros((3, 4, 5)), np.arange(5, dtype=np.int32), 1), symbolic=True)
    assert stages["normalise loops"] is stages["simplify"]
