"""Silence the compiling thread alone. The standard library's way to do it would swallow other threads' warnings too."""

import contextlib
import threading
import warnings
from collections.abc import Iterator
from typing import Any


class _ThisThread:
    """Stands where a warning filter has a pattern, and matches whatever this thread says."""

    def __init__(self) -> None:
        self.thread: int | None = threading.get_ident()

    def match(self, text: str = "") -> bool:
        return threading.get_ident() == self.thread


@contextlib.contextmanager
def without_warnings() -> Iterator[None]:
    filters: Any = warnings.filters
    filters.insert(0, entry := ("ignore", pattern := _ThisThread(), Warning, None, 0))
    try:
        yield
    finally:
        # Another thread may have copied the filters, or cleared them.
        pattern.thread = None
        with contextlib.suppress(ValueError):
            filters.remove(entry)
