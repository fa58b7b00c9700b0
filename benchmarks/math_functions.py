"""Time each math function against NumPy's or SciPy's: one thread, arrays in cache, and `out=` on both sides.

Run it as `python -m benchmarks.math_functions [NAME ...]`.
"""

import argparse
import functools
import statistics
import timeit
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy import special

import thalweg as tw
from thalweg.ir.operators import OPERATORS

LENGTH = 4096
DTYPES = (np.float32, np.float64)
CALLS = 10
ROUNDS = 25

Range = tuple[float, float]


class Case(NamedTuple):
    """The range of each operand, and what is used where NumPy has no ufunc of the operator's name."""

    ranges: tuple[Range, ...]
    peer: Callable[..., Any] | None = None


def _of_half_turns(function: np.ufunc) -> Callable[..., Any]:
    return lambda x, out: function(np.multiply(x, np.pi, out=out), out=out)


def _gated(gate: np.ufunc) -> Callable[..., Any]:
    return lambda x, out: np.multiply(gate(x, out=out), x, out=out)


def _gelu_tanh(x: Any, out: Any) -> Any:
    return np.multiply(0.5 * x, 1 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)), out=out)


def _elu(x: Any, out: Any) -> Any:
    return np.maximum(np.expm1(np.minimum(x, 0, out=out), out=out), x, out=out)


SIGNED, NEAR, UNIT, POSITIVE = (-10.0, 10.0), (-4.0, 4.0), (-1.0, 1.0), (0.01, 100.0)
CASES = {
    **dict.fromkeys("exp exp2 expm1 sin cos tan arctan sinh cosh arcsinh cbrt".split(), Case((SIGNED,))),
    **dict.fromkeys("log log2 log10 log1p".split(), Case((POSITIVE,))),
    **dict.fromkeys("arcsin arccos arctanh".split(), Case((UNIT,))),
    "tanh": Case((NEAR,)),
    "arccosh": Case(((1.0, 100.0),)),
    "power": Case((POSITIVE, NEAR)),
    **dict.fromkeys("arctan2 hypot fmod remainder logaddexp logaddexp2".split(), Case((SIGNED, SIGNED))),
    "exp10": Case((SIGNED,), special.exp10),
    "rsqrt": Case((POSITIVE,), lambda x, out: np.reciprocal(np.sqrt(x, out=out), out=out)),
    "erf": Case((NEAR,), special.erf),
    "erfc": Case((NEAR,), special.erfc),
    "gamma": Case(((0.01, 30.0),), special.gamma),
    "lgamma": Case((POSITIVE,), special.gammaln),
    "sigmoid": Case((SIGNED,), special.expit),
    "sinpi": Case((SIGNED,), _of_half_turns(np.sin)),
    "cospi": Case((SIGNED,), _of_half_turns(np.cos)),
    "silu": Case((SIGNED,), _gated(special.expit)),
    "gelu": Case((NEAR,), _gated(special.ndtr)),
    "gelu_tanh": Case((NEAR,), _gelu_tanh),
    "elu": Case((NEAR,), _elu),
}


def contenders(name: str, dtype: Any) -> list[Callable[[], Any]]:
    """The peer's call and ours, which have been seen to agree."""
    row, case, random = OPERATORS[name], CASES[name], np.random.default_rng(0)
    function, options = getattr(tw.ops, row.public), dict(row.options)
    operands = [random.uniform(*ends, LENGTH).astype(dtype) for ends in case.ranges]

    def unary(x: Any, out: Any) -> None:
        function(x, out=out, **options)

    def binary(x: Any, y: Any, out: Any) -> None:
        function(x, y, out=out, **options)

    ours = tw.jit(unary if len(operands) == 1 else binary, strict=True)
    outputs = np.full((2, LENGTH), np.nan, dtype)
    calls: list[Callable[[], Any]] = [
        functools.partial(contender, *operands, out)
        for contender, out in zip((case.peer or getattr(np, name), ours), outputs, strict=True)
    ]
    for call in calls:
        call()
    slack = 100 * np.finfo(dtype).eps
    np.testing.assert_allclose(outputs[1], outputs[0], rtol=slack, atol=slack, equal_nan=False, err_msg=name)
    return calls


def nanoseconds(calls: list[Callable[[], Any]]) -> list[float]:
    """The best time of each call for one element. They take turns, so that a noisy moment falls on both."""
    rounds = [[timeit.timeit(call, number=CALLS) for call in calls] for _ in range(ROUNDS)]
    return [min(times) / CALLS / LENGTH * 1e9 for times in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the functions to time; by default all")
    names = parser.parse_args().names or list(CASES)
    if unknown := set(names) - set(CASES):
        parser.error(f"there is no function {', '.join(sorted(unknown))}; there are {', '.join(CASES)}")
    tw.set_num_threads(1)
    print("| Function | float32: peer, ns | thalweg, ns | ratio | float64: peer, ns | thalweg, ns | ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios: dict[tuple[str, str], float] = {}
    for name in names:
        cells = []
        for dtype in DTYPES:
            theirs, ours = nanoseconds(contenders(name, dtype))
            ratios[name, dtype.__name__] = theirs / ours
            cells += [f"{theirs:.2f}", f"{ours:.2f}", f"{theirs / ours:.1f}x"]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
    for title, has_peer in (("NumPy's ufuncs", False), ("SciPy's functions and NumPy formulas", True)):
        if group := {key: ratio for key, ratio in ratios.items() if bool(CASES[key[0]].peer) == has_peer}:
            least = min(group, key=group.__getitem__)
            mean = statistics.geometric_mean(group.values())
            print(f"\nAgainst {title}: geometric mean {mean:.2f}x, least {group[least]:.2f}x ({' '.join(least)})")


if __name__ == "__main__":
    main()
