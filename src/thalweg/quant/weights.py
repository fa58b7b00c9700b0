"""A weight matrix in a packed format, and the layout in which products read it."""

from __future__ import annotations

import functools
import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thalweg.api.tensors.tensor import Tensor, tensor
from thalweg.ir.dtypes import DTYPES
from thalweg.quant import packing
from thalweg.quant.format import Format
from thalweg.quant.packing import FOUR_BIT_TYPES, UNSIGNED_OFFSET, Unpacked

# Products take so many outputs side by side, and so many integer inputs in a step.
BLOCK, STEP = 16, 32
# Large matrices are converted in pieces of about so many elements, which stay in the cache.
_PIECE = 2**18


def blocked_format(element: str, inputs: int, group: int | None = None, **fields: Any) -> Format:
    """One that every processor's kernels read as it is. Each output has its next few inputs in one 32-bit word."""
    if element in ("float16", "bfloat16"):
        return Format(element, (BLOCK, 8), (BLOCK, 1 + (element == "bfloat16")))
    width, is_half = group or max(-(-inputs // STEP), 1) * STEP, element in FOUR_BIT_TYPES
    fields.setdefault("kind", "quantised_per_group")
    fields["pairing"] = 4 * BLOCK if is_half else 1
    fields["group"] = fields.pop("sub_group", 0)
    return Format("uint4" if is_half else "int8", (BLOCK, width), (BLOCK, 4), **fields)


def pieces(rows: int, columns: int, height: int = BLOCK) -> list[slice]:
    step = max(_PIECE // max(columns, 1) // height, 1) * height
    return [slice(top, min(top + step, rows)) for top in range(0, rows, step)]


class Weights:
    """A matrix of shape (outputs, inputs), as the bytes of a `Format`. The bytes are shared, and must not change.

    A format other than those of `quantize` is rearranged once, for the first product.
    """

    def __init__(self, data: Any, format: Format, shape: tuple[int, int]) -> None:
        self.format, self._layout = format, format.layout(shape)
        self.shape, self.data = self._layout.shape, packing.as_bytes(data)
        self.device = "cpu"
        if self.data.size != self._layout.nbytes:
            raise ValueError(
                f"weights of shape {self.shape} take {self.nbytes:,} bytes in this format, not {self.data.size:,}"
            )
        if format.bias_type or format.element == "float32" or not (format.scale_type or "float" in format.element):
            raise ValueError("weights are float16, bfloat16 or quantised integers, with no bias in their format")

    @property
    def nbytes(self) -> int:
        return self._layout.nbytes

    def __repr__(self) -> str:
        name = self.format.arrangement or self.format.element.removeprefix("u")
        return f"<thalweg.quant.Weights {name}{list(self.shape)} on {self.device}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (np.asarray(self.data), self.format, self.shape, self.device)

    def _parts(self, rows: slice, only: Any = Unpacked._fields) -> Unpacked:
        """For rows that start a block."""
        height, size = self._layout.block[0], self._layout.row_group_bytes
        if not self.format.block[0] and not self.format.scale_type and not any(self.format.sub_block):
            height, size = 1, size // height
        layout = self.format.layout((rows.stop - rows.start, self.shape[1]))
        start = rows.start // height * size
        return packing.unpack(self.data[start : start + layout.nbytes], layout, only=only)

    def _pieces(self) -> list[slice]:
        height = self.format.block[0] or (1 if self.format == Format(self.format.element) else max(self.shape[0], 1))
        return pieces(*self.shape, int(np.lcm(height, BLOCK)))

    def require_finite(self) -> None:
        names = ("scales", "minimums") if self.format.scale_type else ("elements",)
        for rows in self._pieces():
            for name, values in self._parts(rows, names)._asdict().items():
                if values is not None and not (is_finite := np.isfinite(values)).all():
                    row = rows.start + int(np.argwhere(~is_finite)[0][0])
                    raise ValueError(f"the {name} of row {row} hold NaN or infinity")

    def dequantize(self) -> NDArray[np.float32]:
        """The matrix that the bytes stand for."""
        out = np.empty(self.shape, np.float32)
        for rows in self._pieces():
            out[rows] = _values(self._parts(rows), self.format, self._layout.block[1])
        return out

    def __getitem__(self, rows: slice | int) -> Any:
        """A range of outputs as weights, which share whole blocks; or one output's row, dequantised."""
        if not isinstance(rows, slice):
            row = range(self.shape[0])[operator.index(rows)]
            top = row - row % BLOCK
            return self._blocked[top : row + 1].dequantize()[row - top]
        start, stop, step = rows.indices(self.shape[0])
        if step != 1:
            raise ValueError("a slice of weights cannot have a step")
        own, shape = self._blocked, (max(stop - start, 0), self.shape[1])
        if start % BLOCK == 0:
            data = own.data[start // BLOCK * own._layout.row_group_bytes :][: own.format.nbytes(shape)]
        else:
            parts = own._parts(slice(start - start % BLOCK, start + shape[0]))
            data = own.format.pack(Unpacked(*(part if part is None else part[start % BLOCK :] for part in parts)))
        return Weights(data, own.format, shape).to(self.device)

    def to(self, device: str) -> Weights:
        """The same weights, for products on that device. `data` stays on the host."""
        if (name := tensor([], device).device) == self.device:
            return self
        moved = Weights(self.data, self.format, self.shape)
        moved.device, vars(moved)["_blocked"] = name, self._blocked
        return moved

    @functools.cached_property
    def _blocked(self) -> Weights:
        """These weights in a `blocked_format`."""
        own, inputs = self.format, self.shape[1]
        width = self._layout.block[1] if self._layout.per_block and self._layout.records[1] > 1 else None
        if own.kind == "quantised_twice":
            width = own.block[1]
        takes_half_steps = own.group == STEP // 2 and own.element not in FOUR_BIT_TYPES
        if (width or STEP) % STEP or (own.group % STEP and not takes_half_steps):
            raise ValueError(f"a product needs each scale to serve a whole row or a multiple of {STEP} inputs")
        fields = {"scale_type": own.scale_type, "zero_point_type": own.zero_point_type and "int8"}
        if own.kind == "quantised_twice":
            fields |= {"kind": own.kind, "sub_group": own.group, "minimum_type": own.minimum_type}
        format = blocked_format(own.element, inputs, width, **fields)
        if format == own:
            return self
        made = Weights(aligned_bytes(format.nbytes(self.shape)), format, self.shape)
        for rows in self._pieces():
            parts = self._parts(rows)
            made._store(rows, Unpacked(*(p if p is None or p.ndim == 2 else p[:, None][:, :inputs] for p in parts)))
        return made

    def _store(self, rows: slice, parts: Unpacked) -> None:
        packed = self.format.pack(parts)
        self.data[rows.start // BLOCK * self._layout.row_group_bytes :][: len(packed)] = packed

    # What `library.own.packed_products` reads. Each is made on first need.

    @functools.cached_property
    def _form(self) -> str:
        """As text, which one guard compares. A row with one record has its scale and its zero point apart."""
        try:
            format, layout = self._blocked.format, self._blocked._layout
        except ValueError as error:
            return repr({"refusal": str(error)})
        is_whole = format.kind == "quantised_per_group" and layout.records[1] <= 1
        places = {section.part: 0 if is_whole else section.start for section in layout.sections[1:]}
        traits = {
            "element": format.element,
            "width": 0 if is_whole else format.block[1],
            "scale_type": format.scale_type,
        }
        twice = {"group": format.group, "minimum_type": format.minimum_type} if format.group else {}
        return repr(traits | places | twice)

    @functools.cached_property
    def _placed(self) -> Any:
        return self._place(self._blocked.data)

    def _place(self, array: NDArray[Any]) -> Any:
        return array if self.device == "cpu" else tensor(array, self.device)

    def _as(self, dtype: str) -> Any:
        layout, data = self._blocked._layout, self._placed
        records = layout.records if layout.per_block else (layout.records[0], layout.padded_shape[1] // layout.block[1])
        size = layout.record_bytes if layout.per_block else 2 * layout.block[0] * layout.block[1]
        view = (data._view if isinstance(data, Tensor) else np.asarray(data)).view(dtype)
        view = view.reshape(*records, size // DTYPES[dtype].itemsize)
        return data._viewed(view) if isinstance(data, Tensor) else view

    _words = functools.cached_property(lambda self: self._as("int32"))
    _halves = functools.cached_property(lambda self: self._as("int16"))
    _bytes = functools.cached_property(lambda self: self._as("int8"))

    def _of_each_row(self, part: str, dtype: Any) -> NDArray[Any]:
        own = self._blocked
        values = getattr(packing.unpack(own.data, own._layout, padded=True, only=[part]), part)
        return values.sum(axis=1, dtype=dtype)  # type: ignore[no-any-return]

    @functools.cached_property
    def _scales(self) -> Any:
        return self._place(self._of_each_row("scales", np.float32))

    @functools.cached_property
    def _zero_points(self) -> Any:
        return self._place(self._of_each_row("zero_points", np.int32).reshape(-1, BLOCK))

    @functools.cached_property
    def _sums(self) -> Any:
        """Of each row's codes less its zero point, with the padding."""
        sums = self._of_each_row("elements", np.int32)
        if self.format.zero_point_type:
            sums -= self._of_each_row("zero_points", np.int32) * self._blocked._layout.padded_shape[1]
        return self._place(sums)


def _restored(data: Any, format: Format, shape: tuple[int, int], device: str) -> Weights:
    return Weights(data, format, shape).to(device)


def aligned_bytes(size: int) -> NDArray[np.uint8]:
    """No vector that a product loads then straddles two lines of the cache."""
    spare = np.empty(size + 64, np.uint8)
    return spare[-spare.ctypes.data % 64 :][:size]


def _values(parts: Unpacked, format: Format, width: int) -> Any:
    values = parts.elements.astype(np.float32)

    def spread(part: Any, step: int = width) -> Any:
        part = part.astype(np.float32)
        return part[:, None] if part.ndim == 1 else np.repeat(part, step, axis=1)[:, : values.shape[1]]

    if parts.scales is None:
        return values
    scales = spread(parts.scales) * (1 if parts.sub_scales is None else spread(parts.sub_scales, format.group))
    if parts.minimums is not None:
        codes = values + UNSIGNED_OFFSET * (format.element in FOUR_BIT_TYPES)
        return scales * codes - spread(parts.minimums) * spread(parts.sub_minimums, format.group)
    return scales * (values if parts.zero_points is None else values - spread(parts.zero_points))
