"""Which arrays are live together. A rewrite that makes arrays live longer must keep the peak near NumPy's."""

from collections.abc import Iterable, Sequence

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Node
from thalweg.symbolic.polynomial import product

_SMALL_BYTES = 2**20
# NumPy holds about this many temporaries for a statement, which fusion has removed.
MOST_PROLONGED = 2


def large(arrays: Iterable[Array]) -> set[Array]:
    """Those that may be, in some call."""
    sizes = ((array, product(array.shape).constant) for array in arrays)
    return {array for array, size in sizes if size is None or size * array.dtype.itemsize > _SMALL_BYTES}


def most_live(body: Sequence[Node], arrays: Iterable[Array]) -> int:
    """How many of the arrays are between their first and last use at once."""
    uses = [
        found for array in arrays if (found := [at for at, node in enumerate(body) if effects(node).touches(array)])
    ]
    return max((sum(other[0] <= own[0] <= other[-1] for other in uses) for own in uses), default=0)
