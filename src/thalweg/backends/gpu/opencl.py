"""OpenCL devices, through PyOpenCL."""

import ctypes
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyopencl as cl

from thalweg.backends.gpu import drivers
from thalweg.backends.gpu.device import Gpu
from thalweg.errors import DeviceError
from thalweg.runtime.devices import Device, address_of
from thalweg.target import LARGEST_GROUP

_OUT_OF_MEMORY = ("MEM_OBJECT_ALLOCATION_FAILURE", "OUT_OF_HOST_MEMORY", "INVALID_BUFFER_SIZE")
_OPTIONS = "-cl-std=CL1.2 -cl-fp32-correctly-rounded-divide-sqrt -w"


def _what_is_lacking(device: Any) -> list[str]:
    """Without any of these, a result could differ from NumPy's."""
    single, extensions = device.single_fp_config, device.extensions.split()
    needs = {
        "float64": "cl_khr_fp64" in extensions,
        "64-bit atomics": "cl_khr_int64_base_atomics" in extensions,
        "subnormal float32": single & cl.device_fp_config.DENORM,
        "exact float32 division": single & cl.device_fp_config.CORRECTLY_ROUNDED_DIVIDE_SQRT,
        f"groups of {LARGEST_GROUP} items": device.max_work_group_size >= LARGEST_GROUP,
        "a compiler": device.compiler_available,
    }
    return [name for name, is_there in needs.items() if not is_there]


def find_devices() -> list[Device]:
    """GPUs come first."""
    try:
        found = [device for platform in cl.get_platforms() for device in platform.get_devices()]
    except cl.Error as error:
        raise DeviceError(f"no OpenCL driver is installed: {error}") from None
    usable = sorted((d for d in found if not _what_is_lacking(d)), key=lambda d: not d.type & cl.device_type.GPU)
    if not usable:
        reasons = [f"{device.name} lacks {', '.join(_what_is_lacking(device))}" for device in found]
        raise DeviceError("; ".join(reasons) or "no OpenCL driver has a device")
    return [OpenClDevice(index, device) for index, device in enumerate(usable)]


class OpenClDevice(Gpu):
    driver = drivers.OpenCl

    def __init__(self, index: int, device: Any) -> None:
        super().__init__("opencl", index, device.name.strip(), device.global_mem_size)
        self._device = device

    def find_function(self, name: str) -> int:
        """PyOpenCL may bring a loader of its own, and the handles that it makes are that loader's."""
        return ctypes.cast(ctypes.CDLL(cl._cl.__file__)[name], ctypes.c_void_p).value or 0

    def connect(self, record: Any) -> None:
        try:
            context = cl.Context([self._device])
            queue, buffers = cl.CommandQueue(context), np.zeros(drivers.MOST_BUFFERS, np.int64)
        except cl.Error as error:
            raise DeviceError(f"{self.name} cannot be opened: {error}") from None
        record.context, record.kept = context, (queue, buffers)
        record[drivers.CONTEXT], record[drivers.QUEUE] = context.int_ptr, queue.int_ptr
        record[drivers.BUFFERS] = address_of(buffers)

    def load_kernels(self, source: str, names: Sequence[str]) -> tuple[list[int], object]:
        """The driver keeps a cache of what it has built."""
        try:
            with warnings.catch_warnings(action="ignore", category=cl.CompilerWarning):
                program = cl.Program(self.record.context, source).build(_OPTIONS, cache_dir=False)
            kernels = [cl.Kernel(program, name) for name in names]
        except cl.Error as error:
            raise DeviceError(f"{self.name} cannot build the generated kernels: {error}") from None
        return [kernel.int_ptr for kernel in kernels], kernels

    def describe_status(self, status: int) -> tuple[str, bool]:
        name = cl.status_code.to_string(status, "status %d")
        return name, name in _OUT_OF_MEMORY
