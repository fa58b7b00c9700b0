"""Whatever becomes of the cache's files, a call gives the right answer."""

import shutil

from fuzz.damage import damaged_bytes
from oracle import assert_same, floats

import thalweg as tw
from thalweg.runtime.system.disk_cache import stored_files


def doubled(x):
    return x * 2


def negated(x):
    return -x


def prepare(folder):
    x = floats(5)
    for function in doubled, negated:
        tw.jit(function)(x)
    entries = {file: file.read_bytes() for *_, file in stored_files()}
    (own,) = (file for file in entries if "doubled" in file.name)

    def attempt(draw):
        shutil.rmtree(own.parent)
        own.parent.mkdir(0o700)
        match draw.randrange(8):
            case 0:
                own.write_bytes(draw.choice(list(entries.values())))
            case 1:
                own.symlink_to(draw.choice([own, folder, folder / "nothing", "/dev/zero"]))
            case 2:
                own.mkdir()
            case _:
                own.write_bytes(damaged_bytes(draw, entries[own]))
        assert_same((compiled := tw.jit(doubled))(x), x * 2)
        return "compiled" if compiled.cache_info().compiles else "read"

    return attempt
