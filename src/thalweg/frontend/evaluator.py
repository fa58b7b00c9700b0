"""Evaluate calls: hand a library function to its handler, and inline a Python function."""

import ast
import functools
import inspect
import types
from collections.abc import Callable
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.attributes import attribute
from thalweg.frontend.context import Context, Exit
from thalweg.frontend.expressions import evaluate
from thalweg.frontend.liveness import flow_of
from thalweg.frontend.source import definition_of
from thalweg.frontend.statements import execute, finish
from thalweg.frontend.table import Entry
from thalweg.frontend.values import Function, Outside, Scope, Structure, Union, is_number, type_name
from thalweg.runtime.objects import describe

_DEEPEST_INLINING = 48
_HAS_DEFAULT = object()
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


class Evaluator(Context):
    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        match function:
            case Union():
                return self.split(function, lambda one: self.call(one, *arguments, **keywords))
            case Function():
                return self._inline(function, arguments, keywords)
            case Structure(types.MethodType, (method, receiver)):
                return self.call(method, receiver, *arguments, **keywords)
            case Outside(value) if not isinstance(value, type) and callable(value):
                return self.call(attribute(self, function, "__call__"), *arguments, **keywords)
        entry = function if isinstance(function, Entry) else self.library.find(function)
        if entry is None:
            if function is None or is_number(function):
                self.fail(TypeError, f"'{type_name(function)}' object is not callable")
            name = describe(function.value if isinstance(function, Outside) else function)
            raise UnsupportedError(f"{name} is not supported in compiled code")
        if entry.is_composite:
            return self.inline(entry.function, *arguments, **keywords)
        return self._handle(entry, arguments, keywords)

    def _handle(self, entry: Entry, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        given = (arguments, tuple(keywords.values()))
        if (union := _first_union(given)) is not None:

            def again(alternative: Any) -> Any:
                positional, named = _chosen(given, union, alternative)
                return self._handle(entry, positional, dict(zip(keywords, named, strict=True)))

            return self.split(union, again)
        try:
            return entry.function(self, *arguments, **keywords)
        except TypeError:
            _refuse_arguments(entry.function, (self, *arguments), keywords)
            raise

    def inline(self, composite: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        assert isinstance(composite, types.FunctionType)
        _refuse_arguments(composite, arguments, keywords)
        return self._inline(Function(*definition_of(composite, {}), composite, None), arguments, keywords)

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
        """Start an activation of the function, with its arguments bound."""
        flow, defaults = flow_of(function.definition), self._defaults(function)
        if flow.is_generator:
            raise UnsupportedError(f"`{function.name}` is a generator", "Have it fill an array, or return a tuple.")
        if len(self.scopes) >= _DEEPEST_INLINING:
            raise UnsupportedError(
                f"`{function.name}` calls itself to a depth that is not fixed", "Write it as a loop."
            )
        signature = _signature(function.definition, frozenset(defaults))
        try:
            given = signature.bind(*arguments, **keywords).arguments
        except TypeError as error:
            self.fail(TypeError, f"{function.name}(): {error}")
        scope = Scope(function, flow, flow.locals, function.scope)
        for name, formal in signature.parameters.items():
            if formal.kind is _Parameter.VAR_KEYWORD:
                self.state[scope, name] = self.container(dict, given.get(name, {}).items())
            else:
                self.state[scope, name] = given[name] if name in given else defaults.get(name, tuple)()
        self.scopes.append(scope)
        return scope

    def run(self, definition: ast.FunctionDef | ast.Lambda) -> None:
        if isinstance(definition, ast.Lambda):
            finish(self, evaluate(self, definition.body))
        execute(self, definition.body)
        finish(self, None)

    def _inline(self, function: Function, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        location, scope = self.location, self.enter(function, arguments, keywords)

        def run(target: Exit) -> None:
            scope.exits["return"] = [target]
            self.run(function.definition)

        result = self.sequence(function.name, run, scope.flow.captured)
        self.scopes.pop()
        for name in scope.names - scope.flow.captured:
            self.state.pop((scope, name), None)
        self.location = location
        return result


def _first_union(value: Any) -> Union | None:
    """A handler sees no union, neither as an argument nor as a part of an index or a shape."""
    if isinstance(value, tuple | slice):
        parts = value if isinstance(value, tuple) else (value.start, value.stop, value.step)
        return next(filter(None, map(_first_union, parts)), None)
    return value if isinstance(value, Union) else None


def _chosen(value: Any, union: Union, alternative: Any) -> Any:
    if isinstance(value, slice):
        return slice(*_chosen((value.start, value.stop, value.step), union, alternative))
    if isinstance(value, tuple):
        return tuple(_chosen(part, union, alternative) for part in value)
    return alternative if value is union else value


def _refuse_arguments(meaning: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    try:
        inspect.signature(meaning).bind(*arguments, **keywords)
    except TypeError as error:
        raise UnsupportedError(f"compiled code does not support this form of the call: {error}") from None
