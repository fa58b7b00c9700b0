"""The two ways in: a user's function becomes a program, and a library's scalar function becomes an expression."""

import ast
import contextlib
import functools
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.evaluation.evaluator import Evaluator
from thalweg.frontend.evaluation.lent_containers import copy_in, settlements
from thalweg.frontend.evaluation.regions import RegionEvaluation, Span
from thalweg.frontend.evaluation.statements import execute
from thalweg.frontend.field_placement import with_fields_placed
from thalweg.frontend.lifting import closed
from thalweg.frontend.state.context import Settings
from thalweg.frontend.state.emitter import PathEnds
from thalweg.frontend.state.importer import Varies
from thalweg.frontend.state.pending_nodes import freeze, is_empty
from thalweg.frontend.state.restarts import Restart, Restarts, TooMuchWork
from thalweg.frontend.state.table import Library
from thalweg.frontend.state.values import UNBOUND, Function, Scalar
from thalweg.frontend.syntax.liveness import assigned, flow_of
from thalweg.frontend.syntax.source import definition_of
from thalweg.ir.expressions import TRUE, Apply, Expr, to_poly
from thalweg.ir.interface import Formal, Interface, Path, Result
from thalweg.ir.journal import writing_back
from thalweg.ir.nodes import Node, Program, Return
from thalweg.ir.traversal import Substitution, changed, inside_out, with_each_part
from thalweg.runtime.objects import Call
from thalweg.symbolic.polynomial import Poly, Symbol

# What a region leaves out still runs, and its parts may be regions in turn. So it gives up long before a function does.
_STEPS_OF_A_REGION = 12_000
_OF_A_REGION = (Formal("variables"),)


def translate(
    call: Call,
    library: Library,
    varies: Varies,
    snapshots: dict[str, list[str]],
    formals: tuple[Formal, ...] | None = None,
    strict: bool = False,
    span: Span | None = None,
) -> Program:
    """The program for this call, and for every other that passes its guards.

    With `formals`, the call has one argument for each, and the program is standalone: it depends on its arguments
    alone, and keeps its checks instead of assuming that they pass. With `span`, it is a region of the function, and
    the call's one argument is the closure over that function's variables.
    """
    settings, most_steps = (
        Settings(library, varies, snapshots, formals is not None, strict),
        _STEPS_OF_A_REGION if span else None,
    )
    restarts, first = Restarts(most_steps), None
    while True:
        evaluator = Evaluator(settings, restarts)
        try:
            with _with_fresh_forms(restarts):
                return _translate_region(evaluator, call, span) if span else _translate(evaluator, call, formals)
        except Restart:
            pass
        except TooMuchWork:
            # The statement that was to blame is a stop by now.
            restarts = Restarts(most_steps)
        except UnsupportedError as refusal:
            refusal.premises = evaluator.importer.premises(_OF_A_REGION if span else _formals_of(call))
            first = first or refusal.detached()
            with contextlib.suppress(Restart):
                if not span:
                    # More can be done with a container while it is static.
                    evaluator.importer.conversions.keep_any_static()
                    restarts.bar_all_but_numbers(first)
                raise first.detached(refusal.premises) from None
        finally:
            evaluator.importer.close()


@contextlib.contextmanager
def _with_fresh_forms(restarts: Restarts) -> Iterator[None]:
    try:
        yield
    except UnsupportedError:
        restarts.require_fresh_forms()
        raise


def _translate_region(evaluator: Evaluator, call: Call, span: Span) -> Program:
    region = evaluator.within = RegionEvaluation(evaluator, evaluator.write_back, span, call.arguments[0])
    copy_in(evaluator)
    region.run(execute)
    span.is_repeatable = not (evaluator.seen_effects or evaluator.write_back.has_loops)
    try:
        journals = evaluator.write_back.needed_journals(span.is_repeatable)
        settling = tuple(settlements(evaluator))
    except UnsupportedError as refusal:
        region.stop_where(refusal)
    location = next(iter(span.compiled.values()))
    return _program(evaluator, f"{location.function}, line {location.line}", _OF_A_REGION, location, journals, settling)


