import re
import runpy
from pathlib import Path

import pytest
from processes import python, script

ROOT = Path(__file__).parent.parent


def test_the_page_of_supported_functions_is_current():
    tool = runpy.run_path(str(ROOT / "tools" / "list_supported.py"))
    # Python has `math.fma` since 3.13.
    listed, current = (text.replace("`fma`, ", "").split() for text in (tool["PAGE"].read_text(), tool["page"]()))
    assert listed == current, "run tools/list_supported.py"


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


PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in page.read_text()], ids=lambda page: page.stem
)
def test_the_examples_run_and_print_what_they_say(tmp_path, page):
    pytest.importorskip({"pytorch": "torch", "dask": "dask"}.get(page.stem, "thalweg"))
    code = "\n".join(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
    printed = python(script(tmp_path, code), cwd=tmp_path).splitlines()
    said = re.findall(r"print.*  # (.*)", code)
    assert printed == said or page.stem == "README" or not said


def _anchor(heading):
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        assert (target := page.parent / path if path else page).exists(), path
        assert not anchor or anchor in map(_anchor, re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)), anchor
