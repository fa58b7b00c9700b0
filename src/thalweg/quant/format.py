"""The description of a packed matrix, apart from its shape."""

from __future__ import annotations

import dataclasses
import operator
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from thalweg.quant import gguf_blocks, packing
from thalweg.quant.layout import Layout, Section
from thalweg.quant.packing import FOUR_BIT_TYPES, Array, Unpacked

_FLOATS = {"float32": 32, "float16": 16, "bfloat16": 16}
_BITS = _FLOATS | {"int32": 32, "int16": 16, "int8": 8, "uint8": 8, "int4": 4, "uint4": 4}
_WHOLE_BYTES = tuple(name for name in _BITS if name not in FOUR_BIT_TYPES)

# The parts of a record, in the order in which they are stored.
_PARTS = {
    "none": ("elements",),
    "bias_per_row": ("bias", "elements"),
    "quantised_per_row": ("zero_points", "elements", "scales"),
    "quantised_per_group": ("elements", "scales", "zero_points"),
    "quantised_twice": ("elements", "sub_scales", "sub_minimums", "scales", "minimums"),
}
# For each part, the field that has its type, and the types that it may have.
_TYPES = {
    "elements": ("element", (*_FLOATS, "int8", *FOUR_BIT_TYPES)),
    "bias": ("bias_type", _WHOLE_BYTES),
    "zero_points": ("zero_point_type", _WHOLE_BYTES),
    "scales": ("scale_type", tuple(_FLOATS)),
    "minimums": ("minimum_type", tuple(_FLOATS)),
}


def _two_sizes(name: str, given: Any) -> tuple[int, int]:
    try:
        rows, columns = map(operator.index, given)
    except (TypeError, ValueError):
        raise TypeError(f"{name} is two integers, for rows and columns, not {given!r}") from None
    if rows < 0 or columns < 0:
        raise ValueError(f"{name} cannot be negative, but is {given!r}")
    return rows, columns


