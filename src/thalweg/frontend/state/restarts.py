"""What one evaluation of a function finds out that an earlier part of it needed to know.

A call is inlined until it turns out to repeat, and by then its first copies have been evaluated. So the finding
is recorded and evaluation starts again. Findings only accumulate, so this ends.
"""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.values import NumberType

_MOST_STEPS = 200_000


class Restart(Exception):
    """Evaluate the function again."""


class TooMuchWork(Exception):
    """Evaluation has used up its steps. Unlike a refusal, this is not answered by trying another way."""


class Restarts:
    """A site is where a list or a record is made, or what is called."""

    def __init__(self, most_steps: int | None = None) -> None:
        self._promoted: set[Any] = set()
        self._barred: dict[Any, UnsupportedError] = {}
        self._types: dict[Any, dict[NumberType, None]] = defaultdict(dict)
        self._relied_on: set[Any] = set()
        self._steps_left = most_steps or _MOST_STEPS

    def count_step(self, cost: int = 1) -> None:
        """Steps are counted over all the evaluations of one function."""
        self._steps_left -= cost
        if self._steps_left < 0:
            raise TooMuchWork

    @contextlib.contextmanager
    def repeated(self, times: int) -> Iterator[None]:
        """Give up now if the steps would run out in so many trips like this one."""
        before = self._steps_left
        yield
        if (before - self._steps_left) * (times - 1) > 2 * self._steps_left:
            raise TooMuchWork

    def is_promoted(self, site: Any) -> bool:
        """Whether what is made at the site has proved to need its general representation."""
        return site in self._promoted and site not in self._barred

    def promote(self, *sites: Any) -> NoReturn:
        """A list of the caller's has no site."""
        for refusal in filter(None, map(self._barred.get, sites)):
            raise UnsupportedError(refusal.cause, refusal.remedy, refusal.location)
        if None in sites or self._promoted.issuperset(sites):
            raise UnsupportedError("compiled code cannot change this list in this way", "Use an array.")
        self._promoted.update(sites)
        self._restart()

    def is_barred(self, site: Any) -> bool:
        return site in self._barred

    def bar(self, site: Any, refusal: UnsupportedError) -> NoReturn:
        """The general representation does not serve. Unrolling a loop may yet keep the site's lists static."""
        self._barred[site] = refusal
        self._restart()

    def item_types(self, site: Any) -> tuple[NumberType, ...]:
        """Those of the numbers that the site's lists hold at run time."""
        self._relied_on.add(site)
        return tuple(self._types[site])

    def learn(self, site: Any, types: list[NumberType]) -> None:
        is_new = not self._types[site].keys() >= set(types)
        self._types[site] |= dict.fromkeys(types)
        if is_new and site in self._relied_on:
            self._restart()

    def _restart(self) -> NoReturn:
        self._relied_on.clear()
        raise Restart


def checkpoint(*objects: object) -> Callable[[], None]:
    """What puts the attributes of these objects back as they are now, with the items of their lists, dicts and sets."""
    attributes = [(vars(one), dict(vars(one))) for one in objects]
    held: list[Any] = [part for _, own in attributes for part in own.values() if type(part) in (list, dict, set)]
    saved = attributes + [(part, part.copy()) for part in held]

    def restore() -> None:
        for part, items in saved:
            part.clear()
            (part.extend if isinstance(part, list) else part.update)(items)

    return restore
