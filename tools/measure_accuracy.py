"""Measure the worst error of each elementary function in compiled code, and write the table of docs/accuracy.md.

`python tools/measure_accuracy.py [NAME ...]` runs float32 functions of one argument on all 2^32 inputs, and the rest
on a sample. Results go to tools/accuracy/NAME.json as they come, so a run may be stopped and started again. One is
discarded when the function's answers change.
"""

import argparse
import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import mpmath
import numpy as np
from scipy import special

import thalweg
from thalweg.ir.operators import OPERATORS

Array = Any
Record = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
RESULTS = ROOT / "tools/accuracy"
PAGE = ROOT / "docs/accuracy.md"
BLOCK = 1 << 14  # Inputs, answers and references together fit the second-level cache.
MAGNITUDES = 1 << 31
CHECKPOINT = 1 << 27
GROUP = 1 << 17
FINALISTS = 256


class Reference(NamedTuple):
    """A function in float64, and what is known of its values without computing them."""

    function: Callable[[Array], Array]
    parity: int = 0  # 1 if it is even, and -1 if it is odd.
    domain: tuple[float, float] = (-np.inf, np.inf)
    oscillates: bool = False


def sinpi(x: Array) -> Array:
    whole = np.rint(x)
    sine = np.sin(np.pi * (x - whole))
    return np.where(sine == 0, np.copysign(0, x), np.where(np.rint(whole / 2) == whole / 2, sine, -sine))


def gated(gate: Callable[[Array], Array]) -> Reference:
    return Reference(lambda x: np.maximum(x, -1e300) * gate(x))


EVERY_INPUT = {
    **{name: Reference(getattr(np, name)) for name in ("exp", "exp2", "expm1")},
    "exp10": Reference(special.exp10),
    **{name: Reference(getattr(np, name), domain=(0, np.inf)) for name in ("log", "log2", "log10")},
    "log1p": Reference(np.log1p, domain=(-1, np.inf)),
    "rsqrt": Reference(lambda x: 1 / np.sqrt(x), domain=(0, np.inf)),
    "cbrt": Reference(np.cbrt, -1),
    "sin": Reference(np.sin, -1, oscillates=True),
    "cos": Reference(np.cos, 1, oscillates=True),
    "tan": Reference(np.tan, -1, oscillates=True),
    "sinpi": Reference(sinpi, -1, oscillates=True),
    "cospi": Reference(lambda x: sinpi(0.5 - np.abs(x - 2 * np.rint(x / 2))) + 0.0, 1, oscillates=True),
    "arcsin": Reference(np.arcsin, -1, (-1, 1)),
    "arccos": Reference(np.arccos, domain=(-1, 1)),
    "arctan": Reference(np.arctan, -1),
    "sinh": Reference(np.sinh, -1),
    "cosh": Reference(np.cosh, 1),
    "tanh": Reference(np.tanh, -1),
    "arcsinh": Reference(np.arcsinh, -1),
    "arccosh": Reference(np.arccosh, domain=(1, np.inf)),
    "arctanh": Reference(np.arctanh, -1, (-1, 1)),
    "erf": Reference(special.erf, -1),
    "erfc": Reference(special.erfc),
    "gamma": Reference(special.gamma, oscillates=True),
    "lgamma": Reference(lambda x: special.gammaln(np.maximum(x, -1e300)), oscillates=True),
    "sigmoid": Reference(special.expit),
    "silu": gated(special.expit),
    "gelu": gated(special.ndtr),
    "gelu_tanh": gated(lambda x: special.expit(np.sqrt(8 / np.pi) * (x + 0.044715 * x * x * x))),
    "elu": Reference(lambda x: np.where(x > 0, x, np.expm1(np.minimum(-np.abs(x), x)))),
}
NAMES = [*EVERY_INPUT, "power", "arctan2", "hypot", "logaddexp", "logaddexp2"]


def compiled(name: str) -> Callable[..., Array]:
    row = OPERATORS[name]
    function, options = getattr(thalweg.ops, row.public), dict(row.options)
    return thalweg.jit(lambda *operands: function(*operands, **options), strict=True)


def errors(result: Array, truth: Array, last_place: Array) -> Array:
    """Distances in ULP. A wrong sign, zero, infinity or NaN is infinitely far."""
    distance = np.abs(result - truth) / last_place
    distance = np.where(np.isinf(result) & (result == truth.astype(result.dtype)), 0, distance)
    is_wrong = (np.signbit(result) != np.signbit(truth)) | ((truth == 0) & (result != 0)) | np.isnan(distance)
    return np.where(np.isnan(result) & np.isnan(truth), 0, np.where(is_wrong, np.inf, distance))


