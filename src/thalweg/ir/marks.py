"""The marks with which the frontend asks for derivatives. `schedule.derivatives` leaves none behind.

    begin jvp (inputs, tangents)              begin vjp (inputs)
    ...                                       ...
    end (outputs, their tangents)             end (outputs, their cotangents, gradients)

Both also list the other arrays that must be left as they were. A *rule* stands for the derivative of the code before
it, and is a branch that is never taken:

    if never:
        given (tangents of the inputs)            given (cotangents of the outputs)
        ...                                       ...
        pushforward (inputs, outputs, answers)    pullback (inputs, outputs, answers)

Every array in a mark is a whole one.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple, cast

from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.nodes import Branch, ForeignCall, Node


class Mark(NamedTuple):
    name: str
    groups: list[list[Array]]


def mark(name: str, *groups: Sequence[Array], writes: int = -1, results: tuple[Value, ...] = ()) -> ForeignCall:
    """It counts as writing the group with that number, so that no pass carries a value past it."""
    numbers = [number for number, group in enumerate(groups) for _ in group]
    written = frozenset(at for at, number in enumerate(numbers) if number == writes)
    title = " ".join([name, *(str(len(group)) for group in groups)])
    return ForeignCall(title, "mark", tuple(array.whole for group in groups for array in group), results, written)


def as_mark(node: Node) -> Mark | None:
    if not isinstance(node, ForeignCall) or node.convention != "mark":
        return None
    (name, *counts), arrays = node.function.split(), (cast(Memlet, value).array for value in node.values)
    return Mark(name, [list(itertools.islice(arrays, int(count))) for count in counts])


def as_rule(node: Node) -> Mark | None:
    last = as_mark(node.then[-1]) if isinstance(node, Branch) and node.then else None
    return last if last and last.name in ("pushforward", "pullback") else None
