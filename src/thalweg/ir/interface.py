"""How a program meets its caller: where its parameters are found, what it assumes, and what it gives back.

All of this is data, so that the disk cache and a saved graph can hold it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from thalweg.ir.expressions import Array, Expr, Value

StepKind: TypeAlias = Literal[
    "argument", "callee", "journal", "loan", "module", "item", "key", "field", "class", "global", "cell", "closure",
    "code", "defaults", "keyword_defaults", "view", "numbers", "columns", "copy", "storage", "foreign", "state",
]  # fmt: skip
Path: TypeAlias = tuple[tuple[StepKind, Any], ...]
"""From an argument, by its position, from the function that was called, or from a `module`, by name, to an object.

The `view` of a tensor is an ndarray over its memory, and the `numbers` of a list or a string are a copy of it. Any
other container has `columns` (`runtime.containers.columns`), which may be those of a plain `copy`. The `storage` of
records or times is a view of them as bytes or int64. A `journal` (`ir.journal`) and a `loan`
(`runtime.containers.lending`) are new arrays for each call. The `state` of a random generator is an array inside the
object itself, at an offset, of a dtype and a length. A call that writes one holds the generator's lock.
"""


class Guard(NamedTuple):
    """A test that the object at a path must pass.

    `is` and `type` expect a description of the object or of its class, `equals` the `repr` of a number or a
    string, `length` a count, and `keys` those of a dict. `array` expects the dtype's name, the rank, and whether it
    is writeable, or None for either. `items` expects the types in a list, and `same` and `distinct` another path.
    Any array passes `layout`, which says that a stored graph cannot be fitted to other `strides`, or another `order`.
    `members` expects a digest of what a class, or the class of an instance, defines; and `absent` that the last step
    leads nowhere. `bulk` expects the least and the most of a size, a length or a magnitude, and is in no graph.
    `outside` expects the path of a container that has the object nowhere inside it.
    """

    path: Path
    test: Literal[
        "is", "type", "equals", "length", "keys", "array", "layout", "items", "same", "distinct", "members", "absent",
        "bulk", "outside",
    ]  # fmt: skip
    expected: Any


class Parameter(NamedTuple):
    """A value or an array from outside.

    A size or stride that is a value not met before is defined by the argument; any other must match it. Arrays
    with the same `overlap` may share memory, also one array with itself. No other that is written does.
    """

    path: Path
    definition: Value | Array
    overlap: int | None = None


class Formal(NamedTuple):
    """An argument as the signature declares it. `default` holds the default, if there is one."""

    name: str
    kind: str = "POSITIONAL_OR_KEYWORD"
    default: tuple[Any, ...] = ()


class Interface(NamedTuple):
    formals: tuple[Formal, ...]
    guards: tuple[Guard, ...]
    parameters: tuple[Parameter, ...]
    assumptions: tuple[Expr, ...] = ()
    unwinding: Result | None = None
    """What is built after a failure, which writes back all that the journals hold."""

    def definitions(self) -> list[Value | Array]:
        """All that is in scope when the body starts."""
        found: dict[Value | Array, None] = {p.definition: None for p in self.parameters}
        for array in [definition for definition in found if isinstance(definition, Array)]:
            symbols = (part.symbol for part in (*array.shape, *array.strides))
            found |= {symbol: None for symbol in symbols if isinstance(symbol, Value)}
        return sorted(found, key=lambda definition: (isinstance(definition, Array), definition.serial))


class Result(NamedTuple):
    """How to build the Python object that a `Return` gives.

    A leaf takes the value whose position is `detail`: as a `python` or `numpy` scalar, a writeable `array`, a
    `frozen` one, a `reference` that may turn out to be an argument itself, or the Python object behind a `handle`.
    `literal` is `detail`, and `object` is found at the path `detail`. The first item of a `choice` is a Python int,
    and only the one of the others that it numbers, or the nearest, is built. `shared` has a literal number and an
    item, and all with one number are one object. The other kinds are built from `items`, as `runtime.results` says.
    """

    kind: str
    detail: Any = None
    items: tuple[Result, ...] = ()


SCALAR_RESULTS = ("python", "numpy")
ARRAY_RESULTS = ("array", "frozen", "reference", "handle")


def describe_path(path: Path, formals: tuple[Formal, ...]) -> str:
    """The path as the user would write it."""
    text = ""
    for kind, key in path:
        match kind:
            case "argument":
                text = formals[key].name if key < len(formals) else f"argument {key}"
            case "item" | "key":
                text += f"[{key!r}]"
            case "field":
                text += f".{key}"
            case "global" | "module":
                text = key
            case "cell":
                text = f"a variable that {text} closes over"
            case "foreign":
                text = f"the {key} of {text}"
            case "view" | "numbers" | "columns" | "copy" | "storage":
                pass
            case "loan":
                text = f"the gain from copying {describe_path(key[0], formals)}"
            case "callee":
                text = "the function"
            case _:
                text = f"the {kind.replace('_', ' ')} of {text}"
    return text


def is_state(path: Path) -> bool:
    """Whether it leads to the state of a random generator."""
    return path[-1][0] == "state"


def is_journal(path: Path) -> bool:
    return path[0][0] in ("journal", "loan")


def is_loan(path: Path) -> bool:
    return path[0][0] == "loan"


def is_copied(path: Path) -> bool:
    """Whether it leads to an array that each call makes of a container."""
    return any(kind in ("numbers", "columns") for kind, _ in path)


def called(function: Callable[..., Any], *arguments: Result) -> Result:
    """What the function makes of these parts. A stored graph never has this."""
    return Result("call", None, (Result("literal", function), *arguments))


def parts_of(result: Result) -> Iterator[Result]:
    """The result and all that is inside it."""
    yield result
    for item in result.items:
        yield from parts_of(item)


def leaves_of(result: Result) -> Iterator[Result]:
    return (part for part in parts_of(result) if not part.items)


def with_leaves(result: Result, change: Callable[[Result], Result]) -> Result:
    return (
        result._replace(items=tuple(with_leaves(i, change) for i in result.items)) if result.items else change(result)
    )
