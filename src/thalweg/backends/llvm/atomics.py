"""Emit an atomic update: one instruction where the processor has one, and otherwise a loop that compares and swaps."""

from thalweg.backends.llvm.builder import Register, Variable
from thalweg.backends.llvm.expressions import Expressions
from thalweg.ir.nodes import Atomic

_ON_INTEGERS = {"add": "add", "bitwise_and": "and", "bitwise_or": "or", "bitwise_xor": "xor"}


def update_atomically(code: Expressions, node: Atomic, is_contended: bool) -> Register:
    """Gives the element as it was before."""
    f, place, word = code.f, code.place(node.target), f"i{8 * node.target.dtype.itemsize}"
    code.forget_loads()
    if not is_contended:
        code.known[node.before] = before = f.load(place.type, place.pointer)
        f.store(code.value(node.value), place.pointer)
        return before
    if node.update and node.update[0] in _ON_INTEGERS and place.type == word:
        operation, term = _ON_INTEGERS[node.update[0]], code.value(node.update[1])
        return f.define(word, f"atomicrmw {operation} {place.pointer}, {term} monotonic")
    alignment = node.target.dtype.itemsize
    seen = Variable(f, word, f.define(word, f"load atomic {word}, {place.pointer} monotonic, align {alignment}"))
    with f.loop() as attempts:
        bits = seen.get()
        code.known[node.before] = bits.convert("bitcast", place.type)
        after = code.value(node.value).convert("bitcast", word)
        # An extreme seldom changes, and the line of the cache then need not be taken from the other threads.
        attempts.exit_if(after.equals(bits))
        pair = f.define(f"{{{word}, i1}}", f"cmpxchg {place.pointer}, {bits}, {after} monotonic monotonic")
        seen.set(f.define(word, f"extractvalue {pair}, 0"))
        attempts.exit_if(f.define("i1", f"extractvalue {pair}, 1"))
    return seen.get().convert("bitcast", place.type)
