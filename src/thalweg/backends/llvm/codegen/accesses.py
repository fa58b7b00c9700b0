"""Emit loads and stores. No alignment is assumed, and a lane that is masked off touches nothing of the array."""

from collections.abc import Sequence
from typing import NamedTuple

from thalweg.backends.llvm.builder import Function, Register, Variable, element_of, lanes_of, mangle, vector
from thalweg.backends.llvm.codegen.arithmetic import gather_lanes, lane, register_type, shuffle, spread
from thalweg.backends.llvm.codegen.records import chunk_lanes, every_nth, field_of, records_of
from thalweg.ir.dtypes import BOOL, DType
from thalweg.target import Processor
from thalweg.transforms.vectors.interleave import field_count


class Place(NamedTuple):
    """Lanes that are `stride` bytes apart from `pointer` on; or, with no stride, at `offsets` times `scale` from it.

    With `field`, each lane is that many elements into a record, which is as long as the stride and may all be read.
    """

    pointer: Register
    stride: Register | int | None
    dtype: DType
    lanes: int
    offsets: Register | None = None
    scale: int = 1
    field: int | None = None

    @property
    def type(self) -> str:
        return vector("i8", self.lanes) if self.dtype is BOOL else register_type(self.dtype, self.lanes)

    @property
    def is_backward(self) -> bool:
        return isinstance(self.stride, int) and self.stride < 0

    def lane_pointers(self, mask: Register | None) -> list[Register]:
        if self.stride is not None:
            return [self.pointer.offset(self.stride * at) for at in range(self.lanes)]
        assert self.offsets is not None
        if mask is None:
            # The scalar unit scales and adds for nothing, and accesses that share offsets extract them once.
            return [self.pointer.offset(lane(self.offsets, at) * self.scale) for at in range(self.lanes)]
        spare = spread(self.pointer.function.stack("i64"), self.lanes)
        pointers = mask.select(self.pointer.offset(self.offsets * self.scale), spare)
        return [lane(pointers, at) for at in range(self.lanes)]

    def forward(self) -> "Place":
        assert isinstance(self.stride, int)
        return self._replace(pointer=self.pointer.offset(self.stride * (self.lanes - 1)), stride=-self.stride)

    def run(self, first: int, length: int) -> "Place":
        """So many neighbouring elements, counted from the first lane."""
        return Place(self.pointer.offset(first * self.dtype.itemsize), self.dtype.itemsize, self.dtype, length)


def _flip(value: Register) -> Register:
    return shuffle([value], range(lanes_of(value.type))[::-1])


def _each_repeated(mask: Register, count: int) -> Register:
    return shuffle([mask], [at // count for at in range(count * lanes_of(mask.type))])


def _masks_records(count: int, itemsize: int, processor: Processor) -> bool:
    return processor.masks_natively(itemsize) and count & (count - 1) == 0


def load(place: Place, mask: Register | None, processor: Processor, version: object) -> Register:
    """The fields of records share their loads, within one `version` of memory."""
    loaded = _load(place, mask, processor, version)
    return loaded.differs(0) if place.dtype is BOOL else loaded


def _load_fields(place: Place, count: int, processor: Processor, version: object) -> Register:
    f, size = place.pointer.function, place.dtype.itemsize

    def load_run(first: int, length: int) -> Register:
        run = place.run(first - (place.field or 0), length)
        key = (run.type, run.pointer.text, version)
        if (loaded := f.recall(key)) is None:
            f.remember(key, loaded := f.load(run.type, run.pointer, aligned=False))
        return loaded  # type: ignore[no-any-return]

    if place.field is None:
        return every_nth(load_run, count, place.lanes)
    # LLVM merges the loads of chunks again, which leaves a gain only for pairs of 8-byte fields.
    chunk = chunk_lanes(size, place.lanes, processor) if size == 8 and count % 2 == 0 else place.lanes
    return field_of(load_run, count, place.field, place.lanes, chunk)


def _load(place: Place, mask: Register | None, processor: Processor, version: object) -> Register:
    f, size = place.pointer.function, place.dtype.itemsize
    count = field_count(place.stride, size) if isinstance(place.stride, int) else 1
    if place.is_backward and (count > 1 or place.stride == -size):
        return _flip(_load(place.forward(), mask and _flip(mask), processor, version))
    if mask is None and place.stride == size:
        return f.load(place.type, place.pointer, aligned=False)
    # Outside a record, the gaps are worth loading only if a register holds two lanes or more.
    is_dense = count <= place.lanes and 2 * count <= processor.lanes(size)
    if mask is None and count > 1 and (place.field is not None or is_dense):
        return _load_fields(place, count, processor, version)
    if mask is not None and count > 1 and place.field is not None and _masks_records(count, size, processor):
        run = place.run(-place.field, count * place.lanes)
        whole = _load(run, _each_repeated(mask, count), processor, version)
        return shuffle([whole], range(place.field, run.lanes, count))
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
    if place.stride == -size:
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


def store_records(place: Place, fields: Sequence[Register], mask: Register | None, processor: Processor) -> None:
    """Store vectors whose lanes alternate in memory and leave no gap, given the place of the lowest."""
    count, lanes = len(fields), place.lanes
    if mask is not None and not _masks_records(count, place.dtype.itemsize, processor):
        for at, field in enumerate(fields):
            store(place._replace(pointer=place.run(at, 1).pointer), field, mask, processor)
        return
    if place.is_backward:
        place, fields, mask = place.forward(), list(map(_flip, fields)), mask and _flip(mask)
    chunk = lanes if mask else chunk_lanes(place.dtype.itemsize, lanes, processor)
    for at, run in enumerate(records_of([field.convert("zext", place.type) for field in fields], chunk)):
        length = lanes_of(run.type)
        store(place.run(at * length, length), run, mask and _each_repeated(mask, count), processor)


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
