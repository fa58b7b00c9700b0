"""Calls of ctypes' and cffi's functions. An argument that those would object to is refused, so that Python raises."""

import ctypes
import functools
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import numba_rules
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import Entry
from thalweg.frontend.state.values import (
    Outside,
    Scalar,
    Sealed,
    View,
    as_scalar,
    is_number,
    python_type,
    type_name,
)
from thalweg.ir.dtypes import BOOL, DTYPES, FLOAT64, INT64, UINT64, DType
from thalweg.ir.expressions import Const, Expr, Memlet, Value, apply, convert
from thalweg.ir.interface import Path
from thalweg.ir.nodes import ForeignCall
from thalweg.library.emit.scalars import cast, require_fit
from thalweg.library.foreign.pointers import pointer_in, require_contiguous
from thalweg.library.registry import LIBRARY
from thalweg.runtime.interop.foreign import CType, Prototype, from_ctypes, is_cffi, prototype_of

# NumPy's flags that an `ndpointer` may ask for.
_ORDERS, _WRITEABLE = {1: "C", 2: "F"}, 0x400
_NULL = Const(0, UINT64)


def _address(context: Context, value: Any, path: Path | None, name: str) -> Scalar:
    if context.importer.standalone or path is None:
        raise UnsupportedError(f"`{name}` is an address in this process, which a graph cannot keep")
    return context.importer.follow(value, path, ("foreign", "address"), name=name)  # type: ignore[no-any-return]


@LIBRARY.imports("_ctypes.CFuncPtr", "_ctypes.PyCFuncPtr", "_cffi_backend._CDataBase")
def _c_object(context: Context, value: Any, path: Path | None, name: str) -> Any:
    context.importer.follow(value, path, ("foreign", "prototype"))
    prototype = prototype_of(value)
    if prototype.is_cffi and prototype.obstacle:
        return Outside(value, path)
    call = Entry(functools.partial(_call, name, prototype), passes_on=True)
    return Sealed(functools.partial, (call, (_address(context, value, path, name),), None))


def _call(name: str, prototype: Prototype, context: Context, address: Scalar, /, *arguments: Any) -> Any:
    is_pointer = prototype.result == CType("pointer", "void") and not prototype.is_cffi
    obstacle = prototype.obstacle
    if not (obstacle or is_pointer or prototype.result.kind in ("void", "number")):
        obstacle = "its result is not a number"
    if not obstacle and len(arguments) != len(prototype.parameters):
        obstacle = f"it has {len(prototype.parameters)} parameters, and is given {len(arguments)}"
    if obstacle:
        raise UnsupportedError(f"compiled code cannot call `{name}`: {obstacle}")
    values: list[Expr | Memlet] = [address.expr]
    written = set()
    for at, (argument, wanted) in enumerate(zip(arguments, prototype.parameters, strict=True), 1):
        converted = (_number if wanted.kind == "number" else _pointer)(context, argument, wanted, prototype.is_cffi)
        if converted is None or (isinstance(converted, View) and not converted.memlet.is_strided):
            raise UnsupportedError(f"compiled code cannot pass this {type_name(argument)} as argument {at} of `{name}`")
        if isinstance(converted, View) and converted.writeable is not False:
            written.add(at)
        values.append(converted.memlet if isinstance(converted, View) else converted)
    dtype = UINT64 if is_pointer else DTYPES[prototype.result.name] if prototype.result.kind == "number" else None
    results = [] if dtype is None else [Value("answer", DTYPES["uint8"] if dtype is BOOL else dtype)]
    context.note_effect(None)
    context.emit(ForeignCall(name, "c", tuple(values), tuple(results), frozenset(written)))
    if dtype is None:
        return None
    answer = Scalar(convert(results[0], _in_python(dtype)), python=True)
    return context.branch(apply("equal", results[0], _NULL), lambda: None, lambda: answer) if is_pointer else answer


def _in_python(dtype: DType) -> DType:
    return dtype if dtype in (BOOL, UINT64) else FLOAT64 if dtype.kind == "f" else INT64


def _number(context: Context, value: Any, wanted: CType, is_checked: bool) -> Expr | None:
    """ctypes wraps an integer that does not fit, and cffi raises. C passes none in fewer than 32 bits."""
    dtype = DTYPES[wanted.name]
    if not is_number(value):
        return None
    number = as_scalar(value)
    if dtype.kind == "f":
        return convert(cast(number, FLOAT64), dtype) if number.dtype.kind in "biuf" else None
    if number.dtype.kind not in ("b" if dtype is BOOL else "iu") and python_type(value) is not bool:
        return None
    if is_checked and dtype is not BOOL:
        require_fit(context, number.expr, dtype)
    return convert(cast(number, dtype), DTYPES["int32"] if dtype.itemsize < 4 else dtype)


def _pointer(context: Context, value: Any, wanted: CType, for_cffi: bool) -> Expr | View | None:
    if wanted.kind != "pointer":
        return value if wanted.kind == "array" and _suits(context, value, wanted) else None
    if pointer := pointer_in(value):
        # Numba takes `array.ctypes` for a pointer to its dtype.
        is_typed = pointer.made_by == "ctypes" and numba_rules.in_force(context)
        item = pointer.array.dtype.name if is_typed else pointer.item
        fits = wanted.name in ("void", item) or (for_cffi and item in ("void", "char"))
        return pointer.array if fits and for_cffi == (pointer.made_by == "cffi") else None
    if isinstance(value, Outside) and for_cffi == is_cffi(value.value):
        own = prototype_of(value.value).result if for_cffi else from_ctypes(type(value.value))
        fits = wanted.name in ("void", own.name) or (for_cffi and own.name == "void")
        is_ours = for_cffi or isinstance(value.value, ctypes.c_void_p | ctypes._Pointer)
        return (
            _address(context, value.value, value.path, "pointer").expr
            if is_ours and own.kind == "pointer" and fits
            else None
        )
    if for_cffi or not (value is None or (python_type(value) is int and wanted.name == "void")):
        return None
    return _NULL if value is None else cast(value, UINT64)


def _suits(context: Context, value: Any, wanted: CType) -> bool:
    """Whether it is an array that this `ndpointer` takes."""
    if (
        not isinstance(value, View)
        or wanted.rank not in (None, value.ndim)
        or wanted.flags & ~(_WRITEABLE | sum(_ORDERS))
    ):
        return False
    if (wanted.name and np.dtype(wanted.name) != value.dtype) or (wanted.flags & _WRITEABLE and not value.writeable):
        return False
    for order in (order for flag, order in _ORDERS.items() if wanted.flags & flag):
        message = f"array must have flags ['{order}_CONTIGUOUS']"
        require_contiguous(
            context, value if order == "C" else context.call(np.transpose, value), ctypes.ArgumentError, message
        )
    return True
