"""Devices by name, and arrays whose memory is on one."""

from __future__ import annotations

import math
import pkgutil
import re
import threading
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.lib.array_utils import byte_bounds

from thalweg.errors import DeviceError, UnsupportedError
from thalweg.runtime.system.extras import needing

# Each of these lists the devices of its kind, or raises DeviceError with the reason why there are none.
_BACKENDS = {"cuda": "thalweg.backends.gpu.cuda:find_devices", "opencl": "thalweg.backends.gpu.opencl:find_devices"}
DEVICE_KINDS = tuple(_BACKENDS)
_VIEW_PREFIX = "array on "

_found: dict[str, list[Device]] = {}
_finding = threading.RLock()


class DeviceView(np.ndarray[Any, Any]):
    """An ndarray whose address is a device's. NumPy works out its views and its overlaps, and must never read it."""

    home: ClassVar[Device]

    def __repr__(self) -> str:
        return f"<{self.dtype}{list(self.shape)} on {self.home.name}>"

    __str__ = __repr__


def address_of(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


def span_of(array: Any) -> tuple[int, int]:
    """The first byte of the array's memory and the one after its last, which for an empty array are the same."""
    return byte_bounds(array) if array.size else (address_of(array),) * 2


def has_aligned_strides(array: Any) -> bool:
    unit = array.itemsize // (1 + (array.dtype.kind == "c"))
    return all(size < 2 or stride % unit == 0 for size, stride in zip(array.shape, array.strides, strict=True))


def require_aligned(view: Any) -> Any:
    """Each new layout over a device's memory passes here. A misaligned access would ruin the driver's whole context."""
    if isinstance(view, DeviceView) and view.size:
        if address_of(view) % view.dtype.alignment or not has_aligned_strides(view):
            raise UnsupportedError(f"this view as {view.dtype} is not aligned, as a GPU needs", "Take it of a copy.")
    return view


def overlapping_groups(arrays: Iterable[Any]) -> list[list[Any]]:
    """The arrays in groups whose spans are apart."""
    groups: list[list[Any]] = []
    end = 0
    for array in sorted(arrays, key=span_of):
        low, high = span_of(array)
        if not groups or low >= end:
            groups.append([])
        groups[-1].append(array)
        end = max(end, high)
    return groups


def span_of_all(arrays: Iterable[Any]) -> tuple[int, int]:
    lows, highs = zip(*map(span_of, arrays), strict=True)
    return min(lows), max(highs)


class Device:
    """Work on a device is done in the order in which it was issued. Only `download` and `wait` wait for it."""

    def __init__(self, kind: str, index: int, model: str, memory: int) -> None:
        self.kind, self.index, self.model, self.memory = kind, index, model, memory
        self.name = f"{kind}:{index}" if index else kind
        # A guard on an array's class is then a guard on its device.
        self.view_class: Any = type(_VIEW_PREFIX + self.name, (DeviceView,), {"home": self, "__module__": None})

    def allocate(self, size: int) -> Any:
        """An object that owns so many bytes, and lends their address as a buffer."""
        raise NotImplementedError

    def trim(self) -> None:
        """Give the driver every block that waits in the pool."""
        raise NotImplementedError

    def upload(self, target: int, source: int, size: int) -> None:
        raise NotImplementedError

    def download(self, target: int, source: int, size: int) -> None:
        raise NotImplementedError

    def copy(self, target: int, source: int, size: int) -> None:
        raise NotImplementedError

    def zero(self, target: int, size: int) -> None:
        raise NotImplementedError

    def wait(self) -> None:
        raise NotImplementedError

    def error(self, code: int) -> Exception:
        """The exception for a status of the driver, or for 0 that of the allocation which has just failed."""
        raise NotImplementedError

    def empty(self, shape: Sequence[int], dtype: np.dtype[Any]) -> Any:
        return self.view_class(shape, dtype, self.allocate(math.prod(shape) * dtype.itemsize))


def parse_device(name: object) -> tuple[str, int]:
    """The kind and the index."""
    match = re.fullmatch(r"([a-z]+)(?::([0-9]+))?", name) if isinstance(name, str) else None
    if not match or not (match[1] in _BACKENDS or name == "cpu"):
        raise ValueError(f"unknown device {name!r}: name 'cpu', 'cuda' or 'opencl', or one of several as 'cuda:1'")
    return match[1], int(match[2] or 0)


def devices_of(kind: str) -> list[Device]:
    with _finding:
        if kind not in _found:
            with needing(kind, DeviceError):
                find = pkgutil.resolve_name(_BACKENDS[kind])
            _found[kind] = find()
        return _found[kind]


def devices_in_use() -> list[Device]:
    return [device for found in list(_found.values()) for device in found]


def open_device(name: str) -> Device | None:
    """None stands for the CPU."""
    kind, index = parse_device(name)
    if kind == "cpu":
        return None
    if index >= len(found := devices_of(kind)):
        raise DeviceError(f"there is no device {name!r}, only {', '.join(repr(device.name) for device in found)}")
    return found[index]


def device_of_class(description: str) -> str:
    """The name of the device that holds the arrays of the class that a guard describes."""
    return description.removeprefix(_VIEW_PREFIX) if description.startswith(_VIEW_PREFIX) else "cpu"
