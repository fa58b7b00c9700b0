"""One new module is all that an operator needs."""

import shutil
import textwrap
from pathlib import Path

import numpy as np
import pytest
from processes import python, script

import thalweg
from thalweg.ir.operators.rows import add_row

MODULE = '''
    import numpy as np

    from thalweg.ir.operators.rows import operator


    @operator("f", reference=lambda x, threshold: x - np.clip(x, -threshold, threshold), cost=4)
    def soft_shrink(x, threshold=0.5):
        """Move `x` towards zero by `threshold`."""
        return np.where(x > threshold, x - threshold, np.where(x < -threshold, x + threshold, 0))
'''
USES = """
    assert "soft_shrink" in dir(tw.ops) and tw.ops.soft_shrink.__doc__.startswith("Move `x` towards zero")

    def f(x):
        return tw.ops.soft_shrink(x) + tw.ops.soft_shrink(x, threshold=1)

    x = np.array([-2, 0.25, 0.75, 3], np.float16)
    text = tw.jit(f).graph(x).to_json()
    assert '"soft_shrink"' in text
    for run in (f, tw.jit(f, strict=True), tw.jit(f, target="interpreter"), tw.compile(tw.Graph.from_json(text))):
        print(run(x).dtype, run(x).tolist())
"""


def test_a_new_module_is_an_operator_in_ops_jit_the_interpreter_and_json(tmp_path):
    package = shutil.copytree(Path(thalweg.__file__).parent, tmp_path / "thalweg")
    (package / "ir" / "operators" / "shrinking.py").write_text(textwrap.dedent(MODULE))
    assert python(script(tmp_path, USES)) == "float16 [-2.5, 0.0, 0.25, 4.5]\n" * 4


def test_a_row_that_lacks_something_is_refused():
    with pytest.raises(ValueError, match="already an operator 'add'"):
        add_row("add", "f")
    with pytest.raises(ValueError, match="needs `precise`"):
        add_row("rough", "f", reference=np.exp, ulp=3)
