"""Check that a program keeps the rules that every pass and backend relies on."""

from collections import Counter
from collections.abc import Iterable
from collections.abc import Sequence as Many
from typing import NoReturn, get_args

from thalweg.errors import InvalidGraphError
from thalweg.ir.conditions import decide, facts_inside, initial_facts, with_facts
from thalweg.ir.dataflow import cycle_in, input_shapes, kept_axes, output_of, title
from thalweg.ir.dtypes import BOOL, INT64, kind_of, real_dtype
from thalweg.ir.expressions import (
    AXES,
    Array,
    Connector,
    Index,
    Memlet,
    Read,
    Value,
    subexpressions,
    to_poly,
)
from thalweg.ir.interface import ARRAY_RESULTS, SCALAR_RESULTS, Result
from thalweg.ir.nodes import (
    Access,
    Allocate,
    Atomic,
    Block,
    Body,
    Branch,
    Break,
    Check,
    CodeNode,
    Constant,
    Contract,
    Definition,
    Edge,
    Elementwise,
    Fetch,
    ForeignCall,
    Function,
    FunctionCall,
    Gather,
    HostCall,
    Implementation,
    Indexed,
    Keep,
    Located,
    Loop,
    Map,
    Node,
    Nonzero,
    Operand,
    Pick,
    Program,
    Raise,
    Reduce,
    Return,
    Scan,
    Scatter,
    Sequence,
    Stage,
    Tasklet,
    Yield,
)
from thalweg.ir.operators import OPERATORS, REDUCIBLE
from thalweg.ir.traversal import (
    Substitution,
    as_operands,
    bodies,
    bound_inside,
    changed,
    definitions,
    falls_through,
    operands,
    split_yield,
    walk_program,
)
from thalweg.ir.validation.interface_rules import broken_rules
from thalweg.ir.validation.limits import DEEPEST_CONTROL, DEEPEST_EXPRESSION, MOST_NODES, why_too_large
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, Poly, poly, product


def validate(program: Program) -> None:
    """Raise InvalidGraphError, naming the node and the rule, unless the program is well formed."""
    functions = {function.name: function for function in program.functions}
    _Validator(functions).program(program)
    for function in program.functions:
        _Validator(functions).function(function)


def _shape(sizes: Iterable[Poly]) -> str:
    return f"({', '.join(map(str, sizes))})"


