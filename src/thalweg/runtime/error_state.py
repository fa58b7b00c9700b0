"""Whether the caller's `np.errstate` asks for more than a warning, which compiled code cannot give."""

import contextvars
import functools
from typing import Any

import numpy as np

VARIABLE: contextvars.ContextVar[Any] = np._core.umath._extobj_contextvar  # type: ignore[attr-defined]
DEFAULT = contextvars.Context().run(VARIABLE.get)


@functools.lru_cache(maxsize=64)
def raises(state: Any) -> bool:
    """`state` is what the variable holds now."""
    return not {"ignore", "warn"}.issuperset(np.geterr().values())
