import sys

import pexpect
import pytest
from processes import LIMIT, environment, python, script

CELL = """import numpy as np, thalweg as tw
def helper(x):
    return np.sqrt(x)

@tw.jit
def total(x):
    y = helper(x)
    return y.sum()

print("answer", total(np.full(4, 9.0)), tw.jit(lambda x: x + 1)(2))
"""


def test_the_plain_repl(tmp_path):
    pytest.importorskip("readline")
    settings = environment(HOME=tmp_path, TERM="dumb", PYTHON_BASIC_REPL=1 if sys.version_info >= (3, 13) else None)
    with pexpect.spawn(sys.executable, ["-q"], env=settings, timeout=LIMIT, encoding="utf-8") as repl:
        for line in CELL.splitlines():
            repl.expect_exact([">>> ", "... "])
            repl.sendline(line)
        assert repl.expect_exact(["answer 12.0 3", "Error"]) == 0, repl.before


def test_notebook_cells_that_are_run_again(tmp_path):
    edited = CELL.replace("np.sqrt(x)", "-x")
    program = f"""
        from IPython.core.interactiveshell import InteractiveShell
        for cell in ({CELL!r}, {edited!r}):
            InteractiveShell.instance().run_cell(cell, store_history=True).raise_error()
    """
    output = python(script(tmp_path, program), IPYTHONDIR=tmp_path)
    assert "answer 12.0 3\nanswer -36.0 3" in output
