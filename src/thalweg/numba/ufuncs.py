"""`vectorize` and `guvectorize`: thalweg's own, around a kernel that follows Numba's rules."""

import dataclasses
import functools
import types
from typing import Any

from thalweg.api import ufuncs
from thalweg.driver.sources import pickled
from thalweg.errors import UnsupportedError
from thalweg.numba.decorators import Dispatcher, check_options, listed
from thalweg.runtime.numba import peers
from thalweg.runtime.numba.rules import has_fastmath, loops_of
from thalweg.runtime.numba.type_names import parsed

_OF_UFUNCS = "target", "identity", "writable_args", "is_dynamic"


class Ufunc(ufuncs.Ufunc):
    _given: tuple[list[Any], str | None, dict[str, Any]]

    @functools.cached_property
    def _numba_type_(self) -> Any:
        return peers.numba_type_of(_by_numba(*self._given, self._function))

    def __reduce__(self) -> Any:
        return pickled(self, self._function, self._remake)


def _by_numba(signatures: list[Any], layout: str | None, options: dict[str, Any], function: types.FunctionType) -> Any:
    if not (numba := peers.installed()):
        cause = f"`{function.__name__}` is a ufunc for a GPU, for objects, times or records, and Numba is not installed"
        raise UnsupportedError(cause, "Install Numba, or use thalweg.vectorize.")
    options = {name: value for name, value in options.items() if name not in ("strict", "cache")}
    given = [one for one in (signatures, layout) if one]
    return (numba.vectorize if layout is None else numba.guvectorize)(*given, **options)(function)


def _decorate(signatures: list[Any], layout: str | None, options: dict[str, Any], function: Any) -> Any:
    function = getattr(function, "py_func", function)
    if not isinstance(function, types.FunctionType):
        raise TypeError(f"a ufunc is made of a plain function, not {function!r}")
    loops = loops_of([parsed(one) if isinstance(one, str) else one for one in signatures], layout is None)
    if loops is None or options.get("forceobj") or options.get("target", "cpu") not in ("cpu", "parallel"):
        return _by_numba(signatures, layout, options, function)
    own = {name: value for name, value in options.items() if name not in _OF_UFUNCS}
    kernel = Dispatcher(function, [], {"error_model": "numpy"} | own, boxes=False)
    if layout is None:
        identity = None if options.get("identity") == "reorderable" else options.get("identity")
        rule: Any = ufuncs.vectorize(identity=identity)(kernel).rule
    else:
        rule = ufuncs.guvectorize(layout)(kernel).rule
        rule = dataclasses.replace(rule, boxed=loops.boxed(rule.nin, len(rule.cores)))
    if any(len(loop) != function.__code__.co_argcount + (layout is None) for loop in loops.dtypes):
        raise TypeError(f"each signature of `{function.__name__}` needs a type for each of its parameters")
    remake = functools.partial(_decorate, signatures, layout, options)
    settings = {"strict": bool(options.get("strict")), "fastmath": has_fastmath(options, "contract")}
    made = Ufunc(dataclasses.replace(rule, loops=loops.dtypes), remake, settings)
    made._given = signatures, layout, options
    return made


def vectorize(ftylist_or_function: Any = (), **options: Any) -> Any:
    """`thalweg.vectorize`, with Numba's signatures, options and rules for numbers."""
    check_options("vectorize", options, _OF_UFUNCS)
    if callable(ftylist_or_function):
        return _decorate([], None, options, ftylist_or_function)
    return functools.partial(_decorate, _signatures(ftylist_or_function), None, options)


def guvectorize(*arguments: Any, **options: Any) -> Any:
    """`thalweg.guvectorize`, with Numba's signatures, options and rules for numbers."""
    check_options("guvectorize", options, _OF_UFUNCS)
    if len(arguments) not in (1, 2) or not isinstance(arguments[-1], str):
        raise TypeError("guvectorize takes a list of signatures, if any, and then a layout such as '(n)->()'")
    return functools.partial(_decorate, _signatures(arguments[0]) if arguments[1:] else [], arguments[-1], options)


def _signatures(given: Any) -> list[Any]:
    """A ufunc takes any sequence of them."""
    return list(given) if type(given) is tuple else listed(given)
