"""The hyperbolic functions and their inverses."""

import numpy as np

from thalweg.ir.operators import coefficients
from thalweg.ir.operators.exponentials import half_expm1
from thalweg.ir.operators.floats import Real, pick
from thalweg.ir.operators.primitives import fma
from thalweg.ir.operators.rows import add_row, operator


@operator("fc", cost=30, ulp=2, precise="tanh")
def tanh(x: Real) -> Real:
    """Return the hyperbolic tangent, as h / (h + 1) with h = expm1(2|x|) / 2."""
    magnitude = np.abs(x)
    polynomial = pick(x, coefficients.TANH_32, coefficients.TANH_64)
    h = half_expm1(np.where(magnitude > 20.0, 20.0, magnitude), 0.5, 0, polynomial)
    # The quotient equals both h - h * h / (h + 1) and 1 - 1 / (h + 1). Taking the form with the smaller second term
    # damps the rounding errors of the sum and the division, which would otherwise pass 2 ULP.
    lead = np.where(h > 1.0, 1.0, h)
    return np.copysign(fma(-lead, lead / (h + 1.0), lead), x)


for _name in ("sinh", "cosh"):
    add_row(_name, "fc", llvm={"f": f"libm {_name}"}, cost=100, ulp=2, precise=_name)
for _name in ("sinh", "cosh", "tanh"):
    add_row(f"arc{_name}", "f", llvm={"f": f"libm a{_name}"}, cost=100, ulp=2, precise=f"a{_name}")
