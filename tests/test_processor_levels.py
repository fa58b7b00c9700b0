"""THALWEG_CPU, the description of the processor, and the instructions that each description allows."""

import re

import numpy as np
import pytest
from oracle import floats, integers, programs
from processes import python, script
from structures import PROCESSORS

from thalweg import target
from thalweg.backends.llvm.codegen.kernel import emit_kernel
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.backends.llvm.runtime.services import emit_services
from thalweg.driver.dispatch import compiling
from thalweg.target import LEVELS, Processor, native

NEWEST = Processor("x86_64-unknown-linux-gnu", "znver4", LEVELS["x86-64-v4"] | {"sha", "avx512vnni"}, 6, l2_bytes=2**20)


@pytest.mark.parametrize(
    ("level", "vector_bytes", "has_fma"),
    [("x86-64", 16, False), ("x86-64-v2", 16, False), ("x86-64-v3", 32, True), ("x86-64-v4", 64, True)],
)
def test_a_level_keeps_the_cores_and_caches(level, vector_bytes, has_fma):
    limited = NEWEST.limited_to(level)
    assert (limited.vector_bytes, limited.has_fma, limited.converts_halves) == (vector_bytes, has_fma, has_fma)
    assert (limited.levels[-1], limited.cores, limited.l2_bytes) == (level, 6, 2**20)
    assert "sha" not in limited.features


@pytest.mark.parametrize(
    ("processor", "level", "message"),
    [
        (NEWEST, "avx2", "'avx2', which is not the name of a level. Here it may be: x86-64, .*-v4, native"),
        (NEWEST._replace(features=LEVELS["x86-64-v3"] - {"fma"}), "x86-64-v3", "lacks fma. .*-v2, native"),
        (PROCESSORS["neon"], "x86-64", "this processor is aarch64. Here it may be: native"),
    ],
)
def test_a_level_that_cannot_run_is_refused(processor, level, message):
    with pytest.raises(ValueError, match=f"THALWEG_CPU is .*{message}"):
        processor.limited_to(level)


def test_a_bad_level_is_reported_by_the_first_call(tmp_path):
    program = """
        try:
            tw.jit(lambda x: x + 1)(np.ones(3))
        except ValueError as error:
            print(error)
    """
    assert python(script(tmp_path, program), THALWEG_CPU="pentium").startswith("THALWEG_CPU is 'pentium', which")


@pytest.mark.skipif("x86-64-v3" not in native().levels, reason="needs two levels with different registers")
def test_the_disk_cache_keeps_levels_apart(tmp_path):
    program = """
        add = tw.jit(lambda x: x + 1)
        print(add(np.ones(99)).sum(), add.cache_info().disk_hits, "ymm" in add.assembly(np.ones(99)))
    """
    file, cache = script(tmp_path, program), tmp_path / "cache"
    found = [python(file, THALWEG_CPU=f"x86-64-v{level}", THALWEG_CACHE_DIR=cache) for level in (3, 2, 3, 2)]
    assert found == ["198.0 0 True\n", "198.0 0 False\n", "198.0 1 True\n", "198.0 1 False\n"]


def test_cache_sizes_are_those_for_data_and_survive_gaps(tmp_path, monkeypatch):
    for at, fields in enumerate([("1", "Data", "48K"), ("1", "Instruction", "32K"), ("2", "Unified", "2048K"), ("3",)]):
        (folder := tmp_path / f"index{at}").mkdir()
        for name, text in zip(("level", "type", "size"), fields, strict=False):
            (folder / name).write_text(text + "\n")
    monkeypatch.setattr(target, "_CACHES", tmp_path)
    found = native.__wrapped__()
    assert (found.l1_bytes, found.l2_bytes, found.l3_bytes) == (48 * 2**10, 2**21, NEWEST.l3_bytes)


def instructions(assembly, processor):
    return set(re.findall(r"^\t([a-z][\w.]*)", machine_assembly(assembly, processor), re.MULTILINE))


def varied(x, counts):
    return np.exp(np.floor(x)).astype(np.float16), np.maximum(counts * counts, counts << (counts & 7)), x @ x


@pytest.mark.parametrize(
    ("level", "wanted", "too_new"),
    [
        ("x86-64", "pmuludq", "v.*|round..|pmulld|pmaxsd|p?blendv.*|pshufb|pcmpeqq|lzcnt.|s..x[lq]"),
        ("x86-64-v2", "pmulld", "v.*|lzcnt.|s(hl|hr|ar)x[lq]"),
        ("x86-64-v3", "vpmulld", "kmov.|vpternlog.|vrndscale.."),
    ],
)
def test_a_level_uses_its_own_instructions_and_no_later_ones(level, wanted, too_new):
    processor, arguments = NEWEST.limited_to(level), (floats(99, dtype=np.float32), integers(99, dtype=np.int32))
    *_, program = programs(varied, arguments, processor=processor).values()
    with compiling():
        used = instructions(emit_kernel(program, set(), processor)[0], processor)
    used |= instructions(emit_services(processor), processor)
    assert wanted in used
    assert not [name for name in used if re.fullmatch(too_new, name)]


def test_the_thread_pool_orders_its_memory_on_arm():
    """An emulator on x86 keeps x86's stronger order, so running there would not show a missing barrier."""
    processor = PROCESSORS["neon"]
    used = instructions(emit_services(processor), processor)
    assert {"ldar", "stlr", "casal", "ldaddal", "swpal", "isb"} <= used
    assert not {"cas", "casa", "casl", "ldadd", "ldadda", "ldaddl", "swp", "swpa", "swpl"} & used
