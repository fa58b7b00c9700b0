"""Choose which temporaries to compute where they are read, and which maps to merge."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import estimate, size_of, trips, work
from thalweg.analysis.effects import accesses, effects, has_loops
from thalweg.analysis.failures import is_seen
from thalweg.analysis.lifetimes import MOST_PROLONGED, large
from thalweg.ir.conditions import descend, facts_after, initial_facts
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Body, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, with_bodies
from thalweg.schedule.fusion.recomputation import Use, pays_to_inline, uses
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import LONGEST_UNNAMED, ONE, product
from thalweg.transforms.fusion.fuse import fuse, make_adjacent
from thalweg.transforms.fusion.inline import Formula, Inliner, as_formula, why_not_inline
from thalweg.transforms.loops.checks_first import with_checks_first
from thalweg.transforms.products.recognition import products_in
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.storage.copy_before_update import with_thin_reads_copied
from thalweg.transforms.summation import sensitive_orders

_Policy = Callable[[Formula, Sequence[Use]], bool]


@needs(Stage.LOOPS)
def inline_temporaries(program: Program, plan: Plan, pays: _Policy = pays_to_inline) -> Program:
    return changed(program, body=_inline(program.body, aliases_of(program), plan, pays))


def _inline(body: Body, aliases: Aliases, plan: Plan, pays: _Policy) -> Body:
    readers: dict[Array, list[int]] = defaultdict(list)
    writers: dict[Array, list[int]] = defaultdict(list)
    temporaries = {node.array for node in body if isinstance(node, Allocate)}
    for at, node in enumerate(body):
        temporaries -= effects(node).passes
        for table, arrays in ((readers, effects(node).reads), (writers, effects(node).writes)):
            for array in arrays:
                table[array].append(at)
    formulas: dict[Array, Formula] = {}
    made: list[Node] = []
    for at, node in enumerate(body):
        if not formulas.keys().isdisjoint(effects(node).reads):
            node = Inliner(formulas).node(node)
        formula = as_formula(node)
        if formula and formula.array in temporaries and writers[formula.array] == [at]:
            users = readers[formula.array]
            if (
                users
                and users[0] > at
                and all(i.length <= LONGEST_UNNAMED for read in formula.value.reads for i in read.memlet.indices)
                and pays(formula, list(uses((body[user] for user in users), formula.array)))
                and not _hoards(
                    (array for array in effects(node).reads if array in temporaries and readers[array][-1] <= at),
                    (other for other in body[at + 1 : users[-1]] if not as_formula(other)),
                )
            ):
                if not why_not_inline(formula, body[at + 1 : users[-1] + 1], aliases):
                    formulas[formula.array] = formula
                    plan.note(node.location, "fused into what uses it")
                    continue
        made.append(with_bodies(node, (_inline(inner, aliases, plan, pays) for inner in bodies(node))))
    return tuple(node for node in made if not (isinstance(node, Allocate) and node.array in formulas))


def _hoards(spent: Iterable[Array], overtaking: Iterable[Node]) -> bool:
    """Whether temporaries pile up if the work that is the last to read them waits until these nodes have run."""
    return len(large(spent)) > MOST_PROLONGED and any(large(effects(node).writes) for node in overtaking)


@needs(Stage.LOOPS)
def fuse_maps(program: Program, plan: Plan) -> Program:
    fuser = _Fuser(aliases_of(program), plan)
    return changed(program, body=fuser.body(program.body, initial_facts(program.interface), False))


def _strides_through(node: Map) -> set[tuple[Array, int]]:
    """The axes of arrays that the map's index runs along."""
    return {
        (element.array, axis)
        for element, _ in accesses(node)
        for axis, index in enumerate(element.indices)
        if node.index in index.symbols
    }


def shares_an_axis(first: Map, second: Map) -> bool:
    return not _strides_through(first).isdisjoint(_strides_through(second))


def _seen_from(node: Map, earlier: Map) -> str:
    is_elsewhere = earlier.location and node.location and earlier.location[:2] != node.location[:2]
    return f"line {earlier.location.line}" if earlier.location and is_elsewhere else "an earlier step"


def _temporaries_read(node: Map, earlier: Sequence[Node]) -> set[Array]:
    own = {other.array for other in earlier if isinstance(other, Allocate)}
    return (own & effects(node).reads.keys()) - effects(node).writes.keys()


def _product_axes(*nodes: Node) -> int:
    """A product that has lost its rows is still one, and a slow one."""
    return sum(1 + (product.rows.extent is not ONE) for product in products_in(*nodes))


