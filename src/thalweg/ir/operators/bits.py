"""Operators on the bits of integers and booleans."""

from thalweg.ir.operators.rows import add_row

add_row("bitwise_and", "biu", llvm={"biu": "and"})
add_row("bitwise_or", "biu", llvm={"biu": "or"})
add_row("bitwise_xor", "biu", llvm={"biu": "xor"})
add_row("invert", "biu", llvm={"biu": "not"})
add_row("left_shift", "iu", llvm={"iu": "shift shl"})
add_row("right_shift", "iu", llvm={"i": "shift ashr", "u": "shift lshr"})
