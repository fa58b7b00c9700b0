"""How each target runs a case. This is all that a new target, or a new way into the compiler, has to supply."""

import functools
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from thalweg.analysis.effects import accesses
from thalweg.api.graphs.builder import GraphBuilder
from thalweg.api.graphs.compiled_graph import CompiledGraph
from thalweg.api.tensors.tensor import Tensor, tensor
from thalweg.backends.interpreter import Interpreter
from thalweg.ir.expressions import LANE, Read, apply
from thalweg.ir.nodes import Program, Tasklet
from thalweg.ir.traversal import changed
from thalweg.runtime.devices import DEVICE_KINDS, address_of
from thalweg.runtime.tensors import view_of
from thalweg.symbolic.polynomial import poly
from thalweg.target import LARGEST_GROUP
from thalweg.testing.conformance.cases import FORMS, GRAPH_FORMS, Form, Signature
from thalweg.testing.conformance.forms import declare, graph_of, prove_form
from thalweg.testing.conformance.public_forms import as_formulas, as_kernel

Arguments = tuple[NDArray[Any], ...]
"""Arrays of one length: the operands, a bool mask, and an output for each signature."""

# The interpreter spends as long on one scalar as native code does on ten thousand.
_MOST_INTERPRETED_SCALARS = 32
_GUARD, _GUARD_BYTES = 0xA5, 64


class Kernel(NamedTuple):
    """`run` makes every call in a list, so that a remote target can ship them together. It writes the outputs.

    Lengths are tried around each of the `widths`, in lanes, and in a full sweep around all the usual ones too. With
    None, the target has no such thing as a width. No call is longer than `longest`.
    """

    run: Callable[[Sequence[Arguments]], object]
    widths: Collection[int] | None = ()
    longest: int | None = None


class Target(NamedTuple):
    """`prepare` makes one kernel for signatures that have the same operands. In the masked form the kernel must
    leave an output alone where the mask is off, and in the others it ignores the mask."""

    name: str
    prepare: Callable[[Sequence[Signature], Form], Kernel]
    forms: tuple[Form, ...] = GRAPH_FORMS


def _each(function: Callable[..., Any], calls: Sequence[Arguments]) -> None:
    for arguments in calls:
        function(*arguments)


def _public(signatures: Sequence[Signature], form: Form, target: str) -> Callable[..., None]:
    return as_kernel(signatures, target) if form == "kernel" else as_formulas(signatures)


def _compile(signatures: Sequence[Signature], form: Form) -> Kernel:
    if form not in GRAPH_FORMS:
        return Kernel(functools.partial(_each, _public(signatures, form, "cpu")), None)
    widths: set[int] = set()
    compiled = CompiledGraph(graph_of(signatures, form), "cpu", lambda made: widths.update(prove_form(made, form)))
    return Kernel(functools.partial(_each, compiled), widths)


def _interpret(signatures: Sequence[Signature], form: Form) -> Kernel:
    """The interpreter's three ways to apply a row: in a tasklet, in a library node, and across masked lanes."""
    if form == "kernel":
        launch = as_kernel(signatures, "interpreter")
        return Kernel(functools.partial(_each, launch), None, _MOST_INTERPRETED_SCALARS)
    builder = GraphBuilder("interpreted")
    operands, mask, outputs = declare(builder, signatures)
    pairs = list(zip(signatures, outputs, strict=True))
    for signature, output in pairs if form == "vector" else ():
        builder.elementwise(signature.operator, *operands, out=output)
    program = (graph_of(signatures, form) if form == "scalar" else builder.finish()).program
    arrays: Any = [parameter.definition for parameter in program.interface.parameters]

    @functools.cache
    def fitted(length: int) -> Program:
        if form != "masked" or not length:
            return program
        lanes = {array: array.whole.view([LANE], [poly(length)]) for array in arrays}
        on = Read(lanes[mask])
        values = [Read(lanes[operand], on) for operand in operands]
        stores = (Tasklet(lanes[out], apply(s.operator, *values, dtype=out.dtype), on) for s, out in pairs)
        return changed(program, body=(*stores, *program.body))

    def run(calls: Sequence[Arguments]) -> None:
        for arguments in calls:
            length = len(arguments[0])
            Interpreter({arrays[0].shape[0].symbol: length, **dict(zip(arrays, arguments, strict=True))}).run(
                fitted(length)
            )

    return Kernel(run, None, _MOST_INTERPRETED_SCALARS if form == "scalar" else None)


def _on_device(device: str, signatures: Sequence[Signature], form: Form) -> Kernel:
    """Each array goes to the device with guard bytes around it, and as far from alignment as it may be there."""
    widths = {LARGEST_GROUP}

    def observe(scheduled: Program) -> None:
        widths.update(Read(e).lanes for node in scheduled.body for e, _ in accesses(node) if e.shape)

    is_graph = form in GRAPH_FORMS
    compiled = (
        CompiledGraph(graph_of(signatures, form), device, observe) if is_graph else _public(signatures, form, device)
    )

    def run(calls: Sequence[Arguments]) -> None:
        for arguments in calls:
            spans, end = [], 0
            for array in arguments:
                start = (end // _GUARD_BYTES + 2) * _GUARD_BYTES + address_of(array) % _GUARD_BYTES
                spans.append(slice(start := start - start % array.dtype.alignment, end := start + array.nbytes))
            before = np.full(end + _GUARD_BYTES, _GUARD, np.uint8)
            for array, span in zip(arguments, spans, strict=True):
                before[span] = array.view(np.uint8)
            memory = tensor(before, device)
            compiled(*(Tensor.over(view_of(memory)[s].view(a.dtype)) for a, s in zip(arguments, spans, strict=True)))
            after = memory.download()
            for array, span in zip(arguments, spans, strict=True):
                array.view(np.uint8)[:] = before[span] = after[span]
            if not np.array_equal(before, after):
                raise AssertionError(f"the kernel wrote outside its arrays, which have {len(arguments[0])} elements")

    return Kernel(run, widths if is_graph else None)


TARGETS = {
    target.name: target for target in (Target("cpu", _compile, FORMS), Target("interpreter", _interpret, FORMS[:4]))
}

# A sweep takes these only by name, since this process cannot look for a GPU without spoiling it for its workers.
DEVICE_TARGETS = {kind: Target(kind, functools.partial(_on_device, kind), FORMS[1:]) for kind in DEVICE_KINDS}
