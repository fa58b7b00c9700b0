"""Turn a failed check into the exception that the plain function would have raised."""

import builtins
import functools
import sys
from collections.abc import Iterable
from typing import Any

from thalweg.errors import Location, UnsupportedError


@functools.cache
def exception_class(name: str) -> type[BaseException] | None:
    """The class of this name, among Python's, NumPy's and ours. Nothing is imported."""
    module, _, attribute = name.rpartition(".")
    if module and module.partition(".")[0] not in ("numpy", "thalweg"):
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
    kind, message = exception_class(name) or RuntimeError, "".join(map(str, parts))
    if kind is UnsupportedError:
        return UnsupportedError(message, location=location)
    return kind("\n".join([message, location.excerpt()]) if location else message)
