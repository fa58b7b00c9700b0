import errno
import importlib.util
import os
import sys

import numpy as np
import pytest
from oracle import assert_same, floats
from processes import finish, python, script, start

import thalweg as tw
from thalweg.backends.llvm.runtime.services import services
from thalweg.runtime.system import disk_cache as store

PROGRAM = """
    import helpers

    @tw.jit
    def scaled(x):
        return helpers.weight() * x

    print(scaled(np.ones(3)).sum(), *scaled.cache_info()[:2])
"""


def doubled(x):
    return x * 2


@pytest.fixture
def cache(tmp_path, monkeypatch):
    services()
    monkeypatch.setenv("THALWEG_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def counts():
    """The compiles and the disk hits of a first call."""
    compiled = tw.jit(doubled)
    assert_same(compiled(floats(3)), floats(3) * 2)
    return compiled.cache_info()[:2]


def files(cache):
    return [file for file in cache.rglob("*") if file.is_file()]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:40], lambda data: data[:-1], lambda data: data[:-90] + b"?" + data[-89:]],
)
def test_a_damaged_entry_is_replaced(cache, damage):
    assert [counts(), counts()] == [(1, 0), (0, 1)]
    (entry,) = files(cache)
    entry.write_bytes(damage(entry.read_bytes()))
    assert [counts(), counts()] == [(1, 0), (0, 1)] and len(files(cache)) == 1


def test_an_entry_under_another_key_is_not_used(cache):
    tw.jit(lambda x: x * 3)(floats(3))
    (other,) = files(cache)
    counts()
    (own,) = set(files(cache)) - {other}
    other.replace(own)
    assert counts() == (1, 0)


def test_an_entry_that_cannot_be_unpacked(cache):
    counts()
    (entry,) = files(cache)
    entry.unlink()
    shelf = store.Shelf()
    shelf.folder = entry.parent
    shelf.add(b"not a variant")
    assert [counts(), counts()] == [(1, 0), (0, 1)]


def test_a_cache_that_is_no_folder(cache):
    cache.write_text("mine")
    assert [counts(), counts()] == [(1, 0), (1, 0)] and cache.read_text() == "mine"


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES, errno.ENOSPC])
@pytest.mark.parametrize("refused", ["open", "replace"])
def test_a_cache_that_takes_no_writes(cache, monkeypatch, code, refused):
    """Permissions do not bind root, so the system calls refuse instead."""

    def refuse(*arguments, plain_open=os.open, **keywords):
        if type(arguments[-1]) is int and arguments[1] & os.O_ACCMODE == os.O_RDONLY:
            return plain_open(*arguments)
        raise OSError(code, os.strerror(code))

    counts()
    for name in (refused, "utime"):
        monkeypatch.setattr(os, name, refuse)
    assert counts() == (0, 1) and tw.jit(doubled)(1.5) == 3 and len(files(cache)) == 1


def test_a_disk_that_fills_during_a_write(cache, tmp_path):
    (tmp_path / "helpers.py").write_text("def weight(): return 2")
    limit = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    assert python("-B", script(tmp_path, limit, PROGRAM)) == "6.0 1 0\n" and not files(cache)


def test_the_entries_used_longest_ago_go_first(cache, monkeypatch):
    monkeypatch.setenv("THALWEG_CACHE_BYTES", "10000")
    cache.mkdir()
    (foreign := cache / "notes.entry").write_bytes(bytes(20_000))
    for number in range(30):
        store.Shelf(number).add(bytes(1000))
        ((file, _),) = store.Shelf(number).entries()
        os.utime(file, (number, number))
        store.Shelf.mark_used(next(store.Shelf(0).entries())[0])
        assert sum(file.stat().st_size for file in files(cache) if file != foreign) <= 10_000
    assert [number for number in range(30) if any(store.Shelf(number).entries())] == [0, *range(23, 30)]
    assert foreign.exists()


