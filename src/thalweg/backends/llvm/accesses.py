"""Emit loads and stores. No alignment is assumed, and a lane that is masked off touches nothing of the array."""

from typing import NamedTuple

from thalweg.backends.llvm.arithmetic import gather_lanes, lane, register_type, shuffle, spread
from thalweg.backends.llvm.builder import Function, Register, Variable, element_of, lanes_of, mangle, vector
from thalweg.ir.dtypes import BOOL, DType
from thalweg.target import Processor


class Place(NamedTuple):
    """Lanes that are `stride` bytes apart from `pointer` on; or, with no stride, a pointer for each."""

    pointer: Register
    stride: Register | int | None
    dtype: DType
    lanes: int

    @property
    def type(self) -> str:
        return vector("i8", self.lanes) if self.dtype is BOOL else register_type(self.dtype, self.lanes)

    @property
    def is_backward(self) -> bool:
        return self.stride == -self.dtype.itemsize

    def lane_pointers(self, mask: Register | None) -> list[Register]:
        if self.stride is not None:
            return [self.pointer.offset(self.stride * at) for at in range(self.lanes)]
        pointers = self.pointer
        if mask is not None:
            pointers = mask.select(pointers, spread(pointers.function.stack("i64"), self.lanes))
        return [lane(pointers, at) for at in range(self.lanes)]

    def forward(self) -> "Place":
        return self._replace(
            pointer=self.pointer.offset(-self.dtype.itemsize * (self.lanes - 1)), stride=self.dtype.itemsize
        )


def _flip(value: Register) -> Register:
    return shuffle([value], range(lanes_of(value.type))[::-1])


def load(place: Place, mask: Register | None, processor: Processor) -> Register:
    loaded = _load(place, mask, processor)
    return loaded.differs(0) if place.dtype is BOOL else loaded


def _load(place: Place, mask: Register | None, processor: Processor) -> Register:
    f, size = place.pointer.function, place.dtype.itemsize
    if place.is_backward:
        return _flip(_load(place.forward(), mask and _flip(mask), processor))
    if mask is None and place.stride == size:
        return f.load(place.type, place.pointer, aligned=False)
    if mask is None or place.stride is None:
        return gather_lanes([f.load(element_of(place.type), at, aligned=False) for at in place.lane_pointers(mask)])
    if place.stride == size and place.lanes > 1 and processor.masks_natively(size):
        zeros = Register(f, place.type, "zeroinitializer")
        return f.call(
            place.type, f"llvm.masked.load.{mangle(place.type)}.p0", place.pointer, f.word(1, "i32"), mask, zeros
        )
    staged = Variable(f, place.type, Register(f, place.type, "zeroinitializer"))
    _copy_lanes(f, place, mask, staged.slot, size, place.pointer, place.stride)
    return staged.get()


def store(place: Place, value: Register, mask: Register | None, processor: Processor) -> None:
    f, size, value = place.pointer.function, place.dtype.itemsize, value.convert("zext", place.type)
    if place.is_backward:
        store(place.forward(), _flip(value), mask and _flip(mask), processor)
    elif mask is None and place.stride == size:
        f.store(value, place.pointer, aligned=False)
    elif mask is None or place.stride is None:
        for at, pointer in enumerate(place.lane_pointers(mask)):
            f.store(lane(value, at), pointer, aligned=False)
    elif place.stride == size and place.lanes > 1 and processor.masks_natively(size):
        f.call("void", f"llvm.masked.store.{mangle(place.type)}.p0", value, place.pointer, f.word(1, "i32"), mask)
    else:
        _copy_lanes(f, place, mask, place.pointer, place.stride, Variable(f, place.type, value).slot, size)


def _copy_lanes(f: Function, place: Place, mask: Register, *ends: Register | int) -> None:
    """Copy the lanes that are on, given the target, its stride, the source and its stride.

    It is a call, since LLVM would expand each such access to a branch for every lane.
    """
    element = f"i{8 * place.dtype.itemsize}"
    name = f"copy_lanes_{element}"
    if name not in f.module.functions:
        copy = f.module.function(name, "void", ["ptr", "i64", "ptr", "i64", "i64"], "internal")
        target, target_stride, source, source_stride, bits = copy.arguments
        left = Variable(copy, "i64", bits)
        with copy.loop() as loop:
            rest = left.get()
            loop.exit_if(rest.equals(0))
            at = copy.call("i64", "llvm.cttz.i64", rest, copy.constant("i1", "true"))
            copy.store(
                copy.load(element, source.offset(at * source_stride), False), target.offset(at * target_stride), False
            )
            left.set(rest & (rest - 1))
        copy.give()
    f.call("void", name, *ends, mask.convert("bitcast", f"i{place.lanes}").convert("zext", "i64"))
