"""Check each operator, for each dtype, target and form, against independent references."""

import argparse
import json
import pkgutil
import sys
from pathlib import Path
from typing import Any

from thalweg.runtime.system.quotas import usable_processors

_FILTERS = {
    "operator": "such as add or 'log*'",
    "dtype": "of the operands, such as float32 or '*int8'",
    "result": "the dtype of the result, such as what a cast gives",
    "target": "cpu and interpreter by default; cuda, opencl, or MODULE:NAME for a Target of your own",
    "form": "scalar, vector, masked, kernel or formula; --quick takes the last two only by name",
}


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The exit status is 0 if every case passes, 1 if any fails, and 2 for a bad option."
    filters = parser.add_argument_group("filters", "Each takes names or patterns, and by default all.")
    for name, text in _FILTERS.items():
        filters.add_argument(
            f"--{name}", f"--{name}s", type=_names, action="extend", nargs="+", default=[], metavar="NAME", help=text
        )
    add = parser.add_argument
    add("--quick", action="store_true", help="take turns among the forms and the narrow floats, with fewer inputs")
    add("--seed", type=int, default=0, help="of the inputs, and of the forms that --quick takes (default: 0)")
    add("--json", nargs="?", const="-", metavar="FILE", help="write every outcome to FILE, or else to standard output")
    add("--list", action="store_true", help="list the cases, and run none")
    add("-x", "--fail-fast", action="store_true", help="stop at the first failure")
    add("-j", "--jobs", type=int, metavar="N", help="processes to run at once (default: one for each CPU)")
    add("--batch", type=int, metavar="N", help="the most signatures in one kernel (default: 8)")
    add("--timeout", type=float, metavar="SECONDS", help="after which a kernel counts as hung (default: 300)")


def _target(name: str) -> Any:
    from thalweg.testing.conformance import Target

    if ":" not in name:
        return name
    try:
        target = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ValueError(f"cannot load the target {name}: {error}") from None
    if not isinstance(target, Target):
        raise ValueError(f"{name} is a {type(target).__name__}, not a thalweg.testing.conformance.Target")
    # By the name that it was given, a failure's command finds it again.
    return target._replace(name=name)


def run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    from thalweg.cli.conformance_display import show_results, showing_progress
    from thalweg.testing.conformance import Sweep

    filters = {f"{name}s": [each for group in getattr(options, name) for each in group] for name in _FILTERS}
    given = {name: getattr(options, name) for name in ("quick", "seed", "jobs", "batch", "timeout")}
    settings: dict[str, Any] = {"jobs": usable_processors()} | {
        name: value for name, value in given.items() if value is not None
    }
    file = None if options.json in (None, "-") else Path(options.json)
    try:
        filters["targets"] = list(map(_target, filters["targets"]))
        sweep = Sweep(**filters, **settings)
        if options.list and options.json:
            raise ValueError("--list runs nothing, so there are no outcomes for --json")
        if file:
            # A file that cannot be written should not cost a whole sweep.
            file.open("a").close()
    except ValueError as error:
        parser.error(str(error))
    except OSError as error:
        parser.error(f"cannot write {file}: {error.strerror}")
    if options.list:
        print(*sweep.cases, sep="\n")
        return 0
    try:
        with showing_progress(len(sweep.cases)) as watch:
            sweep.run(watch, options.fail_fast)
    finally:
        # After Ctrl-C too.
        results = sweep.so_far()
        if options.json:
            text = json.dumps(results.to_data(), indent=1, allow_nan=False) + "\n"
            (file.write_text if file else sys.stdout.write)(text)
        show_results(results, sys.stderr if options.json == "-" else sys.stdout)
    return 0 if results.ok else 1
