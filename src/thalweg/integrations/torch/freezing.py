"""Keep what was computed from frozen weights for as long as they stay the same."""

import functools
import weakref
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.fx import Graph, GraphModule

from thalweg.integrations.torch.weights import side_by_side
from thalweg.runtime.interop.dlpack import array_at

# Each costs a miss in the cache on every call.
_SAMPLES = 16
_MOST_PARTS = 8


class _Watch:
    """Tells whether a weight has changed.

    A write through `.data` or NumPy leaves the version as it was, and an inference tensor has none. To read all of
    a weight would cost more than the layer does, so a few evenly spaced elements stand for it.
    """

    def __init__(self, weight: torch.Tensor) -> None:
        # While the storage is held, no other can take its address.
        self.held = weight.detach()
        self.has_version, self.is_dense = not weight.is_inference(), weight.layout == torch.strided
        self.version = self.has_version and weight._version
        self.address = self.is_dense and weight.data_ptr()
        self.samples = _samples_of(self.held) if self.address and weight.is_cpu else np.empty(0)
        self.values = self.samples.tobytes()

    def holds_for(self, weight: torch.Tensor) -> bool:
        # The address comes first, since a storage that has moved has freed the samples.
        return (
            self.address == (self.is_dense and weight.data_ptr())
            and self.version == (self.has_version and weight._version)
            and self.values == self.samples.tobytes()
        )


def _samples_of(weight: torch.Tensor) -> Any:
    last = sum((size - 1) * stride for size, stride in zip(weight.shape, weight.stride(), strict=True))
    count, dtype = min(_SAMPLES, weight.numel(), last + 1), np.dtype(f"V{weight.itemsize}")
    return array_at(weight.data_ptr(), [count], [last // max(count - 1, 1) * dtype.itemsize], dtype, True, None)


class _Entry(NamedTuple):
    watches: list[_Watch]
    constants: list[Any]


class Frozen:
    """`module` takes the weights and gives a list of constants. Models of one class share it, with an entry each."""

    def __init__(self, module: GraphModule) -> None:
        self.module, self.entries = module, dict[tuple[int, ...], _Entry]()
        self.part_for = functools.lru_cache(_MOST_PARTS)(functools.partial(_part_for, module))

    def current(self, weights: list[torch.Tensor]) -> list[Any] | None:
        entry = self.entries.get(tuple(map(id, weights)))
        return entry.constants if entry and all(map(_Watch.holds_for, entry.watches, weights)) else None

    def renewed(self, weights: list[torch.Tensor]) -> list[Any]:
        """Only what comes from a changed weight is computed again, so a buffer that changes each time costs little."""
        key, watches = tuple(map(id, weights)), list(map(_Watch, weights))
        held = [watch.held for watch in watches]
        if old := self.entries.get(key):
            places, part = self.part_for(tuple(map(_Watch.holds_for, old.watches, weights)))
            made = dict(zip(places, side_by_side(part(*held)), strict=True))
            constants = [made.get(at, value) for at, value in enumerate(old.constants)]
        else:
            constants = side_by_side(self.module.forward(*held))
            for weight in weights:
                weakref.finalize(weight, _forget, weakref.ref(self), key)
        self.entries[key] = _Entry(watches, constants)
        return constants


def _part_for(module: GraphModule, are_same: tuple[bool, ...]) -> tuple[list[int], Callable[..., list[Any]]]:
    """The positions of the constants that come from the other weights, and a function that gives just those."""
    graph = Graph()
    results = graph.graph_copy(module.graph, {})
    stale = {node for node, is_same in zip(graph.find_nodes(op="placeholder"), are_same, strict=True) if not is_same}
    for node in graph.nodes:
        if not stale.isdisjoint(node.all_input_nodes):
            stale.add(node)
    places = [at for at, node in enumerate(results) if node in stale]
    graph.output([results[at] for at in places])
    graph.eliminate_dead_code()
    return places, GraphModule(module, graph).forward


def _forget(frozen: Callable[[], Frozen | None], key: tuple[int, ...]) -> None:
    if alive := frozen():
        alive.entries.pop(key, None)
