"""The part of the command line that chooses functions, and says what is done with them."""

import argparse
import importlib.util
from collections.abc import Sequence
from pathlib import Path

from benchmarks.real.functions import RealFunction


def parse_choice(
    parser: argparse.ArgumentParser,
    words: list[str] | None,
    functions: Sequence[RealFunction],
    extra: str,
    timeout: float,
) -> argparse.Namespace:
    """`extra` is the one that installs the packages."""
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="whole parts of a dotted name, such as a package (default: all)")
    add("--kept-back", action="store_true", help="run the third that nobody tunes for, in place of the others")
    add("--check", action="store_true", help="only check the answers")
    add("--list", action="store_true", help="only print the names")
    add("--json", type=Path, metavar="FILE", help="also write the rows to FILE")
    add("--timeout", type=float, default=timeout, metavar="SECONDS", help="for each function (default: %(default)s)")
    options = parser.parse_args(words)
    offered = [real for real in functions if real.kept_back == options.kept_back]
    named = {name: [real for real in offered if f".{name}." in f".{real.name}."] for name in options.names}
    if unknown := [name for name, found in named.items() if not found]:
        parser.error(f"no function is named {', '.join(unknown)}; see --list, and --kept-back")
    options.functions = [real for real in offered if not named or any(real in found for found in named.values())]
    if options.list:
        print(*(real.name for real in options.functions), sep="\n")
        parser.exit()
    if options.json and (options.json.is_dir() or not options.json.parent.is_dir()):
        parser.error(f"cannot write a file at {options.json}")
    if missing := sorted({real.package for real in options.functions if not importlib.util.find_spec(real.package)}):
        parser.error(f"needs {', '.join(missing)}: pip install -e '.[{extra}]'")
    return options
