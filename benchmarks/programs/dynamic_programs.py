"""Dynamic programming, min-plus products and bit-level checksums."""

import numpy as np

from benchmarks.program import inputs_of


def shortest_paths(distance):
    """Floyd and Warshall's algorithm, in place."""
    for via in range(distance.shape[0]):
        distance[:] = np.minimum(distance, distance[:, via, np.newaxis] + distance[via, :])


@inputs_of(shortest_paths, lambda n: 2 * n**3, tiny=(13,), small=(60,), cache=(250,), memory=(750,))
def _shortest_paths(rng, n):
    distance = rng.integers(1, 1000, (n, n), dtype=np.int32)
    np.fill_diagonal(distance, 0)
    return (distance,)


def rna_folding(bases):
    """Nussinov's table of the most base pairs in each stretch. Bases pair when their codes add up to three."""
    n = bases.shape[0]
    pairs = np.zeros((n, n), dtype=np.int32)
    for first in range(n - 2, -1, -1):
        for last in range(first + 1, n):
            best = pairs[first + 1, last - 1]
            if last - first > 1 and bases[first] + bases[last] == 3:
                best += 1
            for split in range(first, last):
                best = max(best, pairs[first, split] + pairs[split + 1, last])
            pairs[first, last] = best
    return pairs


@inputs_of(rna_folding, lambda n: n**3 / 3, tiny=(13,), small=(22,), cache=(65,), memory=(180,))
def _rna_folding(rng, n):
    return (rng.integers(0, 4, n, dtype=np.int32),)


def crc32(message):
    """The checksum of zlib, a bit at a time."""
    register = 0xFFFFFFFF
    for byte in message:
        register ^= int(byte)
        for _ in range(8):
            if register & 1:
                register = (register >> 1) ^ 0xEDB88320
            else:
                register >>= 1
    return register ^ 0xFFFFFFFF


@inputs_of(crc32, lambda n: 25 * n, tiny=(37,), small=(700,), cache=(16_000,), memory=(300_000,))
def _crc32(rng, n):
    return (rng.integers(0, 256, n, dtype=np.uint8),)
