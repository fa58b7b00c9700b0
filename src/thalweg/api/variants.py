"""A program compiled for one kind of call, and its form on disk."""

from __future__ import annotations

import dataclasses
import pickle
from dataclasses import dataclass, field
from typing import Any

from thalweg.backends.llvm.frame import Layout
from thalweg.ir.interface import Interface, Path
from thalweg.ir.nodes import Program
from thalweg.ir.serialisation import from_data, to_data
from thalweg.schedule.plan import Note

Sizes = dict[Path, tuple[int | None, ...]]
"""The sizes of each array, and the value of each integer, that were compiled in. None marks a symbolic one."""


@dataclass(frozen=True)
class Native:
    assembly: str
    code: bytes
    layout: Layout


@dataclass(frozen=True, eq=False)
class Variant:
    """`code` is native code, or the program itself for the interpreter. `cause` says why another variant was needed."""

    interface: Interface
    written: frozenset[Path]
    code: Native | Program
    notes: tuple[Note, ...] = ()
    sizes: Sizes = field(default_factory=dict)
    cause: str = ""

    def to_bytes(self) -> bytes:
        interface = to_data(Program("", self.interface, ()))
        return pickle.dumps(dataclasses.replace(self, interface=interface))  # type: ignore[arg-type]

    @staticmethod
    def from_bytes(data: bytes) -> Variant:
        stored: Any = pickle.loads(data)
        return dataclasses.replace(stored, interface=from_data(stored.interface, trusted=True).interface)  # type: ignore[no-any-return]


def symbolic_sizes(earlier: list[Variant], path: Path, sample: tuple[int, ...]) -> tuple[bool, ...]:
    """Which sizes to leave symbolic: those that have changed, and then the array's other long axes too."""
    seen = [sizes for variant in earlier if len(sizes := variant.sizes.get(path, ())) == len(sample)]
    changed = [any(sizes[axis] != size for sizes in seen) for axis, size in enumerate(sample)]
    return tuple(
        own or (any(changed) and size > _LONGEST_FIXED_AXIS) for own, size in zip(changed, sample, strict=True)
    )


# An axis this short is likely to be coordinates or channels, and is worth unrolling.
_LONGEST_FIXED_AXIS = 8
