"""The benchmarks compare like with like. Nothing here looks at a clock."""

import importlib
import sys
from pathlib import Path

import numpy as np
import pytest

# The benchmarks are not installed with the package.
sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks import trial
from benchmarks.answers import Answer, answer_of, has_drifted, why_wrong
from benchmarks.contenders import CONTENDERS, Contender
from benchmarks.program import load_program, program_names
from benchmarks.results import Comparison, Results

LOOP_VERSIONS = sorted(path.stem for path in Path(trial.__file__).with_name("loops").glob("[!_]*.py"))
VALUES = np.linspace(1.0, 2.0, 6)


def disagreement(function, program):
    return why_wrong(
        answer_of(function, program.arguments("tiny")), answer_of(program.function, program.arguments("tiny"))
    )


@pytest.mark.parametrize(
    ("returned", "written", "complaint"),
    [
        (VALUES * (1 + 1e-8), VALUES, "result differs"),
        (np.where(VALUES == 2, np.nan, VALUES), VALUES, "result differs in 1 of 6"),
        (VALUES.astype(np.float32), VALUES, "dtype"),
        (VALUES[np.newaxis], VALUES, "shape"),
        (None, VALUES, "type"),
        (VALUES, VALUES[::-1], "arguments[0] differs"),
    ],
)
def test_the_check_rejects_a_wrong_answer(returned, written, complaint):
    assert complaint in why_wrong(Answer(returned, (written,)), Answer(VALUES, (VALUES,)))


def test_the_check_allows_rounding_error():
    assert why_wrong(Answer((np.nextafter(VALUES, 3), None), ()), Answer((VALUES, None), ())) is None


def test_a_wrong_answer_is_not_timed_and_fails_the_run(monkeypatch):
    monkeypatch.setitem(CONTENDERS, "idle", Contender(lambda: lambda function: lambda *arguments: None))
    monkeypatch.setattr(trial, "best_time", lambda *_: pytest.fail("a wrong answer was timed"))
    program = load_program("heat_2d")
    outcome = trial.check_and_time("heat_2d", program, "tiny", "idle")
    assert outcome.status == "wrong"
    row = Comparison("heat_2d", "tiny", program.work_at("tiny"), {"idle": outcome})
    assert not Results({}, None, [row], None, []).succeeded()


def test_a_missing_peer_is_skipped_with_the_install_command(monkeypatch):
    monkeypatch.setitem(CONTENDERS, "absent", Contender(pytest.fail, requires=("no_such_package",)))
    outcome = trial.run_trial("softmax", load_program("softmax"), "tiny", "absent")
    assert outcome.status == "skipped"
    assert "pip install" in outcome.reason


@pytest.mark.parametrize("name", program_names())
def test_repeated_calls_stay_in_range(name):
    program = load_program(name)
    arguments = program.arguments("tiny")
    for _ in range(500):
        program.function(*arguments)
    assert not has_drifted(arguments)


@pytest.mark.parametrize("name", LOOP_VERSIONS)
def test_a_loop_version_agrees_with_its_program(name):
    pytest.importorskip("numba")
    loops = importlib.import_module(f"benchmarks.loops.{name}")
    assert disagreement(loops.build(lambda function: function), load_program(name)) is None


@pytest.mark.parametrize("name", program_names())
def test_thalweg_agrees_with_numpy(name):
    import thalweg

    program = load_program(name)
    assert disagreement(thalweg.jit(program.function), program) is None
