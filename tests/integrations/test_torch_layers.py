"""Layers and small models with random weights, against eager mode."""

import copy

import pytest
import torch
from torch import nn
from torch.nn import functional

from thalweg.integrations.torch import FallbackWarning, reports, weights
from thalweg.library.aten.table import ATEN
from thalweg.runtime.objects import describe

pytestmark = pytest.mark.filterwarnings("error::thalweg.integrations.torch.FallbackWarning")


def assert_near(got, want, error=1e-5):
    assert (got.shape, got.dtype) == (want.shape, want.dtype)
    assert (got.double() - want.double()).norm() <= error * want.double().norm()


@torch.no_grad()
def check(model, *inputs, error=1e-5, **options):
    got, want = torch.compile(model, backend="thalweg", options=options, fullgraph=True)(*inputs), model(*inputs)
    assert_near(got, want, error)
    assert got.stride() == want.stride()


class Residual(nn.Module):
    def __init__(self, channels):
        super().__init__()
        layers = [nn.Conv2d(channels, channels, 3, padding=1, bias=False), nn.BatchNorm2d(channels), nn.ReLU()]
        self.body = nn.Sequential(*layers, nn.Conv2d(channels, channels, 1), nn.BatchNorm2d(channels))

    def forward(self, x):
        return (x + self.body(x)).relu()


def convolutional():
    stem = nn.Conv2d(3, 24, 5, 2, 2), nn.BatchNorm2d(24), nn.ReLU(), nn.MaxPool2d(3, 2, 1)
    model = nn.Sequential(*stem, Residual(24), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(24, 10))
    model(torch.randn(4, 3, 32, 32) * 3 + 1)
    return model


class Transformer(nn.Module):
    def __init__(self, depth):
        super().__init__()
        self.words = nn.Embedding(50, 48)
        layers = (nn.TransformerEncoderLayer(48, 2, 80, 0, "gelu", batch_first=True) for _ in range(depth))
        self.layers = nn.Sequential(*layers)

    def forward(self, tokens):
        return self.layers(self.words(tokens))


@pytest.mark.parametrize("freezing", [False, True])
def test_a_convolutional_network(freezing):
    check(convolutional().eval(), torch.randn(2, 3, 61, 45), freezing=freezing)


@pytest.mark.parametrize("freezing", [False, True])
def test_equal_layers_of_a_transformer_compile_once(freezing):
    check(Transformer(4).eval(), torch.randint(50, (3, 53)), freezing=freezing)
    assert reports()[-1].distinct <= reports()[-1].stages / 2
    assert reports()[-1].calls == 1


@pytest.mark.parametrize(("precision", "error"), [("bfloat16", 0.01), ("int8", 0.03), ("int4", 0.2)])
def test_lower_precisions(precision, error):
    model, x = nn.Sequential(nn.Linear(70, 96), nn.GELU(), nn.Linear(96, 33)), torch.randn(2, 5, 70)
    check(model, x, error=error, precision=precision)
    with pytest.raises(AssertionError):
        check(model, x, error=error / 100, precision=precision)


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_precision_holds_with_gradients_on_until_backward_raises(dynamic):
    model, x = nn.Sequential(nn.Linear(70, 96), nn.GELU(), nn.Linear(96, 33)), torch.randn(2, 5, 70)
    function = torch.compile(model, backend="thalweg", options={"precision": "int4"}, dynamic=dynamic)
    y = function(x)
    with torch.no_grad():
        assert torch.equal(y, function(x))
    with pytest.raises(RuntimeError, match="no backward pass at precision='int4'"):
        y.relu_().sum().backward()


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_precision_holds_where_pytorch_makes_a_batched_product(dynamic):
    layer, x = nn.Linear(64, 40, bias=False).requires_grad_(False), torch.randn(3, 5, 64)

    def model(x):
        return layer(x[:, 1:]), torch.einsum("btc,vc->btv", x, layer.weight)

    ours = torch.compile(model, backend="thalweg", options={"precision": "int8"}, dynamic=dynamic)
    for got, want in zip(ours(x), model(x), strict=True):
        assert 1e-3 < (got - want).norm() / want.norm() < 0.02


@pytest.mark.parametrize("is_tied", [False, True])
@torch.no_grad()
def test_int4_gives_output_layers_eight_bits(is_tied, monkeypatch):
    elements, quantize = set(), weights.quant.quantize

    def recorded(w, element, **options):
        elements.add((len(w), element))
        return quantize(w, element, **options)

    monkeypatch.setattr(weights.quant, "quantize", recorded)
    words, keys, value, head = nn.Embedding(50, 32), nn.Linear(32, 32), nn.Linear(32, 7), nn.Linear(32, 50)
    head.weight = words.weight if is_tied else head.weight

    def two_steps(tokens):
        for _ in range(2):
            cached = keys(x := words(tokens))
            tokens = head(cached + x).log_softmax(-1).argmax(-1)
        return tokens, cached, value(x)

    torch.compile(two_steps, backend="thalweg", options={"precision": "int4"})(torch.arange(4))
    assert elements == {(32, "int4"), (7, "int8"), (50, "int8")}


CONVOLUTIONS = {
    "patches in bands": (lambda: nn.Conv2d(5, 18, (2, 3), (2, 1), (0, 2), (1, 2)), (2, 5, 51, 40)),
    "strided points": (lambda: nn.Conv2d(33, 40, 1, 2), (2, 33, 9, 8)),
    "depthwise": (lambda: nn.Conv2d(19, 19, 3, 2, 1, groups=19), (2, 19, 11, 12)),
    "groups": (lambda: nn.Conv1d(12, 60, 4, groups=3, padding=2), (2, 12, 30)),
    "three axes": (lambda: nn.Conv3d(3, 20, 2, bias=False), (1, 3, 4, 5, 6)),
    "transposed": (lambda: nn.ConvTranspose2d(8, 6, 3, 2, 1, 1, groups=2), (2, 8, 5, 6)),
}


