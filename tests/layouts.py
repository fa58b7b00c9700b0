"""Compare with NumPy what `oracle.check` leaves out: memory order, views, and that the code is native."""

import copy

import numpy as np
from oracle import assert_same, check, interpreted, outcome

import thalweg as tw
from thalweg.driver.dispatch import compiling
from thalweg.frontend.translation import translate
from thalweg.ir.validation.validator import validate
from thalweg.library.catalogue import LIBRARY
from thalweg.runtime.objects import Call


def _arrays(value):
    if isinstance(value, tuple | list):
        return [array for item in value for array in _arrays(item)]
    return [value] if isinstance(value, np.ndarray) else []


def _layouts(found):
    """Of each array returned: its order of axes, the arguments that it shares memory with, and its right to write."""
    result, arguments = ((), ()) if isinstance(found, Exception) else found
    return [
        (
            [axis for axis in np.argsort(np.abs(array.strides), stable=True).tolist() if array.shape[axis] > 1],
            [np.shares_memory(array, argument) for argument in _arrays(arguments)],
            # Reading the flag of a broadcast array gives a warning, and printing it does not.
            "WRITEABLE : True" in repr(array.flags),
        )
        for array in _arrays(result)
        if array.size
    ]


def assert_same_layouts(got, want, name):
    for at, (mine, theirs) in enumerate(zip(_layouts(got), _layouts(want), strict=True)):
        assert mine == theirs, f"{name}, array {at}: {mine} is not {theirs}"


def _with_symbolic_sizes(function, arguments):
    with compiling():
        program = translate(Call(function, arguments), LIBRARY, lambda _, sample: (True,) * len(sample), {})
    validate(program)
    return interpreted(program, function)


def check_native(function, *arguments, make=None, exact=True, layout=True, every_pass=False):
    """Compare native code, and the frontend's graph for symbolic sizes. `every_pass` adds all of `oracle.check`.

    Host calls are refused, since one would give NumPy's answer whatever the library does.
    """
    make = make or (lambda: copy.deepcopy(arguments))
    want = outcome(function, make())
    for name, compiled in ("cpu", tw.jit(function, strict=True)), ("symbolic", _with_symbolic_sizes(function, make())):
        got = outcome(compiled, make())
        assert_same(got, want, exact, name)
        if layout:
            assert_same_layouts(got, want, name)
    if every_pass:
        check(function, make=make, exact=exact)


def check_raises(error, function, *arguments):
    """NumPy raises this error, and so does compiled code."""
    assert isinstance(outcome(function, copy.deepcopy(arguments)), error)
    check_native(function, *arguments)
