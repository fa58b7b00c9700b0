"""Pythran, with xsimd and OpenMP, on the loop ports or on the program's own source."""

import os
import re
import subprocess
import sys
from functools import partial

import numpy as np

from benchmarks.peers.sources import definitions, import_file, store_source
from benchmarks.program import Program
from benchmarks.runs import Run, Start

FLAGS = "-O3 -march=native -DUSE_XSIMD -fopenmp --config compiler.blas=scipy-openblas"
# It fuses and vectorises these as they stand, and has `exp` and `sin` in vectors only for whole arrays.
OWN_SOURCE = ("jacobi_1d", "jacobi_2d", "fdtd_2d", "shallow_water", "black_scholes", "great_circle", "calibrate_counts")


def enters(program: Program) -> bool:
    """It has no float16."""
    return program.name != "dense_layer"


def source(program: Program) -> str:
    signature = ", ".join(map(_type_of, program.arguments("tiny")))
    header = f"# Flags: {FLAGS}\n# pythran export {program.name}({signature})\nimport numpy as np"
    functions = definitions(program, None if program.name in OWN_SOURCE else "loops").values()
    return "\n\n\n".join([header, *(_with_directives(each.text) for each in functions)]) + "\n"


def _with_directives(text: str) -> str:
    return re.sub(r"( +)(for \w+ in )prange", r"\1# omp parallel for\n\1\2range", text)


def load(program: Program) -> Start:
    path = store_source("pythran", program, source(program))
    library = path.with_suffix(".so")
    if not library.exists():
        command = [sys.executable, "-m", "pythran.run", path, "-o", library, *FLAGS.split()]
        # Debugging information would only slow the build.
        subprocess.run(command, check=True, env=os.environ | {"CFLAGS": "-g0", "CXXFLAGS": "-g0 -w"})
    return partial(Run, getattr(import_file(library), program.name))


def _type_of(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype}[{', '.join(':' * value.ndim)}]" + (" order(C)" if value.ndim == 2 else "")
    return "float" if isinstance(value, float) else "int"
