"""Estimate how much of Python's time a program saves, from its graph as the frontend leaves it."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from thalweg.analysis.cost import expression_cost
from thalweg.ir.expressions import Memlet
from thalweg.ir.nodes import (
    Block,
    Branch,
    Break,
    Contract,
    HostCall,
    LibraryNode,
    Loop,
    Map,
    Node,
    Program,
    Return,
    Sequence,
    Tasklet,
    Yield,
)
from thalweg.ir.traversal import walk
from thalweg.symbolic.polynomial import Poly

# In nanoseconds: a call of NumPy apart from its elements, which take one each, and an operator on numbers.
_CALL, _OPERATOR = 500, 30
# What compiled code spends that Python does not.
_GUARD, _HOST_CALL = 15, 1000
_UNKNOWN_COUNT = 1000


def saving(program: Program, values: Mapping[Any, Any]) -> tuple[float, int]:
    """The time, and the size of the program. `values` has the parameters and sizes of a call."""
    nodes = sum(len(node.nodes) // 2 if isinstance(node, Block) else 1 for node in walk(program.body))
    return python_time(program.body, values) - _GUARD * len(program.interface.guards), nodes


def python_time(body: Iterable[Node], values: Mapping[Any, Any], in_python: bool = True) -> float:
    """A large product is as fast either way."""

    def count(size: Poly | None) -> int:
        is_known = size is not None and size.symbols <= values.keys()
        return max(int(size.evaluate(values)), 0) if size is not None and is_known else _UNKNOWN_COUNT

    def time_of(node: Any) -> float:
        match node:
            case Block(nodes):
                return sum(map(time_of, nodes))
            case LibraryNode(shape):
                axes = node.output if isinstance(node, Contract) else range(len(shape))
                return _CALL * in_python + math.prod(count(shape[axis]) for axis in axes)
            case Tasklet(_, value):
                return _OPERATOR * max(expression_cost(value), 1) if in_python else 1
            case HostCall():
                return -_HOST_CALL
            case Map():
                return _CALL * in_python + count(node.extent) * python_time(node.body, values, False)
            case Loop(_, start, stop, inner):
                trips = count(None if stop is None else stop - start)
                return trips * (_OPERATOR * in_python * (1 + len(node.carried)) + python_time(inner, values, in_python))
            case Branch(_, then, otherwise):
                return _OPERATOR * in_python + max(python_time(arm, values, in_python) for arm in (then, otherwise))
            case Sequence(_, inner):
                return python_time(inner, values, in_python)
            case Yield(passed) | Return(passed) | Break(_, passed):
                return _OPERATOR * in_python * expression_cost(*(one for one in passed if not isinstance(one, Memlet)))
        return 0

    return sum(map(time_of, body))
