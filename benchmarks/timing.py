"""Time a call on a noisy machine. Noise only adds time, so the best sample is the estimate."""

import time
import timeit
from collections.abc import Callable

from benchmarks.runs import Run

SHORTEST_BATCH_SECONDS = 1e-3


def best_time(run: Run, budget: float) -> float:
    """Seconds per call, from one sample or as many as fit in `budget` seconds. Each call has the same arguments."""
    # Spelled out, because unpacking `*arguments` would show in a call that takes 100 ns.
    names = "".join(f"argument_{index}, " for index in range(len(run.arguments)))
    setup = f"run.restore(); function, {names} = run.function, *run.arguments"
    timer = timeit.Timer(f"function({names})", setup, globals={"run": run})
    return best_sample(timer, budget, not run.case.written)


def best_of_calls(call: Callable[[], object], budget: float) -> float:
    return best_sample(timeit.Timer(call), budget, True)


def best_sample(timer: timeit.Timer, budget: float, may_batch: bool) -> float:
    deadline = time.perf_counter() + budget
    calls = 1
    samples: list[float] = []
    while not samples or time.perf_counter() < deadline:
        seconds = timer.timeit(calls)
        samples.append(seconds / calls)
        if seconds < SHORTEST_BATCH_SECONDS and may_batch:
            calls *= 2
    return min(samples)


def wait_until_idle() -> None:
    """Wait, for a second at most, until this process's threads stop spinning, as BLAS's do once they start."""
    pause = 0.02
    for _ in range(50):
        used = time.process_time()
        time.sleep(pause)
        if time.process_time() - used < pause / 20:
            return
