"""Decide where a program runs, from its target and from where its arrays live, and fit it to tensors."""

from typing import Any, NamedTuple, cast

import numpy as np

from thalweg.analysis.aliasing import aliases_of
from thalweg.errors import UnsupportedError
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.interface import Interface, Parameter, Result, called, describe_path, is_copied, parts_of, with_leaves
from thalweg.ir.nodes import Allocate, Constant, FunctionCall, HostCall, Node, Pick, Program, Return
from thalweg.ir.traversal import changed, inside_out, walk, walk_program
from thalweg.runtime.devices import device_of_class
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.tensors import Viewed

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
        if home != "cpu" and parameter.path[-1][0] == "cell":
            # An earlier region left it there.
            continue
        if home != "cpu" or (parameter.path[0][0] == "argument" and not is_copied(parameter.path)):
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


def _tensors(interface: Interface) -> dict[Any, Array]:
    arrays = (p for p in interface.parameters if p.path[-1] == _VIEW)
    return {p.path[:-1]: p.definition for p in arrays if isinstance(p.definition, Array)}


def refuse_records_and_times(program: Program, kind: str) -> None:
    """Neither a device nor a tensor has their dtypes."""
    if kind in ("cpu", "interpreter") and not _tensors(program.interface):
        return
    is_given = any(parameter.path[-1][0] == "storage" for parameter in program.interface.parameters)
    for node in walk_program(program):
        recipes = parts_of(node.result) if isinstance(node, Return) else ()
        is_field = isinstance(node, Pick) and node.offset is not None
        if is_given or is_field or any(part.kind == "encoded" for part in recipes):
            raise UnsupportedError(
                "records and times are compiled for NumPy's arrays on the CPU alone", location=node.location
            )


def with_arrays_for_host_calls(program: Program, always: bool = False) -> Program:
    """NumPy is handed an array where the program was given a tensor, or a view of a device's memory.

    With `always`, no array goes to it as the caller's own object.
    """
    classes = {guard.path: guard.expected for guard in program.interface.guards if guard.test == "type"}
    arrays = {p.path: p.definition for p in program.interface.parameters if isinstance(p.definition, Array)}
    tensors = {path: array for path, array in arrays.items() if always or device_of_class(classes[path]) != "cpu"}
    tensors |= _tensors(program.interface)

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
    """A function that is given a tensor gives tensors. Each must know who else can write its memory."""
    if not (tensors := _tensors(program.interface)):
        return program
    aliases, parameters = aliases_of(program), program.interface.parameters
    paths = {p.definition: p.path[: -1 if p.path[-1] == _VIEW else None] for p in parameters}
    calls = [node for node in walk(program.body) if isinstance(node, HostCall)]

    def handed(node: Node) -> set[Array]:
        """The arrays that Python may keep a view of, from this node on."""
        values = node.values if isinstance(node, HostCall) and not is_listed_pure(node.function) else ()
        return {root for value in values if isinstance(value, Memlet) for root in aliases.roots(value.array)}

    kept = {root for call in calls for root in handed(call)}
    local = {node.array for node in walk(program.body) if isinstance(node, Allocate | Constant)}
    local |= {made for call in calls if not call.aliases for made in call.results if isinstance(made, Array)}

    local |= {m for n in walk(program.body) if isinstance(n, FunctionCall) for m in n.results if isinstance(m, Array)}

    def visit(node: Node) -> list[Node]:
        if given := [Result("object", path) for path, array in tensors.items() if array in handed(node)]:
            positional, keywords = cast(HostCall, node).arguments.items
            arguments = Result("tuple", None, (positional, called(_after_giving_away, keywords, *given)))
            return [changed(node, arguments=arguments)]
        if not isinstance(node, Return):
            return [node]
        known: dict[Result, tuple[set[Array], Result]] = {}

        def tensor_for(leaf: Result) -> Result:
            if leaf not in known:
                roots = aliases.roots(cast(Memlet, node.values[leaf.detail]).array)
                siblings = [made for others, made in known.values() if others & roots & local]
                owners = [Result("object", paths[root]) for root in paths if root in roots]
                is_foreign = bool(roots - local - paths.keys() or roots & kept)
                details = Result("literal", is_foreign), Result("tuple", None, tuple(siblings)), *owners
                is_fresh = not (is_foreign or siblings or owners)
                known[leaf] = roots, called(Viewed.public.over, leaf) if is_fresh else called(_related, leaf, *details)
            return known[leaf][1]

        def wrapped(result: Result) -> Result:
            if result.kind in ("array", "frozen", "reference"):
                return tensor_for(result)
            return (
                result
                if result.kind in ("numbers", "rows", "box")
                else result._replace(items=tuple(map(wrapped, result.items)))
            )

        return [changed(node, result=wrapped(node.result))]

    return changed(program, body=inside_out(program.body, visit))


def _related(view: Any, is_foreign: bool, siblings: tuple[Any, ...], *owners: Any) -> Any:
    """Of several tensors that may share memory by paths that we cannot follow, none may hold formulas back."""
    if is_foreign or len(siblings) > 1 or not all(isinstance(owner, Viewed | np.ndarray) for owner in owners):
        return _after_giving_away(Viewed.public.over(view, [True]), *siblings, *owners)
    return Viewed.public.among(view, owners, siblings[0]._term[2] if siblings else None)


def _after_giving_away(result: Any, *tensors: Any) -> Any:
    """Python may keep an array over the memory of each."""
    for given in tensors:
        if isinstance(given, Viewed.public):
            given._give_away()
    return result
