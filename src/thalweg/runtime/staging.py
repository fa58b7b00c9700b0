"""Keep the host's and a device's copies of memory in step during one call.

Compiled code works on the device's copies. Python sees the host's: the caller's NumPy arrays, the arguments and
answers of host calls, and the results.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.runtime.devices import (
    Device,
    DeviceView,
    address_of,
    has_aligned_strides,
    overlapping_groups,
    require_aligned,
    span_of,
    span_of_all,
)
from thalweg.runtime.interop.dlpack import array_at

_WIDEST_ELEMENT = 8


class Treatment(NamedTuple):
    """What the program does with one of the caller's arrays. With an `order`, the device's copy is dense in it."""

    is_read: bool
    is_written: bool
    order: tuple[int, ...] | None = None


def _bytes_under(arrays: Sequence[Any]) -> Any:
    low, high = span_of_all(arrays)
    is_frozen = not any(array.flags.writeable for array in arrays)
    return array_at(low, [high - low], None, np.dtype(np.uint8), is_frozen, arrays).view(type(_plain(arrays[0])))


def _plain(array: Any) -> Any:
    return array if isinstance(array, DeviceView) else np.asarray(array)


def _moved(array: Any, source: Any, target: Any) -> Any:
    """The array that lies in the bytes `target` as this one lies in the bytes `source`."""
    offset = address_of(array) - address_of(source) if array.size else 0
    made = type(target)(array.shape, array.dtype, target, offset, array.strides if array.size else None)
    if not array.flags.writeable:
        made.flags.writeable = False
    return require_aligned(made)


def _is_within(array: Any, memory: Any) -> bool:
    (low, high), (first, end) = span_of(array), span_of(memory)
    return first <= low < high <= end


class _Mirror:
    """The same bytes on both sides. Where `written` lists arrays, only their elements may be changed on the host."""

    def __init__(self, host: Any, device: Any, written: Sequence[Any] | None = None) -> None:
        self.host, self.device, self.written = host, device, written

    def to_device(self) -> None:
        self.device.home.upload(address_of(self.device), address_of(self.host), self.device.size)

    def to_host(self) -> None:
        host = self.host
        if self.written == [] or not host.flags.writeable:
            return
        is_whole = self.written is None or any(a.nbytes == host.nbytes and _is_dense(a) for a in self.written)
        landed = host if is_whole else np.empty_like(host)
        self.device.home.download(address_of(landed), address_of(self.device), self.device.size)
        for array in () if is_whole else self.written or ():
            array[...] = _moved(array, host, landed)


def _is_dense(array: Any) -> bool:
    return bool(array.transpose(np.argsort(array.strides).tolist()).flags.f_contiguous)


class _Packed(NamedTuple):
    """A strided array of the caller's, and its dense copy. Both have their axes from slow to fast."""

    host: Any
    device: Any
    is_written: bool

    def to_device(self) -> None:
        dense = np.ascontiguousarray(self.host)
        self.device.home.upload(address_of(self.device), address_of(dense), dense.nbytes)

    def to_host(self) -> None:
        if self.is_written:
            dense = np.empty(self.host.shape, self.host.dtype)
            self.device.home.download(address_of(dense), address_of(self.device), dense.nbytes)
            self.host[...] = dense


