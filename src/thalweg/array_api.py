"""The Python array API standard, for tensors. `thalweg` itself has these names too.

NumPy follows the standard and hands its calls to a tensor, so most functions here are NumPy's own. The rest make
tensors, or take an argument that NumPy's lack.
"""

import builtins
import types
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from thalweg.api.devices import default_device, devices
from thalweg.api.tensors import tensor as tensors
from thalweg.api.tensors.operators import ARRAY_API_VERSIONS
from thalweg.api.tensors.tensor import Tensor
from thalweg.runtime.tensors import is_tensor

__array_api_version__ = ARRAY_API_VERSIONS[-1]

_DTYPES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64 complex64 complex128".split()
_AS_IN_NUMPY = """
    e inf nan pi newaxis float16 all any argmax argmin broadcast_arrays broadcast_shapes broadcast_to can_cast
    concat count_nonzero cumulative_prod cumulative_sum diff expand_dims flip imag isdtype isin matrix_transpose max
    mean meshgrid min moveaxis nonzero permute_dims prod real repeat reshape result_type roll round searchsorted
    squeeze stack std sum take take_along_axis tensordot tile tril triu unstack var where
""".split()
_LINEAR_ALGEBRA = """
    cholesky cross det diagonal eig eigh eigvals eigvalsh inv matmul matrix_norm matrix_power matrix_rank
    matrix_transpose outer pinv qr slogdet solve svd svdvals tensordot trace vecdot vector_norm
""".split()
_TRANSFORMS = "fft ifft fftn ifftn rfft irfft rfftn irfftn hfft ihfft fftshift ifftshift".split()

globals().update({name: value for name, value in vars(np).items() if isinstance(value, np.ufunc)})
globals().update({name: getattr(np, name) for name in (*_DTYPES, *_AS_IN_NUMPY)})


def _placed(made: Any, device: str | None) -> Any:
    """What NumPy has just made. It is a tensor already if an argument was one, and then stays where that is."""
    if isinstance(made, tuple):
        return tuple(_placed(part, device) for part in made)
    if isinstance(made, Tensor):
        return made.to(device or made.device)
    made, device = np.asarray(made), device or default_device()
    # Nothing else has the new array, so on the CPU it need not be copied.
    return Tensor.over(made) if device == "cpu" and tensors.is_supported(made) else tensors.tensor(made, device)


def _making(function: Callable[..., Any]) -> Callable[..., Tensor]:
    def make(*arguments: Any, device: str | None = None, **keywords: Any) -> Any:
        return _placed(function(*arguments, **keywords), device)

    make.__name__ = make.__qualname__ = function.__name__
    return make


arange, eye, linspace = _making(np.arange), _making(np.eye), _making(np.linspace)


def empty(shape: Any, dtype: Any = None, device: str | None = None) -> Tensor:
    return tensors.empty(shape, dtype, device)


def zeros(shape: Any, dtype: Any = None, device: str | None = None) -> Tensor:
    return tensors.zeros(shape, dtype, device)


def full(shape: Any, fill_value: Any, dtype: Any = None, device: str | None = None) -> Tensor:
    if dtype is None:
        dtype = (fill_value if isinstance(fill_value, Tensor) else np.asarray(fill_value)).dtype
    made = tensors.empty(shape, dtype, device)
    made[...] = fill_value
    return made


def ones(shape: Any, dtype: Any = None, device: str | None = None) -> Tensor:
    return full(shape, 1.0, dtype, device)


def _like(make: Callable[..., Tensor]) -> Callable[..., Tensor]:
    def make_like(
        x: Tensor, /, *arguments: Any, dtype: Any = None, device: str | None = None, **keywords: Any
    ) -> Tensor:
        return make(
            x.shape, *arguments, dtype=x.dtype if dtype is None else dtype, device=device or x.device, **keywords
        )

    return make_like


empty_like, zeros_like, ones_like, full_like = _like(empty), _like(zeros), _like(ones), _like(full)


def asarray(obj: Any, /, dtype: Any = None, device: str | None = None, copy: builtins.bool | None = None) -> Tensor:
    """An array or a buffer is shared where it can be. `thalweg.tensor` always copies."""
    source = obj
    if not isinstance(obj, Tensor):
        if is_tensor(obj):
            source = tensors.from_dlpack(obj)
        elif not isinstance(obj, list | tuple | range | int | float | complex | np.generic):
            if not hasattr(obj, "mask") and tensors.is_supported(array := np.asarray(obj)):
                source, device = tensors.from_dlpack(array), device or default_device()
    if isinstance(source, Tensor):
        device = device or source.device
        if not copy and source.device == device.removesuffix(":0") and (dtype is None or source.dtype == dtype):
            return source[...] if source._term[0].is_scalar else source
    if copy is False:
        raise ValueError("this cannot be made a tensor of that dtype on that device without a copy")
    return tensors.tensor(source, device, dtype)


