import concurrent.futures
import os
import sys
import threading

import numpy as np
import pytest
from oracle import assert_same, floats
from processes import finish, python, script, start

import thalweg as tw
from thalweg.runtime.system import settings
from thalweg.runtime.system.quotas import usable_processors

WEIGHT = 2.0

# Each of these runs for hours with a large `count`, so a test that ends has shown what it set out to.
ENDLESS = """
    @tw.jit
    def serial(x, count):
        value = 0.5
        for _ in range(count * 100):
            value = 3.7 * value * (1 - value)
        return value

    @tw.jit
    def unbounded(x, count):
        value = 0.5
        while count > 9 and value < 2:
            value = 3.7 * value * (1 - value)
        return value

    @tw.jit
    def time_steps(x, count):
        u = x.copy()
        for _ in range(count):
            u[1:-1] = 0.5 * (u[2:] + u[:-2])
        return u

    @tw.jit
    def inside_a_region(x, count):
        out = np.empty(64)
        for i in range(64):
            value = x[0, i] / 2
            for _ in range(count * 100):
                value = 3.7 * value * (1 - value)
            out[i] = value
        return out

    @tw.jit
    def last_iteration(x, count):
        out = np.zeros(x.size)
        for i in range(x.size):
            value = 0.5
            while i == x.size - 1 and count > 9 and value < 2:
                value = 3.7 * value * (1 - value)
            out[i] = value
        return out

    @tw.jit
    def long_sum(x, count):
        return np.sin(np.broadcast_to(x[0, :1], count)).sum()

    @tw.jit
    def long_maximum(x, count):
        return np.sin(np.broadcast_to(x[0, :1], count)).max()

    @tw.jit
    def product(x, count):
        rows = np.broadcast_to(x[0, 0], (min(4000, count), min(10**6, count)))
        return rows @ rows.T

    @tw.jit
    def host_calls(x, count):
        u = x.copy()
        for _ in range(count):
            u = np.unwrap(u + 1, axis=0)
        return u

    import random

    @tw.jit
    def draws(x, count):
        total = 0.0
        for _ in range(count):
            total += random.random()
        return total > 0

    x = np.ones((200, 200))
"""
NAMES = (
    "serial unbounded time_steps inside_a_region last_iteration long_sum long_maximum product host_calls draws"
).split()


@pytest.fixture
def thread_count():
    before = tw.get_num_threads()
    yield
    tw.set_num_threads(before)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_long_call_releases_the_gil_and_answers_ctrl_c(tmp_path, threads):
    program = f"""
        import faulthandler, signal
        from thalweg.backends.llvm.runtime.memory_pool import LIVE_BLOCKS
        from thalweg.backends.llvm.runtime.services import services

        signal.signal(signal.SIGINT, signal.default_int_handler)
        for name in {NAMES}:
            function = globals()[name]
            expected = function(x, 3)
            function.explain(x, 10**11)
            faulthandler.dump_traceback_later(30, exit=True)
            services().trim()
            blocks = services().memory[LIVE_BLOCKS]
            # The timer is a Python thread, so it fires only if the call lets go of the GIL.
            threading.Timer(0.15, os.kill, (os.getpid(), signal.SIGINT)).start()
            try:
                function(x, 10**11)
            except KeyboardInterrupt:
                print(name, flush=True)
            services().trim()
            assert services().memory[LIVE_BLOCKS] == blocks
            assert np.array_equal(function(x, 3), expected)
    """
    assert python(script(tmp_path, ENDLESS, program), THALWEG_NUM_THREADS=threads).split() == NAMES


def test_a_signal_handler_may_call_compiled_code(tmp_path):
    program = """
        import signal

        def handle(*_):
            raise TimeoutError(time_steps(x, 2).sum())

        signal.signal(signal.SIGALRM, handle)
        inside_a_region.explain(x, 10**11)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            inside_a_region(x, 10**11)
        except TimeoutError as error:
            print(error)
    """
    assert python(script(tmp_path, ENDLESS, program), THALWEG_NUM_THREADS=2) == "40000.0\n"


def test_the_interpreter_exits_cleanly(tmp_path):
    program = """
        import atexit

        kept = time_steps(x, 2)
        atexit.register(lambda: print(time_steps(x, 2)[0, 0]))

        def repeat():
            while True:
                time_steps(x, 50)

        time_steps(x, 50), inside_a_region.explain(x, 10**11)
        threading.Thread(target=inside_a_region, args=(x, 10**11), daemon=True).start()
        threading.Thread(target=repeat, daemon=True).start()
        time.sleep(0.2)
    """
    assert python(script(tmp_path, ENDLESS, program), THALWEG_NUM_THREADS=3) == "1.0\n"


