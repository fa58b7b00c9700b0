"""Read and make DLPack capsules. NumPy's own functions refuse device memory, bfloat16 and the 8-bit floats."""

import ctypes
import types
from typing import Any

import numpy as np

CPU, CUDA, OPENCL, CUDA_MANAGED = 1, 2, 4, 13
# The processor's own memory, and the pinned memory of CUDA and ROCm.
HOST_DEVICES = (CPU, 3, 11)
_FAMILIES = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex"}
_FLOAT8 = ("e3m4", "e4m3", "e4m3b11fnuz", "e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz", "e8m0fnu")
_ONE_BYTE = {6: "bool"} | {code: f"float8_{name}" for code, name in enumerate(_FLOAT8, 7)}
_CODES_THAT_NUMPY_LACKS = {"bfloat16": 4} | {name: code for code, name in _ONE_BYTE.items() if name != "bool"}
_READ_ONLY = 1

_name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_pointer_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


class _VersionedTensor(ctypes.Structure):
    _fields_ = (
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", DLTensor),
    )


def _versioned_in(capsule: Any) -> Any:
    """None for a capsule from before DLPack 1.0."""
    name = _name_of(capsule)
    if name == b"dltensor":
        return None
    if name != b"dltensor_versioned":
        raise TypeError(f"the capsule is named {name!r}, so it holds no DLPack tensor that is still unused")
    versioned = _VersionedTensor.from_address(_pointer_in(capsule, name))
    if versioned.major != 1:
        raise TypeError(f"the tensor follows DLPack {versioned.major}.{versioned.minor}, and only 1.x can be read")
    return versioned


def tensor_in(capsule: Any) -> Any:
    versioned = _versioned_in(capsule)
    return versioned.tensor if versioned else DLTensor.from_address(_pointer_in(capsule, b"dltensor"))


def _dtype_of(tensor: DLTensor) -> np.dtype[Any]:
    name = f"{_FAMILIES[tensor.code]}{tensor.bits}" if tensor.code in _FAMILIES else _ONE_BYTE.get(tensor.code, "")
    if tensor.lanes == 1 and tensor.bits % 8 == 0 and name != "float128":
        if hasattr(np, name):
            return np.dtype(name)
        import ml_dtypes

        if hasattr(ml_dtypes, name):
            return np.dtype(name)
    raise TypeError(
        f"no dtype matches DLPack's type code {tensor.code} with {tensor.bits} bits and {tensor.lanes} lanes; "
        "view the tensor as bytes, and give its format"
    )


def array_at(
    address: int, shape: Any, strides: Any, dtype: np.dtype[Any], read_only: bool, keeper: object, lender: object = None
) -> Any:
    """An array over memory that `keeper` keeps alive, and that `lender_of` traces to `lender`. Nothing is read."""
    if 0 in shape:
        return np.empty(shape, dtype)
    layout = {"shape": tuple(shape), "strides": strides and tuple(strides), "typestr": f"|V{dtype.itemsize}"}
    interface = {"version": 3, "data": (address, read_only), **layout}
    return np.asarray(types.SimpleNamespace(__array_interface__=interface, keeper=keeper, lender=lender)).view(dtype)


def lender_of(array: Any) -> Any:
    """For an array from `array_at`, or any view of one. None for all else."""
    while (base := getattr(array, "base", None)) is not None:
        array = base
    return array.lender if type(array) is types.SimpleNamespace else None


def array_in(capsule: Any, read_only: bool = False, keeper: object = None, lender: object = None) -> Any:
    """The capsule is left unconsumed, so it frees the tensor itself once the last view of this array is gone."""
    tensor, versioned = tensor_in(capsule), _versioned_in(capsule)
    dtype, axes = _dtype_of(tensor), range(tensor.ndim)
    strides = [tensor.strides[axis] * dtype.itemsize for axis in axes] if tensor.strides and tensor.ndim else None
    read_only |= bool(versioned and versioned.flags & _READ_ONLY)
    shape = [tensor.shape[axis] for axis in axes]
    # A tuple drops its last item first.
    return array_at(tensor.data + tensor.byte_offset, shape, strides, dtype, read_only, (capsule, keeper), lender)


def capsule_from(tensor: Any, **requests: Any) -> Any:
    try:
        return tensor.__dlpack__(max_version=(1, 1), **requests)
    except TypeError:
        # A library from before DLPack 1.0 takes no other keyword.
        return tensor.__dlpack__(**{name: value for name, value in requests.items() if name == "stream"})


def capsule_for(array: Any, device: tuple[int, int], max_version: tuple[int, int] | None) -> Any:
    """NumPy makes the capsule, which reads no element, and it is then told the true device and dtype."""
    code = _CODES_THAT_NUMPY_LACKS.get(array.dtype.name)
    plain = array.view(f"u{array.itemsize}") if code else array
    capsule = plain.__dlpack__(max_version=max_version) if max_version else plain.__dlpack__()
    tensor = tensor_in(capsule)
    tensor.device_type, tensor.device_id, tensor.code = *device, code or tensor.code
    return capsule
