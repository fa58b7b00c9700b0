"""Run a saved graph on arrays from .npy or .npz files."""

import argparse
import ast
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.api.compiled_graph import compile
from thalweg.api.graph import Graph
from thalweg.ir.interface import Interface
from thalweg.runtime.files import replacing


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


def _as_declared(value: Any, at: int, interface: Interface) -> Any:
    """A file holds a number as an array with no axes, and a command line may have 2 for 2.0."""
    wanted = next((g.expected for g in interface.guards if g.path == (("argument", at),) and g.test == "type"), "")
    if wanted.endswith("ndarray") or not (type(value) in (int, float) or getattr(value, "shape", None) == ()):
        return value
    number = np.asarray(value).item()
    if wanted.startswith("numpy.") and np.can_cast(
        type(number), kind := getattr(np, wanted[6:], type(number)), "same_kind"
    ):
        return kind(number)
    return float(number) if wanted == "float" and type(number) is int else number


def _leaves(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, tuple | list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{name}_{key}", item)
    elif value is not None:
        yield name, np.asarray(value)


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
    results = dict(_leaves("result", function(*bound.args, **bound.kwargs)))
    for name in function.written:
        results |= _leaves(name, bound.arguments[name])
    if not options.output:
        print(*(f"{name}: {value.dtype}{list(value.shape)}\n{value}" for name, value in results.items()), sep="\n")
    elif options.output.endswith(".npy") and len(results) != 1:
        raise ValueError(f"there are {len(results)} results, and a .npy file holds one: name a .npz file")
    else:
        with replacing(options.output) as draft, draft.open("wb") as file:
            np.save(file, *results.values()) if options.output.endswith(".npy") else np.savez(file, **results)
    return 0
