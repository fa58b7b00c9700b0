"""Numba, serial or with `parallel=True`, on the loop ports."""

import warnings
from functools import partial

from benchmarks.peers.sources import Definition, definitions, import_file, store_source
from benchmarks.program import Program
from benchmarks.runs import Run, Start

HEADER = "import numpy as np\nfrom numba import njit, prange"


def enters(program: Program, parallel: bool) -> bool:
    return not parallel or any("prange" in each.uses for each in definitions(program, "loops").values())


def source(program: Program, parallel: bool) -> str:
    def decorated(function: Definition) -> str:
        if "uncompiled" in function.decorators:
            return function.text
        # NumPy's error model drops the test for zero before each division, which would block vectorisation.
        threaded = parallel and "prange" in function.uses
        return f'@njit(parallel={threaded}, error_model="numpy", cache=True)\n{function.text}'

    return "\n\n\n".join([HEADER, *map(decorated, definitions(program, "loops").values())])


def load(program: Program, parallel: bool) -> Start:
    from numba.core.errors import NumbaPerformanceWarning

    warnings.simplefilter("ignore", NumbaPerformanceWarning)
    function = getattr(import_file(store_source("numba", program, source(program, parallel))), program.name)
    function(*program.arguments("tiny"))
    return partial(Run, function)
