"""See any library's tensor as a NumPy array.

`np.from_dlpack` refuses bfloat16 and the 8-bit floats, so the DLPack structures are read here.
"""

import ctypes
import types
from typing import Any

import numpy as np

from thalweg.testing.number_types import Array

# The processor's own memory, and the pinned memory of CUDA and ROCm.
_HOST_DEVICES = (1, 3, 11)
_FAMILIES = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex"}
_FLOAT8 = ("e3m4", "e4m3", "e4m3b11fnuz", "e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz", "e8m0fnu")
_ONE_BYTE = {6: "bool"} | {code: f"float8_{name}" for code, name in enumerate(_FLOAT8, 7)}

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


def tensor_in(capsule: Any) -> Any:
    name = _name_of(capsule)
    if name == b"dltensor":
        return DLTensor.from_address(_pointer_in(capsule, name))
    if name != b"dltensor_versioned":
        raise TypeError(f"the capsule is named {name!r}, so it holds no DLPack tensor that is still unused")
    versioned = _VersionedTensor.from_address(_pointer_in(capsule, name))
    if versioned.major != 1:
        raise TypeError(f"the tensor follows DLPack {versioned.major}.{versioned.minor}, and only 1.x can be read")
    return versioned.tensor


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


def _from_capsule(capsule: Any) -> Array:
    tensor = tensor_in(capsule)
    if tensor.device_type not in _HOST_DEVICES:
        raise TypeError(f"the tensor is on a device (DLPack's type {tensor.device_type}): copy it to the CPU first")
    dtype, shape = _dtype_of(tensor), tuple(tensor.shape[axis] for axis in range(tensor.ndim))
    if 0 in shape:
        return np.empty(shape, dtype)
    strides = tuple(tensor.strides[axis] * dtype.itemsize for axis in range(tensor.ndim)) if tensor.strides else None
    interface = {"version": 3, "shape": shape, "strides": strides, "typestr": f"|V{dtype.itemsize}"}
    interface["data"] = tensor.data + tensor.byte_offset, True
    # The capsule is left unconsumed, so it frees the tensor itself once the last view of this owner is gone.
    return np.asarray(types.SimpleNamespace(__array_interface__=interface, capsule=capsule)).view(dtype)


def _exported(tensor: Any) -> Any:
    # PyTorch will not export a tensor that records gradients, and may leave a negation or a conjugation pending.
    for method in "detach", "resolve_conj", "resolve_neg":
        tensor = getattr(tensor, method)() if hasattr(tensor, method) else tensor
    on_host = not hasattr(tensor, "__dlpack_device__") or tensor.__dlpack_device__()[0] in _HOST_DEVICES
    try:
        return tensor.__dlpack__(max_version=(1, 1), **({} if on_host else {"dl_device": (1, 0), "copy": True}))
    except TypeError:
        # A library from before DLPack 1.0 takes none of these keywords.
        return tensor.__dlpack__()


def as_array(value: Any) -> Array:
    """Without a copy, if the values are in the processor's memory."""
    if isinstance(value, np.ndarray):
        if type(value) is not np.ndarray and isinstance(value, np.ma.MaskedArray):
            raise TypeError("a masked array cannot be compared: compare its `.filled()` and its `.mask`")
        return np.asarray(value)
    if type(value).__name__ == "PyCapsule":
        return _from_capsule(value)
    if hasattr(value, "__dlpack__"):
        return _from_capsule(_exported(value))
    if isinstance(value, bytes):
        return np.frombuffer(value, np.uint8)
    array = np.asarray(value)
    if isinstance(value, list | tuple) and array.dtype.kind == "f":
        # NumPy makes floats of integers that no one integer type holds, as in [-1, 2**63].
        objects = np.asarray(value, object)
        return objects if array.size and all(isinstance(item, int) for item in objects.flat) else array
    return array
