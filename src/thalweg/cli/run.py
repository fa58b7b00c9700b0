"""Run a saved graph on arrays from .npy or .npz files."""

import argparse
import ast
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

import numpy as np

from thalweg.api.graphs.compiled_graph import compile
from thalweg.api.graphs.graph import Graph
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES, DType, is_ml_float, kind_of
from thalweg.ir.interface import Interface
from thalweg.runtime.objects import describe
from thalweg.runtime.system.files import replacing

# The kinds of dtype that take each class of Python's numbers.
_TAKERS: dict[type, str] = {bool: "biufc", int: "iufc", float: "fc", complex: "c"}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("graph", help="a file of JSON that `Graph.save` wrote")
    text = (
        "a .npy file or a Python literal, in order or as NAME=INPUT; or a .npz file with arrays named as the arguments"
    )
    parser.add_argument("inputs", nargs="*", metavar="INPUT", help=text)
    text = "save to .npz the results, and the arguments that are changed; or to .npy if there is only one"
    parser.add_argument("-o", "--output", metavar="FILE", help=text)
    parser.add_argument("--target", help="cpu by default; cuda, opencl or interpreter")


def _read(text: str) -> Any:
    if not text.lower().endswith((".npy", ".npz")):
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError):
            raise ValueError(f"{text!r} is not a .npy file, a .npz file or a Python literal") from None
    try:
        with open(text, "rb") as file:
            found = np.load(file)
            return (
                _native(found) if isinstance(found, np.ndarray) else _Named({k: _native(v) for k, v in found.items()})
            )
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(f"{text} cannot be read as arrays of numbers: {str(error).partition('. ')[0]}") from None


class _Named(dict[str, Any]):
    """The arrays of a .npz file."""


def _native(array: Any) -> Any:
    return np.asarray(array).astype(np.asarray(array).dtype.newbyteorder("="), copy=False)


def _fits(literal: Any, dtype: DType) -> bool:
    """Whether it holds only numbers that are of the dtype's kind, or of a lesser one."""
    return all(kind_of(dtype) in _TAKERS.get(type(number), "") for number in np.array(literal, object).flat)


def _from_raw(value: Any, dtype: DType) -> Any:
    """A file has no name for a float of ml_dtypes, and holds its bytes."""
    is_raw = isinstance(value, np.ndarray) and is_ml_float(dtype) and value.dtype == f"V{dtype.itemsize}"
    return value.view(dtype) if is_raw else value


def _number_class(description: str) -> type | None:
    name = description.rpartition(".")[2]
    kinds = [*_TAKERS, np.longlong, np.ulonglong, *([DTYPES[name].type] if name in DTYPE_NAMES else [])]
    return next((kind for kind in kinds if describe(kind) == description), None)


def _as_declared(value: Any, at: int, interface: Interface) -> Any:
    """A file holds a number as an array with no axes, and a literal has no dtype. What cannot be made to fit is left
    for the graph to refuse.
    """
    expected = {guard.test: guard.expected for guard in interface.guards if guard.path == (("argument", at),)}
    if "array" in expected:
        dtype = DTYPES[expected["array"][0]]
        if isinstance(value, np.ndarray):
            return _from_raw(value, dtype)
        return np.array(value, dtype) if _fits(value, dtype) else value
    kind = _number_class(expected.get("type", ""))
    if isinstance(value, np.ndarray) and not value.ndim:
        value = (_from_raw(value, np.dtype(kind)) if kind else value).item()
    return kind(value) if kind and type(value) in _TAKERS and _fits(value, np.dtype(kind)) else value


def _leaves(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, tuple | list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{name}_{key}", item)
    elif value is not None:
        yield name, np.asarray(value)


def _named_apart(outputs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """An argument may itself be called `result`."""
    named: dict[str, Any] = {}
    for name, value in outputs:
        while name in named:
            name += "_"
        named[name] = value
    return named


def _write_array(file: IO[bytes], array: Any) -> None:
    # NumPy would give float8_e5m2 a name that it cannot read back.
    np.lib.format.write_array(file, array.view(f"V{array.itemsize}") if is_ml_float(array.dtype) else array)


def _save(path: str, results: dict[str, Any]) -> None:
    if path.endswith(".npy") and len(results) != 1:
        raise ValueError(f"there are {len(results)} results, and a .npy file holds one: name a .npz file")
    with replacing(path) as draft, draft.open("wb") as file:
        if path.endswith(".npy"):
            _write_array(file, *results.values())
            return
        # `np.savez` takes names as keywords, and so cannot save an array called `file`.
        with zipfile.ZipFile(file, "w") as archive:
            for name, array in results.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    _write_array(member, array)


def run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    if options.output and not options.output.endswith((".npy", ".npz")):
        parser.error("the output must be a .npy or a .npz file")
    graph, given, named = Graph.load(options.graph), [], {}
    names = [formal.name for formal in graph.program.interface.formals]
    for text in options.inputs:
        name, _, rest = text.partition("=")
        if name in names and rest:
            named[name] = _read(rest)
        elif isinstance(value := _read(text), _Named):
            named |= {key: item for key, item in value.items() if key in names}
        else:
            given.append(value)
    function = compile(graph, options.target)
    bound = function.__signature__.bind(*given, **named)
    for name, value in bound.arguments.items():
        bound.arguments[name] = _as_declared(value, names.index(name), graph.program.interface)
    outputs = [("result", function(*bound.args, **bound.kwargs))]
    outputs += [(name, bound.arguments[name]) for name in function.written]
    results = _named_apart(leaf for name, value in outputs for leaf in _leaves(name, value))
    if options.output:
        _save(options.output, results)
    else:
        print(*(f"{name}: {value.dtype}{list(value.shape)}\n{value}" for name, value in results.items()), sep="\n")
    return 0
