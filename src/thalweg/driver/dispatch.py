"""What `jit` and `compile` share: a callable that keeps variants, and routes calls to them natively."""

from __future__ import annotations

import contextlib
import functools
import gc
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from thalweg.backends.interpreter import build_result
from thalweg.backends.llvm.machine import LLVM_LOCK
from thalweg.backends.llvm.runtime.frame import Fault
from thalweg.backends.llvm.runtime.perf_map import announce
from thalweg.backends.llvm.runtime.services import first_entry, services
from thalweg.backends.llvm.runtime.tables import Bypass, Table, VariantTable, dispatch_table
from thalweg.backends.races import RaceChecker
from thalweg.driver.binding import MismatchError, bind, pass_guards
from thalweg.driver.variants import Native, Variant
from thalweg.errors import DeviceError, InternalError, UnsupportedError
from thalweg.ir.interface import Result, is_journal, is_state
from thalweg.ir.journal import undoing
from thalweg.runtime import error_state
from thalweg.runtime.devices import open_device
from thalweg.runtime.failures import TOO_DEEP, TOO_LARGE
from thalweg.runtime.interop.foreign import imports_for
from thalweg.runtime.objects import Call, resolve
from thalweg.runtime.pending import LOCK
from thalweg.runtime.tensors import count_write
from thalweg.runtime.vectorcall import Natively, with_vectorcall

TARGETS = ("cpu", "cuda", "opencl", "hip", "interpreter")
_COMPILER_RECURSION = 12_000
# Another thread may rebind what a guard reads, between the choice of a variant and its call.
_ATTEMPTS = 12

# One thread compiles at a time. A fork waits for it, so that the child finds the compiler in a whole state.
# A fork takes the locks that were registered last first, and so in the order in which a compile takes them.
for _held in (LLVM_LOCK, LOCK):
    os.register_at_fork(before=_held.acquire, after_in_parent=_held.release, after_in_child=_held.release)


def is_gpu(target: str | None) -> bool:
    return target not in (None, "cpu", "interpreter")


@contextlib.contextmanager
def without_collections() -> Iterator[None]:
    """A compile makes many objects and few cycles, and a collection would walk the whole of the user's heap."""
    collects = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collects:
            gc.enable()


@contextlib.contextmanager
def compiling() -> Iterator[None]:
    with LOCK, without_collections():
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(max(limit, _COMPILER_RECURSION))
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)


class CacheInfo(NamedTuple):
    """How many variants were compiled, how many were loaded from disk, and how many there are in memory."""

    compiles: int
    disk_hits: int
    variants: int


@with_vectorcall
class _Trial(Natively):
    """Tries these tables, and then calls what `choose` gives for the same arguments."""

    def __init__(self, tables: list[Table], choose: Callable[..., Any]) -> None:
        self._choose = choose
        self.route(services().entry if tables else first_entry(), *dispatch_table(tables, "_choose"))


