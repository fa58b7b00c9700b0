"""Python's statements mean what they mean in Python, with regions in and around them."""

import contextlib
import functools
import threading

import numpy as np
import pytest
from driver.agreement import agree, compiled_text
from generated.scenery import Box, Watch, checked, opaque, peek

import thalweg as tw

X = np.array([1.0, -2.0, 3.0, 0.5, 9.0, 2.0])
SINK = []


@pytest.mark.parametrize("limit", [0.0, 4.0, 20.0])
def test_try_with_every_clause(limit):
    def f(x, limit, log):
        s = 0.0
        try:
            for i in range(len(x)):
                s += checked(x[i], limit)
                x[i] = s
        except ValueError as error:
            log.append(str(error))
            s = s * 2 - i
        else:
            s = s * 3 + i
        finally:
            x *= s
        return s

    assert "x[i] = s" in compiled_text(agree(f, X, limit, []), X, limit, [])


def test_finally_runs_on_break_continue_and_return():
    def f(x, log):
        s = 0.0
        for i in range(len(x)):
            try:
                s += x[i] * 2
                if x[i] < 0:
                    continue
                if x[i] > 5:
                    break
                s -= 1
            finally:
                log.append(peek(s))
        try:
            return s * 2 + i
        finally:
            s = log.append(peek(s))

    agree(f, X, [])


def test_no_trip_after_a_failed_one_is_seen_by_a_handler():
    def scatter(out, x, at):
        for i in range(len(at)):
            out[i] = x[at[i]] + 1

    def f(out, x, at):
        with contextlib.suppress(IndexError):
            scatter(out, x, at)
        return int(np.count_nonzero(out))

    at = np.zeros(100_000, int)
    at[70] = 9
    agree(f, at, use=lambda f, at: f(np.zeros(len(at)), X, at) + at.resize(1, refcheck=False).__sizeof__())


def test_a_context_manager_sees_the_stores_and_may_swallow():
    def f(x, b, log):
        s = 0.0
        with Watch(log, b, True):
            for i in range(len(x)):
                b.x += x[i]
                s += checked(x[i], 4)
        return s, i

    agree(f, make=lambda: (X.copy(), Box(0.0, 0, X), []))


@pytest.mark.parametrize("limit", [2.0, 5.0, 20.0])
def test_nested_loops_with_side_exits_break_continue_and_else(limit):
    def f(x, limit, log):
        s, j = 0.0, -1
        for i in range(1, 6, 2):
            n = 0
            while n < 6:
                n += 1
                if x[n - 1] < 0:
                    log.append(peek((i, n)))
                    continue
                for j in range(n, -1, -2):
                    if x[j - 1] > limit:
                        log.append(peek((j, s)))
                        break
                    s += x[j - 1]
                if s > 10 * limit:
                    log.append(peek(s))
                    break
        for i in range(len(x)):
            if x[i] > limit:
                break
            s += x[i]
        else:
            log.append(peek(s))
        return s, i, j, n

    agree(f, X, limit, [])


def test_a_side_exit_does_not_evaluate_the_range_or_the_test_again():
    def f(x, b, log):
        n = 5
        for i in range(n):
            n -= 1
            if b.bump(x[i]) > 1:
                log.append(peek(n))
                i = 0
        while b.bump(1.0) < 16:
            if x[b.n % 6] < 1:
                log.append(peek(b.n))
        return n, i

    agree(f, make=lambda: (X.copy(), Box(0.0, 0, X), []))


def running_sums(x, log):
    s = 0.0
    try:
        while True:
            for i in range(len(x)):
                s += x[i]
            try:
                x = x * (yield s)
            except KeyError:
                s = s * 2 - 1
    finally:
        log.append(peek(s))


def test_a_generator_keeps_its_state_through_send_throw_and_close():
    def use(f, x, log):
        first, second = f(x, log), f(x + 1, log)
        seen = [next(first), next(second), first.send(2.0), first.throw(KeyError), second.send(0.5)]
        first.close()
        return seen, list(log), first.__name__, next(first, "done")

    agree(running_sums, X, [], use=use)


def test_a_generator_reads_its_arguments_anew_after_each_yield():
    def peaks(x, b):
        for i in range(len(x)):
            b.x += x[i]
            if x[i] > 2:
                yield i
        return b.x * 2 + 1

    def f(x, b):
        return (yield from peaks(x, b))

    def use(f, x, b):
        steps = f(x, b)
        try:
            while True:
                x[(next(steps) + 1) % len(x)] += b.x
                b.x = 0
        except StopIteration as stop:
            return stop.value

    agree(f, make=lambda: (X.copy(), Box(0.0, 0, X)), use=use)


def test_a_loop_over_a_generator_that_python_made():
    def f(x, values):
        for value in values:
            x = x * 2 + value
        return x, sum(values)

    agree(f, X, use=lambda f, x: f(x, (opaque(n) for n in range(3))))


@pytest.mark.parametrize("command", [("scale", 2.0), {"shift": 1.0, "rest": 2}, None])
def test_match(command):
    def f(x, command):
        y, by = x * 2 + 1, x[0] + 1
        match command:
            case ("scale", by) if by > y[1]:
                y = y * by + 1
            case {"shift": by, **rest}:
                y = y + by * len(rest)
        return y, by

    agree(f, X, command)


def test_walrus_and_comprehensions():
    def f(x):
        i, last = "outer", None
        y = (z := x * 2) + opaque(1) * z
        rows = [(last := opaque(value) * 2) + i for i, value in enumerate(y) if value > 0]
        late = [lambda: i for i in range(2)]  # noqa: B023
        lazy = (value * z[0] for value in rows)
        z = z * 3 + 1
        return i, last, rows, [one() for one in late], list(lazy), {n: peek(z[n] + 1) for n in range(2)}

    agree(f, X)


