"""`prange`, and Numba's, which is known by name and never imported."""

from typing import Any

from thalweg.frontend.evaluation.prange.loops import ParallelRange
from thalweg.frontend.state.context import Context
from thalweg.library.registry import define


@define("thalweg.api.threads.prange", "numba.misc.special.prange")
def prange(context: Context, *bounds: Any) -> Any:
    if not 1 <= len(bounds) <= 3:
        context.fail(TypeError, f"prange expected 1 to 3 arguments, got {len(bounds)}")
    return ParallelRange(range, context.call(range, *bounds).parts)
