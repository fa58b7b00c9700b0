"""Plain matrix products on CUDA, by cuBLAS."""

import ctypes
import functools
import threading
from typing import Any

from cuda import pathfinder

from thalweg.backends.gpu.cuda import CudaDevice
from thalweg.errors import DeviceError
from thalweg.runtime.devices import address_of

_AS_IT_IS, _TRANSPOSED = 0, 1
_ALLOCATION_FAILED = 3
# This mode keeps every digit of float32, which TF32 would not.
_DEFAULT_MATH = 0

_lock = threading.Lock()


@functools.cache
def _library() -> Any:
    try:
        return ctypes.CDLL(pathfinder.load_nvidia_dynamic_lib("cublas").abs_path)
    except (OSError, RuntimeError) as error:
        raise DeviceError(f"matrix products on CUDA need `pip install 'thalweg[cuda]'`: {error}") from None


def _call(name: str, *arguments: Any) -> None:
    if status := getattr(_library(), name)(*arguments):
        raise (MemoryError if status == _ALLOCATION_FAILED else DeviceError)(f"{name} failed with status {status}")


@functools.cache
def _handle(device: CudaDevice) -> ctypes.c_void_p:
    """A new handle works on the default stream, which is ours."""
    _call("cublasCreate_v2", ctypes.byref(handle := ctypes.c_void_p()))
    _call("cublasSetMathMode", handle, _DEFAULT_MATH)
    return handle


def _by_columns(matrix: Any) -> tuple[int, ctypes.c_void_p, int]:
    """How cuBLAS, whose columns are contiguous, is to take the matrix; its address; and its leading dimension."""
    down, across = (stride // matrix.itemsize for stride in matrix.strides)
    return _AS_IT_IS if down == 1 else _TRANSPOSED, ctypes.c_void_p(address_of(matrix)), max(down, across)


def multiply(device: CudaDevice, left: Any, right: Any, out: Any) -> None:
    """Each matrix has one contiguous axis and a longer stride that fits 32 bits, and no axis shorter than 2."""
    if out.strides[0] != out.itemsize:
        left, right, out = right.T, left.T, out.T
    number, name = (ctypes.c_float, "cublasSgemm_v2") if out.itemsize == 4 else (ctypes.c_double, "cublasDgemm_v2")
    (first_way, *first), (second_way, *second), (_, *result) = map(_by_columns, (left, right, out))
    one, zero, sizes = ctypes.byref(number(1)), ctypes.byref(number(0)), (*out.shape, left.shape[1])
    with _lock, device.entered():
        _call(name, _handle(device), first_way, second_way, *sizes, one, *first, *second, zero, *result)
