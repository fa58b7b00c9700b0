"""Reference count elision: an array that is fetched needs no reference of its own while nothing can free it.

    row = fetch table[i]; retain row               row = borrow table[i]
    y = row[j]; release row                  ->    y = row[j]

Its owner is then the array that it was fetched from, which must live as long. References form no cycle, so one that
is stored in the array itself, or in something that it refers to, cannot free it.
"""

from collections.abc import Iterable, Iterator

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import OUTSIDE, Body, Branch, Fetch, FunctionCall, Keep, Node
from thalweg.ir.traversal import bodies, changed, walk


def with_borrowed_fetches(body: Body) -> tuple[Body, dict[Array, int]]:
    """Only those of the body itself. Also gives the position up to which each array that lends must live."""
    made, lent = list(body), dict[Array, int]()
    for at, node in reversed(list(enumerate(body))):
        if isinstance(node, Fetch):
            uses = (later for later in range(at, len(body)) if effects(body[later]).touches(node.array))
            last = max(lent.get(node.array, at), *uses, at)
            span = body[at + 1 : last + 1]
            during = span if node.array in lent else _up_to_last_use(span, node.array)
            if node.group == OUTSIDE or not _may_free(during, node):
                made[at] = changed(node, is_borrowed=True)
                lent[node.place.array] = max(lent.get(node.place.array, 0), last)
    return tuple(made), lent


def _up_to_last_use(body: Body, array: Array) -> Iterator[Node]:
    """What may run before it. That leaves out the rest of each arm of a last branch."""
    uses = [at for at, node in enumerate(body) if effects(node).touches(array)]
    if uses:
        yield from body[: uses[-1]]
        last = body[uses[-1]]
        if isinstance(last, Branch):
            yield from (node for arm in bodies(last) for node in _up_to_last_use(arm, array))
        else:
            yield last


def _may_free(nodes: Iterable[Node], fetch: Fetch) -> bool:
    below = {fetch.array}
    for node in walk(node for node in nodes if effects(node).calls or fetch.array in effects(node).reads):
        if isinstance(node, Fetch) and node.place.array in below:
            below.add(node.array)
        elif isinstance(node, Keep) and node.place.array not in below:
            return True
        elif (
            isinstance(node, FunctionCall) and effects(node).writes_unknown and (not node.summary or node.summary.drops)
        ):
            return True
    return False
