"""What a row of the table holds, and the three ways to add one.

Every operator is total: it gives a value for any operands and never traps, so it may be evaluated early or under a
mask. For each kind of dtype that it takes, it has either a spelling or a definition. A definition is a function of
NumPy scalars in the compiler's input language, whose every `if` and `for` depends only on dtypes and constants, so
that it reduces to one expression. Floats narrower than float32 are widened first and the result is rounded, unless
the row says otherwise.

A number that tunes an operator is one more operand, with a default: `def elu(x, alpha=1.0)`. A keyword that chooses
between formulas is a row for each: `@operator("f", public="gelu", options={"approximate": "tanh"}, ...)`.
"""

import functools
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, cast

import numpy as np

from thalweg.ir.dtypes import (
    BOOL,
    DTYPE_NAMES,
    DTYPES,
    FLOAT32,
    FLOAT64,
    UINT8,
    DType,
    complex_dtype,
    is_narrow_float,
    kind_of,
    real_dtype,
)

TypeRule = Literal["same", "predicate", "magnitude", "count", "pair", "choice", "conversion"]
_F = TypeVar("_F", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Operator:
    """One row."""

    name: str
    arity: int
    # `same` takes and gives one dtype, and `predicate` takes one dtype and gives bool. `magnitude` gives the dtype of
    # a complex number's parts, `pair` the complex dtype with such parts, and `count` uint8. `choice` takes a bool and
    # two of one dtype. `conversion` gives the dtype that the node names, which its functions get as one more argument.
    rule: TypeRule
    # NumPy's letters for the kinds of dtype that it takes.
    kinds: str
    # What it computes from NumPy arrays or scalars, by a way that owes nothing to the definition.
    reference: Callable[..., Any]
    # By kinds of dtype: an instruction, an `@intrinsic`, or a form that the LLVM backend knows.
    llvm: Mapping[str, str] = field(default_factory=dict)
    definition: Callable[..., Any] | None = None
    # In cheap instructions.
    cost: int = 1
    # A bound on the error of a real float result, in units in the last place or as a ratio. With neither it is exact.
    ulp: int = 0
    relative: float = 0.0
    # Where terms may cancel, `ulp` counts in the last place of this number when the result is smaller.
    ulp_floor: float = 0.0
    # Whether a complex result is within a few ULP in norm, though a real one is exact.
    rounds_in_parts: bool = False
    # Whether every bit of the result is defined, a NaN's too.
    keeps_bits: bool = False
    # If not, the definition is given narrow floats as they are. A conversion's always is.
    widens: bool = True
    # An inexact row's true value: the name of a function of mpmath, or a function of that module and the operands.
    precise: str | Callable[..., Any] | None = None
    # Whether a result of zero may have either sign.
    either_zero: bool = False
    # A second reference, if some processors give that result instead.
    alternative: Callable[..., Any] | None = None
    # The names of the dtypes that it takes, if those are not all of its kinds.
    only: tuple[str, ...] = ()
    # The kinds of dtype that a conversion gives, if they are not those that it takes.
    targets: str = ""
    # Its name in `thalweg.ops`, if it has one. Rows that share a name differ in `options`, the keywords that choose
    # between them, and the first is the default.
    public: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    # The names of the operands. The last ones may have defaults, and so may the dtype that a conversion gives.
    operands: tuple[str, ...] = ()
    defaults: tuple[Any, ...] = ()
    # What it computes, for users.
    doc: str = ""
    # Whether a call of the reference, in a definition, stands for this row.
    is_primitive: bool = False
    # From the result and the operands, the partial derivative by each operand. `derivatives` fills it in.
    derivative: Callable[..., Any] | None = None

    @property
    def is_exact(self) -> bool:
        return not (self.ulp or self.relative)

    def is_exact_on(self, dtype: DType) -> bool:
        """Whether all code gives what the reference does, for operands of this dtype."""
        return dtype.kind in "biu" or (self.is_exact and not (dtype.kind == "c" and self.rounds_in_parts))

    def widens_first(self, dtype: DType) -> bool:
        return self.widens and self.rule in ("same", "predicate", "magnitude") and is_narrow_float(dtype)

    def takes(self, dtype: DType) -> bool:
        return kind_of(dtype) in self.kinds and (not self.only or dtype.name in self.only)

    def result(self, operands: Sequence[DType], target: DType | None = None) -> DType:
        """The dtype of the result. Raises TypeError if the operands break the rule."""
        if len(operands) != self.arity:
            raise TypeError(f"{self.name} takes {self.arity} operands, not {len(operands)}")
        if self.rule == "choice":
            if operands[0] is not BOOL:
                raise TypeError(f"the condition of {self.name} must be bool, not {operands[0]}")
            operands = operands[1:]
        first = operands[0]
        if any(other is not first for other in operands):
            raise TypeError(f"the operands of {self.name} must have one dtype, not {', '.join(map(str, operands))}")
        if not self.takes(first):
            raise TypeError(f"{self.name} does not take {first}")
        if self.rule == "pair":
            if first.itemsize < 4:
                raise TypeError(f"no complex dtype has parts of {first}")
            return complex_dtype(first)
        if self.rule != "conversion":
            return {"predicate": BOOL, "magnitude": real_dtype(first), "count": UINT8}.get(self.rule, first)
        if target is None or kind_of(target) not in (self.targets or self.kinds):
            raise TypeError(f"{self.name} cannot turn {first} into {target}")
        if self.name == "reinterpret" and target.itemsize != first.itemsize:
            raise TypeError(f"reinterpret cannot turn {first} into {target}, whose width differs")
        return target

    def signatures(self) -> Iterator[tuple[tuple[DType, ...], DType]]:
        """Every way to use it: the dtypes of the operands, and of the result."""
        dtypes = [DTYPES[name] for name in DTYPE_NAMES]
        for dtype in dtypes:
            operands = (BOOL, dtype, dtype) if self.rule == "choice" else (dtype,) * self.arity
            for target in dtypes if self.rule == "conversion" else [None]:
                try:
                    yield operands, self.result(operands, target)
                except TypeError:
                    continue

    def spelling(self, dtype: DType) -> str | None:
        return next((text for kinds, text in self.llvm.items() if kind_of(dtype) in kinds), None)

    def evaluate(self, operands: Sequence[Any], result: DType) -> Any:
        """The reference's result. An inexact one is found in float64, as NumPy's float32 functions miss our bounds."""
        dtype = operands[-1].dtype
        with np.errstate(all="ignore"):
            if self.rule == "conversion":
                return self.reference(*operands, result)
            if not self.is_exact and kind_of(dtype) == "f" and dtype.itemsize < 8:
                return self.reference(*(operand.astype(FLOAT64) for operand in operands)).astype(dtype)
            if self.widens_first(dtype) and not isinstance(self.reference, np.ufunc):
                return self.reference(*(operand.astype(FLOAT32) for operand in operands)).astype(result)
            return self.reference(*operands)

    def true_value(self, *operands: Any) -> Any:
        """What an inexact row approximates, from mpmath's numbers and at its working precision.

        Outside the function's domain it may be complex, or raise: the reference says what the row gives there.
        """
        import mpmath

        if self.precise is None:
            raise TypeError(f"{self.name} is exact, so its reference gives its true value")
        if isinstance(self.precise, str):
            return getattr(mpmath, self.precise)(*operands)
        return self.precise(mpmath, *operands)


OPERATORS: dict[str, Operator] = {}


def add_row(name: str, kinds: str, *, public: str | bool = True, **fields: Any) -> None:
    """Add a row, with any of the fields of `Operator`.

    The reference is by default NumPy's ufunc of this name. The operands and their defaults are those of the definition
    or else of the reference, and `doc` is the first paragraph of that function's docstring.
    """
    if name in OPERATORS:
        raise ValueError(f"there is already an operator {name!r}")
    reference = fields.pop("reference", None) or getattr(np, name)
    described = reference if fields.get("is_primitive") else fields.get("definition") or reference
    if isinstance(described, np.ufunc):
        fields.setdefault("operands", ("x",) if described.nin == 1 else ("x1", "x2"))
    elif "operands" not in fields:
        formals = list(inspect.signature(described).parameters)
        fields["operands"] = tuple(formals[:-1] if fields.get("rule") == "conversion" else formals)
        fields["defaults"] = described.__defaults__ or ()
        fields.setdefault("doc", (inspect.getdoc(described) or "").partition("\n\n")[0])
    is_test = isinstance(reference, np.ufunc) and all(types.endswith(("?", "O")) for types in reference.types)
    row = Operator(
        name,
        len(fields["operands"]),
        fields.pop("rule", "predicate" if is_test else "same"),
        kinds,
        reference,
        public=name if public is True else public or "",
        **fields,
    )
    if not row.is_exact and row.precise is None:
        raise ValueError(f"{name} is inexact, so its row needs `precise`")
    OPERATORS[name] = row


def operator(kinds: str, *, name: str = "", **fields: Any) -> Callable[[_F], _F]:
    """Add the row whose definition this function is. The function is left as it is, for other definitions to call."""

    def register(definition: _F) -> _F:
        add_row(name or definition.__name__, kinds, definition=definition, **fields)
        return definition

    return register


def primitive(kinds: str, *, name: str = "", public: bool = False, **fields: Any) -> Callable[[_F], _F]:
    """Add the row whose reference this function is. In compiled code a call of the function applies the row."""

    def register(reference: _F) -> _F:
        @functools.wraps(reference)
        def call(*operands: Any, **keywords: Any) -> Any:
            # The stand-ins of `ir.tracing` record the row in place of computing it.
            for operand in operands:
                if hasattr(operand, "apply_row"):
                    return operand.apply_row(name or reference.__name__, operands)
            return reference(*operands, **keywords)

        add_row(name or reference.__name__, kinds, reference=call, public=public, is_primitive=True, **fields)
        return cast(_F, call)

    return register
