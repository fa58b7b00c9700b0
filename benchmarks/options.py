"""The command line. Every mistake in it is found before anything runs."""

import argparse
import importlib.util
from functools import reduce
from pathlib import Path

from benchmarks.contenders import CUDA_PEERS, INSTALL_COMMAND, NUMPY, PEERS
from benchmarks.program import KINDS, SIZES, load_program, program_names
from benchmarks.results import Results

OVERHEADS = "overheads"
BUDGET_SECONDS = 0.15


def parse_options(words: list[str] | None = None) -> argparse.Namespace:
    """Adds `programs` and `overheads`, which are what to run, and `earlier`, the results that a file gave."""
    parser = _parser()
    options = parser.parse_args(words)
    known = program_names(options.kept_back)
    if unknown := [name for name in options.names if name not in [*known, OVERHEADS]]:
        parser.error(f"no benchmark named {', '.join(unknown)}; choose from {', '.join(known)}, {OVERHEADS}")
    named = [load_program(name) for name in dict.fromkeys(options.names or known) if name != OVERHEADS]
    options.programs = [program for program in named if program.kind in (options.kind or KINDS)]
    everything = not (options.names or options.kind or options.kept_back or options.against)
    options.overheads = everything or OVERHEADS in options.names
    options.size = tuple(size for size in SIZES if size in options.size)
    offered = {"cpu": PEERS, "cuda": CUDA_PEERS}.get(options.device.partition(":")[0], {})
    options.peers = [peer for peer in offered if peer in options.peers]
    if options.device != "cpu" and (options.symbolic or options.peak_memory):
        parser.error("--symbolic and --peak-memory are for the CPU")
    if not options.programs and not options.overheads:
        parser.error("none of the named programs is of that kind")
    if not 0 <= options.budget < float("inf"):
        parser.error(f"the budget must be a number of seconds, not {options.budget}")

    for path in filter(None, (options.json, options.chart)):
        if path.is_dir() or not path.parent.is_dir():
            parser.error(f"cannot write a file at {path}")
    if options.chart and options.chart.suffix != ".svg":
        parser.error(f"the chart is an SVG file, so its name must end in .svg: {options.chart}")
    if options.chart and not importlib.util.find_spec("matplotlib"):
        parser.error(f"--chart needs matplotlib: {INSTALL_COMMAND}")

    files = options.load or ([options.against] if options.against else [])
    options.earlier = reduce(Results.followed_by, [_read(parser, path) for path in files]) if files else None
    if options.chart and not (options.earlier.programs if options.load else options.programs):
        parser.error("--chart needs at least one program")
    if options.against:
        _check_comparable(parser, options)
    return options


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Check and time thalweg and its peers. Exits with status 1 if an answer is wrong or a run fails.",
    )
    add = parser.add_argument
    add("names", nargs="*", help=f"any of {', '.join(program_names())}, {OVERHEADS} (default: all)")
    add("--kind", nargs="+", choices=KINDS, metavar="KIND", help=f"only programs of these kinds: {', '.join(KINDS)}")
    add("--size", nargs="+", choices=SIZES, default=SIZES, help="default: all")
    add(
        "--peers",
        nargs="*",
        choices=[NUMPY, *PEERS | CUDA_PEERS],
        default=PEERS | CUDA_PEERS,
        help="default: all; NumPy always runs",
    )
    add("--device", default="cpu", help="cuda, which races CuPy, torch.compile and JAX, or opencl (default: cpu)")
    add("--kept-back", action="store_true", help="run the programs that nobody tunes for, in place of the others")
    add("--symbolic", action="store_true", help="also time thalweg's code for symbolic sizes")
    add("--peak-memory", action="store_true", help="also measure thalweg's and NumPy's memory in a warm call")
    add("--budget", type=float, default=BUDGET_SECONDS, metavar="SECONDS", help="for each time (default: %(default)s)")
    add("--json", type=Path, metavar="FILE", help="also write the measurements to FILE")
    add("--markdown", action="store_true", help="print the tables of the docs")
    add("--chart", type=Path, metavar="FILE.svg", help="also draw the speeds")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--prepare", action="store_true", help="only build the peers' code, and check it at the tiny size")
    add(
        "--against",
        type=Path,
        metavar="FILE",
        help="for tuning: time only thalweg, and take the peers' times from FILE",
    )
    add("--load", type=Path, nargs="+", metavar="FILE", help="run nothing, and report what --json wrote to these files")
    return parser


def _read(parser: argparse.ArgumentParser, path: Path) -> Results:
    try:
        return Results.load(path)
    except OSError as error:
        parser.error(f"cannot read {path}: {error.strerror}")
    except (AttributeError, LookupError, TypeError, ValueError):
        parser.error(f"{path} is not a file that --json wrote")


def _check_comparable(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.json and options.json.resolve() == options.against.resolve():
        parser.error(f"--json would overwrite the peers' times in {options.against}")
    for program in options.programs:
        for size in options.size:
            row = options.earlier.find(program.name, size)
            if row is None or row.dimensions != program.sizes[size]:
                parser.error(
                    f"{options.against} has no times for {program.name} at the {size} size, {program.sizes[size]}"
                )
