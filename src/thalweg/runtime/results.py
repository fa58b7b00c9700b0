"""Build the compound objects that compiled code hands to Python, each from a tuple of its parts."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.runtime.containers.rows import container_of, decoded, new_record, value_of


def _dict(parts: tuple[Any, ...]) -> dict[Any, Any]:
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _complex(parts: tuple[Any, ...]) -> Any:
    """Python's if the parts are Python's."""
    number = complex(*parts)
    return number if type(parts[0]) is float else np.result_type(parts[0], np.complex64).type(number)


def _record(parts: tuple[Any, ...]) -> Any:
    """From a class, and then each name and its value."""
    return new_record(parts[0], parts[1::2], parts[2::2])


def _numbers(parts: tuple[Any, ...]) -> list[Any]:
    """A list in a graph of format 1: a count, each form's column and whether it is Python's, the forms, the columns."""
    count, forms, tags, *columns = parts
    options = [columns[at][:count].tolist() if python else list(columns[at][:count]) for python, at in forms]
    return (
        [options[tag][at] for at, tag in enumerate(tags[:count].tolist())]
        if len(forms) > 1
        else next(iter(options), [])
    )


def fill_in(template: str, arguments: tuple[Any, ...], named: tuple[tuple[str, Any], ...]) -> str:
    return template.format(*arguments, **dict(named))


def _replay(parts: tuple[Any, ...]) -> Any:
    """The first part, once each of the rest has been written."""
    for change in filter(None, parts[1:]):
        write(*change)
    return parts[0]


def write(owner: Any, name: str | tuple[Any] | None, value: Any, *before: Any) -> None:
    """Set an attribute, the item whose key is in the tuple, or else all the contents of a list or a dict.

    What the call found there `before` is not put back, since another thread may have set it meanwhile.
    """
    for old in before:
        if value is old or (type(value) is type(old) and np.isscalar(old) and repr(value) == repr(old)):
            return
    if isinstance(name, str):
        setattr(owner, name, value)
    elif name is not None:
        owner[name[0]] = value
    elif isinstance(owner, list):
        owner[:] = value
    else:
        owner.clear()
        owner.update(value)


BUILDERS: dict[str, Callable[[tuple[Any, ...]], Any]] = {
    "tuple": tuple,
    "list": list,
    "dict": _dict,
    "slice": lambda parts: slice(*parts),
    "range": lambda parts: range(*parts),
    "dtype": lambda parts: np.dtype(*parts),
    "int": lambda parts: int(*parts),
    "numbers": _numbers,
    "encoded": decoded,
    "rows": container_of,
    "box": value_of,
    "replay": _replay,
    "complex": _complex,
    "record": _record,
    "call": lambda parts: parts[0](*parts[1:]),
    "text": lambda parts: parts[0](*parts[1:]),
}
