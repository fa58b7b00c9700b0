"""Replace each marked region by the code of its derivative, the innermost first."""

from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.effects import effects_of, expressions_in
from thalweg.errors import Location, UnsupportedError
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Apply, Array, Expr, operator_of
from thalweg.ir.interface import is_journal, is_state
from thalweg.ir.marks import as_mark, as_rule
from thalweg.ir.nodes import Allocate, Body, Branch, Check, Function, Node, Program
from thalweg.ir.traversal import Substitution, bodies, changed, falls_through, walk, with_bodies, with_each_part
from thalweg.symbolic.facts import Facts
from thalweg.transforms.derivatives.activity import active_in
from thalweg.transforms.derivatives.arrays import NotStructuredError, copied, like
from thalweg.transforms.derivatives.forward import Shadows
from thalweg.transforms.derivatives.reverse import Reverser
from thalweg.transforms.derivatives.structure import structured, with_only_sums
from thalweg.transforms.derivatives.tape import Tape, with_bits_named

Notes = list[tuple[Location | None, str]]


def _begins(node: Node) -> bool:
    return (found := as_mark(node)) is not None and found.name in ("jvp", "vjp")


def has_regions(program: Program) -> bool:
    return any(_begins(node) for part in (program, *program.functions) for node in walk(part.body))


def differentiate_innermost(program: Program, notes: Notes) -> Program:
    functions = {function.name: function for function in program.functions}

    def within(part: Program) -> Program:
        return rewritten(part, _Regions(part, functions, notes).body)

    for name in list(functions):
        functions[name] = within(functions[name])  # type: ignore[assignment]
    made = within(program)
    return changed(made, functions=tuple(functions.values()))


class _Regions:
    def __init__(self, program: Program, functions: dict[str, Function], notes: Notes) -> None:
        self.aliases, self.functions, self.notes = aliases_of(program), functions, notes
        given = [p for p in program.interface.parameters if p.path and not is_journal(p.path)]
        self.states = {p.definition for p in given if is_state(p.path)}
        self.callers = [
            p.definition for p in given if isinstance(p.definition, Array) and p.definition not in self.states
        ]

    def body(self, body: Body, facts: Facts) -> Iterator[Node]:
        known = [facts for _, facts in with_facts(body, facts)]
        start = max((at for at, node in enumerate(body) if _begins(node)), default=None)
        if start is None or any(map(_begins, walk(body[start + 1 :]))):
            yield from (descend(node, known[at], self.body) for at, node in enumerate(body))
            return
        ends = (at for at in range(start, len(body)) if (found := as_mark(body[at])) and found.name == "end")
        if (stop := next(ends, None)) is None:
            assert not falls_through(body), "only a function that always raises has no end"
            yield from body[:start] + body[start + 1 :]
            return
        yield from (*body[:start], *self.region(body[start], body[start + 1 : stop], body[stop], known[start]))
        yield from body[stop + 1 :]

    def region(self, begin: Node, body: Body, end: Node, facts: Facts) -> Iterator[Node]:
        first, last, where = as_mark(begin), as_mark(end), begin.location
        assert first and last
        (inputs, tangents, others, once), (outputs, seeds, answers) = first.groups, last.groups
        if not once and not self.states.isdisjoint(effects_of(body).writes):
            cause = "this runs the function more than once, so that would draw other random numbers each time"
            raise UnsupportedError(cause, "Draw them first, and pass them in.", where)
        body = tuple(with_only_sums(_on_copies(body, [*others, *self.callers], self.aliases, where)))
        if not (active := active_in(body, inputs, outputs, self.functions)):
            yield from (*body, *(node for answer in answers for node in copied(None, answer, where)))
            return
        if first.name == "jvp":
            shadows = Shadows(active, self.functions)
            yield from shadows.run(body, dict(zip(inputs, tangents, strict=True)), where)
            for output, answer in zip(outputs, answers, strict=True):
                yield from copied(shadows.shadows.get(output), answer, where)
            return
        try:
            plain = structured(body)
            reverser = Reverser(active_in(plain, inputs, outputs, self.functions), _has_choices(plain))
            made = reverser.gradient(
                plain, facts, dict(zip(outputs, seeds, strict=True)), dict(zip(inputs, answers, strict=True))
            )
            self.notes += reverser.notes
        except NotStructuredError:
            active = active_in(body := with_bits_named(body), inputs, outputs, self.functions)
            made = Tape(active, self.functions, where).gradient(body, inputs, outputs, seeds, answers)
            self.notes.append((where, "keeps every operation on a tape"))
        yield from made


def _has_choices(body: Body) -> bool:
    is_chosen = any(operator_of(part) == "where" for part in expressions_in(body))
    return is_chosen or any(isinstance(node, Check | Branch) and not as_rule(node) for node in walk(body))


def _on_copies(body: Body, kept: list[Array], aliases: Aliases, where: Location | None) -> Body:
    """The body writes copies in place of these arrays."""
    found, renamer, made = effects_of(body), Substitution(), list[Node]()
    outside = [array for array in found.arrays if array not in found.defines]
    for array in outside:
        if aliases.any_share([array], kept) and aliases.any_share([array], found.writes):
            if aliases.may_repeat(array) or aliases.any_share([array], set(outside) - {array}):
                cause = f"the function writes `{array.name}`, which shares memory with another array"
                raise UnsupportedError(cause, "Pass a copy of it.", where)
            if not array.is_dense and array in found.passes:
                raise UnsupportedError(
                    f"the function writes `{array.name}`, which is strided", "Pass a copy of it.", where
                )
            renamer.arrays[array] = copy = like(array)
            made += Allocate(copy, location=where), *copied(array, copy, where)
    return (*made, *renamer.body(body)) if made else body


def without_rules(program: Program) -> Program:
    def kept(body: Body) -> Iterator[Node]:
        return (with_bodies(node, map(kept, bodies(node))) for node in body if not (as_rule(node) or as_mark(node)))

    return with_each_part(program, lambda part: changed(part, body=_Plain().body(kept(part.body))))


class _Plain(Substitution):
    def expr(self, expr: Expr) -> Expr:
        is_proxied = isinstance(expr, Apply) and expr.operator == "straight_through"
        return self.expr(expr.operands[0]) if isinstance(expr, Apply) and is_proxied else super().expr(expr)
