"""Compare what two calls returned or left behind: numbers, arrays and tensors, within containers and records."""

import enum
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from thalweg.api.inspection.copies import fields_of
from thalweg.runtime.tensors import is_tensor
from thalweg.testing.elements.number_types import Array
from thalweg.testing.elements.report import Report
from thalweg.testing.tensors import as_array

Judge = Callable[[Array, Array], Report]


class Difference(NamedTuple):
    """`path` is as "result[0].x". `report` is that of the comparison of two arrays, or has only a problem."""

    path: str
    report: Report

    def __str__(self) -> str:
        return f"{self.path}: {self.report}"


def difference(path: str, problem: str) -> Difference:
    return Difference(path, Report((problem,)))


def _type_name(value: Any) -> str:
    return f"{type(value).__module__}.{type(value).__qualname__}".removeprefix("builtins.")


def _members(value: Any) -> dict[str, Any] | None:
    """By the text that selects each."""
    if isinstance(value, np.random.Generator):
        return {".bit_generator.state": value.bit_generator.state}
    if isinstance(value, dict):
        return {f"[{key!r}]": item for key, item in value.items()}
    if isinstance(value, tuple | list):
        return {f"[{at}]": item for at, item in enumerate(value)}
    fields = None if isinstance(value, enum.Enum | int | str) else fields_of(value)
    return None if fields is None else {f".{name}": item for name, item in fields.items()}


def _has_a_value(item: Any) -> bool:
    """A closure, or a bare object, is made anew by each call and equals only itself."""
    if isinstance(item, type | enum.Enum):
        return True
    return not callable(item) and any("__eq__" in vars(owner) for owner in type(item).__mro__[:-1])


def differences(
    actual: Any, expected: Any, judge: Judge, path: str, within: frozenset[int] = frozenset()
) -> Iterator[Difference]:
    """Types must be the same at every level, but that compiled code gives a `thalweg.Tensor` for any library's.

    `judge` compares arrays, tensors and floats.
    """
    if is_tensor(actual) and is_tensor(expected):
        actual, expected = as_array(actual), as_array(expected)
    if type(actual) is not type(expected):
        yield difference(path, f"the type is {_type_name(actual)}, not {_type_name(expected)}")
    elif isinstance(expected, np.ndarray | np.generic | float | complex):
        if not (report := judge(np.asarray(actual), np.asarray(expected))):
            yield Difference(path, report)
    elif (theirs := _members(expected)) is None:
        if _has_a_value(expected) and actual != expected:
            yield difference(path, f"{actual!r} is not {expected!r}")
    elif list(ours := _members(actual) or {}) != list(theirs):
        if isinstance(expected, tuple | list):
            yield difference(path, f"the length is {len(ours)}, not {len(theirs)}")
        else:
            yield difference(path, f"the members are {' '.join(ours) or 'none'}, not {' '.join(theirs) or 'none'}")
    elif id(expected) not in within:
        for name, item in theirs.items():
            yield from differences(ours[name], item, judge, path + name, within | {id(expected)})
