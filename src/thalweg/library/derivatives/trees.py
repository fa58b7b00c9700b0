"""Nests of tuples, lists, dicts and dataclasses, with arrays and numbers at the leaves."""

import dataclasses
import operator
from collections.abc import Callable
from typing import Any

from thalweg.frontend.evaluation.attributes import attribute
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Container, Outside, Record, View, is_number, python_type, type_name


def map_tree(context: Context, function: Callable[..., Any], tree: Any, *others: Any) -> Any:
    """A nest like the first, of what the function makes of each leaf and of those in the same place in the others."""
    kind = python_type(tree := context.chosen(tree))
    if isinstance(tree, View) or is_number(tree):
        return function(tree, *others)
    for other in others:
        if other is not None and python_type(other) is not kind and not {kind, python_type(other)} <= {list, tuple}:
            context.fail(TypeError, f"expected a {kind.__name__} here, as the other tree has, not {type_name(other)}")

    def each(parts_of: Callable[[Any], list[Any]]) -> list[Any]:
        own = parts_of(tree)
        rows = [[None] * len(own) if other is None else parts_of(other) for other in others]
        if any(len(row) != len(own) for row in rows):
            context.fail(ValueError, f"expected a {kind.__name__} of {len(own)} items here, as the other tree has")
        return [map_tree(context, function, *parts) for parts in zip(own, *rows, strict=True)]

    if kind in (tuple, list):
        made = each(lambda one: list(one if isinstance(one, tuple) else context.contents(one)))
        return tuple(made) if kind is tuple else context.new_list(made, f"tree {len(made)}")
    if kind is dict:
        keys = [key for key, _ in context.contents(tree)]
        made = each(lambda one: [context.call(operator.getitem, one, key) for key in keys])
        return context.container(dict, zip(keys, made, strict=True))
    if isinstance(tree, Container | Outside | Record) and (names := _field_names(tree)):
        made = each(lambda one: [attribute(context, one, name) for name in names])
        if isinstance(tree, Record) and issubclass(kind, tuple):
            return Record(tree.kind, (*tree.parts[:2], *made))
        return context.call(context.call(type, tree), **dict(zip(names, made, strict=True)))
    return tree


def _field_names(tree: Any) -> tuple[str, ...]:
    kind = python_type(tree)
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind) if field.init)
    return getattr(kind, "_fields", ()) if issubclass(kind, tuple) else ()


def leaves_of(context: Context, tree: Any, *others: Any) -> list[tuple[Any, ...]]:
    found: list[tuple[Any, ...]] = []
    map_tree(context, lambda *leaves: found.append(leaves) or leaves[0], tree, *others)  # type: ignore[func-returns-value]
    return found


def with_leaves(context: Context, tree: Any, leaves: Any) -> Any:
    pending = iter(leaves)
    return map_tree(context, lambda _: next(pending), tree)
