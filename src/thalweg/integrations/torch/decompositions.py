"""Which operators PyTorch rewrites in terms of others before we see them."""

import functools
from typing import Any

import torch
from torch._decomp import core_aten_decompositions, get_decompositions
from torch.nn import functional

from thalweg.integrations.torch.nodes import lowering_of

aten = torch.ops.aten

# Core ATen keeps these whole.
_ALSO = """
    _native_batch_norm_legit _native_batch_norm_legit_functional native_batch_norm native_batch_norm_backward
    native_layer_norm_backward native_group_norm_backward _adaptive_avg_pool2d upsample_bilinear2d upsample_nearest2d
    upsample_bicubic2d upsample_nearest1d upsample_linear1d reflection_pad1d reflection_pad2d replication_pad1d
    replication_pad2d addmv dot mv linalg_vector_norm
"""


def _attention_backward(
    gradient: Any,
    q: Any,
    k: Any,
    v: Any,
    out: Any,
    logarithms: Any,
    dropout: float,
    is_causal: bool,
    *,
    attn_mask: Any = None,
    scale: float | None = None,
) -> Any:
    if dropout or q.shape[1] != k.shape[1] or q.dtype != logarithms.dtype:
        return NotImplemented
    scale = q.shape[-1] ** -0.5 if scale is None else scale
    scores = q @ k.mT * scale if attn_mask is None else q @ k.mT * scale + attn_mask
    shares = (scores - logarithms[..., None]).exp()
    shares = shares.tril() if is_causal else shares
    slopes = shares * (gradient @ v.mT - (gradient * out).sum(-1, keepdim=True)) * scale
    # The layout is that of the operator, on which the views after it rely.
    made = slopes @ k, slopes.mT @ q, shares.mT @ gradient
    return tuple(part.transpose(1, 2).contiguous().transpose(1, 2) for part in made)


def _heads(
    q: Any, k: Any, v: Any, width: int, count: int, projections: Any, mask: Any, mask_type: Any, gives_shares: bool
) -> Any:
    """The attention of `nn.MultiheadAttention`, and with `gives_shares` what each query took from each key."""
    weights, biases, *last = projections
    parts = zip((q, k, v), weights.chunk(3), biases.chunk(3), strict=True)
    q, k, v = (functional.linear(*part).unflatten(-1, (count, -1)).transpose(1, 2) for part in parts)
    if mask is not None:
        mask = torch.zeros_like(mask, dtype=q.dtype).masked_fill(mask != 0, -torch.inf)
        mask = mask[:, None, None] if mask_type == 1 else mask
    if gives_shares:
        heard = (shares := (q @ k.mT * (width // count) ** -0.5 + (0 if mask is None else mask)).softmax(-1)) @ v
    else:
        heard, shares = functional.scaled_dot_product_attention(q, k, v, mask), None
    return functional.linear(heard.transpose(1, 2).flatten(2), *last), shares


def _multi_head_attention(*arguments: Any) -> Any:
    given, projections, rest = arguments[:5], arguments[5:9], arguments[9:]
    mask, gives_shares, averages, mask_type = rest + (None, True, True, None)[len(rest) :]
    out, shares = _heads(*given, projections, mask, mask_type, gives_shares)  # type: ignore[call-arg]
    return out, shares.mean(1) if gives_shares and averages else shares


def _encoder_layer(x: Any, width: int, count: int, *rest: Any) -> Any:
    """What `nn.TransformerEncoderLayer` calls for inference."""
    projections, (is_gelu, norms_first, epsilon), (mask, mask_type) = rest[:4], rest[4:7], (*rest[15:], None, None)[:2]

    def attend(x: Any) -> Any:
        return _heads(x, x, x, width, count, projections, mask, mask_type, False)[0]

    def feed_forward(x: Any) -> Any:
        wide = functional.linear(x, *rest[11:13])
        return functional.linear(functional.gelu(wide) if is_gelu else wide.relu(), *rest[13:15])

    for half, terms in ((attend, rest[7:9]), (feed_forward, rest[9:11])):
        norm = functools.partial(
            functional.layer_norm, normalized_shape=[width], weight=terms[0], bias=terms[1], eps=epsilon
        )
        x = x + half(norm(x)) if norms_first else norm(x + half(x))
    return x


def _for_floats(rule: Any, x: Any, *rest: Any, **keywords: Any) -> Any:
    """PyTorch interpolates bytes in fixed point, which its own decompositions do not follow."""
    return rule(x, *rest, **keywords) if x.is_floating_point() else NotImplemented


@functools.cache
def decompositions() -> dict[Any, Any]:
    table = {**core_aten_decompositions(), **get_decompositions([getattr(aten, name) for name in _ALSO.split()])}
    table[aten._scaled_dot_product_flash_attention_for_cpu_backward.default] = _attention_backward
    table[aten._native_multi_head_attention.default] = _multi_head_attention
    table[aten._transformer_encoder_layer_fwd.default] = _encoder_layer
    for operator in aten.upsample_bilinear2d.default, aten.upsample_bicubic2d.default:
        table[operator] = functools.partial(_for_floats, table[operator])
    return {operator: rule for operator, rule in table.items() if not lowering_of(operator)}
