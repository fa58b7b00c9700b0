"""The calls that one kernel gets: their lengths, where their arrays lie, and their masks."""

import enum
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from thalweg.testing.conformance.cases import Form
from thalweg.testing.conformance.inputs import Samples, Values
from thalweg.testing.conformance.settings import Settings
from thalweg.testing.conformance.targets import Kernel

LENGTHS = (0, 1, 10, 1001, 10001)
WIDTHS = (2, 4, 8, 16, 32, 64)


class Placement(enum.StrEnum):
    ALIGNED = "aligned"
    ELEMENT_OFF = "one element off alignment"
    BYTE_OFF = "one byte off alignment"
    PAGE_END = "with the inputs at the end of a page"


class Call(NamedTuple):
    """`positions` picks the samples. In a form that has no mask, `mask` is all set."""

    positions: Values
    mask: Values
    placement: Placement

    def __str__(self) -> str:
        return f"length {len(self.positions)}, {self.placement}"


def lengths_for(kernel: Kernel, quick: bool) -> list[int]:
    """Around one vector and around two, since the second may overlap the first or follow it."""
    widths = () if kernel.widths is None else {*kernel.widths, *(() if quick else WIDTHS)}
    lengths = {*LENGTHS, *(count * width + step for width in widths for count in (1, 2) for step in (-1, 0, 1))}
    return sorted({min(length, kernel.longest or length) for length in lengths})


def _mask(length: int, rng: np.random.Generator) -> Values:
    """Stretches that are all off, sparse, mixed, dense and all on, each long enough to fill a vector."""
    stretch = 2 * max(WIDTHS)
    density = rng.choice([0, 0.05, 0.5, 0.5, 0.5, 0.95, 1], length // stretch + 1)
    return rng.random(length) < density.repeat(stretch)[:length]


def calls_for(kernel: Kernel, form: Form, samples: Samples, settings: Settings) -> Iterator[Call]:
    """Short calls first, so that a failure is shown on the shortest. Last come all the samples in their order."""
    rng, total = np.random.default_rng(settings.seed), len(samples.operands[0])
    placements = list(Placement)
    draws = [
        (rng.integers(samples.varied, size=length), placement)
        for at, length in enumerate(lengths_for(kernel, settings.quick), settings.seed)
        # One element never fills a vector, so it is the surest way to a masked access.
        for placement in ([placements[at % len(placements)]] if settings.quick and length != 1 else placements)
    ]
    if kernel.longest is None:
        draws.append((np.arange(total), Placement.ALIGNED))
    for positions, placement in draws:
        if form != "masked":
            yield Call(positions, np.ones(len(positions), bool), placement)
        else:
            # With its complement, so that each lane is seen both on and off.
            mask = _mask(len(positions), rng)
            yield from (Call(positions, mask, placement), Call(positions, ~mask, placement))
