"""The decorator, and what users can ask of the function that it makes."""

from __future__ import annotations

import functools
import importlib
import inspect
import sys
import types
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, overload

from thalweg.api.graphs.graph import Graph
from thalweg.driver.dispatch import compiling
from thalweg.driver.function import CompiledFunction, calling
from thalweg.driver.sources import pickled
from thalweg.driver.specialiser import FAILURES
from thalweg.errors import UnsupportedError
from thalweg.frontend.syntax.source import rules_of
from thalweg.runtime.objects import describe, home_of
from thalweg.runtime.system.settings import is_disabled
from thalweg.runtime.vectorcall import with_vectorcall

if TYPE_CHECKING:
    from thalweg.api.inspection.profile import Profile

_MOST_VARIANTS = 512


@with_vectorcall
class JitFunction(CompiledFunction):
    """A function that compiles itself for each kind of call that it meets."""

    def __reduce__(self) -> Any:
        return pickled(self, self.python_function, functools.partial(jit, **self._options))

    def _choose(self, /, *arguments: Any, **keywords: Any) -> Callable[..., Any]:
        if "dask.array" in sys.modules:
            # It lies above this package, and so is found by name.
            chunked = importlib.import_module("thalweg.integrations.dask")
            if chunked.has_chunks((arguments, keywords)):
                return lambda *_, **__: chunked.call(self, arguments, keywords)
        return super()._choose(*arguments, **keywords)

    @functools.cached_property
    def _numba_type_(self) -> Any:
        """Numba asks for this when its code calls the function."""
        if getattr(sys.modules.get("numba"), "__name__", None) != "numba":
            raise AttributeError("_numba_type_")
        return importlib.import_module("thalweg.integrations.numba").type_for(self)

    def graph(self, /, *arguments: Any, **keywords: Any) -> Graph:
        """The unscheduled graph for arguments of these types and layouts, with symbolic sizes and numbers."""
        bound = inspect.signature(self.python_function, follow_wrapped=False).bind(*arguments, **keywords)
        try:
            with compiling():
                from thalweg.driver import compiler

                return Graph(compiler.export(self.python_function, bound))
        except UnsupportedError as refusal:
            raise refusal.with_traceback(None) from None

    def profile(self, /, *arguments: Any, **keywords: Any) -> Profile:
        """Run this call several times on copies of its arguments, and give the time, bytes and FLOPs of each region."""
        from thalweg.api.inspection.profile import profile, profile_around_regions

        try:
            variant = self._variant_for(self._as_call(arguments, keywords))
        except FAILURES as failure:
            if not self.falls_back:
                raise failure.with_traceback(None) from None
        else:
            return profile(self, variant, arguments, keywords)
        return profile_around_regions(self, arguments, keywords)


@overload
def jit(
    function: Callable[..., Any], /, *, target: str | None = None, strict: bool = False, fastmath: bool = False
) -> JitFunction: ...
@overload
def jit(
    *, target: str | None = None, strict: bool = False, fastmath: bool = False
) -> Callable[[Callable[..., Any]], JitFunction]: ...
def jit(function: Any = None, /, *, target: str | None = None, strict: bool = False, fastmath: bool = False) -> Any:
    """Compile a function on its first call: whole if it can be, and otherwise the regions of it that pay.

    `target` is "cpu", "cuda", "opencl" or "interpreter"; without one, a call runs where its arguments live. `strict`
    refuses to run anything in Python, and `fastmath` lets float arithmetic be contracted and sums reordered.
    """
    options: dict[str, Any] = {"target": target, "strict": bool(strict), "fastmath": bool(fastmath)}
    if function is None:
        return functools.partial(jit, **options)
    if isinstance(function, CompiledFunction) and not rules_of(function.python_function):
        function = function.python_function
    if isinstance(function, types.MethodType):
        return types.MethodType(jit(function.__func__, **options), function.__self__)
    if not callable(function):
        raise TypeError(f"jit takes something that can be called, not {function!r}")
    if not isinstance(function, types.FunctionType) or home_of(function).partition(".")[0] in ("numpy", "thalweg"):
        function = functools.wraps(function, updated=())(calling(function, describe(function)))
    compiled = JitFunction(function, **options)
    compiled.runs_plainly, compiled.most_variants = is_disabled(), _MOST_VARIANTS
    compiled.falls_back, compiled._heeds_errstate = not strict, True
    return compiled
