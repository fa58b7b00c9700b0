"""Linear algebra and networks. Dot products along memory, and large products, go to BLAS."""

import numpy as np
from numba import prange

from benchmarks.ports import uncompiled


def add_scaled(y, scale, x):
    for j in range(len(y)):
        y[j] += scale * x[j]


def rescale(y, scale):
    for j in range(len(y)):
        y[j] *= scale


def folded(turn, n):
    """0, n - 1, 1, n - 2 and so on, which gives each thread an equal share of a triangle."""
    return n - 1 - turn // 2 if turn % 2 else turn // 2


def cholesky(a):
    n = a.shape[0]
    for column in range(n):
        known = a[column, :column]
        pivot = np.sqrt(a[column, column] - np.dot(known, known))
        a[column, column] = pivot
        for row in prange(column + 1, n):
            a[row, column] = (a[row, column] - np.dot(a[row, :column], known)) / pivot


def lu(a):
    n = a.shape[0]
    for k in range(n):
        for row in prange(k + 1, n):
            factor = a[row, k] / a[k, k]
            a[row, k] = factor
            add_scaled(a[row, k + 1 :], -factor, a[k, k + 1 :])


def triangular_multiply(alpha, lower, b):
    rows = b.shape[0]
    old = b.copy()
    for turn in prange(rows):
        i = folded(turn, rows)
        for k in range(i + 1, rows):
            add_scaled(b[i], lower[k, i], old[k])
        rescale(b[i], alpha)


def symmetric_multiply(alpha, lower, b, beta, c):
    rows = c.shape[0]
    for i in prange(rows):
        rescale(c[i], beta)
        for k in range(rows):
            add_scaled(c[i], alpha * (lower[i, k] if k < i else lower[k, i]), b[k])


def rank_k_update(alpha, a, beta, c):
    n, depth = a.shape
    columns = a.T.copy()
    for turn in prange(n):
        row = folded(turn, n)
        out = c[row, : row + 1]
        rescale(out, beta)
        for k in range(depth):
            add_scaled(out, alpha * a[row, k], columns[k])


def rank_2k_update(alpha, a, b, beta, c):
    n, depth = a.shape
    columns_a, columns_b = a.T.copy(), b.T.copy()
    for turn in prange(n):
        row = folded(turn, n)
        out = c[row, row:]
        rescale(out, beta)
        for k in range(depth):
            of_a, of_b, x, y = alpha * a[row, k], alpha * b[row, k], columns_b[k, row:], columns_a[k, row:]
            for j in range(len(out)):
                out[j] += of_a * x[j] + of_b * y[j]


def gram_schmidt(a):
    n = a.shape[1]
    q, r = a.T.copy(), np.zeros((n, n))
    for k in range(n):
        r[k, k] = np.sqrt(np.dot(q[k], q[k]))
        rescale(q[k], 1.0 / r[k, k])
        for j in prange(k + 1, n):
            r[k, j] = np.dot(q[k], q[j])
            add_scaled(q[j], -r[k, j], q[k])
    return q.T.copy(), r


def levinson_durbin(autocorrelation):
    """The coefficients are kept in both orders, so that every loop runs forwards."""
    order = autocorrelation.size - 1
    coefficients, flipped = np.zeros(order), np.zeros(order)
    variance = autocorrelation[0]
    for k in range(order):
        mirror = flipped[order - k :]
        reflection = (autocorrelation[k + 1] - np.dot(mirror, autocorrelation[1 : k + 1])) / variance
        for j in range(k):
            one, other = coefficients[j], mirror[j]
            coefficients[j], mirror[j] = one - reflection * other, other - reflection * one
        coefficients[k] = flipped[order - k - 1] = reflection
        variance *= 1.0 - reflection * reflection
    return coefficients, variance


def column_means(rows):
    total = np.zeros(rows.shape[1])
    for i in range(rows.shape[0]):
        add_scaled(total, 1.0, rows[i])
    return total / rows.shape[0]


def covariance(samples):
    count, variables = samples.shape
    means, centred = column_means(samples), np.empty_like(samples)
    for i in prange(count):
        for j in range(variables):
            centred[i, j] = samples[i, j] - means[j]
    result = centred.T @ centred
    deviation, correlation = np.empty(variables), np.empty_like(result)
    for i in range(variables):
        spread = np.sqrt(result[i, i] / (count - 1))
        deviation[i] = 1.0 if spread < 1e-12 else spread
    for i in prange(variables):
        for j in range(variables):
            result[i, j] *= 1.0 / (count - 1)
            correlation[i, j] = result[i, j] / (deviation[i] * deviation[j])
    return result, correlation


