"""Refuse a kernel in which two indices store to an element that the compiler can see is the same for both.

Whether two indices do reach the store may hang on the grid and on the data, so each signs for the element first:

    map i:                      map i:
        if x[i] > 0:      ->        if x[i] > 0:
            out[0] += 1                 check atomic_exchange(signatures, i) is blank or i
                                        out[0] += 1

A store whose address differs between indices, or that a test of the indices leaves to one, is not touched. Assumes that
blocks are expanded, and that groups are cut at their barriers.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import cast

from thalweg.analysis.dependences import Reach, may_meet
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import descend, facts_inside, rewritten, with_facts
from thalweg.ir.dtypes import DTYPES, UINT64
from thalweg.ir.expressions import (
    FALSE,
    Apply,
    Array,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    all_of,
    apply,
    compare,
    convert,
    from_poly,
    subexpressions,
    to_poly,
)
from thalweg.ir.nodes import (
    Allocate,
    Atomic,
    Body,
    Branch,
    Check,
    Failure,
    Loop,
    Map,
    Node,
    Program,
    Stage,
    Tasklet,
    Yield,
)
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, bodies, carried_by, changed, definitions, inside_out, walk
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.integer_sets import is_affine
from thalweg.symbolic.polynomial import ZERO, Poly, Symbol, poly
from thalweg.transforms.nests import rebuild

_HALF = Const(2**32, UINT64)


@needs(Stage.LOOPS)
def refuse_races(program: Program) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            is_users = isinstance(node, Map) and node.origin != "arrays"
            suspects = _Axis(cast(Map, node)).suspects(known) if is_users else []
            if suspects:
                *before, node = _with_signatures(cast(Map, node), suspects)
                yield from before
            yield descend(node, known, rewrite)

    return rewritten(program, rewrite)


def _stores(body: Body, facts: Facts) -> Iterator[tuple[Tasklet, Facts]]:
    """An `and` that reads memory is a branch. `conjunctions` has what follows from the truth of its result."""
    conjunctions: dict[Expr, Expr] = {}
    for node, known in with_facts(body, facts):
        match node:
            case Tasklet(Memlet()):
                yield node, known
            case Branch(left, (*_, Yield((right,))), (Yield((other,)),), (Value() as both,)) if other is FALSE:
                conjunctions[both] = all_of(conjunctions.get(left, left), cast(Expr, right))
            case Branch(condition) if condition in conjunctions:
                node = changed(node, condition=all_of(condition, conjunctions[condition]))
        for inner, inside in zip(bodies(node), facts_inside(node, known), strict=True):
            yield from _stores(inner, inside)


def _as_division(value: Expr) -> Poly | None:
    """A mask or a shift of a polynomial."""
    match value:
        case Apply("right_shift", (left, Const(bits))) if (dividend := to_poly(left)) and 0 <= bits < 63:
            return dividend // (1 << int(bits))
        case Apply("bitwise_and", (left, Const(mask))) if (dividend := to_poly(left)) and mask >= 0:
            return dividend % (int(mask) + 1) if (int(mask) + 1).bit_count() == 1 else None
    return None


class _Axis:
    """One of a kernel's maps. `varying` is what may differ between its indices, and `formulas` spells some of that."""

    def __init__(self, node: Map) -> None:
        self.node, self.found = node, effects(node)
        self.loops = {inner.index: inner for inner in walk([node]) if isinstance(inner, Map | Loop)}
        self.formulas: dict[Symbol, Poly] = {}
        self.scalars: dict[Symbol, Expr] = {}
        self.varying: set[object] = {node.index}
        for inner in walk(node.body):
            own = effects(inner)
            if not (self.varying.isdisjoint(own.uses) and own.reads.keys().isdisjoint(self.found.writes)):
                self.varying.update(definitions(inner), carried_by(inner))
            if isinstance(inner, Map | Loop) and self.varying & (inner.start.symbols | (inner.stop or ZERO).symbols):
                self.varying.add(inner.index)
            if isinstance(inner, Tasklet) and isinstance(inner.target, Value):
                self.scalars[inner.target] = inner.value
                if formula := _as_division(inner.value):
                    self.formulas[inner.target] = formula.substitute(self.formulas)

    def suspects(self, facts: Facts) -> list[Tasklet]:
        found: dict[Tasklet, None] = {}
        speller = Substitution(self.formulas)
        stores = [
            (store, Reach(speller.memlet(element), True, known))
            for store, known in _stores(self.node.body, *facts_inside(self.node, facts))
            if (element := cast(Memlet, store.target)).array not in self.found.defines
        ]
        for (one, first), (other, second) in itertools.product(stores, repeat=2):
            if first.memlet.array is not second.memlet.array or (one in found and other in found):
                continue
            is_alike = (one.value, one.target) == (other.value, other.target) or (
                one.value is other.value and isinstance(one.value, Const)
            )
            if not (is_alike and self.follows_from_address(one)) and self.meet(first, second):
                found |= {one: None, other: None}
        return list(found)

    def meet(self, first: Reach, second: Reach) -> bool:
        """Whether the addresses are the same for two indices, and no test of the indices is seen to keep them apart."""
        index, moving = self.node.index, (first.memlet.symbols | second.memlet.symbols) & self.found.defines
        near: list[Value] = []
        if first.memlet == second.memlet and poly(index) in first.memlet.indices:
            return False
        if first.memlet != second.memlet or not self.varying.isdisjoint(moving):
            parts = (*first.memlet.indices, *second.memlet.indices)
            if not (moving <= self.loops.keys() and all(is_affine(part, moving) for part in parts)):
                return False
            # `8 * i + j` repeats only if `j` reaches 8, which is no reason to suspect a range of unknown length.
            loops = (loop for own, loop in self.loops.items() if own in moving and len(moving) > 1)
            near = [loop.index for loop in loops if not loop.stop or (loop.stop - loop.start).constant is None]

        def when(theirs: Callable[[Value], Poly]) -> Iterable[Poly]:
            # The first brings in what is known of the index, though the address may not mention it.
            yield from (poly(index) - self.node.start, theirs(index) - index - 1)
            yield from (1 + (theirs(own) - own) * sign for own in near for sign in (1, -1))

        return may_meet(first, second, self.found.defines, when)

    def follows_from_address(self, store: Tasklet) -> bool:
        """Whether all the indices that reach one element store the same."""
        indices = cast(Memlet, store.target).indices
        alone = [own for index in indices if len(own := {a for a in index.atoms if a.symbols & self.varying}) == 1]
        given, seen, pending = set().union(*alone), set[object](), [store.value]

        def needs(part: Poly) -> Iterator[Symbol]:
            if not any(self.varying.isdisjoint((part - index).symbols) for index in indices):
                yield from (symbol for atom in part.atoms - given for symbol in atom.symbols & self.varying)

        while pending:
            for expr in subexpressions(pending.pop()):
                if isinstance(expr, Read) and expr.memlet.array in self.found.writes:
                    return False
                wanted: set[Symbol] = set()
                if isinstance(expr, Read):
                    wanted.update(*map(needs, expr.memlet.indices))
                elif polynomial := to_poly(expr):
                    wanted.update(needs(polynomial))
                elif isinstance(expr, Value) and expr in self.varying:
                    wanted.add(expr)
                for symbol in wanted - seen:
                    if symbol not in self.scalars:
                        return False
                    seen.add(symbol)
                    pending.append(self.scalars[symbol])
        return True


