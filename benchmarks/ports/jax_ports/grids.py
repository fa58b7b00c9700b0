"""Stencils and sweeps."""

import jax.numpy as jnp
from jax import lax

from benchmarks.programs.stencils import transported


def _back_and_forth(sweep, a, b, rounds):
    inner = (slice(1, -1),) * a.ndim

    def one_round(_, fields):
        a, b = fields
        b = b.at[inner].set(sweep(a))
        return a.at[inner].set(sweep(b)), b

    return lax.fori_loop(0, rounds, one_round, (a, b))


def jacobi_1d(a, b, rounds):
    return _back_and_forth(lambda x: (x[:-2] + x[1:-1] + x[2:]) * 0.3333, a, b, rounds)


def jacobi_2d(a, b, rounds):
    def sweep(x):
        return 0.2 * (x[1:-1, 1:-1] + x[:-2, 1:-1] + x[2:, 1:-1] + x[1:-1, :-2] + x[1:-1, 2:])

    return _back_and_forth(sweep, a, b, rounds)


def stencil_3d(a, b, rounds):
    def sweep(x):
        planes = x[2:, 1:-1, 1:-1] + x[:-2, 1:-1, 1:-1] + x[1:-1, 2:, 1:-1] + x[1:-1, :-2, 1:-1]
        return 0.4 * x[1:-1, 1:-1, 1:-1] + 0.1 * (planes + x[1:-1, 1:-1, 2:] + x[1:-1, 1:-1, :-2])

    return _back_and_forth(sweep, a, b, rounds)


def heat_2d(u, alpha, steps):
    def step(_, u):
        centre = u[1:-1, 1:-1]
        laplacian = u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4.0 * centre
        return u.at[1:-1, 1:-1].set(centre + alpha * laplacian)

    return lax.fori_loop(0, steps, step, u)


def fdtd_2d(ez, hx, hy, source, courant):
    def step(fields, drive):
        ez, hx, hy = fields
        hx = hx.at[:, :-1].set(hx[:, :-1] - courant * (ez[:, 1:] - ez[:, :-1]))
        hy = hy.at[:-1, :].set(hy[:-1, :] + courant * (ez[1:, :] - ez[:-1, :]))
        ez = ez.at[1:, 1:].set(ez[1:, 1:] + courant * (hy[1:, 1:] - hy[:-1, 1:] - hx[1:, 1:] + hx[1:, :-1]))
        return (ez.at[0, :].set(drive), hx, hy), None

    return lax.scan(step, (ez, hx, hy), source)[0]


def _flow_step(u, v, p, density, viscosity, dt, dx, dy, sweeps, pressure_walls):
    du_dx = (u[1:-1, 2:] - u[1:-1, :-2]) / (2 * dx)
    du_dy = (u[2:, 1:-1] - u[:-2, 1:-1]) / (2 * dy)
    dv_dx = (v[1:-1, 2:] - v[1:-1, :-2]) / (2 * dx)
    dv_dy = (v[2:, 1:-1] - v[:-2, 1:-1]) / (2 * dy)
    rhs = density * ((du_dx + dv_dy) / dt - du_dx**2 - 2 * du_dy * dv_dx - dv_dy**2)

    def relax(_, p):
        around = (p[1:-1, 2:] + p[1:-1, :-2]) * dy**2 + (p[2:, 1:-1] + p[:-2, 1:-1]) * dx**2
        return pressure_walls(p.at[1:-1, 1:-1].set((around - rhs * dx**2 * dy**2) / (2 * (dx**2 + dy**2))))

    p = lax.fori_loop(0, sweeps, relax, p)
    push_x = dt / (2 * density * dx) * (p[1:-1, 2:] - p[1:-1, :-2])
    push_y = dt / (2 * density * dy) * (p[2:, 1:-1] - p[:-2, 1:-1])
    return transported(u, u, v, viscosity, dt, dx, dy) - push_x, transported(v, u, v, viscosity, dt, dx, dy) - push_y, p


def cavity_flow(u, v, p, density, viscosity, dt, dx, dy, steps, sweeps):
    def walls(p):
        p = p.at[:, 0].set(p[:, 1])
        p = p.at[:, -1].set(p[:, -2])
        return p.at[0, :].set(p[1, :]).at[-1, :].set(0.0)

    def step(_, fields):
        inner_u, inner_v, p = _flow_step(*fields, density, viscosity, dt, dx, dy, sweeps, walls)
        return jnp.pad(inner_u, 1).at[-1, :].set(1.0), jnp.pad(inner_v, 1), p

    return lax.fori_loop(0, steps, step, (u, v, p))


