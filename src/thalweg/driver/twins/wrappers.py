"""Reach the function behind a wrapper that has no source, such as a decorator writes with `exec`.

The wrapper's own code runs, with globals in which a twin stands for the function that it wraps.
"""

import types
from typing import Any


class _Overlay(dict[str, Any]):
    under: dict[str, Any]

    def __missing__(self, name: str) -> Any:
        return self.under[name]


def wrapped_by(function: types.FunctionType) -> tuple[str, types.FunctionType] | None:
    """The global by which it calls what it wraps, and that function. Its globals must be no module's."""
    wrapped, names = function.__dict__.get("__wrapped__"), function.__globals__
    if isinstance(wrapped, types.FunctionType) and "__spec__" not in names:
        for name in function.__code__.co_names:
            if names.get(name) is wrapped:
                return name, names[name]
    return None


def around(wrapper: types.FunctionType, name: str, twin: types.FunctionType) -> types.FunctionType:
    names = _Overlay({key: value for key, value in wrapper.__globals__.items() if key.startswith("__")} | {name: twin})
    names.under = wrapper.__globals__
    made = types.FunctionType(wrapper.__code__, names, wrapper.__name__, wrapper.__defaults__, wrapper.__closure__)
    made.__kwdefaults__, made.__qualname__ = wrapper.__kwdefaults__, wrapper.__qualname__
    return made