class Staging:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._mirrors: list[_Mirror] = []
        self._packed: list[_Packed] = []
        self._arguments: list[tuple[Any, Any]] = []
        self._lent: list[_Mirror | _Packed] = []
        """The copies that the latest host call could see. It keeps none of them."""

    def receive(self, arrays: Sequence[Any], treatments: Sequence[Treatment]) -> list[Any]:
        """The device's copy of each of the caller's arrays."""
        views: dict[int, Any] = {}
        # One object may be several arguments.
        named = {id(own := np.asarray(array).view()): own for array in arrays}
        plans = dict(zip(named, treatments, strict=True))
        for key, (is_read, is_written, order) in plans.items():
            if order is not None:
                host = named[key].transpose(order)
                self._packed.append(packed := _Packed(host, self.device.empty(host.shape, host.dtype), is_written))
                views[key] = packed.device.transpose(np.argsort(order).tolist())
                if is_read:
                    packed.to_device()
        for group in overlapping_groups(named[key] for key in named if key not in views):
            mirror = self._mirror_of_host(group, [array for array in group if plans[id(array)].is_written])
            views |= {id(array): _moved(array, mirror.host, mirror.device) for array in group}
            self._mirrors.append(mirror)
            if any(plans[id(array)].is_read for array in group):
                mirror.to_device()
        self._arguments = [(array, views[key]) for array, key in zip(arrays, named, strict=True)]
        return [view for _, view in self._arguments]

    def _mirror_of_host(self, arrays: Sequence[Any], written: Sequence[Any] | None) -> _Mirror:
        host = _bytes_under(arrays)
        # The copy starts wherever makes every array aligned, which the original need not be.
        starts = [(address_of(a) - address_of(host), a.dtype.alignment) for a in arrays if a.size]
        pad = next((pad for pad in range(_WIDEST_ELEMENT) if all((pad + at) % unit == 0 for at, unit in starts)), None)
        if pad is None or not all(map(has_aligned_strides, arrays)):
            raise UnsupportedError("a GPU cannot work on elements that are not aligned", "Pass a copy of the array.")
        return _Mirror(host, self.device.empty([pad + host.size], host.dtype)[pad:], written)

    def _on_host(self, views: Sequence[Any], current: Sequence[_Mirror | _Packed]) -> list[Any]:
        """The host's array for each view. The `current` copies are brought up to date too."""
        found, self._lent = {}, list(current)
        for view in views:
            if mirror := next((mirror for mirror in self._mirrors if _is_within(view, mirror.device)), None):
                if not any(mirror is lent for lent in self._lent):
                    self._lent.append(mirror)
                found[id(view)] = self._as_argument(view) or [_moved(view, mirror.device, mirror.host)]
        for group in overlapping_groups([view for view in views if id(view) not in found]):
            device = _bytes_under(group)
            self._lent.append(mirror := _Mirror(np.empty(device.size, np.uint8), device))
            found |= {id(view): [_moved(view, device, mirror.host)] for view in group}
        for copy in self._lent:
            copy.to_host()
        return [found[id(view)][0] for view in views]

    def _as_argument(self, view: Any) -> list[Any]:
        return [array for array, own in self._arguments if own.__array_interface__ == view.__array_interface__][:1]

    def before_call(self, objects: tuple[Any, ...], *views: Any) -> list[Any]:
        """Bring up to date all that a host call can see through these objects, and give its array for each view."""

        def is_seen(host: Any) -> bool:
            return any(not isinstance(value, np.ndarray) or np.may_share_memory(value, host) for value in objects)

        return self._on_host(views, [copy for copy in self._copies() if is_seen(copy.host)])

    def _copies(self) -> list[_Mirror | _Packed]:
        return [*self._mirrors, *self._packed]

    def after_call(self) -> None:
        """For a call that may have written what it can see."""
        for copy in self._lent:
            copy.to_device()

    def adopt(self, array: Any) -> Any:
        """The device's view for an array that a host call answered with."""
        known = (copy for copy in self._lent if isinstance(copy, _Mirror) and _is_within(array, copy.host))
        if (mirror := next(known, None)) is None:
            (mirror := self._mirror_of_host([array], None)).to_device()
        return _moved(array, mirror.host, mirror.device)

    def finish(self, *results: Any) -> list[Any]:
        """Write back to the caller's arrays, and give the host's array for each of these."""
        return self._on_host(results, self._copies())


def begin(device: Device, treatments: Sequence[Treatment], *arrays: Any) -> tuple[Any, ...]:
    """The staging for one call, and the device's copy of each of the caller's arrays."""
    return (staging := Staging(device)), *staging.receive(arrays, treatments)
