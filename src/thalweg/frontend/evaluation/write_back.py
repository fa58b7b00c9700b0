"""Bring the caller's objects up to date with what the program has stored in them, however the program ends.

A return replays the last value of each attribute, item and variable. In case the program fails first, each store is
also *committed* where it happens: a number or None to its journal, anything else by a host call. A commit is taken out
again unless a hazard follows it, which is a node that can raise, or a write that Ctrl-C could let the caller see.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NoReturn

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.evaluation.results import changes_outside, hand_over, with_one_object_for_each_array
from thalweg.frontend.state.context import Context, by_key, changed_items
from thalweg.frontend.state.emitter import PathEnds
from thalweg.frontend.state.pending_nodes import Region
from thalweg.frontend.state.values import (
    UNBOUND,
    Container,
    Outside,
    Record,
    Union,
    View,
    alternatives_of,
    as_scalar,
    exceeds_int64,
    is_number,
)
from thalweg.ir import journal
from thalweg.ir.dtypes import FLOAT64, INT64, is_ml_float
from thalweg.ir.expressions import Const, apply, convert
from thalweg.ir.interface import Path, Result
from thalweg.ir.nodes import HostCall, Operand, Return, Tasklet

COMMIT = "thalweg.runtime.results.write"


class _Commit(NamedTuple):
    """`hazards` counts those before it. One that `copies` a new list or object could not follow its later changes."""

    nodes: Region
    store: tuple[Any, Any, Callable[[], Any]]
    journal: Path
    hazards: int
    copies: bool
    location: Location | None


class WriteBack:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.has_loops = False
        self._commits: list[_Commit] = []
        self._by_host_call: dict[tuple[Any, Any], Callable[[], Any]] = {}

    def _hazards(self) -> int:
        return self.context.failures + self.context.seen_effects

    def commit(self, owner: Any, name: Any, find: Callable[[], Any]) -> None:
        context = self.context
        if context.importer.standalone or context.launch:
            return
        path = journal.journal_path((owner.origin if isinstance(owner, Container) else owner.path) or (), name)
        words = View(context.importer.journal(path).whole)

        def store(value: Any) -> None:
            if value is UNBOUND:
                return
            number = as_scalar(value) if is_number(value) and not exceeds_int64(value) else None
            if number and number.dtype.kind in "biuf" and not is_ml_float(number.dtype):
                wide = convert(number.expr, FLOAT64 if number.dtype.kind == "f" else INT64)
                bits = wide if wide.dtype is INT64 else apply("reinterpret", wide, dtype=INT64)
                context.emit(Tasklet(words.view([journal.BITS]).memlet, bits))
                tag = journal.tag_for(number.dtype, number.python)
            elif value is None:
                tag = journal.NONE
            else:
                self._by_host_call[owner, name], tag = find, 0
                arguments = (owner, name, self._copy(value) if name is None else value), context.container(dict, ())
                hand_over(context, arguments, lambda *given: context.emit(HostCall(COMMIT, *given)), is_result=True)
            context.emit(Tasklet(words.view([journal.TAG]).memlet, Const(tag, INT64)))

        position, counts = context.position, (context.failures, context.seen_effects)
        context.region.append(nodes := Region())
        context.position = position._replace(region=nodes, state=dict(context.state))
        copies = _holds_new_object(self.context.contents(owner) if name is None else find())
        try:
            context.split(find(), store)
        except UnsupportedError:
            copies = True
        copies |= (owner, name) in self._by_host_call and self._overtakes(owner)
        context.position, (context.failures, context.seen_effects) = position, counts
        self._commits.append(_Commit(nodes, (owner, name, find), path, self._hazards(), copies, context.location))

    def _overtakes(self, owner: Any) -> bool:
        """Whether a journal holds a new key of the owner's, which would come after one that is set at once."""
        initial = self.context.importer.initial
        names = {commit.store[1] for commit in self._commits if commit.store[0] is owner and commit.store[1]}
        waiting = (name for name in names if (owner, name) not in self._by_host_call)
        if isinstance(owner, Container):
            return any(name[0] not in by_key(owner, initial[owner]) for name in waiting)
        return any(initial.get((owner, name)) is UNBOUND for name in waiting)

    @contextlib.contextmanager
    def around_loop(self) -> Iterator[None]:
        """A loop with no hazard commits once, after it. In any other, the next trip's hazards follow each commit."""
        context, hazards, first = self.context, self._hazards(), len(self._commits)
        self.has_loops |= context.scopes[-1].function.path is not None
        arrivals = [len(target.arrivals) for target in context.exits]
        try:
            yield
        finally:
            context.seen_effects += hazards != self._hazards() and first < len(self._commits)
        if hazards == self._hazards() and arrivals == [len(target.arrivals) for target in context.exits]:
            inner, self._commits[first:] = self._commits[first:], []
            for commit in inner:
                commit.nodes.clear()
            for commit in {commit.journal: commit for commit in inner}.values():
                self.commit(*commit.store)

    def needed_journals(self, is_repeated: bool) -> set[Path]:
        """Take out the commits that prove needless: all of them, if Python runs the program again after a failure."""
        needed = set()
        for commit in self._commits:
            if is_repeated or commit.hazards == self._hazards():
                commit.nodes.clear()
            elif commit.copies:
                cause = "this store would be lost if what follows it raised"
                raise UnsupportedError(cause, "Make it the last thing that the function does.", commit.location)
            else:
                needed.add(commit.journal)
        return needed

    def _copy(self, container: Container) -> Container:
        return self.context.container(container.kind, self.context.contents(container))

    def _changes(self) -> Iterator[Any]:
        context, initial = self.context, self.context.importer.initial
        stores: dict[tuple[Any, Any], tuple[Any, ...]] = {}
        for key in changes_outside(context):
            if isinstance(key, Container):
                old, new = (by_key(key, contents) for contents in (initial[key], context.contents(key)))
                for name in changed_items(key, initial[key], context.contents(key)):
                    stores[key, name] = (new[name[0]], old.get(name[0], UNBOUND)) if name else (key,)
            elif isinstance(key[0], Outside):
                stores[key] = context.state[key], initial[key]
        # What a commit has set must be set again, even to what it was at first.
        stores |= {key: (find(),) for key, find in self._by_host_call.items() if not _is_cell(key[0])}
        for (owner, name), (value, *before) in stores.items():
            known = [old for old in before if is_number(old) or isinstance(old, View)]
            yield change(owner, name, self._copy(value) if name is None else value, *known)

    def return_to_caller(self, value: Any, *changes: Any) -> NoReturn:
        """One return gives the value and replays the changes, so that an array which is in both is one object."""
        changes = (*self._changes(), *changes)

        def emit(values: tuple[Operand, ...], recipe: Result) -> None:
            result = recipe._replace(kind="replay") if changes else recipe.items[0]
            self.context.emit(Return(values, with_one_object_for_each_array(self.context, values, result)))

        hand_over(self.context, (value, *changes), emit, is_result=True)
        raise PathEnds


def change(owner: Any, name: Any, value: Any, *before: Any) -> Any:
    """The arguments of `runtime.results.write`, or None on a path that has stored nothing."""
    if isinstance(value, Union) and any(option is UNBOUND for option in value.alternatives):
        return Union(value.tag, tuple(change(owner, name, option, *before) for option in value.alternatives))
    return None if value is UNBOUND else (owner, name, value, *before)


def _is_cell(owner: Any) -> bool:
    return isinstance(owner, Outside) and owner.path is not None and owner.path[-2:-1] == (("closure", None),)


def _holds_new_object(value: Any) -> bool:
    def is_new(option: Any) -> bool:
        if type(option) is tuple or (isinstance(option, Record) and issubclass(option.kind, tuple)):
            return any(map(_holds_new_object, option.values if isinstance(option, Record) else option))
        return isinstance(option, Record) or (isinstance(option, Container) and not option.origin)

    return any(map(is_new, alternatives_of(value)))
