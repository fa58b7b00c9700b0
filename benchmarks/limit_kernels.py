"""Generate the loops that find this machine's limits. They owe nothing to the compiler that they judge."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from llvmlite import binding, ir

INDEX = ir.IntType(64)
ELEMENTS = {"float32": (ir.FloatType(), 4), "float64": (ir.DoubleType(), 8)}
UNROLL = 4
# Every streaming kernel at every vector width walks a whole number of these, in bytes.
GRANULE = 2048


@dataclass(frozen=True)
class Kernel:
    """`run(buffer, length, repeats)` takes a 64-byte-aligned address, and releases the GIL.

    `work` is the FLOPs in one repeat of an arithmetic kernel, or the bytes that a streaming kernel reads and writes
    in one repeat for each byte of its buffer.
    """

    run: Callable[[int, int, int], None]
    work: int
    engine: binding.ExecutionEngine  # Owns the code behind `run`.


def vector_bytes() -> int:
    features = binding.get_host_cpu_features()
    return 64 if features.get("avx512f") else 32 if features.get("avx") else 16


def fma_kernel(precision: str) -> Kernel:
    """Enough independent chains of multiply-adds to hide their latency, and few enough to stay in registers."""
    element, itemsize = ELEMENTS[precision]
    lanes = vector_bytes() // itemsize
    vector = ir.VectorType(element, lanes)
    chains = 24 if vector_bytes() == 64 or binding.get_host_cpu_features().get("neon") else 12
    builder = _begin(vector)
    buffer, _, repeats = builder.function.args
    fma = ir.Function(builder.module, ir.FunctionType(vector, [vector] * 3), f"llvm.fmuladd.v{lanes}f{8 * itemsize}")
    # Loaded and stored, so that LLVM can neither fold nor drop a chain.
    factor, *starts = (builder.load(builder.gep(buffer, [INDEX(slot)])) for slot in range(chains + 1))
    entry = builder.block
    with _loop(builder, repeats):
        totals = [builder.phi(vector) for _ in starts]
        results = [builder.call(fma, [factor, factor, total]) for total in totals]
        for total, start, result in zip(totals, starts, results, strict=True):
            total.add_incoming(start, entry)
            total.add_incoming(result, builder.block)
    for slot, result in enumerate(results, start=1):
        builder.store(result, builder.gep(buffer, [INDEX(slot)]))
    return _finish(builder, work=2 * lanes * chains)


def stream_kernel(*, in_place: bool, streams: int, bypass_cache: bool = False) -> Kernel:
    """Update the buffer in place, or copy its first half to its second, at `streams` places at once."""
    vector = ir.VectorType(ir.FloatType(), vector_bytes() // 4)
    builder = _begin(vector)
    buffer, length, repeats = builder.function.args
    vectors = builder.udiv(length, INDEX(vector_bytes() * (1 if in_place else 2)))
    span = builder.udiv(vectors, INDEX(streams))
    sources = [builder.gep(buffer, [builder.mul(span, INDEX(stream))]) for stream in range(streams)]
    targets = sources if in_place else [builder.gep(source, [vectors]) for source in sources]
    with _loop(builder, repeats), _loop(builder, span, step=UNROLL) as index:
        positions = [builder.add(index, INDEX(offset)) for offset in range(UNROLL)]
        for source, target in zip(sources, targets, strict=True):
            values = [builder.load(builder.gep(source, [position])) for position in positions]
            for position, value in zip(positions, values, strict=True):
                store = builder.store(builder.fneg(value) if in_place else value, builder.gep(target, [position]))
                if bypass_cache:
                    store.set_metadata("nontemporal", builder.module.add_metadata([ir.IntType(32)(1)]))
    return _finish(builder, work=2 if in_place else 1)


def _begin(vector: ir.VectorType) -> ir.IRBuilder:
    signature = ir.FunctionType(ir.VoidType(), [vector.as_pointer(), INDEX, INDEX])
    return ir.IRBuilder(ir.Function(ir.Module(), signature, "kernel").append_basic_block())


@contextmanager
def _loop(builder: ir.IRBuilder, stop: ir.Value, step: int = 1) -> Iterator[ir.Value]:
    """A counted loop that runs at least once."""
    entry, body, done = builder.block, builder.append_basic_block(), builder.append_basic_block()
    builder.branch(body)
    builder.position_at_end(body)
    index = builder.phi(INDEX)
    index.add_incoming(INDEX(0), entry)
    yield index
    following = builder.add(index, INDEX(step))
    index.add_incoming(following, builder.block)
    builder.cbranch(builder.icmp_unsigned("<", following, stop), body, done)
    builder.position_at_end(done)


def _finish(builder: ir.IRBuilder, work: int) -> Kernel:
    builder.ret_void()
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
        cpu=binding.get_host_cpu_name(), features=binding.get_host_cpu_features().flatten(), opt=3
    )
    builder.module.triple = binding.get_process_triple()
    module = binding.parse_assembly(str(builder.module))
    module.verify()
    engine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    prototype = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64)
    return Kernel(prototype(engine.get_function_address("kernel")), work, engine)
