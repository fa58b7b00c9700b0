import numpy as np
import pytest
from oracle import assert_same, check, check_refused, floats, function_from, integers, outcome
from scipy import ndimage
from structures import nests, nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Allocate, Check

MODES = ("reflect", "mirror", "nearest", "wrap", "constant")


def call_of(text):
    return function_from(f"def call(x, w):\n    return {text}\n", np=np, nd=ndimage)


def check_native(text, *cases, exact=True):
    compiled = tw.jit(function := call_of(text), strict=True)
    for arguments in cases:
        got, want = outcome(compiled, arguments), outcome(function, arguments)
        assert_same(got, want, exact)
        assert isinstance(want, Exception) or got[0].strides == want[0].strides


def spoilt(*shape):
    x = floats(*shape)
    x.flat[[3, 17, 18]], x.flat[30] = np.nan, np.inf
    return x


@pytest.mark.parametrize("mode", MODES)
def test_each_border_gives_scipys_bits_even_beyond_a_whole_period(mode):
    check_native(f"nd.correlate(x, w, mode={mode!r}, cval=1.5, origin=(1, -1))", (floats(2, 11), floats(6, 4)))
    check_native(f"nd.uniform_filter(x, (7, 4), mode={mode!r}, cval=1.5)", (floats(2, 11), None))


def test_weights_that_mirror_each_other_are_summed_in_pairs():
    x, w = floats(5, 9), floats(5)
    check_native("nd.convolve1d(x, w, 0, origin=1)", (x, w), (x, w + w[::-1]), (x, w - w[::-1]))


def test_a_nan_goes_where_it_goes_in_scipy():
    cross = np.array([[0.0, 1, 0], [1, -4, 1], [0, 1, 0]])
    for text in ("nd.convolve(x, w)", "nd.uniform_filter(x)", "nd.sobel(x, 0)", "nd.maximum_filter(x, (2, 4))"):
        check_native(text, (spoilt(7, 9), cross), (floats(7, 9), cross))
    check_native("nd.minimum_filter(x, footprint=w)", *((spoilt(7, 9), w) for w in (cross, cross + 9, cross * 0)))


@pytest.mark.parametrize(
    "text",
    [
        "nd.gaussian_filter(x, w)",
        "nd.prewitt(x, mode=('wrap', 'constant', 'mirror'), cval=-3)",
        "nd.laplace(x, np.int16)",
        "nd.gaussian_gradient_magnitude(x, 0.7, np.float32)",
        "nd.white_tophat(x, (1, 2, 3))",
    ],
)
def test_each_pass_rounds_to_the_dtype_of_the_result(text):
    image = np.asfortranarray(integers(4, 6, 9, dtype=np.uint8, low=0, high=256))
    image[:, :4] = 255
    check_native(text, (image, 0.6), (image, 0.8))


def test_a_gaussian_whose_width_varies_is_compiled_once():
    blur, x = tw.jit(call_of("nd.gaussian_filter1d(x, w, order=2)"), strict=True), floats(30)
    for sigma in (0.7, 2.0, 9.5):
        assert_same(blur(x, sigma), ndimage.gaussian_filter1d(x, sigma, order=2), exact=False)
    assert blur.cache_info().compiles == 1


def test_morphology():
    image, shape = floats(9, 14) > -1, floats(2, 3) > -1
    check_native("nd.binary_closing(x, w, 2, mask=x[::-1], border_value=1)", (image, shape))
    check_native("nd.binary_dilation(x)", (image * 3.0, None))
    check_native("nd.binary_erosion(x, np.ones((3, 4)))", (image, None))
    check_native("nd.grey_dilation(x, footprint=w, mode='nearest')", (integers(9, 14, dtype=np.int16), shape))
    check_native("nd.minimum_filter1d(x, 300)", (integers(2, 400), None))


@pytest.mark.parametrize(
    ("order", "mode"),
    [(0, "grid-wrap"), (1, "constant"), (1, "wrap"), (2, "reflect"), (3, "grid-wrap"), (3, "nearest"), (3, "mirror")],
)
def test_interpolation_inside_and_far_outside(order, mode):
    points = np.r_[np.arange(-30, 30) / 2, floats(40) * 150, np.nan][None]
    text = f"nd.map_coordinates(x, w, order={order}, mode={mode!r}, cval=2.5)"
    check_native(text, (floats(3), points), (floats(130), points), exact=order < 2)


def test_interpolation_of_integers_rounds_and_saturates():
    image = integers(6, 7, dtype=np.uint8, low=0, high=2) * np.uint8(255)
    check_native("nd.map_coordinates(x, [w, w.T], mode='grid-constant')", (image, floats(5, 5) * 2 + 3))


def test_an_output_may_be_the_input():
    check(call_of("nd.gaussian_filter(x, 0.5, output=x) is x"), floats(4, 9), None, strict=True)


@pytest.mark.parametrize(
    "text", ["nd.uniform_filter(x, 3, origin=2)", "nd.sobel(x, 2)", "nd.sobel(x[:0])", "nd.laplace(x * 1j)"]
)
def test_other_forms_are_left_to_scipy(text):
    check_refused("no native form", call_of(text), floats(4, 5), None)


@pytest.mark.parametrize("text", ["nd.gaussian_filter(x, 2.0) - x", "np.hypot(nd.sobel(x, 0), nd.sobel(x, 1))"])
def test_passes_fuse_with_their_readers(text):
    program = scheduled(call_of(text), np.zeros((600, 600)), None)
    assert len(nodes_of(program, Allocate, space="heap")) == 1 and not nodes_of(program, Check)
    assert "threads loop lanes" in nests(program.body)


def test_a_scale_space():
    def scales(x, sigmas):
        out = np.empty((len(sigmas), *x.shape))
        for at, sigma in enumerate(sigmas):
            out[at] = ndimage.gaussian_filter(x, sigma)
        return out

    arguments = floats(9), np.array([0, 0.8, 3, np.nan])
    assert_same(tw.jit(scales, strict=True)(*arguments), scales(*arguments), exact=False)


@pytest.mark.parametrize("size", [1, 3])
def test_box_means_of_an_image_that_a_loop_has_made(size):
    def smoothed(x, steps):
        for _ in range(steps):
            x = ndimage.laplace(x)
        return ndimage.uniform_filter(x, size)

    x, compiled = floats(5, 6), tw.jit(smoothed, strict=True)
    for steps in (2, 0):
        assert_same(result := compiled(x, steps), smoothed(x, steps), exact=True)
        assert not np.shares_memory(result, x)
