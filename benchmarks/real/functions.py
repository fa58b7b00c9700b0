"""The list of functions, and which of them are kept back."""

import random
from dataclasses import dataclass
from pkgutil import resolve_name

import numpy as np

from benchmarks.program import Function
from benchmarks.real.inputs import earth_and_sky, matter, signals, statistics

_MAKERS = statistics.FUNCTIONS | earth_and_sky.FUNCTIONS | matter.FUNCTIONS | signals.FUNCTIONS
# The plain function's own answer moves by more than the usual tolerance when its inputs move by one ULP.
_TOLERANCES = {
    # It takes the arccosine of numbers next to one.
    "MDAnalysis.analysis.helix_analysis:helix_analysis": 1e-6,
    # These give float64, from distances in float32.
    "biotite.structure:gyration_radius": 2e-5,
    "biotite.structure:lddt": 1e-4,
}


@dataclass(frozen=True)
class RealFunction:
    """`place` is as "module:Class.method"."""

    place: str
    kept_back: bool

    @property
    def name(self) -> str:
        return self.place.replace(":", ".")

    @property
    def package(self) -> str:
        return self.name.partition(".")[0]

    @property
    def tolerance(self) -> float:
        return _TOLERANCES.get(self.place, 0.0)

    def load(self) -> Function:
        return resolve_name(self.place)

    @property
    def maker(self) -> Function:
        return _MAKERS[self.place]

    def arguments(self) -> tuple[tuple, dict]:
        """New and equal each time. The global generators are seeded too, since some functions draw from them."""
        random.seed(0)
        np.random.seed(0)
        return self.maker(np.random.default_rng(0))


FUNCTIONS = [RealFunction(place, kept_back=at % 3 == 2) for at, place in enumerate(_MAKERS)]
