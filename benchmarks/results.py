"""What a run of the suite found. `--json` writes these fields, with times in seconds."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from benchmarks.cases import Work
from benchmarks.contenders import NUMPY, OURS, SYMBOLIC
from benchmarks.limits import Limits
from benchmarks.trial import Outcome, Timed, Untimed


@dataclass(frozen=True)
class Comparison:
    """Every contender's outcome on one program at one size."""

    program: str
    kind: str
    kept_back: bool
    size: str
    dimensions: tuple[int, ...]
    work: Work
    outcomes: dict[str, Outcome]

    def timed(self) -> dict[str, Timed]:
        return {name: outcome for name, outcome in self.outcomes.items() if isinstance(outcome, Timed)}

    def peers(self) -> dict[str, Outcome]:
        return {name: outcome for name, outcome in self.outcomes.items() if name not in (OURS, SYMBOLIC)}

    def fastest_peer(self) -> str | None:
        seconds = {name: outcome.seconds for name, outcome in self.timed().items() if name in self.peers()}
        return min(seconds, key=seconds.__getitem__, default=None)

    def speed(self, contender: str | None, over: str | None) -> float | None:
        timed = self.timed()
        return timed[over].seconds / timed[contender].seconds if contender in timed and over in timed else None

    def over_numpy(self) -> float | None:
        return self.speed(OURS, NUMPY)

    def over_fastest(self) -> float | None:
        return self.speed(OURS, self.fastest_peer())


@dataclass(frozen=True)
class Results:
    """`peers_from` names the file of an earlier run, if the peers' times and the limits are that run's."""

    versions: dict[str, str]
    limits: Limits | None
    programs: list[Comparison]
    small_calls: list[Comparison] = field(default_factory=list)
    fixed_costs: dict[str, Outcome] = field(default_factory=dict)
    peers_from: str | None = None

    def succeeded(self) -> bool:
        outcomes = [outcome for row in self.programs + self.small_calls for outcome in row.outcomes.values()]
        return all(each.status in ("timed", "skipped") for each in [*outcomes, *self.fixed_costs.values()])

    def find(self, program: str, size: str) -> Comparison | None:
        return next((row for row in self.programs if (row.program, row.size) == (program, size)), None)

    def against(self, earlier: "Results", name: str) -> "Results":
        rows = [
            replace(row, outcomes=row.outcomes | earlier.find(row.program, row.size).peers()) for row in self.programs
        ]
        return replace(
            self, versions=earlier.versions | self.versions, limits=earlier.limits, programs=rows, peers_from=name
        )

    def followed_by(self, later: "Results") -> "Results":
        """Both runs as one. Where both have a program at a size, the later one counts."""
        rows = {(row.program, row.size): row for row in self.programs + later.programs}
        return Results(
            self.versions | later.versions,
            self.limits.best_with(later.limits) if self.limits and later.limits else self.limits or later.limits,
            list(rows.values()),
            later.small_calls or self.small_calls,
            self.fixed_costs | later.fixed_costs,
            later.peers_from or self.peers_from,
        )

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n")

    @staticmethod
    def load(path: Path) -> "Results":
        fields = json.loads(path.read_text())
        if limits := fields["limits"]:
            rates = {int(size): rate for size, rate in limits["bytes_per_second"].items()}
            fields["limits"] = Limits(**limits | {"bytes_per_second": rates})
        rows = {key: [_comparison(row) for row in fields[key]] for key in ("programs", "small_calls")}
        return Results(**fields | rows | {"fixed_costs": _outcomes(fields["fixed_costs"])})


def _comparison(row: dict[str, Any]) -> Comparison:
    parts = {
        "dimensions": tuple(row["dimensions"]),
        "work": Work(**row["work"]),
        "outcomes": _outcomes(row["outcomes"]),
    }
    return Comparison(**row | parts)


def _outcomes(outcomes: dict[str, Any]) -> dict[str, Outcome]:
    return {name: (Timed if each["status"] == "timed" else Untimed)(**each) for name, each in outcomes.items()}
