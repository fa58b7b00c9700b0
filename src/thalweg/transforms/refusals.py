"""How a rewrite says why it declines."""

from typing import NamedTuple

from thalweg.errors import Location


class Refusal(NamedTuple):
    """The reason is in the user's terms, since `explain` shows it."""

    location: Location | None
    reason: str
