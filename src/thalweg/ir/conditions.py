"""Turn the conditions and loop bounds of a graph into facts, and decide conditions from facts."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import cast

from thalweg.ir.dtypes import BOOL, INT64, INT64_MAX, INT64_MIN, limits
from thalweg.ir.expressions import FALSE, TRUE, Apply, Array, Const, Expr, Index, Value, apply, to_poly
from thalweg.ir.interface import Interface
from thalweg.ir.nodes import (
    Body,
    Branch,
    Check,
    Fetch,
    FunctionCall,
    HostCall,
    Loop,
    Map,
    Node,
    Program,
    Sequence,
    Tasklet,
)
from thalweg.ir.traversal import bodies, changed, definitions, falls_through, with_bodies
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, poly

LARGEST_SIZE = 2**62
# `value_range` walks an expression as a tree, which may be exponentially larger than its graph.
_DEEPEST_RANGE = 8

_OPPOSITE = {"less": "greater_equal", "less_equal": "greater", "equal": "not_equal"}
_OPPOSITE |= {opposite: name for name, opposite in _OPPOSITE.items()}
_ORDERINGS = {"less": int.__lt__, "less_equal": int.__le__, "greater": int.__gt__, "greater_equal": int.__ge__}
_ON_FLOATS = {"add": float.__add__, "subtract": float.__sub__, "multiply": float.__mul__, "divide": float.__truediv__}
_ROUNDING = 1e-6
_ARITHMETIC = {"add_overflows": Poly.__add__, "subtract_overflows": Poly.__sub__, "multiply_overflows": Poly.__mul__}
_RANGES: dict[str, Callable[[int, int, int, int], tuple[int, int] | None]] = {
    "where": lambda a, b, c, d: (min(a, c), max(b, d)),
    "minimum": lambda a, b, c, d: (min(a, c), min(b, d)),
    "maximum": lambda a, b, c, d: (max(a, c), max(b, d)),
    "add": lambda a, b, c, d: (a + c, b + d),
    "subtract": lambda a, b, c, d: (a - d, b - c),
    "multiply": lambda a, b, c, d: (min(corners := (a * c, a * d, b * c, b * d)), max(corners)),
    "bitwise_and": lambda a, b, c, d: (0, min(b if a >= 0 else d, d if c >= 0 else b)) if max(a, c) >= 0 else None,
    "remainder": lambda a, b, c, d: (0, d - 1) if c > 0 else None,
}


def _sides(condition: Expr) -> tuple[str, Poly, Poly] | None:
    if isinstance(condition, Apply) and len(condition.operands) == 2:
        left, right = map(to_poly, condition.operands)
        if left is not None and right is not None:
            return condition.operator, left, right
    return None


def _meaning(operator: str, gap: Poly) -> list[Poly]:
    """What is not negative when `left <operator> right`, given `right - left`."""
    match operator:
        case "less" | "less_equal":
            return [gap - (operator == "less")]
        case "greater" | "greater_equal":
            return [-gap - (operator == "greater")]
    return [gap, -gap]


def implications(facts: Facts, condition: Expr, truth: bool = True) -> list[Poly]:
    """Polynomials that are not negative when the condition has this truth."""
    match condition:
        case Apply("invert", (inner,)):
            return implications(facts, inner, not truth)
        case Apply("bitwise_and" | "bitwise_or" as connective, parts) if truth == (connective == "bitwise_and"):
            return [fact for part in parts for fact in implications(facts, part, truth)]
    if (sides := _sides(condition)) is None or sides[0] not in _OPPOSITE:
        return []
    operator, gap = sides[0] if truth else _OPPOSITE[sides[0]], sides[2] - sides[1]
    if operator == "not_equal":
        return [side - 1 for side in (gap, -gap) if facts.nonnegative(side)]
    return _meaning(operator, gap)


def settled_by(condition: Expr, truth: bool) -> Iterator[tuple[Expr, Expr]]:
    """The conditions that read no memory and whose truth follows, each with that truth. A float may be NaN."""
    if not condition.reads:
        yield condition, Const(truth, BOOL)
    match condition:
        case Apply("invert", (inner,)):
            yield from settled_by(inner, not truth)
        case Apply("bitwise_and" | "bitwise_or" as connective, parts) if truth == (connective == "bitwise_and"):
            for part in parts:
                yield from settled_by(part, truth)
        case Apply(operator, (left, right)) if (
            operator in _ORDERINGS and left.dtype.kind == "f" and not condition.reads
        ):
            low, high = (left, right) if operator.startswith("less") else (right, left)
            is_strict = not operator.endswith("equal")
            if truth:
                yield from ((apply("equal", side, side), TRUE) for side in (low, high))
                yield from _either_way("less", high, low, FALSE)
                yield from _either_way("less_equal", high, low, FALSE) if is_strict else ()
            elif not is_strict:
                yield from _either_way("less", low, high, FALSE)


def _either_way(operator: str, left: Expr, right: Expr, truth: Expr) -> Iterator[tuple[Expr, Expr]]:
    yield apply(operator, left, right), truth
    yield apply(operator.replace("less", "greater"), right, left), truth


def assume(facts: Facts, condition: Expr, truth: bool = True) -> Facts:
    implied = implications(facts, condition, truth)
    return facts.assume(*implied) if implied else facts


def decide(facts: Facts, condition: Expr) -> bool | None:
    """The truth of the condition, or None if the facts leave it open."""
    match condition:
        case Const(value):
            return bool(value)
        case Apply("invert", (inner,)):
            answer = decide(facts, inner)
            return None if answer is None else not answer
        case Apply("bitwise_and" | "bitwise_or" as connective, parts):
            decisive = connective == "bitwise_or"
            answers = [decide(facts, part) for part in parts]
            return decisive if decisive in answers else None if None in answers else not decisive
    if (sides := _sides(condition)) is None:
        return _decide_by_ranges(facts, condition)
    operator, left, right = sides
    if operator in _ARITHMETIC:
        exact = _ARITHMETIC[operator](left, right)
        return False if facts.at_most(exact, INT64_MAX) and facts.at_most(INT64_MIN, exact) else None
    if operator not in _OPPOSITE:
        return None
    for name, truth in ((operator, True), (_OPPOSITE[operator], False)):
        if (
            facts.differ(left, right)
            if name == "not_equal"
            else all(map(facts.nonnegative, _meaning(name, right - left)))
        ):
            return truth
    return None


def _decide_by_ranges(facts: Facts, condition: Expr) -> bool | None:
    match condition:
        case Apply(operator, (left, Const(limit))) if operator in _ORDERINGS and left.dtype.kind in "iu":
            answers = {_ORDERINGS[operator](end, int(limit)) for end in value_range(left, facts)}
            return answers.pop() if len(answers) == 1 else None
        case Apply("less" | "greater" as operator, (left, Const(limit))) if ends := _float_range(left, facts):
            return operator == "less" if ends[1] < limit else operator == "greater" if ends[0] > limit else None
        case Apply("equal", (left, right)) if left is right and _float_range(left, facts):
            return True
    return None


def sizes_are_counts(facts: Facts, defined: Iterable[object]) -> Facts:
    sizes = [size for array in defined if isinstance(array, Array) for size in array.shape if size.symbol]
    return facts.assume(*sizes, *(LARGEST_SIZE - size for size in sizes)) if sizes else facts


def initial_facts(interface: Interface) -> Facts:
    return _initial_facts(interface._replace(formals=(), guards=()))


@functools.lru_cache(maxsize=64)
def _initial_facts(interface: Interface) -> Facts:
    facts = sizes_are_counts(Facts(), interface.definitions())
    for assumption in interface.assumptions:
        facts = assume(facts, assumption)
    return facts


def facts_inside(node: Node, facts: Facts) -> tuple[Facts, ...]:
    """What holds at the start of each of the node's bodies."""
    match node:
        case Map(index, start, stop):
            return (facts.within(index, start, stop),)
        case Loop(index, start, stop, carried=carried):
            return (sizes_are_counts(facts, carried).within(index, start, LARGEST_SIZE if stop is None else stop),)
        case Branch(condition):
            return assume(facts, condition), assume(facts, condition, False)
    return (facts,) * len(bodies(node))


