"""Find the objects that a call can reach, and describe them in words that another process understands."""

import enum
import hashlib
import importlib
import operator
import os
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from thalweg.runtime.containers import lending
from thalweg.runtime.containers.columns import columns_of
from thalweg.runtime.containers.texts import code_points
from thalweg.runtime.interop.foreign import READERS
from thalweg.runtime.interop.generators import memory_of
from thalweg.runtime.tensors import view_of

FUNCTION_FIELDS = {
    "code": "__code__", "defaults": "__defaults__", "keyword_defaults": "__kwdefaults__", "closure": "__closure__",
}  # fmt: skip
# These wait on other threads, trace Python themselves, or keep their work in code that is compiled already.
_OPAQUE = """
    threading multiprocessing asyncio concurrent queue logging pandas xarray polars pint matplotlib torch jax dask
    distributed cupy numba sympy joblib tqdm rich pytest _pytest pluggy hypothesis IPython
""".split()
_STANDARD_FOLDER = os.path.dirname(os.__file__)
_IMMUTABLE_CLASS = 1 << 8
# Python adds these to a class when it is first copied, or asked for its annotations.
_CACHED_MEMBERS = ("__slotnames__", "__annotations__", "__annotations_cache__", "__annotate_func__")


class Call(NamedTuple):
    """A function and its arguments. The last of them are those passed by the names in `keywords`."""

    function: Any
    arguments: Sequence[Any]
    keywords: tuple[str, ...] = ()


def as_numbers(dtype: str, items: list[Any] | str) -> Any:
    if isinstance(items, str):
        return code_points(items)
    try:
        return np.fromiter(items, dtype, len(items))
    except OverflowError as error:
        raise ValueError(error) from None


def storage_reader(sample: Any) -> Callable[[Any], Any]:
    """What views the ticks of times, or the bytes of records along one more axis, of this one's class and dtype."""
    is_time = sample.dtype.names is None
    view = operator.methodcaller("view", np.dtype(np.int64 if is_time else (np.uint8, (sample.dtype.itemsize,))))
    is_direct = type(sample) is np.ndarray or (is_time and isinstance(sample, np.generic))
    return view if is_direct else lambda value: view(np.asarray(value))


def follow(value: Any, kind: str, key: Any) -> Any:
    """One step along a path. Raises LookupError, AttributeError, TypeError or ValueError if it leads nowhere."""
    match kind:
        case "item" | "key":
            return value[key]
        case "field":
            return getattr(value, key)
        case "view":
            return view_of(value)
        case "numbers":
            return as_numbers(key, value)
        case "storage":
            return storage_reader(value)(value)
        case "columns":
            return columns_of(key, value)
        case "copy":
            return lending.plain_copy(value)
        case "foreign":
            return READERS[key](value)
        case "state":
            return memory_of(value, *key)
        case "class":
            return type(value)
        case "global":
            return value.__globals__[key] if key in value.__globals__ else value.__builtins__[key]
        case "cell":
            return value.__closure__[key].cell_contents
    return getattr(value, FUNCTION_FIELDS[kind])


def new_journal(_: object = None) -> Any:
    """Each call has its own. The native entry passes an argument."""
    return np.zeros(2, np.int64)


def resolve(path: Sequence[tuple[str, Any]], call: Call) -> Any:
    (root, position), *steps = path
    if root == "journal":
        return new_journal()
    if root == "loan":
        return lending.new_journal(position)
    if root == "module":
        value: Any = importlib.import_module(position)
    else:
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
        is_shadow = value.__name__ in sys.stdlib_module_names and not is_standard(value.__name__)
        return f"{'local ' if is_shadow else ''}module {value.__name__}"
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
    if isinstance(value, types.FunctionType) and home_of(value).partition(".")[0] != str(module).partition(".")[0]:
        # `functools.wraps` lends it the name of another.
        name = f"{name} as {home_of(value)} wraps it"
    return name if module in (None, "builtins") else f"{module}.{name}"


def home_of(function: types.FunctionType) -> str:
    """The name of the module whose code it is."""
    return str(function.__globals__.get("__name__"))


def is_opaque(function: types.FunctionType) -> bool:
    """Whether it is always called as it is, and neither compiled nor searched for regions."""
    return home_of(function).partition(".")[0] in _OPAQUE


def is_standard(module: str) -> bool:
    """Whether the name is that of a module of the standard library, which no file of the user's has taken."""
    top = module.partition(".")[0]
    file = getattr(sys.modules.get(top), "__file__", None)
    return top in sys.stdlib_module_names and (not file or file.startswith(_STANDARD_FOLDER))


def open_classes(kind: type) -> list[type]:
    """Those of a class and its bases that a program can change."""
    return [base for base in kind.__mro__ if not base.__flags__ & _IMMUTABLE_CLASS]


def members_of(kind: type) -> str:
    """Equal for classes that have the same bases, each with members of the same names and types."""
    members = [
        sorted((name, type(member).__name__) for name, member in vars(base).items() if name not in _CACHED_MEMBERS)
        for base in open_classes(kind)
    ]
    return hashlib.sha256(repr((list(map(describe, kind.__mro__)), members)).encode()).hexdigest()[:16]


def _outline(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{type(value).__name__} {value.dtype} {value.ndim} {value.flags.writeable}"
    if isinstance(value, tuple | list):
        parts = map(_outline, value) if isinstance(value, tuple) else item_kinds(value)
        return f"{describe(type(value))}({', '.join(parts)})"
    return repr(value) if isinstance(value, str) else describe(type(value))


def item_kinds(items: list[Any]) -> list[str]:
    """A description of each type that the list holds."""
    classes = set(map(type, items))
    is_flat = all(issubclass(kind, int | float | complex | np.generic) for kind in classes)
    return sorted(set(map(describe, classes) if is_flat else map(_outline, items)))


def has_order(array: Any, order: tuple[int, ...], repeating: tuple[int, ...]) -> bool:
    """Whether the array is broadcast along just these axes, and has the others in this order, from slow to fast."""
    steps = {axis: abs(array.strides[axis]) for axis in order if array.shape[axis] > 1 and array.size}
    moving = [step for step in steps.values() if step]
    return all((axis in repeating) == (not steps[axis]) for axis in steps) and moving == sorted(moving, reverse=True)
