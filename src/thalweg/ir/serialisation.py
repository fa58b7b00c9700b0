"""Turn an unscheduled program into plain data for JSON, and back.

One table, `_LAYOUTS`, lists the fields of each kind of node in the order in which they come into scope, and both
directions follow it. Expressions stand in one list, so that one which is shared is written once. Reading builds
nodes and nothing else: no name in a file is ever imported or called.
"""

from __future__ import annotations

import base64
import binascii
import json
from collections.abc import Callable
from typing import Any, get_args

from thalweg.errors import InvalidGraphError, Location
from thalweg.ir import nodes
from thalweg.ir.documents import Field
from thalweg.ir.dtypes import DTYPES, DType, kind_of, limits
from thalweg.ir.expressions import (
    AXES,
    Apply,
    Array,
    Connector,
    Const,
    Expr,
    Index,
    Memlet,
    Read,
    Value,
    from_poly,
    subexpressions,
)
from thalweg.ir.interface import (
    ARRAY_RESULTS,
    SCALAR_RESULTS,
    Formal,
    Guard,
    Interface,
    Parameter,
    Path,
    Result,
    StepKind,
)
from thalweg.ir.operators import OPERATORS
from thalweg.ir.text import Names
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.results import BUILDERS
from thalweg.symbolic.polynomial import OPERATIONS, ZERO, Atom, Poly, Symbol, poly, product

FORMAT, VERSION = "thalweg.graph", 1

# "x*" is a list of x, and "x?" is an x or null.
_LIBRARY = "shape:poly* dtype:dtype compute:dtype? implementation:text"
_LAYOUTS: dict[type, str] = {
    nodes.Tasklet: "value:expr target:target",
    nodes.Access: "array:array",
    nodes.Elementwise: f"operator:operator {_LIBRARY}",
    nodes.Reduce: f"operator:operator axes:count* {_LIBRARY}",
    nodes.Contract: f"inputs:count** output:count* {_LIBRARY}",
    nodes.Block: "nodes:member* edges:edge*",
    nodes.Allocate: "array:new_array",
    nodes.Constant: "array:new_array data:data",
    nodes.Check: "condition:expr failure:failure",
    nodes.HostCall: "function:function values:operand* arguments:result results:definition* outcomes:result* "
    "writes:flag aliases:flag",
    nodes.Sequence: "label:new_value body:node* results:definition*",
    nodes.Branch: "condition:expr then:node* otherwise:node* results:definition*",
    nodes.Loop: "start:poly stop:poly? initial:operand* index:new_value carried:definition* body:node* "
    "results:definition*",
    nodes.Map: "start:poly stop:poly index:new_value body:node* reductions:reduction* results:new_value*",
    nodes.Yield: "values:operand*",
    nodes.Break: "label:value values:operand*",
    nodes.Return: "values:operand* result:result",
    nodes.Raise: "failure:failure",
}
_MEMBERS = (nodes.Access, *get_args(nodes.CodeNode))
_CLASSES = {kind.__name__.lower(): kind for kind in _LAYOUTS}
_TESTS = {
    "is": "text",
    "type": "text",
    "equals": "text",
    "length": "count",
    "keys": "literal",
    "items": "literal",
    "same": "path",
    "distinct": "path",
    "array": "literal",
}


def _fields(kind: type) -> list[list[str]]:
    return [entry.split(":") for entry in _LAYOUTS[kind].split()]


def to_data(program: nodes.Program, locations: bool = True) -> dict[str, Any]:
    writer = _Writer(locations)
    head = {"format": FORMAT, "version": VERSION, "name": program.name, "location": writer.location(program.location)}
    parts = {"interface": writer.interface(program.interface), "body": writer.write("node*", program.body)}
    return head | parts | {"expressions": writer.expressions}


