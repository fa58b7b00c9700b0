"""Turn breaks into branches where that needs no copying, as for `continue` and an early `return` in a helper.

if c: continue          if not c:
f(i)              ->        f(i)
"""

from collections.abc import Iterator

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Value
from thalweg.ir.nodes import Body, Branch, Break, Definition, Node, Program, Sequence, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed, falls_through, inside_out, yielding

# A long run of early exits stays flat, since every pass recurses on nesting.
_DEEPEST = 24


@needs(Stage.TENSORS, Stage.LOOPS)
def structure_breaks(program: Program) -> Program:
    return changed(program, body=inside_out(program.body, _visit))


def _visit(node: Node) -> Iterator[Node]:
    if isinstance(node, Sequence) and node.label in effects(node).breaks:
        node = changed(node, body=_to_yields(node.body, node.label, node.results, _DEEPEST))
    yield node


def _to_yields(body: Body, label: Value, results: tuple[Definition, ...], depth: int) -> Body:
    """The body, ending in a yield wherever it ended in a break to the label."""
    if body and isinstance(last := body[-1], Break) and last.label is label:
        body = yielding(body[:-1], last.values)
    at = next((at for at, node in enumerate(body) if label in effects(node).breaks), None)
    if at is None or not depth or not isinstance(branch := body[at], Branch) or branch.results:
        return body
    arms, rest = [branch.then, branch.otherwise], body[at + 1 :]
    going_on = [falls_through(arm) for arm in arms]
    if all(going_on) and rest:
        return body
    arms = [
        _to_yields(arm + rest if goes else arm, label, results, depth - 1)
        for arm, goes in zip(arms, going_on, strict=True)
    ]
    made = Substitution(renew=True).defines(results)
    merged = changed(branch, then=arms[0], otherwise=arms[1], results=made)
    return yielding((*body[:at], merged), (result.whole if isinstance(result, Array) else result for result in made))
