"""What the environment says about threads, the disk cache and debugging."""

import contextlib
import contextvars
import os
from collections.abc import Iterator
from pathlib import Path

from thalweg.runtime.system.quotas import usable_processors

_DEFAULT_CACHE_BYTES = 2**30
_every_region = contextvars.ContextVar("every_region", default=False)


def _integer(variable: str, least: int) -> int | None:
    text = os.environ.get(variable, "").strip()
    if text and not (text.isdecimal() and int(text) >= least):
        raise ValueError(f"{variable} must be an integer of at least {least}, not {text!r}")
    return int(text) if text else None


def default_thread_count() -> int:
    # OpenMP takes a count for each level of nesting. The variable is not ours, so a bad one is passed over.
    openmp = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    return _integer("THALWEG_NUM_THREADS", 1) or (int(openmp) if openmp.isdecimal() else 0) or usable_processors()


def cache_folder() -> Path:
    if chosen := os.environ.get("THALWEG_CACHE_DIR"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return Path(platformdirs.user_cache_dir("thalweg"))


def cache_limit() -> int:
    limit = _integer("THALWEG_CACHE_BYTES", 0)
    return _DEFAULT_CACHE_BYTES if limit is None else limit


def compiles_every_region() -> bool:
    if (text := os.environ.get("THALWEG_REGIONS", "").strip()) not in ("", "all"):
        raise ValueError(f"THALWEG_REGIONS must be 'all' or not set, not {text!r}")
    return bool(text) or _every_region.get()


@contextlib.contextmanager
def every_region() -> Iterator[None]:
    """As THALWEG_REGIONS=all, for this thread alone."""
    token = _every_region.set(True)
    try:
        yield
    finally:
        _every_region.reset(token)


def is_disabled() -> bool:
    return bool(_integer("THALWEG_DISABLE", 0))
