"""CUDA's kernels are compiled, and its host side is run against stand-ins that pass the work to OpenCL."""

import contextlib
import copy
import ctypes
import sys
from unittest import mock

import numpy as np
import pytest
from oracle import assert_same, floats, integers, outcome

import thalweg as tw
from benchmarks.program import load_program, program_names
from thalweg.backends.gpu import dialects, drivers
from thalweg.backends.gpu.device import Gpu
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES
from thalweg.runtime import devices
from thalweg.runtime.interop import dlpack

CONTEXT, OUT_OF_MEMORY = 77, 2


@pytest.mark.parametrize("name", program_names()[1::3])
def test_benchmark_programs_compile(cubin, name):
    program = load_program(name)
    source = tw.jit(program.function).source(*program.arguments("cache"), target="cuda")
    assert all(cubin(source, architecture).startswith(b"\x7fELF") for architecture in ("sm_80", "sm_90"))


def test_every_dtype_vector_and_atomic_compiles(cubin):
    def mixed(x, k):
        totals = np.zeros(9, x.dtype)
        np.add.at(totals, k, x)
        return x * x, (x != x[0]).sum(), totals

    for name in DTYPE_NAMES:
        source = tw.jit(mixed).source(np.ones(40_000, DTYPES[name]), integers(40_000, low=0, high=9), target="cuda")
        assert cubin(source, "sm_90")


class StandIn(Gpu):
    """Each of the driver's functions has the parameters that `cuda.h` declares."""

    driver = drivers.Cuda

    def __init__(self, real):
        super().__init__("cuda", 0, "stand-in", real.memory)
        self.real, self.depth, self.shapes, self.kept, self.faults = real, 0, {}, [], []

    def forward(self, name, *arguments):
        self.faults += [f"{name} has no context"] * (self.depth != 1)
        return self.real._functions[name](ctypes.addressof(self.real.record), *arguments)

    def cuCtxPushCurrent(self, context):
        self.depth += context == CONTEXT

    def cuCtxPopCurrent(self, place):
        self.depth -= 1

    def cuMemAlloc(self, place, size):
        ctypes.c_int64.from_address(place).value = address = self.forward("allocate", size)
        return 0 if address else OUT_OF_MEMORY

    def cuLaunchKernel(self, kernel, *rest):
        (groups, *grid), (items, *block), (shared, stream, parameters, extra) = rest[:3], rest[3:6], rest[6:]
        self.faults += ["a bad launch"] * ([*grid, *block, shared, stream, extra] != [1, 1, 1, 1, 0, 0, 0])
        arrays, count = self.shapes[kernel]
        places = (ctypes.c_int64 * count).from_address(parameters)
        words = (ctypes.c_int64 * count)(*(ctypes.c_int64.from_address(place).value for place in places))
        return self.forward("launch", kernel, groups, items, ctypes.addressof(words), arrays, count)

    def find_function(self, name):
        word, small = ctypes.c_int64, ctypes.c_uint32
        kinds, function = {
            "cuCtxPushCurrent": ([word], self.cuCtxPushCurrent),
            "cuCtxPopCurrent": ([word], self.cuCtxPopCurrent),
            "cuMemAlloc": ([word] * 2, self.cuMemAlloc),
            "cuMemFree": ([word], lambda address: self.forward("free", address)),
            "cuLaunchKernel": ([word, *[small] * 7, *[word] * 3], self.cuLaunchKernel),
            "cuMemcpyHtoD": ([word] * 3, lambda *given: self.forward("upload", *given)),
            "cuMemcpyDtoH": ([word] * 3, lambda *given: self.forward("download", *given)),
            "cuMemcpyDtoDAsync": ([word] * 4, lambda *given: self.forward("copy", *given[:3])),
            "cuMemsetD8Async": (
                [word, ctypes.c_uint8, word, word],
                lambda at, _, size, __: self.forward("zero", at, size),
            ),
            "cuStreamSynchronize": ([word], lambda _: self.forward("wait")),
        }[name]
        self.kept.append(ctypes.CFUNCTYPE(ctypes.c_int32, *kinds)(lambda *given: function(*given) or 0))
        return ctypes.cast(self.kept[-1], ctypes.c_void_p).value

    def connect(self, record):
        record[drivers.CONTEXT] = CONTEXT

    def load_kernels(self, source, names):
        handles, kernels = self.real.load_kernels(source, names)
        for handle, name, kernel in zip(handles, names, kernels, strict=True):
            arrays = source.partition(f" {name}(")[2].partition("\n")[0].count("_offset")
            self.shapes[handle] = arrays, kernel.num_args - arrays
        return handles, kernels

    def describe_status(self, status):
        return f"status {status}", status == OUT_OF_MEMORY

    def entered(self):
        return contextlib.nullcontext()


@pytest.fixture
def stand_in(opencl, tmp_path, monkeypatch):
    device = StandIn(devices.open_device(opencl))
    monkeypatch.setenv("THALWEG_CACHE_DIR", str(tmp_path))
    monkeypatch.setitem(devices._found, "cuda", [device])
    monkeypatch.setitem(dialects.DIALECTS, "cuda", dialects.OPENCL)
    yield device
    assert not device.faults