def from_data(data: Any, trusted: bool = False) -> nodes.Program:
    """Only `trusted` data may look at objects other than the arguments. The caller validates the program."""
    root = Field(data)
    root["format"].among([FORMAT])
    if (version := root["version"].integer(1)) > VERSION:
        raise InvalidGraphError(
            f"the graph has format version {version}, and this thalweg reads up to {VERSION}: upgrade it"
        )
    reader = _Reader(root["expressions"].items(), trusted)
    interface, location = reader.interface(root["interface"]), reader.read("location?", root["location"])
    return nodes.Program(root["name"].of(str), interface, reader.read("node*", root["body"]), location=location)


class _Writer:
    def __init__(self, locations: bool) -> None:
        self.locations, self.name = locations, Names()
        self.expressions: list[Any] = []
        self._numbers: dict[Expr, int] = {}
        self._members: dict[object, int] = {}

    def write(self, kind: str, value: Any) -> Any:
        if kind.endswith("*"):
            return [self.write(kind[:-1], item) for item in value]
        if value is None or kind in ("text", "count", "flag", "operator"):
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
                spelled = repr(value.item()) if kind_of(expr.dtype) in "fc" else value.item()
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
        return reduction._asdict()

    def literal(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return [self.literal(item) for item in value]
        if type(value) in (float, complex):
            return {type(value).__name__: repr(value)}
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
        fields = {name: self.write(kind, getattr(node, name)) for name, kind in _fields(type(node))}
        return {"kind": type(node).__name__.lower(), **fields, "location": self.location(node.location)}

    member = node

    def edge(self, edge: nodes.Edge) -> Any:
        ends = {"source": self._members.get(edge.source), "target": self._members.get(edge.target)}
        return ends | {"connector": edge.connector, "data": self.operand(edge.data)}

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


class _Reader:
    def __init__(self, expressions: list[Field], trusted: bool) -> None:
        self.expressions, self.trusted = expressions, trusted
        self.known: dict[str, Any] = {axis.name: axis for axis in AXES}
        self._built: dict[int, Expr] = {}
        self._members: list[Any] = []
        self._argument_count, self._in_interface = 0, False

    def read(self, kind: str, field: Field) -> Any:
        if kind.endswith("*"):
            return tuple(self.read(kind[:-1], item) for item in field.items())
        return None if kind.endswith("?") and field.value is None else getattr(self, kind.removesuffix("?"))(field)

    def text(self, field: Field) -> str:
        return field.of(str)

    def flag(self, field: Field) -> bool:
        return field.of(bool)

    def function(self, field: Field) -> str:
        return field.of(str) if is_listed_pure(field.of(str)) else field.fail("it is not one of the pure functions")

    def count(self, field: Field) -> int:
        return field.integer(0)

    def operator(self, field: Field) -> str:
        return field.value if field.of(str) in OPERATORS else field.fail(f"there is no operator {field.value!r}")  # type: ignore[no-any-return]

    def dtype(self, field: Field) -> DType:
        return DTYPES[field.among(DTYPES)]

    def location(self, field: Field) -> Location:
        kinds: dict[str, Callable[[Field], Any]] = {"line": self.count, "start": self.column, "end": self.column}
        return Location(*(kinds.get(name, self.text)(field[name]) for name in Location._fields))

    def column(self, field: Field) -> int:
        return field.integer(0, 2**20)

    def data(self, field: Field) -> bytes:
        try:
            return base64.b64decode(field.of(str).encode(), validate=True)
        except binascii.Error:
            field.fail("expected base64")

    def _lookup(self, field: Field, kind: Any) -> Any:
        found = self.known.get(field.of(str))
        if found is None:
            field.fail(f"`{field.value}` is used outside its scope")
        return found if isinstance(found, kind) else field.fail(f"`{field.value}` is the wrong kind of thing here")

    def array(self, field: Field) -> Any:
        return self._lookup(field, Array)

    def value(self, field: Field) -> Any:
        return self._lookup(field, Value)

    def _define(self, field: Field, made: Any) -> Any:
        if self.known.setdefault(field.value, made) is not made:
            field.fail(f"`{field.value}` is defined twice")
        return made

    def poly(self, field: Field) -> Poly:
        if isinstance(field.value, str):
            return poly(self._lookup(field, Symbol))
        if isinstance(field.value, dict):
            return OPERATIONS[field["operation"].among(OPERATIONS)](*map(self.poly, field["of"].items(2)))
        if isinstance(field.value, list):
            return sum((product(map(self.poly, term.items())) for term in field.items()), ZERO)
        return poly(field.integer(-(2**127), 2**127))

    def new_value(self, field: Field) -> Any:
        return self._define(
            field["name"], Value(field["name"].of(str), self.dtype(field["dtype"]), early=self._in_interface)
        )

    def new_array(self, field: Field) -> Any:
        shape, order = self.read("poly*", field["shape"]), self.read("count*", field["order"])
        if sorted(order) != list(range(len(shape))) or len(shape) > len(AXES):
            field["order"].fail("expected each axis of the shape once")
        strides = None if field["strides"].value is None else self.read("poly*", field["strides"])
        made = Array(field["name"].of(str), self.dtype(field["dtype"]), shape, strides, order, self._in_interface)
        return self._define(field["name"], made)

    def definition(self, field: Field) -> Any:
        return self.read("new_" + field["kind"].among(["value", "array"]), field)

    def memlet(self, field: Field) -> Memlet:
        part = field["part"].value and (self.dtype(field["part"]["dtype"]), self.count(field["part"]["offset"]))
        indices, shape = self.read("poly*", field["indices"]), self.read("poly*", field["shape"])
        return Memlet(self.array(field["array"]), indices, shape, part or None)

    def expr(self, field: Field, before: int | None = None) -> Expr:
        number = field.integer(0, (len(self.expressions) if before is None else before) - 1)
        if number not in self._built:
            self._built[number] = self._expression(self.expressions[number], number)
        return self._built[number]

    def _expression(self, field: Field, number: int) -> Expr:
        match field["kind"].among(["constant", "value", "index", "connector", "memlet", "apply"]):
            case "constant":
                return self._constant(field["value"], self.dtype(field["dtype"]))
            case "value":
                return self.value(field["name"])  # type: ignore[no-any-return]
            case "index":
                return from_poly(self.poly(field["value"]))
            case "connector":
                return Connector(field["name"].of(str), self.dtype(field["dtype"]))
            case "memlet":
                field["shape"].items(0)
                return Read(self.memlet(field))
        operator, dtype = self.operator(field["operator"]), self.dtype(field["dtype"])
        operands = tuple(self.expr(operand, number) for operand in field["operands"].items())
        try:
            computed = OPERATORS[operator].result([operand.dtype for operand in operands], dtype)
        except TypeError as error:
            field.fail(str(error))
        return (
            Apply(operator, operands, dtype)
            if computed is dtype
            else field["dtype"].fail(f"{operator} gives {computed}")
        )

    def _constant(self, field: Field, dtype: DType) -> Const:
        if kind_of(dtype) in "fc":
            return Const(self._number(field, complex if dtype.kind == "c" else float), dtype)
        return Const(field.of(bool) if kind_of(dtype) == "b" else field.integer(*limits(dtype)), dtype)

    def _number(self, field: Field, kind: type) -> Any:
        text = field.of(str)
        try:
            return kind(text)
        except ValueError:
            field.fail(f"{text!r} is not a number")

    def operand(self, field: Field) -> nodes.Operand:
        return self.memlet(field) if isinstance(field.value, dict) else self.expr(field)

    def target(self, field: Field) -> Any:
        if isinstance(field.value, dict):
            if field["kind"].among(["value", "memlet"]) == "value":
                return self.new_value(field)
            field["shape"].items(0)
        found = self.operand(field)
        return found if isinstance(found, Memlet | Connector) else field.fail("expected a connector")

    def failure(self, field: Field) -> nodes.Failure:
        message = (part.value if isinstance(part.value, str) else self.expr(part) for part in field["message"].items())
        return nodes.Failure(field["exception"].of(str), tuple(message))

    def reduction(self, field: Field) -> nodes.Reduction:
        return nodes.Reduction(self.operator(field["operator"]), field["order"].among(["lanes", "sequence", "panels"]))

    def literal(self, field: Field) -> Any:
        if isinstance(field.value, dict):
            return (
                self._number(field["complex"], complex)
                if "complex" in field.value
                else self._number(field["float"], float)
            )
        return self.read("literal*", field) if isinstance(field.value, list) else field.value

    def path(self, field: Field) -> Path:
        steps = [step.items(2) for step in field.items()]
        if not steps:
            field.fail("a path needs a step")
        for at, (kind, key) in enumerate(steps):
            roots = ("argument", "callee") if self.trusted else ("argument",)
            match kind.among(get_args(StepKind)[2:] if at else roots):
                case "argument":
                    key.integer(0, self._argument_count - 1)
                case "item" | "cell":
                    key.integer(0)
                case "field" | "global" if key.of(str).startswith("__") and not self.trusted:
                    key.fail("a stored graph cannot read special attributes")
        return self.literal(field)  # type: ignore[no-any-return]

    def result(self, field: Field) -> Result:
        details = {"literal": "literal", "object": "path"} | dict.fromkeys(SCALAR_RESULTS + ARRAY_RESULTS, "count")
        kind = field["kind"].among([kind for kind in (*details, *BUILDERS) if kind != "handle"])
        detail = self.read(details[kind], field["detail"]) if kind in details else None
        return Result(kind, detail, self.read("result*", field["items"]))

    def _node(self, field: Field, allowed: Callable[[type], bool]) -> Any:
        kind = _CLASSES[field["kind"].among([name for name, kind in _CLASSES.items() if allowed(kind)])]
        fields = {}
        for name, codec in _fields(kind):
            fields[name] = self.read(codec, field[name])
            if codec == "member*":
                self._members = fields[name]
        return kind(**fields, location=self.read("location?", field["location"]))

    def node(self, field: Field) -> Any:
        return self._node(field, lambda kind: kind is nodes.Tasklet or kind not in _MEMBERS)

    def member(self, field: Field) -> Any:
        return self._node(field, _MEMBERS.__contains__)

    def edge(self, field: Field) -> nodes.Edge:
        def end(number: Field) -> Any:
            return self._members[number.integer(0, len(self._members) - 1)]

        source = None if field["source"].value is None else end(field["source"])
        return nodes.Edge(source, end(field["target"]), field["connector"].of(str), self.operand(field["data"]))

    def formal(self, field: Field) -> Formal:
        kinds = ["POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL", "KEYWORD_ONLY", "VAR_KEYWORD"]
        return Formal(field["name"].of(str), field["kind"].among(kinds), self.read("literal*", field["default"]))

    def guard(self, field: Field) -> Guard:
        test, expected = field["test"].among(_TESTS), field["expected"]
        if test in ("keys", "array"):
            expected.items(3 if test == "array" else None)
        return Guard(self.path(field["path"]), test, self.read(_TESTS[test], expected))

    def parameter(self, field: Field) -> Parameter:
        definition = self._lookup(field["name"], Value | Array)
        return Parameter(self.path(field["path"]), definition, self.read("count?", field["overlap"]))

    def interface(self, field: Field) -> Interface:
        formals = self.read("formal*", field["formals"])
        self._argument_count, self._in_interface = len(formals), True
        self.read("definition*", field["definitions"])
        self._in_interface = False
        lists = (
            self.read(f"{kind}*", field[name])
            for name, kind in (("guards", "guard"), ("parameters", "parameter"), ("assumptions", "expr"))
        )
        return Interface(formals, *lists)
