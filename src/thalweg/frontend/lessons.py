"""What one evaluation of a function finds out that an earlier part of it needed to know.

A list is static until it turns out to grow in a loop, and by then its creation has been evaluated. So the finding
is recorded and evaluation starts again. Findings only accumulate, so this ends.
"""

from collections import defaultdict
from typing import Any, NoReturn

from thalweg.errors import UnsupportedError
from thalweg.frontend.forms import Form, widen

# What is promoted more often than this has no more general representation.
_MOST_LEVELS = 4
_MOST_STEPS = 200_000


class Restart(Exception):
    """Evaluate the function again."""


class TooMuchWork(Exception):
    """Evaluation has used up its steps. Unlike a refusal, this is not answered by trying another way."""


class Lessons:
    """A site is where a list or a record is made, or the definition of a recursive function."""

    def __init__(self) -> None:
        self._levels: dict[Any, int] = defaultdict(int)
        self._forms: dict[Any, list[Form]] = defaultdict(list)
        self._relied_on: set[Any] = set()
        self._steps = 0
        self.held: dict[Any, Any] = {}

    def count_step(self, cost: int = 1) -> None:
        """Steps are counted over all the evaluations of one function."""
        self._steps += cost
        if self._steps > _MOST_STEPS:
            raise TooMuchWork

    def level(self, site: Any) -> int:
        """How many times what is made at the site has proved to need a more general representation."""
        return self._levels[site]

    def promote(self, *sites: Any) -> NoReturn:
        for site in sites:
            self._levels[site] += 1
            if self._levels[site] > _MOST_LEVELS:
                raise UnsupportedError(
                    "this list or object cannot be changed in this way", "Make it inside the function."
                )
        self._restart()

    def forms(self, site: Any) -> tuple[Form, ...]:
        """The forms of the values that the site holds at run time."""
        self._relied_on.add(site)
        return tuple(self._forms[site])

    def learn(self, site: Any, forms: list[Form]) -> None:
        known = self._forms[site]
        self._forms[site] = wider = widen([*known, *forms])
        if wider != known and site in self._relied_on:
            self._restart()

    def _restart(self) -> NoReturn:
        self._relied_on.clear()
        raise Restart
