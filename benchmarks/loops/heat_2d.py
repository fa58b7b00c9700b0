"""Two buffers that swap roles, so a step reads and writes the field once."""

import numpy as np
from numba import prange

NEEDED_BY = ("numba-parallel",)
REASON = "parallel=True compiles the overlapping in-place update to a wrong answer"


def build(jit):
    @jit
    def step(old, new, alpha):
        for i in prange(old.shape[0] - 2):
            above, row, below, out = old[i], old[i + 1], old[i + 2], new[i + 1]
            for j in range(len(row) - 2):
                centre = row[j + 1]
                out[j + 1] = centre + alpha * (below[j + 1] + above[j + 1] + row[j + 2] + row[j] - 4.0 * centre)

    def heat_2d(u, alpha, steps):
        # NumPy allocates because it asks for huge pages, which Numba does not.
        old, new = u, np.empty_like(u)
        new[0], new[-1], new[:, 0], new[:, -1] = u[0], u[-1], u[:, 0], u[:, -1]
        for _ in range(steps):
            step(old, new, alpha)
            old, new = new, old
        if old is not u:
            u[:] = old

    return heat_2d
