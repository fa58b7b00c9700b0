"""Tell the user what became of each graph."""

import collections
import warnings
from typing import NamedTuple

import torch
from torch.fx import Node

from thalweg.errors import FallbackWarning
from thalweg.integrations.torch.nodes import is_empty, native_form, tensors_in
from thalweg.integrations.torch.stages import Schedule, Stage

_MOST_KEPT = 256


class Report(NamedTuple):
    """For one graph: how many stages it has, how many of those differ, and how often each operator runs in PyTorch.

    `calls` counts its native calls, of which each takes the stages between two such operators.
    """

    stages: int
    distinct: int
    fallbacks: dict[str, int]
    calls: int


_reports: collections.deque[Report] = collections.deque(maxlen=_MOST_KEPT)


def reports() -> list[Report]:
    """For the graphs that were compiled most recently, oldest first."""
    return list(_reports)


def report(schedule: Schedule, distinct: int, calls: int) -> None:
    left = [
        step.target
        for step in schedule.steps
        if isinstance(step, Node) and isinstance(step.target, torch._ops.OperatorBase) and not native_form(step)
        if any(map(torch.Tensor.dim, tensors_in((step, step.args)))) and not all(map(is_empty, tensors_in(step)))
    ]
    stages = sum(isinstance(step, Stage) for step in schedule.steps)
    _reports.append(Report(stages, distinct, dict(collections.Counter(map(str, left))), calls))
    # Random numbers are PyTorch's on purpose, so that a seed gives what it does in eager mode.
    if names := sorted({str(one) for one in left if torch.Tag.nondeterministic_seeded not in getattr(one, "tags", ())}):
        warnings.warn(f"thalweg leaves these operators to PyTorch: {', '.join(names)}", FallbackWarning, stacklevel=1)
