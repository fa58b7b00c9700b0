import ast
from pathlib import Path

import pytest
from processes import python


@pytest.mark.parametrize(
    ("reader", "count", "expected"),
    [
        ("graphs", 200, {"refused", "ran"}),
        ("safetensors_files", 200, {"refused", "read"}),
        ("gguf_files", 100, {"refused", "read"}),
        ("formats", 100, {"refused", "multiplied"}),
        ("cache", 20, {"compiled"}),
    ],
)
def test_damaged_input_is_refused_or_harmless(reader, count, expected):
    printed = python("-m", "fuzz", reader, str(count), cwd=Path(__file__).parent.parent)
    assert expected <= ast.literal_eval(printed.splitlines()[0]).keys()
