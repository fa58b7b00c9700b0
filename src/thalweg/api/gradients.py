"""Derivatives of functions that use NumPy. Compiled code may call all of these."""

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from thalweg.api.jit import JitFunction, jit
from thalweg.driver.function import CompiledFunction
from thalweg.runtime import derivatives
from thalweg.runtime.objects import describe

Function = Callable[..., Any]
Positions = int | Sequence[int]


def _compiled(inner: Any, function: Any, title: str) -> JitFunction:
    """Python cannot take a derivative, so this never falls back on it."""
    if not callable(function):
        raise TypeError(f"{title} takes something that can be called, not {function!r}")
    own = function.python_function if isinstance(function, CompiledFunction) else function
    name = f"{title}({getattr(own, '__qualname__', None) or describe(own)})"
    inner.__code__ = inner.__code__.replace(co_qualname=name)
    inner.__qualname__, inner.__doc__ = name, f"The {title} of `{getattr(own, '__name__', 'a function')}`."
    if inspect.isfunction(own):
        inner.stands_for = getattr(own, "stands_for", own)
    options = function._options if isinstance(function, CompiledFunction) else {}
    made = JitFunction(inner, options.get("target"), False, options.get("fastmath", False))
    made.most_variants, made.falls_back = jit(inner).most_variants, False
    return made


def value_and_grad(f: Function, argnums: Positions = 0, has_aux: bool = False) -> Function:
    """A function that gives the value of `f`, a real scalar, and its gradient by the arguments at `argnums`.

    With `has_aux`, `f` gives a pair, of which only the first part is differentiated, and that pair is the value.
    """

    def both(*arguments: Any, **keywords: Any) -> Any:
        return derivatives.gradient(f, argnums, has_aux, arguments, keywords)

    return _compiled(both, f, "value_and_grad")


def grad(f: Function, argnums: Positions = 0, has_aux: bool = False) -> Function:
    """A function that gives the gradient of `f` by the arguments at `argnums`, with their structure.

    With `has_aux`, `f` gives a scalar and something else, and the function gives the gradient and that.
    """

    def gradient(*arguments: Any, **keywords: Any) -> Any:
        value, found = derivatives.gradient(f, argnums, has_aux, arguments, keywords)
        return (found, value[1]) if has_aux else found

    return _compiled(gradient, f, "grad")


def jacobian(f: Function, argnums: Positions = 0, has_aux: bool = False) -> Function:
    """A function that gives the Jacobian of `f`. The axes of each result come before those of each argument."""

    def matrix(*arguments: Any, **keywords: Any) -> Any:
        return derivatives.derivatives(f, argnums, has_aux, arguments, keywords)

    return _compiled(matrix, f, "jacobian")


def hessian(f: Function, argnums: Positions = 0, has_aux: bool = False) -> Function:
    """A function that gives the second derivatives of `f`, a real scalar."""
    return jacobian(grad(f, argnums, has_aux), argnums, has_aux)


def _forwards(f: Function, primals: Any, tangents: Any, has_aux: bool) -> Any:
    return derivatives.tangent(f, primals, tangents, has_aux)


def _backwards(f: Function, primals: Any, has_aux: bool, seed: Any) -> Any:
    return derivatives.cotangent(f, primals, seed, has_aux)


def _on_copies(f: Function, primals: Any) -> Any:
    return derivatives.value_on_copies(f, primals)


_jvp, _pullback, _value = (_compiled(inner, inner, "derivative") for inner in (_forwards, _backwards, _on_copies))


def jvp(f: Function, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> Any:
    """The value of `f(*primals)`, its derivative along `tangents`, and with `has_aux` the second part of its result."""
    return _jvp(f, primals, tangents, has_aux)


def vjp(f: Function, *primals: Any, has_aux: bool = False) -> Any:
    """The value of `f(*primals)`, a function from a cotangent of that to those of the primals, and perhaps the aux.

    That function runs `f` again, on copies of the primals as they are now.
    """
    value, kept = _value(f, primals)
    pullback = functools.partial(_pullback, f, kept, has_aux)
    return (value[0], pullback, value[1]) if has_aux else (value, pullback)


class custom_vjp:
    """A function whose derivative is given by `defvjp`. It gets none by the arguments at `nondiff_argnums`."""

    def __init__(self, f: Function, nondiff_argnums: Sequence[int] = ()) -> None:
        functools.update_wrapper(self, f, updated=())
        self.function, self.fixed = f, tuple(nondiff_argnums)
        self.forward: Function | None = None
        self.backward: Function | None = None

    def defvjp(self, fwd: Function, bwd: Function) -> None:
        """`fwd` takes the arguments, and gives the value and residuals. `bwd` takes the arguments that have no
        derivative, the residuals and a cotangent, and gives a tuple with a cotangent or None for each other one."""
        self.forward, self.backward = fwd, bwd

    def __call__(self, *arguments: Any) -> Any:
        return derivatives.with_rule(self.function, self.forward, self.backward, self.fixed, arguments)
