"""Turn parsed JSON into a program. It builds nodes and nothing else: no name in a file is imported or called."""

from __future__ import annotations

import base64
import functools
from collections.abc import Callable
from typing import Any, get_args

from thalweg.errors import InvalidGraphError, Location
from thalweg.ir import nodes
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES, DType, kind_of, limits
from thalweg.ir.expressions import (
    AXES,
    Apply,
    Array,
    Connector,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    from_poly,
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
from thalweg.ir.storage.documents import Field
from thalweg.ir.storage.json_format import FORMAT, LAYOUTS, VERSION, fields_of, is_special, upgraded
from thalweg.ir.validation.limits import LARGEST_FACTOR, why_too_large
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.results import BUILDERS
from thalweg.symbolic.polynomial import ONE, OPERATIONS, ZERO, Poly, Symbol, poly

_MEMBERS = (nodes.Access, *get_args(nodes.CodeNode))
_CLASSES = {kind.__name__.lower(): kind for kind in LAYOUTS}
_TESTS = {
    "is": "text", "type": "text", "equals": "text", "length": "count", "keys": "literal*", "items": "text*",
    "same": "path", "distinct": "path", "array": "traits", "layout": "layout", "members": "text", "absent": "literal",
    "outside": "path",
}  # fmt: skip


def from_data(data: Any, trusted: bool = False) -> nodes.Program:
    """Only `trusted` data may look at objects other than the arguments. The caller validates the program."""
    root = Field(data)
    root["format"].among([FORMAT])
    if (version := root["version"].integer(1)) > VERSION:
        raise InvalidGraphError(
            f"the graph has format version {version}, and this thalweg reads up to {VERSION}: upgrade it"
        )
    root = Field(upgraded(data, version))
    reader = _Reader(root["expressions"].items(), trusted)
    interface, location = reader.interface(root["interface"]), reader.read("location?", root["location"])
    body, functions = reader.read("node*", root["body"]), tuple(map(_function, root["functions"].items()))
    return nodes.Program(root["name"].of(str), interface, body, functions, location=location)


def _function(field: Field) -> nodes.Function:
    reader = _Reader(field["expressions"].items(), trusted=False)
    parameters = tuple(Parameter((), made) for made in reader.read("definition*", field["parameters"]))
    interface = Interface((), (), parameters, reader.read("expr*", field["assumptions"]))
    results, body = reader.read("definition*", field["results"]), reader.read("node*", field["body"])
    location = reader.read("location?", field["location"])
    return nodes.Function(field["name"].of(str), interface, body, results=results, location=location)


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

    def implementation(self, field: Field) -> Any:
        return field.among(get_args(nodes.Implementation))

    def origin(self, field: Field) -> Any:
        return field.among(get_args(nodes.Origin))

    def dtype(self, field: Field) -> DType:
        return DTYPES[field.among(DTYPE_NAMES)]

    def location(self, field: Field) -> Location:
        kinds: dict[str, Callable[[Field], Any]] = {"line": self.count, "start": self.column, "end": self.column}
        return Location(*(kinds.get(name, self.text)(field[name]) for name in Location._fields))

    def column(self, field: Field) -> int:
        return field.integer(0, 2**20)

    def data(self, field: Field) -> bytes:
        text = field.of(str)
        try:
            return base64.b64decode(text, validate=True)
        except ValueError:
            field.fail("expected base64")

    def _lookup(self, field: Field, kind: Any) -> Any:
        found = self.known.get(field.of(str))
        if found is None:
            field.fail(f"`{field.value}` is not defined before this use")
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
            return functools.reduce(self._joined(field, Poly.__add__), map(self._term, field.items()), ZERO)
        return poly(field.integer(-LARGEST_FACTOR, LARGEST_FACTOR))

    def _term(self, field: Field) -> Poly:
        return functools.reduce(self._joined(field, Poly.__mul__), map(self.poly, field.items()), ONE)

    @staticmethod
    def _joined(field: Field, operation: Callable[[Poly, Poly], Poly]) -> Callable[[Poly, Poly], Poly]:
        """A short product of sums can have any number of terms, so each step is checked."""

        def step(left: Poly, right: Poly) -> Poly:
            made = operation(left, right)
            return field.fail(reason) if (reason := why_too_large(made)) else made

        return step

    def new_value(self, field: Field) -> Any:
        field["kind"].among(["value"])
        return self._define(
            field["name"], Value(field["name"].of(str), self.dtype(field["dtype"]), early=self._in_interface)
        )

    def new_array(self, field: Field) -> Any:
        field["kind"].among(["array"])
        shape, order = self.read("poly*", field["shape"]), self.read("count*", field["order"])
        if sorted(order) != list(range(len(shape))) or len(shape) > len(AXES):
            field["order"].fail("expected each axis of the shape once")
        strides = None if field["strides"].value is None else tuple(map(self.poly, field["strides"].items(len(shape))))
        made = Array(field["name"].of(str), self.dtype(field["dtype"]), shape, strides, order, self._in_interface)
        return self._define(field["name"], made)

    def definition(self, field: Field) -> Any:
        return self.read("new_" + field["kind"].among(["value", "array"]), field)

    def memlet(self, field: Field) -> Memlet:
        field["kind"].among(["memlet"])
        indices, shape = self.read("poly*", field["indices"]), self.read("poly*", field["shape"])
        return Memlet(self.array(field["array"]), indices, shape, self.read("part?", field["part"]))

    def part(self, field: Field) -> tuple[DType, int]:
        return self.dtype(field["dtype"]), self.count(field["offset"])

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

    def layout(self, field: Field) -> Any:
        return field.among(["strides", "order"])

    def traits(self, field: Field) -> tuple[str, int, bool | None]:
        dtype, rank, writeable = field.items(3)
        return self.dtype(dtype).name, self.count(rank), self.read("flag?", writeable)

    def path(self, field: Field) -> Path:
        steps = [step.items(2) for step in field.items()]
        if not steps:
            field.fail("a path needs a step")
        for at, (kind, key) in enumerate(steps):
            roots = ("argument", "callee", "journal", "loan", "module") if self.trusted else ("argument",)
            match kind.among(get_args(StepKind)[5:] if at else roots):
                case "argument":
                    key.integer(0, self._argument_count - 1)
                case "item" | "cell":
                    key.integer(0)
                case "columns" | "copy" if not self.trusted:
                    key.fail("a stored graph takes no container but a list of numbers")
                case "state" if not self.trusted:
                    key.fail("a stored graph cannot reach into an object's memory")
                case "numbers":
                    key.among(("int64", "float64", "uint32") if self.trusted else ("int64", "float64"))
                case "class" | "closure" | "code" | "defaults" | "keyword_defaults" | "view" | "storage":
                    key.null()
                case "field" | "global" if is_special(key.of(str)) and not self.trusted:
                    key.fail("a stored graph cannot read special attributes")
        return self.literal(field)  # type: ignore[no-any-return]

    def result(self, field: Field) -> Result:
        details = {"literal": "literal", "object": "path"} | dict.fromkeys(SCALAR_RESULTS + ARRAY_RESULTS, "count")
        kinds = (*details, *BUILDERS, "choice", "shared")
        kind = field["kind"].among([kind for kind in kinds if kind not in ("handle", "call", "text", "box")])
        detail = self.read(details[kind], field["detail"]) if kind in details else field["detail"].null()
        return Result(kind, detail, self.read("result*", field["items"]))

    def _node(self, field: Field, allowed: Callable[[type], bool]) -> Any:
        kind = _CLASSES[field["kind"].among([name for name, kind in _CLASSES.items() if allowed(kind)])]
        fields = {}
        for name, codec in fields_of(kind):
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
        if len(default := self.read("literal*", field["default"])) > 1:
            field["default"].fail("expected a list of the default, or an empty one")
        return Formal(field["name"].of(str), field["kind"].among(kinds), default)

    def guard(self, field: Field) -> Guard:
        test = field["test"].among(_TESTS)
        return Guard(self.path(field["path"]), test, self.read(_TESTS[test], field["expected"]))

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
