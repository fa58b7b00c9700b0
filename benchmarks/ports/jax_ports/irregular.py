"""Escape times, bins, gathers and dynamic programs."""

import jax
import jax.numpy as jnp
from jax import lax


def escape_masked(re, im, limit):
    c = re + 1j * im[:, jnp.newaxis]

    def iterate(step, state):
        z, counts = state
        inside = jnp.abs(z) < 2.0
        return jnp.where(inside, z**2 + c, z), jnp.where(inside, step + 1, counts)

    return lax.fori_loop(0, limit, iterate, (jnp.zeros_like(c), jnp.zeros(c.shape, int)))[1]


def escape_shrinking(re, im, limit):
    c = re + 1j * im[:, jnp.newaxis]

    def iterate(step, state):
        z, counts = state
        z = jnp.where(counts == 0, z * z + c, z)
        return z, jnp.where((counts == 0) & (jnp.abs(z) > 2.0), step + 1, counts)

    return lax.fori_loop(0, limit, iterate, (c, jnp.zeros(c.shape, int)))[1]


def ring_means(intensity, radius, rings):
    width = radius.max() / rings

    def mean(ring):
        return intensity.mean(where=(radius >= ring * width) & (radius < (ring + 1) * width))

    return lax.map(mean, jnp.arange(rings))


def weighted_histogram(energy, weight, bins):
    totals, _ = jnp.histogram(energy, bins, weights=weight)
    counts, edges = jnp.histogram(energy, bins)
    return totals / counts, edges


def sparse_rows(starts, columns, values, x):
    rows = jnp.repeat(jnp.arange(starts.size - 1), jnp.diff(starts), total_repeat_length=values.size)
    return jax.ops.segment_sum(values * x[columns], rows, starts.size - 1, indices_are_sorted=True)


def shortest_paths(distance):
    return lax.fori_loop(0, distance.shape[0], lambda via, d: jnp.minimum(d, d[:, via, jnp.newaxis] + d[via]), distance)


def rna_folding(bases):
    n = bases.size

    def row(count, pairs):
        first = n - 2 - count

        def entry(last, pairs):
            def split(at, best):
                return jnp.maximum(best, pairs[first, at] + pairs[at + 1, last])

            paired = pairs[first + 1, last - 1] + ((last - first > 1) & (bases[first] + bases[last] == 3))
            return pairs.at[first, last].set(lax.fori_loop(first, last, split, paired))

        return lax.fori_loop(first + 1, n, entry, pairs)

    return lax.fori_loop(0, n - 1, row, jnp.zeros((n, n), jnp.int32))


def crc32(message):
    def absorb(register, byte):
        register ^= byte
        for _ in range(8):
            register = jnp.where(register & 1, (register >> 1) ^ 0xEDB88320, register >> 1)
        return register, None

    return lax.scan(absorb, jnp.int64(0xFFFFFFFF), message)[0] ^ 0xFFFFFFFF
