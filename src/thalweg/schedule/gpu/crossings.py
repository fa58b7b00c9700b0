"""Have memory cross between the host and the device wherever Python is to see it. `runtime.staging` copies it."""

import operator
from collections.abc import Callable, Iterator, Sequence, Set
from typing import Any, cast

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.effects import effects, effects_of
from thalweg.errors import UnsupportedError
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.interface import Parameter, Path, Result, called, leaves_of, with_leaves
from thalweg.ir.nodes import Allocate, HostCall, Node, Program, Return
from thalweg.ir.traversal import Substitution, changed, inside_out, walk
from thalweg.runtime.host import OWN_FUNCTIONS, is_listed_pure
from thalweg.runtime.staging import Staging, Treatment
from thalweg.transforms.fusion.inline import as_formula

_MEMORY = ("array", "frozen", "reference")


def overwritten_arrays(program: Program) -> set[Array]:
    """Those whose every element is set before anything reads one."""
    found, touched = set(), set[Array]()
    for node in program.body:
        if effects(node).calls or effects(node).returns:
            break
        if (formula := as_formula(node)) and formula.array not in touched | effects(node).reads.keys():
            found.add(formula.array)
        touched.update(effects(node).arrays)
    return found


def _tuple(*items: Result) -> Result:
    return Result("tuple", None, items)


def _picked(sequence: Result, position: int) -> Result:
    return called(operator.getitem, sequence, Result("literal", position))


def _through(
    result: Result, fetch: Callable[..., Result], is_fetched: Callable[[Result], bool]
) -> tuple[Result, Result]:
    """What fetches all such leaves at once, and the result that is built from that."""
    leaves = {leaf.detail: leaf for leaf in leaves_of(result) if is_fetched(leaf)}
    fetched = fetch(*leaves.values())
    picks = {detail: _picked(fetched, at) for at, detail in enumerate(leaves)}
    return fetched, with_leaves(result, lambda leaf: picks[leaf.detail] if is_fetched(leaf) else leaf)


def _in_lists(result: Result) -> Iterator[int]:
    """The arrays that a container is built from."""
    if result.kind in ("numbers", "rows", "box"):
        yield from (leaf.detail for leaf in leaves_of(result) if leaf.kind in _MEMORY)
    for item in result.items:
        yield from _in_lists(item)


class _Residency:
    """Which arrays a region leaves on the device: new ones, or those found there, of which Python sees nothing."""

    def __init__(self, program: Program, on_host: Sequence[Parameter], private: Set[Path]) -> None:
        self._private, self._roots = private, aliases_of(program).roots
        arrays = (p for p in program.interface.parameters if isinstance(p.definition, Array) and p not in on_host)
        self._found = {p.path: cast(Array, p.definition) for p in arrays if p.path[-1][0] == "cell"}
        self._own = {node.array for node in walk(program.body) if isinstance(node, Allocate)} | {*self._found.values()}
        for call in (node for node in walk(program.body) if isinstance(node, HostCall)):
            if not call.function.startswith(OWN_FUNCTIONS) and (call.aliases or not is_listed_pure(call.function)):
                self._own -= self._seen(call, call.arguments)

    def _memory(self, node: HostCall | Return, leaf: Result) -> Set[Any]:
        if leaf.kind == "object" and leaf.detail in self._found:
            return self._roots(self._found[leaf.detail])
        return self._roots(cast(Memlet, node.values[leaf.detail]).array) if leaf.kind in _MEMORY else set()

    def _seen(self, node: HostCall | Return, *results: Result) -> set[Any]:
        seen = {root for result in results for leaf in leaves_of(result) for root in self._memory(node, leaf)}
        if not seen.isdisjoint(self._found.values()):
            raise UnsupportedError("Python would see an array that is still on the device", location=node.location)
        return seen

    def staying(self, node: Return) -> set[int]:
        """The positions of those values."""
        stores = node.result.items[1:] if node.result.kind == "replay" else ()
        kept = {at: store.items[2] for at, store in enumerate(stores) if self._is_private(store)}
        while True:
            others = (store for at, store in enumerate(stores) if at not in kept)
            unseen = self._own - self._seen(node, *node.result.items[:1], *others)
            if not (lost := [at for at, leaf in kept.items() if not self._memory(node, leaf) <= unseen]):
                return {leaf.detail for leaf in kept.values() if leaf.kind in _MEMORY}
            kept = {at: leaf for at, leaf in kept.items() if at not in lost}

    def _is_private(self, store: Result) -> bool:
        return store.kind == "tuple" and store.items[0].detail in self._private and not store.items[2].items


