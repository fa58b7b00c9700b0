"""Compare programs that mix Python and regions with CPython.

    PYTHONPATH=tests python -m generated.regions COUNT [SEED]

The programs have the seeds from SEED on, so `1 SEED` runs one of them again.
"""

import argparse
import faulthandler
import gc
import hashlib
import itertools
import os
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path
from unittest import mock

from generated.scenery import arguments, picture
from generated.stories import shorter, story

import thalweg as tw

_LONGEST_SECONDS = 300


def _calls(code, seed, decorate):
    """What the caller sees after each of two calls, in a module of their own. The second has other numbers."""
    module = {"__name__": "story"}
    exec(code, module)
    program, read_cell = module["make"]()
    program, pictures = decorate(program), []
    for call in range(2):
        given = arguments(seed + call * (seed % 8 == 0), [seed, call])
        # What the program drops from its arguments must be left as Python leaves it too.
        inner = [given[4].child, given[4].array, given[7]["row"], *module["Shared"].values()]
        older = [*given[:2], given[4].array, given[5].array, given[7]["array"], module["Grid"]]
        try:
            result = program(*given)
        except tw.InternalWarning:
            raise
        except Exception as error:
            result = type(error)
        roots = {"result": result, "arguments": given, "inner": inner, "cell": read_cell()}
        roots |= {name: module[name] for name in ("Log", "Grid", "Shared", "Count")}
        pictures += [f"call {call}: {line}" for line in picture(roots, older)]
    return program, pictures


def written(source, folder):
    path = folder / f"story_{hashlib.sha256(source.encode()).hexdigest()[:16]}.py"
    path.write_text(source)
    return path


def compare(source, seed, folder):
    """Raise unless the program does as in CPython. Gives the settings under which some of it was compiled."""
    path, compiled = written(source, folder), []
    # A fault of the compiler is reported only once in a process.
    with warnings.catch_warnings(action="ignore"), mock.patch("thalweg.driver.specialiser._reported", set()):
        warnings.simplefilter("error", tw.InternalWarning)
        code = compile(source, str(path), "exec")
        _, want = _calls(code, seed, lambda program: program)
        for setting in ("default", "all"):
            with mock.patch.dict(os.environ, THALWEG_REGIONS=setting.removeprefix("default")):
                program, got = _calls(code, seed, tw.jit)
            for ours, python in itertools.zip_longest(got, want):
                assert ours == python, f"seed {seed}, regions: {setting}\n  thalweg {ours}\n  CPython {python}"
            compiled += [setting] if program.cache_info().variants else []
    return compiled


def _failure(compare, source, seed, folder, counts):
    faulthandler.dump_traceback_later(_LONGEST_SECONDS, exit=True)
    try:
        return counts.update(compare(source, seed, folder))
    except (AssertionError, tw.InternalError, tw.InternalWarning) as error:
        return error
    except SyntaxError:
        return None


def soak(description, write, compare, summary):
    """A command that compares the programs that `write` makes of seeds. `summary` words the counts of verdicts."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("count", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--reduce", action="store_true", help="cut a failing program down before printing it")
    options, counts, failed = parser.parse_args(), Counter(), 0
    # After a crash or a hang the folder is left behind, and its newest file is the program that was running.
    faulthandler.enable()
    with tempfile.TemporaryDirectory(prefix="thalweg-soak-") as name:
        folder, os.environ["THALWEG_CACHE_DIR"] = Path(name), os.path.join(name, "cache")
        for done, seed in enumerate(range(options.seed, options.seed + options.count), 1):
            error = _failure(compare, source := write(seed), seed, folder, counts)
            while error and options.reduce:
                tried = ((text, _failure(compare, text, seed, folder, Counter())) for text in shorter(source))
                if not (smaller := next((pair for pair in tried if type(pair[1]) is type(error)), None)):
                    break
                source, error = smaller
            if error:
                failed += 1
                print(f"# seed {seed}\n{source}{error}\n", flush=True)
            if done % 100 == 0 or done == options.count:
                # Compiled functions are kept for good, and each collection would walk them all.
                gc.collect()
                gc.freeze()
                print(f"{done - failed} passed, {failed} failed; {summary(counts)}", flush=True)
    return int(failed > 0)


def _summary(counts):
    return f"something was compiled in {counts['default']} by default, and in {counts['all']} with THALWEG_REGIONS=all"


if __name__ == "__main__":
    sys.exit(soak(__doc__, story, compare, _summary))
