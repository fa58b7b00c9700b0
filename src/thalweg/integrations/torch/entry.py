"""The function that Dynamo calls with each graph that it captures."""

import functools
from collections.abc import Mapping
from typing import Any

import torch
from torch._dynamo.backends.common import aot_autograd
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
    # Weights that are being trained are never frozen.
    training = functools.partial(_compile, options=Options())
    return aot_autograd(
        fw_compiler=training,
        bw_compiler=training,
        inference_compiler=functools.partial(_compile, options=chosen),
        decompositions=decompositions(),
        partition_fn=min_cut_rematerialization_partition,
    )(module, inputs)


def _compile(module: torch.fx.GraphModule, inputs: list[Any], options: Options) -> Program:
    frozen = []
    if options.freezing and (known := TracingContext.get().fw_metadata):
        frozen = [at for at in known.static_input_indices if not known.input_info[at].mutates_data]
    return Program(module, frozen, options.precision)