def from_dlpack(x: Any, /, *, device: str | None = None, copy: builtins.bool | None = None) -> Tensor:
    """A tensor over the memory of another library's, or of a NumPy array. The CUDA array interface will do too."""
    return asarray(tensors.from_dlpack(x), device=device, copy=copy)


def astype(x: Tensor, dtype: Any, /, *, copy: builtins.bool = True, device: str | None = None) -> Tensor:
    moved = x.to(device or x.device)
    return moved if moved.dtype == dtype and (not copy or moved is not x) else moved.astype(dtype)


def clip(x: Any, /, min: Any = None, max: Any = None) -> Any:
    return np.clip(x, min, max)


def finfo(type: Any, /) -> Any:
    return np.finfo(type.dtype if isinstance(type, Tensor) else type)


def iinfo(type: Any, /) -> Any:
    return np.iinfo(type.dtype if isinstance(type, Tensor) else type)


def sort(x: Any, /, *, axis: int = -1, descending: builtins.bool = False, stable: builtins.bool = True) -> Any:
    if not descending:
        return np.sort(x, axis, stable=stable)
    return np.flip(np.sort(np.flip(x, axis), axis, stable=stable), axis)


def argsort(x: Any, /, *, axis: int = -1, descending: builtins.bool = False, stable: builtins.bool = True) -> Any:
    if not descending:
        return np.argsort(x, axis, stable=stable)
    return x.shape[axis] - 1 - np.flip(np.argsort(np.flip(x, axis), axis, stable=stable), axis)


class UniqueAllResult(NamedTuple):
    values: Any
    indices: Any
    inverse_indices: Any
    counts: Any


class UniqueCountsResult(NamedTuple):
    values: Any
    counts: Any


class UniqueInverseResult(NamedTuple):
    values: Any
    inverse_indices: Any


def unique_values(x: Any, /) -> Any:
    """Sorted, as are the values of its siblings. The standard promises no order, but scikit-learn counts on it."""
    return np.unique(x, equal_nan=False)


def unique_all(x: Any, /) -> UniqueAllResult:
    return UniqueAllResult(*np.unique(x, return_index=True, return_inverse=True, return_counts=True, equal_nan=False))


def unique_counts(x: Any, /) -> UniqueCountsResult:
    return UniqueCountsResult(*np.unique(x, return_counts=True, equal_nan=False))


def unique_inverse(x: Any, /) -> UniqueInverseResult:
    return UniqueInverseResult(*np.unique(x, return_inverse=True, equal_nan=False))


def _extension(name: str, source: types.ModuleType, names: list[str], **more: Any) -> types.ModuleType:
    module = types.ModuleType(f"{__name__}.{name}")
    vars(module).update({name: getattr(source, name) for name in names}, **more)
    return module


def _frequencies(function: Callable[..., Any]) -> Callable[..., Tensor]:
    return _making(lambda n, /, *, d=1.0, dtype=None: function(n, d).astype(dtype))


linalg = _extension("linalg", np.linalg, _LINEAR_ALGEBRA)
fft = _extension(
    "fft", np.fft, _TRANSFORMS, fftfreq=_frequencies(np.fft.fftfreq), rfftfreq=_frequencies(np.fft.rfftfreq)
)


class __array_namespace_info__:
    def capabilities(self) -> dict[str, Any]:
        return {"boolean indexing": True, "data-dependent shapes": True, "max dimensions": 64}

    def default_device(self) -> str:
        return default_device()

    def devices(self) -> list[str]:
        return [found.device for found in devices()]

    def default_dtypes(self, *, device: str | None = None) -> dict[str, Any]:
        kinds = {"real floating": float, "complex floating": complex, "integral": int, "indexing": np.intp}
        return {kind: np.dtype(dtype) for kind, dtype in kinds.items()}

    def dtypes(self, *, device: str | None = None, kind: Any = None) -> dict[str, Any]:
        return {name: np.dtype(name) for name in _DTYPES if kind is None or np.isdtype(np.dtype(name), kind)}


__all__ = [
    name
    for name, value in globals().items()
    if name in (*_DTYPES, *_AS_IN_NUMPY, "fft", "linalg")
    or isinstance(value, np.ufunc)
    or (name[0] != "_" and isinstance(value, types.FunctionType) and value.__globals__ is globals())
]
