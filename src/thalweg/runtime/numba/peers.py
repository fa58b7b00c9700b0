"""Recognise Numba's own objects, and our stand-ins for them, without importing it."""

import importlib
import sys
import types
import weakref
from collections.abc import Callable, Iterator, Sequence
from typing import Any

JITABLE: weakref.WeakSet[Any] = weakref.WeakSet()
"""The plain functions that follow Numba's rules when code that does so calls them."""
OVERLOADED: weakref.WeakSet[Any] = weakref.WeakSet()
"""Those that were given an @overload where Numba is not installed."""
ON_LOAD: list[Callable[[], None]] = []
"""What is to be done before we first use Numba."""

_ONLY_NUMBA_RUNS = {"_Intrinsic": "an @intrinsic", "JitClassType": "a @jitclass", "CFunc": "a @cfunc"}


def installed(module: str = "") -> Any:
    """Numba, or this module of it, if it can be imported."""
    try:
        if importlib.import_module("numba").__name__ != "numba":
            return None
    except ImportError:
        return None
    while ON_LOAD:
        ON_LOAD.pop()()
    return importlib.import_module(f"numba.{module}".rstrip("."))


def loaded(module: str) -> Any:
    """The same, if it has been imported."""
    found = sys.modules.get(name := f"numba.{module}".rstrip("."))
    return found if getattr(found, "__name__", None) == name else None


def numba_type_of(value: Any) -> Any:
    """That of a global, in code that Numba compiles."""
    context = installed("core.registry").cpu_target.typing_context
    context.refresh()
    return context.resolve_value_type(value)


def is_prange(function: Any) -> bool:
    return callable(function) and getattr(function, "__name__", "") == "prange"


def _overloads(function: Any) -> list[Any]:
    templates = loaded("core.typing.templates")
    listed = (kind for known, kind in (templates.builtin_registry.globals if templates else ()) if known is function)
    return [getattr(one, "_overload_func", None) for kind in listed for one in getattr(kind, "templates", ())]


def is_jitable(function: types.FunctionType) -> bool:
    return function in JITABLE or any(
        getattr(one, "__module__", "") == "numba.core.extending" for one in _overloads(function)
    )


def is_overloaded(function: types.FunctionType) -> bool:
    return function in OVERLOADED or (bool(_overloads(function)) and not is_jitable(function))


def what_needs_numba(function: types.FunctionType, arguments: Sequence[Any]) -> str | None:
    """Something in a call that has no meaning outside Numba, or with which Python is no match for it."""
    if any(type(argument).__module__.startswith("numba.typed.") for argument in arguments):
        return "one of Numba's typed containers"
    return next(filter(None, map(_described, (*arguments, *_reached_by(function, set())))), None)


def _described(value: Any) -> str | None:
    kind = type(value)
    if kind is types.FunctionType:
        is_own = str(value.__module__).partition(".")[0] not in ("numpy", "scipy", "numba", *sys.stdlib_module_names)
        return f"`{value.__name__}`, which has an @overload" if is_own and is_overloaded(value) else None
    what = _ONLY_NUMBA_RUNS.get(kind.__name__) or (hasattr(kind, "only_numba_runs") and value.only_numba_runs)
    if not what and _is_of_an_extension_type(value):
        what = "of a type that extends Numba"
    return f"`{getattr(value, '__name__', kind.__name__)}`, which is {what}" if what else None


def _is_of_an_extension_type(value: Any) -> bool:
    """A package registers its class with `typeof`, or gives it an attribute. A @jitclass does the latter."""
    typeof, kind = loaded("core.typing.typeof"), value if isinstance(value, type) else type(value)
    home = kind.__module__ if hasattr(kind, "_numba_type_") else typeof and typeof.typeof_impl.dispatch(kind).__module__
    return bool(home) and (home.startswith("numba.experimental") or not home.startswith(("numba.", "thalweg.")))


def _reached_by(function: types.FunctionType, seen: set[int]) -> Iterator[Any]:
    """What its code can name, also through modules and through the helpers that Numba would compile with it."""
    if id(function) in seen:
        return
    seen.add(id(function))
    names = _names(function.__code__)
    found = [function.__globals__[name] for name in names if name in function.__globals__]
    found += [cell.cell_contents for cell in function.__closure__ or () if cell != types.CellType()]
    for value in found:
        yield value
        if isinstance(value, types.ModuleType) and value.__name__ != "numpy":
            inner = (vars(value)[name] for name in names if name in vars(value))
            found += [one for one in inner if not any(one is known for known in found)]
        elif isinstance(value, types.FunctionType) and is_jitable(value):
            yield from _reached_by(value, seen)
        elif "Dispatcher" in (base.__name__ for base in type(value).__mro__) and hasattr(value, "py_func"):
            yield from _reached_by(value.py_func, seen)


def _names(code: types.CodeType) -> list[str]:
    inner = (name for part in code.co_consts if isinstance(part, types.CodeType) for name in _names(part))
    return list(dict.fromkeys((*code.co_names, *inner)))
