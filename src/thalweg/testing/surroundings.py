"""What a function can change besides its arguments: arrays in globals, closures and defaults, and random state."""

import contextlib
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.api.copies import reachable
from thalweg.testing.number_types import Array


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


class Surroundings:
    """The state that a function, and the helpers in its module, can reach by name."""

    def __init__(self, function: types.FunctionType) -> None:
        self._arrays: dict[str, list[Array]] = {}
        self._generators: list[np.random.BitGenerator] = []
        seen: dict[int, Any] = {id(function): function}
        functions = [function]
        for caller in functions:
            for name, value in _outside_values(caller):
                for item in reachable(value, seen):
                    if isinstance(item, np.ndarray) and item.flags.writeable:
                        self._arrays.setdefault(name, []).append(item)
                    elif isinstance(item, np.random.Generator):
                        self._generators.append(item.bit_generator)
                    elif isinstance(item, types.FunctionType) and item.__globals__ is function.__globals__:
                        functions.append(item)

    def contents(self) -> dict[str, list[Array]]:
        return {name: [array.copy() for array in arrays] for name, arrays in self._arrays.items()}

    @contextlib.contextmanager
    def restored(self) -> Iterator[None]:
        before, legacy = self.contents(), np.random.get_state()
        states = [generator.state for generator in self._generators]
        try:
            yield
        finally:
            for name, arrays in self._arrays.items():
                for array, saved in zip(arrays, before[name], strict=True):
                    if array.tobytes() != saved.tobytes():
                        array[...] = saved
            for generator, state in zip(self._generators, states, strict=True):
                generator.state = state
            np.random.set_state(legacy)
