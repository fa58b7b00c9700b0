"""The benchmarks compare like with like. Nothing here looks at a clock."""

import sys
import zlib
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest

import thalweg as tw
from benchmarks import race, trial
from benchmarks.__main__ import main
from benchmarks.answers import BLOCK, Answer, why_wrong
from benchmarks.cases import Case, Work, make_case
from benchmarks.contenders import CONTENDERS, Contender
from benchmarks.families import measure as families
from benchmarks.limits import Limits
from benchmarks.options import parse_options
from benchmarks.peers.sources import definitions
from benchmarks.program import KINDS, SIZES, load_program, program_names
from benchmarks.real import __main__ as real_runner
from benchmarks.real.contents import contents, why_different
from benchmarks.real.functions import FUNCTIONS
from benchmarks.real.kernels import measure as kernel_measure
from benchmarks.real.kernels.catalogue import KERNELS
from benchmarks.real.measure import Right, measure
from benchmarks.real.plugin import wrap_package
from benchmarks.report import render
from benchmarks.results import Comparison, Results
from benchmarks.runs import Run
from benchmarks.timing import best_time
from benchmarks.trial import Timed, Untimed, check_tiny, checked_call
from benchmarks.width import calls as width_calls

NAMES = program_names() + program_names(kept_back=True)
VALUES = np.linspace(1.0, 2.0, 6)
LIMITS = Limits(2, 256, {"float32": 2e9, "float64": 1e9}, {1 << 15: 4e9, 1 << 28: 1e9})


def row(name, size="small", **seconds):
    program = load_program(name)
    outcomes = {contender: Timed(time, 0.25 if contender == "thalweg" else None) for contender, time in seconds.items()}
    work = Work("float64", operations=5e8, bytes_moved=1000, working_set=1000)
    return Comparison(name, program.kind, program.kept_back, size, program.sizes[size], work, outcomes)


@pytest.fixture
def results():
    rows = [
        row("heat_2d", thalweg=1.0, numpy=16.0, numba=2.0, jax=4.0),
        row("lu", thalweg=2.0, numpy=16.0, numba=32.0),
        row(program_names(kept_back=True)[0], thalweg=1.0, numpy=7.0),
    ]
    return Results({"numpy": "2.4"}, LIMITS, rows)


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines()]


@pytest.mark.parametrize("name", NAMES)
def test_thalweg_agrees_with_numpy(name):
    assert check_tiny(load_program(name), "thalweg") is None


def test_one_program_of_each_kind_is_kept_back():
    assert len(set(NAMES)) == len(NAMES) >= 55
    assert [load_program(name).kind for name in program_names(kept_back=True)] == list(KINDS)
    assert {load_program(name).kind for name in program_names()} == set(KINDS)
    assert [program.name for program in parse_options([]).programs] == program_names()


@pytest.mark.parametrize("name", NAMES)
def test_a_program_grows_with_its_size_and_has_a_finite_answer(name):
    program = load_program(name)
    operations = [program.operations(*program.sizes[size]) for size in ("tiny", *SIZES)]
    assert operations == sorted(set(operations))
    case = make_case(program, "small")
    returned = case.expected.returned
    outputs = [case.expected.arguments[at] for at in case.written]
    outputs += returned if isinstance(returned, tuple) else [] if returned is None else [returned]
    assert outputs
    assert all(np.isfinite(output).all() and np.any(output) for output in outputs)


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("crc32", lambda message: zlib.crc32(message.tobytes())),
        ("fft_stages", lambda signal, radix, stages: np.fft.fft(signal)),
        ("triangular_solve", np.linalg.solve),
        ("covariance", lambda samples: (np.cov(samples.T), np.corrcoef(samples.T))),
    ],
)
def test_a_program_computes_what_its_name_says(name, reference):
    case = make_case(load_program(name), "tiny")
    assert why_wrong(case.expected, Answer(reference(*case.arguments), case.arguments)) is None


@pytest.mark.parametrize("name", NAMES)
def test_a_loop_port_run_as_python_agrees_with_its_program(name):
    program, namespace = load_program(name), {"np": np, "prange": range}
    exec("\n".join(each.text for each in definitions(program, "loops").values()), namespace)
    assert checked_call(Run(namespace[name], make_case(program, "tiny")))[1] is None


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


def test_the_check_reaches_the_last_element_of_a_large_array():
    expected = np.ones((3, BLOCK + 1))
    actual = np.asfortranarray(expected)
    actual[-1, -1] = 1.5
    assert f"1.5 at (2, {BLOCK})" in why_wrong(Answer(actual, ()), Answer(expected, ()))


def test_the_check_allows_rounding_error():
    assert why_wrong(Answer((np.nextafter(VALUES, 3), None), ()), Answer((VALUES, None), ())) is None


def test_a_case_knows_its_traffic_and_survives_its_files(tmp_path):
    program = load_program("rank_k_update")
    make_case(program, "tiny").save(tmp_path / "case")
    case = Case.load(tmp_path / "case")
    _, a, _, c = case.arguments
    assert case.written == (3,)
    assert (case.work.bytes_moved, case.work.working_set) == (a.nbytes + 2 * c.nbytes, a.nbytes + c.nbytes)
    assert checked_call(Run(program.function, case))[1] is None


