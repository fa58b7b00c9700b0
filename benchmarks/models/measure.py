"""Time one contender on one model, from empty caches."""

import os
import tempfile
import time
import warnings
from typing import Any, NamedTuple

from benchmarks.timing import best_of_calls

BUDGET_SECONDS = 3


class Measured(NamedTuple):
    """`error` is against eager mode, in norm. `first` is the time of the first call."""

    seconds: float
    first: float
    error: float


def measure(case: str, contender: str, **options: Any) -> Measured:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"THALWEG_CACHE_DIR": folder, "TORCHINDUCTOR_CACHE_DIR": folder, "TORCH_LOGS": "-all"}
        import torch

        from benchmarks.models.contenders import CONTENDERS
        from benchmarks.models.zoo import CASES, load
        from thalweg.integrations.torch import FallbackWarning

        warnings.simplefilter("ignore")
        warnings.simplefilter("error", FallbackWarning)
        model, x = load(CASES[case])
        with torch.no_grad():
            wanted, start = model(x), time.perf_counter()
            answer = (run := CONTENDERS[contender](model, x, **options))()
            first = time.perf_counter() - start
            return Measured(best_of_calls(run, BUDGET_SECONDS), first, float((answer - wanted).norm() / wanted.norm()))
