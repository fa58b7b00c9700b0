"""What a run of the suite found. `--json` writes these fields, with times in seconds."""

from dataclasses import dataclass

from benchmarks.limits import Limits
from benchmarks.overheads import ImportTimes
from benchmarks.program import Work
from benchmarks.trial import Outcome, Timed, Untimed


@dataclass(frozen=True)
class Comparison:
    """Every contender's outcome on one program at one size."""

    program: str
    size: str
    work: Work
    outcomes: dict[str, Outcome]

    def timed(self) -> dict[str, Timed]:
        return {name: outcome for name, outcome in self.outcomes.items() if isinstance(outcome, Timed)}

    def fastest_peer(self) -> str | None:
        seconds = {name: outcome.seconds for name, outcome in self.timed().items() if name != "thalweg"}
        return min(seconds, key=seconds.__getitem__, default=None)


@dataclass(frozen=True)
class Results:
    versions: dict[str, str]
    limits: Limits | None
    programs: list[Comparison]
    imports: ImportTimes | Untimed | None
    small_calls: list[Comparison]

    def succeeded(self) -> bool:
        outcomes = [outcome for row in self.programs + self.small_calls for outcome in row.outcomes.values()]
        return not any(isinstance(each, Untimed) and each.status != "skipped" for each in [*outcomes, self.imports])
