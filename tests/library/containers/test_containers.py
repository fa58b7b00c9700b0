import copy

import numpy as np
import pytest
from generated.guard_pages import live_blocks
from library.containers import programs
from oracle import integers

import thalweg as tw


def seen(function, *arguments):
    """The text shows types and order, and a deep copy keeps which parts are one object."""
    arguments = copy.deepcopy(arguments)
    try:
        answer = function(*arguments)
    except (LookupError, RuntimeError, ValueError) as error:
        assert not isinstance(error, tw.InternalError)
        answer = type(error)
    parts, pending = {}, [answer, *arguments]
    for part in pending:
        is_new = id(part) not in parts
        parts.setdefault(id(part), len(parts))
        pending += (
            [item for item in part if isinstance(item, list | np.ndarray)] * is_new
            if type(part) in (list, tuple)
            else []
        )
    return repr((answer, arguments)), [parts[id(part)] for part in pending]


@pytest.mark.parametrize("function", programs.ALL, ids=lambda function: function.__name__)
def test_it_agrees_with_python_and_leaks_nothing(function):
    compiled, blocks = tw.jit(function, strict=True), live_blocks()
    for seed in range(4):
        a = integers(40, low=0, high=10, seed=seed)
        assert seen(compiled, a) == seen(function, a)
    assert compiled.cache_info().variants == 1
    assert live_blocks() == blocks
