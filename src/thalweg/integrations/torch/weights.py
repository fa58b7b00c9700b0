"""What is done to frozen weights, once. These functions stand in the graph, and run in Python."""

from typing import Any

import numpy as np
import torch

from thalweg import quant
from thalweg.integrations.torch.options import PRECISIONS
from thalweg.library.aten.convolution import arranged
from thalweg.library.aten.products import in_blocks
from thalweg.library.aten.reductions import batch_norm_terms
from thalweg.quant.weights import aligned_bytes


def _widened(tensor: Any) -> Any:
    if not isinstance(tensor, torch.Tensor):
        return tensor
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32)).numpy(force=True)


def _aligned(array: Any) -> Any:
    made = aligned_bytes(array.nbytes).view(array.dtype).reshape(array.shape)
    made[...] = array
    return made


def pack_matrix(w: torch.Tensor, precision: str) -> Any:
    """For a matrix of (inputs, outputs)."""
    if PRECISIONS[precision]:
        return quant.quantize(_widened(w).T, **PRECISIONS[precision])
    return _aligned(in_blocks(_widened(w)))


def pack_filters(w: Any, groups: int, tile: int) -> Any:
    return _aligned(arranged(_widened(w), groups, tile))


def fold_batch_norm(w: Any, bias: Any, *norm: Any) -> tuple[Any, Any]:
    """The filters and the bias of a convolution that includes the normalisation after it."""
    *terms, _, epsilon = map(_widened, norm)
    scale, shift = batch_norm_terms(*terms, epsilon)  # type: ignore[call-arg]
    w = _widened(w)
    shift = shift if bias is None else shift + _widened(bias) * scale
    return w * np.expand_dims(scale, tuple(range(1, w.ndim))), shift


def part(parts: tuple[Any, ...], at: int) -> Any:
    return parts[at]