def _rounded_up(size: int, step: int) -> int:
    return -(-size // step) * step


@dataclass(frozen=True)
class Format:
    """How a matrix is packed. Blocks, sub-blocks and elements are each in row-major order, padded with zeros.

    An extent of 0 is the whole dimension in `block`, and the block's own in `sub_block`. By `kind`, each group of a
    block's rows is stored as:

        "none"                 elements
        "bias_per_row"         biases, elements
        "quantised_per_row"    zero points, elements, scales
        "quantised_per_group"  for each block: elements, scales, and zero points if `zero_point_type` is given
        "quantised_twice"      for each block: elements, an int8 sub-scale for each `group` of columns, and scales;
                               with `minimum_type`, also sub-minimums before the scales and minimums after

    Types are names or dtypes, and are kept as names. "uint4" stores q + 8. 4-bit elements that are `pairing` apart
    share a byte, the earlier in the low nibble. `scales_first` moves the scales to the front, as GGUF has them.
    """

    element: Any
    block: tuple[int, int] = (0, 0)
    sub_block: tuple[int, int] = (0, 0)
    kind: str = "none"
    _: KW_ONLY
    bias_type: Any = None
    zero_point_type: Any = None
    scale_type: Any = None
    pairing: int = 1
    scales_first: bool = False
    group: int = 0
    minimum_type: Any = None
    arrangement: str = ""

    def __post_init__(self) -> None:
        self._set("kind", str(self.kind).replace("quantized", "quantised"))
        if self.kind not in _PARTS:
            raise ValueError(f"unknown pack kind {self.kind!r}: the kinds are {', '.join(_PARTS)}")
        self._settle_types()
        for name in "block", "sub_block":
            self._set(name, _two_sizes(name, getattr(self, name)))
        if any(inner and outer % inner for outer, inner in zip(self.block, self.sub_block, strict=True)):
            raise ValueError(f"a block of {self.block} is not a whole number of sub-blocks of {self.sub_block}")
        self._set("pairing", operator.index(self.pairing))
        if self.pairing < 1 or (self.pairing > 1 and self.element not in FOUR_BIT_TYPES):
            raise ValueError(f"{self.element} elements cannot share bytes with pairing={self.pairing}")
        self._set("group", operator.index(self.group))
        divides = self.group > 0 and self.block[1] > 0 and self.block[1] % self.group == 0
        if not (divides if self.kind == "quantised_twice" else self.group == 0):
            raise ValueError(
                f"`group` is for the kind 'quantised_twice', and must divide a block's width, not be {self.group}"
            )
        if self.arrangement and dataclasses.replace(self, arrangement="") != _K_TYPES.get(self.arrangement):
            raise ValueError(f"the arrangement {self.arrangement!r} does not fit this format: use Format.gguf")
        if self.scales_first and not self.scale_type:
            raise ValueError(f"scales_first was given, but the pack kind {self.kind!r} has no scales")

    def _set(self, field: str, value: Any) -> None:
        object.__setattr__(self, field, value)

    def _settle_types(self) -> None:
        for part, (field, choices) in _TYPES.items():
            given = getattr(self, field)
            if part not in _PARTS[self.kind] and given is not None:
                raise ValueError(f"{field} was given, but the pack kind {self.kind!r} has no {part}")
            if given is None and part != "elements":
                self._set(field, self._usual_type(part) if part in _PARTS[self.kind] else None)
            elif (name := given if isinstance(given, str | None) else np.dtype(given).name) in choices:
                self._set(field, name)
            else:
                raise ValueError(f"{field} cannot be {name}: the choices are {', '.join(choices)}")
        if self.scale_type and self.element in _FLOATS:
            raise ValueError(f"the pack kind {self.kind!r} is for integer elements, not {self.element}")

    def _usual_type(self, part: str) -> str | None:
        if part == "minimums":
            return None
        if part == "zero_points":
            return "int32" if self.kind == "quantised_per_row" else None
        return "float32" if part == "scales" else self.element if self.element in _FLOATS else "int32"

    @classmethod
    def gguf(cls, name: str) -> Format:
        """GGUF's "Q4_0", "Q8_0", "Q4_K", "Q6_K", "F16" or "BF16"."""
        if name in _K_TYPES:
            return dataclasses.replace(_K_TYPES[name], arrangement=name)
        if name in ("F16", "BF16"):
            return cls("float16" if name == "F16" else "bfloat16")
        if name not in ("Q4_0", "Q8_0"):
            raise ValueError(
                f"of GGUF's types, Q4_0, Q8_0, Q4_K, Q6_K, F16 and BF16 have a format, and {name} has none"
            )
        element, pairing = ("uint4", 16) if name == "Q4_0" else ("int8", 1)
        kind = "quantised_per_group"
        return cls(element, (1, 32), kind=kind, scale_type="float16", pairing=pairing, scales_first=True)

    def layout(self, shape: tuple[int, int]) -> Layout:
        """Every size and offset, for a matrix of this shape."""
        shape = _two_sizes("the shape of a packed matrix", shape)
        height, width = (
            outer or _rounded_up(max(size, 1), inner or 1)
            for size, outer, inner in zip(shape, self.block, self.sub_block, strict=True)
        )
        padded = _rounded_up(shape[0], height), _rounded_up(shape[1], width)
        per_block = self.kind in ("quantised_per_group", "quantised_twice")
        elements = height * (width if per_block else padded[1])
        if self.pairing > 1 and elements % (2 * self.pairing):
            raise ValueError(f"pairing={self.pairing} needs runs of {2 * self.pairing} elements, not of {elements}")
        sections, start = [], 0
        for part in sorted(_PARTS[self.kind], key=lambda part: self.scales_first and part != "scales"):
            whole = part.removeprefix("sub_")
            if name := getattr(self, _TYPES[whole][0]):
                name, count = (name, height) if whole == part else ("int8", height * width // self.group)
                nbytes = _rounded_up((elements if part == "elements" else count) * _BITS[name], 8) // 8
                sections.append(Section(part, name, _BITS[name], start, nbytes))
                start += nbytes
        sub_block = self.sub_block[0] or height, self.sub_block[1] or width
        if self.arrangement:
            sections = [Section(part, *rest) for part, rest in gguf_blocks.SECTIONS[self.arrangement].items()]
        extras = self.pairing, self.group, self.arrangement
        return Layout(shape, padded, (height, width), sub_block, per_block, tuple(sections), *extras)

    def nbytes(self, shape: tuple[int, int]) -> int:
        return self.layout(shape).nbytes

    def offset(self, shape: tuple[int, int], row: Any, column: Any = 0, part: str = "elements") -> Any:
        """The byte that holds this element, or with `part` its "bias", "zero_points" or "scales"."""
        return self.layout(shape).offset(row, column, part)

    def pack(self, elements: Any, bias: Any = None, zero_points: Any = None, scales: Any = None) -> Array:
        """The bytes of a matrix, as an array of uint8. It stores what it is given, and does not quantise.

        The other parts have a value for each row, or when quantised per group for each row and each column of blocks.
        """
        parts = elements if isinstance(elements, Unpacked) else Unpacked(elements, bias, zero_points, scales)
        shape: Any = np.shape(parts.elements)
        if len(shape) != 2:
            raise ValueError(f"the elements must be a matrix, but have shape {shape}")
        return packing.pack(parts, self.layout(shape))

    def unpack(self, data: Any, shape: tuple[int, int], padded: bool = False) -> Unpacked:
        """New arrays with the parts of a packed matrix of this shape, and with `padded` its padding too."""
        return packing.unpack(packing.as_bytes(data), self.layout(shape), padded)


_K_TYPES = {
    "Q4_K": Format(
        "uint4", (1, 256), kind="quantised_twice", group=32, scale_type="float16", minimum_type="float16", pairing=32
    ),
    "Q6_K": Format("int8", (1, 256), kind="quantised_twice", group=16, scale_type="float16"),
}
