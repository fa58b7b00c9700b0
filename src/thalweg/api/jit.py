"""The decorator, and the compiled function that it makes."""

from __future__ import annotations

import functools
import hashlib
import importlib
import inspect
import linecache
import sys
import types
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, overload

from thalweg.api.dispatch import CacheInfo, compiling, without_collections
from thalweg.api.explanation import Explanation
from thalweg.api.graph import Graph
from thalweg.api.sources import pickled, remember_source, twin_of
from thalweg.api.specialiser import FAILURES, Specialiser, as_refusal
from thalweg.api.variants import Native, Variant
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.errors import UnsupportedError
from thalweg.runtime.failures import MAY_OUTGROW
from thalweg.runtime.objects import Call, describe, home_of
from thalweg.runtime.settings import compiles_every_region, is_disabled
from thalweg.runtime.store import Shelf
from thalweg.runtime.vectorcall import with_vectorcall
from thalweg.target import host

if TYPE_CHECKING:
    from thalweg.api.fallback import Fallback
    from thalweg.api.profile import Profile

_MOST_VARIANTS = 512
# A function with no loop and no array gains too little for more than so many.
_MOST_TRIVIAL_VARIANTS = 8
_OF_FUNCTIONS = ("__code__", "__defaults__", "__kwdefaults__", "__globals__", "__closure__")