def value_range(expr: Expr, facts: Facts) -> tuple[int, int]:
    """Bounds on an integer or a bool, from the operators that made it."""
    widest = low, high = tuple(map(int, limits(expr.dtype)))
    match expr:
        case Const(value):
            return int(value), int(value)
        case Value() | Index() if expr.dtype is INT64:
            return facts.constant_bounds(cast(Poly, to_poly(expr)), INT64_MIN, INT64_MAX)
        case Apply("cast" | "narrow", (inner,)) if inner.dtype.kind in "biu":
            low, high = value_range(inner, facts)
        case Apply("cast", (inner,)) if expr.dtype.kind in "iu" and (ends := _float_range(inner, facts)):
            low, high = map(int, ends)
        case Apply(operator, (*_, left, right)) if (
            operator in _RANGES and expr.height < _DEEPEST_RANGE and expr.dtype is not BOOL
        ):
            low, high = _RANGES[operator](*value_range(left, facts), *value_range(right, facts)) or widest
    return (low, high) if widest[0] <= low and high <= widest[1] else (widest[0], widest[1])


def _float_range(expr: Expr, facts: Facts) -> tuple[float, float] | None:
    """Bounds on a float that is surely finite, with room for any way of rounding it."""
    match expr:
        case _ if expr.dtype.char not in "fd" or expr.height > _DEEPEST_RANGE:
            return None
        case Const(value):
            parts, ends = list[float](), [float(value)]
        case Apply("cast", (inner,)) if inner.dtype.kind in "biu":
            parts, ends = [], list(map(float, value_range(inner, facts)))
        case Apply(operator, (left, right)) if operator in _ON_FLOATS:
            if not (one := _float_range(left, facts)) or not (two := _float_range(right, facts)):
                return None
            if operator == "divide" and two[0] <= 0 <= two[1]:
                return None
            ends = [_ON_FLOATS[operator](a, b) for a in one for b in two]
            parts = [*one, *two] if operator in ("add", "subtract") else []
        case _:
            return None
    room = _ROUNDING * max(map(abs, ends + parts)) + _ROUNDING**4
    return (min(ends) - room, max(ends) + room) if room < 1 / _ROUNDING**3 else None


