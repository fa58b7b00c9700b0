"""The two ways in: a user's function becomes a program, and a library's scalar function becomes an expression."""

import contextlib
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Settings
from thalweg.frontend.drafts import freeze, is_empty
from thalweg.frontend.emitter import PathEnds
from thalweg.frontend.evaluator import Evaluator
from thalweg.frontend.lessons import Lessons, Restart, TooMuchWork
from thalweg.frontend.liveness import flow_of
from thalweg.frontend.outside import Varies
from thalweg.frontend.source import definition_of
from thalweg.frontend.table import Library
from thalweg.frontend.values import Function, Scalar
from thalweg.ir.expressions import TRUE, Apply, Expr, to_poly
from thalweg.ir.interface import Formal, Interface
from thalweg.ir.nodes import Program
from thalweg.ir.traversal import Substitution, changed
from thalweg.runtime.objects import Call
from thalweg.symbolic.polynomial import Poly, Symbol


def translate(
    call: Call,
    library: Library,
    varies: Varies,
    snapshots: dict[str, list[str]],
    formals: tuple[Formal, ...] | None = None,
    strict: bool = False,
) -> Program:
    """The program for this call, and for every other that passes its guards.

    With `formals`, the call has one argument for each, and the program is standalone: it depends on its arguments
    alone, and keeps its checks instead of assuming that they pass.
    """
    settings, lessons = Settings(library, varies, snapshots, formals is not None, strict), Lessons()
    while True:
        with contextlib.suppress(Restart):
            return _translate(Evaluator(settings, lessons), call, formals)


def _translate(evaluator: Evaluator, call: Call, formals: tuple[Formal, ...] | None) -> Program:
    importer, assumptions, body = evaluator.importer, evaluator.assumptions, evaluator.region
    formals = _formals_of(call) if formals is None else formals
    try:
        function = importer.bring(call.function, (("callee", None),), "f")
        if not isinstance(function, Function):
            raise UnsupportedError(
                f"{call.function.__name__} belongs to a library", "Call it from a function of your own."
            )
        # What is wrong with the arguments of a kernel's launch is shown at the kernel.
        shown = getattr(call.function, "stands_for", call.function)
        definition, source = definition_of(shown, importer.snapshots)
        evaluator.location = location = source.locate(definition, shown.__code__.co_name)._replace(end=0)
        if flow_of(function.definition).is_generator:
            raise UnsupportedError(f"`{function.name}` is a generator", "Compile the function that uses it instead.")
        with contextlib.suppress(PathEnds):
            evaluator.enter(function, *_arguments(evaluator, call, formals))
            evaluator.run(function.definition)
    except TooMuchWork:
        raise UnsupportedError(
            "this function has too much to work out at compile time",
            "Do the work on strings, dicts and lists of objects outside it, and pass arrays in.",
            evaluator.location,
        ) from None
    except UnsupportedError as refusal:
        raise UnsupportedError(refusal.cause, refusal.remedy, refusal.location or evaluator.location) from None
    guards, parameters = importer.all_guards(), importer.parameters()
    if importer.standalone:
        guards += tuple(evaluator.layout_uses.guards(parameters))
    interface = Interface(formals, guards, parameters, tuple(assumptions.conditions))
    program = Program(function.name, interface, (*importer.constants, *freeze(body)), location=location)
    return _unify_sizes(program, assumptions.sizes)


def _formals_of(call: Call) -> tuple[Formal, ...]:
    formals = inspect.signature(call.function, follow_wrapped=False).parameters.values()
    declared = [formal.name for formal in formals if formal.kind <= formal.POSITIONAL_OR_KEYWORD]
    names = [
        declared[at] if at < len(declared) else f"arg{at}" for at in range(len(call.arguments) - len(call.keywords))
    ]
    return *(Formal(name, "POSITIONAL_ONLY") for name in names), *(
        Formal(name, "KEYWORD_ONLY") for name in call.keywords
    )


def _arguments(evaluator: Evaluator, call: Call, formals: tuple[Formal, ...]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    positional: list[Any] = []
    keywords: dict[str, Any] = {}
    has_star = any(
        formal.kind == "VAR_POSITIONAL" and value for formal, value in zip(formals, call.arguments, strict=True)
    )
    for at, (name, kind, _) in enumerate(formals):
        value = evaluator.importer.bring(call.arguments[at], (("argument", at),), name)
        if kind == "VAR_KEYWORD":
            keywords.update(evaluator.contents(value))
        elif kind == "KEYWORD_ONLY" or (kind == "POSITIONAL_OR_KEYWORD" and not has_star):
            keywords[name] = value
        else:
            positional += value if kind == "VAR_POSITIONAL" else [value]
    return tuple(positional), keywords


def _unify_sizes(program: Program, sizes: set[Symbol]) -> Program:
    """Give sizes that are assumed equal one name, so that passes can see it at a glance."""
    values: dict[Symbol, Poly] = {}
    for assumption in program.interface.assumptions:
        if isinstance(assumption, Apply) and assumption.operator == "equal":
            left, right = map(to_poly, assumption.operands)
            if left is None or right is None:
                continue
            sides = [side.substitute(values) for side in (left, right)]
            sides.sort(key=lambda side: side.key, reverse=True)
            size, other = sides[0].symbol, sides[1]
            if size in sizes and size is not None and (other.constant is not None or other.symbol in sizes):
                values = {symbol: value.substitute({size: other}) for symbol, value in values.items()} | {size: other}
    if not values:
        return program
    program = Substitution(values).program(program)
    kept = [a for a in program.interface.assumptions if a is not TRUE and not _is_tautology(a)]
    return changed(program, interface=program.interface._replace(assumptions=tuple(dict.fromkeys(kept))))


def _is_tautology(condition: Expr) -> bool:
    return isinstance(condition, Apply) and condition.operator == "equal" and len(set(condition.operands)) == 1


def trace_scalar(function: Callable[..., Any], library: Library, operands: Sequence[Any]) -> Expr:
    """What a branch-free function of the library computes from NumPy scalars, given as expressions, and statics."""
    evaluator = Evaluator(Settings(library, lambda _, sizes: (False,) * len(sizes), {}, True, True), Lessons())
    result = evaluator.inline(function, *(Scalar(o) if hasattr(o, "lanes") else o for o in operands))
    assert isinstance(result, Scalar) and is_empty(evaluator.region), f"{function.__name__} must be one expression"
    return result.expr
