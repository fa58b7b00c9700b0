import re
from pathlib import Path

import pytest
from processes import python

DOCS = Path(__file__).parent.parent.parent / "docs"


@pytest.mark.parametrize("page", ["testing.md", "formats.md"])
def test_the_code_of_a_page_runs_and_prints_what_it_shows(page, tmp_path):
    blocks = re.findall(r"```(\w*)\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)
    script = tmp_path / "page.py"
    script.write_text("\n".join(text for language, text in blocks if language == "python"))
    assert python(script).strip() == "".join(text for language, text in blocks if not language).strip()
