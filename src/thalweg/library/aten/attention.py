"""Scaled dot-product attention. Only a band of the scores exists at a time, in the cache."""

from typing import Any

import numpy as np

from thalweg.library.aten.products import in_blocks, times_blocks
from thalweg.library.aten.table import lowers
from thalweg.library.element_loops import for_each, is_surely

_BAND, _LEAST_PACKED_QUERIES = 48, 4


def _shares(scores: Any, mask: Any, first: int, is_causal: bool) -> Any:
    """Each key's share, but for a factor; that factor; and the logarithm of the sum. A query may see no key."""
    scores = scores if mask is None else scores + mask
    if is_causal:
        is_seen = np.arange(scores.shape[1]) <= first + np.arange(len(scores))[:, None]
        scores = np.where(is_seen, scores, -np.inf)
    top = scores.max(axis=1)
    top = np.where(top == -np.inf, 0, top)
    shares = np.exp(scores - top[:, None])
    total = shares.sum(axis=1)
    total = np.where(total == 0, 1, total)
    return shares, 1 / total, top + np.log(total)


def _has_no_dropout(q: Any, k: Any, v: Any, dropout: float, *rest: Any) -> bool:
    return dropout == 0 and q.ndim == 4


@lowers("_scaled_dot_product_flash_attention_for_cpu", "xxx--x", "heavy", accepts=_has_no_dropout)
def attention(q: Any, k: Any, v: Any, dropout: float, is_causal: bool, mask: Any, scale: Any) -> Any:
    (count, heads, queries, size), keys, width = q.shape, k.shape[2], v.shape[3]
    out, logarithms = np.empty((count, queries, heads, width), q.dtype), np.empty((count, heads, queries), q.dtype)
    mask = None if mask is None else np.broadcast_to(mask, (count, heads, queries, keys))
    scale, sharers = size**-0.5 if scale is None else scale, heads // k.shape[1]
    is_packed = is_surely(queries >= _LEAST_PACKED_QUERIES)
    k, v = (in_blocks(k.swapaxes(2, 3)), in_blocks(v)) if is_packed else (k.swapaxes(2, 3), v)

    def times(rows: Any, right: Any, outputs: int) -> Any:
        return times_blocks(rows, right, outputs) if is_packed else rows @ right[: rows.shape[1], :outputs]

    def band(n: int, head: int, at: int) -> None:
        first, last = at * _BAND, min(at * _BAND + _BAND, queries)
        seen = min(last, keys) if is_causal else keys
        scores = times(q[n, head, first:last], k[n, head // sharers], seen) * scale
        own = None if mask is None else mask[n, head, first:last, :seen]
        shares, factors, logarithms[n, head, first:last] = _shares(scores, own, first, is_causal)
        out[n, first:last, head] = times(shares, v[n, head // sharers], width) * factors[:, None]

    for_each(band, count, heads, (queries + _BAND - 1) // _BAND)
    return out.swapaxes(1, 2), logarithms
