"""What a comparison found."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from thalweg.testing.elements.limits import Limits
from thalweg.testing.elements.mismatch_map import MismatchMap

WORST_KEPT = 10


class Mismatch(NamedTuple):
    """One wrong value, with its absolute error, its relative error and its distance in ULP.

    `part` is "elements", "outside" (the region), or of a packed matrix "padding", "bias", "zero_points" or "scales".
    """

    index: tuple[int, ...]  # type: ignore[assignment]
    actual: Any
    expected: Any
    error: float
    relative_error: float
    ulp: float
    part: str = "elements"

    def __str__(self) -> str:
        errors = f"error {self.error:.3g}, relative {self.relative_error:.3g}, {self.ulp:.6g} ULP"
        part = "" if self.part == "elements" else f"{self.part} "
        return f"{part}{list(self.index)}: {self.actual!s} is not {self.expected!s} ({errors})"


@dataclass(frozen=True, repr=False)
class Report:
    """True if the result passes. `problems` gives each reason why it does not.

    `count` is the number of wrong values of every kind. `size` elements were held to the limits, and the budget lets
    `allowed` of those be wrong. `max_error` and `max_ulp` cover the ones that pass too; the latter is measured only
    under `ulp` or `bits`.
    """

    problems: tuple[str, ...] = ()
    count: int = 0
    size: int = 0
    allowed: int = 0
    worst: tuple[Mismatch, ...] = ()
    map: MismatchMap | None = None
    max_error: float = 0
    max_ulp: float | None = None
    limits: Limits = field(default_factory=Limits)

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def joined(self, other: "Report") -> "Report":
        """With the findings about another part of the same result, some of which always stay among the worst."""
        theirs = other.worst[: max(WORST_KEPT - len(self.worst), WORST_KEPT // 3)]
        worst = self.worst[: WORST_KEPT - len(theirs)] + theirs
        return replace(self, problems=self.problems + other.problems, count=self.count + other.count, worst=worst)

    def __repr__(self) -> str:
        within = f", {self.count:,} of them by the budget" if self.count else ""
        lines = list(self.problems) or [f"all {self.size:,} elements pass ({self.limits}){within}"]
        if self.worst:
            lines += ["worst:", *(f"  {mismatch}" for mismatch in self.worst)]
        if self.map and self.map.counts.size > 1 and self.map.counts.any():
            lines.append(str(self.map))
        return "\n".join(lines)


class ComparisonError(AssertionError):
    """A result is wrong. `report` says how."""

    def __init__(self, report: Any) -> None:
        super().__init__(report)
        self.report = report