def channel_flow(u, v, p, density, viscosity, force, dt, dx, dy, tolerance, sweeps):
    def wrapped(field):
        field = field.at[:, 0].set(field[:, -2])
        return field.at[:, -1].set(field[:, 1])

    def walls(p):
        p = wrapped(p)
        p = p.at[0, :].set(p[1, :])
        return p.at[-1, :].set(p[-2, :])

    def step(state):
        u, v, p, steps, _ = state
        before = u.sum()
        inner_u, inner_v, p = _flow_step(u, v, p, density, viscosity, dt, dx, dy, sweeps, walls)
        u = wrapped(u.at[1:-1, 1:-1].set(inner_u + force * dt))
        after = u.sum()
        return u, wrapped(v.at[1:-1, 1:-1].set(inner_v)), p, steps + 1, (after - before) / after

    return lax.while_loop(lambda state: state[-1] > tolerance, step, (u, v, p, 0, 1.0))[:-1]


def horizontal_diffusion(field, coefficient, out):
    laplacian = 4.0 * field[1:-1, 1:-1] - (field[2:, 1:-1] + field[:-2, 1:-1] + field[1:-1, 2:] + field[1:-1, :-2])
    flux_x = laplacian[1:, 1:-1] - laplacian[:-1, 1:-1]
    flux_x = jnp.where(flux_x * (field[2:-1, 2:-2] - field[1:-2, 2:-2]) > 0, 0.0, flux_x)
    flux_y = laplacian[1:-1, 1:] - laplacian[1:-1, :-1]
    flux_y = jnp.where(flux_y * (field[2:-2, 2:-1] - field[2:-2, 1:-2]) > 0, 0.0, flux_y)
    return field[2:-2, 2:-2] - coefficient * (flux_x[1:] - flux_x[:-1] + flux_y[:, 1:] - flux_y[:, :-1])


def _substitute_back(last, gains, offsets):
    def step(following, row):
        value = row[0] * following + row[1]
        return value, value

    return lax.scan(step, last, (gains, offsets), reverse=True)[1]


def vertical_advection(tendency, wind, updraft, rate):
    """`scan` walks the first axis, so the levels move there."""
    tendency, wind, updraft = (jnp.moveaxis(field, 2, 0) for field in (tendency, wind, updraft))
    faces = jnp.pad(0.125 * (updraft[1:, 1:] + updraft[1:, :-1]), ((1, 1), (0, 0), (0, 0)))
    padded = jnp.pad(wind, ((1, 1), (0, 0), (0, 0)))
    below, above = -faces[:-1], faces[1:]
    forcing = rate * wind + tendency - (below * (padded[:-2] - wind) + above * (padded[2:] - wind))

    def eliminate(previous, level):
        (upper, right), (below, above, forcing) = previous, level
        scale = 1.0 / (rate - below - above - below * upper)
        row = above * scale, (forcing - below * right) * scale
        return row, row

    zero = jnp.zeros_like(wind[0])
    upper, right = lax.scan(eliminate, (zero, zero), (below, above, forcing))[1]
    return jnp.moveaxis(rate * (_substitute_back(zero, -upper, right) - wind), 0, 2)


def adi(u, ratio, steps):
    one = jnp.ones(u.shape[0] - 2)

    def eliminate(previous, line):
        gain, offset = previous
        pivot = 1.0 + 2.0 * ratio - ratio * gain
        explicit = ratio * line[:-2] + (1.0 - 2.0 * ratio) * line[1:-1] + ratio * line[2:]
        row = ratio / pivot, (explicit + ratio * offset) / pivot
        return row, row

    def half_step(_, u):
        gains, offsets = lax.scan(eliminate, (0 * one, one), u[1:-1])[1]
        return jnp.pad(_substitute_back(one, gains, offsets), 1, constant_values=1.0).T

    return lax.fori_loop(0, 2 * steps, half_step, u)


def edge_filter(image, sharpness):
    decay = jnp.exp(-sharpness)
    b1, b2 = 2.0 * decay, -decay * decay
    norm = (1.0 - decay) ** 2 / (1.0 + 2.0 * sharpness * decay - decay * decay)
    a1, a2, a3 = norm * decay * (sharpness - 1.0), norm * decay * (sharpness + 1.0), norm * b2

    def recur(lines, now, last, before_last, reverse):
        def step(history, line):
            x1, x2, y1, y2 = history
            y = now * line + last * x1 + before_last * x2 + b1 * y1 + b2 * y2
            return (line, x1, y, y1), y

        return lax.scan(step, (jnp.zeros_like(lines[0]),) * 4, lines, reverse=reverse)[1]

    slope = (1.0 - decay) ** 2 * (recur(image.T, 0, 1, 0, True) - recur(image.T, 0, 1, 0, False)).T
    return recur(slope, norm, a1, 0, False) + recur(slope, 0, a2, a3, True)


def gauss_seidel(u, source, sweeps):
    def along_row(left, gathered):
        value = 0.25 * (gathered + left)
        return value, value

    def row(i, u):
        gathered = u[i - 1, 1:-1] + u[i + 1, 1:-1] + u[i, 2:] - source[i, 1:-1]
        return u.at[i, 1:-1].set(lax.scan(along_row, u[i, 0], gathered)[1])

    return lax.fori_loop(0, sweeps, lambda _, u: lax.fori_loop(1, u.shape[0] - 1, row, u), u)
