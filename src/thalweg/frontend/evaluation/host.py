"""Emit calls into Python."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from thalweg.frontend.evaluation.results import hand_over
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Record, Scalar, Union, View
from thalweg.ir.conditions import sizes_are_counts
from thalweg.ir.dtypes import BOOL, DType, real_dtype
from thalweg.ir.expressions import Array, Value, apply
from thalweg.ir.interface import Result
from thalweg.ir.nodes import Definition, HostCall, Operand
from thalweg.symbolic.polynomial import Poly, poly


class Form(NamedTuple):
    """What a host call answers with: a `python` or `numpy` scalar, a dense `array`, or a `tuple` of `items`.

    A size of None is any. `order` has the axes from slow to fast, and `named` is the class of a tuple.
    """

    kind: str
    dtype: DType = BOOL
    shape: tuple[Poly | None, ...] = ()
    order: tuple[int, ...] = ()
    items: tuple["Form", ...] = ()
    named: Any = tuple


def call_host(
    context: Context,
    function: str,
    arguments: Sequence[Any],
    keywords: Mapping[str, Any] | None = None,
    forms: Sequence[Form] = (),
) -> Any:
    """The answer, which has one of the forms. With none, it is ignored."""

    def emit(values: tuple[Operand, ...], recipe: Result) -> Any:
        tag = Value("outcome")
        results: list[Definition] = [tag] if forms else []
        # The arrays of the forms that the answer does not have are empty.
        answers = [_expect(form, results, has_sizes=len(forms) == 1) for form in forms]
        context.emit(HostCall(function, values, recipe, tuple(results), tuple(outcome for outcome, _ in answers)))
        context.facts = sizes_are_counts(context.facts, results)
        alternatives = tuple(answer for _, answer in answers)
        return Union(poly(tag), alternatives) if len(forms) > 1 else next(iter(alternatives), None)

    named = context.container(dict, (keywords or {}).items())
    answer = hand_over(context, (tuple(arguments), named), emit)
    context.state.pop(named, None)
    if sum(form.kind == "tuple" for form in forms) > 1:
        # The alternatives of a union are of different kinds, and tuples of one length are of the same.
        return context.split(answer, lambda alternative: alternative)
    return answer


def _expect(form: Form, results: list[Definition], has_sizes: bool) -> tuple[Result, Any]:
    """Add the definitions that receive a value of this form."""

    def define(made: Any) -> Result:
        results.append(made)
        return Result(form.kind, len(results) - 1)

    def any_size() -> Poly:
        define(value := Value("size"))
        return poly(value)

    if form.kind == "tuple":
        outcomes, values = zip(*(_expect(item, results, has_sizes) for item in form.items), strict=True)
        made = values if form.named is tuple else Record(form.named, (form.named, form.named._fields, *values))
        return Result("tuple", None, outcomes), made
    if form.kind == "array":
        shape = [size if has_sizes and size is not None else any_size() for size in form.shape]
        return define(array := Array("t", form.dtype, shape, order=form.order)), View(array.whole)
    if form.dtype.kind != "c":
        return define(value := Value("answer", form.dtype)), Scalar(value, form.kind == "python")
    part = form._replace(dtype=real_dtype(form.dtype))
    (first, real), (second, imag) = _expect(part, results, has_sizes), _expect(part, results, has_sizes)
    return Result("complex", None, (first, second)), Scalar(apply("complex", real.expr, imag.expr), real.python)
