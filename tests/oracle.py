"""Run a function every way that thalweg can, and compare each with plain NumPy."""

import copy
import functools
import hashlib
import linecache
import os
import warnings
from unittest import mock

import numpy as np
import pytest

import thalweg as tw
from thalweg.backends.interpreter import Interpreter, build_result
from thalweg.driver.binding import bind
from thalweg.driver.dispatch import compiling
from thalweg.frontend.translation import translate
from thalweg.ir.dtypes import is_ml_float
from thalweg.ir.nodes import HostCall
from thalweg.ir.validation.validator import validate
from thalweg.library.catalogue import LIBRARY
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.objects import Call
from thalweg.schedule.pipeline import stages
from thalweg.schedule.plan import Plan
from thalweg.target import host
from thalweg.testing import Report, compare
from thalweg.testing.calls import scaled_limits
from thalweg.testing.structures import differences
from thalweg.transforms.kernels.barrier_fission import split_at_barriers

# The relative error allowed where the order of a sum is free, or a function is only held to a few ULP.
TOLERANCE = {1: 2e-2, 2: 2e-3, 4: 1e-5, 8: 1e-12}


def outcome(function, arguments):
    """All that a caller can see: the result and the arguments afterwards, or the class of the exception."""
    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.simplefilter("error", tw.InternalWarning)
            return function(*arguments), arguments
    except (tw.UnsupportedError, tw.InvalidGraphError):
        raise
    except (ArithmeticError, AssertionError, AttributeError, LookupError, NameError, TypeError, ValueError) as error:
        return error


def assert_same(got, want, exact=True, path="result"):
    if isinstance(got, Exception) or isinstance(want, Exception):
        if isinstance(got, Exception) and not isinstance(got, type(want)):
            raise AssertionError(f"{path}: expected {want!r}") from got
        assert isinstance(got, Exception), f"{path}: expected {want!r}"
        return
    if found := list(differences(got, want, functools.partial(_compare_arrays, exact=exact, path=path), path)):
        raise AssertionError("\n".join(map(str, found)))


def _compare_arrays(got, want, exact, path):
    assert got.dtype.isnative == want.dtype.isnative, path
    is_float = want.dtype.kind in "fc" or is_ml_float(want.dtype)
    if exact or not is_float or (got.dtype, got.shape) != (want.dtype, want.shape):
        return compare(got, want, signed_zeros=want.dtype.kind != "c")
    precision = want.real.itemsize
    if is_ml_float(want.dtype):
        got, want, precision = got.astype(np.float32), want.astype(np.float32), 1
    # TOLERANCE is sized for the sum of the two limits, which NumPy takes and `compare` does not.
    np.testing.assert_allclose(got, want, **scaled_limits(want, TOLERANCE[precision]).given(), err_msg=path)
    return Report()


def programs(function, arguments, symbolic=False, processor=None):
    """The program for this call as the frontend leaves it and after each pass, by name, all validated."""
    with compiling():
        program = translate(Call(function, arguments), LIBRARY, lambda _, sample: (symbolic,) * len(sample), {})
        validate(program := split_at_barriers(program))
        found = {"frontend": program}
        for name, program in stages(found["frontend"], Plan(processor or host())):
            try:
                validate(program)
            except tw.InvalidGraphError as error:
                raise AssertionError(f"after {name}:\n{tw.Graph(program)}") from error
            found[name] = program
    return found


def interpreted(program, function):
    def run(*arguments):
        call = Call(function, arguments)
        ending = Interpreter(bind(program.interface, frozenset(), call), call).run(program)
        return build_result(ending.result, ending.values, call)

    return run


def jit_symbolic(function, arguments, target=None):
    """The function compiled as it is once every size and integer has changed."""
    from thalweg.driver import compiler

    compiled = tw.jit(function, target=target)
    with compiling():
        program = translate(Call(function, arguments), LIBRARY, lambda _, sample: (True,) * len(sample), {})
        compiled._variants[len(arguments), ()] = [compiler.build(program, target)]
    return compiled


def check(function, *arguments, make=None, exact=True, interpret=True, stored=True, strict=False):
    """Compare with NumPy: the interpreter after each pass, the CPU with fixed and symbolic sizes, and a stored graph.

    Give `make` where copying the arguments would lose their overlap or strides. All native code must agree to the bit.
    """
    make = make or (lambda: copy.deepcopy(arguments))
    want = outcome(function, make())
    for symbolic in (False, True):
        previous = None
        for name, program in programs(function, make(), symbolic).items():
            if interpret and program is not previous:
                assert_same(outcome(interpreted(previous := program, function), make()), want, exact, f"after {name}")
    fixed = outcome(tw.jit(function, strict=strict), make())
    assert_same(fixed, want, exact, "cpu")
    assert_same(outcome(jit_symbolic(function, make()), make()), fixed, path="cpu, symbolic")
    graph = tw.jit(function).graph(*make()) if stored else None
    if graph and all(is_listed_pure(node.function) for node in graph.nodes() if isinstance(node, HostCall)):
        loaded = tw.Graph.from_json(graph.to_json())
        assert loaded == graph
        assert_same(outcome(tw.compile(loaded), make()), fixed, path="stored graph")


def check_regions(function, *arguments, make=None, exact=True):
    """Compare with Python a function that need not compile whole: by default, and with every region compiled.

    Each is called while its plan observes, and once that has settled. Gives the one with every region.
    """
    make = make or (lambda: copy.deepcopy(arguments))
    want = outcome(function, make())
    for setting in ("", "all"):
        with mock.patch.dict(os.environ, THALWEG_REGIONS=setting):
            compiled = tw.jit(function)
            for call in ("first", "second"):
                assert_same(outcome(compiled, make()), want, exact, f"{call} call, THALWEG_REGIONS={setting}")
    return compiled


def check_refused(cause, function, *arguments, make=None, exact=True):
    """`strict=True` refuses the function for this cause, and without it the answer is Python's."""
    make = make or (lambda: copy.deepcopy(arguments))
    with pytest.raises(tw.UnsupportedError, match=cause):
        tw.jit(function, strict=True)(*make())
    check_regions(function, make=make, exact=exact)


def floats(*shape, dtype=np.float64, seed=0):
    return np.random.default_rng([seed, *shape]).uniform(-2, 2, shape).astype(dtype)


def integers(*shape, dtype=np.int64, low=-50, high=50, seed=0):
    return np.random.default_rng([seed, *shape]).integers(low, high, shape).astype(dtype)


def function_from(text, **names):
    """The one function that the text defines, with these globals."""
    name, namespace = text.removeprefix("def ").partition("(")[0], {"__name__": "generated", **names}
    file = f"<{name} {hashlib.sha256(text.encode()).hexdigest()[:12]}>"
    linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
    exec(compile(text, file, "exec"), namespace)
    return namespace[name]
