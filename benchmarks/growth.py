"""How compile time and memory grow with the program: `python -m benchmarks.growth [FAMILY ...]`."""

import argparse
import functools
import os
import resource
import tempfile
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.isolation import run_isolated
from benchmarks.tables import Table, duration, ratio

_FORMULAS = ("x * 0.5 + y", "np.maximum(x, y) - 0.25", "x - y * 0.125", "np.where(x > y, x, y * 0.5)")


def _function(lines: list[str], helpers: str = "") -> str:
    return "\n    ".join(["def program(x, y):", *lines]) + f"\n{helpers}"


def formulas(count: int) -> str:
    return _function([*(f"x, y = {_FORMULAS[at % 4]} + {at}, x" for at in range(count)), "return x"])


def stencils(count: int) -> str:
    steps = ("x[1:-1] = (y[2:] + y[:-2]) * 0.5 + {}", "y[:, 1:] = x[:, 1:] - x[:, :-1] * {}")
    return _function([steps[at % 2].format(1 / (at + 2)) for at in range(count)])


def reductions(count: int) -> str:
    steps = ("x = x - x.mean(1, keepdims=True) + {}", "y = y / (1 + abs(x).max()) + {}", "x = x + y.sum(0) * {}")
    return _function([*(steps[at % 3].format(1 / (at + 2)) for at in range(count)), "return x, y"])


def scalars(count: int) -> str:
    steps = ("s = s * 0.5 + x[i, {0} % 64]", "t = t + s if s > y[i, {0} % 64] else t - {0}")
    body = [f"    {steps[at % 2].format(at)}" for at in range(count)]
    return _function(["s = t = 0.0", "for i in range(len(x)):", *body, "return s, t"])


def loops(count: int) -> str:
    loop = ("for i in range(1, len(x)):", "    x[i] += x[i - 1] * y[i, {} % 64]")
    return _function([line.format(at) for at in range(count // 2) for line in loop])


def helpers(depth: int) -> str:
    helper = "def level{0}(x, y):\n    x = np.tanh(x) + y.sum(0)\n    return level{1}(x * {0}, y + 1) - x\n"
    levels = "".join(helper.format(at, at + 1) for at in range(depth))
    return _function(["return level0(x, y)"], f"{levels}def level{depth}(x, y):\n    return x\n")


def layers(count: int) -> str:
    layer = (
        "h = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5)",
        "x = x + np.maximum(h @ y, {}) @ y.T",
    )
    return _function([*(line.format(at) for at in range(count) for line in layer), "return x"])


def _from_text(write: Callable[[int], str], count: int) -> Callable[[], object]:
    from thalweg.driver.function import jit_from_text

    function = jit_from_text(write(count), {"np": np})
    return lambda: function(np.ones((64, 64)), np.ones((64, 64)))


def _transformer(depth: int) -> Callable[[], object]:
    import torch

    model = torch.nn.Sequential(
        *(torch.nn.TransformerEncoderLayer(128, 4, 256, batch_first=True, activation="gelu") for _ in range(depth))
    )
    return torch.no_grad()(functools.partial(torch.compile(model.eval(), backend="thalweg"), torch.ones(1, 16, 128)))


FAMILIES: dict[str, tuple[Any, int]] = {
    write.__name__: (functools.partial(_from_text, write), count)
    for write, count in (
        *((write, 100) for write in (formulas, stencils, reductions, scalars, loops)),
        (helpers, 5),
        (layers, 4),
    )
} | {"transformer": (_transformer, 12)}


def measure(family: str, count: int) -> tuple[float, int]:
    """The seconds of a first call, and the bytes by which it raises the process's peak."""
    with tempfile.TemporaryDirectory() as cache:
        os.environ["THALWEG_CACHE_DIR"] = cache
        FAMILIES[family][0](2)()
        call = FAMILIES[family][0](count)
        peak, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.perf_counter()
        call()
        return time.perf_counter() - began, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - peak) * 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(FAMILIES))
    from benchmarks.growth import measure as importable

    rows = []
    for family in parser.parse_args().families or FAMILIES:
        counts = FAMILIES[family][1], 10 * FAMILIES[family][1]
        runs = [run_isolated(functools.partial(importable, family, count), None) for count in counts]
        rows.append(
            {
                "family": family,
                "sizes": " and ".join(map(str, counts)),
                "first call": " and ".join(duration(seconds) for seconds, _ in runs),
                "growth": ratio(runs[1][0] / runs[0][0]),
                "memory, MB": " and ".join(str(size // 10**6) for _, size in runs),
            }
        )
    print(Table("Growth", rows).markdown())


if __name__ == "__main__":
    main()
