import functools
import json

import numpy as np
import pytest
from oracle import floats

import thalweg as tw
from thalweg.driver import compiler

pytestmark = pytest.mark.filterwarnings("ignore:nothing in")


def logged(x):
    y = np.sin(x) * 2 + x
    small = np.cos(x[:3]) + 1
    json.dumps(len(y))
    return y, small


def test_what_was_refused_is_not_evaluated_again_by_another_process(monkeypatch):
    tw.jit(logged)(x := floats(300_000))
    monkeypatch.setattr(compiler, "specialise", lambda *_: pytest.fail("this is on disk"))
    (again := tw.jit(logged))(x)
    assert again.cache_info()[:2] == (0, 1)


def _step(x):
    return json.loads("2") * x


def calls_a_helper(x):
    return _step(x) + 1


def test_a_refusal_ends_when_the_helper_is_mended(monkeypatch):
    (compiled := tw.jit(calls_a_helper))(x := floats(3))
    assert not compiled.cache_info().variants
    monkeypatch.setitem(globals(), "_step", lambda x: 3 * x)
    for function in tw.jit(calls_a_helper), compiled:
        for _ in range(5):
            assert function(x).tolist() == (3 * x + 1).tolist()
        assert function.cache_info().variants == 1


def _wrapped_with_no_source(function):
    exec("def wrapper(x):\n    return _function_(x), len(seen)", names := {"_function_": function, "seen": []})
    return functools.wraps(function)(names["wrapper"]), names


@pytest.mark.parametrize("is_called", [False, True])
def test_regions_are_found_behind_a_wrapper_with_no_source(is_called):
    wrapper, names = _wrapped_with_no_source(logged)
    compiled, x = tw.jit((lambda x: wrapper(x)) if is_called else wrapper), floats(300_000)
    for count in range(3):
        names["seen"] = [0] * count
        (y, _), seen = compiled(x)
        np.testing.assert_allclose(y, logged(x)[0], rtol=1e-14)
        assert seen == count
    assert compiled.cache_info().variants == 1


SEEN = []


def notes_each_step(x, steps):
    for step in range(steps):
        x = np.exp(-x) * 2 + x
        SEEN.append(json.dumps(step))
    return x


def test_a_profile_has_the_share_of_python(tmp_path):
    profile = tw.jit(notes_each_step).profile(floats(100_000), 5)
    python, region = sorted(profile.regions)
    assert (python.kind, region.runs, [line.text.strip() for line in region.lines]) == (
        "Python", 5, ["x = np.exp(-x) * 2 + x"]
    )  # fmt: skip
    assert profile.python_seconds == python.seconds > 0 and not SEEN
    profile.save(tmp_path / "trace.json")
    assert len(json.loads((tmp_path / "trace.json").read_text())["traceEvents"]) == 11


def test_the_length_of_a_list_of_arrays_takes_none_of_them_in():
    def scaled(x, rows):
        return x * len(rows)

    compiled, x = tw.jit(scaled, strict=True), floats(3)
    for rows in [floats(2)] * 3000, [None] * 3000:
        assert np.array_equal(compiled(x, rows), x * 3000)
    assert compiled.cache_info().variants == 1


def test_a_long_loop_of_host_calls_is_left_to_python():
    def unwrapped(x):
        out = x.copy()
        for at in range(len(x) - 5):
            out[at] = np.unwrap(x[at : at + 5])[-1]
        return out

    compiled, x = tw.jit(unwrapped), floats(2000)
    assert np.array_equal(compiled(x), unwrapped(x))
    assert not compiled.cache_info().variants


def test_a_loop_over_an_enumerated_object_stays_a_loop():
    class AllButOne:
        def __init__(self, x):
            self.x = x

        def __iter__(self):
            for at in range(len(self.x)):
                keep = np.ones(len(self.x), bool)
                keep[at] = False
                yield self.x[keep]

    def spread(x):
        total = 0.0
        for at, rest in enumerate(AllButOne(x)):
            total += np.abs(rest - x[at]).max()
        return total

    compiled = [tw.jit(spread, strict=True) for _ in range(2)]
    assert compiled[0](floats(60)) == spread(floats(60))
    assert len(compiled[0].source(floats(60))) < 2 * len(compiled[1].source(floats(20)))


def has_little_work(x):
    json.dumps(len(x))
    a = x[:3] * 2
    b = a + x[:3]
    c = b * x[1]
    return c - b


def test_the_tail_of_a_stretch_with_too_little_work_is_not_evaluated_again(monkeypatch):
    starts, specialise = [], compiler.specialise
    monkeypatch.setattr(
        compiler, "specialise", lambda *given, **named: starts.append(given[4:]) or specialise(*given, **named)
    )
    x = floats(300_000)
    assert np.array_equal(tw.jit(has_little_work)(x), has_little_work(x))
    evaluated = [[place.text.strip() for place in span.compiled.values()] for spans in starts for span in spans if span]
    assert sum("c = b * x[1]" in lines for lines in evaluated) == 1
