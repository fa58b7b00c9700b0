"""Instances of the user's own classes: named tuples, dataclasses and plain objects, from outside or made inside.

A named tuple, and a dataclass that nothing assigns to, is a value that loops and branches can carry. Any other
instance lives in the evaluator's state, as does each attribute that the program assigns on an object from outside.
"""

import abc
import dataclasses
import functools
import inspect
import types
from typing import Any, cast

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import variables
from thalweg.frontend.state import rows
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.merges import same
from thalweg.frontend.state.table import Entry
from thalweg.frontend.state.values import (
    UNBOUND,
    Box,
    Container,
    Outside,
    Record,
    Sealed,
    Site,
    Structure,
    Text,
    python_type,
    type_name,
)
from thalweg.symbolic.polynomial import ZERO

_STORED = (staticmethod, types.MemberDescriptorType, type(inspect.getattr_static(inspect.Traceback, "filename")))
_MISSING = object()


def is_instance(context: Context, value: Any) -> bool:
    """Whether the value is an instance of a class that the user wrote."""
    if isinstance(value, Outside):
        return not isinstance(value.value, type | types.ModuleType) and not context.library.owns(type(value.value))
    return isinstance(value, Record) or (isinstance(value, Container | Box) and value.of is not None)


def has_written_method(kind: type, name: str) -> bool:
    """Whether the class has this method from a source file, and not from the dataclass decorator."""
    method = getattr(kind, name, None)
    return isinstance(method, types.FunctionType) and not _is_generated(kind, method)


def _is_generated(kind: type, method: Any) -> bool:
    code = getattr(method, "__code__", None)
    return dataclasses.is_dataclass(kind) and code is not None and code.co_qualname.startswith("__create_fn__")


def compared_fields(context: Context, instance: Any, method: str) -> tuple[Any, ...] | None:
    """What the comparison that the dataclass decorator made looks at. None if the instance has no such method."""
    kind = python_type(instance)
    if not is_instance(context, instance) or not _is_generated(kind, getattr(kind, method, None)):
        return None
    context.importer.guard_code(kind, class_of(context, instance).path, method)
    return tuple(member(context, instance, field.name) for field in dataclasses.fields(kind) if field.compare)


def class_of(context: Context, instance: Any) -> Any:
    if isinstance(instance, Outside):
        return context.importer.follow(instance.value, instance.path, ("class", None))
    return instance.parts[0] if isinstance(instance, Record) else instance.of


def _from_class(context: Context, instance: Any, *names: str) -> Any:
    kind = class_of(context, instance)
    steps = [("field", name) for name in names]
    return context.importer.follow(python_type(instance), getattr(kind, "path", None), *steps, name=names[0])


def fields(context: Context, instance: Record | Container | Box) -> dict[str, Any]:
    if isinstance(instance, Box):
        return {name: rows.field_of(context, instance, name) for name in rows.field_names(context, instance)}
    if isinstance(instance, Record):
        return dict(zip(instance.parts[1], instance.values, strict=True))
    return dict(context.contents(instance))


def member(context: Context, instance: Any, name: str) -> Any:
    """The attribute of an instance."""
    if name == "__class__":
        return class_of(context, instance)
    if not isinstance(instance, Outside) and has_written_method(python_type(instance), "__getattribute__"):
        raise UnsupportedError(f"{type_name(instance)} defines __getattribute__, which compiled code does not call")
    shared = inspect.getattr_static(python_type(instance), name, _MISSING)
    if isinstance(shared, property):
        return context.call(_from_class(context, instance, name, "fget"), instance)
    if isinstance(instance, Outside):
        if (instance, name) in context.state:
            stored = context.state[instance, name]
            if shared is _MISSING or isinstance(shared, _STORED) or name in instance.value.__dict__:
                return variables.if_bound(context, stored, name, AttributeError)
            # On a path that has not assigned to it, it is still the class's.
            inherit = functools.partial(_shared_member, context, instance, name, shared)
            return context.split(stored, lambda one: inherit() if one is UNBOUND else one)
        if name in getattr(instance.value, "__dict__", ()) or isinstance(shared, _STORED):
            return context.importer.follow(instance.value, instance.path, ("field", name), name=name)
    elif isinstance(instance, Box):
        if name in rows.field_names(context, instance):
            return rows.field_of(context, instance, name)
    elif name in (own := fields(context, instance)):
        return own[name]
    return _shared_member(context, instance, name, shared)