def _digest(value: Expr) -> Expr:
    """32 bits, which differ only if the values do."""
    if value.dtype.kind == "c":
        return apply("bitwise_xor", *(_digest(apply(part, value)) for part in ("real", "imag")))
    unsigned = DTYPES[f"uint{8 * value.dtype.itemsize}"]
    bits = convert(value if value.dtype.kind in "biu" else apply("reinterpret", value, dtype=unsigned), UINT64)
    return apply("floor_divide", apply("multiply", bits, Const(0x9E3779B97F4A7C15, UINT64)), _HALF)


def _with_signatures(node: Map, suspects: list[Tasklet]) -> Body:
    """A signature has the index in its low half, and a digest of the value in its high one.

    Stores of the same value do not race, unless the element is read too. The index then stands for the value.
    """
    found, before, places = effects(node), list[Node](), dict[Node, Memlet]()
    elements = {store: cast(Memlet, store.target) for store in suspects}
    for array in dict.fromkeys(element.array for element in elements.values()):
        own = {store: element.indices for store, element in elements.items() if element.array is array}
        columns = enumerate(zip(*own.values(), strict=True))
        axes = [axis for axis, at in columns if len(set(at)) > 1 or not at[0].symbols.isdisjoint(found.defines)]
        table = Array("signatures", UINT64, [array.shape[axis] for axis in axes])
        nest = [Map(Value("place"), ZERO, size, ()) for size in table.shape]
        before += Allocate(table), *rebuild(nest, [Tasklet(table.at(*(at.index for at in nest)), Const(0, UINT64))])
        places |= {store: table.at(*(indices[axis] for axis in axes)) for store, indices in own.items()}
    signer = apply("remainder", convert(from_poly(node.index - node.start + 1), UINT64), _HALF)

    def visit(store: Node) -> list[Node]:
        if store not in places or not isinstance(store, Tasklet):
            return [store]
        element, location = elements[store], store.location
        is_update = element in found.reads.get(element.array, ())
        failure = Failure("thalweg.RaceError", (_describe(element.array, is_update),))
        if is_update and store in node.body and element.symbols.isdisjoint(found.defines):
            before.append(Check(compare("less_equal", node.extent, 1), failure, location=location))
            return [store]
        value, signature, earlier = Value("stored", element.dtype), Value("signature", UINT64), Value("earlier", UINT64)
        digest = signer if is_update else _digest(value)
        halves = (apply("remainder", earlier, _HALF), signer), (apply("floor_divide", earlier, _HALF), digest)
        differs = all_of(*(apply("not_equal", *pair) for pair in (*halves, (earlier, Const(0, UINT64)))))
        return [
            changed(store, target=value),
            Tasklet(signature, apply("add", apply("multiply", digest, _HALF), signer)),
            Atomic(places[store], earlier, signature, location=location),
            Check(apply("invert", differs), failure, location=location),
            changed(store, value=value),
        ]

    signed = changed(node, body=inside_out(node.body, visit))
    return *before, signed


def _describe(array: Array, is_update: bool) -> str:
    action = "update" if is_update else "store different values to"
    return (
        f"a data race: several indices of the kernel {action} one element of `{array.name}`. "
        "Use an atomic such as tw.atomic_add, give each index an element of its own, or leave this line to one index."
    )
