"""Where a call runs, what is copied for it, and what Python sees in its course."""

import copy
import dataclasses
import gc
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy as np
import pytest
from generated.inputs import unaligned
from oracle import assert_same, floats, integers, outcome
from processes import python

import thalweg as tw
from thalweg.backends.llvm.runtime.memory_pool import LIVE_BLOCKS
from thalweg.runtime.devices import open_device

WEIGHTS = np.arange(5.0)


def same_on(gpu, function, make, exact=True):
    assert_same(outcome(tw.jit(function, target=gpu), make()), outcome(function, make()), exact)


def test_a_call_runs_where_its_tensors_live(device):
    def step(x, scale):
        x[1:] += x[:-1] * scale
        return x * WEIGHTS, x.sum(), x, x[::2]

    values, compiled = floats(5), tw.jit(step)
    x = tw.tensor(values, device)
    fresh, total, same, view = compiled(x, 0.5)
    want = step(values, 0.5)
    assert (fresh.device, type(total), same is x) == (device, np.float64, True)
    assert f"step on {device}" in str(compiled.explain(x, 0.5))
    np.testing.assert_array_equal(fresh.download(), want[0])
    view.zero_()
    want[3][:] = 0
    np.testing.assert_array_equal(x.download(), values)
    assert type(compiled(values, 0.5)[0]) is np.ndarray


def test_mixed_devices_name_both_arguments(gpu):
    def add(first, second):
        return first + second["b"]

    here, there = np.ones(3), tw.zeros(3, device=gpu)
    for compiled in (tw.jit(add), tw.jit(add, target=gpu)):
        compiled(there, {"b": there})
        with pytest.raises(ValueError, match=rf"`first` is on cpu and `second\['b'\]` is on {gpu}"):
            compiled(here, {"b": there})
    with pytest.raises(ValueError, match=f"`first` is on {gpu}, and the function is compiled for cpu"):
        tw.jit(add, target="cpu")(there, {"b": there})


def test_only_what_is_read_goes_in_and_only_what_is_written_comes_out(gpu):
    def relax(source, state, out, unused):
        out[:] = source[:, 0] * 2
        for _ in range(20):
            state[1:] = state[:-1] + source[1:, 1]

    arguments, home = [floats(50_000, 3), floats(50_000), np.empty(50_000), floats(9)], open_device(gpu)
    want = copy.deepcopy(arguments)
    with (
        mock.patch.object(home, "upload", wraps=home.upload) as up,
        mock.patch.object(home, "download", wraps=home.download) as down,
    ):
        tw.jit(relax, target=gpu)(*arguments)
    relax(*want)
    assert_same(arguments, want)
    assert sorted(call.args[2] for call in up.mock_calls) == [400_000, 1_200_000]
    assert [call.args[2] for call in down.mock_calls] == [400_000] * 2


def test_views_overlaps_and_odd_layouts_cross_as_they_are(gpu):
    def mix(a, b, c, d):
        a[1:] += b[:-1]
        c *= 2
        fresh = d + c[0]
        return a[::-1], fresh, fresh[1:], c

    def make():
        base, record = floats(30), np.zeros(7, "i1, f8")
        return [base[::2], base[1::2][::-1], unaligned(floats(4, 7))[::-2], record["f1"]]

    same_on(gpu, mix, make)
    a, *_ = arguments = make()
    flipped, fresh, part, c = tw.jit(mix, target=gpu)(*arguments)
    assert np.shares_memory(flipped, a) and np.shares_memory(fresh, part) and c is arguments[2]


def test_an_array_whose_writes_are_all_empty_is_left_alone(gpu):
    def smooth(a):
        a[2:-2] = a[4:] + a[:-4]

    same_on(gpu, smooth, lambda: [floats(3)])


def test_host_calls_see_the_devices_arrays(gpu):
    def mixed(x):
        x *= 2
        for _ in range(int(x[0] > -99) * 5):
            x += np.sort(x)
        return np.linalg.solve(np.diag(x), x), np.fft.rfft(x[::2])

    want = mixed(values := floats(9))
    compiled = tw.jit(mixed, target=gpu)
    assert_same([compiled(x := floats(9)), x], [want, values], exact=False)
    solved, _ = compiled(x := tw.tensor(floats(9), gpu))
    assert_same([solved.download(), x.download()], [want[0], values], exact=False)
    assert compiled.cache_info().variants == 2


def test_python_sees_and_changes_arrays_between_regions(gpu, monkeypatch):
    def mixed(x, rng):
        x *= 2
        frames = []
        for _ in range(int(x[0] > -99) * 5):
            rng.shuffle(x)
            x += np.sort(x) + rng.random(len(x))
            frames.append(x + 1)
        x.sort()
        frames[0][0] = -1
        return frames, np.linalg.solve(np.diag(x), x), np.fft.rfft(x[::2])

    monkeypatch.setenv("THALWEG_REGIONS", "all")
    compiled, want = tw.jit(mixed, target=gpu), mixed(values := floats(9), np.random.default_rng(1))
    assert_same([compiled(x := floats(9), np.random.default_rng(1)), x], [want, values], exact=False)
    assert compiled.cache_info().variants


