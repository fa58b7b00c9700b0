"""Check and time the spellings of one program. This runs in a process of its own."""

import thalweg as tw
from benchmarks.answers import why_wrong
from benchmarks.cases import make_case
from benchmarks.program import load_program
from benchmarks.respellings import spellings
from benchmarks.runs import Run
from benchmarks.timing import best_time, wait_until_idle
from benchmarks.trial import Outcome, Timed, Untimed

_ROUNDS, _BUDGET_SECONDS = 4, 0.04


def time_spellings(name: str, size: str) -> list[Outcome]:
    """They take turns, so that a slow spell of the machine meets them all."""
    case = make_case(load_program(name), size)
    runs = [Run(tw.jit(function), case) for function, _ in spellings()[name]]
    faults = [why_wrong(run.answer(run.function(*run.arguments)), case.expected) for run in runs]
    wait_until_idle()
    times = zip(*([best_time(run, _BUDGET_SECONDS) for run in runs] for _ in range(_ROUNDS)), strict=True)
    return [Untimed("wrong", fault) if fault else Timed(min(own)) for fault, own in zip(faults, times, strict=True)]
