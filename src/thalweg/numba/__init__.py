"""Numba's interface on thalweg's compiler: `import thalweg.numba as numba`.

The decorators, the typed containers and the thread functions are ours. Every other name is Numba's own where that is
installed, and else a stand-in.
"""

from typing import Any

from thalweg.numba import modules, typed
from thalweg.numba.decorators import jit, njit
from thalweg.numba.modules import swap_in
from thalweg.numba.stencils import stencil
from thalweg.numba.threads import get_num_threads, get_thread_id, set_num_threads
from thalweg.numba.ufuncs import guvectorize, vectorize
from thalweg.runtime.numba.type_names import NUMBERS

__all__ = [
    "get_num_threads",
    "get_thread_id",
    "guvectorize",
    "jit",
    "njit",
    "set_num_threads",
    "stencil",
    "swap_in",
    "typed",
    "vectorize",
]
__all__ += [*(name for name in NUMBERS if name != "bool"), *"objmode prange typeof types void".split()]

modules.install()


def __getattr__(name: str) -> Any:
    if name.startswith("__") and name != "__version__":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals().setdefault(name, getattr(modules.behind(""), name))
