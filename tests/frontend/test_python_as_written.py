import enum
import functools
import heapq
import itertools
import math
import traceback
from collections import deque

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, check_regions, floats, integers

import thalweg as tw

SCALE = 2.5
TABLE = {"low": 1, "high": (2.0, 3.0)}


def scaled(x, factor=SCALE, *more, shift=0.0, **named):
    return x * factor + shift + sum(more) + sum(named.values())


def test_defaults_keywords_and_star_arguments():
    def call(x, *rest, **options):
        return scaled(x), scaled(x, 2, *rest, **options), scaled(shift=1, x=x), TABLE["high"][1]

    check(lambda x, a: call(x, a, 3, shift=a, extra=4), floats(5), 0.5)


def test_closures_lambdas_and_functions_as_arguments():
    def twice(step, x):
        return step(step(x))

    def outer(x, gain, function):
        calls = 0

        def counted(y, offset=gain):
            nonlocal calls
            calls += 1
            return y * gain + offset

        for _ in range(len(x)):
            x = twice(counted, x)
        return twice(lambda y: y - gain, x), twice(function, x), functools.partial(scaled, factor=3)(x), calls

    check(outer, floats(5), 0.5, np.negative)


def test_unpacking_chained_comparisons_and_conditional_expressions():
    def pick(points, limit):
        (x, y), *rest = points[:3]
        first, *middle, last = 1, x, y, 4.0
        return rest, middle, first if -1 < x <= limit != y else last, x > 0 and y, limit or None

    check(pick, floats(4, 2), 1.0)
    check(pick, floats(4, 2, seed=1), 0.0)
    check(pick, floats(4, 3), 1.0)


@pytest.mark.parametrize("limit", [-3.0, 0.5, 3.0])
def test_break_continue_else_and_early_return(limit):
    def find(row, limit):
        for position, value in enumerate(row):
            if value > limit:
                return position
        return None

    def scan(table, limit):
        found, misses = -1, 0
        for row in reversed(table):
            position = find(row, limit)
            if position is None:
                misses += 1
                continue
            while position > 0:
                position -= 2
                if position == 1:
                    break
            else:
                found = position
                break
        else:
            return "nothing", misses
        return found, misses

    check(scan, floats(6, 7), limit)


def test_a_name_changes_dtype_and_rank():
    def grow(rows, n):
        total, best = 0, None
        for row in rows[:n]:
            total = total + row
            if best is None or row[0] > best:
                best = row[0]
        return total, best

    for n in (0, 1, 4):
        check(grow, floats(4, 3, dtype=np.float32), n)


def test_comprehensions_and_generators():
    def squares(limit):
        n = 0
        while n * n < limit:
            yield n * n
            n += 1

    def gather(x, n):
        pairs = [(i, j) for i in range(3) for j in (1, 2) if i != j]
        return (
            pairs,
            {name: x[at] for at, name in enumerate("ab")},
            [value * 2 for value in x if value > 0],
            np.array([x[i] - x[i - 1] for i in range(n)]),
            sum(value * value for value in x),
            max(abs(value) for value in x),
            min(range(n), key=lambda at: x[at]),
            any(value > 1.9 for value in x),
            all(a != b for a, b in zip(x, x[2:], strict=False)),
            sum(k * square for k, square in enumerate(squares(n))),
            next((at for at in range(n) if x[at] > 1), -1),
        )

    check(gather, floats(30), 30)


def test_itertools_and_functools():
    def visit(grid):
        total = 0.0
        for i, j in itertools.product(range(grid.shape[0]), range(grid.shape[1])):
            total += grid[i, j] * (i - j)
        for i, j in itertools.combinations(range(len(grid)), 2):
            total += grid[i, 0] * grid[j, 1]
        steps = [b - a for a, b in itertools.pairwise(itertools.chain(grid[0], (1.0,)))]
        return total, steps, functools.reduce(lambda a, b: a * 0.5 + b, map(abs, grid[1])), math.prod(grid.shape)

    check(visit, floats(15, 4))


