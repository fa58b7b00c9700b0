"""Execute Python's statements."""

import ast
import contextlib
import functools
import importlib
import operator
import types
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import numba_rules, records, variables
from thalweg.frontend.evaluation.attributes import assign_attribute, attribute
from thalweg.frontend.evaluation.expressions import BINARY, assign, binary, closure, condition, evaluate, locate
from thalweg.frontend.evaluation.host import call_host
from thalweg.frontend.evaluation.iteration import UNROLLED_IF_REFUSED
from thalweg.frontend.evaluation.like_things import picks
from thalweg.frontend.evaluation.prange.loops import run_loop
from thalweg.frontend.evaluation.regions import RegionEvaluation
from thalweg.frontend.evaluation.unswitching import merge_objects, unswitch
from thalweg.frontend.evaluation.waiting import Waiting
from thalweg.frontend.evaluation.write_back import WriteBack
from thalweg.frontend.state.context import Context, Exit, Live, Settings
from thalweg.frontend.state.emitter import PathEnds, Position
from thalweg.frontend.state.merges import same
from thalweg.frontend.state.restarts import Restarts
from thalweg.frontend.state.values import UNBOUND, Scalar, Scope, Union, is_int, is_static, python_type
from thalweg.frontend.syntax.hashing import merge_masking
from thalweg.frontend.syntax.liveness import assigned
from thalweg.ir.conditions import decide
from thalweg.ir.expressions import Const, Expr
from thalweg.runtime.failures import MAY_OUTGROW
from thalweg.runtime.numba.rules import Declared
from thalweg.symbolic.polynomial import ZERO, Poly

_CONSTRUCTS = {
    ast.Try: "`try` with `finally`", ast.Match: "`match`", ast.ClassDef: "a class definition",
}  # fmt: skip
_NOTHING = contextlib.nullcontext()

_REPORTERS = "logging.", "warnings.", "_warnings.", "numpy.testing.", "_io."


class Executor(Context):
    """The context, with what only statements need of it."""

    def __init__(self, settings: Settings, restarts: Restarts) -> None:
        super().__init__(settings, restarts)
        self.write_back = WriteBack(self)
        self.within: RegionEvaluation | None = None
        self.waiting: Waiting | None = None
        self.result_types: dict[Scope, Declared] = {}
        """What the signatures of Numba's functions convert their results to."""

    def _meet(self, start: Position, mark: int, ends: list[Position], live: Live) -> Any:
        if numba_rules.in_force(self):
            numba_rules.unify(self, [end.state for end in ends])
        return super()._meet(start, mark, ends, live)

    def loop(
        self,
        name: str,
        start: Poly,
        stop: Poly | None,
        trip: Callable[[Poly], Any],
        live: Live = None,
        changing: Iterable[str] = (),
    ) -> None:
        run = functools.partial(super().loop, name, start, stop, live=live, changing=changing)
        numba_rules.loop(self, run, trip, live) if numba_rules.in_force(self) else run(trip)

    def split(self, value: Any, action: Callable[[Any], Any], live: Live = None) -> Any:
        if isinstance(value, Union):
            with contextlib.suppress(picks.NotAlike):
                return picks.looked_into(self, value, action)
            if value.tag in self.rolled:
                raise UnsupportedError("the items of this loop are not alike")
        return super().split(value, action, live)

    def commit(self, owner: Any, name: Any, find: Callable[[], Any]) -> None:
        if self.is_in_function:
            raise UnsupportedError("a recursion cannot assign to the caller's objects", "Keep that state in an array.")
        self.write_back.commit(owner, name, find)

    def require(self, condition: Expr, exception: type[BaseException], message: str) -> None:
        """In a region it is a side exit outside loops, and where it is likely to fail."""
        region, emitted = self.within, self.emitted
        is_on_line = region and self.location and self.location[:2] in region.span.outgrowing
        is_likely = is_on_line or (not self.wide_draws.isdisjoint(condition.symbols) and not self.strict)
        # A check that always fails has no side exit, and nor has a whole function.
        if decide(self.facts, condition) is False if region else is_likely and not decide(self.facts, condition):
            raise UnsupportedError(MAY_OUTGROW)
        with self.tentative() as take_back:
            super().require(condition, exception, message)
            if not region or emitted == self.emitted or not (is_likely or (not self.open_loops and region.can_redo())):
                return
            take_back()
        if not region.can_redo():
            raise UnsupportedError(MAY_OUTGROW)
        self.branch(condition, lambda: None, region.redo)

    @property
    def own_region(self) -> RegionEvaluation | None:
        """The region, while its own statements are evaluated and not those of a function that it calls."""
        return self.within if self.within and self.within.scope is self.scopes[-1] else None


