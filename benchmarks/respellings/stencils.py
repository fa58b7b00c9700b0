"""Six stencil programs, each spelled in three ways."""

import math

import numpy as np


def jacobi_1d__loops(a, b, rounds):
    """Smooth a into b and back, one point at a time."""
    n = len(a)
    for _ in range(rounds):
        for i in range(1, n - 1):
            b[i] = 0.3333 * (a[i - 1] + a[i] + a[i + 1])
        for i in range(1, n - 1):
            a[i] = 0.3333 * (b[i - 1] + b[i] + b[i + 1])


def jacobi_1d__swapped_buffers(a, b, rounds):
    """Take half-rounds with slices, swapping the buffers after each."""
    old, new = a, b
    for _ in range(2 * rounds):
        new[1:-1] = 0.3333 * (old[:-2] + old[1:-1] + old[2:])
        old, new = new, old


def _smooth_line(src, dst):
    n = src.size
    dst[1 : n - 1] = 0.3333 * (src[0 : n - 2] + src[1 : n - 1] + src[2:n])


def jacobi_1d__checked_while(a, b, rounds):
    """Check the shapes, then call a smoothing helper from a while loop."""
    if a.shape != b.shape:
        raise ValueError("a and b must have the same length")
    done = 0
    while done < rounds:
        _smooth_line(a, b)
        _smooth_line(b, a)
        done += 1


def jacobi_2d__loops(a, b, rounds):
    """Average a into b and back with nested loops."""
    n = a.shape[0]
    for _ in range(rounds):
        for i in range(1, n - 1):
            for j in range(1, n - 1):
                b[i, j] = 0.2 * (a[i, j] + a[i, j - 1] + a[i, j + 1] + a[i - 1, j] + a[i + 1, j])
        for i in range(1, n - 1):
            for j in range(1, n - 1):
                a[i, j] = 0.2 * (b[i, j] + b[i, j - 1] + b[i, j + 1] + b[i - 1, j] + b[i + 1, j])


def _five_point_mean(u):
    return 0.2 * (u[1:-1, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] + u[:-2, 1:-1] + u[2:, 1:-1])


def jacobi_2d__until_converged(a, b, rounds):
    """Average with slices, stopping early once the two grids agree."""
    tol = 1e-14
    for _ in range(rounds):
        b[1:-1, 1:-1] = _five_point_mean(a)
        a[1:-1, 1:-1] = _five_point_mean(b)
        if np.max(np.abs(a[1:-1, 1:-1] - b[1:-1, 1:-1])) < tol:
            break


def jacobi_2d__loops_until_converged(a, b, rounds):
    """Average with nested loops while the largest change is above a tolerance."""
    rows, cols = a.shape
    change = math.inf
    iteration = 0
    while iteration < rounds and change >= 1e-14:
        for i in range(1, rows - 1):
            for j in range(1, cols - 1):
                b[i, j] = 0.2 * (a[i, j] + a[i, j - 1] + a[i, j + 1] + a[i - 1, j] + a[i + 1, j])
        change = 0.0
        for i in range(1, rows - 1):
            for j in range(1, cols - 1):
                a[i, j] = 0.2 * (b[i, j] + b[i, j - 1] + b[i, j + 1] + b[i - 1, j] + b[i + 1, j])
                change = max(change, abs(a[i, j] - b[i, j]))
        iteration += 1


def heat_2d__copy_and_loops(u, alpha, steps):
    """Check stability, then update each point from a copy of the old field."""
    if alpha > 0.25:
        raise ValueError(f"the explicit scheme is unstable for alpha = {alpha}")
    ny, nx = u.shape
    for _ in range(steps):
        un = u.copy()
        for i in range(1, ny - 1):
            for j in range(1, nx - 1):
                u[i, j] = un[i, j] + alpha * (un[i + 1, j] + un[i - 1, j] + un[i, j + 1] + un[i, j - 1] - 4 * un[i, j])


def heat_2d__roll(u, alpha, steps):
    """Take the Laplacian of the whole grid with np.roll and apply its interior."""
    for _ in range(steps):
        lap = np.roll(u, 1, axis=0) + np.roll(u, -1, axis=0) + np.roll(u, 1, axis=1) + np.roll(u, -1, axis=1) - 4 * u
        u[1:-1, 1:-1] += alpha * lap[1:-1, 1:-1]


def _periodic_laplacian(field):
    lap = -4.0 * field
    for axis in (0, 1):
        lap += np.roll(field, 1, axis)
        lap += np.roll(field, -1, axis)
    return lap


def heat_2d__roll_with_clock(u, alpha, steps):
    """Advance a clock to the end time, with a helper that rolls along each axis."""
    dt = alpha  # The grid spacing and the diffusivity are both 1.
    t_end = steps * dt
    t = 0.0
    for _ in range(steps):
        u[1:-1, 1:-1] += dt * _periodic_laplacian(u)[1:-1, 1:-1]
        t += dt
    if not math.isclose(t, t_end, rel_tol=1e-6):
        raise RuntimeError("the integration did not stop at the end time")


def _relax_cube(src, dst):
    nx, ny, nz = src.shape
    for i in range(1, nx - 1):
        for j in range(1, ny - 1):
            for k in range(1, nz - 1):
                neighbours = (
                    src[i - 1, j, k]
                    + src[i + 1, j, k]
                    + src[i, j - 1, k]
                    + src[i, j + 1, k]
                    + src[i, j, k - 1]
                    + src[i, j, k + 1]
                )
                dst[i, j, k] = 0.4 * src[i, j, k] + 0.1 * neighbours


