"""How many processors and how much memory the process may use, given the machine and its control groups."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

_PROCESS = Path("/proc/self")


def _lines(file: Path) -> list[str]:
    try:
        return file.read_text(errors="surrogateescape").splitlines()
    except OSError:
        return []


def _unescaped(path: str) -> Path:
    return Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), path))


def _groups(controller: str) -> Iterator[Path]:
    """The folder of each cgroup, of version 1 or 2, that limits the process: its own and those above."""
    own: dict[str, Path] = {}
    for line in _lines(_PROCESS / "cgroup"):
        if found := re.fullmatch(r"\d+:([^:]*):(.+)", line):
            own |= dict.fromkeys(found[1].split(","), Path(found[2]))
    for line in _lines(_PROCESS / "mountinfo"):
        found = re.fullmatch(r"(?:\S+ ){3}(\S+) (\S+) .* - (cgroup2?) \S* (\S+)", line)
        if not found or (found[3] == "cgroup" and controller not in found[4].split(",")):
            continue
        root, mount = _unescaped(found[1]), _unescaped(found[2])
        # A container often has only its own part of the hierarchy mounted.
        group = own.get(controller if found[3] == "cgroup" else "", root)
        inside = group.relative_to(root) if group.is_relative_to(root) else Path()
        yield from (mount / folder for folder in (inside, *inside.parents))


def _limit(folder: Path, *names: str) -> list[int]:
    """The numbers in these files, or none if they set no limit."""
    with contextlib.suppress(ValueError):
        numbers = [int(word) for name in names for line in _lines(folder / name) for word in line.split()]
        if all(number > 0 for number in numbers):
            return numbers
    return []


def usable_processors() -> int:
    """Those that the process may run on, or fewer if a quota gives it less time than that."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for folder in _groups("cpu"):
        match _limit(folder, "cpu.max") or _limit(folder, "cpu.cfs_quota_us", "cpu.cfs_period_us"):
            case quota, period:
                count = min(count, -(-quota // period))
    return count


def installed_memory() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def usable_memory() -> int:
    names = "memory.max", "memory.high", "memory.limit_in_bytes"
    return min(
        [installed_memory(), *(n for folder in _groups("memory") for name in names for n in _limit(folder, name))]
    )
