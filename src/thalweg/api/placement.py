"""Decide where a program runs, from its target and from where its arrays live, and fit it to tensors."""

from typing import NamedTuple

from thalweg.api.tensor import Tensor
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Interface, Parameter, Result, called, describe_path, with_leaves
from thalweg.ir.nodes import HostCall, Node, Program, Return
from thalweg.ir.traversal import changed, inside_out
from thalweg.runtime.devices import device_of_class

_VIEW = ("view", None)


class Placement(NamedTuple):
    """`target` is a device's name, or "interpreter" or "hip". Results stay on a device if an argument lives there."""

    target: str
    on_host: tuple[Parameter, ...]
    stays: bool


def place(interface: Interface, target: str | None) -> Placement:
    """A NumPy array that the function finds for itself, such as a global table, goes wherever the rest is."""
    classes = {guard.path: guard.expected for guard in interface.guards if guard.test == "type"}
    homes = {p: device_of_class(classes[p.path]) for p in interface.parameters if isinstance(p.definition, Array)}
    first: dict[str, str] = {}
    for parameter, home in homes.items():
        if home != "cpu" or parameter.path[0][0] == "argument":
            first.setdefault(home, describe_path(parameter.path, interface.formals))
    if len(first) > 1:
        (one, name), (other, other_name), *_ = first.items()
        remedy = "Put them on one device, with thalweg.tensor or Tensor.to."
        raise ValueError(f"`{name}` is on {one} and `{other_name}` is on {other}. {remedy}")
    home = next(iter(first), "cpu")
    on_host = tuple(parameter for parameter, lives in homes.items() if lives == "cpu")
    if home == "cpu":
        return Placement((target or "cpu").removesuffix(":0"), on_host, False)
    if target not in (None, "hip", home.partition(":")[0], home, f"{home}:0"):
        raise ValueError(f"`{first[home]}` is on {home}, and the function is compiled for {target}")
    return Placement("hip" if target == "hip" else home, on_host, True)


def _tensors(interface: Interface) -> dict[object, Array]:
    arrays = (p for p in interface.parameters if p.path[-1] == _VIEW)
    return {p.path[:-1]: p.definition for p in arrays if isinstance(p.definition, Array)}


def with_arrays_for_host_calls(program: Program) -> Program:
    """NumPy is handed an array where the program was given a tensor."""
    tensors = _tensors(program.interface)

    def visit(node: Node) -> list[Node]:
        if not isinstance(node, HostCall):
            return [node]
        values = list(node.values)

        def as_array(leaf: Result) -> Result:
            if leaf.kind != "object" or leaf.detail not in tensors:
                return leaf
            values.append(tensors[leaf.detail].whole)
            return Result("reference", len(values) - 1)

        return [changed(node, arguments=with_leaves(node.arguments, as_array), values=tuple(values))]

    return changed(program, body=inside_out(program.body, visit)) if tensors else program


def with_tensors_for_results(program: Program) -> Program:
    """A function that is given a tensor gives tensors."""

    def wrapped(result: Result, known: dict[Result, Result]) -> Result:
        if result.kind in ("array", "frozen", "reference"):
            return known.setdefault(result, called(Tensor.over, result))
        return (
            result
            if result.kind == "numbers"
            else result._replace(items=tuple(wrapped(i, known) for i in result.items))
        )

    def visit(node: Node) -> list[Node]:
        return [changed(node, result=wrapped(node.result, {})) if isinstance(node, Return) else node]

    return changed(program, body=inside_out(program.body, visit)) if _tensors(program.interface) else program
