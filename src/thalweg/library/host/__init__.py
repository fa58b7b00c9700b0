"""The functions that NumPy and SciPy compute in the middle of a program. Most modules add their rows to `table`."""

from thalweg.library.host import calls, construction, fft, linalg, sorting
from thalweg.library.registry import LIBRARY

__all__ = ["construction", "fft", "linalg", "sorting"]

LIBRARY.fallback = calls.call_by_table
