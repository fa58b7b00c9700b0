"""Turn the parts of a matrix into the bytes of a layout, and back. Plain NumPy, so that it can judge kernels."""

from collections.abc import Container
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from thalweg.ir.dtypes import DTYPES, DType
from thalweg.quant import gguf_blocks
from thalweg.quant.layout import Layout, Section

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]

FOUR_BIT_TYPES = ("int4", "uint4")
UNSIGNED_OFFSET = 8


class Unpacked(NamedTuple):
    """The parts of a packed matrix; None where its format has none. 4-bit elements are int8, from -8 to 7."""

    elements: Any
    bias: Any = None
    zero_points: Any = None
    scales: Any = None
    sub_scales: Any = None
    minimums: Any = None
    sub_minimums: Any = None


def dtype_of(type_name: str) -> DType:
    return DTYPES["int8" if type_name in (*FOUR_BIT_TYPES, "uint6") else type_name]


def as_bytes(data: Any) -> Array:
    """The bytes of an array, in the order of its indices, or of any other buffer."""
    if not isinstance(data, np.ndarray):
        try:
            data = np.asarray(memoryview(data))
        except TypeError:
            raise TypeError(f"packed data is bytes, a buffer or an array, not {type(data).__name__}") from None
    return np.ascontiguousarray(data).reshape(-1).view(np.uint8)


def _converted(values: Array, section: Section) -> Array:
    """Floats round to the section's type. Any other change of value is refused."""
    dtype = dtype_of(section.type)
    if not np.can_cast(values.dtype, np.float64):
        raise TypeError(f"the {section.part} must be real numbers of at most 64 bits, not {values.dtype}")
    with np.errstate(all="ignore"):
        stored = values.astype(dtype, copy=False)
        lost = stored != values if dtype.kind in "iu" else np.isinf(stored) & np.isfinite(values)
    if section.bits == 4:
        lost |= (stored < -8) | (stored > 7)
    if lost.any():
        index = [int(at) for at in np.unravel_index(lost.argmax(), lost.shape)]
        hint = ", which takes whole numbers from -8 to 7" if section.bits == 4 else ""
        raise ValueError(f"{section.part}{index} is {values[*index]}, which does not fit {section.type}{hint}")
    return stored


def _padded(given: Any, layout: Layout, section: Section) -> Array:
    if given is None:
        raise ValueError(f"this format stores {section.part}, but none were given")
    values, shape = np.asarray(given), layout.shape_of(section.part)
    if values.shape != shape:
        raise ValueError(f"the {section.part} must have shape {shape}, not {values.shape}")
    padded = np.zeros(layout.shape_of(section.part, padded=True), dtype_of(section.type))
    padded[*map(slice, shape)] = _converted(values, section)
    return padded


def _axes(layout: Layout, part: str) -> tuple[list[int], list[int]]:
    """How a padded part splits into axes, and the order in which those are stored."""
    (height, width), (sub_height, sub_width), (groups, records) = layout.block, layout.sub_block, layout.records
    if part != "elements":
        return [groups, height, records * layout.per_record(part)], [0, 2, 1]
    blocks = layout.padded_shape[1] // width
    return [groups, height // sub_height, sub_height, blocks, width // sub_width, sub_width], [0, 3, 1, 4, 2, 5]


def _values_per_record(layout: Layout, part: str) -> int:
    columns = (
        layout.per_record(part)
        if part != "elements"
        else layout.block[1]
        if layout.per_block
        else layout.padded_shape[1]
    )
    return layout.block[0] * columns


def _joined_nibbles(values: Array, section: Section, pairing: int) -> Array:
    nibbles = np.zeros((*values.shape[:2], 2 * section.nbytes), np.uint8)
    nibbles[..., : values.shape[2]] = (values + UNSIGNED_OFFSET if section.type == "uint4" else values) & 15
    pairs = nibbles.reshape(*values.shape[:2], section.nbytes // pairing, 2, pairing)
    return np.asarray(pairs[..., 0, :] | pairs[..., 1, :] << 4).reshape(*values.shape[:2], section.nbytes)


def _split_nibbles(data: Array, section: Section, pairing: int) -> Array:
    runs = data.reshape(*data.shape[:2], section.nbytes // pairing, pairing)
    nibbles = np.stack([runs & 15, runs >> 4], axis=-2).reshape(*data.shape[:2], 2 * section.nbytes).view(np.int8)
    return nibbles - UNSIGNED_OFFSET if section.type == "uint4" else (nibbles ^ 8) - 8


def _bytes_of(section: Section, data: Array, layout: Layout) -> Array:
    return data.reshape(*layout.records, layout.record_bytes)[..., section.start : section.start + section.nbytes]


def spare_nibbles(data: Array, layout: Layout) -> Array:
    """The unused half of the byte that ends an odd number of 4-bit elements, in each record that has one."""
    section = layout.section("elements")
    if section.bits != 4 or _values_per_record(layout, "elements") % 2 == 0:
        return np.zeros(0, np.uint8)
    return _bytes_of(section, data, layout)[..., -1] >> 4


def pack(parts: Unpacked, layout: Layout) -> Array:
    for part, given in parts._asdict().items():
        if given is not None:
            layout.section(part)
    data = np.zeros(layout.nbytes, np.uint8)
    for section in layout.sections:
        split, order = _axes(layout, section.part)
        values = _padded(getattr(parts, section.part), layout, section).reshape(split).transpose(order)
        values = np.ascontiguousarray(values).reshape(*layout.records, _values_per_record(layout, section.part))
        if fields := gguf_blocks.fields(layout.arrangement, section.part):
            gguf_blocks.scatter(values, fields, data.reshape(*layout.records, layout.record_bytes), section)
            continue
        stored = _joined_nibbles(values, section, layout.pairing) if section.bits == 4 else values.view(np.uint8)
        _bytes_of(section, data, layout)[...] = stored
    return data


def unpack(data: Array, layout: Layout, padded: bool = False, only: Container[str] = Unpacked._fields) -> Unpacked:
    if data.size != layout.nbytes:
        rows, columns = layout.shape
        raise ValueError(f"a {rows} x {columns} matrix takes {layout.nbytes:,} bytes in this format, not {data.size:,}")
    parts: dict[str, Any] = {"elements": None}
    for section in (section for section in layout.sections if section.part in only):
        stored, (split, order) = _bytes_of(section, data, layout), _axes(layout, section.part)
        if fields := gguf_blocks.fields(layout.arrangement, section.part):
            values = gguf_blocks.gather(data.reshape(*layout.records, layout.record_bytes), fields, section)
        elif section.bits == 4:
            values = _split_nibbles(stored, section, layout.pairing)[..., : _values_per_record(layout, section.part)]
        else:
            values = stored.copy().view(dtype_of(section.type))
        values = values.reshape([split[axis] for axis in order]).transpose(np.argsort(order))
        whole = values.reshape(layout.shape_of(section.part, padded=True))
        parts[section.part] = np.ascontiguousarray(whole[*map(slice, layout.shape_of(section.part, padded))])
    return Unpacked(**parts)
