"""Scaled dot-product attention. Only a band of the scores exists at a time, in the cache."""

from typing import Any

import numpy as np

from thalweg.ir.operators.elementary.coefficients import EXP2_32
from thalweg.ir.operators.elementary.floats import LOG2_E
from thalweg.library.aten.pointwise import multiply_add
from thalweg.library.aten.products import BLOCK, in_blocks, times_blocks
from thalweg.library.aten.table import lowers
from thalweg.library.emit.element_loops import for_each, is_surely

# So many queries are scored at a time. With fewer than the second number, packing the keys does not pay.
_BAND, _LEAST_PACKED_QUERIES = 24, 4
# Adding it leaves a biased exponent in the last bits.
_ROUNDER = 1.5 * 2**23 + 127


def _decay(x: Any) -> Any:
    """exp(x) for x <= 0. Shares that are tiny need few digits, and those below the normal range none."""
    if x.dtype != np.float32:
        return np.exp(x)
    power = x * LOG2_E
    power = np.where(power < -127, -127, power)
    rounded = power + _ROUNDER
    total: Any = EXP2_32[-1]
    rest = power - (rounded - _ROUNDER)
    for coefficient in (*EXP2_32[-2::-1], 1):
        total = multiply_add(total, rest, coefficient)
    return total * (rounded.view(np.int32) << 23).view(np.float32)


def _into_shares(scores: Any, mask: Any, first: int, is_causal: bool) -> Any:
    """Leave each key's share, but for a factor. Gives that, and the logarithm of the sum. A query may see no key."""
    if mask is not None:
        scores += mask
    if is_causal:
        scores[...] = np.where(np.arange(scores.shape[1]) <= first + np.arange(len(scores))[:, None], scores, -np.inf)
    top = scores.max(axis=1)
    top = np.where(top == -np.inf, 0, top)
    scores[...] = _decay(scores - top[:, None])
    total = scores.sum(axis=1)
    total = np.where(total == 0, 1, total)
    return 1 / total, top + np.log(total)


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
        # Rows start on lines of the cache, and lie in different sets of it.
        scores = np.empty((_BAND, ((keys + BLOCK - 1) // BLOCK // 2 * 2 + 1) * BLOCK), q.dtype)[: last - first, :seen]
        scores[...] = times(q[n, head, first:last], k[n, head // sharers], seen) * scale
        own = None if mask is None else mask[n, head, first:last, :seen]
        factors, logarithms[n, head, first:last] = _into_shares(scores, own, first, is_causal)
        out[n, first:last, head] = times(scores, v[n, head // sharers], width) * factors[:, None]

    for_each(band, count, heads, (queries + _BAND - 1) // _BAND)
    return out.swapaxes(1, 2), logarithms
