"""Numba's own `typed.List` and `typed.Dict` from the caller, which compiled code may read."""

import functools
from collections.abc import MutableMapping, MutableSequence
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.attributes import attribute
from thalweg.frontend.evaluation.iteration import iterate
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import ITEMS
from thalweg.frontend.state.values import Structure
from thalweg.ir.interface import Path
from thalweg.library.registry import LIBRARY, define

_BOTH = MutableSequence, MutableMapping


@LIBRARY.imports("numba.typed.typedlist.List", "numba.typed.typeddict.Dict")
def bring(context: Context, value: Any, path: Path | None, name: str) -> Structure:
    """Its one part is a plain copy."""
    if not path or not (copy := context.importer.conversions.container(value, path)):
        raise UnsupportedError(f"compiled code cannot read the items of `{name}`", "Pass a plain list or dict.")
    return Structure(type(value), (copy,))


def _ask_the_copy(name: str, context: Context, typed: Structure, /, *arguments: Any) -> Any:
    if any(isinstance(argument, slice) for argument in arguments):
        raise UnsupportedError("only Numba makes a slice of its typed list")
    return context.call(attribute(context, typed.parts[0], name), *arguments)


for _name in ("__len__", "__bool__", "__getitem__", "__contains__", "get", "keys", "values", "items"):
    define(method=_name, of=_BOTH if "_" in _name else (MutableMapping,))(functools.partial(_ask_the_copy, _name))
define(method=ITEMS, of=_BOTH)(lambda context, typed: iterate(context, typed.parts[0]))
