"""Conformance targets for processors that are not at hand.

    PYTHONPATH=tools thalweg conformance --target emulated:aarch64

`aarch64` runs under QEMU, where Python and LLVM are over ten times slower. So this process compiles for the emulated
processor, and only the loader, the call entry, the thread pool and the kernels run there, in aarch64_guest.py.

`avx512` lowers the LLVM code that is made for AVX-512 to this processor's instructions, as QEMU lacks those.
"""

import contextlib
import functools
import pickle
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

from thalweg.api.graphs.compiled_graph import CompiledGraph
from thalweg.backends.llvm.codegen import estimates
from thalweg.backends.llvm.machine import object_file
from thalweg.driver import compiler
from thalweg.driver.variants import encode
from thalweg.runtime.objects import Call
from thalweg.target import LEVELS, Processor, native
from thalweg.testing.conformance import TARGETS, Form, Kernel, Signature, Target, graph_of, prove_form
from thalweg.testing.conformance.targets import Arguments

TOOLS = Path(__file__).parent
ALIGNMENT, GAP, FILLER = 64, 128, 0xA5


class Guest:
    def __init__(self) -> None:
        command = [TOOLS / "aarch64-python", TOOLS / "aarch64_guest.py"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.processor = self._answer()

    def ask(self, *request: object) -> Any:
        pickle.dump(request, self.process.stdin)
        self.process.stdin.flush()
        return self._answer()

    def _answer(self) -> Any:
        if not self.process.stdout.peek():
            guest.cache_clear()
            raise ChildProcessError(f"the emulated process ended with status {self.process.wait()}")
        return pickle.load(self.process.stdout)


# Each worker of the sweep starts its own.
guest = functools.cache(Guest)


def run_in_guest(variants: list[bytes], calls: Sequence[Arguments]) -> None:
    """The arrays travel in one block, each as far off alignment as it is here, with gaps that show a stray store."""
    arrays, spans, end = [array for call in calls for array in call], [], 0
    for array in arrays:
        start = end + GAP + (array.ctypes.data - end) % ALIGNMENT
        spans.append(slice(start, end := start + array.nbytes))
    memory = np.full(end + GAP, FILLER, np.uint8)
    for array, span in zip(arrays, spans, strict=True):
        memory[span] = array.view(np.uint8)
    offsets = (span.start for span in spans)
    places = [[(len(array), array.dtype.name, next(offsets)) for array in call] for call in calls]
    memory[:] = np.frombuffer(guest().ask(variants, places, memory.tobytes()), np.uint8)
    for array, span in zip(arrays, spans, strict=True):
        array.view(np.uint8)[:], memory[span] = memory[span], FILLER
    if stray := np.count_nonzero(memory != FILLER):
        raise AssertionError(f"the kernel wrote {stray} bytes outside its arrays")


def prepare_aarch64(signatures: Sequence[Signature], form: Form) -> Kernel:
    widths: set[int] = set()
    for_guest = mock.patch.object(compiler, "host", lambda: guest().processor)
    with for_guest:
        compiled = CompiledGraph(graph_of(signatures, form), "cpu", lambda made: widths.update(prove_form(made, form)))

    def run(calls: Sequence[Arguments]) -> None:
        with for_guest:
            variants = dict.fromkeys(compiled._run._variant_for(Call(None, arguments)) for arguments in calls)
        run_in_guest(list(map(encode, variants)), calls)

    return Kernel(run, widths)


@contextlib.contextmanager
def lowered_from_avx512() -> Iterator[None]:
    """Estimates of reciprocals name an instruction outright, which LLVM cannot lower, so they are this processor's."""
    wide, estimate = Processor("x86_64-unknown-linux-gnu", "x86-64-v4", LEVELS["x86-64-v4"]), estimates.estimate
    with (
        mock.patch.multiple(compiler, host=lambda: wide, object_file=lambda code, _: object_file(code, native())),
        mock.patch.object(estimates, "estimate", lambda *arguments: estimate(*arguments[:-1], native())),
    ):
        yield


@lowered_from_avx512()
def prepare_avx512(signatures: Sequence[Signature], form: Form) -> Kernel:
    kernel = TARGETS["cpu"].prepare(signatures, form)
    return kernel._replace(run=lowered_from_avx512()(kernel.run))


aarch64, avx512 = Target("aarch64", prepare_aarch64), Target("avx512", prepare_avx512)
