"""Put off operations on tensors, so that they fuse, in such a way that no program can tell.

A tensor's term is a pattern, its leaves in order, and a stamp. A formula may wait only while nothing can change its
leaves unseen:

- Before we write to memory or lend it out, the formulas that read it are computed.
- An operation on memory that is out on loan, or that is another library's, is computed at once.
- A write of a formula waits too, until the next thing that is computed. By then its temporaries have died, and are
  known not to be needed. Its statement has ended, so it outlives an exception that comes before it is done.

A stamp is a list that is empty if the term may go into a larger one as it is. For memory it holds the loans. For a
formula it fills when any formula is computed: one that is still wanted after that is worth storing.
"""

from __future__ import annotations

import contextlib
import sys
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Self, TypeAlias

import numpy as np

from thalweg.api.tensors.patterns import (
    FLOAT,
    PATTERNS,
    Pattern,
    ShapeRule,
    array_leaf,
    broadcast,
    constant_leaf,
    inferred,
    opaque,
    remember,
)
from thalweg.api.tensors.whole_calls import WholeCall
from thalweg.runtime.devices import DeviceView
from thalweg.runtime.pending import LOCK, PENDING
from thalweg.runtime.tensors import Viewed, count_write
from thalweg.runtime.traces import Template

Term: TypeAlias = tuple[Pattern, tuple[Any, ...], Any]

# A formula with more nodes or bytes than the first two may be a chain that grows in a loop. None gets past the third.
_LONG, _HEAVY, _LONGEST = 48, 2**28, 400
_MOST_PENDING = 64

_new, _reference, _pend, _forget = object.__new__, weakref.ref, PENDING.add, PENDING.discard
# The stamps of a formula that has raised once, and of one that has given up.
_TRIED, _FAILED = ("tried",), ("failed",)
_stamp: list[None] = []
_writes: list[_Write] = []
_visits: dict[object, int] = {}
_cuts: set[object] = set()


class Lazy(Viewed):
    __slots__ = ("__weakref__", "_term")
    _term: Term

    @classmethod
    def over(cls, view: Any, loans: Any = None) -> Self:
        """The tensor for an ndarray or a device's view, not copied. With no `loans`, nothing else has the memory."""
        made = _new(cls)
        made._view, made._term = view, (array_leaf(view), (view,), [] if loans is None else loans)
        return made

    @classmethod
    def among(cls, view: Any, others: Iterable[Any], loans: Any = None) -> Self:
        """For a view that may be of the memory of one of these tensors or NumPy arrays."""
        for other in others:
            if np.may_share_memory(view, other._view if isinstance(other, Lazy) else other):
                return cls.over(view, other._term[2] if isinstance(other, Lazy) else [None])
        return cls.over(view, loans)

    def _as_scalar(self) -> Self:
        """Have a new tensor stand for a scalar of NumPy's, if it has no axes."""
        self._term = array_leaf(view := self._complete(), not view.ndim), *self._term[1:]
        return self

    def _complete(self) -> Any:
        """The view, with all that was asked of its memory done."""
        if _writes:
            _finish_writes()
        if self._term[0].template:
            with LOCK:
                pattern, leaves, stamp = self._term
                if stamp is _FAILED:
                    raise leaves[0]
                if pattern.template:
                    self._view = view = _run(pattern, leaves)
                    pattern.stored = stored = pattern.stored or array_leaf(view, pattern.is_scalar)
                    self._term = stored, (view,), []
        return self._view

    def _clear_the_way(self) -> None:
        """Compute it for the sake of other work. A lasting error is for whoever uses this tensor."""
        _finish_writes()
        try:
            self._complete()
        except Exception as error:
            pattern, leaves, stamp = self._term
            if pattern.template and (stamp is _TRIED or stamp is _FAILED or isinstance(error, MemoryError)):
                self._term = pattern, (error,), _FAILED
                return
            # It may be a signal handler's, and say nothing of this formula.
            self._term = pattern, leaves, _TRIED if pattern.template else stamp
            raise

    def _unread(self) -> Any:
        """The view, which no pending formula reads any more."""
        view = self._complete()
        if PENDING:
            _complete_readers(view, _prune())
        return view

    def _lend(self) -> Any:
        """A plain ndarray. The memory is out on loan for as long as that, or any view of it, lives."""
        loan = (self._complete() if self._term[0].template else self._unread()).view(_Loan)
        loan.loans = loans = self._term[2]
        loans.append(None)
        # NumPy gives a view the first base that it finds with a base of another class than the view's.
        return loan.view(_Cover).view(np.ndarray)

    def _give_away(self) -> None:
        """For a loan whose end we shall not see."""
        self._unread()
        if True not in (loans := self._term[2]):
            loans.insert(0, True)


