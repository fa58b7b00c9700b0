"""JAX's ports. Each returns the new values of the arguments that its program overwrites, and then the results.

JAX's shapes are static, so a slice whose length changes from step to step becomes a mask.
"""

from benchmarks.ports.jax_ports.algebra import *  # noqa: F403
from benchmarks.ports.jax_ports.grids import *  # noqa: F403
from benchmarks.ports.jax_ports.irregular import *  # noqa: F403
from benchmarks.ports.jax_ports.whole_arrays import *  # noqa: F403
