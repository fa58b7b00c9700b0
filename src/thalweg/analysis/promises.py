"""Find where the promise of a `prange` is plainly broken, so that the loop stays in order and its answer is Python's.

    for i in prange(n): total[0] += x[i]        for i in prange(n): a[i] = a[i - 1] + 1

Whatever hangs on data or on the caller's numbers, as `out[where[i]]` and `a[i + k]` do, is left to the user's word.
"""

import itertools
from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflicting_arrays, distinct, may_meet_earlier, reaches
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Const, Memlet
from thalweg.ir.nodes import Body, Loop, Map, Tasklet
from thalweg.ir.traversal import body_of, walk
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.integer_sets import is_affine
from thalweg.symbolic.polynomial import Poly, Symbol


def _always_stored(body: Body) -> Iterator[Array]:
    """The arrays that get a value, other than a constant, under no condition."""
    for node in body:
        if isinstance(node, Tasklet) and isinstance(node.target, Memlet) and not isinstance(node.value, Const):
            yield node.target.array
        yield from _always_stored(body_of(node))


def why_promise_fails(loop: Loop, facts: Facts, aliases: Aliases) -> str | None:
    found, inside = effects(loop), facts.within(loop.index, loop.start, loop.end)
    steady: set[Symbol] = set()
    for inner in walk(loop.body):
        if isinstance(inner, Loop | Map) and inner.stop:
            if (inner.start.symbols | inner.stop.symbols) & found.defines <= steady:
                steady.add(inner.index)

    def is_plain(one: Poly, other: Poly) -> bool:
        """Whether it is known how two indices along one axis move against each other."""
        first, second = one.symbols & found.defines, other.symbols & found.defines
        if (one - other).constant is None:
            return bool(first and second) and first | second <= steady
        return first <= steady or (first == {loop.index} and is_affine(one, {loop.index}))

    for written, other in conflicting_arrays(found, found, aliases):
        if written in found.defines or other in found.defines:
            continue
        if aliases.may_repeat(written) or aliases.roots(written).isdisjoint(aliases.roots(other)):
            return f"`{written.name}` and `{other.name}` may share memory"
        if written is other and (written in found.reads or written in _always_stored(loop.body)):
            elements = [reach for reach in distinct(reaches(loop.body, inside, written)) if not reach.memlet.shape]
            for first, second in itertools.product(elements, repeat=2):
                if (first.writes or second.writes) and all(map(is_plain, first.memlet.indices, second.memlet.indices)):
                    if may_meet_earlier(first, second, loop.index, found.defines):
                        return f"a trip touches an element of `{written.name}` that another writes"
    return None
