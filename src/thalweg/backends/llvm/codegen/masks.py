"""Keep the masks of divergent control in lanes as wide as the numbers that they choose between.

On a processor with no mask registers, LLVM packs a vector of bools wherever it passes from one block to another, and
unpacks it again for each use. A test of the sign of a wide mask costs nothing, and LLVM repeats it where it is used.
"""

from collections import Counter
from collections.abc import Sequence

from thalweg.analysis.effects import expressions_in
from thalweg.backends.llvm.builder import Register, element_of, with_element
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Apply
from thalweg.ir.nodes import Node

_CONNECTIVES = {"bitwise_and": "and", "bitwise_or": "or", "bitwise_xor": "xor", "invert": "xor"}


def is_connective(expr: Apply) -> bool:
    return expr.dtype is BOOL and expr.lanes > 1 and expr.operator in _CONNECTIVES


class WideMasks:
    """For one control node, with the width that most of its comparisons and choices have."""

    def __init__(self, node: Node) -> None:
        vectors = (part for part in expressions_in([node]) if isinstance(part, Apply) and part.lanes > 1)
        widths = Counter(
            8 * last.dtype.itemsize
            for part in vectors
            if (last := part.operands[-1]).dtype is not BOOL and (part.dtype is BOOL or part.operator == "where")
        )
        self.element = f"i{max(widths, key=widths.__getitem__, default=32)}"
        self._wide: dict[Register, Register] = {}

    def wide(self, mask: Register) -> Register:
        return self._wide.get(mask) or mask.convert("sext", with_element(mask.type, self.element))

    def narrow(self, wide: Register) -> Register:
        mask = wide < 0
        if element_of(wide.type) == self.element:
            self._wide[mask] = wide
        return mask

    def connect(self, operator: str, masks: Sequence[Register]) -> Register:
        first, *others = map(self.wide, masks)
        return self.narrow(first.binary(_CONNECTIVES[operator], others[0] if others else -1))
