"""Tensors of other libraries, poisoned buffers and conversions."""

import ctypes
import gc
import weakref

import ml_dtypes
import numpy as np
import pytest

from thalweg.quant import Format
from thalweg.runtime.interop.dlpack import tensor_in
from thalweg.testing import assert_close, check_conversion, compare, poisoned, poisoned_like
from thalweg.testing.tensors import as_array


class Tensor:
    """Offers only DLPack, with some fields of NumPy's export changed."""

    def __init__(self, array, **fields):
        self.array, self.fields = array, fields

    def __dlpack__(self, **options):
        capsule = self.array.__dlpack__(**options)
        for name, value in self.fields.items():
            setattr(tensor_in(capsule), name, value)
        return capsule


class OldTensor(Tensor):
    def __dlpack__(self):
        return super().__dlpack__()


class DeviceTensor(Tensor):
    def __dlpack_device__(self):
        return 2, 0

    def __dlpack__(self, dl_device=None, **options):
        self.fields = {"device_type": (dl_device or self.__dlpack_device__())[0]}
        return super().__dlpack__(**options)


@pytest.mark.parametrize("kind", [Tensor, OldTensor, DeviceTensor, np.ndarray.__dlpack__])
@pytest.mark.parametrize("dtype", ["?", "i1", "u8", "f2", "f4", "c16"])
def test_dlpack_tensors(kind, dtype):
    whole = (np.arange(60) % 7).astype(dtype).reshape(6, 10)
    for array in whole, whole.T, whole[::-2, 1::3], whole[2, 3, ...], whole[:0]:
        assert_close(kind(array), array)
    assert compare(whole[::-1], kind(whole)).count == np.count_nonzero(whole[::-1] != whole)


@pytest.mark.parametrize(("name", "code"), [("bfloat16", 4), ("float8_e4m3fn", 10), ("float8_e5m2", 12)])
def test_dlpack_types_that_numpy_refuses(name, code):
    array = np.linspace(-3, 3, 12).astype(getattr(ml_dtypes, name)).reshape(3, 4).T
    assert_close(Tensor(array.view(f"u{array.itemsize}"), code=code), array)


def test_a_tensor_lives_as_long_as_its_view_and_no_longer():
    array = np.arange(5)
    alive, view = weakref.ref(array), as_array(Tensor(array))[1:]
    del array
    gc.collect()
    assert alive() is not None and view.tolist() == [1, 2, 3, 4]
    del view
    assert alive() is None


def test_tensors_that_cannot_be_read_are_refused():
    for fields, message in ({"device_type": 2}, "on a device"), ({"lanes": 4}, "4 lanes"), ({"bits": 4}, "4 bits"):
        with pytest.raises(TypeError, match=message):
            compare(Tensor(np.zeros(4, np.int8), **fields), np.zeros(4, np.int8))


def test_packed_bytes_in_any_container():
    format, matrix = Format("int4", (2, 2)), np.arange(-4, 4).reshape(2, 4)
    data = format.pack(matrix)
    for container in bytes(data), bytearray(data), memoryview(data), data.view(np.int16), Tensor(data):
        assert_close(container, matrix, format=format)
        assert_close(data, container, format=format, shape=(2, 4))


@pytest.mark.parametrize("order", ["C", "F"])
def test_every_byte_around_and_between_the_rows_is_guarded(order):
    out = poisoned((3, 3), np.int16, order=order, row_padding=1, alignment=128, offset=3)
    assert out.address % 128 == 3 and out.array.strides == ((8, 2) if order == "C" else (2, 8))
    out.array[...] = 0
    for at in [-4096, *range(-3, 27), 24 + 4095]:
        byte = ctypes.c_uint8.from_address(out.address + at)
        before, byte.value = byte.value, 0
        where = "before the start" if at < 0 else "past the end" if at >= 24 else "in the gaps" * (at % 8 >= 6)
        assert [where in problem for problem in out.problems()] == [True] * bool(where)
        byte.value = before


@pytest.mark.parametrize(
    "dtype", ["?", "i1", "u2", "i8", "f2", "f8", "g", "c8", ml_dtypes.float8_e4m3fn, ml_dtypes.int4]
)
def test_one_unwritten_element_fails_whatever_the_limits(dtype):
    expected = np.ones(5, dtype)
    out = poisoned_like(expected)
    out.array[:4] = 1
    assert "the first is [4]" in str(compare(out, expected, atol=1e30, budget=5))
    out.array[4] = 1
    assert_close(out, expected)


def test_poison_does_not_pass_for_a_nan_that_was_asked_for():
    out = poisoned((), np.float32)
    assert not compare(out, np.float32(np.nan))
    out.array[...] = np.nan
    assert compare(out, np.float32(np.nan))


def test_bytes_that_equal_their_poison_by_chance_pass_and_a_dropped_tail_does_not():
    values = np.random.default_rng(5).integers(0, 256, 100_000, np.uint8)
    with poisoned(values.shape) as out:
        out[...] = values
    with pytest.raises(AssertionError, match="never written"), poisoned(values.shape) as out:
        out[:-8] = values[:-8]


def test_outside_a_region_the_poison_must_stay():
    expected, region = np.ones((4, 4), np.float32), np.s_[1:3, :2]
    out = poisoned_like(expected)
    out.array[region] = 1
    assert_close(out.check(region), expected, region=region)
    out.array[3, 3] = np.nan
    assert "outside the region; the first is [3, 3]" in str(compare(out, expected, region=region))


def to_bfloat16(x, ties_to_even=True):
    bits = x.view(np.uint32)
    rounded = (bits + 0x7FFF + (bits >> 16 & 1 if ties_to_even else 1)) >> 16
    return np.where(np.isnan(x), 0x7FC0, rounded).astype(np.uint16).view(ml_dtypes.bfloat16)


def test_generated_inputs_find_the_faults_of_a_conversion():
    check_conversion(to_bfloat16, np.float32, ml_dtypes.bfloat16, inverse=np.float32)
    for convert, source, target in [
        (lambda x: to_bfloat16(x, ties_to_even=False), np.float32, ml_dtypes.bfloat16),
        (lambda x: x.astype(np.float32).astype(np.float16), np.float64, np.float16),
        (lambda x: np.where(abs(x) == 65520, np.sign(x) * 65504, x).astype(np.float16), np.float32, np.float16),
        (lambda x: x.astype(np.float64).astype(np.float32), np.int64, np.float32),
        (lambda x: x.astype(np.float32) + 0, np.float16, np.float32),
        (lambda x: np.rint(x).astype(np.int8), np.float32, np.int8),
    ]:
        with pytest.raises(AssertionError, match="forward: the inputs were"):
            check_conversion(convert, source, target)


def test_a_cast_is_not_judged_where_numpy_leaves_it_open():
    check_conversion(lambda x: np.clip(np.nan_to_num(x), 0, 255).astype(np.uint8), "float32", "uint8")


def test_a_packer_and_its_inverse_against_a_format():
    format, matrix = Format("int4"), np.arange(-8, 8, dtype=np.int8).reshape(2, 8)

    def unpack(data):
        return format.unpack(data, (2, 8)).elements

    options = {"reference": format.pack, "inverse_reference": unpack}
    check_conversion(format.pack, matrix, inverse=unpack, **options)
    with pytest.raises(AssertionError, match=r"^inverse"):
        check_conversion(format.pack, matrix, inverse=lambda data: unpack(data) & 15, **options)
    with pytest.raises(TypeError, match="needs a reference"):
        check_conversion(format.pack, matrix)
