"""Turn an unscheduled program into plain data for JSON."""

from __future__ import annotations

import base64
import json
import math
from typing import Any

from thalweg.errors import InvalidGraphError, Location
from thalweg.ir import nodes
from thalweg.ir.dtypes import DType, kind_of
from thalweg.ir.expressions import (
    Apply,
    Array,
    Connector,
    Const,
    Expr,
    Index,
    Memlet,
    Read,
    Value,
    subexpressions,
)
from thalweg.ir.interface import (
    Interface,
    Result,
)
from thalweg.ir.storage.json_format import FORMAT, VERSION, fields_of
from thalweg.ir.text import Names
from thalweg.runtime.host import is_listed_pure
from thalweg.symbolic.polynomial import Atom, Poly, Symbol


def to_data(program: nodes.Program, locations: bool = True) -> dict[str, Any]:
    """Without `locations` the data serves only to compare programs, so what JSON cannot hold is not refused."""
    functions = [_Writer(locations).program(function) for function in program.functions]
    return {"format": FORMAT, "version": VERSION, **_Writer(locations).program(program), "functions": functions}


def _is_negative_nan(number: float) -> bool:
    return math.isnan(number) and math.copysign(1, number) < 0


def _spelled(number: complex) -> str:
    """Text that `float` or `complex` reads back. `repr` drops the sign of a NaN, which `copysign` can see."""
    if not (_is_negative_nan(number.real) or _is_negative_nan(number.imag)):
        return repr(number)
    real, imag = ("-nan" if _is_negative_nan(part) else f"{part:+}" for part in (number.real, number.imag))
    return f"({real}{imag}j)" if isinstance(number, complex) else real