def _is_never_negative(choice: Apply, facts: Facts) -> bool:
    arms = map(to_poly, choice.operands[1:])
    return all(arm is not None and facts.nonnegative(arm) for arm in arms)


def wrapped_index(node: Node) -> tuple[Poly, Poly] | None:
    """The index and the size, if the node counts a negative index from the end."""
    match node:
        case Tasklet(Value(), Apply("where", (Apply("less", (index, Const(0))), from_end, same))) if same is index:
            own, other = to_poly(index), to_poly(from_end)
            return (own, other - own) if own is not None and other is not None else None
    return None


def facts_after(node: Node, facts: Facts) -> Facts:
    if isinstance(node, Tasklet):
        if isinstance(name := node.target, Value) and name.dtype is INT64 and isinstance(node.value, Apply):
            low, high = value_range(node.value, facts)
            known = [poly(name) - low] * (low > INT64_MIN) + [high - poly(name)] * (high < INT64_MAX)
            if sign := {"maximum": 1, "minimum": -1}.get(node.value.operator):
                known += [(poly(name) - side) * sign for side in map(to_poly, node.value.operands) if side is not None]
            if low < 0 and node.value.operator == "where" and _is_never_negative(node.value, facts):
                known.append(poly(name))
            if (pair := wrapped_index(node)) and facts.at_most(-pair[1], pair[0]) and facts.less(*pair):
                known += poly(name), pair[1] - 1 - name
            return facts.assume(*known) if known else facts
        return facts
    if isinstance(node, Check):
        return assume(facts, node.condition)
    if isinstance(node, Branch) and falls_through(node.then) != falls_through(node.otherwise):
        facts = assume(facts, node.condition, falls_through(node.then))
    gives_arrays = isinstance(node, Branch | Loop | Sequence | Fetch | FunctionCall | HostCall)
    return sizes_are_counts(facts, definitions(node)) if gives_arrays else facts


def with_facts(body: Iterable[Node], facts: Facts) -> Iterator[tuple[Node, Facts]]:
    """Each node of one body, and what holds before it."""
    for node in body:
        yield node, facts
        facts = facts_after(node, facts)


def descend(node: Node, facts: Facts, rewrite: Callable[[Body, Facts], Iterable[Node]]) -> Node:
    """The node with each of its bodies rewritten."""
    inner = bodies(node)
    return with_bodies(node, map(rewrite, inner, facts_inside(node, facts))) if inner else node


def rewritten(program: Program, rewrite: Callable[[Body, Facts], Iterable[Node]]) -> Program:
    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))
