"""Emit the processor's estimates of `1 / x` and `1 / sqrt(x)`, on scalars and vectors alike."""

from collections.abc import Callable

import numpy as np

from thalweg.backends.llvm.builder import Register, Variable, lanes_of, with_element
from thalweg.backends.llvm.codegen.arithmetic import any_lane, constant, shuffle
from thalweg.ir.dtypes import FLOAT32, DType
from thalweg.target import Processor

# x86 takes a subnormal operand for zero and flushes a subnormal result, and no estimate is of a float64.
_LEAST, _GREATEST = 2.0**-126, 2.0**125
# x86 promises a relative error of 1.5 * 2**-12, and Arm's tables give less than 2**-8.
_ARM_BITS = 8


def estimate(function: str, bits: int, x: Register, dtype: DType, processor: Processor) -> Register:
    """`function` is "reciprocal" or "rsqrt". Lanes beyond the range of the instruction divide instead."""
    f, lanes, is_root = x.function, lanes_of(x.type), function == "rsqrt"
    single = x.convert("fptrunc", with_element(x.type, "float"))
    if processor.is_x86:
        guess = _in_registers(single, processor.lanes(4), lambda part: _on_x86(is_root, part, processor))
    else:
        guess = _in_registers(single, processor.lanes(4), lambda part: _on_arm(is_root, bits, part))
    result = Variable(f, x.type, guess.convert("fpext", x.type))
    is_beyond = _is_beyond(is_root, x, dtype)
    with f.when(any_lane(is_beyond), rarely=True):
        quotient = constant(f, 1, dtype, lanes).binary("fdiv", f.intrinsic("llvm.sqrt", x) if is_root else x)
        result.set(is_beyond.select(quotient, result.get()))
    return result.get()


def _is_beyond(is_root: bool, x: Register, dtype: DType) -> Register:
    lanes, width = lanes_of(x.type), 8 * dtype.itemsize
    if is_root and dtype is FLOAT32:
        return x.binary("fcmp olt", constant(x.function, _LEAST, dtype, lanes))
    # Less the bits of the least magnitude, a smaller one wraps round, so one comparison tests both ends.
    least, greatest = np.array([_LEAST, _GREATEST], dtype).view(f"i{dtype.itemsize}").tolist()
    magnitude = x.convert("bitcast", with_element(x.type, f"i{width}")) & (2 ** (width - 1) - 1)
    distance: Register = magnitude - least
    return distance.binary("icmp ugt", greatest - least)


def _in_registers(x: Register, widest: int, instruction: Callable[[Register], Register]) -> Register:
    """An intrinsic of one processor takes only whole registers."""
    lanes = lanes_of(x.type)
    width = max(4, 1 << (lanes - 1).bit_length())
    if width != lanes:
        padded = shuffle([x], [min(at, lanes - 1) for at in range(width)])
        return shuffle([_in_registers(padded, widest, instruction)], range(lanes))
    if lanes <= widest:
        return instruction(x)
    halves = (shuffle([x], range(start, start + lanes // 2)) for start in (0, lanes // 2))
    return shuffle([_in_registers(half, widest, instruction) for half in halves], range(lanes))


def _on_x86(is_root: bool, x: Register, processor: Processor) -> Register:
    f, name, bits = x.function, "rsqrt" if is_root else "rcp", 32 * lanes_of(x.type)
    if processor.vector_bytes == 64:
        # The same instruction at every width, so that a result does not depend on how its loop was vectorised.
        every_lane = f.word(-1, "i16" if bits == 512 else "i8")
        return f.call(x.type, f"llvm.x86.avx512.{name}14.ps.{bits}", x, x, every_lane, pure=True)
    return f.call(x.type, f"llvm.x86.avx.{name}.ps.256" if bits == 256 else f"llvm.x86.sse.{name}.ps", x, pure=True)


def _on_arm(is_root: bool, bits: int, x: Register) -> Register:
    f, name = x.function, "llvm.aarch64.neon." + ("frsqrt" if is_root else "frecp")
    guess = f.intrinsic(f"{name}e", x)
    if bits <= _ARM_BITS:
        return guess
    # One Newton step doubles the bits.
    return guess.binary("fmul", f.intrinsic(f"{name}s", x, guess.binary("fmul", guess) if is_root else guess))
