"""What every GPU has: a pool of memory, a generated driver, and a way to load a program's kernels."""

import atexit
import contextlib
import ctypes
import functools
import os
import re
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from thalweg.backends.gpu import drivers
from thalweg.backends.llvm import machine
from thalweg.backends.llvm.runtime import memory_pool
from thalweg.backends.llvm.runtime.services import StoredCode, services
from thalweg.errors import DeviceError
from thalweg.runtime.devices import Device, address_of
from thalweg.runtime.native_types import keep_forever

# Other libraries need the device's memory too, so freed blocks may wait in no more than this share of it.
_POOLED_SHARE = 4


class Gpu(Device):
    """Nothing is set up until it is first used, since a context takes time and memory."""

    driver: ClassVar[type[drivers.Driver]]

    def __init__(self, kind: str, index: int, model: str, memory: int) -> None:
        super().__init__(kind, index, model, memory)
        self._process = os.getpid()

    def find_function(self, name: str) -> int:
        """The address of a function of the vendor's."""
        raise NotImplementedError

    def connect(self, record: Any) -> None:
        """Fill in the words of the record that the driver needs."""
        raise NotImplementedError

    def load_kernels(self, source: str, names: Sequence[str]) -> tuple[list[int], object]:
        """A handle for each kernel, and what keeps them loaded."""
        raise NotImplementedError

    def describe_status(self, status: int) -> tuple[str, bool]:
        """Its name, and whether it means that memory has run out."""
        raise NotImplementedError

    @functools.cached_property
    def _library(self) -> Any:
        assembly = str(self.driver.module())
        imports = {name: self.find_function(name) for name in re.findall(r"declare \w+ @(c[ul][A-Z]\w+)", assembly)}
        code = StoredCode(self.kind, lambda: assembly).wait()
        library = machine.load(code, [f"device_{name}" for name in drivers.ARITIES], imports)
        # A tensor may be freed while the interpreter shuts down.
        library._dispose = lambda: None
        return library

    @functools.cached_property
    def record(self) -> Any:
        if os.getpid() != self._process:
            raise self.error(drivers.INHERITED)
        record = (ctypes.c_int64 * drivers.RECORD_WORDS)()
        record[memory_pool.POOL_LIMIT] = self.memory // _POOLED_SHARE
        record[memory_pool.ALLOCATE], record[memory_pool.FREE] = map(self._address, ("allocate", "free"))
        self.connect(record)
        keep_forever((self, record))
        os.register_at_fork(after_in_child=lambda: record.__setitem__(drivers.IS_INHERITED, 1))
        atexit.register(self._close, record)
        # Two threads may get this far, and must agree.
        return vars(self).setdefault("record", record)

    def _close(self, record: Any) -> None:
        """A driver must be idle when the process ends, and must not be called once it has begun to shut down."""
        with contextlib.suppress(DeviceError):
            self.wait()
        record[memory_pool.POOL_LIMIT] = record[memory_pool.FREE] = 0

    def _address(self, name: str) -> int:
        return int(self._library[f"device_{name}"])

    @functools.cached_property
    def _functions(self) -> dict[str, Any]:
        kinds = {name: ctypes.CFUNCTYPE(*[ctypes.c_int64] * (1 + arity)) for name, arity in drivers.ARITIES.items()}
        return {name: kind(self._address(name)) for name, kind in kinds.items()}

    def _call(self, name: str, *arguments: int) -> None:
        # The last argument is a size, and drivers refuse to move nothing.
        if arguments[-1:] != (0,) and (status := self._functions[name](ctypes.addressof(self.record), *arguments)):
            raise self.error(status)

    def error(self, code: int) -> Exception:
        if os.getpid() != self._process:
            return DeviceError(f"{self.name} was in use before this process was forked: start it with 'spawn' instead")
        status = code or self.record[drivers.ALLOCATION_STATUS]
        name, is_out_of_memory = self.describe_status(status) if status else ("no room", True)
        if is_out_of_memory:
            return MemoryError(f"{self.name} cannot allocate the array ({name}); it has {self.memory:,} bytes")
        return DeviceError(f"the driver of {self.name} failed with {name}")

    def allocate(self, size: int) -> Any:
        try:
            return services().new_owner(ctypes.addressof(self.record), min(size, 2**62))
        except MemoryError:
            raise self.error(0) from None

    def trim(self) -> None:
        if "record" in vars(self):
            services().trim(ctypes.addressof(self.record))

    def upload(self, target: int, source: int, size: int) -> None:
        self._call("upload", target, source, size)

    def download(self, target: int, source: int, size: int) -> None:
        self._call("download", target, source, size)

    def copy(self, target: int, source: int, size: int) -> None:
        self._call("copy", target, source, size)

    def zero(self, target: int, size: int) -> None:
        self._call("zero", target, size)

    def wait(self) -> None:
        if "record" in vars(self):
            self._call("wait")

    def link(self, code: bytes, source: str, names: Sequence[str], constants: Sequence[bytes]) -> tuple[int, Any]:
        """Load a program's host code, with a table of its kernels and then its constants."""
        tables = [self.empty([len(data)], np.dtype(np.uint8)) for data in constants]
        for table, data in zip(tables, constants, strict=True):
            self.upload(address_of(table), address_of(np.frombuffer(data, np.uint8)), len(data))
        self.wait()
        handles, kernels = self.load_kernels(source, names) if names else ([], None)
        loaded = (ctypes.c_int64 * (len(names) + len(tables) + 1))(*handles, *map(address_of, tables))
        imports = {f"device_{name}": self._address(name) for name in drivers.ARITIES}
        imports |= {"device_record": ctypes.addressof(self.record), "device_loaded": ctypes.addressof(loaded)}
        address, library = services().load_kernel(code, **imports)
        return address, (library, loaded, kernels, tables)
