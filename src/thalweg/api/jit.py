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

from thalweg.api.binding import MismatchError, bind
from thalweg.api.dispatch import Dispatcher, compiling
from thalweg.api.explanation import Explanation
from thalweg.api.graph import Graph
from thalweg.api.sources import SNAPSHOTS, pickled, remember_source, twin_of
from thalweg.api.variants import Native, Variant, put_on, variants_on
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.errors import Location, UnsupportedError
from thalweg.runtime.objects import Call, describe
from thalweg.runtime.settings import is_disabled
from thalweg.runtime.store import Shelf
from thalweg.runtime.vectorcall import with_vectorcall
from thalweg.target import host

if TYPE_CHECKING:
    from thalweg.api.profile import Profile

# Once this many variants of a function are on disk, their sizes count as seen, so that runs stop adding more.
_VARIANTS_BEFORE_GENERALISING = 4
_MOST_VARIANTS = 512


@with_vectorcall
class JitFunction(Dispatcher):
    """A function that compiles itself for each kind of call that it meets."""

    # The frontend knows a compiled function by this attribute of its class.
    python_function: Any = None
    # Whether even the first variant leaves its sizes symbolic.
    sizes_vary = False
    is_stored = True
    runs_plainly = False
    most_variants = sys.maxsize

    def __init__(self, function: types.FunctionType, target: str | None, strict: bool, fastmath: bool) -> None:
        super().__init__(target)
        self._options: dict[str, Any] = {"target": self._target, "strict": strict, "fastmath": fastmath}
        functools.update_wrapper(self, function, updated=())
        self.python_function, self.twin = function, twin_of(function)
        remember_source(function)

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def __repr__(self) -> str:
        return f"<thalweg.jit of {self.python_function.__qualname__}>"

    def __reduce__(self) -> Any:
        return pickled(self, self.python_function, functools.partial(jit, **self._options))

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(self.python_function, (*arguments, *keywords.values()), tuple(keywords))

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if self.runs_plainly:
            return self.python_function(*arguments, **keywords)
        if "dask.array" in sys.modules:
            # It lies above this package, and so is found by name.
            chunked = importlib.import_module("thalweg.integrations.dask")
            if chunked.has_chunks((arguments, keywords)):
                return chunked.call(self, arguments, keywords)
        return super().__call__(*arguments, **keywords)

    def _new_variant(self, call: Call, mismatch: MismatchError | None) -> Variant:
        earlier, shelf = [variant for known in self._variants.values() for variant in known], None
        if len(earlier) >= self.most_variants:
            code = call.function.__code__
            raise UnsupportedError(
                f"`{code.co_name}` has been compiled {len(earlier)} times, and needs another variant because "
                f"{mismatch or 'it has a new number of arguments, or new keywords'}",
                "Pass what changes from call to call as a number or an array.",
                Location(code.co_filename, code.co_firstlineno, code.co_name),
            )
        if self._target != "interpreter" and self.is_stored:
            shelf = Shelf(describe(call.function.__code__), self._options, len(call.arguments), call.keywords)
            shelf.name = call.function.__qualname__
            stored = []
            for file, variant in variants_on(shelf):
                stored.append(variant)
                try:
                    bind(variant.interface, variant.written, call)
                except MismatchError:
                    continue
                shelf.mark_used(file)
                self._disk_hits += 1
                return variant
            earlier += stored if len(stored) >= _VARIANTS_BEFORE_GENERALISING else []
        from thalweg.api import compiler

        program, sizes = compiler.specialise(call, earlier, SNAPSHOTS, self._options["strict"], self.sizes_vary)
        variant = compiler.build(program, self._target, sizes, str(mismatch or ""), self._options["fastmath"])
        self._compiles += 1
        if shelf:
            put_on(shelf, variant)
        return variant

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
        variant = self._variant_for(self._as_call(arguments, keywords))
        code = variant.code
        place = "interpreter" if not isinstance(code, Native) else code.on_device.device if code.on_device else "cpu"
        shown = getattr(self.python_function, "stands_for", self.python_function)
        return Explanation(self.python_function.__qualname__, place, variant, shown.__code__)

    def profile(self, /, *arguments: Any, **keywords: Any) -> Profile:
        """Run this call several times on copies of its arguments, and give the time, bytes and FLOPs of each region."""
        from thalweg.api.profile import profile

        try:
            return profile(self, arguments, keywords)
        except UnsupportedError as refusal:
            raise refusal.with_traceback(None) from None


@overload
def jit(
    function: Callable[..., Any], /, *, target: str | None = None, strict: bool = False, fastmath: bool = False
) -> JitFunction: ...
@overload
def jit(
    *, target: str | None = None, strict: bool = False, fastmath: bool = False
) -> Callable[[Callable[..., Any]], JitFunction]: ...
def jit(function: Any = None, /, *, target: str | None = None, strict: bool = False, fastmath: bool = False) -> Any:
    """Compile a NumPy function on its first call.

    `target` is "cpu", "cuda", "opencl" or "interpreter"; without one, a call runs where its arguments live. `strict`
    refuses to fall back on calls of NumPy itself, and `fastmath` lets float arithmetic be contracted.
    """
    options: dict[str, Any] = {"target": target, "strict": bool(strict), "fastmath": bool(fastmath)}
    if function is None:
        return functools.partial(jit, **options)
    function = function.python_function if isinstance(function, JitFunction) else function
    if isinstance(function, types.MethodType):
        return types.MethodType(jit(function.__func__, **options), function.__self__)
    if not isinstance(function, types.FunctionType):
        raise TypeError(f"jit takes a function that was written in Python, not {function!r}")
    if function.__module__ == "thalweg.ops":
        function = functools.wraps(function, updated=())(_calling(function, function.__name__))
    compiled = JitFunction(function, **options)
    compiled.runs_plainly, compiled.most_variants = is_disabled(), _MOST_VARIANTS
    return compiled


def _calling(function: Callable[..., Any], label: str) -> Any:
    """A function to compile in place of one that the library knows by identity."""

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
