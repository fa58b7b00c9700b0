"""What a sweep found."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from thalweg.target import host
from thalweg.testing.conformance.cases import Case, Signature
from thalweg.testing.conformance.settings import Settings
from thalweg.version import VERSION

FailureKind = Literal["value", "mask", "fence", "form", "error", "crash"]


class Failure(NamedTuple):
    """`details` are lines to show under the message. `command` runs the case again."""

    kind: FailureKind
    message: str
    details: tuple[str, ...] = ()
    command: str = ""


class Outcome(NamedTuple):
    """`results` counts the elements that were compared. `worst_ulp` is measured for rows with a bound in ULP."""

    case: Case
    failure: Failure | None = None
    calls: int = 0
    results: int = 0
    worst_ulp: float | None = None
    references: tuple[str, ...] = ()
    widths: tuple[int, ...] = ()

    def __str__(self) -> str:
        if not self.failure:
            return f"{self.case}: passed"
        _, message, details, command = self.failure
        return "\n    ".join([f"{self.case}: {message}", *details, f"$ {command}"])

    def to_data(self) -> dict[str, Any]:
        fields = self._asdict()
        signature, target, form = fields.pop("case")
        fields["failure"] = self.failure and self.failure._asdict()
        return {**signature._asdict(), "target": target, "form": form, "ok": not self.failure, **fields}


def command_for(signatures: Sequence[Signature], case: Case, settings: Settings) -> str:
    """A command that runs these signatures, on the case's target and in its form, with the same inputs."""
    options = {
        "operator": ",".join(dict.fromkeys(signature.operator for signature in signatures)),
        "dtype": case.signature.dtype,
        "result": ",".join(dict.fromkeys(signature.result for signature in signatures)),
        "target": case.target,
        "form": case.form,
        "seed": str(settings.seed),
    }
    words = [word for name, value in options.items() for word in (f"--{name}", value)] + ["--quick"] * settings.quick
    level = [f"THALWEG_CPU={shlex.quote(name)}"] if (name := os.environ.get("THALWEG_CPU")) else []
    return " ".join([*level, "thalweg conformance", shlex.join(words)])


@dataclass(frozen=True, repr=False)
class Results:
    """The outcomes in the order of the table. There are fewer than were `planned` if the sweep was stopped."""

    outcomes: Sequence[Outcome]
    planned: int
    settings: Settings
    seconds: float

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.failure]

    @property
    def ok(self) -> bool:
        return not self.failures and len(self.outcomes) == self.planned

    def __bool__(self) -> bool:
        return self.ok

    @property
    def summary(self) -> str:
        failed, left = len(self.failures), self.planned - len(self.outcomes)
        counts = {"passed": len(self.outcomes) - failed, "failed": failed, "not run": left}
        listed = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
        compared = sum(outcome.results for outcome in self.outcomes)
        return f"{listed} ({compared:,} results compared in {self.seconds:.1f} s)"

    def __repr__(self) -> str:
        return "\n".join([*map(str, self.failures), self.summary])

    def to_data(self) -> dict[str, Any]:
        return {
            "format": "thalweg.conformance",
            "version": 1,
            "thalweg": VERSION,
            "processor": {"triple": host().triple, "name": host().name, "vector_bytes": host().vector_bytes},
            "quick": self.settings.quick,
            "seed": self.settings.seed,
            "seconds": round(self.seconds, 3),
            "ok": self.ok,
            "planned": self.planned,
            "passed": len(self.outcomes) - len(self.failures),
            "failed": len(self.failures),
            "cases": [outcome.to_data() for outcome in self.outcomes],
        }