def test_a_list_of_frames_is_not_downloaded_again_for_each_frame(gpu, monkeypatch):
    def record(u, count):
        frames = []
        for _ in range(count):
            u = u * 0.5
            frames.append(u + 1)
        return frames

    monkeypatch.setenv("THALWEG_REGIONS", "all")
    home = open_device(gpu)
    with mock.patch.object(home, "download", wraps=home.download) as down:
        assert_same(tw.jit(record, target=gpu)(floats(8), 200), record(floats(8), 200))
    assert 0 < down.call_count < 1000


def test_objects_get_tensors_back(gpu):
    @dataclasses.dataclass
    class State:
        u: object

    def advance(state):
        state.u = state.u + 1
        return [float(v) for v in state.u if v > 1]

    state = State(tw.tensor([0.0, 1.0, 2.0], gpu))
    assert tw.jit(advance)(state) == [2, 3]
    assert (state.u.device, state.u.download().tolist()) == (gpu, [1, 2, 3])


def test_a_failed_check_names_its_line_and_stops_what_follows(gpu):
    def lookup(table, places):
        found = table[places]
        print("after")
        return np.zeros(len(table) - 9)[found]

    compiled, places = tw.jit(lookup, target=gpu), integers(100_000, low=0, high=5)
    places[77_777] = 12
    with mock.patch("sys.stdout") as out, pytest.raises(IndexError, match=r"(?s)index 12 .* size 5.*table\[places\]"):
        compiled(np.arange(5), places)
    assert not out.write.called
    assert compiled(np.zeros(13, int), places).shape == places.shape


def test_a_kernels_failure_comes_before_a_later_one_of_the_hosts(gpu):
    def both(table, places, count):
        table[:] = table[places]
        return np.zeros(count)

    compiled = tw.jit(both, target=gpu)
    for count in (1, 2, -1):
        with pytest.raises(IndexError):
            compiled(np.ones(2), np.array([0, 2]), count)


def test_a_stored_graph_takes_tensors(device):
    def centred(x):
        return x - np.median(x)

    x = tw.tensor(floats(7), device)
    graph = tw.Graph.from_json(tw.jit(centred).graph(x).to_json())
    for compiled in (tw.compile(graph), tw.compile(graph, device)):
        np.testing.assert_array_equal(compiled(x[::-1]).download(), centred(floats(7)[::-1]))
        np.testing.assert_array_equal(compiled(floats(4)), centred(floats(4)))


def test_threads_share_a_device_and_nothing_leaks(gpu):
    compiled, home = tw.jit(lambda x, k: (np.cumsum(x * k), x[int(k)])), open_device(gpu)

    def work(k):
        x = tw.tensor(np.ones(300), gpu)
        with pytest.raises(IndexError):
            compiled(x, 300.0 + k)
        return compiled(x, float(k))[0][-1].item()

    def live_blocks():
        gc.collect()
        tw.empty_cache()
        return home.record[LIVE_BLOCKS]

    work(0)
    before = live_blocks()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(200))) == [300.0 * k for k in range(200)]
    assert live_blocks() <= before


def test_the_disk_cache_ctrl_c_and_a_fork(gpu, tmp_path):
    script = tmp_path / "spin.py"
    script.write_text(f"""
import os, signal, threading
import numpy as np, thalweg as tw

@tw.jit
def spin(u, steps):
    for _ in range(steps):
        u[1:] = u[:-1] * 0.5

u = tw.zeros(100_000, device={gpu!r})
spin(u, 1), spin(u, 2), spin.source(u, 2**29)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    spin(u, 2**29)
except KeyboardInterrupt:
    print("interrupted", spin.cache_info().compiles, flush=True)
if not os.fork():
    try:
        spin(u, 2)
    except tw.DeviceError as error:
        print("forked" in str(error), flush=True)
    os._exit(0)
os.wait()
spin(u, 3)
""")
    assert python(script, cwd=tmp_path).split() == ["interrupted", "2", "True"]
    assert python(script, cwd=tmp_path).split() == ["interrupted", "0", "True"]


def test_source_needs_no_device_and_holds_none_of_the_users_text():
    def scale(marker_1, target):
        assert marker_1[0] > 0, "*/ marker_2"
        return marker_1 * target

    for kind, word in (("cuda", "__global__"), ("hip", "hip_runtime"), ("opencl", "__kernel")):
        source = tw.jit(scale, target=kind).source(floats(9), target=2.0)
        assert word in source and "marker" not in source
        assert word in tw.jit(lambda x: x + 1).source(floats(9), target=kind)
    with pytest.raises(tw.DeviceError, match="only printed"):
        tw.jit(scale, target="hip")(floats(9), 2.0)
