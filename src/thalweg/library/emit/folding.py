"""What reductions and scans share: the dtype that they work in, one step, and the `out` argument."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.pending_nodes import is_empty
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import AXES, Apply, Expr, Value, convert
from thalweg.library.emit.arrays import as_array, copy_into, finished, require_writeable
from thalweg.library.emit.broadcasting import require_equal
from thalweg.library.emit.scalars import dtype_argument
from thalweg.library.registry import define


def out_argument(context: Context, out: Any) -> View | None:
    out = out[0] if isinstance(out, tuple) and len(out) == 1 else out
    if out is None:
        return None
    if out is ...:
        raise NoLoweringError("`out=...`")
    if not isinstance(out, View):
        context.fail(TypeError, "output must be an array")
    require_writeable(context, out, "output array")
    return out


def folding_dtype(context: Context, ufunc: np.ufunc, operand: DType, dtype: Any, out: View | None) -> DType:
    """The dtype of the running result, when the ufunc is applied to it and to each element in turn."""
    wanted: Any = {} if dtype is None else {"signature": (dtype_argument(dtype), None, None)}
    try:
        given: Any = (out and out.dtype, operand, None)
        return supported_dtype(ufunc.resolve_dtypes(given, casting="unsafe", reduction=True, **wanted)[0])
    except (TypeError, ValueError) as error:
        context.fail(type(error), str(error))


def require_lowering(context: Context, ufunc: np.ufunc) -> None:
    """A ufunc that only NumPy can apply is called once for the whole array, never for each element."""
    if context.library.find(ufunc) is None:
        raise NoLoweringError(f"numpy.{ufunc.__name__}")


def combined(context: Context, ufunc: np.ufunc, running: Expr, term: Expr) -> Expr:
    return convert(context.call(ufunc, Scalar(running), Scalar(term)).expr, running.dtype)


def as_operator(context: Context, ufunc: np.ufunc, running: DType, term: DType) -> tuple[str, DType] | None:
    """The row of the table that the ufunc comes to for such operands, and the dtype that it computes in, if any."""
    operands, length = (Value("running", running), Value("term", term)), len(context.region)
    with context.tentative() as take_back:
        made = context.call(ufunc, *map(Scalar, operands)).expr
        is_plain = isinstance(made, Apply) and is_empty(context.region[length:])
        take_back()
    if is_plain and made.operands == tuple(convert(operand, made.dtype) for operand in operands):
        return made.operator, made.dtype
    return None


def deliver(context: Context, result: View, out: View | None) -> Any:
    """The result as NumPy returns it: cast into `out` if there is one, which must have its very shape."""
    if out is None:
        return finished(context, result)
    message = "the output array does not have the shape of the result"
    if out.ndim != result.ndim:
        context.fail(ValueError, message)
    for size, wanted in zip(out.shape, result.shape, strict=True):
        require_equal(context, size, wanted, message)
    copy_into(context, out, result.view(AXES[: out.ndim], out.shape))
    return out


def into(out: Any, result: Any) -> Any:
    """`deliver`, for a composite."""
    if out is None:
        return result
    out[...] = result
    return out


@define(into)
def _into(context: Context, out: Any, result: Any) -> Any:
    return result if out is None else deliver(context, as_array(context, result), out_argument(context, out))
