"""Check one contender's answer to one program, then time it, in a process of its own."""

import tempfile
import time
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from benchmarks.answers import answer_of, has_drifted, why_wrong
from benchmarks.contenders import CONTENDERS, INSTALL_COMMAND, find_rewrite
from benchmarks.isolation import ProcessFailedError, run_isolated
from benchmarks.program import Program
from benchmarks.timing import best_time, wait_until_idle


@dataclass(frozen=True)
class Timed:
    """A right answer. Times are in seconds, and a first call includes one run of the program."""

    seconds: float
    first_call: float | None
    cached_first_call: float | None = None
    source: str = "same"
    why_rewritten: str | None = None
    status: Literal["timed"] = "timed"


@dataclass(frozen=True)
class Untimed:
    status: Literal["skipped", "wrong", "failed"]
    reason: str


Outcome = Timed | Untimed


def run_trial(name: str, program: Program, size: str, contender: str) -> Outcome:
    if missing := CONTENDERS[contender].missing():
        return Untimed("skipped", f"needs {' and '.join(missing)}: {INSTALL_COMMAND}")
    with tempfile.TemporaryDirectory() as cache:
        try:
            outcome = run_isolated(partial(check_and_time, name, program, size, contender), THALWEG_CACHE_DIR=cache)
            if contender != "thalweg" or isinstance(outcome, Untimed):
                return outcome
            cached = run_isolated(partial(_time_disk_hit, program, size), THALWEG_CACHE_DIR=cache)
        except ProcessFailedError as error:
            return Untimed("failed", str(error))
    return cached if isinstance(cached, Untimed) else replace(outcome, cached_first_call=cached)


def check_and_time(name: str, program: Program, size: str, contender_name: str) -> Outcome:
    contender = CONTENDERS[contender_name]
    jit = contender.load()
    rewrite = find_rewrite(contender_name, name)
    arguments = program.arguments(size)

    wait_until_idle()
    start = time.perf_counter()
    function = rewrite.build(jit) if rewrite else jit(program.function)
    answer = answer_of(function, arguments)
    first_call = time.perf_counter() - start
    if reason := why_wrong(answer, answer_of(program.function, program.arguments(size))):
        return Untimed("wrong", reason)

    wait_until_idle()
    seconds = best_time(function, arguments)
    if has_drifted(arguments):
        return Untimed("failed", "repeated calls left subnormal or non-finite values in the arguments")
    timed = Timed(seconds, first_call if contender.compiles else None)
    return replace(timed, source=contender.rewrites, why_rewritten=rewrite.REASON) if rewrite else timed


def _time_disk_hit(program: Program, size: str) -> float | Untimed:
    jit = CONTENDERS["thalweg"].load()
    arguments = program.arguments(size)

    wait_until_idle()
    start = time.perf_counter()
    function = jit(program.function)
    answer = answer_of(function, arguments)
    seconds = time.perf_counter() - start
    if reason := why_wrong(answer, answer_of(program.function, program.arguments(size))):
        return Untimed("wrong", f"from the disk cache, {reason}")
    if (info := function.cache_info()).compiles or not info.disk_hits:
        return Untimed("failed", f"a second process missed the disk cache: {info}")
    return seconds
