"""Take tests of an index out of the loop over it, and shorten the checks of indices that stay.

map i in range(n):          map i in range(min(n, m)):
    if i < m: f(i)    ->        f(i)
"""

from collections.abc import Iterator
from typing import cast

from thalweg.analysis.effects import effects
from thalweg.ir.conditions import implications, wrapped_index
from thalweg.ir.dtypes import UINT64
from thalweg.ir.expressions import Apply, Expr, Value, all_of, apply, compare, convert, from_poly
from thalweg.ir.nodes import Body, Branch, Check, Loop, Map, Node, Program, Stage, Tasklet, Yield
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, bodies, changed, with_bodies, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, Poly, maximum, minimum, poly
from thalweg.transforms.nests import is_scalar, perfect_nest, rebuild

# An index, an offset and a size below this cannot overflow when they are added.
_MODEST, _SMALL = 2**61, 2**48


def _conjuncts(condition: Expr, truth: bool) -> list[Poly]:
    return implications(Facts(), condition, truth)


def _is_modest(value: Poly, facts: Facts, most: int = 2 * _MODEST) -> bool:
    return facts.at_most(value, most) and facts.at_most(-most, value)


def _is_not_negative(value: Poly) -> Expr:
    """A lone symbol is compared as it is, since it may be any integer."""
    term = value - value.offset
    return compare("less_equal", -term, value.offset) if (-term).symbol else compare("less_equal", -value.offset, term)


def clipped(node: Map, facts: Facts) -> Map:
    """A nest whose body is one guarded statement, with ranges that leave out what the guard's bounds do."""
    nest = perfect_nest(node)
    if not nest or not nest[-1].body:
        return node
    *scalars, guard = nest[-1].body
    if not isinstance(guard, Branch) or not all(map(is_scalar, scalars)) or bool(guard.then) == bool(guard.otherwise):
        return node
    hidden, levels = effects(node).defines, list(nest)
    for bound in _conjuncts(guard.condition, bool(guard.then)):
        for at, level in enumerate(levels):
            slope, rest = bound.split(level.index)
            if slope in (ONE, -ONE) and rest.symbols.isdisjoint(hidden) and _is_modest(rest, facts):
                limits = (
                    {"start": maximum(level.start, -rest)} if slope is ONE else {"stop": minimum(level.stop, rest + 1)}
                )
                levels[at] = changed(level, **limits)
    return cast(Map, rebuild(levels, nest[-1].body)[0])


def with_checks_ahead(node: Loop | Map, facts: Facts) -> Branch | None:
    """A copy for when every index that steps with the loop's own is in bounds and not negative, and else the original.

    Simplifying then removes the copy's checks. Assumes that the node has an end and holds no other loop.
    """
    hidden, last, tests = effects(node).defines, node.end - 1, dict[Poly, None]()
    for inner in node.body:
        pair = wrapped_index(inner)
        wanted = (
            [pair[0], pair[1] - 1 - pair[0]]
            if pair
            else _conjuncts(inner.condition, True)
            if isinstance(inner, Check)
            else []
        )
        for bound in wanted:
            slope, rest = bound.split(node.index)
            if slope in (ONE, -ONE) and rest.symbols.isdisjoint(hidden):
                worst = rest + slope * (node.start if slope is ONE else last)
                # A test of a sum proves nothing if the sum may wrap, so the terms are tested to be small.
                terms = map(poly, sorted(worst.symbols, key=lambda s: s.serial))
                free = (
                    () if _is_modest(worst, facts) else (term for term in terms if not _is_modest(term, facts, _SMALL))
                )
                small = [limit + _SMALL for term in free for limit in (term, -term)]
                if _is_modest(worst, facts.assume(*small)) and not facts.less(worst, 0):
                    tests |= dict.fromkeys([*small, worst])
    if not tests or not all(isinstance(result, Value) for result in node.results):
        return None
    quick, original = (cast(Loop, Substitution(renew=True).node(node)) for _ in range(2))
    condition = all_of(*map(_is_not_negative, tests))
    then, otherwise = (yielding([copy], cast(tuple[Value, ...], copy.results)) for copy in (quick, original))
    return Branch(condition, then, otherwise, node.results, True, location=node.location)


def _rules_out_nan(first: Node, second: Check) -> bool:
    """Whether the first checks that a float is a number, and the second that it is in a range."""
    match first, second.condition:
        case Check(Apply("equal", (number, same))), Apply("bitwise_and", (Apply("greater", (wide, _)), _)):
            return number is same and wide is convert(number, wide.dtype)
    return False


@needs(Stage.LOOPS)
def shorten_index_checks(program: Program) -> Program:
    """An index that is in bounds and not negative costs one comparison. No later pass knows its range."""

    def rewrite(body: Body, in_loop: bool) -> Iterator[Node]:
        pending = list(reversed(body))
        while pending:
            node = pending.pop()
            pair, check = in_loop and wrapped_index(node), pending[-1] if pending else None
            if pair and isinstance(check, Check) and not check.condition.reads:
                position, (index, size) = cast(Value, cast(Tasklet, node).target), pair
                if {*_conjuncts(check.condition, True)} == {poly(position), size - 1 - position}:
                    is_plain = apply("less", *(convert(from_poly(part), UINT64) for part in pair))
                    slow = Substitution(renew=True).body((node, pending.pop(), Yield((position,))))
                    yield Branch(
                        is_plain, (Yield((from_poly(index),)),), slow, (position,), True, location=node.location
                    )
                    continue
            if in_loop and isinstance(check, Check) and _rules_out_nan(node, check):
                yield Branch(check.condition, (), (node, pending.pop()), (), True, location=node.location)
                continue
            inside = in_loop or isinstance(node, Loop | Map)
            yield (
                with_bodies(node, (rewrite(inner, inside) for inner in bodies(node))) if effects(node).raises else node
            )

    return changed(program, body=tuple(rewrite(program.body, False)))
