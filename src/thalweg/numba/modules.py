"""Give the modules inside `thalweg.numba` that we do not have, and answer to the name `numba` for a whole program."""

import builtins
import importlib.abc
import importlib.machinery
import importlib.util
import sys
import types
from typing import Any

from thalweg.numba import typed
from thalweg.numba.decorators import Dispatcher
from thalweg.runtime.numba import peers

_PACKAGE = __name__.rpartition(".")[0]
_TYPED = "typed", "typed.typedlist", "typed.typeddict"
_INNER = "core types errors config extending experimental np cuda misc cpython serialize stencils parfors".split()


def behind(name: str) -> Any:
    """Numba's module of this name, or else a stand-in."""
    return peers.installed(name) or importlib.import_module(f"{_PACKAGE}.stand_ins").module(name)


def _introduce() -> None:
    """Tell Numba to take our typed containers for its own, in the code that it compiles."""
    peers.installed("extending").typeof_impl.register(typed.Plain, _type_of_container)


def _type_of_container(kind: type, context: Any) -> Any:
    return peers.numba_type_of(getattr(peers.installed("typed"), kind.__name__))


class _Finder(importlib.abc.Loader):
    """It is asked last, and so only for what has no file."""

    def __init__(self, package: str) -> None:
        self._prefix = f"{package}."

    def find_spec(self, name: str, path: Any, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        is_ours = name.startswith(self._prefix) and name.removeprefix(self._prefix).partition(".")[0] in _INNER
        return importlib.util.spec_from_loader(name, self) if is_ours else None

    def exec_module(self, module: types.ModuleType) -> None:
        sys.modules[module.__name__] = behind(module.__name__.removeprefix(self._prefix))


def install() -> None:
    sys.meta_path.append(_Finder(_PACKAGE))
    peers.ON_LOAD.append(_introduce)


def swap_in() -> None:
    """From now on `import numba` gives `thalweg.numba`. Numba's own modules still get Numba."""
    ours = {"numba": sys.modules[_PACKAGE]} | dict.fromkeys((f"numba.{name}" for name in _TYPED), typed)
    if getattr(builtins.__import__, "__module__", None) == __name__ or sys.modules.get("numba") is ours["numba"]:
        return
    if not peers.installed():
        sys.modules.update(ours)
        sys.meta_path.insert(0, _Finder("numba"))
        return
    peers.installed("core.dispatcher").Dispatcher.register(Dispatcher)
    importing, import_module = builtins.__import__, importlib.import_module

    def swapped(found: Any, importer: dict[str, Any] | None) -> Any:
        package = str((importer or {}).get("__name__", "numba")).partition(".")[0]
        return found if package in ("numba", "thalweg") else ours.get(getattr(found, "__name__", ""), found)

    def by_statement(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        found = importing(name, globals, locals, fromlist, level)
        return swapped(found, globals) if name.startswith("numba") else found

    def by_name(name: str, package: str | None = None) -> Any:
        return swapped(import_module(name, package), sys._getframe(1).f_globals)

    builtins.__import__, importlib.import_module = by_statement, by_name
