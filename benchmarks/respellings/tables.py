"""Three integer programs, each spelled in three ways."""

import numpy as np


def shortest_paths__loops(distance):
    """Run three scalar loops, storing a distance only where it is shorter."""
    n = len(distance)
    for k in range(n):
        for i in range(n):
            for j in range(n):
                if distance[i, k] + distance[k, j] < distance[i, j]:
                    distance[i, j] = distance[i, k] + distance[k, j]


def shortest_paths__broadcast(distance):
    """Relax the whole matrix through each vertex by broadcasting."""
    for k in range(distance.shape[0]):
        np.minimum(distance, distance[:, k, np.newaxis] + distance[np.newaxis, k, :], out=distance)


def shortest_paths__checked_rows(distance):
    """Relax a row at a time, stopping at a negative cycle."""
    n = distance.shape[0]
    for via in range(n):
        for i in range(n):
            distance[i] = np.minimum(distance[i], distance[i, via] + distance[via])
        if distance[via, via] < 0:
            raise ValueError("the graph has a negative cycle")


def rna_folding__reversed_loops(bases):
    """Fill the table from the last row upwards with scalar loops."""
    n = len(bases)
    pairs = np.zeros((n, n), dtype=np.int32)
    for i in reversed(range(n)):
        for j in range(i + 1, n):
            best = pairs[i + 1, j - 1]
            if j - i > 1 and bases[i] + bases[j] == 3:
                best += 1
            for s in range(i, j):
                best = max(best, pairs[i, s] + pairs[s + 1, j])
            pairs[i, j] = best
    return pairs


def _bond(bases, first, last):
    return 1 if last - first > 1 and bases[first] + bases[last] == 3 else 0


def rna_folding__by_span(bases):
    """Fill the table one diagonal at a time, shortest spans first."""
    n = bases.shape[0]
    pairs = np.zeros((n, n), np.int32)
    for span in range(1, n):
        for first in range(n - span):
            last = first + span
            pairs[first, last] = pairs[first + 1, last - 1] + _bond(bases, first, last)
            for split in range(first, last):
                score = pairs[first, split] + pairs[split + 1, last]
                if score > pairs[first, last]:
                    pairs[first, last] = score
    return pairs


def rna_folding__checked_slices(bases):
    """Check the codes, then find each best split with np.max of two slices."""
    if np.any((bases < 0) | (bases > 3)):
        raise ValueError("the codes must be from 0 to 3")
    n = bases.size
    pairs = np.zeros((n, n), dtype=np.int32)
    for i in range(n - 2, -1, -1):
        for j in range(i + 1, n):
            closed = pairs[i + 1, j - 1] + int(j > i + 1 and bases[i] + bases[j] == 3)
            split = np.max(pairs[i, i:j] + pairs[i + 1 : j + 1, j])
            pairs[i, j] = max(closed, split)
    return pairs


def crc32__branches(message):
    """Branch on the low bit of the register at each shift."""
    crc = 0xFFFFFFFF
    for byte in message:
        crc ^= int(byte)
        for _ in range(8):
            if crc & 1:
                crc = (crc >> 1) ^ 0xEDB88320
            else:
                crc >>= 1
    return crc ^ 0xFFFFFFFF


def _crc_update(crc, byte):
    crc ^= byte
    for _ in range(8):
        mask = -(crc & 1)
        crc = (crc >> 1) ^ (0xEDB88320 & mask)
    return crc


def crc32__masked_helper(message):
    """Feed each byte to a helper that masks the polynomial in place of branching."""
    crc = 0xFFFFFFFF
    for i in range(len(message)):
        crc = _crc_update(crc, int(message[i]))
    return ~crc & 0xFFFFFFFF


def crc32__checked_while(message):
    """Check the dtype, then shift in the bits of each byte from a while loop."""
    if message.dtype != np.uint8:
        raise TypeError("the message must be an array of bytes")
    polynomial = 0xEDB88320
    register = 0xFFFFFFFF
    position = 0
    while position < message.size:
        byte = int(message[position])
        for bit in range(8):
            feedback = (register ^ (byte >> bit)) & 1
            register >>= 1
            if feedback:
                register ^= polynomial
        position += 1
    return register ^ 0xFFFFFFFF


ARITHMETIC = {}
