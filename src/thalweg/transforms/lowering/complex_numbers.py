"""Replace each complex value by its two parts, and each complex operator by the library's definition of it.

Complex arrays stay as they are, and are read and written a part at a time.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from thalweg.analysis.effects import has_loops
from thalweg.ir.dtypes import BOOL, real_dtype
from thalweg.ir.expressions import Apply, Const, Expr, Memlet, Read, Value, apply, convert, with_operands
from thalweg.ir.interface import Parameter
from thalweg.ir.nodes import Body, Function, Map, Node, Operand, Program, Stage, Tasklet
from thalweg.ir.operators import OPERATORS
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed
from thalweg.library.software.complex_math import COMPLEX_OPERATORS
from thalweg.transforms.lowering.decompose import defined, instantiate
from thalweg.transforms.summation import in_sequence, stage_terms


@needs(Stage.LOOPS, Stage.LOWERED, gives=Stage.LOWERED)
def split_complex(program: Program) -> Program:
    splitter = _Splitter()
    if isinstance(program, Function):
        parameters = tuple(
            Parameter((), part, overlap)
            for _, made, overlap in program.interface.parameters
            for part in splitter.split(made)
        )
        interface = program.interface._replace(parameters=parameters)
        program = changed(program, interface=interface, results=splitter.defines(program.results))
    return changed(program, body=splitter.body(program.body))


def _is_complex(part: Any) -> bool:
    return not isinstance(part, Memlet) and hasattr(part, "lanes") and part.dtype.kind == "c"


def _parts(number: Expr) -> tuple[Expr, Expr]:
    return apply("real", number), apply("imag", number)


def _halves(element: Memlet) -> list[Memlet]:
    dtype = real_dtype(element.dtype)
    return [element._replace(part=(dtype, offset)) for offset in (0, dtype.itemsize)]


class _Splitter(Substitution):
    """Every complex expression becomes the operator `complex` applied to two real ones."""

    def expr(self, expr: Expr) -> Expr:
        if expr in self.expressions:
            return self.expressions[expr]
        made = expr
        if isinstance(expr, Const) and _is_complex(expr):
            made = apply("complex", *_parts(expr))
        elif isinstance(expr, Read) and _is_complex(expr):
            made = apply("complex", *map(Read, _halves(expr.memlet)))
        elif isinstance(expr, Apply):
            made = with_operands(expr, self.expr)
            if isinstance(made, Apply) and made.operator != "complex" and any(map(_is_complex, (made, *made.operands))):
                made = self.expr(self.define_operator(made))
            elif isinstance(made, Const):
                made = self.expr(made)
        self.expressions[expr] = made
        return made

    @staticmethod
    def define_operator(expr: Apply) -> Expr:
        first, part = expr.operands[0], real_dtype(expr.dtype)
        if expr.operator in ("where", "rarely"):
            pairs = zip(*map(_parts, expr.operands[1:]), strict=True)
            return apply("complex", *(apply(expr.operator, first, *pair) for pair in pairs))
        if expr.operator in COMPLEX_OPERATORS:
            return instantiate(COMPLEX_OPERATORS[expr.operator], expr.operands)
        if expr.operator not in ("cast", "narrow"):
            return defined(OPERATORS[expr.operator], expr.operands, expr.dtype)
        real, imag = _parts(first) if _is_complex(first) else (first, Const(0, part))
        if expr.dtype is BOOL:
            return apply("bitwise_or", convert(real, BOOL), convert(imag, BOOL))
        return apply("complex", convert(real, part), convert(imag, part)) if _is_complex(expr) else convert(real, part)

    def operands(self, values: Iterable[Operand]) -> tuple[Operand, ...]:
        made = (self.operand(value) for value in values)
        return tuple(part for value in made for part in (_parts(value) if _is_complex(value) else [value]))  # type: ignore[arg-type]

    def defines(self, made: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(part for definition in made for part in self.split(definition))

    def split(self, definition: Any) -> list[Any]:
        if not _is_complex(definition):
            return [definition]
        parts = [Value(f"{definition.name}_{name}", real_dtype(definition.dtype)) for name in ("re", "im")]
        self.expressions[definition] = apply("complex", *parts)
        return parts

    def body(self, body: Iterable[Node]) -> Body:
        return tuple(made for node in body for made in self.statement(node))

    def statement(self, node: Node) -> Iterator[Node]:
        if isinstance(node, Tasklet) and _is_complex(node.value):
            values = _parts(self.expr(node.value))
            # Both parts are computed before either is stored, since they may read the element itself.
            named = self.split(Value("stored", node.value.dtype) if isinstance(node.target, Memlet) else node.target)
            yield from (changed(node, target=target, value=value) for target, value in zip(named, values, strict=True))
            if isinstance(node.target, Memlet):
                yield from (
                    changed(node, target=half, value=value)
                    for half, value in zip(_halves(node.target), named, strict=True)
                )
        elif isinstance(node, Map) and any(map(_is_complex, node.results)):
            pairs = list(zip(node.reductions, node.results, strict=True))
            if any(_is_complex(result) and reduction.operator != "add" for reduction, result in pairs):
                # Rows are reduced apart from each other, so threads and lanes can share them.
                staged = has_loops(node.body) and node.schedule == "open" and node.origin == "arrays"
                yield from self.body(stage_terms(node)) if staged else [self.node(in_sequence(node))]
            else:
                doubled = tuple(reduction for reduction, result in pairs for _ in range(1 + _is_complex(result)))
                yield self.node(changed(node, reductions=doubled))
        else:
            yield self.node(node)
