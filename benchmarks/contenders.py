"""The systems that run a program. Each is imported only in the process that times it."""

import importlib.util
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from benchmarks import on_devices
from benchmarks.cases import Case
from benchmarks.peers import dace_peer, numba_peer, pythran_peer
from benchmarks.program import Program
from benchmarks.runs import Run, Start

INSTALL_COMMAND = "pip install -e '.[bench]' && pip install --no-deps dace==1.0.2"
OURS, SYMBOLIC, NUMPY = "thalweg", "thalweg-symbolic", "numpy"


@dataclass(frozen=True)
class Contender:
    """`load` does the imports, and whatever compiling serves all sizes. It returns what starts a run of one size.

    With `caches_each_size`, that start compiles too, and keeps the code on disk.
    """

    load: Callable[[Program], Start]
    requires: tuple[str, ...] = ()
    enters: Callable[[Program], bool] = lambda program: True
    caches_each_size: bool = False

    def missing(self) -> list[str]:
        return [module for module in self.requires if importlib.util.find_spec(module) is None]


def _thalweg(program: Program) -> Start:
    from thalweg import jit

    if on_devices.device() != "cpu":
        return on_devices.thalweg(program)
    return lambda case: Run(jit(program.function), case)


def _thalweg_symbolic(program: Program) -> Start:
    """As a user gets it: from a function that has been called at other sizes."""

    def start(case: Case) -> Run:
        run = _thalweg(program)(case)
        for size in ("tiny", "small", "cache"):
            run.function(*program.arguments(size))
        return run

    return start


def _numpy(program: Program) -> Start:
    return partial(Run, program.function)


def _numba(parallel: bool) -> Contender:
    # Numba reaches BLAS through SciPy.
    return Contender(
        partial(numba_peer.load, parallel=parallel), ("numba", "scipy"), partial(numba_peer.enters, parallel=parallel)
    )


def _jax(program: Program) -> Start:
    from benchmarks.peers import jax_peer

    return jax_peer.load(program)


PEERS = {
    "numba": _numba(parallel=False),
    "numba-parallel": _numba(parallel=True),
    # JAX cannot write into an argument, which is all that `add_into` does.
    "jax": Contender(_jax, ("jax",), lambda program: program.name != "add_into", caches_each_size=True),
    "pythran": Contender(pythran_peer.load, ("pythran", "scipy_openblas64"), pythran_peer.enters),
    "dace": Contender(dace_peer.load, ("dace",), dace_peer.enters),
}
CUDA_PEERS = {
    "cupy": Contender(on_devices.cupy, ("cupy",)),
    "torch-compile": Contender(partial(on_devices.torch, compiled=True), ("torch",)),
    "torch-eager": Contender(partial(on_devices.torch, compiled=False), ("torch",), lambda p: p.name == "multiply_add"),
    "jax": PEERS["jax"],
}
CONTENDERS = {OURS: Contender(_thalweg), SYMBOLIC: Contender(_thalweg_symbolic), NUMPY: Contender(_numpy)}
CONTENDERS |= PEERS | CUDA_PEERS
