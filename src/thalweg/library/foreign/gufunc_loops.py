"""For composites: the inner loops of NumPy's generalised ufuncs, which give NumPy's bits with no Python."""

import pkgutil
import re
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.prange.loops import promised_nest
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import AXES, Memlet, Value, compare, from_poly
from thalweg.ir.nodes import ForeignCall
from thalweg.library.emit.element_loops import store
from thalweg.library.foreign.routines import may_call_routines
from thalweg.library.registry import define
from thalweg.runtime.interop.foreign import has_loops
from thalweg.symbolic.polynomial import ONE, Poly, ceil_divide, maximum, minimum, product

# One call takes about so many elements of its first operand, which pays for its workspace. Threads share the calls.
_RUN_ELEMENTS = 512
# For a larger matrix LAPACK has threads of its own.
_MOST_SHARED_ELEMENTS = 96 * 96


def call_gufunc(name: str, *arrays: Any, updates: bool = False) -> Any:
    """Whether the loop for these dtypes flagged an invalid operation, which is how those of `numpy.linalg` fail.

    The inputs come first, and then the outputs. All have the same leading axes, and sizes that fit the signature.
    A loop that `updates` also writes its first input. Only compiled code calls this.
    """
    raise NotImplementedError


def _has_whole_steps(view: View) -> bool:
    """The loops count their strides in elements."""
    steps = view.memlet.strides() if view.memlet.is_strided else (ONE,)
    return all(factor % view.dtype.itemsize == 0 for step in steps for _, factor in step.terms)


@define(call_gufunc)
def _call_gufunc(context: Context, name: str, *arrays: View, updates: bool = False) -> Any:
    ufunc = pkgutil.resolve_name(name)
    if not may_call_routines(context) or not has_loops(ufunc):
        raise NoLoweringError(f"the loop of `{ufunc.__name__}`, in a stored graph or on a GPU,")
    codes = "".join(view.dtype.char for view in arrays)
    title = f"{name} {codes[: ufunc.nin]}->{codes[ufunc.nin :]}"
    views = [view if _has_whole_steps(view) else context.call(np.copy, view) for view in arrays]
    cores = [re.findall(r"\w+", core) for core in re.findall(r"\(.*?\)", ufunc.signature)]
    rank = views[0].ndim - len(cores[0])
    sizes = {
        label: size
        for view, core in zip(views, cores, strict=True)
        for label, size in zip(core, view.shape[rank:], strict=True)
    }
    written = frozenset((0,) if updates else ()) | frozenset(range(ufunc.nin, ufunc.nargs))
    for at in written:
        context.note_effect(views[at].memlet.array)

    def call(positions: list[Poly], length: Poly) -> Value:
        parts: list[Memlet] = [
            view.memlet.view([*positions, *AXES[1 : 1 + len(core)]], [length, *view.shape[rank:]])
            for view, core in zip(views, cores, strict=True)
        ]
        flag = Value("invalid", BOOL)
        context.emit(ForeignCall(title, "gufunc", (*parts, *map(from_poly, sizes.values())), (flag,), written))
        return flag

    if not rank:
        return Scalar(call([], ONE))
    *outer, count = views[0].shape[:rank]
    elements = maximum(product(views[0].shape[rank:]), 1)
    is_large = context.specialise(compare("less", _MOST_SHARED_ELEMENTS, elements))
    run = maximum(count, 1) if is_large else ceil_divide(ONE * _RUN_ELEMENTS, elements)
    runs = ONE if is_large else ceil_divide(count, run)
    flags = context.allocate(BOOL, (*outer, runs))

    def one_run(positions: list[Poly]) -> None:
        *slow, first = positions
        store(context, flags, positions, call([*slow, first * run + AXES[0]], minimum(count - first * run, run)))

    promised_nest(context, flags.shape, range(rank), one_run)
    return context.call(np.any, flags)
