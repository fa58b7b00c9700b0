"""Quantised products from their definition, in integers and float64, with none of thalweg's code."""

import numpy as np


def rounded_weights(w, element, group=None, symmetric=True, scale_type="float32"):
    """Each weight's code less its zero point, and its scale."""
    codes, scales, top = np.zeros(w.shape, np.int64), np.zeros(w.shape, np.float32), {"int8": 127, "int4": 7}[element]
    for start in range(0, w.shape[1], width := group or max(w.shape[1], 1)):
        part = w[:, start : start + width]
        low, high = (np.clip(edge, *bounds) for edge, bounds in ((part.min(1), (None, 0)), (part.max(1), (0, None))))
        scale = np.abs(part).max(1) / np.float32(top) if symmetric else (np.float64(high) - low) / (2 * top + 1)
        scale = scale.astype(scale_type).astype(np.float32)[:, None]
        divisor = np.where(scale == 0, 1, scale)
        zero = top if symmetric else np.clip(np.rint(-low[:, None] / divisor), 0, 2 * top + 1)
        codes[:, start : start + width] = np.clip(np.rint(part / divisor), -zero, 2 * top + (not symmetric) - zero)
        scales[:, start : start + width] = scale
    return codes, scales


def rounded_activations(x, activations):
    if activations == "group":
        return rounded_weights(x, "int8", 32)
    low, high = x.min(1, keepdims=True, initial=0), x.max(1, keepdims=True, initial=0)
    scale = (high - low) / np.float32(255)
    divisor = np.where(scale == 0, 1, scale)
    zero = np.rint(-low / divisor)
    return np.clip(np.rint(x / divisor), -zero, 255 - zero).astype(np.int64), np.broadcast_to(scale, x.shape)


def product(x, codes, scales, activations):
    """The answer, and the most that rounding its sum to float32 may move it."""
    left, left_scales = (
        (x.astype(np.float64), np.ones(x.shape)) if activations == "float" else rounded_activations(x, activations)
    )
    total, size = np.zeros((2, len(x), len(codes)))
    for start in range(0, x.shape[1], 16):
        part, scale = slice(start, start + 16), np.outer(np.float64(left_scales[:, start]), scales[:, start])
        total += np.einsum("mk,nk->mn", left[:, part], codes[:, part]) * scale
        size += np.einsum("mk,nk->mn", abs(left[:, part]), abs(codes[:, part])) * abs(scale)
    return total, 2.0**-21 * size.max(initial=0)
