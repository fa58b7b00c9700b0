"""Choose the concatenated and stacked temporaries to compute where they are read."""

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import expression_cost
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Body, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed
from thalweg.schedule.fusion.recomputation import Use, pays_to_inline, uses
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.transforms.fusion.concatenations import Join, as_join, as_one_formula, as_piece
from thalweg.transforms.fusion.inline import Inliner, why_not_inline


@needs(Stage.LOOPS)
def inline_joins(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Body:
        writers: dict[Array, list[int]] = {node.array: [] for node in body if isinstance(node, Allocate)}
        for at, node in enumerate(body):
            for array in effects(node).writes.keys() & writers.keys():
                writers[array].append(at)
        # A node that has gone leaves a hole, so that positions stay.
        nodes: list[Node | None] = list(body)
        known = [before for _, before in with_facts(body, facts)]
        for array, places in writers.items():
            if 1 < len(places) <= TUNING.most_pieces:
                _inline(array, places, nodes, known[places[-1]], aliases, plan)
        return tuple(descend(node, before, rewrite) for node, before in zip(nodes, known, strict=True) if node)

    return changed(program, body=rewrite(program.body, initial_facts(program.interface)))


def _inline(
    array: Array, writers: list[int], nodes: list[Node | None], facts: Facts, aliases: Aliases, plan: Plan
) -> None:
    def between(first: int, last: int) -> list[Node]:
        return [node for node in nodes[first : last + 1] if node]

    pieces = [piece for at in writers for node in between(at, at) if (piece := as_piece(node))]
    if len(pieces) < len(writers) or array in effects_of(between(0, len(nodes))).passes:
        return
    readers = {at: node for at, node in enumerate(nodes) if node and array in effects(node).reads}
    join = as_join(pieces, facts) if readers and min(readers) > writers[-1] else None
    if not join or not _pays(join, list(uses(readers.values(), array))):
        return
    for at, piece in zip(writers, pieces, strict=True):
        if why_not_inline(piece.formula, between(at + 1, max(readers)), aliases):
            return
    inliner = Inliner({array: as_one_formula(join)})
    plan.note(between(writers[0], writers[0])[0].location, "its parts are read where they are, and not joined")
    for at, node in enumerate(nodes):
        if at in writers or (isinstance(node, Allocate) and node.array is array):
            nodes[at] = None
        elif at in readers:
            nodes[at] = inliner.node(readers[at])


def _pays(join: Join, found: list[Use]) -> bool:
    axis, pieces = join
    positions = [use.element.indices[axis].constant for use in found]
    if None not in positions and all(piece.shape[axis].constant == 1 for piece in pieces):
        # Each read names its piece.
        return all(
            pays_to_inline(piece.formula, own)
            for at, piece in enumerate(pieces)
            if (own := [use for use, position in zip(found, positions, strict=True) if position == at])
        )
    is_cheap = expression_cost(*(piece.formula.value for piece in pieces)) <= TUNING.cheap_formula
    is_few = len(pieces) <= TUNING.most_chosen_from and len(found) <= TUNING.most_reads_of_pieces
    return is_cheap and is_few and all(use.streams for use in found)
