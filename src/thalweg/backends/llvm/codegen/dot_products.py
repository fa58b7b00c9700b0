"""Spell the dot products of bytes and halves. `Processor.dot_lanes` says where each has an instruction."""

from collections.abc import Sequence

from thalweg.backends.llvm.builder import Register, lanes_of, vector
from thalweg.backends.llvm.codegen.arithmetic import shuffle
from thalweg.target import Processor

_PAIRS = {16: "avx512.pmaddubs.w.512", 8: "avx2.pmadd.ub.sw", 4: "ssse3.pmadd.ub.sw.128"}
_HALVES = {16: "avx512.pmaddw.d.512", 8: "avx2.pmadd.wd", 4: "sse2.pmadd.wd"}


def _as(element: str, bits: int, words: Register) -> Register:
    return words.convert("bitcast", vector(element, lanes_of(words.type) * 32 // bits))


def _one(operator: str, a: Register, b: Register, total: Register | None = None) -> Register:
    f, lanes, words = a.function, lanes_of(a.type), a.type
    octets, halves = ([_as(f"i{bits}", bits, side) for side in (a, b)] for bits in (8, 16))
    match operator:
        case "add_halves":
            return (halves[0] + halves[1]).convert("bitcast", words)
        case "byte_pairs":
            return f.call(halves[0].type, f"llvm.x86.{_PAIRS[lanes]}", *octets, pure=True).convert("bitcast", words)
        case "dot2":
            return f.call(words, f"llvm.x86.{_HALVES[lanes]}", *halves, pure=True)
    assert total
    match operator:
        case "dot4_unsigned":
            return f.call(words, f"llvm.x86.avx512.vpdpbusd.{32 * lanes}", total, a, b, pure=True)
        case "dot2_bfloat16":
            pairs = (_as("bfloat", 16, side) for side in (a, b))
            return f.call(words, f"llvm.x86.avx512bf16.dpbf16ps.{32 * lanes}", total, *pairs, pure=True)
    name = {"dot4": "sdot", "matrix": "smmla"}[operator]
    return f.call(words, f"llvm.aarch64.neon.{name}.v4i32.v16i8", total, *octets, pure=True)


def dot_product(operator: str, operands: Sequence[Register], processor: Processor) -> Register:
    """A vector that is longer than the instruction's goes in halves."""
    lanes = lanes_of(operands[0].type)
    if lanes <= max(processor.dot_lanes(operator), default=4):
        return _one(operator, *operands)
    halves = (range(lanes // 2), range(lanes // 2, lanes))
    parts = [dot_product(operator, [shuffle([each], half) for each in operands], processor) for half in halves]
    return shuffle(parts, range(lanes))
