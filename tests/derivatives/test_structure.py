"""What the backward pass stores and launches, and the rule at each kink."""

import math

import numpy as np
import pytest
import scipy.ndimage
from oracle import floats
from processes import python, script

import thalweg as tw
from thalweg.ir.nodes import Allocate, Atomic
from thalweg.ir.traversal import walk
from thalweg.schedule import pipeline
from thalweg.symbolic.polynomial import product


def scheduled(function, arguments, monkeypatch):
    """The nodes after the last pass."""
    seen, run = [], pipeline._run
    monkeypatch.setattr(pipeline, "_run", lambda *given: seen.append(made := run(*given)) or made)
    tw.grad(function)(*arguments)
    return list(walk(seen[-1].body))


def largest_array(nodes):
    return max(product(node.array.shape).constant or 0 for node in nodes if isinstance(node, Allocate))


def test_a_sum_over_pairs_stores_nothing_for_each_pair(monkeypatch):
    def energy(points):
        return np.exp(-((points[:, None] - points) ** 2).sum(axis=-1)).sum()

    nodes = scheduled(energy, [floats(600, 3)], monkeypatch)
    assert 0 < largest_array(nodes) < 600 * 600 / 4
    assert not any(isinstance(node, Atomic) for node in nodes)


def diffusion(rate, steps):
    u = np.sin(np.arange(rate.size + 2.0))
    for _ in range(steps):
        u[1:-1] += 0.1 * np.tanh(rate) * (u[2:] - 2 * u[1:-1] + u[:-2])
    return np.sum(u * u)


@pytest.mark.parametrize("steps", [0, 1, 2003])
def test_checkpoints_change_no_gradient(steps):
    tw.testing.check_gradient(diffusion, abs(floats(4000)), steps)


def test_a_long_loop_takes_memory_by_the_root_of_its_length(tmp_path):
    code = """
        import pathlib, numpy as np, thalweg as tw
        def loss(rate):
            u = np.ones(rate.size)
            for _ in range(20_000):
                u[1:] -= 1e-3 * rate[1:] * u[:-1] * u[1:]
            return u.sum()
        rate, value = np.ones(20_000), tw.jit(loss)
        assert np.isclose(tw.grad(loss)(rate).sum(), (value(rate + 1e-5) - value(rate - 1e-5)) / 2e-5)
        print(int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024)
    """
    assert int(python(script(tmp_path, code), cwd=tmp_path)) < 20_000 * 20_000 * 8 / 4


def test_the_bits_do_not_depend_on_the_threads():
    def loss(table, rows, x):
        return np.sum(np.sin(table[rows] * x))

    gradient, before = tw.grad(loss), tw.get_num_threads()
    arguments = floats(50), np.random.default_rng(0).integers(0, 50, 400_000), floats(400_000)
    together = gradient(*arguments)
    tw.set_num_threads(1)
    try:
        assert np.array_equal(gradient(*arguments), together)
    finally:
        tw.set_num_threads(before)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda x: np.maximum(x[1], x[2]), [0, 0.5, 0.5]),
        (lambda x: np.clip(x, -1, 2).sum(), [1, 0.5, 0.5]),
        (lambda x: x.max(), [0, 0.5, 0.5]),
        (lambda x: max(x[1], x[2]), [0, 1, 0]),
        (lambda x: np.sort(x)[-1], [0, 0, 1]),
        (lambda x: abs(x).sum() + np.floor(x).sum(), [0, 1, 1]),
        (lambda x: np.linalg.norm(x[:1]) + np.hypot(x[0], x[0]), [0, 0, 0]),
        (lambda x: np.where(x > 0, np.sqrt(x) + np.log(x), 0).sum(), [0, *[0.5 + 0.5 / math.sqrt(2)] * 2]),
    ],
)
def test_ties_and_kinks(function, expected):
    assert np.allclose(tw.grad(function)(np.array([0.0, 2.0, 2.0])), expected)


def test_a_linear_filter_has_a_gradient():
    tw.testing.check_gradient(lambda x: np.sum(scipy.ndimage.gaussian_filter(x, 1.0) ** 3), floats(9, 8))


@pytest.mark.parametrize("steps", [40, 41])
def test_arrays_that_take_turns_have_a_gradient(steps):
    def wave(speed, pulse):
        old, now, total = np.zeros_like(speed), np.zeros_like(speed), 0.0
        for kick in pulse:
            old[1:-1] = 2 * now[1:-1] - old[1:-1] + 0.1 * np.tanh(speed[1:-1]) ** 2 * np.diff(now, 2)
            old[5] += kick
            old, now = now, old
            total = 0.9 * total + now[3] ** 2
        return total + now.sum() - (old * old).sum()

    tw.testing.check_gradient(wave, floats(20), floats(steps), argnums=(0, 1))
