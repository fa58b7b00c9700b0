"""Explicit time steps of the heat equation on a plate whose edges are held fixed."""

from benchmarks.program import Program, Work


def heat_2d(u, alpha, steps):
    for _ in range(steps):
        u[1:-1, 1:-1] += alpha * (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4.0 * u[1:-1, 1:-1])


def inputs(rng, n, steps):
    # With alpha below 1/4 a step is an average, so the field never leaves [1, 2].
    return rng.uniform(1.0, 2.0, (n, n)), 0.2, steps


def work(n, steps):
    updates = steps * (n - 2) ** 2
    return Work("float64", flops=7 * updates, bytes_moved=16 * updates, working_set=8 * n**2)


PROGRAM = Program(
    heat_2d,
    inputs,
    work,
    sizes={"tiny": {"n": 13, "steps": 3}, "cache": {"n": 250, "steps": 100}, "memory": {"n": 5000, "steps": 4}},
)