@with_vectorcall
class JitFunction(Specialiser):
    """A function that compiles itself for each kind of call that it meets."""

    # The frontend knows a compiled function by this attribute of its class.
    python_function: Any = None
    runs_plainly = False

    def __init__(self, function: types.FunctionType, target: str | None, strict: bool, fastmath: bool) -> None:
        super().__init__({"target": target, "strict": strict, "fastmath": fastmath})
        functools.update_wrapper(self, function, updated=())
        self.python_function, self.twin = function, twin_of(function)
        self._fallback: Fallback | None = None
        remember_source(function)

    def __getattr__(self, name: str) -> Any:
        """So that it passes for the function with those who inspect it."""
        if name.startswith("_") and name not in _OF_FUNCTIONS:
            raise AttributeError(f"a compiled function has no attribute {name!r}")
        return getattr(self.python_function, name)

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def __repr__(self) -> str:
        return f"<thalweg.jit of {self.python_function.__qualname__}>"

    def __reduce__(self) -> Any:
        return pickled(self, self.python_function, functools.partial(jit, **self._options))

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(self.python_function, (*arguments, *keywords.values()), tuple(keywords))

    def _first_call(self) -> Callable[..., Any]:
        return self.python_function if self.runs_plainly else super()._first_call()

    def _choose(self, /, *arguments: Any, **keywords: Any) -> Callable[..., Any]:
        if "dask.array" in sys.modules:
            # It lies above this package, and so is found by name.
            chunked = importlib.import_module("thalweg.integrations.dask")
            if chunked.has_chunks((arguments, keywords)):
                return lambda *_, **__: chunked.call(self, arguments, keywords)
        return super()._choose(*arguments, **keywords)

    @without_collections()
    def _runner(self, call: Call, attempts: int, reason: str) -> Callable[..., Any]:
        if not self.falls_back:
            return super()._runner(call, attempts, reason)
        try:
            if not (self._fallback and self._fallback.has_refused(call)):
                return super()._runner(call, attempts, reason)
            return self.fallback().runner(call, None)
        except FAILURES as failure:
            refusal = as_refusal(failure)
        return self.fallback().runner(call, refusal)

    def fallback(self) -> Fallback:
        from thalweg.api.fallback import Fallback

        self._fallback = self._fallback or Fallback(self, self.python_function, self._options)
        return self._fallback

    def _again(self, variant: Variant) -> Callable[..., Any] | None:
        return self.python_function if self.falls_back else None

    def _shelf(self, call: Call) -> Shelf:
        shelf = Shelf(describe(call.function.__code__), self._options, len(call.arguments), call.keywords)
        shelf.name = call.function.__qualname__
        return shelf

    def _compile(self, call: Call, earlier: list[Variant], cause: str) -> Variant:
        from thalweg.api import compiler

        program, sizes = compiler.specialise(call, earlier, self._options["strict"], lambda _: self.sizes_vary)
        if self.falls_back and len(earlier) >= _MOST_TRIVIAL_VARIANTS and compiler.is_trivial(program):
            raise UnsupportedError(f"this has too little work for another variant, which it needs because {cause}")
        if self.falls_back and not compiles_every_region() and compiler.loses_to_python(program, call):
            raise UnsupportedError("its loop is mostly host calls, which Python makes at less cost")
        variant = compiler.build(program, self._target, sizes, cause, self._options["fastmath"])
        if self.falls_back and variant.outgrowing:
            (refusal := UnsupportedError(MAY_OUTGROW, location=variant.outgrowing[0])).premises = variant.interface
            raise refusal
        return variant

    def cache_info(self) -> CacheInfo:
        """Its regions count too."""
        counts = super().cache_info(), *(region.cache_info() for region in self._regions())
        return CacheInfo(*map(sum, zip(*counts, strict=True)))

    def _regions(self) -> list[Any]:
        return list(self._fallback.regions.values()) if self._fallback else []

    def _native(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Native:
        code = self._variant_for(self._as_call(arguments, keywords)).code
        if not isinstance(code, Native):
            raise ValueError("the interpreter generates no code: print the function's graph instead")
        return code

    def graph(self, /, *arguments: Any, **keywords: Any) -> Graph:
        """The unscheduled graph for arguments of these types and layouts, with symbolic sizes and numbers."""
        bound = inspect.signature(self.python_function, follow_wrapped=False).bind(*arguments, **keywords)
        try:
            with compiling():
                from thalweg.api import compiler

                return Graph(compiler.export(self.python_function, bound))
        except UnsupportedError as refusal:
            raise refusal.with_traceback(None) from None

    def source(self, /, *arguments: Any, **keywords: Any) -> str:
        """The code that is generated for this call: LLVM assembly for the CPU, or the kernels for a GPU.

        The keyword `target` asks for another target's, unless the function has an argument of that name.
        """
        if "target" in keywords and "target" not in inspect.signature(self.python_function).parameters:
            options = self._options | {"target": keywords.pop("target")}
            return jit(self, **options).source(*arguments, **keywords)
        native = self._native(arguments, keywords)
        return native.on_device.source if native.on_device else native.assembly

    def assembly(self, /, *arguments: Any, **keywords: Any) -> str:
        """The machine code that runs on the host for this call, as text."""
        with compiling():
            return machine_assembly(self._native(arguments, keywords).assembly, host())

    def explain(self, /, *arguments: Any, **keywords: Any) -> Explanation:
        """What was fused, vectorised and threaded for this call, line by line, and why not."""
        call, shown = (
            self._as_call(arguments, keywords),
            getattr(self.python_function, "stands_for", self.python_function),
        )
        try:
            variant = self._variant_for(call)
        except FAILURES as failure:
            if not self.falls_back:
                raise
            return self.fallback().explanation(as_refusal(failure))
        return Explanation.of_variant(self.python_function.__qualname__, variant, shown.__code__)

    def profile(self, /, *arguments: Any, **keywords: Any) -> Profile:
        """Run this call several times on copies of its arguments, and give the time, bytes and FLOPs of each region."""
        from thalweg.api.profile import profile, profile_around_regions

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
    refuses to run anything in Python, and `fastmath` lets float arithmetic be contracted.
    """
    options: dict[str, Any] = {"target": target, "strict": bool(strict), "fastmath": bool(fastmath)}
    if function is None:
        return functools.partial(jit, **options)
    function = function.python_function if isinstance(function, JitFunction) else function
    if isinstance(function, types.MethodType):
        return types.MethodType(jit(function.__func__, **options), function.__self__)
    if not callable(function):
        raise TypeError(f"jit takes something that can be called, not {function!r}")
    if not isinstance(function, types.FunctionType) or home_of(function).partition(".")[0] in ("numpy", "thalweg"):
        function = functools.wraps(function, updated=())(_calling(function, describe(function)))
    compiled = JitFunction(function, **options)
    compiled.runs_plainly, compiled.most_variants = is_disabled(), _MOST_VARIANTS
    compiled.falls_back, compiled._heeds_errstate = not strict, True
    return compiled


def _calling(function: Callable[..., Any], label: str) -> Any:
    """A function to compile in place of another callable, or of one that the library knows by identity."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)

    # The name keeps its variants on a shelf of their own in the disk cache.
    call.__code__ = call.__code__.replace(co_qualname=label)
    return call


def jit_for_any_size(function: Callable[..., Any], label: str) -> JitFunction:
    """A function of the library, compiled once for arrays of every length."""
    compiled = JitFunction(_calling(function, label), None, strict=True, fastmath=False)
    compiled.sizes_vary = True
    return compiled


def jit_from_text(text: str, names: dict[str, Any]) -> JitFunction:
    """The one function that generated text defines, with these globals."""
    name, namespace = text.removeprefix("def ").partition("(")[0], {"__name__": "generated", **names}
    file = f"<{name} {hashlib.sha256(text.encode()).hexdigest()[:12]}>"
    linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
    exec(compile(text, file, "exec"), namespace)
    return JitFunction(namespace[name], None, strict=False, fastmath=False)
