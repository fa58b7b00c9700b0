"""Blocked (left-looking) factorisation: the rows of a block are independent against those that were done before it.

    for i in range(n):                         for i0 in range(0, n, B):
        for j in range(i): step(i, j)    ->        map i in block:
        finish(i)                                      for j in range(i0): step(i, j)
                                                   for i in block:
                                                       for j in range(i0, i): step(i, j)
                                                       finish(i)

This is for a loop over rows that starts with a loop over all earlier rows. Each row keeps its order of operations.
"""

from collections.abc import Callable
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflict_between
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Value, compare
from thalweg.ir.nodes import Branch, Loop, Map
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.refusals import Refusal


def why_not_in_blocks(rows: Loop, facts: Facts, aliases: Aliases) -> Refusal | None:
    found, earlier = effects(rows), rows.body[0]
    if not isinstance(earlier, Loop) or earlier.stop is not poly(rows.index) or rows.index in earlier.start.symbols:
        return Refusal(rows.location, "it does not start with a loop over the earlier rows")
    if rows.stop is None or rows.carried or earlier.carried or found.raises or found.leaves or found.passes:
        return Refusal(rows.location, "its trips are tied to each other")

    def is_between(theirs: Callable[[Value], Poly]) -> list[Poly]:
        return [theirs(rows.index) - earlier.index - 1, poly(rows.index) - theirs(rows.index) - 1]

    if array := conflict_between(rows.body, (earlier,), rows, facts, aliases, is_between):
        return Refusal(rows.location, f"a row needs more of `{array.name}` than the row that it is working against")
    return None


def in_row_blocks(rows: Loop, tasks: int, height: int, in_step: bool) -> Loop:
    """A block has so many tasks of `height` rows. With `in_step`, those take each earlier row together."""
    earlier, block, task, location = cast(Loop, rows.body[0]), Value("block"), Value("task"), rows.location
    first, last = rows.start + poly(block) * (tasks * height), rows.end
    top, settled = first + poly(task) * height, changed(earlier, stop=first)
    some = Map(rows.index, top, minimum(top + height, last), earlier.body if in_step else (settled,), location=location)
    ahead = Substitution(renew=True).node(changed(settled, body=(some,)) if in_step else some)
    within = changed(earlier, start=maximum(first, earlier.start))
    rest = changed(rows, start=first, stop=minimum(first + tasks * height, last), body=(within, *rows.body[1:]))
    if in_step:
        # Within the block too, a row is finished and then taken by all those after it.
        later = Map(index := rows.index.renewed(), poly(rows.index) + 1, rest.end, (), location=location)
        each = Substitution({rows.index: index, earlier.index: rows.index}, renew=True).body(earlier.body)
        is_taken = compare("less_equal", earlier.start, rows.index)
        rest = changed(rest, body=(*rows.body[1:], Branch(is_taken, (changed(later, body=each),), ())))
    body = Map(task, ZERO, poly(tasks), (ahead,), location=location), rest
    return Loop(block, ZERO, ceil_divide(last - rows.start, tasks * height), body, location=location)
