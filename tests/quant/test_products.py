import pickle

import ml_dtypes
import numpy as np
import pytest
from oracle import check, floats, jit_symbolic, programs
from quantised import product, rounded_weights

import thalweg as tw
from thalweg import quant
from thalweg.testing import assert_close

SCHEMES = [
    ("int8", None, True),
    ("int8", None, False),
    ("int8", 32, True),
    ("int8", 64, False),
    ("int4", None, True),
    ("int4", None, False),
    ("int4", 32, True),
    ("int4", 64, False),
    ("int4", 128, True),
]
# Rows, outputs and inputs, on each side of one and two tiles, blocks, steps and slabs.
SHAPES = [(2, 17, 129), (3, 31, 160), (4, 48, 255), (5, 49, 256), (9, 97, 257), (13, 113, 290), (7, 1030, 200)]


def matrix(*shape, seed=0):
    return floats(*shape, dtype=np.float32, seed=seed)


def assert_product(got, x, codes, scales, activations):
    want, slack = product(x, codes, scales, activations)
    assert_close(got, want.astype(np.float32), atol=slack)


@pytest.mark.parametrize("scale_type", ["float32", "float16", "bfloat16"])
@pytest.mark.parametrize("scheme", SCHEMES, ids=str)
def test_weights_are_rounded_as_the_scheme_says(scheme, scale_type):
    w = matrix(19, 150)
    w[3], w[4], w[5, :8] = 0, abs(w[4]), np.arange(8) - 0.5
    q, (codes, scales) = quant.quantize(w, *scheme, scale_type), rounded_weights(w, *scheme, scale_type)
    assert_close(q.dequantize(), codes.astype(np.float32) * scales)
    assert (q.shape, q.nbytes) == (w.shape, q.format.nbytes(w.shape))


@pytest.mark.parametrize("activations", ["group", "row", "float"])
@pytest.mark.parametrize("scheme", SCHEMES, ids=str)
def test_a_product_is_the_integer_sum_at_every_size(scheme, activations):
    def multiply(x, q):
        return quant.matmul(x, q, activations=activations)

    compiled = jit_symbolic(multiply, (matrix(2, 129), quant.quantize(matrix(17, 129), *scheme)))
    for rows, outputs, inputs in SHAPES:
        x, w = matrix(rows, inputs), matrix(outputs, inputs, seed=1)
        x[1] = 0
        assert_product(compiled(x, quant.quantize(w, *scheme)), x, *rounded_weights(w, *scheme), activations)


@pytest.mark.parametrize("shape", [(1, 1, 1), (1, 16, 32), (2, 15, 33), (1, 130, 8300), (6, 33, 8300)], ids=str)
@pytest.mark.parametrize("scheme", [("int8", None, True), ("int4", 32, False)], ids=str)
def test_one_row_one_block_and_more_than_one_slab(scheme, shape):
    x, w = matrix(shape[0], shape[2]), matrix(*shape[1:], seed=1)
    assert_product(quant.matmul(x, quant.quantize(w, *scheme)), x, *rounded_weights(w, *scheme), "group")


@pytest.mark.parametrize("shape", [(0, 20, 40), (3, 0, 40), (3, 20, 0)], ids=str)
def test_an_empty_product(shape):
    got = quant.matmul(matrix(shape[0], shape[2]), quant.quantize(matrix(*shape[1:]), "int4", 32))
    assert_close(got, np.zeros(shape[:2], np.float32))


@pytest.mark.parametrize(("element", "activations"), [("float16", None), ("bfloat16", None), ("bfloat16", "float")])
def test_packed_floats(element, activations):
    for rows, outputs, inputs in [(1, 70, 45), *SHAPES[::2]]:
        x, w = matrix(rows, inputs), matrix(outputs, inputs, seed=1)
        got, w = quant.matmul(x, quant.quantize(w, element), activations=activations), np.float64(w.astype(element))
        seen = x.astype(ml_dtypes.bfloat16) if (element, activations) == ("bfloat16", None) else x
        assert_product(got, seen, w, np.ones_like(w), "float")


