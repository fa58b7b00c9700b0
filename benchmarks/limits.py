"""Measure this machine's arithmetic peak and bandwidth on all usable cores, and bound a program's time by them."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from benchmarks.cases import Work
from benchmarks.limit_kernels import ELEMENTS, GRANULE, Kernel, fma_kernel, stream_kernel, vector_bytes

SAMPLE_SECONDS = 0.01
PEAK_BUDGET_SECONDS = 0.5
STREAM_BUDGET_SECONDS = 0.05
WORKING_SETS = tuple(1 << power for power in (15, 18, 20, 22, 24, 25, 26, 28))


@dataclass(frozen=True)
class Bound:
    seconds: float
    resource: str


@dataclass(frozen=True)
class Limits:
    cores: int
    vector_bits: int
    flops_per_second: dict[str, float]  # By precision.
    bytes_per_second: dict[int, float]  # Read plus written, by working set.

    def bound(self, work: Work) -> Bound:
        """The roofline. Only code that does less than `work` can be faster."""
        nearest = max(
            (size for size in self.bytes_per_second if size <= work.working_set), default=min(self.bytes_per_second)
        )
        arithmetic = work.operations / self.flops_per_second[work.precision]
        traffic = work.bytes_moved / self.bytes_per_second[nearest]
        return Bound(arithmetic, "FMA peak") if arithmetic > traffic else Bound(traffic, "bandwidth")

    def best_with(self, other: "Limits") -> "Limits":
        return Limits(
            self.cores,
            self.vector_bits,
            {key: max(rate, other.flops_per_second[key]) for key, rate in self.flops_per_second.items()},
            {key: max(rate, other.bytes_per_second[key]) for key, rate in self.bytes_per_second.items()},
        )


def measure_limits() -> Limits:
    cores = sorted(os.sched_getaffinity(0))
    peaks = {}
    for precision in ELEMENTS:
        buffers = [_aligned_ones(GRANULE, precision) for _ in cores]
        peaks[precision] = _best_rate(fma_kernel(precision), cores, buffers, PEAK_BUDGET_SECONDS)

    # Which of these is fastest depends on the processor and on the level of the memory hierarchy.
    kernels = [
        stream_kernel(in_place=True, streams=1),
        stream_kernel(in_place=True, streams=4),
        stream_kernel(in_place=True, streams=8),
        stream_kernel(in_place=False, streams=1),
        stream_kernel(in_place=False, streams=1, bypass_cache=True),
    ]
    bandwidths = {}
    for working_set in WORKING_SETS:
        length = max(working_set // len(cores) // GRANULE, 1) * GRANULE
        buffers = [_aligned_ones(length, "float32") for _ in cores]
        bandwidths[working_set] = length * max(
            _best_rate(kernel, cores, buffers, STREAM_BUDGET_SECONDS) for kernel in kernels
        )
    # On a shared host, bandwidth changes from second to second, so each size takes the best of it and larger ones.
    best = {size: max(rate for other, rate in bandwidths.items() if other >= size) for size in bandwidths}
    return Limits(len(cores), 8 * vector_bytes(), peaks, best)


def _aligned_ones(length: int, precision: str) -> np.ndarray:
    storage = np.empty(length + 64, np.uint8)
    start = -storage.ctypes.data % 64
    buffer = storage[start : start + length].view(precision)
    buffer[:] = 1
    return buffer


def _best_rate(kernel: Kernel, cores: list[int], buffers: list[np.ndarray], budget: float) -> float:
    """The kernel's work per second, summed over the cores, from the first thread's start to the last one's end."""
    barrier = threading.Barrier(len(cores))

    def run(core: int, buffer: np.ndarray, repeats: int) -> tuple[float, float]:
        os.sched_setaffinity(0, {core})
        address = buffer.ctypes.data
        barrier.wait()
        start = time.perf_counter()
        kernel.run(address, buffer.nbytes, repeats)
        return start, time.perf_counter()

    repeats = 1
    rates: list[float] = []
    spent = 0.0
    with ThreadPoolExecutor(len(cores)) as pool:
        while spent < budget or len(rates) < 3:
            spans = list(pool.map(run, cores, buffers, [repeats] * len(cores)))
            if min(end - start for start, end in spans) < SAMPLE_SECONDS:
                repeats *= 2
                continue
            seconds = max(end for _, end in spans) - min(start for start, _ in spans)
            rates.append(len(cores) * repeats * kernel.work / seconds)
            spent += seconds
    return max(rates)
