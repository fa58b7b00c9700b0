"""Vectors of complex numbers, with the real and the imaginary parts in registers of their own, and their memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from thalweg.backends.llvm.builder import Function, Module, Register, Variable, Word, mangle, vector
from thalweg.backends.llvm.codegen.arithmetic import constant, register_type, shuffle, spread
from thalweg.ir.dtypes import DType
from thalweg.target import Processor

# No array has this stride. One that is broadcast has 0.
_NO_GAP = -(2**63)


def negated(x: Register) -> Register:
    return x.function.pure(x.type, f"fneg {x}", x)


def multiply_add(a: Register, b: Register, c: Register) -> Register:
    return a.function.intrinsic("llvm.fmuladd", a, b, c)


@dataclass(frozen=True)
class Complex:
    real: Register
    imag: Register

    def __add__(self, other: Complex) -> Complex:
        return Complex(self.real.binary("fadd", other.real), self.imag.binary("fadd", other.imag))

    def __sub__(self, other: Complex) -> Complex:
        return Complex(self.real.binary("fsub", other.real), self.imag.binary("fsub", other.imag))

    def __mul__(self, other: Complex) -> Complex:
        return self.plus_scaled(other.real, Complex(negated(self.imag), self.real).scaled(other.imag))

    def scaled(self, factor: Register) -> Complex:
        return Complex(self.real.binary("fmul", factor), self.imag.binary("fmul", factor))

    def plus_scaled(self, factor: Register, total: Complex) -> Complex:
        """`self * factor + total`"""
        return Complex(multiply_add(self.real, factor, total.real), multiply_add(self.imag, factor, total.imag))

    def conjugate(self) -> Complex:
        return Complex(self.real, negated(self.imag))

    def turned(self) -> Complex:
        """Times -i."""
        return Complex(self.imag, negated(self.real))


class Run(NamedTuple):
    """Numbers `step` bytes apart. Imaginary parts lie `gap` bytes after the real ones, unless they are absent."""

    address: Register
    step: Register
    gap: Register

    @property
    def is_complex(self) -> Register:
        return self.gap.differs(_NO_GAP)

    def at(self, index: Word) -> Run:
        return self._replace(address=self.address + self.step * index)

    def every(self, count: Word) -> Run:
        return self._replace(step=self.step * count)


def real_run(address: Register, step: Word) -> Run:
    return Run(address, address.function.word(step), address.function.word(_NO_GAP))


class Vectors:
    """Emits into one function of the module. Addresses are integers throughout."""

    def __init__(self, module: Module, dtype: DType, processor: Processor, f: Function | None = None) -> None:
        self.module, self.dtype, self.processor = module, dtype, processor
        self.size, self.lanes, self.bytes = dtype.itemsize, processor.lanes(dtype.itemsize), processor.vector_bytes
        self.scalar, self.type = register_type(dtype), register_type(dtype, self.lanes)
        if f:
            self.f = f

    @contextmanager
    def function(self, name: str, words: int, result: str = "void", scales: bool = False) -> Iterator[Vectors]:
        """It takes so many integers, and then a float64 if it `scales`."""
        f = self.module.function(name, result, ["i64"] * words + ["double"] * scales)
        yield Vectors(self.module, self.dtype, self.processor, f)
        if result == "void":
            f.give()

    def number(self, value: float) -> Register:
        return constant(self.f, self.dtype.type(value), self.dtype, self.lanes)

    def one(self) -> Register:
        """The scale that changes nothing."""
        return self.f.constant("double", "1.0")

    def everywhere(self, double: Register) -> Register:
        return spread(double.convert("fptrunc", self.scalar), self.lanes)

    def dense(self, address: Register) -> Run:
        return Run(address, self.f.word(2 * self.size), self.f.word(self.size))

    def is_dense(self, run: Run) -> Register:
        return run.step.equals(2 * self.size) & run.gap.equals(self.size)

    def read(self, address: Register, offset: Word = 0) -> Register:
        return self.f.load(self.type, address.offset(offset), aligned=False)

    def write(self, value: Register, address: Register, offset: Word = 0) -> None:
        self.f.store(value, address.offset(offset), aligned=False)

    def read_slot(self, address: Register) -> Complex:
        """A slot is a vector of real parts, followed by one of imaginary parts."""
        return Complex(self.read(address), self.read(address, self.bytes))

    def write_slot(self, value: Complex, address: Register) -> None:
        self.write(value.real, address)
        self.write(value.imag, address, self.bytes)

    def broadcast(self, address: Register) -> Complex:
        """One complex number in every lane."""
        return Complex(*(spread(self.f.load(self.scalar, address.offset(at)), self.lanes) for at in (0, self.size)))

    def reversed(self, value: Complex) -> Complex:
        return Complex(*(shuffle([part], range(self.lanes)[::-1]) for part in (value.real, value.imag)))

    def transposed(self, rows: Sequence[Register]) -> list[Register]:
        """Blocks of 1, 2, 4, ... lanes change places, which most processors do in one instruction for each row."""
        rows, lanes = list(rows), self.lanes
        for block in (1 << bit for bit in range(lanes.bit_length() - 1)):
            low = [lanes + at - block if at & block else at for at in range(lanes)]
            high = [pick + block for pick in low]
            for at in (at for at in range(lanes) if not at & block):
                pair = rows[at], rows[at + block]
                rows[at], rows[at + block] = shuffle(pair, low), shuffle(pair, high)
        return rows

    def _mask(self, count: Register) -> Register:
        positions = Register(
            self.f, vector("i32", self.lanes), f"<{', '.join(f'i32 {at}' for at in range(self.lanes))}>"
        )
        return positions < spread(count.convert("trunc", "i32"), self.lanes)

    def _read_first(self, address: Register, count: Register) -> Register:
        if not self.processor.has_mask_registers:
            return self.read(address)
        name, zeros = f"llvm.masked.load.{mangle(self.type)}.p0", self.number(0)
        return self.f.call(self.type, name, address.offset(0), self.f.word(1, "i32"), self._mask(count), zeros)

    def _write_first(self, value: Register, address: Register, count: Register) -> None:
        if not self.processor.has_mask_registers:
            return self.write(value, address)
        name = f"llvm.masked.store.{mangle(self.type)}.p0"
        self.f.call("void", name, value, address.offset(0), self.f.word(1, "i32"), self._mask(count))

    def _ways(self, run: Run, count: Register) -> tuple[Register, Register]:
        """Whether whole vectors can move: of complex numbers, or else of each part."""
        fits = count >= (0 if self.processor.has_mask_registers else self.lanes)
        return fits & self.is_dense(run), fits & run.step.equals(self.size)

    def load(self, run: Run, lanes: Word) -> Complex:
        """The first numbers of a run, and zeros in the other lanes."""
        f, count, zeros = self.f, self.f.word(lanes), self.number(0)
        real, imag = Variable(f, self.type), Variable(f, self.type, zeros)
        is_dense, is_split = self._ways(run, count)
        with f.when(is_dense):
            halves = [self._read_first(run.address + at * self.bytes, count * 2 - at * self.lanes) for at in (0, 1)]
            real.set(shuffle(halves, range(0, 2 * self.lanes, 2)))
            imag.set(shuffle(halves, range(1, 2 * self.lanes, 2)))
        with f.when(is_split):
            real.set(self._read_first(run.address, count))
            with f.when(run.is_complex):
                imag.set(self._read_first(run.address + run.gap, count))
        with f.when(~(is_dense | is_split), rarely=True):
            self.write_slot(Complex(zeros, zeros), staged := self._staging())
            f.call("void", "copy", staged, self.size, self.bytes, *run, count)
            real.set(self.read(staged))
            imag.set(self.read(staged, self.bytes))
        return Complex(real.get(), imag.get())

    def store(self, value: Complex, run: Run, lanes: Word) -> None:
        f, count = self.f, self.f.word(lanes)
        is_dense, is_split = self._ways(run, count)
        with f.when(is_dense):
            woven = np.arange(2 * self.lanes).reshape(2, -1).T.reshape(2, -1).tolist()
            for at, picks in enumerate(woven):
                half = shuffle([value.real, value.imag], picks)
                self._write_first(half, run.address + at * self.bytes, count * 2 - at * self.lanes)
        with f.when(is_split):
            self._write_first(value.real, run.address, count)
            with f.when(run.is_complex):
                self._write_first(value.imag, run.address + run.gap, count)
        with f.when(~(is_dense | is_split), rarely=True):
            self.write_slot(value, staged := self._staging())
            f.call("void", "copy", *run, staged, self.size, self.bytes, count)

    def _staging(self) -> Register:
        return self.f.stack(f"[2 x {self.type}]", align=self.bytes).convert("ptrtoint", "i64")


def define_copy(unit: Vectors) -> None:
    """`copy(target, source, count)` moves the parts that both runs have, one at a time."""
    with unit.function("copy", 7) as v:
        f, target, source, count = v.f, Run(*v.f.arguments[:3]), Run(*v.f.arguments[3:6]), v.f.arguments[6]
        with f.counting(0, (target.is_complex & source.is_complex).select(2, 1)) as part:
            with f.counting(0, count) as at:
                number = f.load(v.scalar, source.at(at).address.offset(source.gap * part), aligned=False)
                f.store(number, target.at(at).address.offset(target.gap * part), aligned=False)
