import gc
import pickle

import numpy as np
import pytest
from oracle import floats

import thalweg as tw
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES


def test_every_dtype_and_rank_makes_the_round_trip(device):
    for name in DTYPE_NAMES:
        for shape in ((), (0, 3), (5,), (2, 3, 4)):
            values = np.arange(np.prod(shape)).reshape(shape).astype(DTYPES[name])
            made = tw.tensor(values, device)
            assert (made.shape, made.dtype, made.device, made.nbytes) == (shape, values.dtype, device, values.nbytes)
            assert made.download().dtype == values.dtype
            assert made.clone().download().tobytes() == values.tobytes()
            assert not tw.zeros(shape, name, device).download().astype(bool).any()


@pytest.mark.parametrize(
    "index", [np.s_[1], np.s_[::-2, 3:], np.s_[..., None, 2], np.s_[2, -1, ...], np.s_[4:2]], ids=str
)
def test_a_view_shares_memory_and_leaves_the_rest_alone(device, index):
    values = floats(6, 7)
    whole = tw.tensor(values, device)
    view = whole[index]
    np.testing.assert_array_equal(view.clone().download(), values[index])
    values[index] = new = floats(*view.shape, seed=1)
    view.upload(new)
    np.testing.assert_array_equal(whole.download(), values)
    np.testing.assert_array_equal(view.download(), new)
    view.zero_()
    values[index] = 0
    np.testing.assert_array_equal(np.asarray(whole), values)


def test_assignment_broadcasts_and_reads_its_source_first(device):
    values = floats(4, 6)
    made = tw.tensor(values, device)
    for array in (values, made):
        array[1:] = array[:-1]
        array[:, 0] = 2
        array[0] = np.arange(6)
    np.testing.assert_array_equal(made.download(), values)
    assert made.T.reshape(-1)[7].item() == values.T.reshape(-1)[7]
    np.testing.assert_array_equal(tw.tensor(floats(600, 600), device)[:, 5].download(), floats(600, 600)[:, 5])


@pytest.mark.parametrize("index", [1.0, "a", 3, (0, 0)], ids=repr)
def test_a_bad_index_raises(device, index):
    with pytest.raises(IndexError):
        tw.zeros(3, device=device)[index]


def test_a_bad_upload_leaves_the_tensor_whole(device):
    made = tw.tensor(np.arange(6, dtype=np.int8), device)
    with pytest.raises(ValueError, match=r"shape \(2, 3\) to a tensor of shape \(6,\)"):
        made.upload(np.zeros((2, 3), np.int8))
    with pytest.raises(TypeError, match="cannot hold"):
        made.upload(np.array(list("abcdef")))
    assert made.download().tolist() == [0, 1, 2, 3, 4, 5]


def test_an_upload_keeps_the_dtype_and_the_device(device):
    made = tw.zeros(3, np.float16, device).upload(np.array([1, 2.5, 3], ">f8")[::-1])
    assert (made.dtype, made.device, made.download().tolist()) == (np.float16, device, [3, 2.5, 1])


def test_a_download_is_the_callers_own(device):
    source = np.arange(4, dtype=np.int16)
    made = tw.tensor(source, device)
    source[:], first = 9, made.download()
    first[:] = 7
    assert made.download().tolist() == [0, 1, 2, 3]
    assert made.download(np.float32).dtype == np.float32
    out = np.zeros((4, 2))
    assert made.download(out=out[:, 1]).base is out and out[:, 1].tolist() == [0, 1, 2, 3]
    for bad in ({"out": np.zeros(5)}, {"out": np.zeros(4), "dtype": np.int8}, {"out": np.broadcast_to(0, 4)}):
        with pytest.raises(ValueError, match="cannot download"):
            made.download(**bad)


def test_resizing_keeps_the_first_elements_and_the_old_views(device):
    made = tw.tensor(np.arange(6.0), device)
    view = made[2:]
    assert made.resize_((2, 4)).download().tolist() == [[0, 1, 2, 3], [4, 5, 0, 0]]
    made.resize_(3, np.int8)
    gc.collect()
    tw.zeros(6, device=device)
    assert (made.shape, made.nbytes, made.dtype, view.download().tolist()) == ((3,), 3, np.int8, [2, 3, 4, 5])
    with pytest.raises(ValueError, match="negative"):
        made.resize_((2, -1))
    assert made.shape == (3,)


