"""The functions that Numba refuses, rewritten."""

import numpy as np
from numba import prange


def keyword_spotter(frames, taps, bias, output):
    """Numba sums over one axis at a time, and has no `keepdims`."""
    batch, length, channels = frames.shape
    span, features = taps.shape[0], taps.shape[2]
    pooled = np.zeros((batch, features), dtype=frames.dtype)
    for clip in prange(batch):
        hidden = np.empty(features, dtype=frames.dtype)
        for t in range(length - span + 1):
            hidden[:] = bias
            for lag in range(span):
                for channel in range(channels):
                    value, weights = frames[clip, t + lag, channel], taps[lag, channel]
                    for feature in range(features):
                        hidden[feature] += value * weights[feature]
            for feature in range(features):
                pooled[clip, feature] += max(hidden[feature], np.float32(0))
    scores = (pooled / np.float32(length - span + 1)) @ output
    for clip in prange(batch):
        odds = np.exp(scores[clip] - scores[clip].max())
        scores[clip] = odds / odds.sum()
    return scores
