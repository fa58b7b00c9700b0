"""Evaluate `value.name`, and assign to it."""

import functools
import inspect
import types
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend import records
from thalweg.frontend.context import Context
from thalweg.frontend.joins import replaced
from thalweg.frontend.table import Entry, HostMethod, RunTimeList
from thalweg.frontend.values import (
    Function,
    Outside,
    Structure,
    View,
    is_array_subclass,
    is_static,
    python_type,
    type_name,
)


def library_class(context: Context, value: Any) -> type:
    """The class under which the library lists the value's members."""
    if is_array_subclass(value):
        return object
    return RunTimeList if context.is_run_time_list(value) else python_type(value)


def attribute(context: Context, value: Any, name: str) -> Any:
    if records.is_instance(context, value):
        return records.member(context, value, name)
    if isinstance(value, Outside) and isinstance(value.value, type | types.ModuleType):
        return _of_namespace(context, value, name)
    if isinstance(value, Structure) and value.kind is super:
        return records.inherited(context, *value.parts, name)  # type: ignore[call-arg]
    if isinstance(value, Function) and value.scope is None:
        return _of_namespace(context, Outside(value.live, value.path), name)
    if isinstance(value, Function) or python_type(value) in (types.MethodType, functools.partial):
        raise UnsupportedError(f"compiled code cannot read `{name}` of a {type_name(value)}")
    library, kind = context.library, library_class(context, value)
    if entry := library.member(library.attributes, kind, name):
        return context.call(entry, value)
    if entry := library.member(library.methods, kind, name):
        return Structure(types.MethodType, (entry._replace(host=HostMethod(name)), value))
    is_plain = is_static(value) and not isinstance(value, tuple)
    if isinstance(value, slice) and name in ("start", "stop", "step"):
        return getattr(value, name)
    sample = (
        value
        if is_plain
        else value.value
        if isinstance(value, Outside)
        else getattr(getattr(value, "held", None), "sample", None)
    )
    if not hasattr(python_type(value) if sample is None else sample, name):
        context.fail(AttributeError, f"'{type_name(value)}' object has no attribute '{name}'")
    if is_plain and not isinstance(value, str | int | float):
        return _of_constant(context, value, name)
    if inspect.isroutine(getattr(python_type(value), name, None)):
        return Structure(types.MethodType, (HostMethod(name), value))
    return context.call(getattr, value, name)


def _of_constant(context: Context, value: Any, name: str) -> Any:
    """Its data is constant too, but the methods and properties of an enum may read what is not."""
    follow, path = context.importer.follow, context.importer.enum_paths.get(id(value))
    shared = inspect.getattr_static(type(value), name, None)
    if path and isinstance(shared, property):
        return context.call(follow(value, path, ("class", None), ("field", name), ("field", "fget")), value)
    is_code = isinstance(shared, types.FunctionType | classmethod | staticmethod)
    return follow(value, path if is_code else None, ("field", name), name=name)


def _of_namespace(context: Context, owner: Outside, name: str) -> Any:
    follow, value, path = context.importer.follow, owner.value, owner.path
    found = inspect.getattr_static(value, name, Entry)
    # A module may make an attribute when it is first asked for.
    if found is Entry and not (isinstance(value, types.ModuleType) and hasattr(value, name)):
        raise UnsupportedError(f"{value.__name__} has no attribute `{name}`", "Define it before the call.")
    if isinstance(found, classmethod):
        return Structure(types.MethodType, (follow(value, path, ("field", name), ("field", "__func__")), owner))
    return follow(value, path, ("field", name), name=name)


def assign_attribute(context: Context, owner: Any, name: str, value: Any) -> None:
    if records.is_instance(context, owner):
        records.assign_member(context, owner, name, value)
    elif isinstance(owner, View) and name in ("real", "imag"):
        context.call(np.ndarray.fill, attribute(context, owner, name), value)
    elif isinstance(owner, View) and name == "shape" and owner.origin is None:
        reshaped = context.call(np.reshape, owner, value)
        if reshaped.memlet.array is not owner.memlet.array:
            context.fail(AttributeError, "Incompatible shape for in-place modification.")
        # Every name for the same array object sees its new shape.
        context.state = {key: replaced(held, owner, reshaped) for key, held in context.state.items()}
    else:
        raise UnsupportedError(
            f"compiled code cannot assign to `{name}` of this {type_name(owner)}",
            "Return the new value, or write into an array in place.",
        )
