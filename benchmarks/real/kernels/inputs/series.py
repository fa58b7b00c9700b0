"""interpolation, HARK (econ-ark), AntroPy and SpikeInterface."""

import math

import numpy as np

from benchmarks.real.inputs import call
from benchmarks.real.kernels.inputs import typed


def polynomial_basis(rng, variables=6, degree=3, points=30_000):
    return call(
        rng.uniform(-1, 1, (variables, points)), degree, np.zeros((math.comb(variables + degree, degree), points))
    )


def cubic_spline(rng, knots=30, points=200_000):
    grid = np.zeros(3), np.ones(3), np.full(3, knots)
    return call(*grid, rng.standard_normal((knots + 2,) * 3), rng.random((points, 3)), np.zeros(points))


def warped_grid(rng, side=60, points=30_000):
    u, v = np.meshgrid(*[np.linspace(0, 1, side)] * 2, indexing="ij")
    return call(*rng.uniform(0.2, 0.9, (2, points)), u + 0.1 * v**2, v + 0.1 * np.sin(2 * u))


def masses(rng, points=50_000):
    grids = typed().List([np.linspace(0, 1, size) ** 2 for size in (40, 30, 20)])
    return call(rng.random((points, 3)), rng.dirichlet(np.ones(points)), grids)


def wealth_transitions(rng, points=1000, shocks=56):
    wealth = np.linspace(0.01, 7, points) ** 2
    permanent, transitory = rng.lognormal(0, 0.1, (2, shocks))
    return call(
        wealth,
        0.9 * wealth,
        rng.dirichlet(np.ones(shocks)),
        permanent,
        transitory,
        0.99,
        rng.dirichlet(np.ones(points)),
    )


def spikes(rng, count):
    """The frame and the unit of each, over ten minutes at 30 kHz."""
    return np.sort(rng.integers(0, 18_000_000, count)), rng.integers(0, 40, count)


def matched_spikes(rng, count=300_000):
    (frames, units), (other_frames, other_units) = spikes(rng, count), spikes(rng, count)
    return call(frames, other_frames, units, other_units, 40, 40, 12)


def correlograms(rng):
    # With more threads, the kernel's own trips race to add to the counts.
    frames, units = spikes(rng, 100_000)
    return call(np.zeros((40, 40, 50), np.int64), frames, units.astype(np.int32), 750, 30, 25, 1)


BUILDERS = {"spikeinterface.comparison.comparisontools:get_optimized_compute_matching_matrix": call}
KERNELS = {
    "interpolation.complete_poly:_complete_poly_impl": polynomial_basis,
    "interpolation.splines.eval_cubic_numba:vec_eval_cubic_spline_3": cubic_spline,
    "interpolation.splines.filter_cubic:filter_coeffs_3d": lambda rng: call(np.full(3, 49.0), rng.random((50, 50, 50))),
    "HARK.interpolation:find_sector_numba": warped_grid,
    "HARK.mat_methods:mass_to_grid": masses,
    "HARK.utilities:gen_tran_matrix_1D": wealth_transitions,
    "antropy.entropy:_lz_complexity": lambda rng: call(rng.integers(0, 2, 8000, np.uint32)),
    "antropy.entropy:_numba_sampen": lambda rng: call(rng.standard_normal(3000), 2, 0.2),
    "antropy.fractal:_dfa": lambda rng: call(rng.standard_normal(30_000)),
    "spikeinterface.comparison.comparisontools:get_optimized_compute_matching_matrix": matched_spikes,
    "spikeinterface.postprocessing.correlograms:_compute_correlograms_one_segment_numba": correlograms,
    "spikeinterface.sortingcomponents.clustering.isosplit_isocut:isocut": lambda rng: call(
        rng.standard_normal(50_000) + 4 * rng.integers(0, 2, 50_000)
    ),
}
