"""Each program's first call in a new process, with an empty cache: `python -m benchmarks.first_calls [NAME ...]`."""

import argparse
import compileall
import functools
import os
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.isolation import run_isolated
from benchmarks.program import load_program, program_names
from benchmarks.tables import Table, duration


def measure(name: str) -> tuple[float, float]:
    """The seconds of `import thalweg`, and of the first call with all that it imports."""
    program = load_program(name)
    arguments = program.arguments("small")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["THALWEG_CACHE_DIR"] = cache
        began = time.perf_counter()
        import thalweg

        imported = time.perf_counter()
        thalweg.jit(program.function, strict=True)(*arguments)
        return imported - began, time.perf_counter() - imported


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    from benchmarks.first_calls import measure as importable

    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)
    runs = {
        name: run_isolated(functools.partial(importable, name)) for name in parser.parse_args().names or program_names()
    }
    rows = [{"program": name, "first call": duration(seconds)} for name, (_, seconds) in runs.items()]
    print(Table("First calls", rows).markdown())
    imports, calls = zip(*runs.values(), strict=True)
    print(f"Median {duration(statistics.median(calls))}, longest {duration(max(calls))}.", end=" ")
    print(f"After NumPy's, `import thalweg` takes {duration(statistics.median(imports))}.")


if __name__ == "__main__":
    main()
