"""The names of Numba's that compiled code uses: types, typed containers, and hints that change no answer."""

import functools
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.host import call_host
from thalweg.frontend.evaluation.numba_rules import ONE_THREAD
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Structure
from thalweg.ir.interface import Path
from thalweg.library.registry import LIBRARY, define

_STAND_INS = "thalweg.runtime.numba.type_names"


@LIBRARY.imports("numba.core.types.abstract.Number", "numba.core.types.scalars.Boolean", f"{_STAND_INS}._Numeric")
def number_type(context: Context, kind: Any, path: Path | None, name: str) -> Any:
    """It converts a number and serves as a dtype, as NumPy's class does."""
    return np.dtype(context.importer.fixed(kind, path, "name")).type


@define("numba.typed.typedlist.List", "thalweg.numba.typed.List", composite=True)
def typed_list(items: Any = (), lsttype: Any = None, allocated: Any = 0) -> list[Any]:
    return list(items)


@define("numba.typed.typeddict.Dict", "thalweg.numba.typed.Dict", composite=True)
def typed_dict(items: Any = ()) -> dict[Any, Any]:
    return dict(items)


@define(method="empty_list empty", of=(type,), passes_on=True)
def empty_container(context: Context, kind: Any, *types: Any, **named: Any) -> Any:
    if not (entry := LIBRARY.find(kind)) or entry.function not in (typed_list, typed_dict):
        raise UnsupportedError(f"this method of {kind.__name__} has no compiled form")
    return context.call(list if entry.function is typed_list else dict)


@define(
    *(
        f"{home}.{name}"
        for home in ("numba.misc.special", "thalweg.numba.stand_ins")
        for name in ("literal_unroll", "literally")
    ),
    passes_on=True,
)
def hint(context: Context, value: Any) -> Any:
    return value


@define("numba.misc.special.pndindex", composite=True)
def parallel_indices(*shape: Any) -> Any:
    return np.ndindex(*shape)


@LIBRARY.imports("thalweg.numba.threads.ThreadCount")
def thread_count(context: Context, function: Any, path: Path | None, name: str) -> Structure:
    return Structure(functools.partial, (int, (context.importer.follow(function, path, ("field", "count")),), None))


@define(_SET_THREADS := "thalweg.numba.threads.set_num_threads")
def set_thread_count(context: Context, n: Any) -> None:
    if context.strict or context.open_loops or context.importer.standalone:
        raise UnsupportedError("set_num_threads is a host call, and is not compiled in a loop, a graph or strictly")
    call_host(context, _SET_THREADS, [n])


@LIBRARY.imports("thalweg.numba.threads.ThreadId")
def thread_id(context: Context, function: Any, path: Path | None, name: str) -> Structure:
    """It is always 0, and so `prange` no longer promises that its trips are independent."""
    if not context.restarts.is_promoted(ONE_THREAD):
        context.restarts.promote(ONE_THREAD)
    return Structure(functools.partial, (int, (0,), None))
