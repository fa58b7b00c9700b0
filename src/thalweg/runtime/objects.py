"""Find the objects that a call can reach, and describe them in words that another process understands."""

import enum
import hashlib
import types
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from thalweg.runtime.tensors import view_of

FUNCTION_FIELDS = {"code": "__code__", "defaults": "__defaults__", "keyword_defaults": "__kwdefaults__"}


class Call(NamedTuple):
    """A function and its arguments. The last of them are those passed by the names in `keywords`."""

    function: Any
    arguments: Sequence[Any]
    keywords: tuple[str, ...] = ()


def follow(value: Any, kind: str, key: Any) -> Any:
    """One step along a path. Raises LookupError, AttributeError, TypeError or ValueError if it leads nowhere."""
    match kind:
        case "item" | "key":
            return value[key]
        case "field":
            return getattr(value, key)
        case "view":
            return view_of(value)
        case "class":
            return type(value)
        case "global":
            return value.__globals__[key] if key in value.__globals__ else value.__builtins__[key]
        case "cell":
            return value.__closure__[key].cell_contents
    return getattr(value, FUNCTION_FIELDS[kind])


def resolve(path: Sequence[tuple[str, Any]], call: Call) -> Any:
    (root, position), *steps = path
    value = call.function if root == "callee" else call.arguments[position]
    for kind, key in steps:
        value = follow(value, kind, key)
    return value


def _code_parts(code: types.CodeType) -> tuple[Any, ...]:
    constants = [
        _code_parts(c) if isinstance(c, types.CodeType) else sorted(map(repr, c)) if isinstance(c, frozenset) else c
        for c in code.co_consts
    ]
    signature = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_flags
    names = code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars
    # Where the code stands is part of it, since compiled error messages name the file and the line.
    place = code.co_filename, code.co_qualname, code.co_firstlineno, code.co_linetable
    return code.co_code, code.co_exceptiontable, constants, signature, names, place


def describe(value: Any) -> str:
    """Equal for two objects that compiled code cannot tell apart, among those that it depends on by identity."""
    if isinstance(value, types.CodeType):
        return f"code {value.co_qualname} {hashlib.sha256(repr(_code_parts(value)).encode()).hexdigest()[:32]}"
    if isinstance(value, types.ModuleType):
        return f"module {value.__name__}"
    if isinstance(value, enum.Enum):
        return f"{describe(type(value))}.{value.name} = {value.value!r}"
    if isinstance(value, np.dtype):
        return f"dtype {value}"
    if value is None or value is Ellipsis or isinstance(value, bool):
        return repr(value)
    name = getattr(value, "__qualname__", None) or getattr(value, "__name__", None)
    if isinstance(owner := getattr(value, "__self__", None), np.ufunc):
        name = f"{owner.__name__}.{value.__name__}"
    if not isinstance(name, str):
        return f"an instance of {describe(type(value))}"
    module = getattr(value, "__module__", None)
    return name if module in (None, "builtins") else f"{module}.{name}"


def _outline(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{type(value).__name__} {value.dtype} {value.ndim} {value.flags.writeable}"
    if isinstance(value, tuple | list):
        parts = map(_outline, value) if isinstance(value, tuple) else item_kinds(value)
        return f"{describe(type(value))}({', '.join(parts)})"
    return repr(value) if isinstance(value, str) else describe(type(value))


def item_kinds(items: list[Any]) -> dict[str, Any]:
    """One item of each type that the list holds, under a description of that type."""
    by_class = dict(zip(map(type, items), items, strict=True))
    is_flat = all(issubclass(kind, int | float | complex | np.generic) for kind in by_class)
    return dict(sorted({_outline(item): item for item in (by_class.values() if is_flat else items)}.items()))


def has_order(array: Any, order: tuple[int, ...], repeating: tuple[int, ...]) -> bool:
    """Whether the array is broadcast along just these axes, and has the others in this order, from slow to fast."""
    steps = {axis: abs(array.strides[axis]) for axis in order if array.shape[axis] > 1 and array.size}
    moving = [step for step in steps.values() if step]
    return all((axis in repeating) == (not steps[axis]) for axis in steps) and moving == sorted(moving, reverse=True)
