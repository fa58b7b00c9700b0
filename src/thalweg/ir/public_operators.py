"""The functions of `thalweg.ops`: their signatures, and how a call picks its row and its dtypes.

Plain calls and compiled calls both follow the rules here, so they accept and refuse the same arguments.
"""

import functools
import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES, ML_DTYPE_NAMES, DType, accumulator, canonical
from thalweg.ir.operators import OPERATORS, Operator

_Parameter = inspect.Parameter
_KIND_NAMES = {"b": "bool", "iu": "integers", "f": "floats", "c": "complex"}
# The order in which a ufunc tries its loops.
_LOOPS = "int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 float32 float64 complex64 complex128".split()


def kinds_in_words(kinds: str) -> str:
    return ", ".join(name for letters, name in _KIND_NAMES.items() if set(letters) & set(kinds))


class Arguments(NamedTuple):
    """`target` is the dtype argument of a conversion."""

    operands: list[Any]
    options: dict[str, Any]
    target: Any
    out: Any


class Loop(NamedTuple):
    """The operands are converted to `working`. The row gives `computed`, which is rounded to `result`."""

    row: Operator
    working: DType
    computed: DType
    result: DType


@dataclass(frozen=True, eq=False)
class PublicOperator:
    """One that is a ufunc of NumPy takes that ufunc's arguments, and may have no row."""

    name: str
    rows: tuple[Operator, ...]
    ufunc: np.ufunc | None = None

    @functools.cached_property
    def signature(self) -> inspect.Signature:
        out = _Parameter("out", _Parameter.KEYWORD_ONLY, default=None)
        if self.ufunc:
            names = ["x"] if self.ufunc.nin == 1 else ["x1", "x2"]
            formals = [_Parameter(name, _Parameter.POSITIONAL_ONLY) for name in names]
            out = out.replace(kind=_Parameter.POSITIONAL_OR_KEYWORD)
            return inspect.Signature([*formals, out, _Parameter("options", _Parameter.VAR_KEYWORD)])
        row = self.rows[0]
        names = [*row.operands, *["dtype"] * (row.rule == "conversion")]
        defaults = [*[_Parameter.empty] * (len(names) - len(row.defaults)), *row.defaults]
        pairs = (*zip(names, defaults, strict=True), *row.options.items())
        return inspect.Signature(
            [*(_Parameter(name, _Parameter.POSITIONAL_OR_KEYWORD, default=d) for name, d in pairs), out]
        )

    def bind(self, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Arguments:
        try:
            bound = self.signature.bind(*arguments, **keywords)
        except TypeError as error:
            raise TypeError(f"{self.name}(): {error}") from None
        bound.apply_defaults()
        given, row = bound.arguments, self.rows[0]
        options = {name: given[name] for name in row.options}
        return Arguments([given[name] for name in row.operands], options, given.get("dtype"), given["out"])

    def loop(self, kinds: Sequence[Any], options: Mapping[str, Any], target: Any) -> Loop:
        """`kinds` has each operand's dtype, or the class of a Python number, which is weak."""
        row = self._row(options)
        common = self._supported(np.result_type(*(kind(0) if isinstance(kind, type) else kind for kind in kinds)))
        loops = (DTYPES[name] for name in _LOOPS if np.can_cast(common, name))
        # As in a ufunc, an integer may widen to the first float that holds it, but a float never becomes an integer.
        dtype = next((dtype for dtype in (common, *loops) if row.takes(dtype)), None)
        if dtype is None:
            given = " and ".join(kind.__name__ if isinstance(kind, type) else kind.name for kind in kinds)
            promoted = f", which promote to {common}" if len(set(kinds)) > 1 else ""
            raise TypeError(f"{self.name} takes {kinds_in_words(row.kinds)}, not {given}{promoted}")
        if row.rule == "conversion":
            result = row.result([dtype], self._target(target))
            return Loop(row, dtype, result, result)
        # A parameter such as a slope of 0.01 would lose most of its digits in a narrow float.
        working = accumulator(dtype) if row.defaults else dtype
        return Loop(row, working, *(row.result([one] * row.arity) for one in (working, dtype)))

    def require_output(self, result: DType, out: DType) -> None:
        if not np.can_cast(result, self._supported(out), "same_kind"):
            raise TypeError(f"cannot cast the output of {self.name} from {result} to {out} by the rule 'same_kind'")

    def _row(self, options: Mapping[str, Any]) -> Operator:
        rows = self.rows
        for name, value in options.items():
            choices = " or ".join(dict.fromkeys(repr(row.options[name]) for row in rows))
            is_plain = isinstance(value, str | int | np.integer)
            if not (rows := tuple(row for row in rows if is_plain and row.options[name] == value)):
                raise ValueError(f"`{name}` of {self.name} must be {choices}, not {value!r}")
        return rows[0]

    def _target(self, dtype: Any) -> DType:
        if dtype is None:
            raise TypeError(f"{self.name} needs a dtype, not None")
        return DTYPES[dtype] if isinstance(dtype, str) and dtype in ML_DTYPE_NAMES else self._supported(np.dtype(dtype))

    def _supported(self, dtype: DType) -> DType:
        if (known := canonical(dtype)) is None:
            raise TypeError(f"{self.name} does not support {dtype}: the dtypes are {', '.join(DTYPE_NAMES)}")
        return known


def _public_operators() -> dict[str, PublicOperator]:
    found = {}
    for name in dict.fromkeys(row.public for row in OPERATORS.values() if row.public):
        found[name] = PublicOperator(name, tuple(row for row in OPERATORS.values() if row.public == name))
    for name, ufunc in vars(np).items():
        if isinstance(ufunc, np.ufunc) and ufunc.signature is None and ufunc is not np.isnat:
            rows = found[ufunc.__name__].rows if ufunc.__name__ in found else ()
            found[name] = PublicOperator(name, rows, ufunc)
    return dict(sorted(found.items()))


PUBLIC_OPERATORS = _public_operators()
