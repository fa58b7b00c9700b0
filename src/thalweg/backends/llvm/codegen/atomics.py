"""Emit an atomic update: one instruction where the processor has one, and otherwise a loop that compares and swaps."""

from thalweg.backends.llvm.builder import Register, Variable
from thalweg.backends.llvm.codegen.expressions import Expressions
from thalweg.ir.dtypes import BOOL
from thalweg.ir.nodes import Atomic

_ON_INTEGERS = {"add": "add", "bitwise_and": "and", "bitwise_or": "or", "bitwise_xor": "xor"}


def update_atomically(code: Expressions, node: Atomic, is_contended: bool) -> Register:
    """Gives the element as it was before."""
    f, place, word = code.f, code.place(node.target), f"i{8 * node.target.dtype.itemsize}"
    code.forget_loads()

    def value_in(bits: Register) -> Register:
        return bits.differs(0) if node.target.dtype is BOOL else bits.convert("bitcast", place.type)

    def bits_after(before: Register) -> Register:
        code.known[node.before] = before
        return code.value(node.value).convert("zext" if node.target.dtype is BOOL else "bitcast", word)

    if not is_contended:
        before = value_in(f.load(place.type, place.pointer))
        f.store(bits_after(before).convert("bitcast", place.type), place.pointer)
        return before
    if node.update and node.update[0] in _ON_INTEGERS and node.target.dtype.kind in "iu":
        operation, term = _ON_INTEGERS[node.update[0]], code.value(node.update[1])
        return f.define(word, f"atomicrmw {operation} {place.pointer}, {term} monotonic")
    alignment = node.target.dtype.itemsize
    seen = Variable(f, word, f.define(word, f"load atomic {word}, {place.pointer} monotonic, align {alignment}"))
    with f.loop() as attempts:
        bits = seen.get()
        after = bits_after(value_in(bits))
        # An extreme seldom changes, and the line of the cache then need not be taken from the other threads.
        attempts.exit_if(after.equals(bits))
        pair = f.define(f"{{{word}, i1}}", f"cmpxchg {place.pointer}, {bits}, {after} monotonic monotonic")
        seen.set(f.define(word, f"extractvalue {pair}, 0"))
        attempts.exit_if(f.define("i1", f"extractvalue {pair}, 1"))
    return value_in(seen.get())