def execute(context: Executor, block: list[ast.stmt]) -> None:
    position, region = 0, context.own_region
    while position < len(block):
        locate(context, node := block[position])
        if count := unswitch(context, block[position:], execute):
            position += count
            continue
        with region.statement(node) if region else _NOTHING:
            if _execute_as_one(context, merge_masking(*block[position : position + 2])):
                position += 2
            else:
                _execute(context, node)
                position += 1


def _execute_as_one(context: Executor, merged: ast.Assign | None) -> bool:
    """Execute two statements that were merged, unless that turns out to change their meaning."""
    if merged is None or numba_rules.in_force(context):
        return False
    with context.tentative() as take_back:
        if is_int(value := evaluate(context, merged.value)):
            assign(context, merged.targets[0], value)
            return True
        take_back()
    return False


def _execute(context: Executor, node: ast.stmt) -> None:
    scope = context.scopes[-1]
    match node:
        case ast.Pass() | ast.Global() | ast.Nonlocal() | ast.AnnAssign(value=None):
            pass
        case ast.Expr(ast.Call() as call) if context.derivative_order:
            _for_its_effect(context, call)
        case ast.Expr(value):
            evaluate(context, value)
        case ast.Assign(targets, value):
            result = _watched(context, node, value)
            for target in targets:
                assign(context, target, result)
            merge_objects(context, node)
        case ast.AnnAssign(target, _, ast.expr() as value):
            assign(context, target, evaluate(context, value))
        case ast.AugAssign():
            _update(context, node)
        case ast.Delete(targets) if all(isinstance(target, ast.Name | ast.Subscript) for target in targets):
            for target in targets:
                if isinstance(target, ast.Subscript):
                    context.call(operator.delitem, evaluate(context, target.value), evaluate(context, target.slice))
                else:
                    evaluate(context, target)
                    assign(context, target, UNBOUND)
        case ast.With(items, body):
            _within(context, [_enter(context, item) for item in items], body)
        case ast.Import() | ast.ImportFrom(level=0):
            _import(context, node)
        case ast.Try(finalbody=[]):
            _try(context, node)
        case ast.If(test, then, otherwise):
            is_open = decide(context.facts, truth := _exit_test(context, node, test)) is None
            arms = (functools.partial(_arm, context, block, is_open) for block in (then, otherwise))
            context.branch(truth, next(arms), next(arms), live=scope.flow.after[node])
        case ast.For() | ast.While():
            with context.write_back.around_loop():
                _loop(context, node)
        case ast.Break() | ast.Continue():
            if not (exits := scope.exits.get("break" if isinstance(node, ast.Break) else "continue")):
                raise UnsupportedError("this leaves a loop that Python runs")
            context.leave(exits[-1])
        case ast.Return(value):
            finish(context, value and evaluate(context, value))
        case ast.Assert() if not __debug__:
            pass
        case ast.Assert(test, message):
            context.branch(
                condition(context, test),
                lambda: None,
                lambda: _raise(context, AssertionError, *filter(None, [message])),
            )
        case ast.Raise(ast.Call(kind, arguments, []), None | ast.Constant()):
            _raise(context, evaluate(context, kind), *arguments)
        case ast.Raise(ast.expr() as kind, None | ast.Constant()):
            _raise(context, evaluate(context, kind))
        case ast.FunctionDef(name, decorator_list=decorators):
            wrappers, function = [evaluate(context, decorator) for decorator in decorators], closure(context, node)
            for wrapper in reversed(wrappers):
                function = context.call(wrapper, function)
            variables.store(context, name, function)
        case _:
            raise UnsupportedError(f"{_CONSTRUCTS.get(type(node), 'this statement')} is not supported in compiled code")