def test_batch_axes_strides_a_bias_and_a_clamp():
    x, w, bias = matrix(3, 2, 140)[::-1, :, ::2], matrix(37, 70), matrix(37)
    q, (want, slack) = quant.quantize(w), product(x.reshape(6, 70), *rounded_weights(w, "int8"), "group")
    want = np.float32(want + bias).reshape(3, 2, 37)
    assert_close(quant.matmul(x, q, bias, (-1, 2.5)), want.clip(-1, 2.5), atol=slack)
    assert_close(quant.matmul(x[1, 0].tolist(), q, bias, (0, None)), want[1, 0].clip(0), atol=slack)


@pytest.mark.parametrize("columns", [slice(16, 48), slice(5, 38)], ids=str)
def test_a_region_of_the_output_is_all_that_is_written(columns):
    x, w, out = matrix(11, 96), matrix(70, 96, seed=1), np.full((11, 70), -7, np.float32)
    want, slack = product(x, *rounded_weights(w, "int4", 32), "group")
    quant.matmul(x[2:9], quant.quantize(w, "int4", 32)[columns], out=out[2:9, columns])
    assert_close(out, np.float32(want), atol=slack, region=(slice(2, 9), columns), fill=-7)


def test_a_row_that_is_not_finite_spoils_itself_alone():
    x, q = matrix(4, 64), quant.quantize(matrix(20, 64))
    clean, x[1, 3], x[2, 40] = quant.matmul(x, q), np.nan, np.inf
    got = quant.matmul(x, q)
    assert not np.isfinite(got[1:3]).any()
    assert_close(got[::3], clean[::3])


def test_every_pass_keeps_a_product_right():
    q = quant.quantize(matrix(18, 40), "int4", 32)
    check(lambda x: np.maximum(quant.matmul(x * 2, q) + 1, 0), matrix(2, 40), exact=False)


def test_the_work_around_a_product_has_no_array_of_its_own():
    def layer(x, q, bias):
        return np.maximum(quant.matmul(np.tanh(x), q, bias), 0) * 2

    arguments = matrix(40, 256), quant.quantize(matrix(512, 256), "int4", 32), matrix(512)
    lines = str(tw.Graph(programs(layer, arguments)["fuse again"])).splitlines()
    outermost = [line.split(": ")[1] for line in lines if line.startswith("  allocate")]
    assert outermost == ["int32[40, 8, 10]", "float32[40, 512]"]


@pytest.mark.parametrize("activations", ["group", "row", "float"])
@pytest.mark.parametrize("scheme", [("int8", None, False), ("int4", 64, True)], ids=str)
def test_a_product_is_tiled_whatever_its_sizes(scheme, activations):
    arguments = matrix(9, 200), quant.quantize(matrix(70, 200), *scheme)
    compiled = jit_symbolic(lambda x, q: quant.matmul(x, q, activations=activations), arguments)
    assert "product with packed weights" in str(compiled.explain(*arguments))


@pytest.mark.parametrize(
    ("element", "group", "activations"), [("int4", 32, "group"), ("int8", None, "row"), ("int4", 64, "float")]
)
def test_on_a_device(gpu, element, group, activations):
    x, w = matrix(5, 200), matrix(70, 200, seed=1)
    got = quant.matmul(tw.tensor(x, gpu), quant.quantize(w, element, group).to(gpu), activations=activations)
    assert got.device.startswith(gpu)
    assert_product(np.asarray(got.to("cpu")), x, *rounded_weights(w, element, group), activations)


def test_cuda_multiplies_bytes_in_registers(cubin):
    q = quant.quantize(matrix(64, 256), "int4", 32)
    source = tw.jit(lambda x, q: quant.matmul(x, q)).source(matrix(8, 256), q, target="cuda")
    assert "dp4a" in source
    assert cubin(source, "sm_80")


