"""Evaluate statements once for each memory order that a variable may have.

Otherwise each operation would branch for itself, which keeps it from fusing with the next, or tests in every trip.
"""

import ast
import functools
from collections.abc import Callable

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.layouts import varies_in_layout
from thalweg.frontend.state.values import Container, Union, View, alternatives_of
from thalweg.frontend.syntax.liveness import assigned, read

_MOST_COPIES = 4


def _statements_on(name: str, block: list[ast.stmt]) -> list[ast.stmt]:
    """The loop that starts the block and only reads the variable, or the plain statements that work on from it."""
    if isinstance(block[0], ast.For | ast.While):
        return block[:1] if name in read(block[0]) - assigned(block[0]) else []
    derived, found = {name}, list[ast.stmt]()
    for node in block:
        if not isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Return) or derived.isdisjoint(read(node)):
            break
        derived |= assigned(node)
        found.append(node)
    return found


def unswitch(context: Context, block: list[ast.stmt], execute: Callable[..., None]) -> int:
    """Execute the statements at the start of the block that need this, and give their number."""
    scope, copies = context.scopes[-1], context.copies

    def arm(name: str, statements: list[ast.stmt], view: View) -> None:
        context.state[scope, name] = view
        execute(context, statements)

    unions = (key for key, value in context.state.items() if type(value) is Union and varies_in_layout(value))
    for name in sorted(key[1] for key in unions if type(key) is tuple and key[0] is scope):
        union = context.state[scope, name]
        if copies * len(union.alternatives) <= _MOST_COPIES and (statements := _statements_on(name, block)):
            context.copies *= len(union.alternatives)
            try:
                context.split(union, functools.partial(arm, name, statements), scope.flow.after[statements[-1]])
            finally:
                context.copies = copies
            return len(statements)
    return 0


def merge_objects(context: Context, node: ast.Assign) -> None:
    """After `a = x if c else y`, meet as the arms of an `if` statement do, where one dict may stand for both."""
    scope = context.scopes[-1]
    for key in ((scope, target.id) for target in node.targets if isinstance(target, ast.Name)):
        options = alternatives_of(value := context.state.get(key))
        if sum(isinstance(one, Container) and one.kind is not list and one.origin is None for one in options) > 1:
            context.split(value, lambda one, key=key: context.state.update({key: one}), scope.flow.after[node])  # type: ignore[misc]
