"""Spell out what Python's compiler adds to the functions inside a class: private names, and `super`'s arguments."""

import ast
import copy

from thalweg.frontend.syntax.trees import walk

Definition = ast.FunctionDef | ast.Lambda


def _is_private(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr.startswith("__") and not node.attr.endswith("__")


def _is_bare_super(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "super" and not node.args


def as_in_its_class(definition: Definition, statement: ast.stmt) -> Definition:
    """`statement` is the one at the top of the file that holds the definition."""
    if not any(_is_private(node) or _is_bare_super(node) for node in walk(definition)):
        return definition
    classes = [node for node in ast.walk(statement) if isinstance(node, ast.ClassDef) and definition in ast.walk(node)]
    if not classes:
        return definition
    definition, prefix = copy.deepcopy(definition), classes[-1].name.lstrip("_")
    receiver = [formal.arg for formal in definition.args.posonlyargs + definition.args.args][:1]
    for node in ast.walk(definition):
        if isinstance(node, ast.Attribute) and _is_private(node) and prefix:
            node.attr = f"_{prefix}{node.attr}"
        elif isinstance(node, ast.Call) and _is_bare_super(node):
            node.args = [ast.copy_location(ast.Name(name, ast.Load()), node) for name in ("__class__", *receiver)]
    return definition
