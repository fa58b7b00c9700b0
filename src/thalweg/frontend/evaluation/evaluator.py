"""Evaluate calls: hand a library function to its handler, and inline a Python function or else call it."""

import ast
import functools
import inspect
import operator
import types
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from typing import Any, cast

import numpy as np

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.evaluation import numba_rules, records
from thalweg.frontend.evaluation.attributes import attribute, library_class
from thalweg.frontend.evaluation.expressions import evaluate
from thalweg.frontend.evaluation.functions.calls import Bound, Functions
from thalweg.frontend.evaluation.functions.signatures import signature_of
from thalweg.frontend.evaluation.iteration import iterator
from thalweg.frontend.evaluation.statements import Executor, execute, finish
from thalweg.frontend.state.context import Exit, Settings
from thalweg.frontend.state.restarts import Restarts
from thalweg.frontend.state.table import Entry, NoLoweringError
from thalweg.frontend.state.unions import (
    MOST_SPLIT,
    is_mixed_position,
    union_of_containers,
    union_to_split,
    with_chosen,
)
from thalweg.frontend.state.values import (
    Characters,
    Container,
    Function,
    Outside,
    Scope,
    Sealed,
    Structure,
    Union,
    View,
    alternatives_of,
    integer,
    python_type,
    type_name,
)
from thalweg.frontend.syntax.liveness import flow_of
from thalweg.runtime.traces import Trace, apart

_DEEPEST_INLINING = 96
_MOST_RECURSIONS = 64
# NumPy allows 64. The rest is room for the axes that a function adds.
_MOST_DIMENSIONS = 48
# A call is a barrier to fusion, and in a loop to threads. These are weights, as the emitter counts them.
_LIGHTEST_SHARED, _HEAVIEST_COPIES, _HEAVIEST_COPIES_IN_A_LOOP = 16, 48, 192
_HAS_DEFAULT = object()
_Signature = tuple[ast.AST, object, bool]
"""A function, what is static in its arguments, and whether the call is in a loop."""
_Parameter = inspect.Parameter


@functools.lru_cache(maxsize=1024)
def _signature(definition: ast.FunctionDef | ast.Lambda, defaulted: frozenset[str]) -> inspect.Signature:
    formals = definition.args
    kinds = [
        (formals.posonlyargs, _Parameter.POSITIONAL_ONLY),
        (formals.args, _Parameter.POSITIONAL_OR_KEYWORD),
        ([formals.vararg] if formals.vararg else [], _Parameter.VAR_POSITIONAL),
        (formals.kwonlyargs, _Parameter.KEYWORD_ONLY),
        ([formals.kwarg] if formals.kwarg else [], _Parameter.VAR_KEYWORD),
    ]
    return inspect.Signature(
        [
            _Parameter(formal.arg, kind, default=_HAS_DEFAULT if formal.arg in defaulted else _Parameter.empty)
            for group, kind in kinds
            for formal in group
        ]
    )


# The special method that stands for each function, and the one that is tried on the second operand.
_SPECIAL: dict[Any, tuple[str, ...]] = {len: ("len",), bool: ("bool",), abs: ("abs",), float: ("float",)}
_SPECIAL |= {int: ("int",), operator.index: ("index",)}
_SPECIAL |= {getattr(operator, name): (name,) for name in "getitem setitem delitem contains neg pos invert".split()}
_MIRRORED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_SPECIAL |= {getattr(operator, name): (name,) for name in _MIRRORED}
for _name in "add sub mul truediv floordiv mod pow matmul".split():
    _SPECIAL[getattr(operator, _name)] = (_name, f"r{_name}")
    _SPECIAL[getattr(operator, f"i{_name}")] = (f"i{_name}", f"r{_name}", _name)
    _MIRRORED |= {_name: f"r{_name}"}
for _name in "and or xor".split():
    _SPECIAL[getattr(operator, f"__{_name}__")] = (_name, f"r{_name}")
    _SPECIAL[getattr(operator, f"i{_name}")] = (f"i{_name}", f"r{_name}", _name)
# What Python makes of the answer of a user's special method.
_CONVERSIONS: dict[Any, Any] = {len: operator.index, float: float, operator.contains: bool}


