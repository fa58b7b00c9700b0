"""Show on a terminal that a long compile is under way."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator

_PATIENCE_SECONDS, _REFRESH_SECONDS = 2.0, 0.2
_CLEAR_LINE = "\r\x1b[K"


@contextlib.contextmanager
def shown_if_slow(describe: Callable[[], str]) -> Iterator[None]:
    """One line on standard error, which is erased at the end."""
    stream, is_done, start = sys.stderr, threading.Event(), time.monotonic()

    def show() -> None:
        if not is_done.wait(_PATIENCE_SECONDS):
            while not is_done.is_set():
                text = "".join(filter(str.isprintable, describe()))[:60]
                print(
                    f"{_CLEAR_LINE}thalweg: {text}, {time.monotonic() - start:.0f} s", end="", file=stream, flush=True
                )
                is_done.wait(_REFRESH_SECONDS)
            print(_CLEAR_LINE, end="", file=stream, flush=True)

    thread = threading.Thread(target=show, daemon=True)
    with contextlib.suppress(AttributeError, ValueError, RuntimeError):
        if stream.isatty():
            thread.start()
    try:
        yield
    finally:
        is_done.set()
        if thread.is_alive():
            thread.join()
