import json
import re
import signal
import tomllib
from pathlib import Path

import pytest
from processes import LIMIT, python, start

from thalweg.cli import main

FEW = ["conformance", "--operator", "add,exp", "--dtype", "float32", "int8"]


def test_the_table_and_the_json_agree(tmp_path, capsys):
    assert main([*FEW, "--json", str(tmp_path / "out.json"), "--seed", "3"]) == 0
    shown, progress = capsys.readouterr()
    assert re.search(r"operator +cpu +interpreter", shown)
    assert re.search(r"add +10 ok +8 ok", shown)
    assert "27 passed" in shown and "27/27" in progress
    data = json.loads((tmp_path / "out.json").read_text())
    assert [data[key] for key in ("ok", "seed", "planned", "passed", "failed")] == [True, 3, 27, 27, 0]
    references = {(case["operator"], case["dtype"]): case["references"][-1] for case in data["cases"]}
    assert references == {("add", "int8"): "integers", ("add", "float32"): "fractions", ("exp", "float32"): "mpmath"}
    worst = max(case["worst_ulp"] or 0 for case in data["cases"] if case["target"] == "cpu")
    assert 0.49 < worst <= 2
    assert f"5 ok, {worst:.2f} ULP" in shown


def test_json_alone_goes_to_standard_output(capsys):
    assert main([*FEW, "--quick", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["cases"]) == 6


def test_cases_are_listed(capsys):
    assert main(["conformance", "--list", "--operator=cast", "--dtype=bool", "--result=int8", "--form=masked"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"cast(bool) -> int8 on {target}, masked" for target in ("cpu", "interpreter")
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--operator multipy", "there is no operator 'multipy'; did you mean multiply"),
        ("--operator add,", "there is no operator ''"),
        ("--dtype f4", "there is no dtype 'f4'; the dtypes are bool, int8"),
        ("--target tpu", "there is no target 'tpu'"),
        ("--target absent:mine", "cannot load the target absent:mine: No module named 'absent'"),
        ("--target os:sep", "os:sep is a str, not a thalweg.testing.conformance.Target"),
        ("--form wide", "there is no form 'wide'; the forms are scalar, vector, masked"),
        ("--operator sqrt --dtype int8", "the chosen operators take only float16, float32"),
        ("--operator less --result int8", "the chosen operators give only bool"),
        ("--seed -1", "seed must be an integer of at least 0, not -1"),
        ("--jobs 0", "jobs must be an integer of at least 1, not 0"),
        ("--batch 0", "batch must be an integer of at least 1, not 0"),
        ("--timeout nan", "timeout must be a positive number of seconds"),
        ("--json absent/out.json", "cannot write absent/out.json: No such file or directory"),
        ("--json --list", "--list runs nothing"),
    ],
)
def test_a_bad_option_is_named(options, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main(["conformance", *options.split()])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("variable", ["THALWEG_CPU", "THALWEG_NUM_THREADS"])
def test_a_bad_variable_is_named(variable):
    with start("-m", "thalweg", *FEW, **{variable: "most"}) as process:
        errors = process.communicate(timeout=LIMIT)[1]
    assert process.returncode == 2
    assert f"error: {variable}" in errors


def test_a_command_is_needed(capsys):
    with pytest.raises(SystemExit, match="2"):
        main([])
    assert "COMMAND" in capsys.readouterr().err


def test_the_script_is_installed_and_its_help_loads_little():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert project["scripts"] == {"thalweg": "thalweg.cli:main"}
    loaded = python("-X", "importtime", "-m", "thalweg", "conformance", "--help")
    assert "--quick" in loaded
    assert not re.search(r"\| +(rich|mpmath|ml_dtypes)\n", loaded)


def test_ctrl_c_ends_a_sweep_on_a_target_from_a_module(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\nfrom thalweg.testing.conformance import Target\n"
        "target = Target('slow', lambda *_: (print('started', flush=True), time.sleep(600)))"
    )
    with start("-m", "thalweg", *FEW, "--target", "slow:target", "-j1", cwd=tmp_path) as process:
        assert process.stdout.readline() == "started\n"
        process.send_signal(signal.SIGINT)
        # The pipes close only when the worker has gone too.
        shown, errors = process.communicate(timeout=LIMIT)
    assert process.returncode == 130
    assert "9 not run" in shown
    assert errors.endswith("interrupted\n") and "Traceback" not in errors
