"""How compile time and memory grow with the program: `python -m benchmarks.growth [FAMILY ...]`."""

import argparse
import functools
import linecache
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


def calls(count: int) -> str:
    block = (
        "def block(x, y):\n    h = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5)\n"
        "    return x + np.tanh(h @ y) @ y.T\n"
    )
    return _function([*["x = block(x, y)"] * count, "return x"], block)


def _from_text(write: Callable[[int], str], count: int) -> Callable[[], object]:
    import thalweg

    text, file, namespace = write(count), f"<{write.__name__} {count}>", {"__name__": "generated", "np": np}
    linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
    exec(compile(text, file, "exec"), namespace)
    return functools.partial(thalweg.jit(namespace["program"], strict=True), np.ones((64, 64)), np.ones((64, 64)))


def _normalised(x, gain, bias):
    return gain * (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5) + bias


def _attend(q, k, v, mask):
    scores = q @ k.T / q.shape[-1] ** 0.5 + mask
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True) @ v


def _linear(x, w, b):
    return x @ w + b


def _decode(x, layers, heads):
    mask = (1 - np.tri(len(x), dtype=x.dtype)) * -1e10
    for layer in layers:
        qkv = np.split(_linear(_normalised(x, **layer["first"]), **layer["qkv"]), 3, axis=-1)
        split = [np.split(part, heads, axis=-1) for part in qkv]
        x = x + _linear(np.hstack([_attend(q, k, v, mask) for q, k, v in zip(*split, strict=True)]), **layer["out"])
        h = _linear(_normalised(x, **layer["second"]), **layer["up"])
        x = x + _linear(0.5 * h * (1 + np.tanh(0.8 * (h + 0.044715 * h**3))), **layer["down"])
    return x


def _numpy_transformer(depth: int) -> Callable[[], object]:
    import thalweg

    def layer() -> dict[str, Any]:
        sizes = {"qkv": (128, 384), "out": (128, 128), "up": (128, 512), "down": (512, 128)}
        made = {name: {"w": np.full(size, 1e-3, "f"), "b": np.zeros(size[1], "f")} for name, size in sizes.items()}
        return made | {name: {"gain": np.ones(128, "f"), "bias": np.zeros(128, "f")} for name in ("first", "second")}

    function = thalweg.jit(_decode, strict=True)
    return functools.partial(function, np.ones((16, 128), "f"), [layer() for _ in range(depth)], 4)


def _transformer(depth: int) -> Callable[[], object]:
    import torch

    model = torch.nn.Sequential(
        *(torch.nn.TransformerEncoderLayer(128, 4, 256, batch_first=True, activation="gelu") for _ in range(depth))
    )
    return torch.no_grad()(functools.partial(torch.compile(model.eval(), backend="thalweg"), torch.ones(1, 16, 128)))


# What makes a first call of each family, and its two sizes.
FAMILIES: dict[str, tuple[Any, int, int]] = {
    write.__name__: (functools.partial(_from_text, write), *counts)
    for write, *counts in (
        *((write, 100, 1000) for write in (formulas, stencils, reductions, scalars, loops)),
        (helpers, 5, 50),
        (layers, 4, 40),
        (calls, 1, 24),
    )
} | {"numpy_transformer": (_numpy_transformer, 12, 120), "torch_transformer": (_transformer, 12, 120)}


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
        counts = FAMILIES[family][1:]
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
