"""See a tensor, ours or another library's, as an ndarray over the same memory."""

import contextlib
import sys
from typing import Any, ClassVar

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.runtime.devices import Device, open_device, require_aligned
from thalweg.runtime.interop import dlpack
from thalweg.runtime.pending import settle

# What DLPack and the CUDA array interface call CUDA's legacy default stream, on which all our work is issued.
OUR_STREAM = 1

VERSIONED: set[type] = set()
"""The classes of PyTorch's tensors that have been viewed. While it is empty, `count_write` has nothing to do."""


class Viewed:
    """A tensor that keeps its view at hand. The view is there, and up to date, whenever no work is pending."""

    __slots__ = ("_view",)
    _view: Any
    public: ClassVar[Any]
    """The subclass that compiled code gives its results as: `thalweg.Tensor`, which sets this."""

    def _complete(self) -> Any:
        raise NotImplementedError


def is_tensor(value: object) -> bool:
    kind = type(value)
    return not issubclass(kind, np.ndarray | np.generic) and (
        hasattr(kind, "__dlpack__") or hasattr(kind, "__cuda_array_interface__")
    )


def view_of(tensor: Any) -> Any:
    """Work that we issue from now on sees all that the tensor's library has issued for it."""
    if isinstance(tensor, Viewed):
        settle()
        return tensor._complete()
    if not hasattr(tensor, "__dlpack__"):
        return _through_cuda_interface(tensor)
    torch: Any = sys.modules.get("torch")
    if is_torch := torch and isinstance(tensor, torch.Tensor):
        VERSIONED.add(type(tensor))
    if is_torch and getattr(tensor, "requires_grad", False) and not torch.is_grad_enabled():
        return view_of(tensor.detach())
    if getattr(tensor, "requires_grad", False) is True:
        raise UnsupportedError("this tensor records gradients, which compiled code would lose", "Pass its detach().")
    if hasattr(tensor, "is_neg") and (tensor.is_neg() or tensor.is_conj()):
        raise UnsupportedError("this tensor has a sign change pending", "Pass its resolve_conj().resolve_neg().")
    # JAX's arrays are immutable, and its capsules do not say so.
    is_immutable = type(tensor).__module__.startswith("jax")
    kind, index = tensor.__dlpack_device__()
    if kind in dlpack.HOST_DEVICES:
        return dlpack.array_in(dlpack.capsule_from(tensor), is_immutable, lender=tensor)
    if kind not in (dlpack.CUDA, dlpack.CUDA_MANAGED):
        raise UnsupportedError(
            f"this tensor is on a device of DLPack's type {int(kind)}", "Copy it to the CPU or CUDA."
        )
    device = open_device(f"cuda:{index}")
    assert device
    loan = None if _is_on_our_stream(tensor, index) else _Loan(device)
    # PyTorch exports only what is on its current device.
    with torch.cuda.device(index) if is_torch else contextlib.nullcontext():
        capsule = dlpack.capsule_from(tensor, stream=OUR_STREAM)
    return _on(device, dlpack.array_in(capsule, is_immutable, loan, tensor))


def count_write(view: Any) -> None:
    """Call before a write. If the memory is PyTorch's, autograd and frozen models learn of it from its version."""
    if VERSIONED and type(lender := dlpack.lender_of(view)) in VERSIONED:
        sys.modules["torch"].autograd.graph.increment_version(lender)


class _Loan:
    """A library on another stream knows nothing of our work, which must be done before it has its memory back."""

    def __init__(self, device: Device) -> None:
        self.device = device

    def __del__(self) -> None:
        self.device.wait()


def _is_on_our_stream(tensor: Any, index: int) -> bool:
    library = type(tensor).__module__.partition(".")[0]
    if library == "torch":
        return bool(sys.modules["torch"].cuda.current_stream(index).cuda_stream in (0, OUR_STREAM))
    return library == "cupy" and tensor.__cuda_array_interface__.get("stream") == OUR_STREAM


def _through_cuda_interface(tensor: Any) -> Any:
    interface, first = tensor.__cuda_array_interface__, open_device("cuda")
    if interface.get("mask") is not None:
        raise UnsupportedError("this CUDA array has a mask", "Pass its data and its mask as two arrays.")
    address, read_only = interface["data"]
    device = first.holder_of(address, interface.get("stream"))  # type: ignore[union-attr]
    layout = interface["shape"], interface.get("strides"), np.dtype(interface["typestr"])
    loan = None if interface.get("stream") == OUR_STREAM else _Loan(device)
    return _on(device, dlpack.array_at(address, *layout, read_only, (tensor, loan)))


def _on(device: Device, array: Any) -> Any:
    return require_aligned(array.view(device.view_class))
