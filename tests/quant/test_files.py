import json
import mmap
import struct
from pathlib import Path
from unittest import mock

import gguf
import numpy as np
import pytest
import safetensors.numpy
from oracle import floats
from quantised import rounded_activations

from thalweg import quant
from thalweg.testing import assert_close

W = floats(37, 512, dtype=np.float32)
KINDS = ["Q4_0", "Q8_0", "Q4_K", "Q6_K", "F16", "BF16"]
VERSION_1 = Path(__file__).with_name("weights-1.safetensors")


def tensors(w=W):
    made = {name: quant.quantize(w, name) for name in ("int8", "int4", "float16", "bfloat16")}
    return made | {"groupé": quant.quantize(w, "int4", 64, False, "float16"), "bias": w[:, 0], "step": np.int64(3)}


def assert_same_tensors(got, want):
    assert got.keys() == want.keys()
    for name, value in want.items():
        if isinstance(value, quant.Weights):
            assert got[name].format == value.format
            assert_close(got[name].dequantize(), value.dequantize())
        else:
            assert_close(got[name], np.asarray(value))


def is_mapped(array):
    while hasattr(array, "base") and not isinstance(array, mmap.mmap):
        array = array.base
    return isinstance(array, mmap.mmap)


@pytest.fixture
def saved(tmp_path):
    quant.save(path := tmp_path / "model.safetensors", tensors())
    return path


def test_what_is_saved_comes_back_mapped(saved):
    assert_same_tensors(loaded := quant.load(saved), tensors())
    assert is_mapped(loaded["int4"].data)
    assert_close(quant.matmul(W[:3], loaded["groupé"]), quant.matmul(W[:3], tensors()["groupé"]))
    assert safetensors.numpy.load_file(saved).keys() == loaded.keys()


def test_the_first_version_of_the_format_opens():
    assert_same_tensors(quant.load(VERSION_1), tensors(np.float32(np.arange(17 * 70).reshape(17, 70) % 23 - 9) / 8))


def test_a_file_can_be_saved_over_while_it_is_mapped(saved):
    quant.save(saved, loaded := quant.load(saved))
    assert_same_tensors(loaded, tensors())
    assert_same_tensors(quant.load(saved), tensors())


def test_a_failed_save_leaves_the_old_file_whole(saved):
    def fill_the_disk(_, path, *rest):
        Path(path).write_bytes(b"half")
        raise OSError("No space left on device")

    before = saved.read_bytes()
    with mock.patch.object(safetensors.numpy, "save_file", fill_the_disk), pytest.raises(OSError, match="No space"):
        quant.save(saved, tensors())
    with pytest.raises(ValueError, match="tensor 'names' cannot be saved"):
        quant.save(saved, {"names": np.array(["a"])})
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_damage_names_the_tensor(saved):
    whole = saved.read_bytes()
    length = int.from_bytes(whole[:8], "little")
    at = 8 + length + json.loads(whole[8 : 8 + length])["int4"]["data_offsets"][0]
    for damaged, text in [
        (whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], "tensor 'int4' .* checksum"),
        (whole[:-1], "tensor '.*' .* the file ends"),
        (whole.replace(b"uint4", b"uint5"), "tensor 'groupé' .* uint5"),
        (whole.replace(b'version\\": 1', b'version\\": 2'), "format version 2.* upgrade"),
        (whole[:20], "not a safetensors file"),
        (b"", "not a safetensors file"),
    ]:
        saved.write_bytes(damaged)
        with pytest.raises(ValueError, match=text):
            quant.load(saved)


def blocks_of(kind):
    """The gguf package cannot make the K types, so they get random bits and finite scales."""
    if not kind.endswith("K"):
        return gguf.quantize(W, gguf.GGMLQuantizationType[kind])
    size, scales = {"Q4_K": (144, slice(0, 4)), "Q6_K": (210, slice(208, 210))}[kind]
    data = np.random.default_rng(0).integers(0, 256, (74, size), np.uint8)
    data[:, scales] = (floats(74, (scales.stop - scales.start) // 2) / 100).astype(np.float16).view(np.uint8)
    return data.reshape(37, -1)


def write_gguf(path, **named):
    writer = gguf.GGUFWriter(path, "test")
    for name, (data, kind) in named.items():
        writer.add_tensor(name, data, raw_dtype=gguf.GGMLQuantizationType[kind])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@pytest.mark.parametrize("kind", KINDS)
def test_gguf_weights_are_what_its_package_says(tmp_path, kind):
    path = write_gguf(tmp_path / "model.gguf", w=(data := blocks_of(kind), kind), norm=(W[0], "F32"))
    loaded, want = quant.load_gguf(path), gguf.dequantize(data, gguf.GGMLQuantizationType[kind])
    assert_close(loaded["w"].dequantize(), want)
    assert_close(loaded["norm"], W[0])
    assert is_mapped(loaded["w"].data)
    for activations in ("group", "row", "float") if kind[0] == "Q" else ("float",):
        for x in (W[:1], W[:9]):
            seen = np.float64(x) if activations == "float" else np.multiply(*rounded_activations(x, activations))
            # Each step of eight inputs may round once.
            slack = x.shape[1] / 8 * 2.0**-24 * (abs(seen) @ abs(want).T).max()
            assert_close(quant.matmul(x, loaded["w"], activations=activations), np.float32(seen @ want.T), atol=slack)
    quant.save(tmp_path / "kept", loaded)
    assert_same_tensors(quant.load(tmp_path / "kept"), loaded)


def test_a_bad_gguf_tensor_is_named(tmp_path):
    good, spoilt = (blocks_of("Q8_0"), "Q8_0"), blocks_of("Q8_0")
    spoilt[5, :2] = np.float16([np.inf]).view(np.uint8)
    path = write_gguf(tmp_path / "a.gguf", good=good, odd=(blocks_of("Q5_0"), "Q5_0"))
    with pytest.raises(ValueError, match=r"tensor 'odd'.* Q5_0"):
        quant.load_gguf(path)
    assert list(quant.load_gguf(path, ["good"])) == list(quant.load_gguf(path, "good")) == ["good"]
    with pytest.raises(ValueError, match=r"tensor 'spoilt'.* row 5 hold NaN or infinity"):
        quant.load_gguf(write_gguf(tmp_path / "b.gguf", spoilt=(spoilt, "Q8_0")))
    (path := write_gguf(tmp_path / "c.gguf", cut=good)).write_bytes(path.read_bytes()[:-100])
    with pytest.raises(ValueError, match="tensor 'cut'"):
        quant.load_gguf(path)


def test_a_stack_of_empty_matrices_is_refused(tmp_path):
    path = write_gguf(tmp_path / "model.gguf", experts=(np.zeros((0, 2, 34), np.uint8), "Q8_0"))
    with pytest.raises(ValueError, match=r"'experts'.*no elements"):
        quant.load_gguf(path)


def test_a_list_that_is_longer_than_its_file_is_refused(tmp_path):
    header = struct.pack("<4sIQQ", b"GGUF", 3, 0, 1)
    (path := tmp_path / "model.gguf").write_bytes(header + struct.pack("<Q1sIIQ", 1, b"k", 9, 0, 2**62))
    with pytest.raises(ValueError, match="ends too early"):
        quant.load_gguf(path)
