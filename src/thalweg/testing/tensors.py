"""See any library's tensor as a NumPy array."""

from typing import Any

import numpy as np

from thalweg.runtime.interop.dlpack import CPU, HOST_DEVICES, array_in, capsule_from, tensor_in
from thalweg.runtime.tensors import is_tensor
from thalweg.testing.elements.number_types import Array


def _from_capsule(capsule: Any) -> Array:
    if (kind := tensor_in(capsule).device_type) not in HOST_DEVICES:
        raise TypeError(f"the tensor is on a device (DLPack's type {kind}): copy it to the CPU first")
    return np.asarray(array_in(capsule, read_only=True))


def _exported(tensor: Any) -> Any:
    # PyTorch will not export a tensor that records gradients, and may leave a negation or a conjugation pending.
    for method in "detach", "resolve_conj", "resolve_neg":
        tensor = getattr(tensor, method)() if hasattr(tensor, method) else tensor
    on_host = not hasattr(tensor, "__dlpack_device__") or tensor.__dlpack_device__()[0] in HOST_DEVICES
    return capsule_from(tensor, **({} if on_host else {"dl_device": (CPU, 0), "copy": True}))


def as_array(value: Any) -> Array:
    """Without a copy, if the values are in the processor's memory."""
    if isinstance(value, np.ndarray):
        if type(value) is not np.ndarray and isinstance(value, np.ma.MaskedArray):
            raise TypeError("a masked array cannot be compared: compare its `.filled()` and its `.mask`")
        return np.asarray(value)
    if type(value).__name__ == "PyCapsule":
        return _from_capsule(value)
    if is_tensor(value) and hasattr(value, "__dlpack__"):
        return _from_capsule(_exported(value))
    if isinstance(value, bytes):
        return np.frombuffer(value, np.uint8)
    array = np.asarray(value)
    if isinstance(value, list | tuple) and array.dtype.kind == "f":
        # NumPy makes floats of integers that no one integer type holds, as in [-1, 2**63].
        objects = np.asarray(value, object)
        return objects if array.size and all(isinstance(item, int) for item in objects.flat) else array
    return array