def _shared_member(context: Context, instance: Any, name: str, shared: Any) -> Any:
    """The attribute of an instance that has none of its own, where its class has `shared`."""
    if isinstance(shared, types.FunctionType) or hasattr(type(shared), "python_function"):
        if name == "_replace" and issubclass(python_type(instance), tuple):
            return Structure(types.MethodType, (dataclasses.replace, instance))
        if isinstance(instance, Outside) and isinstance(shared, types.FunctionType):
            # Going through the instance guards against an attribute that hides the method in a later call.
            steps = ("field", name), ("field", "__func__")
            return Structure(
                types.MethodType, (context.importer.follow(instance.value, instance.path, *steps), instance)
            )
        return Structure(types.MethodType, (_from_class(context, instance, name), instance))
    if isinstance(shared, classmethod):
        return Structure(
            types.MethodType, (_from_class(context, instance, name, "__func__"), class_of(context, instance))
        )
    if shared is _MISSING or (hasattr(type(shared), "__get__") and not isinstance(shared, staticmethod)):
        raise UnsupportedError(f"this {type_name(instance)} has no plain attribute `{name}`", "Set it before the call.")
    if isinstance(instance, Outside):
        return context.importer.follow(instance.value, instance.path, ("field", name), name=name)
    return _from_class(context, instance, name)


def has_member(context: Context, instance: Any, name: str) -> bool:
    kind = python_type(instance)
    shared = inspect.getattr_static(kind, name, _MISSING)
    is_plain = isinstance(shared, types.FunctionType | classmethod) or not hasattr(type(shared), "__get__")
    is_set = (instance, name) in context.state
    if not is_plain or is_set or any(has_written_method(kind, hook) for hook in ("__getattr__", "__getattribute__")):
        raise UnsupportedError(f"only Python can tell whether this {type_name(instance)} has `{name}`")
    if shared is not _MISSING or not isinstance(instance, Outside):
        return shared is not _MISSING or name in fields(context, instance)
    return context.importer.look(instance.value, instance.path, ("field", name), name=name) is not UNBOUND


def inherited(context: Context, after: Outside, instance: Any, name: str) -> Any:
    """The attribute of `super(after, instance)`."""
    kind = python_type(instance)
    later = list(enumerate(kind.__mro__))[kind.__mro__.index(after.value) + 1 :]
    at, base = next(((at, base) for at, base in later if name in vars(base)), (0, kind))
    if base is object and name == "__init__":
        return Entry(lambda _: None)
    found, steps = vars(base).get(name) if at else None, (("field", "__mro__"), ("item", at), ("field", name))
    follow, path = context.importer.follow, class_of(context, instance).path
    if isinstance(found, property):
        return context.call(follow(kind, path, *steps, ("field", "fget")), instance)
    if not isinstance(found, types.FunctionType):
        raise UnsupportedError(f"`{name}` is not a plain method of a base class", "Name the class instead of super().")
    return Structure(types.MethodType, (follow(kind, path, *steps), instance))


def notices_assignment(instance: Any, name: str) -> bool:
    """Whether assigning to the attribute does something even if it already holds that very value."""
    kind = python_type(instance)
    return isinstance(inspect.getattr_static(kind, name, None), property) or issubclass(kind, tuple) or is_frozen(kind)


def is_frozen(kind: type) -> bool:
    return bool(getattr(getattr(kind, "__dataclass_params__", None), "frozen", False))


def _has_setter(shared: Any) -> bool:
    """Whether this attribute of a class takes over assignments to its instances, and is not a mere slot."""
    return hasattr(type(shared), "__set__") and not isinstance(shared, _STORED)


def assign_member(context: Context, instance: Any, name: str, value: Any) -> None:
    kind = python_type(instance)
    shared = inspect.getattr_static(kind, name, None)
    if isinstance(shared, property) and shared.fset:
        context.call(_from_class(context, instance, name, "fset"), instance, value)
        return
    if _has_setter(shared) and not isinstance(shared, property):
        raise UnsupportedError(f"`{name}` is a descriptor, which compiled code does not call", "Make it a property.")
    if is_frozen(kind):
        context.fail(dataclasses.FrozenInstanceError, f"cannot assign to field {name!r}")
    if isinstance(shared, property) or issubclass(kind, tuple):
        context.fail(AttributeError, f"cannot set attribute {name!r}")
    if isinstance(kind.__setattr__, types.FunctionType):
        raise UnsupportedError(f"{kind.__name__} defines __setattr__, which compiled code does not call")
    if hasattr(kind, "__slots__") and not kind.__dictoffset__ and not isinstance(shared, _STORED):
        context.fail(AttributeError, f"'{kind.__name__}' object has no slot '{name}'")
    if isinstance(instance, Record):
        context.restarts.promote(kind)
    if isinstance(instance, Box):
        if name not in rows.field_names(context, instance):
            raise UnsupportedError(
                f"this {kind.__name__} is in a container, and has no `{name}` yet", "Set it in __init__."
            )
        rows.store(context, instance, ZERO, name, value)
        return
    if isinstance(instance, Container):
        context.set_contents(instance, (fields(context, instance) | {name: value}).items())
        return
    key = instance, name
    if key not in context.importer.initial:
        is_own = name in getattr(instance.value, "__dict__", ()) or isinstance(shared, _STORED)
        first = member(context, instance, name) if is_own and hasattr(instance.value, name) else UNBOUND
        if same(first, value):
            return
        context.importer.will_change(key, instance.path, first)
    context.state[key] = value
    context.commit(instance, name, lambda: context.state.get(key, UNBOUND))


