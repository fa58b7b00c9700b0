"""Write docs/supported.md from the library's table. Run it after adding to the library."""

import importlib
import textwrap
from collections import defaultdict
from pathlib import Path

import ml_dtypes  # noqa: F401
import numpy as np

from thalweg.frontend.state.table import RunTimeList
from thalweg.library.catalogue import LIBRARY
from thalweg.library.host.calls import public_name
from thalweg.library.host.table import ROWS

PAGE = Path(__file__).parent.parent / "docs" / "supported.md"
INTRODUCTION = """# Supported functions

These functions have a form of their own in the compiler, and those at the end are [host calls](#host-calls). Any other
function, and a rare form of one of these, runs in Python. `tools/list_supported.py` writes this page.

[Random numbers](library/random_numbers.md), [linear algebra](library/linear_algebra.md),
[Fourier transforms](library/fourier.md), [sorting](library/order.md) and
[SciPy's filters, sparse matrices and laws](library/filters.md) have pages with the forms and methods that compile.
Code that finds its namespace with `array_api_compat` compiles for NumPy's arrays.
"""
HOST_CALLS = """## Host calls

NumPy or SciPy computes these in the middle of compiled code where they have no native form, and any element-wise ufunc
that is not listed above. A table gives the dtype, shape and memory order of each answer.
A call that it does not cover runs in Python: one with
`overwrite_*`, one with `out` that is not a ufunc's, most with floats under 32 bits, and a ufunc of scalars in a loop.
"""


def sections() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    # The table lists a module's functions once that is imported.
    for module in [name for name in LIBRARY.named if name.startswith("scipy.")]:
        importlib.import_module(module)
    LIBRARY.find(abs)
    for function in LIBRARY.functions:
        owner = getattr(function, "__self__", None)
        if isinstance(owner, np.ufunc):
            found["Methods of ufuncs"].add(function.__name__)
        elif LIBRARY.owns(function):
            module, _, name = public_name(function).rpartition(".")
            if module and not module.endswith("random"):
                found[f"`{module}`"].add(name)
    titles = {np.ndarray: "Arrays", list: "Lists", RunTimeList: "Lists", dict: "Dicts"}
    for kind, name in (*LIBRARY.methods, *LIBRARY.attributes):
        if kind in titles and not name.startswith("_"):
            found[f"{titles[kind]}: methods and attributes"].add(name)
    return found


def listing(found: dict[str, set[str]], level: str) -> list[str]:
    parts = []
    for title in sorted(found, key=lambda title: ("numpy" not in title, title.strip("`").lower())):
        listed = ", ".join(f"`{name}`" for name in sorted(found[title], key=str.lower))
        parts.append(f"{level} {title}\n\n{textwrap.fill(listed, 120)}\n")
    return parts


def page() -> str:
    rows: dict[str, set[str]] = defaultdict(set)
    for module, _, name in (name.rpartition(".") for name in ROWS):
        rows[f"`{module}`"].add(name)
    return "\n".join([INTRODUCTION, *listing(sections(), "##"), HOST_CALLS, *listing(rows, "###")])


if __name__ == "__main__":
    PAGE.write_text(page())
