"""The graph that applies operators in each form, and the proof that scheduling left it in that form."""

import contextlib
from collections.abc import Sequence

from thalweg.api.graphs.builder import GraphBuilder
from thalweg.api.graphs.graph import Graph
from thalweg.ir.dtypes import BOOL, DTYPES
from thalweg.ir.expressions import Array, Memlet, Read
from thalweg.ir.nodes import Program, Tasklet
from thalweg.ir.traversal import changed, walk
from thalweg.testing.conformance.cases import Form, Signature


class WrongFormError(Exception):
    """The code is not of the form that was asked for, so running it would show nothing about that form."""


def declare(builder: GraphBuilder, signatures: Sequence[Signature]) -> tuple[list[Array], Array, list[Array]]:
    """The arguments of every kernel, all of one symbolic length: the operands, a mask, and an output a signature."""
    operands = [builder.argument(f"x{at}", dtype, ["n"]) for at, dtype in enumerate(signatures[0].operands)]
    mask = builder.argument("mask", BOOL, ["n"])
    return operands, mask, [builder.argument(f"out{at}", DTYPES[s.result], ["n"]) for at, s in enumerate(signatures)]


def graph_of(signatures: Sequence[Signature], form: Form) -> Graph:
    """One map over all the signatures, which have the same operands. Only the masked form reads the mask."""
    builder = GraphBuilder(f"{signatures[0].operator}_{form}")
    operands, mask, outputs = declare(builder, signatures)
    with (
        builder.map(0, "n") as i,
        builder.when(builder.read(mask, i)) if form == "masked" else contextlib.nullcontext(),
    ):
        values = [builder.read(operand, i) for operand in operands]
        for signature, output in zip(signatures, outputs, strict=True):
            builder.write(output, i, builder.apply(signature.operator, *values, dtype=output.dtype))
    program = builder.finish().program
    if form == "scalar":
        program = changed(program, body=(changed(program.body[0], schedule="serial"), *program.body[1:]))
    return Graph(program)


def prove_form(scheduled: Program, form: Form) -> set[int]:
    """The numbers of lanes that the scheduled graph stores at once. Raises WrongFormError unless it has the form."""
    stores: dict[str, set[tuple[int, bool]]] = {
        name: set() for name, *_ in scheduled.interface.formals if name.startswith("out")
    }
    for node in walk(scheduled.body):
        if isinstance(node, Tasklet) and isinstance(node.target, Memlet) and node.target.array.name in stores:
            stores[node.target.array.name].add((Read(node.target).lanes, node.mask is not None))
    for found in stores.values():
        masks = {has_mask for lanes, has_mask in found if lanes > 1}
        actual = "never stored" if not found else "scalar" if not masks else "masked" if all(masks) else "vector"
        if actual != form:
            raise WrongFormError(f"the {form} form was asked for, and the scheduled result is {actual}")
    return {lanes for found in stores.values() for lanes, _ in found if lanes > 1}