@pytest.mark.parametrize("steps", [0, 3, 40])
def test_lists_that_grow_in_a_loop(steps):
    def march(u, steps):
        norms, mixed, states, events = [], [0], [u], []
        for step in range(steps):
            u = u * 0.5 + 1
            norms.append(u[0])
            mixed.append(mixed[-1] + u[1])
            states.append(u)
            if u[2] < 2:
                events.append((step, u[2]))
        u[0] = -1
        return np.array(norms), norms, mixed[::2], np.array(states), states[-1], events, len(events)

    def record(u, steps):
        norms, mixed = [], [0]
        for _ in range(steps):
            u = u * 0.5 + 1
            norms.append(u[0])
            mixed.append(mixed[-1] + u[1])
        return np.array(norms), norms, mixed[::2]

    check(record, floats(4), steps)
    check_regions(march, floats(4), steps)


def test_a_short_loop_is_unrolled_to_gather_what_are_not_numbers():
    def neighbours(grid):
        moves = [(i, j) for i in range(-1, 2) for j in range(-1, 2) if i or j]
        return sum(np.roll(grid, move, (0, 1)) for move in moves)

    check(neighbours, integers(4, 5), strict=True, interpret=False)


def test_lists_as_tables_stacks_and_queues():
    def distance(a, b):
        previous = list(range(len(b) + 1))
        for i, x in enumerate(a):
            current = [i + 1] + [0] * len(b)
            for j, y in enumerate(b):
                current[j + 1] = min(previous[j + 1] + 1, current[j] + 1, previous[j] + int(x != y))
            previous = current
        return previous[-1]

    def search(weights):
        order, stack, queue, heap = [], [0], deque([0]), [(0.0, 0)]
        while stack:
            node = stack.pop()
            order.append(node)
            stack.extend(child for child in (2 * node + 1, 2 * node + 2) if child < len(weights))
        for node in order:
            queue.append(node)
            heapq.heappush(heap, (float(weights[node]), node))
        return order, queue.popleft(), heapq.heappop(heap), sorted(order, key=lambda node: weights[node])

    check_regions(distance, integers(14, low=0, high=3), integers(15, low=0, high=3))
    check_regions(search, floats(14))


def test_the_callers_lists_and_dicts_are_updated():
    def update(layers, options, history, x):
        for at in range(len(layers)):
            layers[at] -= 1
        layers[0] = layers[1] * 2
        for value in x:
            options["total"] += value
            history.append(value)
        options["seen"] = len(history)

    check_regions(update, [floats(3), floats(4)], {"total": 0.0}, [1.5], floats(20))
    check(lambda layers, options, x: update(layers, options, [], x), [floats(3), floats(4)], {"total": 0.0}, floats(20))


def test_one_dict_passed_twice():
    def bump(first, second):
        first["n"] += 1.0
        return second["n"]

    def twice():
        return (shared := {"n": 1.0}), shared

    compiled = tw.jit(bump)
    assert [compiled({"n": 1.0}, {"n": 1.0}), compiled(*twice()), compiled({"n": 1.0}, {"n": 1.0})] == [1.0, 2.0, 1.0]


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def halves(x):
    return x if len(x) <= 2 else halves(x[::2]) + halves(x[1::2])


def test_recursion():
    check_regions(fibonacci, 12)
    check_regions(halves, floats(256))
    assert_same(tw.jit(halves, strict=True)(floats(16)), halves(floats(16)))


def test_masked_arithmetic_is_exact():
    def hashes(data, seed):
        fnv, state, lehmer = 0xCBF29CE484222325, seed, seed
        for byte in data:
            fnv ^= int(byte)
            fnv *= 0x100000001B3
            fnv &= 0xFFFFFFFFFFFFFFFF
            state ^= (state << 13) & 0xFFFFFFFFFFFFFFFF
            state ^= state >> 7
            lehmer = (lehmer * 6364136223846793005 + 1442695040888963407) % 2**48
        return fnv, state, lehmer, (state >> 11) / 2**53, fnv % 1000, fnv > state

    check(hashes, integers(40, dtype=np.uint8, low=0, high=256), 88172645463325252)


def test_a_python_int_never_wraps():
    def factorial(n):
        result = 1
        for k in range(2, n + 1):
            result *= k
        return result

    check_regions(factorial, 21)
    compiled = tw.jit(factorial, strict=True)
    assert compiled(20) == math.factorial(20)
    with pytest.raises(OverflowError, match="64 bits"):
        compiled(21)


