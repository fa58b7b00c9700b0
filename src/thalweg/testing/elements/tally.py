"""Gather the mismatches of an array tile by tile, in memory that does not grow with their number."""

import numpy as np

from thalweg.testing.elements.distances import Distances, may_differ, screen
from thalweg.testing.elements.limits import Limits
from thalweg.testing.elements.mismatch_map import MismatchMap
from thalweg.testing.elements.number_types import Array
from thalweg.testing.elements.report import WORST_KEPT, Mismatch
from thalweg.testing.elements.tiles import Tile, tiles

# Where under one element in this many differs, those are picked out before they are measured.
_SPARSE = 16
_SAMPLE_STEP = 61


def _are_few(count: int, tile: Tile) -> bool:
    return count * _SPARSE < len(tile.actual)


def _largest(values: Array) -> Array:
    """The positions of the few largest values, the first among equals."""
    positions = np.arange(min(len(values), WORST_KEPT * _SAMPLE_STEP))
    if len(positions) < len(values):
        # A sample gives a floor that few values exceed, at a fraction of the cost of a partition.
        floor = np.sort(values[::_SAMPLE_STEP])[-WORST_KEPT]
        positions = np.flatnonzero(values > floor)
        if len(positions) < WORST_KEPT:
            positions = np.concatenate([positions, np.flatnonzero(values == floor)[:WORST_KEPT]])
    return positions[np.argsort(-values[positions], kind="stable")[:WORST_KEPT]]


class Tally:
    """The mismatches found so far in an array, by one set of limits."""

    def __init__(self, where: MismatchMap, limits: Limits, cap: Limits | None, signed_zeros: bool) -> None:
        self._map, self._limits, self._cap, self._signed_zeros = where, limits, cap, signed_zeros
        self.count = self.beyond_cap = 0
        self.max_error: float = 0
        self.max_ulp: float = 0
        # Severities, indices, results and references, the worst first.
        self._worst: list[Array] = []

    def scan(self, actual: Array, expected: Array, origin: tuple[int, ...]) -> None:
        with np.errstate(all="ignore"):
            for tile in tiles(actual, expected, origin):
                suspects, count = self._suspects(tile)
                if count:
                    self._measure(tile, np.flatnonzero(suspects) if _are_few(count, tile) else None)

    def _suspects(self, tile: Tile) -> tuple[Array, int]:
        """The elements that the quick tests do not clear, and their number."""
        suspects = may_differ(tile.actual, tile.expected)
        count = int(np.count_nonzero(suspects))
        if _are_few(count, tile) or self._signed_zeros:
            return suspects, count
        if screened := screen(tile.actual, tile.expected, self._limits):
            errors, doubtful = screened
            count = int(np.count_nonzero(suspects := suspects & doubtful))
            if _are_few(count, tile):
                if doubtful.any():
                    np.putmask(errors, doubtful, 0)
                self.max_error = max(self.max_error, errors.max().item())
        return suspects, count

    def _measure(self, tile: Tile, picked: Array | None) -> None:
        chosen = slice(None) if picked is None else picked
        distances = Distances(tile.actual[chosen], tile.expected[chosen], self._signed_zeros)
        self.max_error = max(self.max_error, distances.largest)
        if self._limits.counts_steps:
            self.max_ulp = max(self.max_ulp, distances.most_steps)
        wrong = distances.beyond(self._limits)
        if not (count := int(np.count_nonzero(wrong))):
            return
        self.count += count
        if _are_few(count, tile):
            positions = np.flatnonzero(wrong) if picked is None else picked[wrong]
            self._map.add_indices(tile.indices(positions))
            if picked is None:
                picked, wrong = positions, wrong[positions]
                distances = Distances(tile.actual[picked], tile.expected[picked], self._signed_zeros)
        else:
            self._map.add_mask(tile, wrong)
        if self._cap:
            self.beyond_cap += int(np.count_nonzero(wrong & distances.beyond(self._cap)))
        self._keep_worst(tile, picked, wrong, distances.severity(self._limits))

    def _keep_worst(self, tile: Tile, picked: Array | None, wrong: Array, severity: Array) -> None:
        is_full = self._worst and len(self._worst[0]) == WORST_KEPT
        if is_full and np.fmax.reduce(severity) <= self._worst[0][-1]:
            return
        np.putmask(severity, ~wrong, -1)
        top = _largest(severity)
        top = top[wrong[top]]
        positions = top if picked is None else picked[top]
        found = [severity[top], tile.indices(positions), tile.actual[positions], tile.expected[positions]]
        if self._worst:
            found = [np.concatenate(pair) for pair in zip(self._worst, found, strict=True)]
        kept = _largest(found[0])
        self._worst = [column[kept] for column in found]

    def worst(self, rank: int) -> list[Mismatch]:
        """`rank` is that of the user's array, which may have no axis."""
        if not self._worst:
            return []
        _, indices, actual, expected = self._worst
        with np.errstate(all="ignore"):
            errors = Distances(actual, expected)
            return [
                Mismatch(
                    tuple(index[:rank]), actual[at], expected[at], error, errors.relative_at(at), errors.steps_at(at)
                )
                for at, (index, error) in enumerate(zip(indices.tolist(), errors.absolute.tolist(), strict=True))
            ]
