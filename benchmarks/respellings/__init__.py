"""Programs of the suite, each written again in three ways by a model that saw only its description."""

import importlib

from benchmarks.program import Function, load_program

_MODULES = "stencils", "factorisations", "tables", "formulas"


def spellings() -> dict[str, list[tuple[Function, str]]]:
    """For each program, its own function and then the others, with the label of their arithmetic."""
    found: dict[str, list[tuple[Function, str]]] = {}
    for module in (importlib.import_module(f"{__name__}.{name}") for name in _MODULES):
        for name, function in vars(module).items():
            program, _, how = name.partition("__")
            if program and how:
                own = found.setdefault(program, [(load_program(program).function, "")])
                own.append((function, module.ARITHMETIC.get(name, "")))
    return found
