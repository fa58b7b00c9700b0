"""Rewrite a comprehension as the generator function that it stands for."""

import ast
import functools

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

_SOURCE = "comprehension__source"


@functools.lru_cache(maxsize=1024)
def as_generator(node: Comprehension) -> ast.FunctionDef:
    """It takes the outermost iterable, which Python evaluates at once, and yields the items or the pairs."""
    item = ast.Tuple([node.key, node.value], ast.Load()) if isinstance(node, ast.DictComp) else node.elt
    body: list[ast.stmt] = [ast.Expr(ast.Yield(item))]
    for clause in reversed(node.generators):
        for test in reversed(clause.ifs):
            body = [ast.If(test, body, [])]
        source = ast.Name(_SOURCE, ast.Load()) if clause is node.generators[0] else clause.iter
        body = [ast.For(clause.target, source, body, [], None)]
    escaping = [part.target.id for part in ast.walk(node) if isinstance(part, ast.NamedExpr)]
    formals = ast.arguments([], [ast.arg(_SOURCE)], None, [], [], None, [])
    definition = ast.FunctionDef(name="", args=formals, body=[ast.Nonlocal(escaping), *body], decorator_list=[])
    return ast.fix_missing_locations(ast.copy_location(definition, node))


def is_one_to_one(definition: ast.FunctionDef | ast.Lambda) -> bool:
    """Whether it stands for a comprehension that yields once for each item of its source."""
    match definition:
        case ast.FunctionDef(name="", body=[ast.Nonlocal(), ast.For(body=[ast.Expr()])]):
            return True
    return False
