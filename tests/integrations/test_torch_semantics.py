import copy
import gc
import weakref
from pathlib import Path

import pytest
import torch
from processes import python
from torch import nn

import thalweg as tw
from thalweg.integrations.torch import FallbackWarning, reports, weights


def compiled(function, **options):
    return torch.compile(function, backend="thalweg", options=options)


def check(function, *inputs):
    mine, theirs = copy.deepcopy(inputs), copy.deepcopy(inputs)
    torch.testing.assert_close((compiled(function)(*mine), mine), (function(*theirs), theirs), check_stride=True)


def test_promotion_is_pytorchs():
    def mixed(small, whole, half, scalar):
        return small + 300, whole / 2, whole * half, half * scalar + 0.1, small > -1.5, whole.sum() * small, whole**2

    whole = torch.arange(-3, 3, dtype=torch.int32)
    check(mixed, whole.to(torch.uint8), whole, torch.randn(6).bfloat16(), torch.tensor(0.3, dtype=torch.float64))


def test_numbers_that_a_dtype_cannot_hold():
    x = torch.tensor([0, 1, 50, 200], dtype=torch.uint8)
    check(lambda x: (torch.add(x, x.flip(0), alpha=-1), torch.sub(x, x, alpha=-2), x.clamp(-1)), x)
    with pytest.raises(RuntimeError, match="overflow"), pytest.warns(FallbackWarning):
        compiled(lambda x: x.clamp(max=300))(x)


def test_a_product_rounds_before_it_is_added():
    def cancel(x, y, mask):
        return (x.masked_fill(mask, -1e30) * 0.3).softmax(-1), (x * 1e12).log_softmax(-1), (x * x - y * y).sqrt()

    check(cancel, x := torch.randn(4, 40), x.clone(), torch.arange(4)[:, None] < 2)


@pytest.mark.filterwarnings("ignore::thalweg.integrations.torch.FallbackWarning")
@torch._dynamo.config.patch(capture_scalar_outputs=True, capture_dynamic_output_shape_ops=True)
@pytest.mark.parametrize("least", [0, 100])
def test_numbers_and_sizes_that_come_from_data(least):
    def select(x, bounds):
        rows = x[x[:, 0] > bounds[1].item()]
        return (rows.t() * 2).softmax(-1), (rows.expand(3, -1, -1).contiguous() + 1).view(-1)

    x, bounds = torch.randn(9, 40), torch.tensor([0, least])
    torch.testing.assert_close(compiled(select)(x, bounds), select(x, bounds))


def test_a_result_with_gaps_keeps_them():
    check(lambda x: torch.empty_strided((2, 3), (8, 2)).copy_(x + 1), torch.randn(2, 3))


def test_results_have_the_strides_of_eager_mode():
    x = torch.randn(2, 3, 4, 5).contiguous(memory_format=torch.channels_last)
    check(
        lambda x, y: (x * 2, x.contiguous(), (y + 1).t()[1:], y.t().exp(), y.sum(0).expand(2, 7)), x, torch.randn(6, 7)
    )


def test_inputs_are_changed_and_views_stay_views():
    def change(x, y):
        x[1:].mul_(2)
        y += x[0]
        z = y + 1
        return x[0], z, z[2:], y.clone()

    check(change, torch.randn(3, 4), torch.randn(4))
    x, y = torch.zeros(3, 4), torch.zeros(4)
    row, z, tail, copied = compiled(change)(x, y)
    row.fill_(5), tail.fill_(7), copied.fill_(9)
    assert (x[0, 0], z[3], y[0]) == (5, 7, 0)


def test_each_call_gives_a_result_of_its_own():
    layer = nn.Linear(3, 3)
    function = compiled(
        lambda x: (layer(x), layer.bias * 2, layer.weight.t().reshape(-1), torch.ones(3)), freezing=True
    )
    with torch.no_grad():
        want = copy.deepcopy(first := function(torch.ones(1, 3)))
        for part in first:
            part.zero_()
        torch.testing.assert_close(function(torch.ones(1, 3)), want)


@tw.jit
def raise_one(x):
    x[1, 1] += 1


def take_a_step(layer):
    layer.weight.grad = torch.ones(30, 20)
    torch.optim.Adam([layer.weight], 0.1, fused=True).step()


def replace_twice(layer):
    """The second may get the address of the one that was frozen."""
    for _ in range(2):
        layer.weight.data = layer.weight.index_put((torch.tensor(1), torch.tensor(1)), layer.weight[1, 1] + 1)


def write_one_and_say_so(layer):
    layer.weight.detach().numpy()[1, 1] = 7
    torch.autograd.graph.increment_version(layer.weight)


CHANGES = [
    lambda layer: layer.load_state_dict(nn.Linear(20, 30).state_dict()),
    lambda layer: layer.load_state_dict(nn.Linear(20, 30).state_dict(), assign=True),
    lambda layer: layer.weight[1, 1].add_(1),
    lambda layer: raise_one(layer.weight),
    take_a_step,
    replace_twice,
    write_one_and_say_so,
    lambda layer: layer.weight.data.mul_(2),
    lambda layer: layer.weight.detach().numpy().fill(0.5),
    lambda layer: setattr(layer.bias, "data", torch.randn(30)),
    lambda layer: layer.share_memory().bias.data[3].add_(1),
]


