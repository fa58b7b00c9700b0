"""Variables and objects after a region has returned, raised or left by a side exit."""

import threading
import weakref

import numpy as np
import pytest
from driver.agreement import agree
from generated.scenery import Box, Watch, checked, opaque, peek

import thalweg as tw
from thalweg.runtime.system.settings import every_region

X = np.array([1.0, -2.0, 3.0, 0.5, 9.0, 2.0])


def box():
    return Box(0.0, 0, X.copy(), Box(5.0, 1, X * 2))


def test_a_variable_that_no_trip_has_bound_stays_unbound():
    def f(x, limit):
        peek(0)
        for i in range(len(x)):
            if x[i] > limit:
                found = x[i] * 2
        peek(0)
        return found

    agree(f, X, 2.0)
    agree(f, X, 20.0, raises=UnboundLocalError)


def test_a_deleted_variable_is_not_brought_back():
    def f(x, n):
        s = x.sum() * 2
        del s
        for i in range(n):
            s = x[i] + 1
        return peek(s)

    agree(f, X, 3)
    agree(f, X, 0, raises=UnboundLocalError)


def test_a_handler_sees_the_variables_of_the_trip_that_failed():
    def f(x, order):
        s, y = 0.0, x
        try:
            for i in range(len(order)):
                s += 1.0
                y = y + s
                s += x[order[i]]
        except IndexError:
            return peek((i, s)), y, y is x
        return None

    agree(f, X, np.array([0, 1, 7, 2]))


def test_locals_in_a_handler_has_what_the_region_bound():
    def f(x, order):
        s = 0.0
        try:
            for i in range(len(order)):
                s += x[order[i]]
        except IndexError:
            return peek((locals()["s"], locals()["i"]))

    agree(f, X, np.array([0, 1, 7, 2]))


def test_locals_in_finally_has_what_the_region_bound_before_it_returned():
    def f(x, log):
        try:
            s = x[0] * 2
            return s + 1
        finally:
            log.append(locals().get("s"))

    agree(f, X, [])


@pytest.mark.parametrize("limit", [2.0, 20.0])
def test_cells_are_up_to_date(limit):
    def counter():
        total = 0.0

        def add(x, limit):
            nonlocal total
            for value in x:
                total += 1
                total += checked(value, limit)

        return add, lambda: total

    seen = []
    for decorate in (lambda f: f, tw.jit):
        add, read = counter()
        with every_region(), Watch([], box(), True):
            (add := decorate(add))(X, limit)
        seen.append(repr(read()))
    assert seen[0] == seen[1] and add.cache_info().variants


def test_a_closure_sees_what_the_region_has_just_bound():
    def f(x):
        s = 0.0

        def twice():
            return 2 * s

        peek(0)
        for i in range(len(x)):
            x[i] = twice()
            s += i
        return twice()

    agree(f, X, compiles=False)


def test_aliases_and_identity_survive_a_region():
    def f(x, b, log):
        peek(0)
        y = x * 2
        z, row = y, [y, x]
        b.array = y
        same = x
        x += 1
        log.append(row)
        return y, z, row, same

    agree(f, make=lambda: (X.copy(), box(), []))


def test_one_view_under_two_names_is_one_object():
    def f(x, b):
        peek(0)
        b.array = v = (x * 2)[::2]
        w = v
        peek(0)
        return v, w

    agree(f, make=lambda: (X.copy(), box()))


@pytest.mark.parametrize("steps", [[0, 1, 2], [0, 1, 9], [0, 9], [9]])
def test_arrays_that_only_an_object_holds_can_be_swapped(steps):
    def f(b, steps):
        for i in steps:
            b.array, b.child.array = b.child.array, b.array
            b.n += 1
            b.array[i] += 1

    agree(f, make=lambda: (box(), np.array(steps)), raises=IndexError if 9 in steps else None)


def test_a_number_goes_to_the_object_that_it_was_stored_in():
    def f(b, other, x, at):
        first = b.child
        b.child.x = x[0] * 2
        b.child = other
        b.child.x = x[1] * 2
        x[at[0]] = 1
        return first

    def make():
        return (made := box()), box(), X.copy(), np.array([9]), made.child

    agree(f, make=make, use=lambda f, *given: f(*given[:4]), raises=IndexError)


def test_new_keys_keep_their_order_after_a_failure():
    def f(table, x, at):
        table["number"] = x[0] * 2
        table["array"] = x * 2
        table["last"] = 1
        x[at[0]] = 1

    agree(f, {}, X, np.array([9]), raises=IndexError)


def test_a_list_that_was_stored_has_its_later_changes_after_a_failure():
    def f(b, x, at):
        b.row = row = [x[0] * 2]
        row.append(1.0)
        x[at[0]] = 1
        row.append(2.0)

    agree(f, make=lambda: (box(), X.copy(), np.array([9])), raises=IndexError)


def test_a_side_exit_shows_python_the_state_of_its_trip():
    def f(x, b, table, log):
        s = 0
        for i in range(len(x)):
            s += x[i]
            b.x += s
            table["last"] = i
            if x[i] > 2:
                log.append(peek((i, s, b.x, table)))
                s = opaque(s) / 2
                b.x = 0
            x[i] = s
        return s, i

    agree(f, make=lambda: (X.copy(), box(), {"last": -1}, []))


