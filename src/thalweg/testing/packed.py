"""Compare two packed matrices part by part, so that each error has its row and column."""

from dataclasses import replace
from typing import Any

import numpy as np

from thalweg.quant import Format, Layout, Unpacked
from thalweg.quant.packing import UNSIGNED_OFFSET, as_bytes, dtype_of, spare_nibbles, unpack
from thalweg.testing.arrays import Rules, compare_arrays, fill_for
from thalweg.testing.elements.limits import Limits
from thalweg.testing.elements.number_types import Array
from thalweg.testing.elements.regions import Box, box_of
from thalweg.testing.elements.report import Report
from thalweg.testing.tensors import as_array


def _both_as_bytes(actual: Any, expected: Any, format: Format, shape: Any) -> tuple[Array, Array, Any]:
    """With the shape, which a side that is not packed yet can give."""
    sides = [side if isinstance(side, Unpacked) else as_array(side) for side in (actual, expected)]
    ranks = [1 if isinstance(side, Unpacked) else side.ndim for side in sides]
    if not isinstance(sides[1], Unpacked) and ranks == [1, 2] and sides[1].dtype != np.uint8:
        sides[1] = Unpacked(sides[1])
    if shape is None:
        shape = next((np.shape(side.elements) for side in reversed(sides) if isinstance(side, Unpacked)), None)
    if shape is None:
        raise TypeError("packed bytes do not tell their shape: give shape=(rows, columns)")
    for side in sides:
        if isinstance(side, Unpacked) and np.shape(side.elements) != tuple(shape):
            raise ValueError(f"the unpacked elements have shape {np.shape(side.elements)}, not {tuple(shape)}")
    first, second = (format.pack(side) if isinstance(side, Unpacked) else as_bytes(side) for side in sides)
    return first, second, shape


def _untouched(fill: Any, layout: Layout) -> Unpacked:
    """The padded parts of a buffer that holds `fill`: the stored value of every part, or bytes that repeat."""
    if isinstance(fill, bytes) or np.ndim(fill):
        return unpack(np.resize(as_bytes(fill), layout.nbytes), layout, padded=True)
    parts = {}
    for part, type_name, *_ in layout.sections:
        value = fill - UNSIGNED_OFFSET if type_name == "uint4" else fill
        parts[part] = fill_for(value, dtype_of(type_name), layout.shape_of(part, padded=True))
    return Unpacked(**parts)


def _with_its_padding(box: Box, layout: Layout, part: str) -> Box:
    """What a kernel that writes this box of elements writes of a part. Padding goes with the last row or column."""
    rows, columns = (
        slice(span.start, padded if span.stop == extent else span.stop)
        for span, extent, padded in zip(box, layout.shape, layout.padded_shape, strict=True)
    )
    if part == "elements":
        return rows, columns
    width = layout.block[1] // layout.per_record(part)
    return (rows, slice(columns.start // width, -(-columns.stop // width))) if layout.per_block else (rows,)


def _exactly(actual: Array, expected: Array, part: str) -> Report:
    report = compare_arrays(actual, expected, Rules(Limits(), signed_zeros=True))
    problem = f"{report.count:,} of the values of the {part.replace('_', ' ')} differ, which no limit or budget excuses"
    worst = tuple(mismatch._replace(part=part) for mismatch in report.worst)
    return Report((problem,) if report.count else (), report.count, worst=worst)


def compare_packed(actual: Any, expected: Any, format: Format, shape: Any, rules: Rules) -> Report:
    if not isinstance(format, Format):
        raise TypeError(f"format must be a thalweg.quant.Format, not {format!r}")
    actual, expected, shape = _both_as_bytes(actual, expected, format, shape)
    layout = format.layout(shape)
    if lengths := tuple(
        f"the {name} has {data.size:,} bytes, but a matrix of {layout.shape} takes {layout.nbytes:,} in this format"
        for name, data in (("result", actual), ("reference", expected))
        if data.size != layout.nbytes
    ):
        return Report(lengths, limits=rules.limits)

    got, want = unpack(actual, layout, padded=True), unpack(expected, layout, padded=True)
    blank = want if rules.region is None else _untouched(rules.fill, layout)
    matrix, box = box_of(None, layout.shape), box_of(rules.region, layout.shape)
    report = compare_arrays(got.elements[matrix], want.elements[matrix], replace(rules, fill=blank.elements[matrix]))
    for part, *_ in layout.sections:
        values, right = getattr(got, part), getattr(blank, part).copy()
        written = _with_its_padding(box, layout, part)
        right[written] = getattr(want, part)[written]
        if part == "elements":
            # These have been judged, and only the padding is left.
            right[matrix], part = values[matrix], "padding"
        report = report.joined(_exactly(values, right, part))
    if rules.region is None:
        report = report.joined(
            _exactly(spare_nibbles(actual, layout), spare_nibbles(expected, layout), "spare_nibbles")
        )
    return report
