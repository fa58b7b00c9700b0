"""Give generated functions names in Linux's `perf`, through the map file that it reads for a process."""

import os
import struct

_SYMBOL_TABLE, _FUNCTION = 2, 2


def is_wanted() -> bool:
    """`perf record` sets the second variable for the command that it starts."""
    return os.environ.get("THALWEG_PERF") == "1" or "PERF_BUILDID_DIR" in os.environ


def _functions(code: bytes) -> dict[str, tuple[int, int]]:
    """The offset and the size of each function of an ELF object."""
    (start,), (size, count) = struct.unpack_from("<Q", code, 40), struct.unpack_from("<HH", code, 58)
    sections = [struct.unpack_from("<4xI16xQQI", code, start + size * at) for at in range(count)]
    _, offset, length, link = next(section for section in sections if section[0] == _SYMBOL_TABLE)
    names = code[sections[link][1] :]
    return {
        names[name : names.index(0, name)].decode(): (value, extent)
        for name, info, value, extent in struct.iter_unpack("<IB3xQQ", code[offset : offset + length])
        if info & 15 == _FUNCTION
    }


def announce(code: bytes, symbol: str, address: int, owner: str) -> None:
    """For an object that was loaded with this symbol at this address."""
    if is_wanted() and code.startswith(b"\x7fELF"):
        functions, owner = _functions(code), " ".join(owner.split())
        base = address - functions[symbol][0]
        flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW
        with open(os.open(f"/tmp/perf-{os.getpid()}.map", flags, 0o600), "w", encoding="utf-8") as file:
            file.writelines(
                f"{base + at:x} {size:x} thalweg:{owner}:{name}\n" for name, (at, size) in functions.items()
            )
