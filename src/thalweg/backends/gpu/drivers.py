"""Generate the native functions through which compiled code and Python use a device, for each vendor's interface.

Each takes the device's record first, and gives the driver's status. A record is a memory pool with more words after
it. `launch(record, kernel, groups, items, words, arrays, count)` takes the kernel's arguments as words, of which the
first few are the addresses of arrays.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Variable, Word
from thalweg.backends.llvm.runtime.memory_pool import POOL_WORDS

ARITIES = {"allocate": 2, "free": 2, "launch": 7, "upload": 4, "download": 4, "copy": 4, "zero": 3, "wait": 1}
IS_INHERITED, ALLOCATION_STATUS, CONTEXT, QUEUE, BUFFERS, _CURSOR, _LOCK, _LAUNCHES, RECORD_WORDS = range(
    POOL_WORDS, POOL_WORDS + 9
)
# No driver has this status. It is given in the child of a fork, where the parent's contexts do not work.
INHERITED = -(2**20)

# OpenCL has buffers and no addresses. So an address is made up: a buffer's place in a table, and an offset in it.
MOST_BUFFERS, _OFFSET_BITS, _NOT_ON_THE_HOST = 2**20, 40, 2**62
_LAUNCHES_IN_FLIGHT = 256
_READ_WRITE = 1


class Driver:
    """Has a method for each of ARITIES, which gives the status; `allocate` gives the address too."""

    def __init__(self, f: Function) -> None:
        self.f, self.record = f, f.arguments[0]

    @classmethod
    def module(cls) -> Module:
        module = Module()
        for name, arity in ARITIES.items():
            f = module.function(f"device_{name}", "i64", ["i64"] * arity)
            driver = cls(f)
            with f.when(driver.record[IS_INHERITED].differs(0)):
                driver.finish(name, f.word(INHERITED), f.word(0))
            operation: Callable[..., Register] = getattr(driver, name)
            address = Variable(f, "i64", 0)
            with driver.entered():
                status = operation(*f.arguments[1:], *([address] if name == "allocate" else []))
            driver.finish(name, status, address.get())
        return module

    def finish(self, name: str, status: Register, address: Register) -> None:
        if name == "allocate":
            self.record[ALLOCATION_STATUS] = status
        self.f.give(status.equals(0).select(address, 0) if name == "allocate" else status)

    @contextmanager
    def entered(self) -> Iterator[None]:
        yield

    def call(self, name: str, *arguments: Word) -> Register:
        return self.f.call("i32", name, *arguments).convert("sext", "i64")

    def narrow(self, value: Word) -> Register:
        return self.f.word(value).convert("trunc", "i32")


class Cuda(Driver):
    """All work goes to the legacy default stream of the device's primary context, as PyTorch's and CuPy's does."""

    @contextmanager
    def entered(self) -> Iterator[None]:
        self.call("cuCtxPushCurrent", self.record[CONTEXT])
        yield
        self.call("cuCtxPopCurrent", self.f.stack("i64"))

    def allocate(self, size: Register, address: Variable) -> Register:
        return self.call("cuMemAlloc", address.slot, size)

    def free(self, address: Register) -> Register:
        self.wait()
        return self.call("cuMemFree", address)

    def launch(
        self, kernel: Register, groups: Register, items: Register, words: Register, _: Register, count: Register
    ) -> Register:
        places = self.f.define("ptr", f"alloca i64, {count + 1}")
        with self.f.counting(0, count) as at:
            places[at] = words + at * WORD
        sizes: list[Word] = [groups, 1, 1, items, 1, 1, 0]
        return self.call("cuLaunchKernel", kernel, *map(self.narrow, sizes), 0, places, 0)

    def upload(self, target: Register, source: Register, size: Register) -> Register:
        return self.call("cuMemcpyHtoD", target, source, size)

    def download(self, target: Register, source: Register, size: Register) -> Register:
        return self.call("cuMemcpyDtoH", target, source, size)

    def copy(self, target: Register, source: Register, size: Register) -> Register:
        return self.call("cuMemcpyDtoDAsync", target, source, size, 0)

    def zero(self, target: Register, size: Register) -> Register:
        return self.call("cuMemsetD8Async", target, self.f.word(0, "i8"), size, 0)

    def wait(self) -> Register:
        return self.call("cuStreamSynchronize", 0)


