"""How large a graph may be. Whatever is within these can be stored, loaded and compiled."""

from thalweg.symbolic.polynomial import Poly

MOST_NODES, DEEPEST_CONTROL, DEEPEST_EXPRESSION = 100_000, 400, 1000
LONGEST_JSON = 2**30
_MOST_TERMS, _HIGHEST_DEGREE, _LONGEST_POLYNOMIAL = 256, 64, 100_000
LARGEST_FACTOR = 2**127


def why_too_large(polynomial: Poly) -> str | None:
    if len(polynomial.terms) > _MOST_TERMS or polynomial.length > _LONGEST_POLYNOMIAL:
        return f"a polynomial has over {_MOST_TERMS} terms, or over {_LONGEST_POLYNOMIAL:,} names in all"
    if any(len(atoms) > _HIGHEST_DEGREE or abs(factor) > LARGEST_FACTOR for atoms, factor in polynomial.terms):
        return f"a term of a polynomial has over {_HIGHEST_DEGREE} factors, or one of over 128 bits"
    return None
