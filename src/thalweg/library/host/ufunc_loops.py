"""The ufuncs of `scipy.special` that have no operator run SciPy's own inner loops, and so give its bits."""

from typing import Any

import numpy as np

from thalweg.frontend.evaluation.prange.loops import promised_loop, promised_nest
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import canonical
from thalweg.ir.expressions import AXES, Value
from thalweg.ir.nodes import ForeignCall
from thalweg.library.emit.arrays import as_array, as_operand, operand_in
from thalweg.library.emit.broadcasting import Shape, common_shape, result_order, stretch
from thalweg.library.emit.element_loops import element
from thalweg.library.foreign.routines import may_call_routines
from thalweg.library.host.calls import call_by_table, public_name
from thalweg.library.numpy.elementwise.ufuncs import operand_kinds, with_ufunc_options
from thalweg.library.registry import LIBRARY
from thalweg.runtime.interop.foreign import has_loops
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, minimum

# The elements of one call. Threads share the calls.
_RUN = 256


def call_natively(context: Context, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    name = public_name(function) if isinstance(function, np.ufunc) and not function.signature else ""
    if not may_call_routines(context) or not name.startswith("scipy.special.") or not has_loops(function):
        return call_by_table(context, function, arguments, keywords)
    if len(arguments) != function.nin or keywords.keys() - {"out"}:
        raise NoLoweringError(f"{name} with options")
    if keywords:
        return with_ufunc_options(function, lambda *operands: function(*operands), context, *arguments, **keywords)
    return context.forking(lambda: _one_or_all(call_loop(context, name, function, arguments)))


LIBRARY.fallback = call_natively


def _one_or_all(results: list[Any]) -> Any:
    return tuple(results) if results[1:] else results[0]


def _loop_for(name: str, ufunc: np.ufunc, values: list[Any]) -> tuple[str, list[Any]]:
    """The name of the loop that NumPy chooses, and its dtypes."""
    try:
        dtypes = list(map(canonical, ufunc.resolve_dtypes((*operand_kinds(values), *[None] * ufunc.nout))))
    except TypeError:
        raise NoLoweringError(f"{name} with these dtypes") from None
    for types in ufunc.types if all(dtype is not None for dtype in dtypes) else ():
        if list(map(np.dtype, types.replace("->", ""))) == dtypes:
            return f"{name} {types}", dtypes
    raise NoLoweringError(f"{name} with these dtypes")


def call_loop(context: Context, name: str, ufunc: np.ufunc, arguments: tuple[Any, ...]) -> list[Any]:
    values = [as_operand(context, context.chosen(argument)) for argument in arguments]
    name, dtypes = _loop_for(name, ufunc, values)
    operands = [operand_in(context, value, dtype) for value, dtype in zip(values, dtypes, strict=False)]
    shape = common_shape(context, (x.shape for x in operands if isinstance(x, View)))
    if any(dtype.kind == "c" for dtype in dtypes):
        # A complex number is whole only in memory.
        operands = [x if isinstance(x, View) else as_array(context, Scalar(x)) for x in operands]
        if not shape:
            answers = _call_on_vectors(context, name, operands, (ONE,), dtypes[ufunc.nin :])
            return [element(context, answer, [ZERO]) for answer in answers]
    if not shape:
        numbers = tuple(Value("answer", dtype) for dtype in dtypes[ufunc.nin :])
        context.emit(ForeignCall(name, "ufunc", tuple(operands), numbers))  # type: ignore[arg-type]
        return list(map(Scalar, numbers))
    return _call_on_vectors(context, name, operands, shape, dtypes[ufunc.nin :])


def _call_on_vectors(context: Context, name: str, operands: list[Any], shape: Shape, dtypes: list[Any]) -> list[View]:
    def strided(view: View) -> View:
        """A loop takes only elements that are evenly spaced."""
        return stretch(context, view if view.memlet.is_strided else context.call(np.copy, view), shape, checked=True)

    operands = [strided(x) if isinstance(x, View) else x for x in operands]
    order = result_order((x.memlet for x in operands if isinstance(x, View)), shape)
    results = [context.allocate(dtype, shape, order) for dtype in dtypes]
    written = frozenset(range(len(operands), len(operands) + len(results)))
    fast = next((axis for axis in reversed(order) if shape[axis] is not ONE), order[-1])

    def call(positions: list[Poly], run: Poly) -> None:
        positions = [*positions[:fast], run * _RUN + AXES[0], *positions[fast + 1 :]]
        length = [minimum(shape[fast] - run * _RUN, _RUN)]
        parts = (x.memlet.view(positions, length) if isinstance(x, View) else x for x in (*operands, *results))
        context.emit(ForeignCall(name, "ufunc", tuple(parts), written=written))

    def row(positions: list[Poly]) -> None:
        promised_loop(context, ceil_divide(shape[fast], _RUN), lambda run: call(positions, run))

    for result in results:
        context.note_effect(result.memlet.array)
    promised_nest(context, shape, [axis for axis in order if axis != fast], row)
    return results
