"""A pytest plugin that puts `tw.jit` on every public function of a package, before the package's own tests run.

python -m pytest -p benchmarks.real.plugin --jit-package emcee --pyargs emcee.tests.unit
"""

import contextlib
import importlib
import inspect
import itertools
import pkgutil
import warnings
from collections.abc import Iterator
from types import FunctionType, ModuleType

import pytest

from benchmarks.program import Function

_NOT_THE_LIBRARY = {"test", "tests", "testing", "conftest", "setup", "__main__"}
_COUNT = pytest.StashKey[int]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--jit-package", help="wrap this package's public functions and methods")
    parser.addoption("--jit-wrapper", default="thalweg:jit", help="with this (default: %(default)s)")


def pytest_configure(config: pytest.Config) -> None:
    if package := config.getoption("--jit-package"):
        config.stash[_COUNT] = wrap_package(package, pkgutil.resolve_name(config.getoption("--jit-wrapper")))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter, config: pytest.Config) -> None:
    if _COUNT in config.stash:
        terminalreporter.write_line(f"{config.stash[_COUNT]} functions were wrapped")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """A mark overrides the filters of the package's settings, and one that is added last overrides the test's own."""
    ours = [kind for kind in _subclasses(Warning) if kind.__module__.partition(".")[0] == "thalweg"]
    for item, kind in itertools.product(items, ours):
        item.add_marker(pytest.mark.filterwarnings(f"ignore::{kind.__module__}.{kind.__name__}"))


def wrap_package(package: str, wrap: Function) -> int:
    """Returns how many functions were wrapped. A function is replaced under every name that the package has for it."""
    with warnings.catch_warnings(action="ignore"):
        modules = list(_modules(importlib.import_module(package)))
    members = [value for module in modules for value in vars(module).values()]
    classes = {id(value): value for value in members if inspect.isclass(value) and _is_public(value, package)}
    wrapped: dict[FunctionType, Function] = {}
    for owner in [*modules, *classes.values()]:
        for name, value in list(vars(owner).items()):
            function = value.__func__ if type(value) in (staticmethod, classmethod) else value
            if inspect.isfunction(function) and _is_public(function, package):
                if function not in wrapped:
                    wrapped[function] = wrap(function)
                setattr(owner, name, wrapped[function] if function is value else type(value)(wrapped[function]))
    return len(wrapped)


def _subclasses(kind: type) -> Iterator[type]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def _is_public(value: type | FunctionType, package: str) -> bool:
    return f"{value.__module__}.".startswith(f"{package}.") and not value.__name__.startswith("_")


def _modules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for found in pkgutil.iter_modules(vars(module).get("__path__") or []):
        if found.name not in _NOT_THE_LIBRARY and not found.name.startswith("test_"):
            # A module may need an optional dependency, or be a script that no longer runs.
            with contextlib.suppress(Exception):
                yield from _modules(importlib.import_module(f"{module.__name__}.{found.name}"))