def test_the_generated_driver_allocates_copies_launches_and_frees(stand_in):
    def scaled(x, k, gain):
        return x[k] * gain, x.sum()

    arguments = [floats(50_000), integers(900), 0.5]
    assert_same(outcome(tw.jit(scaled, target="cuda"), arguments), outcome(scaled, copy.deepcopy(arguments)), False)
    assert tw.tensor([1, 2, 3], "cuda").clone().resize_(4).download().tolist() == [1, 2, 3, 0]
    with pytest.raises(MemoryError, match="cuda cannot allocate"):
        tw.empty(2**46, device="cuda")
    stand_in.trim()


def test_a_tensor_crosses_dlpack_and_the_array_interface_without_a_copy(stand_in):
    made, streams = tw.tensor(np.arange(12, dtype=np.float32).reshape(3, 4), "cuda")[1:, ::2], []
    exported = dlpack.tensor_in(capsule := made.__dlpack__(max_version=(1, 0)))
    interface = made.__cuda_array_interface__
    assert (exported.device_type, exported.data, exported.strides[:2]) == (2, interface["data"][0], [4, 2]) and capsule
    assert (interface["strides"], interface["typestr"], interface["stream"]) == ((16, 8), "<f4", 1)

    class Foreign:
        def __dlpack__(self, stream, **options):
            streams.append(stream)
            return made.__dlpack__(stream=stream, **options)

        def __dlpack_device__(self):
            return 2, 0

    def double(x):
        x *= 2
        return x.max()

    with mock.patch.object(stand_in, "wait", wraps=stand_in.wait) as wait:
        compiled = tw.jit(double)
        assert [compiled(Foreign()) for _ in range(2)] == [20, 40]
        wait.reset_mock()
        compiled(Foreign())
        # The other library's stream is not known to be ours, in either direction.
        made.__dlpack__(stream=1), made.__dlpack__(stream=12345)
        assert wait.call_count == 2 and set(streams) == {1}
    assert made.download().tolist() == [[32, 48], [64, 80]]


def test_a_misaligned_view_is_refused_before_any_launch(stand_in):
    raw = tw.zeros(32, np.uint8, "cuda")

    class Foreign:
        __dlpack_device__ = raw.__dlpack_device__

        def __dlpack__(self, max_version, **_):
            return dlpack.capsule_for(raw._view[1:17].view(np.float64), (dlpack.CUDA, 0), max_version)

    for make in lambda: raw[1:17].view(np.float64), Foreign:
        with pytest.raises(tw.UnsupportedError, match="not aligned"):
            tw.jit(lambda x: x * 2, strict=True)(make())
    assert not stand_in.shapes


def test_pytorch_is_asked_for_a_tensor_on_that_tensors_device(stand_in, monkeypatch):
    made, current = tw.tensor([1.0, 2.0], "cuda"), []

    class Foreign:
        __dlpack_device__ = made.__dlpack_device__

        def __dlpack__(self, **options):
            assert current == [0]
            return made.__dlpack__(**options)

    @contextlib.contextmanager
    def device(index):
        current.append(index)
        yield
        current.pop()

    monkeypatch.setitem(sys.modules, "torch", mock.Mock(Tensor=Foreign, cuda=mock.Mock(device=device)))
    assert tw.from_dlpack(Foreign()).tolist() == [1, 2] and not current


class ColumnMajorProducts:
    """`gemm` as cuBLAS documents it."""

    def __init__(self, device):
        self.device, self.calls = device, 0
        self.cublasCreate_v2 = self.cublasSetMathMode = lambda *_: 0

    def cublasDgemm_v2(self, _, transpose_a, transpose_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc):
        def matrix(address, rows, columns, leading):
            assert leading >= rows
            view = dlpack.array_at(address.value, (rows, columns), (8, 8 * leading), np.dtype(float), False, None)
            return tw.Tensor.over(view.view(self.device.view_class))

        left = matrix(a, k, m, lda).download().T if transpose_a else matrix(a, m, k, lda).download()
        right = matrix(b, n, k, ldb).download().T if transpose_b else matrix(b, k, n, ldb).download()
        assert (alpha._obj.value, beta._obj.value) == (1, 0)
        matrix(c, m, n, ldc).upload(left @ right)
        self.calls += 1
        return 0


def test_large_plain_products_go_to_cublas_in_every_layout(stand_in, cubin):
    def products(a, b, out):
        np.matmul(a.T[:260], b.T.T[:257], out=out.T[1:])
        return a @ b[:300], b.T[:, 2:302] @ a.T, a[:9] @ b[:300], np.tanh(a @ b[3:303])

    arguments, library = [floats(257, 300), floats(310, 270), floats(270, 261)], ColumnMajorProducts(stand_in)
    with mock.patch("thalweg.backends.gpu.cublas._library", lambda: library):
        got = outcome(tw.jit(products, target="cuda"), copy.deepcopy(arguments))
    assert_same(got, outcome(products, arguments), exact=False)
    assert library.calls == 3
