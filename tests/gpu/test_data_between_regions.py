"""A new array stays on the device from one region to the next, until Python names it."""

import json
from unittest import mock

import numpy as np
import pytest
from generated.scenery import picture
from oracle import floats

import thalweg as tw
from thalweg.runtime.devices import open_device
from thalweg.runtime.system.settings import every_region


def large_copies(gpu, function, size=200_000):
    """How many arrays go up and come down in a warm call."""
    compiled, home, x = tw.jit(function, target=gpu), open_device(gpu), floats(size)
    compiled(x)
    with (
        mock.patch.object(home, "upload", wraps=home.upload) as up,
        mock.patch.object(home, "download", wraps=home.download) as down,
    ):
        got = compiled(x)
    assert type(got) is np.ndarray and np.array_equal(got, function(x))
    return [sum(call.args[2] > size for call in way.mock_calls) for way in (up, down)]


def test_a_time_loop_with_python_in_each_step_copies_once_each_way(gpu):
    def steps(x):
        u, log = x * 2 + 1, []
        for step in range(10):
            u = (u * u + 1) / (u * u + 3) - u * 0.5
            log.append(json.dumps(step))
        return u

    assert large_copies(gpu, steps) == [1, 1]


def test_only_what_python_names_is_fetched(gpu):
    def f(x):
        u, v = x * x + 1 - x / 3, x * x - 1 + x / 3
        json.dumps(v.tobytes().hex()[:4])
        return (u * u + 1) / (u * u + 3)

    assert large_copies(gpu, f) == [1, 2]


def views(x):
    u = x * 2 + 1
    v, w = u[1:], u
    json.dumps(1)
    u += u * 2
    v.tobytes()
    w[1] = json.loads("7")
    return u, v, w


def stored(x):
    u, table = x * 2 + 1, {}
    json.dumps(1)
    u *= 3
    table["u"], part = u, u[::2]
    json.dumps(1)
    part += 1
    return table, u


def caught(x):
    u = x * 2 + 1
    try:
        json.dumps(1)
        u += u * 3
        json.loads("{")
    except ValueError:
        return u.tobytes(), u


def in_a_while_test(x):
    u = x * x + 1
    while len(u.tobytes()) > 16:
        u = u[1:] * 2 + 1
        json.dumps(1)
    return u


def swapped(x):
    u, v = x * 2 + 1, x * 3 + 1
    for step in range(40):
        json.dumps(step)
        u, v = v, (u + v) / 2
    return [u, v]


def yielded(x):
    def steps(x):
        u = x * 2 + 1
        for _ in range(3):
            u = u * u / 7
            yield
            u += 1
            yield u

    return [json.dumps(None if u is None else u.tolist()) for u in steps(x)]


@pytest.mark.parametrize("function", [views, stored, caught, in_a_while_test, swapped, yielded])
def test_python_sees_numpys_arrays_with_their_aliases(gpu, function):
    with every_region():
        compiled = tw.jit(function, target=gpu)
        for _ in range(2):
            assert picture({"result": compiled(floats(6))}) == picture({"result": function(floats(6))})
    assert compiled.cache_info().variants
