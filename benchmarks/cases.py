"""A program's arguments at one size with NumPy's answer, made once and shared between processes through files."""

import copy
import pickle
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.answers import Answer
from benchmarks.program import Arguments, Program


@dataclass(frozen=True)
class Work:
    """What any code must do in one call: it reads the arguments once, and writes what changes once.

    Integers count as floats of their width.
    """

    precision: str
    operations: float
    bytes_moved: int
    working_set: int


@dataclass(frozen=True)
class Case:
    """Nobody writes to `arguments`. `written` has the positions of those that a call changes."""

    arguments: Arguments
    written: tuple[int, ...]
    expected: Answer
    work: Work

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        with open(folder / "case.pickle", "wb") as file:
            _ArraysApart(file, folder).dump(self)

    @staticmethod
    def load(folder: Path) -> "Case":
        with open(folder / "case.pickle", "rb") as file:
            return _ArraysMapped(file).load()


def make_case(program: Program, size: str) -> Case:
    arguments = program.arguments(size)
    after = list(copy.deepcopy(arguments))
    returned = program.function(*after)
    written = tuple(at for at, before in enumerate(arguments) if not np.array_equal(before, after[at]))
    expected = Answer(returned, tuple(after[at] if at in written else before for at, before in enumerate(arguments)))

    inputs = _arrays(arguments)
    read, changed, fresh = (
        sum(array.nbytes for array in arrays)
        for arrays in (inputs, [arguments[at] for at in written], _arrays(returned))
    )
    precision = "float64" if max(inputs, key=np.size).real.itemsize == 8 else "float32"
    work = Work(
        precision,
        program.operations(*program.sizes[size]),
        bytes_moved=int(program.touched * (read + changed)) + fresh,
        working_set=int(program.touched * read) + fresh,
    )
    return Case(arguments, written, expected, work)


def _arrays(value: object) -> list[np.ndarray]:
    return [item for item in (value if isinstance(value, tuple) else [value]) if isinstance(item, np.ndarray)]


class _ArraysApart(pickle.Pickler):
    def __init__(self, file, folder: Path) -> None:
        super().__init__(file)
        self._folder = folder

    def persistent_id(self, value: object) -> Path | None:
        if not isinstance(value, np.ndarray):
            return None
        path = self._folder / f"{id(value)}.npy"
        if not path.exists():
            np.save(path, value)
        return path


class _ArraysMapped(pickle.Unpickler):
    def persistent_load(self, path: Path) -> np.ndarray:
        return np.asarray(np.load(path, mmap_mode="r"))
