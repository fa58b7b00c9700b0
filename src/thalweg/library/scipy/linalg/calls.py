"""For the composites of `scipy.linalg`: their arguments, calls of SciPy's LAPACK, and calls of SciPy itself."""

import pkgutil
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View, as_scalar
from thalweg.ir.dtypes import INT32
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import is_surely
from thalweg.library.foreign.routines import call_routine, may_call_routines
from thalweg.library.host.calls import call_by_table
from thalweg.library.numpy.linalg.stacks import small_size
from thalweg.library.numpy.linalg.systems import option
from thalweg.library.registry import define
from thalweg.runtime.interop.lapack import address_of, takes_int32

_PREFIXES = {"f": "s", "d": "d", "F": "c", "D": "z"}


def lapack(name: str, *arguments: Any, writes: tuple[int, ...]) -> Any:
    """Call the routine for the dtype of the first array, and give its `info`. Only compiled code calls this.

    Arrays are dense and in Fortran order. Letters and numbers are passed by address, as Fortran wants them.
    """
    raise NotImplementedError


@define(lapack)
def _lapack(context: Context, name: str, *arguments: Any, writes: tuple[int, ...]) -> Any:
    matrix = next(argument for argument in arguments if isinstance(argument, View))
    if not takes_int32(name := _PREFIXES[matrix.dtype.char] + name):
        raise NoLoweringError("a LAPACK with 64-bit integers")

    def in_memory(value: Any) -> View:
        if isinstance(value, str):
            return context.constant(np.dtype(np.uint8), np.frombuffer(value.encode(), np.uint8))
        if isinstance(value, View):
            return value
        return as_array(context, value, matrix.dtype if as_scalar(value).dtype.kind == "f" else INT32)

    finder, info = context.importer.own_function(address_of, None), in_memory(0)
    # C ignores the spare argument, which tells the schedule how much work this is.
    context.call(call_routine, finder, name, *map(in_memory, arguments), info, matrix, writes=(*writes, len(arguments)))
    return context.load(info.memlet)


def may_ask_scipy() -> bool:
    """Whether a rare case may be a host call, so that SciPy can warn of it."""
    return True


@define(may_ask_scipy)
def _may_ask_scipy(context: Context) -> bool:
    if not may_call_routines(context):
        raise NoLoweringError("this function, in a stored graph or on a GPU,")
    return not context.strict


def ask_scipy(name: str, *arguments: Any, **keywords: Any) -> Any:
    return pkgutil.resolve_name(f"scipy.linalg.{name}")(*arguments, **keywords)


@define(ask_scipy)
def _ask_scipy(context: Context, name: str, *arguments: Any, **keywords: Any) -> Any:
    return call_by_table(context, pkgutil.resolve_name(f"scipy.linalg.{name}"), arguments, keywords)


def lies_by_rows(a: Any) -> bool:
    return bool(abs(a.strides[0]) > abs(a.strides[1]))


define(lies_by_rows)(lambda context, a: a.memlet.order == (0, 1))


def operand(a: Any, ranks: tuple[int, ...], check_finite: Any, overwrites: Any = False) -> Any:
    """SciPy's rules for other dtypes, for stacks, and for empty arrays differ from one release to the next."""
    a = np.asarray(a)
    if a.ndim not in ranks or not (is_surely(len(a) > 0) and is_surely(a.shape[-1] > 0)):
        decline("this shape in scipy.linalg")
    if a.dtype.char not in "fdFD" and a.dtype != np.int64:
        decline("this dtype in scipy.linalg")
    if option(overwrites):
        decline("an argument that SciPy may overwrite")
    if option(check_finite) and not np.isfinite(a).all():
        raise ValueError("array must not contain infs or NaNs")
    return a


def square(a: Any, check_finite: Any, overwrites: Any = False) -> Any:
    a = operand(a, (2,), check_finite, overwrites)
    if known(a.shape[0] != a.shape[1]):
        raise ValueError("expected a square matrix")
    return a


def right_side(b: Any, rows: int, check_finite: Any, overwrites: Any) -> Any:
    b = operand(b, (1, 2), check_finite, overwrites)
    if known(len(b) != rows):
        raise ValueError("the shapes of the matrix and of the right side are incompatible")
    return b


def own_size(a: Any, dtype: Any) -> int:
    """SciPy works in single precision if it is given that, and our own loops do not."""
    return small_size(len(a), dtype) if dtype == np.float64 else 0


def column_count(b: Any) -> Any:
    return b.shape[1] if b.ndim == 2 else 1
