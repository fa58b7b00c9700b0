"""Let code that Numba compiles call a function of `thalweg.jit`, which keeps its own meaning.

The call goes through Numba's object mode. The type of its result is read from the function's graph.
"""

from typing import Any

import numba
import numpy as np
from numba.core.errors import TypingError
from numba.np.numpy_support import as_dtype

from thalweg.api.jit import JitFunction
from thalweg.driver.compiler import specialise
from thalweg.driver.dispatch import compiling
from thalweg.errors import UnsupportedError
from thalweg.ir.expressions import Memlet
from thalweg.ir.interface import ARRAY_RESULTS, SCALAR_RESULTS, Result
from thalweg.ir.nodes import Return
from thalweg.ir.traversal import walk
from thalweg.runtime.numba.peers import numba_type_of
from thalweg.runtime.objects import Call, resolve

types: Any = numba.core.types
_CALLER = """
def caller({formals}):
    with objmode(result=result_type):
        result = call({formals})
    return result
"""
_AS_PYTHONS = (types.boolean, types.int64, types.float64, types.complex128)


class _Passable(types.Function):  # type: ignore[misc]
    """It may be an argument too. Its type tells all about it."""


numba.extending.register_model(_Passable)(numba.extending.models.OpaqueModel)
numba.extending.unbox(_Passable)(lambda kind, value, unboxer: numba.extending.NativeValue(value))


def _sample(kind: Any) -> Any:
    """A value of this type. Nothing is run on it."""
    if isinstance(kind := types.unliteral(kind), types.Array):
        made = np.zeros((2,) * kind.ndim, as_dtype(kind.dtype), "F" if kind.layout == "F" else "C")
        made.flags.writeable = kind.mutable
        return made
    if isinstance(kind, types.BaseAnonymousTuple):
        return tuple(map(_sample, kind.types))
    if isinstance(kind, types.Number | types.Boolean):
        return _passed(kind, as_dtype(kind).type(1).item())
    if kind == types.none:
        return None
    raise UnsupportedError(f"Numba can pass it arrays, numbers, tuples and None, but not {kind}")


def _passed(kind: Any, value: Any) -> Any:
    """Object mode makes a Python number of a float32 or an int8, which would change the function's answer."""
    if isinstance(kind := types.unliteral(kind), types.BaseAnonymousTuple):
        return tuple(map(_passed, kind.types, value))
    return as_dtype(kind).type(value) if isinstance(kind, types.Number) and kind not in _AS_PYTHONS else value


def _unified(kinds: list[Any]) -> Any:
    found = numba.core.registry.cpu_target.typing_context.unify_types(*kinds)
    if found is None:
        raise UnsupportedError(f"its results have no one type: {', '.join(map(str, kinds))}")
    return found


def _result_type(node: Return, recipe: Result, call: Call) -> Any:
    if recipe.kind in (*SCALAR_RESULTS, *ARRAY_RESULTS):
        element = numba.from_dtype((value := node.values[recipe.detail]).dtype)
        if isinstance(value, Memlet):
            return types.Array(element, len(value.shape), "A", readonly=recipe.kind == "frozen")
        return element
    if recipe.kind in ("literal", "object"):
        found = numba.typeof(recipe.detail if recipe.kind == "literal" else resolve(recipe.detail, call))
        return found.copy(layout="A") if isinstance(found, types.Array) else found
    parts = [_result_type(node, item, call) for item in recipe.items]
    match recipe.kind:
        case "tuple":
            return types.BaseTuple.from_types(parts)
        case "complex":
            return types.complex64 if parts[0] == types.float32 else types.complex128
        case "choice":
            return _unified(parts[1:])
        case "shared" | "int":
            return parts[-1]
    raise UnsupportedError(f"Numba can take arrays, numbers, tuples and None from it, but not a {recipe.kind}")


def _caller(function: JitFunction, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
    kinds, count = (*given, *named.values()), len(given)
    samples = Call(function.python_function, tuple(map(_sample, kinds)), tuple(named))
    found: list[Any] = []
    # A flag is compiled in, and either value may have its own result.
    for flag in (True, False)[: 1 + (types.boolean in map(types.unliteral, kinds))]:
        values = [flag if type(value) is bool else value for value in samples.arguments]
        call = samples._replace(arguments=values)
        with compiling():
            program, _ = specialise(call, [], False, lambda path: True)
        found += [_result_type(node, node.result, call) for node in walk(program.body) if isinstance(node, Return)]

    def call_it(*values: Any) -> Any:
        values = tuple(map(_passed, kinds, values)) if is_narrow else values
        return function(*values[:count], **dict(zip(named, values[count:], strict=True)))

    is_narrow = any(isinstance(value, np.generic | tuple) for value in samples.arguments)
    if not found:
        raise UnsupportedError("it raises for arrays of two elements along each axis, so its result has no known type")
    scope = {"objmode": numba.objmode, "result_type": _unified(found), "call": call_it}
    exec(_CALLER.format(formals=", ".join([*(f"_{at}" for at in range(count)), *named])), scope)
    return scope["caller"]


def type_for(function: JitFunction) -> Any:
    """What Numba takes the function for."""

    def stand_in(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)

    @numba.extending.overload(stand_in, strict=False)  # type: ignore[untyped-decorator]
    def typed(*given: Any, **named: Any) -> Any:
        try:
            return _caller(function, given, named)
        except UnsupportedError as refusal:
            raise TypingError(f"cannot call {function!r}: {refusal.cause}") from None

    return _Passable(numba_type_of(stand_in).templates)
