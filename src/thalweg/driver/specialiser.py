"""What a compiled function and a region share: a new variant comes from the disk cache, or else from the compiler."""

import functools
import sys
import warnings
from typing import Any

from thalweg.driver.binding import MismatchError, bind, pass_guards
from thalweg.driver.dispatch import Dispatcher
from thalweg.driver.variants import Earlier, Heading, Refused, Variant, put_on, variants_on
from thalweg.errors import InternalError, InternalWarning, InvalidGraphError, Location, UnsupportedError
from thalweg.runtime.objects import Call
from thalweg.runtime.system.disk_cache import Shelf

FAILURES = (UnsupportedError, InternalError, InvalidGraphError, RecursionError, Warning)
"""What a compile can end in that Python would not. NumPy may warn while a constant is worked out."""

# Once this many variants of a function are on disk, their sizes count as seen, so that runs stop adding more.
_VARIANTS_BEFORE_GENERALISING = 4
_MOST_STORED_REFUSALS = 64
_reported: set[str] = set()


def as_refusal(failure: Exception) -> UnsupportedError:
    """A fault of the compiler is also reported, once."""
    if isinstance(failure, UnsupportedError):
        return failure.detached()
    if isinstance(failure, InternalWarning):
        raise failure
    summary = str(failure).partition("\n")[0]
    if isinstance(failure, InternalError) and summary not in _reported:
        _reported.add(summary)
        warnings.warn(f"{failure}\nThat part runs in Python.", InternalWarning, stacklevel=1)
    return UnsupportedError(summary)


def is_stale(refusal: UnsupportedError, call: Call) -> bool:
    """Whether the code that was refused has changed since."""
    if refusal.premises:
        code = tuple(g for g in refusal.premises.guards if g.path[0][0] == "callee" and g.path[-1][0] == "code")
        try:
            pass_guards(refusal.premises._replace(guards=code), call)
        except MismatchError:
            return True
    return False


def _fits(call: Call, seen: list[Heading], heading: Heading) -> bool:
    seen.append(heading)
    try:
        bind(heading.interface, heading.written, call)
    except MismatchError:
        return False
    return True


class Specialiser(Dispatcher):
    # Whether even the first variant leaves its sizes symbolic.
    sizes_vary = False
    is_stored = True
    most_variants = sys.maxsize
    # Whether Python runs what is refused.
    falls_back = False

    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__(options["target"])
        self._options = options

    def _shelf(self, call: Call) -> Shelf:
        raise NotImplementedError

    def _compile(self, call: Call, earlier: Earlier, cause: str) -> Variant:
        raise NotImplementedError

    def _stands(self, refusal: UnsupportedError) -> bool:
        """Whether a refusal holds for another call that has its premises."""
        return True

    def _compile_unless_refused(self, shelf: Shelf, call: Call, earlier: Earlier, cause: str) -> Variant:
        known: list[Heading] = []
        for stored in variants_on(shelf, functools.partial(_fits, call, known)):
            if self._stands(stored.refusal):
                raise stored.refusal.detached(stored.interface)
        try:
            return self._compile(call, earlier, cause)
        except UnsupportedError as refusal:
            if refusal.premises and len(known) < _MOST_STORED_REFUSALS:
                (kept := refusal.detached()).premises = None
                put_on(shelf, Refused(refusal.premises, refusal=kept))
            raise

    def _new_variant(self, call: Call, mismatch: MismatchError | None) -> Variant:
        earlier: list[Variant | Heading] = [variant for known in self._variants.values() for variant in known]
        shelf = None
        if len(earlier) >= self.most_variants:
            code = call.function.__code__
            raise UnsupportedError(
                f"`{code.co_name}` has been compiled {len(earlier)} times, and needs another variant because "
                f"{mismatch or 'it has a new number of arguments, or new keywords'}",
                "Pass what changes from call to call as a number or an array.",
                Location(code.co_filename, code.co_firstlineno, code.co_name),
            )
        if self._target != "interpreter" and self.is_stored:
            shelf, stored = self._shelf(call), list[Heading]()
            for variant in variants_on(shelf, functools.partial(_fits, call, stored)):
                self._disk_hits += 1
                return variant  # type: ignore[no-any-return]
            earlier += stored if len(stored) >= _VARIANTS_BEFORE_GENERALISING else []
        if shelf and self.falls_back:
            (refusals := Shelf("refused", shelf.folder.name)).name = f"{shelf.name}.refused"
            variant = self._compile_unless_refused(refusals, call, earlier, str(mismatch or ""))
        else:
            variant = self._compile(call, earlier, str(mismatch or ""))
        self._compiles += 1
        if shelf:
            put_on(shelf, variant)
        return variant
