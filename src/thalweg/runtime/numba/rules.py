"""The options that change what a function of Numba's computes, read from its type objects or from our stand-ins."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np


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
    """`raises` is Python's error model, and `reorders` frees the order of a float sum. None leaves each to the caller.

    With `boxes` the caller is Python, and gets its own kinds of number. `is_numbas` marks code that Numba itself would
    run, in which `np.random` and `random` are streams of Numba's own.
    """

    signatures: tuple[Signature, ...] = ()
    variables: tuple[tuple[str, Declared], ...] = ()
    raises: bool | None = None
    reorders: bool | None = None
    parallel: bool = False
    is_inlined: bool = False
    boxes: bool = False
    is_numbas: bool = False

    def called_from(self, caller: "Rules") -> "Rules":
        """Numba inlines a function before it has any types, and so nothing of its own holds then."""
        own = Rules(parallel=caller.parallel) if self.is_inlined else self
        raises = caller.raises if own.raises is None else own.raises
        reorders = caller.reorders if own.reorders is None else own.reorders
        return own._replace(raises=raises, reorders=reorders, boxes=False, is_numbas=self.is_numbas or caller.is_numbas)


def is_type(value: Any) -> bool:
    return hasattr(type(value), "cast_python_value")


def declared(kind: Any) -> Declared:
    classes = {base.__name__ for base in type(kind).__mro__}
    if kind is None:
        return None
    if not is_type(kind):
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


class Loops(NamedTuple):
    """The signatures of a ufunc: the name of each operand's dtype, and the operands that some give as arrays."""

    dtypes: tuple[tuple[Any, ...], ...] = ()
    arrays: frozenset[int] = frozenset()

    def boxed(self, inputs: int, operands: int) -> tuple[bool, ...]:
        return tuple(at >= inputs or at in self.arrays for at in range(operands))


def loops_of(signatures: Iterable[Any], has_result: bool) -> Loops | None:
    """None unless they are all of numbers. A result that a signature leaves out has None for its dtype."""
    dtypes, arrays = [], set[int]()
    for arguments, result in map(signature_of, signatures):
        if not all(isinstance(kind, np.dtype | ArrayOf) for kind in arguments):
            return None
        arrays |= {at for at, kind in enumerate(arguments) if isinstance(kind, ArrayOf)}
        elements: list[Any] = [kind.dtype if isinstance(kind, ArrayOf) else kind for kind in arguments]
        results = [getattr(result, "name", None)] if has_result else []
        dtypes.append((*(dtype.name for dtype in elements), *results))
    return Loops(tuple(dtypes), frozenset(arrays))


def has_fastmath(options: Mapping[str, Any], flag: str) -> bool:
    flags = options.get("fastmath", False)
    flags = {name for name in flags if flags[name]} if isinstance(flags, dict) else getattr(flags, "flags", flags)
    return bool(flags & {"fast", flag}) if isinstance(flags, set) else bool(flags)


def rules_for(signatures: Iterable[Any], variables: Mapping[str, Any], options: Mapping[str, Any]) -> Rules:
    if (model := options.get("error_model", "python")) not in ("python", "numpy"):
        raise ValueError(f"error_model must be 'python' or 'numpy', not {model!r}")
    types = tuple((name, declared(kind)) for name, kind in sorted(variables.items()))
    parallel, is_inlined = bool(options.get("parallel")), options.get("inline") == "always"
    raises = False if parallel else model == "python" if "error_model" in options else None
    reorders = has_fastmath(options, "reassoc") if "fastmath" in options else None
    return Rules(tuple(map(signature_of, signatures)), types, raises, reorders, parallel, is_inlined, boxes=True)


def rules_of_dispatcher(read: Callable[[str], Any]) -> Rules | None:
    """`read` gives the attributes of one of Numba's own. It has none if it works on Python's objects."""
    if (options := read("targetoptions")).get("forceobj"):
        return None
    signatures = () if read("_can_compile") else read("nopython_signatures")
    return rules_for(signatures, read("locals"), options)._replace(is_numbas=True)
