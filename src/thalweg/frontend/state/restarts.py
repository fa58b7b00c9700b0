"""What one evaluation of a function finds out that an earlier part of it needed to know.

A call is inlined until it turns out to repeat, and by then its first copies have been evaluated. So the finding
is recorded and evaluation starts again. Findings only accumulate, so this ends.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NoReturn

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.state.forms import Forms
from thalweg.frontend.state.values import alternatives_of, is_number

_MOST_STEPS = 200_000
BOXED = "boxed"
"""With a site, it is promoted once what is made there must lie in memory."""
SHARES_FLOATS = "shares floats"
"""Noted of a site in whose rows two items may hold one float."""
HEAP = "heap"
"""Noted of a site that `heapq` works on."""
ONE_OBJECT = "one object"
"""Noted of a site whose static containers are changed, or told apart, so that no copy can stand for one."""


class Loan(NamedTuple):
    """A container of the caller's that the program changes, as `rows.as_stored` gives it, and where that first is."""

    container: Any
    location: Location | None
    only_grows: bool


class Restart(Exception):
    """Evaluate the function again."""


class TooMuchWork(Exception):
    """Evaluation has used up its steps. Unlike a refusal, this is not answered by trying another way."""


class Restarts:
    """A site is where a list or a record is made, or what is called."""

    def __init__(self, most_steps: int | None = None) -> None:
        self._promoted: set[Any] = set()
        self._barred: dict[Any, UnsupportedError] = {}
        self._doubted: dict[Any, bool] = {}
        self.forms = Forms()
        self.loans: dict[Any, Loan] = {}
        """By their paths."""
        self.hints: dict[Any, set[Any]] = {}
        """What spares a loop its trial trips when it is evaluated again. Nothing's meaning depends on it."""
        self._noted: set[tuple[Any, str]] = set()
        self._asked: set[tuple[Any, str]] = set()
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
        return site in self._promoted and not self.is_barred(site)

    def promote(self, *sites: Any) -> NoReturn:
        """A container of the caller's has no site."""
        for refusal in filter(None, map(self._barred.get, sites)):
            raise UnsupportedError(refusal.cause, refusal.remedy, refusal.location)
        if None in sites or all(map(self.is_promoted, sites)):
            raise UnsupportedError("compiled code cannot change this container in this way", "Use an array.")
        self._promoted.update(sites)
        self._doubted |= dict.fromkeys(self._doubted.keys() & sites, False)
        self.restart()

    def box(self, *sites: Any) -> NoReturn:
        self.promote(*sites, *((site, BOXED) for site in sites))

    def note(self, site: Any, use: str) -> None:
        """The program does this with what is made at the site."""
        is_new = (site, use) not in self._noted
        self._noted.add((site, use))
        if is_new and (site, use) in self._asked:
            self.restart(forgets=False)

    def is_noted(self, site: Any, use: str) -> bool:
        self._asked.add((site, use))
        return (site, use) in self._noted

    def is_barred(self, site: Any) -> bool:
        return site in self._barred or self._doubted.get(site, False)

    def bar(self, site: Any, refusal: UnsupportedError) -> NoReturn:
        """The general representation does not serve. Unrolling a loop may yet keep the site's lists static."""
        self.require_fresh_forms()
        self._barred[site] = refusal
        self.restart()

    def bar_all_but_numbers(self, refusal: UnsupportedError) -> None:
        """Start again, if there are run-time lists of other things."""
        items = {site: layout.forms.get("item") for site, layout in self.forms.layouts.items()}
        sites = [
            site for site, form in items.items() if form and not all(map(is_number, alternatives_of(form.pattern)))
        ]
        if new := dict.fromkeys((site for site in sites if site not in self._barred), refusal):
            self._barred |= new
            self.restart()

    def doubt(self, site: Any) -> None:
        """Try once more to keep the site's lists static, as their arrays can then be fused."""
        if site not in self._doubted:
            self._doubted[site] = True
            self.restart()

    def restart(self, forgets: bool = True) -> NoReturn:
        """What rows hold is learnt again whenever a representation changes."""
        self.forms.restart(forgets)
        self._asked.clear()
        raise Restart

    def require_fresh_forms(self) -> None:
        if self.forms.are_stale:
            self.restart(forgets=False)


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
