"""What a function can change besides its arguments: arrays in globals, closures and defaults, and random state."""

import contextlib
import functools
import random
import types
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from thalweg.api.copies import assignable, reachable
from thalweg.errors import UnsupportedError
from thalweg.runtime.tensors import Viewed, is_tensor, view_of
from thalweg.testing.number_types import Array
from thalweg.testing.tensors import as_array


def _names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names_in(constant)


def _outside_values(function: types.FunctionType) -> Iterator[tuple[str, Any]]:
    yield from (
        (name, function.__globals__[name]) for name in _names_in(function.__code__) if name in function.__globals__
    )
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):
            yield name, cell.cell_contents
    yield f"the defaults of {function.__name__}", (function.__defaults__, function.__kwdefaults__)


def _rewinder(generator: Any) -> Callable[[], object]:
    """What puts a generator, or a module that keeps one, back in its present state."""
    if isinstance(generator, np.random.Generator):
        return functools.partial(setattr, generator.bit_generator, "state", generator.bit_generator.state)
    if generator is np.random or isinstance(generator, np.random.RandomState):
        return functools.partial(generator.set_state, generator.get_state(legacy=False))
    return functools.partial(generator.setstate, generator.getstate())


def _view_in(item: Any) -> Any:
    """Our own tensors are reached through their views. One that compiled code refuses cannot be written by it."""
    with contextlib.suppress(UnsupportedError):
        if is_tensor(item) and not isinstance(item, Viewed):
            return view_of(item)
    return item if isinstance(item, np.ndarray) else None


class Surroundings:
    """The state that a function, and the helpers in its module, can reach by name."""

    def __init__(self, function: types.FunctionType) -> None:
        self._arrays: dict[str, list[Any]] = {}
        self._generators: list[Any] = [np.random, random]
        seen: dict[int, Any] = {id(function): function}
        functions = [function]
        for caller in functions:
            for name, value in _outside_values(caller):
                for item in reachable(value, seen):
                    if (view := _view_in(item)) is not None and view.flags.writeable:
                        self._arrays.setdefault(name, []).append(assignable(view))
                    elif isinstance(item, np.random.Generator | np.random.RandomState) or type(item) is random.Random:
                        self._generators.append(item)
                    elif isinstance(item, types.FunctionType) and item.__globals__ is function.__globals__:
                        functions.append(item)

    def contents(self) -> dict[str, list[Array]]:
        return {name: [as_array(array).copy() for array in arrays] for name, arrays in self._arrays.items()}

    @contextlib.contextmanager
    def restored(self) -> Iterator[None]:
        before, rewinders = self.contents(), list(map(_rewinder, self._generators))
        try:
            yield
        finally:
            for name, arrays in self._arrays.items():
                for array, saved in zip(arrays, before[name], strict=True):
                    if as_array(array).tobytes() != saved.tobytes():
                        array[...] = saved
            for rewind in rewinders:
                rewind()
