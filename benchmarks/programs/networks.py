"""Layers of neural networks, with convolution and pooling written as loops over windows."""

import numpy as np

from benchmarks.program import inputs_of


def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


@inputs_of(softmax, lambda m, n: 5 * m * n, tiny=(5, 19), small=(128, 512), cache=(2048, 512), memory=(16_384, 2048))
def _softmax(rng, rows, columns):
    return (rng.standard_normal((rows, columns), dtype=np.float32),)


def dense_layer(x, weights, bias):
    """A float32 layer whose result is stored as float16."""
    return np.maximum(x @ weights + bias, 0).astype(np.float16)


@inputs_of(
    dense_layer,
    lambda batch, fan_in, fan_out: batch * fan_out * (2 * fan_in + 1),
    tiny=(7, 13, 19),
    small=(64, 128, 128),
    cache=(2048, 256, 256),
    memory=(24_576, 512, 512),
)
def _dense_layer(rng, batch, fan_in, fan_out):
    x = rng.standard_normal((batch, fan_in), dtype=np.float32)
    weights = rng.standard_normal((fan_in, fan_out), dtype=np.float32) / fan_in**0.5
    return x, weights, rng.standard_normal(fan_out, dtype=np.float32)


def convolve(images, filters):
    """Images are (batch, height, width, channel), and filters (height, width, channel in, channel out)."""
    batch, height, width, _ = images.shape
    size = filters.shape[0]
    out = np.empty((batch, height - size + 1, width - size + 1, filters.shape[3]), dtype=images.dtype)
    for y in range(out.shape[1]):
        for x in range(out.shape[2]):
            window = images[:, y : y + size, x : x + size, :]
            out[:, y, x, :] = np.sum(window[..., np.newaxis] * filters, axis=(1, 2, 3))
    return out


def max_pool(images):
    batch, height, width, channels = images.shape
    out = np.empty((batch, height // 2, width // 2, channels), dtype=images.dtype)
    for y in range(height // 2):
        for x in range(width // 2):
            out[:, y, x, :] = images[:, 2 * y : 2 * y + 2, 2 * x : 2 * x + 2, :].max(axis=(1, 2))
    return out


def image_classifier(images, filters, filter_bias, hidden, hidden_bias, output):
    features = max_pool(np.maximum(convolve(images, filters) + filter_bias, 0))
    flat = features.reshape(features.shape[0], -1)
    return np.maximum(flat @ hidden + hidden_bias, 0) @ output


@inputs_of(
    image_classifier,
    lambda batch, n, channels: batch * (n - 4) ** 2 * channels * (150 + 32),
    tiny=(2, 8, 3),
    small=(2, 10, 6),
    cache=(8, 28, 8),
    memory=(48, 52, 16),
)
def _image_classifier(rng, batch, n, channels):
    shapes = (batch, n, n, 3), (5, 5, 3, channels), channels, (((n - 4) // 2) ** 2 * channels, 64), 64, (64, 10)
    return tuple(rng.standard_normal(shape, dtype=np.float32) for shape in shapes)


def batch_norm(x):
    return (x - x.mean(axis=(0, 1, 2))) / np.sqrt(x.var(axis=(0, 1, 2)) + 1e-5)


def residual_block(images, narrow, spatial, widen):
    """A bottleneck of three convolutions, each with batch normalisation."""
    batch, height, width, _ = images.shape
    padded = np.zeros((batch, height + 2, width + 2, narrow.shape[3]))
    padded[:, 1:-1, 1:-1, :] = np.maximum(batch_norm(convolve(images, narrow)), 0)
    x = np.maximum(batch_norm(convolve(padded, spatial)), 0)
    return np.maximum(batch_norm(convolve(x, widen)) + images, 0)


@inputs_of(
    residual_block,
    lambda batch, n, channels: 34 * batch * n**2 * channels**2,
    tiny=(2, 4, 3),
    small=(2, 4, 8),
    cache=(4, 12, 16),
    memory=(8, 28, 40),
)
def _residual_block(rng, batch, n, channels):
    wide = 4 * channels
    shapes = (batch, n, n, wide), (1, 1, wide, channels), (3, 3, channels, channels), (1, 1, channels, wide)
    return tuple(rng.standard_normal(shape) for shape in shapes)
