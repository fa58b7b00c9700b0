"""Each body sums its acceleration in registers, with no n x n temporaries."""

import numpy as np
from numba import prange

NEEDED_BY = ("numba-parallel",)
REASON = "parallel=True refuses to broadcast an axis of length 1"


def build(jit):
    @jit
    def nbody(position, velocity, mass, dt, softening):
        n = len(mass)
        for i in prange(n):
            x, y, z = position[i, 0], position[i, 1], position[i, 2]
            ax = ay = az = 0.0
            for j in range(n):
                dx, dy, dz = position[j, 0] - x, position[j, 1] - y, position[j, 2] - z
                distance_squared = dx * dx + dy * dy + dz * dz + softening**2
                pull = mass[j] / (distance_squared * np.sqrt(distance_squared))
                ax += dx * pull
                ay += dy * pull
                az += dz * pull
            velocity[i, 0] += dt * ax
            velocity[i, 1] += dt * ay
            velocity[i, 2] += dt * az
        for i in range(n):
            for axis in range(3):
                position[i, axis] += dt * velocity[i, axis]

    return nbody
