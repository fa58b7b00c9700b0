"""Build the containers that a compiled function returns, each from a tuple of its parts."""

from collections.abc import Callable
from typing import Any

BUILDERS: dict[str, Callable[[tuple[Any, ...]], Any]] = {
    "tuple": tuple,
    "list": list,
    "dict": lambda parts: dict(zip(parts[::2], parts[1::2], strict=True)),
}
