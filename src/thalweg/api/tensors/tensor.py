"""An array that lives on a device, and the ways to make one."""

from __future__ import annotations

import functools
import math
import numbers
import operator
from collections.abc import Iterable, Iterator
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from thalweg.api.devices import default_device
from thalweg.api.tensors import numpy_calls
from thalweg.api.tensors.operators import Operators
from thalweg.driver.explanation import Explanation
from thalweg.driver.function import jit_for_any_size
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES, DType, canonical
from thalweg.runtime.devices import Device, address_of, open_device, require_aligned, span_of
from thalweg.runtime.interop import dlpack
from thalweg.runtime.tensors import OUR_STREAM, Viewed, count_write, is_tensor, view_of

Shape = int | Iterable[int]
# A strided tensor is downloaded with its gaps, unless they would take this many times as long as it does.
_MOST_GAPS = 4
# A larger one is not downloaded just to be printed.
_MOST_PRINTED = 2**26


class Tensor(Operators):
    """Make one with `tensor`, `empty`, `zeros` or `from_dlpack`. Work on it is done in order, but not at once."""

    __slots__ = ()
    __module__ = "thalweg"

    def __init__(self, *_: Any, **__: Any) -> None:
        raise TypeError("make a Tensor with thalweg.tensor, empty, zeros or from_dlpack")

    def _beside(self, array: Any) -> Tensor:
        made = tensor(array, self.device)
        return made._as_scalar() if isinstance(array, np.generic) else made

    def _borrow(self, other: Any) -> Tensor:
        return from_dlpack(other)

    def _memory(self) -> Any:
        """The view, to take another of. A pending write may go on waiting."""
        return self._complete() if self._term[0].template else self._view

    def _viewed(self, view: Any) -> Tensor:
        return Tensor.over(view, self._term[2])

    @property
    def _home(self) -> Device | None:
        return None if self.device == "cpu" else open_device(self.device)

    @property
    def _number(self) -> Any:
        """What compiled code takes in place of a tensor that stands for a scalar."""
        return self.download()[()] if self._term[0].is_scalar else None

    @property
    def device(self) -> str:
        return self._term[0].device or "cpu"

    @property
    def shape(self) -> tuple[int, ...]:
        return self._term[0].shape

    @property
    def strides(self) -> tuple[int, ...]:
        """In bytes."""
        return tuple(self._memory().strides)

    @property
    def dtype(self) -> DType:
        return self._term[0].dtype  # type: ignore[no-any-return]

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    @property
    def T(self) -> Tensor:
        return self._viewed(self._memory().T)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("a tensor with no axes has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return map(self.__getitem__, range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.item())

    def __repr__(self) -> str:
        if self._home and self.nbytes > _MOST_PRINTED:
            return f"<thalweg.Tensor {self.dtype}{list(self.shape)} on {self.device}>"
        values = np.array2string(self.download() if self._home else self._complete(), separator=", ", prefix="tensor(")
        return f"tensor({values}, device={self.device!r}, dtype={self.dtype})"

    def __str__(self) -> str:
        return repr(self) if self.shape else str(self.download())

    def __format__(self, spec: str) -> str:
        return format(self.download()[()], spec) if spec else str(self)

    def __round__(self, digits: int | None = None) -> Any:
        return round(self.item()) if digits is None else self.round(digits)

    def __reduce__(self) -> tuple[Any, ...]:
        return tensor, (self.download(), self.device)

    def __getitem__(self, index: Any) -> Tensor:
        """A view where NumPy gives one. One element is a copy, as NumPy's scalar is."""
        if (parts := _basic(index)) is None:
            return numpy_calls.gather(self, index)  # type: ignore[no-any-return]
        picked = self._viewed(self._memory()[parts])
        if picked.shape or any(part is ... for part in (index if isinstance(index, tuple) else (index,))):
            return picked
        return picked.clone()._as_scalar()

    def __setitem__(self, index: Any, value: ArrayLike) -> None:
        if self._term[0].template:
            self._complete()
        self._require_writeable()
        is_near = isinstance(value, Tensor) and value.device == self.device
        if (parts := _basic(index)) is None:
            source = value if is_near else tensor(value, self.device, self.dtype)
            numpy_calls.scatter(self, index, source if is_near or np.ndim(source) else np.array(value, self.dtype)[()])
        elif not is_near and not self._home and not is_tensor(value):
            self._unread()[parts] = value
        elif not isinstance(value, Tensor) or not is_near:
            _assign(self[parts], tensor(value, self.device, self.dtype))
        # After `t[1:] += x`, Python assigns the view to itself.
        elif value._term[0].template or _layout(value._view) != _layout(self._view[parts]):
            _assign(self[parts], value)

    def __float__(self) -> float:
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __index__(self) -> int:
        if self.shape or self.dtype.kind not in "iu":
            raise TypeError("only an integer tensor with no axes can serve as an index")
        return int(self)

    def tolist(self) -> Any:
        return self.download().tolist()

    def explain(self) -> Explanation:
        """How the formula that this tensor stands for would run. Nothing is computed."""
        pattern, leaves, _ = self._term
        if not pattern.template:
            raise ValueError("this tensor has been computed, so there is no formula to explain")
        function, arguments = pattern.function_for(leaves)
        return function.explain(*arguments)

    def item(self, *index: Any) -> Any:
        """With an index, which is flat if it is one integer, that element."""
        if index:
            parts = index[0] if len(index) == 1 else index
            return (self[parts] if isinstance(parts, tuple) else self.reshape(-1)[parts]).item()
        if self.size != 1:
            raise ValueError(f"a tensor of shape {self.shape} is not one number")
        return self.download().item()

    def reshape(self, *shape: Any, order: str = "C") -> Tensor:
        """A view where NumPy's is one, and otherwise a copy."""
        try:
            return self._viewed(self._memory().reshape(*shape, order=order, copy=False))
        except ValueError:
            source = self.T.clone().T if order in ("F", "f") else self.clone()
            return source._viewed(source._view.reshape(*shape, order=order, copy=False))

    def transpose(self, *axes: Any) -> Tensor:
        return self._viewed(self._memory().transpose(*axes))

    def flatten(self, order: str = "C") -> Tensor:
        return (self if order == "C" else self.ravel(order)).clone().reshape(-1)

    def view(self, dtype: DTypeLike) -> Tensor:
        """The same bytes as another dtype."""
        return self._viewed(require_aligned(self._memory().view(_dtype(dtype))))

    def fill(self, value: Any) -> None:
        self[...] = value

    def sort(self, axis: int = -1, kind: Any = None, *, stable: bool | None = None) -> None:
        options: dict[str, Any] = {name: v for name, v in (("kind", kind), ("stable", stable)) if v is not None}
        self[...] = np.sort(self, operator.index(axis), **options)

    def clone(self) -> Tensor:
        """A copy on the same device, in C order."""
        if not self._home and not self._term[0].template:
            return self._like_this(Tensor.over(self.download()))
        made = empty(self.shape, self.dtype, self.device)
        _assign(made, self)
        return self._like_this(made)

    def _like_this(self, copy: Tensor) -> Tensor:
        return copy._as_scalar() if self._term[0].is_scalar else copy

    def copy(self, order: str = "C") -> Tensor:
        return self.clone() if order == "C" else cast(Tensor, numpy_calls.at_once(np.copy, (self, order), {}))

    def to(self, device: str) -> Tensor:
        """The tensor itself if it is there already, and otherwise a copy."""
        return self if open_device(device) is self._home else self._like_this(tensor(self, device))

    def to_device(self, device: str, /, *, stream: None = None) -> Tensor:
        return self.to(device)

    def zero_(self) -> Tensor:
        self._unread()
        self._require_writeable()
        if self._home and (self._view.flags.c_contiguous or self._view.flags.f_contiguous):
            self._home.zero(address_of(self._view), self.nbytes)
        else:
            self[...] = 0
        return self

    def resize_(self, shape: Shape, dtype: DTypeLike | None = None) -> Tensor:
        """Move to new memory, so that earlier views keep the old.

        If the dtype stays, so do as many elements as fit, in C order. The rest are zero.
        """
        made = zeros(shape, self.dtype if dtype is None else dtype, self.device)
        if made.dtype is self.dtype and (kept := min(made.size, self.size)):
            _assign(made.reshape(-1)[:kept], self.reshape(-1)[:kept])
        self._view, self._term = made._complete(), made._term
        return self

    def upload(self, array: ArrayLike) -> Tensor:
        """Set the elements from an array of the same shape, which is cast to the tensor's dtype as in an assignment."""
        source = _on_host(array, self.dtype)
        self._unread()
        self._require_writeable()
        if source.shape != self.shape:
            raise ValueError(f"cannot upload an array of shape {source.shape} to a tensor of shape {self.shape}")
        _require_numbers(source.dtype)
        source = np.asarray(source, self.dtype, "C")
        if not self._home:
            self._view[...] = source
        elif self._view.flags.c_contiguous:
            self._home.upload(address_of(self._view), address_of(source), self.nbytes)
        else:
            _assign(self, tensor(source, self.device))
        return self

    def download(self, dtype: DTypeLike | None = None, out: NDArray[Any] | None = None) -> NDArray[Any]:
        """A new array, or `out`, which must have the tensor's shape."""
        view = self._complete()
        if out is None and type(view) is np.ndarray:
            return np.array(view, dtype, order="C")
        if out is None:
            out = np.empty(self.shape, self.dtype if dtype is None else dtype)
        elif not isinstance(out, np.ndarray):
            raise TypeError(f"`out` must be a NumPy array, not a {type(out).__name__}")
        elif out.shape != self.shape or not out.flags.writeable or (dtype is not None and out.dtype != np.dtype(dtype)):
            given = f"{'' if out.flags.writeable else 'read-only '}{out.dtype} of shape {out.shape}"
            raise ValueError(f"cannot download a tensor of shape {self.shape} as {dtype or self.dtype} into {given}")
        low, high = span_of(view)
        if not self._home:
            out[...] = view
        elif view.flags.c_contiguous and out.flags.c_contiguous and out.dtype == self.dtype:
            self._home.download(address_of(out), low, high - low)
        elif high - low > _MOST_GAPS * self.nbytes + 2**16:
            self.clone().download(out=out)
        elif self.size:
            self._home.download(address_of(span := np.empty(high - low, np.uint8)), low, high - low)
            out[...] = np.ndarray(self.shape, self.dtype, span, address_of(view) - low, view.strides)
        return out

    def _require_writeable(self) -> None:
        if not self._view.flags.writeable:
            raise ValueError("the tensor is read-only")
        count_write(self._view)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if self._term[0].device == "cpu":
            view = self._complete() if copy else self._lend()
            return view if dtype is None and not copy else np.array(view, dtype, copy=copy)
        if copy is False:
            raise ValueError(f"a tensor on {self.device} cannot be seen by NumPy without a copy")
        return self.download(dtype)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        if not self._home or self._home.kind != "cuda":
            raise AttributeError(f"a tensor on {self.device} has no __cuda_array_interface__")
        self._give_away()
        interface = self._view.__array_interface__
        data = interface["data"] if self.size else (0, False)
        return {key: interface[key] for key in ("shape", "strides", "typestr")} | {
            "data": data,
            "stream": OUR_STREAM,
            "version": 3,
        }

    def __dlpack_device__(self) -> tuple[int, int]:
        home = self._home
        return ({"cuda": dlpack.CUDA, "opencl": dlpack.OPENCL}[home.kind], home.index) if home else (dlpack.CPU, 0)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        own = self.__dlpack_device__()
        if dl_device and tuple(dl_device) != own:
            if tuple(dl_device) != (dlpack.CPU, 0) or copy is False:
                raise BufferError(f"a tensor on {self.device} can be exported elsewhere only as a copy on the CPU")
            return self.to("cpu").__dlpack__(max_version=max_version)
        if own[0] == dlpack.OPENCL:
            raise BufferError("no other library shares our OpenCL context: export the tensor's `to('cpu')`")
        view = (self.clone() if copy else self)._lend()
        # The consumer's stream is not ordered after ours, unless it is ours. With -1 it sees to that itself.
        if self._home and stream not in (None, -1, OUR_STREAM):
            self._home.wait()
        return dlpack.capsule_for(view, own, max_version)


def _basic(index: Any) -> tuple[Any, ...] | None:
    """The parts of an index that gives a view, with an ellipsis among them."""
    if type(index) is slice or type(index) is int:
        return index, ...
    parts = index if isinstance(index, tuple) else (index,)
    if not all(part is None or part is ... or type(part) is slice or _is_integer(part) for part in parts):
        return None
    parts = tuple(int(part) if isinstance(part, Tensor) else part for part in parts)
    return parts if ... in parts else (*parts, ...)


def _is_integer(part: Any) -> bool:
    """As an index, an array with no axes is none, and gives a copy."""
    if isinstance(part, Tensor):
        return part._term[0].is_scalar and part.dtype.kind in "iu"
    return not isinstance(part, bool) and isinstance(part, numbers.Integral)


def _layout(view: Any) -> tuple[Any, ...]:
    return address_of(view), view.shape, view.strides, view.dtype


Viewed.public = Tensor


def _copy(target: Any, source: Any) -> None:
    target[...] = source


@functools.cache
def _compiled_copy() -> Any:
    return jit_for_any_size(_copy, "thalweg.Tensor.copy")


def _assign(target: Tensor, source: Tensor) -> None:
    """Both are on one device."""
    if source._term[0].template:
        numpy_calls.assign(target, source)
        return
    into, out_of = target._unread(), source._view
    is_alike = (into.shape, into.dtype) == (out_of.shape, out_of.dtype) and not np.may_share_memory(into, out_of)
    if not target._home:
        into[...] = out_of
    elif is_alike and into.flags.c_contiguous and out_of.flags.c_contiguous:
        target._home.copy(address_of(into), address_of(out_of), into.nbytes)
    else:
        _compiled_copy()(into, out_of)


def is_supported(array: NDArray[Any]) -> bool:
    return canonical(array.dtype) is not None


def _require_numbers(dtype: DType) -> None:
    if dtype.kind not in "biufc" and dtype.name not in DTYPE_NAMES:
        raise TypeError(f"a tensor cannot hold {dtype}: its dtypes are {', '.join(DTYPE_NAMES)}")


def _on_host(array: Any, dtype: DType | None = None) -> NDArray[Any]:
    if is_tensor(array):
        return np.asarray(array if isinstance(array, Tensor) else from_dlpack(array))
    if isinstance(array, np.ndarray) and hasattr(array, "mask"):
        raise TypeError("a tensor has no mask: pass the masked array's `.filled()`")
    # A Python number must fit, as in an assignment, while an array's elements are cast.
    plain = np.asarray(array)
    is_python = isinstance(array, int | float | complex | list | tuple) and plain.dtype.kind not in "SU"
    return np.asarray(array, dtype) if is_python and dtype is not None else plain


def _dtype(dtype: DTypeLike) -> DType:
    named = DTYPES[dtype] if isinstance(dtype, str) and dtype in DTYPE_NAMES else np.dtype(dtype)
    if known := canonical(named.newbyteorder("=") if not named.isnative else named):
        return known
    raise TypeError(f"a tensor cannot hold {named}: its dtypes are {', '.join(DTYPE_NAMES)}")


def empty(shape: Shape, dtype: DTypeLike = np.float64, device: str | None = None) -> Tensor:
    """A tensor whose elements are not yet set."""
    is_one = not isinstance(shape, Iterable) or getattr(shape, "ndim", None) == 0
    given: Any = [shape] if is_one else shape
    sizes = tuple(map(operator.index, given))
    if any(size < 0 for size in sizes):
        raise ValueError(f"a tensor cannot have a negative size, as in {sizes}")
    known, home = _dtype(dtype), open_device(default_device() if device is None else device)
    if math.prod(sizes) * known.itemsize >= 2**63:
        raise MemoryError(f"cannot allocate a {known} tensor of shape {sizes}")
    return Tensor.over(home.empty(sizes, known) if home else np.empty(sizes, known))


def zeros(shape: Shape, dtype: DTypeLike = np.float64, device: str | None = None) -> Tensor:
    return empty(shape, dtype, device).zero_()


def tensor(array: ArrayLike, device: str | None = None, dtype: DTypeLike | None = None) -> Tensor:
    """A copy of an array or of any library's tensor, in C order."""
    device = default_device() if device is None else device
    if is_tensor(array) and (source := array if isinstance(array, Tensor) else from_dlpack(array))._home is open_device(
        device
    ):
        made = empty(source.shape, source.dtype if dtype is None else dtype, device)
        _assign(made, source)
        return made
    values = _on_host(array, None if dtype is None else _dtype(dtype))
    return empty(values.shape, values.dtype if dtype is None else dtype, device).upload(values)


def from_dlpack(other: Any) -> Tensor:
    """A tensor over the memory of another library's, or of a NumPy array. The CUDA array interface will do too."""
    if not isinstance(other, np.ndarray) and not is_tensor(other):
        raise TypeError(f"a {type(other).__name__} has neither __dlpack__ nor __cuda_array_interface__")
    view = np.asarray(other).view() if isinstance(other, np.ndarray) else view_of(other)
    if canonical(view.dtype) is None:
        raise TypeError(f"a tensor cannot hold {view.dtype}: its dtypes are {', '.join(DTYPE_NAMES)}")
    return other._viewed(view) if isinstance(other, Tensor) else Tensor.over(view, [True])
