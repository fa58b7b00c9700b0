"""Show the processor, the devices, the cache and the versions."""

import argparse
import platform
from importlib import metadata

from thalweg.api.devices import devices
from thalweg.runtime.system.disk_cache import stored_files
from thalweg.runtime.system.settings import cache_folder, cache_limit, default_thread_count
from thalweg.target import host
from thalweg.version import VERSION

_PACKAGES = "numpy llvmlite islpy ml_dtypes torch dask pyopencl cuda-core safetensors gguf".split()
_FEATURES = "avx2 fma avx512f avx512vnni avx512bf16 avxvnni neon dotprod i8mm".split()


def declare(parser: argparse.ArgumentParser) -> None:
    pass


def run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    import llvmlite.binding as llvm

    processor, sizes = host(), [size for _, size, _ in stored_files()]
    caches = ", ".join(f"{size // 1024:,} KiB" for size in (processor.l1_bytes, processor.l2_bytes, processor.l3_bytes))
    installed = [f"{name} {found.version}" for name in _PACKAGES for found in metadata.distributions(name=name)]
    rows = {
        "thalweg": f"{VERSION}, on Python {platform.python_version()} and LLVM {llvm.llvm_version_info[0]}",
        "packages": ", ".join(installed),
        "processor": f"{processor.name} ({processor.triple}), {default_thread_count()} threads, caches of {caches}",
        "vectors": " ".join(
            [f"{8 * processor.vector_bytes} bits:", *(f for f in _FEATURES if f in processor.features)]
        ),
        "devices": repr(devices()).replace("\n", "\n" + " " * 11),
        "cache": f"{cache_folder()}: {len(sizes):,} entries, {sum(sizes) >> 20} of {cache_limit() >> 20} MiB",
    }
    print(*(f"{name:11}{text}" for name, text in rows.items()), sep="\n")
    return 0
