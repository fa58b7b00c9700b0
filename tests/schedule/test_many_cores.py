"""Schedules for more cores than the tests run on: each core has a task, and the bits stay the same."""

import numpy as np
import pytest
from oracle import assert_same, interpreted, outcome, programs
from structures import PROCESSORS, nodes_of

from benchmarks.program import load_program
from thalweg.analysis.cost import estimate, work
from thalweg.ir.nodes import Map
from thalweg.schedule.tuning import TUNING


def for_cores(cores, function, arguments):
    *_, last = programs(function, arguments, False, PROCESSORS["avx512"]._replace(cores=cores)).values()
    return last


def tasks(name, cores):
    """Of the region with the most work."""
    program = load_program(name)
    regions = nodes_of(for_cores(cores, program.function, program.arguments("memory")), Map, schedule="threads")
    return estimate(max(regions, key=lambda region: estimate(work([region]))).extent)


@pytest.mark.parametrize("cores", [16, 64])
@pytest.mark.parametrize("name", ["jacobi_1d", "jacobi_2d", "heat_2d", "fdtd_2d"])
def test_a_stencil_has_one_band_for_each_core(name, cores):
    assert tasks(name, cores) == cores


def test_a_band_keeps_room_for_its_wedges():
    assert 16 < tasks("stencil_3d", 64) < 64


@pytest.mark.parametrize("cores", [16, 64])
@pytest.mark.parametrize("name", ["rank_k_update", "covariance", "shortest_paths", "nbody"])
def test_there_is_a_task_for_each_core(name, cores):
    assert tasks(name, cores) >= cores


@pytest.mark.parametrize("name", ["cholesky", "lu"])
def test_a_block_of_a_factorisation_stops_growing(name):
    assert tasks(name, 16) == tasks(name, 64) == TUNING.most_tasks


def smooth_and_sum(a, b):
    for _ in range(4):
        b[1:-1] = (a[2:] + a[:-2]) * 0.5
        a[1:-1] = (b[2:] + b[:-2]) * 0.5
    return a.sum(0), a.T @ b


def test_the_bits_do_not_depend_on_the_count_of_cores():
    def run(cores):
        arguments = tuple(np.random.default_rng(0).random((2, 300, 4)))
        return outcome(interpreted(for_cores(cores, smooth_and_sum, arguments), smooth_and_sum), arguments)

    for cores in (16, 64):
        assert_same(run(cores), run(2))