class _Loan(np.ndarray[Any, Any]):
    __slots__ = ("loans",)
    loans: Any

    def __del__(self) -> None:
        # NumPy gives this class to any view that is taken of a loan directly, and such a view has none to end.
        getattr(self, "loans", [None]).pop()


class _Cover(np.ndarray[Any, Any]):
    __slots__ = ()


def _age() -> None:
    global _stamp
    old, _stamp = _stamp, []
    old.append(None)


@contextlib.contextmanager
def keeping_young() -> Iterator[None]:
    """What is computed inside, for our own needs, makes no formula old. Assumes that it asks for no write."""
    global _stamp
    with LOCK:
        current, _stamp = _stamp, []
        try:
            yield
        finally:
            _age()
            _stamp = current


def _run(work: Pattern | WholeCall, leaves: Sequence[Any]) -> Any:
    global _stamp
    _stamp.append(None)
    _stamp = []
    return work.run(*leaves)


def _prune() -> list[Any]:
    """Drop what is done, and give the rest."""
    waiting = []
    for entry in [*PENDING]:
        if (work := entry()) is not None and work._term[0].template and work._term[2] is not _FAILED:
            waiting.append(entry)
        else:
            _forget(entry)
    return waiting


def _make_room() -> None:
    waiting = [work for entry in _prune() if (work := entry()) is not None]
    # The old ones have had their chance to be part of something larger.
    for work in sorted(waiting, key=lambda work: not work._term[2])[: -_MOST_PENDING // 2]:
        work._clear_the_way()


def _complete_readers(view: Any, entries: Iterable[Any]) -> None:
    for entry in entries:
        if isinstance(work := entry(), Lazy) and (term := work._term)[0].template:
            if any(isinstance(leaf, np.ndarray) and np.may_share_memory(leaf, view) for leaf in term[1]):
                work._clear_the_way()


class _Write:
    """`earlier` are the formulas that must not see it."""

    def __init__(self, pattern: Pattern, leaves: tuple[Any, ...]) -> None:
        self._term: Term = pattern, leaves, ()
        self.target, self.earlier, self.call = leaves[0], _prune(), WholeCall(*pattern.function_for(leaves))
        self.is_running = self.has_failed = False

    def _clear_the_way(self) -> None:
        _finish_writes()

    def run(self) -> None:
        _complete_readers(self.target, self.earlier)
        try:
            _run(self.call, ())
        except Exception:
            # All work on tensors waits for this, so it cannot be tried for ever. NumPy has the last try.
            if self.has_failed:
                self.end()
                if not self.call.is_made and not isinstance(self.target, DeviceView):
                    with np.errstate(all="ignore"):
                        self.call.function.python_function(*self.call.arguments)
            self.has_failed = True
            raise
        self.end()

    def end(self) -> None:
        self._term = FLOAT, (), ()
        if self in _writes:
            _writes.remove(self)


def _finish_writes() -> None:
    with LOCK:
        while _writes and not (write := _writes[0]).is_running:
            try:
                write.is_running = True
                write.run()
            finally:
                write.is_running = False


def _terms(operands: Sequence[Any]) -> tuple[tuple[Pattern, ...], tuple[Any, ...], bool]:
    """The operands' patterns, all their leaves, and whether others may write any of those."""
    for old in [each for each in operands if isinstance(each, Lazy) and each._term[0].template and each._term[2]]:
        old._complete()
    patterns, leaves, is_exposed = list[Pattern](), tuple[Any, ...](), False
    for operand in operands:
        if isinstance(operand, Lazy):
            pattern, own, stamp = operand._term
            is_exposed |= bool(stamp) and not pattern.template
        elif isinstance(operand, np.ndarray):
            pattern, own, is_exposed = array_leaf(operand), (operand,), True
        else:
            pattern, own = FLOAT if type(operand) is float else constant_leaf(operand), (operand,)
        patterns.append(pattern)
        leaves += own
    return tuple(patterns), leaves, is_exposed


def _pattern(
    template: Template, operands: tuple[Pattern, ...], rule: ShapeRule, extra: tuple[int, ...] = ()
) -> Pattern:
    """The template and `extra` determine the rule. Long patterns have keys that the quick operators do not find."""
    key = template, *operands, *extra
    if found := PATTERNS.get(key) or PATTERNS.get((*key, None)):
        return found
    made = inferred(template, operands, rule)
    return remember((*key, None) if _is_long(made) or made.dtype is None else key, made)


def _is_long(pattern: Pattern) -> bool:
    return pattern.size > _LONG or pattern.held > _HEAVY


def _closes_a_loop(pattern: Pattern) -> bool:
    """Whether the user's line has made a shorter formula before. A chain is always cut there, so its pieces repeat."""
    frame: Any = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("thalweg."):
        frame = frame.f_back
    site = frame.f_code, frame.f_lasti
    if len(_visits) > _LONGEST:
        _visits.clear()
    if _visits.setdefault(site, pattern.size) < pattern.size:
        _cuts.add(site)
    return site in _cuts


def record(
    template: Template,
    operands: Sequence[Any],
    rule: ShapeRule = broadcast,
    may_raise: bool = False,
    key: tuple[int, ...] = (),
) -> Any:
    """A tensor for the operation, or None if its dtype is not one of ours. `may_raise` is about the data."""
    patterns, leaves, is_exposed = _terms(operands)
    if (pattern := _pattern(template, patterns, rule, key)).dtype is None:
        return None
    made = _new(next(type(operand) for operand in operands if isinstance(operand, Lazy)))
    made._term = pattern, leaves, _stamp
    if is_exposed or may_raise or (_is_long(pattern) and (pattern.size > _LONGEST or _closes_a_loop(pattern))):
        made._complete()
    else:
        _pend(_reference(made, _forget))
        if len(PENDING) > _MOST_PENDING:
            _make_room()
    return made


def write(template: Template, target: Any, operands: Sequence[Any], rule: ShapeRule, may_raise: bool = False) -> None:
    """Run a template that changes its operand 0, which is a tensor or a NumPy array."""
    if isinstance(target, Lazy) and target._term[0].template:
        target._complete()
    patterns, leaves, is_exposed = _terms([target, *operands])
    pattern = _pattern(template, patterns, rule)
    if not leaves[0].flags.writeable:
        raise ValueError("the tensor is read-only")
    if is_exposed:
        count_write(leaves[0])
    with LOCK:
        if _writes:
            _finish_writes()
        _age()
        pending = _Write(pattern, leaves)
        try:
            _writes.append(pending)
            _pend(_reference(pending, _forget))
            if is_exposed or may_raise or not any(operand.template for operand in patterns):
                if not isinstance(target, Lazy) or target._term[2]:
                    pending.earlier = []
                _finish_writes()
        except BaseException:
            # The statement itself has failed.
            pending.end()
            raise


def run_now(template: Template, operands: Sequence[Any]) -> Any:
    """For a call that writes nothing, and gives memory of its own. Pending operands fuse into it."""
    patterns, leaves, _ = _terms(operands)
    with LOCK:
        _finish_writes()
        return _run(opaque(template, patterns), leaves)


def quick_operator(template: Template, otherwise: Callable[..., Any], arity: int) -> Callable[..., Any]:
    """A method that does what `record` does, in the least time, for a pattern that is known. It leaves all else."""
    find = PATTERNS.get

    def unary(self: Lazy) -> Any:
        first, leaves, stamp = self._term
        if stamp or (pattern := find((template, first))) is None or len(PENDING) > _MOST_PENDING:
            return otherwise(self)
        made = _new(type(self))
        made._term = pattern, leaves, _stamp
        _pend(_reference(made, _forget))
        return made

    def binary(self: Lazy, other: Any) -> Any:
        first, leaves, stamp = self._term
        if (kind := type(other)) is type(self):
            second, more, other_stamp = other._term
        elif kind is float or kind is int:
            second, more, other_stamp = FLOAT if kind is float else constant_leaf(other), (other,), ()
        else:
            return otherwise(self, other)
        if stamp or other_stamp or (pattern := find((template, first, second))) is None or len(PENDING) > _MOST_PENDING:
            return otherwise(self, other)
        made = _new(type(self))
        made._term = pattern, leaves + more, _stamp
        _pend(_reference(made, _forget))
        return made

    return unary if arity == 1 else binary


def quickly(template: Template | None, operands: Sequence[Any], kind: type[Lazy]) -> Any:
    """What the quick operators do, for any number of operands. Gives None where they would leave the work."""
    key: tuple[Any, ...] = (template,)
    leaves: tuple[Any, ...] = ()
    for operand in operands:
        if (own := type(operand)) is kind:
            pattern, more, stamp = operand._term
            if stamp:
                return None
        elif own is float or own is int:
            pattern, more = FLOAT if own is float else constant_leaf(operand), (operand,)
        else:
            return None
        key, leaves = (*key, pattern), leaves + more
    if (found := PATTERNS.get(key)) is None or len(PENDING) > _MOST_PENDING:
        return None
    made = _new(kind)
    made._term = found, leaves, _stamp
    _pend(_reference(made, _forget))
    return made
