"""Let a hot square cool, and ask the compiler what it made of the loop."""

import numpy as np

import thalweg as tw


@tw.jit
def diffuse(u, steps, alpha=0.2):
    for _ in range(steps):
        u[1:-1, 1:-1] += alpha * (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * u[1:-1, 1:-1])
    return u.max()


plate = np.zeros((400, 400))
plate[190:210, 190:210] = 100
print(diffuse.explain(plate, 500))
print(f"\nThe hottest point is now at {diffuse(plate, 500):.1f} degrees.")
