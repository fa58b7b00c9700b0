"""A 7-point Jacobi stencil that sweeps from one array to the other and back."""

from benchmarks.program import Program, Work


def stencil_3d(a, b, rounds):
    for _ in range(rounds):
        b[1:-1, 1:-1, 1:-1] = 0.4 * a[1:-1, 1:-1, 1:-1] + 0.1 * (
            a[2:, 1:-1, 1:-1]
            + a[:-2, 1:-1, 1:-1]
            + a[1:-1, 2:, 1:-1]
            + a[1:-1, :-2, 1:-1]
            + a[1:-1, 1:-1, 2:]
            + a[1:-1, 1:-1, :-2]
        )
        a[1:-1, 1:-1, 1:-1] = 0.4 * b[1:-1, 1:-1, 1:-1] + 0.1 * (
            b[2:, 1:-1, 1:-1]
            + b[:-2, 1:-1, 1:-1]
            + b[1:-1, 2:, 1:-1]
            + b[1:-1, :-2, 1:-1]
            + b[1:-1, 1:-1, 2:]
            + b[1:-1, 1:-1, :-2]
        )


def inputs(rng, n, rounds):
    # The weights sum to one, so the field never leaves [1, 2].
    a = rng.uniform(1.0, 2.0, (n, n, n))
    return a, a.copy(), rounds


def work(n, rounds):
    updates = 2 * rounds * (n - 2) ** 3
    return Work("float64", flops=8 * updates, bytes_moved=16 * updates, working_set=16 * n**3)


PROGRAM = Program(
    stencil_3d,
    inputs,
    work,
    sizes={"tiny": {"n": 7, "rounds": 2}, "cache": {"n": 32, "rounds": 50}, "memory": {"n": 256, "rounds": 2}},
)
