"""Tools that show a kernel right or wrong, be it ours or not."""

from thalweg.testing.comparison import assert_close, compare
from thalweg.testing.limits import Limits
from thalweg.testing.report import ComparisonError, Mismatch, Report

__all__ = ["ComparisonError", "Limits", "Mismatch", "Report", "assert_close", "compare"]
