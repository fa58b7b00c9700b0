"""Run PyTorch's own operator samples (OpInfo) through the backend, and compare with eager mode.

    python tools/torch_operators.py [NAME ...] [--dtypes float32 int64] [--samples 8] [--part 0 2]

A sample counts if some of its graph is ours. The tolerances are PyTorch's own. It needs `pip install expecttest`.
"""

import argparse
import collections
import warnings
from collections.abc import Iterator
from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils import _pytree as pytree

from thalweg.integrations.torch.decompositions import decompositions
from thalweg.integrations.torch.nodes import native_form
from thalweg.integrations.torch.options import read_options
from thalweg.integrations.torch.program import Program
from thalweg.library.aten.catalogue import ATEN

# Their elements are not set, or Dynamo does not capture them.
UNDEFINED = ("empty", "new_empty", "resize", "sparse")
# What PyTorch allows its own compiler.
FOR_FLOAT32 = {"atol": 1.5e-5, "rtol": 1.3e-5}
NARROW = torch.float16, torch.bfloat16


def weights_for(result: Any) -> Any:
    return torch.arange(result.numel()).cos().reshape(result.shape).to(result.dtype)


def traced(info: Any, sample: Any, with_gradients: bool) -> tuple[Any, list[Any], Any]:
    """The graph, its arguments and eager mode's results: for narrow floats, also those that are rounded only once."""
    leaves, shape = pytree.tree_flatten((sample.input, sample.args, sample.kwargs))
    tensors = [leaf.detach() for leaf in leaves if isinstance(leaf, torch.Tensor)]

    def call(*given: Any) -> list[Any]:
        given = tuple(t.detach().requires_grad_(with_gradients and t.is_floating_point()) for t in given)
        supply = iter(given)
        first, rest, keywords = shape.unflatten([next(supply) if torch.is_tensor(leaf) else leaf for leaf in leaves])
        made = [leaf for leaf in pytree.tree_leaves(info.op(first, *rest, **keywords)) if torch.is_tensor(leaf)]
        if with_gradients:
            wanted, made = [t for t in given if t.requires_grad], [t for t in made if t.requires_grad]
            made = torch.autograd.grad(made, wanted, list(map(weights_for, made)), materialize_grads=True)
        return list(made)

    want = [call(*(tensor.clone() for tensor in tensors))]
    if any(tensor.dtype in NARROW for tensor in tensors):
        wide = call(*(tensor.float() if tensor.dtype in NARROW else tensor.clone() for tensor in tensors))
        want.append([other.to(one.dtype) for one, other in zip(want[0], wide, strict=True)])
    graph = make_fx(call, tracing_mode="fake")(*tensors)
    functional = torch.func.functionalize(graph)
    return make_fx(functional, decompositions(), tracing_mode="fake")(*tensors), tensors, want


def outcomes(info: Any, dtype: torch.dtype, options: Any) -> Iterator[tuple[set[Any], str]]:
    """For each sample that counts: the lowerings that it used, and what was wrong."""
    torch.manual_seed(0)
    samples = list(info.sample_inputs("cpu", dtype))
    for sample in samples[:: -(-len(samples) // options.samples) or 1]:
        try:
            module, tensors, want = traced(info, sample, options.gradients)
        except Exception:
            # PyTorch cannot trace it, so no backend is ever given it.
            continue
        tags = {tag for node in module.graph.nodes if not native_form(node) for tag in getattr(node.target, "tags", ())}
        if {torch.Tag.nondeterministic_seeded, torch.Tag.dynamic_output_shape, torch.Tag.data_dependent_output} & tags:
            continue
        try:
            program = Program(module, range(1, len(tensors) * options.frozen), read_options({}))
            if used := {form.function for node in module.graph.nodes if (form := native_form(node))}:
                assert_one_of(program(list(tensors)), want, **(FOR_FLOAT32 if dtype is torch.float32 else {}))
                yield used, ""
        except Exception as error:
            yield set(), f"{sample.summary()[12:200]}: {type(error).__name__} {' '.join(str(error).split())[:330]}"


def assert_one_of(got: Any, answers: list[Any], **tolerance: float) -> None:
    try:
        torch.testing.assert_close(got, answers[0], equal_nan=True, **tolerance)
    except AssertionError:
        if len(answers) == 1:
            raise
        assert_one_of(got, answers[1:], **tolerance)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*")
    parser.add_argument("--dtypes", nargs="+", default=["float32"])
    parser.add_argument("--samples", type=int, default=10**6, help="the most for each operator, evenly spaced")
    parser.add_argument("--gradients", action="store_true")
    parser.add_argument("--frozen", action="store_true", help="freeze every tensor but the first")
    parser.add_argument("--part", nargs=2, type=int, default=[0, 1], metavar=("NUMBER", "OF"))
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    counts, used = collections.Counter[str](), set()
    for info in op_db[options.part[0] :: options.part[1]]:
        if info.name not in (options.names or [info.name]) or info.name.startswith(UNDEFINED):
            continue
        for dtype in (getattr(torch, name) for name in options.dtypes):
            if dtype in info.supported_dtypes("cpu") and (info.supports_autograd or not options.gradients):
                found = list(outcomes(info, dtype, options))
                used = used.union(*(forms for forms, _ in found))
                faults = [fault for _, fault in found if fault]
                counts.update(entries=int(bool(found)), samples=len(found), failed=len(faults))
                if faults:
                    print(f"FAILED {len(faults)} of {info.full_name} {dtype} {faults[0]}", flush=True)
    print(dict(counts), "never used:", *(name for name, form in ATEN.items() if form.function not in used))
    raise SystemExit(counts["failed"] > 0)


if __name__ == "__main__":
    main()
