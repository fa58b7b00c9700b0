"""Time-stepped stencils, and flow solvers with an inner pressure loop."""

import numpy as np

from benchmarks.program import inputs_of


def jacobi_1d(a, b, rounds):
    for _ in range(rounds):
        b[1:-1] = (a[:-2] + a[1:-1] + a[2:]) * 0.3333
        a[1:-1] = (b[:-2] + b[1:-1] + b[2:]) * 0.3333


@inputs_of(
    jacobi_1d,
    lambda n, rounds: 6 * n * rounds,
    tiny=(37, 3),
    small=(1000, 50),
    cache=(20_000, 300),
    memory=(4_000_000, 8),
)
def _jacobi_1d(rng, n, rounds):
    return rng.uniform(1.0, 2.0, n), rng.uniform(1.0, 2.0, n), rounds


def jacobi_2d(a, b, rounds):
    for _ in range(rounds):
        b[1:-1, 1:-1] = 0.2 * (a[1:-1, 1:-1] + a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:])
        a[1:-1, 1:-1] = 0.2 * (b[1:-1, 1:-1] + b[:-2, 1:-1] + b[2:, 1:-1] + b[1:-1, :-2] + b[1:-1, 2:])


@inputs_of(
    jacobi_2d, lambda n, rounds: 10 * n**2 * rounds, tiny=(13, 3), small=(50, 10), cache=(200, 50), memory=(2000, 8)
)
def _jacobi_2d(rng, n, rounds):
    return rng.uniform(1.0, 2.0, (n, n)), rng.uniform(1.0, 2.0, (n, n)), rounds


def heat_2d(u, alpha, steps):
    """The heat equation on a plate whose edges are held fixed."""
    for _ in range(steps):
        u[1:-1, 1:-1] += alpha * (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4.0 * u[1:-1, 1:-1])


@inputs_of(heat_2d, lambda n, steps: 7 * n**2 * steps, tiny=(13, 3), small=(50, 20), cache=(250, 100), memory=(2800, 8))
def _heat_2d(rng, n, steps):
    return rng.uniform(1.0, 2.0, (n, n)), 0.2, steps


def stencil_3d(a, b, rounds):
    """A 7-point Jacobi stencil."""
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


@inputs_of(
    stencil_3d, lambda n, rounds: 16 * n**3 * rounds, tiny=(7, 2), small=(14, 5), cache=(32, 50), memory=(160, 4)
)
def _stencil_3d(rng, n, rounds):
    a = rng.uniform(1.0, 2.0, (n, n, n))
    return a, a.copy(), rounds


def fdtd_2d(ez, hx, hy, source, courant):
    """Maxwell's equations on a Yee grid, driven along one wall."""
    for step in range(source.shape[0]):
        hx[:, :-1] -= courant * (ez[:, 1:] - ez[:, :-1])
        hy[:-1, :] += courant * (ez[1:, :] - ez[:-1, :])
        ez[1:, 1:] += courant * (hy[1:, 1:] - hy[:-1, 1:] - hx[1:, 1:] + hx[1:, :-1])
        ez[0, :] = source[step]


@inputs_of(
    fdtd_2d,
    lambda nx, ny, steps: 11 * nx * ny * steps,
    tiny=(9, 13, 3),
    small=(40, 50, 15),
    cache=(180, 220, 60),
    memory=(1500, 1800, 10),
)
def _fdtd_2d(rng, nx, ny, steps):
    return rng.random((nx, ny)), rng.random((nx, ny)), rng.random((nx, ny)), np.sin(0.3 * np.arange(steps)), 0.5


def pressure_source(rhs, u, v, density, dt, dx, dy):
    du_dx = (u[1:-1, 2:] - u[1:-1, :-2]) / (2 * dx)
    du_dy = (u[2:, 1:-1] - u[:-2, 1:-1]) / (2 * dy)
    dv_dx = (v[1:-1, 2:] - v[1:-1, :-2]) / (2 * dx)
    dv_dy = (v[2:, 1:-1] - v[:-2, 1:-1]) / (2 * dy)
    rhs[1:-1, 1:-1] = density * ((du_dx + dv_dy) / dt - du_dx**2 - 2 * du_dy * dv_dx - dv_dy**2)


def relax_pressure(p, rhs, dx, dy):
    old = p.copy()
    p[1:-1, 1:-1] = (
        (old[1:-1, 2:] + old[1:-1, :-2]) * dy**2
        + (old[2:, 1:-1] + old[:-2, 1:-1]) * dx**2
        - rhs[1:-1, 1:-1] * dx**2 * dy**2
    ) / (2 * (dx**2 + dy**2))


def transported(field, u, v, viscosity, dt, dx, dy):
    centre = field[1:-1, 1:-1]
    return (
        centre
        - u[1:-1, 1:-1] * dt / dx * (centre - field[1:-1, :-2])
        - v[1:-1, 1:-1] * dt / dy * (centre - field[:-2, 1:-1])
        + viscosity * dt / dx**2 * (field[1:-1, 2:] - 2 * centre + field[1:-1, :-2])
        + viscosity * dt / dy**2 * (field[2:, 1:-1] - 2 * centre + field[:-2, 1:-1])
    )