def test_inner_functions_and_classes():
    def f(x):
        gain = x[0] * 2 + 1

        class Scaler:
            """Its own text."""

            first = gain * 2

            def apply(self, y, by=gain):
                return y * gain + by

        def bump():
            nonlocal gain
            gain += 1

        gain = gain * 2 + 1
        bump()
        y = Scaler().apply(x) * gain + 1
        return y, Scaler.first, Scaler.__qualname__, Scaler.__doc__, bump.__qualname__

    agree(f, X)


class Base:
    def __init__(self, x):
        self.__own = x * 2 + 1

    def scaled(self, by):
        return self.__own * by + opaque(1)


class Derived(Base):
    def __init__(self, x):
        super().__init__(x * 3 + opaque(1))
        self.__own = x - 1

    def scaled(self, by):
        class Inner:
            def __init__(self):
                self.__own = 1.0

        __local = 2.0
        return super().scaled(by * 2 + 1) * __local + self.__own, vars(Inner())

    def with_inner_class(self):
        class Inner:
            def __init__(self):
                self.__own = 1.0

        return self.__own * 2 + 1, list(vars(Inner()))

    def with_private_definitions(self):
        import json as __json  # noqa: F401

        return self.__own * 2 + 1, sorted(locals())


@pytest.mark.parametrize("method", ["with_inner_class", "with_private_definitions"])
def test_private_names(method):
    agree(getattr(Derived, method), make=lambda: (Derived(X),), compiles=False)


def test_super_and_constructors():
    def f(x):
        peek(0)
        return (made := Derived(x)), made.scaled(2.0), made.__init__(x + 1)

    agree(f, X)


def test_the_parts_of_a_split_statement_run_in_python_s_order():
    def change(log, name, *arrays):
        log.append(peek(name))
        for array in arrays:
            array += 1
        return len(log)

    def f(x, b, log):
        def rebind():
            nonlocal y
            y = y * opaque(2)
            return y

        y = x + 1
        first = x * 2 + change(log, "a", x) * x - x[0] * change(log, "b", x)
        second = b.x * 2 + b.bump(opaque(1)) * b.x + y + rebind() * y
        x[change(log, "index") % 6] = change(log, "value") * 2 + x[0] * 3
        b.x += b.bump(opaque(1)) * 2 + 1
        return first, second, max(change(log, "c") * 2 + 1, x[0] * 2, key=lambda n: change(log, "key"))

    agree(f, make=lambda: (X.copy(), Box(0.0, 0, X), []))


def test_a_global_is_read_before_the_arguments_of_its_method():
    def renew():
        global SINK
        SINK = []
        return opaque(1)

    def f(x):
        first = SINK
        SINK.append(renew() * x + 1)
        return len(first), len(SINK)

    agree(f, X)


def test_an_unbound_operand_raises_before_the_calls_after_it():
    def f(x, log, binds):
        x = x * 2 + 1
        if binds:
            y = x
        return y + opaque(len(log.__iadd__([1]))) * x

    agree(f, X, [], False, raises=UnboundLocalError)


def test_errstate_raises_inside_and_around():
    def inside(x):
        y = x * 2 + opaque(1)
        try:
            with np.errstate(divide="raise"):
                y = y / (x - x) + 1
        except FloatingPointError:
            return y

    def plain(x):
        return x / (x - x) + 1

    def around(f, x):
        f(x)
        with np.errstate(divide="raise"):
            return f(x)

    def only(x):
        with np.errstate(divide="raise"):
            return x / (x - x)

    agree(inside, X)
    agree(plain, X, use=around, raises=FloatingPointError)
    agree(only, X, raises=FloatingPointError, compiles=False)


class Flag:
    is_set = False

    def ready(self):
        return self.is_set


def waits_on_an_attribute(flag, x):
    while not flag.is_set:
        x[0] += 1


def waits_in_a_branch(flag, x):
    while True:
        x[0] += 1
        if flag.ready():
            break


def waits_through_a_variable(flag, x):
    done = False
    while not done:
        x[0] += 1
        done = flag.is_set


def waits_by_raising(flag, x):
    with contextlib.suppress(ValueError):
        while True:
            x[0] += 1
            checked(flag.is_set, 0)


def waits_in_a_counted_loop(flag, x):
    for _ in range(10**15):
        x[0] = x[0] * 0.5 + 1
        if flag.is_set:
            return


def waits_on_an_element(flag, x):
    while x[1] == 0:
        x[0] += 1


@pytest.mark.parametrize(
    "function",
    [waits_on_an_attribute, waits_in_a_branch, waits_through_a_variable, waits_by_raising, waits_on_an_element],
)
@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
def test_a_loop_that_waits_on_a_flag_sees_it_change(function):
    flag, x = Flag(), np.zeros(2)
    waiter = threading.Thread(target=tw.jit(function), args=(flag, x), daemon=True)
    waiter.start()
    while waiter.is_alive() and not x[0]:
        waiter.join(0.01)
    flag.is_set, x[1] = True, 1
    waiter.join(5)
    assert not waiter.is_alive()


def test_a_cached_helper_keeps_its_meaning():
    @functools.cache
    def table(n):
        return np.arange(n) * 2.0 + 1

    def f(x):
        table(6)[:] += x * 2
        return table(6) * 2 + x, table(6) is table(6)

    def use(f, x):
        table.cache_clear()
        return f(x), f(x), tuple(table.cache_info())

    agree(f, X, use=use)
