"""Turn LLVM assembly into an object file, and load object files into this process."""

import functools
import itertools
from collections.abc import Iterable, Mapping
from typing import Any

import llvmlite.binding as llvm

from thalweg.target import Processor, detected_features, host, native

_libraries = itertools.count()

# Any thread holds this while it calls LLVM, if only to drop a kernel.
LLVM_LOCK = llvm.ffi.lib._lock._lock


def function_attributes(processor: Processor) -> str:
    bits = 8 * processor.vector_bytes
    return f'"prefer-vector-width"="{bits}" "min-legal-vector-width"="{bits}"' if processor.is_x86 else ""


@functools.cache
def _machine(processor: Processor, effort: int) -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    is_foreign = processor.is_x86 != native().is_x86
    if is_foreign:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
    # A name implies features that a virtual machine may have turned off, so each is spelled out.
    known = sorted(processor.features.union(() if is_foreign else detected_features()))
    features = ",".join(("+" if feature in processor.features else "-") + feature for feature in known)
    target = llvm.Target.from_triple(processor.triple)
    return target.create_target_machine(processor.name, features, effort, reloc="pic", codemodel="small")


def optimised(assembly: str, processor: Processor) -> Any:
    machine, module = _machine(processor, 2), llvm.parse_assembly(assembly)
    module.triple, module.data_layout = processor.triple, str(machine.target_data)
    module.verify()
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_simplify_cfg_pass()
    passes.add_jump_threading_pass()
    passes.add_loop_rotate_pass()
    passes.add_simplify_cfg_pass()
    passes.run(module, _pass_builder(processor))
    return module


def _pass_builder(processor: Processor) -> Any:
    return llvm.create_pass_builder(_machine(processor, 2), llvm.create_pipeline_tuning_options(2))


def object_file(assembly: str, processor: Processor, effort: int = 2) -> bytes:
    return bytes(_machine(processor, effort).emit_object(optimised(assembly, processor)))


def machine_assembly(assembly: str, processor: Processor) -> str:
    return str(_machine(processor, 2).emit_assembly(optimised(assembly, processor)))


@functools.cache
def _linker() -> Any:
    _machine(host(), 2)
    linker = llvm.create_lljit_compiler(use_jit_link=True)
    # Workers and results may outlive the interpreter's modules, so the linker is never torn down.
    linker._dispose = lambda: None
    return linker


def load(code: bytes, exports: Iterable[str], imports: Mapping[str, int]) -> Any:
    """The addresses of the exports, by name. The code is unloaded when this object is dropped."""
    library = llvm.JITLibraryBuilder().add_object_img(code).add_current_process()
    for name in exports:
        library.export_symbol(name)
    for name, address in imports.items():
        library.import_symbol(name, address)
    return library.link(_linker(), f"thalweg{next(_libraries)}")
