"""JAX with 64-bit types. Data is on its device already, integers are static, and overwritten arguments are donated."""

import importlib

import jax
import jax.numpy as jnp
import numpy as np

from benchmarks.answers import Answer
from benchmarks.cases import Case
from benchmarks.on_devices import device
from benchmarks.peers.sources import BUILD_FOLDER, port_module
from benchmarks.program import Function, Program
from benchmarks.runs import Run, Start


class JaxRun(Run):
    """A port returns the new values of the arguments that the program overwrites, and then the program's results."""

    def __init__(self, port: Function, case: Case) -> None:
        self.case = case
        static = [at for at, value in enumerate(case.arguments) if isinstance(value, int)]
        self._positions = [at for at in range(len(case.arguments)) if at not in static]
        values = [value if at in static else jnp.array(value) for at, value in enumerate(case.arguments)]
        compiled = jax.jit(port, static_argnums=static, donate_argnums=case.written).lower(*values).compile()
        self.arguments = jax.block_until_ready([values[at] for at in self._positions])
        self.function = lambda *arguments: jax.block_until_ready(compiled(*arguments))

    def restore(self) -> None:
        for at in self.case.written:
            self.arguments[self._positions.index(at)] = jnp.array(self.case.arguments[at]).block_until_ready()

    def answer(self, returned: object) -> Answer:
        outputs = [np.asarray(output)[()] for output in jax.tree.leaves(returned)]
        arguments = tuple(
            outputs.pop(0) if at in self.case.written else value for at, value in enumerate(self.case.arguments)
        )
        return Answer(tuple(outputs) if len(outputs) > 1 else next(iter(outputs), None), arguments)


def load(program: Program) -> Start:
    jax.config.update("jax_platforms", device().partition(":")[0])
    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_compilation_cache_dir", str(BUILD_FOLDER / "jax"))
    jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
    # Without a port, the program's own source is traced.
    port = getattr(importlib.import_module(port_module(program, "jax_ports")), program.name, program.function)
    return lambda case: JaxRun(port, case)
