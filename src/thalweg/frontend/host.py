"""Emit calls into Python, and the return that ends the program."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from thalweg.frontend.context import Context
from thalweg.frontend.emitter import PathEnds
from thalweg.frontend.forms import Form, with_any_sizes
from thalweg.frontend.layouts import varies_in_layout
from thalweg.frontend.results import changes_outside, hand_over
from thalweg.frontend.values import UNBOUND, Container, Handle, Outside, Record, Scalar, Union, View
from thalweg.ir.conditions import sizes_are_counts
from thalweg.ir.dtypes import BOOL, real_dtype
from thalweg.ir.expressions import Array, Value, apply
from thalweg.ir.interface import Result
from thalweg.ir.nodes import Definition, HostCall, Operand, Return
from thalweg.symbolic.polynomial import ZERO, poly


def call_host(
    context: Context,
    function: str,
    arguments: Sequence[Any],
    keywords: Mapping[str, Any] | None = None,
    forms: Sequence[Form] = (),
    writes: bool = False,
    aliases: bool = False,
) -> Any:
    """The answer, which has one of the forms. With none, it is ignored."""

    def emit(values: tuple[Operand, ...], recipe: Result) -> Any:
        tag = Value("outcome")
        results: list[Definition] = [tag] if forms else []
        # The arrays of the forms that the answer does not have are empty.
        answers = [
            _expect(context, with_any_sizes(form, keep_order=True) if len(forms) > 1 else form, results)
            for form in forms
        ]
        outcomes = tuple(outcome for outcome, _ in answers)
        context.emit(HostCall(function, values, recipe, tuple(results), outcomes, writes, aliases))
        context.facts = sizes_are_counts(context.facts, results)
        alternatives = tuple(answer for _, answer in answers)
        return Union(poly(tag), alternatives) if len(forms) > 1 else next(iter(alternatives), None)

    named = context.container(dict, (keywords or {}).items())
    answer = hand_over(context, (tuple(arguments), named), emit)
    context.state.pop(named, None)
    if sum(form.kind == "tuple" for form in forms) > 1 or varies_in_layout(answer):
        # The alternatives of a union are of different kinds. Tuples of one length are not, and arrays may not be.
        return context.split(answer, lambda alternative: alternative)
    return answer


def _expect(context: Context, form: Form, results: list[Definition]) -> tuple[Result, Any]:
    """Add the definitions that receive a value of this form."""

    def define(made: Any) -> Result:
        results.append(made)
        return Result(form.kind, len(results) - 1)

    def size(name: str) -> Any:
        define(value := Value(name))
        return poly(value)

    if form.kind == "literal":
        return Result("literal", form.detail), form.detail
    if form.kind == "handle":
        return define(array := Array("handle", BOOL, ())), Handle(form.detail.kind, (View(array.whole), form.detail))
    if form.kind == "tuple":
        items = [_expect(context, item, results) for item in form.items]
        values = tuple(value for _, value in items)
        kind, path, names = form.detail or (tuple, None, ())
        named = names and Record(kind, (context.importer.bring(kind, path, "") if path else kind, names, *values))
        return Result("tuple", None, tuple(outcome for outcome, _ in items)), named or values
    assert form.dtype is not None
    if form.kind in ("array", "frozen"):
        shape = [known or size("size") for known in form.shape]
        is_dense, repeating = form.order is not None and form.repeating is None, form.repeating or ()
        strides = None if is_dense else [ZERO if axis in repeating else size("stride") for axis in range(len(shape))]
        return define(array := Array("t", form.dtype, shape, strides, form.order)), View(
            array.whole, form.kind == "array"
        )
    if form.dtype.kind != "c":
        return define(value := Value("answer", form.dtype)), Scalar(value, form.kind == "python")
    (first, real), (second, imag) = (
        _expect(context, form._replace(dtype=real_dtype(form.dtype)), results) for _ in range(2)
    )
    return Result("complex", None, (first, second)), Scalar(apply("complex", real.expr, imag.expr), real.python)


def _assignment(key: tuple[Any, str], value: Any) -> Any:
    """An attribute that only some paths set is unbound on the others, which have nothing to replay."""
    if isinstance(value, Union) and any(option is UNBOUND for option in value.alternatives):
        return Union(value.tag, tuple(_assignment(key, option) for option in value.alternatives))
    return None if value is UNBOUND else (*key, value)


def return_to_caller(context: Context, value: Any) -> NoReturn:
    """Replay the changes to the caller's objects, and return.

    One return does both, so that an array which is stored and also returned is one object.
    """
    changes: list[Any] = []
    for key in changes_outside(context):
        if isinstance(key, Container):
            changes.append((key, None, context.container(key.kind, context.contents(key))))
        elif isinstance(key[0], Outside):
            changes.append(_assignment(key, context.state[key]))

    def emit(values: tuple[Operand, ...], recipe: Result) -> None:
        context.emit(Return(values, recipe._replace(kind="replay") if changes else recipe.items[0]))
        raise PathEnds

    hand_over(context, (value, *changes), emit, is_result=True)
    raise PathEnds
