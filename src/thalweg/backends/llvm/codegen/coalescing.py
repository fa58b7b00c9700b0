"""Copy coalescing for references: a result takes over the slot of an array that dies where the result is made.

    b = if c: yield a else: yield new          b = if c: pass else: replace the reference in a's slot
    retain b; release a                  ->

Any array that dies there could give its slot. One of the same phi web is chosen, so that most paths count nothing.
"""

from collections.abc import Iterable, Iterator

from thalweg.analysis.effects import effects
from thalweg.backends.llvm.codegen.outlining import released
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Node, Release, Sequence
from thalweg.ir.traversal import arrivals, walk


class Webs:
    """Union-find over the arrays that flow into one another."""

    def __init__(self, body: Iterable[Node]) -> None:
        self._parents: dict[Array, Array] = {}
        self._allocated: set[Array] = set()
        """Each keeps its slot, where its block waits for the next trip."""
        for node in walk(body):
            if isinstance(node, Allocate):
                self._allocated.add(node.array)
            elif isinstance(node, Branch | Sequence | Loop):
                carried = [node.carried] if isinstance(node, Loop) else []
                for result, *sources in zip(node.results, *arrivals(node), *carried, strict=True):
                    for source in sources if isinstance(result, Array) else ():
                        array = source.array if isinstance(source, Memlet) else source
                        assert isinstance(result, Array) and isinstance(array, Array)
                        self._parents[self._root(result)] = self._root(array)

    def _root(self, array: Array) -> Array:
        while (parent := self._parents.get(array, array)) is not array:
            self._parents[array], array = self._parents.get(parent, parent), parent
        return array

    def donors(self, node: Node, dying: list[Array]) -> dict[Array, Array]:
        """For the node's results, or what it carries, the arrays whose slots they take."""
        if not isinstance(node, Branch | Sequence | Loop):
            return {}
        if isinstance(node, Loop):
            # It overwrites the slot before it ends, so the array must die as it starts.
            dying = [array for array in released(node.body) if array not in effects(node).defines]
        else:
            dying = [array for array in dying if array not in node.results and array not in self._allocated]
        found = dict[Array, Array]()
        for made in node.carried if isinstance(node, Loop) else node.results:
            if isinstance(made, Array) and (like := [one for one in dying if self._root(one) is self._root(made)]):
                dying.remove(found.setdefault(made, like[0]))
        return found


def released_from(body: Body, at: int) -> Iterator[Array]:
    while at < len(body) and isinstance(node := body[at], Release):
        yield node.array
        at += 1
