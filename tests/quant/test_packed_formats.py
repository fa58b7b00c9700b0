import itertools
import struct

import ml_dtypes
import numpy as np
import pytest

from thalweg.quant import Format, Unpacked
from thalweg.testing import assert_close, compare, poisoned

KINDS = [
    ("float32", "none", {}),
    ("int4", "none", {}),
    ("float16", "bias_per_row", {}),
    ("bfloat16", "bias_per_row", {"bias_type": np.float32}),
    ("int8", "quantised_per_row", {}),
    ("uint4", "quantised_per_row", {}),
    ("int8", "quantised_per_group", {"scale_type": "float16"}),
    ("int4", "quantised_per_group", {"scale_type": ml_dtypes.bfloat16, "zero_point_type": "int8"}),
]
BLOCKS = [((0, 0), (0, 0)), ((1, 0), (0, 0)), ((4, 0), (2, 4)), ((4, 6), (2, 3)), ((0, 3), (3, 0)), ((3, 3), (0, 1))]
SHAPES = [(1, 1), (4, 12), (5, 7), (9, 13)]
FORMATS = [Format(element, *blocks, kind, **types) for element, kind, types in KINDS for blocks in BLOCKS]


def parts_for(format, shape):
    rng, layout = np.random.default_rng(shape), format.layout(shape)
    return Unpacked(**{part: rng.integers(-8, 8, layout.shape_of(part)) for part, *_ in layout.sections})


def encoded(values, type_name):
    if type_name not in ("int4", "uint4"):
        return np.array(values).astype(type_name).tobytes()
    nibbles = [value + 8 if type_name == "uint4" else value % 16 for value in values]
    return bytes(low + 16 * high for low, high in itertools.zip_longest(nibbles[::2], nibbles[1::2], fillvalue=0))


