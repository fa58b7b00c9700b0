from pathlib import Path

import pytest
from processes import python

EXAMPLES = sorted((Path(__file__).parent.parent / "examples").glob("*.py"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_example_runs_and_prints(example, tmp_path):
    assert python(example, cwd=tmp_path).strip()