def _is_made_plainly(kind: Any, is_tuple: bool) -> bool:
    """Whether a call of the class runs no code of the user's, other than the `__init__` of what is not a tuple."""
    if kind.__class__ not in (type, abc.ABCMeta):
        return False
    plain: Any = next(base for base in reversed(kind.__mro__) if not is_tuple or "_fields" in vars(base))
    return kind.__new__ is plain.__new__ and (not is_tuple or not has_written_method(kind, "__init__"))


def construct(context: Context, of: Outside, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    return rows.boxed_if_needed(context, _set_up(context, of, arguments, keywords))


def _set_up(context: Context, of: Outside, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    kind = cast(Any, of.value)
    follow = context.importer.follow
    is_tuple = tuple in kind.__mro__ and "_fields" in dir(kind)
    if not _is_made_plainly(kind, is_tuple):
        raise UnsupportedError(f"compiled code cannot make a {kind.__name__}", "Make it outside, and pass it in.")
    if inspect.isabstract(kind) and not is_tuple:
        context.fail(TypeError, f"Can't instantiate abstract class {kind.__name__}")
    made = context.container(kind, (), of, Site(kind))
    if not is_tuple and not _is_generated(kind, kind.__init__):
        if kind.__init__ is not object.__init__:
            context.call(member(context, made, "__init__"), *arguments, **keywords)
        elif arguments or keywords:
            context.fail(TypeError, f"{kind.__name__}() takes no arguments")
        return made
    try:
        given = inspect.signature(kind).bind(*arguments, **keywords).arguments
    except TypeError as error:
        context.fail(TypeError, f"{kind.__name__}(): {error}")
    # A class that is defined again, as in a notebook, keeps its name but may have other fields.
    context.importer.guard_code(kind, of.path, "__new__" if is_tuple else "__init__")
    names = kind._fields if is_tuple else [field.name for field in dataclasses.fields(kind)]
    if given.keys() - set(names):
        raise UnsupportedError(f"{kind.__name__} has an InitVar, which compiled code does not support")
    values: dict[str, Any] = {}
    for name in names:
        declared = (("field", "_field_defaults" if is_tuple else "__dataclass_fields__"), ("key", name))
        if name in given or is_tuple:
            values[name] = given[name] if name in given else follow(kind, of.path, *declared, name=name)
        elif kind.__dataclass_fields__[name].default is not dataclasses.MISSING:
            values[name] = follow(kind, of.path, *declared, ("field", "default"), name=name)
        elif kind.__dataclass_fields__[name].default_factory is not dataclasses.MISSING:
            values[name] = context.call(follow(kind, of.path, *declared, ("field", "default_factory"), name=name))
    instance: Container | Record = made
    has_setters = any(_has_setter(inspect.getattr_static(kind, name, None)) for name in values)
    if not is_tuple and (has_setters or has_written_method(kind, "__setattr__")):
        for name, value in values.items():
            assign_member(context, made, name, value)
    elif context.restarts.is_promoted(kind):
        context.set_contents(made, values.items())
    else:
        del context.state[made]
        instance = Record(kind, (of, tuple(values), *values.values()))
    if hasattr(kind, "__post_init__") and not is_tuple:
        context.call(member(context, instance, "__post_init__"))
    return instance


def is_sealed(context: Context, value: Any) -> bool:
    """Whether compiled code knows only those of its members that the library lists for its very class."""
    return isinstance(value, Sealed) or (isinstance(value, Outside) and bool(context.library.importer_of(value.value)))


def is_opaque(context: Context, value: Any) -> bool:
    """Whether the evaluator has no model of the value, and can only pass it on."""
    if not isinstance(value, Outside) or isinstance(value.value, type | types.ModuleType | tuple):
        return isinstance(value, Text | Sealed)
    kind = type(value.value)
    return context.library.owns(kind) and (
        kind in (set, np.flatiter, np.nditer) or is_sealed(context, value) or not context.library.has_members(kind)
    )
