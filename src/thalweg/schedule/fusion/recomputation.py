"""Decide whether a formula costs less to compute where it is read than to store."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from thalweg.analysis.cost import expression_cost, is_slow
from thalweg.analysis.effects import effects
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Apply, Array, Expr, Memlet, Read, subexpressions
from thalweg.ir.nodes import Loop, Map, Node
from thalweg.ir.traversal import bodies
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.polynomial import Compound, Poly
from thalweg.transforms.fusion.inline import Formula, Inliner
from thalweg.transforms.loops.index_set_splitting import compounds_in
from thalweg.transforms.products.recognition import as_product
from thalweg.transforms.summation import sensitive_orders


class Use(NamedTuple):
    """A read, and the loops around it. A factor of a product is read once, when it is packed."""

    element: Memlet
    around: tuple[Loop | Map, ...]
    is_packed: bool = False
    is_arranged: bool = False

    @property
    def repeats(self) -> bool:
        """Whether the loops come back to the same element."""
        indices = [loop.index for loop in self.around]
        # Two loops that move an element alike, as those of a sliding window do, also come back.
        moves = {
            self.element.address.slope(index) or tuple(part.slope(index) for part in self.element.indices)
            for index in indices
        }
        return not self.element.symbols.issuperset(indices) or len(moves) < len(indices)

    @property
    def streams(self) -> bool:
        """Whether a map steps evenly through the array, so that it can be cut where a formula wraps or clamps."""
        if self.is_packed or self.repeats or not self.around:
            return not self.is_packed and not self.around
        inner = self.around[-1]
        is_even = self.element.address.slope(inner.index) is not None
        return isinstance(inner, Map) and is_even and self.element.symbols & effects(inner).defines == {inner.index}


def uses(nodes: Iterable[Node], array: Array, around: tuple[Loop | Map, ...] = ()) -> Iterator[Use]:
    for node in nodes:
        if array not in effects(node).reads:
            continue
        if (product := as_product(node)) and array in effects(product.depth).reads:
            others = [inner for inner in product.columns.body if inner is not product.depth]
            yield from uses(others, array, (*around, product.rows, product.columns))
            # Weights that lie in blocks were arranged on purpose, and are read again for each strip of rows.
            is_arranged = product.is_blocked and any(
                r.memlet.array is array for f in product.rights.values() for r in f.reads
            )
            yield from (Use(element, around, True, is_arranged) for element in effects(product.depth).reads[array])
        elif bodies(node):
            loop = (node,) if isinstance(node, Loop | Map) else ()
            yield from uses((inner for body in bodies(node) for inner in body), array, around + loop)
        else:
            yield from (Use(element, around) for element in effects(node).reads[array])


def _cost(value: Expr) -> int:
    """A test of the position is free: it is made once for a row, or only in a border."""
    choices = (part for part in subexpressions(value) if isinstance(part, Apply) and part.operator == "where")
    tests = [test for choice in choices if not (test := choice.operands[0]).reads and test.dtype is BOOL]
    return expression_cost(value) - expression_cost(*tests)


def _is_bent(formula: Formula) -> bool:
    addresses = [read.memlet.address for read in formula.value.reads]
    return any(address.slope(index) is None for address in addresses for index in formula.indices if index)


def _would_divide(formula: Formula, use: Use) -> bool:
    """Whether a flat index would be taken apart for each element, in a map that cannot be split into rows."""
    if use.is_packed or not use.around or not isinstance(inner := use.around[-1], Map):
        return False

    def divisions(*polynomials: Poly) -> set[Compound]:
        return {
            atom for part in polynomials for atom in compounds_in(part, inner.index) if atom.operation == "floordiv"
        }

    if not (cancelled := divisions(*use.element.indices) - divisions(use.element.address)):
        return False
    inlined = Inliner({formula.array: formula}).expr(Read(use.element))
    left = cancelled & divisions(*(read.memlet.address for read in inlined.reads))
    return any(sensitive_orders(inner) or not atom.left.symbol for atom in left)


def _are_neighbours(one: Use, other: Use) -> bool:
    return one.around == other.around and one.streams and other.streams


def pays_to_inline(formula: Formula, found: Sequence[Use]) -> bool:
    if formula.value.height > TUNING.tallest_formula or (_is_bent(formula) and not all(use.streams for use in found)):
        return False
    if any(use.is_arranged or _would_divide(formula, use) for use in found):
        return False
    cost = _cost(formula.value)
    if (len(found) == 1 and not found[0].repeats) or (not formula.value.reads and cost <= TUNING.cheap_formula):
        return True
    if len(found) == 2 and cost <= TUNING.twice_computed and _are_neighbours(*found):
        return not any(map(is_slow, subexpressions(formula.value)))
    return cost <= TUNING.cheap_formula and (cost <= 1 or cost * len(found) <= TUNING.most_recomputed)