@pytest.mark.parametrize("x", [2.5, 0.0, -1.0, 800.0, math.inf, math.nan])
def test_python_floats_raise_as_in_python(x):
    for function in (math.sqrt, math.log, math.exp, math.floor, math.sin, round):
        check(lambda x, function=function: function(x), x, exact=False, stored=False, interpret=False)
    check(lambda x: (1 / x, 7 // x, 7 % x, x**2), x, exact=False)


class TooLarge(ValueError):
    pass


def test_assert_raise_print_and_f_strings(capsys):
    def report(x, limit):
        assert x.ndim == 1, "one axis"
        for at, value in enumerate(x):
            if value > limit:
                raise TooLarge(f"{value:.2f} at {at}")
            if value < -limit:
                raise ValueError(f"too low at {at} of {x.shape}")
        print("sum", f"{x.sum():8.3f} {{of}} {len(x)!r}", sep="|")
        return f"{x[0]:.{len(x)}f}"

    compiled = tw.jit(report)
    assert compiled(np.array([1.0, 2.0]), 5.0) == "1.00"
    assert capsys.readouterr().out == "sum|   3.000 {of} 2\n"
    with pytest.raises(TooLarge, match=r"^2\.00 at 1"):
        compiled(np.array([1.0, 2.0]), 1.5)
    with pytest.raises(ValueError, match=r"^too low at 0 of \(2,\)$") as caught:
        compiled(np.array([-3.0, 2.0]), 2.5)
    assert "raise ValueError" in traceback.extract_tb(caught.tb)[-1].line
    with pytest.raises(AssertionError, match="one axis"):
        compiled(np.ones((2, 2)), 1.0)


def test_errstate_imports_and_assignment_to_shape():
    def ratio(x):
        from numpy import sqrt

        with np.errstate(divide="ignore", invalid="ignore"):
            result = sqrt(x) / 0
        same = result
        result.shape = (2, -1)
        return same

    check(ratio, floats(6))


class Mode(enum.Enum):
    CLAMP = 1
    WRAP = 2


@functools.cache
def weight(k):
    return 1 / (k + 1)


ramp = np.vectorize(lambda x, knee: x * 2 if x > knee else 0.5)


def test_enums_cached_helpers_and_functions_applied_to_items():
    def transform(x, mode, weight):
        y = np.clip(x, 0, 1) if mode is Mode.CLAMP else x % mode.value
        total = sum(value * weight(i + j) for (i, j), value in np.ndenumerate(x))
        return ramp(y, 0.25), np.apply_along_axis(lambda lane: lane[1:] - lane[0], 0, x), total

    for mode in Mode:
        check(transform, floats(4, 5), mode, weight.__wrapped__, stored=False, strict=True)
    check_regions(transform, floats(4, 5), Mode.WRAP, weight)


def test_sets():
    def distinct(labels):
        seen = set()
        for label in labels:
            if label not in seen:
                seen.add(int(label))
        return len(seen), sorted(seen), sum(seen)

    check_regions(distinct, integers(30, low=0, high=9))


def test_a_while_loop_with_a_fixed_count_may_change_the_rank():
    def fold(x):
        while x.ndim > 1:
            x = x.sum(axis=0)
        return x

    check(fold, integers(2, 3, 4))


MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def test_static_lists_are_indexed_edited_and_zipped_at_run_time():
    def wander(choices, names):
        row = column = 0
        tally, order = [0] * 10, []
        for choice in choices:
            down, right = MOVES[choice]
            row, column = row + down, column + right
            tally[choice] += 1
        for name in names:
            order.insert(0, name)
        order.reverse()
        large = [choice for choice in choices if choice > 2]
        for name, choice in zip(order, large, strict=False):
            row += name * choice
        return row, column, tally, order.index(5)

    check(wander, integers(40, low=-4, high=4), (3, 5, 7), stored=False)


def test_none_on_a_path_that_is_never_taken():
    def drift(returns, period):
        weights, total = None, 0.0
        for day in range(len(returns)):
            if day % period == 0:
                weights = np.ones(returns.shape[1])
            total += weights @ returns[day]
        return total

    check(drift, floats(9, 3), 4, exact=False)


def test_a_run_time_list_is_sorted_by_key_and_used_as_an_index():
    def choose(x):
        rows = [(at, x[at]) for at in range(len(x)) if x[at] > 0]
        rows.sort(key=lambda row: -row[1])
        chosen = [at for at, _ in rows]
        x[chosen] = np.arange(len(chosen))
        return rows

    check_regions(choose, floats(20))
    check_regions(choose, -np.ones(20))


def test_a_short_loop_is_unrolled_if_that_makes_an_axis_static():
    def flip_each(x):
        for axis in range(x.ndim):
            x = np.cumsum(np.moveaxis(x, axis, 0), axis=axis)
        return x

    assert "host call" not in str(tw.jit(flip_each).explain(integers(2, 2, 2)))
    check(flip_each, integers(2, 2, 2))


def test_defaults_that_are_replaced_are_noticed():
    def helper(x, a, b=1):
        return x * a + b

    compiled = tw.jit(lambda x: helper(x, 2))
    assert compiled(1.0) == 3
    helper.__defaults__ = (5, 7)
    assert compiled(1.0) == 9


def test_an_empty_array_of_bytes():
    check(lambda a: a + 1, np.zeros((0, 4), np.int8))


def test_a_heavy_body_over_many_static_numbers_stays_a_loop():
    def tune(x):
        def error(rates):
            smooth = x
            for _ in range(3):
                smooth = np.tanh(smooth * rates[0] + np.roll(smooth, 1) * rates[1])
                smooth = (smooth - smooth.mean()) / smooth.std()
            return np.abs(smooth - x).max()

        return min(list(itertools.product((0.1, 0.4, 0.6, 0.9, 1.2), (0.01, 0.05, 0.2, 0.3, 0.4))), key=error)

    check(tune, floats(9), interpret=False)
    assert sum(node.operator == "tanh" for node in tw.jit(tune).graph(floats(9)).nodes(tw.nodes.Elementwise)) == 1


def test_a_cached_helper_that_draws_random_numbers_draws_them_once():
    noise = functools.cache(lambda n: np.random.rand(n))
    check_refused("what the cache of `noise` holds", lambda x: x + noise(3), np.ones(3))
    assert noise.cache_info().misses == 1


def test_a_function_defined_on_each_trip():
    def descend(x, steps):
        for _ in range(steps):
            slope = x * 2

            def move(rate):
                return x - rate * slope  # noqa: B023

            x = move(0.1) + move(0.2)
        return x

    check(descend, floats(5), 40)


def test_an_array_made_of_numbers_whose_types_vary():
    def clamp(x):
        return np.array([max(x[0], 0), min(x[1], 0)]), np.stack([x if x[0] > 0 else x.astype(np.float32)] * 2)

    for x in (np.array([1.5, -1.5]), np.array([-1.5, 1.5])):
        check(clamp, x, strict=True)


def test_sorting_by_key_does_not_mix_the_keys_with_the_items():
    def beam_search(scores):
        beams = [([], 0.0)]
        for row in scores:
            longer = [(path + [at], total + row[at]) for path, total in beams for at in range(2)]  # noqa: RUF005
            beams = sorted(longer, key=lambda beam: beam[1], reverse=True)[:2]
        return beams[0]

    check_regions(beam_search, floats(13, 2))


def test_piecewise():
    def pieces(x):
        overlapping = np.piecewise(x, [x < 0, x > 1, x > 2], [lambda t: -t, 1.5, np.square, lambda t: t + 1])
        return overlapping, np.piecewise(x, x > 0, [lambda t, k: t * k], 3), np.piecewise(x, [x > 99], [np.max, 7])

    check(pieces, np.arange(-2, 4))
    check(lambda x: np.piecewise(x, [x < 0, x >= 0], [-1, lambda t: 2 * t]), 2.5)
    check(lambda x: np.piecewise(x, [x < 0], [1, 2, 3]), floats(3))


def test_a_dict_of_unknown_length():
    check(lambda x: {label: at for at, label in enumerate(x)}, integers(40), interpret=False, strict=True)


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize(
    "function", [lambda x: type(iter(list(x))), lambda x: type(x.sum), lambda x: type(reversed([*x, 1.0]))]
)
def test_iterators_and_methods_have_pythons_classes(function):
    assert tw.jit(function)(np.ones(3)) is function(np.ones(3))
