"""Emit divisions of integers. None can trap, and vectors go through floats, as no processor divides their lanes."""

from thalweg.backends.llvm.builder import Register, Variable, element_of, lanes_of, with_element

# The bits of 1.5 * 2**52. Added to that double, a whole number below 2**51 in size lies in the low bits.
_MAGIC, _SMALL = 0x4338000000000000, 2**51
# Fewer 64-bit lanes than this are as quickly divided one by one.
_LEAST_LONGS = 4


def _divide_as_floats(instruction: str, left: Register, right: Register) -> Register:
    """Rounding cannot carry so narrow a quotient up to a whole number."""
    is_signed, is_short = instruction[0] == "s", element_of(left.type) != "i32"
    if not (is_signed or is_short):
        longs = (side.convert("zext", with_element(left.type, "i64")) for side in (left, right))
        return _divide_as_doubles(instruction, *longs).convert("trunc", left.type)
    type = with_element(left.type, "float" if is_short else "double")
    above, below = (side.convert("sitofp" if is_signed else "uitofp", type) for side in (left, right))
    quotient = above.binary("fdiv", below).convert("fptosi", with_element(type, "i32")).convert("trunc", left.type)
    return quotient if instruction.endswith("div") else left - quotient * right


def _divide_as_doubles(instruction: str, left: Register, right: Register) -> Register:
    """For small 64-bit integers, which AVX2 has no instruction to convert."""
    f, type = left.function, with_element(left.type, "double")
    magic = f.constant(type, f"0x{_MAGIC:016X}")
    above, below = ((side + _MAGIC).convert("bitcast", type).binary("fsub", magic) for side in (left, right))
    result = f.intrinsic("llvm.trunc", above.binary("fdiv", below))
    if instruction.endswith("rem"):
        result = above.binary("fsub", result.binary("fmul", below))
    return result.binary("fadd", magic).convert("bitcast", left.type) - _MAGIC


def _divide_longs(instruction: str, left: Register, right: Register) -> Register:
    f, key = left.function, (instruction, left.text, right.text)
    if (made := f.recall(key)) is None:
        shift = _SMALL * (instruction[0] == "s")
        excess = ((left + shift) | (right + shift)) & -(_SMALL + shift)
        is_large = excess.differs(0).convert("bitcast", f"i{lanes_of(left.type)}").differs(0)
        result = Variable(f, left.type)
        end = f.label()
        with f.when(is_large):
            result.set(left.binary(instruction, right))
            f.jump(end)
        with f.scope():
            result.set(_divide_as_doubles(instruction, left, right))
        f.arrive(end)
        f.remember(key, made := result.get())
    return made  # type: ignore[no-any-return]


def divide(instruction: str, left: Register, right: Register) -> Register:
    """A division or a remainder that cannot trap: by zero it is 0, and by -1 it wraps."""
    by_zero = right.equals(0)
    by_minus_one = right.equals(-1) if instruction[0] == "s" else by_zero
    safe = (by_zero | by_minus_one).select(right.function.word(1, right.type), right)
    if lanes_of(left.type) > 1 and element_of(left.type) != "i64":
        result = _divide_as_floats(instruction, left, safe)
    elif lanes_of(left.type) >= _LEAST_LONGS and not left.function.would_hoist(left, right):
        result = _divide_longs(instruction, left, safe)
    else:
        result = left.binary(instruction, safe)
    if instruction == "sdiv":
        result = by_minus_one.select(left.function.word(0, left.type) - left, result)
    return by_zero.select(0, result) if instruction.endswith("div") else result


def divide_by_constant(value: Register, offset: int, divisor: int) -> Register:
    """The floor of `(value + offset) / divisor`, where `0 <= offset < divisor`.

    The sum is never formed. A polynomial spells `(x - 1) // 2` as `(x + 1) // 2 - 1`, so it may not fit.
    """
    if divisor & (divisor - 1) == 0:
        quotient = value >> (divisor.bit_length() - 1)
    else:
        sign = value >> 63
        quotient = (value.binary("xor", sign) // divisor).binary("xor", sign)
    if not offset:
        return quotient
    return quotient + (value - quotient * divisor >= divisor - offset).convert("zext", value.type)


def floor_divide(left: Register, right: Register) -> Register:
    quotient = divide("sdiv", left, right)
    rest = left - quotient * right
    rounds_down = rest.differs(0) & (rest.binary("xor", right) < 0) & right.differs(0)
    return quotient + rounds_down.convert("sext", left.type)
