"""Compare one generated program with NumPy, and cut one that fails down to the lines that matter."""

import ast
import hashlib
import runpy
import warnings

import numpy as np
from generated.guard_pages import guarded
from generated.on_devices import on_device, scheduled, tuned
from generated.programs import run_strictly
from layouts import assert_same_layouts
from oracle import assert_same, interpreted, jit_symbolic, outcome, programs

import thalweg as tw
from thalweg.runtime.system.settings import every_region


def _comparable(value):
    """With every zero positive, since a maximum of tied zeros may have either sign."""
    if isinstance(value, tuple | list):
        return [_comparable(item) for item in value]
    is_float = isinstance(value, np.ndarray | np.generic | float) and np.asarray(value).dtype.kind == "f"
    return value + 0 if is_float else value


def _reference(source):
    """The plain program, with each right side read before its store. NumPy's strided 1-D copy does not always do so."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            node.value = ast.Call(ast.Name("read_first", ast.Load()), [node.value], [])
    names = {"read_first": lambda value: value.copy() if isinstance(value, np.ndarray) else value}
    exec(compile(ast.fix_missing_locations(tree), "<reference>", "exec"), names)
    return names["program"]


def compare(case, folder, each_pass=False, target="cpu"):
    """Raise unless the interpreter and the CPU, or else a GPU, give NumPy's results, writes and exception.

    With `each_pass` the graph is also validated and interpreted after every pass, which shows an access out of bounds.
    """
    try:
        _compare(case, folder, each_pass, target)
    except tw.UnsupportedError as refusal:
        # Only a whole program has passes and a symbolic form to check.
        if "reshaped view of a strided array" not in refusal.cause:
            raise
        with warnings.catch_warnings(action="ignore", category=tw.FallbackWarning), every_region():
            _compare(case._replace(is_symbolic=False), folder, False, target)


def _compare(case, folder, each_pass, target):
    path = folder / f"program_{hashlib.sha256(case.source.encode()).hexdigest()[:16]}.py"
    path.write_text(case.source)
    module = runpy.run_path(str(path))
    program, arguments = module["program"], module["arguments"]
    want = _comparable(outcome(_reference(case.source), arguments()))
    if target != "cpu":
        with tuned(tuning := int(path.stem[-8:], 16)):
            program_for_gpu = scheduled(program, arguments(), case.is_symbolic) if each_pass else None
            if program_for_gpu and not case.is_large:
                got = outcome(interpreted(program_for_gpu, program), arguments())
                assert_same(_comparable(got), want, path=f"interpreted, tuning {tuning}")
            got = outcome(on_device(program, arguments(), target, case.is_symbolic), arguments())
        return assert_same(_comparable(got), want, path=f"{target}, tuning {tuning}")
    if not case.is_large:
        runs = {"interpreter": tw.jit(program, target="interpreter")}
        if each_pass:
            stages = programs(program, arguments(), case.is_symbolic)
            runs |= {f"after {name}": interpreted(stage, program) for name, stage in stages.items()}
        for name, run in runs.items():
            assert_same(_comparable(outcome(run, arguments())), want, path=name)
    compiled = jit_symbolic(program, arguments()) if case.is_symbolic else tw.jit(program)
    for number in range(1 + len(case.later_setups)):
        make, name = module[f"arguments{number or ''}"], f"cpu, call {number}"
        got, plain = outcome(compiled, guarded(make())), outcome(_reference(case.source), make())
        assert_same(_comparable(got), _comparable(plain), path=name)
        assert_same_layouts(got, plain, name)


def _smaller(case):
    for name in case.results:
        yield case._replace(results=tuple(other for other in case.results if other != name))
    if case.later_setups:
        yield from (case._replace(later_setups=rest) for rest in (case.later_setups[1:], case.later_setups[:-1]))
    indents = [len(line) - len(line.lstrip()) for line in case.body]
    for at in reversed(range(len(indents))):
        end = next((end for end in range(at + 1, len(indents)) if indents[end] <= indents[at]), len(indents))
        if not (case.body[at].lstrip().startswith("w") and case.body[at].endswith("+= 1")):
            yield case._replace(body=case.body[:at] + case.body[end:])


def _is_valid(case):
    try:
        for setup in (*case.later_setups, case.setup):
            run_strictly(setup, [*case.body, *case.results])
    except (IndexError, ValueError):
        return True
    except Exception:
        return False
    return True


def reduced(case, failure):
    """A case with fewer lines and results, for which `failure` gives the same class of exception."""
    kind = type(failure(case))
    while found := next((c for c in _smaller(case) if _is_valid(c) and type(failure(c)) is kind), None):
        case = found
    return case
