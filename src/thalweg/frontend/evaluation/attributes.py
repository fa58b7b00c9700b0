"""Evaluate `value.name`, and assign to it."""

import functools
import inspect
import operator
import types
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import numba_rules, records
from thalweg.frontend.evaluation.variables import rebound_global
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.merges import replaced
from thalweg.frontend.state.rows import field_names, field_of, require_own, set_field
from thalweg.frontend.state.table import RUN_TIME, Entry, RunTimeString
from thalweg.frontend.state.values import (
    UNBOUND,
    Characters,
    Container,
    Encoded,
    Function,
    Outside,
    Structure,
    View,
    is_static,
    python_type,
    type_name,
)

_LITERALS = (str, bytes, int, float, bool)
_WITH_FIELDS = (np.recarray, np.record)
_CALLABLES = (types.MethodType, functools.partial)


def library_class(context: Context, value: Any) -> type:
    """The class under which the library lists the value's members."""
    if isinstance(value, Characters):
        return RunTimeString
    return RUN_TIME[value.kind] if context.is_run_time(value) else python_type(value)


def _is_inside(context: Context, value: Any, name: str) -> bool:
    """Only the library sees the fields of a run-time container. The caller's has none of those for changing it."""
    if not name.startswith("_") or not context.is_run_time(value) or context.scopes[-1].function.path:
        return False
    if name not in field_names(context, value):
        require_own(context, field_of(context, value, "_rows"))
    return name in field_names(context, value)


def _is_field(context: Context, value: Any, name: str) -> bool:
    """Whether the attribute is what the subscript is. In a function of Numba's, that holds for any records."""
    if not isinstance(value, Encoded) or name not in (value.dtype.fields or ()):
        return False
    if numba_rules.in_force(context):
        return not (value.is_array and hasattr(np.ndarray, name))
    # An array of records inside one record would get another dtype.
    is_plain = value.is_array or not (value.dtype[name].shape and value.dtype[name].base.names)
    return value.kind in _WITH_FIELDS and not hasattr(value.kind, name) and is_plain


def attribute(context: Context, value: Any, name: str) -> Any:
    if _is_field(context, value, name):
        return context.call(operator.getitem, value, name)
    if records.is_instance(context, value):
        return records.member(context, value, name)
    if isinstance(value, Outside) and isinstance(value.value, type | types.ModuleType):
        return _of_namespace(context, value, name)
    if isinstance(value, Structure) and value.kind is super:
        return records.inherited(context, *value.parts, name)  # type: ignore[call-arg]
    if isinstance(value, Function) and value.scope is None:
        return _of_namespace(context, Outside(value.live, value.path), name)
    library, kind = context.library, library_class(context, value)
    is_listed = records.is_sealed(context, value) and (kind, name) in library.attributes.keys() | library.methods.keys()
    if isinstance(value, Function) or kind in _CALLABLES or (records.is_opaque(context, value) and not is_listed):
        raise UnsupportedError(f"compiled code cannot read `{name}` of a {type_name(value)}")
    if _is_inside(context, value, name):
        return field_of(context, value, name)
    if entry := library.member(library.attributes, kind, name):
        return context.call(entry, value)
    if entry := library.member(library.methods, kind, name):
        return Structure(types.MethodType, (entry, value))
    if isinstance(value, Container) and library.member(library.methods, RUN_TIME.get(kind, object), name):
        context.promote(value)
    is_plain = is_static(value) and not isinstance(value, tuple)
    if isinstance(value, slice) and name in ("start", "stop", "step"):
        return getattr(value, name)
    # An array of the caller's may be a tensor or a memmap, with attributes of its own.
    is_foreign = isinstance(value, Outside) or (isinstance(value, View) and value.origin)
    is_foreign = is_foreign or (isinstance(value, Encoded) and (value.is_array or value.kind in _WITH_FIELDS))
    if not is_foreign and not hasattr(value if is_plain else python_type(value), name):
        context.fail(AttributeError, f"'{type_name(value)}' object has no attribute '{name}'")
    if not is_plain:
        raise UnsupportedError(f"`{name}` of a {type_name(value)} has no compiled form")
    if type(value) in _LITERALS and isinstance(method := getattr(type(value), name), types.MethodDescriptorType):
        return Structure(types.MethodType, (method, value))
    return _of_constant(context, value, name)


def _of_constant(context: Context, value: Any, name: str) -> Any:
    """What a member of an enum holds is guarded, and its methods and properties may read more."""
    follow, path = context.importer.follow, context.importer.enum_paths.get(id(value))
    if path and isinstance(inspect.getattr_static(type(value), name, None), property):
        return context.call(follow(value, path, ("class", None), ("field", name), ("field", "fget")), value)
    # These two are part of the guard on the member itself.
    return follow(value, None if name in ("name", "value") else path, ("field", name), name=name)


def _of_namespace(context: Context, owner: Outside, name: str) -> Any:
    follow, value, path = context.importer.follow, owner.value, owner.path
    if isinstance(value, types.ModuleType) and (rebound := rebound_global(context, vars(value), name)) is not UNBOUND:
        return rebound
    found = inspect.getattr_static(value, name, Entry)
    # A module may make an attribute when it is first asked for.
    if found is Entry and not (isinstance(value, types.ModuleType) and hasattr(value, name)):
        context.importer.has_unguarded_miss = True
        raise UnsupportedError(f"{value.__name__} has no attribute `{name}`", "Define it before the call.")
    if isinstance(found, classmethod):
        return Structure(types.MethodType, (follow(value, path, ("field", name), ("field", "__func__")), owner))
    return follow(value, path, ("field", name), name=name)


def assign_attribute(context: Context, owner: Any, name: str, value: Any) -> None:
    if records.is_instance(context, owner):
        records.assign_member(context, owner, name, value)
    elif _is_field(context, owner, name):
        numba_rules.call(context, operator.setitem, owner, name, value)
    elif _is_inside(context, owner, name):
        set_field(context, owner, name, value)
    elif isinstance(owner, View) and name in ("real", "imag"):
        context.call(np.ndarray.fill, attribute(context, owner, name), value)
    elif python_type(owner) is np.ndarray and name == "flat":
        context.call(operator.setitem, attribute(context, owner, name), slice(None), value)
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
