"""Loops around slices, and products. A loop of independent steps becomes one operation on a whole row."""

import jax.numpy as jnp
from jax import lax


def _before(vector, end):
    return jnp.where(jnp.arange(vector.size) < end, vector, 0.0)


def cholesky(a):
    def row(i, a):
        def entry(j, line):
            return line.at[j].set((line[j] - _before(line, j) @ a[j]) / a[j, j])

        line = lax.fori_loop(0, i, entry, a[i])
        return a.at[i].set(line.at[i].set(jnp.sqrt(line[i] - _before(line, i) @ line)))

    return lax.fori_loop(0, a.shape[0], row, a)


def lu(a):
    def row(i, a):
        def entry(j, line):
            return line.at[j].set((line[j] - _before(line, j) @ a[:, j]) / a[j, j])

        line = lax.fori_loop(0, i, entry, a[i])
        return a.at[i].set(jnp.where(jnp.arange(line.size) < i, line, line - _before(line, i) @ a))

    return lax.fori_loop(0, a.shape[0], row, a)


def triangular_solve(lower, b):
    # What is not yet solved is zero, so whole rows need no mask.
    return lax.fori_loop(0, b.size, lambda i, x: x.at[i].set((b[i] - lower[i] @ x) / lower[i, i]), jnp.zeros_like(b))


def triangular_multiply(alpha, lower, b):
    def row(i, b):
        return b.at[i].add(jnp.where(jnp.arange(b.shape[0]) > i, lower[:, i], 0.0) @ b)

    return alpha * lax.fori_loop(0, b.shape[0], row, b)


def symmetric_multiply(alpha, lower, b, beta, c):
    def row(i, c):
        c += jnp.outer(_before(lower[i], i), alpha * b[i])
        return c.at[i].add(alpha * (_before(lower[i], i + 1) @ b))

    return lax.fori_loop(0, c.shape[0], row, beta * c)


def rank_k_update(alpha, a, beta, c):
    def row(i, c):
        return c.at[i].set(jnp.where(jnp.arange(c.shape[0]) <= i, beta * c[i] + a @ (alpha * a[i]), c[i]))

    return lax.fori_loop(0, c.shape[0], row, c)


def rank_2k_update(alpha, a, b, beta, c):
    def row(i, c):
        updated = beta * c[i] + b @ (alpha * a[i]) + a @ (alpha * b[i])
        return c.at[i].set(jnp.where(jnp.arange(c.shape[0]) >= i, updated, c[i]))

    return lax.fori_loop(0, c.shape[0], row, c)


def gram_schmidt(a):
    n = a.shape[1]

    def column(k, factors):
        q, r = factors
        length = jnp.sqrt(q[:, k] @ q[:, k])
        unit = q[:, k] / length
        overlaps = jnp.where(jnp.arange(n) > k, unit @ q, 0.0)
        return (q - jnp.outer(unit, overlaps)).at[:, k].set(unit), r.at[k].set(overlaps.at[k].set(length))

    return lax.fori_loop(0, n, column, (a, jnp.zeros((n, n))))


def levinson_durbin(autocorrelation):
    order = autocorrelation.size - 1

    def step(k, state):
        coefficients, variance = state
        # The coefficients from k on are zero, so they need no mask.
        flipped = jnp.roll(coefficients[::-1], k)
        reflection = (autocorrelation[k + 1] - flipped @ autocorrelation[1:]) / variance
        return (coefficients - reflection * flipped).at[k].set(reflection), variance * (1.0 - reflection * reflection)

    return lax.fori_loop(0, order, step, (jnp.zeros(order), autocorrelation[0]))


def covariance(samples):
    """With static shapes the loop fills whole rows, which is one product."""
    centred = samples - samples.mean(axis=0)
    result = centred.T @ centred / (samples.shape[0] - 1)
    deviation = jnp.sqrt(jnp.diag(result))
    deviation = jnp.where(deviation < 1e-12, 1.0, deviation)
    return result, result / jnp.outer(deviation, deviation)


def updated_products(a, u, v, s, t, y, shift, alpha, beta):
    a += jnp.outer(u, v) + jnp.outer(s, t)
    x = beta * (y @ a) + shift
    return a, x, alpha * (a @ x)


def scaled_chain(alpha, a, b, c, beta, d):
    return alpha * a @ b @ c + beta * d


def batched_product(amplitudes, basis):
    return amplitudes @ basis
