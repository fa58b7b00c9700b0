"""Estimate how much of Python's time a program saves, from its graph as the frontend leaves it."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from thalweg.analysis.cost import expression_cost
from thalweg.ir.expressions import Memlet
from thalweg.ir.interface import Result
from thalweg.ir.nodes import (
    Access,
    Block,
    Branch,
    Break,
    CodeNode,
    Contract,
    ForeignCall,
    FunctionCall,
    HostCall,
    Indexed,
    Keep,
    LibraryNode,
    Loop,
    Map,
    Node,
    Nonzero,
    Program,
    Return,
    Sequence,
    Tasklet,
    Yield,
)
from thalweg.ir.traversal import walk, walk_program
from thalweg.symbolic.polynomial import Poly

# In nanoseconds: a call of NumPy apart from its elements, which take one each, and an operator on numbers.
_CALL, _OPERATOR = 500, 30
# What compiled code spends that Python does not.
_GUARD, _HOST_CALL = 15, 1000
# To make Python's objects from rows: a container, and each array or container inside one.
_CONTAINER, _REFERENCE = 8000, 2500
_UNKNOWN_COUNT = 1000


def saving(program: Program, values: Mapping[Any, Any]) -> tuple[float, int]:
    """The time, and the size of the program. `values` has the parameters and sizes of a call."""
    nodes = sum(len(node.nodes) // 2 if isinstance(node, Block) else 1 for node in walk_program(program))
    return python_time(program, values) - _GUARD * len(program.interface.guards), nodes


def python_time(program: Program, values: Mapping[Any, Any], host_call: int = _HOST_CALL) -> float:
    """A large product is as fast either way. A recursion counts as a loop of unknown length."""
    functions, times = {function.name: function for function in program.functions}, dict[str, float]()
    returned = (node.result for node in walk(program.body) if isinstance(node, Return))
    containers = max(map(_containers_in, returned), default=0)

    def count(size: Poly | None) -> int:
        is_known = size is not None and size.symbols <= values.keys()
        return max(int(size.evaluate(values)), 0) if size is not None and is_known else _UNKNOWN_COUNT

    def total(body: Iterable[Node | Access | CodeNode], in_python: bool) -> float:
        return sum(time_of(node, in_python) for node in body)

    def time_of(node: Node | Access | CodeNode, in_python: bool) -> float:
        match node:
            case Block(nodes):
                return total(nodes, in_python)
            case LibraryNode(shape):
                rank = node.rank if isinstance(node, Indexed | Nonzero) else len(shape)
                axes = node.output if isinstance(node, Contract) else range(rank)
                return _CALL * in_python + math.prod(count(shape[axis]) for axis in axes)
            case Tasklet(_, value):
                return _OPERATOR * max(expression_cost(value), 1) if in_python else 1
            case FunctionCall(name):
                if name not in times:
                    times[name] = _UNKNOWN_COUNT * _CALL
                    times[name] = total(functions[name].body, in_python)
                return times[name]
            case ForeignCall():
                return _CALL * in_python
            case Keep():
                return -_REFERENCE if containers else 0
            case HostCall():
                return -host_call
            case Map():
                return _CALL * in_python + count(node.extent) * total(node.body, False)
            case Loop(_, start, stop, inner):
                trips = count(None if stop is None else stop - start)
                return trips * (_OPERATOR * in_python * (1 + len(node.carried)) + total(inner, in_python))
            case Branch(_, then, otherwise):
                return _OPERATOR * in_python + max(total(arm, in_python) for arm in (then, otherwise))
            case Sequence(_, inner):
                return total(inner, in_python)
            case Yield(passed) | Return(passed) | Break(_, passed):
                return _OPERATOR * in_python * expression_cost(*(one for one in passed if not isinstance(one, Memlet)))
        return 0

    return total(program.body, True) - containers * _CONTAINER


def _containers_in(result: Result) -> int:
    return (result.kind in ("rows", "box")) + sum(map(_containers_in, result.items))
