"""For composites: calls of the compiled routines of NumPy, SciPy and the C library, found by name."""

from collections.abc import Callable
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Function, Scalar, View, as_scalar
from thalweg.ir.dtypes import DTYPES
from thalweg.ir.expressions import Value
from thalweg.ir.nodes import ForeignCall
from thalweg.library.registry import define


def may_call_routines(context: Context) -> bool:
    """A graph that is kept makes a host call where it may, since that can be stored and can run on any target."""
    return context.library.calls_routines and (context.strict or not context.importer.standalone)


def call_routine(
    finder: Callable[[str], int], name: str, *arguments: Any, writes: tuple[int, ...] = (), gives: str = ""
) -> Any:
    """Call the C function at `finder(name)`. It touches only its arguments, and `writes` those at these positions.

    An array is passed as the address of its first element, and a number in its own dtype. `gives` names the dtype of
    the result. The last array is taken as the measure of the work. Only compiled code calls this.
    """
    raise NotImplementedError


@define(call_routine, passes_on=True)
def _call_routine(
    context: Context, finder: Function, name: str, *arguments: Any, writes: tuple[int, ...] = (), gives: str = ""
) -> Scalar | None:
    if not may_call_routines(context):
        raise NoLoweringError(f"the routine `{name}`, in a stored graph or on a GPU,")
    for at in writes:
        context.note_effect(arguments[at].memlet.array)
    values = tuple(x.memlet if isinstance(x, View) else as_scalar(x).expr for x in arguments)
    results = [Value("answer", DTYPES[gives])] if gives else []
    title = f"{finder.live.__module__}:{finder.live.__name__} {name}"
    context.emit(ForeignCall(title, "routine", values, tuple(results), frozenset(writes)))
    return Scalar(results[0]) if gives else None
