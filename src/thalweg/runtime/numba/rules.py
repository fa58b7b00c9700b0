"""The options that change what a function of Numba's computes, read from its type objects or from our stand-ins."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

ATTRIBUTE = "numba_rules"
"""A function that has its `Rules` under this name follows them."""


class ArrayOf(NamedTuple):
    dtype: np.dtype[Any]
    ndim: int


class TupleOf(NamedTuple):
    items: tuple["Declared", ...]


class OrNone(NamedTuple):
    """With no `inner` type, it is None alone."""

    inner: "Declared"


Declared = np.dtype[Any] | ArrayOf | TupleOf | OrNone | None
"""None stands for a type to which nothing is converted, and so takes any value."""


class Signature(NamedTuple):
    arguments: tuple[Declared, ...]
    result: Declared


class Rules(NamedTuple):
    """`raises` is Python's error model, and `reorders` frees the order of a float sum in a loop.

    With `boxes` the caller is Python, and gets its own kinds of number.
    """

    signatures: tuple[Signature, ...] = ()
    variables: tuple[tuple[str, Declared], ...] = ()
    raises: bool = True
    parallel: bool = False
    reorders: bool = False
    boxes: bool = False


def is_type(value: Any) -> bool:
    return hasattr(type(value), "cast_python_value")


def declared(kind: Any) -> Declared:
    classes = {base.__name__ for base in type(kind).__mro__}
    if kind is not None and not is_type(kind):
        raise TypeError(f"{kind!r} is not a type: use one such as numba.float64 or numba.int32[:]")
    if "Literal" in classes:
        return declared(kind.literal_type)
    if classes & {"Number", "Boolean"}:
        return np.dtype(kind.name)  # type: ignore[no-any-return]
    if "Array" in classes and isinstance(element := declared(kind.dtype), np.dtype):
        return ArrayOf(element, kind.ndim)
    if "BaseAnonymousTuple" in classes:
        return TupleOf(tuple(map(declared, kind.types)))
    if "Optional" in classes:
        inner = declared(kind.type)
        return None if inner is None else OrNone(inner)
    return OrNone(None) if "NoneType" in classes else None


def signature_of(given: Any) -> Signature:
    """From a signature, or a tuple of the arguments' types."""
    if not (hasattr(given, "return_type") or isinstance(given, tuple)):
        raise TypeError(f"{given!r} is not a signature: use one such as 'float64(int32[:], float64)'")
    arguments, result = (given.args, given.return_type) if hasattr(given, "return_type") else (given, None)
    return Signature(tuple(map(declared, arguments)), declared(result))


def has_fastmath(options: Mapping[str, Any], flag: str) -> bool:
    flags = options.get("fastmath", False)
    flags = {name for name in flags if flags[name]} if isinstance(flags, dict) else getattr(flags, "flags", flags)
    return bool(flags & {"fast", flag}) if isinstance(flags, set) else bool(flags)


def rules_for(signatures: Iterable[Any], variables: Mapping[str, Any], options: Mapping[str, Any]) -> Rules:
    if (model := options.get("error_model", "python")) not in ("python", "numpy"):
        raise ValueError(f"error_model must be 'python' or 'numpy', not {model!r}")
    types = tuple((name, declared(kind)) for name, kind in sorted(variables.items()))
    parallel = bool(options.get("parallel"))
    raises, reorders = model == "python" and not parallel, has_fastmath(options, "reassoc")
    return Rules(tuple(map(signature_of, signatures)), types, raises, parallel, reorders)


def rules_of_dispatcher(read: Callable[[str], Any]) -> Rules | None:
    """`read` gives the attributes of one of Numba's own. It has none if it works on Python's objects."""
    if (options := read("targetoptions")).get("forceobj"):
        return None
    return rules_for(() if read("_can_compile") else read("nopython_signatures"), read("locals"), options)


def rules_of(function: Any) -> Rules | None:
    return function.__dict__.get(ATTRIBUTE)  # type: ignore[no-any-return]
