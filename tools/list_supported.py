"""Write docs/supported.md from the library's table. Run it after adding to the library."""

import textwrap
from collections import defaultdict
from pathlib import Path

import ml_dtypes  # noqa: F401
import numpy as np
import scipy.special  # noqa: F401  The table lists the functions of these two once they are imported.

from thalweg.frontend.table import RunTimeList
from thalweg.library.catalogue import LIBRARY
from thalweg.library.host_calls import public_name

PAGE = Path(__file__).parent.parent / "docs" / "supported.md"
INTRODUCTION = """# Supported functions

These functions have a form of their own in the compiler. Any other function of NumPy or SciPy, and a rare form of
one of these, runs as a [host call](guide.md#host-calls). `tools/list_supported.py` writes this page.
"""


def sections() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    LIBRARY.find(abs)
    for function in LIBRARY.functions:
        owner = getattr(function, "__self__", None)
        if isinstance(owner, np.ufunc):
            found["Methods of ufuncs"].add(function.__name__)
        elif LIBRARY.owns(function):
            module, _, name = public_name(function).rpartition(".")
            found[f"`{module}`"].add(name)
    titles = {np.ndarray: "Arrays", list: "Lists", RunTimeList: "Lists", dict: "Dicts"}
    for kind, name in (*LIBRARY.methods, *LIBRARY.attributes):
        if kind in titles and not name.startswith("_") and (kind is not RunTimeList or hasattr(list, name)):
            found[f"{titles[kind]}: methods and attributes"].add(name)
    return found


def page() -> str:
    parts = [INTRODUCTION]
    for title, names in sorted(
        sections().items(), key=lambda entry: ("numpy" not in entry[0], entry[0].strip("`").lower())
    ):
        listed = ", ".join(f"`{name}`" for name in sorted(names, key=str.lower))
        parts.append(f"## {title}\n\n{textwrap.fill(listed, 120)}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page())
