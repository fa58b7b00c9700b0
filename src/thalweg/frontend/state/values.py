"""What a Python expression evaluates to at compile time.

A static value is the Python object itself. Tuples and slices are real ones, whose parts may be dynamic.
"""

from __future__ import annotations

import ast
import itertools
import types
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.syntax.liveness import Flow
from thalweg.frontend.syntax.source import Source
from thalweg.ir.dtypes import BOOL, COMPLEX128, FLOAT64, INT64, INT64_MAX, INT64_MIN, UINT64, DType
from thalweg.ir.expressions import Const, Expr, Memlet, from_poly
from thalweg.ir.interface import Path
from thalweg.symbolic.polynomial import Poly, PolyLike

PYTHON_DTYPES: dict[type, DType] = {bool: BOOL, int: INT64, float: FLOAT64, complex: COMPLEX128}
PYTHON_TYPES = {dtype: kind for kind, dtype in PYTHON_DTYPES.items()} | {UINT64: int}
ONE_PASS = (types.GeneratorType, itertools.repeat, zip, enumerate, reversed, np.flatiter, np.nditer)


@dataclass(frozen=True)
class Scalar:
    """A Python number that is known only at run time, or any NumPy scalar. Reads no memory.

    A Python int is an int64, or a uint64 if it comes from a mask of 64 bits.
    """

    expr: Expr
    python: bool = False

    @property
    def dtype(self) -> DType:
        return self.expr.dtype


@dataclass(frozen=True)
class View:
    """An `ndarray`. `writeable` is None if that depends on the path taken; `origin` marks the caller's own object."""

    memlet: Memlet
    writeable: bool | None = True
    origin: Path | None = None
    merged: frozenset[str] = frozenset()

    @property
    def may_be(self) -> frozenset[str]:
        """Whether it may be one of the caller's arrays `itself`, or a `view` of the whole of one."""
        if self.memlet.array.serial < 0 and self.memlet == self.memlet.array.whole:
            return frozenset(["itself" if self.origin else "view"])
        return self.merged

    @property
    def dtype(self) -> DType:
        return self.memlet.dtype

    @property
    def shape(self) -> tuple[Poly, ...]:
        return self.memlet.shape

    @property
    def ndim(self) -> int:
        return len(self.memlet.shape)

    def view(self, positions: Iterable[PolyLike], shape: Iterable[Poly] = ()) -> View:
        return View(self.memlet.view(positions, shape), self.writeable)


@dataclass(frozen=True)
class Union:
    """One of several values of different kinds. `tag` is the position of the one that it is."""

    tag: Poly
    alternatives: tuple[Any, ...]


@dataclass(frozen=True)
class Structure:
    """An immutable object made of other values: a `range`, `zip`, `enumerate`, `reversed` or bound method."""

    kind: Any
    parts: tuple[Any, ...]


class Record(Structure):
    """An instance that does not change. Its parts are its class, the names of its fields, and their values."""

    @property
    def values(self) -> tuple[Any, ...]:
        return self.parts[2:]


class Text(Structure):
    """A string that depends on run-time values. Its parts are the function that formats it, and the arguments."""


class Characters(Structure):
    """A string that is known only at run time. Its part is a contiguous vector of code points, which never changes."""

    @property
    def codes(self) -> View:
        return self.parts[0]  # type: ignore[no-any-return]


class Encoded(Structure):
    """An array or a NumPy scalar whose dtype no graph has. Its parts are that dtype, and the `storage` that holds it.

    Times are stored as int64. Records are stored as bytes, along one more axis, which is all of its array's last.
    One record may be a tuple of a whole array and indices into it, so that a loop which carries it holds no reference.
    """

    dtype = property(lambda self: self.parts[0])
    storage = property(lambda self: self.parts[1])

    @property
    def is_array(self) -> bool:
        return issubclass(self.kind, np.ndarray)

    @property
    def is_structured(self) -> bool:
        return self.dtype.names is not None

    @property
    def ndim(self) -> int:
        return int(alternatives_of(self.storage)[0].ndim) - self.is_structured if self.is_array else 0


class Sealed(Structure):
    """An object of which compiled code knows only the members that the library lists. Any other use is refused."""


class Appended(Structure):
    """The contents of a list that a loop only appends to. Its parts are what this trip has appended so far."""


@dataclass(frozen=True)
class Site:
    """Where containers or instances are made, in a form that is the same when evaluation starts again."""

    key: Any


class Buffer(Structure):
    """The contents of a run-time container. Its `kind` names its fields, which the library gives their meaning."""


class Placed(Structure):
    """Its first part is a site. Only those of one site can share definitions."""

    @property
    def site(self) -> Site:
        return self.parts[0]  # type: ignore[no-any-return]


class Rows(Placed):
    """Memory for values of any type: a matrix of words, in the columns that `forms` has learnt for the site."""

    @property
    def words(self) -> View:
        return self.parts[1]  # type: ignore[no-any-return]


class Given(Placed):
    """What stands for rows in a container of the caller's: each column's name and its tree, as in `given`.

    The key of its site is the path of the outermost container, and the kind of the items.
    """