@pytest.mark.parametrize("freezing", [False, True])
@torch.no_grad()
def test_a_changed_weight_is_seen(freezing):
    layer, x = nn.Linear(20, 30), torch.randn(4, 20)
    (function := compiled(layer, freezing=freezing))(x)
    for change in CHANGES:
        change(layer)
        torch.testing.assert_close(function(x), layer(x))


@torch.inference_mode()
def test_frozen_weights_with_no_version_are_loaded_again():
    layer, x = nn.Linear(20, 30), torch.randn(4, 20)
    (function := compiled(layer, freezing=True))(x)
    layer.load_state_dict(nn.Linear(20, 30).state_dict())
    torch.testing.assert_close(function(x), layer(x))


@torch.no_grad()
def test_only_a_changed_weight_is_packed_again(monkeypatch):
    packed, in_blocks = [], weights.in_blocks
    monkeypatch.setattr(weights, "in_blocks", lambda w: packed.append(w.shape) or in_blocks(w))
    model, x = nn.Sequential(nn.Linear(20, 30), nn.Linear(30, 5)), torch.randn(4, 20)
    function = compiled(model, freezing=True)
    for changed in model[0].bias, model[1].weight, model[1].bias:
        torch.testing.assert_close((function(x), function(x)), (model(x), model(x)))
        changed += 1
    assert packed == [(20, 30), (30, 5), (30, 5)]


@torch.no_grad()
def test_two_frozen_models_of_one_class_keep_their_own_weights():
    layers, x = [nn.Sequential(nn.Linear(20, 30)) for _ in range(2)], torch.randn(4, 20)
    for layer in layers * 2:
        torch.testing.assert_close(compiled(layer, freezing=True)(x), layer(x))
    weight = weakref.ref(layers.pop().get_parameter("0.weight"))
    del layer
    gc.collect()
    assert weight() is None


@torch.no_grad()
def test_a_buffer_that_the_model_changes_is_not_frozen():
    class Counter(nn.Module):
        def __init__(self):
            super().__init__()
            self.count = nn.Buffer(torch.zeros(2))

        def forward(self, x):
            return x + self.count.add_(1)

    counter = compiled(Counter(), freezing=True)
    assert [counter(torch.zeros(2))[0] for _ in range(3)] == [1, 2, 3]


def test_an_operator_that_we_lack_runs_in_pytorch_and_is_reported():
    with pytest.warns(FallbackWarning, match="aten.sort"):
        check(lambda x: (x.t() * 2).sort(0).values.sin() + 1, torch.randn(5, 6))
    assert reports()[-1] == (2, 2, {"aten.sort.default": 1}, 2)


def test_a_seed_gives_the_dropout_of_eager_mode():
    results = []
    for wrap in (compiled, lambda function: function):
        torch.manual_seed(1)
        results.append(wrap(lambda x: nn.functional.dropout(x + 1, 0.5) * torch.rand(50))(torch.ones(50)))
    torch.testing.assert_close(*results)


@pytest.mark.parametrize("token", [5, -1])
def test_a_bad_index_raises(token):
    with pytest.raises(IndexError):
        compiled(nn.Embedding(5, 3).requires_grad_(False))(torch.tensor([0, token]))


@pytest.mark.parametrize("options", [{"freeze": True}, {"precision": "int2"}, {"precision": "int8", "freezing": False}])
def test_a_bad_option_is_named(options):
    with pytest.raises(Exception, match=r"no option 'freeze'|not 'int2'|need freezing"):
        compiled(torch.sin, **options)(torch.ones(2))


def test_the_backend_needs_no_import_and_starts_no_threads_of_its_own(tmp_path):
    (file := tmp_path / "program.py").write_text(
        """
import os, torch
torch.set_num_threads(3)
x = torch.randn(1000, 1000).sin()
function = torch.compile(lambda x: x.exp().sum(1), backend="thalweg")
function(x[:2, :2].clone())
before = len(os.listdir("/proc/self/task"))
torch.testing.assert_close(function(x), x.exp().sum(1))
assert len(os.listdir("/proc/self/task")) == before
"""
    )
    python(file)


def test_some_of_pytorchs_own_samples():
    names = "div", "index_put", "nn.functional.avg_pool2d", "nn.functional.group_norm"
    tool = Path(__file__).parents[2] / "tools" / "torch_operators.py"
    assert "'failed': 0" in python(tool, *names, "--samples", "3", "--dtypes", "float32", "int64")


def test_an_empty_part_of_a_concatenation_gives_only_its_dtype():
    check(lambda x: torch.cat([torch.tensor([]), x * 2, x[:0]], -2) + 1, torch.arange(6).view(2, 3))
    assert not reports()[-1].fallbacks
