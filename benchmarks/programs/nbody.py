"""One time step of softened gravity between all pairs of bodies.

The bodies always fit in cache. At the memory size, NumPy's n x n temporaries do not.
"""

import numpy as np

from benchmarks.program import Program, Work


def nbody(position, velocity, mass, dt, softening):
    offset = position[np.newaxis, :, :] - position[:, np.newaxis, :]
    distance_squared = (offset**2).sum(axis=-1) + softening**2
    pull = mass / (distance_squared * np.sqrt(distance_squared))
    acceleration = (offset * pull[:, :, np.newaxis]).sum(axis=1)
    velocity += dt * acceleration
    position += dt * velocity


def inputs(rng, n):
    # Softening bounds the force, so repeated steps cannot overflow.
    return rng.standard_normal((n, 3)), 0.1 * rng.standard_normal((n, 3)), rng.uniform(0.5, 1.5, n) / n, 0.01, 0.1


def work(n):
    return Work("float64", flops=18 * n**2 + 12 * n, bytes_moved=(56 + 48) * n, working_set=56 * n)


PROGRAM = Program(nbody, inputs, work, sizes={"tiny": {"n": 11}, "cache": {"n": 100}, "memory": {"n": 3000}})
