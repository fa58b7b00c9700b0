"""clifford, py-pde, The Walrus and pandapower."""

from pkgutil import resolve_name

import numpy as np

from benchmarks.real.inputs import call, make


def blade_table(rng, dimensions=9):
    bitmaps = np.array(sorted(range(2**dimensions), key=int.bit_count))
    return call(bitmaps, np.argsort(bitmaps), np.array([1] * (dimensions - 1) + [-1]))


def conformal_lines(rng, count):
    """Unit lines, each the outer product of two points and the point at infinity."""
    outer, vectors = resolve_name("clifford.g3c:layout").omt.todense(), np.zeros((3, count, 32))
    vectors[:2, :, 1:4] = rng.standard_normal((2, count, 3))
    half_squares = (vectors[:2] ** 2).sum(axis=-1) / 2
    vectors[:2, :, 4], vectors[:2, :, 5], vectors[2, :, 4:6] = half_squares - 0.5, half_squares + 0.5, 1
    first, second, infinity = vectors
    lines = np.einsum("ni,ijk,nk->nj", np.einsum("ni,ijk,nk->nj", first, outer, second), outer, infinity)
    return lines / np.linalg.norm(first[:, 1:4] - second[:, 1:4], axis=1, keepdims=True)


def on_grid(*shape):
    grid = make("pde:CartesianGrid", [(0.0, 1.0)] * len(shape), shape)
    return call(grid, backend=make("pde.backends:get_backend", "numba"))


def complex_noise(rng, shape):
    return rng.standard_normal(shape) + 1j * rng.standard_normal(shape)


def symmetric(matrix):
    return matrix + matrix.T


def power_network(rng, buses):
    """The admittance matrix of a ring with some cross links, and the voltages."""
    starts = np.concatenate([np.arange(buses), rng.integers(0, buses, buses // 2)])
    ends = (starts + np.concatenate([np.ones(buses, int), rng.integers(2, 50, buses // 2)])) % buses
    lines = make(
        "scipy.sparse:coo_matrix", (1 / (0.01 + 0.1j * rng.random(len(starts))), (starts, ends)), (buses, buses)
    )
    lines = symmetric(lines)
    admittance = (make("scipy.sparse:diags", np.ravel(lines.sum(axis=1))) - lines).tocsr()
    return admittance, rng.normal(1, 0.02, buses) * np.exp(1j * rng.normal(0, 0.1, buses))


def jacobian(rng, buses=100_000):
    """Bus 0 is the slack, and the next tenth hold their voltage."""
    admittance, _ = power_network(rng, buses)
    free, loads, lookup = np.arange(1, buses), np.arange(buses // 10, buses), np.maximum(np.arange(buses) - 1, 0)
    derivatives, room = complex_noise(rng, (2, admittance.nnz)), 4 * admittance.nnz
    matrix = np.zeros(room), np.zeros(room, np.int32), np.zeros(len(free) + len(loads) + 1, np.int32)
    return call(
        *derivatives,
        admittance.indptr,
        admittance.indices,
        lookup,
        np.arange(buses),
        free,
        loads,
        *matrix,
        np.zeros(buses),
    )


def power_derivatives(rng, buses=100_000):
    admittance, voltages = power_network(rng, buses)
    currents = np.zeros(buses, complex)
    return call(admittance.data, admittance.indptr, admittance.indices, voltages, voltages / abs(voltages), currents)


def branch_flows(rng, buses=200_000):
    admittance, voltages = power_network(rng, buses)
    return call(admittance.data, admittance.indptr, admittance.indices, voltages, 100.0, buses, np.arange(buses))


_OPERATORS = "pde.backends.numba.operators.cartesian"
BUILDERS = {
    f"{_OPERATORS}:_make_divergence_numba_3d": lambda: on_grid(100, 100, 100),
    f"{_OPERATORS}:_make_gradient_numba_2d": lambda: on_grid(1200, 1200),
    f"{_OPERATORS}:_make_laplace_numba_3d": lambda: on_grid(128, 128, 128),
}
KERNELS = {
    "clifford._layout:_numba_construct_gmt": blade_table,
    "clifford.tools.g3c.cost_functions:val_object_set_cost_matrix": lambda rng: call(
        conformal_lines(rng, 20), conformal_lines(rng, 20)
    ),
    "clifford.tools.g3c:val_midpoint_of_line_cluster": lambda rng: call(conformal_lines(rng, 500)),
    f"{_OPERATORS}:_make_divergence_numba_3d": lambda rng: call(rng.random((3, 102, 102, 102)), np.zeros((100,) * 3)),
    f"{_OPERATORS}:_make_gradient_numba_2d": lambda rng: call(rng.random((1202, 1202)), np.zeros((2, 1200, 1200))),
    f"{_OPERATORS}:_make_laplace_numba_3d": lambda rng: call(rng.random((130,) * 3), np.zeros((128,) * 3)),
    "thewalrus._hafnian:_calc_hafnian": lambda rng: call(symmetric(complex_noise(rng, (18, 18))), np.ones(9, np.int64)),
    "thewalrus._permanent:perm_bbfg": lambda rng: call(complex_noise(rng, (17, 17))),
    "thewalrus.fock_gradients:beamsplitter": lambda rng: call(0.7, 0.3, 36),
    "pandapower.pf.create_jacobian_numba:create_J": jacobian,
    "pandapower.pf.dSbus_dV_numba:dSbus_dV_numba_sparse": power_derivatives,
    "pandapower.pf.pfsoln_numba:calc_branch_flows": branch_flows,
}
