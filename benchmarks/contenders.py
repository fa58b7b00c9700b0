"""The systems that run a program. Each is imported only in the process that times it."""

import importlib
import importlib.util
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from types import ModuleType

from benchmarks.program import Function

INSTALL_COMMAND = "pip install -e '.[bench]'"

Jit = Callable[[Function], Function]


@dataclass(frozen=True)
class Contender:
    """`load` does the imports, which are not timed, and returns the decorator, which is."""

    load: Callable[[], Jit]
    requires: tuple[str, ...] = ()
    compiles: bool = True
    # The package of rewritten programs, for the sources that this contender cannot run.
    rewrites: str | None = None

    def missing(self) -> list[str]:
        return [module for module in self.requires if importlib.util.find_spec(module) is None]


def _thalweg() -> Jit:
    import thalweg

    return thalweg.jit


def _numpy() -> Jit:
    return lambda function: function


def _numba(parallel: bool) -> Jit:
    import numba

    # NumPy's error model drops the test for zero before each division, which would block vectorisation.
    return numba.njit(parallel=parallel, error_model="numpy")


PEERS = {
    "numpy": Contender(_numpy, compiles=False),
    # Numba reaches BLAS through SciPy.
    "numba": Contender(partial(_numba, parallel=False), requires=("numba", "scipy"), rewrites="loops"),
    "numba-parallel": Contender(partial(_numba, parallel=True), requires=("numba", "scipy"), rewrites="loops"),
}
CONTENDERS = {"thalweg": Contender(_thalweg), **PEERS}


def find_rewrite(contender: str, program: str) -> ModuleType | None:
    """The module that the contender runs in place of the program's own source, if it needs one."""
    package = CONTENDERS[contender].rewrites
    name = f"benchmarks.{package}.{program}"
    if package is None or importlib.util.find_spec(name) is None:
        return None
    rewrite = importlib.import_module(name)
    return rewrite if contender in rewrite.NEEDED_BY else None
