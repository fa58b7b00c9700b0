"""Find C functions by name, and read the prototypes and the addresses of ctypes' and cffi's. cffi is never imported."""

import ctypes
import functools
import importlib
import pkgutil
import sys
from typing import Any, NamedTuple

import numpy as np

_PYTHON_FLAGS = 4 | 8 | 16  # ctypes keeps the GIL, or swaps errno or Windows' last error.
_NUMBER_CODES = "?bBhHiIlLqQfd"
_FLAG_READER_SLOT, INVALID_FLAG = 28, 8  # Both belong to NumPy's stable ABI.


class _UfuncHead(ctypes.Structure):
    """How NumPy's public `PyUFuncObject` begins."""

    _fields_ = (
        ("object", ctypes.c_char * object.__basicsize__),
        ("counts", ctypes.c_int * 4),
        ("functions", ctypes.POINTER(ctypes.c_size_t)),
        ("data", ctypes.POINTER(ctypes.c_size_t)),
        ("ntypes", ctypes.c_int),
    )


def has_loops(ufunc: np.ufunc) -> bool:
    """Whether its inner loops lie where `entry_named` looks for them."""
    head = _UfuncHead.from_address(id(ufunc))
    return head.counts[:3] == [ufunc.nin, ufunc.nout, ufunc.nargs] and head.ntypes == ufunc.ntypes > 0


@functools.cache
def entry_named(name: str) -> Any:
    """Words that last: the address of a function, the data that it is to be given, and for a ufunc `_flag_reader()`.

    The name is that of a ufunc and the types of one of its loops, as in "scipy.special.jv dd->d". For a routine it is
    that of a Python function that gives addresses, and its argument, as in "package.module:address_of dgetrf".
    """
    dotted, _, types = name.partition(" ")
    if ":" in dotted:
        return (ctypes.c_size_t * 2)(pkgutil.resolve_name(dotted)(types), 0)
    module, _, member = dotted.rpartition(".")
    ufunc = getattr(importlib.import_module(module), member)
    head, at = _UfuncHead.from_address(id(ufunc)), ufunc.types.index(types)
    return (ctypes.c_size_t * 3)(head.functions[at], head.data[at] if head.data else 0, _flag_reader())


def address_in(capsule: Any) -> int:
    name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))(capsule)
    prototype = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.py_object, ctypes.c_char_p)
    return int(prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, name))


def _flag_reader() -> int:
    """The address of NumPy's `PyUFunc_getfperr`, which gives this thread's floating-point flags and clears them."""
    table = address_in(importlib.import_module("numpy._core._multiarray_umath")._UFUNC_API)
    return int(ctypes.cast(table, ctypes.POINTER(ctypes.c_size_t))[_FLAG_READER_SLOT])


def imports_for(names: tuple[str, ...]) -> dict[str, int]:
    """The symbols of a kernel that calls these functions."""
    return {symbol_for(at): ctypes.addressof(entry_named(name)) for at, name in enumerate(names)}


def symbol_for(position: int) -> str:
    return f"foreign{position}"


class CType(NamedTuple):
    """A `number` or a `pointer`, with the name of its dtype; a pointer to anything else has the name of that type.

    An `array` is NumPy's `ndpointer`, which may ask for a dtype, a rank and flags. All else is `void` or `other`.
    """

    kind: str
    name: str = ""
    rank: int | None = None
    flags: int = 0


class Prototype(NamedTuple):
    """`obstacle` says why only Python can call it."""

    is_cffi: bool
    result: CType = CType("void")
    parameters: tuple[CType, ...] = ()
    obstacle: str = ""


def from_ctypes(kind: Any) -> CType:
    if kind is None:
        return CType("void")
    if kind is ctypes.c_void_p:
        return CType("pointer", "void")
    if isinstance(kind, type) and kind.__module__ == "ctypes" and str(getattr(kind, "_type_", " ")) in _NUMBER_CODES:
        return CType("number", np.dtype(kind).name)
    if isinstance(kind, type) and issubclass(kind, ctypes._Pointer):
        item = from_ctypes(kind._type_)
        return CType("pointer", item.name if item.kind == "number" else f"{kind.__name__} {id(kind)}")
    if getattr(kind, "__module__", "").startswith("numpy") and getattr(kind, "_shape_", ()) is None:
        return CType("array", "" if kind._dtype_ is None else kind._dtype_.str, kind._ndim_, kind._flags_ or 0)
    return CType("other", getattr(kind, "__name__", ""))


def from_cffi(kind: Any) -> CType:
    if kind.kind in ("pointer", "array"):
        item = from_cffi(kind.item)
        return CType("pointer", item.name if item.kind == "number" else kind.item.cname)
    name, backend = kind.cname, sys.modules["_cffi_backend"]
    if (
        kind.kind != "primitive"
        or "complex" in name.lower()
        or name == "long double"
        or name.startswith(("char", "wchar"))
    ):
        return CType("void" if kind.kind == "void" else "other", name)
    if name in ("float", "double", "_Bool"):
        return CType("number", {"float": "float32", "double": "float64", "_Bool": "bool"}[name])
    return CType("number", f"{'int' if int(backend.cast(kind, -1)) < 0 else 'uint'}{8 * backend.sizeof(kind)}")


@functools.lru_cache(maxsize=1024)
def _of_ctypes(flags: int, result: Any, parameters: tuple[Any, ...] | None, is_checked: bool) -> Prototype:
    if parameters is None:
        return Prototype(False, obstacle="it has no `argtypes`")
    if is_checked or flags & _PYTHON_FLAGS:
        return Prototype(False, obstacle="it has an `errcheck`, or uses errno or Python's API")
    return Prototype(False, from_ctypes(result), tuple(map(from_ctypes, parameters)))


@functools.lru_cache(maxsize=1024)
def _of_cffi(kind: Any) -> Prototype:
    if kind.kind != "function" or kind.ellipsis:
        return Prototype(True, from_cffi(kind), obstacle="it is not a function of a fixed number of arguments")
    return Prototype(True, from_cffi(kind.result), tuple(map(from_cffi, kind.args)))


def is_cffi(value: Any) -> bool:
    return type(value).__module__ == "_cffi_backend"


def prototype_of(value: Any) -> Prototype:
    """Of data from cffi, the `result` is its own type."""
    if is_cffi(value):
        return _of_cffi(sys.modules["_cffi_backend"].typeof(value))
    parameters = value.argtypes
    return _of_ctypes(
        value._flags_, value.restype, None if parameters is None else tuple(parameters), bool(value.errcheck)
    )


def address_of(value: Any) -> np.uint64:
    """Where a function or a pointer points. It is no Python int, so that it is never compiled in."""
    if is_cffi(value):
        backend = sys.modules["_cffi_backend"]
        return np.uint64(int(backend.cast(backend.new_primitive_type("uintptr_t"), value)))
    return np.uint64(ctypes.c_size_t.from_buffer(value).value)


_spelled = functools.lru_cache(maxsize=1024)(repr)
READERS: dict[str, Any] = {"address": address_of, "prototype": lambda value: _spelled(prototype_of(value))}
"""What a path's `foreign` step may read."""
