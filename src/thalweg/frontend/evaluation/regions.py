"""Evaluate a region: the statements of a function that runs in Python, from one of them on, for as far as they compile.

The function keeps its variables in cells, and the program's one argument is a closure over them. The program gives the
number of the statement at which Python goes on, having set the cells that are live there. That statement may lie in
an arm inside a loop, which makes it a *side exit*: Python then finishes the trip, and enters the rest of the loop.
"""

import ast
import contextlib
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NoReturn

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.evaluation.variables import value_in
from thalweg.frontend.evaluation.write_back import WriteBack, change
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.emitter import PathEnds, State
from thalweg.frontend.state.restarts import TooMuchWork, checkpoint
from thalweg.frontend.state.values import (
    UNBOUND,
    Function,
    Outside,
    Scope,
    Structure,
    exceeds_int64,
    is_number,
    python_type,
)
from thalweg.frontend.syntax.liveness import Names, assigned, needed_by
from thalweg.frontend.syntax.outline import RESULT, RETURNED, TEMPORARY, Loop, Outline, can_resume, only_python_runs
from thalweg.frontend.syntax.source import Source
from thalweg.ir.interface import Path
from thalweg.symbolic.polynomial import next_serial

_CLOSURE: Path = (("argument", 0),)


def cell_path(position: int) -> Path:
    return *_CLOSURE, ("closure", None), ("item", position)


@dataclass
class Span:
    """What is asked for, by the number of its `first` statement, and what evaluation finds out.

    `stops` has the statements that are left to Python, with the reason. A region that `is_repeatable` has no effect
    before its end and no loop, so that after a failure Python can run its statements instead. On the lines that
    are `outgrowing`, an `int` that needs more than 64 bits leaves by a side exit.
    """

    outline: Outline
    source: Source
    first: int
    stops: dict[ast.stmt, UnsupportedError] = field(default_factory=dict)
    compiled: dict[ast.stmt, Location] = field(default_factory=dict)
    is_repeatable: bool = False
    outgrowing: frozenset[tuple[str, int]] = frozenset()


@dataclass
class _Open:
    """A statement that is being evaluated, and how things stood at its start.

    For a loop, `rest` has the trips that remain. `is_cold` says of a branch that its arms are not always taken.
    """

    statement: ast.stmt
    state: State
    serial: int
    effects: int
    loops: int
    rest: Any = None
    is_cold: bool = False


