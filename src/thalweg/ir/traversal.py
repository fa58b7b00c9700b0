"""Walk and rebuild the tree, so that a pass names only the nodes that it cares about."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from thalweg.ir.expressions import (
    Array,
    Connector,
    Expr,
    Index,
    Memlet,
    Read,
    Value,
    from_poly,
    to_poly,
    with_operands,
)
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
    Definition,
    Edge,
    Failure,
    Fetch,
    ForeignCall,
    Function,
    FunctionCall,
    HostCall,
    Keep,
    LibraryNode,
    Located,
    Loop,
    Map,
    Node,
    Operand,
    Pick,
    Poll,
    Program,
    Raise,
    Reduction,
    Release,
    Return,
    Sequence,
    Tasklet,
    Yield,
)
from thalweg.symbolic.polynomial import Poly, PolyLike, poly

_N = TypeVar("_N", bound=Located)
_P = TypeVar("_P", bound=Program)
_D = TypeVar("_D", bound=Definition)


def changed(node: _N, **fields: Any) -> _N:
    """A node like this one but for some fields; the node itself if they are as they were."""
    own = vars(node)
    for name, value in fields.items():
        if own[name] != value:
            made = object.__new__(type(node))
            vars(made).update({name: own[name] for name in node.__dataclass_fields__}, **fields)
            return made
    return node


def as_kind(node: Located, kind: type[_N]) -> _N:
    """The node as one of a class that has the same fields."""
    return kind(**{name: getattr(node, name) for name in node.__dataclass_fields__})


def bodies(node: Node) -> tuple[Body, ...]:
    if isinstance(node, Branch):
        return node.then, node.otherwise
    return (node.body,) if isinstance(node, (Map, Loop, Sequence)) else ()


def body_of(node: Node) -> Body:
    return node.body if isinstance(node, (Map, Loop, Sequence)) else ()


def carried_by(node: Node) -> tuple[Definition, ...]:
    return node.carried if isinstance(node, Loop) else ()


def reductions_of(node: Node) -> tuple[Reduction, ...]:
    return node.reductions if isinstance(node, Map) else ()


def schedule_of(node: Node) -> str:
    return node.schedule if isinstance(node, Map) else "open"


def as_operands(made: Iterable[Definition]) -> list[Operand]:
    """What passes each of these on as it is."""
    return [one.whole if isinstance(one, Array) else one for one in made]


def usual_bodies(node: Node) -> tuple[Body, ...]:
    """Those that a guess at the node's cost should count."""
    return (node.then,) if isinstance(node, Branch) and node.is_likely else bodies(node)


def with_bodies(node: Node, new: Iterable[Iterable[Node]]) -> Node:
    if isinstance(node, Branch):
        then, otherwise = map(tuple, new)
        return changed(node, then=then, otherwise=otherwise)
    for body in new:
        return changed(node, body=tuple(body))
    return node


def walk(body: Iterable[Node]) -> Iterator[Node]:
    """Every node, outer before inner."""
    for node in body:
        yield node
        if isinstance(node, (Map, Loop, Sequence)):
            yield from walk(node.body)
        elif isinstance(node, Branch):
            yield from walk(node.then + node.otherwise)


def walk_program(program: Program) -> Iterator[Node]:
    """Every node of the program and of its functions."""
    for part in (program, *program.functions):
        yield from walk(part.body)


def with_each_part(program: Program, rewrite: Callable[[Program], Program]) -> Program:
    """The program with its own body rewritten, and each of its functions."""
    made = rewrite(program)
    return changed(made, functions=tuple(map(rewrite, made.functions))) if made.functions else made


def definitions(node: Node) -> tuple[Definition, ...]:
    """What the node defines for the nodes after it."""
    if isinstance(node, Tasklet):
        return (node.target,) if isinstance(node.target, Value) else ()
    if isinstance(node, Allocate | Constant | Pick | Fetch):
        return (node.array,)
    if isinstance(node, Atomic):
        return (node.before,)
    has_results = isinstance(node, Map | Loop | Branch | Sequence | FunctionCall | ForeignCall | HostCall)
    return node.results if has_results else ()  # type: ignore[union-attr]


def bound_inside(node: Node) -> tuple[Definition, ...]:
    """What the node defines for its bodies."""
    if isinstance(node, Loop):
        return (node.index, *node.carried)
    return (node.index,) if isinstance(node, Map) else (node.label,) if isinstance(node, Sequence) else ()


