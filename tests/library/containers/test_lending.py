"""Containers of the caller's that compiled code changes."""

import copy
import heapq
import signal
import threading
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

import numpy as np
import pytest
from generated.guard_pages import live_blocks

import thalweg as tw
from thalweg.runtime.containers import lending

CODES = np.random.default_rng(0).integers(0, 20, 60)


@dataclass
class Hit:
    at: int
    size: float


def append_numbers(out, codes):
    for code in codes:
        if code % 3:
            out.append(code * 0.5)
    return out


def append_objects(out, codes):
    for at in range(len(codes)):
        out.append([at, Hit(at, 0.5)])
        out.extend((at, None))


def append_and_read(out, codes):
    for code in codes:
        out.append(int(code) + (out[-1] if out else 0))
    return len(out)


def drain_heap(heap, codes):
    total = 0
    for code in codes:
        heapq.heappush(heap, (int(code), 1.5))
        if code % 2:
            total += heapq.heappop(heap)[0]
    return total


def tally(table, codes):
    for code in codes:
        table[int(code)] = table.get(int(code), 0) + 1
        if code % 7 == 0:
            del table[int(code)]


def count(table, codes):
    for code in codes:
        table[int(code)] += 2


def remember(seen, codes):
    new = 0
    for code in codes:
        new += int(code) * 8 not in seen
        seen.add(int(code) * 8)
    return new


def rotate(queue, codes):
    for code in codes:
        queue.append(int(code))
        if code < 5:
            queue.popleft()


def sort_in_place(items, codes):
    for at in range(len(codes)):
        items[at % len(items)] += int(codes[at])
    items.sort()


def fail_midway(out, codes):
    for at in range(len(codes) + 5):
        out.insert(0, int(codes[at]))


CASES = [
    (append_numbers, []),
    (append_numbers, ["kept", {}]),
    (append_objects, [1]),
    (append_and_read, []),
    (append_and_read, list(range(300))),
    (drain_heap, [(0, 0.5), (3, 1.0)]),
    (tally, {}),
    (tally, {7: 1, 100: 5, 3: 2}),
    (count, defaultdict(int, {50: 1})),
    (count, Counter([1, 1, 2])),
    (remember, {8, 64, 1000}),
    (rotate, deque([1, 2], maxlen=9)),
    (rotate, deque()),
    (sort_in_place, list(range(40))),
    (fail_midway, [1]),
]


def outcome(function, container):
    try:
        result = function(container, CODES)
    except IndexError as error:
        result = type(error)
    return repr(container), "itself" if result is container else repr(result)


@pytest.mark.parametrize("target", ["cpu", "interpreter"])
@pytest.mark.parametrize(("function", "container"), CASES)
def test_the_caller_sees_what_python_would_leave(function, container, target):
    compiled, ours, theirs = tw.jit(function, strict=True, target=target), *map(copy.copy, [container] * 2)
    for _ in range(3):
        assert outcome(compiled, ours) == outcome(function, theirs)


@pytest.mark.parametrize(("function", "container"), CASES)
def test_nothing_leaks(function, container):
    compiled = tw.jit(function, strict=True)
    before = live_blocks()
    outcome(compiled, copy.copy(container))
    assert live_blocks() == before


def test_a_list_that_only_grows_is_not_read():
    compiled, mark = tw.jit(append_numbers, strict=True), object()
    for start in [], [mark], [1.5] * 1000:
        assert compiled(out := list(start), CODES) is out
        assert out == append_numbers(start, CODES)
    assert compiled.cache_info().variants == 1


def test_arrays_stay_the_callers_own():
    def shuffle(parts, n):
        for _ in range(n):
            parts.append(parts.pop(0))
            parts.append(parts[0] * 2)

    first, second = parts = [np.ones(2), np.ones(3)]
    tw.jit(shuffle, strict=True)(parts, 1)
    assert parts[0] is second and parts[1] is first and parts[2].tolist() == [2, 2, 2]


def flatten(out, rows):
    for row in rows:
        for item in row[:3]:
            out.append(item)


def test_a_list_may_also_lie_inside_another_argument():
    compiled = tw.jit(flatten)
    for at in None, 40, None:
        ours, theirs = ([[k, k + 1] * (k % 3) for k in range(200)] for _ in range(2))
        outs = ([], []) if at is None else (ours[at - 1], theirs[at - 1])
        compiled(outs[0], ours), flatten(outs[1], theirs)
        assert (outs[0], ours) == (outs[1], theirs)
    tw.jit(flatten, strict=True)(out := [], ours)
    assert out == [item for row in ours for item in row[:3]]


def test_a_region_changes_the_containers_of_its_function():
    def walk(codes):
        seen, order = set(), []
        with np.printoptions():
            for code in codes:
                if int(code) not in seen:
                    seen.add(int(code))
                    order.append(code)
        return seen, order

    compiled, codes = tw.jit(walk), np.tile(CODES, 500)
    assert repr(compiled(codes)) == repr(walk(codes))
    assert compiled.cache_info().compiles == 1


def position(items, wanted):
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if items[middle] < wanted else (low, middle)
    return low


def push(heap, item):
    heapq.heappush(heap, item)
    while heap[0] < 0:
        heapq.heappop(heap)


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize("function", [position, push])
def test_calls_that_hardly_use_a_long_container_stop_copying_it(function, monkeypatch):
    charges, charge = [], lending.charge
    monkeypatch.setattr(lending, "charge", lambda *given: charges.append(charge(*given)))
    monkeypatch.setattr(lending, "_debts", {})
    compiled, ours, theirs = tw.jit(function), [*map(float, range(9000))], [*map(float, range(9000))]
    for wanted in np.arange(-5.5, 100).tolist():
        assert compiled(ours, wanted) == function(theirs, wanted)
    assert ours == theirs and 0 < len(charges) < 12


