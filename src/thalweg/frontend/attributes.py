"""Evaluate `value.name`."""

import inspect
import types
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.values import Outside, Structure, is_static, python_type, type_name

_PLAIN_FIELDS = (types.MemberDescriptorType, type(inspect.getattr_static(inspect.Traceback, "filename")))


def attribute(context: Context, value: Any, name: str) -> Any:
    if isinstance(value, Outside):
        return _of_outside(context, value, name)
    library, kind = context.library, python_type(value)
    if entry := library.member(library.attributes, kind, name):
        return context.call(entry, value)
    if entry := library.member(library.methods, kind, name):
        return Structure(types.MethodType, (entry, value))
    is_plain = is_static(value) and not isinstance(value, tuple)
    if not hasattr(value if is_plain else kind, name):
        context.fail(AttributeError, f"'{type_name(value)}' object has no attribute '{name}'")
    if is_plain or isinstance(value, slice):
        found = getattr(value, name)
        if isinstance(value, slice) or not isinstance(found, types.FunctionType | np.ndarray) or library.owns(found):
            return found if isinstance(value, slice) else context.importer.bring(found, None, name)
    raise UnsupportedError(f"{type_name(value)}.{name} is not supported in compiled code")


def _of_outside(context: Context, owner: Outside, name: str) -> Any:
    follow, value, path = context.importer.follow, owner.value, owner.path
    try:
        found = inspect.getattr_static(value, name)
    except AttributeError:
        raise UnsupportedError(f"this {type_name(owner)} has no plain attribute `{name}`") from None
    is_instance = not isinstance(value, types.ModuleType | type)
    if is_instance and name not in getattr(value, "__dict__", ()):
        if isinstance(found, types.FunctionType) or hasattr(type(found), "python_function"):
            return Structure(types.MethodType, (follow(value, path, ("class", None), ("field", name)), owner))
        if isinstance(found, property):
            return context.call(follow(value, path, ("class", None), ("field", name), ("field", "fget")), owner)
    is_stored = isinstance(found, (staticmethod, types.FunctionType, *_PLAIN_FIELDS)) or not hasattr(
        type(found), "__get__"
    )
    if not is_stored and name not in getattr(value, "__dict__", ()):
        raise UnsupportedError(f"{type_name(owner)}.{name} is not supported in compiled code")
    return follow(value, path, ("field", name), name=name)
