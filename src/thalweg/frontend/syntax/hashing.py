"""Find the integer arithmetic whose result is masked at once, as in a hash or a random number generator.

Only its low 64 bits can matter, so it may wrap instead of raising OverflowError, and still be exact.
"""

import ast
import copy

_RING_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.BitAnd, ast.BitOr, ast.BitXor, ast.USub, ast.Invert)


class LowBits:
    """The library's function for one step of such arithmetic, given the operator's name or "mask", and operands."""


def may_wrap(node: ast.expr) -> bool:
    """Whether the low bits of the expression follow from the low bits of its operands."""
    return isinstance(node, ast.BinOp | ast.UnaryOp) and isinstance(node.op, _RING_OPERATORS)


def _as_assignment(node: ast.stmt | None) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign([ast.Name(name)], value):
            return name, value
        case ast.AugAssign(ast.Name(name) as target, op, value):
            current = ast.copy_location(ast.Name(name, ast.Load()), target)
            return name, ast.copy_location(ast.BinOp(current, op, value), node)
    return None


def merge_masking(first: ast.stmt, second: ast.stmt | None = None) -> ast.Assign | None:
    """`x *= k` and then `x &= mask` as one statement, which means the same if `x` ends as an int."""
    match _as_assignment(first), _as_assignment(second):
        case (name, value), (
            again,
            ast.BinOp(ast.Name(masked), ast.BitAnd() | ast.Mod(), mask) as last,
        ):
            uses_it = any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(mask))
            if name == again == masked and may_wrap(value) and is_plain(mask) and not uses_it:
                merged = copy.copy(last)
                merged.left = value
                return ast.copy_location(
                    ast.Assign([ast.copy_location(ast.Name(name, ast.Store()), first)], merged), first
                )
    return None


def is_plain(node: ast.expr) -> bool:
    """Whether evaluating the expression out of turn cannot matter."""
    return not any(isinstance(part, ast.Call | ast.NamedExpr | ast.Subscript) for part in ast.walk(node))
