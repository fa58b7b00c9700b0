"""A Hypothesis strategy for the nests that the scheduler restructures, and for near misses that it must leave alone."""

import hashlib
import random
import re
import runpy
import textwrap
from typing import NamedTuple

from generated.eager import compare_eagerly
from generated.nest_families import FAMILIES, Draft
from generated.on_devices import compare_on_device
from hypothesis import strategies

_MOST_INTERPRETED = 2500
# For each rewrite, a part of what `compare_eagerly` reports when it fires.
REWRITES = {
    "time tiles": "tiled across time,",
    "sweep": "runs in one sweep",
    "ring": "ring of rows",
    "interchange": "runs inside the loop over elements",
    "strips": "one strip of its arrays",
    "privatise": "pass: privatise",
    "promote": "pass: promote",
    "neighbours": "pass: carry neighbours",
    "fixed point": "stops once a trip changes nothing",
    "product": "matrix product in register tiles",
    "triangle": "over one triangle",
    "jam": "rows run in step",
    "by rows": "walks its matrix by rows",
    "shared pass": "shares a pass over the rows",
    "tally": "bins of its own",
    "push": "adds its term to the totals",
    "pivots": "a block of rows at a time",
    "diagonals": "trips run side by side",
    "tile diagonals": "runs by diagonals of tiles",
    "elimination": "once their pivots are ready",
    "bit tables": "looked up in a table",
    "rotation": "rotation offered",
    "snapshot": "snapshot offered",
    "hoist": "array hoisted",
    "contraction": "sum of products",
    "buffers": "in the same buffers",
    "second buffer": "second buffer offered",
    "substitution": "known before its block",
    "staging": "a copy of its columns",
    "interleaved rows": "rows are interleaved",
    "rows in lanes": "rows run in the lanes",
    "column strips": "takes a strip of",
    "counted": "pass: count loops",
    "diagonal": "cut at the diagonal",
    "extreme": "a reduction after all",
    "clock": "its recurrence runs ahead",
    "terms ahead": "is computed ahead",
    "repeats": "pass: share repeated maps",
}


class Nest(NamedTuple):
    """An exact nest has no float sum whose order is free."""

    source: str
    tuning: int
    is_exact: bool
    is_large: bool

    def __repr__(self):
        return f"# tuning: {self.tuning}, exact: {self.is_exact}\n{self.source}"


def nest_from(seed, family=None):
    """The second call has other sizes, and now and then other layouts and overlap too."""
    rng = random.Random(seed)
    text, sizes, other_sizes, layouts, other_layouts = (rng.getrandbits(48) for _ in range(5))
    first = Draft(text, sizes, layouts)
    second = Draft(text, other_sizes, other_layouts if rng.random() < 0.3 else layouts)
    body, again = map(family or rng.choice(FAMILIES), (first, second))
    assert body == again
    lines = ["import numpy as np", "from oracle import floats, integers"]
    lines += [*first.source("arguments"), *second.source("other_arguments")]
    lines += [f"def program({', '.join(first.arguments)}):", textwrap.indent("\n".join(body), "    "), ""]
    return Nest("\n".join(lines), rng.randrange(1000), first.is_exact, first.work > _MOST_INTERPRETED)


def nests():
    return strategies.integers(0, 2**48).map(nest_from)


def rewrites_in(fired):
    return {name for name, sign in REWRITES.items() if any(sign in text for text in fired)}


def compare_nest(nest, folder, each_pass=False, target="cpu"):
    """Raise unless the nest gives NumPy's answer. Gives the names of the rewrites that fired."""
    path = folder / f"nest_{hashlib.sha256(nest.source.encode()).hexdigest()[:16]}.py"
    path.write_text(nest.source)
    module = runpy.run_path(str(path))
    function, make = module["program"], module["arguments"]
    if target != "cpu":
        notes = compare_on_device(function, make, target, nest.tuning, nest.is_exact, each_pass and not nest.is_large)
        return {
            re.sub(r"\d+", "n", note)
            for note in notes
            if re.search("kernel|atomic|parallel|run of|few|diagonals", note)
        }
    options = nest.tuning, nest.is_exact, not nest.is_large, each_pass
    return rewrites_in(compare_eagerly(function, make, *options, make_later=module["other_arguments"]))
