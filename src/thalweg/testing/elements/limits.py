"""How large an error may be, and how many errors may be larger."""

import math
import numbers
import sys
from dataclasses import dataclass, fields
from fractions import Fraction

# What a budget's cap is, as a multiple of the limits, unless it is given.
_DEFAULT_CAP = 10


def _checked(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    number = int(value) if isinstance(value, numbers.Integral) else float(value)
    if not 0 <= number <= sys.float_info.max:
        raise ValueError(f"{name} must be finite and not negative, but is {value}")
    return number


@dataclass(frozen=True)
class Limits:
    """An error is too large when it is above both `atol` and `rtol`, or above `ulp`, or fewer than `bits` bits agree.

    Only the limits that are given apply. With none, any error is too large.
    """

    atol: float | None = None
    rtol: float | None = None
    ulp: float | None = None
    bits: int | None = None

    def __post_init__(self) -> None:
        for name, value in self.given().items():
            object.__setattr__(self, name, _checked(name, value))
        if not isinstance(self.bits, int | None):
            raise TypeError(f"bits must be an integer, not {self.bits!r}")

    def given(self) -> dict[str, float]:
        return {field.name: value for field in fields(self) if (value := getattr(self, field.name)) is not None}

    def __str__(self) -> str:
        return ", ".join(f"{name}={value:g}" for name, value in self.given().items()) or "exact"

    @property
    def counts_steps(self) -> bool:
        return self.ulp is not None or self.bits is not None

    @property
    def bounds_size(self) -> bool:
        return self.atol is not None or self.rtol is not None or not self.counts_steps

    def most_steps(self, precision: int) -> float:
        """The largest distance in ULP that both `ulp` and `bits` allow."""
        if self.bits is None:
            return math.inf if self.ulp is None else self.ulp
        if self.bits > precision:
            raise ValueError(f"bits={self.bits} is more than the {precision} bits of precision that the type has")
        by_bits: int = 2 ** (precision - self.bits) - 1
        return by_bits if self.ulp is None else min(self.ulp, by_bits)


@dataclass(frozen=True)
class Budget:
    """How many mismatches may pass, as a count or (a float) as a rate, and the limits that they must still keep."""

    amount: float
    cap: Limits

    def allowed_among(self, size: int) -> int:
        # Through its digits, so that 0.29 of 100 is 29.
        return self.amount if isinstance(self.amount, int) else math.floor(Fraction(str(self.amount)) * size)


def budget_for(amount: float | None, cap: float | Limits | None, limits: Limits) -> Budget | None:
    if amount is None and cap is not None:
        raise ValueError("cap limits the errors within a budget, but no budget was given")
    if amount is None or not (amount := _checked("budget", amount)):
        return None
    if isinstance(amount, float) and amount > 1:
        raise ValueError(f"a budget is an integer count, or a rate from 0 to 1, not {amount}")
    if cap is not None:
        return Budget(amount, cap if isinstance(cap, Limits) else Limits(atol=_checked("cap", cap)))
    if limits.bits is None and not any(limits.given().values()):
        raise ValueError("a budget needs a cap on the error: give cap=, as an absolute error or as Limits(...)")
    atol, rtol, ulp = (limit and limit * _DEFAULT_CAP for limit in (limits.atol, limits.rtol, limits.ulp))
    bits = limits.bits and max(limits.bits - int(math.log2(_DEFAULT_CAP)), 0)
    return Budget(amount, Limits(atol, rtol, ulp, bits))
