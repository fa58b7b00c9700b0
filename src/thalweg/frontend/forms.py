"""The form of a value that passes through Python: enough of its type to take it apart again when it comes back."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any, NamedTuple

from thalweg.errors import UnsupportedError
from thalweg.frontend.layouts import repeating_axes
from thalweg.frontend.values import Handle, Record, Scalar, Union, View, as_scalar, is_number, type_name
from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import dense_strides
from thalweg.symbolic.polynomial import ONE, Poly

_MOST_FORMS = 16


class Form(NamedTuple):
    """`kind` is `python`, `numpy`, `array`, `frozen`, `tuple`, `handle` or `literal`.

    An array has a size for each axis, where None is any; the order of its axes if that is known; and the axes
    that it is broadcast along, which are None if it is dense. A tuple has `items`.
    `detail` is a literal's value, what is known of a handle, or the class of a named tuple with its
    path and names. A form outlives the evaluation that made it, so it holds none of that one's values.
    """

    kind: str
    dtype: DType | None = None
    shape: tuple[Poly | None, ...] = ()
    order: tuple[int, ...] | None = None
    items: tuple[Form, ...] = ()
    detail: Any = None
    repeating: frozenset[int] | None = None


def forms_of(value: Any) -> list[Form]:
    """One for each thing that the value may be."""
    match value:
        case Union(_, alternatives):
            return [form for alternative in alternatives for form in forms_of(alternative)]
        case View(memlet, writeable):
            wanted = dense_strides(memlet.shape, memlet.order, memlet.dtype)
            steps = zip(memlet.shape, memlet.strides(), wanted, strict=True)
            is_dense = all(size is ONE or mine is dense for size, mine, dense in steps)
            repeating = None if is_dense else frozenset(repeating_axes(memlet))
            shape = tuple(size if size.constant is not None else None for size in memlet.shape)
            return [Form("array" if writeable else "frozen", memlet.dtype, shape, memlet.order, repeating=repeating)]
        case Handle():
            return [Form("handle", detail=value.held)]
        case Record(kind) if issubclass(kind, tuple):
            path = getattr(value.parts[0], "path", None)
            return [form._replace(detail=(kind, path, value.parts[1])) for form in forms_of(value.values)]
        case tuple():
            combinations = itertools.product(*(widen(forms_of(item)) for item in value))
            return widen(Form("tuple", items=items) for items in combinations)
        case None | str():
            return [Form("literal", detail=value)]
    if not is_number(value):
        raise UnsupportedError(
            f"compiled code cannot keep a {type_name(value)} here", "Keep arrays, numbers or tuples."
        )
    scalar: Scalar = as_scalar(value)
    return [Form("python" if scalar.python else "numpy", scalar.dtype)]


def with_any_sizes(form: Form, keep_order: bool = False) -> Form:
    """Without `keep_order`, an array need not be dense either."""
    items = tuple(with_any_sizes(item, keep_order) for item in form.items)
    repeating = form.repeating if keep_order or form.order is None else form.repeating or frozenset()
    return form._replace(shape=(None,) * len(form.shape), repeating=repeating, items=items)


def _outline(form: Form) -> Form:
    order, items = form.order if len(form.shape) > 1 else None, tuple(map(_outline, form.items))
    return form._replace(shape=(None,) * len(form.shape), order=order, items=items, repeating=form.repeating or None)


def _cover(left: Form, right: Form) -> Form:
    return left._replace(
        shape=tuple(mine if mine is theirs else None for mine, theirs in zip(left.shape, right.shape, strict=True)),
        order=left.order if left.order == right.order else None,
        repeating=right.repeating if left.repeating is None else left.repeating,
        items=tuple(map(_cover, left.items, right.items)),
    )


def widen(forms: Iterable[Form]) -> list[Form]:
    """The forms, with those that differ only in sizes and gaps made one."""
    merged: dict[Form, Form] = {}
    for form in forms:
        merged[_outline(form)] = _cover(merged.get(_outline(form), form), form)
        if len(merged) > _MOST_FORMS:
            raise UnsupportedError("values of too many different types meet here", "Convert them to one type.")
    return list(merged.values())
