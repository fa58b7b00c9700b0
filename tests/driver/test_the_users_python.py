"""Frames, tracebacks, warnings and signatures are the user's, and `jit` takes whatever can be called."""

import functools
import inspect
import runpy
import sys
import traceback
import warnings

import numpy as np
import pytest
from driver.agreement import agree
from generated.scenery import checked, opaque, peek

import thalweg as tw
from thalweg.runtime.system.settings import every_region

X = np.array([1.0, -2.0, 3.0, 0.5, 9.0, 2.0])


def frames(function, *arguments):
    try:
        function(*arguments)
    except Exception as error:
        places = traceback.extract_tb(error.__traceback__)[1:]
        return type(error).__name__, repr(error.__context__), [(at.filename, at.name, at.lineno) for at in places]


def fails_in_python(x):
    y = x * 2 + 1
    return y * 2 + opaque(
        peek("text"),
    )


def fails_in_a_loop(x):
    s = opaque(0)
    for i in range(len(x)):
        s += 1
        s += x[int(x[i])]
    return s


@(lambda function: function)
def fails_under_a_decorator(x):
    return x * 2 + opaque(peek("text"))


def fails_in_a_helper(x):
    s = opaque(0)
    for i in range(len(x)):
        s += checked(opaque(x[i] * 2 + 1), 4)
    return s


def fails_in_a_helper_with_regions(x):
    peek(0)
    return fails_in_a_loop(x * 1 + 0) + 1


def fails_in_an_expression(x):
    y = x * opaque(2) + 1
    z = y * 2
    return z[int(y[4])] + 1


def fails_in_a_handler(x):
    try:
        opaque("text")
    except ValueError:
        return fails_in_a_loop(x)


def fails_after_a_side_exit(x):
    for i in range(len(x)):
        x[i] += 1
        if x[i] > 5:
            raise KeyError(peek(i))


class Failing:
    def __init__(self, x):
        self.y = fails_in_a_loop(x)


def fails_in_a_constructor(x):
    peek(0)
    return [Failing(x) for _ in range(2)]


@pytest.mark.parametrize("function", [value for name, value in globals().items() if name.startswith("fails_")])
def test_a_traceback_has_the_users_frames_and_lines(function):
    agree(function, X, use=frames)


def test_locals_and_eval_see_the_users_variables_alone():
    def f(x):
        y = x * 2 + opaque(1) * x
        for i in range(3):
            z = y[i] * 2
        return sorted(locals()), sorted(vars()), dir(), eval("z + i")

    agree(f, X, compiles=False)


def test_a_callee_that_looks_into_the_frame_finds_the_variables():
    def query(text):
        return eval(text, {}, sys._getframe(1).f_locals)

    def f(x):
        y = x * 2 + 1
        z = y * 2  # noqa: F841
        return query("y + z")

    agree(f, X)


def test_stacklevel_names_the_callers_line():
    def helper(x):
        warnings.warn("from the helper", stacklevel=2)
        return x * 2 + 1

    def f(x):
        for i in range(len(x)):
            x[i] *= 2
            if x[i] > 10:
                warnings.warn("large", stacklevel=2)
        return helper(x) * 2 + 1

    def use(f, x):
        with warnings.catch_warnings(record=True, action="always", category=UserWarning) as seen:
            f(x)
        return [(str(one.message), one.filename, one.lineno) for one in seen if one.category is UserWarning]

    agree(f, X, use=use)


def test_the_signature_and_its_errors_are_the_functions():
    def f(x, /, by: float = 2.0, *rest, shift=1, **more) -> float:
        """Its text."""
        return x * by + shift * opaque(len(rest)), more

    def use(f, x):
        with pytest.raises(TypeError) as caught:
            f(by=1)
        return str(inspect.signature(f)), f.__doc__, str(caught.value), f(x), f(x, 1.0, 2, shift=3, x=4)

    agree(f, X, use=use)


def test_recursion_goes_as_deep_as_in_python_and_no_deeper():
    def down(x, n):
        return x if peek(n) == "0" else down(x * 1 + 1, n - 1)

    def endless(x):
        return endless(x * 1 + 1)

    agree(down, X, sys.getrecursionlimit() - len(inspect.stack(0)) - 30, compiles=False)
    agree(endless, X, raises=RecursionError, compiles=False)


class Model:
    def __init__(self, gain=2.0):
        self.gain = gain * opaque(1)

    def __call__(self, x):
        return x * self.gain + opaque(1)

    @classmethod
    def made(cls, x):
        return cls()(x) * 2 + 1


@pytest.mark.parametrize(
    "function",
    [Model(), Model().__call__, Model.made, functools.partial(Model.__call__, Model()), lambda x: x * opaque(2) + 1],
)
def test_any_callable_has_regions(function):
    agree(function, X)


@pytest.mark.parametrize("function", [Model, sorted, np.sort, X.dot, np.vectorize(opaque), peek, list, repr])
def test_any_callable_runs(function):
    agree(function, X, use=lambda f, x: vars(f(x)) if function is Model else f(x), compiles=False)


def test_an_async_function_runs():
    async def f(x):
        return x * 2 + 1

    def use(f, x):
        with pytest.raises(StopIteration) as stop:
            f(x).send(None)
        return stop.value.value

    agree(f, X, use=use, compiles=False)


def test_a_function_with_no_source_runs_and_warns_once():
    exec("def f(unseen):\n    return unseen * 2 + 1", names := {})
    compiled = tw.jit(names["f"])
    with pytest.warns(tw.FallbackWarning, match="no source") as seen:
        assert [compiled(n) for n in (1, 2.0, 3)] == [3, 5.0, 7]
    assert len(seen) == 1


def test_the_code_that_python_loaded_counts_and_not_an_edited_file(tmp_path):
    text = "import json\ndef helper(x):\n    return x * 2 + json.loads('1')\n"
    (file := tmp_path / "edited.py").write_text(text)
    helper = runpy.run_path(str(file))["helper"]
    file.write_text(text.replace("* 2", "* 3"))

    def f(x):
        return helper(x) * 2 + 1

    agree(f, X)
    agree(helper, X, compiles=False)


def test_a_helper_whose_code_or_defaults_are_replaced():
    def helper(x, by=2.0):
        return x * by + opaque(1)

    def other(x, by):
        return x * by - opaque(1)

    def f(x):
        return helper(x) * 2 + 1

    with every_region():
        compiled = tw.jit(f)
        for name, value in (("__doc__", ""), ("__defaults__", (3.0,)), ("__code__", other.__code__)):
            setattr(helper, name, value)
            assert [compiled(X).tolist() for _ in range(2)] == [f(X).tolist()] * 2


def test_scipy_calls_back_into_regions():
    integrate, optimize = pytest.importorskip("scipy.integrate"), pytest.importorskip("scipy.optimize")

    def slope(t, y, log):
        log.append(t)
        return -0.5 * y + y[::-1] * 0.25

    def cost(y):
        return ((y[0] - 1) * (y[0] - 1) + y[1] * y[1]) * opaque(1)

    def area(t, limit):
        return checked(t, limit) * t + opaque(1)

    def solved(f, log):
        return integrate.solve_ivp(f, (0, 1), X, args=(log,)).y

    def integral(limit):
        return integrate.quad(area, 0, 1, args=(limit,))

    agree(slope, [], use=solved)
    agree(cost, use=lambda f: optimize.minimize(f, X[:2], method="Nelder-Mead").x)
    agree(integral, 2.0)
    agree(integral, 0.7, use=frames, compiles=False)
