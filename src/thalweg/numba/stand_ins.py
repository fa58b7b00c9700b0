"""What takes the place of Numba's other modules and names where it is not installed, so that packages import."""

import contextlib
import os
import types
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from thalweg.api.threads import prange
from thalweg.errors import UnsupportedError
from thalweg.numba.decorators import Dispatcher, is_switched_off
from thalweg.numba.threads import get_num_threads
from thalweg.runtime.numba import peers
from thalweg.runtime.numba.type_names import NAMES

_VERSION = 0, 68, 0


class OnlyInNumba:
    """A name of Numba's extension interface. It can be imported, and can decorate, but what it makes cannot run."""

    only_numba_runs = "a part of Numba itself"

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return OnlyInNumba(f"{self.__name__}.{name}")

    def __getitem__(self, index: Any) -> Any:
        return self

    def cast_python_value(self, value: Any) -> Any:
        """So that it passes for a type, to which nothing is converted."""

    def __mro_entries__(self, bases: Any) -> tuple[type, ...]:
        return (type(self.__name__, (), {}),)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        is_decorating = len(arguments) == 1 and isinstance(arguments[0], types.FunctionType | type | _Product)
        return _Product(arguments[0].__name__, self.__name__) if is_decorating else self

    def __bool__(self) -> NoReturn:
        raise UnsupportedError(f"`{self.__name__}` needs Numba, which is not installed", "Install Numba.")


class _Product(OnlyInNumba):
    def __init__(self, name: str, decorator: str) -> None:
        self.__name__, self.only_numba_runs = name, f"made by @{decorator}"

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if len(arguments) == 1 and isinstance(arguments[0], types.FunctionType | type | _Product):
            # It was made from the decorator's own argument, as in `@lower_builtin(function)`.
            return self
        raise UnsupportedError(
            f"`{self.__name__}` is {self.only_numba_runs}, and Numba is not installed",
            "Install Numba, or write it as a plain function or class.",
        )


def literal_unroll(container: Any) -> Any:
    return container


def literally(value: Any) -> Any:
    return value


def _register_jitable(function: Any = None, **options: Any) -> Any:
    if function is None:
        return _register_jitable
    peers.JITABLE.add(function)
    return function


def _overload(function: Any, *arguments: Any, **options: Any) -> Callable[[Any], Any]:
    if isinstance(function, types.FunctionType):
        peers.OVERLOADED.add(function)
    return lambda implementation: implementation


def _from_dtype(dtype: Any) -> Any:
    return NAMES.get(np.dtype(dtype).name) or NAMES["Record"](np.dtype(dtype))


def _typeof(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        layout = "C" if value.flags.c_contiguous else "F" if value.flags.f_contiguous else "A"
        return NAMES["Array"](_from_dtype(value.dtype), value.ndim, layout, not value.flags.writeable)
    if isinstance(value, tuple):
        return NAMES["Tuple"](map(_typeof, value))
    if isinstance(value, int | float | complex | np.generic):
        return _from_dtype(np.asarray(value).dtype)
    return NAMES["none"] if value is None else NAMES["Opaque"](type(value).__name__)


def _errors() -> dict[str, Any]:
    error, warning = type("NumbaError", (Exception,), {}), type("NumbaWarning", (Warning,), {})
    warnings = "Performance Deprecation PendingDeprecation TypeSafety ExperimentalFeature"
    errors = "TypingError NumbaTypeError NumbaValueError UnsupportedError UnsupportedBytecodeError LoweringError"
    made = [type(f"Numba{name}Warning", (warning,), {}) for name in warnings.split()]
    made += [type(name, (error,), {}) for name in errors.split()]
    return {kind.__name__: kind for kind in (error, warning, *made)}


def _config() -> dict[str, Any]:
    threads = int(os.environ.get("NUMBA_NUM_THREADS") or get_num_threads())
    counts = dict.fromkeys(("NUMBA_NUM_THREADS", "NUMBA_DEFAULT_NUM_THREADS"), threads)
    layers = {"THREADING_LAYER": "default", "THREADING_LAYER_PRIORITY": ["workqueue"]}
    return counts | layers | {"DISABLE_JIT": int(is_switched_off()), "USING_SVML": False, "CACHE_DIR": ""}


def _top() -> dict[str, Any]:
    names = {name: kind for name, kind in NAMES.items() if name.islower()} | vars(module("core.errors"))
    names = {name: value for name, value in names.items() if not name.startswith("_")}
    names |= {name: module(name) for name in "types errors config core extending experimental np cuda misc".split()}
    names |= {name: OnlyInNumba(f"numba.{name}") for name in "cfunc carray farray deferred_type".split()}
    return names | {
        "__version__": ".".join(map(str, _VERSION)),
        "version_info": types.SimpleNamespace(major=_VERSION[0], minor=_VERSION[1], short=_VERSION[:2], full=_VERSION),
        "prange": prange,
        "pndindex": np.ndindex,
        "objmode": lambda **results: contextlib.nullcontext(),
        "literal_unroll": literal_unroll,
        "literally": literally,
        "typeof": _typeof,
        "from_dtype": _from_dtype,
        "threading_layer": lambda: "workqueue",
    }


_ALIASES = {"types": "core.types", "errors": "core.errors", "config": "core.config", "extending": "core.extending"}
_CONTENTS: dict[str, Callable[[], dict[str, Any]]] = {
    "": _top,
    "core": lambda: {name: module(name) for name in _ALIASES} | {"dispatcher": module("core.dispatcher")},
    "core.types": lambda: NAMES,
    "core.errors": _errors,
    "core.config": _config,
    "core.dispatcher": lambda: {"Dispatcher": Dispatcher},
    "core.registry": lambda: {"CPUDispatcher": Dispatcher},
    "core.extending": lambda: {
        "register_jitable": _register_jitable,
        "overload": _overload,
        "is_jitted": lambda function: isinstance(function, Dispatcher),
    },
    "np": lambda: {"numpy_support": module("np.numpy_support")},
    "np.numpy_support": lambda: {"from_dtype": _from_dtype, "as_dtype": lambda kind: np.dtype(kind.name)},
    "cuda": lambda: {"is_available": lambda: False},
}
_made: dict[str, types.ModuleType] = {}


def module(name: str) -> types.ModuleType:
    """The stand-in for the module that has this name inside Numba."""
    name = _ALIASES.get(name, name)
    if name not in _made:
        made = _made[name] = types.ModuleType(f"thalweg.numba.{name}".rstrip("."))
        vars(made).update(_CONTENTS.get(name, dict)(), __path__=[])
        if name and name != "core.config":
            vars(made)["__getattr__"] = OnlyInNumba(f"numba.{name}").__getattr__
    return _made[name]
