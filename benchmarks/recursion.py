"""Recursive functions against Numba: `python -m benchmarks.recursion`. Each contender has a process of its own."""

import copy
import functools
import importlib
import time

import numpy as np

from benchmarks.isolation import run_isolated
from benchmarks.tables import Table, duration, ratio


def fibonacci(n):
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


def flood_fill(image, row, column, old, new):
    if row < 0 or row >= image.shape[0] or column < 0 or column >= image.shape[1]:
        return
    if image[row, column] != old:
        return
    image[row, column] = new
    flood_fill(image, row + 1, column, old, new)
    flood_fill(image, row - 1, column, old, new)
    flood_fill(image, row, column + 1, old, new)
    flood_fill(image, row, column - 1, old, new)


def quicksort(a, low, high):
    if low >= high:
        return
    pivot, i = a[high], low
    for j in range(low, high):
        if a[j] < pivot:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[high] = a[high], a[i]
    quicksort(a, low, i - 1)
    quicksort(a, i + 1, high)


def _image(rng):
    image = (rng.random((200, 200)) < 0.2).astype(np.int64)
    image[100, 100] = 0
    return image, 100, 100, 0, 2


INPUTS = {
    "fibonacci": lambda rng: (32,),
    "flood_fill": _image,
    "quicksort": lambda rng: (rng.random(200_000), 0, 199_999),
}


def measure(package: str, name: str) -> tuple[float, object]:
    """The best of several calls, and what the last one gave and left. The function is decorated as a user would."""
    module = importlib.import_module(package)
    function = globals()[name] = (module.njit if package == "numba" else module.jit)(globals()[name])
    inputs, times = INPUTS[name](np.random.default_rng(0)), []
    for _ in range(25):
        arguments, began = copy.deepcopy(inputs), time.perf_counter()
        result = function(*arguments)
        times.append(time.perf_counter() - began)
    return min(times), (result, arguments)


def main() -> None:
    from benchmarks.recursion import measure as importable

    rows = []
    for name in INPUTS:
        (ours, got), (theirs, want) = (
            run_isolated(functools.partial(importable, p, name)) for p in ("thalweg", "numba")
        )
        np.testing.assert_equal(got, want)
        rows.append(
            {"program": name, "thalweg": duration(ours), "Numba": duration(theirs), "speed": ratio(theirs / ours)}
        )
    print(Table("Recursion", rows).markdown())


if __name__ == "__main__":
    main()
