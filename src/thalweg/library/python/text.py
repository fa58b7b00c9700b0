"""Text that is made of run-time numbers, and `print`. The text is formatted only when it is handed to Python."""

import functools
import io
import math
import operator
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.host import call_host
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.rows import Foreign
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import (
    Characters,
    Container,
    Outside,
    Scalar,
    Text,
    Union,
    View,
    is_static,
    python_type,
    type_name,
)
from thalweg.library.containers.strings import joined
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.registry import define
from thalweg.runtime.results import fill_in

# Which of each function's arguments is its template.
_TEMPLATES: dict[Any, slice] = {format: slice(1, None), fill_in: slice(1), operator.mod: slice(1)}


def text_of(function: Any, context: Context, *arguments: Any) -> Any:
    """What a formatting function makes of the arguments. It must be sure not to raise, since it runs late or never."""
    if is_static(arguments):
        return statically(context, function, *arguments)
    if function is str and isinstance(arguments[0], Characters) and len(arguments) == 1:
        return arguments[0]
    if not is_static(arguments[_TEMPLATES.get(function, slice(0))]):
        raise NoLoweringError("a format that is known only at run time")
    try:
        for hardest in _hardest(arguments):
            function(*hardest)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise NoLoweringError("a format that may not fit its values") from None
    return Text(str, (function, *_as_of_now(context, arguments)))


def _hardest(value: Any) -> list[Any]:
    """For each type that the value may have, one that a format takes only if it takes all."""
    match value:
        case Union():
            return [one for alternative in value.alternatives for one in _hardest(alternative)]
        case tuple():
            columns = list(map(_hardest, value))
            most = max(map(len, columns), default=1)
            return [tuple(column[at % len(column)] for column in columns) for at in range(most)]
        case Scalar():
            return [-1 if value.dtype.kind in "iu" else python_type(value)(math.nan)]
        case View():
            return [object()]
        case Text() | Characters():
            return ["?"]
    if not is_static(value):
        raise NoLoweringError(f"the text of a {type_name(value)}")
    return [value]


def _as_of_now(context: Context, value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(_as_of_now(context, item) for item in value)
    if isinstance(value, Union) and any(isinstance(one, View | tuple) for one in value.alternatives):
        return context.split(value, functools.partial(_as_of_now, context))
    return context.call(np.copy, value) if isinstance(value, View) else value


for _function in (str, repr, format):
    define(_function, passes_on=True)(functools.partial(text_of, _function))


@define(method="format", of=(str,), passes_on=True)
def format_method(context: Context, template: Any, /, *arguments: Any, **named: Any) -> Any:
    return text_of(fill_in, context, template, arguments, tuple(named.items()))


@define(method="join", of=(str,))
def join(context: Context, separator: Any, pieces: Any, /) -> Any:
    pieces = context.call(list, pieces)
    if not context.is_run_time(pieces) and not any(isinstance(one, Characters) for one in context.contents(pieces)):
        return text_of(str.join, context, separator, context.contents(pieces))
    return context.inline(joined, separator, pieces)


def _is_data(context: Context, value: Any) -> bool:
    """Whether printing it runs none of the user's code."""
    if context.is_run_time(value):
        return not any(
            isinstance(part, Foreign) for layout in context.restarts.forms.layouts.values() for part in layout.parts()
        )
    if isinstance(value, Container) and value.of is None:
        return _is_data(context, context.contents(value))
    if isinstance(value, tuple | Union):
        return all(_is_data(context, item) for item in (value if isinstance(value, tuple) else value.alternatives))
    return is_static(value) or isinstance(value, Scalar | View | Text | Characters)


@define(print, takes_unions=True, passes_on=True)
def show(context: Context, *values: Any, **options: Any) -> None:
    is_stream = isinstance(file := options.get("file"), Outside) and isinstance(file.value, io.IOBase)
    others = (option for name, option in options.items() if name != "file" or not is_stream)
    if not _is_data(context, (*values, *others)):
        raise NoLoweringError("printing an object")
    call_host(context, "builtins.print", values, options)
