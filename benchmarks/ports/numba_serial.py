"""The functions that Numba refuses, rewritten. A `prange` is a plain range unless `parallel=True`."""

import numpy as np
from numba import prange

from benchmarks.ports import uncompiled


def covariance(samples):
    """Numba's `mean` has no axis, and its `@` would copy the strided operands."""
    count, variables = samples.shape
    centred = np.ascontiguousarray((samples - samples.sum(axis=0) / count).T)
    result = np.zeros((variables, variables))
    for i in range(variables):
        result[i, i:] = centred[i:] @ centred[i] / (count - 1)
        result[i:, i] = result[i, i:]
    deviation = np.sqrt(np.diag(result))
    deviation[deviation < 1e-12] = 1.0
    return result, result / np.outer(deviation, deviation)


def batched_product(amplitudes, basis):
    """Numba's `@` takes no batches."""
    for i in range(amplitudes.shape[0]):
        amplitudes[i] = amplitudes[i] @ basis


def softmax(x):
    """Numba has no `keepdims`."""
    rows, columns = x.shape
    out = np.empty_like(x)
    for i in prange(rows):
        largest = x[i, 0]
        for j in range(1, columns):
            largest = max(largest, x[i, j])
        total = np.float32(0)
        for j in range(columns):
            e = np.exp(x[i, j] - largest)
            out[i, j] = e
            total += e
        scale = np.float32(1) / total
        for j in range(columns):
            out[i, j] *= scale
    return out


def activations(x, weights, bias):
    y = x @ weights
    for i in prange(y.shape[0]):
        for j in range(y.shape[1]):
            y[i, j] = max(y[i, j] + bias[j], np.float32(0))
    return y


@uncompiled
def dense_layer(x, weights, bias):
    """Numba has no float16 on the CPU."""
    return activations(x, weights, bias).astype(np.float16)


def convolve(images, filters):
    """Numba sums over one axis at a time."""
    batch, height, width, channels = images.shape
    size, features = filters.shape[0], filters.shape[3]
    out = np.zeros((batch, height - size + 1, width - size + 1, features), dtype=images.dtype)
    for y in prange(out.shape[1]):
        for image in range(batch):
            for x in range(out.shape[2]):
                total = out[image, y, x]
                for dy in range(size):
                    for dx in range(size):
                        for channel in range(channels):
                            pixel, weights = images[image, y + dy, x + dx, channel], filters[dy, dx, channel]
                            for feature in range(features):
                                total[feature] += pixel * weights[feature]
    return out


def max_pool(images):
    """Numba's `max` has no axis."""
    upper = np.maximum(images[:, 0:-1:2, 0:-1:2], images[:, 0:-1:2, 1::2])
    return np.maximum(upper, np.maximum(images[:, 1::2, 0:-1:2], images[:, 1::2, 1::2]))


def biased_relu(x, bias):
    """Numba would promote float32 with an integer zero to float64."""
    rows = x.reshape(-1, bias.size)
    for i in prange(rows.shape[0]):
        for j in range(bias.size):
            rows[i, j] = max(rows[i, j] + bias[j], np.float32(0))
    return x


def image_classifier(images, filters, filter_bias, hidden, hidden_bias, output):
    features = max_pool(biased_relu(convolve(images, filters), filter_bias))
    return biased_relu(features.reshape(features.shape[0], -1) @ hidden, hidden_bias) @ output


def batch_norm(x):
    """Numba's `mean` and `var` have no axis."""
    rows = x.reshape(-1, x.shape[3])
    count, channels = rows.shape
    mean, variance = np.zeros(channels), np.zeros(channels)
    for i in range(count):
        for j in range(channels):
            mean[j] += rows[i, j]
    mean /= count
    for i in range(count):
        for j in range(channels):
            variance[j] += (rows[i, j] - mean[j]) ** 2
    deviation = np.sqrt(variance / count + 1e-5)
    out = np.empty_like(rows)
    for i in prange(count):
        for j in range(channels):
            out[i, j] = (rows[i, j] - mean[j]) / deviation[j]
    return out.reshape(x.shape)


def escape_masked(re, im, limit):
    """Numba takes no 2-D mask as an index."""
    counts = np.zeros((im.size, re.size), dtype=np.int64)
    z = np.zeros((im.size, re.size), dtype=np.complex128)
    for step in range(limit):
        for i in prange(im.size):
            for j in range(re.size):
                if abs(z[i, j]) < 2.0:
                    counts[i, j] = step + 1
                    z[i, j] = z[i, j] * z[i, j] + complex(re[j], im[i])
    return counts


def weighted_histogram(energy, weight, bins):
    """Numba's `histogram` has no weights."""
    low, high = energy.min(), energy.max()
    totals, counts = np.zeros(bins), np.zeros(bins, dtype=np.int64)
    scale = bins / (high - low)
    for i in range(energy.size):
        at = min(int((energy[i] - low) * scale), bins - 1)
        totals[at] += weight[i]
        counts[at] += 1
    return totals / counts, np.linspace(low, high, bins + 1)
