"""The programs of `order` for Numba."""

import numba
import numba.typed
import numpy as np


@numba.njit(parallel=True)
def neighbours_vote(train, labels, queries):
    products, norms = queries @ train.T, (train**2).sum(axis=1)
    votes = np.empty(len(queries), np.bool_)
    for at in numba.prange(len(queries)):
        votes[at] = labels[np.argpartition(norms - 2 * products[at], 6)[:7]].sum() > 3
    return votes


@numba.njit(parallel=True)
def remove_hot_pixels(image):
    height, width = image.shape
    smooth = np.empty_like(image)
    for y in numba.prange(height):
        window = np.empty(9, image.dtype)
        for x in range(width):
            for at in range(9):
                value = image[min(max(y + at // 3 - 1, 0), height - 1), min(max(x + at % 3 - 1, 0), width - 1)]
                place = at
                while place and window[place - 1] > value:
                    window[place] = window[place - 1]
                    place -= 1
                window[place] = value
            smooth[y, x] = window[4]
    excess = np.abs(image - smooth)
    return np.where(excess > np.float32(7) * np.float32(np.median(excess)), smooth, image)


@numba.njit
def spend_by_customer(customers, amounts, blocked):
    banned, groups = set(blocked), numba.typed.Dict.empty(numba.int64, numba.int64)
    names, counts, totals = np.empty_like(customers), np.zeros_like(customers), np.zeros(len(customers))
    for at, customer in enumerate(customers):
        if customer not in banned:
            if customer not in groups:
                names[len(groups)] = customer
                groups[customer] = len(groups)
            group = groups[customer]
            totals[group] += amounts[at]
            counts[group] += 1
    order = np.argsort(names[: len(groups)])
    return names[order], totals[order] / counts[order]


@numba.njit(parallel=True)
def forecast_bands(ensemble, observed):
    bands, levels = np.empty((3, len(ensemble))), np.array([10.0, 50.0, 90.0])
    for at in numba.prange(len(ensemble)):
        bands[:, at] = np.percentile(ensemble[at], levels)
    low, middle, high = bands[0], bands[1], bands[2]
    return high - low, np.abs(observed - middle), (low <= observed) & (observed <= high)
