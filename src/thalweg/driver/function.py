"""A Python function with its variants: compiled whole where that can be, and otherwise around regions."""

from __future__ import annotations

import functools
import inspect
import types
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from thalweg.backends.llvm.machine import machine_assembly
from thalweg.driver.dispatch import CacheInfo, compiling, is_gpu, without_collections
from thalweg.driver.explanation import Explanation
from thalweg.driver.sources import remember_source, twin_of
from thalweg.driver.specialiser import FAILURES, Specialiser, as_refusal
from thalweg.driver.variants import Earlier, Native, Variant
from thalweg.errors import UnsupportedError
from thalweg.runtime.failures import MAY_OUTGROW
from thalweg.runtime.objects import Call, describe
from thalweg.runtime.system.disk_cache import Shelf
from thalweg.runtime.system.settings import compiles_every_region
from thalweg.runtime.traces import Trace
from thalweg.runtime.vectorcall import with_vectorcall
from thalweg.target import host

if TYPE_CHECKING:
    from thalweg.driver.fallback import Fallback

# A function with no loop and no array gains too little for more than so many.
_MOST_TRIVIAL_VARIANTS = 8
_OF_FUNCTIONS = ("__code__", "__defaults__", "__kwdefaults__", "__globals__", "__closure__")


class CompiledFunction(Specialiser):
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

    def _another(self, **options: Any) -> Self:
        """One with no variants yet, and with these options changed."""
        made = type(self)(self.python_function, **self._options | options)
        made.most_variants, made.runs_plainly = self.most_variants, self.runs_plainly
        made.falls_back, made._heeds_errstate = self.falls_back, self._heeds_errstate
        return made

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(self.python_function, (*arguments, *keywords.values()), tuple(keywords))

    def _first_call(self) -> Callable[..., Any]:
        return self.python_function if self.runs_plainly else super()._first_call()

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
        from thalweg.driver.fallback import Fallback

        self._fallback = self._fallback or Fallback(self, self.python_function, self._options)
        return self._fallback

    def _again(self, variant: Variant) -> Callable[..., Any] | None:
        return self.python_function if self.falls_back else None

    def _shelf(self, call: Call) -> Shelf:
        shelf = Shelf(describe(call.function.__code__), self._options, len(call.arguments), call.keywords)
        shelf.name = call.function.__qualname__
        return shelf

    def _compile(self, call: Call, earlier: Earlier, cause: str) -> Variant:
        from thalweg.driver import compiler

        program, sizes = compiler.specialise(
            call, earlier, self._options["strict"], lambda _: self.sizes_vary, target=self._target
        )
        if self.falls_back and len(earlier) >= _MOST_TRIVIAL_VARIANTS and compiler.is_trivial(program):
            raise UnsupportedError(f"this has too little work for another variant, which it needs because {cause}")
        may_choose = self.falls_back and not (is_gpu(self._target) or compiles_every_region())
        if may_choose and compiler.loses_to_python(program, call):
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

    def source(self, /, *arguments: Any, **keywords: Any) -> str:
        """The code that is generated for this call: LLVM assembly for the CPU, or the kernels for a GPU.

        The keyword `target` asks for another target's, unless the function has an argument of that name.
        """
        if "target" in keywords and "target" not in inspect.signature(self.python_function).parameters:
            return self._another(target=keywords.pop("target")).source(*arguments, **keywords)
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


@with_vectorcall
class OwnFunction(CompiledFunction):
    """One that thalweg compiles for itself, and that users never hold."""


def calling(function: Callable[..., Any], label: str) -> Any:
    """A function to compile in place of another callable, or of one that the library knows by identity."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)

    # The name keeps its variants on a shelf of their own in the disk cache.
    call.__code__ = call.__code__.replace(co_qualname=label)
    return call


def jit_for_any_size(function: Callable[..., Any], label: str) -> CompiledFunction:
    """A function of the library, compiled once for arrays of every length."""
    compiled = OwnFunction(calling(function, label), None, strict=True, fastmath=False)
    compiled.sizes_vary = True
    return compiled


def jit_trace(trace: Trace) -> CompiledFunction:
    return OwnFunction(calling(trace, trace.__qualname__), None, strict=False, fastmath=False)
