"""Pythran's ports."""

import numpy as np

ENTERED = (
    "shallow_water",
    "spline_curvatures",
    "back_substitution",
    "great_circle",
    "zone_statistics",
    "edit_distance",
)


def back_substitution(upper, b):
    n, sides = b.shape
    # omp parallel for
    for side in range(sides):
        for i in range(n - 1, -1, -1):
            b[i, side] -= np.dot(upper[i, i + 1 :], b[i + 1 :, side])
            b[i, side] /= upper[i, i]


def zone_statistics(values, zones, count):
    means = np.empty(count)
    deviations = np.empty(count)
    # omp parallel for
    for zone in range(count):
        members = values[zones == zone]
        means[zone] = members.mean()
        deviations[zone] = members.std()
    return means, deviations