def _within(context: Executor, managers: list[Any], body: list[ast.stmt]) -> None:
    """Iterators are closed on each way out. That emits nothing."""

    def close() -> None:
        for iterator in (manager for manager in managers if manager is not np.errstate):
            context.call(attribute(context, iterator, "close"))

    counts = [(target, len(target.arrivals)) for target in context.exits]
    try:
        execute(context, body)
        close()
    finally:
        here = context.position
        for context.position in (jump for target, count in counts for jump in target.arrivals[count:]):
            close()
        context.position = here


def _enter(context: Executor, item: ast.withitem) -> Any:
    manager = evaluate(context, item.context_expr)
    if python_type(manager) is not np.nditer and (manager is not np.errstate or item.optional_vars):
        raise UnsupportedError(
            "compiled code supports `with` for np.errstate and np.nditer alone", "Put it around the call."
        )
    if item.optional_vars:
        assign(context, item.optional_vars, manager)
    return manager


def _arm(context: Executor, block: list[ast.stmt], is_open: bool) -> None:
    """An arm of a helper that has no graph, and is not always taken, is a side exit of the region that calls it."""
    if region := context.own_region:
        region.enters_arm(is_open)
    elif (region := context.within) and is_open and context.scopes[-1].function.path and region.can_redo():
        with context.tentative() as take_back, contextlib.suppress(UnsupportedError):
            return execute(context, block)
        take_back()
        region.redo()
    execute(context, block)


def _try(context: Executor, node: ast.Try) -> None:
    """The handlers are dropped if they cannot run. Any node may be interrupted, or run out of memory."""
    caught = [kind for handler in node.handlers for kind in _classes(handler.type and evaluate(context, handler.type))]
    is_broad = any(issubclass(kind, Warning) or issubclass(KeyboardInterrupt, kind) for kind in caught)
    is_broad |= any(issubclass(MemoryError, kind) for kind in caught)
    location, failures, emitted, steps = context.location, context.failures, context.emitted, len(context.effects)

    def require_no_failure() -> None:
        if failures != context.failures or (is_broad and (emitted, steps) != (context.emitted, len(context.effects))):
            raise UnsupportedError("the handler of this `try` may run", "Test for the cause beforehand.", location)

    try:
        execute(context, node.body)
    except PathEnds:
        require_no_failure()
        raise
    require_no_failure()
    execute(context, node.orelse)


def _classes(named: Any) -> list[type]:
    if type(named) is tuple:
        return [kind for item in named for kind in _classes(item)]
    kind = getattr(named, "value", named)
    return [kind if isinstance(kind, type) else BaseException]


def _exit_test(context: Executor, node: ast.stmt, test: ast.expr) -> Expr:
    """The condition. If it decides when a `while` ends, its parts that only another thread can change are noted."""
    waits = context.waiting
    if waits is None or node not in waits.exits:
        return condition(context, test)
    return condition(context, test, waits.note)


def _watched(context: Executor, node: ast.stmt, value: ast.expr) -> Any:
    """The value of an assignment, which may be such a part too."""
    waits = context.waiting
    if waits is None or node not in waits.exits:
        return evaluate(context, value)
    return waits.note(value, functools.partial(evaluate, context, value))


def finish(context: Executor, value: Any) -> NoReturn:
    """Return from the function being evaluated."""
    scope = context.scopes[-1]
    if scope.flow.is_generator and value is not None:
        raise UnsupportedError("a generator cannot return a value in compiled code", "Yield it instead.")
    value = numba_rules.as_declared(context, value, context.result_types.get(scope))
    if exits := scope.exits.get("return"):
        context.leave(exits[-1], value)
    if region := context.own_region:
        region.returns(value)
    context.write_back.return_to_caller(value)


