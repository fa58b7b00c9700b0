"""NVIDIA's devices, through `cuda-core` and NVRTC. Compiling needs no device and no toolkit."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from cuda import core
from cuda.bindings import driver, nvrtc

from thalweg.backends.gpu import drivers
from thalweg.backends.gpu.device import Gpu
from thalweg.errors import DeviceError
from thalweg.runtime.devices import Device, devices_of
from thalweg.runtime.native_types import keep_forever
from thalweg.runtime.system.disk_cache import Shelf
from thalweg.runtime.tensors import OUR_STREAM

# The generated driver calls each function as CUDA 12.0 declares it.
_INTERFACE_VERSION = 12000


def checked(answer: tuple[Any, ...]) -> Any:
    """What a function of the bindings gives after its status."""
    if answer[0] != 0:
        raise DeviceError(f"the CUDA driver failed with {answer[0].name}")
    return answer[1] if len(answer) > 1 else None


def cubin(source: str, architecture: str) -> bytes:
    """Machine code for an architecture such as "sm_90"."""
    try:
        shelf = Shelf(source, architecture, nvrtc.nvrtcVersion()[1:])
        for file, code in shelf.entries():
            shelf.mark_used(file)
            return code
        options = core.ProgramOptions(arch=architecture, std="c++17", fma=False, ftz=False, disable_warnings=True)
        code = bytes(core.Program(source, "c++", options).compile("cubin").code)
    except Exception as error:
        # The libraries raise classes of their own, which differ between releases.
        raise DeviceError(f"NVRTC cannot compile the generated kernels for {architecture}: {error}") from None
    shelf.add(code)
    return code


def find_devices() -> list[Device]:
    try:
        checked(driver.cuInit(0))
        found = list(map(CudaDevice, range(checked(driver.cuDeviceGetCount()))))
        built_with, offered = nvrtc.nvrtcVersion()[1], checked(driver.cuDriverGetVersion()) // 1000
    except Exception as error:
        raise DeviceError(f"CUDA does not start: {error}") from None
    if offered < built_with:
        raise DeviceError(f"the NVIDIA driver is for CUDA {offered}, and NVRTC {built_with} needs a later one")
    if not found:
        raise DeviceError("the NVIDIA driver has no device")
    return list(found)


class CudaDevice(Gpu):
    driver = drivers.Cuda

    def __init__(self, index: int) -> None:
        self._handle, described = checked(driver.cuDeviceGet(index)), core.Device(index)
        super().__init__("cuda", index, described.name, checked(driver.cuDeviceTotalMem(self._handle)))
        self.architecture = "sm_{}{}".format(*described.compute_capability)

    def find_function(self, name: str) -> int:
        stream = driver.CUdriverProcAddress_flags.CU_GET_PROC_ADDRESS_LEGACY_STREAM
        if address := int(checked(driver.cuGetProcAddress(name.encode(), _INTERFACE_VERSION, int(stream))) or 0):
            return address
        raise DeviceError(f"the NVIDIA driver lacks {name}")

    def connect(self, record: Any) -> None:
        record[drivers.CONTEXT] = int(checked(driver.cuDevicePrimaryCtxRetain(self._handle)))

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """Other libraries take the thread's context for their current device, so it is put back."""
        checked(driver.cuCtxPushCurrent(driver.CUcontext(self.record[drivers.CONTEXT])))
        try:
            yield
        finally:
            driver.cuCtxPopCurrent()

    def load_kernels(self, source: str, names: Sequence[str]) -> tuple[list[int], object]:
        code = cubin(source, self.architecture)
        with self.entered():
            library = core.ObjectCode.from_cubin(code)
            kernels = [library.get_kernel(name) for name in names]
        # They may still be running when their function is dropped.
        keep_forever((library, kernels))
        return [int(kernel.handle) for kernel in kernels], None

    def describe_status(self, status: int) -> tuple[str, bool]:
        name = next((result.name for result in driver.CUresult if result == status), f"status {status}")
        return name, name == "CUDA_ERROR_OUT_OF_MEMORY"

    def holder_of(self, address: int, stream: int | None) -> Device:
        """The device that has this address, once the work on the stream is done."""
        ordinal = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
        holder = devices_of("cuda")[int(checked(driver.cuPointerGetAttribute(ordinal, address)))] if address else self
        if stream not in (None, OUR_STREAM):
            assert isinstance(holder, CudaDevice)
            with holder.entered():
                checked(driver.cuStreamSynchronize(driver.CUstream(stream)))
        return holder