class Dispatcher(Natively):
    """Variants are grouped by the form of the call: the number of its arguments, and its keywords.

    Python only chooses what is to take a call. The native entry then calls that, so no frame of ours is around it.
    """

    # Whether a call is left to Python, or refused, when `np.errstate` asks for exceptions.
    _heeds_errstate = False

    def __init__(self, target: str | None) -> None:
        if target not in (None, *TARGETS) and not re.fullmatch(r"(cuda|opencl):(0|[1-9][0-9]*)", str(target)):
            raise ValueError(f"unknown target {target!r}: the targets are {', '.join(map(repr, TARGETS))}")
        self._target = target
        self._variants: dict[tuple[int, tuple[str, ...]], list[Variant]] = {}
        self._kernels: dict[object, tuple[int, Any]] = {}
        self._tables: dict[Variant, VariantTable] = {}
        self._bypasses: dict[Any, Bypass] = {}
        self._compiles = self._disk_hits = 0

    if not TYPE_CHECKING:
        # Python looks here only until there is a native entry.
        __call__ = property(lambda self: self._first_call())

    def _first_call(self) -> Callable[..., Any]:
        return _Trial(self._ways(), self._choose)

    def _ways(self) -> list[Table]:
        return [*self._tables.values(), *self._bypasses.values()]

    def bypass(self, key: Any, table: Bypass | None) -> None:
        """Add, replace or remove a way for the calls that no variant takes."""
        with LOCK:
            self._bypasses = {k: way for k, way in (self._bypasses | {key: table}).items() if way}
            self.route(services().entry, *dispatch_table(self._ways(), "_choose"))

    def _again(self, variant: Variant) -> Callable[..., Any] | None:
        """What runs the call from its start in Python, if the variant does nothing before it returns."""
        return None

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        raise NotImplementedError

    def _new_variant(self, call: Call, mismatch: MismatchError | None) -> Variant:
        """`mismatch` is how the call differs from the latest variant."""
        raise NotImplementedError

    def _variant_for(self, call: Call) -> Variant:
        with compiling():
            known, mismatch = self._variants.setdefault((len(call.arguments), call.keywords), []), None
            for variant in known:
                try:
                    bind(variant.interface, variant.written, call)
                    return variant
                except MismatchError as error:
                    mismatch = error.with_traceback(None)
            known.append(self._new_variant(call, mismatch))
            return known[-1]

    def _link(self, variant: Variant, native: Native, call: Call) -> VariantTable:
        with compiling():
            code, more, _ = key = native.code, native.on_device, native.layout.foreign
            if more and more.device == "hip":
                raise DeviceError("code for HIP is only printed, by `source`: use target='opencl' on an AMD GPU")
            device: Any = more and open_device(more.device)
            if key not in self._kernels:
                self._kernels[key] = (
                    device.link(code, more.source, more.kernels, more.constants)
                    if more
                    else services().load_kernel(code, **imports_for(native.layout.foreign))
                )
                announce(code, "kernel", self._kernels[key][0], variant.name)
            kernel, guards = self._kernels[key], pass_guards(variant.interface, call)
            again = self._again(variant) if variant.is_pure else None
            repeats = functools.partial(_is_repeated, variant) if again else lambda _: False
            layout, written, heeds = native.layout, variant.written, self._heeds_errstate
            table = VariantTable(
                guards, variant.interface, written, layout, kernel, call, device, heeds, again, repeats
            )
            self._tables[variant] = table
            self.route(services().entry, *dispatch_table(self._ways(), "_choose"))
            return table

    def _choose(self, /, *arguments: Any, **keywords: Any) -> Callable[..., Any]:
        """What is to take a call that no native table has."""
        return self._runner(self._as_call(arguments, keywords), _ATTEMPTS, "")

    def _runner(self, call: Call, attempts: int, reason: str) -> Callable[..., Any]:
        """`reason` is why the last attempt failed."""
        if not attempts:
            raise InternalError(
                f"internal error in thalweg: {reason}\n"
                "Unless something that the function reads changes each time it is read, please report this."
            )
        try:
            if self._heeds_errstate and error_state.raises(error_state.VARIABLE.get()):
                raise UnsupportedError("compiled code raises no floating-point errors, and np.errstate asks for them")
            variant = self._variant_for(call)
            if not isinstance(variant.code, Native):
                return functools.partial(self._interpret, variant, bind(variant.interface, variant.written, call), call)
            reason = "the native entry refuses a call that passes the variant's guards in Python"
            table = self._link(variant, variant.code, call)
            return _Trial([table], lambda *_, **__: self._runner(call, attempts - 1, reason))
        except UnsupportedError as refusal:
            raise refusal.with_traceback(None) from None
        except MismatchError as mismatch:
            reason = f"the variant that was made for this call does not fit it: {mismatch}"
        return self._runner(call, attempts - 1, reason)

    def _interpret(self, variant: Variant, values: dict[Any, Any], call: Call, /, *given: Any, **named: Any) -> Any:
        assert not isinstance(variant.code, Native)
        for path in variant.written:
            count_write(resolve(path, call))
        # Each look at the path of a journal would make a new one.
        found = {
            Result("object", p.path): values[p.definition] for p in variant.interface.parameters if is_journal(p.path)
        }
        states = [values[p.definition] for p in variant.interface.parameters if is_state(p.path)]
        saved = [(state, state.copy()) for state in states]
        try:
            outcome = RaceChecker(values, call).run(variant.code)
        except BaseException as error:
            is_doubted = isinstance(error, UnsupportedError | TypeError | AttributeError | RecursionError)
            again = self._again(variant) if variant.is_pure and (is_doubted or TOO_LARGE in str(error)) else None
            if unwinding := undoing(variant.interface) if again else variant.interface.unwinding:
                build_result(unwinding, (), call, found)
            if not again:
                raise
            for state, before in saved:
                state[:] = before
            return again(*given, **named)
        return build_result(outcome.result, outcome.values, call, found)

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._compiles, self._disk_hits, sum(map(len, self._variants.values())))


def _is_repeated(variant: Variant, fault: Fault) -> bool:
    """Whether Python must have the last word: its integers and its stack are larger, and it knows its own types."""
    is_ours = fault.exception in ("thalweg.UnsupportedError", "TypeError", "AttributeError")
    return variant.is_brief or is_ours or fault.message in ((TOO_LARGE,), (TOO_DEEP,))
