"""Check one contender's answers to one program and time them. These functions run in processes of their own."""

import ctypes
import os
import re
import sys
import tempfile
import time
import traceback
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from benchmarks.answers import why_wrong
from benchmarks.cases import Case, Work, make_case
from benchmarks.contenders import CONTENDERS, OURS
from benchmarks.program import Program
from benchmarks.runs import Run, Start
from benchmarks.timing import best_time, wait_until_idle


@dataclass(frozen=True)
class Timed:
    """A right answer. Times are in seconds. `compile_seconds` is a first call less a warm one."""

    seconds: float
    compile_seconds: float | None = None
    peak_bytes: int | None = None
    status: Literal["timed"] = "timed"


@dataclass(frozen=True)
class Untimed:
    status: Literal["skipped", "wrong", "failed"]
    reason: str


Outcome = Timed | Untimed


def write_cases(
    program: Program, folders: dict[str, Path], budget: float | None
) -> dict[str, tuple[Work, Timed | None]]:
    """Store the case of each size. Given a budget, time NumPy too, which the making of the case has warmed."""
    found = {}
    for size, folder in folders.items():
        case = make_case(program, size)
        found[size] = case.work, None if budget is None else Timed(best_time(Run(program.function, case), budget))
        case.save(folder)
    return found


def run_trials(program: Program, contender: str, folders: dict[str, Path], budget: float) -> dict[str, Outcome]:
    start = CONTENDERS[contender].load(program)
    wait_until_idle()
    outcomes: dict[str, Outcome] = {}
    for size, folder in folders.items():
        with tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"]:
            try:
                outcomes[size] = check_and_time(start, Case.load(folder), budget, compiles=contender == OURS)
            except Exception as error:
                outcomes[size] = failure(error)
    return outcomes


def check_and_time(start: Start, case: Case, budget: float, compiles: bool) -> Outcome:
    run = start(case)
    first_call, reason = checked_call(run)
    if reason:
        return Untimed("wrong", reason)
    seconds = min(first_call, best_time(run, budget))
    return Timed(seconds, first_call - seconds if compiles else None)


def checked_call(run: Run) -> tuple[float, str | None]:
    """The time of one call, and what is wrong with its answer."""
    began = time.perf_counter()
    returned = run.function(*run.arguments)
    seconds = time.perf_counter() - began
    return seconds, why_wrong(run.answer(returned), run.case.expected)


def check_tiny(program: Program, contender: str) -> str | None:
    """Build the contender's code, if that is not done, and say what is wrong with its answer."""
    start, case = CONTENDERS[contender].load(program), make_case(program, "tiny")
    if CONTENDERS[contender].caches_each_size:
        for size in program.sizes:
            start(replace(case, arguments=program.arguments(size)))
    return checked_call(start(case))[1]


def check_all_tiny(programs: list[Program], contender: str) -> bool:
    succeeded = True
    for program in programs:
        try:
            problem = check_tiny(program, contender)
        except Exception as error:
            problem = failure(error).reason
        print(f"{program.name}, {contender}: {problem or 'ready'}", file=sys.stderr)
        succeeded &= problem is None
    return succeeded


def peak_bytes(program: Program, contender: str, folder: Path) -> int:
    """The most resident memory in a warm call, beyond the arguments. It counts what the first call left in pools."""
    with tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"]:
        run = CONTENDERS[contender].load(program)(Case.load(folder))
        if contender == OURS:
            run.function.explain(*run.arguments)
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
        before = _memory("VmRSS")
        run.function(*run.arguments)
        run.restore()
        Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
        run.function(*run.arguments)
        return max(_memory("VmHWM") - before, 0)


def failure(error: Exception) -> Untimed:
    traceback.print_exception(error)
    return Untimed("failed", f"{type(error).__name__}: {error}".splitlines()[0])


def _memory(field: str) -> int:
    return 1024 * int(re.search(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[1])