class _Fuser:
    def __init__(self, aliases: Aliases, plan: Plan) -> None:
        self.aliases, self.plan = aliases, plan

    def body(self, body: Body, facts: Facts, is_nested: bool) -> Body:
        made, tried = list(body), set[Node]()
        # A map that has grown may now share data with an earlier one.
        while any(isinstance(node, Map) and node not in tried for node in made):
            pending, made = made, []
            for node in pending:
                if not (isinstance(node, Map) and node not in tried and self.merge(made, node, facts, is_nested)):
                    made.append(node)
                tried.add(node)
        done = []
        for node in made:
            rewrite = functools.partial(self.body, is_nested=is_nested or isinstance(node, Map))
            done.append(descend(node, facts, rewrite))
            facts = facts_after(node, facts)
        return tuple(done)

    def merge(self, made: list[Node], second: Map, facts: Facts, is_nested: bool) -> bool:
        """Fuse the map into one of those before it that walk the same data."""
        refusal: Any = None
        earlier = [at for at, node in enumerate(made) if isinstance(node, Map)][: -TUNING.fusion_candidates - 1 : -1]
        for at in earlier:
            first = made[at]
            assert isinstance(first, Map)
            if not shares_an_axis(first, second) or not self.go_together(first, second, facts, is_nested):
                continue
            ahead, first = self.checks_apart(first, second)
            placed = make_adjacent(first, made[at + 1 :], second, self.aliases)
            if not isinstance(placed, Refusal) and _hoards(_temporaries_read(first, made[:at]), placed[0]):
                placed = Refusal(second.location, "its temporaries would all be held at once")
            fused = placed if isinstance(placed, Refusal) else self.keeping_products(first, second, facts)
            if isinstance(fused, Refusal) and not isinstance(placed, Refusal):
                if copied := with_thin_reads_copied(
                    first, [a for a in effects(second).writes if a not in effects(first).writes]
                ):
                    retried = self.keeping_products(copied[1], second, facts)
                    if not isinstance(retried, Refusal):
                        fused, placed = retried, ([*placed[0], *copied[0]], placed[1])
            if not isinstance(fused, Refusal) and not isinstance(placed, Refusal):
                made[at:] = [*ahead, *placed[0], fused, *placed[1]]
                if not is_nested:
                    self.plan.note(second.location, f"shares a loop with {_seen_from(second, first)}")
                return True
            refusal = refusal or (first, fused if isinstance(fused, Refusal) else placed)
        if refusal and not is_nested:
            self.plan.note(second.location, f"not fused with {_seen_from(second, refusal[0])}: {refusal[1].reason}")
        return False

    def checks_apart(self, first: Map, second: Map) -> tuple[Body, Map]:
        """A pass over the indices costs less than a temporary, where the caller must see nothing if one is bad."""
        if (
            effects(first).raises
            and is_seen(second, self.aliases)
            and (parts := with_checks_first(first, self.aliases))
        ):
            if size_of(parts[:1]) <= TUNING.cheap_checks:
                return parts[:1], parts[1]
        return (), first

    def keeps_ctrl_c_waiting(self, first: Map, second: Map) -> bool:
        """Long work can be interrupted only while it goes to a temporary."""
        if not has_loops(first.body) or not is_seen(second, self.aliases) or is_seen(first, self.aliases):
            return False
        amount, stored = work([first]), sum(estimate(product(array.shape)) for array in effects(second).writes)
        # A tiled product does its work many times as fast as other code, so the copy counts for more.
        is_long = estimate(amount) > 32 * TUNING.longest_wait
        is_long |= not _product_axes(first) and (amount.constant is None or amount.constant > TUNING.longest_wait)
        return is_long and estimate(amount) > TUNING.work_worth_a_copy * stored

    def go_together(self, first: Map, second: Map, facts: Facts, is_nested: bool) -> bool:
        if first.schedule != "open" or second.schedule != "open" or size_of([first, second]) > TUNING.largest_fused:
            return False
        if len(first.body) + len(second.body) > TUNING.most_fused:
            return False
        if not is_nested and self.keeps_ctrl_c_waiting(first, second):
            return False
        orders = [{reduction.order for reduction in node.reductions} for node in (first, second)]
        if len({reduction.in_sequence_to for reduction in first.reductions + second.reductions}) > 1:
            return False
        # A sum in sequence takes the lanes and the threads from whatever shares its loop, unless a map around has them.
        if len(orders[0] | orders[1]) > 1 or ((orders[0] ^ orders[1]) - {"lanes"} and not is_nested):
            return False
        # A long formula would run on one lane in a map whose lanes go to the loops inside it.
        for flat, deep in ((first, second), (second, first)):
            inner = [node for node in deep.body if isinstance(node, Map)]
            if (
                not has_loops(flat.body)
                and size_of(flat.body) > TUNING.longest_scalar
                and inner
                and all(
                    "lanes" in sensitive_orders(node) and trips(node) * size_of(node.body) < TUNING.longest_scalar**2
                    for node in inner
                )
            ):
                return False
        return facts.equal(first.extent, second.extent)

    def keeping_products(self, first: Map, second: Map, facts: Facts) -> Map | Refusal:
        fused = fuse(first, second, facts, self.aliases)
        if isinstance(fused, Refusal) or not (count := _product_axes(first, second)):
            return fused
        deep = descend(fused, facts, lambda inner, known: self.body(inner, known, True))
        if _product_axes(deep) < count:
            return Refusal(second.location, "the matrix product could no longer be tiled")
        return cast(Map, deep)