class Inline(Placed):
    """A container inside one of the caller's. Its other parts are where it starts and ends, and its `Given`."""

    of = None


class Borrowed(Record):
    """The fields of an instance in a container of the caller's, which is no stand-in for the object itself."""


class Box(Rows):
    """A run-time container, or an instance, whose fields are one row in memory, so that others can refer to it.

    The key of its site is where it was made, and the names of its fields.
    """

    @property
    def of(self) -> Any:
        return self.parts[2]


@dataclass(frozen=True, eq=False)
class Container:
    """A list, a dict, a set, a deque, or an instance `of` a user's class that may change.

    The evaluator's state holds its contents: a tuple of items or of (key, value) pairs, or a `Buffer`. `site` is
    where it was made, or else `origin` is where the caller has it.
    """

    kind: type
    origin: Path | None = None
    site: Any = None
    of: Any = None


@dataclass(frozen=True, eq=False)
class Outside:
    """A module, class or instance of the caller's, whose attributes are read under guards."""

    value: Any
    path: Path | None


@dataclass(frozen=True, eq=False)
class Function:
    """A Python function to inline.

    `live` is the function object that has its globals, and `path` leads there; one of the library's own has no
    path. A function that compiled code defines has the `scope` that it closes over, and its `defaults`.
    """

    definition: ast.FunctionDef | ast.Lambda
    source: Source
    live: types.FunctionType
    path: Path | None
    scope: Scope | None = None
    defaults: dict[str, Any] | None = None

    @property
    def name(self) -> str:
        """A comprehension goes by the name of the function that it stands in."""
        name = getattr(self.definition, "name", "<lambda>")
        return name or (self.scope.function.name if self.scope else "")


@dataclass(eq=False)
class Scope:
    """One activation of a function or a comprehension. The state holds its variables, under (scope, name)."""

    function: Function
    flow: Flow
    names: frozenset[str]
    parent: Scope | None
    exits: dict[str, list[Any]] = field(default_factory=dict)
    on_yield: Callable[[Any], Any] | None = None
    outside: Callable[[str], Any] | None = None
    """Gives what a variable holds where the program has not bound it."""
    on_store: Callable[[str], Any] | None = None


class _Unbound:
    def __repr__(self) -> str:
        return "unbound"


UNBOUND = _Unbound()


def alternatives_of(value: Any) -> tuple[Any, ...]:
    """Each thing that the value may be."""
    return value.alternatives if isinstance(value, Union) else (value,)


def python_scalar(expr: Expr) -> Any:
    """The Python number with this value, static if it can be."""
    return expr.value.item() if isinstance(expr, Const) else Scalar(expr, python=True)


def integer(value: PolyLike) -> Any:
    return python_scalar(from_poly(value))


def is_number(value: Any) -> bool:
    return type(value) in PYTHON_DTYPES or isinstance(value, Scalar)


def is_python_number(value: Any) -> bool:
    return type(value) in PYTHON_DTYPES or (isinstance(value, Scalar) and value.python)


def as_scalar(value: Any) -> Scalar:
    if isinstance(value, Scalar):
        return value
    if isinstance(value, np.generic):
        raise UnsupportedError(f"{value.dtype} is not supported in compiled code")
    if type(value) is int and INT64_MAX < value < 2**64:
        return Scalar(Const(value, UINT64), python=True)
    if exceeds_int64(value):
        raise UnsupportedError(
            f"{value} does not fit the 64 bits that a Python int has at run time",
            "Keep it out of run-time arithmetic, or use a float.",
        )
    return Scalar(Const(value, PYTHON_DTYPES[type(value)]), python=True)


def python_type(value: Any) -> type:
    """The class that the value has when the program runs."""
    match value:
        case Scalar(expr, python):
            return PYTHON_TYPES[expr.dtype] if python else expr.dtype.type
        case View():
            return np.ndarray
        case Structure(kind) | Container(kind):
            return kind
        case Outside(inner):
            return type(inner)
        case Function():
            return types.FunctionType
    return type(value)


def is_int(value: Any) -> bool:
    """Whether the value is a Python int on every path."""
    return all(python_type(option) is int for option in alternatives_of(value))


def exceeds_int64(value: Any) -> bool:
    """Whether the value is a static int that no index can hold."""
    return type(value) is int and not INT64_MIN <= value <= INT64_MAX


def is_named_tuple(value: Any) -> bool:
    return isinstance(value, Record | Outside) and issubclass(python_type(value), tuple)


def type_name(value: Any) -> str:
    kind = python_type(value)
    return f"numpy.{kind.__name__}" if kind.__module__ == "numpy" else kind.__name__


def is_static(value: Any) -> bool:
    """Whether the value is a plain Python object all through, so that Python itself can compute with it."""
    if isinstance(value, tuple):
        return all(map(is_static, value))
    if isinstance(value, slice):
        return is_static((value.start, value.stop, value.step))
    return not isinstance(value, Scalar | View | Union | Structure | Container | Outside | Function)
