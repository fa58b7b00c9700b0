"""Run Python in another process. The time limit only catches a hang."""

import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import thalweg

LIMIT = 120
_PRELUDE = "import os, sys, threading, time\nimport numpy as np\nimport thalweg as tw\n"


def environment(**variables):
    """A variable that is None is unset."""
    paths = [str(Path(thalweg.__file__).parent.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    merged = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"} | variables
    return {name: str(value) for name, value in merged.items() if value is not None}


def start(*arguments, cwd=None, **variables):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell makes a job in the background ignore Ctrl-C, and a child inherits that unless a handler is set.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.Popen([sys.executable, *arguments], cwd=cwd, env=environment(**variables), text=True, **pipes)


def finish(process, input=None):
    """What the process printed, to either stream. It must exit with 0."""
    with process:
        try:
            output, errors = process.communicate(input, LIMIT)
        finally:
            process.kill()
    assert process.returncode == 0, f"exit status {process.returncode}\n{output}{errors}"
    return output + errors


def python(*arguments, **options):
    return finish(start(*arguments, **options))


def script(folder, *parts, name="program.py"):
    """A file of these pieces of code, after the usual imports."""
    (file := folder / name).write_text(_PRELUDE + "\n".join(map(textwrap.dedent, parts)))
    return file
