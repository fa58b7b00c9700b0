"""Where each value of a packed matrix of one shape lies.

Offsets are plain integer arithmetic on the row and the column, so they take arrays of indices too.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from thalweg.quant import gguf_blocks


class Section(NamedTuple):
    """The bytes of a record that hold one part, which is named as a field of `Unpacked`."""

    part: str
    type: str
    bits: int
    start: int
    nbytes: int


@dataclass(frozen=True)
class Layout:
    """A format with every size known.

    The bytes are `records[0]` groups of rows, each of `records[1]` equal records, each made of `sections`. A record is
    one block if `per_block`, and otherwise all the blocks of its rows. 4-bit elements that are `pairing` apart share
    a byte. A sub-scale serves `group` columns. `arrangement` names one of `gguf_blocks`.
    """

    shape: tuple[int, int]
    padded_shape: tuple[int, int]
    block: tuple[int, int]
    sub_block: tuple[int, int]
    per_block: bool
    sections: tuple[Section, ...]
    pairing: int
    group: int = 0
    arrangement: str = ""

    @property
    def records(self) -> tuple[int, int]:
        return self.padded_shape[0] // self.block[0], self.padded_shape[1] // self.block[1] if self.per_block else 1

    @property
    def record_bytes(self) -> int:
        return max(section.start + section.nbytes for section in self.sections)

    @property
    def row_group_bytes(self) -> int:
        """From one group of `block[0]` rows to the next."""
        return self.records[1] * self.record_bytes

    @property
    def nbytes(self) -> int:
        return self.records[0] * self.row_group_bytes

    def section(self, part: str) -> Section:
        for section in self.sections:
            if section.part == part:
                return section
        raise ValueError(f"this format has no {part!r}, only {', '.join(section.part for section in self.sections)}")

    def shape_of(self, part: str, padded: bool = False) -> tuple[int, ...]:
        """A part other than the elements has one value for each row, or for each row of each block."""
        rows, columns = self.padded_shape if padded else self.shape
        if part == "elements":
            return rows, columns
        return (rows, self.records[1] * self.per_record(part)) if self.per_block else (rows,)

    def per_record(self, part: str) -> int:
        """How many values of a part other than the elements each row has in a record."""
        return self.block[1] // self.group if part.startswith("sub_") else 1

    def _place_in_record(self, row: Any, column: Any) -> Any:
        (height, width), (sub_height, sub_width) = self.block, self.sub_block
        blocks_before = 0 if self.per_block else column // width
        sub_blocks_before = row % height // sub_height * (width // sub_width) + column % width // sub_width
        within = row % sub_height * sub_width + column % sub_width
        return blocks_before * height * width + sub_blocks_before * sub_height * sub_width + within

    def bit_offset(self, row: Any, column: Any = 0, part: str = "elements") -> Any:
        """The first bit of the element at this index, or of the bias, zero point or scale that applies to it.

        Bits count from the low end of each byte. The index may lie in the padding.
        """
        section = self.section(part)
        row, column = (_index(*axis) for axis in zip((row, column), self.padded_shape, ("row", "column"), strict=True))
        place = self._place_in_record(row, column) if part == "elements" else row % self.block[0]
        if part.startswith("sub_"):
            place = place + column % self.block[1] // self.group * self.block[0]
        if section.bits == 4:
            run, within = divmod(place, 2 * self.pairing)
            place = 2 * (run * self.pairing + within % self.pairing) + within // self.pairing
        record = row // self.block[0] * self.records[1] + (column // self.block[1] if self.per_block else 0)
        if fields := gguf_blocks.fields(self.arrangement, part):
            return 8 * (record * self.record_bytes + fields[0].byte[place]) + fields[0].shift[place]
        return 8 * (record * self.record_bytes + section.start) + place * section.bits

    def offset(self, row: Any, column: Any = 0, part: str = "elements") -> Any:
        """The byte in which `bit_offset` lies."""
        return self.bit_offset(row, column, part) // 8


def _index(given: Any, extent: int, name: str) -> Any:
    index = np.asarray(given)
    if index.dtype.kind not in "iu":
        raise TypeError(f"a {name} is an integer, not {given!r}")
    if np.any((index < 0) | (index >= extent)):
        raise IndexError(f"{name} {given} is outside a matrix that has {extent} with its padding")
    return index.astype(np.int64) if index.ndim else int(index)
