"""Every row of the table on every dtype that it takes, as scalar code and as vector code, against its reference."""

import dataclasses

import ml_dtypes
import numpy as np
import pytest
from floating import beyond_ulps, bound_against_wider, edge_values, wider

import thalweg as tw
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES, INT64, kind_of, real_dtype
from thalweg.ir.expressions import Read, Value, apply
from thalweg.ir.nodes import Loop, Map, Tasklet
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.polynomial import ZERO
from thalweg.target import host


def uses_of(dtype):
    """Each row that takes the dtype, with the dtypes of its operands and of its result."""
    for row in OPERATORS.values():
        if row.name != "narrow":
            yield from ((row, operands, result) for operands, result in row.signatures() if operands[-1] is dtype)


def operand_samples(dtype):
    """Three operands of the dtype, the first two in every pairing, and a condition."""
    if dtype.kind == "c":
        values = np.array([0.3 + 0.4j, -1.5 + 0.25j, 2 - 3j, -0.7 - 1.1j, 1.25, 0.3 - 2j, 0.6j], dtype)
    else:
        values = edge_values(dtype)
    first, second = (np.tile(side.ravel(), 1 + 70 // side.size) for side in np.meshgrid(values, values))
    rng = np.random.default_rng(0)
    return first, second, rng.permutation(first), rng.random(len(first)) < 0.5


def shell(first, second, third, condition, last_index, outputs):
    for output in outputs:
        output[0, 0] = 0


def run(uses, samples, across_lanes):
    """The results of each use. The graph of `shell` lends its parameters to a body that applies the rows."""
    size, dtypes = len(samples[0]), list(dict.fromkeys(result for _, _, result in uses))
    arguments = *samples, np.zeros(1, INT64), tuple(np.zeros((len(uses), size), dtype) for dtype in dtypes)
    program = tw.jit(shell).graph(*arguments).program
    arrays = zip(program.interface.parameters, (*arguments[:-1], *arguments[-1]), strict=True)
    sizes = (pair for p, sample in arrays for pair in zip(p.definition.shape, sample.shape, strict=True))
    program = Substitution({size.symbol: value for size, value in sizes}).program(program)
    *inputs, condition, last_index = (p.definition for p in program.interface.parameters[:5])
    outputs = dict(zip(dtypes, (p.definition for p in program.interface.parameters[5:]), strict=True))
    i, body = Value("i"), []
    for at, (row, _, result) in enumerate(uses):
        sources = [condition, *inputs] if row.rule == "choice" else inputs
        value = apply(row.name, *(Read(source.at(i)) for source in sources[: row.arity]), dtype=result)
        body.append(Tasklet(outputs[result].at(at, i), value))
    # A store that every trip makes to one element keeps the loop scalar.
    kind, body = (Map, body) if across_lanes else (Loop, [*body, Tasklet(last_index.at(0), i)])
    loop = kind(i, ZERO, condition.shape[0], tuple(body))
    tw.compile(tw.Graph(changed(program, body=(loop, program.body[-1]))))(*arguments)
    return [arguments[-1][dtypes.index(result)][at] for at, (_, _, result) in enumerate(uses)]


def mistakes(row, operands, got):
    if row.alternative and not host().has_fma:
        row = dataclasses.replace(row, reference=row.alternative)
    dtype = operands[-1].dtype
    want = row.evaluate(operands, got.dtype)
    if dtype.kind == "c" and not row.is_exact_on(dtype):
        want = row.evaluate([operand.astype(np.complex128) for operand in operands], got.dtype)
        return ~(np.abs(got - want) <= 16 * np.finfo(real_dtype(dtype)).eps * np.abs(want))
    if row.relative or (row.ulp_floor and kind_of(dtype) == "f"):
        precise, spacing = row.evaluate(list(map(wider, operands)), None), float(ml_dtypes.finfo(dtype).eps)
        bound = row.relative * np.abs(precise) + row.ulp * spacing * row.ulp_floor
        with np.errstate(all="ignore"):
            return beyond_ulps(got, precise, row.ulp or 0.5) & ~(np.abs(wider(got) - precise) < bound)
    if row.ulp and kind_of(dtype) == "f":
        precise = row.evaluate(list(map(wider, operands)), None)
        if row.name == "lgamma" and dtype == np.float64:
            # Near the function's zeros, the reference is accurate only in absolute terms.
            got, precise = (np.where(np.abs(side) < 1, side + 2, side) for side in (got, precise))
        is_same = np.where(want == want, (got == want) & (np.signbit(got) == np.signbit(want)), got != got)
        return beyond_ulps(got, precise, bound_against_wider(dtype, row.ulp)) & ~is_same
    with np.errstate(all="ignore"):
        wrong = (got != want) & ((got == got) | (want == want))
        if kind_of(got.dtype) == "f" and not row.either_zero:
            wrong |= (np.signbit(got) != np.signbit(want)) & (want == 0)
    return wrong


@pytest.mark.parametrize("across_lanes", [False, True], ids=["scalar", "vector"])
@pytest.mark.parametrize("dtype", [DTYPES[name] for name in DTYPE_NAMES], ids=DTYPE_NAMES)
def test_every_operator_matches_its_reference(dtype, across_lanes):
    uses, samples = list(uses_of(dtype)), operand_samples(dtype)
    failures = []
    for (row, _, result), got in zip(uses, run(uses, samples, across_lanes), strict=True):
        operands = (samples[3], *samples[:2]) if row.rule == "choice" else samples[: row.arity]
        if (wrong := mistakes(row, operands, got)).any():
            examples = [side[wrong][:3].tolist() for side in (*operands, got)]
            failures.append(f"{row.name} -> {result}: {examples}")
    assert not failures, "\n".join(failures)
