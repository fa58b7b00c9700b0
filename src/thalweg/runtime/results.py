"""Build the compound objects that compiled code hands to Python, each from a tuple of its parts."""

from collections.abc import Callable
from typing import Any

import numpy as np


def _dict(parts: tuple[Any, ...]) -> dict[Any, Any]:
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _complex(parts: tuple[Any, ...]) -> Any:
    """Python's if the parts are Python's."""
    number = complex(*parts)
    return number if type(parts[0]) is float else np.result_type(parts[0], np.complex64).type(number)


def _record(parts: tuple[Any, ...]) -> Any:
    """An instance of the first part, whose `__init__` compiled code has run. Names and values follow."""
    kind, fields = parts[0], _dict(parts[1:])
    if issubclass(kind, tuple):
        return tuple.__new__(kind, fields.values())
    made = object.__new__(kind)
    for name, value in fields.items():
        object.__setattr__(made, name, value)
    return made


BUILDERS: dict[str, Callable[[tuple[Any, ...]], Any]] = {
    "tuple": tuple,
    "list": list,
    "dict": _dict,
    "slice": lambda parts: slice(*parts),
    "range": lambda parts: range(*parts),
    "dtype": lambda parts: np.dtype(*parts),
    "complex": _complex,
    "record": _record,
}
