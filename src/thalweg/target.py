"""What the schedule and the backend need to know about a processor."""

import contextlib
import ctypes
import functools
import os
import sys
from pathlib import Path
from typing import NamedTuple

import llvmlite.binding as llvm

_CACHES = Path("/sys/devices/system/cpu/cpu0/cache")

# From so many bytes on, `calloc` and so NumPy give zeros as pages that take no time or memory until they are touched.
FRESH_PAGES_FROM = 2**25

# What each level of the x86-64 psABI adds to the one before, in LLVM's names.
_LEVEL_ADDITIONS = {
    "x86-64": "64bit cmov cx8 fxsr mmx sse sse2",
    "x86-64-v2": "crc32 cx16 popcnt sahf sse3 sse4.1 sse4.2 ssse3",
    "x86-64-v3": "avx avx2 bmi bmi2 f16c fma lzcnt movbe xsave",
    "x86-64-v4": "avx512bw avx512cd avx512dq avx512f avx512vl",
}
LEVELS = {
    name: frozenset(" ".join(list(_LEVEL_ADDITIONS.values())[: position + 1]).split())
    for position, name in enumerate(_LEVEL_ADDITIONS)
}

# LLVM does not look for these. Each has an entry of Linux's auxiliary vector, and a bit in it.
_ARM_CAPABILITIES = {"dotprod": (16, 20), "i8mm": (26, 13)}

_VNNI_VL, _BF16_VL = "avx512vnni avx512vl", "avx512bf16 avx512vl"
# For each row and number of lanes, the sets of features that give an instruction.
_DOT_FEATURES = {
    "dot4": {4: ["dotprod"]},
    "dot4_unsigned": {16: ["avx512vnni avx512bw"], 8: [_VNNI_VL, "avxvnni"], 4: [_VNNI_VL, "avxvnni"]},
    "byte_pairs": {16: ["avx512bw"], 8: ["avx2"], 4: ["ssse3"]},
    "add_halves": {16: ["avx512bw"], 8: ["avx2"], 4: ["sse2"]},
    "dot2": {16: ["avx512bw"], 8: ["avx2"], 4: ["sse2"]},
    "dot2_bfloat16": {16: ["avx512bf16 avx512bw"], 8: [_BF16_VL], 4: [_BF16_VL]},
}


class Processor(NamedTuple):
    triple: str
    name: str
    features: frozenset[str]
    cores: int = 1
    l1_bytes: int = 32 * 2**10  # For data, of one core.
    l2_bytes: int = 512 * 2**10  # Of one core.
    l3_bytes: int = 8 * 2**20  # Of all the cores that share it.

    @property
    def is_x86(self) -> bool:
        return self.triple.startswith("x86_64")

    @property
    def is_arm(self) -> bool:
        return self.triple.startswith(("aarch64", "arm64"))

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
        """How many elements of this size one vector register holds, or for a GPU the items of its smallest group."""
        return SMALLEST_GROUP if self is GPU else self.vector_bytes // itemsize

    @property
    def has_mask_registers(self) -> bool:
        return "avx512f" in self.features

    def dot_lanes(self, operator: str) -> tuple[int, ...]:
        """The numbers of words on which one instruction does a row of `ir.operators.dot_products`, most first."""
        needs = _DOT_FEATURES.get(operator, {})
        found = (lanes for lanes, choices in needs.items() if any({*c.split()} <= self.features for c in choices))
        return (1,) if self is GPU and operator == "dot4" else tuple(found)

    def masks_natively(self, itemsize: int) -> bool:
        """Whether one instruction loads or stores elements of this size under a mask."""
        return self.vector_bytes == 64 or (self.vector_bytes == 32 and itemsize >= 4)

    @property
    def levels(self) -> list[str]:
        """The x86 levels whose code it runs, least first."""
        return [name for name, needed in LEVELS.items() if needed <= self.features]

    def limited_to(self, level: str) -> "Processor":
        """The same cores and caches, with only the instructions of a value of THALWEG_CPU."""
        if level == "native":
            return self
        if level not in self.levels:
            choices = ", ".join([*self.levels, "native"])
            if level not in LEVELS:
                cause = "which is not the name of a level"
            elif self.is_x86:
                cause = f"but this processor lacks {', '.join(sorted(LEVELS[level] - self.features))}"
            else:
                cause = f"but this processor is {self.triple.partition('-')[0]}"
            raise ValueError(f"THALWEG_CPU is {level!r}, {cause}. Here it may be: {choices}.")
        # Some versions of LLVM count registers of 512 bits as a feature apart.
        wide = self.features & {"evex512"} if "avx512f" in LEVELS[level] else frozenset()
        return self._replace(name=level, features=LEVELS[level] | wide)


# All GPUs get one schedule, whose groups have one item or one of these many.
GPU = Processor("gpu", "gpu", frozenset())
SMALLEST_GROUP, LARGEST_GROUP = 64, 256


def _cache_sizes() -> dict[str, int]:
    """Those that Linux reports, by the name of the field. `sysconf` would sum the L3 of separate dies."""
    sizes = {}
    for cache in _CACHES.glob("index*"):
        with contextlib.suppress(OSError, ValueError):
            level, kind, size = ((cache / name).read_text().strip() for name in ("level", "type", "size"))
            if kind != "Instruction" and level in ("1", "2", "3") and (kibibytes := int(size.removesuffix("K"))):
                sizes[f"l{level}_bytes"] = kibibytes * 2**10
    return sizes


@functools.cache
def detected_features() -> dict[str, bool]:
    """Each feature that is looked for on this processor, and whether it is there."""
    found: dict[str, bool] = {}
    # On Arm they are read from /proc, which a sandbox or an emulator may lack. The baseline needs none.
    with contextlib.suppress(RuntimeError):
        found |= llvm.get_host_cpu_features()
    if sys.platform == "linux" and llvm.get_process_triple().startswith("aarch64"):
        capabilities = ctypes.CFUNCTYPE(ctypes.c_ulong, ctypes.c_ulong)(("getauxval", ctypes.CDLL(None)))
        found |= {name: bool(capabilities(word) >> bit & 1) for name, (word, bit) in _ARM_CAPABILITIES.items()}
    return found


@functools.cache
def native() -> Processor:
    """The processor that this process runs on."""
    features = frozenset(name for name, present in detected_features().items() if present)
    cores = os.cpu_count() or 1
    return Processor(llvm.get_process_triple(), llvm.get_host_cpu_name(), features, cores, **_cache_sizes())


@functools.cache
def host() -> Processor:
    """The processor that code for this process is made for. THALWEG_CPU is read once, on first need."""
    return native().limited_to(os.environ.get("THALWEG_CPU", "").strip() or "native")
