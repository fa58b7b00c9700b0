"""Where the bits of GGUF's Q4_K and Q6_K lie, in a block of 256 elements. Values there are split between bytes."""

import functools
from typing import Any, NamedTuple

import numpy as np

# For each part: its type, its bits, and the first byte and the length of the run that it lies in.
SECTIONS = {
    "Q4_K": {
        "scales": ("float16", 16, 0, 2),
        "minimums": ("float16", 16, 2, 2),
        "sub_scales": ("int8", 6, 4, 12),
        "sub_minimums": ("int8", 6, 4, 12),
        "elements": ("uint4", 4, 16, 128),
    },
    "Q6_K": {"elements": ("uint6", 6, 0, 192), "sub_scales": ("int8", 8, 192, 16), "scales": ("float16", 16, 208, 2)},
}
_SIX_BIT_OFFSET = 32


class Field(NamedTuple):
    """Some bits of each value: their byte in the record, their first bit there, a mask, and their place in it."""

    byte: Any
    shift: Any
    mask: Any
    place: Any


def _field(*parts: Any) -> Field:
    byte, *rest = np.broadcast_arrays(*parts)
    return Field(byte, *(part.astype(np.uint8) for part in rest))


@functools.cache
def fields(arrangement: str, part: str) -> tuple[Field, ...]:
    """Empty for a part that lies as it would in any other format."""
    if (arrangement, part) == ("Q6_K", "elements"):
        half, at = np.divmod(np.arange(256), 128)
        return _field(half * 64 + at % 64, at // 64 * 4, 15, 0), _field(128 + half * 32 + at % 32, at // 32 * 2, 3, 4)
    if arrangement == "Q4_K" and part.startswith("sub_"):
        # The first four have a byte each. The rest have a nibble, and the two bits that those bytes leave.
        is_late, at = np.divmod(np.arange(8), 4)
        own = 4 + 4 * (part == "sub_minimums") + at
        low = _field(np.where(is_late, 12 + at, own), is_late * 4 * (part == "sub_minimums"), 15, 0)
        return low, _field(own, 4 + 2 * is_late, 3, 4)
    return ()


def gather(records: Any, found: tuple[Field, ...], section: Any) -> Any:
    low, high = ((records[..., byte] >> shift & mask) << place for byte, shift, mask, place in found)
    return (low | high).view(np.int8) - _SIX_BIT_OFFSET * (section.type == "uint6")


def scatter(values: Any, found: tuple[Field, ...], records: Any, section: Any) -> None:
    """Into records that hold zeros there."""
    offset = _SIX_BIT_OFFSET * (section.type == "uint6")
    if ((values < -offset) | (values > 63 - offset)).any():
        raise ValueError(f"the {section.part} must be whole numbers from {-offset} to {63 - offset}")
    for byte, shift, mask, place in found:
        bits = ((values + offset).astype(np.uint8) >> place & mask) << shift
        np.bitwise_or.at(np.moveaxis(records, -1, 0), byte, np.moveaxis(bits, -1, 0))