def test_each_timed_call_gets_the_original_arguments():
    program, seen = load_program("cholesky"), []

    def watched(a):
        seen.append(a.copy())
        program.function(a)

    run = Run(watched, make_case(program, "tiny"))
    for _ in range(3):
        best_time(run, budget=0)
    np.testing.assert_array_equal(seen, [run.case.arguments[0]] * 3)


def test_a_wrong_answer_is_not_timed_and_fails_the_run(monkeypatch, results):
    monkeypatch.setattr(trial, "best_time", lambda *_: pytest.fail("a wrong answer was timed"))
    case = make_case(load_program("heat_2d"), "tiny")
    outcome = trial.check_and_time(lambda case: Run(lambda *_: None, case), case, budget=0, compiles=False)
    assert outcome.status == "wrong"
    assert results.succeeded()
    results.programs[0].outcomes["numba"] = outcome
    assert not results.succeeded()
    assert results.programs[0].fastest_peer() == "jax"
    assert "numba wrong on heat_2d (small): arguments[0] differs" in render(results)


def test_a_missing_peer_is_skipped_with_the_install_command(monkeypatch, capsys):
    monkeypatch.setitem(CONTENDERS, "absent", Contender(pytest.fail, requires=("no_such_package",)))
    program = load_program("softmax")
    assert race.prepare([program], "absent")
    assert "absent skipped: needs no_such_package: pip install" in capsys.readouterr().err
    (found,) = race.race(program, race.Rules(("tiny",), ("absent",), budget=0))
    assert found.outcomes["absent"].status == "skipped"


def test_the_report_keeps_the_means_of_kept_back_programs_apart(results):
    lines = lines_of(render(results))
    assert "heat_2d small 1 s 16.0x 2.00x numba 50% FMA peak 250 ms" in lines
    assert [line for line in lines if line.startswith("all ")] == ["all 2 of 2 11.3x 4.00x", "all 1 of 1 7.00x 7.00x"]
    assert "jax 1 of 2 0 4.00x 4.00x" in lines
    assert "| `lu` | 2 s, 8.00x, **8.00x** numpy, 25% |" in render(results, markdown=True)


def test_saved_results_load_as_they_were_and_draw_a_chart(results, tmp_path):
    results.programs[1].outcomes["dace"] = Untimed("skipped", "not installed")
    results.save(tmp_path / "run.json")
    assert Results.load(tmp_path / "run.json") == results
    pytest.importorskip("matplotlib")
    assert main(["--load", str(tmp_path / "run.json"), "--chart", str(tmp_path / "speed.svg")]) == 0
    assert "Programs: 4.00x over the fastest peer" in ElementTree.parse(tmp_path / "speed.svg").getroot().itertext()


def test_a_run_against_a_file_times_only_thalweg_and_says_so(results, tmp_path, capsys):
    earlier, later = tmp_path / "earlier.json", tmp_path / "later.json"
    results.save(earlier)
    flags = ["--size", "small", "--budget", "0", "--symbolic", "--peak-memory"]
    assert main(["heat_2d", *flags, "--against", str(earlier), "--json", str(later)]) == 0
    assert capsys.readouterr().out.startswith("For tuning only")
    (found,) = Results.load(later).programs
    assert found.peers() == results.programs[0].peers()
    assert found.outcomes["thalweg"].peak_bytes is not None
    assert found.outcomes["thalweg-symbolic"].status == "timed"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("heat_3d", "no benchmark named heat_3d"),
        (program_names(kept_back=True)[0], "no benchmark named"),
        ("lu --kind stencils", "none of the named programs"),
        ("--budget nan", "number of seconds"),
        ("--json nowhere/run.json", "cannot write"),
        ("--chart speed.png", "must end in .svg"),
        ("--load absent.json", "cannot read absent.json"),
        ("--against other.json", "not a file that --json wrote"),
        ("lu --against run.json", "no times for lu at the cache size"),
        ("lu --size small --against resized.json", "no times for lu at the small size"),
        ("lu --size small --against run.json --json run.json", "would overwrite"),
    ],
)
def test_a_bad_command_line_is_refused_by_its_cause(words, complaint, results, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    results.save(Path("run.json"))
    replace(results, programs=[replace(results.programs[1], dimensions=(1,))]).save(Path("resized.json"))
    Path("other.json").write_text("[1, 2]")
    with pytest.raises(SystemExit):
        parse_options(words.split())
    assert complaint in capsys.readouterr().err


def test_the_sweep_for_width_calls_every_function_of_the_library():
    text, without = " ".join(width_calls.calls()), {f"np.{name}" for name in width_calls.WITHOUT_ELEMENTS}
    assert [name for name in width_calls.listed_functions() if f"{name}(" not in text and name not in without] == []


@pytest.mark.parametrize("family", families.FAMILIES)
def test_a_family_has_four_programs_and_the_first_is_right(family):
    program, *others = (programs := families.module_of(family).PROGRAMS)
    arguments = programs[program](np.random.default_rng(0), False)
    got, want = (contents(function(*arguments)) for function in (tw.jit(program), program))
    assert len(others) == 3 and why_different(got, want) is None


def test_every_third_real_function_is_kept_back_and_runs_only_when_asked(capsys):
    assert len(FUNCTIONS) >= 84
    for flags, expected in (([], FUNCTIONS[0::3] + FUNCTIONS[1::3]), (["--kept-back"], FUNCTIONS[2::3])):
        with pytest.raises(SystemExit):
            real_runner.parse_options([*flags, "--list"])
        assert sorted(capsys.readouterr().out.split()) == sorted(real.name for real in expected)


def model(values=VALUES, mask=False, label="a", shared=True):
    history = [1, 2]
    record = SimpleNamespace(fit={"x": np.ma.array(values, mask=mask)}, labels=np.array([label], object), log=history)
    record.owner, record.last = record, history if shared else list(history)
    return contents(record)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"values": VALUES + 1e-8}, ".fit['x'].compressed() differs"),
        ({"mask": True}, ".fit['x'].mask differs"),
        ({"label": "b"}, ".labels.tolist()[0] is 'b'"),
        ({"shared": False}, "the same object as .log"),
    ],
)
def test_a_change_deep_in_an_object_is_found(change, complaint):
    assert why_different(model(np.nextafter(VALUES, 3)), model()) is None
    assert complaint in why_different(model(**change), model())


