import re
import runpy
from pathlib import Path

import pytest
from processes import python

ROOT = Path(__file__).parent.parent


def test_the_page_of_supported_functions_is_current():
    tool = runpy.run_path(str(ROOT / "tools" / "list_supported.py"))
    assert tool["PAGE"].read_text() == tool["page"](), "run tools/list_supported.py"


def test_the_readmes_example_runs(tmp_path):
    script = tmp_path / "example.py"
    script.write_text(re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1])
    assert "vectorised" in python(script, cwd=tmp_path)


def test_the_example_of_tensors_runs(tmp_path):
    script = tmp_path / "example.py"
    script.write_text(re.search(r"```python\n(.*?)```", (ROOT / "docs/gpus.md").read_text(), re.DOTALL)[1])
    assert abs(float(python(script, cwd=tmp_path)) - 1) < 1e-4


def test_the_tables_of_operators_are_current():
    tool = runpy.run_path(str(ROOT / "tools" / "list_operators.py"))
    assert tool["PAGE"].read_text() == tool["page"](), "run tools/list_operators.py"


@pytest.mark.parametrize("page", ["operators", "kernels", "formulas", "quantised", "pytorch", "dask"])
def test_the_examples_print_what_they_say(tmp_path, page):
    pytest.importorskip({"pytorch": "torch", "dask": "dask"}.get(page, "thalweg"))
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.DOTALL)
    (script := tmp_path / "example.py").write_text(code := "\n".join(blocks[: 1 if page == "operators" else None]))
    assert python(script, cwd=tmp_path).splitlines() == re.findall(r"print.*  # (.*)", code)
