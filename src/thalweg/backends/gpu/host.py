"""Emit the host's side of a program for a GPU: its control, its allocations and its launches, as native code."""

from typing import Any

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.backends.gpu.dialects import DIALECTS
from thalweg.backends.gpu.kernels import Source
from thalweg.backends.llvm.builder import WORD, Function, Register, Variable, Word
from thalweg.backends.llvm.codegen.accesses import Place
from thalweg.backends.llvm.codegen.expressions import Buffer
from thalweg.backends.llvm.codegen.kernel import Code, Unit
from thalweg.backends.llvm.runtime import frame, memory_pool
from thalweg.ir import nodes
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.traversal import walk
from thalweg.target import Processor


def emit_program(
    program: nodes.Program,
    written: set[nodes.Definition],
    aliases: Aliases,
    kind: str,
    processor: Processor,
    counters: Any = None,
) -> tuple[str, frame.Layout, Source, tuple[bytes, ...]]:
    """The LLVM assembly of a module that exports `kernel`, the layout of its frame, its kernels and its constants."""
    code: _HostCode = (counters.watching(program, _HostCode) if counters else _HostCode).of_kernel(
        Unit(program, processor)
    )
    code.prepare(program, aliases, kind)
    return *code.program(program, written), code.source, tuple(code.constants)


class _HostCode(Code):
    """The host reads the mailbox from a copy on its stack, which each barrier brings up to date."""

    may_cut = False

    def __init__(self, kernel: Unit, function: Function, call: Register) -> None:
        super().__init__(kernel, function, call)
        self.constants: list[bytes] = []
        self.mailbox_address = Variable(function, "i64", 0)
        self.record, self.loaded = (self.imported(name) for name in ("device_record", "device_loaded"))

    def imported(self, name: str) -> Register:
        return self.f.address_of(self.f.module.data(name, "external global i64"))

    def prepare(self, program: nodes.Program, aliases: Aliases, kind: str) -> None:
        every = list(walk(program.body))
        kernels = [node for node in every if isinstance(node, nodes.Map) and node.schedule == "groups"]
        self.mailbox = next((n.array for n in every if isinstance(n, nodes.Allocate) and n.space == "mailbox"), None)
        self.source = Source(DIALECTS[kind], aliases, self.mailbox if any(effects(k).raises for k in kernels) else None)
        self.launches = {kernel: self.source.add(kernel) for kernel in kernels}
        self.mailbox_words = (self.mailbox and self.mailbox.shape[0].constant) or 1
        self.copy = self.f.stack(f"[{self.mailbox_words} x i64]")
        # The faults of kernels come first, so that a number in the mailbox says which.
        for failed in self.source.failures:
            words = iter(range(self.kernel.first_output, 2**31))
            parts = (p if isinstance(p, str) else frame.Slot(next(words), p.dtype.name) for p in failed.failure.message)
            self.kernel.faults.append(frame.Fault(failed.failure.exception, tuple(parts), failed.location))
            self.kernel.words = max(self.kernel.words, next(words))

    def wait(self) -> None:
        self.f.call("i64", "device_wait", self.record)

    def pool(self) -> Register:
        return self.record

    def data_of(self, block: Register) -> Register:
        return block[memory_pool.DATA].offset(0)

    def place(self, memlet: Memlet) -> Place:
        assert memlet.array is self.mailbox, f"the host cannot reach {memlet.array}"
        return Place(self.pointer(self.copy, memlet.address), WORD, memlet.dtype, 1)

    def drive(self, operation: str, *arguments: Word) -> None:
        status = self.f.call("i64", f"device_{operation}", self.record, *arguments)
        with self.f.when(status.differs(0), rarely=True):
            self.call[frame.DRIVER_STATUS] = status
            self.stop(frame.DRIVER_FAILED)

    def node(self, node: nodes.Node) -> None:
        match node:
            case nodes.Map(schedule="groups"):
                self.launch(node)
            case nodes.Allocate(array, "mailbox"):
                self.allocate(array)
                if self.source.mailbox:
                    self.drive("zero", address := self.address(array), WORD)
                    self.mailbox_address.set(address)
            case nodes.Barrier():
                assert self.mailbox
                # A poll gives up the GIL.
                self.leave_unless_zero(self.f.call("i64", "thalweg_poll", self.call))
                self.drive("download", *self.download_of(self.address(self.mailbox)))
                self.forget_loads()
                if self.source.mailbox:
                    with self.f.when(self.copy[0].differs(0), rarely=True):
                        self.leave(frame.FIRST_FAILURE)
            case _:
                super().node(node)

    def address(self, array: Array) -> Register:
        return self.known[array].data.convert("ptrtoint", "i64")  # type: ignore[no-any-return]

    def download_of(self, mailbox: Register) -> tuple[Word, ...]:
        return self.copy.convert("ptrtoint", "i64"), mailbox, self.mailbox_words * WORD

    def constant(self, array: Array, data: bytes) -> None:
        self.known[array] = Buffer(self.loaded[len(self.source.names) + len(self.constants)].offset(0), self.f.word(0))
        self.constants.append(data)

    def launch(self, kernel: nodes.Map) -> None:
        f, (number, items, arrays, values) = self.f, self.launches[kernel]
        with f.when((groups := self.poly(kernel.stop)) > 0):
            words = f.stack(f"[{len(arrays) + len(values)} x i64]")
            for at, array in enumerate(arrays):
                words[at] = self.address(array)
            for at, value in enumerate(values, len(arrays)):
                words[at] = self.known[value].convert("zext", "i8") if value.dtype is BOOL else self.known[value]
            counts = len(arrays), len(arrays) + len(values)
            self.drive("launch", self.loaded[number], groups, items, words.convert("ptrtoint", "i64"), *counts)

    def finish(self) -> None:
        """Whatever stopped the host, a kernel that failed before it did so first."""
        f = self.f
        f.arrive(self.cleanup)
        f.forget()
        self.cleanup, status = f.label(), self.status.get()
        has_failed = (status <= frame.OUT_OF_MEMORY) & self.mailbox_address.get().differs(0)
        with f.when(has_failed, rarely=True):
            is_read = f.call("i64", "device_download", self.record, *self.download_of(self.mailbox_address.get()))
            with f.when(is_read.equals(0) & self.copy[0].differs(0)):
                self.call[frame.STATUS] = failure = f.word(frame.FIRST_FAILURE + 1) - self.copy[0]
                self.status.set(failure)
                for word in range(min(self.kernel.words - self.kernel.first_output, self.mailbox_words - 1)):
                    self.call[self.kernel.first_output + word] = self.copy[1 + word]
        super().finish()