def _program(
    evaluator: Evaluator,
    name: str,
    formals: tuple[Formal, ...],
    location: Location,
    journals: set[Path],
    settling: tuple[Result, ...],
) -> Program:
    importer, assumptions = evaluator.importer, evaluator.assumptions
    evaluator.restarts.require_fresh_forms()
    importer.drop_journals(but=journals)
    importer.guess_sizes()
    guards, parameters = importer.all_guards(), importer.parameters()
    if importer.standalone:
        guards += tuple(evaluator.layout_uses.guards(parameters))
    unwinding = (*(writing_back(p.path) for p in parameters if p.path in journals), *settling)
    interface = Interface(
        formals,
        guards,
        parameters,
        tuple(assumptions.conditions),
        Result("tuple", None, unwinding) if unwinding else None,
    )
    body, functions = (*importer.constants, *freeze(evaluator.body)), tuple(evaluator.functions.made())

    def settled(node: Node) -> list[Node]:
        return [
            changed(node, result=Result("replay", None, (node.result, *settling))) if isinstance(node, Return) else node
        ]

    body = inside_out(body, settled) if settling else body
    program = _unify_sizes(Program(name, interface, body, functions, location=location), assumptions.sizes)
    return with_each_part(closed(program), with_fields_placed)


def _translate(evaluator: Evaluator, call: Call, formals: tuple[Formal, ...] | None) -> Program:
    importer = evaluator.importer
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
            copy_in(evaluator)
            evaluator.location = location
            _enter(evaluator, function, call, formals)
            evaluator.run(function.definition)
        journals = evaluator.write_back.needed_journals(is_repeated=False)
        settling = tuple(settlements(evaluator))
    except TooMuchWork:
        raise UnsupportedError(
            "this function has too much to work out at compile time",
            "Do the work on strings, dicts and lists of objects outside it, and pass arrays in.",
            evaluator.location,
        ) from None
    except UnsupportedError as refusal:
        place = refusal.location or evaluator.location
        raise UnsupportedError(refusal.cause, refusal.remedy, place, refusal.callers) from None
    return _program(evaluator, function.name, formals, location, journals, settling)


def _formals_of(call: Call) -> tuple[Formal, ...]:
    formals = inspect.signature(call.function, follow_wrapped=False).parameters.values()
    declared = [formal.name for formal in formals if formal.kind <= formal.POSITIONAL_OR_KEYWORD]
    names = [
        declared[at] if at < len(declared) else f"arg{at}" for at in range(len(call.arguments) - len(call.keywords))
    ]
    return *(Formal(name, "POSITIONAL_ONLY") for name in names), *(
        Formal(name, "KEYWORD_ONLY") for name in call.keywords
    )


def _enter(evaluator: Evaluator, function: Function, call: Call, formals: tuple[Formal, ...]) -> None:
    """A string has a guard only if it is read, so that a label costs no variant."""
    importer, texts = evaluator.importer, dict[str, Callable[[], Any]]()
    own = function.definition.args
    named = [formal.arg for formal in (*own.posonlyargs, *own.args)]
    rebound = assigned(*ast.iter_child_nodes(function.definition))
    positional: list[Any] = []
    keywords: dict[str, Any] = {}
    has_star = any(
        formal.kind == "VAR_POSITIONAL" and value for formal, value in zip(formals, call.arguments, strict=True)
    )
    for at, (name, kind, _) in enumerate(formals):
        bring = functools.partial(importer.bring, call.arguments[at], (("argument", at),), name)
        is_named = name in (formal.arg for formal in own.kwonlyargs) or name in named
        value: Any
        if is_named and type(call.arguments[at]) is str and not importer.standalone and name not in rebound:
            texts[name], value = bring, UNBOUND
        else:
            value = bring()
        if kind == "VAR_KEYWORD":
            keywords.update(evaluator.contents(value))
        elif kind == "KEYWORD_ONLY" or (kind == "POSITIONAL_OR_KEYWORD" and not has_star):
            keywords[name] = value
        else:
            positional += value if kind == "VAR_POSITIONAL" else [value]
    scope = evaluator.enter(function, tuple(positional), keywords)
    scope.outside = (lambda name: texts[name]() if name in texts else UNBOUND) if texts else None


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
    program = with_each_part(program, Substitution(values).program)
    kept = [a for a in program.interface.assumptions if a is not TRUE and not _is_tautology(a)]
    return changed(program, interface=program.interface._replace(assumptions=tuple(dict.fromkeys(kept))))


def _is_tautology(condition: Expr) -> bool:
    return isinstance(condition, Apply) and condition.operator == "equal" and len(set(condition.operands)) == 1


def trace_scalar(function: Callable[..., Any], library: Library, operands: Sequence[Any]) -> Expr:
    """What a branch-free function of the library computes from NumPy scalars, given as expressions, and statics."""
    evaluator = Evaluator(Settings(library, lambda _, sizes: (False,) * len(sizes), {}, True, True), Restarts())
    result = evaluator.inline(function, *(Scalar(o) if hasattr(o, "lanes") else o for o in operands))
    assert isinstance(result, Scalar) and is_empty(evaluator.region), f"{function.__name__} must be one expression"
    return result.expr
