"""A function with its own copy of a case's arguments, ready to be called again and again."""

from collections.abc import Callable

import numpy as np

from benchmarks.answers import Answer
from benchmarks.cases import Case
from benchmarks.program import Function


class Run:
    """Only `function(*arguments)` is timed."""

    def __init__(self, function: Function, case: Case) -> None:
        self.function, self.case = function, case
        self.arguments = [value.copy() if isinstance(value, np.ndarray) else value for value in case.arguments]

    def restore(self) -> None:
        for at in self.case.written:
            np.copyto(self.arguments[at], self.case.arguments[at])

    def answer(self, returned: object) -> Answer:
        return Answer(returned, tuple(self.arguments))


Start = Callable[[Case], Run]
