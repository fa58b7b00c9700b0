"""Silence the compiling thread alone. The standard library's ways to do it would swallow other threads' output too."""

import collections
import contextlib
import sys
import threading
import warnings
from collections.abc import Iterator
from typing import Any

# `print` holds no reference of its own to the stream, and another thread may still be inside it.
_RETIRED: collections.deque[object] = collections.deque(maxlen=4096)


class _ThisThread:
    """Stands where a warning filter has a pattern, and matches whatever this thread says."""

    def __init__(self) -> None:
        self.thread: int | None = threading.get_ident()

    def match(self, text: str = "") -> bool:
        return threading.get_ident() == self.thread


class _OthersOnly(_ThisThread):
    def __init__(self, stream: Any) -> None:
        super().__init__()
        self.stream = stream

    def write(self, text: str) -> Any:
        return len(text) if self.match() or self.stream is None else self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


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


@contextlib.contextmanager
def without_output() -> Iterator[None]:
    sys.stdout = stream = _OthersOnly(sys.stdout)
    try:
        yield
    finally:
        stream.thread = None
        if sys.stdout is stream:
            sys.stdout = stream.stream
        _RETIRED.append(stream)
