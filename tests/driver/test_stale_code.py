"""Code from the disk cache is not used once something that it relied on has changed."""

import importlib.util
import sys

import numpy as np
import pytest

import thalweg as tw
from thalweg.runtime.system.settings import every_region

X = np.array([1.0, 2.0, 4.0])
PROGRAM = """
import json
import numpy as np
import parts
def whole(x):
    return {0}
def with_regions(x):
    json.dumps(0)
    for _ in range(2):
        y = {0}
    return y
"""
BASE = "class Base:\n    gain = 2.0\n    def apply(self, x): return x * self.gain\n"
OTHER = "class Other:\n    gain = 5.0\n    def apply(self, x): return x - self.gain\n"
APPLIED, TESTED = "parts.Model().apply(x)", "x * 2 if parts.model else x * 3"


def model(member="pass", base="Base"):
    return f"{BASE}{OTHER}class Model({base}):\n    {member}\nmodel = Model()\n"


WRAPPER = "import functools, numpy\n@functools.wraps(numpy.log)\ndef log(x): return x + 1\n"
CHANGES = {
    "gains __init__": (APPLIED, model(), model("def __init__(self): self.gain = 3.0")),
    "changes __init__": (APPLIED, *(model(f"def __init__(self): self.gain = {n}.0") for n in (3, 4))),
    "gains __len__": (TESTED, model(), model("def __len__(self): return 0")),
    "changes __len__": (TESTED, *(model(f"def __len__(self): return {n}") for n in (0, 1))),
    "gains a property": (APPLIED, model(), model("gain = property(lambda self: 7.0)")),
    "changes a property": (APPLIED, *(model(f"gain = property(lambda self: {n}.0)") for n in (7, 8))),
    "gains an override": (APPLIED, model(), model("def apply(self, x): return -x")),
    "an instance gains an override": ("parts.model.apply(x)", model(), model("def apply(self, x): return -x")),
    "changes its base": (APPLIED, model(), model(base="Other")),
    "gains a base": ("x * 2 if isinstance(parts.model, parts.Other) else x", model(), model(base="Base, Other")),
    "a ufunc is wrapped": ("parts.log(x)", "from numpy import log\n", WRAPPER),
    "a wrapper changes": ("parts.log(x)", WRAPPER, WRAPPER.replace("+ 1", "+ 2")),
}


def load(monkeypatch, folder, name, text):
    (file := folder / f"{name}.py").write_text(text)
    module = importlib.util.module_from_spec(importlib.util.spec_from_file_location(name, file))
    monkeypatch.setitem(sys.modules, name, module)
    exec(compile(text, str(file), "exec"), vars(module))
    return module


def counts_after_checking(program):
    counts = []
    for function in (program.whole, program.with_regions):
        with every_region():
            np.testing.assert_allclose((compiled := tw.jit(function))(X), function(X), rtol=1e-15)
        counts.append(compiled.cache_info())
    return counts


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_in_another_module_is_noticed(change, tmp_path, monkeypatch):
    expression, before, after = CHANGES[change]
    answers = []
    for run, text in enumerate((before, before, after)):
        load(monkeypatch, tmp_path, "parts", text)
        program = load(monkeypatch, tmp_path, "program", PROGRAM.format(expression))
        counts = counts_after_checking(program)
        answers.append(program.whole(X).tolist())
        assert run != 1 or all(count.disk_hits and not count.compiles for count in counts)
    assert answers[0] != answers[2]


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize("order", [1, -1])
def test_a_users_own_statistics_module_is_not_the_standard_one(order, tmp_path, monkeypatch):
    import statistics

    for is_own in (False, True)[::order]:
        monkeypatch.setitem(sys.modules, "statistics", statistics)
        if is_own:
            load(monkeypatch, tmp_path, "statistics", "def fmean(values): return values[0] - 10\n")
        load(monkeypatch, tmp_path, "parts", "import statistics\n")
        text = PROGRAM.format("x * parts.statistics.fmean([x[0], x[1]])")
        counts = counts_after_checking(load(monkeypatch, tmp_path, "program", text))
        assert not is_own or all(count.variants for count in counts)
