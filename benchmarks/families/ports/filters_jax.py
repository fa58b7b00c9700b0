"""The programs of `filters` for JAX."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental import sparse
from jax.scipy import stats

jax.config.update("jax_enable_x64", True)


def _windows(image, length, axis):
    wide = jnp.pad(image, [(length // 2,) * 2 if at == axis else (0, 0) for at in range(2)], "symmetric")
    return [jax.lax.slice_in_dim(wide, at, at + image.shape[axis], axis=axis) for at in range(length)]


def _separable(image, *weights):
    for axis, line in enumerate(weights):
        image = sum(weight * part for weight, part in zip(line, _windows(image, len(line), axis), strict=True))
    return image


@jax.jit
def corner_peaks(image):
    bell = np.exp(-0.5 * (np.arange(-6, 7) / 1.5) ** 2)
    bell /= bell.sum()
    down, across = _separable(image, (-1, 0, 1), (1, 2, 1)), _separable(image, (1, 2, 1), (-1, 0, 1))
    a, b, c = (_separable(product, bell, bell) for product in (down * down, down * across, across * across))
    response = a * c - b * b - 0.05 * (a + c) ** 2
    peaks = jax.lax.reduce_window(response, -jnp.inf, jax.lax.max, (5, 5), (1, 1), "SAME")
    return jnp.where(response == peaks, response, 0.0)


@functools.partial(jax.jit, static_argnums=4)
def _conjugate_gradients(data, indices, indptr, b, steps):
    matrix = sparse.BCSR((data, indices, indptr), shape=(len(b), len(b)))

    def step(_, state):
        x, residual, direction, size = state
        pushed = matrix @ direction
        length = size / (direction @ pushed)
        residual -= length * pushed
        following = residual @ residual
        return x + length * direction, residual, residual + following / size * direction, following

    return jax.lax.fori_loop(0, steps, step, (jnp.zeros_like(b), b, b, b @ b))[0]


def conjugate_gradients(matrix, b, steps):
    return _conjugate_gradients(matrix.data, matrix.indices, matrix.indptr, b, steps)


@jax.jit
def band_envelopes(sections, channels):
    def step(state, x):
        delays, power = state
        following = []
        for section, (first, second) in zip(sections, delays, strict=True):
            y = section[0] * x + first
            following.append((section[1] * x - section[4] * y + second, section[2] * x - section[5] * y))
            x = y
        power = 0.02 * x * x + 0.98 * power
        return (following, power), power

    zeros = jnp.zeros(len(channels))
    return jnp.sqrt(jax.lax.scan(step, ([(zeros, zeros)] * len(sections), zeros), channels.T)[1].T)


@jax.jit
def posterior_curves(readings, grid):
    weights = stats.gamma.pdf(grid, 2.5, scale=1.5) * stats.logistic.pdf(readings[:, None], grid, 0.4)
    curves = jnp.cumsum(jnp.diff(grid) * (weights[:, 1:] + weights[:, :-1]) / 2, axis=1)
    return jnp.pad(curves / curves[:, -1:], ((0, 0), (1, 0)))
