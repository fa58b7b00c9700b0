"""Time one contender's kernels, in the process that calls this."""

import importlib
from typing import Any

from benchmarks.kernels.inputs import KERNELS
from benchmarks.timing import best_of_calls

# The work grows with the square of the scale.
SCALES = (1, 4)
BUDGET_SECONDS = 0.4


def measure(contender: str, names: list[str]) -> dict[tuple[str, int], tuple[float, Any]]:
    """The seconds and the output of each."""
    module, found = importlib.import_module(f"benchmarks.kernels.in_{contender}"), {}
    for name in names:
        for scale in SCALES:
            launch, arguments = getattr(module, name), KERNELS[name](scale)
            launch(*arguments)
            answer = arguments[0].copy()
            found[name, scale] = best_of_calls(lambda: launch(*arguments), BUDGET_SECONDS), answer  # noqa: B023
    return found
