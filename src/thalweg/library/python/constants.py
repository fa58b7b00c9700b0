"""Python's own pure functions of static values, which are worked out at compile time."""

import types
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.library.numbers.arithmetic import statically

_BUILTINS = (ascii, bin, chr, complex, float, frozenset, hex, int, issubclass, oct, ord, pow, round)


def is_foldable(function: Any) -> bool:
    if isinstance(function, types.MethodDescriptorType):
        return function.__objclass__ in (str, bytes, int, float)
    is_math = isinstance(function, types.BuiltinFunctionType) and function.__module__ in ("math", "cmath")
    return is_math or any(function is builtin for builtin in _BUILTINS)


def folded(context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    answer = statically(context, function, *arguments, **keywords)
    return context.new_list(answer) if type(answer) is list else context.importer.bring(answer, None, "answer")
