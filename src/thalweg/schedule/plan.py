"""What every scheduling pass is given: the processor, and the log that `explain` shows."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from thalweg.errors import Location
from thalweg.target import Processor
from thalweg.transforms.refusals import Refusal

_Made = TypeVar("_Made")


class Note(NamedTuple):
    location: Location | None
    text: str


@dataclass
class Plan:
    processor: Processor
    fastmath: bool = False
    has_vendor_products: bool = False
    hides_later_trips: bool = False
    """Whether no write of a trip after one that fails may be seen, as when a `try` or a `with` is around the code."""
    is_for_cluster: bool = False
    users_loops: set[Location | None] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)

    def note(self, location: Location | None, text: str) -> None:
        self.notes.append(Note(location, text))

    def taken(self, answer: _Made | Refusal, what: str) -> _Made | None:
        """What a rewrite made. If it declined, the log says that the code is not `what` it would have been, and why."""
        if isinstance(answer, Refusal):
            self.note(answer.location, f"not {what}: {answer.reason}")
            return None
        return answer
