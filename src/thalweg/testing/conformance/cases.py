"""What there is to check, read off the operator table, and the filters that choose among it."""

import collections
import difflib
import fnmatch
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from thalweg.ir.dtypes import BOOL, DTYPE_NAMES, DTYPES, DType
from thalweg.ir.operators import OPERATORS, Operator

Form = Literal["scalar", "vector", "masked", "kernel", "formula"]
FORMS: tuple[Form, ...] = get_args(Form)
# The other two go through the functions that users call.
GRAPH_FORMS = FORMS[:3]


class Signature(NamedTuple):
    """A row of the table at one choice of dtypes, all by name. `dtype` is that of every operand but a condition."""

    operator: str
    dtype: str
    result: str

    @property
    def row(self) -> Operator:
        return OPERATORS[self.operator]

    @property
    def operands(self) -> tuple[DType, ...]:
        dtype = DTYPES[self.dtype]
        return (BOOL, dtype, dtype) if self.row.rule == "choice" else (dtype,) * self.row.arity

    def __str__(self) -> str:
        return f"{self.operator}({self.dtype})" + f" -> {self.result}" * (self.result != self.dtype)


class Case(NamedTuple):
    signature: Signature
    target: str
    form: Form

    def __str__(self) -> str:
        return f"{self.signature} on {self.target}, {self.form}"


class SelectionError(ValueError):
    """The filters name something that does not exist, or leave nothing to check."""


def matching(patterns: Iterable[str], names: Sequence[str], what: str) -> list[str]:
    """The names that fit a shell-style pattern, or all of them if there is none. Each pattern must fit some."""
    found: set[str] = set()
    for pattern in [patterns] if isinstance(patterns, str) else patterns:
        if not (fitting := fnmatch.filter(names, pattern)):
            close = difflib.get_close_matches(pattern, names)
            hint = f"did you mean {' or '.join(close)}?" if close else f"the {what}s are {', '.join(names)}"
            raise SelectionError(f"there is no {what} {pattern!r}; {hint}")
        found.update(fitting)
    return [name for name in names if name in found or not found]


def select(operators: Iterable[str] = (), dtypes: Iterable[str] = (), results: Iterable[str] = ()) -> list[Signature]:
    names = matching(operators, sorted(OPERATORS), "operator")
    taken, given = (matching(patterns, DTYPE_NAMES, "dtype") for patterns in (dtypes, results))
    every = [
        Signature(name, operands[-1].name, result.name)
        for name in names
        for operands, result in OPERATORS[name].signatures()
    ]
    typed = [signature for signature in every if signature.dtype in taken]
    if chosen := [signature for signature in typed if signature.result in given]:
        return chosen
    verb, found = ("give", {s.result for s in typed}) if typed else ("take", {s.dtype for s in every})
    listed = ", ".join(name for name in DTYPE_NAMES if name in found)
    raise SelectionError(f"no case fits the filters: the chosen operators {verb} only {listed}")


def thinned(signatures: Sequence[Signature], seed: int) -> list[Signature]:
    """A row that widens narrow floats runs the same code for each between two casts, so one of them stands for all."""
    alike = collections.defaultdict(list)
    for signature in signatures:
        if signature.row.widens_first(DTYPES[signature.dtype]):
            alike[signature.operator].append(signature)
    dropped = {s for turn, group in enumerate(alike.values(), seed) for s in group if s != group[turn % len(group)]}
    return [signature for signature in signatures if signature not in dropped]