def packed_by_loops(format, parts):
    rows, columns = parts.elements.shape
    height, width = (
        block or -(-size // (sub or 1)) * (sub or 1)
        for block, sub, size in zip(format.block, format.sub_block, (rows, columns), strict=True)
    )
    sub_height, sub_width = format.sub_block[0] or height, format.sub_block[1] or width

    def block(top, left):
        corners = itertools.product(range(top, top + height, sub_height), range(left, left + width, sub_width))
        places = [(y + i, x + j) for y, x in corners for i in range(sub_height) for j in range(sub_width)]
        return [parts.elements[i, j] if i < rows and j < columns else 0 for i, j in places]

    def per_row(values, type_name, top, *group):
        if values is None:
            return b""
        return encoded([values[i, *group] if i < rows else 0 for i in range(top, top + height)], type_name)

    data = b""
    for top in range(0, rows, height):
        blocks = [block(top, left) for left in range(0, columns, width)]
        if format.kind == "quantised_per_group":
            for group, values in enumerate(blocks):
                data += encoded(values, format.element) + per_row(parts.scales, format.scale_type, top, group)
                data += per_row(parts.zero_points, format.zero_point_type, top, group)
        else:
            data += per_row(parts.bias, format.bias_type, top) + per_row(parts.zero_points, "int32", top)
            data += encoded([*itertools.chain(*blocks)], format.element) + per_row(parts.scales, "float32", top)
    return data


@pytest.mark.parametrize("format", FORMATS)
def test_pack_unpack_sizes_and_offsets_each_against_plain_loops(format):
    for shape in SHAPES:
        parts, layout = parts_for(format, shape), format.layout(shape)
        data = packed_by_loops(format, parts)
        assert format.pack(parts).tobytes() == data
        assert format.nbytes(shape) == len(data)
        for got, want in zip(format.unpack(data, shape), parts, strict=True):
            assert got is want is None or np.array_equal(got, want)
        number = int.from_bytes(data, "little")
        for part, type_name, bits, *_ in layout.sections:
            offsets, values = layout.bit_offset(*np.indices(shape), part), getattr(parts, part)
            for (i, j), offset in np.ndenumerate(offsets):
                value = (
                    values[i, j]
                    if part == "elements"
                    else values.reshape(shape[0], -1)[i, j // layout.block[1] * layout.per_block]
                )
                assert number >> int(offset) & 2**bits - 1 == int.from_bytes(encoded([value], type_name), "little")


def test_bytes_worked_out_by_hand():
    assert Format("int4").pack([[1, -2, 7]]).tobytes() == b"\xe1\x07"
    assert Format("uint4", (1, 4)).pack([[1, -2, -8]]).tobytes() == b"\x69\x80"
    format = Format("int8", (2, 2), (2, 1), "quantized_per_row")
    data = format.pack([[1, 2, 3], [4, 5, 6]], zero_points=[-1, 2], scales=[0.5, 2])
    assert data.tobytes() == struct.pack("<2i8b2f", -1, 2, 1, 4, 2, 5, 3, 6, 0, 0, 0.5, 2)
    assert [format.offset((2, 3), 1, 2, part) for part in ("zero_points", "elements", "scales")] == [4, 13, 20]


def test_ggufs_order_of_scales_and_nibbles():
    q = np.random.default_rng(0).integers(-8, 8, (1, 64))
    blocks = [bytes((block[:16] + 8 + 16 * (block[16:] + 8)).tolist()) for block in q.reshape(2, 32)]
    data, format = struct.pack("<e16se16s", 0.5, blocks[0], 2, blocks[1]), Format.gguf("Q4_0")
    assert format.pack(q, scales=[[0.5, 2]]).tobytes() == data
    assert (format.unpack(data, (1, 64)).elements == q).all()
    assert format.layout((1, 64)).bit_offset(0, np.array([1, 17, 32])).tolist() == [24, 28, 160]
    assert Format.gguf("Q8_0").pack(q[:, :32], scales=[[2]]).tobytes() == struct.pack("<e32b", 2, *q[0, :32])


@pytest.mark.parametrize("shape", [(0, 0), (0, 5), (5, 0)])
def test_empty_matrices(shape):
    for format in FORMATS:
        data = format.pack(parts_for(format, shape))
        assert format.unpack(data, shape).elements.shape == shape
        assert_close(data, data, format=format, shape=shape)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Format("float64"), ValueError, "element cannot be float64"),
        (lambda: Format("int8", kind="rows"), ValueError, "unknown pack kind"),
        (lambda: Format("int8", (4, 4), (3, 1)), ValueError, "whole number of sub-blocks"),
        (lambda: Format("int8", (-1, 4)), ValueError, "negative"),
        (lambda: Format("int8", 4), TypeError, "two integers"),
        (lambda: Format("int8", bias_type="int32"), ValueError, "has no bias"),
        (lambda: Format("float16", kind="quantised_per_row"), ValueError, "for integer elements"),
        (lambda: Format("int8", pairing=16), ValueError, "cannot share bytes"),
        (lambda: Format("int4", pairing=16).nbytes((1, 48)), ValueError, "runs of 32"),
        (lambda: Format("int4").pack([[0, 8]]), ValueError, r"elements\[0, 1\] is 8"),
        (lambda: Format("int8").pack([[256]]), ValueError, "does not fit int8"),
        (lambda: Format("int8").pack([[0.5]]), ValueError, "does not fit int8"),
        (lambda: Format("float16").pack([[1e6]]), ValueError, "does not fit float16"),
        (lambda: Format("float32").pack([[1j]]), TypeError, "real numbers"),
        (lambda: Format("int8").pack([1]), ValueError, "must be a matrix"),
        (lambda: Format("int8").pack([[1]], bias=[1]), ValueError, "has no 'bias'"),
        (lambda: Format("int8", kind="bias_per_row").pack([[1]]), ValueError, "stores bias"),
        (lambda: Format("int8", kind="bias_per_row").pack([[1]], [1, 2]), ValueError, r"shape \(1,\)"),
        (lambda: Format("int4").unpack(bytes(4), (2, 2)), ValueError, "takes 2 bytes in this format, not 4"),
        (lambda: Format("int8").offset((2, 2), 2, 0), IndexError, "row 2"),
        (lambda: compare(bytes(4), bytes(4), format=Format("int8")), TypeError, "give shape="),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("format", FORMATS[3::6])
def test_a_comparison_names_the_part_and_holds_only_elements_to_the_limits(format):
    parts = parts_for(format, (9, 13))
    for part, *_ in format.layout((9, 13)).sections:
        values = getattr(parts, part).copy()
        values.flat[-1] ^= 1
        actual = format.pack(parts._replace(**{part: values}))
        (wrong,) = compare(actual, parts, format=format).worst
        assert (wrong.part, wrong.index) == (part, tuple(size - 1 for size in values.shape))
        assert compare(actual, parts, format=format, atol=1, budget=5).ok == (part == "elements")


def test_padding_is_outside_the_rate_and_the_budget():
    format, matrix = Format("float32", (8, 8)), np.ones((2, 2), np.float32)
    assert not compare(format.pack(matrix + 1), matrix, format=format, budget=0.5, cap=9)
    data = format.pack(matrix)
    data.view(np.float32)[-1] = 1e-9
    report = compare(data, matrix, format=format, atol=1, budget=5)
    assert (report.ok, report.worst[0].part, report.worst[0].index) == (False, "padding", (7, 7))


@pytest.mark.parametrize("format", FORMATS[3::6])
def test_a_kernel_that_packs_only_the_last_rows(format):
    parts, start = parts_for(format, (9, 13)), format.layout((9, 13)).row_group_bytes
    expected, options = format.pack(parts), {"format": format, "region": np.s_[4:, :]}
    zeroed, marked, fenced = np.zeros_like(expected), np.full_like(expected, 0xA5), poisoned(expected.size)
    for data, result, fill in (zeroed, zeroed, 0), (marked, marked, b"\xa5"), (fenced.array, fenced, 0):
        data[start:] = expected[start:]
        assert_close(result, parts, fill=fill, **options)
        for at in 0, start - 1, start, -1:
            data[at] ^= 0x11
            assert not compare(result, parts, fill=fill, **options)
            data[at] ^= 0x11