class Evaluator(Executor):
    def __init__(self, settings: Settings, restarts: Restarts) -> None:
        super().__init__(settings, restarts)
        self.functions = Functions(self, self._run_body)
        self._recursions = 0
        self._active: list[_Signature] = []
        """Those of the calls that are being inlined."""

    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        self.restarts.count_step()
        match function:
            case Union(_, options) if all(records.is_instance(self, option) for option in options):
                return self.call(
                    self.split(function, lambda one: attribute(self, one, "__call__")), *arguments, **keywords
                )
            case Union():
                return self.split(function, lambda one: self.call(one, *arguments, **keywords))
            case Function(scope=None) if function.source.rules and function.source.rules.boxes:
                return numba_rules.boxed(self, self._inline(function, arguments, keywords))
            case Function():
                return self._inline(function, arguments, keywords)
            case Structure(types.MethodType, (method, receiver)):
                return self.call(method, receiver, *arguments, **keywords)
            case Structure(functools.partial, (inner, first, named)):
                return self.call(inner, *first, *arguments, **(dict(self.contents(named) if named else ()) | keywords))
            case Trace():
                return self._follow(function, arguments)
            case Outside(type()):
                return records.construct(self, function, arguments, keywords)
            case _ if records.is_instance(self, function) or records.is_opaque(self, function):
                return self.call(attribute(self, function, "__call__"), *arguments, **keywords)
        if function is apart:
            return self._call_apart(*arguments)
        if not isinstance(function, Entry) and not callable(function):
            self.fail(TypeError, f"'{type_name(function)}' object is not callable")
        entry = function if isinstance(function, Entry) else self.library.find(function)
        if self.derivative_order and self.library.differentiable:
            entry = self.library.differentiable.find(function) or entry
        if (function is operator.getitem or function is operator.setitem) and is_mixed_position(*arguments[:2]):
            arguments = (arguments[0], integer(self.as_index(arguments[1])), *arguments[2:])
        given = (arguments, tuple(keywords.values()))
        reads_items = entry is None or _is_array_function(function)
        takes_unions = function is list.append or (entry and entry.takes_unions)
        union = None if takes_unions else union_to_split(function, given[0] + given[1], reads_items)
        if (union := union or union_of_containers(arguments[:1] if entry and entry.is_composite else ())) is not None:

            def again(alternative: Any) -> Any:
                positional, named = with_chosen(given, union, alternative)
                return self.call(function, *positional, **dict(zip(keywords, named, strict=True)))

            return self.split(union, again)
        if len(places := self._unions_in_lists(function, arguments)) in range(1, MOST_SPLIT + 1):
            items, at = places[0]

            def with_item(alternative: Any) -> Any:
                self.state[items] = (*self.state[items][:at], alternative, *self.state[items][at + 1 :])
                return self.call(function, *arguments, **keywords)

            return self.split(self.state[items][at], with_item)
        if special := self._special(function, arguments):
            answer = _implemented(self.call(*special))
            is_converted = function in _CONVERSIONS and records.is_instance(self, arguments[0])
            return self.call(_CONVERSIONS[function], answer) if is_converted else answer
        if entry is None:
            return self.library.fallback(self, function, arguments, keywords)
        return self._handle(entry, function, arguments, keywords)

    def _call_apart(self, callee: Any, *arguments: Any) -> Any:
        if self.open_nests or self.restarts.is_barred(
            site := (callee.definition,) if isinstance(callee, Function) else callee
        ):
            return self.call(callee, *arguments)
        if not isinstance(callee, Function):
            callee, arguments = self.importer.own_function(cast(types.FunctionType, apart), None), (callee, *arguments)
        return self._call_function(site, callee, arguments, {})

    def _follow(self, trace: Trace, arguments: tuple[Any, ...]) -> Any:
        def caller_at(location: Location) -> Callable[..., Any]:
            self.location = location
            return self.call

        outer = self.location
        result, self.location = trace.run(arguments, caller_at), outer
        return result

    def _unions_in_lists(self, function: Any, arguments: tuple[Any, ...]) -> list[tuple[Container, int]]:
        """Where the lists that a NumPy function is given have an item whose type varies."""
        if not str(getattr(function, "__module__", "")).startswith("numpy"):
            return []
        places, pending = [], list(arguments)
        for items in pending:
            if isinstance(items, Container) and items.kind is list and type(held := self.state.get(items)) is tuple:
                places += [(items, at) for at, item in enumerate(held) if isinstance(item, Union)]
                pending += [item for item in held if isinstance(item, Container) and item not in pending]
        return places

    def _special(self, function: Any, arguments: tuple[Any, ...]) -> tuple[Any, ...] | None:
        """The special method of an operand that the call comes to, with its arguments."""
        names = _SPECIAL.get(function, ()) if isinstance(function, types.BuiltinFunctionType | type) else ()
        if isinstance(function, types.MethodDescriptorType) and function.__objclass__ in (list, dict):
            if self.is_run_time(arguments[0]):
                return attribute(self, arguments[0], function.__name__), *arguments[1:]
        for position in sorted(range(len(names)), key=lambda at: at == 1):
            name, operands = f"__{names[position]}__", arguments[::-1] if position == 1 else arguments
            if not operands or (position == 1 and not _defers(arguments[0], arguments[-1], len(names) == 3)):
                break
            if records.is_instance(self, operands[0]):
                if mirrored := _overriding_method(names[position], *map(python_type, operands)):
                    return records.member(self, operands[1], mirrored), operands[0]
                if records.has_written_method(python_type(operands[0]), name):
                    return records.member(self, operands[0], name), *operands[1:]
            elif isinstance(operands[0], Sealed) and (entry := self.library.methods.get((operands[0].kind, name))):
                return entry, *operands
            elif records.is_opaque(self, operands[0]):
                break
            elif entry := self.library.member(self.library.methods, library_class(self, operands[0]), name):
                return entry, *operands
        return None

    def _handle(self, entry: Entry, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        location, entry = self.location, self.library.select(self, function, arguments, keywords, entry)
        given, is_numpy = (*arguments, *keywords.values()), _is_array_function(function)
        if not (entry.is_composite or entry.passes_on):
            self._refuse_objects(given, is_numpy)
        is_array_method = isinstance(function, Entry) and arguments and isinstance(arguments[0], View)
        if (is_numpy or is_array_method) and not entry.passes_on:
            for kind in {set, deque, Counter, defaultdict}.intersection(map(python_type, given)):
                raise UnsupportedError(f"compiled code cannot give NumPy this {kind.__name__}", "Give it a list.")
        if not entry.passes_on and self.library.owns(function):
            if function not in self.library.take_strings and any(isinstance(one, Characters) for one in given):
                raise NoLoweringError("this function of a string that is known only at run time")
        with self.tentative() as take_back:
            try:
                if entry.is_composite:
                    return self.inline(entry.function, *arguments, **keywords)
                try:
                    return self.forking(lambda: entry.function(self, *arguments, **keywords))
                except TypeError:
                    _refuse_arguments(entry.function, (self, *arguments), keywords)
                    raise
            except UnsupportedError as refusal:
                if not self.library.owns(function) or self.location != location:
                    raise
                take_back()
                try:
                    return self.library.fallback(self, function, arguments, keywords)
                except UnsupportedError:
                    raise refusal from None

    def _refuse_objects(self, arguments: tuple[Any, ...], is_numpy: bool) -> None:
        """NumPy also looks inside tuples, and lets an instance of any class take its functions over."""
        for value in (one for argument in arguments for one in alternatives_of(argument)):
            is_foreign = is_numpy and records.is_instance(self, value) and _overrides_numpy(python_type(value))
            if is_foreign or records.is_opaque(self, value):
                raise UnsupportedError(f"compiled code cannot work on this {type_name(value)}")
            if isinstance(value, View) and value.ndim > _MOST_DIMENSIONS:
                raise UnsupportedError(f"this array has more than {_MOST_DIMENSIONS} dimensions")
            if is_numpy and type(value) is tuple:
                self._refuse_objects(value, is_numpy)

    def inline(self, composite: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        assert isinstance(composite, types.FunctionType)
        _refuse_arguments(composite, arguments, keywords)
        return self._inline(self.importer.own_function(composite, None), arguments, keywords)

    def _defaults(self, function: Function) -> dict[str, Callable[[], Any]]:
        """A default from outside is read, and guarded, only if the call leaves it out."""
        if function.defaults is not None:
            return {name: functools.partial(function.defaults.get, name) for name in function.defaults}
        live, formals = function.live, function.definition.args
        count, names = len(live.__defaults__ or ()), [formal.arg for formal in formals.posonlyargs + formals.args]
        steps: dict[str, Any] = {
            name: (("defaults", None), ("item", at)) for at, name in enumerate(names[len(names) - count :])
        }
        steps |= {name: (("keyword_defaults", None), ("key", name)) for name in live.__kwdefaults__ or ()}
        follow = self.importer.follow
        return {name: functools.partial(follow, live, function.path, *steps[name], name=name) for name in steps}

    def enter(self, function: Function, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Scope:
        return self._open(function, self._bound(function, arguments, keywords))

    def _bound(self, function: Function, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Bound:
        defaults = self._defaults(function)
        formals = function.definition.args
        if function.defaults is None and len(arguments) < len(formals.posonlyargs + formals.args):
            self.importer.guard_defaults(function.live, function.path, "defaults")
        if function.defaults is None and formals.kwonlyargs:
            self.importer.guard_defaults(function.live, function.path, "keyword_defaults")
        signature = _signature(function.definition, frozenset(defaults))
        try:
            given = signature.bind(*arguments, **keywords).arguments
        except TypeError as error:
            self.fail(TypeError, f"{function.name}(): {error}")
        bound = {}
        for name, formal in signature.parameters.items():
            if formal.kind is _Parameter.VAR_KEYWORD:
                bound[name] = self.container(dict, given.get(name, {}).items())
            else:
                bound[name] = given[name] if name in given else defaults.get(name, tuple)()
        return tuple(bound.items())

    def _open(self, function: Function, bound: Bound) -> Scope:
        """Start an activation of the function."""
        if len(self.scopes) >= _DEEPEST_INLINING:
            raise UnsupportedError(
                f"`{function.name}` is called more than {_DEEPEST_INLINING} calls deep",
                "Write recursion as a loop, or compile the inner helpers and call them from plain Python.",
            )
        flow = flow_of(function.definition)
        self.scopes.append(scope := Scope(function, flow, flow.locals, function.scope))
        self.state.update(((scope, name), value) for name, value in bound)
        if function.source.rules and not function.scope:
            self.result_types[scope] = numba_rules.enter(self, scope, bound)
        return scope

    def run(self, definition: ast.FunctionDef | ast.Lambda) -> None:
        scope = self.scopes[-1]
        if (rules := scope.function.source.rules) and "return" not in scope.exits:
            # Its results meet, and so have one type.
            result = self.sequence(scope.function.name, functools.partial(self._run_until, scope), frozenset())
            self.write_back.return_to_caller(numba_rules.boxed(self, result) if rules.boxes else result)
        if isinstance(definition, ast.Lambda):
            finish(self, evaluate(self, definition.body))
        execute(self, definition.body)
        finish(self, None)

    def _inline(self, function: Function, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        definition = function.definition
        if flow_of(definition).is_generator:
            return iterator(self, types.GeneratorType, function, arguments, tuple(keywords.items()))
        signature = definition, signature_of((arguments, tuple(keywords.items()))), self.open_loops > 0
        recurs = function.path is not None and any(scope.function.definition is definition for scope in self.scopes)
        # A derivative of a derivative meets the same wrapper again, around another function.
        recurs &= not function.live.__module__.startswith("thalweg.api")
        if self.restarts.is_promoted(definition):
            return self._call_function(definition, function, arguments, keywords)
        if recurs:
            self._count_recursion(signature)
        may_share = bool(function.name) and not (recurs or self.open_nests or self.functions.is_in_recursion)
        may_share &= not self.derivative_order
        if may_share and self.restarts.is_promoted(signature):
            return self._call_function(signature, function, arguments, keywords)
        weight, failures, count = self.weight, self.failures, len(self.inlined)
        self._active.append(signature)
        try:
            result = self._run_body(function, self._bound(function, arguments, keywords))
        finally:
            self._active.pop()
        # A failure in the library's code must name the line of its own call.
        if may_share and self.weight - weight >= _LIGHTEST_SHARED and (function.path or failures == self.failures):
            self._count(signature, self.weight - weight, count)
        return result

    def _count(self, signature: _Signature, weight: int, earlier: int) -> None:
        """Start again once the copies of a call cost too much. The calls inside its further copies do not count."""
        if copies := self.inlined[:earlier].count(signature):
            del self.inlined[earlier:]
        self.inlined.append(signature)
        most = _HEAVIEST_COPIES_IN_A_LOOP if self.open_loops else _HEAVIEST_COPIES
        if copies * weight >= most and not self.restarts.is_barred(signature):
            self.restarts.promote(signature)

    def _count_recursion(self, signature: _Signature) -> None:
        """A recursion that ends within a few calls is inlined. One that repeats a signature is not likely to."""
        self._recursions += 1
        is_repeated = signature in self._active and not self.restarts.is_barred(signature[0])
        if is_repeated or self._recursions > _MOST_RECURSIONS:
            self.restarts.promote(signature[0])

    def _call_function(
        self, site: Any, function: Function, arguments: tuple[Any, ...], keywords: dict[str, Any]
    ) -> Any:
        """If it cannot be a function of the graph, evaluation starts again and inlines it."""
        try:
            return self.functions.call(
                function, self._bound(function, arguments, keywords), recurs=site is function.definition
            )
        except UnsupportedError as refusal:
            refusal.location = refusal.location or self.location
            self.restarts.bar(site, refusal)

    def _run_body(self, function: Function, bound: Bound) -> Any:
        return self._activate(self.location, self._open(function, bound))

    def drive(self, generator: Structure, trip: Callable[[Any], Any]) -> None:
        function, arguments, keywords, _ = generator.parts
        location, consumer, limit = self.location, self.scopes[-1], self.unroll_limit

        def on_yield(item: Any) -> None:
            inner, self.location, self.unroll_limit = self.location, location, 0
            self.scopes.append(consumer)
            try:
                trip(item)
            finally:
                self.unroll_limit = limit
            self.scopes.pop()
            self.location = inner

        scope = self.enter(function, arguments, dict(keywords))
        scope.on_yield = on_yield
        self._activate(location, scope)

    def _run_until(self, scope: Scope, target: Exit) -> None:
        scope.exits["return"] = [target]
        self.run(scope.function.definition)

    def _activate(self, location: Location | None, scope: Scope) -> Any:
        function = scope.function
        try:
            result = self.sequence(function.name, functools.partial(self._run_until, scope), scope.flow.captured)
        except UnsupportedError as refusal:
            if location and function.path is not None and function.name and function.scope is None:
                refusal.callers = (location, *refusal.callers)
            raise
        self.scopes.pop()
        for name in scope.names - scope.flow.captured:
            self.state.pop((scope, name), None)
        self.location = location
        return result


def _is_array_function(function: Any) -> bool:
    return str(getattr(function, "__module__", "")).startswith(("numpy", "scipy"))


def _overrides_numpy(kind: type) -> bool:
    return any(name.startswith("__array") for name in dir(kind))


def _defers(left: Any, right: Any, in_place: bool) -> bool:
    """Whether an operator goes on to ask its second operand. An array applies it to each element instead."""
    if in_place or python_type(left) is not np.ndarray:
        return not (in_place and python_type(left) in (list, np.ndarray))
    kind = python_type(right)
    return kind is list or hasattr(kind, "__array_priority__") or hasattr(kind, "__array_ufunc__")


def _overriding_method(name: str, *kinds: type) -> str | None:
    """The reflected method that goes first, because the second operand is of a subclass that overrides it."""
    if name not in _MIRRORED or len(kinds) != 2 or not issubclass(kinds[1], kinds[0]):
        return None
    mirrored = f"__{_MIRRORED[name]}__"
    is_own = getattr(kinds[1], mirrored, None) is not getattr(kinds[0], mirrored, None)
    return mirrored if is_own and records.has_written_method(kinds[1], mirrored) else None


def _implemented(answer: Any) -> Any:
    if any(python_type(option) is types.NotImplementedType for option in alternatives_of(answer)):
        raise UnsupportedError("this operator's method returns NotImplemented", "Call the method that applies by name.")
    return answer


def _refuse_arguments(meaning: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    try:
        inspect.signature(meaning).bind(*arguments, **keywords)
    except TypeError as error:
        raise NoLoweringError(f"this form of the call ({error})") from None
