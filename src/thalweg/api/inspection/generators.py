"""Find what a function can reach besides its arguments, and put its random generators back as they were."""

import contextlib
import functools
import gc
import random
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from thalweg.api.inspection.copies import reachable
from thalweg.driver.function import CompiledFunction

# The code of these has no generator of its own, apart from the two global ones.
_LIBRARIES = {*sys.stdlib_module_names, "numpy", "scipy", "thalweg"}


def _names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names_in(constant)


def outside_values(function: types.FunctionType) -> Iterator[tuple[str, Any]]:
    """The globals that it names, what it closes over, and its defaults."""
    yield from (
        (name, function.__globals__[name]) for name in _names_in(function.__code__) if name in function.__globals__
    )
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):
            yield name, cell.cell_contents
    yield f"the defaults of {function.__name__}", (function.__defaults__, function.__kwdefaults__)


def named_by(function: types.FunctionType) -> Iterator[tuple[str, Any]]:
    """All that the outside values of a function, and of the helpers in its module, hold. Each comes with its name."""
    seen: dict[int, Any] = {id(function): function}
    functions = [function]
    for caller in functions:
        for name, value in outside_values(caller):
            for item in reachable(value, seen):
                yield name, item
                if isinstance(item, types.FunctionType) and item.__globals__ is function.__globals__:
                    functions.append(item)


def _is_of_a_library(module: object) -> bool:
    return str(module).partition(".")[0] in _LIBRARIES


def _referents(value: Any) -> list[Any]:
    """Of a module, a function reaches only the attributes that it names. None of the user's code is run."""
    kind = type(value)
    if issubclass(kind, CompiledFunction):
        return [value.python_function]
    if kind is types.FunctionType:
        if _is_of_a_library(value.__globals__.get("__name__")):
            return [value.__closure__]
        found, names = [item for _, item in outside_values(value)], set(_names_in(value.__code__))
        found += [vars(value), *(sys.modules[name] for name in names & sys.modules.keys())]
        seen = set[int]()
        for item in found:
            if issubclass(type(item), types.ModuleType) and id(item) not in seen:
                seen.add(id(item))
                found += [vars(item)[name] for name in names & vars(item).keys()]
        return found
    if issubclass(kind, types.ModuleType | types.FrameType):
        return []
    return [] if issubclass(kind, type) and _is_of_a_library(value.__module__) else gc.get_referents(value)


def _rewinders(roots: Iterable[Any]) -> Iterator[Callable[[], object]]:
    yield functools.partial(np.random.set_state, np.random.get_state(legacy=False))
    yield functools.partial(random.setstate, random.getstate())
    pending, seen = list(roots), dict[int, Any]()
    while pending:
        if id(value := pending.pop()) in seen:
            continue
        seen[id(value)], kind = value, type(value)
        if issubclass(kind, np.random.BitGenerator):
            yield functools.partial(setattr, value, "state", value.state)
        elif issubclass(kind, np.random.RandomState):
            yield functools.partial(value.set_state, value.get_state(legacy=False))
        elif issubclass(kind, random.Random) and not issubclass(kind, random.SystemRandom):
            yield functools.partial(value.setstate, value.getstate())
        else:
            pending += _referents(value)


def rewinder(*roots: Any) -> Callable[[], None]:
    """What puts the global generators, and all that these functions and objects lead to, back in their state of now."""
    steps = list(_rewinders(roots))

    def rewind() -> None:
        for step in steps:
            step()

    return rewind
