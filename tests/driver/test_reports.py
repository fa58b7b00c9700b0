"""What the user is told of a function that does not compile whole."""

import json
import warnings
from unittest import mock

import numpy as np
import pytest

import thalweg as tw
from thalweg.runtime.system.settings import every_region

X = np.linspace(0, 1, 50_000)


def smooth(x, log):
    label = json.dumps(len(log))
    s = 0.0
    for i in range(len(x)):
        s = 0.5 * s + x[i]
    log.append(label)
    if s < 0:
        s = s * 2 + x.sum()
    return s


def glue(text):
    words = json.loads(text)
    return sorted(words)


def line_of(function, offset):
    return function.__code__.co_firstlineno + offset


def test_explain_runs_nothing_and_shows_the_regions_of_earlier_calls():
    compiled, log = tw.jit(smooth), []
    before = str(compiled.explain(X, log))
    assert not log and "not reached yet" in before and "json" in before
    compiled(X, log)
    after = compiled.explain(X, log)
    notes = {(line, text.partition(":")[0]) for (_, line), texts in after.notes.items() for text in texts}
    assert {(line_of(smooth, 1), "Python"), (line_of(smooth, 4), "compiled"), (line_of(smooth, 5), "Python")} <= notes
    assert log == ["0"]


def test_profile_gives_pythons_share_and_leaves_the_arguments():
    compiled, log = tw.jit(smooth), []
    assert "Python" in str(compiled.profile(X, log))
    assert not log and compiled(X, log) == smooth(X, [])


def test_a_function_of_which_nothing_compiles_warns_once_at_the_users_line():
    compiled = tw.jit(glue)
    with pytest.warns(tw.FallbackWarning, match="nothing in `glue` was compiled") as seen:
        assert [compiled(text) for text in ["[2, 1]", b"[2, 1]"] * 20] == [[1, 2]] * 40
    assert [(one.filename, one.lineno) for one in seen] == [(__file__, line_of(glue, 1))]


def test_a_function_with_a_region_does_not_warn():
    compiled = tw.jit(smooth)
    with warnings.catch_warnings(action="error"):
        assert [compiled(x, []) for x in (X[:3], X)] == [smooth(X[:3], []), smooth(X, [])]
    assert compiled.cache_info().variants


def test_a_fault_of_the_compiler_is_reported_once_and_the_answer_is_right(tmp_path):
    def f(x):
        return x * 2 + 1

    broken = mock.patch("thalweg.frontend.translation._program", side_effect=KeyError("broken on purpose"))
    with broken, mock.patch("tempfile.tempdir", str(tmp_path)), every_region():
        with warnings.catch_warnings(record=True, action="always") as seen:
            compiled = tw.jit(f)
            assert all((compiled(x) == f(x)).all() for x in (X, X, X.astype(int)))
    assert [one.category for one in seen if one.category is not tw.FallbackWarning] == [tw.InternalWarning]


def test_strict_shows_the_users_own_frame_and_writes_nothing():
    def f(x):
        x += 1
        return glue("[]")

    x = np.zeros(3)
    with pytest.raises(tw.UnsupportedError) as caught:
        tw.jit(f, strict=True)(x)
    assert f"line {line_of(f, 2)}, in f" in str(caught.value) and f"line {line_of(glue, 1)}, in glue" in str(
        caught.value
    )
    assert not x.any()
