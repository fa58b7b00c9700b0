"""Compare all that a caller sees of a decorated function with what it sees of the plain one."""

import copy
import itertools
import os
import warnings
from unittest import mock

from generated.scenery import picture

import thalweg as tw


def _seen(function, arguments, use):
    try:
        result = use(function, *arguments)
    except (tw.InternalWarning, tw.UnsupportedError):
        raise
    except Exception as error:
        result = type(error)
    return picture({"result": result, "arguments": arguments})


def agree(function, *arguments, make=None, use=lambda function, *given: function(*given), raises=None, compiles=True):
    """By default and with every region, on a first and a second call. `use` makes the call, and gives what it saw.

    The plain function must end in `raises`, if in any exception. With `compiles`, so must something be compiled.
    """
    make = make or (lambda: copy.deepcopy(arguments))
    with warnings.catch_warnings(action="ignore"):
        warnings.simplefilter("error", tw.InternalWarning)
        want = _seen(function, make(), use)
        assert want[0] == f"result = {raises!r}" if raises else "Error'>" not in want[0]
        for setting in ("", "all"):
            with mock.patch.dict(os.environ, THALWEG_REGIONS=setting):
                compiled = tw.jit(function)
                for call in ("first", "second"):
                    for ours, python in itertools.zip_longest(_seen(compiled, make(), use), want):
                        assert ours == python, f"{call} call, THALWEG_REGIONS={setting}: {ours}, not {python}"
    assert not compiles or compiled.cache_info().variants
    return compiled


def compiled_text(compiled, *arguments):
    """The statements that `explain` marks as compiled."""
    compiled.explain(*arguments)
    return {place.text.strip() for region in compiled._regions() for place in region.lines()}