def advance_velocity(u, v, p, density, viscosity, dt, dx, dy):
    old_u = u.copy()
    old_v = v.copy()
    push_x = dt / (2 * density * dx) * (p[1:-1, 2:] - p[1:-1, :-2])
    push_y = dt / (2 * density * dy) * (p[2:, 1:-1] - p[:-2, 1:-1])
    u[1:-1, 1:-1] = transported(old_u, old_u, old_v, viscosity, dt, dx, dy) - push_x
    v[1:-1, 1:-1] = transported(old_v, old_u, old_v, viscosity, dt, dx, dy) - push_y


def cavity_flow(u, v, p, density, viscosity, dt, dx, dy, steps, sweeps):
    """Incompressible flow in a box with a sliding lid."""
    rhs = np.zeros_like(p)
    for _ in range(steps):
        pressure_source(rhs, u, v, density, dt, dx, dy)
        for _sweep in range(sweeps):
            relax_pressure(p, rhs, dx, dy)
            p[:, 0] = p[:, 1]
            p[:, -1] = p[:, -2]
            p[0, :] = p[1, :]
            p[-1, :] = 0.0
        advance_velocity(u, v, p, density, viscosity, dt, dx, dy)
        u[0, :] = 0.0
        u[:, 0] = 0.0
        u[:, -1] = 0.0
        u[-1, :] = 1.0
        v[0, :] = 0.0
        v[-1, :] = 0.0
        v[:, 0] = 0.0
        v[:, -1] = 0.0


def _flow_operations(n, steps, sweeps):
    return n**2 * steps * (60 + 9 * sweeps)


@inputs_of(cavity_flow, _flow_operations, tiny=(11, 2, 3), small=(31, 3, 8), cache=(101, 12, 25), memory=(1201, 2, 12))
def _cavity_flow(rng, n, steps, sweeps):
    u, v, p = (rng.uniform(-0.01, 0.01, (n, n)) for _ in range(3))
    spacing = 2.0 / (n - 1)
    return u, v, p, 1.0, 0.1, spacing**2, spacing, spacing, steps, sweeps


def wrap_columns(field):
    field[:, 0] = field[:, -2]
    field[:, -1] = field[:, 1]


def channel_flow(u, v, p, density, viscosity, force, dt, dx, dy, tolerance, sweeps):
    """Forced flow between two walls, periodic along them, stepped until the flux settles."""
    rhs = np.zeros_like(p)
    change = 1.0
    steps = 0
    while change > tolerance:
        before = np.sum(u)
        pressure_source(rhs, u, v, density, dt, dx, dy)
        for _ in range(sweeps):
            relax_pressure(p, rhs, dx, dy)
            wrap_columns(p)
            p[0, :] = p[1, :]
            p[-1, :] = p[-2, :]
        advance_velocity(u, v, p, density, viscosity, dt, dx, dy)
        u[1:-1, 1:-1] += force * dt
        wrap_columns(u)
        wrap_columns(v)
        after = np.sum(u)
        change = (after - before) / after
        steps += 1
    return steps


@inputs_of(channel_flow, _flow_operations, tiny=(11, 3, 3), small=(31, 3, 8), cache=(101, 12, 25), memory=(1001, 3, 12))
def _channel_flow(rng, n, steps, sweeps):
    spacing = 2.0 / (n - 1)
    dt = spacing**2
    u, v, p = (np.pad(rng.uniform(-0.1 * dt, 0.1 * dt, (n - 2, n)), ((1, 1), (0, 0))) for _ in range(3))
    # The flux grows almost linearly from rest, so step k changes it by about 1 / k.
    return u, v, p, 1.0, 0.1, 1.0, dt, spacing, spacing, 1 / (steps - 0.5), sweeps


def horizontal_diffusion(field, coefficient, out):
    """Fourth-order diffusion on each level of an atmosphere, with a flux limiter."""
    laplacian = 4.0 * field[1:-1, 1:-1] - (field[2:, 1:-1] + field[:-2, 1:-1] + field[1:-1, 2:] + field[1:-1, :-2])
    flux_x = laplacian[1:, 1:-1] - laplacian[:-1, 1:-1]
    flux_x = np.where(flux_x * (field[2:-1, 2:-2] - field[1:-2, 2:-2]) > 0, 0.0, flux_x)
    flux_y = laplacian[1:-1, 1:] - laplacian[1:-1, :-1]
    flux_y = np.where(flux_y * (field[2:-2, 2:-1] - field[2:-2, 1:-2]) > 0, 0.0, flux_y)
    out[:] = field[2:-2, 2:-2] - coefficient * (flux_x[1:] - flux_x[:-1] + flux_y[:, 1:] - flux_y[:, :-1])


@inputs_of(
    horizontal_diffusion,
    lambda n, levels: 18 * n**2 * levels,
    tiny=(6, 7),
    small=(24, 30),
    cache=(72, 60),
    memory=(256, 100),
)
def _horizontal_diffusion(rng, n, levels):
    return rng.random((n + 4, n + 4, levels)), 0.1 * rng.random((n, n, levels)), np.zeros((n, n, levels))
