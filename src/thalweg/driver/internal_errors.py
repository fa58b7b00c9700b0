"""Turn a fault of the compiler into an error that names a file to attach to a report."""

import contextlib
import itertools
import json
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator

import llvmlite
import numpy as np

from thalweg.driver.status import shown_if_slow
from thalweg.errors import DeviceError, InternalError, InvalidGraphError, UnsupportedError
from thalweg.ir.nodes import Program
from thalweg.ir.storage.json_writer import to_data
from thalweg.ir.text import format_program
from thalweg.target import host
from thalweg.version import VERSION


class Progress:
    """The step that the compiler is in, and the program that the step was given."""

    def __init__(self, name: str, step: str) -> None:
        self.name, self.step = name, step
        self.first: Program | None = None
        self.latest: Program | None = None

    def starts(self, step: str, program: Program) -> None:
        self.step, self.first, self.latest = step, self.first or program, program


@contextlib.contextmanager
def watched(name: str) -> Iterator[Progress]:
    """As `reported`, for what may take long."""
    with reported(name, "frontend") as progress, shown_if_slow(lambda: f"compiling {name}: {progress.step}"):
        yield progress


@contextlib.contextmanager
def reported(name: str, step: str) -> Iterator[Progress]:
    progress = Progress(name, step)
    try:
        yield progress
    except (UnsupportedError, InvalidGraphError, DeviceError, InternalError, MemoryError, ImportError, Warning):
        raise
    except Exception as error:
        if (isinstance(error, RecursionError) and step != "frontend") or _is_from_a_signal_handler(error):
            raise
        raise InternalError(
            f"thalweg failed in its step '{progress.step}' on {name}, with {type(error).__name__}: {error}\n"
            f"Please attach {_write_report(progress)} to a report. It holds the graph, with lines of your source."
        ) from error


def _is_from_a_signal_handler(error: Exception) -> bool:
    """A handler may be any callable, and may have removed itself. It is known by being given the frame above it."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for above, frame in itertools.pairwise(frames):
        for local in frame.f_locals.values():
            if local is above or (type(local) is tuple and any(item is above for item in local)):
                return True
    return False


def _write_report(progress: Progress) -> str:
    sections: dict[str, Callable[[], object]] = {
        "Versions": lambda: (VERSION, sys.version, np.__version__, llvmlite.__version__, host()),
        f"The step that failed: {progress.step}": traceback.format_exc,
    }
    if (first := progress.first) and (latest := progress.latest):
        sections["The graph that it was given"] = lambda: format_program(latest)
        sections["The graph before scheduling, as JSON"] = lambda: json.dumps(to_data(first), default=repr)
    try:
        with tempfile.NamedTemporaryFile("w", -1, "utf-8", None, ".txt", "thalweg-error-", delete=False) as file:
            for title, make in sections.items():
                # A graph that broke a pass may break its printer too.
                with contextlib.suppress(Exception):
                    file.write(f"## {title}\n\n{make()}\n\n")
    except OSError:
        return "this traceback"
    return file.name
