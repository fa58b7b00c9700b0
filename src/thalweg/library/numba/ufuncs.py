"""Compile through the ufuncs that Numba's `vectorize` and `guvectorize` have made."""

from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.numba_rules import following
from thalweg.frontend.state.context import Context
from thalweg.ir.interface import Path
from thalweg.library.registry import LIBRARY
from thalweg.runtime.numba import promotion
from thalweg.runtime.numba.rules import Loops, loops_of, rules_for
from thalweg.runtime.ufuncs import CoreRule, ElementRule


def _kernel(context: Context, ufunc: Any, path: Path | None, name: str) -> Any:
    importer, dispatcher, place = context.importer, ufunc._dispatcher, _inside(path, "_dispatcher")
    options = {"error_model": "numpy"} | importer.fixed(dispatcher, place, "targetoptions")
    if options.get("forceobj"):
        raise UnsupportedError(f"`{name}` is a ufunc of Python's objects")
    rules = rules_for((), importer.fixed(dispatcher, place, "locals"), options)._replace(boxes=False, is_numbas=True)
    return following(importer.follow(dispatcher, place, ("field", "py_func"), name=name), rules)


def _inside(path: Path | None, field: str) -> Path | None:
    return path and (*path, ("field", field))


def _rule(context: Context, kind: type, kernel: Any, *settings: Any) -> Any:
    return context.call(context.importer.bring(kind, None, kernel.name), kernel, kernel.name, *settings)


@LIBRARY.imports("numba.np.ufunc.dufunc.DUFunc")
def element_ufunc(context: Context, ufunc: Any, path: Path | None, name: str) -> Any:
    fixed, kernel = context.importer.fixed, _kernel(context, ufunc, path, name)
    codes = fixed(ufunc, path, "types") if fixed(ufunc, path, "_frozen") else ()
    loops = tuple(tuple(np.dtype(code).name for code in loop.replace("->", "")) for loop in codes)
    if not all(np.dtype(dtype) in promotion.NUMBERS for loop in loops for dtype in loop):
        raise UnsupportedError(f"`{name}` is a ufunc of more than numbers")
    return _rule(context, ElementRule, kernel, ufunc.nin, loops, fixed(ufunc, path, "identity"))


@LIBRARY.imports("numba.np.ufunc.gufunc.GUFunc")
def core_ufunc(context: Context, ufunc: Any, path: Path | None, name: str) -> Any:
    fixed, kernel = context.importer.fixed, _kernel(context, ufunc, path, name)
    builder, place = ufunc.gufunc_builder, _inside(path, "gufunc_builder")
    loops = Loops() if fixed(ufunc, path, "_is_dynamic") else loops_of(fixed(builder, place, "_sigs"), False)
    if loops is None or fixed(builder, place, "writable_args"):
        raise UnsupportedError(f"`{name}` is a ufunc of more than numbers, or writes to its inputs")
    nin, cores = len(inputs := fixed(builder, place, "sin")), (*inputs, *fixed(builder, place, "sout"))
    return _rule(context, CoreRule, kernel, nin, loops.dtypes, cores, loops.boxed(nin, len(cores)))
