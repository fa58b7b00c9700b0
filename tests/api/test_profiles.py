import copy
import json
import os
import random
import re
import types

import numpy as np
import pytest
from oracle import floats
from processes import python, script

import thalweg as tw

CALLS = np.zeros(1)


def work(a, b, steps):
    CALLS[0] += 1
    for _ in range(steps):
        a += 1
        phase = np.unwrap(a[0])
        b[...] = a @ b * phase[0]
    return b


def region_of(profile, text):
    return next(region for region in profile.regions if any(text in line.text for line in region.lines))


def test_a_profile_counts_each_region_and_changes_nothing():
    a, b = floats(192, 192), floats(192, 192) / 1000
    kept = a.copy(), b.copy(), CALLS.copy()
    profile = tw.jit(work).profile(a, b, 3)
    np.testing.assert_equal((a, b, CALLS), kept)
    update, call = region_of(profile, "a += 1"), region_of(profile, "np.unwrap")
    assert (update.runs, update.bytes) == (3, 3 * 2 * a.nbytes)
    assert update.flops == pytest.approx(3 * a.size, rel=0.1)
    assert (call.kind, call.runs, call.limit) == ("host call of numpy.unwrap", 3, None)
    assert max(region.flops for region in profile.regions) == pytest.approx(3 * 2 * 192**3, rel=0.1)
    assert "test_profiles.py" in str(profile)


def test_the_trace_has_each_run_in_order(tmp_path):
    tw.jit(work).profile(floats(200, 200), floats(200, 200) / 1000, 2).save(tmp_path / "trace.json")
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    assert [event["name"] for event in events if event["cat"].startswith("host")] == ["phase = np.unwrap(a[0])"] * 2
    assert [event["ts"] for event in events] == sorted(event["ts"] for event in events)


def test_transfers_are_apart(gpu):
    profile = tw.jit(lambda x: np.exp(x) + 1, target=gpu).profile(floats(5000, dtype=np.float32))
    assert {region.kind for region in profile.regions} == {"transfer", "kernel"}
    assert profile.transfer_seconds > 0


def test_tensors_keep_their_layouts_and_their_values(device):
    total, x = tw.zeros(4, device=device), tw.tensor(values := floats(4, 6), device)

    def add(x, column, nothing):
        x *= 2
        total[:] += column + nothing.sum()

    assert tw.jit(add).profile(x.T, x[::-1, 2], x[:0] + 1).regions
    assert total.tolist() == [0] * 4 and x.tolist() == values.tolist()


def test_what_a_function_among_the_arguments_writes_is_put_back():
    def count():
        CALLS[0] += 1

    before = CALLS[0]
    tw.jit(lambda helper: helper()).profile(count)
    assert CALLS[0] == before


def test_objects_that_the_function_finds_for_itself_are_put_back():
    class State:
        def __init__(self):
            self.steps, self.x, self.log, self.last = 0, np.ones(3), [1.0], {"sum": 0.0}

    def step(given):
        given.x *= 2
        state.steps += 1
        state.log.append(2.0)
        state.last["sum"] = 5.0

    state = State()
    for given in state, State():
        tw.jit(step).profile(given)
        np.testing.assert_equal([vars(state), vars(given)], [vars(State())] * 2)


GENERATOR = np.random.default_rng(1)


def test_every_generator_is_left_as_it_was():
    def next_draws():
        generators = [np.random, random, GENERATOR, legacy, plain, given, library.hidden]
        return [copy.deepcopy(g.random.__self__).random() for g in generators]

    def noisy(x, given):
        return x + np.random.rand() + random.random() + GENERATOR.random() + legacy.rand() + more(given)

    def more(given):
        return plain.random() + given.random() + library.draw()

    library = types.ModuleType("library")
    library.hidden, legacy, plain, given = (
        np.random.default_rng(2),
        np.random.RandomState(3),
        random.Random(4),
        GENERATOR.spawn(1)[0],
    )
    library.draw = types.FunctionType(draw.__code__, vars(library))
    before = next_draws()
    tw.jit(noisy).profile(np.ones(3), given)
    assert next_draws() == before


def draw():
    return hidden.random()  # noqa: F821


def test_a_launch_has_a_profile():
    @tw.kernel
    def double(x):
        x[tw.index()] *= 2

    assert double[1024].profile(x := np.ones(1024)).regions[0].flops == 1024
    assert x.sum() == 1024


def test_an_explanation_has_the_whole_function_and_what_is_left():
    def lookup(table, at, m):
        # [bold]<b>stays text</b>
        picked = table[at]
        return picked, m[:, 0] * 2

    explanation = tw.jit(lookup).explain(floats(50), np.arange(4000) % 50, floats(1000, 100))
    for text in "# [bold]<b>stays text</b>", "checks for IndexError on every trip", "`m` with a stride":
        assert text in str(explanation)
    assert "&lt;b&gt;stays text" in explanation._repr_html_()
    assert "\x1b" not in str(explanation)


def test_generated_code_has_names_for_perf(tmp_path):
    code = """
    @tw.jit
    def halve(x):
        return x / 2
    halve(np.ones(10**6))
    print(open(name := f"/tmp/perf-{os.getpid()}.map").read())
    os.remove(name)
    """
    if os.uname().sysname == "Linux":
        names = python(script(tmp_path, code), THALWEG_PERF=1)
        assert re.search(r"^[0-9a-f]+ [0-9a-f]+ thalweg:halve:task\d+_line7$", names, re.MULTILINE)


def test_a_nest_in_tiles_counts_all_of_its_arrays():
    a = floats(512, 1024)
    (region,) = tw.jit(lambda a, b: a + b.T).profile(a, a.T.copy()).regions
    assert region.bytes == 3 * a.nbytes