def operands(node: Node) -> tuple[Operand, ...]:
    """What the node itself uses, apart from its bodies."""
    match node:
        case Tasklet(target, value, mask):
            return (value, *([target] if isinstance(target, Memlet) else ()), *([mask] if mask else ()))
        case Atomic(target, _, value):
            return value, target
        case Map():
            return from_poly(node.start), from_poly(node.stop)
        case Loop():
            return from_poly(node.start), from_poly(node.start if node.stop is None else node.stop), *node.initial
        case Branch(condition):
            return (condition,)
        case Check(condition, failure):
            return condition, *(part for part in failure.message if not isinstance(part, str))
        case Raise(failure):
            return tuple(part for part in failure.message if not isinstance(part, str))
        case Yield() | Break() | Return() | FunctionCall() | ForeignCall() | HostCall():
            return node.values
        case Pick(_, index, choices):
            return from_poly(index), *(choice.whole for choice in choices)
        case Keep(place, view):
            return (place, view) if view else (place,)
        case Fetch(_, place):
            return (place,)
        case Poll(work):
            return (from_poly(work),)
        case Block(nodes, edges):
            sizes = (size for code in nodes if isinstance(code, LibraryNode) for size in code.shape)
            inside = (code.value for code in nodes if isinstance(code, Tasklet))
            return *(edge.data for edge in edges), *map(from_poly, sizes), *inside
    return ()


def split_yield(body: Body) -> tuple[Body, tuple[Operand, ...]]:
    return (body[:-1], body[-1].values) if body and isinstance(body[-1], Yield) else (body, ())


def yielding(nodes: Iterable[Node], values: Iterable[Operand]) -> Body:
    values = tuple(values)
    return (*nodes, Yield(values)) if values else tuple(nodes)


def falls_through(body: Body | list[Node]) -> bool:
    """Whether control can reach the end of the body."""
    match body[-1] if body else None:
        case Break() | Return() | Raise():
            return False
        case Branch(_, then, otherwise):
            return falls_through(then) or falls_through(otherwise)
        case Loop(stop=None):
            return False
        case Sequence(label, inner):
            return falls_through(inner) or any(isinstance(n, Break) and n.label is label for n in walk(inner))
    return True


def arrivals(node: Node) -> list[tuple[Operand, ...]]:
    """Each tuple of operands that may become the node's results, or a loop's carried values."""
    found = [split_yield(body)[1] for body in bodies(node) if falls_through(body)]
    if isinstance(node, Sequence):
        found += [n.values for n in walk(node.body) if isinstance(n, Break) and n.label is node.label]
    return [node.initial, *found] if isinstance(node, Loop) else found


def inside_out(body: Body, visit: Callable[[Node], Iterable[Node]]) -> Body:
    """Replace each node, after those inside it, by what `visit` gives."""
    made: list[Node] = []
    for node in body:
        made += visit(with_bodies(node, [inside_out(own, visit) for own in inner]) if (inner := bodies(node)) else node)
    return tuple(made)


