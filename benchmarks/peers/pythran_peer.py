"""Pythran, with xsimd and OpenMP, on the program's own source wherever no port replaces it."""

import os
import subprocess
import sys
from functools import partial

import numpy as np

from benchmarks.peers.sources import definitions, import_file, port_constant, store_source
from benchmarks.program import Program
from benchmarks.runs import Run, Start

FLAGS = "-O3 -march=native -DUSE_XSIMD -fopenmp -w --config compiler.blas=scipy-openblas"


def enters(program: Program) -> bool:
    return program.name in port_constant(program, "pythran_ports", "ENTERED")


def source(program: Program) -> str:
    signature = ", ".join(map(_type_of, program.arguments("tiny")))
    header = f"# Flags: {FLAGS}\n# pythran export {program.name}({signature})\nimport numpy as np"
    return "\n\n\n".join([header, *(each.text for each in definitions(program, "pythran_ports").values())]) + "\n"


def load(program: Program) -> Start:
    path = store_source("pythran", program, source(program))
    library = path.with_suffix(".so")
    if not library.exists():
        command = [sys.executable, "-m", "pythran.run", path, "-o", library, *FLAGS.split()]
        # Debugging information would only slow the build.
        subprocess.run(command, check=True, env=os.environ | {"CFLAGS": "-g0", "CXXFLAGS": "-g0"})
    return partial(Run, getattr(import_file(library), program.name))


def _type_of(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype}[{', '.join(':' * value.ndim)}]" + (" order(C)" if value.ndim == 2 else "")
    return "float" if isinstance(value, float) else "int"
