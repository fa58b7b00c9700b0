"""What is done to frozen weights when they are new. These functions stand in the graph, and run in Python."""

from typing import Any

import numpy as np
import torch

from thalweg import quant
from thalweg.integrations.torch.options import PRECISIONS
from thalweg.library.aten.convolution import arranged
from thalweg.library.aten.products import in_blocks
from thalweg.library.aten.reductions import batch_norm_terms
from thalweg.quant.weights import aligned_bytes

_LINE = 64


def _widened(tensor: Any) -> Any:
    if not isinstance(tensor, torch.Tensor):
        return tensor
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32)).numpy(force=True)


def side_by_side(values: list[Any]) -> list[Any]:
    """With the packed arrays moved into one block, in order. It gets huge pages, and each prefetches the next."""
    sizes = [-(-v.nbytes // _LINE) * _LINE if type(v) is np.ndarray and v.flags.owndata else 0 for v in values]
    block, start = aligned_bytes(sum(sizes)), 0
    for at, size in enumerate(sizes):
        if size:
            moved = block[start : start + values[at].nbytes].view(values[at].dtype).reshape(values[at].shape)
            moved[...], values[at], start = values[at], moved, start + size
    return values


def joined(*parts: Any) -> Any:
    return torch.cat(parts, -1)


def pack_matrix(w: torch.Tensor, precision: str) -> Any:
    """For a matrix of (inputs, outputs), which may have more axes of length 1."""
    w = w.reshape(w.shape[-2:])
    if PRECISIONS[precision]:
        return quant.quantize(_widened(w).T, **PRECISIONS[precision])
    return np.require(in_blocks(_widened(w)), requirements="O")


def pack_filters(w: Any, groups: int, tile: int) -> Any:
    return np.require(arranged(_widened(w), groups, tile), requirements="O")


def fold_batch_norm(w: Any, bias: Any, *norm: Any) -> tuple[Any, Any]:
    """The filters and the bias of a convolution that includes the normalisation after it."""
    *terms, _, epsilon = map(_widened, norm)
    scale, shift = batch_norm_terms(*terms, epsilon)  # type: ignore[call-arg]
    w = _widened(w)
    shift = shift if bias is None else shift + _widened(bias) * scale
    return w * np.expand_dims(scale, tuple(range(1, w.ndim))), shift


def part(parts: tuple[Any, ...], at: int) -> Any:
    return parts[at]
