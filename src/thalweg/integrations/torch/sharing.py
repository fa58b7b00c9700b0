"""Share memory and threads with PyTorch."""

import ctypes
import functools
from typing import Any

import ml_dtypes
import numpy as np
import torch


def as_array(value: Any) -> Any:
    """What compiled code takes in place of a value of PyTorch's."""
    if not isinstance(value, torch.Tensor):
        return value
    if not value.is_cpu:
        return value.detach().resolve_neg()
    if value.dtype is torch.bfloat16:
        return value.detach().resolve_neg().view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    return value.numpy(force=True)


def as_tensor(array: Any) -> torch.Tensor:
    if type(array) is not np.ndarray:
        return torch.from_dlpack(array)
    if array.dtype == ml_dtypes.bfloat16:
        return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(array)


@functools.cache
def openmp_entries() -> tuple[int, int]:
    """The addresses of `GOMP_parallel` and `omp_get_thread_num` in PyTorch's own OpenMP, or zeros if it has none."""
    library = ctypes.CDLL(torch._C.__file__)
    found = [getattr(library, name, None) for name in ("GOMP_parallel", "omp_get_thread_num")]
    start, number = (ctypes.cast(entry, ctypes.c_void_p).value or 0 if all(found) else 0 for entry in found)  # type: ignore[arg-type]
    return start, number
