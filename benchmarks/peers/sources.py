"""Gather the text that a peer compiles for a program, and keep it beside what is built from it."""

import ast
import hashlib
import importlib.util
import inspect
import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from types import ModuleType

from benchmarks.program import Program

# Resolved, so that several checkouts can share one folder through a link.
BUILD_FOLDER = (Path(__file__).parents[2] / "build" / "peers").resolve()


@dataclass(frozen=True)
class Definition:
    """A function's text without its decorators, and the names that it uses."""

    text: str
    decorators: frozenset[str]
    uses: tuple[str, ...]


def port_module(program: Program, port: str) -> str:
    return f"benchmarks.ports.{'kept_back.' if program.kept_back else ''}{port}"


def port_constant(program: Program, port: str, name: str) -> object:
    """A literal in a port's module, read without importing the peer."""
    statements = ast.parse(_file_of(port_module(program, port)).read_text()).body
    assignments = (node for node in statements if isinstance(node, ast.Assign))
    return ast.literal_eval(next(node.value for node in assignments if ast.unparse(node.targets[0]) == name))


def definitions(program: Program, port: str | None) -> dict[str, Definition]:
    """The program's function and all that it calls, callees first. A port replaces the functions of the same name."""
    available = dict(_definitions_in(Path(inspect.getfile(program.function))))
    # The ports of the programs that are kept back may call the helpers of the others.
    for module in (f"benchmarks.ports.{port}", port_module(program, port)) if port else ():
        file = _file_of(module)
        for part in sorted(file.parent.glob("*.py")) if file.stem == "__init__" else [file]:
            available |= _definitions_in(part)
    needed: dict[str, Definition] = {}

    def visit(name: str) -> None:
        if definition := available.pop(name, None):
            for used in definition.uses:
                visit(used)
            needed[name] = definition

    visit(program.name)
    return needed


def store_source(package: str, program: Program, text: str) -> Path:
    """Write `text` under a name that changes with it, with the peer's version and with the processor."""
    features = re.search(r"^(flags|Features).*", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    identity = text, metadata.version(package), metadata.version("numpy"), sys.version, features and features[0]
    path = BUILD_FOLDER / package / f"{program.name}_{hashlib.sha256(repr(identity).encode()).hexdigest()[:12]}.py"
    # Numba discards its cache of a file that is written again.
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return path


def import_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _file_of(module: str) -> Path:
    return Path(importlib.util.find_spec(module).origin)


@cache
def _definitions_in(file: Path) -> dict[str, Definition]:
    text = file.read_text()
    return {
        node.name: Definition(
            ast.get_source_segment(text, node),
            frozenset(map(ast.unparse, node.decorator_list)),
            tuple(inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)),
        )
        for node in ast.parse(text).body
        if isinstance(node, ast.FunctionDef)
    }
