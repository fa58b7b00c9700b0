"""Blocked (left-looking) factorisation: the rows of a block are independent against those that were done before it.

    for i in range(n):                         for i0 in range(0, n, B):
        for j in range(i): step(i, j)    ->        map i in block:
        finish(i)                                      for j in range(i0): step(i, j)
                                                   for i in block:
                                                       for j in range(i0, i): step(i, j)
                                                       finish(i)

The recipe: strip-mine the rows, split the steps where the block starts, distribute, and parallelise. A substitution
is the same, with steps that add to a total. If a row fails, the later rows of its block are put back as they were.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflict_between
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.conditions import facts_inside
from thalweg.ir.expressions import Array, Memlet, Read, Value, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, renewed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, maximum, minimum, poly
from thalweg.transforms.loops.parallelise import as_map
from thalweg.transforms.nests import each_element, rebuild
from thalweg.transforms.primitives.distribution import distribute
from thalweg.transforms.primitives.ranges import split_range, strip_mine
from thalweg.transforms.refusals import Refusal


class RowBlocks(NamedTuple):
    """The body of `blocks` is to be the next three, with `amends` before each failure. `facts` hold there."""

    blocks: Loop
    setup: Body
    ahead: Map
    within: Loop
    amends: Body
    facts: Facts


def in_row_blocks(rows: Loop, at: int, height: int, facts: Facts, aliases: Aliases) -> RowBlocks | Refusal:
    """`at` is the position in the body of the loop over the steps."""
    steps = cast(Loop, rows.body[at])
    own = effects(rows).defines - {rows.index}
    if rows.stop is None or steps.stop is None or not own.isdisjoint(steps.stop.symbols) or effects(rows).passes:
        return Refusal(rows.location, "its steps are not counted by its rows")
    if effects_of(rows.body[: at + 1]).raises:
        return Refusal(steps.location, "a step of a later row could fail first")
    blocks = strip_mine(rows, height)
    block, (inside,) = cast(Loop, blocks.body[0]), facts_inside(blocks, facts)
    settled = steps.stop.substitute({rows.index: block.start + 1}) - 1
    body = *rows.body[:at], *split_range(steps, settled, facts_inside(block, inside)[0]), *rows.body[at + 1 :]
    if isinstance(parts := distribute(changed(block, body=body), at + 1, poly(height), inside, aliases), Refusal):
        return parts
    if parts.first.carried:
        return Refusal(rows.location, f"`{parts.first.carried[0].name}` is carried from one trip to the next")
    if isinstance(made := as_map(parts.first, inside, aliases), Refusal):
        return made
    axes = {array: _row_axis(array, rows) for array in effects(parts.first).writes if aliases.is_exposed(array)}
    if effects(rows).raises and None in axes.values():
        return Refusal(rows.location, "a row may fail, and the steps of later ones could not be taken back")
    saves, amends = list[Node](), list[Node]()
    for array, axis in axes.items() if effects(rows).raises else ():
        saved, restored = _undoing(array, *cast(tuple[int, int], axis), parts.second, height)
        saves, amends = [*saves, *saved], [*amends, *restored]
    return RowBlocks(blocks, (*parts.tables, *saves), cast(Map, made[0]), parts.second, tuple(amends), inside)


def _row_axis(array: Array, rows: Loop) -> tuple[int, int] | None:
    """The axis along which each trip writes only its own row, and how far that row is from the trip's number."""
    for axis in range(len(array.shape)):
        shift, *others = {(element.indices[axis] - rows.index).constant for element in effects(rows).writes[array]}
        if shift is not None and not others and array not in effects(rows).defines:
            return axis, shift
    return None


def _undoing(array: Array, axis: int, shift: int, block: Loop, height: int) -> tuple[Body, Body]:
    """What saves the rows of a block, and what puts back those after the one at hand."""
    at, levels = each_element(array, block.location)
    first, stop = maximum(block.start + shift, 0), minimum(block.end + shift, array.shape[axis])
    shape = [poly(height) if own == axis else size for own, size in enumerate(array.shape)]
    saved = Array("saved", array.dtype, shape, order=array.order)
    kept = saved.at(*(-first + index if index is at[axis] else index for index in at))

    def copy(start: Poly, target: Memlet, source: Memlet) -> Node:
        nest = [changed(level, start=start, stop=stop) if level.index is at[axis] else level for level in levels]
        return renewed(rebuild(nest, [Tasklet(target, Read(source))])[0])

    unreached = maximum(poly(block.index) + shift + 1, first)
    return (Allocate(saved), copy(first, kept, array.at(*at))), (copy(unreached, array.at(*at), kept),)


def in_tasks(ahead: Map, height: int, in_step: bool) -> Map:
    """With `in_step`, the rows of a task take each step together, if the steps are all that they do."""
    tasks = strip_mine(ahead, height)
    match cast(Map, tasks.body[0]):
        case Map(body=(Loop(carried=()) as steps,)) as rows if in_step and rows.index not in steps.extent.symbols:
            return changed(tasks, body=(changed(steps, body=(changed(rows, body=steps.body),)),))
    return tasks


def right_looking(rows: Loop, facts: Facts, aliases: Aliases) -> Loop | Refusal:
    """Interchange a triangle: each row is finished, and then taken by all those after it."""
    earlier = rows.body[0]
    if not isinstance(earlier, Loop) or earlier.stop is not poly(rows.index) or rows.index in earlier.start.symbols:
        return Refusal(rows.location, "it does not start with a loop over the earlier rows")
    if earlier.carried or rows.carried or effects(earlier).raises or not facts.at_most(rows.start, earlier.start):
        return Refusal(rows.location, "its trips are tied to each other")

    def is_between(theirs: Callable[[Value], Poly]) -> list[Poly]:
        return [theirs(rows.index) - earlier.index - 1, poly(rows.index) - theirs(rows.index) - 1]

    if array := conflict_between(rows.body, (earlier,), rows, facts, aliases, is_between):
        return Refusal(rows.location, f"a row needs more of `{array.name}` than the row that it is working against")
    later = Map(index := rows.index.renewed(), poly(rows.index) + 1, rows.end, (), location=rows.location)
    each = Substitution({rows.index: index, earlier.index: rows.index}, renew=True).body(earlier.body)
    is_taken = compare("less_equal", earlier.start, rows.index)
    return changed(rows, body=(*rows.body[1:], Branch(is_taken, (changed(later, body=each),), ())))