class RegionEvaluation:
    def __init__(self, context: Context, write_back: WriteBack, span: Span, closure: types.FunctionType) -> None:
        self.context, self.write_back, self.span, self._closure = context, write_back, span, closure
        outline = self._outline = span.outline
        self._stretch = outline.stretches[outline.statements[span.first]]
        flow, names = outline.flow, frozenset(closure.__code__.co_freevars)
        function = Function(outline.definition, span.source, closure, _CLOSURE)
        self.scope = Scope(function, flow, names, None, outside=self._outside, on_store=self._stored)
        seen = flow.always if self._stretch[0] in outline.guarded else flow.captured | flow.nonlocals
        self.watched = flow.on_raise[self._stretch[0]] | seen
        self._cells = {
            name: Outside(types.CellType(), cell_path(at)) for at, name in enumerate(closure.__code__.co_freevars)
        }
        self._open: list[_Open] = []
        self._loaded: dict[str, Any] = {}
        self._exits = 0
        span.compiled.clear()

    def run(self, execute: Callable[..., None]) -> None:
        self.context.scopes.append(self.scope)
        with contextlib.suppress(PathEnds):
            execute(self.context, self._stretch)
            last = self._stretch[-1]
            self._leave(self._outline.ends[last], self._outline.flow.after[last], last)

    def _outside(self, name: str) -> Any:
        importer, step = self.context.importer, ("cell", self._closure.__code__.co_freevars.index(name))
        count = importer.settings_read
        self._loaded[name] = value = importer.look(self._closure, _CLOSURE, step, name)
        is_rest = self.span.first > self._outline.numbers[self._stretch[0]]
        if is_rest and exceeds_int64(value) and name in assigned(self._stretch[0]):
            raise UnsupportedError(f"`{name}` has outgrown 64 bits")
        if name in self._outline.flow.locals:
            importer.settings_read = count
        return value

    def _stored(self, name: str) -> None:
        if name in self.watched:
            find = lambda: self.context.state.get((self.scope, name), UNBOUND)  # noqa: E731
            self.context.commit(self._cells[name], "cell_contents", find)

    @contextlib.contextmanager
    def statement(self, node: ast.stmt) -> Iterator[None]:
        """Around the evaluation of each of the function's own statements."""
        context, stops, exits = self.context, self.span.stops, self._exits
        can_leave, is_outermost = self._can_leave(self._open), not self._open
        # Python raises with its own traceback. In a loop that would cost the threads.
        if only_python_runs(node) or (isinstance(node, ast.Raise) and can_leave and not context.open_loops):
            stops.setdefault(node, UnsupportedError("only Python runs this statement", location=context.location))
        if node in stops:
            if not can_leave or node is self._stretch[0]:
                raise stops[node]
            self._leave_before(node, self._open)
        is_followable = is_outermost and node is not self._stretch[0] and not context.restarts.loans
        parts = context, context.importer, context.assumptions, self.write_back, self
        restore, compiled = is_followable and checkpoint(*parts), len(self.span.compiled)
        self.span.compiled[node] = location = context.location  # type: ignore[assignment]
        self._open.append(_Open(node, dict(context.state), next_serial(), len(context.effects), context.open_loops))
        try:
            if isinstance(node, Loop):
                for name in sorted(assigned(node) & needed_by(node) & self.scope.names):
                    context.state[self.scope, name] = value_in(context, self.scope, name)
            yield
        except UnsupportedError as refusal:
            refusal.location = refusal.location or context.location
            if not can_leave:
                raise
            if not restore:
                self.stop_at(node, refusal)
            stops[node] = refusal
        except TooMuchWork:
            if is_outermost:
                stops[node] = UnsupportedError("this has too much to work out at compile time", location=location)
            raise
        except PathEnds:
            if is_outermost and exits == self._exits:
                self.stop_at(node, UnsupportedError("this always raises", location=location))
            raise
        finally:
            self._open.pop()
        if restore and node in stops:
            # This spares evaluating the statements before it again.
            restore()
            for inner in list(self.span.compiled)[compiled:]:
                del self.span.compiled[inner]
            self._leave_before(node, [])

    def stop_at(self, node: ast.stmt, refusal: UnsupportedError) -> NoReturn:
        self.context.restarts.require_fresh_forms()
        self.span.stops[node] = refusal
        self.context.restarts.loans.clear()
        self.context.restarts.restart()

    def stop_where(self, refusal: UnsupportedError) -> NoReturn:
        """Leave to Python the statement of the stretch that the refusal names, or else the last one."""
        covered = [node for node in self._stretch if node in self.span.compiled]
        line = refusal.location.line if refusal.location and refusal.location.file == self.span.source.file else 0
        named = (node for node in covered if node.lineno <= line <= (node.end_lineno or 0))
        self.stop_at(next(named, covered[-1]), refusal)

    def enters_arm(self, is_cold: bool) -> None:
        self._open[-1].is_cold = is_cold

    def iterable(self, loop: ast.For, evaluate: Callable[[], Any]) -> Any:
        is_rest = self.span.first == self._outline.numbers[loop] + 1
        return self._outside(self._outline.rest_of(loop)) if is_rest else evaluate()

    def starts_trip(self, loop: ast.stmt, iterable: Any, item: Any) -> None:
        (entry,) = (entry for entry in self._open if entry.statement is loop)
        entry.rest = Structure(range, (item, *iterable.parts[1:])) if python_type(iterable) is range else None

    @staticmethod
    def _can_leave(around: list[_Open]) -> bool:
        """Python can go on inside branches and some loops. A trip that always left would gain nothing."""
        is_cold = True
        for entry in around:
            if isinstance(entry.statement, ast.If):
                is_cold |= entry.is_cold
            elif can_resume(entry.statement) and (entry.rest or isinstance(entry.statement, ast.While)):
                is_cold = False
            else:
                return False
        return is_cold

    def can_redo(self) -> bool:
        """Whether the statement at hand has done nothing yet that Python would do twice by starting it again."""
        if not self._open:
            return False
        context, (*around, entry) = self.context, self._open
        made = (array in context.fresh and array.serial > entry.serial for array in context.effects[entry.effects :])
        is_simple = not isinstance(entry.statement, Loop | ast.With | ast.Try)
        cold = _Open(ast.If(ast.Constant(True), [], []), {}, 0, 0, 0, is_cold=True)
        return is_simple and context.open_loops == entry.loops and all(made) and self._can_leave([*around, cold])

    def redo(self) -> NoReturn:
        """Leave by a side exit, from an arm somewhere inside the statement at hand."""
        *around, entry = self._open
        self.context.state = dict(entry.state)
        self._leave_before(entry.statement, around)

    def _leave_before(self, node: ast.stmt, around: list[_Open]) -> NoReturn:
        outline = self._outline
        rests = {outline.rest_of(entry.statement): entry.rest for entry in around if entry.rest}
        if around:
            self._leave(outline.numbers[node], outline.flow.before[node], around[0].statement, rests)
        previous = self._stretch[max(self._stretch.index(node) - 1, 0)]
        self._leave(outline.numbers[node], outline.flow.before[node], previous)

    def returns(self, value: Any) -> NoReturn:
        node = self._open[-1].statement
        live = self._outline.flow.on_raise[node] | self.watched
        self._leave(RETURNED, live, self._open[0].statement, {RESULT: value})

    def _lets_go(self, name: str) -> bool:
        """Whether a dead variable must be cleared, so as not to keep an object for longer than Python would."""
        old, new = self._loaded.get(name, UNBOUND), self.context.state.get((self.scope, name), UNBOUND)
        if old is UNBOUND:
            return new is None
        return name.startswith(TEMPORARY) or not (new is UNBOUND or new is old or is_number(old))

    def _leave(self, number: int, live: Names, blamed: ast.stmt, more: dict[str, Any] | None = None) -> NoReturn:
        """If something that is live cannot be handed to Python, the `blamed` statement is left to Python too."""
        state, self._exits = self.context.state, self._exits + 1
        values = {name: state.get((self.scope, name), UNBOUND) for name in sorted(live & self.scope.names)}
        values = {n: v for n, v in values.items() if v is not self._loaded.get(n, UNBOUND) or n in self.watched}
        values |= dict.fromkeys(filter(self._lets_go, sorted(self.scope.names - live)))
        changes = (change(self._cells[name], "cell_contents", value) for name, value in (values | (more or {})).items())
        try:
            self.write_back.return_to_caller(number, *filter(None, changes))
        except UnsupportedError as refusal:
            refusal.location = self.span.compiled.get(blamed)
            self.stop_at(blamed, refusal)