def _update(context: Executor, node: ast.AugAssign) -> None:
    name = "i" + BINARY[type(node.op)]
    if isinstance(node.target, ast.Attribute):
        owner, field = evaluate(context, node.target.value), node.target.attr
        current = context.split(owner, lambda one: attribute(context, one, field))
        updated = binary(context, name, current, evaluate(context, node.value))
        if (
            updated is not current
            or records.notices_assignment(owner, field)
            # The right side may have assigned to it.
            or (records.is_instance(context, owner) and not same(records.member(context, owner, field), current))
        ):
            context.split(owner, lambda one: assign_attribute(context, one, field, updated))
        return
    if not isinstance(node.target, ast.Subscript):
        current = evaluate(context, node.target)
        updated = binary(context, name, current, evaluate(context, node.value))
        if updated is not evaluate(context, node.target):
            assign(context, node.target, updated)
        return
    owner, index = evaluate(context, node.target.value), evaluate(context, node.target.slice)
    current = context.call(operator.getitem, owner, index)
    updated = binary(context, name, current, evaluate(context, node.value))
    numba_rules.call(context, operator.setitem, owner, index, updated)


def _import(context: Executor, node: ast.Import | ast.ImportFrom) -> None:
    for alias in node.names:
        name = node.module or "" if isinstance(node, ast.ImportFrom) else alias.name
        if name.partition(".")[0] not in (*context.library.modules, "thalweg"):
            raise UnsupportedError(f"compiled code cannot import {name}", "Import it at the top of the file.")
        try:
            if isinstance(node, ast.ImportFrom):
                found = getattr(__import__(name, fromlist=[alias.name]), alias.name)
            else:
                found = importlib.import_module(name) if alias.asname else __import__(name)
        except AttributeError:
            context.fail(ImportError, f"cannot import name '{alias.name}' from '{name}'")
        except ImportError as error:
            context.fail(type(error), str(error))
        variables.store(
            context, alias.asname or alias.name.partition(".")[0], context.importer.bring(found, None, name)
        )


def _for_its_effect(context: Executor, call: ast.Call) -> None:
    """Python cannot run around a derivative, so a log line or a warning is a host call."""
    with context.tentative() as take_back:
        try:
            evaluate(context, call)
        except UnsupportedError:
            take_back()
            owner = evaluate(context, call.func.value if isinstance(call.func, ast.Attribute) else call.func)
            own = getattr(owner, "live", None) or getattr(owner, "value", owner)
            home = own.__name__ if isinstance(own, types.ModuleType) else getattr(own, "__module__", "")
            if not f"{home}.".startswith(_REPORTERS) or any(keyword.arg is None for keyword in call.keywords):
                raise
            name = call.func.attr if isinstance(call.func, ast.Attribute) else "__call__"
            named = {str(keyword.arg): evaluate(context, keyword.value) for keyword in call.keywords}
            given = (evaluate(context, argument) for argument in call.args)
            call_host(context, "thalweg.runtime.host.report", [owner, name, *given], named)


def _raise(context: Executor, kind: Any, *arguments: ast.expr) -> NoReturn:
    """A plain message makes a plain failure, which leaves the loops around it free to run in parallel."""
    if isinstance(kind, type) and issubclass(kind, BaseException) and len(arguments) <= 1:
        with context.tentative() as take_back:
            pieces = arguments[0].values if arguments and isinstance(arguments[0], ast.JoinedStr) else arguments
            parts = [part for piece in pieces for part in _spell_piece(context, piece)]
            if None not in parts:
                context.fail(kind, *parts)
            take_back()
    call_host(context, "thalweg.runtime.host.throw", [kind, *(evaluate(context, argument) for argument in arguments)])
    context.fail(RuntimeError, "the exception was not raised")


