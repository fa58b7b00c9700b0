"""Emit the rows of the operator table, on scalars and vectors alike. A narrow float is kept as its bits."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.backends.llvm.builder import (
    Function,
    Register,
    Variable,
    element_of,
    lanes_of,
    mangle,
    vector,
    with_element,
)
from thalweg.backends.llvm.codegen.division import divide
from thalweg.ir.dtypes import BOOL, FLOAT16, FLOAT32, FLOAT64, INT32, DType, limits
from thalweg.target import Processor


def register_type(dtype: DType, lanes: int = 1) -> str:
    if dtype is FLOAT32 or dtype is FLOAT64:
        return vector("float" if dtype is FLOAT32 else "double", lanes)
    return vector("i1" if dtype is BOOL else f"i{8 * dtype.itemsize}", lanes)


def constant(f: Function, value: Any, dtype: DType, lanes: int = 1) -> Register:
    type = register_type(dtype, lanes)
    if element_of(type) in ("float", "double"):
        return f.constant(type, f"0x{int(np.float64(value).view(np.uint64)):016X}")
    return f.constant(type, str(int(np.array(value, dtype).view(f"i{dtype.itemsize}"))))


def shuffle(parts: Sequence[Register], picks: Sequence[int]) -> Register:
    """The picked lanes of one or two operands of the same type."""
    f, (first, *rest) = parts[0].function, map(_as_vector, parts)
    second = rest[0] if rest else Register(f, first.type, "poison")
    if len(picks) == 1:
        source, lane = (
            (first, picks[0]) if picks[0] < lanes_of(first.type) else (second, picks[0] - lanes_of(first.type))
        )
        return f.pure(element_of(first.type), f"extractelement {source}, i32 {lane}", source)
    order = f"<{len(picks)} x i32> <{', '.join(f'i32 {pick}' for pick in picks)}>"
    return f.pure(
        vector(element_of(first.type), len(picks)), f"shufflevector {first}, {second}, {order}", first, second
    )


def _as_vector(value: Register) -> Register:
    if value.type.startswith("<"):
        return value
    type = f"<1 x {value.type}>"
    return value.function.pure(type, f"insertelement {type} poison, {value}, i32 0", value)


def spread(value: Register, lanes: int) -> Register:
    if lanes_of(value.type) == lanes:
        return value
    if not value.text.startswith(("%", "ptrtoint")):
        return value.function.constant(vector(value.type, lanes), value.text)
    return shuffle([value], [0] * lanes)


def lane(value: Register, position: int) -> Register:
    return shuffle([value], [position]) if value.type.startswith("<") else value


def gather_lanes(values: Sequence[Register]) -> Register:
    f, type = values[0].function, vector(values[0].type, len(values))
    made = values[0] if len(values) == 1 else Register(f, type, "poison")
    for position, value in enumerate(values if len(values) > 1 else ()):
        made = f.pure(type, f"insertelement {made}, {value}, i32 {position}", made, value)
    return made


def any_lane(mask: Register) -> Register:
    return mask.convert("bitcast", f"i{lanes_of(mask.type)}").differs(0) if mask.type != "i1" else mask


def pinned(value: Register, processor: Processor) -> Register:
    """The same vector, which LLVM can neither see through nor move."""
    kind = "v" if processor.is_x86 else "w"
    return value.function.define(value.type, f'call {value.type} asm sideeffect "", "={kind},0"({value})')


def _in_halves(value: Register) -> Register:
    """Truncate doubles to 64-bit integers. The sum with 1.5 * 2**52 has a small whole number in its low bits."""
    f, lanes, type = value.function, lanes_of(value.type), with_element(value.type, "i64")
    shift, back, magic = (constant(f, number, FLOAT64, lanes) for number in (2.0**-32, 2.0**32, 1.5 * 2**52))
    whole = f.intrinsic("llvm.trunc", value)
    high = whole.binary("fmul", shift).binary("fadd", magic)
    low = whole.binary("fsub", high.binary("fsub", magic).binary("fmul", back)).binary("fadd", magic)
    return (high.convert("bitcast", type) << 32) + low.convert("bitcast", type) - magic.convert("bitcast", type)


def cast(value: Register, source: DType, target: DType, processor: Processor) -> Register:
    f, lanes = value.function, lanes_of(value.type)
    type = register_type(target, lanes)
    if source is FLOAT16 and lanes == 1 and "f16c" in processor.features:
        # LLVM would insert the bits into a register that is in use, and so wait for whatever last wrote it.
        zeros, word = Register(f, "<4 x i32>", "zeroinitializer"), value.convert("zext", "i32")
        bits = pinned(f.pure(zeros.type, f"insertelement {zeros}, {word}, i32 0", word), processor)
        halves = shuffle([bits.convert("bitcast", "<8 x half>")], range(4))
        return lane(pinned(halves.convert("fpext", "<4 x float>"), processor), 0).convert("fpext", type)
    if source is FLOAT16:
        return value.convert("bitcast", vector("half", lanes)).convert("fpext", type)
    if target is FLOAT16:
        return value.convert("fptrunc", vector("half", lanes)).convert("bitcast", type)
    if target is BOOL:
        return value.binary("fcmp une" if source.kind == "f" else "icmp ne", constant(f, 0, source, lanes))
    grows = source is BOOL or target.itemsize > source.itemsize
    if source.kind != "f":
        if target.kind == "f":
            return value.convert("sitofp" if source.kind == "i" else "uitofp", type)
        return value.convert("trunc" if not grows else "sext" if source.kind == "i" else "zext", type)
    if target.kind == "f":
        return value.convert("fpext" if grows else "fptrunc", type)
    if target.itemsize < 4:
        return cast(value, source, INT32, processor).convert("trunc", type)
    low, high = limits(target)
    if target.itemsize < source.itemsize:
        # The limits are exact in the wider type, where the tests need not change their width.
        value = value.binary("fcmp ord", value).select(value, constant(f, 0, source, lanes))
        for test, limit in (("ogt", constant(f, low, source, lanes)), ("olt", constant(f, high, source, lanes))):
            value = value.binary(f"fcmp {test}", limit).select(value, limit)
        return value.convert("fptosi" if target.kind == "i" else "fptoui", type)
    if target.itemsize == 8 and lanes > 1 and "avx2" in processor.features and "avx512dq" not in processor.features:
        result = _in_halves(value := value.convert("fpext", vector("double", lanes)))
        source = FLOAT64
    else:
        result = value.convert("fptosi" if target.kind == "i" else "fptoui", type)
    if lanes > 1 or target.kind == "u":
        return _saturated(value, result, source, target)
    # A branch that is never taken costs less than three choices.
    made, limit = Variable(f, type, result), constant(f, high + 1, source)
    with f.when(f.intrinsic("llvm.fabs", value).binary("fcmp uge", limit), rarely=True):
        made.set(_saturated(value, result, source, target))
    return made.get()


def _saturated(value: Register, truncated: Register, source: DType, target: DType) -> Register:
    f, lanes, (low, high) = value.function, lanes_of(value.type), limits(target)
    for test, bound, end in (("ole", low, low), ("oge", float(high + 1), high), ("uno", 0, 0)):
        beyond = value.binary(f"fcmp {test}", constant(f, bound, source, lanes))
        truncated = beyond.select(constant(f, end, target, lanes), truncated)
    return truncated


def instruction(spelling: str, operands: Sequence[Register], is_constant: bool = False) -> Register:
    """Apply a spelling from the table. `is_constant` says that the last operand is a constant other than 0 and -1."""
    first, last = operands[0], operands[-1]
    f, element = first.function, element_of(first.type)
    match spelling.split():
        case ["select"]:
            return first.select(operands[1], last)
        case ["fneg"]:
            return f.pure(first.type, f"fneg {first}", first)
        case ["not"]:
            return ~first
        case ["high"]:
            left, right = (operand.convert("zext", "i128") for operand in operands)
            return left.binary("mul", right).binary("lshr", 64).convert("trunc", "i64")
        case ["divide", name]:
            return first.binary(name, last) if is_constant else divide(name, first, last)
        case ["shift", name]:
            most = int(element[1:]) - 1
            too_far = last.binary("icmp ugt", most)
            if name == "ashr":
                return first.binary(name, too_far.select(most, last))
            return too_far.select(0, first.binary(name, last))
        case ["overflow", name]:
            flag = with_element(first.type, "i1")
            pair = f.call(
                f"{{{first.type}, {flag}}}", f"llvm.{name}.with.overflow.{mangle(first.type)}", *operands, pure=True
            )
            return f.pure(flag, f"extractvalue {pair}, 1", pair)
        case ["libm", name]:
            # Through float64, which keeps a float32 result within its bound on any C library.
            wide = [operand.convert("fpext", with_element(first.type, "double")) for operand in operands]
            calls = (
                f.call("double", name, *(lane(o, at) for o in wide), pure=True) for at in range(lanes_of(first.type))
            )
            return gather_lanes(list(calls)).convert("fptrunc", first.type)
    return f.intrinsic(spelling[1:], *operands) if spelling.startswith("@") else first.binary(spelling, last)
