"""Feed a reader damaged input: `PYTHONPATH=src:tests python -m fuzz READER COUNT [SEED]`.

A crash or a hang ends the process. The input that caused it is then the newest file in the folder that is left behind.
"""

import argparse
import faulthandler
import importlib
import os
import resource
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import hypothesis
from generated.guard_pages import guard_the_pool
from hypothesis import strategies

MOST_BYTES, LONGEST_SECONDS = 2**32, 120


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=["graphs", "safetensors_files", "gguf_files", "formats", "cache"])
    parser.add_argument("count", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    options, verdicts = parser.parse_args(), Counter()
    faulthandler.enable()
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    with tempfile.TemporaryDirectory(prefix="thalweg-fuzz-") as folder:
        os.environ["THALWEG_CACHE_DIR"] = os.path.join(folder, "cache")
        guard_the_pool()
        attempt = importlib.import_module(f"fuzz.{options.reader}").prepare(Path(folder))

        @hypothesis.seed(options.seed)
        @hypothesis.settings(
            max_examples=options.count,
            deadline=None,
            database=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(strategies.randoms(use_true_random=True))
        def each(draw):
            faulthandler.dump_traceback_later(LONGEST_SECONDS, exit=True)
            try:
                verdicts[attempt(draw)] += 1
            except Exception:
                verdicts["failed"] += 1
                traceback.print_exc(-4, sys.stdout)

        each()
    print(dict(verdicts))
    return int(verdicts["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
