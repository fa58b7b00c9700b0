"""Make mixed calls from several threads, and watch memory: `python -m generated.endurance SECONDS`."""

import argparse
import concurrent.futures
import faulthandler
import gc
import random
import statistics
import sys
import time
from pathlib import Path

import numpy as np
from generated.guard_pages import PAGE, live_blocks
from oracle import assert_same, floats, integers, outcome

import thalweg as tw
from thalweg import quant
from thalweg.backends.llvm.runtime.services import services

THREADS, ROUNDS = 4, 30
ALLOWED_GROWTH = 2**23


def softmax(x):
    e = np.exp(x - x.max(1, keepdims=True))
    return e / e.sum(1, keepdims=True)


def relaxed(x, steps):
    x = x.copy()
    for _ in range(steps):
        x[1:-1] = (x[:-2] + x[2:]) / 2
    return {"grid": x, "edge": x[0], "steps": [steps]}


def with_host_calls(x):
    return np.sort(x[x > 0])[::-1], (x @ x.T).diagonal()


def gathered(x, places):
    scaled = x * 2
    return scaled[places], np.bincount(abs(places))


def growing(x):
    return [value for value in x[0] if value > 0]


@tw.kernel
def squares(out, x):
    i = tw.index()
    out[i] = x[i] * x[i]


def launched(x):
    squares[len(x)](out := np.empty_like(x), x)
    return out


def formula(x):
    return np.asarray((tw.tensor(x) * 2 + 1).sum(axis=0))


def calls():
    """Each with its arguments and its answer. Some of them raise."""
    compiled = {f: tw.jit(f) for f in (softmax, relaxed, with_host_calls, gathered, growing)}
    stored = tw.compile(compiled[softmax].graph(floats(5, 7)))
    for rows in 3, 40, 300:
        x = floats(rows, 2 * rows)
        listed = [(softmax, x), (relaxed, x, 3), (with_host_calls, x), (growing, x)]
        listed += [(gathered, x, integers(9, low=-limit, high=limit)) for limit in (rows, 100 * rows)]
        yield from ((compiled[f], arguments, outcome(f, arguments)) for f, *arguments in listed)
        yield stored, [x], (softmax(x), [x])
        yield launched, [x[0]], (x[0] * x[0], [x[0]])
        yield formula, [x], ((x * 2 + 1).sum(0), [x])
        arguments = [x, quant.quantize(x, "int8")]
        yield quant.matmul, arguments, outcome(quant.matmul, arguments)


def work(known, seed, seconds, pause):
    draw, end, count = random.Random(seed), time.monotonic() + seconds, 0
    while time.monotonic() < end:
        function, arguments, want = draw.choice(known)
        got = outcome(function, arguments)
        assert_same(*(one if isinstance(one, Exception) else one[0] for one in (got, want)), exact=False)
        if draw.random() < 0.01:
            tw.set_num_threads(draw.randint(1, 4))
        time.sleep(pause)
        count += 1
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--pause", type=float, default=0, help="seconds that each thread sleeps between calls")
    options, known, count, sizes, blocks = parser.parse_args(), list(calls()), 0, [], []
    faulthandler.enable()
    for function, arguments, _ in known:
        outcome(function, arguments)
    for at in range(ROUNDS):
        faulthandler.dump_traceback_later(options.seconds / ROUNDS + 120, exit=True)
        with concurrent.futures.ThreadPoolExecutor(THREADS) as pool:
            seeds = range(at * THREADS, (at + 1) * THREADS)
            count += sum(pool.map(lambda seed: work(known, seed, options.seconds / ROUNDS, options.pause), seeds))
        gc.collect()
        services().trim()
        sizes.append(int(Path("/proc/self/statm").read_text().split()[1]) * PAGE)
        blocks.append(live_blocks())
    middle, last = statistics.median(sizes[ROUNDS // 3 : -ROUNDS // 3]), statistics.median(sizes[-ROUNDS // 3 :])
    print(f"{count:,} calls; resident MB:", *(size >> 20 for size in sizes), "; blocks:", *sorted(set(blocks)))
    return int(last - middle > ALLOWED_GROWTH or len(set(blocks)) > 1)


if __name__ == "__main__":
    sys.exit(main())
