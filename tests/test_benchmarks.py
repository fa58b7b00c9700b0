"""The benchmarks compare like with like. Nothing here looks at a clock."""

import pytest

from benchmarks.program import load_program, program_names
from benchmarks.trial import check_tiny

NAMES = program_names() + program_names(kept_back=True)


@pytest.mark.parametrize("name", NAMES)
def test_thalweg_agrees_with_numpy(name):
    assert check_tiny(load_program(name), "thalweg") is None
