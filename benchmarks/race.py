"""Run every contender on one program, one process after another."""

import sys
import tempfile
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from benchmarks.contenders import CONTENDERS, INSTALL_COMMAND, NUMPY, OURS
from benchmarks.isolation import ProcessFailedError, run_isolated
from benchmarks.program import Program
from benchmarks.results import Comparison
from benchmarks.tables import describe
from benchmarks.trial import Outcome, Timed, Untimed, check_all_tiny, peak_bytes, run_trials, write_cases


@dataclass(frozen=True)
class Rules:
    """`budget` is the seconds of sampling for each contender at each size."""

    sizes: tuple[str, ...]
    contenders: tuple[str, ...]
    budget: float
    peak_memory: bool = False


def race(program: Program, rules: Rules) -> list[Comparison]:
    with tempfile.TemporaryDirectory() as directory:
        folders = {size: Path(directory, size) for size in rules.sizes}
        cases = run_isolated(
            partial(write_cases, program, folders, rules.budget if NUMPY in rules.contenders else None)
        )
        outcomes: dict[str, dict[str, Outcome]] = {}
        for name in rules.contenders:
            if not CONTENDERS[name].enters(program):
                continue
            if name == NUMPY:
                found = {size: timed for size, (_, timed) in cases.items()}
            else:
                found = _trials(program, name, folders, rules.budget)
            if rules.peak_memory and name in (OURS, NUMPY):
                found = {size: _with_peak(outcome, program, name, folders[size]) for size, outcome in found.items()}
            print(f"{program.name}, {name}: {', '.join(map(describe, found.values()))}", file=sys.stderr)
            outcomes[name] = found
    return [
        Comparison(
            program.name,
            program.kind,
            program.kept_back,
            size,
            program.sizes[size],
            work,
            {name: found[size] for name, found in outcomes.items()},
        )
        for size, (work, _) in cases.items()
    ]


def prepare(programs: list[Program], peer: str) -> bool:
    """Build and check a peer's code, all in one process. Returns whether nothing was wrong."""
    if absence := _absence(peer):
        print(f"{peer} skipped: {absence.reason}", file=sys.stderr)
        return True
    entered = list(filter(CONTENDERS[peer].enters, programs))
    try:
        return run_isolated(partial(check_all_tiny, entered, peer), timeout=None)
    except ProcessFailedError as error:
        print(f"{peer} failed: {error}", file=sys.stderr)
        return False


def _absence(contender: str) -> Untimed | None:
    missing = CONTENDERS[contender].missing()
    return Untimed("skipped", f"needs {' and '.join(missing)}: {INSTALL_COMMAND}") if missing else None


def _trials(program: Program, contender: str, folders: dict[str, Path], budget: float) -> dict[str, Outcome]:
    if absence := _absence(contender):
        return dict.fromkeys(folders, absence)
    try:
        return run_isolated(partial(run_trials, program, contender, folders, budget))
    except ProcessFailedError as error:
        return dict.fromkeys(folders, Untimed("failed", str(error)))


def _with_peak(outcome: Outcome, program: Program, contender: str, folder: Path) -> Outcome:
    if not isinstance(outcome, Timed):
        return outcome
    try:
        return replace(outcome, peak_bytes=run_isolated(partial(peak_bytes, program, contender, folder)))
    except ProcessFailedError as error:
        return Untimed("failed", f"while its memory was measured, {error}")
