"""Choose the unions that are split before a library call. Each doubles the code for the call, so only a few are."""

import operator
from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.frontend.state.values import Box, Container, Scalar, Union, View, python_type

MOST_SPLIT = 4
_POSITIONS = {int, np.int64, np.int32, np.int16, np.int8}


def unions_in(value: Any) -> list[Union]:
    """The value if it is a union, or else the distinct ones among the parts of a tuple or a slice."""
    return list({id(union): union for union in _unions_in(value)}.values())


def _unions_in(value: Any) -> Iterator[Union]:
    if isinstance(value, Union):
        yield value
    elif isinstance(value, tuple | slice):
        for part in value if isinstance(value, tuple) else (value.start, value.stop, value.step):
            yield from _unions_in(part)


def union_to_split(function: Any, arguments: tuple[Any, ...], reads_items: bool) -> Union | None:
    """A handler sees a union only among several, as an item of a tuple or as one of a long list of arguments.

    Python's own functions mostly pass items on unread. `reads_items` says that this is another.
    """
    if function is dict or function is list:
        # Each arm would make an object of its own.
        return next((value for value in arguments[:1] if isinstance(value, Union)), None)
    unions = unions_in(arguments)
    is_subscript = function is operator.getitem or function is operator.setitem
    reads_items |= any(isinstance(value, View | Scalar) for value in arguments[: 1 if is_subscript else None])
    if len(unions) > (MOST_SPLIT if reads_items else 1):
        unions = unions_in(tuple(value for value in arguments if isinstance(value, Union | slice)))
        unions = unions if len(unions) <= MOST_SPLIT else []
        unions += unions_in(arguments[1:2]) if is_subscript else []
    return next(iter(unions), None)


def union_of_containers(values: tuple[Any, ...]) -> Union | None:
    """A method is always compiled for one container at a time, lest the fields of several be mixed."""
    unions = (value for value in values if isinstance(value, Union))
    return next((one for one in unions if any(isinstance(part, Container | Box) for part in one.alternatives)), None)


def is_mixed_position(owner: Any = None, index: Any = None) -> bool:
    """Whether the index is now a Python int and now NumPy's, which the owner cannot tell apart."""
    is_sequence = python_type(owner) in (np.ndarray, list, deque)
    return is_sequence and isinstance(index, Union) and {*map(python_type, index.alternatives)} <= _POSITIONS


def with_chosen(value: Any, union: Union, alternative: Any) -> Any:
    if isinstance(value, slice):
        return slice(*with_chosen((value.start, value.stop, value.step), union, alternative))
    if isinstance(value, tuple):
        return tuple(with_chosen(part, union, alternative) for part in value)
    return alternative if value is union else value