def stencil_3d__loop_helper(a, b, rounds):
    """Call a triple loop twice a round, once in each direction."""
    for _ in range(rounds):
        _relax_cube(a, b)
        _relax_cube(b, a)


def stencil_3d__named_slices(a, b, rounds):
    """Index with named slice objects and swap the buffers."""
    lo, mid, hi = slice(None, -2), slice(1, -1), slice(2, None)
    for _ in range(2 * rounds):
        b[mid, mid, mid] = 0.4 * a[mid, mid, mid] + 0.1 * (
            a[lo, mid, mid] + a[hi, mid, mid] + a[mid, lo, mid] + a[mid, hi, mid] + a[mid, mid, lo] + a[mid, mid, hi]
        )
        a, b = b, a


def stencil_3d__checked_planes(a, b, rounds):
    """Check the shapes, then update one plane at a time."""
    assert a.ndim == 3 and a.shape == b.shape, "a and b must be cubes of one size"
    for _ in range(rounds):
        for src, dst in ((a, b), (b, a)):
            for i in range(1, len(src) - 1):
                plane = src[i]
                total = src[i - 1, 1:-1, 1:-1] + src[i + 1, 1:-1, 1:-1]
                total += plane[:-2, 1:-1]
                total += plane[2:, 1:-1]
                total += plane[1:-1, :-2]
                total += plane[1:-1, 2:]
                dst[i, 1:-1, 1:-1] = 0.4 * plane[1:-1, 1:-1] + 0.1 * total


def fdtd_2d__loops(ez, hx, hy, source, courant):
    """Update each field with its own nested loops."""
    nx, ny = ez.shape
    for t in range(len(source)):
        for i in range(nx):
            for j in range(ny - 1):
                hx[i, j] -= courant * (ez[i, j + 1] - ez[i, j])
        for i in range(nx - 1):
            for j in range(ny):
                hy[i, j] += courant * (ez[i + 1, j] - ez[i, j])
        for i in range(1, nx):
            for j in range(1, ny):
                ez[i, j] += courant * (hy[i, j] - hy[i - 1, j] - hx[i, j] + hx[i, j - 1])
        for j in range(ny):
            ez[0, j] = source[t]


def fdtd_2d__checked_diff(ez, hx, hy, source, courant):
    """Check the Courant limit, then take the curl of ez with np.diff."""
    if courant > 1 / np.sqrt(2):
        raise ValueError("the Courant number is above the stability limit")
    for pulse in source:
        hx[:, :-1] -= courant * np.diff(ez, axis=1)
        hy[:-1, :] += courant * np.diff(ez, axis=0)
        ez[1:, 1:] += courant * (hy[1:, 1:] - hy[:-1, 1:] - hx[1:, 1:] + hx[1:, :-1])
        ez[0, :] = pulse


def _update_magnetic(ez, hx, hy, courant):
    hx[:, :-1] = hx[:, :-1] - courant * (ez[:, 1:] - ez[:, :-1])
    hy[:-1] = hy[:-1] + courant * (ez[1:] - ez[:-1])


def _update_electric(ez, hx, hy, courant):
    curl = hy[1:, 1:] - hy[:-1, 1:] - hx[1:, 1:] + hx[1:, :-1]
    ez[1:, 1:] = ez[1:, 1:] + courant * curl


def fdtd_2d__enumerate_helpers(ez, hx, hy, source, courant):
    """Leapfrog with two helpers, naming the step at which the source is not finite."""
    for step, amplitude in enumerate(source):
        if not math.isfinite(amplitude):
            raise ValueError(f"the source is not finite at step {step}")
        _update_magnetic(ez, hx, hy, courant)
        _update_electric(ez, hx, hy, courant)
        ez[0] = amplitude


def gauss_seidel__loops(u, source, sweeps):
    """Sweep the interior with nested loops and chained indexing."""
    for _ in range(sweeps):
        for i in range(1, len(u) - 1):
            for j in range(1, len(u[i]) - 1):
                u[i][j] = (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1] - source[i][j]) / 4


def gauss_seidel__until_converged(u, source, sweeps):
    """Track the largest change in each sweep and stop when it is small."""
    rows, cols = u.shape
    for _ in range(sweeps):
        largest = 0.0
        for i in range(1, rows - 1):
            for j in range(1, cols - 1):
                new = 0.25 * (u[i - 1, j] + u[i + 1, j] + u[i, j - 1] + u[i, j + 1] - source[i, j])
                change = abs(new - u[i, j])
                if change > largest:
                    largest = change
                u[i, j] = new
        if largest < 1e-14:
            break


def _sweep(u, f):
    for i in range(1, u.shape[0] - 1):
        for j in range(1, u.shape[1] - 1):
            u[i, j] = 0.25 * (u[i - 1, j] + u[i + 1, j] + u[i, j - 1] + u[i, j + 1] - f[i, j])


def gauss_seidel__compare_with_copy(u, source, sweeps):
    """Sweep in a while loop until the grid agrees with its copy from before the sweep."""
    error = np.inf
    count = 0
    while error >= 1e-14 and count < sweeps:
        previous = u.copy()
        _sweep(u, source)
        error = np.abs(u - previous).max()
        count += 1


ARITHMETIC = {
    "jacobi_2d__until_converged": "convergence test",
    "jacobi_2d__loops_until_converged": "convergence test",
    "heat_2d__roll": "whole-grid roll",
    "heat_2d__roll_with_clock": "whole-grid roll",
    "gauss_seidel__until_converged": "convergence test",
    "gauss_seidel__compare_with_copy": "convergence test",
}
