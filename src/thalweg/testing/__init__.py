"""Tools that show a kernel right or wrong, be it ours or not."""

import importlib
from types import ModuleType

from thalweg.testing.buffers import PoisonedBuffer, poisoned, poisoned_like
from thalweg.testing.calls import CallReport, check
from thalweg.testing.comparison import assert_close, compare, mismatches
from thalweg.testing.conversions import check_conversion
from thalweg.testing.elements.limits import Limits
from thalweg.testing.elements.report import ComparisonError, Mismatch, Report
from thalweg.testing.gradients import check_gradient

__all__ = [
    "CallReport",
    "ComparisonError",
    "Limits",
    "Mismatch",
    "PoisonedBuffer",
    "Report",
    "assert_close",
    "check",
    "check_conversion",
    "check_gradient",
    "compare",
    "mismatches",
    "poisoned",
    "poisoned_like",
]


def __getattr__(name: str) -> ModuleType:
    """The sweep loads mpmath and ml_dtypes, which the other tools do without."""
    if name != "conformance":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
