"""Compare many generated programs with NumPy: `PYTHONPATH=tests python -m generated.soak COUNT [SEED]`."""

import argparse
import faulthandler
import gc
import os
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import hypothesis
from generated.gradients import compare_gradients
from generated.guard_pages import guard_the_pool, live_blocks
from generated.kernels import KernelCase, compare_kernel, kernels
from generated.nests import REWRITES, Nest, compare_nest, nests
from generated.programs import cases
from generated.trial import compare, reduced

FAMILIES = {"general": cases(), "nests": nests(), "mixed": cases() | nests(), "kernels": kernels()}
LONGEST_SECONDS = int(os.environ.get("SOAK_SECONDS", "300"))


def for_each_case(count, seed, action, family="general"):
    """The same count and seed give the same programs."""
    settings = hypothesis.settings(
        max_examples=count,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    hypothesis.seed(seed)(settings(hypothesis.given(FAMILIES[family])(action)))()


def _summary(error):
    """Where the error and its cause were raised, without the arrays that their messages spell out."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    text = "\n".join(str(error).strip().splitlines()[:4])[:400]
    cause = _summary(error.__cause__) if error.__cause__ else ""
    return f"{cause}{type(error).__name__} at {place.filename}:{place.lineno}: {text}\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--family", choices=FAMILIES, default="mixed", help="nests are what the scheduler rewrites")
    parser.add_argument("--reduce", action="store_true", help="cut a failing general program down before printing it")
    parser.add_argument("--each-pass", action="store_true", help="also validate and interpret after every pass")
    parser.add_argument("--gradients", action="store_true", help="check derivatives in place of values")
    parser.add_argument("--target", default="cpu", help="cpu, cuda or opencl; for kernels, several with commas")
    options = parser.parse_args()
    # After a crash or a hang the folder is left behind, and its newest file is the program that was running.
    faulthandler.enable()
    has_rewrites = options.target == "cpu" and options.family != "kernels" and not options.gradients
    verdicts, fired = [], Counter(dict.fromkeys(REWRITES if has_rewrites else (), 0))
    with tempfile.TemporaryDirectory(prefix="thalweg-soak-") as name:
        folder, os.environ["THALWEG_CACHE_DIR"] = Path(name), os.path.join(name, "cache")
        if options.target == "cpu":
            guard_the_pool()

        def failure(case):
            faulthandler.dump_traceback_later(LONGEST_SECONDS, exit=True)
            try:
                if options.gradients:
                    return fired.update([compare_gradients(case, folder)])
                if isinstance(case, KernelCase):
                    return fired.update(
                        ["kernels that raise"] * compare_kernel(case, folder, options.each_pass, options.target)
                    )
                if isinstance(case, Nest):
                    return fired.update(compare_nest(case, folder, options.each_pass, options.target))
                return compare(case, folder, options.each_pass, options.target)
            except Exception as error:
                return error

        def attempt(case):
            verdicts.append(not (error := failure(case)))
            if error and options.reduce and not isinstance(case, Nest | KernelCase):
                case = reduced(case, failure)
                error = failure(case) or error
            if error:
                print(case, _summary(error), sep="", flush=True)

        for_each_case(options.count, options.seed, attempt, options.family)
    if options.family != "general":
        print("rewrites:", ", ".join(f"{name} {count}" for name, count in fired.items()))
    gc.collect()
    print(f"{verdicts.count(True)} passed, {verdicts.count(False)} failed, {live_blocks()} blocks leaked")
    return int(not all(verdicts) or live_blocks() > 0)


if __name__ == "__main__":
    sys.exit(main())
