"""Typed containers, which are plain lists and dicts: compiled code takes those as they are."""

import sys
from typing import Any

from thalweg.runtime.numba import peers


class Plain(type):
    """Such a class makes, and is taken for the class of, its `plain` one."""

    plain: type

    def __call__(cls, items: Any = (), **settings: Any) -> Any:
        return cls.plain(items)

    def __instancecheck__(cls, value: Any) -> bool:
        numbas = peers.loaded("typed")
        return isinstance(value, (cls.plain, *([getattr(numbas, cls.__name__)] if numbas else [])))

    def __eq__(cls, other: object) -> bool:
        """For `type(x) == List`."""
        return other is cls or other is cls.plain

    __hash__ = type.__hash__

    def __getitem__(cls, item: Any) -> Any:
        return cls


class List(metaclass=Plain):
    plain = list

    @staticmethod
    def empty_list(item_type: Any, allocated: int = 0) -> list[Any]:
        return []


class Dict(metaclass=Plain):
    plain = dict

    @staticmethod
    def empty(key_type: Any, value_type: Any, n_keys: int = 0) -> dict[Any, Any]:
        return {}


# Numba has each class in a module of its own too.
typedlist = typeddict = sys.modules[__name__]


def __getattr__(name: str) -> Any:
    if name.startswith("__") or not (numbas := peers.installed("typed")):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(numbas, name)
