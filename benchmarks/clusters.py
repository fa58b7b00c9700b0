"""Race compiled functions against plain Dask, on worker processes on loopback: `python -m benchmarks.clusters`."""

import logging
import os
import signal
import threading
import timeit
from collections.abc import Callable
from typing import Any

import dask.array as da
import distributed
import numpy as np

import thalweg as tw

STEPS, CENTRES = 10, np.random.default_rng(1).random((8, 16))


def stencil(u: Any) -> Any:
    u = u.copy()
    for _ in range(STEPS):
        u[1:-1, 1:-1] = 0.25 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:])
    return u


def formula(x: Any) -> Any:
    return (np.sqrt(x * x + 1) * np.exp(-x) - x / 3).sum()


def k_means(x: Any) -> Any:
    labels = ((CENTRES**2).sum(1) - 2 * x @ CENTRES.T).argmin(1)
    members = (labels[:, None] == np.arange(len(CENTRES))).astype(x.dtype)
    return members.T @ x / members.sum(0)[:, None]


def overlapped(u: Any) -> Any:
    """Dask's best form: all the steps for one exchange."""
    return u.map_overlap(stencil, STEPS, boundary="none", meta=u._meta)


# With plain Dask's form of each, and the width of its data.
PROGRAMS: dict[Callable[[Any], Any], tuple[Callable[[Any], Any], int]] = {
    stencil: (overlapped, 4096),
    formula: (formula, 4096),
    k_means: (k_means, 16),
}


def data(width: int, elements: int) -> Any:
    """In uneven chunks of about 32 MB."""
    return da.random.default_rng(0).random((elements // width + 3, width), chunks=(2**22 // width - 1, -1))


def cluster(**limits: Any) -> Any:
    settings = {
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
        "silence_logs": logging.CRITICAL,
    }
    return distributed.Client(n_workers=max(len(os.sched_getaffinity(0)), 2), **settings, **limits)


def seconds(run: Callable[[Any], Any], x: Any) -> float:
    """From the call until the workers hold the result. Another scale gives other keys, so that nothing is reused."""
    distributed.wait(x := (x * np.random.default_rng().uniform(0.999, 1)).persist())
    return timeit.timeit(lambda: distributed.wait(run(x).persist()), number=1)


def race() -> None:
    print("| Program | thalweg, s | Dask, s | Ratio |\n|---|---|---|---|")
    with cluster():
        for function, (plain, width) in PROGRAMS.items():
            distributed.wait(x := data(width, 2**26).persist())
            np.testing.assert_allclose((compiled := tw.jit(function))(x).compute(), function(x.compute()), rtol=1e-10)
            ours, theirs = (min(seconds(run, x) for _ in range(3)) for run in (compiled, plain))
            print(f"| {function.__name__} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.1f} |", flush=True)


def endure() -> None:
    with cluster(memory_limit="700MB") as client:
        for function, (plain, width) in PROGRAMS.items():
            x = data(width, 2**28)
            want = plain(x).sum().compute()
            np.testing.assert_allclose(tw.jit(function)(x).sum().compute(), want, rtol=1e-10)
            threading.Timer(0.7, os.kill, (min(client.run(os.getpid).values()), signal.SIGKILL)).start()
            np.testing.assert_allclose(tw.jit(function)(x).sum().compute(), want, rtol=1e-10)
            print(
                f"{function.__name__} is right on {x.nbytes / 1e9:.1f} GB with 0.7 GB a worker, and when one is killed"
            )


if __name__ == "__main__":
    race()
    endure()