def churn(table, heap, n):
    for k in range(n):
        table[k % 50] = k
        heapq.heappush(heap, heapq.heappop(heap) + k % 17)


def test_the_keys_of_another_thread_survive():
    compiled, table, stop = tw.jit(churn, strict=True), {0: 0, -1: 0}, threading.Event()
    for n in 1, 2:
        compiled(table, list(range(300)), n)

    def meanwhile():
        while not stop.wait(0.002):
            table[-1] += 1
            table[-1 - table[-1]] = 0

    (thread := threading.Thread(target=meanwhile)).start()
    compiled(table, list(range(300)), 2_000_000)
    stop.set(), thread.join()
    assert sorted(table) == list(range(-1 - table[-1], 50))


def test_ctrl_c_leaves_a_whole_heap():
    compiled, old = tw.jit(churn, strict=True), signal.signal(signal.SIGALRM, signal.default_int_handler)
    for n in 1, 2:
        compiled({0: 0}, list(range(300)), n)
    try:
        for _ in range(10):
            heap, table = list(range(300)), {0: 0}
            signal.setitimer(signal.ITIMER_REAL, 0.03)
            with pytest.raises(KeyboardInterrupt):
                compiled(table, heap, 2**40), time.sleep(1)
            assert len(heap) == 300 and all(heap[(at - 1) // 2] <= heap[at] for at in range(1, 300))
            trips = max(table.values()) + 1
            added = {sum(range(17)) * (n // 17) + sum(range(n % 17)) for n in (trips - 1, trips)}
            assert sum(heap) - sum(range(300)) in added
    finally:
        signal.signal(signal.SIGALRM, old)


def test_numbas_typed_containers_are_read():
    typed = pytest.importorskip("numba.typed")

    def weigh(tracks, weights):
        tracks[0][0] = 7
        total = sum(weights.get(len(track), 0.0) * track[-1] for track in tracks)
        return total, isinstance(tracks, list), [key for key, _ in weights.items()], 3 in weights

    arguments = typed.List([np.ones(3), np.arange(8.0)]), typed.Dict()
    arguments[1].update({8: 0.5, 3: 2.0})
    assert tw.jit(weigh, strict=True)(*arguments) == (5.5, False, [8, 3], True)
    assert arguments[0][0][0] == 7
    for refused in lambda items: items[1:], lambda items: items.pop(), lambda items: np.array(items):
        with pytest.raises(tw.UnsupportedError):
            tw.jit(refused, strict=True)(typed.List([1, 2]))


def test_a_variant_from_the_disk_cache_writes_back_after_a_failure_too():
    def tally(counts, seen, keys):
        for key in keys:
            counts[key] = counts.get(key, 0) + 10 // int(key)
            seen.append(key)

    for hits in range(2):
        compiled, counts, seen = tw.jit(tally, strict=True), dict.fromkeys(range(1, 400), 0), []
        with pytest.raises(ZeroDivisionError):
            compiled(counts, seen, np.array([1, 2, 1, 0]))
        assert (counts[1], counts[2], seen, compiled.cache_info().disk_hits) == (20, 5, [1, 2, 1], hits)


def overwritten_after_a_failure(items):
    for at in range(len(items)):
        items[at] -= 1
        if items[at] < 0:
            raise ValueError(at)
        items[at] *= 2


def placeholder(items):
    for at in range(3000):
        items.append(-1)
        if at * at == 10_000:
            raise ValueError(at)
        items[-1] = at


def half_filled_array(items):
    for at in range(3000):
        items.append(row := np.zeros(4))
        row[0] = 1
        if at * at == 10_000:
            raise ValueError(at)
        row[0] = 2


@pytest.mark.parametrize(
    ("function", "given"),
    [(overwritten_after_a_failure, [5] * 100 + [0] * 2900), (placeholder, []), (half_filled_array, [])],
)
def test_a_store_that_a_later_one_would_overwrite_is_seen_after_a_failure(function, given):
    got, want = list(given), list(given)
    for run, items in ((tw.jit(function, strict=True), got), (function, want)):
        with pytest.raises(ValueError):
            run(items)
    np.testing.assert_equal(got, want)


def test_python_starts_again_from_the_list_as_it_was_when_an_int_outgrows_64_bits():
    def scale(items, factor):
        for at in range(len(items)):
            items[at] = items[at] * factor + 1

    for target in (None, "interpreter"):
        compiled, items = tw.jit(scale, target=target), list(range(300))
        compiled(list(range(300)), 3)
        blocks = live_blocks()
        compiled(items, 2**60)
        assert items == [at * 2**60 + 1 for at in range(300)]
        assert live_blocks() <= blocks


@pytest.mark.parametrize("target", [None, "interpreter"])
@pytest.mark.parametrize("given", [None, []])
def test_an_array_in_a_variable_and_in_a_list_is_one_object(given, target):
    def halvings(x, history):
        history = [] if history is None else history
        for _ in range(len(x)):
            x = x * 0.5
            history.append(x)
        return history, x

    history, last = tw.jit(halvings, strict=True, target=target)(np.ones(40), copy.copy(given))
    assert len(history) == 40 and history[-1] is last and history[-2] is not last


def test_an_array_is_not_taken_for_written_because_a_list_of_lists_is():
    def sizes_of_groups(codes):
        groups = {}
        for at in range(len(codes)):
            groups.setdefault(codes[at], []).append(at)
        return sorted([len(members) for members in groups.values()])

    codes = CODES.copy()
    codes.flags.writeable = False
    compiled = tw.jit(sizes_of_groups)
    assert compiled(codes) == sizes_of_groups(codes) and compiled._fallback is None