def _spell_piece(context: Executor, piece: ast.expr) -> list[Any]:
    if not isinstance(piece, ast.FormattedValue):
        return spelled(evaluate(context, piece))
    return [None] if piece.format_spec or piece.conversion > 0 else spelled(evaluate(context, piece.value))


def spelled(value: Any) -> list[Any]:
    if isinstance(value, Scalar) and value.dtype.kind != "c":
        return [value.expr]
    if is_static(value):
        return [str(value)]
    if not isinstance(value, tuple) or not all(python_type(item) is int for item in value):
        return [None]
    inside = [part for item in value for part in (*spelled(item), ", ")]
    return ["(", *inside[:-1], ",)" if len(value) == 1 else ")"]


def _leavable(context: Executor, kind: str, action: Callable[[], Any], live: frozenset[str]) -> None:
    """Run the action so that a `break` or a `continue` in it goes on after it."""
    exits = context.scopes[-1].exits.setdefault(kind, [])

    def run(target: Exit) -> None:
        exits.append(target)
        try:
            action()
        finally:
            exits.pop()

    context.sequence(kind, run, live)


def _loop(context: Executor, node: ast.For | ast.While) -> None:
    scope, region, outer = context.scopes[-1], context.own_region, context.waiting
    if isinstance(node, ast.While) and scope.function.path and not context.open_loops:
        context.waiting = Waiting(context, node)
    at_head, after, changing = scope.flow.at_head[node], scope.flow.after[node], sorted(assigned(node))

    def finish_loop() -> None:
        # A `break` in the `else` belongs to the loop around this one.
        own = scope.exits["break"].pop()
        try:
            execute(context, node.orelse)
        finally:
            scope.exits["break"].append(own)

    def trip(item: Any = None, items: Any = None) -> None:
        if isinstance(node, ast.For):
            if region:
                region.starts_trip(node, items, item)
            assign(context, node.target, item)
        _leavable(context, "continue", lambda: execute(context, node.body), at_head)
        locate(context, node)
        # The loop of a generator would otherwise carry these.
        for name in scope.names - at_head:
            context.state.pop((scope, name), None)

    def stop_while() -> None:
        finish_loop()
        context.leave(scope.exits["break"][-1])

    def while_trip(_: Any) -> None:
        assert isinstance(node, ast.While)
        if context.waiting and context.waiting is not outer:
            context.waiting.start_trip()
        # Each part of an `and` is a way out of its own, so that the body knows them all to hold.
        is_chain = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And) and not node.orelse
        for test in node.test.values if is_chain else [node.test]:  # type: ignore[attr-defined]
            context.branch(_exit_test(context, node, test), lambda: None, stop_while)
        trip()

    def run() -> None:
        if isinstance(node, ast.For):
            iterable = functools.partial(evaluate, context, node.iter)
            watched = region.watched if region else frozenset()
            context.split(
                region.iterable(node, iterable) if region else iterable(),
                lambda items: run_loop(context, node, items, lambda item: trip(item, items), watched),
            )
            finish_loop()
            return
        with context.tentative() as take_back:
            try:
                context.loop("trip", ZERO, None, while_trip, at_head, changing)
            except UnsupportedError as refusal:
                refusal.location = refusal.location or context.location
                take_back()
                for _ in range(UNROLLED_IF_REFUSED):
                    if not isinstance(goes_on := condition(context, node.test), Const):
                        break
                    if not goes_on.value:
                        stop_while()
                    trip()
                take_back()
                context.settle_lists(refusal)
                run()

    try:
        _leavable(context, "break", run, after)
    except PathEnds:
        _require_no_flag(context, outer)
        raise
    else:
        _require_no_flag(context, outer)
    finally:
        context.waiting = outer


def _require_no_flag(context: Executor, outer: Waiting | None) -> None:
    if context.waiting and context.waiting is not outer and (place := context.waiting.flag()):
        raise UnsupportedError(
            "this loop may be waiting for another thread", "Keep this test in a loop outside.", place
        )
