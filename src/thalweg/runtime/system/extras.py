"""Name the command that installs what an optional feature needs."""

import contextlib
from collections.abc import Iterator


@contextlib.contextmanager
def needing(extra: str, kind: type[Exception] = ImportError) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise kind(f"this needs `pip install 'thalweg[{extra}]'`: {error}") from None
