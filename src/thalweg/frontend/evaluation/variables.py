"""Read and bind names, by Python's rules of scope."""

import ast
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import numba_rules
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import UNBOUND, Outside, Scalar, Scope, Union, View, alternatives_of
from thalweg.ir.expressions import compare
from thalweg.symbolic.polynomial import ONE, maximum, minimum

# A taller expression is computed where it is named, which keeps every later walk of it shallow.
_TALLEST = 24


def _owner(context: Context, name: str) -> Scope | None:
    scope: Scope | None = context.scopes[-1]
    while scope and name not in scope.names:
        scope = None if name in scope.flow.globals else scope.parent
    return scope


def load(context: Context, name: str) -> Any:
    if scope := _owner(context, name):
        return if_bound(context, value_in(context, scope, name), name)
    function = context.scopes[-1].function
    cells = function.live.__code__.co_freevars
    is_cell = name in cells and name not in context.scopes[-1].flow.globals
    first = context.scopes[0]
    if is_cell and first.on_store and function.live is not first.function.live:
        if name in first.flow.captured | first.flow.nonlocals and (first, name) in context.state:
            raise UnsupportedError(
                f"`{function.name}` may share `{name}` with the code around it, which has rebound it"
            )
    if not is_cell and (rebound := rebound_global(context, function.live.__globals__, name)) is not UNBOUND:
        return rebound
    step = ("cell", cells.index(name)) if is_cell else ("global", name)
    try:
        return context.importer.follow(function.live, function.path, step, name=name)
    except (KeyError, ValueError):
        context.importer.has_unguarded_miss = True
        raise UnsupportedError(
            f"name '{name}' is not defined", "Define it before the function is first called."
        ) from None


def rebound_global(context: Context, namespace: dict[str, Any], name: str) -> Any:
    """What the program has stored under this name of a module, or else UNBOUND."""
    return context.state.get((context.importer.namespaces.get(id(namespace)), (name,)), UNBOUND)


def _store_global(context: Context, name: str, value: Any) -> None:
    function, importer = context.scopes[-1].function, context.importer
    namespace, path = function.live.__globals__, function.path and (*function.path, ("field", "__globals__"))
    is_global = name in context.scopes[-1].flow.globals and name in namespace and value is not UNBOUND
    if not is_global or context.launch or importer.standalone:
        raise UnsupportedError(
            f"compiled code cannot rebind `{name}`, which lives outside it",
            "Return the new value, or keep it in an array.",
        )
    key = importer.namespaces.setdefault(id(namespace), Outside(namespace, path)), (name,)
    if key not in importer.initial:
        importer.initial[key] = load(context, name)
    context.state[key] = value
    context.commit(*key, lambda: context.state.get(key, importer.initial[key]))


def value_in(context: Context, scope: Scope, name: str) -> Any:
    value, outside = context.state.get((scope, name), UNBOUND), scope.outside
    if outside and any(option is UNBOUND for option in alternatives_of(value)):
        return context.split(value, lambda option: outside(name) if option is UNBOUND else option)
    return value


def if_bound(context: Context, value: Any, name: str, error: type[Exception] = UnboundLocalError) -> Any:
    message = f"cannot access '{name}' where it is not associated with a value"
    if value is UNBOUND:
        context.fail(error, message)
    if not isinstance(value, Union) or not any(option is UNBOUND for option in value.alternatives):
        return value
    gap = next(position for position, option in enumerate(value.alternatives) if option is UNBOUND)
    context.check(compare("not_equal", value.tag, gap), error, message)
    rest = value.alternatives[:gap] + value.alternatives[gap + 1 :]
    return rest[0] if len(rest) == 1 else Union(value.tag - minimum(maximum(value.tag - gap, 0), ONE), rest)


def store(context: Context, name: str, value: Any) -> None:
    scope = _owner(context, name)
    if scope is None:
        return _store_global(context, name, value)
    value = numba_rules.stored(context, scope, name, value)
    if scope.function.path is not None:
        if isinstance(value, Scalar) and value.expr.height > _TALLEST:
            value = Scalar(context.bind(value.expr, name), value.python)
        elif isinstance(value, View) and value.memlet.array.name == "t":
            value.memlet.array.name = name
    context.state[scope, name] = value
    if scope.on_store:
        scope.on_store(name)


def target_name(target: ast.expr) -> str:
    """A name for the index of a loop over this target."""
    return target.id if isinstance(target, ast.Name) else "i"
