"""Keep the source of decorated functions, and carry it with them to other processes."""

import functools
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

from thalweg.frontend.syntax.source import lines_of

# The text of each file as it was when a function in it was decorated, in case it is edited before the first call.
SNAPSHOTS: dict[str, list[str]] = {}


def remember_source(function: types.FunctionType) -> None:
    file = function.__code__.co_filename
    SNAPSHOTS[file] = lines_of(function) or SNAPSHOTS.get(file, [])


def pickled(decorated: Any, function: types.FunctionType, decorator: Callable[..., Any]) -> Any:
    """By name if another process can import it, and otherwise as the function with its decorator and its source."""
    found: Any = sys.modules.get(function.__module__)
    for name in function.__qualname__.split("."):
        found = getattr(found, name, None)
    if found is decorated and function.__module__ != "__main__":
        return function.__qualname__
    if found is decorated:
        # Python's pickle finds the twin by its name, while cloudpickle copies it, as it does all of `__main__`.
        function = decorated.twin
    files = {each.__code__.co_filename: each for each in _reached(function, function.__module__, set())}
    sources = {file: lines for file, each in files.items() if (lines := SNAPSHOTS.get(file) or lines_of(each))}
    return _restored, (function, decorator, sources | getattr(decorated, "carried_sources", {}))


def twin_of(function: types.FunctionType) -> types.FunctionType:
    """A copy, for the attribute `twin` of what decorates the function."""
    twin = types.FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    twin.__kwdefaults__, twin.__qualname__ = function.__kwdefaults__, f"{function.__qualname__}.twin"
    return twin


def _restored(function: Any, decorator: Callable[..., Any], sources: dict[str, list[str]]) -> Any:
    *path, last = function.__qualname__.split(".")
    owner = functools.reduce(lambda found, name: getattr(found, name, None), path, sys.modules.get(function.__module__))
    if last == "twin" and getattr(owner, "twin", None) is function:
        return owner
    function.__qualname__ = function.__qualname__.removesuffix(".twin")
    (made := decorator(function)).carried_sources = sources
    SNAPSHOTS.update(sources)
    return made


def _reached(value: Any, module: str, seen: set[int]) -> Iterator[types.FunctionType]:
    """A function of this module, and the functions and classes there that it can name."""
    if id(value) in seen or getattr(value, "__module__", module) != module:
        return
    seen.add(id(value))
    inner: list[Any] = []
    if isinstance(value, types.FunctionType):
        yield value
        cells = (cell.cell_contents for cell in value.__closure__ or () if cell != types.CellType())
        inner = [*map(value.__globals__.get, _names(value.__code__)), *cells, *(value.__defaults__ or ())]
    elif isinstance(value, type):
        inner = [
            getattr(member, "fget", None) or getattr(member, "__func__", member) for member in vars(value).values()
        ]
    elif isinstance(value, tuple | list | dict):
        inner = [item for item in (value.values() if isinstance(value, dict) else value) if callable(item)]
    for each in (*inner, type(value)):
        yield from _reached(each, module, seen)


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    yield from (name for inner in code.co_consts if isinstance(inner, types.CodeType) for name in _names(inner))
