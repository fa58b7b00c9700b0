"""Turn a failed check into the exception that the plain function would have raised."""

import builtins
import functools
import re
import sys
import types
from collections.abc import Iterable, Iterator
from typing import Any

from thalweg.errors import Location, UnsupportedError

TOO_LARGE = "a Python int has 64 bits in compiled code, and this result does not fit"
TOO_DEEP = "maximum recursion depth exceeded"
NAN_AS_KEY = "only Python can sort by a NaN, or find one in a container"
EMPTY_LIST = "only Python can take this list when it is empty, as its array then has another rank"
LEFT_TO_PYTHON = (NAN_AS_KEY,), (EMPTY_LIST,)
"""The messages of checks that a program may make only if Python can run it again from its start."""
MAY_OUTGROW = (
    "Python may have to take over here, as for an int that outgrows 64 bits, after writes that cannot be made again"
)


@functools.cache
def exception_class(name: str) -> type[BaseException] | None:
    """The class of this name, among Python's, NumPy's, ctypes' and ours. Nothing is imported."""
    module, _, attribute = name.rpartition(".")
    if module and module.partition(".")[0] not in ("numpy", "ctypes", "thalweg"):
        return None
    found = vars(sys.modules.get(module, builtins)).get(attribute)
    if not (isinstance(found, type) and issubclass(found, BaseException)):
        return None
    try:
        found("")
    except TypeError:
        # Some of NumPy's classes are built from a ufunc and dtypes instead of a message.
        return type(found.__name__, (found,), {"__init__": Exception.__init__, "__str__": Exception.__str__})
    return found


def exception_for(name: str, parts: Iterable[Any], location: Location | None) -> BaseException:
    """Its traceback ends at the user's line. The message names that line too, unless the user wrote the message."""
    kind, texts = exception_class(name) or RuntimeError, list(map(str, parts))
    if kind is UnsupportedError:
        return UnsupportedError("".join(texts), location=location)
    if location is None:
        return kind("".join(texts))
    if re.match(r"(raise|assert)\b", location.text[location.start :]):
        error = kind("".join(texts)) if texts else kind()
    else:
        error = kind("".join([*texts, "\n", location.excerpt()]))
    code = _suspended.__code__.replace(
        co_filename=location.file, co_name=location.function, co_firstlineno=location.line
    )
    frame = types.FunctionType(code, {})().gi_frame
    return error.with_traceback(types.TracebackType(None, frame, -1, location.line))


def _suspended() -> Iterator[None]:
    """A generator is the one way to have a frame made without running it."""
    yield
