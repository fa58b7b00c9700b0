"""Time every function of the library beside NumPy: `python -m benchmarks.width [PATTERN]`.

A case is short if it runs at under 0.9x NumPy, and takes more than a microsecond longer.
"""

import argparse
import functools
import itertools
import json
import random
import re
import statistics
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.isolation import run_isolated
from benchmarks.tables import Table, duration, ratio
from benchmarks.width.calls import calls, element_wise
from benchmarks.width.measure import Case, Timing, cases, measure
from benchmarks.width.operands import DTYPES, LAYOUTS, SHAPES

# For each way in, the contender and its baseline. PyTorch traces NumPy's functions, and the command runs graphs.
WAYS = {name: (name, "numpy") for name in ("jit", "symbolic", "formulas", "kernels", "graphs")}
WAYS["torch"] = "thalweg", "eager"
BATCH = 400
LEAST_RATIO = 0.9
ALLOWANCE_SECONDS = 1e-6


def _agree(ours: Any, theirs: Any, dtype: str) -> bool:
    """Enough to tell that the same thing was computed. The tests hold the accuracy."""
    if isinstance(theirs, tuple) or ours.dtype != theirs.dtype:
        return isinstance(theirs, tuple) and ours == theirs
    # NumPy rounds after each term of a sum of halves down a column, and so loses most of a long one.
    # What becomes of a product that leaves the range depends on its order.
    is_lost = theirs.size == 1 and not (np.isfinite(theirs) & (theirs != 0)).all()
    return dtype == "float16" or is_lost or np.allclose(ours, theirs, 1e-3, 1e-3, equal_nan=True)


def _record(case: Case, ours: Timing | str, theirs: Timing | str) -> dict[str, Any]:
    if isinstance(ours, str) or isinstance(theirs, str):
        return case._asdict() | ({} if isinstance(theirs, str) else {"fault": ours})
    pairs = zip(ours.samples, theirs.samples, strict=True)
    if not all(_agree(mine, other, case.dtype) for mine, other in pairs):
        return case._asdict() | {"fault": "the answers differ"}
    return case._asdict() | {"ours": ours.seconds, "numpy": theirs.seconds, "host": ours.is_host_call}


def _is_short(record: dict[str, Any]) -> bool:
    slower = record["ours"] - record["numpy"] > ALLOWANCE_SECONDS
    return slower and (record["size"] == min(SHAPES) or record["numpy"] / record["ours"] < LEAST_RATIO)


def _report(records: list[dict[str, Any]], worst: int) -> None:
    timed = sorted((one for one in records if "ours" in one), key=lambda one: one["numpy"] / one["ours"])
    native = [one for one in timed if not one["host"]]
    means = [
        {
            "elements": f"{size:,}",
            "cases": str(len(group)),
            "over NumPy": ratio(statistics.geometric_mean(one["numpy"] / one["ours"] for one in group)),
            "short": str(sum(map(_is_short, group))),
        }
        for size in SHAPES
        if (group := [one for one in native if one["size"] == size])
    ]
    rows = [
        {key: str(one[key]) for key in reversed(Case._fields)}
        | {"thalweg": duration(one["ours"]), "NumPy": duration(one["numpy"])}
        | {"ratio": ratio(one["numpy"] / one["ours"])}
        for one in filter(_is_short, native)
    ]
    print(Table("Geometric means", means).text(), Table("The worst", rows[:worst], 3).text(), sep="\n\n")
    print("\nHost calls:", *sorted({f"{one['call']} on {one['dtype']}" for one in timed if one["host"]}), sep="\n  ")
    print("\nFaults:", *(one for one in records if "fault" in one), sep="\n  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression that the calls must match")
    parser.add_argument("--through", choices=WAYS, default="jit")
    parser.add_argument("--sizes", nargs="+", type=int, choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--dtypes", nargs="+", default=DTYPES)
    parser.add_argument("--layouts", nargs="+", choices=LAYOUTS, default=LAYOUTS)
    parser.add_argument("--share", type=float, default=1.0, help="time only this share of the cases, drawn at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--worst", type=int, default=20, help="how many cases to list")
    parser.add_argument("--json", type=Path, help="write a line for each case to this file")
    parser.add_argument("--again", type=Path, help="time only the cases that were short or faulty in this file")
    options = parser.parse_args()
    listed = element_wise() if options.through == "kernels" else calls()
    chosen = [call for call in listed if re.search(options.pattern, call)]
    draw = random.Random(options.seed)
    swept = cases(chosen, options.sizes, options.dtypes, options.layouts)
    swept = [case for case in swept if draw.random() < options.share]
    if options.again:
        earlier = map(json.loads, options.again.read_text().splitlines())
        unmet = (one for one in earlier if "fault" in one or ("ours" in one and _is_short(one) and not one["host"]))
        swept = sorted({Case(*(one[key] for key in Case._fields)) for one in unmet} & set(swept))
    records = []
    for start in range(0, len(swept), BATCH):
        batch = swept[start : start + BATCH]
        runs = [run_isolated(functools.partial(measure, who, batch), None) for who in WAYS[options.through]]
        records += itertools.starmap(_record, zip(batch, *runs, strict=True))
        if options.json:
            options.json.write_text("".join(json.dumps(one) + "\n" for one in records))
    _report(records, options.worst)


if __name__ == "__main__":
    main()
