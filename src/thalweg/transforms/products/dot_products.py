"""Rewrite chains of `dot4` and `dot2_bfloat16` with the dot products that a processor has. Integer sums stay exact.

The first operand of a chain is the weights. What is made of the second alone is shared by a whole row of a product.
"""

import functools
from collections.abc import Sequence
from typing import Any

from thalweg.analysis.effects import expressions_in
from thalweg.ir.dtypes import INT32
from thalweg.ir.expressions import Apply, Const, Expr, Lanes, apply, operator_of, replace, spread, subexpressions
from thalweg.ir.nodes import Program, Stage
from thalweg.ir.operators.dot_products import high_half, low_half
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution
from thalweg.target import Processor
from thalweg.transforms.lowering.decompose import instantiate

Pair = tuple[Expr, Expr]
_SIGN_BITS, _ODD_BYTES, _TWO_ONES = (Const(word, INT32) for word in (0x80808080 - 2**32, 0xFF00FF00 - 2**32, 0x10001))
_ZERO, _EIGHT = Const(0, INT32), Const(8, INT32)
# Products that are each 256 times too large fit a word for so many words.
_MOST_SCALED_WORDS = 64


@needs(Stage.LOOPS)
def lower_dot_products(program: Program, processor: Processor) -> Program:
    has_any = any(operator_of(part) in ("dot4", "dot2_bfloat16") for part in expressions_in(program.body))
    return _Lowering(processor).program(program) if has_any else program


def chain_of(expr: Expr) -> tuple[list[Pair], Expr]:
    """The pairs of words, first to last, and what their sum starts from."""
    pairs: list[Pair] = []
    while isinstance(expr, Apply) and expr.operator == "dot4" and len(pairs) < _MOST_SCALED_WORDS:
        pairs.append((expr.operands[0], expr.operands[1]))
        expr = expr.operands[2]
    return pairs[::-1], expr


def _largest_byte(word: Expr) -> int | None:
    """If a mask shows that no byte is negative."""
    match word:
        case Apply("bitwise_and", (_, Const(mask))) if not mask & _SIGN_BITS.value:
            return max(int(mask).to_bytes(4, "little"))
    return None


def _chained(operator: str, pairs: Sequence[Pair], start: Expr) -> Expr:
    return functools.reduce(lambda total, pair: apply(operator, *pair, total), pairs, start)


def _sum(operator: str, terms: Sequence[Expr]) -> Expr:
    return functools.reduce(functools.partial(apply, operator), terms)


class _Lowering(Substitution):
    def __init__(self, processor: Processor) -> None:
        super().__init__()
        self.has = processor.dot_lanes

    def expr(self, expr: Expr) -> Expr:
        if expr not in self.expressions and isinstance(expr, Apply) and not self.has(expr.operator):
            if expr.operator == "dot4" and self.has("dot2"):
                pairs, start = chain_of(expr)
                self.expressions[expr] = self.on_x86([(self.expr(a), self.expr(b)) for a, b in pairs], self.expr(start))
            elif expr.operator == "dot2_bfloat16":
                *sides, total = map(self.expr, expr.operands)
                for half in (high_half, low_half):
                    total = apply("fma", *(instantiate(half, (side,)) for side in sides), total)
                self.expressions[expr] = total
        return super().expr(expr)

    def on_x86(self, pairs: list[Pair], start: Expr) -> Expr:
        bounds: list[Any] = [_largest_byte(weights) for weights, _ in pairs]
        if self.has("dot4_unsigned"):
            if None not in bounds:
                return _chained("dot4_unsigned", pairs, start)
            # Each weight is made 128 too large, and the sum starts as much too low.
            excess = _chained("dot4_unsigned", [(_SIGN_BITS, other) for _, other in pairs], _ZERO)
            raised = [(apply("bitwise_xor", weights, _SIGN_BITS), other) for weights, other in pairs]
            return _chained("dot4_unsigned", raised, apply("subtract", start, excess))
        if None not in bounds and self.has("byte_pairs"):
            # So many sums of two products fit 16 bits, so that none saturates.
            most = (2**15 - 1) // (2 * 128 * max(*bounds, 1))
            products = [apply("byte_pairs", *pair) for pair in pairs]
            runs = [_sum("add_halves", products[at : at + most]) for at in range(0, len(pairs), most)]
            return _sum("add", [*(apply("dot2", run, _TWO_ONES) for run in runs), start])
        terms = [apply("dot2", *halves) for pair in pairs for halves in _in_halves(*pair)]
        return apply("add", apply("right_shift", _sum("add", terms), _EIGHT), start)


def _in_halves(weights: Expr, other: Expr) -> list[Pair]:
    """The even and the odd bytes as 16-bit numbers. The weights are left 256 times too large, which saves a step."""
    evens, odds = (apply("bitwise_and", word, _ODD_BYTES) for word in (apply("left_shift", weights, _EIGHT), weights))
    return [(evens, instantiate(_widened, (other,), 0)), (odds, instantiate(_widened, (other,), 1))]


def _widened(word: Any, first: int) -> Any:
    return (((word << (24 - 8 * first)) >> 24) & 0xFFFF) | (((word << (8 - 8 * first)) >> 24) << 16)


def with_matrix_products(upper: Expr, lower: Expr) -> tuple[Expr, Expr]:
    """Two rows of a register tile of four lanes, with each pair of chains over the same weights done by `smmla`."""
    swaps: list[dict[Expr, Expr]] = [{}, {}]
    for one, other in zip(_chain_ends(upper), _chain_ends(lower), strict=True):
        (tops, top_start), (bottoms, bottom_start) = chain_of(one), chain_of(other)
        if one is other or len(tops) % 2 or [w for w, _ in tops] != [w for w, _ in bottoms] or tops[0][1].lanes > 1:
            continue
        blocks: list[Expr] = [spread(_ZERO, 4)] * 2
        for at in range(0, len(tops), 2):
            rows = [Lanes("shuffle", (side[at][1], side[at + 1][1]), (0, 1)) for side in (tops, bottoms)]
            left = Lanes("shuffle", tuple(rows), range(4))
            for half, picks in enumerate(((0, 4, 1, 5), (2, 6, 3, 7))):
                columns = Lanes("shuffle", (tops[at][0], tops[at + 1][0]), picks)
                blocks[half] = Lanes("matrix", (left, columns, blocks[half]))
        swaps[0][one] = apply("add", Lanes("shuffle", tuple(blocks), (0, 1, 4, 5)), top_start)
        swaps[1][other] = apply("add", Lanes("shuffle", tuple(blocks), (2, 3, 6, 7)), bottom_start)
    return replace(upper, swaps[0]), replace(lower, swaps[1])


def _chain_ends(root: Expr) -> list[Expr]:
    links = [part for part in subexpressions(root) if isinstance(part, Apply) and part.operator == "dot4"]
    inner = {link.operands[2] for link in links}
    return [link for link in links if link not in inner]