class Substitution:
    """Rebuilds nodes with values and arrays replaced. With `renew` it copies: each definition is made anew.

    An int64 value must be replaced by a polynomial. Subclasses change `memlet` or `read`.
    """

    def __init__(self, values: Mapping[Any, PolyLike] | None = None, renew: bool = False) -> None:
        self.renew = renew
        self.polynomials: dict[Any, Poly] = {}
        self.expressions: dict[Expr, Expr] = {}
        self.arrays: dict[Array, Array] = {}
        for symbol, value in (values or {}).items():
            self.polynomials[symbol] = poly(value)

    def bind(self, value: Value, replacement: Expr) -> None:
        self.expressions[value] = replacement
        if (polynomial := to_poly(replacement)) is not None:
            self.polynomials[value] = polynomial

    def rename(self, old: Iterable[Definition], new: Iterable[Any]) -> None:
        for one, other in zip(old, new, strict=True):
            self.bind(one, other) if isinstance(one, Value) else self.arrays.update({one: other})

    def poly(self, polynomial: Poly) -> Poly:
        return polynomial.substitute(self.polynomials)

    def polys(self, polynomials: Iterable[Poly]) -> tuple[Poly, ...]:
        return tuple(map(self.poly, polynomials))

    def memlet(self, memlet: Memlet) -> Memlet:
        array = self.arrays.get(memlet.array, memlet.array)
        return Memlet(array, self.polys(memlet.indices), self.polys(memlet.shape), memlet.part)

    def read(self, read: Read) -> Expr:
        return Read(self.memlet(read.memlet), read.mask and self.expr(read.mask))

    def expr(self, expr: Expr) -> Expr:
        made = self.expressions.get(expr)
        if made is None:
            if isinstance(expr, Read):
                made = self.read(expr)
            elif isinstance(expr, Index):
                made = from_poly(self.poly(expr.polynomial), expr.lanes)
            elif isinstance(expr, Value):
                made = from_poly(self.polynomials[expr]) if expr in self.polynomials else expr
            else:
                made = with_operands(expr, self.expr)
            self.expressions[expr] = made
        return made

    def operand(self, operand: Operand) -> Operand:
        return self.memlet(operand) if isinstance(operand, Memlet) else self.expr(operand)

    def operands(self, values: Iterable[Operand]) -> tuple[Operand, ...]:
        return tuple(map(self.operand, values))

    def failure(self, failure: Failure) -> Failure:
        return Failure(failure.exception, tuple(p if isinstance(p, str) else self.expr(p) for p in failure.message))

    def define(self, definition: _D) -> _D:
        if isinstance(definition, Value):
            if not self.renew:
                return definition
            value = definition.renewed()
            self.bind(definition, value)
            return cast(_D, value)
        assert isinstance(definition, Array)
        shape, strides = self.polys(definition.shape), self.polys(definition.strides)
        if not self.renew and (shape, strides) == (definition.shape, definition.strides):
            return definition
        array = Array(definition.name, definition.dtype, shape, strides, definition.order, definition.serial < 0)
        self.arrays[definition], array.original = array, definition
        return cast(_D, array)

    def defines(self, made: Iterable[_D]) -> tuple[_D, ...]:
        return tuple(map(self.define, made))

    def body(self, body: Iterable[Node]) -> Body:
        return tuple(map(self.node, body))

    def node(self, node: Node) -> Node:
        match node:
            case Tasklet(target, value, mask):
                value, mask = self.expr(value), mask and self.expr(mask)
                if not isinstance(target, Connector):
                    target = self.memlet(target) if isinstance(target, Memlet) else self.define(target)
                return changed(node, target=target, value=value, mask=mask)
            case Atomic(target, before, value):
                return changed(node, target=self.memlet(target), before=self.define(before), value=self.expr(value))
            case Map():
                start, stop, index = self.poly(node.start), self.poly(node.stop), self.define(node.index)
                body = self.body(node.body)
                return changed(node, index=index, start=start, stop=stop, body=body, results=self.defines(node.results))
            case Loop():
                bounds = {"start": self.poly(node.start), "stop": node.stop and self.poly(node.stop)}
                entry = {"initial": self.operands(node.initial), "index": self.define(node.index)}
                carried, body = self.defines(node.carried), self.body(node.body)
                return changed(node, **bounds, **entry, carried=carried, body=body, results=self.defines(node.results))
            case Branch(condition, then, otherwise, results):
                arms = {"condition": self.expr(condition), "then": self.body(then), "otherwise": self.body(otherwise)}
                return changed(node, **arms, results=self.defines(results))
            case Sequence(label, body, results):
                return changed(node, label=self.define(label), body=self.body(body), results=self.defines(results))
            case Allocate(array) | Constant(array):
                return changed(node, array=self.define(array))
            case Release(array):
                return changed(node, array=self.arrays.get(array, array))
            case Check(condition, failure):
                return changed(node, condition=self.expr(condition), failure=self.failure(failure))
            case Raise(failure):
                return changed(node, failure=self.failure(failure))
            case Break(label, values):
                return changed(node, label=self.expr(label), values=self.operands(values))
            case Yield(values) | Return(values):
                return changed(node, values=self.operands(values))
            case Pick(array, index, choices):
                choices = tuple(self.arrays.get(choice, choice) for choice in choices)
                return changed(node, index=self.poly(index), choices=choices, array=self.define(array))
            case Keep(place, view):
                return changed(node, place=self.memlet(place), view=view and self.memlet(view))
            case Fetch(array, place):
                return changed(node, place=self.memlet(place), array=self.define(array))
            case FunctionCall() | ForeignCall() | HostCall():
                return changed(node, values=self.operands(node.values), results=self.defines(node.results))
            case Poll(work):
                return changed(node, work=self.poly(work))
            case Block():
                return self._block(node)
            case Barrier():
                return node

    def _block(self, block: Block) -> Block:
        made: dict[Any, Any] = {}
        for node in block.nodes:
            if isinstance(node, Access):
                made[node] = changed(node, array=self.arrays.get(node.array, node.array))
            else:
                made[node] = (
                    self.node(node) if isinstance(node, Tasklet) else changed(node, shape=self.polys(node.shape))
                )
        edges = tuple(
            Edge(made.get(source, source), made.get(target, target), connector, self.operand(data))
            for source, target, connector, data in block.edges
        )
        return changed(block, nodes=tuple(made.values()), edges=edges)

    def program(self, program: _P) -> _P:
        """Its functions see nothing of it, and stay as they are."""
        interface = program.interface
        made = {definition: self.define(definition) for definition in interface.definitions()}
        parameters = tuple(p._replace(definition=made[p.definition]) for p in interface.parameters)
        interface = interface._replace(parameters=parameters, assumptions=tuple(map(self.expr, interface.assumptions)))
        program = changed(program, interface=interface, body=self.body(program.body))
        return changed(program, results=self.defines(program.results)) if isinstance(program, Function) else program


def renewed(node: _N) -> _N:
    """A copy with definitions of its own."""
    return cast(_N, Substitution(renew=True).node(cast(Node, node)))
