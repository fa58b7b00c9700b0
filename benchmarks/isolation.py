"""Call a function in a fresh Python process, so that no measurement inherits threads or caches from another."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

# Long enough for a C++ compiler on a busy machine.
TIMEOUT_SECONDS = 120
# These override OpenBLAS's choice of kernels and threads, and can make NumPy look slower than it is.
REMOVED_VARIABLES = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "OPENBLAS_NUM_THREADS")


class ProcessFailedError(Exception):
    """The process raised, crashed or hung. Its own error output has gone to the terminal."""


def run_python(*arguments: str, timeout: float | None = TIMEOUT_SECONDS) -> str:
    """Run the interpreter, and return what it prints."""
    inherited = {name: value for name, value in os.environ.items() if name not in REMOVED_VARIABLES}
    try:
        process = subprocess.run(
            [sys.executable, *arguments],
            cwd=Path(__file__).parent.parent,
            env=inherited,
            stdout=subprocess.PIPE,
            text=True,
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        raise ProcessFailedError(f"no answer in {timeout} s") from None
    if process.returncode < 0:
        raise ProcessFailedError(signal.strsignal(-process.returncode))
    if process.returncode > 0:
        raise ProcessFailedError(f"exit status {process.returncode}; its traceback is above")
    return process.stdout


def run_isolated(call: Callable[[], Result], timeout: float | None = TIMEOUT_SECONDS) -> Result:
    with tempfile.TemporaryDirectory() as directory:
        mailbox = Path(directory, "call.pickle")
        mailbox.write_bytes(pickle.dumps(call))
        sys.stderr.write(run_python("-m", "benchmarks.isolation", str(mailbox), timeout=timeout))
        return pickle.loads(mailbox.read_bytes())


def _answer(mailbox: Path) -> None:
    call = pickle.loads(mailbox.read_bytes())
    mailbox.write_bytes(pickle.dumps(call()))


if __name__ == "__main__":
    _answer(Path(sys.argv[1]))