def test_running_out_of_memory_is_an_exception(device):
    for size in (2**47, 2**70):
        with pytest.raises(MemoryError):
            tw.zeros(size, np.uint8, device)
    with pytest.raises(MemoryError):
        tw.jit(lambda x, n: np.cumsum(np.ones(n)) + x[0])(tw.zeros(1, device=device), 2**44)
    assert tw.zeros(2, device=device).download().tolist() == [0, 0]


def test_a_tensor_may_be_larger_than_two_gibibytes(gpu):
    def mark(x):
        x[-3:] = 7
        return x[2**31 :].sum()

    made = tw.zeros(2**31 + 100, np.uint8, gpu)
    assert tw.jit(mark)(made) == 21
    assert made[-4:].download().tolist() == [0, 7, 7, 7]


def test_tensors_move_pickle_and_go_to_the_default_device(device):
    made = tw.tensor([1, 2], device)
    assert made.to(device) is made and made.to("cpu").device == "cpu"
    assert pickle.loads(pickle.dumps(made)).device == device
    assert tw.default_device() == "cpu"
    tw.set_default_device(device)
    try:
        assert tw.empty(2).device == tw.tensor(made.to("cpu")).device == device
    finally:
        tw.set_default_device("cpu")


def test_devices_are_listed_or_explained():
    listed = tw.devices()
    assert listed[0].device == "cpu" and all(each.name and each.memory > 0 for each in listed)
    assert {"cuda", "opencl"} <= {each.device for each in listed} | listed.missing.keys()
    for kind, reason in listed.missing.items():
        assert reason in repr(listed)
        with pytest.raises(tw.DeviceError):
            tw.zeros(1, device=kind)
    for name in ("gpu", "cuda:-1", "cpu:1", 0):
        with pytest.raises(ValueError, match="unknown device"):
            tw.zeros(1, device=name)


def test_dlpack_shares_memory_on_the_cpu_for_dtypes_that_numpy_lacks():
    made = tw.zeros((2, 3), "bfloat16", "cpu")

    class Foreign:
        __dlpack__, __dlpack_device__ = made.T.__dlpack__, made.__dlpack_device__

    other = tw.from_dlpack(Foreign())
    other[2, 1] = 5
    assert (other.dtype, other.shape, made[1, 2].item()) == (made.dtype, (3, 2), 5)
    plain = tw.zeros(3, device="cpu")
    np.from_dlpack(plain)[1] = 4
    assert plain.download().tolist() == [0, 4, 0]


def test_dlpack_copies_from_a_gpu_only_when_asked(gpu):
    made = tw.tensor([1.0, 2.0], gpu)
    assert np.from_dlpack(made, device="cpu").tolist() == [1, 2]
    with pytest.raises(BufferError):
        made.__dlpack__(dl_device=(1, 0), copy=False)
    with pytest.raises(ValueError, match="without a copy"):
        np.asarray(made, copy=False)


@pytest.mark.parametrize("library", ["torch", "cupy", "jax.numpy"])
def test_other_libraries_share_cuda_memory(cuda, library):
    module, made = pytest.importorskip(library), tw.tensor(np.arange(4, dtype=np.float32), cuda)
    if library == "jax.numpy" and module.zeros(1).device.platform == "cpu":
        pytest.skip("JAX has no GPU")
    theirs = module.from_dlpack(made)
    made[1] = 9
    tw.synchronize()
    assert float(theirs[1]) == 9
    assert tw.jit(lambda x: x * 2)(theirs + 1).download().tolist() == [2, 20, 6, 8]


def test_a_misaligned_view_reaches_no_kernel(gpu):
    def doubled(raw, start):
        return raw[start : start + 16].view(np.float64) * 2

    raw = tw.tensor(np.arange(4.0).view(np.uint8), gpu)
    assert doubled(raw, 8).tolist() == tw.jit(doubled)(raw, 8).tolist() == [2, 4]
    for use in (
        lambda: doubled(raw, 1),
        lambda: tw.jit(doubled)(raw, 4),
        lambda: tw.jit(doubled, target=gpu, strict=True)(raw.download(), 4),
        lambda: raw[:30].reshape(3, 10)[:, :8].view(np.float32),
    ):
        with pytest.raises(tw.UnsupportedError, match=r"not aligned|a view of uint8 as float64"):
            use()