def test_rows_slices_and_pickles():
    q = quant.quantize(matrix(40, 70), "int4", 32, symmetric=False)
    whole = q.dequantize()
    assert_close(q[-3], whole[-3])
    assert_close(q[7:33].dequantize(), whole[7:33])
    assert_close(pickle.loads(pickle.dumps(q)).dequantize(), whole)


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda q: quant.quantize(np.array([[1, np.nan]])), ValueError, r"weight \[0, 1\] is nan"),
        (lambda q: quant.quantize(np.array([[1e6]]), "float16"), ValueError, "not a finite float16"),
        (lambda q: quant.quantize(np.ones(3)), ValueError, "outputs, inputs"),
        (lambda q: quant.quantize(np.ones((3, 3)), "int4", 48), ValueError, "32, 64 or 128"),
        (lambda q: quant.quantize(np.ones((3, 3)), "float16", symmetric=False), ValueError, "have no scales"),
        (lambda q: quant.matmul(matrix(2, 9), q), ValueError, "8 inputs"),
        (lambda q: quant.matmul(matrix(2, 8), q, matrix(3)), ValueError, "bias"),
        (lambda q: quant.matmul(matrix(2, 8), q, activations="int4"), ValueError, "is one of"),
        (lambda q: quant.matmul(matrix(2, 8), matrix(4, 8)), TypeError, "must come from thalweg.quant"),
    ],
)
def test_bad_input_names_its_cause(call, error, text):
    with pytest.raises(error, match=text):
        call(quant.quantize(matrix(4, 8)))


@pytest.mark.parametrize("kind", ["quantised_per_row", "quantised_per_group"])
@pytest.mark.parametrize("activations", ["float", "group", "row"])
def test_weights_with_no_inputs_give_the_bias(kind, activations):
    format = quant.Format("int8", kind=kind)
    q = quant.Weights(bytes(format.nbytes((3, 0))), format, (3, 0))

    def product(x, q):
        return quant.matmul(x, q, np.float32([1, 2, 3]), activations=activations)

    got = tw.jit(product, target="interpreter")(np.ones((2, 0), np.float32), q)
    assert got.tolist() == [[1, 2, 3]] * 2
    assert tw.jit(product)(np.ones((2, 0), np.float32), q).tolist() == got.tolist()


@pytest.mark.parametrize("element", ["int8", "int4"])
@pytest.mark.parametrize("activations", ["float", "group", "row"])
def test_weights_with_no_outputs_give_empty_rows(element, activations):
    format = quant.Format(element, (1, 32), kind="quantised_per_group")
    q = quant.Weights(b"", format, (0, 32))
    assert quant.matmul(np.ones((2, 32), np.float32), q, activations=activations).shape == (2, 0)


def test_a_format_that_no_product_reads_is_named():
    format = quant.Format("int8", (1, 8), kind="quantised_per_group")
    with pytest.raises(ValueError, match="a multiple of 32 inputs"):
        quant.matmul(np.ones(16), quant.Weights(bytes(format.nbytes((3, 16))), format, (3, 16)))
    with pytest.raises(ValueError, match="`group` is for"):
        quant.Format("int8", kind="quantised_per_group", group=3)


@pytest.mark.parametrize("activations", ["group", "row", "float"])
@pytest.mark.parametrize(("element", "group", "scale_type"), [("int8", 16, "float32"), ("int4", 64, "bfloat16")])
def test_weights_that_are_quantised_twice(element, group, scale_type, activations):
    types = {"scale_type": scale_type, "minimum_type": "float32"}
    format, random = (
        quant.Format(element, (2, 128), kind="quantised_twice", group=group, **types),
        np.random.default_rng(0),
    )
    scales, minimums = random.random((2, 5, 2))
    sub_scales, sub_minimums = random.integers(1, 9, (2, 5, 256 // group))
    parts = quant.Unpacked(
        random.integers(-8, 8, (5, 256)), None, None, scales, sub_scales, 100 * minimums, sub_minimums
    )
    q, x = quant.Weights(format.pack(parts), format, (5, 256)), random.integers(-127, 128, (3, 256)).astype(np.float32)
    # With these ends, each way of quantising has a scale of 1.
    x[:, ::32], x[:, 1] = 127, -128 if activations == "row" else -127
    want, size = x.astype(np.float64) @ q.dequantize().T, abs(x) @ abs(q.dequantize().T)
    assert_close(quant.matmul(x, q, activations=activations), want.astype(np.float32), atol=1e-6 * size.max())


def test_a_row_whose_sum_could_overflow_is_refused():
    def product(inputs):
        ones = np.ones((1, inputs), np.float32)
        return quant.matmul(ones, quant.quantize(ones, symmetric=False), activations="row")

    assert product(2**16) == pytest.approx(2**16)
    with pytest.raises(ValueError, match="could overflow"):
        product(100_000)