def test_a_table_counts_by_its_values_and_labels():
    pandas = pytest.importorskip("pandas")
    table = pandas.DataFrame({"x": VALUES})
    assert why_different(contents(table.copy()), contents(table)) is None
    assert "['x'].values differs" in why_different(contents(table + 1), contents(table))
    assert ".index.values differs" in why_different(contents(table.set_axis(range(1, 7))), contents(table))


def test_a_lost_write_of_a_real_function_is_wrong(monkeypatch):
    monkeypatch.setenv("THALWEG_CACHE_DIR", "restored afterwards")
    monkeypatch.setitem(sys.modules, "careless", SimpleNamespace(wrap=lambda function: lambda x: function(x.copy())))
    real = SimpleNamespace(load=lambda: np.ndarray.sort, arguments=lambda: ((VALUES[::-1].copy(),), {}), tolerance=0.0)
    assert measure(real, "benchmarks.real.measure:identity", rounds=1).status == "right"
    assert "['arguments'][0] differs" in measure(real, "careless:wrap", rounds=0).reason


def test_the_report_of_real_functions_names_the_slowest_and_the_failed():
    text = real_runner.render({"a": Right(1.0, 8.0, 1.0), "b": Right(1.0, 1.0, 2.0), "c": Untimed("failed", "Aborted")})
    assert text.splitlines()[-3:] == [
        "c failed: Aborted",
        "2 of 3 are right.",
        "Their speed over plain: geometric mean 2.00x, least 0.50x (b).",
    ]


def test_each_package_has_three_kernels_and_keeps_its_last_back():
    packages = {kernel.package for kernel in KERNELS}
    assert len(packages) == 20
    for package in packages:
        ordered = sorted((kernel.place, kernel.kept_back) for kernel in KERNELS if kernel.package == package)
        assert [kept_back for _, kept_back in ordered] == [False, False, True]


def test_a_loop_that_python_runs_only_for_thalweg_is_named():
    def lines_run(trips):
        kernel_measure.counting(lambda: [-trip for trip in range(trips)], lines := Counter())()
        return lines

    assert f"{__file__}:" in kernel_measure.python_loop(lines_run(3), Counter(), "tests")
    assert kernel_measure.python_loop(lines_run(3), lines_run(3), "tests") is None
    assert kernel_measure.python_loop(lines_run(3), Counter(), "another") is None
    assert kernel_measure.python_loop(lines_run(100), Counter(), "another")


def test_a_kernel_whose_answer_does_not_repeat_is_no_reference():
    def kernel(function):
        return SimpleNamespace(load=lambda: function, arguments=lambda: ((VALUES.copy(),), {}))

    assert kernel_measure.under_numba(kernel(np.sort), rounds=1).answers[0]["['result']"].tolist() == VALUES.tolist()
    assert "from call to call" in kernel_measure.under_numba(kernel(np.random.normal), rounds=1).reason


def test_the_plugin_wraps_public_functions_and_methods_under_all_their_names(tmp_path, monkeypatch):
    (tmp_path / "shapes").mkdir()
    (tmp_path / "shapes/__init__.py").write_text("from shapes.flat import area, Square, _hidden, dedent")
    (tmp_path / "shapes/flat.py").write_text(
        "from textwrap import dedent\ndef area(): return 1\ndef _hidden(): return 2\n"
        "class Square:\n    def side(self): return 3\n    @staticmethod\n    def corners(): return 4\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert wrap_package("shapes", lambda function: lambda *arguments: -function(*arguments)) == 3
    shapes, flat = sys.modules.pop("shapes"), sys.modules.pop("shapes.flat")
    assert shapes.area is flat.area
    assert [shapes.area(), shapes._hidden(), shapes.Square().side(), shapes.Square().corners()] == [-1, 2, -3, -4]
