"""Print a program as text. Programs that differ only in which objects stand for their values print the same."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from thalweg.ir.dataflow import title
from thalweg.ir.dtypes import BOOL, FLOAT64, INT64
from thalweg.ir.expressions import (
    AXES,
    Apply,
    Array,
    Connector,
    Const,
    Expr,
    Index,
    Lanes,
    Memlet,
    Read,
    Value,
    operands_of,
    subexpressions,
)
from thalweg.ir.interface import Result, describe_path
from thalweg.ir.nodes import (
    Access,
    Allocate,
    Atomic,
    Barrier,
    Block,
    Body,
    Branch,
    Break,
    Check,
    Constant,
    Contract,
    Definition,
    Failure,
    Fetch,
    ForeignCall,
    Function,
    FunctionCall,
    HostCall,
    Indexed,
    Keep,
    Loop,
    Map,
    Node,
    Operand,
    ParallelLoop,
    Pick,
    Poll,
    Program,
    Raise,
    Reduce,
    Release,
    Return,
    Scan,
    Sequence,
    Tasklet,
    Yield,
)
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import operands
from thalweg.symbolic.polynomial import Poly, Symbol

_INFIX = {
    "add": "+", "subtract": "-", "multiply": "*", "divide": "/", "bitwise_and": "&", "bitwise_or": "|",
    "bitwise_xor": "^", "left_shift": "<<", "right_shift": ">>", "equal": "==", "not_equal": "!=", "less": "<",
    "less_equal": "<=", "greater": ">", "greater_equal": ">=",
}  # fmt: skip
# An expression that is deeper than this is printed in named parts.
_DEEPEST_PRINTED = 12
_SPACES = {"heap": "", "stack": " on the stack", "registers": " in registers"}


class Names:
    """Gives each definition a name that no other has, in the order in which they are met."""

    def __init__(self) -> None:
        self._names: dict[object, str] = {axis: axis.name for axis in AXES}
        self._counts: dict[str, int] = {}

    def __call__(self, definition: Symbol | Array) -> str:
        if definition not in self._names:
            stem = re.sub(r"\W", "_", definition.name.partition("'")[0]) or "_"
            seen = self._counts[stem] = self._counts.get(stem, -1) + 1
            self._names[definition] = f"{stem}'{seen}" if seen else stem
        return self._names[definition]


class Printer:
    def __init__(self) -> None:
        self.name = Names()
        self._shared: dict[Expr, str] = {}
        self._numbers = count()

    def polys(self, polynomials: Iterable[Poly]) -> str:
        return ", ".join(polynomial.format(self.name) for polynomial in polynomials)

    def declare(self, definition: Definition) -> str:
        text = f"{self.name(definition)}: {definition.dtype}"
        if isinstance(definition, Value):
            return text + (f" x{definition.lanes}" if definition.lanes > 1 else "")
        text += f"[{self.polys(definition.shape)}]"
        if not definition.is_dense:
            return f"{text} strides({self.polys(definition.strides)})"
        return text if list(definition.order) == sorted(definition.order) else f"{text} order{definition.order}"

    def operand(self, operand: Operand, nested: bool = False) -> str:
        if operand in self._shared:
            return self._shared[operand]
        match operand:
            case Memlet(part=(dtype, offset)):
                return f"{self.operand(operand._replace(part=None))}.{dtype}@{offset}"
            case Memlet(array, indices, shape):
                if shape and operand == array.whole:
                    return self.name(array)
                return f"{self.name(array)}[{self.polys(indices)}{f' over {self.polys(shape)}' if shape else ''}]"
            case Const(value):
                return str(value) if operand.dtype in (BOOL, INT64, FLOAT64) else f"{operand.dtype}({value!s})"
            case Value():
                return self.name(operand)
            case Connector(name):
                return name
            case Read(memlet, mask):
                return self.operand(memlet) + (f"?{self.operand(mask, True)}" if mask else "")
            case Lanes(operation, inside, picks):
                return f"{operation}({self.operands(inside)}{f'; {list(picks)}' if picks else ''})"
            case Index(polynomial):
                text = polynomial.format(self.name)
            case Apply(operator, inside) if operator in _INFIX:
                text = f" {_INFIX[operator]} ".join(self.operand(part, True) for part in inside)
            case Apply(operator, inside):
                target = f"<{operand.dtype}>" if OPERATORS[operator].rule == "conversion" else ""
                return f"{operator}{target}({self.operands(inside)})"
        return f"({text})" if nested else text

    def operands(self, values: Iterable[Operand]) -> str:
        return ", ".join(map(self.operand, values))

    def failure(self, failure: Failure) -> str:
        message = "".join(part if isinstance(part, str) else f"{{{self.operand(part)}}}" for part in failure.message)
        return f"{failure.exception}({message!r})"

    def result(self, result: Result, values: tuple[Operand, ...], program: Program) -> str:
        if result.kind == "literal":
            return repr(result.detail)
        if result.kind == "object":
            return describe_path(result.detail, program.interface.formals)
        if result.detail is not None:
            return self.operand(values[result.detail])
        return f"{result.kind}({', '.join(self.result(item, values, program) for item in result.items)})"

    def _name_shared(self, roots: list[Expr]) -> Iterator[str]:
        """Name what a node uses twice, since a tree can be far larger than its graph."""
        self._shared = {}
        parts = list(subexpressions(*roots))
        uses = dict.fromkeys(parts, 0)
        for part in parts:
            for operand in operands_of(part):
                uses[operand] += 1
        for part in parts:
            if part.height and (uses[part] > 1 or (uses[part] and part.height % _DEEPEST_PRINTED == 0)):
                text, self._shared[part] = self.operand(part), f"%{next(self._numbers)}"
                yield f"{self._shared[part]} = {text}"

    def body(self, body: Body, program: Program) -> Iterator[str]:
        for node in body or [None]:
            yield from ("  " + line for line in (self.node(node, program) if node else ["pass"]))

    def node(self, node: Node, program: Program) -> Iterator[str]:
        yield from self._name_shared([part for part in operands(node) if not isinstance(part, Memlet)])
        results = ", ".join(map(self.declare, getattr(node, "results", ())))
        lead = f"{results} = " if results else ""
        match node:
            case Tasklet(target, value, mask):
                place = self.declare(target) if isinstance(target, Value) else self.operand(target)
                yield f"{place} = {self.operand(value)}" + (f" if {self.operand(mask)}" if mask else "")
            case Atomic(target, before, value):
                yield f"atomic {self.declare(before)} = {self.operand(target)}, which becomes {self.operand(value)}"
            case Block():
                yield "block:"
                yield from ("  " + line for line in self.block(node))
            case Allocate(array, space):
                yield f"allocate {self.declare(array)}" + _SPACES.get(space, f" {space}")
            case Constant(array):
                yield f"constant {self.declare(array)}"
            case Check(condition, failure):
                yield f"check {self.operand(condition)} else {self.failure(failure)}"
            case Pick(array, _, (records,), int(offset)):
                yield f"{self.declare(array)} = field at {offset} of {self.name(records)}"
            case Pick(array, index, choices):
                yield f"{self.declare(array)} = pick {self.polys([index])} of {', '.join(map(self.name, choices))}"
            case Keep(place, view):
                yield f"keep {self.operand(view) if view else 'nothing'} at {self.operand(place)}"
            case Fetch(array, place):
                yield f"{self.declare(array)} = {'borrow' if node.is_borrowed else 'fetch'} {self.operand(place)}"
            case FunctionCall(function, values):
                yield f"{lead}call {function}({self.operands(values)})"
            case ForeignCall(function, _, values):
                yield f"{lead}foreign {function}({self.operands(values)})"
            case HostCall(function, values, arguments):
                yield f"{lead}host {function} of {self.result(arguments, values, program)}"
            case Sequence(label, body):
                yield f"{lead}sequence {self.name(label)}:"
                yield from self.body(body, program)
            case Branch(condition, then, otherwise):
                yield f"{lead}if {self.operand(condition)}:"
                yield from self.body(then, program)
                if otherwise:
                    yield "else:"
                    yield from self.body(otherwise, program)
            case Loop(index, start, stop, body, carried, initial, _, step):
                span = f"{self.polys([start])}..{self.polys([stop] if stop else [])}" + (f" by {step}" * (step > 1))
                state = ", ".join(f"{self.name(c)} = {self.operand(i)}" for c, i in zip(carried, initial, strict=False))
                lead += "parallel " if isinstance(node, ParallelLoop) else ""
                yield f"{lead}loop {self.name(index)} in {span}{f' carrying {state}' if state else ''}:"
                yield from self.body(body, program)
            case Map(index, start, stop, body, reductions, _, schedule):
                folds = "".join(f" {operator}/{order}" for operator, order, _ in reductions)
                manner = (f" reducing{folds}" if folds else "") + (f" {schedule}" if schedule != "open" else "")
                manner += {"arrays": "", "prange": " of a prange"}.get(node.origin, f" of a kernel's {node.origin}")
                yield f"{lead}map {self.name(index)} in {self.polys([start])}..{self.polys([stop])}{manner}:"
                yield from self.body(body, program)
            case Yield(values):
                yield f"yield {self.operands(values)}"
            case Break(label, values):
                yield f"break {self.name(label)}" + (f" with {self.operands(values)}" if values else "")
            case Return(values) if isinstance(program, Function):
                yield f"return {self.operands(values)}".rstrip()
            case Return(values, result):
                yield f"return {self.result(result, values, program)}"
            case Raise(failure):
                yield f"raise {self.failure(failure)}"
            case Release(array):
                yield f"release {self.name(array)}"
            case Barrier():
                yield "barrier"
            case Poll(work):
                yield f"poll {self.polys([work])}"

    def block(self, block: Block) -> Iterator[str]:
        for node in block.nodes:
            if isinstance(node, Access):
                continue
            inputs = ", ".join(f"{e.connector}={self.operand(e.data)}" for e in block.edges if e.target is node)
            outputs = self.operands(edge.data for edge in block.edges if edge.source is node) or "?"
            if isinstance(node, Tasklet):
                yield f"{outputs} <- tasklet({inputs}): {self.operand(node.value)}"
                continue
            traits = [f"{node.dtype}[{self.polys(node.shape)}]"]
            traits += [f"axes={node.axes}"] if isinstance(node, Reduce) else []
            traits += [f"{node.inputs} -> {node.output}"] if isinstance(node, Contract) else []
            traits += [f"axis={node.axis}"] if isinstance(node, Scan) else []
            traits += [f"table={node.table}"] if isinstance(node, Indexed) else []
            traits += [f"compute={node.compute}"] if node.compute else []
            traits += [node.implementation] if node.implementation != "auto" else []
            yield f"{outputs} <- {title(node)}({inputs}) {' '.join(traits)}"


def heading(program: Program, printer: Printer) -> str:
    if isinstance(program, Function):
        return f"function {program.name}({', '.join(map(printer.name, program.parameters))})"
    return f"graph {program.name}({', '.join(formal.name for formal in program.interface.formals)})"


def format_program(program: Program) -> str:
    printer, interface = Printer(), program.interface
    lines = [f"{heading(program, printer)}:"]
    for parameter in interface.parameters:
        shares = f" overlap {parameter.overlap}" if parameter.overlap is not None else ""
        kind = "array" if isinstance(parameter.definition, Array) else "value"
        lines.append(f"  {kind} {printer.declare(parameter.definition)}{shares}")
    lines += [f"  assume {printer.operand(assumption)}" for assumption in interface.assumptions]
    own = "\n".join([*lines, *printer.body(program.body, program)])
    return "\n\n".join([own, *map(format_program, program.functions)])
