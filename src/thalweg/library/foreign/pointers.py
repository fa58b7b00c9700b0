"""The ways to take an array's address for a C function. It is never a number, so the call is known to touch it."""

import ctypes
import sys
from typing import Any, NamedTuple

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Outside, Sealed, View, python_type, type_name
from thalweg.ir.expressions import compare
from thalweg.ir.interface import Path
from thalweg.library.emit.contiguity import if_contiguous
from thalweg.library.registry import LIBRARY, define
from thalweg.runtime.interop.foreign import from_cffi, from_ctypes
from thalweg.symbolic.polynomial import product


class Pointer(NamedTuple):
    """The class of a structure with these parts. `made_by` is `ctypes`, `data`, `data_as` or `cffi`."""

    array: View
    made_by: str
    item: str = "void"


class _Ffi:
    """The class under which the methods of cffi's `FFI` are listed."""


class _CtypesOfArray:
    """The class of `array.ctypes`."""


def pointer_in(value: Any) -> Pointer | None:
    return Pointer(*value.parts) if python_type(value) in (Pointer, _CtypesOfArray) else None


@define(attribute="ctypes", of=(np.ndarray,))
def _ctypes(context: Context, array: View) -> Sealed:
    return Sealed(_CtypesOfArray, (array, "ctypes"))


@define(attribute="data", of=(_CtypesOfArray,), passes_on=True)
def _data(context: Context, of: Sealed) -> Sealed:
    return Sealed(Pointer, (of.parts[0], "data"))


@define(method="data_as", of=(_CtypesOfArray,), passes_on=True)
def _data_as(context: Context, of: Sealed, obj: Any) -> Sealed:
    if not isinstance(obj, Outside) or (kind := from_ctypes(obj.value)).kind != "pointer":
        raise UnsupportedError("`data_as` needs the type of a pointer")
    return Sealed(Pointer, (of.parts[0], "data_as", kind.name))


@define(ctypes.POINTER, passes_on=True)
def _pointer_type(context: Context, item: Any) -> Outside:
    if not isinstance(item, Outside) or from_ctypes(item.value).kind != "number":
        raise UnsupportedError("compiled code makes pointers only to numbers", "Make this type outside the function.")
    return Outside(ctypes.POINTER(item.value), None)


@LIBRARY.imports("cffi.api.FFI", "_cffi_backend.FFI")
def _ffi(context: Context, ffi: Any, path: Path | None, name: str) -> Sealed:
    return Sealed(_Ffi, ())


def _item_of(spelling: Any) -> str:
    """Only C's own types are known, since a `typedef` has no guard."""
    backend = sys.modules["_cffi_backend"]
    try:
        kind = from_cffi(backend.FFI().typeof(spelling))
    except (TypeError, backend.FFI.error):
        kind = None
    if not kind or kind.kind != "pointer" or not spelling.rstrip().endswith(("*", "[]")):
        raise UnsupportedError("this is not a pointer to one of C's own types")
    return kind.name


@define(method="from_buffer", of=(_Ffi,), passes_on=True)
def _from_buffer(context: Context, ffi: Sealed, first: Any, second: Any = None) -> Sealed:
    spelling, array = ("char[]", first) if second is None else (first, second)
    if not isinstance(array, View):
        raise UnsupportedError(f"compiled code cannot take the address of a {type_name(array)}")
    require_contiguous(context, array, ValueError, "ndarray is not C-contiguous")
    return Sealed(Pointer, (array, "cffi", _item_of(spelling)))


@define(method="cast", of=(_Ffi,), passes_on=True)
def _cast(context: Context, ffi: Sealed, spelling: Any, source: Any) -> Sealed:
    if not (pointer := pointer_in(source)) or pointer.made_by not in ("data", "cffi"):
        raise UnsupportedError("compiled code casts only the address of an array")
    return Sealed(Pointer, (pointer.array, "cffi", _item_of(spelling)))


def require_contiguous(context: Context, array: View, exception: type[Exception], message: str) -> None:
    is_empty = compare("equal", product(array.shape), 0)
    if_contiguous(context, array, lambda _: None, lambda: context.check(is_empty, exception, message))
