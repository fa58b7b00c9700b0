"""Array privatisation: give a map its own copy of a scratch array, if no value passes between it and other code.

    allocate t                           allocate t, u
    map i: t[i] = f(i); g(t[i])    ->    map i: t[i] = f(i); g(t[i])
    map i: t[i] = h(i); g(t[i])          map i: u[i] = h(i); g(u[i])

The copy can then shrink to what one iteration uses.
"""

import functools
from collections.abc import Callable, Iterable, Iterator

from thalweg.analysis.effects import effects, effects_of
from thalweg.analysis.flow import is_self_sufficient
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.facts import Facts
from thalweg.transforms.storage.array_contraction import private_axes


@needs(Stage.LOOPS)
def privatise_arrays(program: Program, pays: Callable[[Map], bool]) -> Program:
    passed = effects_of(program.body).passes

    def rewrite(body: Body, facts: Facts, offered: Iterable[Array] = ()) -> Iterator[Node]:
        """`offered` are the arrays from outside that nothing but this body uses."""
        nodes, known = list(body), [known for _, known in with_facts(body, facts)]
        own = [node.array for node in body if isinstance(node, Allocate) and node.array not in passed]
        users: dict[Array, list[int]] = {array: [] for array in (*own, *offered)}
        for at, node in enumerate(body):
            for array in users.keys() & effects(node).arrays:
                users[array].append(at)
        for at, node in enumerate(body):
            for array in filter(users.__contains__, effects(node).reads):
                if isinstance(node, Map) and (len(users[array]) > 1 or array not in own) and pays(node):
                    # In a loop, what comes before the map also comes after it.
                    runs = [nodes[at : at + 1], nodes[at + 1 :], *[nodes[:at]] * (array not in own)]
                    if private_axes(array, node) and all(is_self_sufficient(run, array, known[0]) for run in runs):
                        copy = Array(array.name, array.dtype, array.shape, order=array.order)
                        renamer = Substitution()
                        renamer.arrays[array] = copy
                        nodes[at] = renamer.node(nodes[at])
                        yield Allocate(copy, location=node.location)
            alone = [a for a in effects(node).arrays if users.get(a) == [at] and isinstance(node, Loop | Map)]
            yield descend(nodes[at], known[at], functools.partial(rewrite, offered=alone))

    return rewritten(program, rewrite)
