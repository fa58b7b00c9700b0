"""A straight run of calls of the library's functions, as data. Formulas and PyTorch graphs reach the compiler so.

Python can run a trace too. Its constants are literals, dtypes and the library's own functions.
"""

from __future__ import annotations

import hashlib
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from thalweg.errors import Location
from thalweg.runtime.objects import describe
from thalweg.symbolic.interning import Interned

_templates: Interned[Template] = Interned()


class Hole(NamedTuple):
    """Stands for an operand of a template."""

    position: int


class Template:
    """A call with holes among its arguments, which may be in tuples, lists, slices and other templates.

    Equal ones are one object. `text` shows it, with a numbered field for each hole.
    """

    __slots__ = ("__weakref__", "arguments", "function", "keywords", "text")
    function: Any
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    text: str

    def __new__(cls, function: Any, /, *arguments: Any, **keywords: Any) -> Template:
        parts = [*map(_shown, arguments), *(f"{_escaped(name)}={_shown(value)}" for name, value in keywords.items())]
        made = object.__new__(cls)
        made.function, made.arguments, made.keywords = function, arguments, keywords
        made.text = f"{_shown(function)}({', '.join(parts)})"
        return _templates.publish(made.text, made)

    def filled(self, operands: Sequence[Any], call: Callable[..., Any] = operator.call) -> Any:
        """What it gives for these operands. `call` makes each call."""

        def value_of(part: Any) -> Any:
            if isinstance(part, Hole | Template):
                return operands[part.position] if isinstance(part, Hole) else part.filled(operands, call)
            if isinstance(part, slice):
                return slice(*value_of((part.start, part.stop, part.step)))
            if isinstance(part, tuple | list):
                items = tuple(map(value_of, part))
                return items if isinstance(part, tuple) else call(list, items)
            return part

        keywords = {name: value_of(part) for name, part in self.keywords.items()}
        return call(value_of(self.function), *value_of(self.arguments), **keywords)


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _shown(part: Any) -> str:
    if isinstance(part, Hole | Template):
        return f"{{{part.position}}}" if isinstance(part, Hole) else part.text
    if isinstance(part, slice):
        return "slice" + _shown((part.start, part.stop, part.step))
    if isinstance(part, tuple | list):
        inside = ", ".join(map(_shown, part))
        return f"[{inside}]" if isinstance(part, list) else f"({inside},)" if len(part) == 1 else f"({inside})"
    return _escaped(describe(part) if callable(part) else repr(part))


Step = tuple[Template, tuple[int, ...]]
"""Its operands go by number: first come the trace's arguments, and then what each step has given."""


class Trace:
    """It gives what its last step does. Its qualified name tells it from every other, also in another process."""

    def __init__(self, name: str, steps: Iterable[Step], remark: str = "") -> None:
        self.__name__, self.steps = name, tuple(steps)
        digest = hashlib.sha256(repr((remark, [(step.text, numbers) for step, numbers in self.steps])).encode())
        self.__qualname__ = f"{name} {digest.hexdigest()[:24]}"

    def __repr__(self) -> str:
        return f"<{self.__qualname__}>"

    def __call__(self, *arguments: Any) -> Any:
        return self.run(arguments, lambda _: operator.call)

    def run(self, arguments: Sequence[Any], caller_at: Callable[[Location], Callable[..., Any]]) -> Any:
        """`caller_at` gives what makes the calls of a step. Each step counts as a line."""
        values, file = list(arguments), repr(self)
        for line, (template, numbers) in enumerate(self.steps, 1):
            text = f"x{len(values)} = {template.text.format(*(f'x{number}' for number in numbers))}"
            call = caller_at(Location(file, line, self.__name__, text))
            values.append(template.filled([values[number] for number in numbers], call))
        return values[-1]


def apart(function: Callable[..., Any], *arguments: Any) -> Any:
    """The call is compiled as a function of the graph, which other calls with like arguments share."""
    return function(*arguments)