def blended_product(alpha, a, beta, b, x):
    return alpha * (a @ x) + beta * (b @ x)


def updated_products(a, u, v, s, t, y, shift, alpha, beta):
    for i in prange(a.shape[0]):
        of_v, of_t = u[i], s[i]
        for j in range(a.shape[1]):
            a[i, j] += of_v * v[j] + of_t * t[j]
    x = beta * (y @ a) + shift
    return x, alpha * (a @ x)


def scaled_chain(alpha, a, b, c, beta, d):
    product = a @ b @ c
    for i in prange(d.shape[0]):
        for j in range(d.shape[1]):
            d[i, j] = alpha * product[i, j] + beta * d[i, j]


def batched_product(amplitudes, basis):
    """Each product is copied back while it is in the cache. BLAS has threads of its own."""
    for i in range(amplitudes.shape[0]):
        product = amplitudes[i] @ basis
        for j in range(product.shape[0]):
            for k in range(product.shape[1]):
                amplitudes[i, j, k] = product[j, k]


def softmax(x):
    rows, columns = x.shape
    out = np.empty_like(x)
    for i in prange(rows):
        largest = x[i, 0]
        for j in range(columns):
            largest = max(largest, x[i, j])
        total = np.float32(0)
        for j in range(columns):
            e = np.exp(x[i, j] - largest)
            out[i, j] = e
            total += e
        rescale(out[i], np.float32(1) / total)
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
    """One matrix product for each row of the result, whose windows are gathered first."""
    batch, height, width, channels = images.shape
    size, features = filters.shape[0], filters.shape[3]
    rows, columns, span = height - size + 1, width - size + 1, size * channels
    lines, weights = images.reshape(batch, height, width * channels), filters.reshape(size * span, features)
    out = np.empty((batch, rows, columns, features), dtype=images.dtype)
    for image in prange(batch):
        windows = np.empty((columns, size * span), dtype=images.dtype)
        for y in range(rows):
            for x in range(columns):
                for dy in range(size):
                    window, pixels = windows[x, dy * span :], lines[image, y + dy, x * channels :]
                    for at in range(span):
                        window[at] = pixels[at]
            product = windows @ weights
            for x in range(columns):
                for feature in range(features):
                    out[image, y, x, feature] = product[x, feature]
    return out


def image_classifier(images, filters, filter_bias, hidden, hidden_bias, output):
    maps = convolve(images, filters)
    batch, height, width, channels = maps.shape
    features = np.empty((batch, height // 2, width // 2, channels), dtype=np.float32)
    for image in prange(batch):
        for y in range(height // 2):
            upper, lower = maps[image, 2 * y], maps[image, 2 * y + 1]
            for x in range(width // 2):
                for c in range(channels):
                    largest = max(max(upper[2 * x, c], upper[2 * x + 1, c]), max(lower[2 * x, c], lower[2 * x + 1, c]))
                    features[image, y, x, c] = max(largest + filter_bias[c], np.float32(0))
    return activations(features.reshape(batch, hidden.shape[0]), hidden, hidden_bias) @ output


def moments(rows):
    """The mean of each column, and one over its standard deviation."""
    means, squares = column_means(rows), np.zeros(rows.shape[1])
    for i in range(rows.shape[0]):
        for j in range(rows.shape[1]):
            squares[j] += (rows[i, j] - means[j]) ** 2
    return means, 1.0 / np.sqrt(squares / rows.shape[0] + 1e-5)


def residual_block(images, narrow, spatial, widen):
    batch, height, width, wide = images.shape
    pixels, channels = batch * height * width, narrow.shape[3]
    inputs = images.reshape(pixels, wide)

    first = inputs @ narrow.reshape(wide, channels)
    means, scales = moments(first)
    padded = np.zeros((batch, height + 2, width + 2, channels))
    for image in prange(batch):
        for y in range(height):
            for x in range(width):
                pixel = first[(image * height + y) * width + x]
                for c in range(channels):
                    padded[image, y + 1, x + 1, c] = max((pixel[c] - means[c]) * scales[c], 0.0)

    second = convolve(padded, spatial).reshape(pixels, channels)
    means, scales = moments(second)
    for i in prange(pixels):
        for c in range(channels):
            second[i, c] = max((second[i, c] - means[c]) * scales[c], 0.0)

    out = second @ widen.reshape(channels, wide)
    means, scales = moments(out)
    for i in prange(pixels):
        for c in range(wide):
            out[i, c] = max((out[i, c] - means[c]) * scales[c] + inputs[i, c], 0.0)
    return out.reshape(images.shape)
