"""What autograd and Dynamo see when PyTorch's tensors go into our own functions."""

import numpy as np
import pytest
import torch
from processes import python

import thalweg as tw
from thalweg import quant


def add_into(out, x):
    out += x


def add_one(out, x):
    out[tw.index()] += x[tw.index()]


def in_a_dict(arrays):
    arrays["out"][1:] = arrays["x"][1:]


def in_numpy(out, x):
    np.put_along_axis(out, np.argsort(x), x, 0)


def by_name(function):
    return lambda out, x: function({"out": out, "x": x})


def on_tensors(function, convert=tw.from_dlpack):
    return lambda *given: function(*map(convert, given))


def product(out, x):
    quant.matmul(x[None], quant.quantize(np.ones((4, 4), np.float32)), out=out[None])


WRITERS = {
    "jit": lambda: tw.jit(add_into),
    "interpreter": lambda: tw.jit(add_into, target="interpreter"),
    "in a dict": lambda: by_name(tw.jit(in_a_dict)),
    "host call": lambda: tw.jit(in_numpy),
    "kernel": lambda: tw.kernel(add_one)[4],
    "plain kernel": lambda: tw.kernel(add_one, target="python")[4],
    "graph": lambda: tw.compile(tw.jit(add_into).graph(*np.ones((2, 4), np.float32))),
    "product": lambda: product,
    "jit on tensors": lambda: on_tensors(tw.jit(add_into)),
    "a view that jit gave": lambda: on_tensors(add_into, tw.jit(lambda x: x[1:])),
    "operator": lambda: on_tensors(add_into),
    "assignment": lambda: on_tensors(by_name(in_a_dict)),
    "copyto": lambda: on_tensors(np.copyto),
    "out": lambda: on_tensors(lambda out, x: np.cumsum(x, out=out)),
    "positional out": lambda: on_tensors(lambda out, x: np.cumsum(x, 0, None, out)),
    "positional out of a method": lambda: on_tensors(lambda out, x: x.take([3, 2, 1, 0], 0, out)),
    "positional out of clip": lambda: on_tensors(lambda out, x: np.clip(x, 0, 1, out)),
    "positional out of a ufunc": lambda: on_tensors(lambda out, x: np.add.accumulate(np.negative(x), 0, None, out)),
    "by keywords": lambda: on_tensors(lambda out, x: np.copyto(src=x + 1, dst=out)),
    "no copy": lambda: on_tensors(lambda out, x: (np.nan_to_num(out, copy=False), np.nan_to_num(x), np.real(x))),
    "overwritten input": lambda: on_tensors(lambda out, x: (np.median(out, overwrite_input=True), np.median(x))),
}


@pytest.mark.parametrize("name", WRITERS)
def test_backward_raises_after_a_write_and_not_after_a_read(name):
    write = WRITERS[name]()
    for _ in range(2):
        weight, out, x = torch.ones(4, requires_grad=True), torch.ones(4), torch.full((4,), 2.0)
        of_out, of_x = weight @ out, weight @ x
        write(out, x)
        of_x.backward()
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            of_out.backward()


def test_a_write_before_an_exception_counts():
    @tw.jit
    def fill(x, at):
        x += 1
        return x[at]

    for at in 5, 6, 7:
        with pytest.raises(IndexError):
            fill(x := torch.zeros(3), at)
        assert x.tolist() == [1, 1, 1] and x._version


def test_parameters_and_inference_tensors_are_written_where_pytorch_allows_it():
    function, parameter = tw.jit(add_into, strict=True), torch.nn.Parameter(torch.ones(2))
    with torch.no_grad():
        function(parameter, 1.0)
    with pytest.raises(tw.UnsupportedError, match="records gradients"):
        function(parameter, 1.0)
    with torch.inference_mode():
        function(x := torch.ones(2), parameter)
    assert x.tolist() == [3, 3] and parameter._version


@pytest.mark.parametrize("imports", ["torch._dynamo, thalweg", "thalweg, torch._dynamo"])
def test_first_calls_inside_torch_compile(imports, tmp_path):
    (file := tmp_path / "program.py").write_text(
        f"""
import {imports}
import numpy as np
tw = thalweg

@tw.jit
def ranks(x):
    return np.argsort(np.argsort(x)) + np.float32(len(repr(x[0])) * 0)

@tw.kernel
def double(out, x):
    out[tw.index()] = 2 * x[tw.index()]

@tw.kernel(target="python")
def shift(x):
    x += np.ones(4, np.float32)

def model(x):
    double[len(x)](out := torch.empty_like(x), x.neg())
    shift[1](out)
    lazy = tw.exp(tw.from_dlpack(out) * 0) + ranks(out)
    weights = tw.quant.quantize(np.eye(4), "bfloat16")
    return torch.from_numpy(tw.quant.matmul(tw.ops.relu(np.asarray(lazy)), weights)).sqrt()

def backend(module, inputs):
    traced.extend(node.meta["stack_trace"] for node in module.graph.nodes if node.op.startswith("call"))
    return module

traced, x = [], torch.arange(4.0)
for _ in range(2):
    torch.testing.assert_close(torch.compile(model, backend=backend)(x), (4 - x).sqrt())
assert traced and all(trace.count("File") == 1 and "model" in trace.split(", in ")[1] for trace in traced), traced
"""
    )
    python(file)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_quantize_takes_a_layers_weight(dtype):
    weight = torch.nn.Linear(40, 3, dtype=dtype).weight
    got, want = (quant.quantize(w).dequantize() for w in (weight, weight.detach().float().numpy()))
    np.testing.assert_array_equal(got, want)
