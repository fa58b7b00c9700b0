"""Move a long `slow` operand of `rarely` into a function, so that it is compiled once however often it is used.

The function works on one register's worth of lanes at a time, from and to the caller's stack. So the same one serves
unrolled, masked and scalar code.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Protocol

from thalweg.backends.llvm.builder import Function, Register
from thalweg.backends.llvm.codegen.arithmetic import register_type
from thalweg.ir.dtypes import BOOL, DType
from thalweg.ir.expressions import Apply, Const, Expr, Value
from thalweg.target import Processor

# Fewer operations than this cost less to compile in place than a function does.
_SHORTEST = 32


class Emitter(Protocol):
    """What emits expressions into one function."""

    f: Function
    processor: Processor
    known: dict[Any, Register]

    def recall(self, expr: Expr) -> Register | None: ...

    def value(self, expr: Expr, lanes: int) -> Register: ...


@functools.cache
def _parameter(position: int, dtype: DType, lanes: int) -> Value:
    """Equal paths get the same parameters, which makes them the same interned expression."""
    return Value(f"operand{position}", dtype, lanes)


def _separate(code: Emitter, slow: Expr, width: int) -> tuple[Expr, dict[Expr, Value], int]:
    """Return the path as a function, the parameter for each thing that it uses, and its count of operations."""
    parameters: dict[Expr, Value] = {}
    operations: dict[Expr, Expr] = {}

    def copy(expr: Expr) -> Expr:
        if isinstance(expr, Const):
            return Const(expr.value, expr.dtype)
        if not isinstance(expr, Apply) or code.recall(expr) is not None:
            return parameters.setdefault(expr, _parameter(len(parameters), expr.dtype, width))
        if expr not in operations:
            operations[expr] = Apply(expr.operator, tuple(map(copy, expr.operands)), expr.dtype)
        return operations[expr]

    return copy(slow), parameters, len(operations)


def _store(f: Function, value: Register, pointer: Register, dtype: DType, lanes: int) -> None:
    f.store(value.convert("zext", _stored_type(dtype, lanes)), pointer, aligned=False)


def _load(f: Function, pointer: Register, dtype: DType, lanes: int) -> Register:
    return f.load(_stored_type(dtype, lanes), pointer, aligned=False).convert("trunc", register_type(dtype, lanes))


def _stored_type(dtype: DType, lanes: int) -> str:
    """In memory a vector of bits would be packed."""
    return register_type(dtype, lanes).replace("i1", "i8") if dtype is BOOL else register_type(dtype, lanes)


def _define(code: Emitter, path: Expr, parameters: list[Value], width: int) -> None:
    f = code.f
    count, result, *pointers = f.arguments
    with f.counting(0, count, width) as at:
        for parameter, pointer in zip(parameters, pointers, strict=True):
            code.known[parameter] = _load(f, pointer.offset(at * parameter.dtype.itemsize), parameter.dtype, width)
        _store(f, code.value(path, width), result.offset(at * path.dtype.itemsize), path.dtype, width)
    f.give()


def cold_value(code: Emitter, slow: Expr, lanes: int, emitter: Callable[[Function, Processor], Emitter]) -> Register:
    """Emit the slow operand, in place if it is short. `emitter` makes the code of a new function."""
    f, width = code.f, code.processor.lanes(8)
    if f in f.module.cold_paths.values():
        return code.value(slow, lanes)
    path, parameters, length = _separate(code, slow, width)
    if length < _SHORTEST:
        return code.value(slow, lanes)
    if path not in f.module.cold_paths:
        types = ["i64", *["ptr"] * (len(parameters) + 1)]
        callee = f.module.cold_paths[path] = f.module.function(
            f"cold{len(f.module.cold_paths)}", "void", types, "internal"
        )
        _define(emitter(callee, code.processor), path, list(parameters.values()), width)

    result, *slots = (f.stack(f"[{(lanes + width) * x.dtype.itemsize} x i8]") for x in (slow, *parameters))
    for operand, slot in zip(parameters, slots, strict=True):
        _store(f, code.value(operand, lanes), slot, operand.dtype, lanes)
    f.call("void", f.module.cold_paths[path].name, lanes, result, *slots)
    return _load(f, result, slow.dtype, lanes)