class _Writer:
    def __init__(self, locations: bool) -> None:
        self.locations, self.name = locations, Names()
        self.expressions: list[Any] = []
        self._numbers: dict[Expr, int] = {}
        self._members: dict[object, int] = {}

    def write(self, kind: str, value: Any) -> Any:
        if kind.endswith("*"):
            return [self.write(kind[:-1], item) for item in value]
        if value is None or kind.removesuffix("?") in ("text", "count", "flag", "operator", "implementation", "origin"):
            return value
        return self.name(value) if kind in ("array", "value") else getattr(self, kind.removesuffix("?"))(value)

    def location(self, location: Location | None) -> Any:
        return location._asdict() if location and self.locations else None

    def function(self, name: str) -> str:
        if self.locations and not is_listed_pure(name):
            raise InvalidGraphError(
                f"the graph calls {name.lstrip('.')} in Python, and JSON may name only pure functions"
            )
        return name

    def dtype(self, dtype: DType) -> str:
        return dtype.name

    def data(self, data: bytes) -> str:
        return base64.b64encode(data).decode()

    def poly(self, polynomial: Poly) -> Any:
        if polynomial.constant is not None or polynomial.symbol:
            return self._atom(polynomial.symbol) if polynomial.symbol else polynomial.constant
        terms = ([factor, *sorted(map(self._atom, atoms), key=json.dumps)] for atoms, factor in polynomial.terms)
        return sorted(terms, key=json.dumps)

    def _atom(self, atom: Atom) -> Any:
        if isinstance(atom, Symbol):
            return self.name(atom)
        sides = [self.poly(atom.left), self.poly(atom.right)]
        return {
            "operation": atom.operation,
            "of": sides if atom.operation == "floordiv" else sorted(sides, key=json.dumps),
        }

    def new_value(self, value: Value) -> Any:
        return {"kind": "value", "name": self.name(value), "dtype": value.dtype.name}

    def new_array(self, array: Array) -> Any:
        strides = None if array.is_dense else self.write("poly*", array.strides)
        layout = {"shape": self.write("poly*", array.shape), "strides": strides, "order": list(array.order)}
        return {"kind": "array", "name": self.name(array), "dtype": array.dtype.name} | layout

    def definition(self, made: nodes.Definition) -> Any:
        return self.new_array(made) if isinstance(made, Array) else self.new_value(made)

    def memlet(self, memlet: Memlet) -> Any:
        parts = {"indices": self.write("poly*", memlet.indices), "shape": self.write("poly*", memlet.shape)}
        part = memlet.part and {"dtype": memlet.part[0].name, "offset": memlet.part[1]}
        return {"kind": "memlet", "array": self.name(memlet.array), "part": part} | parts

    def expr(self, root: Expr) -> int:
        for expr in subexpressions(root):
            if expr not in self._numbers:
                self._numbers[expr] = len(self.expressions)
                self.expressions.append(self._expression(expr))
        return self._numbers[root]

    def _expression(self, expr: Expr) -> Any:
        match expr:
            case Const(value):
                spelled = _spelled(value.item()) if kind_of(expr.dtype) in "fc" else value.item()
                return {"kind": "constant", "dtype": expr.dtype.name, "value": spelled}
            case Value():
                return {"kind": "value", "name": self.name(expr)}
            case Index(polynomial):
                return {"kind": "index", "value": self.poly(polynomial)}
            case Connector(name):
                return {"kind": "connector", "name": name, "dtype": expr.dtype.name}
            case Read(memlet):
                return self.memlet(memlet)
        assert isinstance(expr, Apply), "a scheduled program is not stored"
        operands = [self._numbers[operand] for operand in expr.operands]
        return {"kind": "apply", "operator": expr.operator, "operands": operands, "dtype": expr.dtype.name}

    def operand(self, operand: nodes.Operand) -> Any:
        return self.memlet(operand) if isinstance(operand, Memlet) else self.expr(operand)

    def target(self, target: Value | Memlet | Connector) -> Any:
        return self.new_value(target) if isinstance(target, Value) else self.operand(target)

    def failure(self, failure: nodes.Failure) -> Any:
        message = [part if isinstance(part, str) else self.expr(part) for part in failure.message]
        return {"exception": failure.exception, "message": message}

    def reduction(self, reduction: nodes.Reduction) -> Any:
        return {"operator": reduction.operator, "order": reduction.order}

    def literal(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return [self.literal(item) for item in value]
        if type(value) in (float, complex):
            return {type(value).__name__: _spelled(value)}
        if self.locations and type(value) not in (type(None), bool, int, str):
            raise InvalidGraphError(f"JSON cannot hold {value!r}")
        return value if type(value) in (type(None), bool, int, str) else repr(value)

    def result(self, result: Result) -> Any:
        return {
            "kind": result.kind,
            "detail": self.literal(result.detail),
            "items": self.write("result*", result.items),
        }

    def node(self, node: Any) -> Any:
        if isinstance(node, nodes.Block):
            self._members = {member: at for at, member in enumerate(node.nodes)}
        fields = {name: self.write(kind, getattr(node, name)) for name, kind in fields_of(type(node))}
        return {"kind": type(node).__name__.lower(), **fields, "location": self.location(node.location)}

    member = node

    def edge(self, edge: nodes.Edge) -> Any:
        ends = {"source": self._members.get(edge.source), "target": self._members.get(edge.target)}
        return ends | {"connector": edge.connector, "data": self.operand(edge.data)}

    def program(self, program: nodes.Program) -> dict[str, Any]:
        head: dict[str, Any] = {"name": program.name, "location": self.location(program.location)}
        if isinstance(program, nodes.Function):
            head["parameters"] = self.write("definition*", program.parameters)
            head["assumptions"] = self.write("expr*", program.interface.assumptions)
            head["results"] = self.write("definition*", program.results)
        else:
            head["interface"] = self.interface(program.interface)
        return head | {"body": self.write("node*", program.body), "expressions": self.expressions}

    def interface(self, interface: Interface) -> Any:
        return {
            "formals": [formal._asdict() | {"default": self.literal(formal.default)} for formal in interface.formals],
            "guards": [{name: self.literal(part) for name, part in g._asdict().items()} for g in interface.guards],
            "definitions": self.write("definition*", interface.definitions()),
            "parameters": [
                {"path": self.literal(path), "name": self.name(definition), "overlap": overlap}
                for path, definition, overlap in interface.parameters
            ],
            "assumptions": self.write("expr*", interface.assumptions),
        }
