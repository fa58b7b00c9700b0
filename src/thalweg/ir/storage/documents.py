"""Read parsed JSON so that every complaint names the path of the field."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Any, NoReturn, TypeVar

from thalweg.errors import InvalidGraphError
from thalweg.ir.dtypes import INT64_MAX, INT64_MIN

_T = TypeVar("_T")
_KINDS = {dict: "an object", list: "a list", str: "a string", int: "an integer", bool: "a boolean"}


class Field:
    def __init__(self, value: Any, path: str = "graph") -> None:
        self.value, self.path = value, path

    def fail(self, problem: str) -> NoReturn:
        raise InvalidGraphError(f"{self.path}: {problem}")

    def _found(self) -> str:
        return _KINDS[type(self.value)] if isinstance(self.value, dict | list) else json.dumps(self.value)[:80]

    def of(self, kind: type[_T]) -> _T:
        if type(self.value) is not kind:
            self.fail(f"expected {_KINDS[kind]}, found {self._found()}")
        return self.value

    def __getitem__(self, name: str) -> Field:
        found = Field(self.of(dict).get(name), f"{self.path}.{name}")
        return found if name in self.value else found.fail("the field is missing")

    def items(self, count: int | None = None) -> list[Field]:
        values = self.of(list)
        if count not in (None, len(values)):
            self.fail(f"expected {count} items, found {len(values)}")
        return [Field(value, f"{self.path}[{at}]") for at, value in enumerate(values)]

    def null(self) -> Any:
        if self.value is not None:
            self.fail(f"expected null, found {self._found()}")

    def among(self, choices: Collection[str]) -> Any:
        if self.of(str) not in choices:
            self.fail(
                f"expected {'one of ' * (len(choices) > 1)}{', '.join(map(json.dumps, choices))}, found {self._found()}"
            )
        return self.value

    def integer(self, low: int = INT64_MIN, high: int = INT64_MAX) -> int:
        if not low <= self.of(int) <= high:
            self.fail(f"{self.value} is not between {low} and {high}")
        return self.of(int)
