"""Reductions and scans, and the normalisations that are made of them."""

import math
from typing import Any

import numpy as np

from thalweg.library.aten.table import axes_of, has_axes, lowers, per_channel


@lowers("sum.default sum.dim_IntList", "x")
def total(x: Any, dims: Any = None, keep: bool = False) -> Any:
    return x.sum(axes_of(x, dims), keepdims=keep)


@lowers("prod.default prod.dim_int", "x")
def product(x: Any, dim: Any = None, keep: bool = False) -> Any:
    return x.prod(axes_of(x, dim), keepdims=keep)


@lowers("mean.default mean.dim", "x")
def mean(x: Any, dims: Any = None, keep: bool = False) -> Any:
    return x.mean(axes_of(x, dims), keepdims=keep)


@lowers("var.correction", "x")
def variance(x: Any, dims: Any, correction: Any, keep: bool) -> Any:
    count = math.prod(x.shape[axis] for axis in axes_of(x, dims)) - (1 if correction is None else correction)
    return total(np.square(x - mean(x, dims, True)), dims, keep) / max(count, 0)


@lowers("var_mean.correction", "x")
def variance_and_mean(x: Any, dims: Any, correction: Any, keep: bool) -> Any:
    return variance(x, dims, correction, keep), mean(x, dims, keep)


@lowers("amax max.default")
def largest(x: Any, dims: Any = None, keep: bool = False) -> Any:
    return x.max(axes_of(x, dims), keepdims=keep)


@lowers("amin min.default")
def least(x: Any, dims: Any = None, keep: bool = False) -> Any:
    return x.min(axes_of(x, dims), keepdims=keep)


@lowers("argmax", accepts=has_axes)
def argmax(x: Any, dim: Any, keep: bool) -> Any:
    return x.argmax(dim, keepdims=keep)


@lowers("argmin", accepts=has_axes)
def argmin(x: Any, dim: Any, keep: bool) -> Any:
    return x.argmin(dim, keepdims=keep)


@lowers("max.dim", accepts=has_axes)
def largest_and_place(x: Any, dim: int, keep: bool) -> Any:
    return largest(x, dim, keep), argmax(x, dim, keep)


@lowers("min.dim", accepts=has_axes)
def least_and_place(x: Any, dim: int, keep: bool) -> Any:
    return least(x, dim, keep), argmin(x, dim, keep)


@lowers("any.default any.dim any.dims")
def has_any(x: Any, dims: Any = None, keep: bool = False) -> Any:
    return (x != 0).any(() if dims == () else axes_of(x, dims), keepdims=keep)


@lowers("cumsum.default", "x", accepts=has_axes)
def cumsum(x: Any, dim: int) -> Any:
    return x.cumsum(dim, np.float64 if x.dtype.kind == "f" else None)


@lowers("cumprod.default", "x", accepts=has_axes)
def cumprod(x: Any, dim: int) -> Any:
    return x.cumprod(dim, np.float64 if x.dtype.kind == "f" else None)


def _less_largest(x: Any, dim: int) -> Any:
    """An axis whose length comes from data may be empty."""
    return x - x.max(axes_of(x, dim), keepdims=True, initial=-np.inf)


@lowers("_softmax", "x")
def softmax(x: Any, dim: int) -> Any:
    powers = np.exp(_less_largest(x, dim))
    return powers / total(powers, dim, True)


@lowers("_log_softmax", "x")
def log_softmax(x: Any, dim: int) -> Any:
    shifted = _less_largest(x, dim)
    return shifted - np.log(total(np.exp(shifted), dim, True))


def _standardised(x: Any, axes: Any, epsilon: float) -> Any:
    """With the mean, the reciprocal of the deviation, and the variance."""
    centre = mean(x, axes, True)
    spread = mean(np.square(x - centre), axes, True)
    scale = 1 / np.sqrt(spread + epsilon)
    return (x - centre) * scale, centre, scale, spread


def _affine(x: Any, weight: Any, bias: Any) -> Any:
    x = x if weight is None else x * weight
    return x if bias is None else x + bias


def _affine_by_channel(x: Any, weight: Any, bias: Any) -> Any:
    return _affine(x, *(None if part is None else per_channel(part, x) for part in (weight, bias)))


@lowers("native_layer_norm", "x-xx")
def layer_norm(x: Any, shape: Any, weight: Any, bias: Any, epsilon: float) -> Any:
    y, centre, scale, _ = _standardised(x, tuple(range(-len(shape), 0)), epsilon)
    return _affine(y, weight, bias), centre, scale


@lowers("native_group_norm", "xxx")
def group_norm(
    x: Any, weight: Any, bias: Any, count: int, channels: int, area: int, groups: int, epsilon: float
) -> Any:
    grouped = x.reshape(len(x), groups, x.shape[1] // groups, *x.shape[2:])
    y, centre, scale, _ = _standardised(grouped, tuple(range(2, grouped.ndim)), epsilon)
    return _affine_by_channel(y.reshape(x.shape), weight, bias), centre.reshape(-1, groups), scale.reshape(-1, groups)


def batch_norm_terms(weight: Any, bias: Any, centre: Any, spread: Any, epsilon: float) -> Any:
    """What each channel is multiplied by, and what is then added."""
    scale = _affine(1 / np.sqrt(spread + epsilon), weight, None)
    return scale, _affine(-centre, scale, bias)


@lowers("_native_batch_norm_legit_no_training", "xxxxx")
def batch_norm(x: Any, weight: Any, bias: Any, centre: Any, spread: Any, momentum: float, epsilon: float) -> Any:
    y = _affine_by_channel(x, *batch_norm_terms(weight, bias, centre, spread, epsilon))
    return y, centre[:0], spread[:0]
