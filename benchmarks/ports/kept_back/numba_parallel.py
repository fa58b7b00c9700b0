"""Further rewrites for `parallel=True`."""

import numpy as np
from numba import prange

NOTHING_PARALLEL = ("edit_distance",)


def back_substitution(upper, b):
    n, sides = b.shape
    for side in prange(sides):
        for i in range(n - 1, -1, -1):
            b[i, side] -= np.dot(upper[i, i + 1 :], b[i + 1 :, side])
            b[i, side] /= upper[i, i]


def lennard_jones(x, y, z, box, cutoff):
    """It refuses to broadcast an axis of length one."""
    energy = np.empty_like(x)
    for i in prange(x.size):
        total = 0.0
        for j in range(x.size):
            dx, dy, dz = x[i] - x[j], y[i] - y[j], z[i] - z[j]
            dx -= box * np.rint(dx / box)
            dy -= box * np.rint(dy / box)
            dz -= box * np.rint(dz / box)
            squared = dx**2 + dy**2 + dz**2
            if 0.0 < squared < cutoff**2:
                sixth = (1.0 / squared) ** 3
                total += sixth * (sixth - 1.0)
        energy[i] = 2.0 * total
    return energy


def zone_statistics(values, zones, count):
    means = np.empty(count)
    deviations = np.empty(count)
    for zone in prange(count):
        members = values[zones == zone]
        means[zone] = members.mean()
        deviations[zone] = members.std()
    return means, deviations


def plaquettes(links, forward):
    sites, directions = forward.shape
    traces = np.zeros(sites, dtype=np.complex128)
    for site in prange(sites):
        for mu in range(directions):
            for nu in range(mu):
                out = links[site, mu] @ links[forward[site, mu], nu]
                back = links[site, nu] @ links[forward[site, nu], mu]
                traces[site] += np.trace(out @ back.conj().T)
    return traces
