"""Which devices there are, which is the default, and waiting for them."""

from typing import NamedTuple

from thalweg.errors import DeviceError
from thalweg.runtime.devices import DEVICE_KINDS, devices_in_use, devices_of, open_device
from thalweg.runtime.pending import settle
from thalweg.runtime.system.quotas import installed_memory
from thalweg.target import native

_default = "cpu"


class DeviceInfo(NamedTuple):
    """`device` is what other functions take, `name` is the maker's, and `memory` is in bytes."""

    device: str
    name: str
    memory: int


class Devices(list[DeviceInfo]):
    """`missing` says, for each kind of device of which none works, why not."""

    def __init__(self) -> None:
        super().__init__()
        self.missing: dict[str, str] = {}

    def __repr__(self) -> str:
        lines = [f"{device}: {name}, {memory / 2**30:.1f} GiB" for device, name, memory in self]
        return "\n".join([*lines, *(f"{kind} is missing: {reason}" for kind, reason in self.missing.items())])


def devices() -> Devices:
    """The CPU, and each device that can be opened."""
    found = Devices()
    found.append(DeviceInfo("cpu", native().name, installed_memory()))
    for kind in DEVICE_KINDS:
        try:
            listed = devices_of(kind)
        except DeviceError as error:
            found.missing[kind], listed = str(error), []
        for device in listed:
            try:
                device.allocate(1)
                found.append(DeviceInfo(device.name, device.model, device.memory))
            except (DeviceError, MemoryError) as error:
                found.missing[device.name] = str(error)
    return found


def default_device() -> str:
    """Where a tensor is made if no device is named. It is "cpu" until it is set."""
    return _default


def set_default_device(device: str) -> None:
    global _default
    _default = opened.name if (opened := open_device(device)) else "cpu"


def synchronize(device: str | None = None) -> None:
    """Compute all pending formulas, and wait for the device, or for every device if none is named."""
    settle()
    for each in devices_in_use() if device is None else filter(None, [open_device(device)]):
        each.wait()
