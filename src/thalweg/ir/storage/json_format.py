"""What the writer and the reader of a stored graph agree on.

`LAYOUTS` lists the fields of each kind of node in the order in which they come into scope, each with the name of the
method that writes it and reads it. Expressions stand in one list, so that one which is shared is written once.
"""

from typing import Any

from thalweg.ir import nodes

FORMAT, VERSION = "thalweg.graph", 2

# "x*" is a list of x, and "x?" is an x or null.
_LIBRARY = "shape:poly* dtype:dtype compute:dtype? implementation:implementation"
LAYOUTS: dict[type, str] = {
    nodes.Tasklet: "value:expr target:target",
    nodes.Atomic: "target:memlet before:new_value value:expr",
    nodes.Barrier: "",
    nodes.Access: "array:array",
    nodes.Elementwise: f"operator:operator {_LIBRARY}",
    nodes.Reduce: f"operator:operator axes:count* {_LIBRARY}",
    nodes.Contract: f"inputs:count** output:count* {_LIBRARY}",
    nodes.Scan: f"operator:operator axis:count {_LIBRARY}",
    nodes.Gather: f"table:count* numbers:count* {_LIBRARY}",
    nodes.Scatter: f"table:count* numbers:count* order:count* operator:operator? {_LIBRARY}",
    nodes.Nonzero: _LIBRARY,
    nodes.Block: "nodes:member* edges:edge*",
    nodes.Allocate: "array:new_array",
    nodes.Constant: "array:new_array data:data",
    nodes.Check: "condition:expr failure:failure",
    nodes.FunctionCall: "function:text values:operand* results:definition*",
    nodes.HostCall: "function:function values:operand* arguments:result results:definition* outcomes:result* "
    "writes:flag aliases:flag",
    nodes.Sequence: "label:new_value body:node* results:definition*",
    nodes.Branch: "condition:expr then:node* otherwise:node* results:definition*",
    nodes.Loop: "start:poly stop:poly? initial:operand* index:new_value carried:definition* body:node* "
    "results:definition*",
    nodes.Map: "start:poly stop:poly index:new_value body:node* reductions:reduction* results:new_value* origin:origin",
    nodes.Yield: "values:operand*",
    nodes.Break: "label:value values:operand*",
    nodes.Return: "values:operand* result:result",
    nodes.Raise: "failure:failure",
}
LAYOUTS[nodes.ParallelLoop] = LAYOUTS[nodes.Loop]


def fields_of(kind: type) -> list[list[str]]:
    return [entry.split(":") for entry in LAYOUTS[kind].split()]


def upgraded(document: dict[str, Any], version: int) -> dict[str, Any]:
    """A document of an earlier version, in the current one. Version 2 adds functions and kinds of node."""
    return document | {"functions": []} if version < 2 else document


def is_special(attribute: str) -> bool:
    """Whether a stored graph may not read it, as it leads from an argument to the rest of the process."""
    return attribute.startswith("__") and attribute not in ("__func__", "__call__")
