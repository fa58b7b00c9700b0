"""Time a call on a noisy machine. Noise only adds time, so the best sample is the estimate."""

import time
import timeit

from benchmarks.program import Arguments, Function

BUDGET_SECONDS = 1.5
MINIMUM_SAMPLES = 3
SHORTEST_SAMPLE_SECONDS = 1e-3


def best_time(function: Function, arguments: Arguments) -> float:
    """Seconds per call."""
    # Spelled out, because unpacking `*arguments` would show in a call that takes 100 ns.
    names = {f"argument_{index}": argument for index, argument in enumerate(arguments)}
    timer = timeit.Timer(f"function({', '.join(names)})", globals={"function": function, **names})
    deadline = time.perf_counter() + BUDGET_SECONDS
    calls = 1
    samples: list[float] = []
    while len(samples) < MINIMUM_SAMPLES or time.perf_counter() < deadline:
        seconds = timer.timeit(calls)
        if seconds < SHORTEST_SAMPLE_SECONDS:
            calls *= 2
        else:
            samples.append(seconds / calls)
    return min(samples)


def wait_until_idle() -> None:
    """Wait, for two seconds at most, until this process's threads stop spinning, as BLAS's do after a call."""
    pause = 0.05
    for _ in range(40):
        used = time.process_time()
        time.sleep(pause)
        if time.process_time() - used < pause / 20:
            return