class _Validator:
    def __init__(self, functions: dict[str, Function]) -> None:
        self.functions = functions
        self.within: Function | None = None
        self.scope: set[object] = set()
        self.defined: set[object] = set()
        self.constants: set[Array] = set()
        self.exits: dict[Value, tuple[Definition, ...]] = {}
        self.in_map, self.depth = False, 0
        self.node: Located = Located()
        self.title = "the interface"
        self.facts = Facts()

    def fail(self, rule: str) -> NoReturn:
        where = f"\n{self.node.location.excerpt()}" if self.node.location else ""
        raise InvalidGraphError(f"{self.title}: {rule}{where}")

    def require(self, holds: object, rule: str) -> None:
        if not holds:
            self.fail(rule)

    def program(self, program: Program) -> None:
        self.node = program
        count = sum(1 for _ in walk_program(program))
        self.require(count <= MOST_NODES, f"the graph has more than {MOST_NODES:,} nodes")
        self.require(len(self.functions) == len(program.functions), "two functions have one name")
        self.define(program.interface.definitions())
        for rule in broken_rules(program.interface):
            self.fail(rule)
        self.contents(program, f"graph {program.name}")

    def function(self, function: Function) -> None:
        self.node, self.title, self.within = function, f"function {function.name}", function
        self.define(function.parameters)
        parameters = set(self.scope)
        self.define(function.results)
        self.scope = parameters
        self.contents(function, self.title)

    def contents(self, program: Program, title: str) -> None:
        self.stage = program.stage
        for assumption in program.interface.assumptions:
            self.use(assumption)
            self.require(assumption.dtype is BOOL and not assumption.reads, "an assumption is a test of parameters")
        self.body(program.body, initial_facts(program.interface), None)
        self.node, self.title = program, title
        self.require(not falls_through(program.body), "its body must end in a return")

    def define(self, made: Iterable[Definition]) -> None:
        for definition in made:
            self.require(definition not in self.defined, f"`{definition.name}` is defined twice")
            if isinstance(definition, Array):
                self.polynomials(definition.shape + definition.strides, 0)
                self.layout(definition)
            self.defined.add(definition)
            self.scope.add(definition)

    def layout(self, array: Array) -> None:
        rank = len(array.shape)
        agree = len(array.strides) == rank and sorted(array.order) == list(range(rank))
        self.require(agree, f"the strides and order of `{array}` must match its rank")

    def symbols(self, symbols: Iterable[object], rank: int) -> None:
        for symbol in symbols:
            if symbol not in self.scope and symbol not in AXES[:rank]:
                self.fail(f"`{symbol}` is used outside its scope")

    def polynomials(self, polynomials: Iterable[Poly], rank: int) -> None:
        for polynomial in polynomials:
            if reason := why_too_large(polynomial):
                self.fail(reason)
            self.symbols(polynomial.symbols, rank)
            for symbol in polynomial.symbols:
                self.require(getattr(symbol, "dtype", INT64) is INT64, f"`{symbol}` is in an index but is not int64")

    def use(self, operand: Operand, rank: int = 0, connectors: bool = False) -> None:
        if isinstance(operand, Memlet):
            array, given = operand.array, len(operand.indices)
            self.symbols([array], 0)
            self.require(given == len(array.shape), f"`{array}` has rank {len(array.shape)}, but a memlet has {given}")
            if operand.part:
                dtype, offset = operand.part
                is_half = dtype is real_dtype(array.dtype) and offset in (0, dtype.itemsize) and array.dtype.kind == "c"
                is_whole = (
                    not offset
                    and dtype.itemsize == array.dtype.itemsize
                    and {dtype.kind, array.dtype.kind}.isdisjoint("bc")
                )
                self.require(is_half or is_whole, f"an element of `{array}` has no {dtype} at byte {offset}")
            self.polynomials(operand.shape, 0)
            self.polynomials(operand.indices, len(operand.shape))
            return
        self.require(
            operand.height <= DEEPEST_EXPRESSION, f"an expression is over {DEEPEST_EXPRESSION:,} operators deep"
        )
        for part in subexpressions(operand):
            if isinstance(part, Value):
                self.symbols([part], 0)
            elif isinstance(part, Index):
                self.polynomials([part.polynomial], rank or (part.lanes > 1))
            elif isinstance(part, Read):
                self.use(part.memlet)
            elif isinstance(part, Connector):
                self.require(connectors, f"connector `{part.name}` is not connected")

    def body(self, body: Body, facts: Facts, receivers: Many[Definition] | None) -> None:
        outer, owner = set(self.scope), (self.node, self.title)
        for position, (node, self.facts) in enumerate(with_facts(body, facts)):
            self.node, self.title = node, type(node).__name__.lower()
            if isinstance(node, Yield | Break | Return | Raise):
                self.require(position == len(body) - 1, "it must end its body")
            self.statement(node, receivers)
        self.node, self.title = owner
        if receivers and falls_through(body):
            self.require(split_yield(body)[1], "a body must yield the node's results")
        self.scope = outer

    def statement(self, node: Node, receivers: Many[Definition] | None) -> None:
        if isinstance(node, Atomic):
            return self.atomic(node)
        if not isinstance(node, Block):
            for operand in operands(node):
                self.use(operand)
        match node:
            case Block():
                self.require(self.stage is Stage.TENSORS, "the program's blocks have been expanded")
                self.block(node)
            case Tasklet(target, value):
                self.require(not isinstance(target, Connector), "its output connector is not connected")
                self.require(target.dtype is value.dtype, f"it computes {value.dtype} into {target.dtype}")
                lanes = Read(target).lanes if isinstance(target, Memlet) else target.lanes
                self.require(value.lanes in (1, lanes), f"it computes {value.lanes} lanes into {lanes}")
                if isinstance(target, Memlet):
                    self.require(target.array not in self.constants, f"`{target.array}` is constant")
            case Allocate(array) | Constant(array):
                self.require(array.is_dense, f"`{array}` must be dense")
                if isinstance(node, Constant):
                    self.constants.add(array)
                    size = product(array.shape) * array.dtype.itemsize
                    self.require(size.constant == len(node.data), f"`{array}` needs {size} bytes of data")
            case Check(condition) | Branch(condition):
                self.require(condition.dtype is BOOL and condition.lanes == 1, "its condition must be one bool")
            case Yield(values):
                self.require(receivers is not None, "nothing receives what it yields")
                self.arrival(values, receivers or ())
            case Break(label, values):
                self.require(label in self.exits, f"`{label}` is not a sequence that it may leave")
                self.arrival(values, self.exits[label])
            case Return(values) if self.within:
                self.require(not self.depth, "a function returns only at its end")
                self.arrival(values, self.within.results)
            case Return(values, result):
                self.require(not self.in_map, "it may not leave a map")
                self.result(result, values)
            case Pick(array, _, (records,), int()):
                rank = len(records.shape) - 1
                self.same_shape(array.shape[:rank], records.shape[:rank], f"`{array.name}`")
                self.require(node.field_bytes.stop <= records.shape[-1].offset, "a field must lie within its record")
            case Pick(array, _, choices):
                for choice in choices:
                    self.arrival([choice.whole], [array])
            case Keep(place) | Fetch(_, place):
                self.require(place.dtype is INT64 and not place.shape, "a reference starts at one word")
            case FunctionCall():
                self.function_call(node)
            case ForeignCall(values=values):
                for view in (value for value in values if isinstance(value, Memlet)):
                    self.strides(view)
            case HostCall():
                self.host_call(node)
            case Loop():
                self.arrival(node.initial, node.carried)
                self.arrival(as_operands(node.carried), node.results)
            case Map():
                self.require(len(node.reductions) == len(node.results), "it needs one reduction for each result")
                for reduction, total in zip(node.reductions, node.results, strict=True):
                    self.reducible(reduction.operator, kind_of(total.dtype))
        if bodies(node):
            self.control(node)
        self.define(definitions(node))

    def atomic(self, node: Atomic) -> None:
        target = node.target
        self.use(target)
        self.define([node.before])
        self.use(node.value)
        self.require(target.dtype.kind != "c" and not target.shape, "it takes one real number")
        self.require(target.dtype is node.before.dtype is node.value.dtype, f"it must compute {target.dtype}")
        self.require(not node.value.reads, "its value may not read memory")
        self.require(target.array not in self.constants, f"`{target.array}` is constant")

    def control(self, node: Node) -> None:
        saved = set(self.scope), self.exits, self.in_map, self.depth
        self.depth += 1
        self.require(self.depth <= DEEPEST_CONTROL, f"it is inside more than {DEEPEST_CONTROL} loops and branches")
        self.define(bound_inside(node))
        if isinstance(node, Map | Loop):
            self.require(node.index.dtype is INT64, "its index must be int64")
        if isinstance(node, Sequence):
            self.exits = self.exits | {node.label: node.results}
            self.scope.remove(node.label)
        elif isinstance(node, Map):
            self.exits, self.in_map = {}, True
        for body, facts in zip(bodies(node), facts_inside(node, self.facts), strict=True):
            self.body(body, facts, node.carried if isinstance(node, Loop) else definitions(node))
        self.scope, self.exits, self.in_map, self.depth = saved

    def arrival(
        self, values: Many[Operand], receivers: Many[Definition], known: dict[Definition, Poly] | None = None
    ) -> dict[Definition, Poly]:
        """Gives what each value among the receivers comes to."""
        self.require(len(values) == len(receivers), f"it passes {len(values)} values where {len(receivers)} are taken")
        sizes = dict(known or {})
        for value, receiver in zip(values, receivers, strict=True):
            same_kind = isinstance(value, Memlet) == isinstance(receiver, Array) and value.dtype is receiver.dtype
            self.require(same_kind, f"what it passes to `{receiver.name}` has the wrong type")
            if isinstance(receiver, Value):
                assert not isinstance(value, Memlet)
                self.require(value.lanes in (1, receiver.lanes), f"`{receiver.name}` has {receiver.lanes} lanes")
                # A value that is no polynomial is still not the one that the receiver had before.
                sizes[receiver] = to_poly(value) or poly(receiver.renewed())
                continue
            assert isinstance(value, Memlet)
            self.layout(receiver)
            self.same_shape(value.shape, [size.substitute(sizes) for size in receiver.shape], f"`{receiver.name}`")
            for size, stride, declared in zip(value.shape, self.strides(value), receiver.strides, strict=True):
                fits = size is ONE or self.facts.equal(stride, declared.substitute(sizes))
                self.require(fits, f"what it passes to `{receiver.name}` has the wrong strides")
        return sizes

    def strides(self, view: Memlet) -> tuple[Poly, ...]:
        self.require(view.is_strided, f"a view of `{view.array}` that leaves its body must have strides")
        return view.strides()

    def same_shape(self, given: Many[Poly], wanted: Many[Poly], place: str) -> None:
        self.require(len(given) == len(wanted), f"{place} needs rank {len(wanted)}, not {len(given)}")
        same = all(map(self.facts.equal, given, wanted))
        self.require(same, f"{place} needs shape {_shape(wanted)}, not {_shape(given)}")

    def result(self, result: Result, values: Many[Operand]) -> None:
        if result.kind in SCALAR_RESULTS + ARRAY_RESULTS:
            self.require(result.detail in range(len(values)), f"it returns no value number {result.detail}")
            value = values[result.detail]
            self.require(isinstance(value, Memlet) != (result.kind in SCALAR_RESULTS), "a result has the wrong kind")
            if isinstance(value, Memlet):
                self.strides(value)
                self.require(value.array not in self.constants, f"`{value.array}` is constant, so return a copy")
            elif result.kind == "python":
                self.require(value.dtype.name in ("bool", "int64", "float64"), f"Python has no {value.dtype}")
        for item in result.items:
            self.result(item, values)
        if result.kind == "shared":
            has_number = len(result.items) == 2 and type(result.items[0].detail) is int and not result.items[0].items
            self.require(has_number, "a shared object needs a number and one item")
        if result.kind == "choice":
            has_tag = len(result.items) > 1 and result.items[0].kind == "python"
            self.require(has_tag and values[result.items[0].detail].dtype is INT64, "a choice needs an int and items")

    def function_call(self, call: FunctionCall) -> None:
        self.require(not self.in_map or self.stage is not Stage.TENSORS, "it may not run inside a map")
        self.require(call.function in self.functions, f"there is no function {call.function!r}")
        function = self.functions[call.function]
        for definition in function.parameters + function.results:
            if isinstance(definition, Array):
                self.layout(definition)
        given = self.arrival(call.values, function.parameters)
        for assumption in map(Substitution(given).expr, function.interface.assumptions):
            self.require(decide(self.facts, assumption), f"it does not prove all that {function.name} assumes")
        self.arrival(as_operands(call.results), function.results, given)

    def host_call(self, call: HostCall) -> None:
        self.require(not self.in_map and not self.within, "it may not run inside a map or a function")
        self.result(call.arguments, call.values)
        kinds = [item.kind for item in call.arguments.items]
        self.require(call.arguments.kind == "tuple" and kinds == ["tuple", "dict"], "it takes a tuple and a dict")
        has_tag = bool(call.results) and isinstance(call.results[0], Value) and call.results[0].dtype is INT64
        self.require(has_tag if call.outcomes else not call.results, "its first result must tell the outcome")
        for outcome in call.outcomes:
            self.result(outcome, as_operands(call.results))

    def reducible(self, operator: str, kind: str) -> None:
        self.require(operator in REDUCIBLE and kind in OPERATORS[operator].kinds, f"{operator} cannot reduce this type")

    def block(self, block: Block) -> None:
        arriving: dict[object, list[Edge]] = {node: [] for node in block.nodes}
        leaving: dict[object, list[Edge]] = {node: [] for node in (*block.nodes, None)}
        self.require(len(arriving) == len(block.nodes), "it lists a node twice")
        for edge in block.edges:
            self.require(edge.source in leaving and edge.target in arriving, "an edge ends outside the block")
            ends = [end for end in (edge.source, edge.target) if isinstance(end, Access)]
            if isinstance(edge.data, Memlet):
                joins = edge.source is not None and len(ends) == 1 and ends[0].array is edge.data.array
                self.require(
                    joins, f"a memlet of `{edge.data.array}` must join that array's access node to a connector"
                )
            else:
                self.require(edge.source is None and not ends, "a scalar may only enter a connector")
            leaving[edge.source].append(edge)
            arriving[edge.target].append(edge)
        for self.node in block.nodes:
            self.title = title(self.node)
            if isinstance(self.node, Access):
                self.node = changed(self.node, location=self.node.location or block.location)
                self.symbols([self.node.array], 0)
            else:
                self.code_node(self.node, arriving[self.node], leaving[self.node])
        if stuck := cycle_in(block):
            self.node, self.title = stuck[0], title(stuck[0])
            self.fail(f"it is part of a cycle: {' -> '.join(map(title, (*stuck, stuck[0])))}")

    def code_node(self, node: CodeNode, inputs: list[Edge], outputs: list[Edge]) -> None:
        if isinstance(node, Tasklet):
            self.require(isinstance(node.target, Connector), "inside a block it must write to a connector")
            self.use(node.value, connectors=True)
        else:
            self.library_node(node)
        shapes, (output, dtype, output_shape) = input_shapes(node), output_of(node)
        for edges, wanted in ((inputs, shapes), (outputs, {output: output_shape})):
            counts = Counter(edge.connector for edge in edges)
            for connector in (*wanted, *counts):
                self.require(connector in wanted, f"it has no connector `{connector}`")
                self.require(counts[connector], f"connector `{connector}` is not connected")
                verb = "is written" if edges is inputs else "is connected"
                self.require(counts[connector] == 1, f"connector `{connector}` {verb} {counts[connector]} times")
            for _, _, connector, data in edges:
                self.use(data, len(wanted[connector]))
                if isinstance(data, Memlet):
                    self.same_shape(data.shape, wanted[connector], f"connector `{connector}`")
        written = outputs[0].data
        assert isinstance(written, Memlet)
        self.require(written.array not in self.constants, f"`{written.array}` is constant")
        self.require(written.dtype is dtype, f"its target type {dtype} differs from its output's, {written.dtype}")
        self.type_rule(node, {edge.connector: edge.data for edge in inputs})

    def library_node(self, node: Elementwise | Reduce | Contract | Scan | Gather | Scatter | Nonzero) -> None:
        self.polynomials(node.shape, 0)
        self.require(
            node.implementation in get_args(Implementation), f"it has no implementation {node.implementation!r}"
        )
        if isinstance(node, Elementwise | Scan | Scatter) and node.operator is not None:
            self.require(node.operator in OPERATORS, "there is no such operator")
        if isinstance(node, Scan):
            self.require(node.axis < len(node.shape), f"axis {node.axis} does not fit rank {len(node.shape)}")
        if isinstance(node, Indexed):
            own = set(node.table)
            is_whole = set(range(node.rank, len(node.shape))) <= own <= set(range(len(node.shape)))
            self.require(node.rank >= 0 and is_whole and len(own) == len(node.table), "its table has the wrong axes")
        if isinstance(node, Scatter):
            self.require(sorted(node.order) == list(range(node.rank)), "its order must have each axis once")
        if isinstance(node, Nonzero):
            self.require(node.rank > 0 and node.shape[-1].constant in (1, node.rank), "its columns do not fit its mask")
        if not isinstance(node, Reduce | Contract):
            return
        for axes in (node.axes,) if isinstance(node, Reduce) else (*node.inputs, node.output):
            self.require(set(axes) <= set(range(len(node.shape))), f"axes {axes} do not fit rank {len(node.shape)}")
        self.require(len(set(kept_axes(node))) == len(kept_axes(node)), "its output repeats an axis")
        if isinstance(node, Contract):
            self.require(node.inputs, "it needs an input")
        else:
            self.reducible(node.operator, kind_of(node.compute or node.dtype))

    def type_rule(self, node: CodeNode, inputs: dict[str, Operand]) -> None:
        if isinstance(node, Tasklet):
            for leaf in subexpressions(node.value):
                if isinstance(leaf, Connector):
                    self.require(inputs[leaf.name].dtype is leaf.dtype, f"connector `{leaf.name}` takes {leaf.dtype}")
            return
        if isinstance(node, Nonzero):
            self.require(inputs["in0"].dtype is BOOL and node.dtype is INT64, "it takes bool and gives int64")
            return
        dtypes = [node.compute or inputs[name].dtype for name in input_shapes(node)]
        if isinstance(node, Indexed):
            indices, dtypes = [inputs[name] for name in list(input_shapes(node))[1:]], dtypes[:1]
            self.require(all(index.dtype.kind in "iu" for index in indices), "its indices must be integers")
            self.require(isinstance(node, Scatter) or isinstance(inputs["in0"], Memlet), "its table must be an array")
        if isinstance(node, Scan | Scatter) and node.operator:
            dtypes = [node.compute or node.dtype, dtypes[0]]
        if isinstance(node, Elementwise | Scan | Scatter) and node.operator:
            row = OPERATORS[node.operator]
            if row.rule == "choice":
                dtypes[0] = inputs["in0"].dtype
            try:
                computed = row.result(dtypes, node.dtype)
            except TypeError as error:
                self.fail(str(error))
        else:
            computed = dtypes[0]
            self.require(len(set(dtypes)) == 1, "its inputs must have one dtype, unless it names a compute type")
        self.require(
            node.compute or computed is node.dtype, f"it gives {computed}, and only a cast may make {node.dtype}"
        )
