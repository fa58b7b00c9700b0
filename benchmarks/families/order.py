"""Sorts, order statistics, sets and rank filters."""

import numpy as np
import scipy.ndimage


def neighbours_vote(train, labels, queries):
    """Classify by the seven nearest examples."""
    distances = (queries**2).sum(axis=1)[:, None] - 2 * queries @ train.T + (train**2).sum(axis=1)
    nearest = np.argsort(distances, axis=1)[:, :7]
    return labels[nearest].sum(axis=1) > 3


def make_neighbours_vote(rng, large):
    examples, queries = (3000, 1500) if large else (400, 60)
    return rng.normal(size=(examples, 8)), rng.integers(0, 2, examples), rng.normal(size=(queries, 8))


def remove_hot_pixels(image):
    """Replace what stands out from its surroundings by more than the noise explains."""
    smooth = scipy.ndimage.median_filter(image, size=3)
    excess = np.abs(image - smooth)
    return np.where(excess > 7 * np.median(excess), smooth, image)


def make_remove_hot_pixels(rng, large):
    shape = (900, 1000) if large else (56, 64)
    return ((rng.normal(100, 3, shape) + 400 * (rng.random(shape) < 0.01)).astype(np.float32),)


def spend_by_customer(customers, amounts, blocked):
    """Each customer's mean order, without the blocked ones."""
    allowed = ~np.isin(customers, blocked)
    names, groups, counts = np.unique(customers[allowed], return_inverse=True, return_counts=True)
    return names, np.bincount(groups, amounts[allowed]) / counts


def make_spend_by_customer(rng, large):
    orders = 1_000_000 if large else 4000
    names = rng.integers(10**9, 10**10, orders // 20)
    return rng.choice(names, orders), rng.gamma(2, 30, orders), rng.choice(names, 20)


def forecast_bands(ensemble, observed):
    """The spread of an ensemble at each station, and whether the observation lies inside it."""
    low, middle, high = np.percentile(ensemble, [10, 50, 90], axis=1)
    return high - low, np.abs(observed - middle), (low <= observed) & (observed <= high)


def make_forecast_bands(rng, large):
    stations = 80_000 if large else 300
    return rng.normal(size=(stations, 51)), rng.normal(size=stations)


PROGRAMS = {
    neighbours_vote: make_neighbours_vote,
    remove_hot_pixels: make_remove_hot_pixels,
    spend_by_customer: make_spend_by_customer,
    forecast_bands: make_forecast_bands,
}

_CALLS = """
    np.sort(x); np.sort(x, kind="stable"); np.sort(keys); np.sort(pixels, axis=None); np.sort(short); np.sort(image)
    np.sort(image, axis=0); np.sort(x)[:3]; np.argsort(x); np.argsort(x, kind="stable"); np.argsort(keys)
    np.argsort(keys, kind="stable"); np.argsort(rounded); np.argsort(short); np.argsort(image); np.argsort(image)[:, :2]
    np.partition(x, 4); np.partition(image, 1); np.argpartition(x, 4); np.argpartition(image, 1); np.lexsort((x, keys))
    np.median(x); np.median(short, axis=1); np.median(image, axis=0); np.nanmedian(gaps); np.nanmedian(image, axis=1)
    np.percentile(x, 95); np.percentile(image, [25, 50, 75], axis=1); np.quantile(x, 0.1, method="lower")
    np.nanpercentile(gaps, [5, 95]); np.nanquantile(gaps, 0.3); np.unique(x); np.unique(keys); np.unique(pixels)
    np.unique(keys, return_counts=True); np.unique(keys, True, True); np.unique(pairs, axis=0); np.isin(keys, [1, 5, 7])
    np.isin(keys, others); np.isin(x, rounded); np.union1d(keys, others); np.intersect1d(keys, others)
    np.setdiff1d(keys, others); np.setxor1d(keys, others); scipy.ndimage.median_filter(image, 3)
    scipy.ndimage.median_filter(pixels, 5); scipy.ndimage.median_filter(image, 7)
    scipy.ndimage.percentile_filter(image, 20, 13); scipy.ndimage.median_filter(x, 51); scipy.signal.medfilt(x, 5)
    scipy.signal.medfilt2d(image); scipy.ndimage.rank_filter(image, 2, 3)
"""
ALONE = [call.strip() for line in _CALLS.strip().splitlines() for call in line.split(";")]


def operands(rng, count):
    x, side = rng.normal(size=count), round(count**0.5)
    return {
        "x": x,
        "rounded": x.round(3),
        "gaps": np.where(rng.random(count) < 0.1, np.nan, x),
        "short": rng.normal(size=(count // 5, 5)),
        "image": rng.normal(size=(side, side)),
        "pixels": rng.integers(0, 256, (side, side), np.uint8),
        "keys": rng.integers(0, count // 2, count),
        "others": rng.integers(0, count, count // 2),
        "pairs": rng.integers(0, side, (count // 2, 2)),
    }
