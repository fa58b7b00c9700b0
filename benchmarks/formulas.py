"""Race formulas on tensors against numexpr and NumPy: `python -m benchmarks.formulas [NAME ...]`.

Each contender evaluates the same text into a new array. Ours is timed until NumPy has the result.
"""

import argparse
import functools
import statistics
from typing import Any

import numpy as np

from benchmarks.isolation import run_isolated
from benchmarks.timing import best_of_calls

FORMULAS = {
    "scaled_sum": ("2 * a + 3 * b", np.float64),
    "five_operators": ("a * b - 4.1 * a + c / b", np.float64),
    "gaussian": ("exp(-a * a) + b", np.float64),
    "polynomial": ("((0.25 * a + 0.75) * a - 1.5) * a - 2", np.float64),
    "comparison": ("a * b - 4.1 * a > 2.5 * b", np.float64),
    "choice": ("where(a > 0.5, a * b, c - a)", np.float32),
    "length": ("sqrt(a**2 + b**2 + c**2)", np.float32),
    "waves": ("sin(a) ** 2 + cos(b) ** 2", np.float64),
    "activation": ("a * tanh(log1p(exp(a))) + b", np.float32),
    "hashed": ("(a * 31 + b) % 1009 + (c >> 3)", np.int32),
    "squared_error": ("sum((a - b) ** 2)", np.float64),
}
SIZES = (10**2, 10**4, 10**6, 10**8)
CONTENDERS = ("thalweg", "numexpr", "numpy")
BUDGET_SECONDS = 0.2


def _evaluator(contender: str, text: str, arrays: dict[str, Any]) -> Any:
    if contender == "numexpr":
        import numexpr

        return lambda: numexpr.evaluate(text, arrays)
    if contender == "numpy":
        return eval(f"lambda: {text}", vars(np) | arrays)
    import thalweg as tw

    tensors = {name: tw.tensor(arrays.pop(name)) for name in list(arrays)}
    return eval(f"lambda: asarray({text})", vars(np) | tensors)


def measure(contender: str, names: list[str], sizes: list[int]) -> dict[tuple[str, int], tuple[float, Any, int]]:
    """The seconds, some of the answer, and the bytes that must move."""
    found = {}
    for name in names:
        text, dtype = FORMULAS[name]
        for size in sizes:
            seeds = (at for at, letter in enumerate("abc") if letter in compile(text, "", "eval").co_names)
            scale = 10**6 if dtype is np.int32 else 1
            pieces = {"abc"[at]: (np.random.default_rng(at).random(min(size, 10**5)) + 0.1) * scale for at in seeds}
            arrays = {letter: np.resize(piece.astype(dtype), size) for letter, piece in pieces.items()}
            read = sum(array.nbytes for array in arrays.values())
            evaluate = _evaluator(contender, text, arrays)
            answer = np.asarray(evaluate())
            sample, moved = answer.ravel()[-1000:].copy(), read + answer.nbytes
            del answer
            found[name, size] = min(best_of_calls(evaluate, BUDGET_SECONDS) for _ in range(2)), sample, moved
            del evaluate, arrays
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(FORMULAS))
    parser.add_argument("--sizes", nargs="+", type=int, default=list(SIZES))
    options = parser.parse_args()
    names = options.names or list(FORMULAS)
    from benchmarks.formulas import measure as importable

    runs = [run_isolated(functools.partial(importable, who, names, options.sizes), None) for who in CONTENDERS]
    heads = ("Formula", "Elements", *(f"{who}, µs" for who in CONTENDERS), "Against numexpr", "Against NumPy", "GB/s")
    print(f"| {' | '.join(heads)} |")
    print("|---" * 8 + "|")
    ratios = []
    for key in runs[0]:
        (own, answer, moved), (peer, *_), (plain, wanted, _) = (run[key] for run in runs)
        np.testing.assert_allclose(answer, wanted, rtol=1e-5, atol=1e-6, err_msg=str(key))
        ratios += [peer / own] * (key[1] >= 10**4)
        times = " | ".join(f"{seconds * 1e6:,.1f}" for seconds in (own, peer, plain))
        print(f"| {key[0]} | {key[1]:,} | {times} | {peer / own:.2f} | {plain / own:.2f} | {moved / own / 1e9:.1f} |")
    if ratios:
        mean = statistics.geometric_mean(ratios)
        print(f"\nFrom 10,000 elements up, against numexpr: geometric mean {mean:.2f}, least {min(ratios):.2f}")


if __name__ == "__main__":
    main()
