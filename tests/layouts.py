"""Compare with NumPy what `oracle.check` leaves out: memory order, and whether a result is a view."""

import copy

import numpy as np
from oracle import check, jit_symbolic, outcome

import thalweg as tw


def _arrays(value):
    if isinstance(value, tuple | list):
        return [array for item in value for array in _arrays(item)]
    return [value] if isinstance(value, np.ndarray) else []


def _layouts(function, arguments):
    found = outcome(function, arguments)
    return [
        (
            [axis for axis in np.argsort(np.abs(array.strides), stable=True).tolist() if array.shape[axis] > 1],
            [np.shares_memory(array, argument) for argument in _arrays(arguments)],
            repr(array.flags).count("WRITEABLE : True"),
        )
        for array in ([] if isinstance(found, Exception) else _arrays(found[0]))
        if array.size
    ]


def check_layout(function, *arguments, make=None, **options):
    """As `check`, and each array returned has NumPy's order of axes, sharing with arguments, and right to write."""
    make = make or (lambda: copy.deepcopy(arguments))
    check(function, make=make, **options)
    want = _layouts(function, make())
    for compiled in (tw.jit(function), jit_symbolic(function, make())):
        for at, pair in enumerate(zip(_layouts(compiled, make()), want, strict=True)):
            assert pair[0] == pair[1], f"array {at}: {pair[0]} is not {pair[1]}"


def check_raises(error, function, *arguments):
    """NumPy raises this error, and so does compiled code."""
    assert isinstance(outcome(function, copy.deepcopy(arguments)), error)
    check(function, *arguments, interpret=False, stored=False)
