"""Send a call on records or times to its handler here. No other sees them, unless it only passes them on."""

import contextlib
import functools
import operator
import types
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import Entry, NoLoweringError
from thalweg.frontend.state.values import Container, Encoded, Scalar, Structure, is_static
from thalweg.ir.dtypes import DType, is_encoded
from thalweg.library.registry import LIBRARY

_F = TypeVar("_F", bound=Callable[..., Any])
_GENERIC, _LAZY = (list, tuple, min, max, np.isscalar), (zip, enumerate, reversed)
_registered: list[tuple[tuple[Any, ...], str, str, Callable[..., Any] | None, bool]] = []


def override(*functions: Any, method: str = "", attribute: str = "", makes: bool = False) -> Callable[[_F], _F]:
    """Register a handler, which is given the function before the context. Members are those of `np.ndarray`.

    One that `makes` arrays is also chosen by a dtype among the arguments, or by the first item of a sequence.
    """

    def register(handler: _F) -> _F:
        _registered.append((functions, method, attribute, handler, makes))
        return handler

    return register


def as_they_are(*functions: Any, attribute: str = "") -> None:
    """These are right for any dtype, as they leave the elements to other functions."""
    _registered.append((functions, "", attribute, None, False))


@functools.cache
def _handlers() -> dict[Entry | None, tuple[Callable[..., Any] | None, bool]]:
    """By the entry that each takes the place of. Those are all known by the time of the first call."""
    found: dict[Entry | None, Any] = {}
    for functions, methods, attributes, handler, makes in _registered:
        entries = [LIBRARY.find(function) for function in functions]
        entries += [LIBRARY.methods[np.ndarray, name] for name in methods.split()]
        entries += [LIBRARY.attributes[np.ndarray, name] for name in attributes.split()]
        found |= dict.fromkeys(entries, (handler, makes))
    return found


def refuse(function: Any) -> NoReturn:
    members = (name for (_, name), entry in (LIBRARY.attributes | LIBRARY.methods).items() if entry is function)
    name = getattr(function, "__name__", None) or next(members, None)
    raise NoLoweringError(f"this {f'use of `{name}`' if name else 'call'} with records or times")


def _as_python(context: Context, value: Any) -> Any:
    if isinstance(value, Container) and value.kind is dict:
        return dict(_as_python(context, context.contents(value)))
    if isinstance(value, Container) and value.kind is list:
        return list(_as_python(context, context.contents(value)))
    if type(value) is tuple:
        return tuple(_as_python(context, item) for item in value)
    if not is_static(value) and not (isinstance(value, Scalar) and value.python):
        raise NoLoweringError("this dtype")
    return value if is_static(value) else context.static_integer(value, "a size in a dtype")


def _first_item(context: Context, value: Any) -> Any:
    for _ in range(np._core.multiarray.MAXDIMS):  # type: ignore[attr-defined]
        is_list = isinstance(value, Container) and value.kind is list and not context.is_run_time_list(value)
        items = context.contents(value) if is_list else value
        if type(items) is not tuple or not items:
            break
        value = items[0]
    return value


def dtype_named(context: Context, value: Any, align: Any = False) -> DType | None:
    """The dtype of records or of times that the value spells, if it does."""
    with contextlib.suppress(UnsupportedError, TypeError, ValueError, SyntaxError):
        first = _first_item(context, value)
        is_dict = isinstance(first, Container) and first.kind is dict
        # A single letter is an order, and NumPy warns of some as dtypes.
        if is_dict or (isinstance(first, str | type | np.dtype) and not (type(value) is str and len(value) == 1)):
            return dtype if is_encoded(dtype := np.dtype(_as_python(context, value), bool(align))) else None
    return None


def _asks_for_them(context: Context, value: Any) -> bool:
    with contextlib.suppress(UnsupportedError):
        return isinstance(_first_item(context, value), Encoded) or dtype_named(context, value) is not None
    return False


def _is_stored_in_object(function: Any, arguments: tuple[Any, ...]) -> bool:
    is_method = function is operator.setitem or isinstance(function, Entry | types.MethodDescriptorType)
    return is_method and isinstance(arguments[0], Container | Structure) and not isinstance(arguments[0], Encoded)


def select(
    context: Context, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any], entry: Entry
) -> Entry:
    values = (*arguments, *keywords.values())
    handler, makes = _handlers().get(entry, (None, False))
    if not any(isinstance(value, Encoded) for value in values):
        if not (makes and any(_asks_for_them(context, value) for value in values)):
            return entry
    elif arguments and _is_stored_in_object(function, arguments):
        return entry
    if handler:
        return Entry(functools.partial(handler, function))
    is_pythons = entry.is_composite and getattr(function, "__module__", "") in ("builtins", "itertools", "_functools")
    is_iterated = function in _LAZY and all(value.ndim for value in values if isinstance(value, Encoded))
    if not (entry in _handlers() or entry.passes_on or is_pythons or is_iterated or function in _GENERIC):
        refuse(function)
    return entry


LIBRARY.select = select