def single_errors(result: Array, truth: Array) -> Array:
    binade = (truth.view(np.uint64) & 0x7FF0000000000000).view(np.float64)
    return errors(result, truth, np.maximum(binade, 2.0**-126) * 2.0**-23)


@thalweg.jit
def count_worse(result: Array, truth: Array, limit: float) -> Any:
    return np.count_nonzero(single_errors(result, truth) > limit)


def true_values(reference: Reference, x: Array) -> Array:
    """The reference on consecutive floats. It is not computed between ends that leave it no choice."""
    wide = x.astype(np.float64)
    ends = wide[:: BLOCK - 1]
    if ends.max() < reference.domain[0] or ends.min() > reference.domain[1]:
        return np.full(BLOCK, np.nan)
    # Very near zero, and far from it, a function and its distance from x are monotone.
    if abs(ends[0]) < 2.0**-20 or (abs(ends[0]) > 16 and not reference.oscillates):
        first, last = reference.function(ends)
        if first == last:
            return np.full(BLOCK, first)
        if first == ends[0] and last == ends[1]:
            return wide
    return reference.function(wide)


@thalweg.jit
def count_unlike(result: Array, mirrored: Array, flip: int) -> Any:
    return np.count_nonzero(
        (result.view(np.uint32) ^ np.uint32(flip) != mirrored.view(np.uint32))
        & ~(np.isnan(result) & np.isnan(mirrored))
    )


