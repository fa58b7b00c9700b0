import ml_dtypes
import numpy as np
import pytest
from oracle import floats

import thalweg as tw
from thalweg.cli import main


def blend(a, b, weight):
    b *= weight
    return a + b, a.sum()


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tw.jit(blend).graph(floats(4), floats(4), 0.5).save("g.json")
    np.save("a.npy", np.arange(3.0).astype(">f8"))
    np.savez_compressed("rest.npz", b=np.ones(3), weight=3, unused=1)


@pytest.mark.parametrize("inputs", [["a.npy", "rest.npz"], ["rest.npz", "a=a.npy", "weight=3"]], ids=str)
def test_run_saves_the_results_and_what_was_changed(inputs):
    assert main(["run", "g.json", *inputs, "-o", "out.npz"]) == 0
    assert {name: value.tolist() for name, value in np.load("out.npz").items()} == {
        "result_0": [3, 4, 5],
        "result_1": 3,
        "b": [3, 3, 3],
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run g.json a.npy", "missing a required argument: 'b'"),
        ("run g.json none.npy rest.npz", "none.npy"),
        ("run g.json a.txt", "'a.txt' is not a .npy file"),
        ("run g.json cut.npy rest.npz", "cut.npy cannot be read"),
        ("run g.json whole.npy rest.npz", "int64"),
        ("run g.json a.npy rest.npz -o a.npy", "there are 3 results"),
        ("run g.json a.npy rest.npz -o none/a.npz", "none/a.npz"),
        ("show a.npy", "a.npy: the graph is not JSON"),
        ("validate g.json a.npy", "a.npy: the graph is not JSON"),
    ],
)
def test_bad_input_gives_one_line_that_names_it(tmp_path, capsys, arguments, cause):
    (tmp_path / "cut.npy").write_bytes((kept := (tmp_path / "a.npy").read_bytes())[:-5])
    np.save("whole.npy", np.arange(3))
    assert main(arguments.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "a.npy").read_bytes() == kept


def test_show_validate_and_info(tmp_path, capsys):
    for arguments, text in [
        ("show g.json", "reduce add"),
        ("show g.json --scheduled", "threads"),
        ("validate g.json", "valid"),
        ("info", "llvmlite"),
    ]:
        assert main(arguments.split()) == 0
        assert text in capsys.readouterr().out
    assert main(["show", "g.json", "-o", "g.html"]) == 0
    assert "<svg" in (tmp_path / "g.html").read_text("utf-8")


def test_the_cache_is_listed_and_cleared_of_our_files_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("THALWEG_CACHE_DIR", str(tmp_path))
    tw.jit(blend)(floats(4), floats(4), 0.5)
    assert main(["cache", "list"]) == main(["cache", "clear"]) == main(["cache"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert any(line.endswith("KiB  blend") for line in lines)
    assert lines[-1].startswith("0 entries")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.npy", "g.json", "rest.npz"]


def test_no_name_of_an_argument_costs_an_output():
    def fill(result, file):
        result[:], file[:] = 1, 2
        return result.sum()

    tw.jit(fill).graph(floats(4), floats(4)).save("g.json")
    assert main(["run", "g.json", "a.npy", "a.npy", "-o", "out.npz"]) == 0
    saved = {name: value.tolist() for name, value in np.load("out.npz").items()}
    assert saved == {"result": 3, "result_": [1, 1, 1], "file": [2, 2, 2]}


def square(x):
    return x * x


@pytest.mark.parametrize(
    ("value", "literal"),
    [
        (np.uint8(3), "3"),
        (np.True_, "True"),
        (np.complex64(2j), "2j"),
        (2 + 0j, "2"),
        (2.0, "2"),
        (ml_dtypes.bfloat16(1.5), "1.5"),
        (np.array(2.0), "2"),
        (np.array([1, 2], np.int16), "[1, 2]"),
        (np.array([1, 2], ml_dtypes.float8_e5m2), "[1, 2.0]"),
    ],
    ids=repr,
)
def test_an_input_takes_the_declared_type(value, literal):
    tw.jit(square).graph(value).save("g.json")
    assert main(["run", "g.json", literal, "-o", "once.npy"]) == 0
    assert main(["run", "g.json", "once.npy", "-o", "twice.npy"]) == 0
    assert np.load("twice.npy").tobytes() == np.asarray(square(square(value))).tobytes()


@pytest.mark.parametrize(
    ("value", "literal", "cause"),
    [(np.uint8(3), "1.5", "float"), (np.uint8(3), "300", "out of bounds"), (np.arange(2), "[1, 2.5]", "list")],
)
def test_a_literal_that_the_declared_type_cannot_hold_is_refused(capsys, value, literal, cause):
    tw.jit(square).graph(value).save("g.json")
    assert main(["run", "g.json", literal]) == 1
    assert cause in capsys.readouterr().err
