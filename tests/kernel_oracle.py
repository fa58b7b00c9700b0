"""Run a kernel every way that thalweg can, and compare each with its body in plain Python."""

import copy
import functools

from oracle import assert_same, interpreted, outcome, programs

import thalweg as tw


def for_any_size(kernel, target=None):
    made = tw.kernel(kernel, target=target)
    made._compiled.sizes_vary = True
    return made


def check_kernel(kernel, grid, *arguments, exact=True, targets=("cpu",), interpret=True):
    """Gives the arguments afterwards, or the exception."""

    def run(function):
        return outcome(function, copy.deepcopy(arguments))

    want = run(tw.kernel(kernel, target="python")[grid])
    ways = {f"{target}, symbolic": for_any_size(kernel, target)[grid] for target in targets}
    ways |= {target: tw.kernel(kernel, target=target)[grid] for target in (*targets, *["interpreter"] * interpret)}
    if interpret:
        launch = kernel._compiled.python_function
        for name, program in dict.fromkeys(programs(launch, (grid, *arguments)).items()):
            if name in ("relieve atomics", "insert polls"):
                ways[name] = functools.partial(interpreted(program, launch), grid)
        graph = kernel[grid].graph(*arguments)
        assert tw.Graph.from_json(graph.to_json()) == graph
        ways["stored"] = functools.partial(tw.compile(tw.Graph.from_json(graph.to_json())), grid)
    for name, way in ways.items():
        assert_same(run(way), want, exact, name)
    return want if isinstance(want, Exception) else want[1]
