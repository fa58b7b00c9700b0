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
    draft = Draft(rng := random.Random(seed))
    body = textwrap.indent("\n".join((family or rng.choice(FAMILIES))(draft)), "    ")
    names = ", ".join(draft.arguments)
    lines = ["import numpy as np", "from oracle import floats, integers", "def arguments():"]
    lines += [*(f"    {name} = {value}" for name, value in draft.arguments.items()), f"    return [{names}]"]
    source = "\n".join([*lines, f"def program({names}):", body, ""])
    return Nest(source, rng.randrange(1000), draft.is_exact, draft.work > _MOST_INTERPRETED)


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
    return rewrites_in(compare_eagerly(function, make, nest.tuning, nest.is_exact, not nest.is_large, each_pass))
