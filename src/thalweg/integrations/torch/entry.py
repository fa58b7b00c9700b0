"""The function that Dynamo calls with each graph that it captures."""

import functools
from collections.abc import Mapping
from typing import Any, NoReturn

import torch
from torch._dynamo.backends.common import aot_autograd
from torch._functorch import config
from torch._functorch.aot_autograd import make_boxed_func
from torch._functorch.partitioners import min_cut_rematerialization_partition
from torch._guards import TracingContext

from thalweg.integrations.torch.decompositions import decompositions
from thalweg.integrations.torch.options import Options, read_options
from thalweg.integrations.torch.program import Program


def backend(
    module: torch.fx.GraphModule, inputs: list[Any], options: Mapping[str, Any] | None = None, mode: str | None = None
) -> Any:
    """`mode` chooses among Inductor's settings, and means nothing here."""
    chosen = read_options(options or {})
    inference = functools.partial(_compile, options=chosen)
    if chosen.precision == "float32":
        # Weights that are being trained are never frozen.
        training = functools.partial(_compile, options=chosen._replace(freezing=False))
        halves = {"fw_compiler": training, "bw_compiler": training, "partition_fn": min_cut_rematerialization_partition}
    else:
        refusal = make_boxed_func(functools.partial(_refuse_backward, chosen.precision))
        halves = {"fw_compiler": inference, "bw_compiler": lambda *_: refusal, "partition_fn": _saving_only_inputs}
    return aot_autograd(inference_compiler=inference, decompositions=decompositions(), **halves)(module, inputs)


def _saving_only_inputs(*arguments: Any, **keywords: Any) -> Any:
    """The forward graph is then the one for inference."""
    with config.patch(activation_memory_budget=0):
        return min_cut_rematerialization_partition(*arguments, **keywords)


def _refuse_backward(precision: str, *_: Any) -> NoReturn:
    raise RuntimeError(f"thalweg has no backward pass at precision={precision!r}: compile without that option to train")


def _compile(module: torch.fx.GraphModule, inputs: list[Any], options: Options) -> Program:
    frozen = []
    if options.freezing and (known := TracingContext.get().fw_metadata):
        frozen = [at for at in known.static_input_indices if not known.input_info[at].mutates_data]
    return Program(module, frozen, options)
