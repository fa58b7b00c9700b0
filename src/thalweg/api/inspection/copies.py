"""Copy a call's arguments so that the function cannot tell: with their strides, alignment, flags and overlap."""

import copy
import types
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thalweg.api.tensors.tensor import Tensor
from thalweg.driver.dispatch import Dispatcher
from thalweg.driver.function import CompiledFunction
from thalweg.runtime.devices import DeviceView, address_of, overlapping_groups, span_of_all
from thalweg.runtime.fences import FencedMemory
from thalweg.runtime.tensors import view_of

_ALIGNMENT = 64
# Code is not data: every copy of a call refers to the same.
_SHARED = type | types.ModuleType | types.FunctionType | Dispatcher


def fields_of(value: Any) -> dict[str, Any] | None:
    """The attributes of an instance, in its `__dict__` or its slots. None for what is not a record of data."""
    if isinstance(value, _SHARED | types.MethodType | np.ndarray):
        return None
    if isinstance(value, Tensor):
        # Its slots hold a formula, and a view that the host may be unable to read.
        return {"device": value.device, "values": value.download()}
    members = (member for owner in type(value).__mro__ if "__slots__" in vars(owner) for member in vars(owner).values())
    slots = [member.__name__ for member in members if isinstance(member, types.MemberDescriptorType)]
    if not slots and not hasattr(value, "__dict__"):
        return None
    return getattr(value, "__dict__", {}) | {name: getattr(value, name) for name in slots if hasattr(value, name)}


def reachable(value: Any, seen: dict[int, Any] | None = None) -> Iterator[Any]:
    """The value, and whatever its containers and records hold, each once."""
    seen, pending = {} if seen is None else seen, [value]
    while pending:
        if id(value := pending.pop()) in seen:
            continue
        seen[id(value)] = value
        yield value
        match value:
            case tuple() | list():
                pending += reversed(value)
            case dict():
                pending += reversed(value.values())
            case types.MethodType():
                pending += value.__self__, value.__func__
            case Tensor():
                pending.append(view_of(value))
            case CompiledFunction():
                pending.append(value.python_function)
            case _:
                pending += reversed((fields_of(value) or {}).values())


def assignable(view: Any) -> Any:
    """The view in a form that Python may read and write, wherever its memory is."""
    return Tensor.over(view, [True]) if isinstance(view, DeviceView) else view


def _copied_on_devices(views: list[DeviceView]) -> Iterator[tuple[int, DeviceView]]:
    """The identity of each view, and its copy."""
    for kind in {type(view) for view in views}:
        for group in overlapping_groups(view for view in views if type(view) is kind and view.size):
            start, end = span_of_all(group)
            pad = start % _ALIGNMENT
            block = kind.home.empty([pad + end - start], np.dtype(np.uint8))
            kind.home.copy(address_of(block) + pad, start, end - start)
            for view in group:
                twin = kind(view.shape, view.dtype, block, pad + address_of(view) - start, view.strides)
                twin.flags.writeable = view.flags.writeable
                yield id(view), twin


class Copies:
    """`values` is a deep copy, whose arrays on the CPU lie between guard bytes. What is `shared` is not copied."""

    def __init__(self, values: Any, fenced: type[FencedMemory] = FencedMemory, shared: Iterable[Any] = ()) -> None:
        found = list(reachable(values))
        made: dict[int, Any] = {id(item): item for item in found if isinstance(item, _SHARED)}
        arrays = [item for item in found if type(item) in (np.ndarray, np.memmap) and not item.dtype.hasobject]
        self._memories: list[tuple[FencedMemory, list[NDArray[Any]]]] = []
        for array in arrays:
            if not array.size:
                made[id(array)] = array.view()
        for group in overlapping_groups(array for array in arrays if array.size):
            start, end = span_of_all(group)
            memory, views = fenced(end - start, _ALIGNMENT, start % _ALIGNMENT), []
            for array in group:
                views.append(memory.view(array.shape, array.dtype, address_of(array) - start, array.strides))
                views[-1][...] = array
                made[id(array)] = twin = views[-1].view(type(array))
                # The flag itself warns when it is read from the result of `np.broadcast_arrays`.
                twin.flags.writeable = not array.__array_interface__["data"][1]
            self._memories.append((memory, views))
        made.update(_copied_on_devices([item for item in found if isinstance(item, DeviceView)]))
        for tensor in (item for item in found if isinstance(item, Tensor)):
            view = view_of(tensor)
            made[id(tensor)] = Tensor.over(made.get(id(view), view), [True])
        made.update((id(item), item) for item in shared)
        self.values = copy.deepcopy(values, made)

    def stray_writes(self) -> list[str]:
        return [problem for memory, views in self._memories for problem in memory.stray_writes(views)]
