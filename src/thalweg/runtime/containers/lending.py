"""Settle up for a container of the caller's that compiled code has worked on a copy of.

Its journal is one row. That starts with the fields of the copy, if the program may change it, and ends with a count
of the times that it was used and a flag that it was changed. A copy costs time in proportion to its length, which a
call that hardly uses it does not win back. So each place keeps an account, and is left to Python once it is overdrawn.
"""

import collections
import itertools
import operator
from typing import Any

import numpy as np

from thalweg.runtime.containers.rows import Heap, Shape, value_of

WORDS, USES, CHANGED = 16, 14, 15
# In units of the time that it takes to copy one item.
_COST_OF_A_CALL, _GAIN_OF_A_USE, _MOST_DEBT, _MOST_CREDIT = 300, 2, 20_000, 2_000_000
_debts: dict[Any, int] = {}


def is_overdrawn(account: Any) -> bool:
    return _debts.get(account, 0) > _MOST_DEBT


def new_journal(key: tuple[Any, Any]) -> Any:
    """The key is the container's path, and the place where it is used, if that keeps an account."""
    if is_overdrawn(key):
        raise ValueError("copying this container has cost more than it has saved")
    return np.zeros((1, WORDS), np.int64)


def plain_copy(container: Any) -> Any:
    return (dict if hasattr(container, "keys") else set if isinstance(container, set) else list)(container)


def charge(journal: Any, account: tuple[Any, Any], copied: Any) -> None:
    if account[1]:
        cost = _COST_OF_A_CALL + len(copied) - _GAIN_OF_A_USE * int(journal[0, USES])
        _debts[account] = max(_debts.get(account, 0) + cost, -_MOST_CREDIT)


def discard(journal: Any) -> None:
    journal[0, CHANGED] = 0


def give_back(journal: Any, owner: Any, old: Any, shape: Shape, references: int, heap: Heap) -> None:
    """`old` is what the owner held at the start, or None if the program has only appended to it."""
    try:
        if journal[0, CHANGED]:
            new = value_of((shape, journal, heap))
            owner.extend(new) if old is None else _update(owner, old, new)
    finally:
        for held in journal[0, : 2 * references : 2].tolist():
            heap.release(held)


def _update(owner: Any, old: Any, new: list[Any]) -> None:
    """A set only grows. If another thread has changed the owner meanwhile, only what differs from `old` is written."""
    if isinstance(owner, set):
        owner.update(new[len(old) :])
    elif isinstance(owner, dict):
        _update_dict(owner, old, new)
    else:
        held = list(owner)
        if not _are_same(held, old):
            kept = (theirs if repr(was) == repr(now) else now for theirs, was, now in zip(held, old, new, strict=False))
            new = [*kept, *new[min(len(held), len(old)) :], *held[len(old) :]]
        if isinstance(owner, collections.deque):
            owner.clear()
            owner.extend(new)
        else:
            owner[:] = new


def _update_dict(owner: dict[Any, Any], old: dict[Any, Any], pairs: list[tuple[Any, Any]]) -> None:
    is_untouched, keys = _are_same(owner.values(), old.values()), list(map(operator.itemgetter(0), pairs))
    kept = len(old)
    if keys[:kept] != list(old):
        # Keys that have gone, or have gone and come back, are all that is out of order.
        kept = 0
        for key in old:
            if kept < len(keys) and repr(key) == repr(keys[kept]):
                kept += 1
            else:
                owner.pop(key, None)
    if not is_untouched:
        differing = (pair for pair in pairs[:kept] if repr(pair[1]) != repr(old[pair[0]]))
        pairs = list(itertools.chain(differing, pairs[kept:]))
    dict.update(owner, pairs)


def _are_same(left: Any, right: Any) -> bool:
    return len(left) == len(right) and all(map(operator.is_, left, right))