def with_crossings(
    program: Program,
    on_host: Sequence[Parameter],
    written: Set[Path],
    overwritten: Set[Array],
    stays: bool,
    private: Set[Path] = frozenset(),
) -> Program:
    """`on_host` are the caller's arrays that must be copied. With `stays`, results stay on the device.

    Without, only those do that go into the `private` cells of a region.
    """
    residency = _Residency(program, on_host, private) if private and not stays else None
    found, handle = effects_of(program.body), Array("staging", BOOL, ())
    calls = [n for n in walk(program.body) if isinstance(n, HostCall) and not n.function.startswith(OWN_FUNCTIONS)]
    touched = {*found.arrays}
    is_staged = bool(on_host or calls)

    def visit(node: Node) -> list[Node]:
        nonlocal is_staged
        if isinstance(node, HostCall) and node in calls:
            staging = Result("handle", len(node.values))
            others = _tuple(*(leaf for leaf in leaves_of(node.arguments) if leaf.kind == "object"))
            fetched, arguments = _through(
                node.arguments,
                lambda *leaves: called(Staging.before_call, staging, others, *leaves),
                lambda leaf: leaf.kind in _MEMORY,
            )
            arguments = _tuple(_tuple(staging, fetched, *arguments.items[0].items), arguments.items[1])
            return [changed(node, values=(*node.values, handle.whole), arguments=arguments)]
        if isinstance(node, Return):
            staging, listed = Result("handle", len(node.values)), set(_in_lists(node.result))
            left = residency.staying(node) if residency else set()
            fetched, result = _through(
                node.result,
                lambda *leaves: called(Staging.finish, staging, *leaves),
                lambda leaf: leaf.kind in _MEMORY and leaf.detail not in left and (not stays or leaf.detail in listed),
            )
            if on_host or calls or len(fetched.items) > 2:
                is_staged = True
                return [changed(node, values=(*node.values, handle.whole), result=_picked(_tuple(fetched, result), 1))]
        return [node]

    body = inside_out(program.body, visit)
    if not is_staged:
        return program
    packer, treatments, originals = Substitution(), [], dict[Any, Array]()
    for path, array, overlap in on_host:
        assert isinstance(array, Array)
        # Nothing can tell where the elements of such an array lie.
        is_free = overlap is None and array not in found.passes and not any(call.aliases for call in calls)
        if is_free and not array.is_dense:
            packer.arrays[array] = Array(array.name, array.dtype, array.shape, order=array.order)
        is_used = overlap is not None or array in touched or bool(calls)
        is_read, is_written = is_used and (overlap is not None or array not in overwritten), is_used and path in written
        treatments.append(Treatment(is_read, is_written, array.order if array in packer.arrays else None))
        originals[array] = Array(array.name, array.dtype, array.shape, array.strides, array.order, early=True)
    given = _tuple(Result("literal", tuple(treatments)), *(Result("object", p.path) for p in on_host))
    copies = [packer.arrays.get(array, array) for array in originals]
    outcome = _tuple(Result("handle", 1), *(Result("frozen", at) for at in range(2, 2 + len(copies))))
    arguments, results = _tuple(given, Result("dict")), (Value("outcome"), handle, *copies)
    begin = HostCall("thalweg.runtime.staging.begin", (), arguments, results, (outcome,))
    parameters = tuple(
        p._replace(definition=originals.get(p.definition, p.definition)) for p in program.interface.parameters
    )
    body = (begin, *(packer.body(body) if packer.arrays else body))
    return changed(program, interface=program.interface._replace(parameters=parameters), body=body)