@pytest.mark.parametrize("name", CONVOLUTIONS)
def test_each_kind_of_convolution(name):
    check(CONVOLUTIONS[name][0](), torch.randn(CONVOLUTIONS[name][1]), freezing=True)


@pytest.mark.parametrize("mode", ["live", "frozen", "gradient"])
def test_a_value_reaches_only_the_windows_that_hold_it(mode):
    layer, x = nn.Conv2d(64, 64, 3, padding=1, bias=False), torch.zeros(1, 64, 24, 24)
    layer.weight.data.abs_()
    x[0, :, 5, 6], x[0, 1, 13, 10], x[0, 2, 18, 19] = 0.7, torch.nan, torch.inf

    def run(model):
        with torch.set_grad_enabled(mode == "gradient"):
            y = model(given := x.clone().requires_grad_())
        return torch.autograd.grad(y, given, x)[0] if mode == "gradient" else y

    ours = torch.compile(layer, backend="thalweg", options={"freezing": mode == "frozen"})
    torch.testing.assert_close(run(ours), run(layer), rtol=1e-5, atol=0, equal_nan=True)


@pytest.mark.parametrize(("tile", "shape"), [(4, (3, 50, 40, 37)), (2, (1, 128, 8, 11))])
def test_winograds_method_on_request(tile, shape, monkeypatch):
    tiles, arranged = [], weights.arranged
    monkeypatch.setattr(weights, "arranged", lambda *given: tiles.append(given[2]) or arranged(*given))
    check(nn.Conv2d(shape[1], shape[1] + 3, 3, padding=(1, 0)), torch.randn(shape), freezing=True, winograd=True)
    assert tiles == [tile]


@pytest.mark.parametrize(
    ("queries", "is_causal", "has_mask"), [(101, True, False), (1, False, False), (50, False, True)]
)
def test_attention(queries, is_causal, has_mask):
    q, (k, v) = torch.randn(2, 4, queries, 24), torch.randn(2, 2, 2, 75, 24)
    mask = (torch.rand(2, 1, queries, 75) < 0.5) & (torch.arange(queries) != 3)[:, None] if has_mask else None
    check(lambda *x: functional.scaled_dot_product_attention(*x, is_causal=is_causal, enable_gqa=True), q, k, v, mask)


def test_attention_in_many_small_windows():
    x = torch.randn(3, 64, 49, 3, 32)
    check(
        lambda x, bias: functional.scaled_dot_product_attention(*x.transpose(2, 3), bias), x, torch.randn(1, 3, 49, 49)
    )


@pytest.mark.parametrize(
    ("make", "x"),
    [(convolutional, lambda: torch.randn(3, 3, 20, 20)), (lambda: Transformer(1), lambda: torch.randint(50, (2, 9)))],
    ids=["convolutional", "transformer"],
)
def test_training_gives_the_gradients_of_eager_mode(make, x):
    plain, x = make(), x()
    ours, slopes = copy.deepcopy(plain), torch.randn_like(copy.deepcopy(plain)(x))
    for model in (plain, torch.compile(ours, backend="thalweg", options={"freezing": True})):
        (model(x) * slopes).sum().backward()
    assert_near(*(torch.cat([p.grad.flatten() for p in model.parameters()]) for model in (ours, plain)))
    for got, want in zip(ours.buffers(), plain.buffers(), strict=True):
        assert_near(got, want)


@pytest.mark.parametrize(
    ("make", "inputs"),
    [
        (convolutional, lambda: [torch.randn(n, 3, size, size + 3) for n, size in ((2, 40), (3, 57), (5, 33))]),
        (lambda: Transformer(1), lambda: [torch.randint(50, shape) for shape in ((2, 9), (3, 60), (5, 3), (4, 17))]),
    ],
    ids=["convolutional", "transformer"],
)
@torch.no_grad()
def test_dynamic_shapes(make, inputs):
    model = make().eval()
    compiled = torch.compile(model, backend="thalweg", dynamic=True, options={"freezing": True})
    for x in inputs():
        assert_near(compiled(x), model(x))


@pytest.mark.parametrize("gives_shares", [False, True])
def test_the_fused_attention_modules_with_padding(gives_shares):
    layer = nn.TransformerEncoderLayer(16, 2, 24, 0, batch_first=True, norm_first=True).eval()

    def model(x, padding):
        out, shares = layer.self_attn(x, x, x, padding, gives_shares)
        return layer(out if shares is None else shares @ out, src_key_padding_mask=padding)

    check(model, torch.randn(2, 7, 16), torch.arange(7) > torch.tensor([[3], [5]]))


@torch.no_grad()
@torch._dynamo.config.patch(capture_dynamic_output_shape_ops=True)
def test_a_batch_that_a_mask_leaves_empty():
    model = nn.Sequential(nn.Conv2d(4, 6, 3), nn.GroupNorm(2, 6), nn.Conv2d(6, 4, 1), nn.ConvTranspose2d(4, 2, 2))
    function, x = torch.compile(lambda x, mask: model(x[mask]), backend="thalweg"), torch.randn(3, 4, 6, 6)
    with pytest.warns(FallbackWarning, match=r"PyTorch: aten\.index\.Tensor$"):
        for mask in torch.arange(3) > 0, torch.arange(3) < 0:
            torch.testing.assert_close(function(x, mask), model(x[mask]))


def test_no_two_lowerings_have_one_name():
    """A trace is known by its text, in this process and on disk."""
    functions = {lowering.function for lowering in ATEN.values()}
    assert len({describe(function) for function in functions}) == len(functions)