def test_fork_while_other_threads_call_and_compile(tmp_path):
    program = """
        import multiprocessing, warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        def scaled(x, name):
            return x * len(name)

        def call():
            while not done:
                time_steps(x, 20), host_calls(x, 2)

        def compile():
            while not done:
                tw.jit(scaled)(x, os.urandom(4).hex())

        def child(number):
            assert time_steps(x, 20).sum() == x.size and tw.jit(scaled)(x, "c" * number)[0, 0] == number

        done, threads = False, [threading.Thread(target=work) for work in (call, compile)]
        for thread in threads:
            thread.start()
        for number in range(8):
            (process := multiprocessing.get_context("fork").Process(target=child, args=(number,))).start()
            process.join()
            print(process.exitcode, end="", flush=True)
        done = True
    """
    assert python(script(tmp_path, ENDLESS, program), THALWEG_NUM_THREADS=3) == "0" * 8


def test_a_function_goes_to_a_spawned_process(tmp_path):
    program = """
        import multiprocessing

        @tw.jit
        def total(n):
            return np.arange(n).sum()

        if __name__ == "__main__":
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print(*pool.map(total, [3, 4]))
    """
    assert python(script(tmp_path, program)) == "3 6\n"


def relax(u, steps):
    for _ in range(steps):
        u = np.sqrt(u + u[::-1])
    u = np.sort(np.unwrap(u)) + 1
    return u, u.sum()


def test_many_threads_share_the_pools(thread_count):
    compiled = tw.jit(relax)
    cases = [np.abs(floats(size, dtype=dtype)) for size in (9, 9000, 50_000) for dtype in (np.float32, np.float64)]
    tw.set_num_threads(1)
    totals = [tw.jit(relax)(u, 3)[1] for u in cases]

    def work(seed):
        rng, kept = np.random.default_rng(seed), []
        for at in rng.integers(len(cases), size=150):
            tw.set_num_threads(rng.integers(1, 9))
            kept.append((at, compiled(cases[at], 3)))
        return kept

    expected = [(relax(u, 3)[0], total) for u, total in zip(cases, totals, strict=True)]
    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        for kept in pool.map(work, range(6)):
            assert all(np.array_equal(u, expected[at][0]) and total == expected[at][1] for at, (u, total) in kept)


def test_a_running_call_outlives_its_table():
    def wait(flags, name):
        flags[0] = 1
        total = 0.5
        for _ in range(3 * 10**7):
            total = 3.7 * total * (1 - total) if len(name) == 1 else 0.0
            if len(name) > 1:
                break
        return flags + len(name), total

    compiled, flags = tw.jit(wait), np.zeros(1)
    expected = compiled(np.zeros(1), "a")
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        running = pool.submit(compiled, flags, "a")
        for length in range(2, 6):
            assert compiled(np.zeros(1), "b" * length)[0] == 1 + length
        assert_same(running.result(), expected)


def test_a_global_that_another_thread_keeps_rebinding(monkeypatch):
    compiled, done, choices = tw.jit(lambda x: x * WEIGHT), threading.Event(), (2.0, 3, np.float32(4), True)
    monkeypatch.setitem(globals(), "WEIGHT", 2.0)

    def rebind():
        while not done.wait(0.0005):
            globals()["WEIGHT"] = choices[int.from_bytes(os.urandom(1)) % 4]

    (thread := threading.Thread(target=rebind)).start()
    try:
        assert {float(compiled(np.ones(1))[0]) for _ in range(20_000)} <= set(choices)
    finally:
        done.set()
        thread.join()


@pytest.mark.parametrize(("ours", "openmp", "count"), [("3", "5", 3), ("", "5,2", 5), ("", "0", None), ("", "", None)])
def test_the_default_thread_count(monkeypatch, ours, openmp, count):
    monkeypatch.setenv("THALWEG_NUM_THREADS", ours)
    monkeypatch.setenv("OMP_NUM_THREADS", openmp)
    assert settings.default_thread_count() == (count or usable_processors())


def test_bad_thread_counts(monkeypatch):
    monkeypatch.setenv("THALWEG_NUM_THREADS", "many")
    with pytest.raises(ValueError, match="THALWEG_NUM_THREADS must be an integer of at least 1, not 'many'"):
        settings.default_thread_count()
    for count, error in ((0, ValueError), (1.5, TypeError)):
        with pytest.raises(error):
            tw.set_num_threads(count)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_workers_start_on_need_and_then_sleep(tmp_path):
    program = """
        def workers():
            tasks = (task for task in os.listdir("/proc/self/task") if int(task) != os.getpid())
            return [open(f"/proc/self/task/{task}/stat").read().rpartition(")")[2].split()[0] for task in tasks]

        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        for count in (None, 4):
            if count:
                tw.set_num_threads(count)
            time_steps(np.ones((999, 999)), 2)
            while set(workers()) - {"S"}:
                time.sleep(0.01)
            print(tw.get_num_threads(), len(workers()))
    """
    assert python(script(tmp_path, ENDLESS, program), THALWEG_NUM_THREADS=None, OMP_NUM_THREADS=None) == "1 0\n4 3\n"


def test_crowded_processors(tmp_path):
    """If a region waited for a worker that has no processor, each of these would take a time slice."""
    program = """
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
        print(time_steps(x, 10_000).sum())
    """
    file = script(tmp_path, ENDLESS, program)
    assert list(map(finish, [start(file, THALWEG_NUM_THREADS=2) for _ in range(6)])) == ["40000.0\n"] * 6
