"""Read the nodes of an FX graph: their values, their arguments, and their native forms."""

import operator
from typing import Any

import torch
from torch.fx import Node
from torch.fx.experimental.symbolic_shapes import optimization_hint
from torch.utils._pytree import tree_leaves

from thalweg.library.aten.catalogue import ATEN
from thalweg.library.aten.table import Lowering

DTYPES = {
    getattr(torch, name): name
    for name in "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64".split()
}
_ABOUT_STORAGE = {"dtype", "layout", "device", "pin_memory", "memory_format", "non_blocking"}


def lowering_of(target: Any) -> Lowering | None:
    """A function of ours that stands in the graph is its own native form."""
    if not isinstance(target, torch._ops.OpOverload):
        own = ATEN.get(f"thalweg.{getattr(target, '__name__', '')}")
        return own if own and own.function is target else None
    name = str(target).removeprefix("aten.")
    takes_tensors = any("Tensor" in str(result.type) for result in target._schema.returns)
    return (
        (ATEN.get(name) or ATEN.get(name.rpartition(".")[0]))
        if takes_tensors and not target._schema.is_mutable
        else None
    )


def value_of(argument: Any) -> Any:
    """With a tensor that has no data in place of each node."""
    return torch.fx.map_arg(argument, lambda node: node.meta.get("val"))


def tensors_in(argument: Any) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(value_of(argument)) if isinstance(leaf, torch.Tensor)]


def arguments_of(node: Node) -> list[Any]:
    """In the order of the schema, with the defaults, but for those that say how the result is stored."""
    if not isinstance(node.target, torch._ops.OpOverload):
        return list(node.args)
    return [
        node.args[at] if at < len(node.args) else node.kwargs.get(formal.name, formal.default_value)
        for at, formal in enumerate(node.target._schema.arguments)
        if formal.name not in _ABOUT_STORAGE
    ]


def typical(size: Any) -> int:
    """A size as it is in the call that is being compiled. Asking adds no guard.

    A length that comes from data is taken as 2.
    """
    return int(optimization_hint(size, fallback=2))


def is_empty(tensor: torch.Tensor) -> bool:
    return 0 in map(typical, tensor.shape)


def _is_ordinary(tensor: torch.Tensor) -> bool:
    is_dense = tensor.layout == torch.strided and not tensor.is_nested and tensor.device.type in ("cpu", "cuda")
    return is_dense and tensor.dtype in DTYPES


def native_form(node: Node) -> Lowering | None:
    if node.op != "call_function":
        return None
    if node.target is operator.getitem:
        return native_form(node.args[0])
    lowering, given, made = lowering_of(node.target), tensors_in((node.args, node.kwargs)), tensors_in(node)
    if not lowering or not made or not all(map(_is_ordinary, given + made)):
        return None
    needed = made[:1] if node.target is torch.ops.aten.cat.default else [*given, made[0]]
    if len({tensor.device for tensor in given + made}) > 1 or any(map(is_empty, needed)):
        return None
    arguments = value_of(arguments_of(node))
    if any(isinstance(leaf, complex) for leaf in tree_leaves(arguments)):
        return None
    return lowering if not lowering.accepts or lowering.accepts(*arguments) else None
