"""Numba, serial or with `parallel=True`, on the program's own source wherever no port replaces it."""

import warnings
from functools import partial

from benchmarks.peers.sources import definitions, import_file, port_constant, store_source
from benchmarks.program import Program
from benchmarks.runs import Run, Start

HEADER = "import numpy as np\nfrom numba import njit, prange"


def enters(program: Program, parallel: bool) -> bool:
    return not parallel or program.name not in port_constant(program, "numba_parallel", "NOTHING_PARALLEL")


def source(program: Program, parallel: bool) -> str:
    # NumPy's error model drops the test for zero before each division, which would block vectorisation.
    decorator = f'@njit(parallel={parallel}, error_model="numpy", cache=True)\n'
    ports = ("numba_serial", "numba_parallel") if parallel else ("numba_serial",)
    functions = definitions(program, *ports).values()
    return "\n\n\n".join(
        [HEADER, *(("" if "uncompiled" in each.decorators else decorator) + each.text for each in functions)]
    )


def load(program: Program, parallel: bool) -> Start:
    from numba.core.errors import NumbaPerformanceWarning

    warnings.simplefilter("ignore", NumbaPerformanceWarning)
    function = getattr(import_file(store_source("numba", program, source(program, parallel))), program.name)
    function(*program.arguments("tiny"))
    return partial(Run, function)
