"""Stencils and sweeps."""

import numpy as np
from numba import prange


def relax_line(old, new):
    for i in prange(old.size - 2):
        new[i + 1] = (old[i] + old[i + 1] + old[i + 2]) * 0.3333


def jacobi_1d(a, b, rounds):
    for _ in range(rounds):
        relax_line(a, b)
        relax_line(b, a)


def relax_plane(old, new):
    for i in prange(old.shape[0] - 2):
        above, row, below, out = old[i], old[i + 1], old[i + 2], new[i + 1]
        for j in range(len(row) - 2):
            out[j + 1] = 0.2 * (row[j + 1] + above[j + 1] + below[j + 1] + row[j] + row[j + 2])


def jacobi_2d(a, b, rounds):
    for _ in range(rounds):
        relax_plane(a, b)
        relax_plane(b, a)


def heat_step(old, new, alpha):
    for i in prange(old.shape[0] - 2):
        above, row, below, out = old[i], old[i + 1], old[i + 2], new[i + 1]
        for j in range(len(row) - 2):
            centre = row[j + 1]
            out[j + 1] = centre + alpha * (below[j + 1] + above[j + 1] + row[j + 2] + row[j] - 4.0 * centre)


def heat_2d(u, alpha, steps):
    other = u.copy()
    if steps % 2:
        heat_step(other, u, alpha)
    for _ in range(steps // 2):
        heat_step(u, other, alpha)
        heat_step(other, u, alpha)


def relax_volume(old, new):
    for i in prange(old.shape[0] - 2):
        back, plane, front, out = old[i], old[i + 1], old[i + 2], new[i + 1]
        for j in range(old.shape[1] - 2):
            for k in range(old.shape[2] - 2):
                across = front[j + 1, k + 1] + back[j + 1, k + 1] + plane[j + 2, k + 1] + plane[j, k + 1]
                out[j + 1, k + 1] = 0.4 * plane[j + 1, k + 1] + 0.1 * (across + plane[j + 1, k + 2] + plane[j + 1, k])


def stencil_3d(a, b, rounds):
    for _ in range(rounds):
        relax_volume(a, b)
        relax_volume(b, a)


def fdtd_2d(ez, hx, hy, source, courant):
    rows, columns = ez.shape
    for step in range(source.size):
        for i in prange(rows):
            for j in range(columns - 1):
                hx[i, j] -= courant * (ez[i, j + 1] - ez[i, j])
            if i < rows - 1:
                for j in range(columns):
                    hy[i, j] += courant * (ez[i + 1, j] - ez[i, j])
        for i in prange(rows - 1):
            for j in range(columns - 1):
                ez[i + 1, j + 1] += courant * (hy[i + 1, j + 1] - hy[i, j + 1] - hx[i + 1, j + 1] + hx[i + 1, j])
        for j in range(columns):
            ez[0, j] = source[step]


def pressure_source(rhs, u, v, density, dt, dx, dy):
    over_dx, over_dy, over_dt = 0.5 / dx, 0.5 / dy, 1.0 / dt
    for i in prange(u.shape[0] - 2):
        for j in range(u.shape[1] - 2):
            du_dx, du_dy = (u[i + 1, j + 2] - u[i + 1, j]) * over_dx, (u[i + 2, j + 1] - u[i, j + 1]) * over_dy
            dv_dx, dv_dy = (v[i + 1, j + 2] - v[i + 1, j]) * over_dx, (v[i + 2, j + 1] - v[i, j + 1]) * over_dy
            rhs[i + 1, j + 1] = density * ((du_dx + dv_dy) * over_dt - du_dx**2 - 2 * du_dy * dv_dx - dv_dy**2)


def relax_pressure(old, new, rhs, dx, dy):
    scale = 0.5 / (dx**2 + dy**2)
    for i in prange(old.shape[0] - 2):
        above, row, below, out, source = old[i], old[i + 1], old[i + 2], new[i + 1], rhs[i + 1]
        for j in range(len(row) - 2):
            around = (row[j + 2] + row[j]) * dy**2 + (below[j + 1] + above[j + 1]) * dx**2
            out[j + 1] = (around - source[j + 1] * (dx**2 * dy**2)) * scale


def transport(new, field, u, v, p, push_x, push_y, force, viscosity, dt, dx, dy):
    """One component of the velocity. The pressure's differences along x and y count by `push_x` and `push_y`."""
    carry_x, carry_y, spread_x, spread_y = dt / dx, dt / dy, viscosity * dt / dx**2, viscosity * dt / dy**2
    for i in prange(field.shape[0] - 2):
        above, row, below, out = field[i], field[i + 1], field[i + 2], new[i + 1]
        for j in range(len(row) - 2):
            centre = row[j + 1]
            push = push_x * (p[i + 1, j + 2] - p[i + 1, j]) if push_x else push_y * (p[i + 2, j + 1] - p[i, j + 1])
            out[j + 1] = (
                centre
                - u[i + 1, j + 1] * carry_x * (centre - row[j])
                - v[i + 1, j + 1] * carry_y * (centre - above[j + 1])
                + spread_x * (row[j + 2] - 2 * centre + row[j])
                + spread_y * (below[j + 1] - 2 * centre + above[j + 1])
                - push
                + force * dt
            )


def copy_plane(new, old):
    for i in prange(old.shape[0]):
        for j in range(old.shape[1]):
            new[i, j] = old[i, j]


def advance_velocity(u, v, old_u, old_v, p, density, viscosity, force, dt, dx, dy):
    copy_plane(old_u, u)
    copy_plane(old_v, v)
    transport(u, old_u, old_u, old_v, p, dt / (2 * density * dx), 0.0, force, viscosity, dt, dx, dy)
    transport(v, old_v, old_u, old_v, p, 0.0, dt / (2 * density * dy), 0.0, viscosity, dt, dx, dy)


def cavity_flow(u, v, p, density, viscosity, dt, dx, dy, steps, sweeps):
    rows, columns = p.shape
    rhs, old_u, old_v, now, spare = np.empty_like(p), np.empty_like(u), np.empty_like(v), p, np.empty_like(p)
    for _ in range(steps):
        pressure_source(rhs, u, v, density, dt, dx, dy)
        for _sweep in range(sweeps):
            relax_pressure(now, spare, rhs, dx, dy)
            now, spare = spare, now
            for i in range(1, rows - 1):
                now[i, 0], now[i, -1] = now[i, 1], now[i, -2]
            for j in range(columns):
                now[0, j], now[-1, j] = now[1, j], 0.0
        advance_velocity(u, v, old_u, old_v, now, density, viscosity, 0.0, dt, dx, dy)
        for i in range(rows):
            u[i, 0] = u[i, -1] = v[i, 0] = v[i, -1] = 0.0
        for j in range(columns):
            u[0, j] = v[0, j] = v[-1, j] = 0.0
            u[-1, j] = 1.0
    if steps * sweeps % 2:
        copy_plane(p, now)


def wrap_columns(field):
    for i in range(field.shape[0]):
        field[i, 0], field[i, -1] = field[i, -2], field[i, 1]


def flux_of(u):
    totals = np.empty(u.shape[0])
    for i in prange(u.shape[0]):
        totals[i] = u[i].sum()
    return totals.sum()


def channel_flow(u, v, p, density, viscosity, force, dt, dx, dy, tolerance, sweeps):
    rhs, old_u, old_v, now, spare = np.empty_like(p), np.empty_like(u), np.empty_like(v), p, np.empty_like(p)
    change, steps, after = 1.0, 0, flux_of(u)
    while change > tolerance:
        pressure_source(rhs, u, v, density, dt, dx, dy)
        for _ in range(sweeps):
            relax_pressure(now, spare, rhs, dx, dy)
            now, spare = spare, now
            wrap_columns(now)
            for j in range(p.shape[1]):
                now[0, j], now[-1, j] = now[1, j], now[-2, j]
        advance_velocity(u, v, old_u, old_v, now, density, viscosity, force, dt, dx, dy)
        wrap_columns(u)
        wrap_columns(v)
        before, after = after, flux_of(u)
        change = (after - before) / after
        steps += 1
    if steps * sweeps % 2:
        copy_plane(p, now)
    return steps


def limited(flux, slope):
    return 0.0 if flux * slope > 0 else flux


def horizontal_diffusion(field, coefficient, out):
    rows, columns, levels = out.shape
    laplacian = np.empty((rows + 2, columns + 2, levels))
    for i in prange(rows + 2):
        for j in range(columns + 2):
            for k in range(levels):
                around = field[i + 2, j + 1, k] + field[i, j + 1, k] + field[i + 1, j + 2, k] + field[i + 1, j, k]
                laplacian[i, j, k] = 4.0 * field[i + 1, j + 1, k] - around
    for i in prange(rows):
        for j in range(columns):
            for k in range(levels):
                centre, bend = field[i + 2, j + 2, k], laplacian[i + 1, j + 1, k]
                south = limited(laplacian[i + 2, j + 1, k] - bend, field[i + 3, j + 2, k] - centre)
                north = limited(bend - laplacian[i, j + 1, k], centre - field[i + 1, j + 2, k])
                east = limited(laplacian[i + 1, j + 2, k] - bend, field[i + 2, j + 3, k] - centre)
                west = limited(bend - laplacian[i + 1, j, k], centre - field[i + 2, j + 1, k])
                out[i, j, k] = centre - coefficient[i, j, k] * (south - north + east - west)


def vertical_advection(tendency, wind, updraft, rate):
    """The columns of a row advance together, so that their divisions overlap."""
    rows, columns, levels = wind.shape
    for i in prange(rows):
        upper, right = np.zeros((levels + 1, columns)), np.zeros((levels + 1, columns))
        for k in range(levels):
            down, up = max(k - 1, 0), min(k + 1, levels - 1)
            for j in range(columns):
                below = -0.125 * (updraft[i + 1, j, k] + updraft[i, j, k]) if k > 0 else 0.0
                above = 0.125 * (updraft[i + 1, j, up] + updraft[i, j, up]) if k < up else 0.0
                here = wind[i, j, k]
                explicit = below * (wind[i, j, down] - here) + above * (wind[i, j, up] - here)
                scale = 1.0 / (rate - below - above - below * upper[k, j])
                upper[k + 1, j] = above * scale
                right[k + 1, j] = (rate * here + tendency[i, j, k] - explicit - below * right[k, j]) * scale
        solution = np.zeros(columns)
        for k in range(levels - 1, -1, -1):
            for j in range(columns):
                solution[j] = right[k + 1, j] - upper[k + 1, j] * solution[j]
                tendency[i, j, k] = rate * (solution[j] - wind[i, j, k])


def eliminate(gains, offsets, last_gains, last_offsets, row, ratio):
    for i in range(len(gains)):
        scale = 1.0 / (1.0 + 2.0 * ratio - ratio * last_gains[i])
        explicit = ratio * row[i] + (1.0 - 2.0 * ratio) * row[i + 1] + ratio * row[i + 2]
        gains[i] = ratio * scale
        offsets[i] = (explicit + ratio * last_offsets[i]) * scale


def substitute(out, gains, later, offsets):
    for i in range(len(out)):
        out[i] = gains[i] * later[i] + offsets[i]


def solve_down(old, new, gain, offset, ratio):
    """Implicit along the first axis, in strips of columns."""
    n, width = old.shape[0], 256
    for strip in prange((n - 2 + width - 1) // width):
        first = 1 + strip * width
        end = min(first + width, n - 1)
        for j in range(1, n - 1):
            row, last_gains, last_offsets = old[j, first - 1 :], gain[j - 1, first:], offset[j - 1, first:]
            eliminate(gain[j, first:end], offset[j, first:end], last_gains, last_offsets, row, ratio)
        for j in range(n - 2, 0, -1):
            substitute(new[j, first:end], gain[j, first:], new[j + 1, first:], offset[j, first:])


def solve_across(old, new, ratio):
    """Implicit along the second axis, eight rows at a time, so that their divisions overlap."""
    n = old.shape[0]
    for strip in prange((n - 2 + 7) // 8):
        first = 1 + strip * 8
        count = min(8, n - 1 - first)
        gain, offset = np.zeros((n, 8)), np.ones((n, 8))
        for j in range(1, n - 1):
            for lane in range(count):
                i = first + lane
                scale = 1.0 / (1.0 + 2.0 * ratio - ratio * gain[j - 1, lane])
                explicit = ratio * old[i - 1, j] + (1.0 - 2.0 * ratio) * old[i, j] + ratio * old[i + 1, j]
                gain[j, lane], offset[j, lane] = ratio * scale, (explicit + ratio * offset[j - 1, lane]) * scale
        for j in range(n - 2, 0, -1):
            for lane in range(count):
                new[first + lane, j] = gain[j, lane] * new[first + lane, j + 1] + offset[j, lane]


def adi(u, ratio, steps):
    half, gain, offset = np.ones_like(u), np.zeros_like(u), np.ones_like(u)
    for _ in range(steps):
        solve_down(u, half, gain, offset, ratio)
        solve_across(half, u, ratio)


def edge_filter(image, sharpness):
    rows, columns = image.shape
    decay = np.exp(-sharpness)
    b1, b2 = 2.0 * decay, -decay * decay
    norm = (1.0 - decay) ** 2 / (1.0 + 2.0 * sharpness * decay - decay * decay)
    a1, a2, a3 = norm * decay * (sharpness - 1.0), norm * decay * (sharpness + 1.0), norm * b2

    # Two rows of zeros at each end start the recursions down the columns.
    slope, out = np.zeros((rows + 4, columns)), np.empty_like(image)
    for i in prange(rows):
        value, last = 0.0, 0.0
        for j in range(columns):
            slope[i + 2, j] = value
            value, last = image[i, j] + b2 * last + b1 * value, value
        value, last = 0.0, 0.0
        for j in range(columns - 1, -1, -1):
            slope[i + 2, j] = (1.0 - decay) ** 2 * (value - slope[i + 2, j])
            value, last = image[i, j] + b2 * last + b1 * value, value

    width = 256
    for strip in prange((columns + width - 1) // width):
        first = strip * width
        count = min(width, columns - first)
        near, far = np.zeros(count), np.zeros(count)
        for i in range(rows):
            here, before, result = slope[i + 2, first:], slope[i + 1, first:], out[i, first:]
            for j in range(count):
                near[j], far[j] = norm * here[j] + a1 * before[j] + b1 * near[j] + b2 * far[j], near[j]
                result[j] = near[j]
        for j in range(count):
            near[j] = far[j] = 0.0
        for i in range(rows - 1, -1, -1):
            after, beyond, result = slope[i + 3, first:], slope[i + 4, first:], out[i, first:]
            for j in range(count):
                near[j], far[j] = a2 * after[j] + a3 * beyond[j] + b1 * near[j] + b2 * far[j], near[j]
                result[j] += near[j]
    return out


def gauss_seidel(u, source, sweeps):
    rows, columns = u.shape
    for _ in range(sweeps):
        for i in range(rows - 2):
            above, row, below = u[i], u[i + 1], u[i + 2]
            left = row[0]
            for j in range(columns - 2):
                left = 0.25 * (above[j + 1] + below[j + 1] + row[j + 2] - source[i + 1, j + 1] + left)
                row[j + 1] = left