class OpenCl(Driver):
    """All work goes to one queue that keeps its order."""

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A kernel's arguments and the table of buffers are shared by all threads."""
        lock = self.record.offset(_LOCK * WORD)
        with self.f.loop() as attempts:
            attempts.exit_if(self.f.swap_if(lock, 0, 1))
            self.f.call("i32", "sched_yield")
        yield
        self.f.atomic_store(lock, 0)

    def entry(self, address: Register) -> Register:
        return self.record[BUFFERS] + ((address >> _OFFSET_BITS) & (MOST_BUFFERS - 1)) * WORD

    def place(self, address: Register) -> tuple[Register, Register]:
        return self.entry(address)[0], address & (2**_OFFSET_BITS - 1)

    def enqueue(self, name: str, *arguments: Word) -> Register:
        """It waits for no event, and makes none."""
        return self.call(name, self.record[QUEUE], *arguments, self.narrow(0), 0, 0)

    def allocate(self, size: Register, address: Variable) -> Register:
        f, status = self.f, Variable(self.f, "i32", 0)
        buffer = f.call("i64", "clCreateBuffer", self.record[CONTEXT], _READ_WRITE, size, 0, status.slot)
        with f.when(status.get().equals(0)):
            last = self.record[_CURSOR]
            with self.locked(), f.loop() as search:
                self.record[_CURSOR] = number = (self.record[_CURSOR] + 1) & (MOST_BUFFERS - 1)
                with f.when(self.record[BUFFERS][number].equals(0)):
                    self.record[BUFFERS][number] = buffer
                    address.set(number << _OFFSET_BITS | _NOT_ON_THE_HOST)
                search.exit_if(address.get().differs(0) | number.equals(last))
            with f.when(address.get().equals(0)):
                self.call("clReleaseMemObject", buffer)
        return status.get().convert("sext", "i64")

    def free(self, address: Register) -> Register:
        with self.locked():
            buffer, self.entry(address)[0] = self.entry(address)[0], 0
        return self.call("clReleaseMemObject", buffer)

    def launch(
        self, kernel: Register, groups: Register, items: Register, words: Register, arrays: Register, count: Register
    ) -> Register:
        f, pair = self.f, self.f.stack("[2 x i64]")
        with self.locked():
            # A failure leaves an argument unset, which the launch reports.
            with f.counting(0, arrays) as at:
                pair[0], pair[1] = self.place(words[at])
                for half in range(2):
                    self.call("clSetKernelArg", kernel, self.narrow(at * 2 + half), WORD, pair.offset(half * WORD))
            with f.counting(arrays, count) as at:
                self.call("clSetKernelArg", kernel, self.narrow(arrays + at), WORD, words.offset(at * WORD))
            pair[0], pair[1] = groups * items, items
            status = self.enqueue("clEnqueueNDRangeKernel", kernel, self.narrow(1), 0, pair, pair.offset(WORD))
            self.record[_LAUNCHES] = launches = self.record[_LAUNCHES] + 1
        # A queue has no bound of its own, and a call that ran far ahead of the device would not answer Ctrl-C.
        with f.when((launches & (_LAUNCHES_IN_FLIGHT - 1)).equals(0)):
            self.wait()
        return status

    def upload(self, target: Register, source: Register, size: Register) -> Register:
        buffer, offset = self.place(target)
        return self.enqueue("clEnqueueWriteBuffer", buffer, self.narrow(1), offset, size, source)

    def download(self, target: Register, source: Register, size: Register) -> Register:
        buffer, offset = self.place(source)
        return self.enqueue("clEnqueueReadBuffer", buffer, self.narrow(1), offset, size, target)

    def copy(self, target: Register, source: Register, size: Register) -> Register:
        (into, at), (out_of, first) = self.place(target), self.place(source)
        return self.enqueue("clEnqueueCopyBuffer", out_of, into, first, at, size)

    def zero(self, target: Register, size: Register) -> Register:
        buffer, offset = self.place(target)
        return self.enqueue("clEnqueueFillBuffer", buffer, Variable(self.f, "i8", 0).slot, 1, offset, size)

    def wait(self) -> Register:
        return self.call("clFinish", self.record[QUEUE])
