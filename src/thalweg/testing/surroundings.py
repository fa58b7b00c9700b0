"""What a function can change besides its arguments: arrays in globals, closures and defaults, and random state."""

import contextlib
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.api.inspection.copies import assignable
from thalweg.api.inspection.generators import named_by, rewinder
from thalweg.errors import UnsupportedError
from thalweg.runtime.tensors import Viewed, is_tensor, view_of
from thalweg.testing.elements.number_types import Array
from thalweg.testing.tensors import as_array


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
        self._rewind = rewinder(function)
        for name, item in named_by(function):
            if (view := _view_in(item)) is not None and view.flags.writeable:
                self._arrays.setdefault(name, []).append(assignable(view))

    def contents(self) -> dict[str, list[Array]]:
        return {name: [as_array(array).copy() for array in arrays] for name, arrays in self._arrays.items()}

    @contextlib.contextmanager
    def restored(self) -> Iterator[None]:
        before = self.contents()
        try:
            yield
        finally:
            for name, arrays in self._arrays.items():
                for array, saved in zip(arrays, before[name], strict=True):
                    if as_array(array).tobytes() != saved.tobytes():
                        array[...] = saved
            self._rewind()