def test_limits_of_nothing_and_of_nonsense(cache, monkeypatch):
    monkeypatch.setenv("THALWEG_CACHE_BYTES", "0")
    assert [counts(), counts()] == [(1, 0), (1, 0)] and not files(cache)
    monkeypatch.setenv("THALWEG_CACHE_BYTES", "1G")
    with pytest.raises(ValueError, match="THALWEG_CACHE_BYTES must be an integer"):
        counts()


def test_the_key_covers_versions_and_the_processor(cache, monkeypatch):
    counts()
    processor = store.host()
    monkeypatch.setattr(store, "_toolchain", store._toolchain.__wrapped__)
    assert counts() == (0, 1)
    for owner, name, value in (
        (store, "VERSION", "0"),
        (np, "__version__", "0"),
        (store.llvmlite.binding, "llvm_version_info", (0, 0, 0)),
        (store, "host", lambda: processor._replace(features=processor.features | {"new"})),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, value)
            assert counts() == (1, 0)


def test_processes_share_a_cache_and_notice_an_edited_helper(cache, tmp_path):
    (helpers := tmp_path / "helpers.py").write_text("def weight(): return 2")
    file = script(tmp_path, PROGRAM, "print('thalweg.frontend.evaluation.evaluator' in sys.modules)")
    assert {output.split()[0] for output in map(finish, [start("-B", file) for _ in range(3)])} == {"6.0"}
    assert python("-B", file).split() == ["6.0", "0", "1", "False"]
    helpers.write_text("def weight(): return 5")
    for damaged in files(cache):
        if b"thalweg_entry" in damaged.read_bytes():
            damaged.write_bytes(damaged.read_bytes()[:-100])
    assert python("-B", file).split() == ["15.0", "1", "0", "True"]


@pytest.mark.parametrize("decorated", [True, False])
def test_a_file_that_was_edited_after_import(cache, tmp_path, decorated):
    text = f"import thalweg as tw\n{'@tw.jit' * decorated}\ndef f(x):\n    return x * 2\n"
    (file := tmp_path / "edited.py").write_text(text)
    specification = importlib.util.spec_from_file_location("edited", file)
    specification.loader.exec_module(module := importlib.util.module_from_spec(specification))
    file.write_text(text.replace("x * 2", "x * 3"))
    if decorated:
        assert module.f(1.0) == 2
    else:
        with pytest.raises(tw.UnsupportedError, match=r"(?s)has changed since Python loaded it.*Reload"):
            tw.jit(module.f, strict=True)(1.0)
        with pytest.warns(tw.FallbackWarning, match="has changed since Python loaded it"):
            assert tw.jit(module.f)(1.0) == 2


def test_python_dash_c(cache):
    for factor in (2, 3):
        program = f"import thalweg as tw\n@tw.jit\ndef f(x):\n    return x * {factor}\nprint(f(1.5))"
        assert python("-c", program, "an argument") == f"{1.5 * factor}\n"


def test_the_plain_repl(cache):
    output = finish(start("-i", "-q"), "import thalweg as tw\n@tw.jit\ndef f(x):\n    return x * 2\n\nf(21.0)\n")
    assert "42.0" in output
    assert ("Python kept no source for `f`" in output) == (sys.version_info < (3, 13))


def test_what_is_made_is_for_its_owner_alone(cache):
    counts()
    assert [path.stat().st_mode & 0o077 for path in (cache, *cache.rglob("*"))] == [0, 0, 0]


@pytest.mark.parametrize("fault", ["open file", "open folder", "another owner", "pipe"])
def test_what_another_user_could_have_written_is_not_read(cache, monkeypatch, fault):
    counts()
    (entry,) = files(cache)
    if fault == "another owner":
        monkeypatch.setattr(os, "geteuid", lambda: entry.stat().st_uid + 1)
    elif fault == "pipe":
        entry.unlink()
        os.mkfifo(entry, 0o600)
    else:
        entry.chmod(0o660) if fault == "open file" else entry.parent.chmod(0o707)
    assert counts() == (1, 0)
