"""Go through a syntax tree. The parts of an expression are listed once, as none is changed after it has been read."""

import ast
import functools
from collections.abc import Sequence

# Neither has a field that holds a node, and a context tells nothing that its name does not.
_LEAVES = (ast.Name, ast.Constant)


def children(node: ast.AST) -> list[ast.AST]:
    found: list[ast.AST] = []
    for field in () if isinstance(node, _LEAVES) else node._fields:
        part = getattr(node, field, None)
        if type(part) is list:
            found += [item for item in part if isinstance(item, ast.AST)]
        elif isinstance(part, ast.AST) and field != "ctx":
            found.append(part)
    return found


def is_literal(node: ast.AST) -> bool:
    """Whether it is made of constants and operators, so that Python's compiler works it out."""
    is_operation = isinstance(node, ast.BinOp | ast.UnaryOp)
    return isinstance(node, ast.Constant | ast.operator | ast.unaryop) or (
        is_operation and all(map(is_literal, children(node)))
    )


def is_object_mode(node: ast.AST) -> bool:
    """Whether it is a block in which a function of Numba's has Python's rules."""
    if not isinstance(node, ast.With):
        return False
    manager = getattr(node.items[0].context_expr, "func", node.items[0].context_expr)
    return (getattr(manager, "attr", None) or getattr(manager, "id", None)) == "objmode"


def walk(node: ast.AST) -> Sequence[ast.AST]:
    """The node and all that is inside it, outer before inner."""
    return (node,) if isinstance(node, _LEAVES) else _remembered(node) if isinstance(node, ast.expr) else _listed(node)


def _listed(node: ast.AST) -> list[ast.AST]:
    found = [node]
    for child in children(node):
        found += walk(child)
    return found


_remembered = functools.lru_cache(maxsize=2**14)(_listed)
