"""The list of kernels, and which of them are kept back."""

from benchmarks.program import Function
from benchmarks.real.functions import RealFunction
from benchmarks.real.kernels.inputs import earth, learning, physics, series

_MAKERS = learning.KERNELS | earth.KERNELS | physics.KERNELS | series.KERNELS
_BUILDERS = physics.BUILDERS | series.BUILDERS
# It gives float64, from sums in float32 under `fastmath`. Without that option the two sides agree to the bit.
_TOLERANCES = {"fast_hdbscan.boruvka:parallel_boruvka": 1e-6}


class RealKernel(RealFunction):
    @property
    def maker(self) -> Function:
        return _MAKERS[self.place]

    @property
    def tolerance(self) -> float:
        return _TOLERANCES.get(self.place, 0.0)

    def load(self) -> Function:
        if self.place not in _BUILDERS:
            return super().load()
        arguments, keywords = _BUILDERS[self.place]()
        return super().load()(*arguments, **keywords)


KERNELS = [RealKernel(place, kept_back=at % 3 == 2) for at, place in enumerate(_MAKERS)]
