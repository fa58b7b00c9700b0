"""DaCe, auto-optimised for the CPU with symbolic sizes, on the program's own source wherever no port replaces it."""

import inspect
import os
import warnings
from pathlib import Path

import numpy as np

from benchmarks.cases import Case
from benchmarks.peers.sources import definitions, import_file, port_constant, store_source
from benchmarks.program import Program
from benchmarks.runs import Run, Start

SETTINGS = {
    # Its own flags but for fast math, which no contender gets.
    "DACE_compiler_cpu_args": "-fPIC -w -O3 -march=native -fno-math-errno",
    "DACE_library_blas_default_implementation": "OpenBLAS",
    "DACE_progress": "0",
}


def enters(program: Program) -> bool:
    return program.name in port_constant(program, "dace_ports", "SHAPES")


def source(program: Program) -> str:
    """The functions as DaCe programs, with the types of the outermost one's arguments."""
    shapes = _shapes(program)
    symbols = sorted({axis for shape in shapes.values() for axis in shape if axis.isidentifier()})
    header = [f"# Settings: {SETTINGS}", "import dace", "import numpy as np"]
    header += [f'{symbol} = dace.symbol("{symbol}", dace.int64, positive=True)' for symbol in symbols]
    parameters = ", ".join(
        f"{name}: dace.{np.asarray(value).dtype}" + (f"[{', '.join(shapes[name])}]" if name in shapes else "")
        for name, value in zip(_parameters(program), program.arguments("tiny"), strict=True)
    )
    *helpers, outermost = (each.text for each in definitions(program, "dace_ports").values())
    outermost = f"def {program.name}({parameters}):\n" + outermost.split("):\n", 1)[1]
    return "\n\n\n".join(["\n".join(header), *(f"@dace.program\n{text}" for text in [*helpers, outermost])]) + "\n"


def load(program: Program) -> Start:
    os.environ.update(SETTINGS)
    warnings.simplefilter("ignore")
    # DaCe parses the text of NumPy's scalars, and expects bare numbers.
    np.set_printoptions(legacy="1.25")
    from dace.sdfg.utils import load_precompiled_sdfg

    path = store_source("dace", program, source(program))
    folder, finished = path.with_suffix(""), path.with_suffix(".built")
    if not finished.exists():
        _build(path, program.name, folder)
        finished.touch()
    compiled = load_precompiled_sdfg(str(folder))
    names, shapes = _parameters(program), _shapes(program)

    def start(case: Case) -> Run:
        # Its temporaries keep the sizes of the first call until it is finalised.
        if compiled._initialized:
            compiled.finalize()
        named = dict(zip(names, case.arguments, strict=True))
        axes = (pair for name, shape in shapes.items() for pair in zip(shape, named[name].shape, strict=True))
        sizes = {axis: length for axis, length in axes if axis.isidentifier()}
        return Run(lambda *arguments: compiled(**dict(zip(names, arguments, strict=True)), **sizes), case)

    return start


def _build(path: Path, name: str, folder: Path) -> None:
    import dace
    from dace.transformation.auto.auto_optimize import auto_optimize

    graph = auto_optimize(getattr(import_file(path), name).to_sdfg(simplify=True), dace.DeviceType.CPU)
    graph.build_folder = str(folder)
    graph.compile()


def _parameters(program: Program) -> list[str]:
    return list(inspect.signature(program.function).parameters)


def _shapes(program: Program) -> dict[str, list[str]]:
    groups = port_constant(program, "dace_ports", "SHAPES")[program.name]
    return {name: shape.split(", ") for names, shape in groups.items() for name in names.split()}
