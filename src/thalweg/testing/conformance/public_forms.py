"""Operators as users reach them: called in an SPMD kernel, and in a formula on tensors."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg import ops
from thalweg.api.kernel import kernel
from thalweg.api.spmd import index
from thalweg.api.tensors.tensor import from_dlpack
from thalweg.ir.dtypes import DTYPES
from thalweg.ir.public_operators import PUBLIC_OPERATORS
from thalweg.testing.conformance.cases import Signature

PublicCall = tuple[Callable[..., Any], dict[str, Any]]


@functools.cache
def public_call(signature: Signature) -> PublicCall | None:
    """The function and its keywords. A row that only the compiler uses has none, nor has a dtype that is promoted."""
    row, result = signature.row, DTYPES[signature.result]
    if row.name == "where":
        return np.where, {}
    # NumPy raises for the negative exponents that the row takes.
    if row.public not in PUBLIC_OPERATORS or (row.name == "power" and result.kind == "i"):
        return None
    operator, options = PUBLIC_OPERATORS[row.public], dict(row.options)
    options |= {"dtype": result} if row.rule == "conversion" else {}
    try:
        if operator.ufunc:
            *taken, given = operator.ufunc.resolve_dtypes((*signature.operands, None))
        else:
            loop = operator.loop(signature.operands, row.options, result)
            taken, given = [loop.working] * row.arity, loop.result
    except TypeError:
        return None
    return (getattr(ops, row.public), options) if (*taken, given) == (*signature.operands, result) else None


def _calls(signatures: Sequence[Signature]) -> tuple[PublicCall, ...]:
    return tuple(filter(None, map(public_call, signatures)))


def _body(calls: tuple[PublicCall, ...], *arrays: Any) -> None:
    i = index()
    for (function, options), out in zip(calls, arrays[-len(calls) :]):  # noqa: B905
        out[i] = function(*[operand[i] for operand in arrays[: -len(calls) - 1]], **options)


def as_kernel(signatures: Sequence[Signature], target: str) -> Callable[..., None]:
    compiled, calls = kernel(_body, target=target), _calls(signatures)
    compiled._compiled.sizes_vary, compiled._compiled.is_stored = True, False
    return lambda *arrays: compiled[len(arrays[0])](calls, *arrays)


def as_formulas(signatures: Sequence[Signature]) -> Callable[..., None]:
    calls = _calls(signatures)

    def run(*arrays: Any) -> None:
        tensors = list(map(from_dlpack, arrays))
        for (function, options), out in zip(calls, tensors[-len(calls) :], strict=True):
            out[...] = function(*tensors[: -len(calls) - 1], **options)

    return run
