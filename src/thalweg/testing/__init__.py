"""Tools that show a kernel right or wrong, be it ours or not."""

from thalweg.testing.buffers import PoisonedBuffer, poisoned, poisoned_like
from thalweg.testing.calls import CallReport, check
from thalweg.testing.comparison import assert_close, compare, mismatches
from thalweg.testing.conversions import check_conversion
from thalweg.testing.limits import Limits
from thalweg.testing.report import ComparisonError, Mismatch, Report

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
    "compare",
    "mismatches",
    "poisoned",
    "poisoned_like",
]
