"""What the schedule and the backend need to know about a processor."""

import functools
import os
from typing import NamedTuple

import llvmlite.binding as llvm


class Processor(NamedTuple):
    triple: str
    name: str
    features: frozenset[str]
    cores: int = 1

    @property
    def is_x86(self) -> bool:
        return self.triple.startswith("x86_64")

    @property
    def vector_bytes(self) -> int:
        return 64 if "avx512bw" in self.features else 32 if "avx2" in self.features else 16

    @property
    def vector_registers(self) -> int:
        return 16 if self.is_x86 and self.vector_bytes < 64 else 32

    @property
    def has_fma(self) -> bool:
        return "fma" in self.features or not self.is_x86

    @property
    def converts_halves(self) -> bool:
        return "f16c" in self.features or not self.is_x86

    def lanes(self, itemsize: int) -> int:
        """How many elements of this size one vector register holds."""
        return self.vector_bytes // itemsize

    def masks_natively(self, itemsize: int) -> bool:
        """Whether one instruction loads or stores elements of this size under a mask."""
        return self.vector_bytes == 64 or (self.vector_bytes == 32 and itemsize >= 4)


@functools.cache
def host() -> Processor:
    features = frozenset(name for name, present in llvm.get_host_cpu_features().items() if present)
    return Processor(llvm.get_process_triple(), llvm.get_host_cpu_name(), features, os.cpu_count() or 1)
