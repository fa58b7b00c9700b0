"""What `jit` and `compile` share: a callable that keeps variants, and routes calls to them natively."""

from __future__ import annotations

import contextlib
import gc
import os
import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from thalweg.api.binding import MismatchError, bind, pass_guards
from thalweg.api.variants import Native, Variant
from thalweg.backends.interpreter import build_result
from thalweg.backends.llvm.machine import LLVM_LOCK
from thalweg.backends.llvm.perf_map import announce
from thalweg.backends.llvm.services import services
from thalweg.backends.llvm.tables import VariantTable, dispatch_table
from thalweg.backends.races import RaceChecker
from thalweg.errors import DeviceError, UnsupportedError
from thalweg.runtime.devices import open_device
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
    """Calls one variant, and gives itself in place of a result if the native entry refuses the call."""

    def __init__(self, table: VariantTable) -> None:
        self.route(services().entry, *dispatch_table([table], "__call__"))

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self


class Dispatcher(Natively):
    """Variants are grouped by the form of the call: the number of its arguments, and its keywords."""

    def __init__(self, target: str | None) -> None:
        if target not in (None, *TARGETS) and not re.fullmatch(r"(cuda|opencl):(0|[1-9][0-9]*)", str(target)):
            raise ValueError(f"unknown target {target!r}: the targets are {', '.join(map(repr, TARGETS))}")
        self._target = target
        self._variants: dict[tuple[int, tuple[str, ...]], list[Variant]] = {}
        self._kernels: dict[object, tuple[int, Any]] = {}
        self._tables: dict[Variant, VariantTable] = {}
        self._compiles = self._disk_hits = 0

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
            code, more = key = native.code, native.on_device
            if more and more.device == "hip":
                raise DeviceError("code for HIP is only printed, by `source`: use target='opencl' on an AMD GPU")
            device: Any = more and open_device(more.device)
            if key not in self._kernels:
                self._kernels[key] = (
                    device.link(code, more.source, more.kernels, more.constants)
                    if more
                    else services().load_kernel(code)
                )
                announce(code, "kernel", self._kernels[key][0], variant.name)
            inputs, kernel = [p.path for p in variant.interface.parameters], self._kernels[key]
            guards = pass_guards(variant.interface, call)
            table = VariantTable(guards, inputs, variant.written, native.layout, kernel, call, device)
            self._tables[variant] = table
            self.route(services().entry, *dispatch_table(list(self._tables.values()), "__call__"))
            return table

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        """The way of a call that no native variant has taken."""
        call = self._as_call(arguments, keywords)
        for _ in range(_ATTEMPTS):
            try:
                variant = self._variant_for(call)
                if not isinstance(variant.code, Native):
                    values = bind(variant.interface, variant.written, call)
                    for path in variant.written:
                        count_write(resolve(path, call))
                    outcome = RaceChecker(values, call).run(variant.code.body)
                    return build_result(outcome.result, outcome.values, call)
                trial = _Trial(self._link(variant, variant.code, call))
            except UnsupportedError as refusal:
                raise refusal.with_traceback(None) from None
            except MismatchError as mismatch:
                reason = f"the variant that was made for this call does not fit it: {mismatch}"
                continue
            if (result := trial(*arguments, **keywords)) is not trial:
                return result
            reason = "the native entry refuses a call that passes the variant's guards in Python"
        raise RuntimeError(
            f"internal error in thalweg: {reason}\n"
            "Unless something that the function reads changes each time it is read, please report this."
        )

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._compiles, self._disk_hits, sum(map(len, self._variants.values())))