def test_a_side_exit_inside_a_helper_repeats_no_store():
    def step(b, table, value, log):
        b.n += 1
        table["sum"] = table.get("sum", 0.0) + b.array
        b.array = b.array + value
        if b.array[b.n] > 3:
            log.append(peek(b))
        return value

    def f(x, b, table, log):
        for i in range(4):
            table["seen"] = step(b, table, x[i], log)

    agree(f, make=lambda: (X.copy(), box(), {"seen": 0.0}, []))


def test_a_side_exit_takes_back_a_new_attribute():
    def step(b, value, log):
        b.sums = b.array + value if b.n == 0 else b.sums + value
        if b.array[int(value)] < 0:
            log.append(peek(b.sums))

    def f(x, b, log):
        peek(0)
        step(b, x[0] * 1, log)

    agree(f, make=lambda: (X.copy(), box(), []))


def test_a_side_exit_inside_a_helper_draws_and_prints_once(capsys):
    def step(rng, log):
        value = rng.random()
        print("drawn")
        if value > 0.5:
            log.append(peek(value))
        return value

    def f(rng, log):
        s = 0.0
        for _ in range(6):
            s += step(rng, log)
        return s

    agree(f, [], use=lambda f, log: (f(np.random.default_rng(1), log), capsys.readouterr().out), compiles=False)


def test_setters_run_for_each_store():
    class Noting:
        def __init__(self):
            vars(self)["stores"] = []

        def __setattr__(self, name, value):
            self.stores.append((name, value))

    def f(x, noting, b):
        for i in range(len(x)):
            noting.value = x[i] * 2
        for i in range(len(x)):
            b.level += x[i]

    agree(f, make=lambda: (X.copy(), Noting(), box()))


def test_a_subclass_of_dict_sees_each_store():
    class Noting(dict):
        def __setitem__(self, key, value):
            super().__setitem__(key, (*self.get(key, ()), value))

    def f(x, table):
        y = x * 2 + 1
        for i in range(3):
            table["p"] = y[i]
        return dict(table)

    agree(f, make=lambda: (X.copy(), Noting()))


def test_a_host_call_sees_the_stores_before_it(capsys):
    def f(x, table, row):
        peek(0)
        for i in range(3):
            table["p"] += x[i]
            row[1] = x[i] * 2
            print(table, row)

    agree(f, X, {"p": 0.0}, [0.0, 0.0], use=lambda f, *given: (f(*given), capsys.readouterr().out))


def test_threads_keep_each_other_s_keys():
    def f(table, key, x):
        peek(0)
        s = 0.0
        for i in range(len(x)):
            s = s * 0.5 + x[i]
        table[key] += s

    x, table, compiled = np.ones(300_000), {"a": 0.0, "b": 0.0}, tw.jit(f)
    threads = [threading.Thread(target=lambda key=key: [compiled(table, key, x) for _ in range(40)]) for key in table]
    for action in (threading.Thread.start, threading.Thread.join):
        list(map(action, threads))
    assert table == {"a": 80.0, "b": 80.0} and compiled.cache_info().variants


@pytest.mark.parametrize("rebinding", ["none", "array"])
def test_an_object_is_freed_where_its_name_is_rebound(rebinding):
    def with_none(x):
        big = np.frombuffer(bytearray(48))
        watch = weakref.ref(big)
        y = big * 2 + x
        big = None
        y += 1
        return peek(watch() is None), y

    def with_array(x):
        big = np.frombuffer(bytearray(48))
        watch = weakref.ref(big)
        big = big * 2 + x
        y = big + 1
        return peek(watch() is None), y

    agree({"none": with_none, "array": with_array}[rebinding], X)


def test_nothing_is_kept_after_a_return_or_an_exception():
    def f(x, at):
        y = opaque(1) * x + opaque(2) * x
        return y[at[0]] + x[0]

    with every_region():
        compiled = tw.jit(f)
        for at in (0, 9, 0, 9):
            watch = weakref.ref(x := X.copy())
            with Watch([], box(), True):
                compiled(x, np.array([at]))
            del x
            assert watch() is None
    assert compiled.cache_info().variants


@pytest.mark.parametrize("first", [-1.0, 1.0])
def test_a_view_of_all_of_an_argument_is_not_the_argument(first):
    def chosen(x, y):
        z = x[:] if x[0] > 0 else y * 2
        return z, (x[:] if x[0] < 0 else y)

    agree(chosen, np.array([first, 2.0]), np.ones(2), compiles=False)


@pytest.mark.parametrize("target", [None, "interpreter"])
@pytest.mark.parametrize("steps", [5, 6])
def test_one_array_that_a_loop_leaves_in_two_attributes_is_one_object(steps, target):
    class Body:
        def __init__(self):
            self.position, self.previous = np.ones(4), np.zeros(4)

    def advance(body, steps):
        for step in range(steps):
            body.previous = body.position
            if step % 2:
                body.position += 1
            else:
                body.position = body.position * 2

    tw.jit(advance, strict=True, target=target)(got := Body(), steps)
    advance(want := Body(), steps)
    assert (got.previous is got.position) == (want.previous is want.position)
    assert (got.previous.tolist(), got.position.tolist()) == (want.previous.tolist(), want.position.tolist())
