"""The disk cache: checksummed files in folders. A cache that is damaged, full or unusable only costs a compile."""

import contextlib
import functools
import hashlib
import os
import re
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import llvmlite.binding
import numpy as np

from thalweg.runtime.system.settings import cache_folder, cache_limit
from thalweg.target import host
from thalweg.version import VERSION

_DIGEST_BYTES = 32
_WRITES_PER_SWEEP = 64
_UNSAFE = re.compile(r"[^\w.]")


@functools.cache
def _toolchain() -> str:
    """All that generated code depends on besides the program. A checkout's files change under one version."""
    package, processor = Path(__file__).parents[2], host()
    edits = sorted(_edits(str(package)))
    versions = VERSION, sys.version, np.__version__, llvmlite.__version__
    machine = processor._replace(features=frozenset()), sorted(processor.features)
    return hashlib.sha256(repr((versions, llvmlite.binding.llvm_version_info, edits, machine)).encode()).hexdigest()


def _edits(folder: str) -> Iterator[tuple[str, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield entry.name, entry.stat().st_mtime_ns
            elif entry.name != "__pycache__" and entry.is_dir():
                yield from _edits(entry.path)


def _is_private(status: os.stat_result, has_kind: Callable[[int], bool]) -> bool:
    is_shared = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
    return has_kind(status.st_mode) and status.st_uid == os.geteuid() and not is_shared


class Shelf:
    """The entries that share a key. `name` is for whoever lists the cache."""

    name = "runtime"

    def __init__(self, *key: object) -> None:
        self.folder = cache_folder() / hashlib.sha256(repr((key, _toolchain())).encode()).hexdigest()[:32]

    def files(self) -> list[Path]:
        """Entries are code, so only those are read that no other user could have written."""
        with contextlib.suppress(OSError):
            if _is_private(self.folder.lstat(), stat.S_ISDIR):
                return [self.folder / name for name in sorted(os.listdir(self.folder)) if name.endswith(".entry")]
        return []

    def read(self, file: Path) -> bytes | None:
        with contextlib.suppress(OSError), open(os.open(file, os.O_RDONLY | os.O_NONBLOCK), "rb") as opened:
            data = opened.read() if _is_private(os.fstat(opened.fileno()), stat.S_ISREG) else b""
            if self._digest(data[_DIGEST_BYTES:]) == data[:_DIGEST_BYTES]:
                return data[_DIGEST_BYTES:]
            file.unlink()
        return None

    def entries(self) -> Iterator[tuple[Path, bytes]]:
        return ((file, data) for file in self.files() if (data := self.read(file)) is not None)

    def _digest(self, payload: bytes) -> bytes:
        return hashlib.sha256(self.folder.name.encode() + payload).digest()

    @staticmethod
    def name_of(file: Path) -> str:
        return file.stem.partition("-")[2]

    @staticmethod
    def mark_used(file: Path) -> None:
        with contextlib.suppress(OSError):
            os.utime(file)

    def add(self, payload: bytes) -> None:
        digest, limit = self._digest(payload), cache_limit()
        with contextlib.suppress(OSError):
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.mkdir(0o700, exist_ok=True)
            descriptor, partial = tempfile.mkstemp(dir=self.folder, suffix=".part")
            try:
                with open(descriptor, "wb") as file:
                    file.write(digest + payload)
                os.replace(partial, self.folder / f"{digest.hex()[:32]}-{_UNSAFE.sub('_', self.name)[-60:]}.entry")
            finally:
                Path(partial).unlink(missing_ok=True)
        # Measuring a large cache takes a while, so a write does it at a rate that goes with its share of the limit.
        if digest[0] / 256 < max(1 / _WRITES_PER_SWEEP, 100 * len(payload) / max(limit, 1)):
            with contextlib.suppress(OSError):
                sweep(limit)


def stored_files() -> list[tuple[int, int, Path]]:
    """When each was last used, and its size. Other files in the cache's folder are not ours."""
    cache = cache_folder()
    files = []
    for file in (found for pattern in ("*.entry", "*.part") for found in cache.glob("[0-9a-f]" * 32 + "/" + pattern)):
        with contextlib.suppress(OSError):
            status = file.stat()
            files.append((status.st_mtime_ns, status.st_size, file))
    return files


def sweep(limit: int) -> None:
    """Remove the entries that were used longest ago, until the rest leave room to grow."""
    files = stored_files()
    excess = sum(size for _, size, _ in files) - 0.9 * limit
    for _, size, file in sorted(files):
        if limit and excess <= 0:
            break
        excess -= size
        with contextlib.suppress(OSError):
            file.unlink()
            file.parent.rmdir()