def run_every_input(name: str, record: Record, save: Callable[[], None]) -> None:
    function, reference, offsets = compiled(name), EVERY_INPUT[name], np.arange(BLOCK, dtype=np.uint32)

    def compare(x: Array, result: Array, truth: Array) -> None:
        if count_worse(result, truth, record["ulp"]):
            distances = single_errors(result, truth)
            record.update(ulp=float(distances.max()), at=[float(x[distances.argmax()])])

    for start in range(record["inputs"] // 2, MAGNITUDES, BLOCK):
        x = (offsets + start).view(np.float32)
        result, mirrored, truth = function(x), function(-x), true_values(reference, x)
        compare(x, result, truth)
        if not reference.parity:
            compare(-x, mirrored, true_values(reference, -x))
        elif count_unlike(result, mirrored, MAGNITUDES if reference.parity < 0 else 0):
            compare(-x, mirrored, reference.parity * truth)
        if (start + BLOCK) % CHECKPOINT == 0:
            record["inputs"] = 2 * (start + BLOCK)
            save()


def sample(random: np.random.Generator, dtype: Any) -> Array:
    """Random bits, every magnitude, the neighbourhoods of 1 and of multiples of pi / 2, and ranges of several sizes."""
    groups = [
        np.frombuffer(random.bytes(GROUP * np.dtype(dtype).itemsize), dtype),
        np.exp2(random.uniform(-60, 60, GROUP)),
        1 + np.exp2(random.uniform(-53, 0, GROUP)) * random.choice([-1, 1], GROUP),
        np.rint(np.exp2(random.uniform(0, 50, GROUP))) * (np.pi / 2),
        *(random.uniform(0, reach, GROUP) for reach in (0.6, 1, 1.2, 2, 3, 5, 8, 20, 40, 180, 750, 1100)),
    ]
    return np.concatenate(groups).astype(dtype) * random.choice([-1, 1], 16 * GROUP).astype(dtype)


def sample_operands(name: str, random: np.random.Generator, dtype: Any) -> list[Array]:
    x = sample(random, dtype)
    if name == "power":
        # Half of the exponents spread the results over the whole range.
        spread = random.uniform(-1.1, 1.02, x.size) * np.finfo(dtype).maxexp / np.log2(np.abs(x))
        y = np.where(random.random(x.size) < 0.5, spread, sample(random, dtype))
        return [x, np.where(x < 0, np.rint(y), y).astype(dtype)]
    return [x, *(sample(random, dtype) for _ in range(OPERATORS[name].arity - 1))]


def floor(name: str, x: Array) -> Array:
    """Where terms cancel, the number in whose last place the error of a smaller result counts."""
    return OPERATORS[name].ulp_floor * (x < -2 if name == "lgamma" else 1)


def run_sample(name: str, dtype: Any) -> Record:
    """Long double finds the worst of a sample, and of a second one round those. mpmath then judges the finalists."""
    row, function, random, info = OPERATORS[name], compiled(name), np.random.default_rng(0), np.finfo(dtype)

    def judge(operands: list[Array], truth: Array) -> Array:
        size, result = np.maximum(np.abs(truth), floor(name, operands[0])), function(*operands)
        last_place = np.ldexp(np.longdouble(1), np.maximum(np.frexp(size)[1] - 1, info.minexp) - info.nmant)
        is_floored = (size > np.abs(truth)) & np.isfinite(result)
        return np.where(is_floored, np.abs(result - truth) / last_place, errors(result, truth, last_place))

    def finalists(operands: list[Array]) -> tuple[list[Array], Array]:
        truth = row.reference(*(x.astype(np.longdouble) for x in operands))
        worst = np.argpartition(judge(operands, truth), -FINALISTS)[-FINALISTS:]
        return [x[worst] for x in operands], truth[worst]

    first = sample_operands(name, random, dtype)
    count = first[0].size
    nearby = [
        np.append(x, (x * random.normal(1, 1e-3, (count // FINALISTS // 2, FINALISTS))).astype(dtype))
        for x in finalists(first)[0]
    ]
    operands, truth = finalists(nearby)
    with mpmath.workprec(200):
        for at in np.flatnonzero(np.isfinite(truth) & (truth != 0)):
            truth[at] = np.longdouble(str(mpmath.re(row.true_value(*(mpmath.mpf(float(x[at])) for x in operands)))))
    distances = judge(operands, truth)
    at = distances.argmax()
    return {"inputs": count * 3 // 2, "ulp": float(distances[at]), "at": [float(x[at]) for x in operands]}


def fingerprint(name: str, dtype: Any) -> str:
    """A digest of the function's answers, which any change to its arithmetic alters."""
    result = compiled(name)(*sample_operands(name, np.random.default_rng(1), dtype))
    return hashlib.sha256(np.where(np.isnan(result), np.nan, result).tobytes()).hexdigest()[:16]


def load(name: str) -> dict[str, Record]:
    path = RESULTS / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else {}


def measure(name: str, dtype: str) -> None:
    def save() -> None:
        partial = RESULTS / f"{name}.{dtype}.partial"
        partial.write_text(json.dumps({**load(name), dtype: record}, indent=2, sort_keys=True) + "\n")
        partial.replace(RESULTS / f"{name}.json")

    record, answers = load(name).get(dtype, {}), fingerprint(name, np.dtype(dtype))
    if record.get("answers") != answers:
        record = {"answers": answers, "inputs": 0, "ulp": 0.0, "at": []}
    if dtype == "float32" and name in EVERY_INPUT:
        run_every_input(name, record, save)
    elif not record["inputs"]:
        record.update(run_sample(name, np.dtype(dtype)))
        save()
    print(f"{name} {dtype}: {record['ulp']:.3f} ULP at {record['at']}", flush=True)


def table_cells(name: str, dtype: str) -> list[str]:
    record = load(name).get(dtype)
    if not record or (dtype == "float32" and name in EVERY_INPUT and record["inputs"] < 2 * MAGNITUDES):
        return ["not measured", ""]
    return [f"{np.ceil(record['ulp'] * 100) / 100:.2f}", ", ".join(str(np.dtype(dtype).type(x)) for x in record["at"])]


def table() -> str:
    lines = ["| Function | float32 | at | float64 | at |", "|---|--:|---|--:|---|"]
    for name in NAMES:
        lines.append(f"| `{name}` | {' | '.join(table_cells(name, 'float32') + table_cells(name, 'float64'))} |")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the functions to measure; by default all")
    parser.add_argument("--dtype", choices=["float32", "float64"], help="measure this one alone")
    parser.add_argument("--table", action="store_true", help="only write the table from the results so far")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no function {', '.join(sorted(unknown))}; there are {', '.join(NAMES)}")
    if not options.table and np.finfo(np.longdouble).nmant < 63:
        parser.error("long double is too narrow on this platform to be a reference")
    RESULTS.mkdir(exist_ok=True)
    with np.errstate(all="ignore"):
        for name in [] if options.table else options.names or NAMES:
            for dtype in [options.dtype] if options.dtype else ["float32", "float64"]:
                measure(name, dtype)
    PAGE.write_text(re.sub(r"\| Function \| float32 .*\n(\|.*\n)*", table(), PAGE.read_text()))


if __name__ == "__main__":
    main()
